#include "grove.h"

#include "support/counting_allocator.h"
#include "systems/navigation/ground.h"

#include <cairn/base/declare.h>
#include <cairn/base/random.h>
#include <cairn/game.h>

static const char common[] = "presets:\n"
                             "  fir: {systems: {place: , tree: , obstacle: {radius: 0.5}}}\n"
                             "  moss: {systems: {place: }}\n"
                             "  den: {systems: {place: , spawner: {preset: moss}}}\n"
                             "  hoot: {systems: {place: , sound: }}\n"
                             "  fence: {systems: {place: , obstacle: {shape: box, size: [2, 0.2]}}}\n"
                             "edges: {wood: {color: '#102030'}, road: , brook: }\n"
                             "tile_groups: {all: , rare: }\n";

void grove_hear(grove* loaded, cairn_report* report)
{
    static const char* const severities[] = {"error", "warning", "note"};
    for (uint32_t i = 0; i < report->count; i++) {
        const cairn_message* message = &report->messages[i];
        cairn_text_format(&loaded->messages, "%u:%u: %s: %s\n", message->place.line, message->place.column,
                          severities[message->severity], message->text);
    }
    cairn_report_free(report);
}

static grove load_bundled(void)
{
    grove loaded = {0};
    cairn_report report = {0};
    loaded.status = cairn_library_load(&(cairn_library_def){.folder = CAIRN_SOURCE_DIR "/games/thornwick"},
                                       &loaded.library, &report);
    loaded.registry = loaded.library.registry;
    loaded.content = loaded.library.content;
    grove_hear(&loaded, &report);
    return loaded;
}

grove grove_load(const char* text)
{
    if (text == NULL) {
        return load_bundled();
    }
    const cairn_allocator allocator = {0};
    grove loaded = {.registry = cairn_registry_create(&(cairn_registry_def){.allocator = allocator})};
    loaded.content =
        cairn_content_create(&(cairn_content_def){.allocator = allocator, .registry = loaded.registry});
    cairn_report report = {0};
    assert_int_equal(cairn_game_add_content(loaded.content, &report), CAIRN_OK);
    cairn_content_read_text(loaded.content, "common.yaml", common, strlen(common));
    loaded.status = cairn_content_load_text(loaded.content, text, &report);
    grove_hear(&loaded, &report);
    return loaded;
}

void grove_unload(grove* loaded)
{
    cairn_text_free(&loaded->messages);
    if (loaded->library.registry != NULL) {
        cairn_library_free(&loaded->library);
        return;
    }
    cairn_content_destroy(loaded->content);
    cairn_registry_destroy(loaded->registry);
}

void grove_assert_told(grove_told one)
{
    const char* mark = strchr(one.content, '@');
    const char* line_start = one.content;
    uint32_t line = 1;
    for (const char* at = one.content; at < mark; at++) {
        line += *at == '\n' ? 1U : 0U;
        line_start = *at == '\n' ? at + 1 : line_start;
    }
    cairn_text content = {0};
    cairn_text place = {0};
    cairn_text_format(&content, "%.*s%s", (int)(mark - one.content), one.content, mark + 1);
    cairn_text_format(&place, "%u:%d: ", line, (int)(mark - line_start) + 1);
    grove loaded = grove_load(cairn_text_string(&content));
    const char* messages = cairn_text_string(&loaded.messages);
    assert_contains(messages, one.message);
    assert_contains(messages, cairn_text_string(&place));
    assert_string_equal(strchr(messages, '\n'), "\n");
    assert_int_equal(loaded.status == CAIRN_OK, strstr(messages, ": warning: ") != NULL);
    grove_unload(&loaded);
    cairn_text_free(&content);
    cairn_text_free(&place);
}

void grove_assert_each_told(const grove_told* cases, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        grove_assert_told(cases[i]);
    }
}

static cairn_status load_with(cairn_allocator allocator, const char* text)
{
    cairn_registry* registry = cairn_registry_create(NULL);
    cairn_content* content =
        cairn_content_create(&(cairn_content_def){.allocator = allocator, .registry = registry});
    cairn_status status = content != NULL ? cairn_game_add_content(content, NULL) : CAIRN_OUT_OF_MEMORY;
    if (status == CAIRN_OK) {
        cairn_content_read_text(content, "common.yaml", common, strlen(common));
    }
    status = status == CAIRN_OK ? cairn_content_load_text(content, text, NULL) : status;
    cairn_content_destroy(content);
    cairn_registry_destroy(registry);
    return status;
}

