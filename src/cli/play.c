// `cairn play`: the game, in a window or off screen.
#include "cli/notice.h"
#include "cli/overlay.h"
#include "cli/session.h"

#define KEYS                                                                                   \
    "Walk with WASD or the arrows, and aim with the pointer. Space dodges, J or a click\n"     \
    "attacks, K or a right click blocks, and R reloads. E takes an item. The wheel, [ ] and\n" \
    "the digits select one: F uses it, X or Enter wields, wears, fits or stows it, T throws\n" \
    "it and Q drops it. Tab swaps bodies with what is nearest, and Escape quits. Hold C or\n"  \
    "Ctrl to sneak, and Shift to sprint. At a door E opens, closes or unlocks, and G locks\n"  \
    "or picks.\n"

#ifdef CAIRN_HAS_GRAPHICS

#include <cairn/platform.h>
#include <cairn/render.h>
#include <cairn/ui.h>

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    SEEDS_BY_CLOCK = 1000000, // Short enough to note down.
};

// After a stall, the game falls behind the clock rather than spend ever longer catching up.
#define LONGEST_CATCH_UP 0.25
#define SHORTEST_PICTURE \
    (1.0 / 250) // Seconds. It matters only where the driver does not wait for the display.

#define WATCH_PERIOD 0.15 // Seconds between looks at the content's files.
#define QUICK_SAVE "quick.save"

typedef struct player {
    cli_session session;
    cairn_platform* platform;
    cairn_renderer* renderer;
    cairn_ui* ui;
    bool autopilot;
    bool shows_all;
    bool hides_hud;
    int64_t frames_left;
    cli_notice notice;
    cli_overlay overlay;
    double watched_at;
} player;

static bool is_over(const player* play)
{
    return play->frames_left == 0 || cli_session_is_over(&play->session);
}

static cairn_status add_marks(player* play, cairn_window_size size, cairn_scene* scene)
{
    const cairn_deed_keys keys = cairn_platform_deed_keys(play->platform);
    bool is_error = false;
    const char* notice = cli_notice_text(&play->notice, cairn_platform_time(play->platform), &is_error);
    cairn_ui_begin(play->ui, size.width, size.height);
    cairn_ui_hud(play->ui, cairn_game_world(play->session.game), &keys);
    cairn_ui_hint(play->ui, cli_overlay_hint(&play->overlay, scene));
    cairn_ui_notice(play->ui, notice, is_error);
    return cairn_ui_end(play->ui, &scene->marks);
}

static cairn_status describe(player* play, float blend, cairn_scene* scene)
{
    const cairn_window_size size = cairn_platform_size(play->platform);
    cairn_game* game = play->session.game;
    cairn_status status = cairn_game_scene(game, blend, 0, scene);
    if (status == CAIRN_OK) {
        const float reach = cairn_view_reach(scene, size.width, size.height);
        status = play->shows_all ? cairn_game_scene_without_fog(game, blend, reach, scene)
                                 : cairn_game_scene(game, blend, reach, scene);
    }
    return status == CAIRN_OK && !play->hides_hud ? add_marks(play, size, scene) : status;
}

// Prints the session's messages, and shows them in the window under a headline, which may be null.
static void announce(player* play, const char* headline)
{
    if (headline != NULL) {
        cairn_report_add(&play->session.report, CAIRN_NOTE, (cairn_place){0}, "%s", headline);
    }
    if (play->session.report.count > 0) {
        cli_notice_post(&play->notice, cairn_platform_time(play->platform), &play->session.report);
        cli_print_report(&play->session.report);
    }
}

static cairn_status take_screenshot(player* play, const char* path)
{
    const cairn_window_size size = cairn_platform_size(play->platform);
    cairn_scene scene;
    cairn_status status = describe(play, 1, &scene);
    status = status == CAIRN_OK ? cairn_renderer_screenshot(play->renderer, &scene, size.width, size.height,
                                                            path, &play->session.report)
                                : status;
    if (status == CAIRN_OK) {
        cli_print("Wrote %s.\n", path);
    }
    return status;
}

// For the screenshot key. It overwrites nothing, and a failure does not end the game.
static void take_numbered_screenshot(player* play)
{
    char path[sizeof "screenshot-4294967295.png"];
    uint32_t number = 0;
    do {
        snprintf(path, sizeof path, "screenshot-%" PRIu32 ".png", ++number);
    } while (access(path, F_OK) == 0);
    announce(play, take_screenshot(play, path) == CAIRN_OK ? "saved a screenshot" : NULL);
}

