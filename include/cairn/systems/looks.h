// How things look, as content: `models` built from primitives, and `ambiences` that light them.
// Nothing here needs graphics.
//
// A model faces +x, with y up and z to its right. A turn is three angles in degrees, [x, y, z], made about x,
// then z, then y: +x tips the top to the right, +z tips it backward, and +y swings the nose to the left.
//
// Threads: it declares only data, which any thread may read.
#ifndef CAIRN_SYSTEMS_LOOKS_H
#define CAIRN_SYSTEMS_LOOKS_H

#include <cairn/base.h>

#define CAIRN_MAX_MODEL_PARTS 256U
#define CAIRN_MAX_MODEL_JOINTS 32U
#define CAIRN_MAX_MODEL_TRIANGLES 20000U
#define CAIRN_MAX_MOTES 512U

CAIRN_SHARED_ENUM(CAIRN_LOOKS_TABLES, cairn_primitive, (CAIRN_PRIMITIVE_BOX, "box"),
                  (CAIRN_PRIMITIVE_SPHERE, "sphere"), (CAIRN_PRIMITIVE_GEM, "gem"),
                  (CAIRN_PRIMITIVE_CYLINDER, "cylinder"), (CAIRN_PRIMITIVE_CONE, "cone"),
                  (CAIRN_PRIMITIVE_DISC, "disc"), (CAIRN_PRIMITIVE_BLADE, "blade"),
                  (CAIRN_PRIMITIVE_FROND, "frond"), (CAIRN_PRIMITIVE_FLOOR, "floor"),
                  (CAIRN_PRIMITIVE_PATCH, "patch"), (CAIRN_PRIMITIVE_SLAB, "slab"),
                  (CAIRN_PRIMITIVE_ARCH, "arch"));

CAIRN_SHARED_ENUM(CAIRN_LOOKS_TABLES, cairn_copy_pattern, (CAIRN_COPY_RING, "ring"),
                  (CAIRN_COPY_SPIRAL, "spiral"), (CAIRN_COPY_SCATTER, "scatter"), (CAIRN_COPY_ROW, "row"));

CAIRN_SHARED_ENUM(CAIRN_LOOKS_TABLES, cairn_surface_pattern, (CAIRN_SURFACE_PLAIN, "plain"),
                  (CAIRN_SURFACE_PLANKS, "planks"), (CAIRN_SURFACE_ASHLAR, "ashlar"),
                  (CAIRN_SURFACE_FLAGSTONES, "flagstones"), (CAIRN_SURFACE_BRICKS, "bricks"));

CAIRN_SHARED_ENUM(CAIRN_LOOKS_TABLES, cairn_dye, (CAIRN_DYE_NONE, "none"), (CAIRN_DYE_SKIN, "skin"),
                  (CAIRN_DYE_HAIR, "hair"), (CAIRN_DYE_CLOTH, "cloth"), (CAIRN_DYE_TRIM, "trim"));

CAIRN_SHARED_LIST(CAIRN_LOOKS_TABLES, cairn_color_list, cairn_color);

CAIRN_SHARED_STRUCT(CAIRN_LOOKS_TABLES, cairn_part_copies,
                    (uint32_t, count, "How many there are.", .initial = 1, CAIRN_RANGE(1, 512)),
                    (cairn_copy_pattern, pattern,
                     "How they lie around the part's position. Each one's +x points outward, but a row "
                     "shares out the part's width."),
                    (float, radius, "How far out they lie.", .unit = "m", CAIRN_RANGE(0, 32)),
                    (float, rise, "How far the last is above the first.", .unit = "m", CAIRN_RANGE(-32, 32)),
                    (float, shrink, "The size of the last, where the first is 1.", .initial = 1,
                     CAIRN_RANGE(0.01, 8)),
                    (float, vary, "How much they differ in size, turn and shade.", CAIRN_RANGE(0, 1)),
                    (float, gap, "The part of a row's width that is left between them.",
                     CAIRN_RANGE(0, 0.99)),
                    (uint32_t, tiers, "Repeats them all this many times, spread through `rise`.",
                     .initial = 1, CAIRN_RANGE(1, 32)));

