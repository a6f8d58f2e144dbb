// A first guess at a file's rig, from the names of its bones and clips and from its shape.
#ifndef CAIRN_SRC_GLTF_GUESS_H
#define CAIRN_SRC_GLTF_GUESS_H

#include "gltf/asset.h"

#include <cairn/systems/rigs.h>

enum {
    CAIRN_GUESS_RIGHT_HAND,
    CAIRN_GUESS_LEFT_HAND,
    CAIRN_GUESSED_SOCKETS = 5,
    CAIRN_GUESSED_MOVES = 15,
};

/// A name of the engine's, and the bone or clip that seems meant for it, or CAIRN_ASSET_NONE.
typedef struct cairn_guess {
    const char* name;
    uint32_t index;
    cairn_vec3 position; ///< Of a socket: metres forward, up and right of its bone.
    cairn_vec3 turn;     ///< Of a socket, in whole degrees.
} cairn_guess;

typedef struct cairn_rig_guess {
    float height; ///< Metres.
    cairn_rig_facing facing;
    uint32_t upper_body;
    cairn_guess sockets[CAIRN_GUESSED_SOCKETS];
    cairn_guess moves[CAIRN_GUESSED_MOVES];
    bool is_spare[CAIRN_MAX_ASSET_BONES]; ///< By bone: it is a prop that the file has put in a hand.
} cairn_rig_guess;

cairn_rig_guess cairn_guess_rig(const cairn_asset* asset);

#endif
