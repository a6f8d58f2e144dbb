// Files that are cut short, altered, foreign, or senseless under a good checksum.
#include "core/stage.h"
#include "forge.h"
#include "realm.h"
#include "save/outline.h"
#include "save/writer.h"
#include "support/counting_allocator.h"

enum {
    VERSION_AT = 8,
    PACKED_SIZE_AT = 12,
    BODY_SIZE_AT = 20,
    HEADER_SIZE = 28,
    CHECKSUM_SIZE = 4,
    MODEST_MEMORY = 2 * 1024 * 1024,
};

// Frees the data.
static void assert_refused_modestly(cairn_save_data data, const char* text)
{
    allocation_counts counts = {0};
    realm game = realm_open((realm_def){0});
    game.bench.def.allocator = counting_allocator(&counts);
    game.bench.def.limits.containment_depth = 2;
    game.bench.def.limits.waiting_events = 1;
    assert_refused(&game, data, text);
    assert_int_equal(counts.bytes, 0);
    assert_in_range(counts.peak_bytes, 0, MODEST_MEMORY);
    realm_close(&game);
    cairn_save_data_free(&data);
}

TEST(the_checksum_is_the_crc_32_of_zip)
{
    assert_int_equal(cairn_crc32((const uint8_t*)"123456789", 9), 0xcbf43926U);
}

TEST(a_save_cut_short_anywhere_says_so)
{
    cairn_save_data data = realm_sample_save();
    realm game = realm_open((realm_def){0});
    for (size_t size = 1; size < data.size; size++) {
        assert_refused(&game, (cairn_save_data){.bytes = data.bytes, .size = size},
                       "one.save:0: error: this save is cut short");
    }
    assert_refused(&game, (cairn_save_data){0}, "this is not a save: it is empty");
    realm_close(&game);
    cairn_save_data_free(&data);
}

TEST(a_change_to_any_byte_is_refused)
{
    cairn_save_data data = realm_sample_save();
    realm game = realm_open((realm_def){0});
    for (size_t at = 0; at < data.size; at++) {
        const uint8_t change = (uint8_t)(1U << (at % 8));
        data.bytes[at] ^= change;
        assert_refused(&game, data, at < VERSION_AT ? "this is not a Cairn save" : "this save is ");
        assert_true(at < BODY_SIZE_AT || strstr(game.messages, "its checksum does not match") != NULL);
        data.bytes[at] ^= change;
    }
    assert_int_equal(realm_load(&game, data), CAIRN_OK);
    realm_close(&game);
    cairn_save_data_free(&data);
}

static cairn_save_data sample_with(size_t at, uint32_t number)
{
    const cairn_save_data data = realm_sample_save();
    cairn_put_32(data.bytes + at, number);
    forge_seal(data);
    return data;
}

TEST(newer_foreign_and_overlarge_files_are_told_apart)
{
    assert_refused_modestly(sample_with(VERSION_AT, CAIRN_SAVE_VERSION + 1),
                            "this save is from a newer Cairn: its format is version 2");
    assert_refused_modestly(sample_with(VERSION_AT, 0), "its header does not fit its data");
    assert_refused_modestly(sample_with(0, 0x474e5089U), "this is not a Cairn save");
    assert_refused_modestly(forge_pack(CAIRN_CONTAINER_REPLAY, "", 0), "this is a replay, not a save");
    assert_refused_modestly(sample_with(BODY_SIZE_AT, CAIRN_MAX_SAVE_SIZE + 1),
                            "more than the limit of 1024 MiB");
    assert_refused_modestly(sample_with(BODY_SIZE_AT, CAIRN_MAX_SAVE_SIZE),
                            "its header does not fit its data");
    assert_refused_modestly(sample_with(40, UINT32_MAX), "it cannot be unpacked");
    assert_refused_modestly(forge_pack(CAIRN_CONTAINER_SAVE, "", 0), "it counts more than it holds");
}

// A file around frames that unpack to one zero byte.
static cairn_save_data forge_frames(const char* frames, size_t size)
{
    cairn_save_data data = forge_pack(CAIRN_CONTAINER_SAVE, "", 1);
    const size_t file_size = HEADER_SIZE + size + CHECKSUM_SIZE;
    data.bytes = cairn_reallocate(data.allocator, data.bytes, data.size, file_size);
    assert_non_null(data.bytes);
    data.size = file_size;
    cairn_put_64(data.bytes + PACKED_SIZE_AT, size);
    memcpy(data.bytes + HEADER_SIZE, frames, size);
    forge_seal(data);
    return data;
}

