// A room's outline: its walls, the places for its doors, and painting its cells.
#include "editor/places/stage.h"

#include <string.h>

#define SIZE CAIRN_MAX_ROOM_SIZE

static const float wall_width = 1.2F; // Pixels.
static const float door_width = 5;
static const float brush_step = 0.25F; // Metres.
static const uint8_t faint = 90;

static cairn_vec2 side_start(cairn_room_socket socket)
{
    return cairn_vec2_make((float)socket.x + (socket.side == CAIRN_EAST ? 1.0F : 0.0F),
                           (float)socket.y + (socket.side == CAIRN_SOUTH ? 1.0F : 0.0F));
}

static void draw_stretch(const cairn_stage* stage, cairn_room_socket socket, cairn_color color, float width)
{
    const cairn_vec2 from = side_start(socket);
    cairn_stage_line(
        stage, from,
        cairn_vec2_add(from, cairn_vec2_scale(cairn_side_along(socket.side), (float)socket.length)), color,
        width);
}

static void draw_cell(const cairn_stage* stage, float x, float y, char brush)
{
    const cairn_vec2 corners[] = {cairn_stage_pixel(stage, cairn_vec2_make(x, y)),
                                  cairn_stage_pixel(stage, cairn_vec2_make(x + 1, y)),
                                  cairn_stage_pixel(stage, cairn_vec2_make(x + 1, y + 1)),
                                  cairn_stage_pixel(stage, cairn_vec2_make(x, y + 1))};
    const cairn_color floor = brush == 'D' ? CAIRN_INK_LIVE : CAIRN_INK_ACCENT;
    cairn_gui_draw_polygon(stage->editor->gui, corners, CAIRN_COUNT_OF(corners),
                           cairn_see_through(brush == '.' ? CAIRN_INK_ERROR : floor, faint), 0);
}

// Fills the grid with the characters of the room's shape, or of the one that its size stands for.
static void read_cells(const cairn_stage* stage, char cells[SIZE][SIZE])
{
    const cairn_room_outline* outline = &stage->layout.outline;
    const char* text = cairn_registry_spell(cairn_stage_registry(stage), stage->draft.room.shape);
    memset(cells, '.', (size_t)SIZE * SIZE);
    for (uint32_t y = 0; *text == '\0' && y < outline->height; y++) {
        memset(cells[y], '#', outline->width);
    }
    text += strspn(text, "\n");
    for (uint32_t y = 0; y < SIZE && *text != '\0'; y++) {
        const size_t length = strcspn(text, "\n");
        for (size_t x = 0; x < length && x < SIZE; x++) {
            if (strchr("#Do", text[x]) != NULL) {
                cells[y][x] = text[x];
            }
        }
        text += length + (text[length] == '\n' ? 1 : 0);
    }
}

static void draw_paint(const cairn_stage* stage)
{
    char cells[SIZE][SIZE];
    read_cells(stage, cells);
    for (uint32_t y = 0; y < SIZE; y++) {
        for (uint32_t x = 0; x < SIZE; x++) {
            if (stage->cells[y][x] != 0) {
                draw_cell(stage, (float)x, (float)y, stage->cells[y][x]);
            } else if (cells[y][x] == 'D') {
                draw_cell(stage, (float)x, (float)y, 'D');
            }
        }
    }
    const cairn_vec2 ground =
        cairn_viewport_ground_at(&stage->viewport, cairn_gui_input_of(stage->editor->gui).pointer);
    if (stage->is_over && ground.x >= 0 && ground.y >= 0 && ground.x < SIZE && ground.y < SIZE) {
        draw_cell(stage, floorf(ground.x), floorf(ground.y), stage->brush);
    }
}

void cairn_draw_walls(const cairn_stage* stage)
{
    const cairn_room_outline* outline = &stage->layout.outline;
    const cairn_room_ground ground = cairn_outline_ground(outline);
    for (uint32_t i = 0; i < cairn_outline_count_sides(outline); i++) {
        cairn_room_socket side = cairn_outline_doorway_at(outline, i);
        if (!cairn_ground_has_wall(&ground, side, 0, 0)) {
            continue;
        }
        if (cairn_outline_allows_doorway(outline, side)) {
            draw_stretch(stage, side, CAIRN_INK_LIVE,
                         outline->socket_count > 0 ? door_width : 2 * wall_width);
        }
        side.length = 1;
        draw_stretch(stage, side, cairn_see_through(CAIRN_INK_TEXT, faint), wall_width);
    }
    if (stage->tool == CAIRN_TOOL_PAINT) {
        draw_paint(stage);
    }
}

