// Systems and kinds with a field of every form, and short ways to load text with them and look at the result.
#ifndef TESTS_CONTENT_SAMPLE_H
#define TESTS_CONTENT_SAMPLE_H

#include "base/text.h"
#include "support/test.h"

#include <cairn/base/declare.h>
#include <cairn/content.h>

CAIRN_SHARED_STRUCT(SAMPLE_TABLES, sample_health,
                    (float, max, "", .initial = 10, .unit = "hp", CAIRN_RANGE(1, 1000)),
                    (int32_t, lives, "", .initial = 3));
CAIRN_SHARED_STRUCT(SAMPLE_TABLES, sample_dodge, (cairn_name, move, "", .refers_to = "moves"),
                    (float, speed, "", .initial = 1));
CAIRN_SHARED_MAP(SAMPLE_TABLES, sample_prices, cairn_name, float);
CAIRN_SHARED_STRUCT(SAMPLE_TABLES, sample_bag, (cairn_name_list, tags, ""), (sample_prices, prices, ""));
CAIRN_SHARED_STRUCT(SAMPLE_TABLES, sample_move, (float, seconds, "", .initial = 1, CAIRN_AT_LEAST(0)),
                    (cairn_name, then, "", .refers_to = "moves"));

CAIRN_SHARED_ENUM(SAMPLE_TABLES, sample_shape, (SAMPLE_BOX, "box"), (SAMPLE_CONE, "cone"));
CAIRN_SHARED_STRUCT(SAMPLE_TABLES, sample_part, (sample_shape, shape, "", .required = true),
                    (cairn_vec2, size, "", .initial = 1, CAIRN_AT_LEAST(0)));
CAIRN_SHARED_LIST(SAMPLE_TABLES, sample_parts, sample_part);
CAIRN_SHARED_MAP(SAMPLE_TABLES, sample_joints, cairn_name, sample_part);
CAIRN_SHARED_MAP(SAMPLE_TABLES, sample_floors, int64_t, cairn_name);
CAIRN_SHARED_STRUCT(SAMPLE_TABLES, sample_thing, (bool, lit, ""), (uint32_t, count, ""),
                    (int64_t, serial, ""), (double, mass, ""), (float, share, "", CAIRN_RANGE(0, 0.3)),
                    (cairn_name, name, ""), (cairn_color, color, "", .initial_text = "#fff"),
                    (cairn_vec3, at, ""), (cairn_entity, owner, ""), (sample_health, health, ""),
                    (cairn_float_list, steps, ""), (sample_parts, parts, ""), (sample_joints, joints, ""),
                    (sample_floors, floors, "", .refers_to = "presets"),
                    (sample_prices, drops, "", .refers_to = "presets", CAIRN_RANGE(0, 1)));
CAIRN_SHARED_STRUCT(SAMPLE_TABLES, sample_game, (cairn_name, title, "", .initial_text = "Untitled"),
                    (cairn_name, player, "", .refers_to = "presets"));

/// Has the systems health, dodge, acrobatic, bag and part; the kinds "moves" and "things"; and game settings.
typedef struct sample {
    cairn_registry* registry;
    cairn_content* content;
    cairn_status status;
    cairn_report report;
    cairn_text faults; ///< The report, a line to each message: "file:line:column: error: cause".
    cairn_text spelt;
} sample;

/// `check_thing` may be null. If memory runs out, `status` says so.
sample sample_create(cairn_allocator allocator, cairn_check_callback* check_thing);
void sample_resolve(sample* loaded);
void sample_free(sample* loaded);

/// Loads text as game.yaml.
sample sample_load(const char* text);
sample sample_load_bytes(const char* bytes, size_t size);

/// The same, and fails the test if there is any message.
sample sample_load_clean(const char* text);

/// The registry's copy of a preset, as "health{max: 10, lives: 3} acrobatic". Valid until the next call.
const char* sample_preset(sample* loaded, const char* id);

/// One field of the registry's copy of a thing, as content spells it. Valid until the next call.
const char* sample_field(sample* loaded, const char* id, const char* field);

#define assert_faults(loaded, expected) assert_string_equal(cairn_text_string(&(loaded).faults), expected)

/// Loads text, and expects exactly one message: an error at "line:column" that holds `cause`.
#define assert_one_fault(text, place, cause) assert_one_fault_at(text, place, cause, __FILE__, __LINE__)
void assert_one_fault_at(const char* text, const char* place, const char* cause, const char* file, int line);

#endif
