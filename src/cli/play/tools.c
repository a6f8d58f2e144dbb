// For whoever is making the game: quick saves, overlays, and content that reloads as it is edited.
#include "cli/play/player.h"

#define WATCH_PERIOD 0.15 // Seconds between looks at the content's files.
#define QUICK_SAVE "quick.save"

static void load_quick_save(cli_player* play, const char* path)
{
    const bool has_loaded = cli_load_session(&play->session, path);
    if (has_loaded) {
        cli_greet_game(play);
        cairn_menus_open(&play->menus, CAIRN_MENU_NONE);
    }
    cli_announce(play, has_loaded ? "loaded" : NULL);
}

// A quick save would undo a death, so a run that began at the title has none.
void cli_obey_tool_keys(cli_player* play, cairn_requests requests)
{
    cli_session* session = &play->session;
    const char* save = cli_text(session->call, "save", QUICK_SAVE);
    if (requests.item_number > 0 || requests.item_steps != 0) {
        cairn_ui_select(play->ui, cairn_game_world(session->game), requests.item_number, requests.item_steps);
    }
    if (requests.screenshot) {
        cli_take_numbered_screenshot(play);
    }
    if (requests.save && !play->is_at_home) {
        cli_announce(play, cli_save_session(session, save) ? "saved; F9 returns here" : NULL);
    }
    if (requests.load && !play->is_at_home && session->replay == NULL) {
        load_quick_save(play, save);
    }
    if (requests.inspect) {
        cli_announce(play, cli_toggle_inspector(play) == CAIRN_OUT_OF_MEMORY
                               ? "there is no memory for the inspector"
                               : NULL);
    }
    if (requests.next_overlay) {
        const cairn_status status =
            cli_overlay_cycle(&play->overlay, cairn_game_world(session->game), &session->report);
        const char* news = play->overlay.layers.length == 0 ? "overlays are off" : NULL;
        cli_announce(play, status == CAIRN_OK ? news : "there is no memory for an overlay");
    }
}

// A replay is left alone, since new content could only make it differ.
void cli_watch_content(cli_player* play, double time)
{
    cli_session* session = &play->session;
    if (session->replay != NULL || time - play->watched_at < WATCH_PERIOD) {
        return;
    }
    play->watched_at = time;
    if (!cairn_library_is_stale(&session->content.library)) {
        return;
    }
    const bool reloaded = cli_reload_session(session);
    cli_notice_pin(&play->notice, reloaded ? NULL : &session->report);
    if (reloaded) {
        cli_inspect_anew(play);
        cairn_renderer_forget_models(play->renderer);
        const cairn_status fonts =
            cairn_ui_use_fonts(play->ui, session->content.library.registry, &session->report);
        cli_overlay_carry_over(&play->overlay, cairn_game_world(session->game));
        cli_announce(play, fonts == CAIRN_OK ? "reloaded" : "reloaded, all but the fonts");
    } else {
        cli_print_report(&session->report);
    }
}
