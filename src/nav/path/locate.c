// The nearest point is sought in rings of tiles round the target, until a ring is farther than the best so
// far. When the rings would hold more cells than the mesh has tiles, the list of tiles is read instead. Its
// order is an accident of history, so ties are broken by cell and index, and the work is charged flat.
#include "nav/path/locate.h"

#include "base/check.h"

enum {
    FIRST_RING_CELLS = 9,
    LISTED_TILES_PER_WORK = 4,
    SETTLING_HALVINGS = 40,
};

bool cairn_nav_is_in_range(cairn_vec2 point)
{
    return fabsf(point.x) <= CAIRN_NAV_RANGE && fabsf(point.y) <= CAIRN_NAV_RANGE;
}

bool cairn_nav_polygon_has(cairn_nav_ref polygon, cairn_spot spot)
{
    const cairn_nav_ring ring = cairn_nav_ring_of(polygon);
    cairn_spot a = cairn_spot_subtract(cairn_spot_at(polygon.tile, ring.end - 1), spot);
    for (uint32_t edge = ring.first; edge < ring.end; edge++) {
        const cairn_spot b = cairn_spot_subtract(cairn_spot_at(polygon.tile, edge), spot);
        if (cairn_spot_cross(a, b) < 0) {
            return false;
        }
        a = b;
    }
    return true;
}

static cairn_spot middle_of(cairn_nav_ref polygon)
{
    const cairn_nav_ring ring = cairn_nav_ring_of(polygon);
    cairn_spot middle = {0, 0};
    for (uint32_t edge = ring.first; edge < ring.end; edge++) {
        middle = cairn_spot_along(middle, cairn_spot_at(polygon.tile, edge), 1);
    }
    return (cairn_spot){middle.x / (ring.end - ring.first), middle.y / (ring.end - ring.first)};
}

