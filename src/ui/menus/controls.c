// The table of what is bound to each command. The host catches the press that a slot waits for.
#include "ui/menus/stage.h"

static const float controls_width = 740;
static const float command_share = 0.34F;
static const float heading_row = 22;
static const float note_row = 34;
static const float cap_text_size = 13;
static const cairn_color cap_fill = {240, 231, 211, 18};
static const float note_size = 16;

static cairn_phrase command_title(const cairn_stage* stage, cairn_command command)
{
    return cairn_menu_words(stage->registry, cairn_phrase_of("command.%s", cairn_command_id(command)).text,
                            NULL);
}

static void add_cap(const cairn_stage* stage, cairn_box cell, const char* name, bool has_focus)
{
    const cairn_text_style style =
        cairn_set_in(CAIRN_FONT_BOLD, cap_text_size, has_focus ? CAIRN_UI_BRASS : CAIRN_UI_PAPER);
    const float width = cairn_page_measure(stage->page, style, name) + 4 * CAIRN_UI_GAP;
    const cairn_box cap = cairn_centered(cell, cairn_min(width, cell.width), cell.height - 2 * CAIRN_UI_GAP);
    cairn_page_panel(stage->page, cap, (cairn_panel_style){cap_fill, CAIRN_UI_HAIRLINE, CAIRN_UI_GAP});
    cairn_page_line(stage->page, cap, style, name);
}

static void add_binding(cairn_stage* stage, cairn_box cell, cairn_command command, cairn_binding_slot slot)
{
    cairn_menus* menus = stage->menus;
    cairn_control* control = &menus->preferences.bindings.controls[command][slot];
    const cairn_menu_item item = cairn_menu_add(stage->menu, cell);
    if (item.is_chosen) {
        menus->rebinding = (cairn_rebinding){.is_waiting = true, .command = command, .slot = slot};
    } else if (item.is_second) {
        *control = (cairn_control){0};
        stage->wish = CAIRN_WISH_APPLY;
    }
    if (cell.height <= 0) {
        return;
    }
    char name[CAIRN_KEY_NAME_SIZE];
    menus->name_control(*control, name);
    const char* translated = cairn_words_find(stage->registry, cairn_name_of(name));
    if (translated != NULL) {
        cairn_words_fill(name, sizeof name, translated, NULL);
    }
    const bool is_waiting = item.has_focus && menus->rebinding.is_waiting;
    const bool is_stick = slot == CAIRN_BINDING_GAMEPAD && command <= CAIRN_COMMAND_EAST;
    const char* instead = is_stick ? "controls.stick" : "controls.unbound";
    if (item.has_focus) {
        cairn_menu_highlight(stage->page, cell);
    }
    if (is_waiting || name[0] == '\0') {
        const cairn_color color = item.has_focus ? CAIRN_UI_BRASS : CAIRN_UI_FADED;
        cairn_page_line(
            stage->page, cell, cairn_set_in(CAIRN_FONT_ITALIC, note_size, color),
            cairn_menu_words(stage->registry, is_waiting ? "controls.waiting" : instead, NULL).text);
    } else {
        add_cap(stage, cell, name, item.has_focus);
    }
}

static bool has_no_key(const cairn_bindings* bindings, cairn_command command)
{
    return bindings->controls[command][CAIRN_BINDING_KEY].kind == CAIRN_CONTROL_NONE &&
           bindings->controls[command][CAIRN_BINDING_OTHER_KEY].kind == CAIRN_CONTROL_NONE;
}

static void add_command(cairn_stage* stage, cairn_box row, cairn_command command)
{
    if (command % 2 == 0) {
        cairn_page_panel(stage->page, row, (cairn_panel_style){.fill = CAIRN_MENU_STRIPE});
    }
    cairn_box label = cairn_cut_left(&row, row.width * command_share);
    cairn_cut_left(&label, CAIRN_UI_PADDING);
    if (row.height > 0) {
        const cairn_color color =
            has_no_key(&stage->menus->preferences.bindings, command) ? CAIRN_MENU_BLOOD : CAIRN_UI_PAPER;
        cairn_page_line(stage->page, label, cairn_aligned(cairn_stage_book(stage, color), CAIRN_ALIGN_LEFT),
                        command_title(stage, command).text);
    }
    const float width = row.width / CAIRN_BINDING_SLOT_COUNT;
    for (cairn_binding_slot slot = 0; slot < CAIRN_BINDING_SLOT_COUNT; slot++) {
        add_binding(stage, cairn_cut_left(&row, width), command, slot);
    }
}

