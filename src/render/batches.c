// Each figure is culled once, which decides its passes; what it holds goes with it. Then each piece of each
// model makes one batch for each pass that any of its figures is in.
#include "render/batches.h"

#include <string.h>

static const float pose_margin = 1.5F;   // Metres that a clip may carry a part out of the mesh's bounds.
static const float sway_margin = 0.3F;   // Metres.
static const float carry_radius = 1.5F;  // Metres. A lamp this near the focus is in that figure's hand.
static const float behind_margin = 0.5F; // Metres behind a figure's middle that the eye has passed its back.
static const float most_faded_caster = 0.5F;
static const float most_upright_lean = 0.01F;
static const float menace_glow = 2.5F;
static const float hurt_glow = 1.5F;
static const vec3s hurt_color = {{1.0F, 0.5F, 0.38F}};

static const uint32_t floor_passes = 1U << CAIRN_PASS_FLOORS | 1U << CAIRN_PASS_PAVING;
static const uint32_t paint_passes = floor_passes | 1U << CAIRN_PASS_PATCHES | 1U << CAIRN_PASS_SHADES;
static const uint32_t shadow_passes = 1U << CAIRN_PASS_MOON_SHADOWS | 1U << CAIRN_PASS_LAMP_SHADOWS;
static const uint32_t screen_passes = 1U << CAIRN_PASS_STUMPS | 1U << CAIRN_PASS_SCREENS;
static const uint32_t sight_passes = 1U << CAIRN_PASS_FIGURES | 1U << CAIRN_PASS_FADED | screen_passes;

static uint32_t passes_of_piece(const cairn_piece* piece, bool is_paved)
{
    switch (piece->finish) {
    case CAIRN_FINISH_FLOOR:
        return is_paved ? floor_passes : 1U << CAIRN_PASS_FLOORS;
    case CAIRN_FINISH_PATCH:
        return 1U << CAIRN_PASS_PATCHES;
    case CAIRN_FINISH_SHADE:
        return 1U << CAIRN_PASS_SHADES;
    default:
        return (piece->traits & CAIRN_PIECE_SHADOWLESS) != 0 ? sight_passes & ~(1U << CAIRN_PASS_STUMPS)
                                                             : sight_passes | shadow_passes;
    }
}

static cairn_program program_for(const cairn_piece* piece, cairn_pass pass)
{
    static const struct {
        uint32_t trait;
        cairn_pass pass;
        cairn_program program;
    } special[] = {
        {CAIRN_PIECE_SKINNED, CAIRN_PASS_MOON_SHADOWS, CAIRN_PROGRAM_SKINNED_MOON_SHADOW},
        {CAIRN_PIECE_SKINNED, CAIRN_PASS_LAMP_SHADOWS, CAIRN_PROGRAM_SKINNED_LAMP_SHADOW},
        {CAIRN_PIECE_SKINNED, CAIRN_PASS_FIGURES, CAIRN_PROGRAM_SKINNED_FIGURE},
        {CAIRN_PIECE_SKINNED, CAIRN_PASS_SCREENS, CAIRN_PROGRAM_SKINNED_SCREEN},
        {CAIRN_PIECE_TEXTURED, CAIRN_PASS_FIGURES, CAIRN_PROGRAM_TEXTURED_FIGURE},
        {CAIRN_PIECE_TEXTURED, CAIRN_PASS_SCREENS, CAIRN_PROGRAM_TEXTURED_SCREEN},
        {CAIRN_PIECE_BROAD, CAIRN_PASS_FIGURES, CAIRN_PROGRAM_BROAD_FIGURE},
        {CAIRN_PIECE_BROAD, CAIRN_PASS_SCREENS, CAIRN_PROGRAM_BROAD_SCREEN},
        {CAIRN_PIECE_PATTERNED, CAIRN_PASS_FIGURES, CAIRN_PROGRAM_PATTERNED_FIGURE},
        {CAIRN_PIECE_PATTERNED, CAIRN_PASS_SCREENS, CAIRN_PROGRAM_PATTERNED_SCREEN},
    };
    static const cairn_program usual[CAIRN_PASS_COUNT] = {
        CAIRN_PROGRAM_FLOOR,       CAIRN_PROGRAM_PAVING,      CAIRN_PROGRAM_PATCH,  CAIRN_PROGRAM_SHADE,
        CAIRN_PROGRAM_MOON_SHADOW, CAIRN_PROGRAM_LAMP_SHADOW, CAIRN_PROGRAM_FIGURE, CAIRN_PROGRAM_FIGURE,
        CAIRN_PROGRAM_FIGURE,      CAIRN_PROGRAM_SCREEN};
    const cairn_pass drawn_as =
        pass == CAIRN_PASS_STUMPS || pass == CAIRN_PASS_FADED ? CAIRN_PASS_FIGURES : pass;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(special); i++) {
        if (special[i].pass == drawn_as && (piece->traits & special[i].trait) != 0) {
            return special[i].program;
        }
    }
    return usual[pass];
}