cairn_spot cairn_nav_settle(cairn_nav_ref polygon, cairn_spot near)
{
    static const cairn_vec2 nudges[] = {{0, 0}, {1, 0},  {-1, 0}, {0, 1},  {0, -1},
                                        {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const cairn_vec2 point = cairn_spot_metres(near);
    const float size = cairn_max(1, cairn_max(fabsf(point.x), fabsf(point.y)));
    const float last_place = nextafterf(size, INFINITY) - size;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(nudges); i++) {
        const cairn_spot spot = cairn_spot_of(cairn_vec2_add(point, cairn_vec2_scale(nudges[i], last_place)));
        if (cairn_nav_polygon_has(polygon, spot)) {
            return spot;
        }
    }
    // Here the polygon is thinner than floats are apart.
    const cairn_spot middle = middle_of(polygon);
    for (uint32_t halvings = SETTLING_HALVINGS; halvings > 0; halvings--) {
        const double share = 1 / (double)(1ULL << halvings);
        const cairn_spot spot =
            cairn_spot_round(cairn_spot_along(near, cairn_spot_subtract(middle, near), share));
        if (cairn_nav_polygon_has(polygon, spot)) {
            return spot;
        }
    }
    return cairn_spot_at(polygon.tile, cairn_nav_ring_of(polygon).first);
}

typedef struct hunt {
    const cairn_nav_choice* choice;
    cairn_spot target;
    double distance; // To the best so far, or else the reach.
    cairn_nav_footing best;
    uint64_t work;
} hunt;

static cairn_spot nearest_in(cairn_nav_ref polygon, cairn_spot target)
{
    const cairn_nav_ring ring = cairn_nav_ring_of(polygon);
    cairn_spot nearest = target;
    double least = HUGE_VAL;
    cairn_spot a = cairn_spot_at(polygon.tile, ring.end - 1);
    for (uint32_t edge = ring.first; edge < ring.end; edge++) {
        const cairn_spot b = cairn_spot_at(polygon.tile, edge);
        if (cairn_spot_cross(cairn_spot_subtract(a, target), cairn_spot_subtract(b, target)) < 0) {
            const cairn_spot spot = cairn_spot_on_segment(a, b, target);
            const cairn_spot way = cairn_spot_subtract(spot, target);
            if (cairn_spot_dot(way, way) < least) {
                least = cairn_spot_dot(way, way);
                nearest = spot;
            }
        }
        a = b;
    }
    return nearest;
}

// Toward the south-east, as on a seam.
static bool wins_tie(cairn_nav_ref polygon, cairn_nav_ref rival)
{
    if (rival.tile == NULL || polygon.tile == rival.tile) {
        return rival.tile == NULL || polygon.index < rival.index;
    }
    const cairn_nav_cell a = polygon.tile->cell;
    const cairn_nav_cell b = rival.tile->cell;
    return a.y != b.y ? a.y > b.y : a.x > b.x;
}

static bool may_choose(const cairn_nav_choice* choice, cairn_nav_ref polygon)
{
    return (choice->accepts == NULL || choice->accepts(choice->context, polygon)) &&
           cairn_nav_allows(choice->filter, polygon);
}

static bool may_choose_in(const cairn_nav_choice* choice, const cairn_nav_tile* tile)
{
    return choice->may_accept_in == NULL || choice->may_accept_in(choice->context, tile);
}

static cairn_spot clamp_to_tile(const cairn_nav_tile* tile, double x, double y)
{
    return (cairn_spot){cairn_clamp_double(x, tile->low.x, (double)tile->low.x + tile->size),
                        cairn_clamp_double(y, tile->low.y, (double)tile->low.y + tile->size)};
}

static double distance_to_tile(const hunt* search, const cairn_nav_tile* tile)
{
    return cairn_spot_distance(search->target, clamp_to_tile(tile, search->target.x, search->target.y));
}

static uint32_t probe_of(const hunt* search, const cairn_nav_tile* tile)
{
    const double reach = search->distance + 1; // The step covers the rounding to whole ones.
    const cairn_spot low = clamp_to_tile(tile, search->target.x - reach, search->target.y - reach);
    const cairn_spot high = clamp_to_tile(tile, search->target.x + reach, search->target.y + reach);
    return cairn_nav_bounds_probe(tile, (cairn_nav_point){(int32_t)low.x, (int32_t)low.y},
                                  (cairn_nav_point){(int32_t)high.x, (int32_t)high.y});
}

static void hunt_in_tile(hunt* search, const cairn_nav_tile* tile)
{
    if (tile == NULL || distance_to_tile(search, tile) > search->distance ||
        !may_choose_in(search->choice, tile)) {
        return;
    }
    uint32_t probe = probe_of(search, tile);
    for (uint32_t i = 0; i < tile->polygon_count; i++) {
        if (!cairn_nav_bounds_touch(tile->bounds[i], probe)) {
            continue;
        }
        search->work++;
        const cairn_nav_ref polygon = {tile, i};
        const cairn_spot spot = nearest_in(polygon, search->target);
        const double distance = cairn_spot_distance(spot, search->target);
        const bool is_better = distance < search->distance ||
                               (distance == search->distance && wins_tie(polygon, search->best.polygon));
        if (is_better && may_choose(search->choice, polygon)) {
            search->best = (cairn_nav_footing){spot, polygon};
            search->distance = distance;
            probe = probe_of(search, tile);
        }
    }
}

static void hunt_in_ring(hunt* search, cairn_nav_cell center, int32_t ring)
{
    for (int32_t y = -ring; y <= ring; y++) {
        const int32_t stride = y == -ring || y == ring ? 1 : 2 * ring;
        for (int32_t x = -ring; x <= ring; x += stride) {
            hunt_in_tile(search, cairn_nav_tile_at(search->choice->mesh,
                                                   (cairn_nav_cell){center.x + x, center.y + y}));
        }
    }
    search->work += (uint64_t)ring;
}

static bool has_a_choice(const cairn_nav_choice* choice, const cairn_nav_tile* tile)
{
    const uint32_t count = may_choose_in(choice, tile) ? tile->polygon_count : 0;
    for (uint32_t i = 0; i < count; i++) {
        if (may_choose(choice, (cairn_nav_ref){tile, i})) {
            return true;
        }
    }
    return false;
}

// The nearest tile goes first, so that few others need a look.
static void hunt_in_list(hunt* search)
{
    const cairn_nav_layout* layout = cairn_nav_layout_of(search->choice->mesh);
    const uint64_t work = search->work + layout->tile_count / LISTED_TILES_PER_WORK;
    const cairn_nav_tile* nearest = NULL;
    double least = search->distance;
    for (uint32_t i = 0; i < layout->tile_count; i++) {
        const double distance = distance_to_tile(search, layout->tiles[i]);
        if (distance < least && has_a_choice(search->choice, layout->tiles[i])) {
            least = distance;
            nearest = layout->tiles[i];
        }
    }
    hunt_in_tile(search, nearest);
    for (uint32_t i = 0; i < layout->tile_count; i++) {
        hunt_in_tile(search, layout->tiles[i]);
    }
    search->work = work;
}

static cairn_nav_point point_below(cairn_spot spot)
{
    const cairn_nav_point cut = {(int32_t)spot.x, (int32_t)spot.y};
    return (cairn_nav_point){cut.x - (cut.x > spot.x ? 1 : 0), cut.y - (cut.y > spot.y ? 1 : 0)};
}

// How far a spot is inside its cell.
static double depth_in_cell(const cairn_nav_layout* layout, cairn_nav_cell cell, cairn_spot spot)
{
    const double half = layout->tile_size / 2.0;
    const double x = fabs(spot.x - layout->origin.x - (double)cell.x * layout->tile_size - half);
    const double y = fabs(spot.y - layout->origin.y - (double)cell.y * layout->tile_size - half);
    return half - (x > y ? x : y);
}

cairn_nav_footing cairn_nav_find_nearest(const cairn_nav_choice* choice, cairn_spot target, double reach,
                                         uint64_t* work)
{
    const cairn_nav_layout* layout = cairn_nav_layout_of(choice->mesh);
    const cairn_nav_cell center = cairn_nav_cell_of(choice->mesh, point_below(target));
    const double depth = depth_in_cell(layout, center, target);
    hunt search = {.choice = choice, .target = target, .distance = reach};
    for (int32_t ring = 0; depth + (double)(ring - 1) * layout->tile_size <= search.distance; ring++) {
        const uint64_t cells = (uint64_t)(2 * ring + 1) * (uint64_t)(2 * ring + 1);
        if (cells > FIRST_RING_CELLS && cells > layout->tile_count) {
            hunt_in_list(&search);
            break;
        }
        hunt_in_ring(&search, center, ring);
    }
    *work += search.work;
    if (search.best.polygon.tile != NULL) {
        search.best.at = cairn_nav_settle(search.best.polygon, search.best.at);
    }
    return search.best;
}

cairn_path_status cairn_nav_find_footing(const cairn_nav_place* place, cairn_nav_footing* footing,
                                         uint64_t* work)
{
    CAIRN_ASSERT(place->snap >= 0);
    *work += 1;
    if (!cairn_nav_is_in_range(place->point)) {
        return CAIRN_PATH_OFF_MESH;
    }
    const cairn_spot spot = cairn_spot_of(place->point);
    const cairn_nav_ref likely = cairn_nav_locate(place->mesh, point_below(spot));
    if (likely.tile != NULL && cairn_nav_polygon_has(likely, spot) &&
        cairn_nav_allows(place->filter, likely)) {
        *footing = (cairn_nav_footing){spot, likely};
        return CAIRN_PATH_COMPLETE;
    }
    const bool is_ready =
        cairn_nav_tile_at(place->mesh, cairn_nav_cell_of(place->mesh, point_below(spot))) != NULL;
    const cairn_nav_choice choice = {.mesh = place->mesh, .filter = place->filter};
    *footing = cairn_nav_find_nearest(&choice, spot, is_ready ? cairn_steps_of(place->snap) : 0, work);
    if (footing->polygon.tile != NULL) {
        return CAIRN_PATH_COMPLETE;
    }
    return is_ready ? CAIRN_PATH_OFF_MESH : CAIRN_PATH_NOT_READY;
}
