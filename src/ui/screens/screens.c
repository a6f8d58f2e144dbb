// Which screen is up within a run, and the sheet with tabs that all but the conversation lie on.
#include "ui/state.h"

#include <cairn/systems/conversation.h>

enum {
    VEIL = 150,
    FIRST_TAB = CAIRN_SCREEN_INVENTORY,
    TAB_COUNT = CAIRN_SCREEN_LOG + 1 - FIRST_TAB,
};

static const cairn_vec2 largest_sheet = {1200, 680};
static const float key_gap = 18;

typedef struct screen_def {
    const char* heading;
    void (*show)(cairn_desk* desk);
} screen_def;

static const screen_def screen_defs[CAIRN_SCREEN_CONVERSATION + 1] = {
    [CAIRN_SCREEN_INVENTORY] = {"screen.inventory", cairn_show_inventory},

    [CAIRN_SCREEN_BENCH] = {"screen.bench", cairn_show_bench},

    [CAIRN_SCREEN_MAP] = {"screen.map", cairn_show_map},
    [CAIRN_SCREEN_LOG] = {"screen.log", cairn_show_log},
    [CAIRN_SCREEN_CONVERSATION] = {NULL, cairn_show_conversation},
};

cairn_phrase cairn_desk_words(const cairn_desk* desk, const char* id, const cairn_words_blank* blanks)
{
    return cairn_menu_words(desk->stage.registry, id, blanks);
}

void cairn_desk_key(cairn_desk* desk, const char* key, const char* id)
{
    const cairn_phrase verb = cairn_desk_words(desk, id, NULL);
    if (*key != '\0' && cairn_page_measure_key(desk->stage.page, key, verb.text) <= desk->foot.width) {
        cairn_page_key(desk->stage.page, &desk->foot, key, verb.text);
        cairn_cut_left(&desk->foot, key_gap);
    }
}

cairn_screen cairn_ui_screen(const cairn_ui* ui, cairn_world* world)
{
    cairn_conversation talk;
    if (cairn_world_conversation(world, &talk)) {
        return CAIRN_SCREEN_CONVERSATION;
    }
    return cairn_entity_is_null(cairn_viewer_of(world).player) ? CAIRN_SCREEN_NONE : ui->screens.open;
}

void cairn_ui_open(cairn_ui* ui, cairn_screen screen)
{
    ui->screens.open = screen < CAIRN_SCREEN_CONVERSATION ? screen : CAIRN_SCREEN_NONE;
    ui->screens.shown = CAIRN_SCREEN_NONE;
}

// The key that opens a screen shuts it too. The bench counts as part of the inventory.
static cairn_screen screen_after(cairn_screen open, const cairn_menu_input* pressed)
{
    if (pressed->inventory) {
        const bool is_open = open == CAIRN_SCREEN_INVENTORY || open == CAIRN_SCREEN_BENCH;
        return is_open ? CAIRN_SCREEN_NONE : CAIRN_SCREEN_INVENTORY;
    }
    if (pressed->map || pressed->log) {
        const cairn_screen wanted = pressed->map ? CAIRN_SCREEN_MAP : CAIRN_SCREEN_LOG;
        return open == wanted ? CAIRN_SCREEN_NONE : wanted;
    }
    return open;
}

// The key's cap can be clicked, for those who play by mouse.
static void add_way_out(cairn_desk* desk)
{
    const cairn_stage* stage = &desk->stage;
    const char* key = stage->keys->names[CAIRN_COMMAND_BACK];
    const cairn_phrase verb = cairn_desk_words(desk, "screen.close", NULL);
    cairn_box box = cairn_cut_right(&desk->foot, cairn_page_measure_key(stage->page, key, verb.text));
    if (stage->menu->input.click && cairn_menu_points_at(stage->menu, box)) {
        desk->next = CAIRN_SCREEN_NONE;
    }
    cairn_page_key(stage->page, &box, key, verb.text);
    cairn_cut_right(&desk->foot, key_gap);
}

static void add_tab_keys(const cairn_desk* desk, cairn_box row)
{
    cairn_page* page = desk->stage.page;
    const char* previous = desk->stage.keys->names[CAIRN_COMMAND_PREVIOUS_ITEM];
    const char* next = desk->stage.keys->names[CAIRN_COMMAND_NEXT_ITEM];
    const cairn_phrase verb = cairn_desk_words(desk, "screen.turn", NULL);
    const float width =
        cairn_page_measure_key(page, previous, "") + cairn_page_measure_key(page, next, verb.text);
    if (*previous != '\0' && *next != '\0' && width <= row.width) {
        row = cairn_cut_right(&row, width);
        cairn_page_key(page, &row, previous, "");
        cairn_page_key(page, &row, next, verb.text);
    }
}

