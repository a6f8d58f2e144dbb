#include "playhouse.h"

#include <stdlib.h>

static void add_line(playhouse* house, const char* text)
{
    const size_t length = strlen(house->folder.text);
    const char* path = NULL;
    while ((path = strstr(text, house->folder.text)) != NULL) {
        cairn_text_add_bytes(&house->log, text, (size_t)(path - text));
        text = path + length + 1;
    }
    cairn_text_format(&house->log, "%s\n", text);
}

static void print_line(void* context, const char* mod, cairn_place place, const char* text)
{
    assert_true(*mod != '\0' && place.line > 0);
    add_line(context, text);
}

static void add_report(playhouse* house, const cairn_report* report)
{
    for (uint32_t i = 0; i < report->count; i++) {
        const cairn_message* message = &report->messages[i];
        cairn_text line = {0};
        cairn_text_format(&line, "%s:%u:%u: %s", message->place.file != NULL ? message->place.file : "",
                          message->place.line, message->place.column, message->text);
        add_line(house, cairn_text_string(&line));
        cairn_text_free(&line);
    }
}

playhouse* playhouse_open_files(const char* const* files)
{
    playhouse* house = test_calloc(1, sizeof *house);
    house->folder = scratch_create();
    scratch_write(&house->folder, "game/game.yaml", "id: play\n");
    const scratch_path game = scratch_path_of(&house->folder, "game");
    const scratch_path folders[] = {scratch_path_of(&house->folder, "a"),
                                    scratch_path_of(&house->folder, "b")};
    const char* mods[CAIRN_COUNT_OF(folders)];
    cairn_library_def def = {.folder = game.text, .mods = mods, .print = print_line, .context = house};
    for (; *files != NULL; files += 2) {
        scratch_write(&house->folder, files[0], files[1]);
        if (strcmp(files[0] + 1, "/mod.yaml") == 0) {
            mods[def.mod_count++] = folders[files[0][0] == 'a' ? 0 : 1].text;
        }
    }
    cairn_report report = {0};
    if (cairn_library_load(&def, &house->library, &report) == CAIRN_OK) {
        const cairn_world_def world = cairn_world_defaults(house->library.registry);
        house->world = cairn_world_create(&world);
    }
    add_report(house, &report);
    cairn_report_free(&report);
    return house;
}

playhouse* playhouse_open(const char* lua)
{
    playhouse* house = PLAYHOUSE("game/main.lua", lua);
    if (house->world == NULL) {
        fail_msg("%s", playhouse_log(house));
    }
    return house;
}

void playhouse_close(playhouse* house)
{
    if (house->world != NULL) {
        cairn_world_destroy(house->world);
    }
    cairn_library_free(&house->library);
    cairn_text_free(&house->log);
    cairn_text_free(&house->last_log);
    scratch_remove(&house->folder);
    test_free(house);
}

cairn_entity playhouse_spawn(playhouse* house, const char* name)
{
    if (house->world == NULL) {
        fail_msg("%s", playhouse_log(house));
    }
    const bool is_preset = cairn_registry_find_preset(house->library.registry, cairn_name_of(name)) != NULL;
    const cairn_entity entity = cairn_spawn(cairn_host(house->world), cairn_name_of(is_preset ? name : ""));
    if (!is_preset) {
        cairn_add_system(cairn_host(house->world), entity, cairn_name_of(name), (cairn_name){0});
    }
    cairn_world_commit(house->world);
    return entity;
}

void playhouse_step(playhouse* house, uint32_t frames)
{
    for (uint32_t i = 0; i < frames; i++) {
        cairn_world_step(house->world);
    }
}

const char* playhouse_log(playhouse* house)
{
    if (house->world != NULL) {
        uint32_t count = 0;
        const cairn_fault* faults = cairn_world_faults(house->world, &count);
        for (uint32_t i = 0; i < count; i++) {
            add_line(house, faults[i].text);
        }
        cairn_world_clear_faults(house->world);
    }
    cairn_text_free(&house->last_log);
    house->last_log = house->log;
    house->log = (cairn_text){0};
    return cairn_text_string(&house->last_log);
}

static playhouse* run_tick(const char* state, const char* statements)
{
    cairn_text lua = {0};
    cairn_text_format(
        &lua,
        "cairn.system { name = 't', order = 1, settings = { n = 'int32' }, state = { z = 'bool', %s },\n"
        "tick = function(self) local s = self.state; %s\nend }",
        state, statements);
    playhouse* house = playhouse_open(cairn_text_string(&lua));
    cairn_text_free(&lua);
    playhouse_spawn(house, "t");
    playhouse_step(house, 1);
    return house;
}

void assert_tick(const char* state, const char* statements, const char* log)
{
    playhouse* house = run_tick(state, statements);
    assert_string_equal(playhouse_log(house), log);
    playhouse_close(house);
}

void assert_tick_fails(const char* state, const char* statements, const char* cause)
{
    playhouse* house = run_tick(state, statements);
    const char* log = playhouse_log(house);
    assert_contains(log, cause);
    assert_contains(log, "the system 't' reports: game/main.lua:2: in the game 'play': ");
    playhouse_close(house);
}

void assert_load_fails(const char* lua, const char* cause)
{
    playhouse* house = PLAYHOUSE("game/main.lua", lua);
    assert_contains(playhouse_log(house), cause);
    assert_null(house->world);
    playhouse_close(house);
}
