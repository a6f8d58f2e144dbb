// The page "World": a level of tiles as it is generated, beside its settings.
#include "base/number.h"
#include "editor/places/atlas.h"
#include "editor/view/form.h"
#include "game/level/kind.h"

#include <stdio.h>
#include <string.h>

// Heights of text.
static const float panel_width = 26;
static const float label_width = 4;
static const float field_width = 11;

static const float hundredths = 100;
static const float tenths = 10;

typedef struct world_page {
    char level[CAIRN_ID_SIZE];
    uint32_t seed_offset; // From 1, which `cairn gen` starts with too.
    bool has_bias;
    float bias;
    float width;
    cairn_forest_atlas atlas;
} world_page;

// One with errors may be of either kind, and is listed so that it can be mended.
static bool is_of_tiles(const cairn_definition* level)
{
    return level != NULL && !level->is_abstract &&
           (level->value == NULL || !cairn_level_has_rooms(level->value));
}

static void choose(world_page* page, const char* id)
{
    snprintf(page->level, sizeof page->level, "%s", id);
    page->has_bias = false;
    page->atlas.middle = (cairn_vec2){0};
}

// Null if the game has none.
static const cairn_definition* find_level(const cairn_editor* editor, world_page* page)
{
    const cairn_content* content = cairn_editor_content(editor);
    const cairn_definition* level = cairn_content_find(content, "levels", page->level);
    for (uint32_t i = 0; !is_of_tiles(level); i++) {
        level = cairn_content_definition_at(content, "levels", i);
        if (level == NULL) {
            return NULL;
        }
        choose(page, level->id);
    }
    return level;
}

static void begin_row(cairn_gui* gui, const char* label)
{
    const cairn_box room = cairn_gui_room(gui);
    cairn_gui_label(gui, CAIRN_INK_USUAL, label);
    cairn_gui_move_to(gui, cairn_vec2_make(room.left + label_width * cairn_gui_em(gui), room.top));
    cairn_gui_next_width(gui, field_width * cairn_gui_em(gui));
}

static void show_levels(cairn_editor* editor, world_page* page)
{
    cairn_gui* gui = editor->gui;
    begin_row(gui, "Level");
    if (!cairn_gui_begin_combo(gui, "level", page->level)) {
        return;
    }
    const cairn_definition* level = NULL;
    for (uint32_t i = 0;
         (level = cairn_content_definition_at(cairn_editor_content(editor), "levels", i)) != NULL; i++) {
        if (is_of_tiles(level) && cairn_editor_lists(editor, level) &&
            cairn_gui_choice(gui, level->id, strcmp(level->id, page->level) == 0)) {
            choose(page, level->id);
        }
    }
    cairn_gui_end_popup(gui);
}

static void show_seed(cairn_gui* gui, world_page* page)
{
    begin_row(gui, "Seed");
    double seed = page->seed_offset + 1U;
    if (cairn_gui_number(gui, "seed", &seed, (cairn_gui_number_style){0, UINT32_MAX, 1 / tenths, true})) {
        page->seed_offset = (uint32_t)fmin(fmax(seed, 0), UINT32_MAX) - 1U;
    }
    cairn_gui_explain(gui, "The same as `cairn gen --seed`.");
    cairn_gui_same_line(gui);
    if (cairn_gui_button_pressed(gui, "Next seed")) {
        page->seed_offset++;
    }
}

static void show_bias(cairn_editor* editor, world_page* page, const cairn_level* level)
{
    cairn_gui* gui = editor->gui;
    const float own = level != NULL ? level->tiles.bias : 0;
    double bias = (double)(page->has_bias ? page->bias : own);
    begin_row(gui, "Bias");
    if (cairn_gui_number(gui, "preview bias", &bias, (cairn_gui_number_style){.low = -1, .high = 1})) {
        page->bias = cairn_clamp(roundf((float)bias * hundredths) / hundredths, -1, 1) + 0.0F;
        page->has_bias = page->bias != own;
    }
    cairn_gui_explain(gui, "From -1, sparse, to 1, dense. It changes only this map, until you keep it.");
    if (!page->has_bias) {
        return;
    }
    cairn_gui_same_line(gui);
    const cairn_spot* spot = CAIRN_KEY(CAIRN_KEY(CAIRN_SPOT_OF("levels", page->level), "tiles"), "bias");
    if (cairn_gui_button_pressed(gui, "Keep") &&
        cairn_workspace_set(editor->workspace, spot, cairn_format_float(page->bias).text)) {
        cairn_workspace_end_step(editor->workspace, "Set the bias");
        page->has_bias = false;
    }
    cairn_gui_explain(gui, "Make it the level's own.");
    cairn_gui_same_line(gui);
    page->has_bias = !cairn_gui_button_pressed(gui, "Reset") && page->has_bias;
}

