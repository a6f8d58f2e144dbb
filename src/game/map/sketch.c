// Each copy of a part becomes the box or oval that it covers, seen from above.
// Roughness and bends are left out.
#include "game/map/sketch.h"
#include "systems/looks/parts.h"

#include <cairn/systems.h>

#include <string.h>

#define MOST_BLOTS 96U
#define JAGGED_POINTS 7U

static const float flat = 0.1F; // Metres. What is lower is ground.
static const float deepest_shade = 0.55F;
static const float least_area = 0.02F;    // Square metres. Smaller parts are specks on any map.
static const float least_radius = 0.45F;  // Pixels.
static const float least_jagged = 2.5F;   // Pixels of radius.
static const float patch_softness = 0.4F; // Of its radius.
static const float jagged_waist = 0.68F;
static const cairn_vec2 east = {1, 0};

// Settings are read by reflection, as a system's own types are private to it.
static const void* setting_of(const cairn_preset* preset, const char* system, const char* name)
{
    const cairn_preset_system* entry = cairn_preset_find_system(preset, cairn_name_of(system));
    const cairn_field* field = entry != NULL ? cairn_type_find_field(entry->system->settings, name) : NULL;

    return field != NULL ? (const char*)entry->settings + field->offset : NULL;
}

static cairn_blot footprint_of(cairn_shape shape)
{
    if (shape.radius > 0) {
        return (cairn_blot){{.half = {shape.radius, shape.radius}, .direction = east},
                            CAIRN_BLOT_OVAL,
                            .stratum = CAIRN_STRATUM_SOLIDS};
    }
    const cairn_blot box = {
        {.half = shape.half_size, .direction = east}, CAIRN_BLOT_BOX, .stratum = CAIRN_STRATUM_SOLIDS};
    return shape.half_size.x > 0 ? box : (cairn_blot){.outline = CAIRN_BLOT_NONE};
}

// Models are painted to be lit, and may be very dark. The ground is lifted most, for things to stand out on
// it.
static cairn_color by_day(cairn_color color, bool is_ground)
{
    const float brightest =
        cairn_max(cairn_max(color.red, color.green), cairn_max(color.blue, 1)) / UINT8_MAX;
    const float root = sqrtf(brightest);
    const float gain = (is_ground ? sqrtf(root) : cairn_lerp(brightest, root, 0.5F)) / brightest;
    return (cairn_color){(uint8_t)((float)color.red * gain), (uint8_t)((float)color.green * gain),
                         (uint8_t)((float)color.blue * gain), color.alpha};
}

static cairn_stratum stratum_of(cairn_primitive shape)
{
    if (shape == CAIRN_PRIMITIVE_FLOOR) {
        return CAIRN_STRATUM_FLOORS;
    }
    return shape == CAIRN_PRIMITIVE_PATCH ? CAIRN_STRATUM_PATCHES : CAIRN_STRATUM_SOLIDS;
}

static cairn_blot_outline outline_of(const cairn_model_part* part)
{
    if (part->shape == CAIRN_PRIMITIVE_BOX || part->shape == CAIRN_PRIMITIVE_FLOOR ||
        part->shape == CAIRN_PRIMITIVE_SLAB || part->shape == CAIRN_PRIMITIVE_ARCH) {
        return CAIRN_BLOT_BOX;
    }
    return part->jag > 0 ? CAIRN_BLOT_JAGGED : CAIRN_BLOT_OVAL;
}

// It lies along whichever of the copy's sides looks longest from above.
static cairn_raster_frame frame_of(const cairn_part_copy* copy, float scale)
{
    const float sizes[] = {copy->size.x, copy->size.y, copy->size.z};
    cairn_vec2 sides[CAIRN_COUNT_OF(sizes)];
    cairn_vec2 longest = {0, 0};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(sides); i++) {
        sides[i] = cairn_vec2_scale(cairn_vec2_make(copy->axes[i].x, copy->axes[i].z), sizes[i] * scale / 2);
        longest = cairn_vec2_length(sides[i]) > cairn_vec2_length(longest) ? sides[i] : longest;
    }
    const float rise = cairn_primitive_is_centered(copy->part->shape) ? 0 : 0.5F;
    const cairn_vec3 middle = cairn_part_copy_point(copy, (cairn_vec3){0, rise, 0});
    cairn_raster_frame frame = {.middle = {middle.x * scale, middle.z * scale},
                                .direction =
                                    cairn_vec2_is_zero(longest) ? east : cairn_vec2_normalize(longest)};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(sides); i++) {
        frame.half.x += fabsf(cairn_vec2_dot(frame.direction, sides[i]));
        frame.half.y += fabsf(cairn_vec2_cross(frame.direction, sides[i]));
    }
    return frame;
}