#define FRAMES(text) forge_frames(text, sizeof(text) - 1)
#define PLAIN_FRAME "\x28\xb5\x2f\xfd\x20\x01\x09\x00\x00\x00"
#define FRAME_OF_ZSTD_0_7 "\x27\xb5\x2f\xfd\x20\x01\x40\x00\x01\x00\xc0\x00\x00"
#define EMPTY_FRAME_OF_ZSTD_0_7 "\x27\xb5\x2f\xfd\x20\x00\xc0\x00\x00"

TEST(only_a_single_frame_of_standard_zstd_is_unpacked)
{
    assert_refused_modestly(FRAMES(PLAIN_FRAME), "it counts more than it holds");
    assert_refused_modestly(FRAMES(FRAME_OF_ZSTD_0_7), "its header does not fit its data");
    assert_refused_modestly(FRAMES(PLAIN_FRAME EMPTY_FRAME_OF_ZSTD_0_7), "it cannot be unpacked");
}

#define LIST_OF(T, ...)                                               \
    {                                                                 \
        (T[]){__VA_ARGS__}, sizeof((T[]){__VA_ARGS__}) / sizeof(T), 0 \
    }

// Unless it says otherwise, the world has four entities. No block has a type.
static cairn_save_data forge_world(cairn_saved_world outline)
{
    cairn_saved_entity entities[] = {
        {.generation = 1}, {.generation = 1}, {.generation = 1}, {.generation = 1}};
    if (outline.entities.count == 0) {
        outline.entities = (cairn_saved_entity_list){entities, CAIRN_COUNT_OF(entities), 0};
    }
    cairn_writer writer = cairn_writer_start((cairn_allocator){0}, CAIRN_CONTAINER_SAVE, NULL, NULL);
    cairn_write_array(&writer, CAIRN_TYPE(cairn_saved_world), &outline, 1);
    for (uint32_t i = 0; i < outline.systems.count + outline.events.count + outline.resources.count; i++) {
        cairn_write_array(&writer, NULL, NULL, 0);
    }
    cairn_save_data data;
    assert_int_equal(cairn_writer_finish(&writer, &data), CAIRN_OK);
    return data;
}

#define assert_senseless(text, ...) \
    assert_refused_modestly(forge_world((cairn_saved_world){__VA_ARGS__}), text)
#define PACKS(...) \
    .systems = LIST_OF(cairn_saved_system, {.name = pack, .rows = LIST_OF(cairn_saved_row, __VA_ARGS__)})
#define ALL_PACKS PACKS({.entity = 1}, {.entity = 2}, {.entity = 3}, {.entity = 4})
#define ITEMS(...) ALL_PACKS, .items = LIST_OF(cairn_saved_item, __VA_ARGS__)
#define BLASTS(...) \
    .events = LIST_OF(cairn_saved_event, {cairn_name_of("blast"), LIST_OF(cairn_saved_timer, __VA_ARGS__)})

TEST(senseless_entities_and_rows_are_refused)
{
    const cairn_name pack = cairn_name_of("pack");
    assert_senseless("below zero", .frame = -1);
    assert_senseless("beyond any run", .frame = INT64_MAX);
    assert_senseless("beyond any run", .event_count = INT64_MAX);
    assert_senseless("no generation", .entities = LIST_OF(cairn_saved_entity, {.generation = 0}));
    assert_senseless("a free index", .free_indices = LIST_OF(uint32_t, 0));
    assert_senseless("a free index", .free_indices = LIST_OF(uint32_t, 5));
    assert_senseless("a free index", .free_indices = LIST_OF(uint32_t, 2, 2));
    assert_senseless("not alive", PACKS({.entity = 0}));
    assert_senseless("not alive", PACKS({.entity = UINT32_MAX}));
    assert_senseless("not alive", PACKS({.entity = 2}), .free_indices = LIST_OF(uint32_t, 2));
    assert_senseless("has a system twice", PACKS({.entity = 1}, {.entity = 1}));
    assert_senseless("has a system twice", PACKS({.entity = 1, .mutes = 1}, {.entity = 1, .mutes = 1}));
    assert_senseless("follows a muted one", PACKS({.entity = 1, .mutes = 1}, {.entity = 2}));
    assert_senseless("a system that its entity lacks",
                     .systems =
                         LIST_OF(cairn_saved_system, {pack, true, LIST_OF(cairn_saved_row, {.entity = 1}),
                                                      LIST_OF(cairn_saved_grant, {.entity = 2})}));
}

