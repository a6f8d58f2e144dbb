// A scene's notice: plain text on a panel across the top of the picture.
#ifndef CAIRN_SRC_RENDER_NOTICE_H
#define CAIRN_SRC_RENDER_NOTICE_H

#include <cairn/game/scene.h>

#include <epoxy/gl.h>

/// Zeroed, it makes what it needs when it is first drawn.
typedef struct cairn_notice_board {
    GLuint buffer;
    GLuint vertex_array;
} cairn_notice_board;

/// Draws into the current target, whose size is in pixels, with the notice program.
void cairn_notice_draw(cairn_notice_board* board, GLuint program, const cairn_scene* scene, GLsizei width,
                       GLsizei height);

void cairn_notice_board_free(cairn_notice_board* board);

#endif