static void add_tabs(cairn_desk* desk, cairn_box row)
{
    const cairn_stage* stage = &desk->stage;
    cairn_phrase words[TAB_COUNT];
    const char* headings[TAB_COUNT];
    cairn_box spare = row;
    for (uint32_t i = 0; i < TAB_COUNT; i++) {
        words[i] = cairn_desk_words(desk, screen_defs[FIRST_TAB + i].heading, NULL);
        headings[i] = words[i].text;
        cairn_cut_left(&spare, cairn_page_measure(stage->page, CAIRN_UI_TITLE, headings[i]) + 2 * key_gap);
    }
    add_tab_keys(desk, spare);
    cairn_page_panel(stage->page, (cairn_box){row.left, row.top + row.height - 1, row.width, 1},
                     (cairn_panel_style){.fill = CAIRN_UI_HAIRLINE});
    desk->next = FIRST_TAB + cairn_menu_tabs(stage->menu, row, headings, TAB_COUNT, desk->next - FIRST_TAB);
}

static void add_sheet(cairn_desk* desk)
{
    const cairn_stage* stage = &desk->stage;
    const cairn_box page = cairn_inset(stage->page->bounds, cairn_stage_length(stage, 6, CAIRN_UI_MARGIN));
    const cairn_box sheet =
        cairn_centered(page, cairn_min(page.width, largest_sheet.x), cairn_min(page.height, largest_sheet.y));
    const float margin = cairn_stage_length(stage, CAIRN_UI_PADDING, 24);
    cairn_stage_veil(stage, VEIL);
    cairn_stage_sheet(stage, sheet, CAIRN_MENU_RIM);
    desk->room = cairn_centered(sheet, sheet.width - 2 * margin, sheet.height - margin);
    add_tabs(desk, cairn_cut_top(&desk->room, cairn_stage_length(stage, 30, 42)));
    desk->foot = cairn_cut_bottom(&desk->room, cairn_stage_length(stage, 26, 34));
    cairn_cut_top(&desk->room, cairn_stage_length(stage, 6, 16));
    cairn_cut_bottom(&desk->room, cairn_stage_length(stage, 2, 6));
    add_way_out(desk);
}

// A screen that has a use for `back` clears it from its menu's input.
static void show(cairn_desk* desk, cairn_screen screen)
{
    if (screen != CAIRN_SCREEN_CONVERSATION) {
        add_sheet(desk);
    }
    if (screen_defs[screen].show != NULL) {
        screen_defs[screen].show(desk);
    }
    if (screen == CAIRN_SCREEN_CONVERSATION || desk->stage.menu->input.back) {
        desk->next = CAIRN_SCREEN_NONE;
    }
}

bool cairn_ui_screens(cairn_ui* ui, cairn_world* world, const cairn_menu_input* pressed,
                      const cairn_key_names* keys, cairn_input* input)
{
    cairn_screens* screens = &ui->screens;
    screens->open = screen_after(screens->open, pressed);
    const cairn_screen screen = cairn_ui_screen(ui, world);
    screens->talked_in = screen == CAIRN_SCREEN_CONVERSATION ? cairn_world_frame(world) : screens->talked_in;
    if (screen != screens->shown) {
        screens->memory = (cairn_screen_memory){0};
        screens->shown = screen;
    }
    if (screen == CAIRN_SCREEN_NONE) {
        screens->open = screen;
        screens->benched = (cairn_entity){0};
        return false;
    }
    cairn_desk desk = {
        .stage = {.menu = &screens->memory.menu,
                  .page = &ui->page,
                  .registry = cairn_world_registry(world),
                  .keys = keys},
        .viewer = cairn_viewer_of(world),
        .memory = &screens->memory,
        .charted = &screens->charted,
        .benched = &screens->benched,
        .room = ui->page.bounds,
        .next = screen,
    };
    cairn_menu_begin(desk.stage.menu, &ui->page, pressed);
    show(&desk, screen);
    cairn_menu_end(desk.stage.menu);
    screens->open = desk.next;
    if (desk.has_input) {
        *input = desk.input;
    }
    return desk.has_input;
}
