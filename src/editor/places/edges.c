// The edges of a tile or a landmark: their types, and the tiles that fit alongside.
#include "base/number.h"
#include "editor/places/stage.h"
#include "game/level/kind.h"
#include "game/map/terrain.h"

#include <string.h>

#define ORIENTATIONS 8U

static const float edge_width = 4;    // Pixels.
static const float button_gap = 1.1F; // Heights of text, from an edge to its button's middle.
static const float bar_share = 0.16F; // Of a diagram's side.
static const float diagram_rows = 1.2F;

static cairn_side opposite(cairn_side side)
{
    return (side + 2) % CAIRN_SIDE_COUNT;
}

static uint32_t count_cells(const cairn_stage* stage, cairn_side side)
{
    const cairn_furnishings furnishings = cairn_stage_furnishings(stage);
    return side == CAIRN_NORTH || side == CAIRN_SOUTH ? furnishings.width : furnishings.height;
}

// Empty if it has none.
static cairn_name type_of(const cairn_stage* stage, cairn_stage_edge edge)
{
    if (stage->form == CAIRN_STAGE_TILE) {
        return *cairn_tile_edge(&stage->draft.tile, edge.side);
    }
    const cairn_name_list* types = cairn_landmark_side(&stage->draft.landmark, edge.side);
    const uint32_t index = types->count == 1 ? 0 : edge.cell;
    return index < types->count ? types->items[index] : (cairn_name){0};
}

static cairn_color color_of(const cairn_registry* registry, cairn_name name)
{
    const cairn_edge_type* type = cairn_registry_find(registry, CAIRN_TYPE(cairn_edge_type), name);
    return type != NULL ? type->color : CAIRN_INK_DIM;
}

static cairn_vec2 middle_of(const cairn_stage* stage, cairn_stage_edge edge)
{
    const cairn_vec2 out = cairn_side_outward(edge.side);
    const float along =
        ((float)edge.cell + 0.5F - (float)count_cells(stage, edge.side) / 2) * stage->layout.tile_size;
    return cairn_vec2_add(cairn_vec2_make(out.x * stage->layout.high.x, out.y * stage->layout.high.y),
                          cairn_vec2_scale(cairn_side_along(edge.side), along));
}

static bool fits(const cairn_stage* stage, cairn_stage_edge edge, const cairn_tile* tile,
                 cairn_orientation orientation)
{
    const cairn_tile_marks sides = cairn_tile_marks_orient(
        (cairn_tile_marks){.edges = {CAIRN_NORTH, CAIRN_EAST, CAIRN_SOUTH, CAIRN_WEST}}, orientation);
    return (cairn_orientations(tile->may_turn, tile->may_flip) & cairn_orientation_bit(orientation)) != 0 &&
           cairn_name_equals(*cairn_tile_edge(tile, (cairn_side)sides.edges[opposite(edge.side)]),
                             type_of(stage, edge));
}

static bool lays_subject(const cairn_stage* stage, const cairn_forest_settings* level)
{
    const cairn_name name = cairn_name_of(stage->id);
    return stage->form == CAIRN_STAGE_TILE
               ? cairn_level_draws_tile(level, &stage->draft.tile) ||
                     cairn_name_equals(level->start.tile, name)
               : cairn_level_rule_for(level, name, &stage->draft.landmark) != NULL;
}

// A subject that no level lays yet could meet any tile that some level does.
static bool can_meet(const cairn_stage* stage, const cairn_tile* tile)
{
    uint32_t count = 0;
    const cairn_named_value* levels =
        cairn_registry_definitions(cairn_stage_registry(stage), CAIRN_TYPE(cairn_level), &count);
    bool is_laid = false;
    bool is_drawn = false;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_forest_settings* level = &((const cairn_level*)levels[i].value)->tiles;
        if (lays_subject(stage, level) && cairn_level_draws_tile(level, tile)) {
            return true;
        }
        is_laid = is_laid || lays_subject(stage, level);
        is_drawn = is_drawn || cairn_level_draws_tile(level, tile);
    }
    return is_drawn && !is_laid;
}

// Finds the first way for a tile to lie there.
static bool find_fit(const cairn_stage* stage, cairn_stage_edge edge, const cairn_tile* tile,
                     cairn_orientation* found)
{
    for (uint32_t i = 0; i < ORIENTATIONS && tile->weight > 0; i++) {
        *found = (cairn_orientation){(uint8_t)(i % CAIRN_SIDE_COUNT), i >= CAIRN_SIDE_COUNT};
        if (fits(stage, edge, tile, *found)) {
            return can_meet(stage, tile);
        }
    }
    return false;
}

