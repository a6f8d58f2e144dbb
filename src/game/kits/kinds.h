// The kinds `trims` and `kits`, and the plan that is derived from a kit for placing it.
#ifndef CAIRN_SRC_GAME_KITS_KINDS_H
#define CAIRN_SRC_GAME_KITS_KINDS_H

#include "base/internal.h"
#include "game/kit.h"

#include <cairn/systems/looks.h>

#define CAIRN_MAX_KIT_PIECES 256U
#define CAIRN_MAX_KIT_HEIGHT 8   // Metres.
#define CAIRN_DOORWAY_HEADROOM 2 // Metres that are kept clear over a doorway's floor.

CAIRN_INTERNAL_STRUCT(
    CAIRN_KIT_TABLES, cairn_trim, (cairn_color, color, "Its color.", .initial_text = "#b0b0b0"),
    (cairn_color_list, colors, "Colors for each copy of a part to draw one from, in place of `color`."),
    (cairn_name, emits, "Particles that come steadily from each copy of a part.", .refers_to = "particles"),
    (cairn_color, tip_color, "A color that a part fades to from base to top, unless transparent.",
     .initial_text = "#00000000"),
    (cairn_surface_pattern, pattern,
     "Joints that are fixed in the world, so they run on from piece to piece."),
    (float, glow, "How brightly it shines by itself. It lights nothing else.", CAIRN_RANGE(0, 16)),
    (float, mottle, "How much a part's faces differ in shade.", CAIRN_RANGE(0, 1)),
    (bool, shadow, "Whether it casts one. Books and the like are quicker without.", .initial = 1));
CAIRN_INTERNAL_MAP(CAIRN_KIT_TABLES, cairn_trim_map, cairn_name, cairn_trim);

CAIRN_INTERNAL_STRUCT(CAIRN_KIT_TABLES, cairn_trim_sheet, (cairn_trim_map, materials, "Its trims, by name."));

CAIRN_INTERNAL_STRUCT(
    CAIRN_KIT_TABLES, cairn_kit_part,
    (cairn_name, trim,
     "What it is made of, unless it has a `file`: one of the materials in the kit's sheet."),
    (cairn_primitive, shape, "The primitive that it is cut from."),
    (cairn_name, file, "A glTF or GLB file to draw in place of the shape, stretched to fill its box.",
     .refers_to = "files"),
    (cairn_vec3, position,
     "Into the room, up, and along the wall: the middle of a sphere or a gem, and of any other shape's base.",
     .unit = "m", CAIRN_RANGE(-64, 64)),
    (cairn_vec3, turn, "Angles about x, y and z.", .unit = "degrees", CAIRN_RANGE(-360, 360)),
    (cairn_vec3, size, "Its whole depth, height and width.", .initial = 1, .unit = "m", CAIRN_RANGE(0, 64)),
    (uint32_t, sides, "The corners around a gem, cylinder, cone or disc, or the faces under an arch.",
     .initial = 6, CAIRN_RANGE(3, 32)),
    (uint32_t, segments, "The pieces along its height, or along each edge of a sphere's 20 faces.",
     .initial = 1, CAIRN_RANGE(1, 16)),
    (float, taper, "The top's width on a box or a cylinder, where the base's is 1.", .initial = 1,
     CAIRN_RANGE(0.01, 8)),
    (float, bend, "How far its top curls toward +x.", .unit = "degrees", CAIRN_RANGE(-270, 270)),
    (float, rough, "How far each corner strays, as a part of its size.", CAIRN_RANGE(0, 0.5)),
    (uint32_t, seed, "Another number gives other roughness, mottling and copies."),
    (cairn_part_copies, copies, "Repeats it."),
    (bool, mirror, "Repeats it in the piece's other half, or on a corner's other arm."));
CAIRN_INTERNAL_MAP(CAIRN_KIT_TABLES, cairn_kit_part_map, cairn_name, cairn_kit_part);

CAIRN_INTERNAL_STRUCT(CAIRN_KIT_TABLES, cairn_fixture,
                      (cairn_name, preset, "What to spawn. It faces as the piece does.",
                       .refers_to = "presets", .required = true),
                      (cairn_vec2, position, "Into the room, and along the wall.", .unit = "m",
                       CAIRN_RANGE(-16, 16)));
