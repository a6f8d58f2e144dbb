// presets: loads a game and a mod from YAML files into a new registry. The parameter is the number of
// presets.
//
// They come in families of ten. The first of each extends a shared creature, and the others extend the first
// and a trait, with settings, a relative number and a reference. The mod patches the first of each family.
#include "presets.h"

#include "figures.h"

#include <cairn/game/library.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PRESET_COUNT = 10000,
    MANY_PRESETS = 10 * PRESET_COUNT,
    FAMILY_SIZE = 10,
    PRESETS_A_FILE = 1000,
    BUDGET_MILLISECONDS = 500,
    PATH_SIZE = 1024,
};

typedef struct path {
    char text[PATH_SIZE];
} path;

typedef struct shelf {
    path game;
    path mod;
    uint32_t count;
    bench_usage usage;
} shelf;

static path path_in(const char* folder, const char* name)
{
    path joined;
    if (snprintf(joined.text, sizeof joined.text, "%s/%s", folder, name) >= PATH_SIZE) {
        bench_fail("presets: the temporary folder's path is too long");
    }
    return joined;
}

static path path_of_part(const shelf* work, uint32_t first)
{
    char name[32];
    (void)snprintf(name, sizeof name, "%06u.yaml", first);
    return path_in(work->game.text, name);
}

static FILE* begin_file(path where, const char* text)
{
    FILE* file = fopen(where.text, "w");
    if (file == NULL || fputs(text, file) < 0) {
        bench_fail("presets: a file could not be written");
    }
    return file;
}

static void end_file(FILE* file)
{
    if (fclose(file) != 0) {
        bench_fail("presets: a file could not be written");
    }
}

static void write_preset(FILE* file, FILE* mod, uint32_t index)
{
    if (index % FAMILY_SIZE == 0) {
        (void)fprintf(file, "  p%u:\n    extends: creature\n    systems:\n      health: {max: 20}\n", index);
        (void)fprintf(mod, "  p%u:\n    systems:\n      health: {max: {plus: 10}}\n", index);
        return;
    }
    (void)fprintf(file,
                  "  p%u:\n    extends: [p%u, nimble]\n    systems:\n      health: {max: {times: 1.5}}\n"
                  "      attack: {move: swing, damage: %u}\n      collider: {radius: 0.4}\n",
                  index, index - index % FAMILY_SIZE, 1 + index % FAMILY_SIZE);
}

void* bench_write_presets(uint32_t count)
{
    shelf* work = bench_allocate(1, sizeof *work);
    const char* temporary = getenv("TMPDIR");
    work->count = count;
    work->game = path_in(temporary != NULL ? temporary : "/tmp", "cairn-bench-XXXXXX");
    const bool has_folder = mkdtemp(work->game.text) != NULL;
    work->mod = path_in(work->game.text, "mod");
    if (!has_folder || mkdir(work->mod.text, S_IRWXU) != 0) {
        bench_fail("presets: a temporary folder could not be made");
    }
    end_file(
        begin_file(path_in(work->game.text, "game.yaml"),
                   "id: bench\npresets:\n"
                   "  creature: {abstract: true, systems: {place: , collider: , movement: , animation: , "
                   "dodge: , attack: , flinch: }}\n"
                   "  nimble: {abstract: true, systems: {acrobatic: , movement: {speed: {times: 1.1}}}}\n"));
    FILE* mod = begin_file(path_in(work->mod.text, "mod.yaml"), "id: hardy\npatches:\n");
    for (uint32_t first = 0; first < count; first += PRESETS_A_FILE) {
        FILE* file = begin_file(path_of_part(work, first), "presets:\n");
        for (uint32_t i = first; i < first + PRESETS_A_FILE; i++) {
            write_preset(file, mod, i);
        }
        end_file(file);
    }
    end_file(mod);
    return work;
}

const char* bench_presets_folder(const void* state)
{
    return ((const shelf*)state)->game.text;
}

static void open_library(shelf* work, cairn_library* library)
{
    const char* const mods[] = {work->mod.text};
    const cairn_library_def def = {.allocator = bench_counting_allocator(&work->usage),
                                   .folder = work->game.text,
                                   .mods = mods,
                                   .mod_count = 1};
    if (cairn_library_load(&def, library, NULL) != CAIRN_OK) {
        bench_fail("presets: the content did not load");
    }
}

static void load(void* state)
{
    cairn_library library;
    open_library(state, &library);
    cairn_library_free(&library);
}

// Every load has the same peak, so one is enough.
static double weigh(void* state)
{
    shelf* work = state;
    if (work->usage.peak_bytes == 0) {
        load(work);
    }
    return (double)work->usage.peak_bytes;
}

// Games of different sizes have nothing to agree on, so each preset is checked instead.
static uint64_t check_health(void* state)
{
    shelf* work = state;
    cairn_library library;
    open_library(work, &library);
    for (uint32_t i = 0; i < work->count; i++) {
        const cairn_preset* preset = cairn_registry_preset_at(library.registry, i);
        const cairn_preset_system* health =
            preset != NULL ? cairn_preset_find_system(preset, cairn_name_of("health")) : NULL;
        const cairn_field* max =
            health != NULL ? cairn_type_find_field(health->system->settings, "max") : NULL;
        if (max == NULL || cairn_value_get_number(max->type, (const char*)health->settings + max->offset) !=
                               (i % FAMILY_SIZE == 0 ? 30 : 45)) {
            bench_fail("presets: one has the wrong health");
        }
    }
    cairn_library_free(&library);
    return 0;
}

void bench_remove_presets(void* state)
{
    shelf* work = state;
    for (uint32_t first = 0; first < work->count; first += PRESETS_A_FILE) {
        unlink(path_of_part(work, first).text);
    }
    unlink(path_in(work->mod.text, "mod.yaml").text);
    unlink(path_in(work->game.text, "game.yaml").text);
    rmdir(work->mod.text);
    rmdir(work->game.text);
    free(work);
}

static const bench_contestant timed = {
    .start = bench_write_presets, .round = load, .checksum = check_health, .stop = bench_remove_presets};
static const bench_contestant weighed = {
    .start = bench_write_presets, .figure = weigh, .checksum = check_health, .stop = bench_remove_presets};

const bench_row presets_row = {
    .name = "presets",
    .unit = BENCH_MILLISECONDS,
    .rounds = 1,
    .entries = {{"cairn", &timed, PRESET_COUNT, 1}, {"budget", &bench_budget, BUDGET_MILLISECONDS, 1}},
};

const bench_row presets_growth_row = {
    .name = "presets_growth",
    .unit = BENCH_MICROSECONDS,
    .rounds = 1,
    .entries = {{"cairn", &timed, MANY_PRESETS, MANY_PRESETS}, {"self", &timed, PRESET_COUNT, PRESET_COUNT}},
};

const bench_row presets_memory_row = {
    .name = "presets_memory",
    .unit = BENCH_BYTES,
    .entries = {{"cairn", &weighed, MANY_PRESETS, MANY_PRESETS},
                {"self", &weighed, PRESET_COUNT, PRESET_COUNT}},
};
