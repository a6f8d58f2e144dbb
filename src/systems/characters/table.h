// The character generator: a seed and a table in, a person out. docs/characters.md describes the tables.
//
//     const cairn_character_table* table =
//         cairn_registry_find(registry, CAIRN_TYPE(cairn_character_table), cairn_name_of("adventurer"));
//     cairn_character hero;
//     if (cairn_roll_character(registry, table, seed, &hero)) { puts(hero.name); }
#ifndef CAIRN_SRC_SYSTEMS_CHARACTERS_TABLE_H
#define CAIRN_SRC_SYSTEMS_CHARACTERS_TABLE_H

#include "base/internal.h"

#include <cairn/systems/characters.h>
#include <cairn/systems/looks.h>

#define CAIRN_MAX_CHARACTER_DRAWS 64U ///< In a table. Backgrounds, builds, palettes and styles are one each.
#define CAIRN_MAX_CHARACTER_ENTRIES 512U ///< In all of a table's draws.
#define CAIRN_MAX_CHARACTER_TAGS 128U    ///< That a table's entries need or refuse, with its traits.
#define CAIRN_MAX_BACKGROUND_KIT 16U
#define CAIRN_LONGEST_CHARACTER_NAME 95U ///< Bytes.

// clang-format off

/// The fields that every entry of a table begins with.
#define CAIRN_ENTRY_RULES                                                                                   \
    (float, weight, "How likely it is beside the others. At 0 it is never drawn.", .initial = 1,            \
     CAIRN_RANGE(0, 1000000)),                                                                              \
    (cairn_name_list, tags, "Words for other entries to need, refuse or favor. Its id is one too."),        \
    (cairn_name_list, needs, "Tags that must each be on something that is drawn."),                         \
    (cairn_name_list, refuses, "Tags that must be on nothing else that is drawn.")

CAIRN_INTERNAL_MAP(CAIRN_CHARACTER_TABLES, cairn_odds_map, cairn_name, float);
CAIRN_INTERNAL_MAP(CAIRN_CHARACTER_TABLES, cairn_name_part_map, cairn_name, cairn_name_list);
CAIRN_INTERNAL_STRUCT(CAIRN_CHARACTER_TABLES, cairn_naming,
    (cairn_odds_map, patterns, "Texts such as '{given} {family}', each with its weight.", CAIRN_RANGE(0, 1000000)),
    (cairn_name_part_map, parts, "The words that can stand for each part in braces."));

CAIRN_INTERNAL_STRUCT(CAIRN_CHARACTER_TABLES, cairn_background, CAIRN_ENTRY_RULES,
    (cairn_name, story, "A line about who they were."),
    (cairn_odds_map, favors, "Tags, and what to multiply the weight of their entries by.", CAIRN_RANGE(0.001, 1000)),
    (cairn_name_list, kit, "Items that they always have in their pockets.", .refers_to = "presets"));
CAIRN_INTERNAL_MAP(CAIRN_CHARACTER_TABLES, cairn_background_map, cairn_name, cairn_background);

CAIRN_INTERNAL_STRUCT(CAIRN_CHARACTER_TABLES, cairn_build, CAIRN_ENTRY_RULES,
    (cairn_vec2, stretch, "The shares that are added to the body's width and height.", CAIRN_RANGE(-0.5, 1)),
    (float, vary, "How far each of those strays, either way.", .initial = 0.02, CAIRN_RANGE(0, 0.25)));
CAIRN_INTERNAL_MAP(CAIRN_CHARACTER_TABLES, cairn_build_map, cairn_name, cairn_build);

CAIRN_INTERNAL_STRUCT(CAIRN_CHARACTER_TABLES, cairn_palette, CAIRN_ENTRY_RULES,
    (cairn_color_list, bold, "One of these is the `cloth` dye of all the pieces that are not plain."),
    (cairn_color_list, plain, "Each plain piece draws its own `cloth` dye from these, and so does the body."),
    (cairn_color_list, trim, "One of these is the `trim` dye of everything."));
CAIRN_INTERNAL_MAP(CAIRN_CHARACTER_TABLES, cairn_palette_map, cairn_name, cairn_palette);

CAIRN_INTERNAL_STRUCT(CAIRN_CHARACTER_TABLES, cairn_style, CAIRN_ENTRY_RULES,
    (cairn_name, model, "What to draw in place of the table's `model`, if anything.", .refers_to = "models"));
CAIRN_INTERNAL_MAP(CAIRN_CHARACTER_TABLES, cairn_style_map, cairn_name, cairn_style);

