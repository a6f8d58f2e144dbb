// The parts of the HUD. Each learns what it shows by asking the player, or what the player carries.
#ifndef CAIRN_SRC_UI_HUD_HUD_H
#define CAIRN_SRC_UI_HUD_HUD_H

#include "game/carrying.h"
#include "game/log.h"
#include "ui/phrase.h"
#include "ui/prose.h"
#include "ui/ui.h"
#include "ui/widgets.h"

/// Whom the HUD is about. It lasts for one call.
typedef struct cairn_viewer {
    cairn_world* world;
    cairn_self* host;
    cairn_entity player;
} cairn_viewer;

// viewer.c

cairn_viewer cairn_viewer_of(cairn_world* world);

/// What the player takes an item, or itself, to be. Without a title, that is its preset's id.
cairn_describe_query cairn_viewer_describe(const cairn_viewer* viewer, cairn_entity subject);

/// Null if there is none.
cairn_entity cairn_item_in_reach(const cairn_viewer* viewer);

/// The fixture within reach. Its target is null if there is none, or if an item within reach is nearer.
cairn_prospect_query cairn_fixture_in_reach(const cairn_viewer* viewer);

/// An item's title, with its count if that is more than 1.
cairn_phrase cairn_phrase_of_stack(const cairn_viewer* viewer, const cairn_describe_query* stack);

/// Adds the icon of an item, which is taken to be the model `icon`.
void cairn_hud_icon(cairn_page* page, cairn_box box, const cairn_viewer* viewer, cairn_entity item,
                    cairn_name icon);

// belongings.c

typedef struct cairn_belonging {
    cairn_entity item;
    cairn_slot_use part; ///< Of the belt: the use of the player's slot that it, or what holds it, is in.
    uint32_t number;     ///< From 1, for what the player holds directly; 0 for what is within that.
} cairn_belonging;

/// Zeroed, it is empty.
typedef struct cairn_belongings {
    CAIRN_ARRAY(cairn_belonging)
    all; ///< What is in hand, in pockets and worn, each followed by its contents.
    cairn_entity selected;
    uint32_t place;  ///< Of that in `all`. When the item is gone, whatever is there instead is selected.
    bool is_held_to; ///< Unless it was used or thrown: one press too many must not spend its neighbor.
} cairn_belongings;

/// False when out of memory, with none listed.
bool cairn_belongings_list(cairn_belongings* list, cairn_allocator allocator, const cairn_viewer* viewer);

/// Whether `selected` is among them.
bool cairn_belongings_have_selection(const cairn_belongings* list);

/// As `cairn_ui_select`.
void cairn_belongings_select(cairn_belongings* list, uint32_t number, int32_t steps);

// entries.c

#define CAIRN_SENTENCE_SIZE 1024 ///< Bytes.
#define CAIRN_MOST_KEYS_NAMED 12U

/// Words, in which the names of keys are marked up as such.
typedef struct cairn_sentence {
    char text[CAIRN_SENTENCE_SIZE];
    cairn_dialogue_span spans[CAIRN_MOST_KEYS_NAMED];
    uint32_t span_count;
} cairn_sentence;

/// A text, or the words themselves, with its blanks and its `{dodge}` or `{key:dodge}` filled in.
cairn_sentence cairn_sentence_of(const cairn_world* world, const cairn_key_names* keys, cairn_name text,
                                 const cairn_words_blank* blanks);

/// It points into the message.
cairn_prose cairn_prose_of(const cairn_sentence* message, cairn_text_style style);

const cairn_log_entry_list* cairn_entries_of(const cairn_viewer* viewer);
cairn_sentence cairn_sentence_of_entry(const cairn_world* world, const cairn_key_names* keys,
                                       const cairn_log_entry* entry);
cairn_color cairn_color_of_entry(const cairn_log_entry* entry);

// status.c

/// Gauges are shown in this order, lowest first.
uint32_t cairn_rank_of_gauge(const cairn_gauge* gauge);

// card.c

/// The id of the text for what an `equip` would do. Null if the player has no place for the item.
const char* cairn_verb_to_equip(const cairn_viewer* viewer, cairn_entity item);

// goals.c

/// Whether it has a place, in the level that the player is in.
bool cairn_objective_is_here(const cairn_viewer* viewer, const cairn_objective* objective);

// The parts on the page. Each keeps to one corner or edge of `room`.

/// These two return how much of its height they took.
float cairn_hud_status(cairn_page* page, cairn_box room, const cairn_viewer* viewer);
float cairn_hud_hints(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                      const cairn_key_names* keys);

/// Returns whether there is one.
bool cairn_hud_boss(cairn_page* page, cairn_box room, const cairn_viewer* viewer);

void cairn_hud_objective(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                         const cairn_key_names* keys);

/// It keeps above the prompt's panel, where the two would meet.
void cairn_hud_news(cairn_page* page, cairn_box room, cairn_box prompt, const cairn_viewer* viewer,
                    const cairn_key_names* keys);

void cairn_hud_banner(cairn_page* page, cairn_box room, const cairn_viewer* viewer);
void cairn_hud_belt(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                    const cairn_belongings* list);
void cairn_hud_card(cairn_page* page, cairn_box room, const cairn_viewer* viewer, cairn_entity item,
                    const cairn_key_names* keys);

/// Returns its panel, which is empty if there is nothing in reach.
cairn_box cairn_hud_prompt(cairn_page* page, cairn_box room, const cairn_viewer* viewer,
                           const cairn_key_names* keys);

#endif
