// Which screen `cairn play` opens on, or photographs.
#include "cli/play/player.h"

#include <string.h>

typedef struct named_screen {
    const char* name;
    cairn_menu_screen menu;
    cairn_screen within_run;
    bool is_inspected;
    bool tells_why;
} named_screen;

static const named_screen screens[] = {
    {"title", .menu = CAIRN_MENU_TITLE},
    {"adventurers", .menu = CAIRN_MENU_ADVENTURERS},
    {"pause", .menu = CAIRN_MENU_PAUSE},
    {"settings", .menu = CAIRN_MENU_SETTINGS},
    {"controls", .menu = CAIRN_MENU_CONTROLS},
    {"end", .menu = CAIRN_MENU_END},
    {"inventory", .within_run = CAIRN_SCREEN_INVENTORY},
    {"bench", .within_run = CAIRN_SCREEN_BENCH},
    {"map", .within_run = CAIRN_SCREEN_MAP},
    {"inspector", .is_inspected = true},
    {"why", .is_inspected = true, .tells_why = true},
    {"log", .within_run = CAIRN_SCREEN_LOG},
};

// With no name, there is none.
static named_screen screen_of(const cli_call* call)
{
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(screens); i++) {
        if (strcmp(screens[i].name, cli_text(call, "screen", "")) == 0) {
            return screens[i];
        }
    }
    return (named_screen){0};
}

cli_exit cli_check_screen(const cli_call* call)
{
    if (!cli_has(call, "screen")) {
        return CLI_EXIT_SUCCESS;
    }
    if (!cli_has(call, "screenshot")) {
        return cli_usage_error(call, "--screen says what --screenshot is to show, so give that too");
    }
    if (screen_of(call).name != NULL) {
        return CLI_EXIT_SUCCESS;
    }
    cairn_text names = {0};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(screens); i++) {
        cairn_text_format(&names, "%s%s", i > 0 ? ", " : "", screens[i].name);
    }
    const cli_exit result = cli_usage_error(call, "there is no screen '%s'; there are: %s",
                                            cli_text(call, "screen", ""), cairn_text_string(&names));
    cairn_text_free(&names);
    return result;
}

bool cli_begins_at_title(const cli_call* call)
{
    static const char* const straight_in[] = {
        "seed", "load",  "replay",  "autopilot", "frames", "screenshot",   "level", "depth",
        "save", "trace", "overlay", "no-hud",    "no-fog", "drop-missing", "film",  "timing"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(straight_in); i++) {
        if (cli_has(call, straight_in[i])) {
            return false;
        }
    }
    return true;
}

bool cli_begins_inspected(const cli_call* call)
{
    return screen_of(call).is_inspected;
}

cairn_status cli_open_named_screen(cli_player* play)
{
    const named_screen screen = screen_of(play->session.call);
    if (screen.menu == CAIRN_MENU_END && cairn_game_outcome(play->session.game) == CAIRN_OUTCOME_RUNNING) {
        return cairn_report_error(
            &play->session.report, (cairn_place){0},
            "the run has not ended, so it has no end screen; try --autopilot with more --frames");
    }
    if (screen.name != NULL) {
        play->menus.has_title = true;
        play->menus.is_autosaving = true;
        play->is_backdrop = screen.menu == CAIRN_MENU_TITLE || screen.menu == CAIRN_MENU_ADVENTURERS;
        cairn_ui_open(play->ui, screen.within_run);
        cairn_menus_open(&play->menus, screen.menu);
    }
    if (screen.tells_why) {
        cli_inspect_longest_event(play);
    }
    if (screen.menu == CAIRN_MENU_ADVENTURERS) {
        cli_roll_candidates(play);
    }
    return CAIRN_OK;
}