CAIRN_INTERNAL_STRUCT(CAIRN_CHARACTER_TABLES, cairn_trait_entry, CAIRN_ENTRY_RULES);
CAIRN_INTERNAL_MAP(CAIRN_CHARACTER_TABLES, cairn_trait_entry_map, cairn_name, cairn_trait_entry);
CAIRN_INTERNAL_STRUCT(CAIRN_CHARACTER_TABLES, cairn_trait_draw,
    (float, bare, "The chance of none. At 0 there is always one.", CAIRN_RANGE(0, 1)),
    (cairn_trait_entry_map, from, "The effects to draw one of.", .refers_to = "effects"));
CAIRN_INTERNAL_MAP(CAIRN_CHARACTER_TABLES, cairn_trait_draw_map, cairn_name, cairn_trait_draw);

CAIRN_INTERNAL_STRUCT(CAIRN_CHARACTER_TABLES, cairn_gear_entry, CAIRN_ENTRY_RULES,
    (cairn_name_list, covers, "Slots of the outfit that it leaves no room in."),
    (bool, plain, "It is dyed from the palette's plain colors, and not in the bold one."));
CAIRN_INTERNAL_MAP(CAIRN_CHARACTER_TABLES, cairn_gear_entry_map, cairn_name, cairn_gear_entry);
CAIRN_INTERNAL_STRUCT(CAIRN_CHARACTER_TABLES, cairn_gear_draw,
    (float, bare, "The chance of none. At 0 there is always one, unless the slot is covered.", CAIRN_RANGE(0, 1)),
    (cairn_name, slot, "Where it goes. By default, the slot with the draw's name in an outfit, and pockets in a kit."),
    (cairn_gear_entry_map, from, "The items to draw one of.", .refers_to = "presets"));
CAIRN_INTERNAL_MAP(CAIRN_CHARACTER_TABLES, cairn_gear_draw_map, cairn_name, cairn_gear_draw);

CAIRN_INTERNAL_STRUCT(CAIRN_CHARACTER_TABLES, cairn_character_table,
    (cairn_naming, names, "What they are called."),
    (cairn_background_map, backgrounds, "Who they were. One is drawn, before all else."),
    (cairn_build_map, builds, "Their figures. One is drawn."),
    (cairn_color_list, skin, "Colors to draw one of."),
    (cairn_color_list, hair, "Colors to draw one of."),
    (cairn_palette_map, palettes, "Dyes that go together. One is drawn."),
    (cairn_name, model, "The body that styles stand in for. Any other is left as it is.", .refers_to = "models"),
    (cairn_style_map, styles, "Variants of that body, such as cuts of hair. One is drawn."),
    (cairn_trait_draw_map, traits, "Draws of one trait each, by any name. No trait is drawn twice."),
    (cairn_gear_draw_map, outfit, "Draws of one piece each, by slot."),
    (cairn_gear_draw_map, kit, "Draws of one item each, by any name."));

// clang-format on

/// The parts of a table, in the order that they are drawn.
typedef enum cairn_facet {
    CAIRN_FACET_BACKGROUND,
    CAIRN_FACET_BUILD,
    CAIRN_FACET_PALETTE,
    CAIRN_FACET_TRAIT,
    CAIRN_FACET_OUTFIT,
    CAIRN_FACET_KIT,
    CAIRN_FACET_STYLE,
} cairn_facet;

/// "background", "build" and so on. The text is static.
const char* cairn_facet_text(cairn_facet facet);

/// An entry that was drawn.
typedef struct cairn_pick {
    cairn_facet facet;
    cairn_name
        draw;      ///< Its key under `traits`, `outfit` or `kit`. Else empty, as for a background's own kit.
    cairn_name id; ///< For a trait, an effect; for an item, a preset.
    cairn_name slot;   ///< Where an item goes; empty for all else.
    cairn_color cloth; ///< An item's own dye.
} cairn_pick;

typedef struct cairn_character {
    char name[CAIRN_LONGEST_CHARACTER_NAME + 1];
    cairn_name story;
    cairn_name model; ///< In place of the table's, unless it is empty.
    cairn_vec2 stretch;
    cairn_dyes dyes; ///< The body's. Those that the table has no colors for are transparent.
    cairn_pick picks[CAIRN_MAX_CHARACTER_DRAWS + CAIRN_MAX_BACKGROUND_KIT]; ///< In the order of their facets.
    uint32_t pick_count;
} cairn_character;

/// Rolls a character that keeps every rule of the table. It is a pure function, does bounded work and
/// allocates nothing. The registry spells the table's names. False, with an empty character, only for a table
/// that loading refuses.
CAIRN_MUST_USE bool cairn_roll_character(const cairn_registry* registry, const cairn_character_table* table,
                                         uint64_t seed, cairn_character* character);

#endif