static void obey(player* play, cairn_requests requests)
{
    cli_session* session = &play->session;
    const char* save = cli_text(session->call, "save", QUICK_SAVE);
    if (requests.item_number > 0 || requests.item_steps != 0) {
        cairn_ui_select(play->ui, cairn_game_world(session->game), requests.item_number, requests.item_steps);
    }
    if (requests.screenshot) {
        take_numbered_screenshot(play);
    }
    if (requests.save) {
        announce(play, cli_save_session(session, save) ? "saved; F9 returns here" : NULL);
    }
    if (requests.load && session->replay == NULL) {
        announce(play, cli_load_session(session, save) ? "loaded" : NULL);
        cli_overlay_carry_over(&play->overlay, cairn_game_world(session->game));
    }
    if (requests.next_overlay) {
        const cairn_status status =
            cli_overlay_cycle(&play->overlay, cairn_game_world(session->game), &session->report);
        const char* news = play->overlay.layers.length == 0 ? "overlays are off" : NULL;
        announce(play, status == CAIRN_OK ? news : "there is no memory for an overlay");
    }
}

// A replay is left alone, since new content could only make it differ.
static void watch_content(player* play, double time)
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
        cairn_renderer_forget_models(play->renderer);
        cli_overlay_carry_over(&play->overlay, cairn_game_world(session->game));
        announce(play, "reloaded");
    } else {
        cli_print_report(&session->report);
    }
}

static void announce_landmarks(player* play)
{
    const cairn_world* world = cairn_game_world(play->session.game);
    for (cairn_event_cursor cursor = {0};
         cairn_world_next_event(world, CAIRN_EVENT_DEF(cairn_discover_event), &cursor);) {
        const cairn_discover_event* found = cursor.fields;
        if (found->is_new) {
            announce(play, cairn_landmark_title(cairn_world_registry(world), found->landmark));
        }
    }
}

static void step(player* play)
{
    cairn_input input = cairn_platform_take_input(play->platform);
    cairn_scene view;
    if (!cairn_vec2_is_zero(input.aim) && cairn_game_scene(play->session.game, 1, 0, &view) == CAIRN_OK) {
        input.aim = cairn_view_ground_direction(&view, input.aim);
    }
    cairn_ui_complete_deed(play->ui, cairn_game_world(play->session.game), &input);
    cli_step_session(&play->session, play->autopilot ? cairn_autopilot(play->session.game) : input);
    announce_landmarks(play);
    announce(play, NULL);
    play->frames_left--;
}

static cairn_status draw(player* play, float blend)
{
    const cairn_window_size size = cairn_platform_size(play->platform);
    cairn_scene scene;
    cairn_status status = describe(play, blend, &scene);
    status = status == CAIRN_OK
                 ? cairn_renderer_draw(play->renderer, &scene, size.width, size.height, &play->session.report)
                 : status;
    cairn_platform_present(play->platform);
    return status;
}

// The simulation keeps to fixed frames, and each picture shows a moment between the last two.
static cairn_status play_in_real_time(player* play)
{
    cairn_status status = CAIRN_OK;
    double last_time = cairn_platform_time(play->platform);
    double frames_owed = 0;
    while (status == CAIRN_OK && !is_over(play)) {
        const cairn_requests requests = cairn_platform_poll(play->platform);
        if (requests.quit || requests.menu.pause) {
            break;
        }
        const double time = cairn_platform_time(play->platform);
        obey(play, requests);
        watch_content(play, time);
        frames_owed += fmin(time - last_time, LONGEST_CATCH_UP) * CAIRN_FRAMES_PER_SECOND;
        last_time = time;
        while (frames_owed >= 1 && !is_over(play)) {
            step(play);
            frames_owed--;
        }
        status = draw(play, (float)fmin(frames_owed, 1));
        cairn_platform_sleep(time + SHORTEST_PICTURE - cairn_platform_time(play->platform));
    }
    return status;
}

// With nobody watching there is no need to wait, or to draw.
static cairn_status play_unseen(player* play)
{
    while (!is_over(play)) {
        step(play);
    }
    return CAIRN_OK;
}