static cairn_blot blot_of(const cairn_model_part_map_entry* entry, uint32_t index, float scale)
{
    const cairn_model_part* part = &entry->value;
    const cairn_part_copy copy = cairn_part_copy_at(part, entry->key, index);
    const cairn_stratum stratum = stratum_of(part->shape);
    const cairn_color paint =
        part->tip_color.alpha > 0 ? cairn_mix_colors(copy.color, part->tip_color, 0.5F) : copy.color;
    // The lower tiers of a crown are in shade.
    const float up = (float)(index + 1) / (float)cairn_part_copy_count(part);
    const float light =
        stratum == CAIRN_STRATUM_SOLIDS && part->copies.rise > 0 ? cairn_lerp(deepest_shade, 1, up) : 1;
    const float top = cairn_part_copy_extent(&copy).high.y * scale;
    return (cairn_blot){
        frame_of(&copy, scale), outline_of(part), stratum,
        by_day(cairn_mix_colors((cairn_color){.alpha = paint.alpha}, paint, light), top < flat), top};
}

static float area_of(const cairn_blot* blot)
{
    return 4 * blot->frame.half.x * blot->frame.half.y;
}

static void insert(cairn_sketch* sketch, cairn_blot blot)
{
    if (sketch->blot_count == MOST_BLOTS || area_of(&blot) < least_area) {
        return;
    }
    uint32_t at = sketch->blot_count++;
    for (; at > 0 && sketch->blots[at - 1].top > blot.top; at--) {
        sketch->blots[at] = sketch->blots[at - 1];
    }
    sketch->blots[at] = blot;
    sketch->height = cairn_max(sketch->height, blot.top);
}

// Returns how much the part shows, which is more for what is opaque and lies on top, and widens `reach` to
// hold it.
static float add_part(cairn_sketch* sketch, const cairn_model_part_map_entry* part, float scale, float* reach)
{
    float area = 0;
    for (uint32_t copy = 0; copy < cairn_part_copy_count(&part->value); copy++) {
        cairn_blot blot = blot_of(part, copy, scale);
        const float opacity = (float)blot.color.alpha / UINT8_MAX;
        area += area_of(&blot) * opacity * opacity * (blot.stratum == CAIRN_STRATUM_SOLIDS ? 2.0F : 1.0F);
        *reach = cairn_max(*reach, cairn_vec2_length(blot.frame.middle) +
                                       cairn_min(blot.frame.half.x, blot.frame.half.y));
        insert(sketch, blot);
        if (part->value.mirror) {
            blot.frame.middle.y = -blot.frame.middle.y;
            blot.frame.direction.y = -blot.frame.direction.y;
            insert(sketch, blot);
        }
    }
    return area;
}

static void trace(cairn_sketch* sketch, const cairn_model* model, float scale)
{
    float largest = 0;
    sketch->layer = model->layer;
    for (uint32_t i = 0; i < model->parts.count; i++) {
        const cairn_model_part_map_entry* part = &model->parts.items[i];
        const uint32_t copies = cairn_part_copy_count(&part->value);
        float reach = 0;
        const float area = add_part(sketch, part, scale, &reach);
        if (area > largest) {
            largest = area;
            sketch->largest = blot_of(part, copies / 2, scale);
            if (copies > 1) {
                sketch->largest.frame = (cairn_raster_frame){.half = {reach, reach}, .direction = east};
                sketch->largest.outline =
                    sketch->largest.outline == CAIRN_BLOT_JAGGED ? CAIRN_BLOT_JAGGED : CAIRN_BLOT_OVAL;
            }
        }
    }
}