static void add_advice(const cairn_stage* stage, cairn_box row)
{
    const cairn_rebinding* rebinding = &stage->menus->rebinding;
    const char* id = rebinding->has_displaced ? "controls.displaced" : "controls.advice";
    if (rebinding->is_waiting) {
        id = rebinding->slot == CAIRN_BINDING_GAMEPAD ? "controls.press_button" : "controls.press_key";
    }
    const cairn_phrase command =
        command_title(stage, rebinding->has_displaced ? rebinding->displaced : rebinding->command);
    const cairn_phrase words = cairn_menu_words(
        stage->registry, id,
        CAIRN_WORDS_BLANKS({"command", command.text}, {"change", stage->keys->names[CAIRN_COMMAND_ACCEPT]},
                           {"clear", stage->keys->names[CAIRN_COMMAND_SECOND]},
                           {"cancel", stage->keys->names[CAIRN_COMMAND_PAUSE]}));
    const bool is_news = rebinding->is_waiting || rebinding->has_displaced;
    cairn_page_line(stage->page, row,
                    cairn_set_in(CAIRN_FONT_ITALIC, note_size, is_news ? CAIRN_UI_BRASS : CAIRN_UI_FADED),
                    words.text);
}

void cairn_show_controls(cairn_stage* stage)
{
    static const char* const buttons[] = {"controls.defaults", "menu.back"};
    static const char* const columns[CAIRN_BINDING_SLOT_COUNT] = {"controls.key", "controls.other_key",
                                                                  "controls.gamepad"};
    cairn_menus* menus = stage->menus;
    if (menus->rebinding.is_waiting) {
        menus->rebinding.is_waiting = !stage->menu->input.back;
        stage->menu->input = (cairn_menu_input){0};
    }
    cairn_box room =
        cairn_stage_dialog(stage, controls_width, cairn_stage_length(stage, 430, 680), "controls.heading");
    cairn_box foot = cairn_cut_bottom(&room, cairn_stage_length(stage, 30, 42));
    add_advice(stage, cairn_cut_bottom(&room, note_row));
    cairn_box headings = cairn_cut_top(&room, heading_row);
    cairn_scroll_begin(&menus->scroll, stage->menu, room, cairn_stage_length(stage, 25, 30),
                       CAIRN_BOUND_COMMAND_COUNT, CAIRN_BINDING_SLOT_COUNT);
    headings.width = menus->scroll.box.width;
    cairn_cut_left(&headings, headings.width * command_share);
    const float width = headings.width / CAIRN_BINDING_SLOT_COUNT;
    for (uint32_t i = 0; i < CAIRN_BINDING_SLOT_COUNT; i++) {
        cairn_page_line(stage->page, cairn_cut_left(&headings, width),
                        cairn_set_in(CAIRN_FONT_TITLE, note_size, CAIRN_UI_FADED),
                        cairn_menu_words(stage->registry, columns[i], NULL).text);
    }
    for (cairn_command command = 0; command < CAIRN_BOUND_COMMAND_COUNT; command++) {
        add_command(stage, cairn_scroll_row(&menus->scroll, command), command);
    }
    const uint32_t pressed = cairn_stage_buttons(stage, &foot, buttons, CAIRN_COUNT_OF(buttons));
    if (pressed == 0) {
        menus->rebinding = (cairn_rebinding){0};
        stage->wish = CAIRN_WISH_DEFAULT_BINDINGS;
    } else if (pressed == 1 || stage->menu->input.back) {
        cairn_go_back(stage, CAIRN_MENU_SETTINGS);
    }
}
