#include "systems/characters/deck.h"

static void add_pile(cairn_deck* deck, cairn_pile pile)
{
    if (deck->pile_count < CAIRN_MAX_CHARACTER_DRAWS) {
        deck->piles[deck->pile_count++] = pile;
    } else {
        deck->is_too_large = true;
    }
}

static void add_card(cairn_deck* deck, cairn_card card)
{
    if (deck->card_count == CAIRN_MAX_CHARACTER_ENTRIES) {
        deck->is_too_large = true;
    } else if (card.weight > 0) {
        card.pile = deck->pile_count - 1;
        deck->cards[deck->card_count++] = card;
    }
}

// Adds each entry of a map, whatever its type, to the last pile.
#define ADD_CARDS(deck, map)                                                    \
    for (uint32_t at = 0; at < (map)->count; at++) {                            \
        add_card(deck, (cairn_card){.id = &(map)->items[at].key,                \
                                    .entry = &(map)->items[at].value,           \
                                    .tags = &(map)->items[at].value.tags,       \
                                    .needs = &(map)->items[at].value.needs,     \
                                    .refuses = &(map)->items[at].value.refuses, \
                                    .weight = (map)->items[at].value.weight});  \
    }

// A table that has no builds, say, just does without one.
static void add_sole_pile(cairn_deck* deck, cairn_facet facet, const void* map, uint32_t count)
{
    if (count > 0) {
        add_pile(deck, (cairn_pile){.facet = facet, .written = map});
    }
}

static void add_traits(cairn_deck* deck, const cairn_trait_draw_map* draws)
{
    for (uint32_t i = 0; i < draws->count; i++) {
        const cairn_trait_draw_map_entry* draw = &draws->items[i];
        add_pile(deck, (cairn_pile){CAIRN_FACET_TRAIT, draw->key, {0}, draw->value.bare, &draw->key});
        ADD_CARDS(deck, &draw->value.from)
    }
}

static void add_gear(cairn_deck* deck, cairn_facet facet, const cairn_gear_draw_map* draws)
{
    for (uint32_t i = 0; i < draws->count; i++) {
        const cairn_gear_draw_map_entry* draw = &draws->items[i];
        const cairn_name usual = facet == CAIRN_FACET_OUTFIT ? draw->key : cairn_name_of(CAIRN_KIT_SLOT);
        const cairn_name slot = cairn_name_is_empty(draw->value.slot) ? usual : draw->value.slot;
        add_pile(deck, (cairn_pile){facet, draw->key, slot, draw->value.bare, &draw->key});
        ADD_CARDS(deck, &draw->value.from)
    }
}

static uint32_t find_tag(const cairn_deck* deck, cairn_name tag)
{
    uint32_t index = 0;
    while (index < deck->tag_count && !cairn_name_equals(deck->tags[index], tag)) {
        index++;
    }
    return index;
}

// A tag that no rule names has no bit, and is left out.
static void mark_tag(const cairn_deck* deck, cairn_tag_set* set, cairn_name tag)
{
    const uint32_t index = find_tag(deck, tag);
    if (index < deck->tag_count) {
        set->words[index / 64] |= 1ULL << (index % 64);
    }
}

static void mark_rule(cairn_deck* deck, cairn_tag_set* set, const cairn_name* tags, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (find_tag(deck, tags[i]) == CAIRN_MAX_CHARACTER_TAGS) {
            deck->is_too_large = true;
        } else if (find_tag(deck, tags[i]) == deck->tag_count) {
            deck->tags[deck->tag_count++] = tags[i];
        }
        mark_tag(deck, set, tags[i]);
    }
}

static void mark_rules(cairn_deck* deck, cairn_card* card)
{
    const cairn_pile* pile = &deck->piles[card->pile];
    mark_rule(deck, &card->needed, card->needs->items, card->needs->count);
    mark_rule(deck, &card->refused, card->refuses->items, card->refuses->count);
    if (pile->facet == CAIRN_FACET_TRAIT) {
        mark_rule(deck, &card->refused, card->id, 1);
    }
    if (!cairn_name_is_empty(pile->slot)) {
        const cairn_gear_entry* gear = card->entry;
        for (uint32_t i = 0; i < gear->covers.count; i++) {
            card->covered |= cairn_piles_for_slot(deck, gear->covers.items[i]);
        }
    }
}

static void mark_tags(const cairn_deck* deck, cairn_card* card)
{
    mark_tag(deck, &card->given, *card->id);
    for (uint32_t i = 0; i < card->tags->count; i++) {
        mark_tag(deck, &card->given, card->tags->items[i]);
    }
}

void cairn_lay_out_deck(cairn_deck* deck, const cairn_character_table* table)
{
    deck->pile_count = 0;
    deck->card_count = 0;
    deck->tag_count = 0;
    deck->is_too_large = false;
    add_sole_pile(deck, CAIRN_FACET_BACKGROUND, &table->backgrounds, table->backgrounds.count);
    ADD_CARDS(deck, &table->backgrounds)
    add_sole_pile(deck, CAIRN_FACET_BUILD, &table->builds, table->builds.count);
    ADD_CARDS(deck, &table->builds)
    add_sole_pile(deck, CAIRN_FACET_PALETTE, &table->palettes, table->palettes.count);
    ADD_CARDS(deck, &table->palettes)
    add_traits(deck, &table->traits);
    add_gear(deck, CAIRN_FACET_OUTFIT, &table->outfit);
    add_gear(deck, CAIRN_FACET_KIT, &table->kit);
    add_sole_pile(deck, CAIRN_FACET_STYLE, &table->styles, table->styles.count);
    ADD_CARDS(deck, &table->styles)
    // Past a limit, a card may have been put in a pile of another facet.
    for (uint32_t i = 0; i < deck->card_count && !deck->is_too_large; i++) {
        mark_rules(deck, &deck->cards[i]);
    }
    for (uint32_t i = 0; i < deck->card_count; i++) {
        mark_tags(deck, &deck->cards[i]);
    }
}

bool cairn_card_has_tag(const cairn_card* card, cairn_name tag)
{
    for (uint32_t i = 0; i < card->tags->count; i++) {
        if (cairn_name_equals(card->tags->items[i], tag)) {
            return true;
        }
    }
    return cairn_name_equals(*card->id, tag);
}

cairn_pile_set cairn_piles_for_slot(const cairn_deck* deck, cairn_name slot)
{
    cairn_pile_set piles = 0;
    for (uint32_t i = 0; i < deck->pile_count; i++) {
        if (deck->piles[i].facet == CAIRN_FACET_OUTFIT && cairn_name_equals(deck->piles[i].slot, slot)) {
            piles |= 1ULL << i;
        }
    }
    return piles;
}

uint64_t cairn_pile_stream(const cairn_pile* pile, uint64_t seed)
{
    return cairn_mix(cairn_mix(cairn_scramble(seed), pile->facet), pile->name.hash);
}
