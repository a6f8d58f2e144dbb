// The fences of areas and gates cut the open ground into regions. Each region takes its zone from the middle
// of its largest triangle, which is as far as can be from where rounding has bent an outline.
#include "nav/mesh/build.h"

#include <cairn/base/random.h>

enum {
    MAX_ZONES = CAIRN_NAV_MAX_POLYGONS
};

static cairn_nav_point tripled(cairn_nav_point point)
{
    return (cairn_nav_point){3 * point.x, 3 * point.y};
}

// Gathers a region's half-edges in the queue, and returns three times the point that stands for it.
static cairn_nav_point gather_region(cairn_nav_triangles* mesh, uint32_t first)
{
    uint32_t* queue = mesh->queue.items;
    uint32_t count = 0;
    int64_t largest = 0;
    cairn_nav_point middle = {0};
    uint32_t at = 0;
    for (uint32_t edge = first; edge != CAIRN_NAV_NONE;) {
        cairn_nav_point corners[3];
        for (uint32_t i = 0; i < 3; i++) {
            corners[i] = cairn_nav_half_start(mesh, edge);
            mesh->labels[edge] = 0;
            queue[count++] = edge;
            edge = mesh->halves[edge].next;
        }
        const int64_t area = cairn_nav_side_of(corners[0], corners[1], corners[2]);
        if (area > largest) {
            largest = area;
            middle = (cairn_nav_point){corners[0].x + corners[1].x + corners[2].x,
                                       corners[0].y + corners[1].y + corners[2].y};
        }
        while (at < count && (mesh->labels[queue[at] ^ 1U] != CAIRN_NAV_UNSEEN ||
                              cairn_nav_half_is_fenced(mesh, queue[at]))) {
            at++;
        }
        edge = at < count ? queue[at] ^ 1U : CAIRN_NAV_NONE;
    }
    mesh->queue.count = count;
    return middle;
}

static bool winds_round(const cairn_nav_segment* segments, uint32_t first, uint32_t end,
                        cairn_nav_point middle)
{
    int32_t winding = 0;
    for (uint32_t i = first; i < end; i++) {
        const cairn_nav_point from = tripled(segments[i].from);
        const cairn_nav_point to = tripled(segments[i].to);
        if ((from.y <= middle.y) != (to.y <= middle.y)) {
            const int64_t side = cairn_nav_side_of(from, to, middle);
            winding += (to.y > from.y && side > 0) - (to.y < from.y && side < 0);
        }
    }
    return winding > 0;
}

static uint16_t number_of(cairn_nav_builder* builder, cairn_nav_zone zone)
{
    if (!zone.gated && zone.area == 0) {
        return 0;
    }
    const uint64_t key = cairn_mix(cairn_mix(zone.rest | (uint32_t)zone.area << 16U, zone.gated), zone.gate);
    const uint64_t known = cairn_table_get(&builder->zone_numbers, key);
    if (known != CAIRN_ABSENT) {
        return (uint16_t)known;
    }
    const cairn_allocator allocator = builder->store->counted;
    if (builder->zones.count == MAX_ZONES) {
        builder->triangles.error = CAIRN_NAV_ERROR_TILE_TOO_DENSE;
    } else if (!cairn_table_set(allocator, &builder->zone_numbers, key, builder->zones.count) ||
               !CAIRN_ARRAY_PUSH(allocator, &builder->zones, zone)) {
        builder->triangles.error = CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
    return (uint16_t)(builder->zones.count - 1);
}

static uint16_t zone_at(cairn_nav_builder* builder, uint32_t first_segment, cairn_nav_point middle)
{
    cairn_nav_zone zone = {0};
    uint8_t area = 0;
    for (uint32_t i = builder->inputs.count - builder->counts[CAIRN_NAV_MARK_LAYER];
         i < builder->inputs.count; i++) {
        const cairn_nav_input* mark = &builder->inputs.items[i];
        const bool covers =
            winds_round(builder->pen.segments.items, first_segment, mark->segment_end, middle);
        first_segment = mark->segment_end;
        if (covers && mark->record->role == CAIRN_NAV_AREA) {
            area = mark->record->area > area ? mark->record->area : area;
        } else if (covers && !(zone.gated && zone.gate == cairn_nav_record_gate(mark->record))) {
            zone = (cairn_nav_zone){
                .gate = cairn_nav_record_gate(mark->record), .rest = number_of(builder, zone), .gated = true};
        }
    }
    zone.area = area;
    return number_of(builder, zone);
}

void cairn_nav_paint_zones(cairn_nav_builder* builder, uint32_t first_segment)
{
    cairn_nav_triangles* mesh = &builder->triangles;
    builder->zones.count = 0;
    if (mesh->error != CAIRN_NAV_NO_ERROR) {
        return;
    }
    if (!CAIRN_ARRAY_PUSH(mesh->allocator, &builder->zones, (cairn_nav_zone){0}) ||
        !CAIRN_ARRAY_RESERVE(mesh->allocator, &mesh->queue, mesh->half_count)) {
        mesh->error = CAIRN_NAV_ERROR_OUT_OF_MEMORY;
        return;
    }
    if (builder->counts[CAIRN_NAV_MARK_LAYER] == 0) {
        return;
    }
    cairn_table_clear(&builder->zone_numbers);
    for (uint32_t edge = 0; edge < mesh->half_count; edge++) {
        mesh->labels[edge] = mesh->labels[edge] == 0 ? CAIRN_NAV_UNSEEN : CAIRN_NAV_BLOCKED;
    }
    for (uint32_t edge = 0; edge < mesh->half_count && mesh->error == CAIRN_NAV_NO_ERROR; edge++) {
        if (mesh->labels[edge] == CAIRN_NAV_UNSEEN) {
            const uint16_t zone = zone_at(builder, first_segment, gather_region(mesh, edge));
            for (uint32_t i = 0; i < mesh->queue.count; i++) {
                mesh->labels[mesh->queue.items[i]] = zone;
            }
        }
    }
}
