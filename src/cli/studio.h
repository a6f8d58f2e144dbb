// `cairn show --png`: a picture of one preset.
#ifndef CAIRN_SRC_CLI_STUDIO_H
#define CAIRN_SRC_CLI_STUDIO_H

#include "cli/cli.h"

/// The options that `cli_take_portrait` reads.
#define CLI_STUDIO_OPTIONS                                                                          \
    {.name = "png", .form = CLI_TEXT, .value_name = "FILE", .help = "Draw it, as it would spawn."}, \
        {.name = "seed",                                                                            \
         .form = CLI_SEED,                                                                          \
         .value_name = "N",                                                                         \
         .help = "For what is random about it. 1 by default."},                                     \
        {.name = "move",                                                                            \
         .form = CLI_TEXT,                                                                          \
         .value_name = "NAME",                                                                      \
         .help = "Show it making a move, or idle, walk or run."},                                   \
        {.name = "phase",                                                                           \
         .form = CLI_NUMBER,                                                                        \
         .value_name = "P",                                                                         \
         .help = "How far through. By default, where its blow lands, or 0.5.",                      \
         CAIRN_RANGE(0, 1)},                                                                        \
        {.name = "stance",                                                                          \
         .form = CLI_TEXT,                                                                          \
         .value_name = "NAME",                                                                      \
         .help = "Show it holding a stance, such as guard."},                                       \
        {.name = "turn",                                                                            \
         .form = CLI_NUMBER,                                                                        \
         .value_name = "DEGREES",                                                                   \
         .help = "0 faces the camera, and 90 the right. 35 by default.",                            \
         CAIRN_RANGE(-360, 360)},                                                                   \
        {.name = "pitch",                                                                           \
         .form = CLI_NUMBER,                                                                        \
         .value_name = "DEGREES",                                                                   \
         .help = "How steeply the camera looks down. 25 by default.",                               \
         CAIRN_RANGE(15, 89)},                                                                      \
        {.name = "icon", .form = CLI_FLAG, .help = "Draw its icon, on a transparent background."},  \
    {                                                                                               \
        .name = "size", .form = CLI_INTEGER, .value_name = "N",                                     \
        .help = "The picture's side in pixels. 640 by default.", CAIRN_RANGE(16, 4096)              \
    }

/// Writes the picture, and says how large its subject is.
cli_exit cli_take_portrait(const cli_call* call, const cli_game* game, const cairn_definition* preset);

#endif
