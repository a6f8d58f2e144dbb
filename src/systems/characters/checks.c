// The rules for character tables that their fields cannot state.
#include "base/suggest.h"
#include "systems/characters/deck.h"

#include <string.h>

static const char* spell(const cairn_check* check, cairn_name name)
{
    return cairn_registry_spell(check->registry, name);
}

static bool is_offered(const cairn_deck* deck, cairn_name tag)
{
    for (uint32_t i = 0; i < deck->card_count; i++) {
        if (cairn_card_has_tag(&deck->cards[i], tag)) {
            return true;
        }
    }
    return false;
}

static cairn_hint nearest_tag(const cairn_check* check, const cairn_deck* deck, cairn_name typed)
{
    cairn_suggestion suggestion = {.typed = spell(check, typed)};
    for (uint32_t i = 0; i < deck->card_count; i++) {
        const cairn_card* card = &deck->cards[i];
        cairn_suggestion_offer(&suggestion, spell(check, *card->id));
        for (uint32_t k = 0; k < card->tags->count; k++) {
            cairn_suggestion_offer(&suggestion, spell(check, card->tags->items[k]));
        }
    }
    return cairn_suggestion_hint(&suggestion);
}

// To refuse or favor what is not there does no harm, and follows when a mod takes an entry out.
static void check_leaning(const cairn_check* check, const cairn_deck* deck, const cairn_name* tag)
{
    if (!is_offered(deck, *tag)) {
        cairn_check_warning(check, tag, "nothing that the table can draw has the tag '%s'%s",
                            spell(check, *tag), nearest_tag(check, deck, *tag).text);
    }
}

static bool is_needed(const cairn_deck* deck, const cairn_card* card)
{
    for (const cairn_card* other = deck->cards; other < deck->cards + deck->card_count; other++) {
        for (uint32_t i = 0; other->pile != card->pile && i < other->needs->count; i++) {
            if (cairn_card_has_tag(card, other->needs->items[i])) {
                return true;
            }
        }
    }
    return false;
}

// False if it has a need that nothing meets.
static bool check_tags(const cairn_check* check, const cairn_deck* deck, const cairn_card* card)
{
    bool is_sound = true;
    for (uint32_t i = 0; i < card->needs->count; i++) {
        const cairn_name* tag = &card->needs->items[i];
        if (!is_offered(deck, *tag)) {
            cairn_check_error(
                check, tag, "'%s' needs the tag '%s', which nothing that the table can draw has%s",
                spell(check, *card->id), spell(check, *tag), nearest_tag(check, deck, *tag).text);
            is_sound = false;
        }
    }
    for (uint32_t i = 0; i < card->refuses->count; i++) {
        check_leaning(check, deck, &card->refuses->items[i]);
    }
    // It is no error, since that is how a mod turns a draw off.
    if (deck->piles[card->pile].bare >= 1 && !is_needed(deck, card)) {
        cairn_check_warning(check, card->id,
                            "'%s' is never drawn: its draw is always bare, and nothing needs it",
                            spell(check, *card->id));
    }
    return is_sound;
}

static const cairn_slot_def* slot_in(const cairn_system_def* system, cairn_name name)
{
    for (const cairn_slot_def* slot = system->slots; slot != NULL && slot->name != NULL; slot++) {
        if (cairn_name_equals(cairn_name_of(slot->name), name)) {
            return slot;
        }
    }
    return NULL;
}

// The system that declares a slot, or null.
static const cairn_system_def* system_with_slot(const cairn_registry* registry, cairn_name slot)
{
    const cairn_system_def* system = NULL;
    for (uint32_t i = 0; (system = cairn_registry_system_at(registry, i)) != NULL; i++) {
        if (slot_in(system, slot) != NULL) {
            break;
        }
    }
    return system;
}

