// The checks of a level of tiles that every load makes. survey.c has the slow ones.
#include "base/number.h"
#include "base/suggest.h"
#include "content/fault.h"
#include "content/source.h"
#include "game/forest/catalog.h"
#include "game/forest/checks.h"

#include <string.h>

// Landmarks thrown at random fill up at about one in this many squares of their spacing.
#define SQUARES_TO_A_LANDMARK 2U
#define LEAST_PERCENT_OF_FREQUENCY 75U

static void check_start(const cairn_check* check, const cairn_forest_settings* level)
{
    const cairn_tile* tile = cairn_registry_find(check->registry, CAIRN_TYPE(cairn_tile), level->start.tile);
    const cairn_vec2 corner = {level->tile_size / 2.0F, level->tile_size / 2.0F};
    if (!cairn_check_inside(check, &level->start.at, "tile", corner) || tile == NULL) {
        return;
    }
    for (uint32_t i = 0; i < tile->scenery.count; i++) {
        const cairn_tile_thing* thing = &tile->scenery.items[i];
        const cairn_shape footprint = cairn_preset_footprint(check->registry, thing->preset);
        const cairn_pose pose = {thing->at, thing->turn * CAIRN_RADIANS_PER_DEGREE, thing->scale};
        if (cairn_shape_reach(footprint) > 0.0F &&
            cairn_shape_gap(footprint, pose, level->start.at) < level->start.clear) {
            cairn_check_error(check, &level->start.at, "the start is within %s m of the '%s' at [%s, %s]",
                              cairn_format_float(level->start.clear).text,
                              cairn_registry_spell(check->registry, thing->preset),
                              cairn_format_float(thing->at.x).text, cairn_format_float(thing->at.y).text);
        }
    }
}

static bool check_size(const cairn_check* check, const cairn_forest_settings* level)
{
    if ((level->width == 0) == (level->height == 0)) {
        return true;
    }
    cairn_check_error(check, level->width != 0 ? &level->width : &level->height,
                      "give both 'width' and 'height', or neither for an endless level");
    return false;
}

static bool check_distance(const cairn_check* check, const cairn_start_distance* distance)
{
    if (distance->most == 0 || distance->least <= distance->most) {
        return true;
    }
    cairn_check_error(check, &distance->least, "'least' is %u, which is more than 'most', %u",
                      distance->least, distance->most);
    return false;
}

// The cells that the smallest of a rule's landmarks takes, with its share of the space around it, or 0.
static uint32_t least_square(const cairn_check* check, const cairn_forest_settings* level,
                             const cairn_landmark_rules_entry* entry)
{
    // Landmarks never touch, whatever their spacing.
    const uint32_t between = entry->value.spacing > 1 ? entry->value.spacing - 1 : 1;
    uint32_t least = 0;
    uint32_t count = 0;
    const cairn_named_value* all =
        cairn_registry_definitions(check->registry, CAIRN_TYPE(cairn_landmark), &count);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_landmark* landmark = all[i].value;
        const uint32_t square = (landmark->width + between) * (landmark->height + between);
        if (cairn_level_rule_for(level, all[i].name, landmark) == entry && (least == 0 || square < least)) {
            least = square;
        }
    }
    return least;
}

static void check_frequency(const cairn_check* check, const cairn_forest_settings* level,
                            const cairn_landmark_rules_entry* entry)
{
    const cairn_landmark_rule* rule = &entry->value;
    const uint32_t fullest = SQUARES_TO_A_LANDMARK * least_square(check, level, entry);
    if (rule->one_in > 0 && rule->one_in * 100 < fullest * LEAST_PERCENT_OF_FREQUENCY) {
        cairn_check_warning(check, &rule->one_in,
                            "a spacing of %u leaves room for only about one in %u cells", rule->spacing,
                            fullest);
    }
}

static bool check_rule(const cairn_check* check, const cairn_forest_settings* level,
                       const cairn_landmark_rules_entry* entry)
{
    const cairn_landmark_rule* rule = &entry->value;
    check_frequency(check, level, entry);
    bool is_sound = check_distance(check, &rule->distance);
    is_sound = check_distance(check, &rule->required) && is_sound;
    if (rule->one_in > 0 && rule->count > 0) {
        cairn_check_error(check, &rule->count, "give either 'one_in' or 'count', not both");
    } else if (rule->required.least > 0 && rule->required.most == 0) {
        cairn_check_error(check, &rule->required.least,
                          "'required' needs a 'most': the farthest that it may lie");
    } else if (rule->one_in == 0 && rule->count == 0 && rule->required.most == 0) {
        cairn_check_warning(check, &entry->key,
                            "'%s' is never placed: give it 'one_in', 'count' or 'required'",
                            cairn_registry_spell(check->registry, entry->key));
        return is_sound;
    } else if (level->width == 0 && rule->distance.most == 0 &&
               rule->count > (rule->required.most > 0 ? 1U : 0U)) {
        cairn_check_error(
            check, &rule->count,
            "in an endless level a count needs 'distance: {most: N}', or they could lie anywhere");
    } else {
        return is_sound;
    }
    return false;
}

