#include "cli/gen/draw/labels.h"

enum {
    GRAIN = 2, // Pixels to a side of a grid cell.
    STEP = 3,  // Pixels between one ring of tries and the next.
    GAP = 2,   // Pixels kept clear at a label's ends.
};

// In pixels. The right and bottom are just outside it.
typedef struct rectangle {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} rectangle;

static size_t size_in_bytes(const cli_gen_labels* labels)
{
    return (size_t)labels->columns * (size_t)labels->rows * sizeof *labels->taken;
}

cli_gen_labels cli_gen_labels_create(const cairn_raster* canvas, const cli_gen_font* font)
{
    cli_gen_labels labels = {*canvas, font, NULL, canvas->width / GRAIN + 1, canvas->height / GRAIN + 1};
    labels.taken = cairn_allocate((cairn_allocator){0}, size_in_bytes(&labels));
    return labels;
}

void cli_gen_labels_free(cli_gen_labels* labels)
{
    cairn_free((cairn_allocator){0}, labels->taken, size_in_bytes(labels));
    labels->taken = NULL;
}

static bool is_free(const cli_gen_labels* labels, rectangle area, cli_gen_claim respected)
{
    if (area.left < 0 || area.top < 0 || area.right > labels->canvas.width ||
        area.bottom > labels->canvas.height) {
        return false;
    }
    for (int32_t y = area.top / GRAIN; y * GRAIN < area.bottom; y++) {
        for (int32_t x = area.left / GRAIN; x * GRAIN < area.right; x++) {
            if (labels->taken[(ptrdiff_t)y * labels->columns + x] >= respected) {
                return false;
            }
        }
    }
    return true;
}

static void take(const cli_gen_labels* labels, rectangle area, cli_gen_claim claim)
{
    for (int32_t y = area.top > 0 ? area.top / GRAIN : 0; y * GRAIN < area.bottom && y < labels->rows; y++) {
        for (int32_t x = area.left > 0 ? area.left / GRAIN : 0; x * GRAIN < area.right && x < labels->columns;
             x++) {
            uint8_t* taken = &labels->taken[(ptrdiff_t)y * labels->columns + x];
            *taken = claim > *taken ? (uint8_t)claim : *taken;
        }
    }
}

void cli_gen_labels_avoid(const cli_gen_labels* labels, cairn_vec2 middle, float radius, cli_gen_claim claim)
{
    take(labels,
         (rectangle){(int32_t)(middle.x - radius), (int32_t)(middle.y - radius),
                     (int32_t)(middle.x + radius) + 1, (int32_t)(middle.y + radius) + 1},
         claim);
}

// Moves a label's area to `away` pixels from the point. One above or below it slides along to stay on the
// canvas.
static void move_to(const cli_gen_labels* labels, cairn_vec2 point, const int32_t way[2], int32_t away,
                    rectangle* area)
{
    const int32_t width = area->right - area->left;
    const int32_t height = area->bottom - area->top;
    const int32_t aside = away > height / 2 ? (width - height) / 2 + away : away;
    int32_t left = (int32_t)point.x - width / 2 + way[0] * aside;
    if (way[0] == 0) {
        left = (int32_t)cairn_clamp((float)left, 0, (float)(labels->canvas.width - width));
    }
    const int32_t top = (int32_t)point.y - height / 2 + way[1] * away;
    *area = (rectangle){left, top, left + width, top + height};
}

static bool find_room(const cli_gen_labels* labels, cairn_vec2 point, cli_gen_leeway leeway,
                      cli_gen_claim respected, rectangle* area)
{
    // Below and above read best. The sides, and then the corners, lag behind them by a step each.
    static const int32_t ways[][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const int32_t way_count = leeway.is_over_area ? 2 : (int32_t)(sizeof ways / sizeof *ways);
    const int32_t farthest = (int32_t)leeway.reach + area->bottom - area->top;
    for (int32_t away = 0; away <= farthest; away += STEP) {
        for (int32_t i = 0; i < way_count && away >= i / 2 * STEP; i++) {
            move_to(labels, point, ways[i], away - i / 2 * STEP, area);
            if (is_free(labels, *area, respected)) {
                return true;
            }
        }
    }
    return false;
}

bool cli_gen_labels_add(const cli_gen_labels* labels, cairn_vec2 point, cli_gen_leeway leeway,
                        cli_gen_text_style style, const char* text)
{
    rectangle area = {0, 0, cli_gen_text_width(labels->font, style, text) + 2 * GAP, style.size};
    for (cli_gen_claim respected = GEN_SLIGHT; respected <= GEN_MAJOR; respected++) {
        if (find_room(labels, point, leeway, respected, &area)) {
            take(labels, area, GEN_MAJOR);
            cli_gen_draw_text(&labels->canvas, labels->font, style, area.left + GAP, area.top, text);
            return true;
        }
    }
    return false;
}
