// Poses each vertex as the shaders would.
#include <cairn/render.h>

#include "render/tools.h"
#include "render/troupe.h"

static vec3s skinned(const cairn_rows* binds, const cairn_vertex* vertex)
{
    vec3s sum = glms_vec3_zero();
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(vertex->binds); i++) {
        sum = glms_vec3_muladds(cairn_rows_apply(&binds[vertex->binds[i]], vertex->position),
                                (float)vertex->weights[i] / UINT16_MAX, sum);
    }
    return sum;
}

static void measure_piece(const cairn_troupe* troupe, const cairn_actor* actor, const cairn_piece* piece,
                          vec3s focus, cairn_extent* extent)
{
    const cairn_mesh* mesh = &actor->exhibit->sculpture.mesh;
    cairn_rows placement;
    if (piece->finish == CAIRN_FINISH_SHADE || !cairn_troupe_place_piece(troupe, actor, piece, &placement)) {
        return;
    }
    for (uint32_t i = piece->first; i < piece->first + piece->count; i++) {
        const cairn_vertex* vertex =
            &mesh->vertices.items[(piece->traits & CAIRN_PIECE_TEXTURED) != 0 ? mesh->indices.items[i] : i];
        const vec3s at = (piece->traits & CAIRN_PIECE_SKINNED) != 0
                             ? skinned(&troupe->binds.items[actor->first_bind], vertex)
                             : cairn_rows_apply(&placement, vertex->position);
        cairn_extent_take_in(extent, glms_vec3_add(at, focus));
    }
}

cairn_status cairn_scene_measure(cairn_allocator allocator, const cairn_scene* scene, cairn_extent* extents,
                                 cairn_report* report)
{
    cairn_gallery gallery = {.allocator = allocator};
    cairn_troupe troupe = {.gallery = &gallery};
    const bool placed = cairn_troupe_place(&troupe, scene, report);
    for (uint32_t i = 0; i < troupe.actors.count && placed; i++) {
        const cairn_actor* actor = &troupe.actors.items[i];
        const cairn_mesh* mesh =
            actor->is_placed && actor->exhibit != NULL ? &actor->exhibit->sculpture.mesh : NULL;
        extents[i] = CAIRN_EMPTY_EXTENT;
        for (uint32_t j = 0; mesh != NULL && j < mesh->pieces.count; j++) {
            measure_piece(&troupe, actor, &mesh->pieces.items[j],
                          (vec3s){{scene->focus.x, 0, scene->focus.y}}, &extents[i]);
        }
    }
    cairn_troupe_free(&troupe);
    cairn_gallery_free(&gallery);
    return placed ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}
