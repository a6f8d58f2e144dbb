// Drawing with nobody watching: to files for an animation, or against the clock.
#include "cli/play/player.h"

#include "base/text.h"
#include "cli/folder.h"
#include "render/tools.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum {
    FRAMES_A_FILM_PICTURE = 3,  // 20 pictures a second, which a GIF can time exactly.
    FRAMES_A_TIMED_PICTURE = 2, // 30.
    UNTIMED_PICTURES = 4,       // In which a driver compiles its shaders.
};

static const double milliseconds_per_second = 1e3;
static const double percent = 100;

static bool goes_on(const cli_player* play)
{
    return play->frames_left != 0 && !cli_session_is_over(&play->session);
}

static void play_frames(cli_player* play, int64_t count)
{
    for (int64_t i = 0; i < count && goes_on(play); i++) {
        cli_step(play, cli_take_input(play));
    }
}

cairn_status cli_film(cli_player* play, const char* folder)
{
    const int error = cli_make_folder(folder);
    if (error != 0) {
        return cairn_report_error(&play->session.report, (cairn_place){0}, "cannot make the folder %s: %s",
                                  folder, strerror(error));
    }
    play_frames(play, cli_integer(play->session.call, "from", 0));
    cairn_status status = CAIRN_OK;
    for (uint32_t number = 1; status == CAIRN_OK && goes_on(play); number++) {
        // A hit-pause shows as the same picture again.
        const double seconds = (double)FRAMES_A_FILM_PICTURE / CAIRN_FRAMES_PER_SECOND;
        play_frames(play, llround(cairn_feel_pass_time(&play->feel, seconds) * CAIRN_FRAMES_PER_SECOND));
        cairn_text path = {0};
        cairn_text_format(&path, "%s/%04" PRIu32 ".png", folder, number);
        status = path.failed ? CAIRN_OUT_OF_MEMORY : cli_take_screenshot(play, cairn_text_string(&path));
        cairn_text_free(&path);
    }
    return status;
}

static cairn_status draw_to_the_last_pixel(cli_player* play)
{
    const cairn_status status = cli_draw(play, &(cli_picture){.blend = 1});
    cairn_renderer_wait(play->renderer);
    return status;
}

static void print_peak_memory(void)
{
#ifdef __APPLE__
    const double megabytes_each = 1e-6;
#else
    const double megabytes_each = 1024e-6;
#endif
    struct rusage usage;
    if (getrusage(RUSAGE_SELF, &usage) == 0) {
        cli_print("Memory peaked at %.0f MB.\n", (double)usage.ru_maxrss * megabytes_each);
    }
}

cairn_status cli_time_pictures(cli_player* play)
{
    cli_print("Drew the game's name.\n");
    fflush(stdout);
    play_frames(play, cli_integer(play->session.call, "from", 0));
    cairn_status status = draw_to_the_last_pixel(play);
    if (status == CAIRN_OK) {
        cli_print("Drew the first picture.\n");
        fflush(stdout);
    }
    double started = 0;
    clock_t used = 0;
    int64_t timed = -UNTIMED_PICTURES;
    for (; status == CAIRN_OK && goes_on(play); timed++) {
        const double time = cairn_platform_time(play->platform);
        if (timed == 0) {
            started = time;
            used = clock();
        }
        play_frames(play, FRAMES_A_TIMED_PICTURE);
        status = draw_to_the_last_pixel(play);
        cairn_renderer_keep_pace(play->renderer, cairn_platform_time(play->platform) - time);
    }
    if (status == CAIRN_OK && timed > 0) {
        const double each = milliseconds_per_second / (double)timed;
        cli_print("A picture took %.2f ms, and used %.2f ms of processor time. %" PRId64 " were timed.\n",
                  (cairn_platform_time(play->platform) - started) * each,
                  (double)(clock() - used) / CLOCKS_PER_SEC * each, timed);
        const uint32_t rows = cairn_renderer_scene_height(play->renderer);
        cli_print("The last scene was %" PRIu32 " pixels high, and was enlarged to %.0f%%.\n", rows,
                  percent * cairn_platform_size(play->platform).height / rows);
        print_peak_memory();
    }
    return status;
}
