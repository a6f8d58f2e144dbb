// The Arena page: a palette of presets, a running game, and the inspector.
#include "editor/arena/trial.h"

#include "editor/inspector/parts.h"
#include "editor/pages.h"
#include "editor/shell.h"
#include "editor/view/form.h"

#include <stdio.h>
#include <string.h>

// Ems.
static const float palette_width = 12.5F;
static const float side_width = 23;
static const float least_middle = 24;
static const float place_width = 7;
static const float number_width = 3;

static const float picture_share = 0.6F; // Of the height, at first.
static const float most_share = 0.85F;
static const float first_distance =
    17; // Metres. The picture is smaller than a window, so the camera is nearer.
static const double most_seed = 999999;

typedef struct arena_page {
    cairn_trial trial;
    cairn_browser palette;
    bool has_begun;
    bool was_shown;
    float page_height;
    float picture_height;
} arena_page;

extern const cairn_editor_page cairn_arena_page;

static void open_preset(void* editor, const char* preset)
{
    cairn_editor_reveal(editor, "presets", preset, (cairn_place){0});
}

// With nothing in it, it waits.
static void begin(cairn_editor* editor, arena_page* page)
{
    if (!page->has_begun) {
        page->has_begun = true;
        page->trial.inspector =
            (cairn_inspector){.open_preset = open_preset, .context = editor, .is_paused = true};
        page->trial.viewport.is_bright = true;
        page->trial.viewport.lens.distance = first_distance;
        cairn_trial_restart(editor, &page->trial);
    }
    cairn_trial_follow_edits(editor, &page->trial);
}

void cairn_editor_try_preset(cairn_editor* editor, const char* preset)
{
    arena_page* page = cairn_editor_turn_to(editor, &cairn_arena_page);
    begin(editor, page);
    (void)snprintf(page->palette.chosen, sizeof page->palette.chosen, "%s", preset);
    cairn_trial_drop(editor, &page->trial, preset, NULL);
    editor->playtest.selected = page->trial.inspector.selected;
}

static void show_palette(cairn_editor* editor, arena_page* page)
{
    cairn_gui* gui = editor->gui;
    cairn_gui_begin_disabled(gui, page->palette.chosen[0] == '\0' || page->trial.game == NULL);
    if (cairn_gui_button_pressed(gui, "Drop in")) {
        cairn_trial_drop(editor, &page->trial, page->palette.chosen, NULL);
    }
    cairn_gui_end_disabled(gui);
    cairn_gui_explain(gui, "Drops the chosen preset near the player. Or drag one onto the picture.");
    cairn_gui_same_line(gui);
    if (cairn_gui_button_pressed(gui, "Clear")) {
        page->trial.guests.count = 0;
        cairn_trial_restart(editor, &page->trial);
    }
    cairn_gui_explain(gui, "Starts again, without what was dropped.");
    cairn_show_browser(editor, &page->palette,
                       &(cairn_browser_def){.kind = "presets", .draw = cairn_draw_thumbnail});
}

static bool choose_level(cairn_editor* editor, cairn_trial* trial)
{
    cairn_gui* gui = editor->gui;
    const char* chosen = NULL;
    cairn_gui_next_width(gui, place_width * cairn_gui_em(gui));
    if (cairn_gui_begin_combo(gui, "Place", trial->level[0] != '\0' ? trial->level : "The arena")) {
        chosen = cairn_gui_choice(gui, "The arena", trial->level[0] == '\0') ? "" : NULL;
        const cairn_definition* level = NULL;
        for (uint32_t i = 0;
             (level = cairn_content_definition_at(cairn_editor_content(editor), "levels", i)) != NULL; i++) {
            if (!level->is_abstract && cairn_editor_lists(editor, level) &&
                cairn_gui_choice(gui, level->id, strcmp(level->id, trial->level) == 0)) {
                chosen = level->id;
            }
        }
        cairn_gui_end_popup(gui);
    }
    if (chosen != NULL) {
        (void)snprintf(trial->level, sizeof trial->level, "%s", chosen);
        trial->guests.count = 0;
        trial->depth = 0;
        trial->viewport.is_bright = *chosen == '\0';
    }
    return chosen != NULL;
}

