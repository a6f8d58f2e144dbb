#include "crowd_scenes.h"

#define NARROW 1.1F
#define WIDE 2.0F
#define THIN 0.4F
#define CORRIDOR_LENGTH 8.0F

static const float radii[] = {0.25F, YARD_RADIUS, 0.7F};

static float between(yard* place, float low, float high)
{
    return cairn_random_between(&place->random, low, high);
}

static void send_across(yard* place, walker* who)
{
    yard_send(place, who, cairn_vec2_make(-who->position.x, who->position.y), YARD_THRESHOLD);
}

// Each is bound for the mirror image of its start, which the other side's walkers have left by then.
static void add_sides(yard* place, uint32_t each, float nearest, float depth, bool is_mixed)
{
    for (uint32_t i = 0; i < 2 * each; i++) {
        const float radius = is_mixed ? radii[i % CAIRN_COUNT_OF(radii)] : YARD_RADIUS;
        const float speed = is_mixed ? between(place, 2, 5.5F) : YARD_SPEED;
        const float west = i % 2 == 0 ? nearest : -nearest - depth;
        const cairn_vec2 spot = yard_free_spot(place, cairn_vec2_make(west, -depth / 2),
                                               cairn_vec2_make(west + depth, depth / 2), radius);
        send_across(place, yard_add(place, spot, radius, speed));
    }
}

void scene_mirrored_door(yard* place)
{
    yard_door(place, NARROW, THIN);
    const float distance = between(place, 1, 5);
    send_across(place, yard_add_at(place, -distance, 0));
    send_across(place, yard_add_at(place, distance, 0));
}

void scene_narrow_door(yard* place)
{
    yard_door(place, between(place, 0.9F, 1.5F), THIN);
    add_sides(place, 1, 2, 2, false);
}

void scene_corridor(yard* place)
{
    yard_door(place, between(place, 0.9F, 1.5F), CORRIDOR_LENGTH);
    add_sides(place, 1, 6, 2, false);
}

void scene_files_in_corridor(yard* place)
{
    yard_door(place, NARROW, CORRIDOR_LENGTH);
    add_sides(place, 5, 6, 6, false);
}

void scene_dead_end(yard* place)
{
    yard_door(place, NARROW, CORRIDOR_LENGTH);
    yard_box(place, 4, -1, 5, 1);
    const float x = between(place, -7, -5);
    walker* comer = yard_add_at(place, x, between(place, -2, 2));
    walker* leaver = yard_add_at(place, between(place, 1, 3), 0);
    yard_send(place, comer, cairn_vec2_make(3.4F, 0), YARD_THRESHOLD);
    yard_step(place);
    yard_send(place, leaver, cairn_vec2_make(-9, 0), YARD_THRESHOLD);
}

void scene_busy_door(yard* place)
{
    yard_door(place, WIDE, THIN);
    add_sides(place, 20, 3, 9, false);
}

void scene_busy_narrow_door(yard* place)
{
    yard_door(place, NARROW, THIN);
    add_sides(place, 20, 3, 9, false);
}

void scene_mixed_door(yard* place)
{
    yard_door(place, WIDE, THIN);
    add_sides(place, 20, 3, 11, true);
}

void scene_idler_in_door(yard* place)
{
    yard_door(place, NARROW, THIN);
    const bool is_head_on = cairn_random_below(&place->random, 2) == 0;
    send_across(place, yard_add_at(place, -5, is_head_on ? 0 : between(place, -3, 3)));
    yard_add_at(place, between(place, -0.3F, 0.3F), 0);
}

void scene_idlers_in_corridor(yard* place)
{
    yard_door(place, NARROW, CORRIDOR_LENGTH);
    send_across(place, yard_add_at(place, -9, between(place, -3, 3)));
    for (int32_t x = -2; x <= 2; x++) {
        const float y = between(place, -0.1F, 0.1F);
        yard_add_at(place, (float)x * 1.5F + between(place, -0.3F, 0.3F), y);
    }
}

void scene_circle(yard* place)
{
    const uint32_t count = 24;
    const float radius = between(place, 5, 10);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_vec2 spot =
            cairn_vec2_scale(cairn_vec2_from_angle(2 * CAIRN_PI * (float)i / (float)count), radius);
        yard_send(place, yard_add_at(place, spot.x, spot.y), cairn_vec2_scale(spot, -1), YARD_THRESHOLD);
    }
}

