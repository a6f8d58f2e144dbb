#include "render/gallery.h"

// The locations that the vertex shaders give their inputs.
enum {
    POSITION,
    NORMAL,
    COLOR,
    GLOW_SWAY_AND_PATTERN,
    FIRST_OF_INSTANCE,
    INSTANCE_ATTRIBUTES = 4
};

static void point_attribute(GLuint location, GLint floats, size_t stride, size_t offset)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, (GLsizei)stride, (const void*)offset);
}

static void upload(cairn_exhibit* exhibit)
{
    glGenVertexArrays(1, &exhibit->vertex_array);
    glGenBuffers(1, &exhibit->vertex_buffer);
    glBindVertexArray(exhibit->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, exhibit->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(exhibit->mesh.vertices.count * sizeof(cairn_vertex)),
                 exhibit->mesh.vertices.items, GL_STATIC_DRAW);
    point_attribute(POSITION, 3, sizeof(cairn_vertex), offsetof(cairn_vertex, position));
    point_attribute(NORMAL, 3, sizeof(cairn_vertex), offsetof(cairn_vertex, normal));
    point_attribute(COLOR, 4, sizeof(cairn_vertex), offsetof(cairn_vertex, color));
    point_attribute(GLOW_SWAY_AND_PATTERN, 3, sizeof(cairn_vertex), offsetof(cairn_vertex, glow));
    for (GLuint location = 0; location < FIRST_OF_INSTANCE + INSTANCE_ATTRIBUTES; location++) {
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, location >= FIRST_OF_INSTANCE ? 1 : 0);
    }
}

static bool comes_before(const cairn_exhibit* a, const cairn_exhibit* b)
{
    return a->model->layer != b->model->layer ? a->model->layer < b->model->layer
                                              : a->name.hash < b->name.hash;
}

bool cairn_gallery_admit(cairn_gallery* gallery, const cairn_registry* registry, cairn_name name)
{
    if (cairn_table_get(&gallery->places, name.hash) != CAIRN_ABSENT) {
        return true;
    }
    cairn_exhibit exhibit = {.name = name,
                             .model = cairn_registry_find(registry, CAIRN_TYPE(cairn_model), name)};
    if (exhibit.model == NULL) {
        return true;
    }
    uint32_t at = gallery->exhibits.count;
    if (!cairn_mesh_build(gallery->allocator, exhibit.model, &exhibit.mesh) ||
        !CAIRN_ARRAY_RESERVE(gallery->allocator, &gallery->exhibits, at + 1) ||
        !cairn_table_set(gallery->allocator, &gallery->places, name.hash, at)) {
        cairn_mesh_free(gallery->allocator, &exhibit.mesh);
        return false;
    }
    upload(&exhibit);
    CAIRN_ARRAY_FREE(gallery->allocator, &exhibit.mesh.vertices);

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
            glDeleteVertexArrays(1, &exhibit->vertex_array);
            glDeleteBuffers(1, &exhibit->vertex_buffer);
            cairn_mesh_free(gallery->allocator, &exhibit->mesh);
        }
    }
    gallery->exhibits.count = kept;
}

void cairn_gallery_free(cairn_gallery* gallery)
{
    cairn_gallery_keep_only(gallery, NULL, 0);
    CAIRN_ARRAY_FREE(gallery->allocator, &gallery->exhibits);
    cairn_table_free(gallery->allocator, &gallery->places);
}

void cairn_exhibit_draw(const cairn_exhibit* exhibit, uint32_t first_vertex, uint32_t vertex_count,
                        uint32_t first_instance, uint32_t instance_count)
{
    glBindVertexArray(exhibit->vertex_array);
    // OpenGL 3.3 cannot start at a later instance, so the attributes start there.
    for (GLuint i = 0; i < INSTANCE_ATTRIBUTES; i++) {
        point_attribute(FIRST_OF_INSTANCE + i, 4, sizeof(cairn_piece_copy),
                        first_instance * sizeof(cairn_piece_copy) + i * sizeof(float[4]));
    }
    glDrawArraysInstanced(GL_TRIANGLES, (GLint)first_vertex, (GLsizei)vertex_count, (GLsizei)instance_count);
}