// The number is shown as one more than it is kept.
static bool choose_number(cairn_gui* gui, const char* label, uint32_t* number, double most)
{
    double shown = *number + 1;
    cairn_gui_same_line(gui);
    cairn_gui_label(gui, CAIRN_INK_DIM, label);
    cairn_gui_same_line(gui);
    cairn_gui_next_width(gui, number_width * cairn_gui_em(gui));
    if (cairn_gui_number(gui, label, &shown, (cairn_gui_number_style){1, most, 0.1F, true})) {
        *number = (uint32_t)fmin(fmax(shown, 1), most) - 1;
    }
    return cairn_gui_last(gui).is_done;
}

static void show_setting(cairn_editor* editor, cairn_trial* trial)
{
    cairn_gui* gui = editor->gui;
    bool restarts = choose_level(editor, trial);
    if (trial->level[0] != '\0') {
        restarts |= choose_number(gui, "Floor", &trial->depth, CAIRN_MAX_LEVEL_DEPTH);
    }
    restarts |= choose_number(gui, "Seed", &trial->seed, most_seed);
    cairn_gui_same_line(gui);
    restarts |= cairn_gui_button_pressed(gui, "Restart");
    cairn_gui_explain(gui, "Starts again, with the same things dropped in.");
    cairn_gui_same_line(gui);
    trial->viewport.is_bright ^= cairn_gui_toggle(gui, "Work light", trial->viewport.is_bright);
    cairn_gui_explain(gui, "Lights the picture evenly. Creatures see no more for it.");
    cairn_gui_same_line(gui);
    trial->shows_fog ^= cairn_gui_toggle(gui, "Fog of war", trial->shows_fog);
    cairn_gui_explain(gui, "Shows only what the player sees.");
    if (restarts) {
        cairn_trial_restart(editor, trial);
    }
}

static void show_roles(cairn_editor* editor, cairn_trial* trial)
{
    static const struct {
        cairn_guest_role role;
        const char* label;
        const char* help;
    } roles[] = {
        {CAIRN_ROLE_FOUGHT, "Fight", "Gives you the game's own player, a new one if need be."},
        {CAIRN_ROLE_WATCHED, "Watch", "Takes the player away, and follows the selected entity."},
        {CAIRN_ROLE_TAKEN, "Take", "Has the player take the selected entity, if it can be taken."},
        {CAIRN_ROLE_PLAYED, "Play as", "Moves the player's controls to the selected entity."},
    };
    cairn_gui* gui = editor->gui;
    const cairn_entity selected = trial->inspector.selected;
    const bool is_there = cairn_world_is_alive(trial->inspector.world, selected) &&
                          !cairn_world_is_stowed(trial->inspector.world, selected);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(roles); i++) {
        cairn_gui_begin_disabled(gui, !is_there && roles[i].role != CAIRN_ROLE_FOUGHT);
        if (cairn_gui_button_pressed(gui, roles[i].label)) {
            cairn_trial_cast(editor, trial, selected, roles[i].role);
            cairn_trial_give_controls(editor, trial, roles[i].role != CAIRN_ROLE_WATCHED);
            trial->inspector.is_paused = false;
        }
        cairn_gui_end_disabled(gui);
        cairn_gui_explain(gui, roles[i].help);
        cairn_gui_same_line(gui);
    }
    cairn_gui_space(gui, cairn_vec2_make(cairn_gui_em(gui) / 2, 1));
    cairn_gui_same_line(gui);
}

static void show_stage(cairn_editor* editor, cairn_trial* trial)
{
    cairn_gui* gui = editor->gui;
    show_setting(editor, trial);
    if (trial->trouble[0] != '\0') {
        cairn_gui_paragraph(gui, CAIRN_INK_ERROR, trial->trouble);
    } else if (cairn_workspace_library(editor->workspace) != trial->library) {
        cairn_gui_paragraph(gui, CAIRN_INK_WARNING,
                            "The content has errors, so this is the last that had none.");
    }
    if (trial->game != NULL) {
        const cairn_box room = cairn_gui_room(gui);
        cairn_trial_show_picture(editor, trial,
                                 cairn_vec2_make(room.width, room.height - cairn_gui_row_height(gui)));
        show_roles(editor, trial);
        cairn_inspector_show_clock(&trial->inspector);
    }
}

