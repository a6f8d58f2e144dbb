// Runs Assimp on a file system that holds the copy, its buffer and nothing else. The copy's name and first
// bytes are always those of glTF 2, so no other importer is given it to import.
#include "gltf/copy.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/scene.h>

#include <string.h>

enum {
    MOST_OPEN = 8
};

typedef struct stream {
    struct aiFile handle;       // First, so that a pointer to one is a pointer to the other.
    const cairn_text* contents; // Null while it is closed.
    size_t position;
} stream;

typedef struct shelf {
    struct aiFileIO handle; // Likewise.
    const cairn_gltf_copy* copy;
    stream streams[MOST_OPEN];
} shelf;

static size_t read_stream(struct aiFile* handle, char* bytes, size_t size, size_t count)
{
    stream* open = (stream*)handle;
    const size_t left = size > 0 ? (open->contents->length - open->position) / size : 0;
    count = count < left ? count : left;
    memcpy(bytes, open->contents->bytes + open->position, size * count);
    open->position += size * count;
    return count;
}

static size_t tell(struct aiFile* handle)
{
    return ((stream*)handle)->position;
}

static size_t measure(struct aiFile* handle)
{
    return ((stream*)handle)->contents->length;
}

static aiReturn seek(struct aiFile* handle, size_t offset, enum aiOrigin origin)
{
    const size_t from = origin == aiOrigin_CUR ? tell(handle) : 0;
    if (offset > measure(handle) - from) {
        return aiReturn_FAILURE;
    }
    ((stream*)handle)->position = origin == aiOrigin_END ? measure(handle) - offset : from + offset;
    return aiReturn_SUCCESS;
}

static struct aiFile* open_stream(struct aiFileIO* handle, const char* path, const char* mode)
{
    shelf* files = (shelf*)handle;
    const bool is_json = strcmp(path, CAIRN_GLTF_COPY_NAME) == 0;
    if (*mode != 'r' || (!is_json && strcmp(path, CAIRN_GLTF_BUFFER_NAME) != 0)) {
        return NULL;
    }
    for (uint32_t i = 0; i < MOST_OPEN; i++) {
        stream* open = &files->streams[i];
        if (open->contents == NULL) {
            *open = (stream){
                .handle = {.ReadProc = read_stream,
                           .TellProc = tell,
                           .FileSizeProc = measure,
                           .SeekProc = seek},
                .contents = is_json ? &files->copy->json : &files->copy->buffer,
            };
            return &open->handle;
        }
    }
    return NULL;
}

static void close_stream(CAIRN_MAYBE_UNUSED struct aiFileIO* files, struct aiFile* handle)
{
    ((stream*)handle)->contents = NULL;
}

void cairn_gltf_import(const cairn_gltf_copy* copy)
{
    if (copy->file->status != CAIRN_OK) {
        return;
    }
    shelf files = {.handle = {.OpenProc = open_stream, .CloseProc = close_stream}, .copy = copy};
    const struct aiScene* scene = aiImportFileEx(CAIRN_GLTF_COPY_NAME, 0, &files.handle);
    if (scene == NULL) {
        cairn_gltf_fail(copy->file, "Assimp cannot read this model: %s", aiGetErrorString());
        return;
    }
    cairn_gltf_take_meshes(copy, scene);
    cairn_gltf_take_clips(copy, scene);
    aiReleaseImport(scene);
}
