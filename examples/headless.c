// Plays a game without a window, saves it, and shows that the save plays on just as the game does. Link it
// with cairn::game, and give it a game's folder.
#include <cairn/game.h>

#include <stdio.h>

// Lets the autopilot play two seconds, and returns the hash of the whole state.
static uint64_t play_on(cairn_game* game)
{
    for (int frame = 0; frame < 2 * CAIRN_FRAMES_PER_SECOND; frame++) {
        cairn_game_step(game, cairn_game_autopilot(game));
    }
    return cairn_world_hash(cairn_game_world(game));
}

static cairn_status play(const cairn_library* library, cairn_report* report)
{
    cairn_world_def def = cairn_world_defaults(library->registry);
    def.seed = 7;
    const cairn_save_options options = cairn_library_save_options(library);
    cairn_game* game = NULL;
    cairn_game* loaded = NULL;
    cairn_save_data save = {0};

    cairn_status status = cairn_game_create(&def, &game, report);
    if (status == CAIRN_OK) {
        play_on(game);
        status = cairn_save_to_memory(cairn_game_world(game), &options, &save, report);
    }
    if (status == CAIRN_OK) {
        status = cairn_game_load(&def, &options, save.bytes, save.size, &loaded, report);
    }
    if (status == CAIRN_OK) {
        printf("saved at frame %u\n", (unsigned)cairn_world_frame(cairn_game_world(loaded)));
        puts(play_on(game) == play_on(loaded) ? "both play on alike" : "they differ");
    }
    cairn_game_destroy(loaded);
    cairn_game_destroy(game);
    cairn_save_data_free(&save);
    return status;
}

int main(int count, char** words)
{
    const cairn_library_def def = {.folder = count > 1 ? words[1] : "."};
    cairn_library library;
    cairn_report report = {0};
    cairn_status status = cairn_library_load(&def, &library, &report);
    if (status == CAIRN_OK) {
        status = play(&library, &report);
    }
    for (uint32_t i = 0; i < report.count; i++) {
        puts(report.messages[i].text);
    }
    cairn_library_free(&library);
    cairn_report_free(&report);
    return status == CAIRN_OK ? 0 : 1;
}