static void show_left(cairn_editor* editor, arena_page* page)
{
    cairn_gui* gui = editor->gui;
    const float height = cairn_gui_room(gui).height;
    const float share = page->page_height > 0 ? page->picture_height / page->page_height : picture_share;
    page->picture_height = cairn_clamp(share, 1 - most_share, most_share) * height;
    page->page_height = height;
    if (cairn_gui_begin_pane(gui, "palette",
                             cairn_vec2_make(palette_width * cairn_gui_em(gui), page->picture_height),
                             CAIRN_GUI_UNSCROLLED)) {
        show_palette(editor, page);
        cairn_gui_end_pane(gui);
    }
    cairn_gui_same_line(gui);
    if (cairn_gui_begin_pane(gui, "stage", cairn_vec2_make(0, page->picture_height), CAIRN_GUI_UNSCROLLED)) {
        show_stage(editor, &page->trial);
        cairn_gui_end_pane(gui);
    }
    cairn_split_down(gui, "timeline split", &page->picture_height);
    if (page->trial.game != NULL &&
        cairn_gui_begin_pane(gui, "timeline", cairn_vec2_make(0, 0), CAIRN_GUI_UNSCROLLED)) {
        cairn_inspector_show_timeline(&page->trial.inspector);
        cairn_gui_end_pane(gui);
    }
}

static void show(cairn_editor* editor, void* state)
{
    arena_page* page = state;
    cairn_gui* gui = editor->gui;
    const float em = cairn_gui_em(gui);
    const float width = cairn_gui_room(gui).width;
    begin(editor, page);
    page->was_shown = true;
    const float side = cairn_min(cairn_max(side_width * em, width / 4), width - least_middle * em);
    if (cairn_gui_begin_pane(gui, "game", cairn_vec2_make(width - side, 0), CAIRN_GUI_UNSCROLLED)) {
        show_left(editor, page);
        cairn_gui_end_pane(gui);
    }
    cairn_gui_same_line(gui);
    if (page->trial.game != NULL &&
        cairn_gui_begin_pane(gui, "side", cairn_vec2_make(0, 0), CAIRN_GUI_BORDERED)) {
        cairn_inspector_show_side(&page->trial.inspector);
        cairn_gui_end_pane(gui);
    }
    editor->playtest.selected = page->trial.inspector.selected;
}

// The game stands still, and edits wait, while no page looks at it.
static void tick(cairn_editor* editor, void* state)
{
    arena_page* page = state;
    cairn_trial* trial = &page->trial;
    const bool is_seen = page->was_shown || editor->playtest.is_watched;
    if (!page->was_shown) {
        cairn_trial_give_controls(editor, trial, false);
    }
    page->was_shown = false;
    editor->playtest.is_watched = false;
    if (page->has_begun && is_seen) {
        trial->inspector.selected = editor->playtest.selected;
        cairn_trial_follow_edits(editor, trial);
        if (trial->game != NULL) {
            cairn_trial_pass_time(editor, trial);
        }
        editor->playtest.selected = trial->inspector.selected;
    }
}

// Only the command line brings a preset here, by naming this page too.
static bool reveal(cairn_editor* editor, void* state, const char* kind, const char* id,
                   CAIRN_MAYBE_UNUSED cairn_place place)
{
    const arena_page* page = state;
    const bool is_meant = !page->has_begun &&
                          cairn_editor_page_at(editor->shell->page) == &cairn_arena_page &&
                          strcmp(kind, "presets") == 0;
    if (is_meant) {
        cairn_editor_try_preset(editor, id);
    }
    return is_meant;
}

static void free_page(cairn_editor* editor, void* state)
{
    arena_page* page = state;
    cairn_trial_free(editor, &page->trial);
    cairn_browser_free(editor, &page->palette);
}

const cairn_editor_page cairn_arena_page = {.title = "Arena",
                                            .state_size = sizeof(arena_page),
                                            .show = show,
                                            .reveal = reveal,
                                            .tick = tick,
                                            .free = free_page};