void grove_assert_survives_any_failure(const char* text)
{
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    for (uint64_t fail_at = 1; status != CAIRN_OK; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        status = load_with(counting_allocator(&counts), text);
        assert_int_equal(status, counts.calls >= fail_at ? CAIRN_OUT_OF_MEMORY : CAIRN_OK);
        assert_int_equal(counts.bytes, 0);
    }
}

cairn_forest* grove_plant(grove* loaded, cairn_forest_def def)
{
    def.level = cairn_name_is_empty(def.level) ? cairn_name_of("woods") : def.level;
    cairn_forest* forest = NULL;
    cairn_report report = {0};
    const cairn_status status =
        cairn_forest_create((cairn_allocator){0}, loaded->registry, &def, &forest, &report);
    grove_hear(loaded, &report);
    assert_string_equal(cairn_text_string(&loaded->messages), "");
    assert_int_equal(status, CAIRN_OK);
    return forest;
}

cairn_placements grove_gather(cairn_forest* forest, cairn_tile_area area, int32_t x, int32_t y)
{
    const float size = cairn_forest_describe(forest)->tile_size;
    cairn_placements things = {0};
    for (int32_t row = area.y; row < area.y + area.height; row++) {
        for (int32_t column = area.x; column < area.x + area.width; column++) {
            const uint32_t first = things.count;
            assert_int_equal(cairn_forest_furnish(forest, column, row, &things), CAIRN_OK);
            for (uint32_t i = first; i < things.count; i++) {
                cairn_vec2* at = &things.items[i].position;
                assert_true(fabsf(at->x) <= size / 2 && fabsf(at->y) <= size / 2);
                *at =
                    cairn_vec2_add(*at, cairn_vec2_make((float)(column - x) * size, (float)(row - y) * size));
            }
        }
    }
    return things;
}

uint32_t grove_count_near(const cairn_placements* things, cairn_placement_role role, cairn_vec2 point,
                          float distance)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < things->count; i++) {
        const cairn_placement* thing = &things->items[i];
        count += thing->role == role && cairn_vec2_distance(thing->position, point) < distance ? 1 : 0;
    }
    return count;
}

uint64_t grove_hash_cell(cairn_forest* forest, int32_t x, int32_t y)
{
    cairn_placements things = {0};
    assert_int_equal(cairn_forest_furnish(forest, x, y, &things), CAIRN_OK);
    const cairn_forest_cell cell = cairn_forest_get(forest, x, y);
    uint64_t hash = cairn_mix(cell.piece->name.hash, cairn_orientation_bit(cell.orientation));
    for (uint32_t i = 0; i < things.count; i++) {
        const cairn_placement* thing = &things.items[i];
        const cairn_vec2 pose = {thing->facing, thing->scale};
        hash = cairn_mix(cairn_mix(cairn_mix(hash, thing->preset.hash), thing->label.hash), thing->role);
        hash = cairn_value_hash(CAIRN_TYPE(cairn_vec2), &thing->position, hash);
        hash = cairn_value_hash(CAIRN_TYPE(cairn_vec2), &pose, hash);
    }
    cairn_placements_free(&things);
    return hash;
}

cairn_navmesh* grove_mesh(const cairn_registry* registry, const cairn_placements* things, float radius,
                          cairn_vec2 low, cairn_vec2 high)
{
    const cairn_navmesh_def def = cairn_world_navmesh_def((cairn_allocator){0}, radius);
    cairn_navmesh* mesh = NULL;
    assert_int_equal(cairn_navmesh_create(&def, &mesh), CAIRN_NAV_NO_ERROR);
    assert_int_equal(cairn_navmesh_cover(mesh, low, high), CAIRN_NAV_NO_ERROR);
    for (uint32_t i = 0; i < things->count; i++) {
        const cairn_placement* thing = &things->items[i];
        const cairn_shape footprint = cairn_preset_footprint(registry, thing->preset);
        const cairn_nav_shape shape =
            cairn_nav_shape_of(footprint, (cairn_pose){thing->position, thing->facing, thing->scale});
        if (cairn_shape_reach(footprint) > 0 && thing->role != CAIRN_PLACED_DOOR) {
            assert_int_equal(cairn_navmesh_put_shape(mesh, i, &shape), CAIRN_NAV_NO_ERROR);
        }
    }
    assert_int_equal(cairn_navmesh_update(mesh), CAIRN_NAV_NO_ERROR);
    return mesh;
}