static const cairn_sketch* make_sketch(cairn_sketchbook* book, const cairn_preset* preset)
{
    cairn_sketch* sketch = cairn_arena_allocate(&book->arena, sizeof *sketch);
    cairn_blot* blots = cairn_arena_allocate(&book->arena, MOST_BLOTS * sizeof *blots);
    if (sketch == NULL || blots == NULL) {
        return NULL;
    }
    *sketch = (cairn_sketch){.name = preset != NULL ? preset->name : "", .blots = blots};
    if (preset == NULL) {
        return sketch;
    }
    const cairn_name* name = setting_of(preset, "body", "model");
    const float* scale = setting_of(preset, "body", "scale");
    const cairn_model* model =
        name != NULL ? cairn_registry_find(book->registry, CAIRN_TYPE(cairn_model), *name) : NULL;
    if (model != NULL && scale != NULL) {
        trace(sketch, model, *scale);
    }
    sketch->footprint = footprint_of(cairn_preset_footprint(book->registry, cairn_name_of(preset->name)));
    return sketch;
}

const cairn_sketch* cairn_sketch_of(cairn_sketchbook* book, cairn_name preset)
{
    const cairn_allocator allocator = {0};
    const uint64_t known = cairn_table_get(&book->indices, preset.hash);
    if (known < book->sketches.count) {
        return book->sketches.items[known];
    }
    const cairn_sketch* sketch = make_sketch(book, cairn_registry_find_preset(book->registry, preset));
    const bool is_kept = sketch != NULL && CAIRN_ARRAY_PUSH(allocator, &book->sketches, sketch) &&
                         cairn_table_set(allocator, &book->indices, preset.hash, book->sketches.count - 1);
    return is_kept ? sketch : NULL;
}

void cairn_sketchbook_free(cairn_sketchbook* book)
{
    cairn_arena_free(&book->arena);
    cairn_table_free((cairn_allocator){0}, &book->indices);
    CAIRN_ARRAY_FREE((cairn_allocator){0}, &book->sketches);
}

void cairn_raster_blot(const cairn_map_view* view, const cairn_placement* thing, const cairn_blot* blot,
                       float rim, cairn_color color)
{
    const cairn_vec2 facing = cairn_vec2_from_angle(thing->facing);
    const cairn_vec2 offset = cairn_vec2_turn(cairn_vec2_scale(blot->frame.middle, thing->scale), facing);
    cairn_raster_frame frame =
        cairn_map_view_frame(view, (cairn_raster_frame){cairn_vec2_add(thing->position, offset),
                                                        cairn_vec2_scale(blot->frame.half, thing->scale),
                                                        cairn_vec2_turn(blot->frame.direction, facing)});
    // Floors overlap a little, so that no seam shows between them.
    rim += blot->stratum == CAIRN_STRATUM_FLOORS ? 0.5F : 0.0F;
    frame.half = cairn_vec2_add(frame.half, cairn_vec2_make(rim, rim));
    if (blot->outline == CAIRN_BLOT_BOX) {
        cairn_raster_box(&view->canvas, frame, color);
    } else if (blot->outline == CAIRN_BLOT_JAGGED && frame.half.x > least_jagged) {
        cairn_raster_star(&view->canvas, frame, JAGGED_POINTS, jagged_waist, 0, color);
    } else if (blot->outline != CAIRN_BLOT_NONE) {
        cairn_raster_oval(&view->canvas, frame, blot->stratum == CAIRN_STRATUM_PATCHES ? patch_softness : 0,
                          color);
    }
}

void cairn_raster_sketch(const cairn_map_view* view, const cairn_placement* thing, const cairn_sketch* sketch,
                         cairn_stratum stratum, float opacity)
{
    for (uint32_t i = 0; i < sketch->blot_count; i++) {
        const cairn_blot* blot = &sketch->blots[i];
        const float radius = sqrtf(area_of(blot)) / 2 * thing->scale * view->scale;
        if (blot->stratum == stratum && radius >= least_radius) {
            cairn_raster_blot(view, thing, blot, 0, cairn_fade_color(blot->color, opacity));
        }
    }
}
