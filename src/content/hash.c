// Definitions are hashed in the order that they reach the registry, since play can depend on that order.
#include "base/check.h"
#include "content/content.h"

#include <cairn/base/random.h>

static uint64_t hash_text(uint64_t hash, const char* text)
{
    return cairn_mix(hash, cairn_name_of(text).hash);
}

static uint64_t hash_preset(uint64_t hash, const cairn_preset* preset)
{
    hash = cairn_mix(hash, preset->system_count);
    for (uint32_t i = 0; i < preset->system_count; i++) {
        const cairn_preset_system* entry = &preset->systems[i];
        hash = hash_text(hash, entry->system->name);
        hash =
            entry->settings != NULL ? cairn_value_hash(entry->system->settings, entry->settings, hash) : hash;
    }
    return hash;
}

// Such a definition is part of the release, as a system's code is. A later release may add one, or reword a
// text, and old replays must not then say that the game has changed.
static bool is_standard(const cairn_content* content, const cairn_entry* entry)
{
    return entry->own.author == &content->standard_author && entry->own.next == NULL;
}

static uint64_t hash_kind(const cairn_content* content, uint64_t hash, const cairn_kind* kind)
{
    for (uint32_t i = 0; i < kind->entries.count; i++) {
        const cairn_definition* definition = &kind->entries.items[i]->definition;
        if (definition->value == NULL || definition->is_abstract ||
            is_standard(content, kind->entries.items[i])) {
            continue;
        }
        hash = hash_text(hash_text(hash, kind->def.key), definition->id);
        hash = kind->def.type != NULL ? cairn_value_hash(kind->def.type, definition->value, hash)
                                      : hash_preset(hash, definition->value);
    }
    return hash;
}

uint64_t cairn_content_hash(const cairn_content* content)
{
    CAIRN_ASSERT(content->resolved);
    uint64_t hash = hash_kind(content, 0, &content->game);
    for (uint32_t i = 0; i < content->kinds.count; i++) {
        hash = hash_kind(content, hash, content->kinds.items[i]);
    }
    for (uint32_t i = 0; i <= content->mods.count; i++) {
        const cairn_package* package = cairn_content_package_at(content, i);
        for (uint32_t j = 0; j < package->script_count; j++) {
            const cairn_script_file* script = &package->scripts[j];
            hash = hash_text(hash_text(hash_text(hash, package->id), script->name), script->text);
        }
    }
    for (uint32_t i = 0; i < content->yarn_files.count; i++) {
        const cairn_yarn_file* file = &content->yarn_files.items[i];
        hash = hash_text(hash_text(hash_text(hash, file->package->id), file->source.name), file->source.text);
    }
    return hash;
}
