// Turning a hand of a table's entries into a character.
#include "systems/characters/deck.h"

const char* cairn_facet_text(cairn_facet facet)
{
    static const char* const texts[] = {"background", "build", "palette", "trait", "outfit", "kit", "style"};
    return (uint32_t)facet < CAIRN_COUNT_OF(texts) ? texts[facet] : "";
}

static uint64_t stream_for(uint64_t seed, const char* choice)
{
    return cairn_mix(cairn_scramble(seed), cairn_name_of(choice).hash);
}

// Transparent if there are none.
static cairn_color pick_color(const cairn_color_list* colors, uint64_t stream)
{
    cairn_color best = {0};
    uint64_t highest = 0;
    for (uint32_t i = 0; i < colors->count; i++) {
        const uint64_t bits =
            cairn_mix(stream, cairn_value_hash(CAIRN_TYPE(cairn_color), &colors->items[i], 0));
        if (bits >= highest) {
            highest = bits;
            best = colors->items[i];
        }
    }
    return best;
}

// The table's entry, or null if it has none of that facet.
static const void* entry_of(const cairn_deck* deck, const cairn_hand* hand, cairn_facet facet)
{
    for (uint32_t i = 0; i < deck->pile_count; i++) {
        if (deck->piles[i].facet == facet && hand->cards[i] != NULL) {
            return hand->cards[i]->entry;
        }
    }
    return NULL;
}

static cairn_vec2 stretch_of(const cairn_build* build, uint64_t seed)
{
    cairn_random random = {stream_for(seed, "stretch")};
    const float wider = cairn_random_between(&random, -build->vary, build->vary);
    const float taller = cairn_random_between(&random, -build->vary, build->vary);
    return cairn_vec2_add(build->stretch, cairn_vec2_make(wider, taller));
}

static cairn_pick pick_of(const cairn_pile* pile, const cairn_card* card, const cairn_palette* palette,
                          uint64_t seed)
{
    cairn_pick pick = {.facet = pile->facet, .draw = pile->name, .id = *card->id, .slot = pile->slot};
    if (palette != NULL && !cairn_name_is_empty(pile->slot)) {
        const cairn_gear_entry* gear = card->entry;
        pick.cloth = gear->plain ? pick_color(&palette->plain, cairn_pile_stream(pile, seed))
                                 : pick_color(&palette->bold, stream_for(seed, "bold"));
    }
    return pick;
}

static void list_picks(cairn_character* character, const cairn_deck* deck, const cairn_hand* hand,
                       uint64_t seed)
{
    const cairn_palette* palette = entry_of(deck, hand, CAIRN_FACET_PALETTE);
    const cairn_background* background = entry_of(deck, hand, CAIRN_FACET_BACKGROUND);
    const cairn_name_list own_kit = background != NULL ? background->kit : (cairn_name_list){0};
    for (cairn_facet facet = CAIRN_FACET_BACKGROUND; facet <= CAIRN_FACET_STYLE; facet++) {
        for (uint32_t i = 0; i < deck->pile_count; i++) {
            if (deck->piles[i].facet == facet && hand->cards[i] != NULL) {
                character->picks[character->pick_count++] =
                    pick_of(&deck->piles[i], hand->cards[i], palette, seed);
            }
        }
        for (uint32_t i = 0; facet == CAIRN_FACET_KIT && i < own_kit.count && i < CAIRN_MAX_BACKGROUND_KIT;
             i++) {
            character->picks[character->pick_count++] =
                (cairn_pick){.facet = facet, .id = own_kit.items[i], .slot = cairn_name_of(CAIRN_KIT_SLOT)};
        }
    }
}

static void set_looks(cairn_character* character, const cairn_deck* deck, const cairn_hand* hand,
                      uint64_t seed)
{
    const cairn_background* background = entry_of(deck, hand, CAIRN_FACET_BACKGROUND);
    const cairn_build* build = entry_of(deck, hand, CAIRN_FACET_BUILD);
    const cairn_palette* palette = entry_of(deck, hand, CAIRN_FACET_PALETTE);
    const cairn_style* style = entry_of(deck, hand, CAIRN_FACET_STYLE);
    character->story = background != NULL ? background->story : (cairn_name){0};
    character->stretch = build != NULL ? stretch_of(build, seed) : (cairn_vec2){0};
    character->model = style != NULL ? style->model : (cairn_name){0};
    if (palette != NULL) {
        character->dyes.cloth = pick_color(&palette->plain, stream_for(seed, "cloth"));
        character->dyes.trim = pick_color(&palette->trim, stream_for(seed, "trim"));
    }
}

bool cairn_roll_character(const cairn_registry* registry, const cairn_character_table* table, uint64_t seed,
                          cairn_character* character)
{
    *character = (cairn_character){0};
    cairn_deck deck;
    cairn_hand hand;
    cairn_lay_out_deck(&deck, table);
    if (deck.is_too_large || (cairn_deal_hand(&deck, seed, NULL, &hand) != CAIRN_DEALT &&
                              cairn_deal_hand(&deck, CAIRN_PROVEN_SEED, NULL, &hand) != CAIRN_DEALT)) {
        return false;
    }
    cairn_roll_name(registry, &table->names, stream_for(seed, "name"), character->name);
    character->dyes.skin = pick_color(&table->skin, stream_for(seed, "skin"));
    character->dyes.hair = pick_color(&table->hair, stream_for(seed, "hair"));
    set_looks(character, &deck, &hand, seed);
    list_picks(character, &deck, &hand, seed);
    return true;
}
