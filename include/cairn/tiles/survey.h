// Tells a designer what is wrong with a tile set: tiles that can never be placed, and tiles that it lacks.
//
// Threads: any number may survey one set at once.
#ifndef CAIRN_TILES_SURVEY_H
#define CAIRN_TILES_SURVEY_H

#include <cairn/tiles/world.h>

#define CAIRN_MAX_MISSING_TILES 16U

/// What a cell's neighbors ask of it.
typedef struct cairn_tile_need {
    bool needed[CAIRN_SIDE_COUNT]; ///< The sides that matter. The others may be anything.
    cairn_tile_marks marks;        ///< What those sides, and their corners, must be.
} cairn_tile_need;

/// Writes "north: stream, east: path", cut to fit `size` bytes, and returns `text`. Corners are named if the
/// set has any.
CAIRN_API const char* cairn_tile_need_text(const cairn_tile_set* set, const cairn_tile_need* need,
                                           const cairn_tile_wording* wording, char* text, size_t size);

typedef enum cairn_unplaced_cause {
    CAIRN_UNPLACED_WEIGHTLESS, ///< Its weight is 0, so it can only be held.
    CAIRN_UNPLACED_UNMATCHED,  ///< No tile that has weight matches `side`.
    CAIRN_UNPLACED_STRANDED,   ///< Only tiles that can never be placed themselves match `side`.
    CAIRN_UNPLACED_ENCLOSED,   ///< Each side has a match, but no eight tiles fit all around it.
} cairn_unplaced_cause;

/// A definition that lies nowhere in an endless world, in any orientation. A bounded world may still have it
/// on its rim.
typedef struct cairn_unplaced_tile {
    uint32_t definition;
    cairn_unplaced_cause cause;
    cairn_side side; ///< If unmatched or stranded: the side at fault, as defined, before any turn.
} cairn_unplaced_tile;

/// A tile that the set lacks. Needs that are turns of one another count as one, if tiles may turn.
typedef struct cairn_missing_tile {
    cairn_tile_need need;
    uint32_t setbacks; ///< How often a tile had to be taken back for the lack of it.
} cairn_missing_tile;

typedef struct cairn_tile_survey {
    cairn_allocator allocator;
    cairn_unplaced_tile* unplaced; ///< In the order of their definitions.
    uint32_t unplaced_count;
    cairn_missing_tile missing[CAIRN_MAX_MISSING_TILES]; ///< The most setbacks first.
    uint32_t missing_count;
    uint32_t cells;    ///< Filled in the sample worlds.
    uint32_t setbacks; ///< In all, with those that are not listed.
    uint32_t repairs;  ///< Dead ends where no other tile would do, so that whole areas were solved again.
} cairn_tile_survey;

typedef struct cairn_tile_survey_def {
    cairn_allocator allocator;
    const cairn_tile_set* set;
    float bias; ///< Of the sample worlds, from -1 to 1.
} cairn_tile_survey_def;

/// Surveys a set, on sample worlds of fixed seeds. The caller frees the survey. It fails only for lack of
/// memory.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_tile_survey_make(const cairn_tile_survey_def* def,
                                                             cairn_tile_survey* survey);

/// Frees what it holds, and leaves it empty.
CAIRN_API void cairn_tile_survey_free(cairn_tile_survey* survey);

#endif
