#include "cli/speakers.h"

#ifdef CAIRN_HAS_AUDIO
#include <fcntl.h>
#include <unistd.h>

// ALSA writes a page of complaints on a machine with no sound card.
bool cli_open_speakers(cairn_audio* audio)
{
    const int terminal = dup(STDERR_FILENO);
    const int nowhere = terminal >= 0 ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    const bool is_open = cairn_audio_open_device(audio);
    if (terminal >= 0) {
        dup2(terminal, STDERR_FILENO);
        close(terminal);
    }
    return is_open;
}
#endif
