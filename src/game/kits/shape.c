// A piece's shape is its share of the kit's courses, its own parts and their mirror images, each dressed in
// its trim. A mirror image is a part of its own, so that two shelves never hold the same books.
#include "base/text.h"
#include "game/kits/derive.h"

static const float quarter_turn = 90.0F; // Degrees.
static const float tall_course = 0.5F;   // Metres.
static const float reveal =
    0.004F; // Metres that a course stops short of an opening, so that a jamb hides it.

static cairn_model_part dressed_in(const cairn_kit_work* work, cairn_name trim_name)
{
    const cairn_trim* trim = cairn_kit_find_trim(work, trim_name);
    cairn_model_part part;
    cairn_value_reset(CAIRN_TYPE(cairn_model_part), &part);
    if (trim == NULL) { // A file has its own colors.
        return part;
    }
    part.color = trim->color;
    part.colors = trim->colors;
    part.tip_color = trim->tip_color;
    part.emits = trim->emits;
    part.pattern = trim->pattern;
    part.glow = trim->glow;
    part.mottle = trim->mottle;
    part.shadow = trim->shadow;
    return part;
}

// `label` keeps apart the parts that come from one name. The piece's name gives each its own chance.
static bool add_part(cairn_kit_work* work, cairn_shape_part added, const char* label)
{
    cairn_text text = {.allocator = work->check->allocator};
    cairn_text_format(&text, "%s: %s", label, cairn_registry_spell(work->check->registry, added.written));
    cairn_names* names = cairn_registry_names(work->check->registry);
    const bool is_named =
        !text.failed && cairn_names_add(names, text.bytes, text.length, &added.name) == CAIRN_OK;
    cairn_text_free(&text);
    added.part.seed ^= (uint32_t)work->piece->key.hash;
    return is_named && CAIRN_ARRAY_PUSH(work->check->allocator, &work->parts, added);
}

static bool is_backed(const cairn_kit* kit, const cairn_course* course)
{
    for (uint32_t i = 0; i < kit->courses.count; i++) {
        const cairn_course* other = &kit->courses.items[i].value;
        if (other->front == course->back && other->bottom <= course->bottom && other->top >= course->top) {
            return true;
        }
    }
    return false;
}

// Light and shadow are worked out at a face's corners, so a tall band is cut at each metre.
static bool add_band(cairn_kit_work* work, const cairn_course_map_entry* course, cairn_plot plot,
                     float bottom, const char* label)
{
    const cairn_vec2 middle = cairn_plot_middle(plot);
    const cairn_vec2 size = cairn_plot_size(plot);
    cairn_model_part part = dressed_in(work, course->value.trim);
    part.position = (cairn_vec3){middle.x, bottom, middle.y};
    part.size = (cairn_vec3){size.x, course->value.top - bottom, size.y};
    const cairn_piece_role role = work->piece->value.role;
    const bool is_straight = role == CAIRN_PIECE_STRAIGHT || role == CAIRN_PIECE_WINDOW;
    if (is_straight && !part.shadow && is_backed(work->kit, &course->value)) {
        part.shape = CAIRN_PRIMITIVE_SLAB; // Which is quicker to draw.
    }
    part.copies.pattern = CAIRN_COPY_ROW;
    part.copies.count = part.size.y > tall_course ? (uint32_t)cairn_max(size.y, 1) : 1;
    return add_part(work, (cairn_shape_part){.part = part, .written = course->key, .source = &course->value},
                    label);
}

static bool add_course(cairn_kit_work* work, const cairn_course_map_entry* entry)
{
    const cairn_course* course = &entry->value;
    const cairn_kit_piece* piece = &work->piece->value;
    cairn_footprint footprint = cairn_footprint_of(piece, course->back, course->front);
    const float lintel = work->kit->doorway_height;
    if (footprint.end_count == 0) {
        return true;
    }
    const bool is_doorway = piece->role == CAIRN_PIECE_DOORWAY;
    if (footprint.block_count == 1 || (is_doorway && course->bottom >= lintel)) {
        return add_band(work, entry, footprint.bounds, course->bottom, "course");
    }
    if (is_doorway) {
        footprint.blocks[0].low.y += reveal;
        footprint.clearing.high.y += reveal;
        footprint.blocks[1].high.y -= reveal;
        footprint.clearing.low.y -= reveal;
    }
    return add_band(work, entry, footprint.blocks[0], course->bottom, "course") &&
           add_band(work, entry, footprint.blocks[1], course->bottom, "second course") &&
           (!is_doorway || course->top <= lintel ||
            add_band(work, entry, footprint.clearing, lintel, "lintel"));
}

// Every primitive is its own mirror image across z, so turning and moving it is enough. On a corner, the
// image is then swung onto the other arm.
static cairn_model_part mirror_image(cairn_model_part part, cairn_piece_role role)
{
    const cairn_vec3 at = part.position;
    part.position.z = -at.z;
    part.turn = (cairn_vec3){-part.turn.x, -part.turn.y, part.turn.z};
    if (role == CAIRN_PIECE_INNER_CORNER || role == CAIRN_PIECE_OUTER_CORNER) {
        const float sign = role == CAIRN_PIECE_INNER_CORNER ? 1.0F : -1.0F;
        part.position = (cairn_vec3){sign * at.z, at.y, sign * at.x};
        const bool points_outward = part.copies.pattern != CAIRN_COPY_ROW && part.copies.count > 1;
        part.turn.y -= points_outward ? 0 : sign * quarter_turn;
    }
    return part;
}

static bool add_own_part(cairn_kit_work* work, const cairn_kit_part_map_entry* entry)
{
    const cairn_kit_part* own = &entry->value;
    cairn_shape_part added = {.part = dressed_in(work, own->trim), .written = entry->key, .source = own};
    added.part.shape = cairn_name_is_empty(own->file) ? own->shape : CAIRN_PRIMITIVE_BOX;
    added.part.file = own->file;
    added.part.position = own->position;
    added.part.turn = own->turn;
    added.part.size = own->size;
    added.part.sides = own->sides;
    added.part.segments = own->segments;
    added.part.taper = own->taper;
    added.part.bend = own->bend;
    added.part.rough = own->rough;
    added.part.seed = own->seed;
    added.part.copies = own->copies;
    if (!add_part(work, added, "part")) {
        return false;
    }
    added.part = mirror_image(added.part, work->piece->value.role);
    return !own->mirror || add_part(work, added, "mirror");
}

bool cairn_kit_shape(cairn_kit_work* work)
{
    const cairn_kit_part_map* parts = &work->piece->value.parts;
    bool shaped = true;
    work->parts.count = 0;
    for (uint32_t i = 0; i < work->kit->courses.count && shaped; i++) {
        shaped = add_course(work, &work->kit->courses.items[i]);
    }
    for (uint32_t i = 0; i < parts->count && shaped; i++) {
        shaped = add_own_part(work, &parts->items[i]);
    }
    return shaped;
}
