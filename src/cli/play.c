// `cairn play`: the game, in a window or off screen. The work is done in play/.
#include "cli/session.h"

#ifdef CAIRN_HAS_GRAPHICS

#include "cli/play/player.h"

#else

static cli_exit cli_play(CAIRN_MAYBE_UNUSED const cli_call* call)
{
    return cli_error("this cairn was built without graphics; `cairn sim` plays without them");
}

#endif

static cli_exit run(const cli_call* call)
{
    if (cli_has(call, "film") && cli_has(call, "timing")) {
        return cli_usage_error(call, "give --film or --timing, and not both");
    }
    if (cli_has(call, "from") && !cli_has(call, "film") && !cli_has(call, "timing")) {
        return cli_usage_error(call, "--from needs --film or --timing");
    }
    if (cli_has(call, "autopilot") && cli_has(call, "replay")) {
        return cli_usage_error(call, "a replay brings its own input, so it takes no --autopilot");
    }
    return cli_play(call);
}

const cli_command cli_play_command = {
    .name = "play",
    .summary = "Plays the game.",
    .details = "It opens on the title, and saves your run by itself. Settings has the keys.\n"
               "Walk with WASD, aim with the pointer, click to attack, and press E to take or talk.\n"
               "I is the inventory, and Escape pauses. A gamepad works too.\n"
               "Any option but --game, --mod, --window, --fast and --record goes straight into a\n"
               "run, and leaves the autosave alone. There F5 saves to --save, or else to\n"
               "quick.save, and F9 loads that. F2 opens the inspector, F3 steps through the\n"
               "overlays, F11 fills the screen, and F12 saves a screenshot. Saving a file of the\n"
               "game or a mod updates the running game.",
    .example = "cairn play\ncairn play --seed 7\ncairn play --autopilot --frames 600 --screenshot run.png",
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
        {.name = "screen",
         .form = CLI_TEXT,
         .value_name = "NAME",
         .help = "What the screenshot shows: title, adventurers, end, inventory, inspector..."},
        {.name = "film",
         .form = CLI_TEXT,
         .value_name = "FOLDER",
         .help = "Play without a window, and write every third frame as 0001.png, 0002.png and so on."},
        {.name = "timing",
         .form = CLI_FLAG,
         .help =
             "Play without a window, draw every second frame as a window would, and say how long that took."},
        {.name = "from",
         .form = CLI_INTEGER,
         .value_name = "N",
         .help = "Play N frames before --film or --timing begins to draw.",
         CAIRN_AT_LEAST(0)},
        {.name = "fast", .form = CLI_FLAG, .help = "Draw at the low quality, screenshots and films too."},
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