static uint32_t count_fits(const cairn_stage* stage, cairn_stage_edge edge)
{
    uint32_t count = 0;
    uint32_t fitting = 0;
    const cairn_named_value* tiles =
        cairn_registry_definitions(cairn_stage_registry(stage), CAIRN_TYPE(cairn_tile), &count);
    for (uint32_t i = 0; i < count; i++) {
        cairn_orientation orientation;
        fitting += find_fit(stage, edge, tiles[i].value, &orientation) ? 1U : 0U;
    }
    return fitting;
}

cairn_status cairn_furnish_guests(cairn_stage* stage)
{
    const cairn_registry* registry = cairn_stage_registry(stage);
    const float size = stage->layout.tile_size;
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < CAIRN_SIDE_COUNT * CAIRN_MAX_LANDMARK_SIDE && status != CAIRN_OUT_OF_MEMORY;
         i++) {
        const cairn_stage_edge edge = {(cairn_side)(i % CAIRN_SIDE_COUNT), i / CAIRN_SIDE_COUNT};
        cairn_guest* guest = &stage->guests[edge.side][edge.cell];
        const cairn_tile* tile = cairn_registry_find(registry, CAIRN_TYPE(cairn_tile), guest->tile);
        if (tile == NULL || edge.cell >= count_cells(stage, edge.side) ||
            !fits(stage, edge, tile, guest->orientation)) {
            *guest = (cairn_guest){0};
            continue;
        }
        const cairn_forest_sample sample = {
            registry,
            cairn_tile_furnishings(tile, guest->tile),
            size,
            cairn_mix(stage->seed, i + 1),
            guest->orientation,
            cairn_vec2_add(middle_of(stage, edge),
                           cairn_vec2_scale(cairn_side_outward(edge.side), size / 2))};
        status = cairn_furnish_sample(&sample, &stage->layout.placements);
    }
    return status == CAIRN_OUT_OF_MEMORY ? status : CAIRN_OK;
}

// A landmark's side is written with one type if all its cells agree.
static void set_type(cairn_stage* stage, const char* type)
{
    const cairn_stage_edge edge = stage->edge;
    const bool is_list = stage->form == CAIRN_STAGE_LANDMARK;
    const char* types[CAIRN_MAX_LANDMARK_SIDE];
    const uint32_t count = count_cells(stage, edge.side);
    bool agree = true;
    for (uint32_t i = 0; i < count; i++) {
        types[i] = cairn_registry_spell(cairn_stage_registry(stage),
                                        type_of(stage, (cairn_stage_edge){edge.side, i}));
        types[i] = i == edge.cell || *types[i] == '\0' ? type : types[i];
        agree = agree && strcmp(types[i], type) == 0;
    }
    cairn_text yaml = {.allocator = stage->editor->allocator};
    cairn_text_add(&yaml, is_list ? "[" : "");
    for (uint32_t i = 0; i < (agree ? 1 : count); i++) {
        cairn_text_add(&yaml, i > 0 ? ", " : "");
        cairn_spell_text(&yaml, agree ? type : types[i]);
    }
    cairn_text_add(&yaml, is_list ? "]" : "");
    const cairn_spot* edges = CAIRN_KEY(CAIRN_SPOT_OF(cairn_stage_kind(stage->form), stage->id), "edges");
    if (!yaml.failed &&
        cairn_workspace_set(stage->editor->workspace, CAIRN_KEY(edges, cairn_side_text(edge.side)),
                            cairn_text_string(&yaml))) {
        cairn_workspace_end_step(stage->editor->workspace,
                                 cairn_worded("Set the %s edge", cairn_side_text(edge.side)).text);
    }
    cairn_text_free(&yaml);
}

static void show_types(cairn_stage* stage)
{
    cairn_gui* gui = stage->editor->gui;
    const float em = cairn_gui_em(gui);
    uint32_t count = 0;
    const cairn_named_value* types =
        cairn_registry_definitions(cairn_stage_registry(stage), CAIRN_TYPE(cairn_edge_type), &count);
    cairn_gui_text(gui, CAIRN_INK_DIM, count > 0 ? "Edge type" : "Add edge types on the Content page.");
    for (uint32_t i = 0; i < count; i++) {
        cairn_gui_space(gui, cairn_vec2_make(em, em));
        cairn_gui_draw_box(gui, cairn_gui_last(gui).box, color_of(cairn_stage_registry(stage), types[i].name),
                           2, 0);
        cairn_gui_same_line(gui);
        const bool is_current = cairn_name_equals(types[i].name, type_of(stage, stage->edge));
        if (cairn_gui_choice(gui, types[i].text, is_current)) {
            if (!is_current) {
                set_type(stage, types[i].text);
            }
            cairn_gui_close_popup(gui);
        }
    }
}