CAIRN_INTERNAL_LIST(CAIRN_KIT_TABLES, cairn_fixture_list, cairn_fixture);

extern const cairn_type cairn_type_of_cairn_piece_role;

CAIRN_INTERNAL_STRUCT(CAIRN_KIT_TABLES, cairn_kit_piece, (cairn_piece_role, role, "Where it can stand."),
                      (uint32_t, length, "Of a straight, a window or a square of floor.", .initial = 1,
                       .unit = "m", CAIRN_RANGE(1, 12)),
                      (float, weight,
                       "Its chance among the pieces that fit. At 0 it is used only if no other fits.",
                       .initial = 1, CAIRN_RANGE(0, 1000000)),
                      (cairn_kit_part_map, parts, "What it has besides the kit's courses, by name."),
                      (cairn_fixture_list, fixtures,
                       "Presets that are placed with it, such as a candle's light."));
CAIRN_INTERNAL_MAP(CAIRN_KIT_TABLES, cairn_kit_piece_map, cairn_name, cairn_kit_piece);

CAIRN_INTERNAL_STRUCT(
    CAIRN_KIT_TABLES, cairn_course,
    (cairn_name, trim, "What it is made of: one of the materials in the kit's sheet.", .required = true),
    (float, bottom, "Where it begins, above the floor.", .unit = "m", CAIRN_RANGE(0, CAIRN_MAX_KIT_HEIGHT)),
    (float, top, "Where it ends.", .required = true, .unit = "m", CAIRN_RANGE(0, CAIRN_MAX_KIT_HEIGHT)),
    (float, back, "Where it begins, in from the room's outline.", .unit = "m",
     CAIRN_RANGE(0, CAIRN_MAX_WALL_DEPTH)),
    (float, front, "Where it ends.", .required = true, .unit = "m", CAIRN_RANGE(0, CAIRN_MAX_WALL_DEPTH)));
CAIRN_INTERNAL_MAP(CAIRN_KIT_TABLES, cairn_course_map, cairn_name, cairn_course);

CAIRN_INTERNAL_STRUCT(CAIRN_KIT_TABLES, cairn_kit,
                      (cairn_name, trims, "The sheet of materials that its pieces share.",
                       .refers_to = "trims", .required = true),
                      (float, depth, "How far its walls stand into a room.", .initial = CAIRN_MAX_WALL_DEPTH,
                       .unit = "m", CAIRN_RANGE(0.05, CAIRN_MAX_WALL_DEPTH)),
                      (float, height, "How high each piece must be closed where it meets the next.",
                       .initial = 3, .unit = "m", CAIRN_RANGE(0.1, CAIRN_MAX_KIT_HEIGHT)),
                      (float, doorway_height, "Courses are cut away below this in a doorway's opening.",
                       .initial = 2.4, .unit = "m",
                       CAIRN_RANGE(CAIRN_DOORWAY_HEADROOM, CAIRN_MAX_KIT_HEIGHT)),
                      (cairn_course_map, courses,
                       "Bands that run along every wall piece and around its corners, by name."),
                      (cairn_kit_piece_map, pieces, "Its walls, columns and floors, by name."));

// The plan is defined in the registry under its kit's name. It is no kind of content.

CAIRN_INTERNAL_STRUCT(CAIRN_KIT_TABLES, cairn_kit_entity, (cairn_name, preset, "What to spawn."),
                      (cairn_vec2, position, "The x and z of the piece's own space.", .unit = "m"),
                      (uint32_t, role, "A cairn_placement_role."));
CAIRN_INTERNAL_LIST(CAIRN_KIT_TABLES, cairn_kit_entity_list, cairn_kit_entity);
CAIRN_INTERNAL_LIST(CAIRN_KIT_TABLES, cairn_kit_entity_lists, cairn_kit_entity_list);

CAIRN_INTERNAL_STRUCT(CAIRN_KIT_TABLES, cairn_kit_plan,
                      (cairn_kit_entity_lists, pieces,
                       "The entities of each piece, in the order of the kit's map."));

/// Writes the pieces of a kit, which has at most CAIRN_MAX_KIT_PIECES, as the fitting takes them.
void cairn_kit_list_pieces(const cairn_kit* kit, cairn_wall_piece pieces[CAIRN_MAX_KIT_PIECES]);

#endif