static bool shades_from_moon(const cairn_view* view, cairn_vec2 base, float radius, float height)
{
    const cairn_vec2 half =
        cairn_vec2_scale(cairn_vec2_make(view->moon.x, view->moon.z), -height / view->moon.y / 2);
    return cairn_view_sees(view, cairn_vec2_add(base, half), radius + cairn_vec2_length(half), height / 2);
}

static bool shades_from_lamp(const cairn_view* view, cairn_vec2 base, float radius)
{
    const cairn_vec2 lamp = {view->lamp_places[0].x, view->lamp_places[0].z};
    const bool carries_it =
        cairn_vec2_length(base) < CAIRN_FOCUS_RADIUS && cairn_vec2_length(lamp) < carry_radius;
    return view->lamp_count > 0 && !carries_it &&
           cairn_vec2_distance(base, lamp) < view->lamp_places[0].w + radius;
}

static bool faces_away(const cairn_view* view, const cairn_figure* figure)
{
    const cairn_vec2 base = cairn_vec2_subtract(figure->position, view->focus);
    const cairn_vec2 to_eye = cairn_vec2_subtract(cairn_vec2_make(view->eye.x, view->eye.z), base);
    return cairn_vec2_dot(to_eye, cairn_vec2_from_angle(figure->facing)) < -behind_margin;
}

static cairn_billing cull(const cairn_view* view, const cairn_shroud* shroud, const cairn_actor* actor,
                          cairn_casting casting)
{
    const cairn_vec2 base = cairn_vec2_subtract(actor->figure->position, view->focus);
    const float margin = (actor->moves ? pose_margin : sway_margin) * actor->figure->scale;
    const float radius = actor->radius + margin;
    const float height = actor->height + margin;
    const bool is_alive = actor->figure->is_watched || actor->figure->is_player;
    cairn_billing billing = {.stands_out = is_alive || (actor->figure->lies && !actor->figure->is_remembered),
                             .menace = actor->figure->menace};
    if (cairn_view_sees(view, base, radius, height)) {
        billing.passes = paint_passes | sight_passes;
        billing.faces_away = faces_away(view, actor->figure);
    }
    if (billing.passes != 0 && actor->exhibit != NULL) {
        billing.standing = cairn_standing_of(view, shroud, actor);
        billing.passes = billing.standing.is_lost ? paint_passes : billing.passes;
    }
    if (actor->height >= casting.least_height) {
        const bool is_in_moon_map = !(casting.is_moon_map_kept && is_alive);
        billing.passes |= is_in_moon_map && shades_from_moon(view, base, radius, height)
                              ? 1U << CAIRN_PASS_MOON_SHADOWS
                              : 0;
        billing.passes |= shades_from_lamp(view, base, radius) ? 1U << CAIRN_PASS_LAMP_SHADOWS : 0;
    }
    return billing;
}