CAIRN_SHARED_STRUCT(
    CAIRN_LOOKS_TABLES, cairn_model_part, (cairn_primitive, shape, "The primitive that it is cut from."),
    (cairn_name, file, "A glTF or GLB file to draw at rest in place of the shape, stretched to fill its box.",
     .refers_to = "files"),
    (cairn_vec3, position, "The middle of a sphere or a gem, and of any other shape's base.", .unit = "m",
     CAIRN_RANGE(-64, 64)),
    (cairn_vec3, turn, "Angles about x, y and z.", .unit = "degrees", CAIRN_RANGE(-360, 360)),
    (cairn_vec3, size, "Its whole length, height and width.", .initial = 1, .unit = "m", CAIRN_RANGE(0, 64)),
    (cairn_color, color, "Its color. Only a floor or a patch can be less than opaque.",
     .initial_text = "#b0b0b0"),
    (cairn_color, tip_color, "A color that it fades to from base to top, unless transparent.",
     .initial_text = "#00000000"),
    (cairn_color_list, colors, "Colors for each copy to draw one from, in place of `color`."),
    (cairn_surface_pattern, pattern, "Joints that are fixed in the world, so they run on from part to part."),
    (bool, shadow, "Whether it casts one. Small things on a larger one are quicker without.", .initial = 1),
    (float, glow, "How brightly it shines by itself. It lights nothing else.", CAIRN_RANGE(0, 16)),
    (uint32_t, sides, "The corners around a gem, cylinder, cone or disc, or the faces under an arch.",
     .initial = 6, CAIRN_RANGE(3, 32)),
    (uint32_t, segments, "The pieces along its height, or along each edge of a sphere's 20 faces.",
     .initial = 1, CAIRN_RANGE(1, 16)),
    (float, taper, "The top's width on a box or a cylinder, where the base's is 1.", .initial = 1,
     CAIRN_RANGE(0.01, 8)),
    (float, bend, "How far its top curls toward +x.", .unit = "degrees", CAIRN_RANGE(-270, 270)),
    (float, jag, "How deeply every second corner is notched.", CAIRN_RANGE(0, 0.9)),
    (float, rough, "How far each corner strays, as a part of its size.", CAIRN_RANGE(0, 0.5)),
    (float, mottle, "How much its faces differ in shade.", .initial = 0.08, CAIRN_RANGE(0, 1)),
    (uint32_t, seed, "Another number gives other roughness, mottling and scatter."),
    (float, sway, "How far the wind moves its top.", .unit = "m", CAIRN_RANGE(0, 1)),
    (cairn_part_copies, copies, "Repeats it."),
    (bool, mirror, "Repeats it on the model's other side, across z."),
    (cairn_name, emits, "Particles that come steadily from each copy of it.", .refers_to = "particles"),
    (cairn_name, joint, "The joint that carries it, if any."),
    (cairn_dye, dye, "Which of its figure's dyes takes the place of `color`, if the figure has that one."),
    (cairn_name, socket,
     "In a worn model: another socket of the wearer's that it rides on, and is placed from."));
CAIRN_SHARED_MAP(CAIRN_LOOKS_TABLES, cairn_model_part_map, cairn_name, cairn_model_part);

CAIRN_SHARED_STRUCT(CAIRN_LOOKS_TABLES, cairn_model_joint,
                    (cairn_vec3, pivot, "The point of the model that it turns about.", .unit = "m",
                     CAIRN_RANGE(-64, 64)),
                    (cairn_name, parent, "The joint that carries it, if any."));
CAIRN_SHARED_MAP(CAIRN_LOOKS_TABLES, cairn_model_joint_map, cairn_name, cairn_model_joint);

CAIRN_SHARED_LIST(CAIRN_LOOKS_TABLES, cairn_keyframe_list, cairn_vec3);
CAIRN_SHARED_STRUCT(CAIRN_LOOKS_TABLES, cairn_clip_track,
                    (cairn_keyframe_list, turn, "Angles about x, y and z, spread evenly through the clip.",
                     .unit = "degrees", CAIRN_RANGE(-3600, 3600)),
                    (cairn_keyframe_list, move, "Offsets, spread evenly through the clip.", .unit = "m",
                     CAIRN_RANGE(-8, 8)),
                    (cairn_keyframe_list, scale,
                     "Stretches along x, y and z, spread evenly through the clip.", CAIRN_RANGE(0.01, 8)));
CAIRN_SHARED_MAP(CAIRN_LOOKS_TABLES, cairn_clip_track_map, cairn_name, cairn_clip_track);

CAIRN_SHARED_STRUCT(CAIRN_LOOKS_TABLES, cairn_model_clip,
                    (float, period, "One loop: seconds for `idle`, metres for `walk`. A move times the rest.",
                     .initial = 2, CAIRN_RANGE(0.05, 600)),
                    (cairn_clip_track_map, joints, "What each joint does."));
CAIRN_SHARED_MAP(CAIRN_LOOKS_TABLES, cairn_model_clip_map, cairn_name, cairn_model_clip);

