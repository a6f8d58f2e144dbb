// One tile, landmark or room, set out to be edited.
//
// The stage keeps a draft: its own copy of the definition's value. A drag changes only the draft, which is
// furnished and walked again for each picture by the game's own code, and letting go writes one step.
#ifndef CAIRN_SRC_EDITOR_PLACES_STAGE_H
#define CAIRN_SRC_EDITOR_PLACES_STAGE_H

#include "editor/places/cast.h"
#include "editor/places/parts.h"
#include "editor/view/viewport.h"
#include "game/forest/sample.h"
#include "game/halls/outline.h"

#define CAIRN_SEARCH_SIZE 64U

typedef enum cairn_stage_form {
    CAIRN_STAGE_TILE,
    CAIRN_STAGE_LANDMARK,
    CAIRN_STAGE_ROOM,
} cairn_stage_form;

/// What a click on the ground does.
typedef enum cairn_stage_tool {
    CAIRN_TOOL_SELECT,
    CAIRN_TOOL_PLACE,
    CAIRN_TOOL_POINTS,
    CAIRN_TOOL_PAINT,
} cairn_stage_tool;

/// What the pointer has hold of.
typedef enum cairn_grip {
    CAIRN_GRIP_NONE,
    CAIRN_GRIP_PART,
    CAIRN_GRIP_TURN,
    CAIRN_GRIP_RADIUS,
    CAIRN_GRIP_SIZE,
    CAIRN_GRIP_BRUSH,
} cairn_grip;

typedef struct cairn_stage_leg {
    cairn_name route;
    uint32_t waypoint;
    cairn_vec2 goal;
    uint32_t first_point;
    uint32_t point_count;
    bool arrives;
} cairn_stage_leg;

typedef struct cairn_mesh_edge {
    cairn_vec2 from;
    cairn_vec2 to;
    bool is_wall;
} cairn_mesh_edge;

/// One cell's length of a side.
typedef struct cairn_stage_edge {
    cairn_side side;
    uint32_t cell;
} cairn_stage_edge;

/// A tile that is shown alongside.
typedef struct cairn_guest {
    cairn_name tile;
    cairn_orientation orientation;
} cairn_guest;

/// What follows from the draft.
typedef struct cairn_stage_layout {
    cairn_vec2 low; ///< Its corners, in metres.
    cairn_vec2 high;
    float tile_size;
    cairn_name ambience;
    cairn_room_outline outline;
    cairn_stage_parts parts;
    cairn_placements placements;
    CAIRN_ARRAY(cairn_stage_leg) legs;
    CAIRN_ARRAY(cairn_vec2) points;
    CAIRN_ARRAY(cairn_mesh_edge) mesh;
    float mesh_radius;
    cairn_words trouble; ///< Why some of it cannot be shown, or empty.
    uint64_t stamp;
} cairn_stage_layout;

typedef struct cairn_stage_palette {
    char search[CAIRN_SEARCH_SIZE];
    cairn_shelf shelf; ///< The only one to list presets for, or none.
    uint64_t listed;   ///< A hash of what the list was made from.
    CAIRN_ARRAY(const cairn_preset*) presets;
} cairn_stage_palette;

/// Zeroed, it is ready. `editor` must be set before each use.
typedef struct cairn_stage {
    cairn_editor* editor;
    cairn_stage_form form;
    char id[CAIRN_ID_SIZE];
    uint64_t revision; ///< Of the draft; 0 to copy it again.
    uint64_t copied;   ///< A hash of the value that it was copied from.
    bool has_draft;
    union {
        cairn_tile tile;
        cairn_landmark landmark;
        cairn_room room;
    } draft;
    bool is_stale; ///< The layout must be made again.
    cairn_stage_layout layout;
    cairn_cast cast;

    cairn_viewport viewport;
    cairn_vec2 focus;
    cairn_vec2 framed; ///< The size of the picture that the view was fitted to. Zeroed, it is fitted again.
    bool is_steered;   ///< The user has moved the view since.
    uint64_t seed;
    bool snaps;
    bool shows_mesh;
    bool has_game_light;

    cairn_handle selected;
    cairn_handle hovered;
    bool is_over;  ///< The pointer is on the picture.
    bool has_edge; ///< An edge is selected, and no part.
    cairn_stage_edge edge;
    cairn_guest guests[CAIRN_SIDE_COUNT][CAIRN_MAX_LANDMARK_SIDE];

    cairn_stage_tool tool;
    cairn_name preset;                                    ///< To place.
    char brush;                                           ///< A character of a room's shape.
    char cells[CAIRN_MAX_ROOM_SIZE][CAIRN_MAX_ROOM_SIZE]; ///< What the stroke in hand has painted, or 0.
    cairn_grip grip;
    cairn_vec2 grip_offset; ///< Metres from the pointer to what it holds.
    bool has_changed;       ///< The draft differs from the content.
    cairn_stage_palette palette;
} cairn_stage;

CAIRN_INLINE const cairn_registry* cairn_stage_registry(const cairn_stage* stage)
{
    return cairn_editor_registry(stage->editor);
}

CAIRN_INLINE cairn_vec2 cairn_stage_pixel(const cairn_stage* stage, cairn_vec2 ground)
{
    return cairn_viewport_pixel_of(&stage->viewport, ground, 0);
}

CAIRN_INLINE cairn_box cairn_box_around(cairn_vec2 middle, cairn_vec2 half)
{
    return (cairn_box){middle.x - half.x, middle.y - half.y, 2 * half.x, 2 * half.y};
}

