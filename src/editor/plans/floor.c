// Lays out a floor from the plan, just as a level does, and draws it as a map.
#include "editor/plans/page.h"

#include <stdio.h>

#define MARGIN 12.0F
#define DIMMING 0.68F
#define DOOR_CELLS 2.0F // The opening.
#define FIELD_EMS 4.5F
#define LARGEST_SEED 1e9
#define DEPTH_SPEED 0.05F

typedef struct map {
    const cairn_floors* page;
    cairn_gui* gui;
    const cairn_floor* layout;
    cairn_vec2 origin;
    float scale; // Pixels to a cell.
    bool has_selection;
} map;

void cairn_floor_preview_free(const cairn_editor* editor, cairn_floor_preview* floor)
{
    cairn_arena_free(&floor->gathered.arena);
    cairn_floor_free(editor->allocator, &floor->layout);
    cairn_report_free(&floor->report);
}

void cairn_floors_generate(cairn_floors* page)
{
    const cairn_editor* editor = page->editor;
    cairn_floor_preview* floor = &page->floor;
    cairn_floor_preview_free(editor, floor);
    const cairn_definition* plan =
        cairn_content_find(cairn_editor_content(editor), CAIRN_PLANS, page->definition.key);
    *floor = (cairn_floor_preview){.gathered = {.arena = {.allocator = editor->allocator},
                                                .registry = cairn_editor_registry(editor),
                                                .source = plan != NULL ? plan->value : NULL,
                                                .depth = (uint32_t)page->depth},
                                   .report = {.allocator = editor->allocator}};
    cairn_floor_generator* generator = NULL;
    if (floor->gathered.source == NULL || cairn_plan_gather(&floor->gathered, &floor->report) != CAIRN_OK ||
        cairn_floor_generator_create(
            &(cairn_floor_generator_def){.allocator = editor->allocator, .plan = &floor->gathered.plan},
            &generator, &floor->report) != CAIRN_OK) {
        return;
    }
    cairn_floor layout = {.effort = {.stuck_node = CAIRN_FLOOR_NONE}};
    if (cairn_floor_generate(generator, cairn_halls_floor_seed((uint64_t)page->seed, floor->gathered.depth),
                             &layout, &floor->report) == CAIRN_OK) {
        if (cairn_floor_copy(editor->allocator, &layout, &floor->layout) != CAIRN_OK) {
            cairn_report_add(&floor->report, CAIRN_ERROR, (cairn_place){0}, "there is no memory to keep it");
        }
    } else if (layout.effort.stuck_node != CAIRN_FLOOR_NONE && floor->report.count > 0) {
        const uint32_t stuck =
            cairn_plan_node_named(page, floor->gathered.plan.nodes[layout.effort.stuck_node].name);
        if (stuck != CAIRN_NO_NODE && page->graph.nodes.items[stuck].problem == NULL) {
            cairn_graph_blame(&page->graph, stuck, &floor->report.messages[0]);
        }
    }
    cairn_floor_generator_destroy(generator);
}

// The graph's node for one of the generator's. Null only until an edit has been resolved.
static const cairn_graph_node* node_for(const map* view, uint32_t node)
{
    const uint32_t index =
        cairn_plan_node_named(view->page, view->page->floor.gathered.plan.nodes[node].name);
    return index != CAIRN_NO_NODE ? &view->page->graph.nodes.items[index] : NULL;
}

static cairn_color ink_for(const map* view, uint32_t node)
{
    const cairn_graph_node* shown = node_for(view, node);
    return shown != NULL ? shown->color : CAIRN_INK_DIM;
}

static cairn_vec2 pixel_of(const map* view, float x, float y)
{
    return cairn_vec2_make(roundf(view->origin.x + x * view->scale),
                           roundf(view->origin.y + y * view->scale));
}

static cairn_box cells_of(const map* view, int32_t x, int32_t y, int32_t width, int32_t height)
{
    return cairn_box_spanning(pixel_of(view, (float)x, (float)y),
                              pixel_of(view, (float)(x + width), (float)(y + height)));
}

static cairn_vec2 middle_of(const map* view, uint32_t index)
{
    const cairn_floor_room* room = &view->layout->rooms[index];
    return pixel_of(view, (float)room->x + (float)room->width / 2, (float)room->y + (float)room->height / 2);
}

// Each run of cells in a row is one box.
static void fill_room(const map* view, uint32_t index, cairn_color ink)
{
    const cairn_floor_room* room = &view->layout->rooms[index];
    for (int32_t y = room->y; y < room->y + room->height; y++) {
        int32_t first = room->x;
        for (int32_t x = room->x; x <= room->x + room->width; x++) {
            if (!cairn_floor_room_has(view->layout, index, x, y)) {
                if (x > first) {
                    cairn_gui_draw_box(view->gui, cells_of(view, first, y, x - first, 1), ink, 0, 0);
                }
                first = x + 1;
            }
        }
    }
}

