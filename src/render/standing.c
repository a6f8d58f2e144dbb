#include "render/standing.h"

#include "render/occlusion.h"

static const float least_broad = 0.6F;    // Metres of radius.
static const float widest_trunk = 0.7F;   // Of a figure's radius. One with a narrower foot is like a tree.
static const float widest_compact = 3.2F; // Metres.
static const float crown_share = 0.6F;    // Of a tree's box, along the ground, that its crown fills.
static const float foot_reach = 0.4F;     // Metres from a trunk or a door to the ground that it is seen with.
static const float room_reach = 0.75F;    // The same for a wall,
static const float back_reach = 1.25F;    // and to the floor of a room behind it.
static const float compact_fading = 0.7F; // Of a wall's. Such a thing hides little, and is worth seeing.
static const float least_known = 0.05F;

// Values of `plainness`.
static const float never_visible = -1.0F;
static const float always_visible = 2.0F;

static cairn_extent box_of(const cairn_actor* actor, float share)
{
    const mat4s place = glms_scale(glms_mat4_mul(actor->frame, actor->fit), (vec3s){{share, 1, share}});
    return cairn_extent_moved(actor->exhibit->sculpture.mesh.bounds, place);
}

static cairn_vec2 middle_of(cairn_extent box)
{
    return cairn_vec2_make((box.low.x + box.high.x) / 2, (box.low.z + box.high.z) / 2);
}

static cairn_vec2 way_into_room(const cairn_actor* actor)
{
    const cairn_vec2 side = actor->exhibit->model->room_side;
    return cairn_vec2_turn(cairn_vec2_make(cairn_clamp(side.x, -1, 1), cairn_clamp(side.y, -1, 1)),
                           cairn_vec2_from_angle(actor->figure->facing));
}

static cairn_build build_of(const cairn_actor* actor, bool is_tall)
{
    const cairn_mesh* mesh = &actor->exhibit->sculpture.mesh;
    if (!cairn_vec2_is_zero(actor->exhibit->model->room_side)) {
        return CAIRN_BUILD_BROAD;
    }
    if (actor->radius <= least_broad || mesh->foot_radius <= widest_trunk * mesh->radius) {
        return CAIRN_BUILD_SLENDER;
    }
    const vec3s size = glms_vec3_scale(cairn_extent_size(mesh->bounds), actor->radius / mesh->radius);
    return is_tall && cairn_max(size.x, size.z) < widest_compact ? CAIRN_BUILD_COMPACT : CAIRN_BUILD_BROAD;
}

// What blocks sight is seen if any side of it is.
static cairn_vec2 clearest_side(const cairn_shroud* shroud, cairn_vec2 middle, float facing)
{
    cairn_vec2 arm = cairn_vec2_scale(cairn_vec2_from_angle(facing), foot_reach);
    cairn_vec2 clearest = middle;
    float most = 0;
    for (uint32_t side = 0; side < 4; side++) {
        const vec4s shares = cairn_shroud_at(shroud, cairn_vec2_add(middle, arm));
        const float clearness = shares.raw[CAIRN_SHROUD_SEEN] + shares.raw[CAIRN_SHROUD_KNOWN];
        clearest = clearness > most ? cairn_vec2_add(middle, arm) : clearest;
        most = cairn_max(most, clearness);
        arm = cairn_vec2_make(-arm.y, arm.x);
    }
    return clearest;
}

// The wall of an unseen room is left out, which bares the back of the wall that it stands against. Once any
// of it shows, all of it does, so as not to lay a black patch over that one.
static void find_fog(const cairn_view* view, const cairn_shroud* shroud, const cairn_actor* actor,
                     cairn_extent box, cairn_standing* standing)
{
    const cairn_vec2 inward = way_into_room(actor);
    const cairn_vec2 shift = cairn_vec2_scale(inward, room_reach);
    if (!cairn_vec2_is_zero(inward)) {
        const cairn_vec2 back = cairn_vec2_subtract(middle_of(box), cairn_vec2_scale(inward, back_reach));
        standing->plainness = cairn_shroud_at(shroud, back).raw[CAIRN_SHROUD_KNOWN];
    }
    if (standing->build == CAIRN_BUILD_BROAD) {
        standing->anchor = shift;
    } else if (actor->height > view->ambience.cutaway_height) {
        standing->anchor = clearest_side(shroud, standing->anchor, actor->figure->facing);
    }
    standing->is_lost =
        view->ambience.unseen_depth >= 1 &&
        cairn_shroud_most_known(shroud, cairn_vec2_make(box.low.x + shift.x, box.low.z + shift.y),
                                cairn_vec2_make(box.high.x + shift.x, box.high.z + shift.y)) < least_known;
}

cairn_standing cairn_standing_of(const cairn_view* view, const cairn_shroud* shroud, const cairn_actor* actor)
{
    const cairn_figure* figure = actor->figure;
    const cairn_vec2 foot = cairn_vec2_subtract(figure->position, view->focus);
    const cairn_extent box = box_of(actor, 1);
    const bool has_fog = shroud->window.width > 0;
    const bool is_tall = actor->height > view->ambience.cutaway_height;
    cairn_standing standing = {.anchor = foot, .build = build_of(actor, is_tall)};
    const bool is_slender = standing.build == CAIRN_BUILD_SLENDER;
    if (figure->is_watched) {
        standing.plainness = always_visible;
    } else if (has_fog) {
        // A remembered thing goes by the map like any other, and so dims as gently as the ground around it.
        find_fog(view, shroud, actor, box, &standing);
    } else if (figure->is_remembered) {
        standing.plainness = never_visible;
    }
    if (is_tall && !figure->is_watched && !standing.is_lost && cairn_vec2_length(foot) > CAIRN_FOCUS_RADIUS) {
        standing.is_tree = is_slender;
        if (is_slender && cairn_is_clear_of_play(view, box)) {
            return standing;
        }
        standing.occlusion = cairn_occlusion_of(view, shroud, is_slender ? box_of(actor, crown_share) : box);
        standing.occlusion *= standing.build == CAIRN_BUILD_COMPACT ? compact_fading : 1;
        // Screens do not show through one another. So under a fog map a near tree is always one, or it would
        // vanish from behind its neighbor as it began to fade.
        standing.is_screen =
            standing.occlusion > 0 || (has_fog && is_slender) || cairn_may_hide_focus(view, box);
    }
    return standing;
}
