// For those who draw a navigation mesh.
#ifndef CAIRN_SRC_GAME_FACES_H
#define CAIRN_SRC_GAME_FACES_H

#include <cairn/nav/mesh.h>

/// A point inside a polygon: the mean of its corners.
CAIRN_INLINE cairn_vec2 cairn_nav_face_middle(const cairn_nav_face* face)
{
    cairn_vec2 middle = cairn_nav_face_corner(face, 0);
    for (uint32_t i = 1; i < face->corner_count; i++) {
        middle = cairn_vec2_lerp(middle, cairn_nav_face_corner(face, i), 1 / (float)(i + 1));
    }
    return middle;
}

/// Two polygons run along the edge between them in opposite directions. This is true for just one of those.
CAIRN_INLINE bool cairn_is_first_of_twin_edges(cairn_vec2 from, cairn_vec2 to)
{
    return from.x != to.x ? from.x < to.x : from.y < to.y;
}

#endif