TEST(senseless_holders_timers_and_resources_are_refused)
{
    const cairn_name pack = cairn_name_of("pack");
    const cairn_name sky = cairn_name_of("weather");
    assert_senseless("an item or its holder is not alive", ITEMS({1, 9, pack}));
    assert_senseless("held twice", ITEMS({1, 2, pack}, {1, 3, pack}));
    assert_senseless("in a circle", ITEMS({1, 1, pack}));
    assert_senseless("in a circle", ITEMS({1, 2, pack}, {2, 1, pack}));
    assert_senseless("limit of 2 holders", ITEMS({1, 2, pack}, {2, 3, pack}, {3, 4, pack}));
    assert_senseless("in its holder's systems", .items = LIST_OF(cairn_saved_item, {1, 2, pack}));
    assert_senseless("a stowed entity is not alive", .stowed = {(uint32_t[]){99}, 1, 1});
    assert_senseless("before the first frame", .frame = 5, .timer_count = 1, BLASTS({.due = -1}));
    assert_senseless("never set", BLASTS({.due = 4}));
    assert_senseless("limit of 1 waiting", .timer_count = 2, BLASTS({.due = 4}, {.due = 4, .sequence = 1}));
    assert_senseless("an event is listed twice",
                     .events = LIST_OF(cairn_saved_event, {.name = sky}, {.name = sky}));
    assert_senseless("resources are both 'weather'", .resources = LIST_OF(cairn_name, sky, sky));
}

static cairn_save_data forge_numbers(const uint32_t* numbers, size_t count)
{
    uint8_t body[1024];
    for (size_t i = 0; i < count; i++) {
        cairn_put_32(body + i * sizeof *numbers, numbers[i]);
    }
    return forge_pack(CAIRN_CONTAINER_SAVE, body, count * sizeof *numbers);
}

#define NUMBERS(...) \
    forge_numbers((const uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))

TEST(senseless_tables_are_refused)
{
    assert_refused_modestly(NUMBERS(99, 0, 0), "its tables are not where it says");
    assert_refused_modestly(NUMBERS(4, UINT32_MAX, 0), "it counts more than it holds");
    assert_refused_modestly(NUMBERS(4, 0, UINT32_MAX), "it counts more than it holds");
    assert_refused_modestly(NUMBERS(4, 1, 7, 7, 'a', 0), "a name does not match its text");
    assert_refused_modestly(NUMBERS(4, 0, 1, 13), "an unknown form");
    assert_refused_modestly(NUMBERS(4, 0, 1, CAIRN_FORM_LIST, 1), "not listed before it");
    assert_refused_modestly(NUMBERS(4, 0, 1, CAIRN_FORM_STRUCT, UINT32_MAX), "it counts more than it holds");
    assert_refused_modestly(NUMBERS(4, 0, 2, CAIRN_FORM_BOOL, CAIRN_FORM_MAP, 1),
                            "not made of keys and values");
    assert_refused_modestly(NUMBERS(8, 2, 0, 1, CAIRN_FORM_BOOL), "a type that it does not list");
    assert_refused_modestly(NUMBERS(8, 1, 0, 1, CAIRN_FORM_BOOL), "has the wrong type");
    assert_refused_modestly(NUMBERS(12, 1, 0, 0, 1, CAIRN_FORM_STRUCT, 0), "its outline lacks a field");

    uint32_t deep[4 + 2 * CAIRN_MAX_SAVED_DEPTH] = {4, 0, CAIRN_MAX_SAVED_DEPTH + 1, CAIRN_FORM_BOOL};
    for (uint32_t i = 0; i < CAIRN_MAX_SAVED_DEPTH; i++) {
        deep[4 + 2 * i] = CAIRN_FORM_LIST;
        deep[5 + 2 * i] = i + 1;
    }
    assert_refused_modestly(forge_numbers(deep, CAIRN_COUNT_OF(deep)), "nested too deeply");
}

// The sample, with a number put this far from the first key of the diary's years.
static cairn_save_data sample_with_years(ptrdiff_t offset, uint32_t number)
{
    cairn_save_data file = realm_sample_save();
    cairn_save_data body = forge_unpack(CAIRN_CONTAINER_SAVE, file);
    uint8_t* key = body.bytes;
    while (cairn_get_64(key) != 0x1122334455660000U) {
        key++;
    }
    cairn_put_32(key + offset, number);
    cairn_save_data_free(&file);
    file = forge_pack(CAIRN_CONTAINER_SAVE, body.bytes, body.size);
    cairn_save_data_free(&body);
    return file;
}