void cairn_draw_room_diagram(cairn_editor* editor, cairn_box box, const char* id)
{
    const cairn_definition* definition = cairn_content_find(cairn_editor_content(editor), "rooms", id);
    cairn_room_outline outline;
    if (definition == NULL || definition->value == NULL ||
        !cairn_outline_read(cairn_editor_registry(editor), definition->value, NULL, &outline)) {
        return;
    }
    const cairn_room_ground ground = cairn_outline_ground(&outline);
    const float cell = box.width / cairn_max((float)outline.width, (float)outline.height);
    const cairn_vec2 corner = {box.left + (box.width - cell * (float)outline.width) / 2,
                               box.top + (box.height - cell * (float)outline.height) / 2};
    for (int32_t y = 0; y < ground.box.height; y++) {
        for (int32_t x = 0, start = 0; x <= ground.box.width; x++) {
            if (cairn_ground_has(&ground, x, y)) {
                continue;
            }
            if (x > start) {
                cairn_gui_draw_box(editor->gui,
                                   (cairn_box){corner.x + cell * (float)start, corner.y + cell * (float)y,
                                               cell * (float)(x - start), cell},
                                   CAIRN_INK_DIM, 0, 0);
            }
            start = x + 1;
        }
    }
}

cairn_vec2 cairn_door_place(const cairn_stage* stage, const cairn_room_door* door)
{
    const cairn_room_outline* outline = &stage->layout.outline;
    const cairn_side side = (cairn_side)door->side;
    const cairn_vec2 along = cairn_side_along(side);
    for (uint32_t i = 0; i < outline->socket_count; i++) {
        const cairn_room_socket socket = outline->sockets[i];
        const cairn_vec2 middle =
            cairn_vec2_add(side_start(socket), cairn_vec2_scale(along, (float)socket.length / 2));
        if (socket.side == side && cairn_vec2_dot(middle, along) == door->at) {
            return middle;
        }
    }
    const cairn_vec2 far = {side == CAIRN_EAST ? stage->layout.high.x : 0,
                            side == CAIRN_SOUTH ? stage->layout.high.y : 0};
    return cairn_vec2_add(far, cairn_vec2_scale(along, door->at));
}

void cairn_move_door(const cairn_stage* stage, cairn_room_door* door, cairn_vec2 point)
{
    const cairn_vec2 size = stage->layout.high;
    const float distances[CAIRN_SIDE_COUNT] = {point.y, size.x - point.x, size.y - point.y, point.x};
    cairn_side nearest = CAIRN_NORTH;
    for (cairn_side side = CAIRN_EAST; side < CAIRN_SIDE_COUNT; side++) {
        nearest = distances[side] < distances[nearest] ? side : nearest;
    }
    const cairn_vec2 along = cairn_side_along(nearest);
    const float length = (float)door->length;
    const float start = cairn_min(roundf(cairn_vec2_dot(point, along) - length / 2),
                                  cairn_vec2_dot(size, along) - length - 1);
    door->side = (cairn_door_side)nearest;
    door->at = cairn_min(cairn_max(start, 1) + length / 2, SIZE);
}

void cairn_paint_cells(cairn_stage* stage, cairn_vec2 from, cairn_vec2 to)
{
    const uint32_t steps = 1 + (uint32_t)(cairn_min(cairn_vec2_distance(from, to), 2 * SIZE) / brush_step);
    for (uint32_t i = 0; i <= steps; i++) {
        const cairn_vec2 point = cairn_vec2_lerp(from, to, (float)i / (float)steps);
        if (point.x >= 0 && point.y >= 0 && point.x < SIZE && point.y < SIZE) {
            stage->cells[(uint32_t)point.y][(uint32_t)point.x] = stage->brush;
        }
    }
}

// False if the stroke changes nothing.
static bool spell_shape(const cairn_stage* stage, cairn_text* shape)
{
    char cells[SIZE][SIZE];
    read_cells(stage, cells);
    uint32_t width = 0;
    uint32_t height = 0;
    bool differs = false;
    for (uint32_t y = 0; y < SIZE; y++) {
        for (uint32_t x = 0; x < SIZE; x++) {
            if (stage->cells[y][x] != 0 && stage->cells[y][x] != cells[y][x]) {
                cells[y][x] = stage->cells[y][x];
                differs = true;
            }
            if (cells[y][x] != '.') {
                width = x < width ? width : x + 1;
                height = y + 1;
            }
        }
    }
    for (uint32_t y = 0; y < height; y++) {
        cairn_text_add_bytes(shape, cells[y], width);
        cairn_text_add(shape, "\n");
    }
    return differs && !shape->failed;
}

void cairn_write_cells(cairn_stage* stage)
{
    cairn_workspace* workspace = stage->editor->workspace;
    cairn_text shape = {.allocator = stage->editor->allocator};
    cairn_text yaml = {.allocator = stage->editor->allocator};
    if (spell_shape(stage, &shape)) {
        const cairn_spot* room = CAIRN_SPOT_OF("rooms", stage->id);
        cairn_spell_text(&yaml, cairn_text_string(&shape));
        if (!yaml.failed &&
            cairn_workspace_set(workspace, CAIRN_KEY(room, "shape"), cairn_text_string(&yaml)) &&
            (cairn_vec2_is_zero(stage->draft.room.size) ||
             cairn_workspace_remove(workspace, CAIRN_KEY(room, "size")))) {
            cairn_workspace_end_step(workspace, "Paint the room's shape");
        } else {
            cairn_workspace_cancel_step(workspace);
        }
    }
    cairn_text_free(&shape);
    cairn_text_free(&yaml);
    memset(stage->cells, 0, sizeof stage->cells);
    stage->editor->is_moving = true;
}
