#include "editor/places/atlas.h"

#include "editor/places/stage.h"
#include "game/map/terrain.h"

#include <string.h>

// Pixels to a cell.
static const float usual_zoom = 26;
static const float least_zoom = 8;
static const float most_zoom = 320;
static const float least_furnished = 44;
static const float least_named = 110;

static const float zoom_step = 1.25F;
static const float farthest = 10000; // Cells from the start, within which a float still places each pixel.
static const float frame_width = 2;  // Pixels.
static const cairn_color grid_color = {20, 30, 20, 50};

static void drop_forest(cairn_editor* editor, cairn_forest_atlas* atlas)
{
    cairn_forest_destroy(atlas->forest);
    atlas->forest = NULL;
    if (atlas->library != NULL) {
        cairn_workspace_release(editor->workspace, atlas->library);
    }
    atlas->library = NULL;
    atlas->cell_size = 0;
    atlas->sites.count = 0;
    cairn_report_free(&atlas->report);
}

void cairn_forest_atlas_follow(cairn_editor* editor, cairn_forest_atlas* atlas, const cairn_forest_def* def)
{
    uint64_t key =
        cairn_mix(cairn_mix(cairn_workspace_revision(editor->workspace), def->level.hash), def->seed);
    key = def->has_bias ? cairn_value_hash(CAIRN_TYPE(float), &def->bias, key) : key;
    if (key == atlas->made_from) {
        return;
    }
    atlas->made_from = key;
    drop_forest(editor, atlas);
    atlas->report.allocator = editor->allocator;
    atlas->library = cairn_workspace_hold(editor->workspace);
    if (atlas->library == NULL) {
        cairn_report_error(&atlas->report, (cairn_place){0},
                           "A world can be made once the content's errors are mended.");
    } else if (cairn_forest_create(editor->allocator, atlas->library->registry, def, &atlas->forest,
                                   &atlas->report) == CAIRN_OUT_OF_MEMORY) {
        cairn_editor_say(editor, CAIRN_ERROR, "There is not enough memory to make the world.");
    }
}

cairn_vec2 cairn_middle_of_cells(cairn_tile_area cells)
{
    return cairn_vec2_make((float)cells.x + (float)(cells.width - 1) / 2,
                           (float)cells.y + (float)(cells.height - 1) / 2);
}

static cairn_vec2 pixel_of(const cairn_forest_atlas* atlas, cairn_vec2 point)
{
    const cairn_vec2 middle = {atlas->box.left + atlas->box.width / 2,
                               atlas->box.top + atlas->box.height / 2};
    return cairn_vec2_add(middle, cairn_vec2_scale(cairn_vec2_subtract(point, atlas->middle), atlas->zoom));
}

static cairn_vec2 point_at(const cairn_forest_atlas* atlas, cairn_vec2 pixel)
{
    return cairn_vec2_add(
        atlas->middle,
        cairn_vec2_scale(cairn_vec2_subtract(pixel, pixel_of(atlas, atlas->middle)), 1 / atlas->zoom));
}

static cairn_box box_of(const cairn_forest_atlas* atlas, cairn_tile_area cells)
{
    const cairn_vec2 corner = pixel_of(atlas, cairn_vec2_make((float)cells.x - 0.5F, (float)cells.y - 0.5F));
    return (cairn_box){roundf(corner.x), roundf(corner.y), (float)cells.width * atlas->zoom,
                       (float)cells.height * atlas->zoom};
}

// It is empty if a bounded world is out of view.
static cairn_tile_area cells_in_view(const cairn_forest_atlas* atlas)
{
    const cairn_forest_info* level = cairn_forest_describe(atlas->forest);
    cairn_vec2 low = point_at(atlas, cairn_vec2_make(atlas->box.left, atlas->box.top));
    cairn_vec2 high = point_at(
        atlas, cairn_vec2_make(atlas->box.left + atlas->box.width, atlas->box.top + atlas->box.height));
    if (level->is_bounded) {
        const cairn_tile_area inner = level->walkable;
        low = cairn_vec2_make(cairn_max(low.x, (float)inner.x), cairn_max(low.y, (float)inner.y));
        high = cairn_vec2_make(cairn_min(high.x, (float)(inner.x + inner.width - 1)),
                               cairn_min(high.y, (float)(inner.y + inner.height - 1)));
    }
    return (cairn_tile_area){(int32_t)roundf(low.x), (int32_t)roundf(low.y),
                             (int32_t)cairn_max(roundf(high.x) - roundf(low.x) + 1, 0),
                             (int32_t)cairn_max(roundf(high.y) - roundf(low.y) + 1, 0)};
}