TEST(senseless_values_are_refused)
{
    assert_refused_modestly(sample_with_years(0, 0x55660009U), "the keys of a map are out of order");
    assert_refused_modestly(sample_with_years(0, 0x55660001U), "the keys of a map are out of order");
    assert_refused_modestly(sample_with_years(-4, 100000000), "it counts more than it holds");
    assert_refused_modestly(sample_with_years(24, 2), "neither true nor false");
}

// What is accepted must be a world that can be played, saved again and taken apart.
static void exercise(const cairn_world_def* def, cairn_world* world)
{
    cairn_save_data data;
    cairn_world* again = NULL;
    assert_int_equal(cairn_save_to_memory(world, NULL, &data, NULL), CAIRN_OK);
    assert_int_equal(cairn_load_from_memory(def, NULL, data.bytes, data.size, &again, NULL), CAIRN_OK);
    assert_int_equal(cairn_world_hash(again), cairn_world_hash(world));
    cairn_world_destroy(again);
    cairn_save_data_free(&data);
}

static void dismantle(cairn_world* world)
{
    for (cairn_entity entity = cairn_world_next_entity(world, (cairn_entity){0});
         !cairn_entity_is_null(entity); entity = cairn_world_next_entity(world, entity)) {
        cairn_destroy(cairn_host(world), entity);
    }
    cairn_world_commit(world);
    assert_int_equal(cairn_world_entity_count(world), 0);
    cairn_world_destroy(world);
}

static void load_mutants(cairn_world_def def, cairn_save_data file, uint32_t count, int frames)
{
    cairn_save_data body = forge_unpack(CAIRN_CONTAINER_SAVE, file);
    cairn_random random = {count};
    uint32_t accepted = 0;
    for (uint32_t i = 0; i < count; i++) {
        allocation_counts counts = {0};
        def.allocator = counting_allocator(&counts);
        cairn_save_data mutant = forge_mutant(CAIRN_CONTAINER_SAVE, body, &random);
        cairn_report report = {0};
        cairn_world* world = NULL;
        const cairn_status status =
            cairn_load_from_memory(&def, &(cairn_save_options){.drop_missing = i % 2 == 0}, mutant.bytes,
                                   mutant.size, &world, &report);
        assert_int_not_equal(status, CAIRN_OUT_OF_MEMORY);
        assert_int_equal(status == CAIRN_OK, report.error_count == 0);
        assert_in_range(counts.peak_bytes, 0, MODEST_MEMORY);
        if (world != NULL) {
            accepted++;
            exercise(&def, world);
            for (int frame = 0; frame < frames; frame++) {
                cairn_world_step(world);
            }
            dismantle(world);
        }
        assert_int_equal(counts.bytes, 0);
        take_notes();
        cairn_report_free(&report);
        cairn_save_data_free(&mutant);
    }
    assert_in_range(accepted, count / 20, count - count / 20);
    cairn_save_data_free(&body);
    cairn_save_data_free(&file);
}

TEST(random_changes_under_a_good_checksum_never_crash)
{
    realm game = realm_open((realm_def){0});
    load_mutants(game.bench.def, realm_sample_save(), 2000, BLAST_FRAME);
    realm_close(&game);

    // The stage keeps its own books on entities, so its worlds cannot be stepped once they are altered.
    const plot story = make_plot(3);
    stage* play = stage_create(&story, (stage_options){.thread_count = 1});
    for (int frame = 0; frame < 10; frame++) {
        cairn_world_step(play->world);
    }
    cairn_save_data file;
    assert_int_equal(cairn_save_to_memory(play->world, NULL, &file, NULL), CAIRN_OK);
    load_mutants(play->def, file, 600, 0);
    stage_destroy(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_checksum_is_the_crc_32_of_zip),
        cmocka_unit_test(a_save_cut_short_anywhere_says_so),
        cmocka_unit_test(a_change_to_any_byte_is_refused),
        cmocka_unit_test(newer_foreign_and_overlarge_files_are_told_apart),
        cmocka_unit_test(only_a_single_frame_of_standard_zstd_is_unpacked),
        cmocka_unit_test(senseless_entities_and_rows_are_refused),
        cmocka_unit_test(senseless_holders_timers_and_resources_are_refused),
        cmocka_unit_test(senseless_tables_are_refused),
        cmocka_unit_test(senseless_values_are_refused),
        cmocka_unit_test(random_changes_under_a_good_checksum_never_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
