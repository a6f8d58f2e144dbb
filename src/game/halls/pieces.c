#include "game/halls/pieces.h"

#define LEAST_LANDING_DISTANCE 3.0F // Metres from the stairs' middle: out of their reach, but in sight.
#define LANDING_GAP 1.5F            // Metres from the stairs' obstacle.

static cairn_vec2 unturned_size(const cairn_floor_room* box)
{
    const cairn_vec2 size = {(float)box->width, (float)box->height};
    return box->orientation.turns % 2 == 0 ? size : cairn_vec2_make(size.y, size.x);
}

static uint32_t count_images(cairn_mirroring mirror)
{
    static const uint32_t counts[] = {1, 2, 2, 4};
    return counts[mirror];
}

uint32_t cairn_furniture_count(const cairn_furniture* furniture)
{
    return (uint32_t)furniture->repeat.x * (uint32_t)furniture->repeat.y * count_images(furniture->mirror);
}

cairn_plot cairn_furniture_plot(const cairn_registry* registry, const cairn_furniture* furniture)
{
    cairn_plot plot = cairn_plot_of(registry, furniture->preset);
    if (furniture->askew > 0.0F) {
        const cairn_vec2 half = plot.half_size;
        const float swing =
            cairn_sin(cairn_min(furniture->askew * CAIRN_RADIANS_PER_DEGREE, CAIRN_PI / 2.0F));
        plot.half_size.x = cairn_min(half.x + half.y * swing, cairn_vec2_length(half));
        plot.half_size.y = cairn_min(half.y + half.x * swing, cairn_vec2_length(half));
    }
    return plot;
}

static cairn_room_piece lay(cairn_plot plot, cairn_vec2 at, float facing, float scale,
                            const cairn_floor_room* box)
{
    facing = cairn_floor_room_facing(box, facing);
    return (cairn_room_piece){cairn_plot_pose(plot, cairn_floor_room_point(box, at), facing, scale), facing};
}

bool cairn_furniture_piece(const cairn_furniture* furniture, cairn_plot plot, uint32_t index,
                           const cairn_floor_room* box, cairn_room_piece* piece)
{
    const uint32_t images = count_images(furniture->mirror);
    const uint32_t image = furniture->mirror == CAIRN_MIRROR_Y ? index % images * 2 : index % images;
    const uint32_t column = index / images % (uint32_t)furniture->repeat.x;
    const uint32_t row = index / images / (uint32_t)furniture->repeat.x;
    const cairn_vec2 size = unturned_size(box);
    cairn_vec2 at = {furniture->at.x + (float)column * furniture->step.x,
                     furniture->at.y + (float)row * furniture->step.y};
    float facing = furniture->turn * CAIRN_RADIANS_PER_DEGREE;
    bool is_new = true;
    if ((image & (uint32_t)CAIRN_MIRROR_X) != 0) {
        is_new = fabsf(size.x - 2.0F * at.x) > CAIRN_TOUCH;
        at.x = size.x - at.x;
        facing = CAIRN_PI - facing;
    }
    if ((image & (uint32_t)CAIRN_MIRROR_Y) != 0) {
        is_new = is_new && fabsf(size.y - 2.0F * at.y) > CAIRN_TOUCH;
        at.y = size.y - at.y;
        facing = -facing;
    }
    *piece = lay(plot, at, facing, furniture->scale, box);
    return is_new;
}

bool cairn_piece_is_on(const cairn_room_piece* piece, const cairn_plot* threshold)
{
    return cairn_plot_gap(&piece->plot, threshold) < -CAIRN_TOUCH;
}

cairn_room_piece cairn_stairs_piece(const cairn_registry* registry, cairn_name preset, const cairn_room* room,
                                    const cairn_floor_room* box)
{
    const cairn_room_stairs* stairs = &room->stairs;
    const cairn_vec2 at =
        cairn_vec2_is_zero(stairs->at) ? cairn_vec2_scale(unturned_size(box), 0.5F) : stairs->at;
    return lay(cairn_plot_of(registry, preset), at, stairs->turn * CAIRN_RADIANS_PER_DEGREE, 1.0F, box);
}

cairn_vec2 cairn_stairs_landing(const cairn_room_piece* stairs)
{
    const cairn_plot* plot = &stairs->plot;
    const float distance = cairn_max(LEAST_LANDING_DISTANCE, plot->half_size.x + plot->radius + LANDING_GAP);
    return cairn_vec2_add(plot->middle, cairn_vec2_scale(cairn_vec2_from_angle(stairs->facing), distance));
}