static cairn_status paint(cairn_editor* editor, cairn_forest_atlas* atlas, const uint16_t* tiles)
{
    const int32_t cell = atlas->cell_size;
    cairn_raster raster = cairn_raster_create(atlas->area.width * cell, atlas->area.height * cell);
    if (raster.pixels == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    cairn_terrain terrain = {
        .forest = atlas->forest,
        .area = atlas->area,
        .view = {.canvas = raster, .scale = (float)cell / cairn_forest_describe(atlas->forest)->tile_size},
        .cell_size = cell,
        .book = {.registry = atlas->library->registry}};
    cairn_status status = atlas->zoom >= least_furnished ? cairn_terrain_draw(&terrain) : CAIRN_OVER_LIMIT;
    status = status == CAIRN_OVER_LIMIT ? cairn_terrain_shade(&terrain, tiles) : status;
    if (status == CAIRN_OK) {
        status = cairn_plate_load(editor->renderer, &atlas->plate, raster.pixels, (uint32_t)raster.width,
                                  (uint32_t)raster.height, NULL);
    }
    cairn_terrain_free(&terrain);
    cairn_raster_free(&raster);
    return status;
}

static cairn_status survey(cairn_editor* editor, cairn_forest_atlas* atlas, uint16_t* tiles, size_t count)
{
    cairn_tile_world* world = cairn_forest_world(atlas->forest);
    cairn_tile_world_read_area(world, atlas->area, tiles);
    float trees = 0;
    uint32_t plain = 0;
    for (size_t i = 0; i < count; i++) {
        if (tiles[i] != CAIRN_LANDMARK_CELL) {
            trees += cairn_tile_set_at(cairn_forest_describe(atlas->forest)->set, tiles[i])->density;
            plain++;
        }
    }
    atlas->density = plain > 0 ? trees / (float)plain : 0;
    const uint32_t sites = cairn_tile_world_landmarks(world, atlas->area, NULL, 0);
    if (!CAIRN_ARRAY_RESERVE(editor->allocator, &atlas->sites, sites + 1ULL)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    atlas->sites.count = cairn_tile_world_landmarks(world, atlas->area, atlas->sites.items, sites);
    return editor->renderer != NULL ? paint(editor, atlas, tiles) : CAIRN_OK;
}

static void redraw(cairn_editor* editor, cairn_forest_atlas* atlas)
{
    const cairn_tile_area area = cells_in_view(atlas);
    const size_t count = (size_t)area.width * (size_t)area.height;
    if (count == 0 ||
        (atlas->cell_size == (int32_t)atlas->zoom && memcmp(&area, &atlas->area, sizeof area) == 0)) {
        return;
    }
    atlas->area = area;
    atlas->cell_size = (int32_t)atlas->zoom;
    uint16_t* tiles = cairn_allocate(editor->allocator, count * sizeof *tiles);
    const cairn_status status = tiles != NULL ? survey(editor, atlas, tiles, count) : CAIRN_OUT_OF_MEMORY;
    cairn_free(editor->allocator, tiles, count * sizeof *tiles);
    if (status != CAIRN_OK) {
        cairn_editor_say(editor, CAIRN_ERROR,
                         cairn_worded("The map cannot be drawn: %s", cairn_status_text(status)).text);
    }
    editor->is_moving = true;
}

// True while the view moves.
static bool steer(cairn_forest_atlas* atlas, cairn_gui_item surface, const cairn_gui_input* input)
{
    const bool zooms = surface.is_hovered && input->wheel != 0;
    bool pans = false;
    for (uint32_t i = 0; i < CAIRN_GUI_BUTTON_COUNT; i++) {
        pans = pans || (surface.is_held && input->buttons[i].has_dragged);
    }
    const cairn_vec2 held =
        point_at(atlas, pans ? cairn_vec2_subtract(input->pointer, input->moved) : input->pointer);
    if (zooms) {
        atlas->zoom = roundf(cairn_clamp(atlas->zoom * powf(zoom_step, input->wheel), least_zoom, most_zoom));
    }
    if (zooms || pans) {
        const cairn_vec2 middle =
            cairn_vec2_add(atlas->middle, cairn_vec2_subtract(held, point_at(atlas, input->pointer)));
        atlas->middle = cairn_vec2_make(cairn_clamp(middle.x, -farthest, farthest),
                                        cairn_clamp(middle.y, -farthest, farthest));
    }
    return zooms || pans;
}

static void name_tiles(cairn_gui* gui, const cairn_forest_atlas* atlas)
{
    const cairn_tile_area area = atlas->area;
    for (int32_t i = 0; i < area.width * area.height; i++) {
        const cairn_forest_cell cell =
            cairn_forest_get(atlas->forest, area.x + i % area.width, area.y + i / area.width);
        const cairn_box box = box_of(atlas, cell.area);
        if (cell.piece != NULL && !cell.is_landmark) {
            cairn_gui_draw_box(gui, box, grid_color, 0, 1);
            cairn_draw_tag(gui, cairn_vec2_make(box.left + box.width / 2, box.top + cairn_gui_em(gui)),
                           CAIRN_INK_TEXT, cell.piece->id);
        }
    }
}

static void mark(cairn_gui* gui, cairn_box box, cairn_color color, const char* title)
{
    cairn_gui_draw_box(gui, box, color, 0, frame_width);
    cairn_draw_tag(gui, cairn_vec2_make(box.left + box.width / 2, box.top + box.height + cairn_gui_em(gui)),
                   color, title);
    cairn_gui_announce(gui, cairn_worded("map %s", title).text, box);
}

static void draw_marks(cairn_gui* gui, const cairn_forest_atlas* atlas)
{
    const cairn_forest_info* level = cairn_forest_describe(atlas->forest);
    if ((float)atlas->cell_size >= least_named) {
        name_tiles(gui, atlas);
    }
    for (uint32_t i = 0; i < atlas->sites.count; i++) {
        const cairn_landmark_site* site = &atlas->sites.items[i];
        mark(gui, box_of(atlas, site->area), CAIRN_INK_ACCENT, level->landmarks[site->kind].title);
    }
    mark(gui, box_of(atlas, (cairn_tile_area){0, 0, 1, 1}), CAIRN_INK_TEXT, "Start");
}

static void point_to_cell(cairn_editor* editor, const cairn_forest_atlas* atlas, const cairn_gui_input* input)
{
    const cairn_vec2 point = point_at(atlas, input->pointer);
    const int32_t x = (int32_t)roundf(point.x);
    const int32_t y = (int32_t)roundf(point.y);
    const cairn_forest_cell cell = cairn_forest_get(atlas->forest, x, y);
    if (cell.piece == NULL || cell.is_border) {
        return;
    }
    cairn_gui_draw_box(editor->gui, box_of(atlas, cell.area), CAIRN_INK_TEXT, 0, frame_width);
    cairn_gui_tooltip(editor->gui,
                      cairn_worded("%s, in cell (%d, %d). Click to edit it.", cell.piece->id, x, y).text);
    const cairn_gui_press* button = &input->buttons[CAIRN_GUI_LEFT_BUTTON];
    if (button->went_up && !button->has_dragged) {
        cairn_editor_reveal(editor, cell.is_landmark ? "landmarks" : "tiles", cell.piece->id,
                            (cairn_place){0});
    }
}

void cairn_show_forest_atlas(cairn_editor* editor, cairn_forest_atlas* atlas)
{
    cairn_gui* gui = editor->gui;
    if (atlas->forest == NULL) {
        for (uint32_t i = 0; i < atlas->report.count; i++) {
            cairn_gui_paragraph(gui, CAIRN_INK_WARNING, atlas->report.messages[i].text);
        }
        return;
    }
    const cairn_box room = cairn_gui_room(gui);
    cairn_gui_surface(gui, "map", cairn_vec2_make(cairn_max(room.width, 1), cairn_max(room.height, 1)));
    const cairn_gui_item surface = cairn_gui_last(gui);
    const cairn_gui_input input = cairn_gui_input_of(gui);
    atlas->box = surface.box;
    atlas->zoom = atlas->zoom > 0 ? atlas->zoom : usual_zoom;
    const bool is_moving = steer(atlas, surface, &input);
    editor->is_moving = editor->is_moving || is_moving;
    if (!is_moving || atlas->cell_size == 0) {
        redraw(editor, atlas);
    }
    cairn_gui_begin_clip(gui, atlas->box);
    cairn_gui_draw_box(gui, atlas->box, CAIRN_INK_WELL, 0, 0);
    if (cairn_plate_texture(atlas->plate) != 0 && atlas->cell_size > 0) {
        cairn_gui_draw_texture(gui, box_of(atlas, atlas->area),
                               (cairn_texture){cairn_plate_texture(atlas->plate)});
    }
    draw_marks(gui, atlas);
    if (surface.is_hovered && !is_moving) {
        point_to_cell(editor, atlas, &input);
    }
    cairn_gui_end_clip(gui);
}

void cairn_forest_atlas_free(cairn_editor* editor, cairn_forest_atlas* atlas)
{
    drop_forest(editor, atlas);
    cairn_plate_destroy(editor->renderer, atlas->plate);
    CAIRN_ARRAY_FREE(editor->allocator, &atlas->sites);
}