static cairn_status open_window(player* play, const cli_call* call)
{
    const cairn_registry* registry = play->session.content.library.registry;
    const char* title =
        cairn_names_find(cairn_registry_names(registry), cairn_game_settings_of(registry)->title);
    int64_t size[2] = {DEFAULT_WIDTH, DEFAULT_HEIGHT};
    cli_integers(call, "window", size);
    const cairn_platform_def def = {
        .title = *title != '\0' ? title : cairn_content_game_id(play->session.content.library.content),
        .width = (uint32_t)size[0],
        .height = (uint32_t)size[1],
        .off_screen = cli_has(call, "screenshot"),
    };
    play->ui = cairn_ui_create((cairn_allocator){0});
    if (play->ui == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    const cairn_status status = cairn_platform_create(&def, &play->platform, &play->session.report);
    return status == CAIRN_OK
               ? cairn_renderer_create(&(cairn_renderer_def){0}, &play->renderer, &play->session.report)
               : status;
}

static cairn_status play_to_the_end(player* play, const cli_call* call)
{
    const char* screenshot = cli_text(call, "screenshot", NULL);
    const bool has_window = cairn_platform_has_window(play->platform);
    const bool is_replay = play->session.replay != NULL;
    if (!has_window && screenshot == NULL && !is_replay && !cli_has(call, "frames")) {
        return cairn_report_error(&play->session.report, (cairn_place){0},
                                  "there is no display to open a window on; try: cairn play --autopilot "
                                  "--frames 600 --screenshot run.png");
    }
    play->autopilot = cli_has(call, "autopilot");
    play->shows_all = cli_has(call, "no-fog");
    play->hides_hud = cli_has(call, "no-hud");
    play->frames_left = cli_integer(call, "frames", screenshot != NULL && !is_replay ? 1 : INT64_MAX);
    announce(play, NULL);
    if (has_window && !play->autopilot && !is_replay) {
        fputs(KEYS, stderr);
    }
    const cairn_status status = has_window ? play_in_real_time(play) : play_unseen(play);
    cli_print_summary(&play->session);
    return status == CAIRN_OK && screenshot != NULL ? take_screenshot(play, screenshot) : status;
}

static cli_exit run(const cli_call* call)
{
    // A run that ends by itself is a script's, which wants the same world each time.
    const bool is_scripted = cli_has(call, "frames") || cli_has(call, "screenshot");
    const uint64_t seed =
        cli_seed(call, "seed", is_scripted ? 1 : cairn_scramble((uint64_t)time(NULL)) % SEEDS_BY_CLOCK);
    player play = {0};
    const cli_exit opened = cli_open_session(call, seed, 1, &play.session);
    if (opened != CLI_EXIT_SUCCESS) {
        return opened;
    }
    cairn_status status = cli_overlay_choose(&play.overlay, cairn_game_world(play.session.game),
                                             cli_text(call, "overlay", ""), &play.session.report);
    status = status == CAIRN_OK ? open_window(&play, call) : status;
    status = status == CAIRN_OK ? play_to_the_end(&play, call) : status;
    const cli_exit played = cli_finish(status, &play.session.report);
    cairn_ui_destroy(play.ui);
    cairn_renderer_destroy(play.renderer);
    cairn_platform_destroy(play.platform);
    cli_overlay_free(&play.overlay);
    cli_notice_free(&play.notice);
    return cli_close_session(&play.session) == CLI_EXIT_SUCCESS ? played : CLI_EXIT_FAILURE;
}

#else

static cli_exit run(CAIRN_MAYBE_UNUSED const cli_call* call)
{
    return cli_error("this cairn was built without graphics; `cairn sim` plays without them");
}

#endif

const cli_command cli_play_command = {
    .name = "play",
    .summary = "Plays the game.",
    .details = KEYS "A gamepad works too. F5 saves to --save, or else to quick.save, and F9 loads that.\n"
                    "F3 steps through the overlays, F11 fills the screen, and F12 saves a screenshot.\n"
                    "Saving a YAML, Lua or model file of the game or a mod updates the running game.",
    .example = "cairn play --seed 7\ncairn play --autopilot --frames 600 --screenshot run.png",
    .reads_content = true,
    .options = CLI_OPTIONS(
        {.name = "seed",
         .form = CLI_SEED,
         .value_name = "N",
         .help = "Which world to make. A new one by default, or 1 with --frames or --screenshot."},
        {.name = "autopilot", .form = CLI_FLAG, .help = "Let the autopilot play."},
        {.name = "frames",
         .form = CLI_INTEGER,
         .value_name = "N",
         .help = "Stop after N frames, of 60 a second.",
         CAIRN_AT_LEAST(0)},
        {.name = "screenshot",
         .form = CLI_TEXT,
         .value_name = "FILE",
         .help = "Play without a window, and write the last frame as a PNG."},
        {.name = "overlay",
         .form = CLI_TEXT,
         .value_name = "LAYERS",
         .help = "Show gizmos: mesh,paths,routes, any other layers, or all."},
        {.name = "no-hud", .form = CLI_FLAG, .help = "Draw only the world, with no HUD and no notices."},
        {.name = "no-fog",
         .form = CLI_FLAG,
         .help = "Draw everything, seen or not. It changes nothing in play."},
        CLI_SESSION_OPTIONS,
        {.name = "window",
         .form = CLI_INTEGERS,
         .value_name = "WxH",
         .help = "The picture's size in pixels. 1280x720 by default.",
         CAIRN_RANGE(16, 8192),
         .separator = "x",
         .count = 2}),
    .run = run,
};
