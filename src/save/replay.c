// Replays. The body is an outline, the starting save as it would lie on disk, and a block of inputs.
#include "base/check.h"
#include "base/value.h"
#include "save/packages.h"
#include "save/release.h"

enum {
    RELEASE_BASE = 1000
};

struct cairn_replay {
    cairn_replay_def def;
    cairn_arena arena; // Holds all that the origin points to.
    cairn_replay_origin origin;
    cairn_version release;
    const char* label;
    cairn_saved_numbers hashes;
    cairn_list inputs; // Beside the hashes.
};

static const char* copy_text(cairn_replay* replay, const char* text)
{
    return cairn_arena_copy_text(&replay->arena, text != NULL ? text : "", text != NULL ? strlen(text) : 0);
}

static bool copy_origin(cairn_replay* replay, const cairn_replay_origin* origin)
{
    cairn_save_package* packages =
        cairn_arena_allocate(&replay->arena, ((size_t)origin->package_count + 1) * sizeof *packages);
    bool is_whole = packages != NULL;
    for (uint32_t i = 0; i < origin->package_count && is_whole; i++) {
        packages[i].id = copy_text(replay, origin->packages[i].id);
        packages[i].version = copy_text(replay, origin->packages[i].version);
        is_whole = packages[i].id != NULL && packages[i].version != NULL;
    }
    replay->origin = (cairn_replay_origin){.seed = origin->seed,
                                           .content_hash = origin->content_hash,
                                           .packages = packages,
                                           .package_count = origin->package_count};
    if (origin->save == NULL || origin->save_size == 0 || !is_whole) {
        return is_whole;
    }
    void* save = cairn_arena_allocate(&replay->arena, origin->save_size);
    replay->origin.save = save != NULL ? memcpy(save, origin->save, origin->save_size) : NULL;
    replay->origin.save_size = origin->save_size;
    return save != NULL;
}

cairn_replay* cairn_replay_create(const cairn_replay_def* def, const cairn_replay_origin* origin)
{
    CAIRN_ASSERT(def->input != NULL && def->input->form == CAIRN_FORM_STRUCT);
    cairn_replay* replay = cairn_allocate(def->allocator, sizeof *replay);
    if (replay == NULL) {
        return NULL;
    }
    replay->def = *def;
    replay->release = cairn_linked_version();
    replay->arena.allocator = def->allocator;
    if (!copy_origin(replay, origin)) {
        cairn_replay_destroy(replay);
        return NULL;
    }
    return replay;
}

void cairn_replay_destroy(cairn_replay* replay)
{
    if (replay == NULL) {
        return;
    }
    const cairn_allocator allocator = replay->def.allocator;
    const cairn_type inputs = {
        .form = CAIRN_FORM_LIST, .size = sizeof(cairn_list), .item = replay->def.input};
    cairn_value_free(allocator, &inputs, &replay->inputs);
    CAIRN_ARRAY_FREE(allocator, &replay->hashes);
    cairn_arena_free(&replay->arena);
    cairn_free(allocator, replay, sizeof *replay);
}

