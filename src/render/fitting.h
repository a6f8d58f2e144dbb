// How a rig sizes and turns a model, and where its sockets are. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_FITTING_H
#define CAIRN_SRC_RENDER_FITTING_H

#include "render/sculpture.h"

#include <cairn/systems/rigs.h>

/// From the model's units to metres, facing +x.
mat4s cairn_fit(const cairn_sculpture* sculpture, const cairn_rig* rig);

/// A socket at rest, in those metres. One whose bone is missing is halfway up the body's front.
mat4s cairn_socket_at_rest(const cairn_sculpture* sculpture, mat4s fit, const cairn_rig_socket* socket);

/// Turns a thing with these bounds onto its broadest side, with its middle over the origin.
mat4s cairn_lay_down(cairn_extent bounds);

/// Warns of each bone and clip that the rig names and the model lacks.
void cairn_vet_rig(const cairn_registry* registry, cairn_name model, const cairn_skeleton* skeleton,
                   const cairn_rig* rig, cairn_report* report);

#endif
