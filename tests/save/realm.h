// A small game for the tests of saves. The fixtures were made from these types and from `realm_populate`.
#ifndef TESTS_SAVE_REALM_H
#define TESTS_SAVE_REALM_H

#include "core/rig.h"

#include <cairn/save.h>

CAIRN_SHARED_ENUM(REALM_TABLES, mood, (MOOD_CALM, "calm"), (MOOD_CROSS, "cross"), (MOOD_GLAD, "glad"));
CAIRN_SHARED_STRUCT(REALM_TABLES, deed, (cairn_name, move, "What was done.", .refers_to = "moves"),
                    (int32_t, times, "How often."), (mood, felt, "How it felt."));
CAIRN_SHARED_LIST(REALM_TABLES, deed_list, deed);
CAIRN_SHARED_MAP(REALM_TABLES, deed_map, cairn_name, deed);
CAIRN_SHARED_MAP(REALM_TABLES, debt_map, cairn_entity, cairn_float_list);
CAIRN_SHARED_MAP(REALM_TABLES, year_map, int64_t, bool);

CAIRN_SHARED_STRUCT(REALM_TABLES, diary_state, (bool, is_open, "A truth."), (int32_t, luck, "A number."),
                    (uint32_t, page, "A number."), (int64_t, steps, "A number."), (float, ink, "A number."),
                    (double, weight, "A number."), (cairn_name, title, "Made in play."),
                    (cairn_name, foe, "A preset.", .refers_to = "presets"),
                    (cairn_entity, keepsake, "A handle."), (cairn_color, cover, "A color."),
                    (mood, temper, "A choice."), (cairn_vec2, home, "A vector."),
                    (deed_list, deeds, "A list."), (deed_map, best, "By name.", .refers_to = "moves"),
                    (debt_map, debts, "By entity."), (year_map, years, "By number."));

CAIRN_SHARED_STRUCT(REALM_TABLES, health_settings, (float, max, "Hit points.", .initial = 1));
CAIRN_SHARED_STRUCT(REALM_TABLES, health_state, (float, now, "Hit points."), (int32_t, hits, "Blasts felt."));
CAIRN_SHARED_STRUCT(REALM_TABLES, glow_settings, (float, radius, "How far.", .initial = 1));
CAIRN_SHARED_STRUCT(REALM_TABLES, weather, (float, rain, "How hard."),
                    (cairn_name_list, omens, "Seen so far."));

CAIRN_SHARED_STRUCT(REALM_TABLES, max_health, (float, total, "So far."));
CAIRN_SHARED_EVENT(REALM_TABLES, max_health, "max_health", "Asks for the most hit points.", .askable = true);
CAIRN_SHARED_STRUCT(REALM_TABLES, blast, (int32_t, power, "Hit points."),
                    (deed_list, deeds, "What led to it."));
CAIRN_SHARED_EVENT(REALM_TABLES, blast, "blast", "Hurts.", .optional = true);

extern const cairn_system_def health_system;
extern const cairn_system_def ring_system;
extern const cairn_system_def pack_system; // Starts with its `kit` in the slot "pack".
extern const cairn_system_def diary_system;
extern const cairn_system_def glow_system; // Notes each of its hooks.
extern const cairn_resource_def weather_resource;

#define REALM_SYSTEMS &health_system, &ring_system, &pack_system, &diary_system, &glow_system
#define REALM_MOVES "moves: {roll: {}, kick: {}, leap: {}}\n"
#define REALM_PRESETS                                                        \
    "presets:\n"                                                             \
    "  hero: {systems: {health: {max: 10}, pack: {kit: ring}, diary: {}}}\n" \
    "  ring: {systems: {ring: {}}}\n"                                        \
    "  wolf: {systems: {health: {max: 6}, glow: {radius: 2}}}\n"             \
    "  lamp: {systems: {glow: {radius: 8}}}\n"

typedef struct realm_def {
    const char* yaml;                       // Null for REALM_MOVES and REALM_PRESETS.
    const cairn_system_def* const* systems; // Null for REALM_SYSTEMS.
    const cairn_resource_def* resource;     // Null for the weather.
} realm_def;

typedef struct realm {
    rig bench; // Its world is null until it is started or loaded.
    cairn_save_options options;
    cairn_status status;  // Of loading the content.
    char messages[16384]; // From the last thing done, a line each.
} realm;

/// The content may have faults.
realm realm_try(realm_def def);
realm realm_open(realm_def def);
void realm_close(realm* game);

/// The entities that `realm_populate` makes. Two more indices are free.
#define HERO ((cairn_entity){1, 1})
#define WOLF ((cairn_entity){2, 1})
#define LAMP ((cairn_entity){3, 1})
#define RING ((cairn_entity){6, 1})
#define BLAST_FRAME 12

/// Starts a world that has some of everything, and plays it to frame 2.
void realm_populate(realm* game);

cairn_save_data realm_save(const realm* game);

/// The save of a populated realm.
cairn_save_data realm_sample_save(void);

/// Replaces the world, with null after a failure.
cairn_status realm_load(realm* game, cairn_save_data data);

/// Checks that loading fails with this text, and leaves no world.
void assert_refused(realm* game, cairn_save_data data, const char* text);

/// Copies a report into `game->messages`, and clears it.
void realm_take_messages(realm* game, cairn_report* report);

bool realm_has(const realm* game, cairn_entity entity, const char* system);
cairn_instance realm_instance(const realm* game, cairn_entity entity, const char* system);

#define assert_name(name, text) assert_int_equal((name).hash, cairn_name_of(text).hash)

#endif
