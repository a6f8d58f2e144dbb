// Field of view and fog of war on a grid of cells. Link with cairn::vision.
#ifndef CAIRN_VISION_H
#define CAIRN_VISION_H

#include <cairn/vision/fog.h>
#include <cairn/vision/grid.h>
#include <cairn/vision/sight.h>

#endif
