#include "save/packages.h"

#include <string.h>

void cairn_outline_packages(cairn_writer* writer, cairn_packages packages, cairn_saved_package_list* list)
{
    for (uint32_t i = 0; i < packages.count; i++) {
        const cairn_name id = cairn_writer_spell(writer, packages.items[i].id);
        const cairn_name version = cairn_writer_spell(writer, packages.items[i].version);
        cairn_writer_got(writer,
                         CAIRN_ARRAY_PUSH(writer->allocator, list, (cairn_saved_package){id, version}));
    }
}

cairn_packages cairn_read_packages(cairn_reader* reader, const cairn_saved_package_list* list)
{
    cairn_save_package* items = cairn_reader_allocate(reader, list->count, sizeof *items);
    const cairn_packages packages = {items, items != NULL ? list->count : 0};
    for (uint32_t i = 0; i < packages.count; i++) {
        items[i] = (cairn_save_package){cairn_reader_text(reader, list->items[i].id),
                                        cairn_reader_text(reader, list->items[i].version)};
    }
    return packages;
}

static const cairn_save_package* find_in_use(const cairn_save_options* options, const char* id)
{
    for (uint32_t i = 0; i < options->package_count; i++) {
        if (strcmp(options->packages[i].id, id) == 0) {
            return &options->packages[i];
        }
    }
    return NULL;
}

static const char* version_of(const cairn_save_package* package)
{
    return package->version != NULL && package->version[0] != '\0' ? package->version : "none";
}

cairn_status cairn_check_packages(cairn_packages saved, const cairn_save_options* options,
                                  cairn_container_kind kind, cairn_place place, cairn_report* report)
{
    const char* noun = cairn_container_noun(kind);
    if (saved.count > 0 && options->package_count > 0 &&
        strcmp(saved.items[0].id, options->packages[0].id) != 0) {
        return cairn_report_error(report, place, "this %s is of another game: '%s', not '%s'", noun,
                                  saved.items[0].id, options->packages[0].id);
    }
    const char* outcome =
        options->drop_missing ? "its data is dropped" : "add the mod, or drop its data with --drop-missing";
    uint32_t missing = 0;
    for (uint32_t i = 1; i < saved.count && missing < CAIRN_MAX_LOSSES_TOLD; i++) {
        const cairn_save_package* mod = &saved.items[i];
        if (find_in_use(options, mod->id) == NULL) {
            missing++;
            const bool has_version = mod->version[0] != '\0';
            cairn_report_add(report, options->drop_missing ? CAIRN_WARNING : CAIRN_ERROR, place,
                             "this %s was made with the mod '%s'%s%s%s, which is missing; %s", noun, mod->id,
                             has_version ? " (version " : "", mod->version, has_version ? ")" : "", outcome);
        }
    }
    return missing == 0 || options->drop_missing ? CAIRN_OK : CAIRN_BAD_INPUT;
}

void cairn_note_versions(cairn_packages saved, const cairn_save_options* options, cairn_place place,
                         cairn_report* report)
{
    for (uint32_t i = 0; i < saved.count && i < CAIRN_MAX_LOSSES_TOLD; i++) {
        const cairn_save_package* then = &saved.items[i];
        const cairn_save_package* now = find_in_use(options, then->id);
        if (now != NULL && strcmp(version_of(then), version_of(now)) != 0) {
            cairn_report_add(report, CAIRN_NOTE, place,
                             "it was made with version %s of '%s', and this is version %s", version_of(then),
                             then->id, version_of(now));
        }
    }
}