// Those of an actor's passes that are left when it has faded, with one of the three ways to show it.
static uint32_t passes_of_actor(const cairn_billing* billing)
{
    const float faded = billing->colors.faded;
    const uint32_t whole = billing->standing.is_screen ? screen_passes : 1U << CAIRN_PASS_FIGURES;
    const uint32_t unwanted = (sight_passes & ~(faded > 0 ? 1U << CAIRN_PASS_FADED : whole)) |
                              (faded > most_faded_caster ? shadow_passes | 1U << CAIRN_PASS_SHADES : 0);
    return faded < 1 ? billing->passes & ~unwanted : 0;
}

static void choose_colors(const cairn_actor* actor, cairn_billing* billing)
{
    const cairn_figure* figure = actor->figure;
    const float vary = actor->exhibit->model->vary;
    const float shade = 1 + vary * cairn_figure_trait(figure, CAIRN_TRAIT_SHADE);
    const float warmth = vary * cairn_figure_trait(figure, CAIRN_TRAIT_HUE);
    const float tinted = (float)figure->tint.alpha / UINT8_MAX;
    const vec3s wash = glms_vec3_scale(cairn_linear_color(figure->tint), tinted);
    cairn_piece_copy* copy = &billing->colors;
    copy->tint =
        glms_vec3_scale((vec3s){{shade + warmth, shade, shade - warmth}}, (1 - tinted) * (1 - figure->hurt));
    copy->glow = hurt_glow * figure->hurt;
    copy->wash = glms_vec3_lerp(wash, hurt_color, figure->hurt);
    copy->faded = cairn_max(figure->faded, 0);
    copy->is_cut = billing->standing.is_screen && copy->faded == 0 ? 1 : 0;
    copy->first_bind = (float)actor->first_bind;
    copy->occlusion = billing->standing.occlusion;
    copy->anchor = billing->standing.anchor;
    copy->build = billing->standing.is_tree ? -1 : (float)billing->standing.build;
    copy->plainness = billing->standing.plainness;
}

static void choose_rim(const cairn_ambience* ambience, cairn_billing* billing)
{
    const vec3s own = glms_vec3_scale(cairn_linear_color(ambience->rim_color), billing->stands_out ? 1 : 0);
    const vec3s threat = glms_vec3_scale(cairn_linear_color(ambience->threat_color), menace_glow);
    billing->colors.rim = glms_vec3_lerp(own, threat, billing->menace);
    billing->colors.alpha = billing->stands_out && ambience->see_through > 0 ? 0 : 1;
}

// Trees are kept nearest first, so that what one hides of the next is never shaded.
static void join_cast(cairn_batches* batches, uint32_t* link, uint32_t index)
{
    const cairn_actor* actors = batches->troupe->actors.items;
    cairn_billing* billings = batches->billings.items;
    while (billings[index].standing.is_tree && *link != 0 &&
           actors[*link - 1].figure->position.y > actors[index].figure->position.y) {
        link = &billings[*link - 1].next;
    }
    billings[index].next = *link;
    *link = index + 1;
}

static bool bill_actors(cairn_batches* batches, const cairn_view* view, cairn_casting casting)
{
    const cairn_troupe* troupe = batches->troupe;
    const cairn_gallery* gallery = troupe->gallery;
    if (!CAIRN_ARRAY_RESERVE(batches->allocator, &batches->casts, gallery->exhibits.count + 1) ||
        !CAIRN_ARRAY_RESERVE(batches->allocator, &batches->billings, troupe->actors.count)) {
        return false;
    }
    memset(batches->casts.items, 0, gallery->exhibits.count * sizeof(uint32_t));
    batches->is_paved = false;
    batches->has_screens = false;
    for (uint32_t i = 0; i < troupe->actors.count; i++) {
        const cairn_actor* actor = &troupe->actors.items[i];
        cairn_billing* billing = &batches->billings.items[i];
        *billing = actor->holder != NULL ? batches->billings.items[actor->holder - troupe->actors.items]
                                         : cull(view, batches->shroud, actor, casting);
        if (billing->passes != 0 && actor->is_placed && actor->exhibit != NULL) {
            uint32_t* cast = &batches->casts.items[actor->exhibit - gallery->exhibits.items];
            choose_colors(actor, billing);
            choose_rim(&view->ambience, billing);
            batches->has_screens = batches->has_screens || billing->standing.is_screen;
            billing->faces_away = billing->faces_away && actor->holder == NULL && !actor->figure->lies;
            join_cast(batches, cast, i);
            batches->is_paved = batches->is_paved || actor->exhibit->sculpture.mesh.is_paved;
        }
    }
    return true;
}