static void wall_room(const map* view, uint32_t index, cairn_color ink)
{
    const cairn_floor_room* room = &view->layout->rooms[index];
    for (int32_t y = room->y; y <= room->y + room->height; y++) {
        for (int32_t x = room->x; x <= room->x + room->width; x++) {
            const bool is_inside = cairn_floor_room_has(view->layout, index, x, y);
            if (is_inside != cairn_floor_room_has(view->layout, index, x - 1, y)) {
                const cairn_box cell = cells_of(view, x, y, 1, 1);
                cairn_gui_draw_box(view->gui, (cairn_box){cell.left, cell.top, 1, cell.height}, ink, 0, 0);
            }
            if (is_inside != cairn_floor_room_has(view->layout, index, x, y - 1)) {
                const cairn_box cell = cells_of(view, x, y, 1, 1);
                cairn_gui_draw_box(view->gui, (cairn_box){cell.left, cell.top, cell.width, 1}, ink, 0, 0);
            }
        }
    }
}

static void draw_rooms(const map* view, bool are_lit)
{
    for (uint32_t i = 0; i < view->layout->room_count; i++) {
        const cairn_floor_room* room = &view->layout->rooms[i];
        const cairn_graph_node* node = node_for(view, room->node);
        if (node == NULL || cairn_canvas_has(&view->page->canvas, node) != are_lit) {
            continue;
        }
        fill_room(
            view, i,
            cairn_blend_colors(node->color, CAIRN_INK_WELL, view->has_selection && !are_lit ? DIMMING : 0));
        wall_room(view, i, are_lit ? CAIRN_INK_ACCENT : CAIRN_INK_WELL);
        char label[2 * CAIRN_ID_SIZE];
        (void)snprintf(label, sizeof label, "%sroom of %s", are_lit ? "lit " : "", node->title);
        cairn_gui_announce(view->gui, label, cells_of(view, room->x, room->y, room->width, room->height));
    }
}

// A lock is a square and its key a disc, both with the color of the node that is locked.
static void draw_token(const map* view, cairn_vec2 at, uint32_t key, bool is_lock)
{
    const float half = cairn_gui_em(view->gui) / 3;
    const cairn_box box = {at.x - half, at.y - half, 2 * half, 2 * half};
    cairn_gui_draw_box(view->gui, box, ink_for(view, view->layout->keys[key].opens), is_lock ? 0 : half, 0);
    cairn_gui_draw_box(view->gui, box, CAIRN_INK_WARNING, is_lock ? 0 : half, 2);
    cairn_gui_announce(view->gui, is_lock ? "lock" : "key", box);
}

static void draw_doors(const map* view)
{
    for (uint32_t i = 0; i < view->layout->door_count; i++) {
        const cairn_floor_door* door = &view->layout->doors[i];
        const cairn_vec2 middle = cairn_floor_door_middle(door);
        const cairn_vec2 at = pixel_of(view, middle.x, middle.y);
        const bool lies_across = door->side == CAIRN_NORTH || door->side == CAIRN_SOUTH;
        const float length = cairn_max(DOOR_CELLS * view->scale / 2, 2);
        const cairn_vec2 half = cairn_vec2_make(lies_across ? length : 1, lies_across ? 1 : length);
        cairn_gui_draw_box(view->gui,
                           cairn_box_spanning(cairn_vec2_subtract(at, half), cairn_vec2_add(at, half)),
                           CAIRN_INK_TEXT, 0, 0);
        if (door->lock != CAIRN_FLOOR_NONE) {
            draw_token(view, at, door->lock, true);
        }
    }
    for (uint32_t i = 0; i < view->layout->key_count; i++) {
        draw_token(view, middle_of(view, view->layout->keys[i].room), i, false);
    }
}

static void name_room(const map* view, uint32_t room, const char* text)
{
    const cairn_vec2 size = cairn_gui_measure(view->gui, 0, text);
    cairn_gui_draw_text(view->gui, cairn_vec2_subtract(middle_of(view, room), cairn_vec2_scale(size, 0.5F)),
                        0, CAIRN_INK_TEXT, text);
}

