#include "render/standing.h"

#include "render/occlusion.h"

static const float least_broad = 0.6F;  // Metres of radius.
static const float widest_trunk = 0.7F; // Of a figure's radius. One with a narrower foot is like a tree.
static const float crown_share = 0.6F;  // Of a tree's box, along the ground, that its crown fills.
static const float room_reach =
    0.75F; // Metres from a wall to the floor that it is seen with, as in surface.vert.glsl.

static cairn_extent box_of(const cairn_actor* actor, float share)
{
    const mat4s place = glms_scale(glms_mat4_mul(actor->frame, actor->fit), (vec3s){{share, 1, share}});
    return cairn_extent_moved(actor->exhibit->sculpture.mesh.bounds, place);
}

static cairn_vec2 way_into_room(const cairn_actor* actor)
{
    const cairn_vec2 side = actor->exhibit->model->room_side;
    const cairn_vec2 own = {cairn_clamp(side.x, -1, 1), cairn_clamp(side.y, -1, 1)};
    return cairn_vec2_turn(own, cairn_vec2_from_angle(actor->figure->facing));
}

// A wall that is dark is still drawn if the ground under it is known, to cover that.
static bool is_lost(const cairn_shroud* shroud, cairn_extent box, cairn_vec2 shift)
{
    const cairn_vec2 low = {box.low.x + cairn_min(shift.x, 0), box.low.z + cairn_min(shift.y, 0)};
    const cairn_vec2 high = {box.high.x + cairn_max(shift.x, 0), box.high.z + cairn_max(shift.y, 0)};
    return !cairn_shroud_knows_any(shroud, low, high);
}

// Where there is a fog map, a remembered thing goes by that, and so dims as gently as the ground around it.
static float plainness_of(const cairn_figure* figure, bool has_fog)
{
    if (figure->is_remembered) {
        return has_fog ? 0 : -1;
    }
    return figure->is_watched ? 1 : 0;
}

cairn_standing cairn_standing_of(const cairn_view* view, const cairn_shroud* shroud, const cairn_actor* actor)
{
    const cairn_mesh* mesh = &actor->exhibit->sculpture.mesh;
    const cairn_vec2 foot = cairn_vec2_subtract(actor->figure->position, view->focus);
    const bool has_fog = shroud->window.width > 0;
    const bool is_tall = actor->height > view->ambience.cutaway_height;
    cairn_standing standing = {.anchor = foot, .plainness = plainness_of(actor->figure, has_fog)};
    if (!has_fog && !is_tall) {
        return standing;
    }
    const cairn_vec2 shift = way_into_room(actor);
    standing.is_broad = !cairn_vec2_is_zero(shift) ||
                        (actor->radius > least_broad && mesh->foot_radius > widest_trunk * mesh->radius);
    const cairn_extent box = box_of(actor, 1);
    standing.anchor = standing.is_broad ? shift : foot;
    standing.is_lost = view->ambience.unseen_depth >= 1 && standing.plainness <= 0 &&
                       is_lost(shroud, box, cairn_vec2_scale(shift, room_reach));
    if (is_tall && !standing.is_lost && cairn_vec2_length(foot) > CAIRN_FOCUS_RADIUS) {
        standing.occlusion =
            cairn_occlusion_of(view, shroud, standing.is_broad ? box : box_of(actor, crown_share));
        // Screens do not show through one another. So under a fog map a tree is always one, or it would
        // vanish from behind its neighbor as it began to fade.
        standing.is_screen =
            standing.occlusion > 0 || (has_fog && !standing.is_broad) || cairn_may_hide_focus(view, box);
    }
    return standing;
}