static void name_guest(const cairn_stage* stage, cairn_stage_edge edge)
{
    const cairn_name guest = stage->guests[edge.side][edge.cell].tile;
    if (!cairn_name_is_empty(guest)) {
        const cairn_vec2 out = cairn_vec2_scale(cairn_side_outward(edge.side), stage->layout.tile_size / 2);
        const char* id = cairn_registry_spell(cairn_stage_registry(stage), guest);
        const cairn_vec2 pixel = cairn_stage_pixel(stage, cairn_vec2_add(middle_of(stage, edge), out));
        cairn_gui_announce(stage->editor->gui, cairn_worded("alongside %s", id).text,
                           cairn_draw_tag(stage->editor->gui, pixel, CAIRN_INK_LINK, id));
    }
}

static void show_edge(cairn_stage* stage, cairn_stage_edge edge)
{
    cairn_gui* gui = stage->editor->gui;
    const cairn_name type = type_of(stage, edge);
    const cairn_color color = color_of(cairn_stage_registry(stage), type);
    const cairn_vec2 middle = middle_of(stage, edge);
    const cairn_vec2 half = cairn_vec2_scale(cairn_side_along(edge.side), stage->layout.tile_size / 2);
    const bool is_selected =
        stage->has_edge && stage->edge.side == edge.side && stage->edge.cell == edge.cell;
    cairn_stage_line(stage, cairn_vec2_subtract(middle, half), cairn_vec2_add(middle, half), color,
                     is_selected ? edge_width : edge_width / 2);

    const uint32_t fitting = count_fits(stage, edge);
    const cairn_words text =
        cairn_name_is_empty(type)
            ? cairn_worded("no edge")
            : cairn_worded("%s \u00b7 %u", cairn_registry_spell(cairn_stage_registry(stage), type), fitting);
    const cairn_vec2 out = cairn_side_outward(edge.side);
    const float gap = button_gap * cairn_gui_em(gui);
    const cairn_box view = stage->viewport.box;
    const float half_width = cairn_gui_measure(gui, 0, text.text).x / 2 + gap / 2;
    cairn_vec2 pixel =
        cairn_vec2_add(cairn_stage_pixel(stage, middle),
                       cairn_vec2_make(out.x * (half_width + gap / 2), out.y * (gap + gap / 3)));
    if (!stage->is_steered) {
        pixel.x = cairn_min(cairn_max(pixel.x, view.left + half_width), view.left + view.width - half_width);
    }
    const cairn_box box =
        cairn_draw_tag(gui, pixel, fitting > 0 ? CAIRN_INK_TEXT : CAIRN_INK_ERROR, text.text);
    cairn_gui_draw_box(gui, box, is_selected ? CAIRN_INK_ACCENT : color, edge_width, edge_width / 2);
    const cairn_words label = cairn_worded("%s edge", cairn_side_text(edge.side));
    cairn_gui_announce(gui, label.text, box);

    const cairn_gui_input input = cairn_gui_input_of(gui);
    if (!stage->is_over || stage->tool != CAIRN_TOOL_SELECT || stage->grip != CAIRN_GRIP_NONE ||
        fabsf(input.pointer.x - pixel.x) > box.width / 2 ||
        fabsf(input.pointer.y - pixel.y) > box.height / 2) {
        return;
    }
    cairn_gui_tooltip(gui, cairn_worded("The %s, which %u tile%s fit%s. Click to change it, or to see them.",
                                        label.text, fitting, cairn_plural(fitting), fitting == 1 ? "s" : "")
                               .text);
    if (input.buttons[CAIRN_GUI_LEFT_BUTTON].went_up && !input.buttons[CAIRN_GUI_LEFT_BUTTON].has_dragged) {
        cairn_stage_select(stage, (cairn_handle){0});
        stage->has_edge = true;
        stage->edge = edge;
        cairn_gui_open_popup(gui, "edge type");
    }
}

void cairn_show_edges(cairn_stage* stage)
{
    stage->has_edge = stage->has_edge && stage->edge.cell < count_cells(stage, stage->edge.side);
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        for (uint32_t cell = 0; cell < count_cells(stage, side); cell++) {
            name_guest(stage, (cairn_stage_edge){side, cell});
            show_edge(stage, (cairn_stage_edge){side, cell});
        }
    }
    if (cairn_gui_begin_popup(stage->editor->gui, "edge type")) {
        show_types(stage);
        cairn_gui_end_popup(stage->editor->gui);
    }
}

static float density_of(const cairn_registry* registry, const cairn_tile* tile)
{
    const cairn_furnishings furnishings = cairn_tile_furnishings(tile, (cairn_name){0});
    return cairn_furnishings_density(registry, &furnishings);
}