CAIRN_SHARED_STRUCT(
    CAIRN_LOOKS_TABLES, cairn_model, (cairn_model_part_map, parts, "What it is made of, by name."),
    (cairn_model_joint_map, joints, "What can move, by name."),
    (cairn_model_clip_map, clips, "How it moves, by name."),
    (cairn_name, file, "A glTF or GLB file that gives it meshes, bones and clips.", .refers_to = "files"),
    (cairn_name_list, hide, "Nodes of the file whose meshes are not drawn, nor those below them."),
    (float, shade, "The radius of the soft dark spot beneath it.", .unit = "m", CAIRN_RANGE(0, 16)),
    (float, vary, "How much its figures differ in height and tint.", CAIRN_RANGE(0, 0.5)),
    (int32_t, layer, "Its patches cover those of models with a lower layer.", CAIRN_RANGE(-100, 100)),
    (cairn_vec2, room_side,
     "For a wall: the way, along x and z, into the one room whose fog of war it shares."),
    (bool, faces_east, "It never turns with its entity, so that a sign can always be read."));

CAIRN_SHARED_STRUCT(
    CAIRN_LOOKS_TABLES, cairn_ambience,
    (cairn_color, moon_color, "The light that comes from one direction.", .initial_text = "#9db8ff"),
    (float, moon_intensity, "How bright the moon is.", .initial = 0.8, CAIRN_RANGE(0, 16)),
    (float, moon_bearing, "Where the moon stands, clockwise from east.", .initial = 215, .unit = "degrees",
     CAIRN_RANGE(-360, 360)),
    (float, moon_elevation, "How high the moon stands.", .initial = 55, .unit = "degrees",
     CAIRN_RANGE(20, 89)),
    (cairn_color, sky_color, "The light that reaches into shadows.", .initial_text = "#6f8cd0"),
    (float, sky_intensity, "How bright the sky is.", .initial = 0.4, CAIRN_RANGE(0, 16)),
    (cairn_color, fog_color, "What far things fade to.", .initial_text = "#16243a"),
    (float, fog_start, "How far from the focus the fog begins.", .initial = 6, .unit = "m",
     CAIRN_RANGE(0, 100)),
    (float, fog_end, "How far from the focus the fog hides everything.", .initial = 30, .unit = "m",
     CAIRN_RANGE(1, 100)),
    (float, mist, "How thick the drifting banks of ground mist are.", CAIRN_RANGE(0, 1)),
    (cairn_color, ground_color, "The ground, where no floor covers it.", .initial_text = "#4a5540"),
    (float, wind, "Multiplies every part's sway.", .initial = 1, CAIRN_RANGE(0, 4)),
    (uint32_t, motes, "How many specks of light drift about.", CAIRN_RANGE(0, CAIRN_MAX_MOTES)),
    (cairn_color, mote_color, "The color of those specks.", .initial_text = "#d8ff8a"),
    (float, exposure, "Multiplies all light.", .initial = 1, CAIRN_RANGE(0.01, 16)),
    (float, vignette, "How dark the picture's corners are.", .initial = 0.4, CAIRN_RANGE(0, 1)),
    (float, camera_pitch, "How steeply the camera looks down.", .initial = 50, .unit = "degrees",
     CAIRN_RANGE(25, 89)),
    (float, camera_distance, "How far the camera is from the focus.", .initial = 22, .unit = "m",
     CAIRN_RANGE(4, 80)),
    (float, field_of_view, "The angle from the picture's top to its bottom.", .initial = 32,
     .unit = "degrees", CAIRN_RANGE(10, 70)),
    (float, cutaway, "The radius of the window cut in whatever would hide the focus.", .initial = 3.5,
     .unit = "m", CAIRN_RANGE(0, 16)),
    (float, cutaway_height, "Figures no taller than this are never cut.", .initial = 3.5, .unit = "m",
     CAIRN_RANGE(0, 64)),
    (float, ground_roughness, "How strongly the ground is faceted and tinted. A floor indoors has 0.",
     .initial = 1, CAIRN_RANGE(0, 1)),
    (float, mote_size, "The radius of a mote's halo.", .initial = 0.26, .unit = "m", CAIRN_RANGE(0.01, 2)),
    (float, mote_glow, "At 1 motes shine by themselves. At 0 they are dust, which shows only in lamplight.",
     .initial = 1, CAIRN_RANGE(0, 1)),
    (float, see_through, "How far a tall figure fades where it hides ground that the player sees.",
     .initial = 0.6, CAIRN_RANGE(0, 1)),
    (cairn_color, memory_color, "The light in which remembered places are shown.", .initial_text = "#7c88a8"),
    (cairn_color, unseen_color, "What places that were never seen sink into.", .initial_text = "#07070b"),
    (float, unseen_depth, "How far they sink. Below 1, their shapes can be made out.", .initial = 1,
     CAIRN_RANGE(0, 1)),
    (cairn_color, rim_color, "The light along the edges of creatures and loose items.",
     .initial_text = "#7890c0"),
    (cairn_name, glimmer, "Particles that mark each loose item in sight.", .refers_to = "particles"),
    (cairn_color, threat_color, "The mark on the ground where a creature's blow is about to land.",
     .initial_text = "#ff4828"),
    (cairn_color, swing_color, "The arc that the player's blow leaves in the air.",
     .initial_text = "#fff0d0"));

#endif
