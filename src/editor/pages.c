#include "editor/pages.h"

// Each page is declared here, as `extern const cairn_editor_page`, and listed below.

// Presets.
extern const cairn_editor_page cairn_presets_page;

// Graphs: trees and floors.
extern const cairn_editor_page cairn_trees_page;
extern const cairn_editor_page cairn_floors_page;

// Places: tiles, rooms and the world.
extern const cairn_editor_page cairn_tiles_page;
extern const cairn_editor_page cairn_rooms_page;
extern const cairn_editor_page cairn_world_page;

// The arena.
extern const cairn_editor_page cairn_arena_page;

// Any content.
extern const cairn_editor_page cairn_content_page;

const cairn_editor_page* cairn_editor_page_at(uint32_t index)
{
    static const cairn_editor_page* const pages[] = {
        // Presets.
        &cairn_presets_page,

        // Graphs.
        &cairn_trees_page,
        &cairn_floors_page,

        // Places.
        &cairn_tiles_page,
        &cairn_rooms_page,
        &cairn_world_page,

        // The arena.
        &cairn_arena_page,

        // This one takes any kind, so it comes last.
        &cairn_content_page,

        NULL,
    };
    return index < CAIRN_COUNT_OF(pages) ? pages[index] : NULL;
}
