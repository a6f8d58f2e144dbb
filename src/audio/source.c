#include "audio/source.h"

#include "audio/decode.h"
#include "base/file.h"

#include <cairn/base/random.h>
#include <cairn/content/files.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char* copy_name(cairn_arena* arena, const cairn_registry* registry, cairn_name name)
{
    const char* text = cairn_registry_spell(registry, name);
    return cairn_arena_copy_text(arena, text, strlen(text));
}

bool cairn_sound_source_copy(cairn_arena* arena, const cairn_registry* registry,
                             const cairn_named_value* definition, cairn_sound_source* source)
{
    *source =
        (cairn_sound_source){.name = definition->name, .id = copy_name(arena, registry, definition->name)};
    if (source->id == NULL || !cairn_value_copy(cairn_arena_allocator(arena), CAIRN_TYPE(cairn_sound),
                                                &source->sound, definition->value)) {
        return false;
    }
    const cairn_file_site* site =
        cairn_registry_find(registry, CAIRN_TYPE(cairn_file_site), source->sound.file);
    if (site == NULL) {
        return true;
    }
    source->sound.takes = 1;
    source->path = copy_name(arena, registry, site->path);
    source->named_at = (cairn_place){copy_name(arena, registry, site->named_in), site->line, site->column};
    source->folders = cairn_arena_allocate(arena, site->folders.count * sizeof *source->folders);
    bool is_whole = source->path != NULL && source->named_at.file != NULL && source->folders != NULL;
    for (; is_whole && source->folder_count < site->folders.count; source->folder_count++) {
        source->folders[source->folder_count] =
            copy_name(arena, registry, site->folders.items[source->folder_count]);
        is_whole = source->folders[source->folder_count] != NULL;
    }
    return is_whole;
}

// A link that leads outside gets the same answer whether or not its target exists.
static bool resolve(const cairn_sound_source* source, char real_path[PATH_MAX])
{
    const bool exists = realpath(source->path, real_path) != NULL;
    for (uint32_t i = 0; exists && i < source->folder_count; i++) {
        char folder[PATH_MAX];
        if (realpath(source->folders[i], folder) != NULL && cairn_path_is_inside(real_path, folder)) {
            return true;
        }
    }
    return false;
}

static cairn_status read_bytes(const cairn_sound_source* source, cairn_text* bytes, cairn_text* why)
{
    char real_path[PATH_MAX];
    struct stat facts;
    if (!resolve(source, real_path)) {
        cairn_text_add(why, "there is no such file inside the folder of its game or mod");
        return CAIRN_FILE_ERROR;
    }
    if (stat(real_path, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        cairn_text_add(why, "it is a folder, a pipe or a device, not a regular file");
        return CAIRN_FILE_ERROR;
    }
    cairn_report faults = {.allocator = why->allocator};
    const cairn_status status =
        cairn_file_read(real_path, CAIRN_SOUND_FILE_MEBIBYTES * CAIRN_MEBIBYTE, bytes, &faults);
    cairn_text_add(why, faults.count > 0 ? faults.messages[0].text : "");
    cairn_report_free(&faults);
    return status;
}

cairn_status cairn_sound_source_record(cairn_allocator allocator, const cairn_sound_source* source,
                                       uint32_t take, const atomic_bool* stop, cairn_recording* recording,
                                       cairn_report* report)
{
    *recording = (cairn_recording){0};
    if (source->path == NULL) {
        return cairn_synthesize(allocator, &source->sound, cairn_mix(source->name.hash, take), stop,
                                recording);
    }
    cairn_text bytes = {.allocator = allocator};
    cairn_text why = {.allocator = allocator};
    cairn_status status = read_bytes(source, &bytes, &why);
    status = status == CAIRN_OK ? cairn_decode_sound(allocator, (const uint8_t*)cairn_text_string(&bytes),
                                                     bytes.length, recording, &why)
                                : status;
    if (status != CAIRN_OK && status != CAIRN_OUT_OF_MEMORY) {
        cairn_report_error(report, source->named_at, "'%s': %s", source->path, cairn_text_string(&why));
    }
    cairn_text_free(&bytes);
    cairn_text_free(&why);
    return status;
}

cairn_status cairn_sound_record(cairn_allocator allocator, const cairn_registry* registry, cairn_name sound,
                                uint32_t take, cairn_recording* recording, cairn_report* report)
{
    *recording = (cairn_recording){0};
    const cairn_named_value definition = {
        .name = sound, .value = cairn_registry_find(registry, CAIRN_TYPE(cairn_sound), sound)};
    if (definition.value == NULL) {
        return cairn_report_error(report, (cairn_place){0}, "there is no such sound");
    }
    cairn_arena arena = {.allocator = allocator};
    cairn_sound_source source;
    const cairn_status status =
        cairn_sound_source_copy(&arena, registry, &definition, &source)
            ? cairn_sound_source_record(allocator, &source, take, NULL, recording, report)
            : CAIRN_OUT_OF_MEMORY;
    cairn_arena_free(&arena);
    return status;
}

cairn_status cairn_sounds_check_files(cairn_allocator allocator, const cairn_registry* registry,
                                      cairn_report* report)
{
    uint32_t count = 0;
    const cairn_named_value* sounds = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_sound), &count);
    cairn_status worst = CAIRN_OK;
    for (uint32_t i = 0; i < count && worst != CAIRN_OUT_OF_MEMORY; i++) {
        const cairn_name file = ((const cairn_sound*)sounds[i].value)->file;
        bool is_new = !cairn_name_is_empty(file);
        for (uint32_t k = 0; is_new && k < i; k++) {
            is_new = !cairn_name_equals(file, ((const cairn_sound*)sounds[k].value)->file);
        }
        cairn_recording recording = {0};
        const cairn_status status =
            is_new ? cairn_sound_record(allocator, registry, sounds[i].name, 0, &recording, report)
                   : CAIRN_OK;
        cairn_recording_free(allocator, &recording);
        worst = status != CAIRN_OK ? status : worst;
    }
    return worst;
}