// With faults elsewhere the registry lacks some definitions, and a file that could not be read may have had
// any id.
static bool may_be_excused(const cairn_check* check, cairn_name key)
{
    const cairn_content* content = check->content;
    const char* id = cairn_registry_spell(check->registry, key);
    return !check->is_complete &&
           (content->lost_any_id || cairn_table_get(&content->lost_ids, key.hash) != CAIRN_ABSENT ||
            cairn_content_find(content, "landmarks", id) != NULL ||
            cairn_content_find(content, "tile_groups", id) != NULL);
}

// A rule's key is a landmark or a group of them, so no field can say what it refers to.
static bool check_rule_key(const cairn_check* check, const cairn_name* key)
{
    cairn_suggestion suggestion = {.typed = cairn_registry_spell(check->registry, *key)};
    bool is_landmark = false;
    bool has_members = false;
    uint32_t count = 0;
    const cairn_named_value* all =
        cairn_registry_definitions(check->registry, CAIRN_TYPE(cairn_landmark), &count);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_landmark* landmark = all[i].value;
        is_landmark = is_landmark || cairn_name_equals(all[i].name, *key);
        has_members = has_members || (cairn_name_equals(landmark->group, *key) && landmark->weight > 0.0F);
    }
    if (is_landmark != has_members) {
        return true;
    }
    if (is_landmark) {
        cairn_check_error(check, key, "'%s' is both a landmark and a group of them; rename one",
                          suggestion.typed);
    } else if (cairn_registry_find(check->registry, CAIRN_TYPE(cairn_tile_group), *key) != NULL) {
        cairn_check_error(check, key, "the group '%s' has no landmark whose weight is above 0",
                          suggestion.typed);
    } else {
        for (uint32_t i = 0; i < count && cairn_offer(check->content, &suggestion, all[i].text); i++) {
            const cairn_landmark* landmark = all[i].value;
            cairn_offer(check->content, &suggestion, cairn_registry_spell(check->registry, landmark->group));
        }
        cairn_check_error(check, key, "there is no landmark or group named '%s'%s", suggestion.typed,
                          cairn_suggestion_hint(&suggestion).text);
    }
    return false;
}

// The message's place is the level's or a rule's. The content wants its own copy of that, which outlives the
// report.
static void tell(const cairn_check* check, const cairn_forest_settings* level, const cairn_message* message)
{
    const void* part = NULL;
    for (uint32_t i = 0; i < level->landmarks.count && message->place.file != NULL; i++) {
        const cairn_place place = cairn_check_place(check, &level->landmarks.items[i].key);
        if (place.line == message->place.line && place.column == message->place.column &&
            strcmp(place.file, message->place.file) == 0) {
            part = &level->landmarks.items[i].key;
        }
    }
    cairn_check_error(check, part, "%s", message->text);
}

static cairn_status check_world(const cairn_check* check, const cairn_forest_settings* level)
{
    const cairn_forest_def def = {.level = cairn_name_of(check->id), .content = check->content};
    cairn_report report = {.allocator = check->allocator};
    const cairn_status status = cairn_forest_try(check->allocator, check->registry, &def, NULL, &report);
    for (uint32_t i = 0; i < report.count; i++) {
        tell(check, level, &report.messages[i]);
    }
    const bool is_told = status == CAIRN_OK || (status != CAIRN_OUT_OF_MEMORY && report.count > 0);
    cairn_report_free(&report);
    return is_told ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

// A landmark's own check tells of a faulty side. A world made with it would ask for tiles that nobody needs.
bool cairn_level_has_sound_landmarks(const cairn_registry* registry, const cairn_forest_settings* level)
{
    uint32_t count = 0;
    const cairn_named_value* all = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_landmark), &count);
    for (uint32_t i = 0; i < count; i++) {
        for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
            if (!cairn_landmark_side_is_sound(all[i].value, side) &&
                cairn_level_rule_for(level, all[i].name, all[i].value) != NULL) {
                return false;
            }
        }
    }
    return true;
}

cairn_status cairn_forest_check_level(const cairn_check* check, const cairn_forest_settings* level)
{
    check_start(check, level);
    if (!cairn_name_is_empty(level->border.wall)) {
        cairn_check_preset_has(check, &level->border.wall, "obstacle");
    }
    bool can_make = check_size(check, level) && check->is_complete &&
                    cairn_level_has_sound_landmarks(check->registry, level);
    for (uint32_t i = 0; i < level->landmarks.count; i++) {
        const cairn_landmark_rules_entry* entry = &level->landmarks.items[i];
        can_make = check_rule(check, level, entry) && can_make;
        can_make = !may_be_excused(check, entry->key) && check_rule_key(check, &entry->key) && can_make;
    }
    return can_make && cairn_check_wants_trials(check) ? check_world(check, level) : CAIRN_OK;
}
