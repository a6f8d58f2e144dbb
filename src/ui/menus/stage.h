// What the menus' screens are given, and the trimmings that they share. Lengths are in points.
#ifndef CAIRN_SRC_UI_MENUS_STAGE_H
#define CAIRN_SRC_UI_MENUS_STAGE_H

#include "game/ending.h"
#include "ui/menus/menus.h"
#include "ui/phrase.h"
#include "ui/widgets.h"

#include <cairn/systems/words.h>

#define CAIRN_MENU_NIGHT ((cairn_color){5, 6, 11, 255})
#define CAIRN_MENU_BLOOD ((cairn_color){214, 92, 78, 255})
#define CAIRN_MENU_STRIPE ((cairn_color){240, 231, 211, 7})
#define CAIRN_MENU_RIM ((cairn_color){226, 180, 102, 110})

/// It lasts for one picture.
typedef struct cairn_stage {
    cairn_menus* menus;
    cairn_menu* menu;
    cairn_page* page;
    const cairn_game* game;
    const cairn_registry* registry;
    const cairn_key_names* keys;
    cairn_menu_screen next; ///< The screen for the next picture.
    bool goes_back;         ///< That one gets its focus as it was left.
    cairn_wish wish;
    cairn_phrase help; ///< The id of a text that explains what has the focus.
} cairn_stage;

// The screens.

void cairn_show_title(cairn_stage* stage);
void cairn_show_abandon(cairn_stage* stage);
void cairn_show_pause(cairn_stage* stage);
void cairn_show_adventurers(cairn_stage* stage);
void cairn_show_settings(cairn_stage* stage);
void cairn_show_controls(cairn_stage* stage);
void cairn_show_end(cairn_stage* stage);

// causes.c

/// A sentence about a mishap.
cairn_phrase cairn_tell_mishap(const cairn_registry* registry, const cairn_mishap* mishap);

// person.c. What is given `room` is cut from its bottom.

/// A whole figure, standing in a pool of light.
void cairn_stage_figure(const cairn_stage* stage, cairn_box box, const cairn_likeness* who,
                        cairn_color light);

/// It takes all its lines however few it needs, so that cards side by side can be read across.
void cairn_stage_part(const cairn_stage* stage, cairn_box* room, cairn_text_style style, const char* words,
                      uint32_t lines);

void cairn_stage_kit(const cairn_stage* stage, cairn_box* room, const cairn_likeness* who, float text_size);
void cairn_stage_traits(const cairn_stage* stage, cairn_box* room, const cairn_likeness* who, float text_size,
                        uint32_t lines);

/// Whose run it is: their figure, over their name and their traits.
void cairn_stage_hero(const cairn_stage* stage, cairn_box room, cairn_color light);

// stage.c

void cairn_go_back(cairn_stage* stage, cairn_menu_screen screen);

/// One of the texts, with its blanks filled in. They may be null.
cairn_phrase cairn_menu_words(const cairn_registry* registry, const char* id,
                              const cairn_words_blank* blanks);

/// "7:05", or "1:07:05".
cairn_phrase cairn_clock_reading(uint64_t frames);

/// Who somebody is, how far they have come and how long it took.
cairn_phrase cairn_stage_progress(const cairn_stage* stage, const cairn_likeness* who);

/// A length that is `cramped` on the lowest page there is, and `roomy` on one of the usual height.
float cairn_stage_length(const cairn_stage* stage, float cramped, float roomy);

CAIRN_INLINE cairn_text_style cairn_set_in(cairn_font font, float size, cairn_color color)
{
    return (cairn_text_style){font, size, color, .alignment = CAIRN_ALIGN_MIDDLE};
}

/// Darkens the scene, and its edges more.
void cairn_stage_veil(const cairn_stage* stage, uint8_t alpha);

/// A dark sheet with a double rim.
void cairn_stage_sheet(const cairn_stage* stage, cairn_box box, cairn_color rim);

void cairn_stage_lozenge(const cairn_stage* stage, cairn_vec2 middle, float radius, cairn_color color);

/// A line across a box, with a lozenge in its middle.
void cairn_stage_rule(const cairn_stage* stage, cairn_box box, cairn_color color);

/// Cuts a heading, and a rule under it, from the top of `room`.
void cairn_stage_heading(const cairn_stage* stage, cairn_box* room, const char* id, cairn_color color);

/// A sheet with a heading, in the middle of a veiled page. Returns the room that is left on it.
cairn_box cairn_stage_dialog(const cairn_stage* stage, float width, float height, const char* heading);

/// One line, set smaller if it would not fit.
void cairn_stage_fit(const cairn_stage* stage, cairn_box box, cairn_text_style style, const char* words);

/// For labels and prose.
cairn_text_style cairn_stage_book(const cairn_stage* stage, cairn_color color);

/// One line of a list of choices, with no box round it. Returns whether it was chosen.
bool cairn_stage_choice(const cairn_stage* stage, cairn_box box, const char* id);

/// Cuts a row of buttons from the bottom of `room`. Returns the one that was chosen, or `count`.
uint32_t cairn_stage_buttons(const cairn_stage* stage, cairn_box* room, const char* const* ids,
                             uint32_t count);

/// The keys that choose and go back, in the middle of a row. `back_id` may be null.
void cairn_stage_keys(const cairn_stage* stage, cairn_box row, const char* back_id);

#endif