static void apply_dye(cairn_piece_copy* copy, const cairn_dyes* dyes, cairn_dye dye)
{
    const cairn_color colors[] = {{0}, dyes->skin, dyes->hair, dyes->cloth, dyes->trim};
    if (colors[dye].alpha != 0) {
        copy->tint = glms_vec3_mul(copy->tint, cairn_linear_color(colors[dye]));
        copy->is_dyed = 1;
    }
}

static bool stands_upright(const cairn_rows* placement)
{
    const vec4s up = placement->rows[1];
    return fabsf(up.x) + fabsf(up.z) < most_upright_lean * up.y;
}

static bool add_batch(cairn_batches* batches, cairn_draw_call batch, uint32_t cast)
{
    const cairn_piece* piece = batch.piece;
    batch.first_instance = batches->instances.count;
    batch.hides_undersides = batches->is_seen_from_above;
    for (uint32_t at = cast; at != 0; at = batches->billings.items[at - 1].next) {
        const cairn_billing* billing = &batches->billings.items[at - 1];
        const cairn_actor* actor = &batches->troupe->actors.items[at - 1];
        cairn_piece_copy copy = billing->colors;
        if ((passes_of_actor(billing) & 1U << batch.pass) == 0 ||
            (billing->faces_away && (piece->traits & CAIRN_PIECE_FRONTAL) != 0) ||
            !cairn_troupe_place_piece(batches->troupe, actor, piece, &copy.placement)) {
            continue;
        }
        batch.hides_undersides = batch.hides_undersides && stands_upright(&copy.placement);
        apply_dye(&copy, &actor->figure->dyes, piece->dye);
        if (!CAIRN_ARRAY_PUSH(batches->allocator, &batches->instances, copy)) {
            return false;
        }
    }
    batch.instance_count = batches->instances.count - batch.first_instance;
    return batch.instance_count == 0 || CAIRN_ARRAY_PUSH(batches->allocator, &batches->batches, batch);
}

static bool add_exhibit(cairn_batches* batches, const cairn_exhibit* exhibit, uint32_t cast)
{
    bool added = true;
    for (uint32_t i = 0; i < exhibit->sculpture.mesh.pieces.count && cast != 0; i++) {
        const cairn_piece* piece = &exhibit->sculpture.mesh.pieces.items[i];
        for (cairn_pass pass = 0; pass < CAIRN_PASS_COUNT && added; pass++) {
            added = (passes_of_piece(piece, batches->is_paved) & 1U << pass) == 0 ||
                    add_batch(batches,
                              (cairn_draw_call){.exhibit = exhibit,
                                                .piece = piece,
                                                .pass = pass,
                                                .program = program_for(piece, pass)},
                              cast);
        }
    }
    return added;
}

bool cairn_batches_fill(cairn_batches* batches, const cairn_troupe* troupe, const cairn_view* view,
                        const cairn_shroud* shroud, cairn_casting casting)
{
    batches->shroud = shroud;
    batches->troupe = troupe;
    batches->is_seen_from_above =
        view->ambience.camera_pitch - view->ambience.field_of_view / 2 > CAIRN_LEAST_DIP;
    batches->batches.count = 0;
    batches->instances.count = 0;
    bool filled = bill_actors(batches, view, casting);
    for (uint32_t i = 0; i < troupe->gallery->exhibits.count && filled; i++) {
        filled = add_exhibit(batches, &troupe->gallery->exhibits.items[i], batches->casts.items[i]);
    }
    return filled;
}