cairn_status cairn_replay_record(cairn_replay* replay, const void* input, uint64_t state_hash)
{
    const cairn_allocator allocator = replay->def.allocator;
    const cairn_type* type = replay->def.input;
    void* copy = cairn_list_append(allocator, &replay->inputs, type->size);
    if (copy == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    if (!cairn_value_copy(allocator, type, copy, input) ||
        !CAIRN_ARRAY_PUSH(allocator, &replay->hashes, (uint32_t)state_hash)) {
        cairn_value_free(allocator, type, copy);
        replay->inputs.count--;
        return CAIRN_OUT_OF_MEMORY;
    }
    return CAIRN_OK;
}

static cairn_packages packages_of(const cairn_replay* replay)
{
    return (cairn_packages){replay->origin.packages, replay->origin.package_count};
}

static uint32_t number_of(cairn_version release)
{
    return (release.major * RELEASE_BASE + release.minor) * RELEASE_BASE + release.patch;
}

static cairn_version release_of(uint32_t number)
{
    return (cairn_version){number / RELEASE_BASE / RELEASE_BASE, number / RELEASE_BASE % RELEASE_BASE,
                           number % RELEASE_BASE};
}

cairn_status cairn_replay_to_memory(const cairn_replay* replay, cairn_save_data* data, cairn_report* report)
{
    const cairn_replay_origin* origin = &replay->origin;
    cairn_writer writer =
        cairn_writer_start(replay->def.allocator, CAIRN_CONTAINER_REPLAY, replay->def.names, report);
    cairn_saved_replay outline = {.release = number_of(replay->release),
                                  .seed = (int64_t)origin->seed,
                                  .content_hash = (int64_t)origin->content_hash,
                                  .hashes = replay->hashes};
    cairn_outline_packages(&writer, packages_of(replay), &outline.packages);
    cairn_write_array(&writer, CAIRN_TYPE(cairn_saved_replay), &outline, 1);
    CAIRN_ARRAY_FREE(writer.allocator, &outline.packages);
    cairn_write_saved_number(&writer, (uint32_t)origin->save_size);
    uint8_t* room = cairn_writer_extend(&writer, origin->save_size);
    if (room != NULL && origin->save != NULL) {
        memcpy(room, origin->save, origin->save_size);
    }
    cairn_write_array(&writer, replay->def.input, replay->inputs.items, replay->inputs.count);
    return cairn_writer_finish(&writer, data);
}

cairn_status cairn_replay_to_file(const cairn_replay* replay, const char* path, cairn_report* report)
{
    cairn_save_data data;
    cairn_status status = cairn_replay_to_memory(replay, &data, report);
    status = status == CAIRN_OK ? cairn_save_data_write(&data, path, report) : status;
    cairn_save_data_free(&data);
    return status;
}

static bool read_inputs(cairn_reader* reader, cairn_replay* replay)
{
    const cairn_type* type = replay->def.input;
    const uint32_t count = replay->hashes.count;
    if (count > 0 &&
        !cairn_reader_got(reader, cairn_array_grow(reader->allocator, &replay->inputs, type->size, count))) {
        return false;
    }
    for (; replay->inputs.count < count; replay->inputs.count++) {
        cairn_value_reset(type, cairn_list_item(replay->inputs, type->size, replay->inputs.count));
    }
    const cairn_span span = {replay->inputs.items, count};
    return cairn_read_block(reader, &(cairn_destination){type, cairn_column_of_span(&span, type),
                                                         reader->allocator, "replay", "input"});
}

// Takes over the outline's hashes. What it returns may be unfinished, if the reader has failed.
static cairn_replay* read_replay(cairn_reader* reader, const cairn_replay_def* def,
                                 cairn_saved_replay* outline)
{
    const cairn_packages packages = cairn_read_packages(reader, &outline->packages);
    cairn_replay_origin origin = {.seed = (uint64_t)outline->seed,
                                  .content_hash = (uint64_t)outline->content_hash,
                                  .packages = packages.items,
                                  .package_count = packages.count,
                                  .save_size = cairn_read_saved_number(reader)};
    origin.save = cairn_reader_take(reader, origin.save_size, 1);
    cairn_replay* replay = cairn_reader_is_well(reader) ? cairn_replay_create(def, &origin) : NULL;
    if (replay == NULL) {
        cairn_reader_got(reader, false);
        return NULL;
    }
    replay->release = release_of(outline->release);
    replay->hashes = outline->hashes;
    outline->hashes = (cairn_saved_numbers){0};
    replay->label = reader->place.file != NULL ? copy_text(replay, reader->place.file) : NULL;
    if (cairn_reader_got(reader, replay->label != NULL || reader->place.file == NULL) &&
        read_inputs(reader, replay)) {
        cairn_reader_accept(reader, def->names);
    }
    return replay;
}

cairn_status cairn_replay_from_memory(const cairn_replay_def* def, const void* bytes, size_t size,
                                      const char* label, cairn_replay** replay, cairn_report* report)
{
    cairn_reader reader = {.allocator = def->allocator,
                           .kind = CAIRN_CONTAINER_REPLAY,
                           .place = {.file = label},
                           .report = report};
    cairn_saved_replay outline;
    cairn_value_reset(CAIRN_TYPE(cairn_saved_replay), &outline);
    const bool has_outline = cairn_reader_open(&reader, bytes, size) &&
                             cairn_read_outline(&reader, CAIRN_TYPE(cairn_saved_replay), &outline);
    *replay = has_outline ? read_replay(&reader, def, &outline) : NULL;
    cairn_value_free(def->allocator, CAIRN_TYPE(cairn_saved_replay), &outline);
    const cairn_status status = cairn_reader_close(&reader);
    if (status != CAIRN_OK) {
        cairn_replay_destroy(*replay);
        *replay = NULL;
    }
    return status;
}

cairn_status cairn_replay_from_file(const cairn_replay_def* def, const char* path, cairn_replay** replay,
                                    cairn_report* report)
{
    *replay = NULL;
    cairn_save_data data;
    cairn_status status = cairn_save_data_read(def->allocator, path, &data, report);
    if (status == CAIRN_OK) {
        status = cairn_replay_from_memory(def, data.bytes, data.size, path, replay, report);
    }
    cairn_save_data_free(&data);
    return status;
}

const cairn_replay_origin* cairn_replay_origin_of(const cairn_replay* replay)
{
    return &replay->origin;
}

cairn_version* cairn_replay_release(cairn_replay* replay)
{
    return &replay->release;
}

cairn_status cairn_replay_check(const cairn_replay* replay, const cairn_save_options* options,
                                uint64_t content_hash, cairn_report* report)
{
    const cairn_save_options given = options != NULL ? *options : (cairn_save_options){0};
    const cairn_place place = {.file = replay->label};
    const cairn_status status =
        cairn_check_packages(packages_of(replay), &given, CAIRN_CONTAINER_REPLAY, place, report);
    if (status == CAIRN_OK && content_hash != replay->origin.content_hash) {
        cairn_report_add(report, CAIRN_WARNING, place,
                         "the content has changed since this replay was recorded, so the run may differ");
        cairn_note_versions(packages_of(replay), &given, place, report);
    }
    return status;
}

uint32_t cairn_replay_frame_count(const cairn_replay* replay)
{
    return replay->hashes.count;
}

const void* cairn_replay_input(const cairn_replay* replay, uint32_t index)
{
    CAIRN_ASSERT(index < replay->inputs.count);
    return cairn_list_item(replay->inputs, replay->def.input->size, index);
}

bool cairn_replay_agrees(const cairn_replay* replay, uint32_t index, uint64_t state_hash)
{
    CAIRN_ASSERT(index < replay->hashes.count);
    return replay->hashes.items[index] == (uint32_t)state_hash;
}
