#include <cairn/nav/mesh.h>

const char* cairn_nav_error_text(cairn_nav_error error)
{
    switch (error) {
    case CAIRN_NAV_NO_ERROR:
        return "no error";
    case CAIRN_NAV_ERROR_OUT_OF_MEMORY:
        return "out of memory";
    case CAIRN_NAV_ERROR_NOT_FINITE:
        return "a number is NaN or infinite";
    case CAIRN_NAV_ERROR_NEGATIVE_SIZE:
        return "a size is negative, or 0 where it cannot be";
    case CAIRN_NAV_ERROR_OUT_OF_RANGE:
        return "a position, size or setting is out of range";
    case CAIRN_NAV_ERROR_TOO_FEW_POINTS:
        return "a polygon has fewer than three points";
    case CAIRN_NAV_ERROR_SELF_CROSSING:
        return "a polygon crosses or touches itself";
    case CAIRN_NAV_ERROR_RAGGED_GRID:
        return "a grid's cells are not its width times its height";
    case CAIRN_NAV_ERROR_GRID_TOO_LARGE:
        return "a grid is over 4096 cells on a side";
    case CAIRN_NAV_ERROR_TILE_TOO_DENSE:
        return "a tile needs too many polygons; use smaller tiles";
    }
    return "unknown error";
}