static void gather(yard* place, cairn_vec2 low, cairn_vec2 high)
{
    for (uint32_t i = 0; i < 30; i++) {
        const cairn_vec2 spot = yard_free_spot(place, low, high, YARD_RADIUS);
        yard_send(place, yard_add_at(place, spot.x, spot.y), cairn_vec2_make(0, 0), YARD_THRESHOLD);
    }
}

void scene_gathering(yard* place)
{
    gather(place, cairn_vec2_make(-12, -12), cairn_vec2_make(12, 12));
}

void scene_gathering_from_one_side(yard* place)
{
    gather(place, cairn_vec2_make(-14, -4), cairn_vec2_make(-6, 4));
}

void scene_row_of_bodies(yard* place)
{
    yard_box(place, -10, -2, 10, -1);
    for (uint32_t i = 0; i < 4; i++) {
        const cairn_vec2 spot = {between(place, -0.2F, 0.2F), (float)i * 1.1F - 0.2F};
        yard_add_body(place, spot, 0.5F, cairn_vec2_make(0, 0));
    }
    send_across(place, yard_add_at(place, -6, between(place, -0.5F, 2)));
}

void scene_grove(yard* place)
{
    const cairn_vec2 low = {-13, -13};
    const cairn_vec2 high = {13, 13};
    // Gaps that the largest cannot pass are welcome, but the spacing leaves no pocket that is shut.
    for (uint32_t i = 0; i < 36; i++) {
        const uint32_t row = i / 6;
        const float x = (float)(i % 6) * 4 - 10 + between(place, -0.6F, 0.6F);
        const float y = (float)row * 4 - 10 + between(place, -0.6F, 0.6F);
        if ((i + row) % 3 == 0) {
            yard_box(place, x - 1.5F, y - 0.2F, x + 1.5F, y + 0.2F);
        } else {
            yard_pillar(place, cairn_vec2_make(x, y), between(place, 0.2F, 0.7F));
        }
    }
    for (uint32_t i = 0; i < 40; i++) {
        const float radius = radii[i % CAIRN_COUNT_OF(radii)];
        const cairn_vec2 spot = yard_free_spot(place, low, high, radius);
        walker* who = yard_add(place, spot, radius, between(place, 2, 5.5F));
        yard_send(place, who, yard_free_spot(place, low, high, radius), YARD_THRESHOLD);
    }
}

// A wall of one room, from north to south or from west to east, with a door somewhere along it.
static void put_wall_with_door(yard* place, float across, float start, float length, bool runs_south)
{
    const float width = between(place, 1, 1.8F);
    const float door = start + between(place, 0.5F, length - width - 0.5F);
    const float spans[2][2] = {{start - THIN / 2, door}, {door + width, start + length + THIN / 2}};
    for (uint32_t i = 0; i < 2; i++) {
        if (runs_south) {
            yard_box(place, across - THIN / 2, spans[i][0], across + THIN / 2, spans[i][1]);
        } else {
            yard_box(place, spans[i][0], across - THIN / 2, spans[i][1], across + THIN / 2);
        }
    }
}

void scene_rooms(yard* place)
{
    const float side = 5;
    const float half = 2 * side;
    yard_room(place, cairn_vec2_make(0, 0), half);
    for (uint32_t line = 1; line < 4; line++) {
        for (uint32_t room = 0; room < 4; room++) {
            put_wall_with_door(place, (float)line * side - half, (float)room * side - half, side, true);
            put_wall_with_door(place, (float)line * side - half, (float)room * side - half, side, false);
        }
    }
    const cairn_vec2 low = {-half, -half};
    const cairn_vec2 high = {half, half};
    for (uint32_t i = 0; i < 60; i++) {
        const float radius = radii[i % 2];
        const cairn_vec2 spot = yard_free_spot(place, low, high, radius);
        walker* who = yard_add(place, spot, radius, between(place, 1.5F, 6));
        if (i % 5 != 0) {
            yard_send(place, who, yard_free_spot(place, low, high, radius), 2 * YARD_THRESHOLD);
        }
    }
}

void scene_plugged_door(yard* place)
{
    yard_door(place, NARROW, THIN);
    yard_add_body(place, cairn_vec2_make(0, between(place, -0.1F, 0.1F)), YARD_RADIUS, cairn_vec2_make(0, 0));
    for (uint32_t i = 0; i < 8; i++) {
        const cairn_vec2 spot =
            yard_free_spot(place, cairn_vec2_make(-8, -4), cairn_vec2_make(-3, 4), YARD_RADIUS);
        send_across(place, yard_add_at(place, spot.x, spot.y));
    }
}