// Whether any of a preset's systems lists a slot in a setting called `slots`.
static bool is_made_for(const cairn_preset* preset, cairn_name slot)
{
    for (uint32_t i = 0; i < preset->system_count; i++) {
        const cairn_type* type = preset->systems[i].system->settings;
        const cairn_field* field = type != NULL ? cairn_type_find_field(type, "slots") : NULL;
        if (field == NULL || field->type != CAIRN_TYPE(cairn_name_list)) {
            continue;
        }
        cairn_name_list slots;
        memcpy(&slots, (const char*)preset->systems[i].settings + field->offset, sizeof slots);
        for (uint32_t k = 0; k < slots.count; k++) {
            if (cairn_name_equals(slots.items[k], slot)) {
                return true;
            }
        }
    }
    return false;
}

static void check_item(const cairn_check* check, const cairn_name* id, cairn_name slot)
{
    const cairn_preset* preset = cairn_registry_find_preset(check->registry, *id);
    const cairn_system_def* holder = system_with_slot(check->registry, slot);
    if (preset == NULL || holder == NULL) {
        return;
    }
    if (cairn_preset_find_system(preset, cairn_name_of(cairn_character_system.name)) != NULL) {
        cairn_check_error(check, id, "'%s' is a character too, and so could lead to more without end",
                          preset->name);
    } else if (slot_in(holder, slot)->capacity == 1 && !is_made_for(preset, slot)) {
        cairn_check_error(check, id, "'%s' does not fit '%s'; add that to its item's 'slots'", preset->name,
                          spell(check, slot));
    }
}

static void check_gear(const cairn_check* check, const cairn_deck* deck, const cairn_card* card)
{
    const cairn_gear_entry* gear = card->entry;
    const cairn_name own = deck->piles[card->pile].slot;
    check_item(check, card->id, own);
    for (uint32_t i = 0; i < gear->covers.count; i++) {
        const cairn_name* slot = &gear->covers.items[i];
        if (cairn_name_equals(*slot, own) || cairn_piles_for_slot(deck, *slot) == 0) {
            cairn_check_error(check, slot, "'%s' is not another slot of this table's outfit",
                              spell(check, *slot));
        }
    }
}

static void check_background(const cairn_check* check, const cairn_deck* deck,
                             const cairn_background* background)
{
    for (uint32_t i = 0; i < background->favors.count; i++) {
        check_leaning(check, deck, &background->favors.items[i].key);
    }
    for (uint32_t i = 0; i < background->kit.count; i++) {
        check_item(check, &background->kit.items[i], cairn_name_of(CAIRN_KIT_SLOT));
    }
    if (background->kit.count > CAIRN_MAX_BACKGROUND_KIT) {
        cairn_check_error(check, &background->kit, "this kit has %u items, and the limit is %u",
                          background->kit.count, CAIRN_MAX_BACKGROUND_KIT);
    }
}

static void check_slot(const cairn_check* check, const cairn_deck* deck, const cairn_pile* pile)
{
    const cairn_system_def* holder = system_with_slot(check->registry, pile->slot);
    uint32_t draws = 0;
    for (const cairn_pile* other = deck->piles; other <= pile; other++) {
        draws += cairn_name_equals(other->slot, pile->slot) ? 1 : 0;
    }
    if (holder == NULL) {
        cairn_check_error(check, pile->written, "no system has a slot named '%s'", spell(check, pile->slot));
    } else if (draws > slot_in(holder, pile->slot)->capacity) {
        cairn_check_error(check, pile->written, "more draws go to '%s' than it has room for",
                          spell(check, pile->slot));
    }
}

// False if it must be filled, and has nothing to be filled with.
static bool check_pile(const cairn_check* check, const cairn_deck* deck, uint32_t index)
{
    const cairn_pile* pile = &deck->piles[index];
    if (!cairn_name_is_empty(pile->slot)) {
        check_slot(check, deck, pile);
    }
    bool can_be_met = pile->bare > 0;
    for (uint32_t i = 0; i < deck->card_count; i++) {
        can_be_met = can_be_met || deck->cards[i].pile == index;
    }
    if (!can_be_met) {
        cairn_check_error(check, pile->written, "this draw is never bare, but has no entry with any weight");
    }
    return can_be_met;
}

