// Pieces meet with no overlap if each stays inside its footprint, and with no gap if each is closed at its
// ends. Both are judged by the box around each copy of each part, to the millimetre.
#include "base/number.h"
#include "game/kits/derive.h"
#include "systems/looks/parts.h"

enum {
    MILLIMETERS = 1000,
    RUNGS_PER_METER = 100, // An end is closed or open at each of these heights.
    MOST_RUNGS = CAIRN_MAX_KIT_HEIGHT * RUNGS_PER_METER,
};

static const float tolerance = 1.0F / MILLIMETERS;
static const float threshold_height = 0.05F; // Metres of a doorway's opening that a sill may take.

typedef struct survey {
    const cairn_kit_work* work;
    cairn_footprint footprint;
    bool is_closed[2][MOST_RUNGS];
    bool is_floored;
} survey;

static cairn_number_text meters(float length)
{
    return cairn_format_double(round((double)length * MILLIMETERS) / MILLIMETERS + 0.0);
}

static cairn_plot plot_under(cairn_extent extent)
{
    return (cairn_plot){{extent.low.x, extent.low.z}, {extent.high.x, extent.high.z}};
}

// Negative for plots that are apart.
static float overlap(cairn_plot a, cairn_plot b)
{
    return cairn_min(cairn_min(a.high.x - b.low.x, b.high.x - a.low.x),
                     cairn_min(a.high.y - b.low.y, b.high.y - a.low.y));
}

// How far `inner` reaches out of `outer` along x and along z.
static cairn_vec2 excess(cairn_plot inner, cairn_plot outer)
{
    return cairn_vec2_make(cairn_max(outer.low.x - inner.low.x, inner.high.x - outer.high.x),
                           cairn_max(outer.low.y - inner.low.y, inner.high.y - outer.high.y));
}

static bool check_bounds(const survey* found, const cairn_shape_part* part, cairn_plot plot)
{
    const cairn_plot bounds = found->footprint.bounds;
    const cairn_vec2 out = excess(plot, bounds);
    const bool along_x = out.x > out.y;
    if (cairn_max(out.x, out.y) <= tolerance) {
        return true;
    }
    cairn_check_error(found->work->check, part->source,
                      "'%s' sticks %s m out of the piece '%s', and would overlap what is next to it; keep "
                      "its %s from %s to %s",
                      cairn_registry_spell(found->work->check->registry, part->written),
                      meters(cairn_max(out.x, out.y)).text,
                      cairn_registry_spell(found->work->check->registry, found->work->piece->key),
                      along_x ? "x" : "z", meters(along_x ? bounds.low.x : bounds.low.y).text,
                      meters(along_x ? bounds.high.x : bounds.high.y).text);
    return false;
}

static bool check_clearing(const survey* found, const cairn_shape_part* part, cairn_extent extent)
{
    const cairn_plot clearing = found->footprint.clearing;
    const bool is_doorway = found->work->piece->value.role == CAIRN_PIECE_DOORWAY;
    const bool passes =
        extent.high.y <= threshold_height + tolerance || extent.low.y >= CAIRN_DOORWAY_HEADROOM - tolerance;
    // A file may be a whole arch or corner, whose box says nothing of its gap.
    if (!cairn_name_is_empty(part->part.file) || cairn_vec2_is_zero(cairn_plot_size(clearing)) ||
        overlap(plot_under(extent), clearing) <= tolerance || (is_doorway && passes)) {
        return true;
    }
    const char* name = cairn_registry_spell(found->work->check->registry, part->written);
    const char* piece = cairn_registry_spell(found->work->check->registry, found->work->piece->key);
    if (is_doorway) {
        cairn_check_error(
            found->work->check, part->source,
            "'%s' stands in the opening of the doorway '%s'; keep z from %s to %s clear up to %d m", name,
            piece, meters(clearing.low.y).text, meters(clearing.high.y).text, CAIRN_DOORWAY_HEADROOM);
    } else {
        cairn_check_error(found->work->check, part->source,
                          "'%s' sticks out of the arms of the corner '%s'; keep clear of x from %s to %s "
                          "where z is from %s to %s",
                          name, piece, meters(clearing.low.x).text, meters(clearing.high.x).text,
                          meters(clearing.low.y).text, meters(clearing.high.y).text);
    }
    return false;
}

