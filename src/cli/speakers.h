// The audio device, for every command that makes a sound.
#ifndef CAIRN_SRC_CLI_SPEAKERS_H
#define CAIRN_SRC_CLI_SPEAKERS_H

#include <cairn/audio.h>

/// As `cairn_audio_open_device`, but a machine with no device prints nothing about it.
bool cli_open_speakers(cairn_audio* audio);

#endif
