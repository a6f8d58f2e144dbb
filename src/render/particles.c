// A particle has no state. Where it is comes from its seed and its age by formula, so a picture of any moment
// can be drawn without those before it, and a source out of view costs nothing.
#include "render/sprites.h"

static const float least_drag = 0.01F;     // A second.
static const float resting_height = 0.04F; // Metres.
static const float streak_time = 0.03F;    // Seconds of its flight that half of a streak spans.
static const float steady_fade_in = 0.25F; // Of its life.
static const float fade_out = 0.6F;        // Of its life.
static const float wander_rate = 5.0F;     // Radians in its life.

typedef struct particle {
    vec3s position;
    vec3s velocity;
    float size;
    float spent; // The share of its life.
    float spin;  // Radians.
} particle;

static float varied(cairn_random* random, const cairn_spray* spray)
{
    return 1 - spray->vary * cairn_random_fraction(random);
}

static cairn_vec2 any_direction(cairn_random* random)
{
    return cairn_vec2_from_angle(cairn_random_between(random, -CAIRN_PI, CAIRN_PI));
}

static particle fly(const cairn_spray* spray, const cairn_fount* source, cairn_random random, float spent,
                    float life)
{
    const float age = spent * life;
    const float fan = spray->spread * CAIRN_RADIANS_PER_DEGREE / 2;
    const cairn_vec2 heading =
        cairn_vec2_turn(source->direction, cairn_vec2_from_angle(cairn_random_between(&random, -fan, fan)));
    const float speed = spray->speed * varied(&random, spray);
    const vec3s launch = {{heading.x * speed, spray->rise * varied(&random, spray), heading.y * speed}};
    const cairn_vec2 side = any_direction(&random);
    const cairn_vec2 start =
        cairn_vec2_add(cairn_vec2_scale(side, spray->radius * sqrtf(cairn_random_fraction(&random))),
                       cairn_vec2_scale(source->direction, spray->ahead));
    const float spin = cairn_random_between(&random, -CAIRN_PI, CAIRN_PI) + wander_rate * spent;
    const cairn_vec2 stray = cairn_vec2_scale(cairn_vec2_from_angle(spin), spray->wander * spent);
    const float drag = cairn_max(spray->drag, least_drag);
    const float left = expf(-drag * age);
    const float height = (source->is_steady ? 0 : spray->height) - spray->gravity * age * age / 2;

    particle flown = {.size = spray->size * varied(&random, spray), .spent = spent, .spin = spin};
    flown.size *= cairn_lerp(1, spray->growth, spent * (2 - spent));
    flown.position = glms_vec3_add(source->position, (vec3s){{start.x + stray.x, height, start.y + stray.y}});
    flown.position = glms_vec3_muladds(launch, (1 - left) / drag, flown.position);
    flown.velocity = glms_vec3_scale(launch, left);
    flown.velocity.y = flown.position.y > resting_height ? flown.velocity.y - spray->gravity * age : 0;
    flown.position.y = cairn_max(flown.position.y, resting_height);
    return flown;
}

// Half of each side of its rectangle.
static void find_arms(const cairn_spray* spray, const cairn_view* view, const particle* flown, vec3s arms[2])
{
    const vec3s east = {{1, 0, 0}};
    const vec3s to_eye = glms_vec3_normalize(view->eye);
    const float speed = glms_vec3_norm(flown->velocity);
    vec3s along = east;
    float length = flown->size;
    if (spray->shape == CAIRN_PARTICLE_STREAK && speed > 0) {
        along = glms_vec3_divs(flown->velocity, speed);
        length += speed * streak_time;
    } else if (spray->shape == CAIRN_PARTICLE_CHIP) {
        along = glms_vec3_rotate(east, flown->spin, to_eye);
    }
    const vec3s front = spray->shape == CAIRN_PARTICLE_RING ? (vec3s){{0, 1, 0}} : to_eye;
    arms[0] = glms_vec3_scale(along, length);
    arms[1] = glms_vec3_scale(glms_vec3_crossn(front, along), flown->size);
}

static vec4s color_of(const cairn_spray* spray, const cairn_fount* source, float spent)
{
    const vec4s first = cairn_display_color(spray->color);
    const vec4s last = spray->end_color.alpha != 0 ? cairn_display_color(spray->end_color) : first;
    const vec4s color = glms_vec4_lerp(first, last, spent);
    const float born = source->is_steady ? cairn_min(spent / steady_fade_in, 1) : 1;
    const float opacity = color.w * source->opacity * born * cairn_min((1 - spent) / fade_out, 1);
    return cairn_sprite_color(glms_vec3(color), opacity, spray->glow);
}

static void add_particle(cairn_sprites* sprites, const cairn_spray* spray, const cairn_view* view,
                         const cairn_fount* source, const particle* flown)
{
    vec3s arms[2];
    find_arms(spray, view, flown, arms);
    // A puff is brought forward, so that the ground and its own source do not cut it.
    const float forward = spray->shape == CAIRN_PARTICLE_RING ? 0 : flown->size;
    const vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(view->eye, flown->position));
    const vec3s middle = glms_vec3_muladds(to_eye, forward, flown->position);
    const vec4s color = color_of(spray, source, flown->spent);
    cairn_sprite_corner corners[4];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(corners); i++) {
        const cairn_vec2 spot = {(i & 1U) != 0 ? 1 : -1, (i & 2U) != 0 ? 1 : -1};
        const vec3s position = glms_vec3_muladds(arms[1], spot.y, glms_vec3_muladds(arms[0], spot.x, middle));
        corners[i] = (cairn_sprite_corner){position, spot, (float)spray->shape, color};
    }
    cairn_sprites_add(sprites, corners);
}

static void emit_spray(cairn_sprites* sprites, const cairn_spray* spray, const cairn_view* view,
                       const cairn_fount* source, uint64_t seed)
{
    const double head_start = (double)cairn_random_fraction(&(cairn_random){seed});
    for (uint32_t i = 0; i < spray->count; i++) {
        cairn_random random = {cairn_mix(seed, i)};
        const float life = spray->life * varied(&random, spray);
        double lives = source->time / (double)life;
        if (source->is_steady) {
            lives += head_start + (double)i / spray->count;
            random.state = cairn_mix(random.state, (uint64_t)llrint(floor(lives)));
            lives -= floor(lives);
        }
        if (lives >= 0 && lives < 1) {
            const particle flown = fly(spray, source, random, (float)lives, life);
            add_particle(sprites, spray, view, source, &flown);
        }
    }
}

void cairn_sprites_emit(cairn_sprites* sprites, const cairn_registry* registry, const cairn_view* view,
                        const cairn_fount* source)
{
    const cairn_particles* particles =
        cairn_registry_find(registry, CAIRN_TYPE(cairn_particles), source->particles);
    for (uint32_t i = 0; particles != NULL && i < particles->sprays.count; i++) {
        const cairn_spray_map_entry* spray = &particles->sprays.items[i];
        emit_spray(sprites, &spray->value, view, source, cairn_mix(source->seed, spray->key.hash));
    }
}
