// The state of reading one .tsx file. xml.c drives it, and elements.c and wang.c handle each element.
#ifndef CAIRN_SRC_CONTENT_TILED_READER_H
#define CAIRN_SRC_CONTENT_TILED_READER_H

#include "base/arena.h"
#include "base/array.h"
#include "base/table.h"
#include "content/tiled.h"

#define MAX_WANG_COLORS 254U
#define MAX_ELEMENT_DEPTH 64U

typedef struct stored_tileset {
    cairn_tileset visible; // First, so that each converts to the other.
    cairn_arena arena;
    CAIRN_ARRAY(cairn_tiled_tile) tiles;
    cairn_table tile_indices; // From an id.
    CAIRN_ARRAY(cairn_wang_set) sets;
} stored_tileset;

/// A set whose end has not been read yet.
typedef struct open_set {
    cairn_wang_set set;
    CAIRN_ARRAY(cairn_wang_color) colors;
    CAIRN_ARRAY(cairn_wang_tile) tiles;
    cairn_table tile_indices; // From an id and its flips.
    // Before Tiled 1.5, edge colors (0) and corner colors (1) were numbered apart. These give their marks.
    uint8_t old_marks[2][MAX_WANG_COLORS];
    uint32_t old_counts[2];
} open_set;

typedef struct tileset_reader {
    struct XML_ParserStruct* parser;
    stored_tileset* tileset;
    cairn_allocator allocator;
    cairn_report* report;
    cairn_status status;
    uint32_t fault_count;
    bool stopped;
    const char* element; // Its name, attributes and place, while its start is handled.
    const char** attributes;
    cairn_place place;
    const struct element_rule* open[MAX_ELEMENT_DEPTH]; // Null for one that is skipped.
    uint32_t depth;
    int32_t tile_count; // As the file gives it, or 0.
    uint32_t tile;      // The index of the <tile> that is open.
    open_set wang;
    open_set terrains;
} tileset_reader;

typedef struct element_rule {
    const char* parent;
    const char* name;
    void (*start)(tileset_reader* reader); // Either may be null.
    void (*end)(tileset_reader* reader);
} element_rule;

// xml.c

/// Runs the rules over a file's bytes.
void cairn_tsx_parse(tileset_reader* reader, const char* bytes, size_t length);

/// Reports a fault at the current element. Reading goes on, to find more.
CAIRN_PRINTF(2, 3) void cairn_tsx_fault(tileset_reader* reader, const char* format, ...);

/// Reads no further. The status is kept unless it is CAIRN_OK.
void cairn_tsx_stop(tileset_reader* reader, cairn_status status);

/// Stops for want of memory unless `succeeded`, which it returns.
bool cairn_tsx_allocated(tileset_reader* reader, bool succeeded);

// attributes.c. Each reports a bad value, and then gives the fallback.

#define REQUIRED INT32_MIN // As a fallback: a missing or bad value is a fault, and gives `low`.

/// Null if it is missing.
const char* cairn_tsx_text(const tileset_reader* reader, const char* name);

/// A copy that lives with the tileset; "" if it is missing.
const char* cairn_tsx_kept_text(tileset_reader* reader, const char* name);

int32_t cairn_tsx_integer(tileset_reader* reader, const char* name, int32_t low, int32_t high,
                          int32_t fallback);
bool cairn_tsx_flag(tileset_reader* reader, const char* name);

/// A number from 0 to a billion.
double cairn_tsx_amount(tileset_reader* reader, const char* name, double fallback);

/// False, with nothing written, if it is missing or bad.
bool cairn_tsx_color(tileset_reader* reader, const char* name, cairn_color* color);

/// Reads exactly `count` whole numbers with commas between them. An empty one gives -1. It reports nothing.
bool cairn_tsx_split_numbers(const char* text, int32_t* numbers, uint32_t count);

// elements.c

/// The rule for an element, or null. The root's parent is "".
const element_rule* cairn_tsx_find_rule(const char* parent, const char* name);

/// Reads the id of a tile that the tileset has.
uint32_t cairn_tsx_tile_id(tileset_reader* reader, const char* name);

// wang.c

void cairn_tsx_start_wang_set(tileset_reader* reader);
void cairn_tsx_end_wang_set(tileset_reader* reader);
void cairn_tsx_read_wang_color(tileset_reader* reader);
void cairn_tsx_read_wang_tile(tileset_reader* reader);
void cairn_tsx_start_terrains(tileset_reader* reader);
void cairn_tsx_read_terrain(tileset_reader* reader);
void cairn_tsx_read_tile_terrain(tileset_reader* reader, uint32_t id);
void cairn_tsx_end_terrains(tileset_reader* reader);
void cairn_tsx_free_open_set(cairn_allocator allocator, open_set* set);

#endif
