#include "render/gallery.h"

#include "render/uniforms.h"

// The locations that the vertex shaders give their inputs.
enum {
    POSITION,
    NORMAL,
    COLOR,
    GLOW_SWAY_AND_PATTERN,
    FIRST_OF_INSTANCE,
    INSTANCE_ATTRIBUTES = sizeof(cairn_piece_copy) / sizeof(vec4s),
    UV = FIRST_OF_INSTANCE + INSTANCE_ATTRIBUTES,
    BINDS,
    WEIGHTS,
};

enum {
    LAST_MIPMAP = 4 // Smaller ones would run an atlas's colors together.
};

static const void* as_pointer(size_t offset)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
    return (const void*)offset;
}

static void point_at_field(GLuint location, GLint count, GLenum type, size_t offset)
{
    glVertexAttribPointer(location, count, type, location == WEIGHTS, sizeof(cairn_vertex),
                          as_pointer(offset));
}

// Every exhibit is drawn through this one. Mesa lays a vertex array out anew once it has changed a few times,
// and then compiles each vertex shader again; so one for each would have most compiled twice.
static GLuint make_vertex_array(void)
{
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    for (GLuint location = 0; location <= WEIGHTS; location++) {
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, location >= FIRST_OF_INSTANCE && location < UV ? 1 : 0);
    }
    return array;
}

static void point_at_vertices(const cairn_exhibit* exhibit)
{
    glBindBuffer(GL_ARRAY_BUFFER, exhibit->buffers[0]);
    point_at_field(POSITION, 3, GL_FLOAT, offsetof(cairn_vertex, position));
    point_at_field(NORMAL, 3, GL_FLOAT, offsetof(cairn_vertex, normal));
    point_at_field(COLOR, 4, GL_FLOAT, offsetof(cairn_vertex, color));
    point_at_field(GLOW_SWAY_AND_PATTERN, 3, GL_FLOAT, offsetof(cairn_vertex, glow));
    point_at_field(UV, 2, GL_FLOAT, offsetof(cairn_vertex, uv));
    point_at_field(BINDS, 4, GL_UNSIGNED_BYTE, offsetof(cairn_vertex, binds));
    point_at_field(WEIGHTS, 4, GL_UNSIGNED_SHORT, offsetof(cairn_vertex, weights));
}

static GLuint upload_picture(const cairn_picture* picture)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + CAIRN_UNIT_PICTURE);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei)picture->width, (GLsizei)picture->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, picture->pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, LAST_MIPMAP);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

static bool upload(cairn_allocator allocator, GLuint vertex_array, cairn_exhibit* exhibit)
{
    cairn_mesh* mesh = &exhibit->sculpture.mesh;
    if (!CAIRN_ARRAY_RESERVE(allocator, &exhibit->textures, mesh->pictures.count)) {
        return false;
    }
    for (uint32_t i = 0; i < mesh->pictures.count; i++) {
        exhibit->textures.items[exhibit->textures.count++] = upload_picture(&mesh->pictures.items[i]);
    }
    exhibit->vertex_array = vertex_array;
    glGenBuffers(CAIRN_COUNT_OF(exhibit->buffers), exhibit->buffers);
    glBindVertexArray(exhibit->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, exhibit->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertices.count * sizeof(cairn_vertex)),
                 mesh->vertices.items, GL_STATIC_DRAW);
    if (mesh->indices.count > 0) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, exhibit->buffers[1]);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->indices.count * sizeof(uint32_t)),
                     mesh->indices.items, GL_STATIC_DRAW);
    }
    cairn_mesh_free_detail(allocator, mesh);
    return true;
}

bool cairn_gallery_upload(cairn_gallery* gallery)
{
    if (gallery->vertex_array == 0) {
        gallery->vertex_array = make_vertex_array();
    }
    for (uint32_t i = 0; i < gallery->exhibits.count && gallery->has_news; i++) {
        cairn_exhibit* exhibit = &gallery->exhibits.items[i];
        if (exhibit->vertex_array == 0 && !upload(gallery->allocator, gallery->vertex_array, exhibit)) {
            return false;
        }
    }
    gallery->has_news = false;
    return true;
}

static void free_exhibit(cairn_allocator allocator, cairn_exhibit* exhibit)
{
    if (exhibit->vertex_array != 0) {
        glDeleteBuffers(CAIRN_COUNT_OF(exhibit->buffers), exhibit->buffers);
        glDeleteTextures((GLsizei)exhibit->textures.count, exhibit->textures.items);
    }
    CAIRN_ARRAY_FREE(allocator, &exhibit->textures);
    cairn_sculpture_free(allocator, &exhibit->sculpture);
}

bool cairn_gallery_report_once(cairn_gallery* gallery, uint64_t key, cairn_report** report)
{
    if (cairn_table_get(&gallery->met, key) != CAIRN_ABSENT) {
        *report = NULL;
        return true;
    }
    return cairn_table_set(gallery->allocator, &gallery->met, key, 0);
}

static bool comes_before(const cairn_exhibit* a, const cairn_exhibit* b)
{
    return a->layer != b->layer ? a->layer < b->layer : a->name.hash < b->name.hash;
}

