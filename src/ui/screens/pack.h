// The parts of the pack and the gun bench. Lengths are in points.
#ifndef CAIRN_SRC_UI_SCREENS_PACK_H
#define CAIRN_SRC_UI_SCREENS_PACK_H

#include "core/suppose.h"
#include "ui/screens/screens.h"

#include <cairn/systems/appraisal.h>

/// What has the focus: an item, an empty slot, or a condition.
typedef struct cairn_subject {
    cairn_entity item;
    cairn_berth berth;
    cairn_condition condition;
    cairn_box box;
    cairn_menu_item pressed;
} cairn_subject;

// trimmings.c

/// As `cairn_stage_length`, but three columns are cramped by a narrow page too.
float cairn_pack_length(const cairn_desk* desk, float cramped, float roomy);

/// What the player takes an item to be called, with its count if that is more than 1.
cairn_phrase cairn_pack_title(const cairn_desk* desk, cairn_entity item);

/// A store of an item's goes by the item's title, and any other slot by its own name.
cairn_phrase cairn_pack_place(const cairn_desk* desk, cairn_berth berth);

cairn_phrase cairn_pack_weight(const cairn_desk* desk, cairn_entity item);

/// For small print.
cairn_text_style cairn_pack_print(const cairn_desk* desk, cairn_color color);

/// A label, and a value that has the first claim to the room.
void cairn_pack_pair(const cairn_desk* desk, cairn_box row, cairn_text_style label_style, const char* label,
                     cairn_text_style value_style, const char* value);

/// Words in brass over a line, with a figure at the right that may be empty.
void cairn_pack_heading(const cairn_desk* desk, cairn_box row, const char* words, const char* figure);

/// A square with an item's icon in it; or with nothing, for null.
void cairn_pack_cell(const cairn_desk* desk, cairn_box box, cairn_entity item);

/// A cell, a title with a remark under it, and a figure at the right. Those two may be empty.
void cairn_pack_row(const cairn_desk* desk, cairn_box row, cairn_entity item, const char* title,
                    const char* remark, const char* figure);

/// One of the texts, in the middle of a box that has nothing else to show.
void cairn_pack_lack(const cairn_desk* desk, cairn_box box, const char* id);

/// Cuts a column, and the gap after it, from the left of the desk's room.
cairn_box cairn_pack_column(cairn_desk* desk, float width);

// roster.c

/// A row of belongings. With no item, it is a heading.
typedef struct cairn_entry {
    cairn_entity item;
    cairn_berth berth;
} cairn_entry;

typedef CAIRN_ARRAY(cairn_entry) cairn_entries;

/// Running out of memory is noted on the page.
void cairn_entries_add(const cairn_desk* desk, cairn_entries* entries, cairn_entry entry);

/// Adds it to the menu, unless it has only headings. `entries` may be null, for rows that are all alike. Draw
/// the rows of its `scroll` afterward. Returns whether it was added.
bool cairn_roster_begin(cairn_roster* roster, cairn_menu* menu, cairn_box box, float row_height,
                        const cairn_entry* entries, uint32_t count);

/// Lists the slots of an entity's that are of one use. Returns how many it wrote.
uint32_t cairn_list_berths(const cairn_viewer* viewer, cairn_entity holder, cairn_slot_use use,
                           cairn_berth* berths, uint32_t most);

#define CAIRN_MOST_BERTHS 24U ///< Of one use, that are shown for one entity.

// ratings.c

#define CAIRN_MOST_RATINGS 32U

typedef struct cairn_ratings {
    cairn_merit merits[CAIRN_MOST_RATINGS];
    bool
        is_usual[CAIRN_MOST_RATINGS]; ///< Such as one pellet: it is worth showing only beside something else.
    uint32_t count;
} cairn_ratings;

/// What a shot would do if a gun's parts were changed. It has no pellets if the entity is no gun.
cairn_fire_event cairn_foresee_shot(const cairn_viewer* viewer, cairn_entity gun, cairn_supposition change);

bool cairn_is_gun(const cairn_viewer* viewer, cairn_entity item);

/// These add to `ratings`.
void cairn_rate_shot(const cairn_viewer* viewer, const cairn_fire_event* shot, cairn_ratings* ratings);
void cairn_rate_item(const cairn_viewer* viewer, cairn_entity item, cairn_ratings* ratings);

// comparison.c

typedef struct cairn_comparison {
    const cairn_ratings* before; ///< Null for a plain table of `after`.
    const cairn_ratings* after;
    bool shows_only_changes;
} cairn_comparison;

/// With the line that explains its marks.
uint32_t cairn_count_compared(const cairn_desk* desk, cairn_comparison comparison);

/// Cuts rows from the top of `room`, which are lower than `row_height` if need be.
void cairn_show_compared(const cairn_desk* desk, cairn_box* room, float row_height,
                         cairn_comparison comparison);

// deeds.c

typedef struct cairn_offer {
    const char* verb;    ///< The id of its words.
    cairn_input input;   ///< With no deed, it leads to the bench.
    const char* refusal; ///< The id of why it cannot be done; or null.
    cairn_berth to;      ///< Where the item would go, if that is a slot.
} cairn_offer;

/// For a take, `to` says where.
cairn_offer cairn_offer_deed(const cairn_viewer* viewer, cairn_deed deed, cairn_entity item, cairn_berth to);

/// Gives the world its input, or says why not.
void cairn_take_offer(cairn_desk* desk, const cairn_offer* offer);

/// Begins a picture: sees what came of the last deed. Returns whether it is the first.
bool cairn_pack_begin(cairn_desk* desk);

/// Ends it with the note, if there is one, at the foot of `room`.
void cairn_pack_end(const cairn_desk* desk, cairn_box room);

// offers.c

/// Does what was pressed for an item that has the focus, and adds the keys for it.
void cairn_handle_item(cairn_desk* desk, const cairn_subject* subject);

/// The little menu of what can be done with the chosen item. It keeps within `room`.
void cairn_show_offers(cairn_desk* desk, cairn_box room, const cairn_menu_input* pressed);

// tooltip.c

void cairn_show_tooltip(const cairn_desk* desk, cairn_box box, const cairn_subject* subject);

// outfit.c

/// The player, with what they wear and hold round them and their gauges below.
void cairn_show_outfit(const cairn_desk* desk, cairn_box room, cairn_subject* subject);

#endif