static void show_sites(cairn_gui* gui, cairn_forest_atlas* atlas)
{
    if (atlas->forest == NULL || !cairn_gui_heading(gui, "In view", true)) {
        return;
    }
    cairn_gui_text(gui, CAIRN_INK_DIM,
                   cairn_worded("%s trees to a tile, and %u landmark%s",
                                cairn_format_float(roundf(atlas->density * tenths) / tenths).text,
                                atlas->sites.count, cairn_plural(atlas->sites.count))
                       .text);
    if (cairn_gui_choice(gui, "Back to the start", false)) {
        atlas->middle = (cairn_vec2){0};
    }
    for (uint32_t i = 0; i < atlas->sites.count; i++) {
        const cairn_landmark_site* site = &atlas->sites.items[i];
        const cairn_vec2 middle = cairn_middle_of_cells(site->area);
        cairn_gui_push_number(gui, i);
        if (cairn_gui_choice(gui,
                             cairn_worded("%s, %ld cells out",
                                          cairn_forest_describe(atlas->forest)->landmarks[site->kind].title,
                                          lroundf(cairn_vec2_length(middle)))
                                 .text,
                             false)) {
            atlas->middle = middle;
        }
        cairn_gui_pop_id(gui);
    }
}

static void show_settings(cairn_editor* editor, const world_page* page, const cairn_level* level)
{
    static const char* const for_rules[] = {"groups", "tile_size", "width",  "height",
                                            "bias",   "start",     "border", NULL};
    static const char* const for_the_rest[] = {"bias", "landmarks", NULL};
    cairn_content_form form = {.spot = CAIRN_KEY(CAIRN_SPOT_OF("levels", page->level), "tiles"),
                               .type = CAIRN_TYPE(cairn_forest_settings),
                               .value = level != NULL ? &level->tiles : NULL,
                               .hidden = for_rules};
    if (cairn_gui_heading(editor->gui, "Rules for landmarks", true)) {
        cairn_gui_push_id(editor->gui, "rules");
        cairn_show_content_form(editor, &form);
        cairn_gui_pop_id(editor->gui);
    }
    if (cairn_gui_heading(editor->gui, "The level's other settings", false)) {
        form.hidden = for_the_rest;
        cairn_show_content_form(editor, &form);
    }
}

static void show(cairn_editor* editor, void* state)
{
    world_page* page = state;
    cairn_gui* gui = editor->gui;
    const cairn_definition* level = find_level(editor, page);
    if (level == NULL) {
        cairn_gui_paragraph(gui, CAIRN_INK_DIM,
                            "This game has no level of tiles. Add one under `levels` on the Content page.");
        return;
    }
    page->width = page->width > 0 ? page->width : panel_width * cairn_gui_em(gui);
    if (cairn_gui_begin_pane(gui, "controls", cairn_vec2_make(page->width, 0), CAIRN_GUI_BORDERED)) {
        show_levels(editor, page);
        show_seed(gui, page);
        show_bias(editor, page, level->value);
        show_settings(editor, page, level->value);
        show_sites(gui, &page->atlas);
        cairn_gui_end_pane(gui);
    }
    const cairn_forest_def def = {.level = cairn_name_of(page->level),
                                  .seed = page->seed_offset + 1U,
                                  .has_bias = page->has_bias,
                                  .bias = page->bias};
    cairn_forest_atlas_follow(editor, &page->atlas, &def);
    cairn_split_across(gui, "bar", &page->width);
    if (cairn_gui_begin_pane(gui, "world", (cairn_vec2){0}, CAIRN_GUI_UNSCROLLED)) {
        if (page->atlas.library != NULL &&
            page->atlas.library != cairn_workspace_library(editor->workspace)) {
            cairn_gui_paragraph(gui, CAIRN_INK_WARNING,
                                "The content has errors, so this is the world from before them.");
        }
        cairn_show_forest_atlas(editor, &page->atlas);
        cairn_gui_end_pane(gui);
    }
}

// A place in a level may be in any of its fields, which the page for all content shows.
static bool reveal(cairn_editor* editor, void* state, const char* kind, const char* id, cairn_place place)
{
    if (strcmp(kind, "levels") != 0 || place.file != NULL ||
        !is_of_tiles(cairn_content_find(cairn_editor_content(editor), kind, id))) {
        return false;
    }
    choose(state, id);
    return true;
}

static void free_page(cairn_editor* editor, void* state)
{
    cairn_forest_atlas_free(editor, &((world_page*)state)->atlas);
}

const cairn_editor_page cairn_world_page = {
    .title = "World", .state_size = sizeof(world_page), .show = show, .reveal = reveal, .free = free_page};