CAIRN_INLINE cairn_color cairn_see_through(cairn_color color, uint8_t alpha)
{
    return (cairn_color){color.red, color.green, color.blue, alpha};
}

// stage.c

const char* cairn_stage_kind(cairn_stage_form form);

/// Sets out another definition, unless it is the same, and follows the content.
void cairn_stage_open(cairn_stage* stage, cairn_stage_form form, const char* id);

/// With the draft as its value, or with the content's. Either may be null.
cairn_staged cairn_stage_subject(const cairn_stage* stage);
cairn_staged cairn_stage_written(const cairn_stage* stage);

void cairn_stage_select(cairn_stage* stage, cairn_handle handle);

/// Selects the part that is written on the line of a place, if there is one.
void cairn_stage_select_at(cairn_stage* stage, cairn_place place);

/// The tools and the picture, which fill the pane.
void cairn_show_stage(cairn_stage* stage);

void cairn_stage_free(cairn_stage* stage);

// layout.c

void cairn_lay_out_stage(cairn_stage* stage);
void cairn_stage_layout_free(cairn_stage* stage);

/// Of the draft, which is a tile or a landmark.
cairn_furnishings cairn_stage_furnishings(const cairn_stage* stage);

/// Where a part's handle is, in metres. False if it has none, as for a route, or scatter that lies all over.
bool cairn_stage_place_of(const cairn_stage* stage, const cairn_stage_part* part, cairn_vec2* place);

/// Where each copy of a part stands: one, but for furniture that repeats or is mirrored. False past the last.
bool cairn_stage_copy_of(const cairn_stage* stage, const cairn_stage_part* part, uint32_t index,
                         cairn_pose* pose);

// gestures.c

/// Call it straight after showing the viewport.
void cairn_stage_take_pointer(cairn_stage* stage);
void cairn_stage_take_keys(cairn_stage* stage);

/// The nearest point inside, on the grid.
cairn_vec2 cairn_stage_settle(const cairn_stage* stage, cairn_vec2 point);

/// The pixel of the knob that turns or sizes the selected part, or sizes the room. False if there is none.
bool cairn_stage_knob(const cairn_stage* stage, cairn_grip grip, cairn_vec2* pixel);

// edits.c. Each makes one step.

/// Writes a field of the selected part as the draft has it. A null field is the whole of it.
void cairn_stage_write(cairn_stage* stage, const char* field, const char* verb);

/// The same for a field of the definition, without ending the step.
bool cairn_stage_write_field(cairn_stage* stage, const char* field);

/// False, having said why, if the selected part is an inherited item of a list.
bool cairn_stage_may_edit(cairn_stage* stage);

/// Copies that list in.
void cairn_stage_unlock(cairn_stage* stage);

/// The shelf that a preset belongs on in a tile.
cairn_shelf cairn_shelf_for(const cairn_registry* registry, cairn_name preset);

void cairn_stage_place(cairn_stage* stage, cairn_name preset, cairn_vec2 at);

/// Adds an entry that needs no choice, near the middle of the view. Scatter and trails take `preset`.
void cairn_stage_add(cairn_stage* stage, cairn_shelf shelf, cairn_name preset);

/// Adds a point to the selected route or trail, after the selected one.
void cairn_stage_add_point(cairn_stage* stage, cairn_vec2 at);

void cairn_stage_duplicate(cairn_stage* stage);
void cairn_stage_delete(cairn_stage* stage);

// overlay.c

void cairn_draw_overlay(const cairn_stage* stage);

/// A line between two points of the ground.
void cairn_stage_line(const cairn_stage* stage, cairn_vec2 from, cairn_vec2 to, cairn_color color,
                      float width);

/// The sign of a thing with no look.
void cairn_draw_marker(cairn_gui* gui, cairn_vec2 pixel, cairn_shelf shelf);

/// Draws a text on a dark plate, centred on a pixel.
cairn_box cairn_draw_tag(cairn_gui* gui, cairn_vec2 middle, cairn_color color, const char* text);

// edges.c

/// Draws the edges' buttons over the picture, and the menu of the one that is clicked.
void cairn_show_edges(cairn_stage* stage);

/// The selected edge, and the tiles that fit there.
void cairn_show_edge_panel(cairn_stage* stage);

/// Appends the things of the tiles that are shown alongside, and dismisses those that no longer fit.
CAIRN_MUST_USE cairn_status cairn_furnish_guests(cairn_stage* stage);

void cairn_show_density(const cairn_stage* stage);

/// A tile as a square that is shaded by its density, with its edges' colors.
void cairn_draw_tile_diagram(cairn_editor* editor, cairn_box box, const char* id);

// walls.c

void cairn_draw_walls(const cairn_stage* stage);
void cairn_draw_room_diagram(cairn_editor* editor, cairn_box box, const char* id);
cairn_vec2 cairn_door_place(const cairn_stage* stage, const cairn_room_door* door);

/// Puts a door on the side that is nearest to a point.
void cairn_move_door(const cairn_stage* stage, cairn_room_door* door, cairn_vec2 point);

/// Paints the cells along a stroke, and writes the shape that they make.
void cairn_paint_cells(cairn_stage* stage, cairn_vec2 from, cairn_vec2 to);
void cairn_write_cells(cairn_stage* stage);

// tools.c

void cairn_show_stage_tools(cairn_stage* stage);

// palette.c

void cairn_show_palette(cairn_stage* stage);

// panel.c

/// The form of what is selected, or else of the definition.
void cairn_show_stage_form(cairn_stage* stage);
void cairn_show_stage_contents(cairn_stage* stage);

#endif