static bool build(cairn_gallery* gallery, const cairn_registry* registry, cairn_exhibit exhibit,
                  cairn_report* report)
{
    uint32_t at = gallery->exhibits.count;
    if (!cairn_gallery_report_once(gallery, exhibit.name.hash, &report) ||
        !cairn_sculpture_build(gallery->allocator, registry, exhibit.model, &exhibit.sculpture, report) ||
        !CAIRN_ARRAY_RESERVE(gallery->allocator, &gallery->exhibits, at + 1) ||
        !cairn_table_set(gallery->allocator, &gallery->places, exhibit.name.hash, at)) {
        free_exhibit(gallery->allocator, &exhibit);
        return false;
    }
    gallery->has_news = true;

    cairn_exhibit* exhibits = gallery->exhibits.items;
    for (; at > 0 && comes_before(&exhibit, &exhibits[at - 1]); at--) {
        exhibits[at] = exhibits[at - 1];
    }
    exhibits[at] = exhibit;
    bool placed = true; // Replacing a value never fails.
    for (gallery->exhibits.count++; at < gallery->exhibits.count && placed; at++) {
        placed = cairn_table_set(gallery->allocator, &gallery->places, exhibits[at].name.hash, at);
    }
    return placed;
}

static bool evict(cairn_gallery* gallery, uint32_t index)
{
    cairn_exhibit* exhibits = gallery->exhibits.items;
    cairn_table_remove(&gallery->places, exhibits[index].name.hash);
    cairn_table_remove(&gallery->met, exhibits[index].name.hash);
    free_exhibit(gallery->allocator, &exhibits[index]);
    gallery->remade++;
    gallery->exhibits.count--;
    bool placed = true; // Replacing a value never fails.
    for (uint32_t at = index; at < gallery->exhibits.count; at++) {
        exhibits[at] = exhibits[at + 1];
        placed = cairn_table_set(gallery->allocator, &gallery->places, exhibits[at].name.hash, at) && placed;
    }
    return placed;
}

bool cairn_gallery_admit(cairn_gallery* gallery, const cairn_registry* registry, cairn_name name,
                         cairn_report* report)
{
    const uint64_t place = cairn_table_get(&gallery->places, name.hash);
    cairn_exhibit* known = place != CAIRN_ABSENT ? &gallery->exhibits.items[place] : NULL;
    if (known != NULL && known->era == gallery->era) {
        return true;
    }
    cairn_exhibit exhibit = {.name = name,
                             .model = cairn_registry_find(registry, CAIRN_TYPE(cairn_model), name),
                             .era = gallery->era};
    if (exhibit.model == NULL) {
        return known == NULL || evict(gallery, (uint32_t)place);
    }
    exhibit.layer = exhibit.model->layer;
    exhibit.fingerprint = cairn_sculpture_fingerprint(registry, exhibit.model);
    if (known != NULL && known->fingerprint == exhibit.fingerprint) {
        known->model = exhibit.model;
        known->era = gallery->era;
        return true;
    }
    return (known == NULL || evict(gallery, (uint32_t)place)) && build(gallery, registry, exhibit, report);
}

static bool is_listed(cairn_name name, const cairn_name* models, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (cairn_name_equals(models[i], name)) {
            return true;
        }
    }
    return false;
}

void cairn_gallery_keep_only(cairn_gallery* gallery, const cairn_name* models, uint32_t count)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < gallery->exhibits.count; i++) {
        cairn_exhibit* exhibit = &gallery->exhibits.items[i];
        // Replacing a value never fails.
        if (is_listed(exhibit->name, models, count) &&
            cairn_table_set(gallery->allocator, &gallery->places, exhibit->name.hash, kept)) {
            gallery->exhibits.items[kept++] = *exhibit;
        } else {
            cairn_table_remove(&gallery->places, exhibit->name.hash);
            free_exhibit(gallery->allocator, exhibit);
        }
    }
    gallery->exhibits.count = kept;
}

void cairn_gallery_free(cairn_gallery* gallery)
{
    cairn_gallery_keep_only(gallery, NULL, 0);
    if (gallery->vertex_array != 0) {
        glDeleteVertexArrays(1, &gallery->vertex_array);
        gallery->vertex_array = 0;
    }
    CAIRN_ARRAY_FREE(gallery->allocator, &gallery->exhibits);
    cairn_table_free(gallery->allocator, &gallery->places);
    cairn_table_free(gallery->allocator, &gallery->met);
}

void cairn_exhibit_draw(const cairn_exhibit* exhibit, const cairn_piece* piece, uint32_t vertex_count,
                        GLuint instance_buffer, uint32_t first_instance, uint32_t instance_count)
{
    glBindVertexArray(exhibit->vertex_array);
    point_at_vertices(exhibit);
    glBindBuffer(GL_ARRAY_BUFFER, instance_buffer);
    // OpenGL 3.3 cannot start at a later instance, so the attributes start there.
    for (GLuint i = 0; i < INSTANCE_ATTRIBUTES; i++) {
        glVertexAttribPointer(FIRST_OF_INSTANCE + i, 4, GL_FLOAT, GL_FALSE, sizeof(cairn_piece_copy),
                              as_pointer(first_instance * sizeof(cairn_piece_copy) + i * sizeof(vec4s)));
    }
    const uint32_t first = piece->first + piece->count - vertex_count;
    if ((piece->traits & CAIRN_PIECE_TEXTURED) == 0) {
        glDrawArraysInstanced(GL_TRIANGLES, (GLint)first, (GLsizei)vertex_count, (GLsizei)instance_count);
        return;
    }
    glActiveTexture(GL_TEXTURE0 + CAIRN_UNIT_PICTURE);
    glBindTexture(GL_TEXTURE_2D, exhibit->textures.items[piece->picture]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, exhibit->buffers[1]);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)vertex_count, GL_UNSIGNED_INT,
                            as_pointer(first * sizeof(uint32_t)), (GLsizei)instance_count);
}
