// What a search does where it meets gates and areas.
#ifndef CAIRN_SRC_NAV_PATH_ZONES_H
#define CAIRN_SRC_NAV_PATH_ZONES_H

#include "nav/path/search.h"

/// Adds to a way the gates over `to` that are not over `from`, which may be none, as entered somewhere from
/// `a` to `b`. False if the filter keeps out of `to`.
bool cairn_nav_search_enter(cairn_nav_search* search, cairn_nav_search_way* way, cairn_nav_ref from,
                            cairn_nav_ref to, cairn_spot a, cairn_spot b);

/// Takes a window from one polygon into the next. False if the cone ends there.
bool cairn_nav_search_cross(cairn_nav_search* search, cairn_nav_ref from, cairn_nav_search_window* window);

/// Whether the filter treats alike all the polygons round the vertex where an edge starts.
bool cairn_nav_search_is_uniform(const cairn_nav_search* search, cairn_nav_ref edge);

/// Passes a hub or a post on over an edge that it lies on.
void cairn_nav_search_pass_on(cairn_nav_search* search, cairn_nav_search_way way, cairn_nav_ref edge);

/// Moves the bends of a search that has arrived to cheaper places on the borders of areas.
void cairn_nav_search_slide_bends(cairn_nav_search* search, const cairn_navmesh* mesh);

#endif
