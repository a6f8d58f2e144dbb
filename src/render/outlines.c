// A rectangle about each creature and loose item, within which outline.frag.glsl looks for its edge. To
// search the whole picture would cost a software rasterizer a sixth of its time.
#include "render/sprites.h"

enum {
    BOX_CORNERS = 8
};

static const float outline_margin = 0.012F; // Of half of the picture.
static const float skinned_margin = 1.0F;   // Metres that bones may carry a skin out of its bounds at rest.

static void take_in_box(cairn_extent* seen, const cairn_view* view, cairn_extent box,
                        const cairn_rows* placement)
{
    for (uint32_t i = 0; i < BOX_CORNERS; i++) {
        const vec3s corner = {{(i & 1U) != 0 ? box.low.x : box.high.x, (i & 2U) != 0 ? box.low.y : box.high.y,
                               (i & 4U) != 0 ? box.low.z : box.high.z}};
        const vec4s clip = glms_mat4_mulv(view->transform, glms_vec4(cairn_rows_apply(placement, corner), 1));
        cairn_extent_take_in(seen, glms_vec3_divs(glms_vec3(clip), cairn_max(clip.w, 1)));
    }
}

static void take_in_actor(cairn_extent* seen, const cairn_view* view, const cairn_troupe* troupe,
                          const cairn_actor* actor)
{
    const cairn_mesh* mesh = &actor->exhibit->sculpture.mesh;
    for (uint32_t i = 0; i < mesh->pieces.count; i++) {
        const cairn_piece* piece = &mesh->pieces.items[i];
        cairn_rows placement = cairn_rows_of(actor->frame);
        if ((piece->traits & CAIRN_PIECE_SKINNED) != 0) {
            const float reach = actor->radius + skinned_margin;
            const cairn_extent box = {{-reach, 0, -reach}, {reach, actor->height + skinned_margin, reach}};
            take_in_box(seen, view, box, &placement);
        } else if (piece->finish < CAIRN_FINISH_FLOOR &&
                   cairn_troupe_place_piece(troupe, actor, piece, &placement)) {
            take_in_box(seen, view, piece->bounds, &placement);
        }
    }
}

static void add_rectangle(cairn_sprites* sprites, cairn_extent seen)
{
    cairn_sprite_corner corners[4] = {0};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(corners); i++) {
        corners[i].position.x = (i & 1U) != 0 ? seen.high.x + outline_margin : seen.low.x - outline_margin;
        corners[i].position.y = (i & 2U) != 0 ? seen.high.y + outline_margin : seen.low.y - outline_margin;
    }
    if (seen.low.x <= seen.high.x) {
        cairn_sprites_add(sprites, corners);
    }
}

// What a figure holds comes straight after it, and shares its rectangle.
void cairn_sprites_outline(cairn_sprites* sprites, const cairn_view* view, const cairn_batches* batches)
{
    const cairn_troupe* troupe = batches->troupe;
    cairn_extent seen = CAIRN_EMPTY_EXTENT;
    for (uint32_t i = 0; i < troupe->actors.count && view->ambience.see_through > 0; i++) {
        const cairn_actor* actor = &troupe->actors.items[i];
        const cairn_billing* billing = &batches->billings.items[i];
        if (actor->holder == NULL) {
            add_rectangle(sprites, seen);
            seen = CAIRN_EMPTY_EXTENT;
        }
        if (billing->stands_out && billing->passes != 0 && actor->is_placed && actor->exhibit != NULL) {
            take_in_actor(&seen, view, troupe, actor);
        }
    }
    add_rectangle(sprites, seen);
}
