// Noise in the bundled game's halls, whose walls are made of many pieces.
#include "estate.h"

#include <cairn/systems.h>
#include <cairn/systems/hearing.h>

#define LOUDNESS 60.0F

enum {
    REACH = 24, // Metres round the player that are tried.
    SPACING = 3,
};

// A point within the halls has a wall in every direction.
static bool is_indoors(const cairn_space* space, cairn_vec2 point)
{
    bool is_walled = true;
    for (int i = 0; i < 8 && is_walled; i++) {
        const cairn_vec2 way = cairn_vec2_scale(cairn_vec2_from_angle((float)i * CAIRN_PI / 4), 200);
        cairn_hit hit;
        is_walled = cairn_space_cast_ray(space, point, cairn_vec2_add(point, way),
                                         (cairn_filter){.layers = 1U << CAIRN_LAYER_OBSTACLES}, &hit);
    }
    return is_walled;
}

TEST(no_noise_leaks_out_of_the_halls)
{
    for (uint64_t seed = 1; seed <= 2; seed++) {
        estate place;
        estate_open_bundled(&place, seed);
        assert_int_equal(cairn_game_travel(place.game, cairn_name_of("halls"), (uint32_t)seed, &place.report),
                         CAIRN_OK);
        estate_wait(&place, 1);
        const cairn_space* space = cairn_resource(estate_host(&place), &cairn_space_resource);
        const cairn_noise_event noise = {
            .position = estate_locate(&place, cairn_game_player(place.game)).position, .loudness = LOUDNESS};
        uint32_t heard = 0;
        uint32_t outdoors = 0;
        for (int y = -REACH; y <= REACH; y += SPACING) {
            for (int x = -REACH; x <= REACH; x += SPACING) {
                const cairn_vec2 point = cairn_vec2_add(noise.position, cairn_vec2_make((float)x, (float)y));
                const float strength = cairn_noise_strength_at(estate_host(&place), &noise, point);
                const bool is_outside = !is_indoors(space, point);
                assert_false(is_outside && strength > 0);
                heard += strength > 0;
                outdoors += is_outside;
            }
        }
        assert_true(heard >= 10 && outdoors >= 10);
        estate_close(&place);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_noise_leaks_out_of_the_halls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