static uint32_t rung_at(float height)
{
    return (uint32_t)lrintf(cairn_clamp(height, 0, CAIRN_MAX_KIT_HEIGHT) * RUNGS_PER_METER);
}

static void note_cover(survey* found, const cairn_model_part* part, cairn_extent extent)
{
    const cairn_plot plot = plot_under(extent);
    const cairn_vec2 bare = excess(found->footprint.bounds, plot);
    const bool can_floor = part->shape == CAIRN_PRIMITIVE_FLOOR || !cairn_name_is_empty(part->file);
    found->is_floored = found->is_floored || (can_floor && cairn_max(bare.x, bare.y) <= tolerance);
    for (uint32_t end = 0; end < found->footprint.end_count; end++) {
        const bool touches = overlap(plot, found->footprint.ends[end]) >= -tolerance;
        for (uint32_t rung = rung_at(extent.low.y); touches && rung < rung_at(extent.high.y); rung++) {
            found->is_closed[end][rung] = true;
        }
    }
}

static void survey_part(survey* found, const cairn_shape_part* part)
{
    bool fits = true;
    for (uint32_t i = 0; i < cairn_part_copy_count(&part->part); i++) {
        const cairn_part_copy copy = cairn_part_copy_at(&part->part, part->name, i);
        const cairn_extent extent = cairn_part_copy_extent(&copy);
        fits = fits && check_bounds(found, part, plot_under(extent)) && check_clearing(found, part, extent);
        note_cover(found, &part->part, extent);
    }
}

static void check_end(const survey* found, uint32_t end)
{
    const cairn_kit_work* work = found->work;
    const uint32_t top = rung_at(work->kit->height);
    uint32_t low = 0;
    while (low < top && found->is_closed[end][low]) {
        low++;
    }
    uint32_t high = low;
    while (high < top && !found->is_closed[end][high]) {
        high++;
    }
    if (low < top) {
        const cairn_plot plot = found->footprint.ends[end];
        const bool is_along_x = cairn_plot_size(plot).x <= 0;
        cairn_check_error(work->check, &work->piece->value,
                          "the piece '%s' does not reach its end at %s = %s from %s to %s m up, and would "
                          "leave a gap; add a part or a course there",
                          cairn_registry_spell(work->check->registry, work->piece->key),
                          is_along_x ? "x" : "z", meters(is_along_x ? plot.low.x : plot.low.y).text,
                          meters((float)low / RUNGS_PER_METER).text,
                          meters((float)high / RUNGS_PER_METER).text);
    }
}

static bool check_size(const cairn_kit_work* work)
{
    uint64_t triangles = 0;
    for (uint32_t i = 0; i < work->parts.count; i++) {
        triangles += cairn_part_triangle_count(&work->parts.items[i].part);
    }
    if (work->parts.count <= CAIRN_MAX_MODEL_PARTS && triangles <= CAIRN_MAX_MODEL_TRIANGLES) {
        return true;
    }
    cairn_check_error(work->check, &work->piece->value,
                      "the piece '%s' comes to %u parts and %llu triangles, and the limits are %u and %u",
                      cairn_registry_spell(work->check->registry, work->piece->key), work->parts.count,
                      (unsigned long long)triangles, CAIRN_MAX_MODEL_PARTS, CAIRN_MAX_MODEL_TRIANGLES);
    return false;
}

bool cairn_kit_check_shape(const cairn_kit_work* work)
{
    if (!check_size(work)) {
        return false;
    }
    const cairn_kit_piece* piece = &work->piece->value;
    const char* name = cairn_registry_spell(work->check->registry, work->piece->key);
    survey found = {.work = work, .footprint = cairn_footprint_of(piece, 0, work->kit->depth)};
    for (uint32_t i = 0; i < work->parts.count; i++) {
        survey_part(&found, &work->parts.items[i]);
    }
    for (uint32_t end = 0; end < found.footprint.end_count; end++) {
        check_end(&found, end);
    }
    if (piece->role == CAIRN_PIECE_FLOOR && !found.is_floored) {
        cairn_check_error(
            work->check, piece,
            "the piece '%s' would leave a gap; give it a part with 'shape: floor' and 'size: [%u, 0, %u]'",
            name, piece->length, piece->length);
    } else if (piece->role == CAIRN_PIECE_COLUMN && work->parts.count == 0) {
        cairn_check_error(work->check, piece,
                          "the column '%s' has no parts, so it would block the way unseen", name);
    }
    return true;
}
