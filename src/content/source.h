// Files that are kept in memory from one load to the next, as an editor keeps them. Each is parsed once.
#ifndef CAIRN_SRC_CONTENT_SOURCE_H
#define CAIRN_SRC_CONTENT_SOURCE_H

#include "base/text.h"
#include "content/node.h"

/// One version of a file. Its bytes never change.
typedef struct cairn_source_file {
    const char* path;
    cairn_text bytes;
    uint64_t hash; ///< Of the bytes. Never 0.
    uint32_t user_count;
    // What parsing found.
    bool is_parsed;
    bool is_sound; ///< Otherwise a content parses it again, to tell of its faults.
    CAIRN_ARRAY(const cairn_node*) documents;
    cairn_arena nodes;
    uint64_t allowance; ///< What its nodes earn a content. See `cairn_content_spend`.
} cairn_source_file;

/// Copies the bytes; the path must outlive it. It has one user. Null when out of memory.
cairn_source_file* cairn_source_file_create(cairn_allocator allocator, const char* path, const char* bytes,
                                            size_t size);

/// Both take null.
cairn_source_file* cairn_source_file_retain(cairn_source_file* file);
void cairn_source_file_release(cairn_source_file* file);

/// Reads it as YAML, unless that is done. After a fault it has the documents that came before. False when out
/// of memory.
CAIRN_MUST_USE bool cairn_source_file_parse(cairn_source_file* file);

/// Adds its documents to a content, which it must outlive.
void cairn_read_source_file(cairn_content* content, cairn_source_file* file, cairn_file_role role);

/// Stands in for the folders of a game and its mods.
typedef struct cairn_content_source {
    /// As `cairn_list_folder`. A file that is given no `source` is read from the disk.
    bool (*list)(void* context, const char* folder, cairn_allocator allocator, cairn_file_listing* listing);
    void* context;
    bool skips_trials; ///< See `cairn_check_wants_trials`.
} cairn_content_source;

/// Whether a check should go on to what is slow and only finds faults, such as making a floor or walking a
/// room. Whatever uses the content must fail cleanly on what such a trial would have found.
CAIRN_INLINE bool cairn_check_wants_trials(const cairn_check* check)
{
    return check->content->source == NULL || !check->content->source->skips_trials;
}

#endif
