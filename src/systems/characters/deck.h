// A character table laid out flat, with its tags as bits, and the search for a hand that keeps its rules.
#ifndef CAIRN_SRC_SYSTEMS_CHARACTERS_DECK_H
#define CAIRN_SRC_SYSTEMS_CHARACTERS_DECK_H

#include "systems/characters/characters.h"

/// Of the tags that some rule names, by their places in the deck's `tags`.
typedef struct cairn_tag_set {
    uint64_t words[CAIRN_MAX_CHARACTER_TAGS / 64];
} cairn_tag_set;

/// A bit for each of a deck's piles.
typedef uint64_t cairn_pile_set;

/// An entry of the table. The pointers lead into it.
typedef struct cairn_card {
    const cairn_name* id;
    const void* entry; ///< Of the type that its pile's facet has.
    const cairn_name_list* tags;
    const cairn_name_list* needs;
    const cairn_name_list* refuses;
    float weight;
    uint32_t pile;
    cairn_tag_set given;
    cairn_tag_set needed;
    cairn_tag_set refused;
    cairn_pile_set covered;
} cairn_card;

/// A draw of the table.
typedef struct cairn_pile {
    cairn_facet facet;
    cairn_name name;
    cairn_name slot;
    float bare;
    const void* written; ///< The part of the table that it is.
} cairn_pile;

typedef struct cairn_deck {
    cairn_pile piles[CAIRN_MAX_CHARACTER_DRAWS];
    cairn_card cards[CAIRN_MAX_CHARACTER_ENTRIES];
    cairn_name tags[CAIRN_MAX_CHARACTER_TAGS];
    uint32_t pile_count;
    uint32_t card_count;
    uint32_t tag_count;
    bool is_too_large; ///< The table passes a limit, and the deck has only a part of it.
} cairn_deck;

void cairn_lay_out_deck(cairn_deck* deck, const cairn_character_table* table);

/// Whether a card has a tag, or has it as its id.
bool cairn_card_has_tag(const cairn_card* card, cairn_name tag);

/// The pile of an outfit that fills a slot, as a set; 0 if there is none.
cairn_pile_set cairn_piles_for_slot(const cairn_deck* deck, cairn_name slot);

/// The random bits of one pile's choices.
uint64_t cairn_pile_stream(const cairn_pile* pile, uint64_t seed);

/// A card for each pile, or null where it is bare or covered.
typedef struct cairn_hand {
    const cairn_card* cards[CAIRN_MAX_CHARACTER_DRAWS];
} cairn_hand;

typedef enum cairn_deal {
    CAIRN_DEALT,
    CAIRN_DEAL_IMPOSSIBLE, ///< No hand keeps the rules.
    CAIRN_DEAL_GIVEN_UP,   ///< The search ran out of steps.
} cairn_deal;

/// The seed that a roll falls back on when its own search gives up. A table loads only if this one is dealt.
#define CAIRN_PROVEN_SEED 0U

/// Seeks the hand that a seed likes best, of those that keep the rules and hold `forced`, which may be null.
cairn_deal cairn_deal_hand(const cairn_deck* deck, uint64_t seed, const cairn_card* forced, cairn_hand* hand);

#endif
