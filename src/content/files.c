// A file belongs to the innermost package whose folder holds it, and is named by that package and its path
// there. Only folders are looked at here: whoever opens the file must see where its links lead.
#define CAIRN_FILE_TABLES 1
#include <cairn/content/files.h>

#include "base/file.h"
#include "content/files.h"
#include "content/tools.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Whose a file is. A YAML file outside every package owns what lies beside it.
typedef struct owner {
    const cairn_package* package; // Null for such a file.
    const char* label;
    const char* folder;
    size_t real_length; // Of the folder's real path.
} owner;

static bool intern(cairn_content* content, const char* text, cairn_name* name)
{
    const cairn_status status =
        cairn_names_add(cairn_registry_names(content->registry), text, strlen(text), name);
    return cairn_content_has_memory(content, status != CAIRN_OUT_OF_MEMORY);
}

// Follows a relative path, with either kind of slash, from an absolute one.
static void walk(cairn_text* path, const char* steps)
{
    for (const char* at = steps; *at != '\0' && !path->failed; at += strspn(at, "/\\")) {
        const size_t length = strcspn(at, "/\\");
        const char* slash = strrchr(cairn_text_string(path), '/');
        if (length == 2 && strncmp(at, "..", 2) == 0) {
            cairn_text_truncate(path, slash != NULL ? (size_t)(slash - path->bytes) : 0);
        } else if (length != 1 || *at != '.') {
            cairn_text_add(path, slash != NULL && slash[1] == '\0' ? "" : "/");
            cairn_text_add_bytes(path, at, length);
        }
        at += length;
    }
}

static owner find_owner(const cairn_content* content, const char* path)
{
    owner best = {0};
    const cairn_package* package = NULL;
    for (uint32_t i = 0; (package = cairn_content_package_at(content, i)) != NULL; i++) {
        char real[PATH_MAX];
        if (realpath(package->folder, real) != NULL && cairn_path_is_inside(path, real) &&
            strlen(real) > best.real_length) {
            best = (owner){package, package->id, package->folder, strlen(real)};
        }
    }
    return best;
}

static bool may_use(const cairn_package* user, const cairn_package* used)
{
    return user == used || cairn_package_builds_on(user, used);
}

static bool list_folders(cairn_content* content, const owner* of, cairn_name_list* folders)
{
    folders->items = cairn_content_allocate(content, content->mods.count + 1, sizeof *folders->items);
    bool is_whole = folders->items != NULL && intern(content, of->folder, &folders->items[folders->count++]);
    for (uint32_t i = 0; is_whole && of->package != NULL && i < of->package->index; i++) {
        const cairn_package* other = cairn_content_package_at(content, i);
        if (may_use(of->package, other)) {
            is_whole = intern(content, other->folder, &folders->items[folders->count++]);
        }
    }
    return is_whole;
}

static bool define(cairn_content* content, const owner* of, const char* id, const char* path,
                   cairn_place place)
{
    const cairn_file_site* known =
        cairn_registry_find(content->registry, CAIRN_TYPE(cairn_file_site), cairn_name_of(id));
    if (known != NULL) {
        return true;
    }
    cairn_file_site site = {.line = place.line, .column = place.column};
    if (!intern(content, path, &site.path) || !intern(content, place.file, &site.named_in) ||
        !list_folders(content, of, &site.folders)) {
        return false;
    }
    cairn_report report = {.allocator = content->allocator};
    const cairn_status status =
        cairn_registry_define(content->registry, CAIRN_TYPE(cairn_file_site), id, &site, &report);
    cairn_adopt_faults(content, status, &report, place);
    return status == CAIRN_OK;
}

// `inner` is the path within the owner's folder.
static bool name_file(cairn_content* content, const owner* of, const char* inner, cairn_place place,
                      cairn_name* name)
{
    cairn_text id = {.allocator = content->allocator};
    cairn_text path = {.allocator = content->allocator};
    cairn_text_format(&id, "%s:%s", of->label, inner);
    cairn_text_format(&path, "%s%s%s", of->folder, of->folder[strlen(of->folder) - 1] == '/' ? "" : "/",
                      inner);
    const bool is_named = cairn_content_has_memory(content, !id.failed && !path.failed) &&
                          define(content, of, id.bytes, path.bytes, place);
    *name = cairn_name_of(cairn_text_string(&id));
    cairn_text_free(&id);
    cairn_text_free(&path);
    return is_named;
}

// `folder` is the YAML file's as it was given, and `real` is where that lies.
static bool place_file(cairn_content* content, const cairn_node* scalar, const char* folder, const char* real,
                       const char* path, cairn_name* name)
{
    const cairn_package* author = &content->author->package;
    const bool is_loose = *author->folder == '\0';
    owner of = find_owner(content, path);
    if (of.package == NULL && is_loose && cairn_path_is_inside(path, real)) {
        const char* slash = strrchr(scalar->place.file, '/');
        of = (owner){NULL, slash != NULL ? slash + 1 : scalar->place.file, folder, strlen(real)};
    }
    if (of.folder == NULL || (!is_loose && !may_use(author, of.package))) {
        cairn_blame(content, scalar->place,
                    "%s leads outside the folders of this game or mod and of those that it needs, where "
                    "nothing is read; copy the file inside",
                    cairn_quote(scalar->text).text);
        return false;
    }
    const char* inner = path + of.real_length;
    return name_file(content, &of, inner + strspn(inner, "/"), scalar->place, name);
}

bool cairn_read_file_name(cairn_content* content, const cairn_node* scalar, cairn_name* name)
{
    if (!cairn_path_is_relative(scalar->text) || scalar->count >= PATH_MAX) {
        cairn_blame(content, scalar->place,
                    "%s must be a path relative to this file, such as models/knight.glb",
                    cairn_quote(scalar->text).text);
        return false;
    }
    const char* yaml = scalar->place.file;
    const char* slash = strrchr(yaml, '/');
    const char* folder =
        slash != NULL ? cairn_content_copy_text(content, yaml, (size_t)(slash + 1 - yaml)) : ".";
    char real[PATH_MAX];
    if (folder == NULL || realpath(folder, real) == NULL) {
        cairn_blame(content, scalar->place, "cannot find the folder that %s is relative to",
                    cairn_quote(scalar->text).text);
        return false;
    }
    cairn_text path = {.allocator = content->allocator};
    cairn_text_add(&path, real);
    walk(&path, scalar->text);
    const bool is_named = cairn_content_has_memory(content, !path.failed) &&
                          place_file(content, scalar, folder, real, cairn_text_string(&path), name);
    cairn_text_free(&path);
    return is_named;
}