// A hand proves every card in it, so most need no search of their own.
static void check_that_all_can_be_drawn(const cairn_check* check, const cairn_deck* deck)
{
    bool is_proven[CAIRN_MAX_CHARACTER_ENTRIES] = {false};
    for (uint32_t i = 0; i < deck->card_count; i++) {
        const cairn_card* card = &deck->cards[i];
        cairn_hand hand = {0};
        const cairn_deal deal = is_proven[i] ? CAIRN_DEALT : cairn_deal_hand(deck, i, card, &hand);
        if (deal == CAIRN_DEAL_IMPOSSIBLE) {
            cairn_check_error(
                check, card->id,
                "'%s' can never be drawn: no character that has it keeps all of the table's rules",
                spell(check, *card->id));
        } else if (deal == CAIRN_DEAL_GIVEN_UP) {
            cairn_check_warning(check, card->id, "'%s' may never be drawn: the rules are too tangled to tell",
                                spell(check, *card->id));
        }
        for (uint32_t k = 0; k < deck->pile_count; k++) {
            if (hand.cards[k] != NULL) {
                is_proven[hand.cards[k] - deck->cards] = true;
            }
        }
    }
}

static void check_rules(const cairn_check* check, const cairn_deck* deck)
{
    cairn_hand hand;
    const cairn_deal deal = cairn_deal_hand(deck, CAIRN_PROVEN_SEED, NULL, &hand);
    if (deal == CAIRN_DEALT) {
        check_that_all_can_be_drawn(check, deck);
    } else {
        cairn_check_error(
            check, NULL, "the rules of '%s' %s; let a draw be bare, or drop a need or a refusal", check->id,
            deal == CAIRN_DEAL_IMPOSSIBLE ? "can never all be met" : "are too tangled to be met");
    }
}

cairn_status cairn_check_character_table(const cairn_check* check)
{
    const cairn_character_table* table = check->value;
    cairn_deck deck;
    cairn_lay_out_deck(&deck, table);
    cairn_check_naming(check, &table->names);
    if (deck.is_too_large) {
        cairn_check_error(check, NULL, "a table has at most %u draws, %u entries, and %u tags in its rules",
                          CAIRN_MAX_CHARACTER_DRAWS, CAIRN_MAX_CHARACTER_ENTRIES, CAIRN_MAX_CHARACTER_TAGS);
        return CAIRN_OK;
    }
    bool is_sound = true;
    for (uint32_t i = 0; i < deck.pile_count; i++) {
        is_sound = check_pile(check, &deck, i) && is_sound;
    }
    for (uint32_t i = 0; i < deck.card_count; i++) {
        const cairn_card* card = &deck.cards[i];
        is_sound = check_tags(check, &deck, card) && is_sound;
        if (deck.piles[card->pile].facet == CAIRN_FACET_BACKGROUND) {
            check_background(check, &deck, card->entry);
        } else if (!cairn_name_is_empty(deck.piles[card->pile].slot)) {
            check_gear(check, &deck, card);
        }
    }
    if (is_sound) {
        check_rules(check, &deck);
    }
    return CAIRN_OK;
}

// False if the preset being checked lacks the system that has a slot.
static bool check_room(const cairn_check* check, cairn_name slot, const void* part)
{
    const cairn_system_def* holder = system_with_slot(check->registry, slot);
    if (holder != NULL && cairn_preset_find_system(check->value, cairn_name_of(holder->name)) == NULL) {
        cairn_check_error(check, part, "this table fills the slot '%s', so '%s' needs the system '%s'",
                          spell(check, slot), check->id, holder->name);
        return false;
    }
    return true;
}

void cairn_check_wearer(const cairn_check* check, const cairn_character_table* table, const void* part)
{
    cairn_deck deck;
    cairn_lay_out_deck(&deck, table);
    bool has_room = true;
    for (uint32_t i = 0; i < deck.pile_count && has_room; i++) {
        has_room = check_room(check, deck.piles[i].slot, part);
    }
    for (uint32_t i = 0; i < table->backgrounds.count && has_room; i++) {
        has_room = table->backgrounds.items[i].value.kit.count == 0 ||
                   check_room(check, cairn_name_of(CAIRN_KIT_SLOT), part);
    }
}
