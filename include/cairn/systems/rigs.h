// Rigs, as content: they tie the names that a game uses, for sockets and moves, to one model's bones and
// clips. The simulation never reads one. docs/bodies.md describes them.
//
// Threads: any thread may call these, while nothing is being added to the registry.
#ifndef CAIRN_SYSTEMS_RIGS_H
#define CAIRN_SYSTEMS_RIGS_H

#include <cairn/core/registry.h>

CAIRN_SHARED_ENUM(CAIRN_RIG_TABLES, cairn_rig_facing, (CAIRN_FACING_USUAL, "usual"),
                  (CAIRN_FACING_PLUS_X, "+x"), (CAIRN_FACING_MINUS_X, "-x"), (CAIRN_FACING_PLUS_Z, "+z"),
                  (CAIRN_FACING_MINUS_Z, "-z"));

CAIRN_SHARED_STRUCT(
    CAIRN_RIG_TABLES, cairn_rig_socket,
    (cairn_name, bone, "The bone or joint that carries it; empty for the model itself."),
    (cairn_vec3, position,
     "Forward, up and right at rest: from the model's origin, or in a glTF model from the bone.", .unit = "m",
     CAIRN_RANGE(-64, 64)),
    (cairn_vec3, turn, "Angles about x, y and z, from the way that the body faces at rest.",
     .unit = "degrees", CAIRN_RANGE(-360, 360)),
    (float, scale, "How much larger to draw what it holds.", .initial = 1, CAIRN_RANGE(0.01, 100)));
CAIRN_SHARED_MAP(CAIRN_RIG_TABLES, cairn_rig_socket_map, cairn_name, cairn_rig_socket);

CAIRN_SHARED_MAP(CAIRN_RIG_TABLES, cairn_alias_map, cairn_name, cairn_name);
CAIRN_SHARED_MAP(CAIRN_RIG_TABLES, cairn_share_map, cairn_name, float);

CAIRN_SHARED_STRUCT(
    CAIRN_RIG_TABLES, cairn_rig,
    (float, height, "How tall the model stands at rest; 0 to go by `scale`.", .unit = "m",
     CAIRN_RANGE(0, 1000)),
    (float, scale, "Metres to each of the model's units, if there is no `height`.", .initial = 1,
     CAIRN_RANGE(0.00001, 100000)),
    (cairn_rig_facing, facing,
     "Where the model's front is. The usual is +x for primitives, and +z for glTF."),
    (cairn_vec3, turn, "Angles about x, y and z once it faces +x, such as to lay a sword along +x.",
     .unit = "degrees", CAIRN_RANGE(-360, 360)),
    (cairn_rig_socket_map, sockets, "Where things are held, each named as its slot is."),
    (cairn_alias_map, moves,
     "The model's clip for each move or stance, and for `idle`, `walk` and `run`, unless it has that name."),
    (cairn_alias_map, fallbacks, "For a move that has no clip, another to show."),
    (cairn_share_map, strikes, "For a move, how far through its clip the blow lands.",
     CAIRN_RANGE(0.01, 0.99)),
    (cairn_name, upper_body,
     "A stance holds this bone and all that it carries; if empty, all that it moves."),
    (float, walk_speed, "Where `walk` has replaced `idle`, and a glTF `walk` plays at its own pace.",
     .initial = 2, .unit = "m/s", CAIRN_RANGE(0.1, 100)),
    (float, run_speed, "The same for `run`, which replaces `walk`.", .initial = 5, .unit = "m/s",
     CAIRN_RANGE(0.1, 100)));

/// The rig that a body with these settings has: `rig`, or if that is empty the one with the model's id.
/// Null if there is none. It belongs to the registry.
CAIRN_API const cairn_rig* cairn_rig_of(const cairn_registry* registry, cairn_name model, cairn_name rig);

/// Null if there is no such socket, or no rig.
CAIRN_API const cairn_rig_socket* cairn_rig_find_socket(const cairn_rig* rig, cairn_name socket);

#endif