// Names the room under the pointer, and a click selects its node.
static void point_at_room(cairn_floors* page, const map* view)
{
    const cairn_gui_input input = cairn_gui_input_of(view->gui);
    const cairn_vec2 cell =
        cairn_vec2_scale(cairn_vec2_subtract(input.pointer, view->origin), 1 / view->scale);
    const uint32_t index =
        cairn_floor_room_at(view->layout, (int32_t)floorf(cell.x), (int32_t)floorf(cell.y));
    const cairn_graph_node* node =
        index != CAIRN_FLOOR_NONE ? node_for(view, view->layout->rooms[index].node) : NULL;
    if (input.buttons[CAIRN_GUI_LEFT_BUTTON].went_down) {
        cairn_table_clear(&page->canvas.selected);
        if (node != NULL) {
            cairn_canvas_select(page->editor, &page->canvas, node->key);
        }
    }
    if (node != NULL) {
        const uint32_t pattern = view->layout->rooms[index].template_index;
        char text[2 * CAIRN_ID_SIZE];
        (void)snprintf(text, sizeof text, "%s, of %s",
                       pattern != CAIRN_FLOOR_NONE ? page->floor.gathered.rooms[pattern].text
                                                   : CAIRN_PASSAGE_NAME,
                       node->title);
        cairn_gui_tooltip(view->gui, text);
    }
}

static void show_map(cairn_floors* page)
{
    cairn_gui* gui = page->editor->gui;
    const cairn_floor* layout = &page->floor.layout;
    const cairn_box box = cairn_gui_room(gui);
    cairn_gui_surface(gui, "Floor", cairn_vec2_make(cairn_max(box.width, 1), cairn_max(box.height, 1)));
    const bool is_hovered = cairn_gui_last(gui).is_hovered;
    const float scale =
        cairn_min((box.width - MARGIN) / (float)layout->width, (box.height - MARGIN) / (float)layout->height);
    if (scale <= 0) {
        return;
    }
    const map view = {page,
                      gui,
                      layout,
                      {box.left + (box.width - (float)layout->width * scale) / 2,
                       box.top + (box.height - (float)layout->height * scale) / 2},
                      scale,
                      cairn_canvas_selection(&page->canvas, &page->graph, NULL, 0) > 0};
    cairn_gui_draw_box(gui, box, CAIRN_INK_WELL, 0, 0);
    draw_rooms(&view, false);
    draw_rooms(&view, true);
    draw_doors(&view);
    name_room(&view, layout->start, "Start");
    name_room(&view, layout->exit, "Exit");
    if (is_hovered) {
        point_at_room(page, &view);
    }
}

static void explain_failure(const cairn_floors* page)
{
    cairn_gui* gui = page->editor->gui;
    const cairn_report* report = &page->floor.report;
    cairn_gui_paragraph(gui, CAIRN_INK_TEXT, "No floor can be made:");
    bool is_explained = report->count > 0;
    for (uint32_t i = 0; i < report->count; i++) {
        cairn_gui_paragraph(gui, CAIRN_INK_ERROR, report->messages[i].text);
    }
    for (uint32_t i = 0; report->count == 0 && i < page->graph.nodes.count; i++) {
        cairn_show_node_problem(gui, &page->graph.nodes.items[i]);
        is_explained = is_explained || page->graph.nodes.items[i].problem != NULL;
    }
    if (!is_explained) {
        cairn_gui_paragraph(gui, CAIRN_INK_ERROR,
                            "the plan, or one that it extends, has errors. See the list of problems.");
    }
}

static void show_control(cairn_floors* page, const char* label, const char* help, double* value,
                         cairn_gui_number_style style)
{
    cairn_gui* gui = page->editor->gui;
    cairn_gui_label(gui, CAIRN_INK_DIM, label);
    cairn_gui_same_line(gui);
    cairn_gui_next_width(gui, FIELD_EMS * cairn_gui_em(gui));
    if (cairn_gui_number(gui, label, value, style)) {
        *value = fmin(fmax(*value, style.low), style.high);
        page->revision = 0;
    }
    cairn_gui_explain(gui, help);
    cairn_gui_same_line(gui);
}

void cairn_show_floor(cairn_floors* page)
{
    cairn_gui* gui = page->editor->gui;
    const cairn_floor* layout = &page->floor.layout;
    show_control(page, "Depth", "Which floor, from 1. Nodes that are not on it are faint.", &page->depth,
                 (cairn_gui_number_style){1, CAIRN_MAX_LEVEL_DEPTH, DEPTH_SPEED, true});
    show_control(page, "Seed", "The floor is the one that `cairn gen` makes with this seed.", &page->seed,
                 (cairn_gui_number_style){0, LARGEST_SEED, DEPTH_SPEED, true});
    if (cairn_gui_button_pressed(gui, "Next seed")) {
        page->seed = fmod(page->seed + 1, LARGEST_SEED);
        page->revision = 0;
    }
    if (layout->room_count == 0) {
        explain_failure(page);
        return;
    }
    char tally[CAIRN_ID_SIZE];
    (void)snprintf(tally, sizeof tally, "%u room%s, %u key%s", layout->room_count,
                   cairn_plural(layout->room_count), layout->key_count, cairn_plural(layout->key_count));
    cairn_gui_same_line(gui);
    cairn_gui_label(gui, CAIRN_INK_DIM, tally);
    cairn_gui_explain(gui, "A yellow square is a lock, and the yellow ring of the same color is its key.");
    show_map(page);
}
