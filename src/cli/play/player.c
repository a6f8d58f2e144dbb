// Opens what `cairn play` needs, and closes it again.
#include "cli/play/player.h"
#include "cli/play/settings_file.h"

#include <cairn/systems/words.h>

#include <signal.h>

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    ALERT_COLUMNS = 56,
};

static const char* title_of(const cli_player* play)
{
    const cairn_registry* registry = play->session.content.library.registry;
    const char* title = cairn_words_of(registry, cairn_game_settings_of(registry)->title);
    return *title != '\0' ? title : cairn_content_game_id(play->session.content.library.content);
}

static cairn_status open_window(cli_player* play, const cli_call* call)
{
    int64_t size[2] = {DEFAULT_WIDTH, DEFAULT_HEIGHT};
    cli_integers(call, "window", size);
    const cairn_platform_def def = {
        .title = title_of(play),
        .width = (uint32_t)size[0],
        .height = (uint32_t)size[1],
        .off_screen = cli_has(call, "screenshot") || cli_has(call, "film") || cli_has(call, "timing"),
    };
    play->ui = cairn_ui_create((cairn_allocator){0});
    if (play->ui == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    cairn_status status =
        cairn_ui_use_fonts(play->ui, play->session.content.library.registry, &play->session.report);
    status =
        status == CAIRN_OK ? cairn_platform_create(&def, &play->platform, &play->session.report) : status;
    return status == CAIRN_OK
               ? cairn_renderer_create(&(cairn_renderer_def){.quality = cli_has(call, "fast")
                                                                            ? CAIRN_QUALITY_FAST
                                                                            : CAIRN_QUALITY_AUTOMATIC},
                                       &play->renderer, &play->session.report)
               : status;
}

// A box is as wide as its longest line, even if the screen is not.
static void wrap(cairn_text* text)
{
    size_t column = 0;
    for (size_t i = 0; i < text->length; i++) {
        if (text->bytes[i] == ' ' && i > 0 && (column >= ALERT_COLUMNS || text->bytes[i - 1] == ';')) {
            text->bytes[i] = '\n';
        }
        column = text->bytes[i] == '\n' ? 0 : column + 1;
    }
}

// Somebody who started the game from a desktop has no terminal to read.
static void alert(cli_player* play)
{
    cairn_text text = {0};
    for (uint32_t i = 0; i < play->session.report.count; i++) {
        if (play->session.report.messages[i].severity == CAIRN_ERROR) {
            cairn_text_add_printable(&text, play->session.report.messages[i].text);
            cairn_text_add(&text, "\n");
        }
    }
    wrap(&text);
    cli_print_report(&play->session.report);
    cairn_platform_alert(title_of(play), cairn_text_string(&text));
    cairn_text_free(&text);
}

// Whoever steers has their own keys and settings. Only a run from the title has the autosave.
static void open_user_files(cli_player* play)
{
    cli_session* session = &play->session;
    cli_user_file autosave = {0};
    if (cli_find_user_files(&session->content.library, &play->settings_file, &autosave, &session->report)) {
        cli_load_preferences(play);
        cli_apply_preferences(play);
    }
    if (play->is_at_home) {
        play->autosave.file = autosave;
        play->menus.has_title = true;
        play->is_backdrop = true;
        cairn_replay_destroy(session->recording);
        session->recording = NULL;
        cli_show_title(play);
    }
}

static cairn_status play_to_the_end(cli_player* play, const cli_call* call)
{
    const char* screenshot = cli_text(call, "screenshot", NULL);
    const bool has_window = cairn_platform_has_window(play->platform);
    const bool is_replay = play->session.replay != NULL;
    if (!has_window && screenshot == NULL && !is_replay && !cli_has(call, "frames")) {
        return cairn_report_error(&play->session.report, (cairn_place){0},
                                  "there is no display to open a window on; try: cairn play --autopilot "
                                  "--frames 600 --screenshot run.png");
    }
    play->frames_left = cli_integer(call, "frames", screenshot != NULL && !is_replay ? 1 : INT64_MAX);
    play->is_attended = has_window && !play->autopilot && !is_replay && !cli_has(call, "frames");
    cli_greet_game(play);
    if (play->is_attended) {
        open_user_files(play);
    }
    if (play->is_attended && cli_session_is_over(&play->session)) {
        cli_follow_run(play);
    }
    cli_announce(play, NULL);
    cairn_status status = cli_begins_inspected(call) ? cli_toggle_inspector(play) : CAIRN_OK;
    if (status != CAIRN_OK) {
        return status;
    }
    status = has_window ? cli_play_in_real_time(play) : cli_play_unseen(play);
    cli_leave_run(play);
    cli_keep_preferences(play);
    if (!play->is_backdrop) {
        cli_print_summary(&play->session);
    }
    status = status == CAIRN_OK ? cli_open_named_screen(play) : status;
    return status == CAIRN_OK && screenshot != NULL ? cli_take_screenshot(play, screenshot) : status;
}

static void pass_on_as_termination(int number)
{
    (void)number;
    (void)raise(SIGTERM);
}

// SDL makes a request to quit of SIGTERM, and the run is then saved. Closing the terminal sends SIGHUP
// instead.
static void quit_on_hangup(void)
{
    struct sigaction action = {0};
    if (sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
        action.sa_handler = pass_on_as_termination;
        (void)sigaction(SIGHUP, &action, NULL);
    }
}

cli_exit cli_play(const cli_call* call)
{
    quit_on_hangup();
    if (cli_check_screen(call) != CLI_EXIT_SUCCESS) {
        return CLI_EXIT_USAGE;
    }
    // A run that ends by itself is a script's, which wants the same world each time.
    const bool is_scripted = cli_has(call, "frames") || cli_has(call, "screenshot");
    const uint64_t seed = cli_seed(call, "seed", is_scripted ? 1 : cli_seed_by_clock());
    cli_player play = {
        .autopilot = cli_has(call, "autopilot"),
        .shows_all = cli_has(call, "no-fog"),
        .hides_hud = cli_has(call, "no-hud"),
        .is_at_home = cli_begins_at_title(call),
        .first_seed = seed,
        .menus = {.preferences = cli_default_preferences(), .name_control = cairn_control_name},
    };
    const cli_exit opened = cli_open_session(call, seed, 1, &play.session);
    if (opened != CLI_EXIT_SUCCESS) {
        return opened;
    }
    cairn_status status = cli_overlay_choose(&play.overlay, cairn_game_world(play.session.game),
                                             cli_text(call, "overlay", ""), &play.session.report);
    status = status == CAIRN_OK ? open_window(&play, call) : status;
    if (status == CAIRN_UNAVAILABLE && play.is_at_home) {
        alert(&play);
    }
    if (status == CAIRN_OK && (cairn_platform_has_window(play.platform) || cli_has(call, "timing"))) {
        status = cli_draw_card(&play, title_of(&play));
    }
    status = status == CAIRN_OK ? play_to_the_end(&play, call) : status;
    const bool is_explained = status == CAIRN_UNAVAILABLE && play.session.report.count == 0;
    const cli_exit played = is_explained ? CLI_EXIT_FAILURE : cli_finish(status, &play.session.report);
    cli_free_inspector(&play);
    cli_autosave_close(&play.autosave);
    cairn_audio_destroy(play.audio);
    cairn_ui_destroy(play.ui);
    cairn_renderer_destroy(play.renderer);
    cairn_platform_destroy(play.platform);
    cli_overlay_free(&play.overlay);
    cli_notice_free(&play.notice);
    return cli_close_session(&play.session) == CLI_EXIT_SUCCESS ? played : CLI_EXIT_FAILURE;
}