static void show_fit(cairn_stage* stage, const cairn_named_value* tile, cairn_orientation orientation)
{
    cairn_gui* gui = stage->editor->gui;
    cairn_guest* guest = &stage->guests[stage->edge.side][stage->edge.cell];
    const bool is_shown = cairn_name_equals(guest->tile, tile->name);
    const float side = diagram_rows * cairn_gui_em(gui);
    cairn_gui_push_id(gui, tile->text);
    if (cairn_gui_button_pressed(gui, "Open")) {
        cairn_editor_reveal(stage->editor, "tiles", tile->text, (cairn_place){0});
    }
    cairn_gui_explain(gui, "Edit that tile.");
    cairn_gui_same_line(gui);
    cairn_gui_space(gui, cairn_vec2_make(side, side));
    cairn_draw_tile_diagram(stage->editor, cairn_gui_last(gui).box, tile->text);
    cairn_gui_same_line(gui);
    if (cairn_gui_choice(gui, tile->text, is_shown)) {
        *guest = is_shown ? (cairn_guest){0} : (cairn_guest){tile->name, orientation};
        stage->is_stale = true;
        stage->framed = (cairn_vec2){0};
        stage->editor->is_moving = true;
    }
    cairn_gui_explain(
        gui, cairn_worded("%s trees. Click to %s.",
                          cairn_format_float(density_of(cairn_stage_registry(stage), tile->value)).text,
                          is_shown ? "take it away" : "see it in place")
                 .text);
    cairn_gui_pop_id(gui);
}

void cairn_show_edge_panel(cairn_stage* stage)
{
    cairn_gui* gui = stage->editor->gui;
    const cairn_registry* registry = cairn_stage_registry(stage);
    const uint32_t fitting = count_fits(stage, stage->edge);
    cairn_gui_text(gui, CAIRN_INK_ACCENT,
                   cairn_worded("The %s edge: %s", cairn_side_text(stage->edge.side),
                                cairn_registry_spell(registry, type_of(stage, stage->edge)))
                       .text);
    cairn_gui_paragraph(gui, fitting > 0 ? CAIRN_INK_DIM : CAIRN_INK_ERROR,
                        fitting > 0
                            ? cairn_worded("%u tile%s can lie alongside. Click one to see it in place.",
                                           fitting, cairn_plural(fitting))
                                  .text
                            : "No tile can lie alongside.");
    uint32_t count = 0;
    const cairn_named_value* tiles = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_tile), &count);
    for (uint32_t i = 0; i < count; i++) {
        cairn_orientation orientation;
        if (find_fit(stage, stage->edge, tiles[i].value, &orientation)) {
            show_fit(stage, &tiles[i], orientation);
        }
    }
}

void cairn_show_density(const cairn_stage* stage)
{
    const cairn_registry* registry = cairn_stage_registry(stage);
    const cairn_furnishings furnishings = cairn_stage_furnishings(stage);
    const float density = roundf(cairn_furnishings_density(registry, &furnishings) * 2) / 2;
    cairn_gui_label(stage->editor->gui, CAIRN_INK_DIM,
                    cairn_worded("Density %s", cairn_format_float(density).text).text);
    cairn_gui_explain(stage->editor->gui,
                      "Trees to a tile, fixed and scattered. A level's bias leans on it.");
}

void cairn_draw_tile_diagram(cairn_editor* editor, cairn_box box, const char* id)
{
    const float thick_wood = 24; // Trees, at which the shade is darkest.
    const cairn_registry* registry = cairn_editor_registry(editor);
    const cairn_definition* definition = cairn_content_find(cairn_editor_content(editor), "tiles", id);
    const cairn_tile* tile = definition != NULL ? definition->value : NULL;
    if (tile == NULL) {
        return;
    }
    cairn_gui_draw_box(editor->gui, box, cairn_density_color(density_of(registry, tile), thick_wood), 0, 0);
    const cairn_vec2 middle = {box.left + box.width / 2, box.top + box.height / 2};
    const float bar = bar_share * box.width;
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        const cairn_vec2 out = cairn_side_outward(side);
        const float length = box.width / 2 - bar;
        const cairn_vec2 half =
            out.x == 0 ? cairn_vec2_make(length, bar / 2) : cairn_vec2_make(bar / 2, length);
        cairn_gui_draw_box(
            editor->gui,
            cairn_box_around(cairn_vec2_add(middle, cairn_vec2_scale(out, (box.width - bar) / 2)), half),
            color_of(registry, *cairn_tile_edge(tile, side)), 0, 0);
    }
}
