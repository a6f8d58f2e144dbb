// The reflection of particles.
#define CAIRN_PARTICLE_TABLES 1

#include <cairn/systems/particles.h>
