// Each copy of a part is cut at unit size, roughened, sized, bent, turned and placed, in that order. All
// chance comes from the part's name and seed, so changing one part leaves the others as they were. A corner's
// roughness is a hash of where it is, which moves it alike in each of its triangles and keeps solids closed.
#include "render/mesh.h"

#include "base/check.h"
#include "render/primitives.h"

#include <stdlib.h>

static const float corner_grid = 4096.0F; // Corners closer than a step of this are one corner.
static const float lamp_height = 1.7F;    // Metres. A triangle wholly above this blocks no lamp.
static const float foot_height = 0.5F;    // Metres.
static const float pair_spacing = 1.1F;   // Widths between the middles of a pair of boots, side by side.
static const float widest_face = 3.1F;    // Metres. A wider one makes its piece broad.
static const float least_brightness = 1e-4F;
static const cairn_color shade_color = {0, 0, 0, 150};

typedef struct mesh_builder {
    cairn_allocator allocator;
    cairn_mesh* mesh;
    CAIRN_ARRAY(cairn_triangle) shape; // One copy of the part in hand.
} mesh_builder;

vec3s cairn_linear_color(cairn_color color)
{
    const vec3s root = glms_vec3_divs((vec3s){{color.red, color.green, color.blue}}, UINT8_MAX);
    return glms_vec3_mul(root, root);
}

mat4s cairn_turn_matrix(cairn_vec3 degrees)
{
    mat4s turn = glms_rotate_y(glms_mat4_identity(), degrees.y * CAIRN_RADIANS_PER_DEGREE);
    turn = glms_rotate_z(turn, degrees.z * CAIRN_RADIANS_PER_DEGREE);
    return glms_rotate_x(turn, degrees.x * CAIRN_RADIANS_PER_DEGREE);
}

void cairn_extent_take_in(cairn_extent* extent, vec3s point)
{
    const vec3s low = glms_vec3_minv(cairn_to_vec3s(extent->low), point);
    const vec3s high = glms_vec3_maxv(cairn_to_vec3s(extent->high), point);
    *extent = (cairn_extent){{low.x, low.y, low.z}, {high.x, high.y, high.z}};
}

cairn_extent cairn_extent_moved(cairn_extent extent, mat4s transform)
{
    cairn_extent moved = CAIRN_EMPTY_EXTENT;
    for (uint32_t i = 0; i < 8; i++) {
        const vec3s corner = {{(i & 1U) != 0 ? extent.low.x : extent.high.x,
                               (i & 2U) != 0 ? extent.low.y : extent.high.y,
                               (i & 4U) != 0 ? extent.low.z : extent.high.z}};
        cairn_extent_take_in(&moved, glms_mat4_mulv3(transform, corner, 1));
    }
    return moved;
}

static cairn_finish finish_of(const cairn_model_part* part)
{
    switch (part->shape) {
    case CAIRN_PRIMITIVE_DISC:
    case CAIRN_PRIMITIVE_BLADE:
    case CAIRN_PRIMITIVE_FROND:
        return CAIRN_FINISH_THIN;
    case CAIRN_PRIMITIVE_FLOOR:
        return CAIRN_FINISH_FLOOR;
    case CAIRN_PRIMITIVE_PATCH:
        return CAIRN_FINISH_PATCH;
    default:
        return CAIRN_FINISH_SOLID;
    }
}

// Paint has none, so that it is laid in the order of its parts.
static uint32_t traits_of(const cairn_model_part* part)
{
    if (finish_of(part) >= CAIRN_FINISH_FLOOR) {
        return 0;
    }
    const bool faces_front =
        part->turn.y == 0 && (part->copies.pattern == CAIRN_COPY_ROW || cairn_part_copy_count(part) == 1);
    const bool is_frontal = part->shape == CAIRN_PRIMITIVE_SLAB && !part->shadow && faces_front;
    const bool is_pointed = part->shape == CAIRN_PRIMITIVE_CONE || cairn_primitive_is_centered(part->shape);
    const bool is_broad = cairn_max(part->size.x, part->size.z) > widest_face &&
                          part->copies.pattern != CAIRN_COPY_ROW &&
                          (!is_pointed || part->pattern != CAIRN_SURFACE_PLAIN);
    return (is_broad ? CAIRN_PIECE_BROAD : 0U) | (part->shadow ? 0U : CAIRN_PIECE_SHADOWLESS) |
           (is_frontal ? CAIRN_PIECE_FRONTAL : 0U) |
           (part->pattern != CAIRN_SURFACE_PLAIN ? CAIRN_PIECE_PATTERNED : 0U);
}

cairn_piece cairn_piece_for(const cairn_model* model, const cairn_model_part* part)
{
    const bool is_beside_file = !cairn_name_is_empty(model->file);
    const uint32_t joint = cairn_model_find_joint(model, part->joint);
    const cairn_finish finish = finish_of(part);
    return (cairn_piece){.finish = finish,
                         .joint = joint < model->joints.count && !is_beside_file ? joint : CAIRN_NO_JOINT,
                         .traits = traits_of(part) | (is_beside_file ? CAIRN_PIECE_IN_METRES : 0U),
                         .dye = finish < CAIRN_FINISH_FLOOR ? part->dye : CAIRN_DYE_NONE,
                         .socket = part->socket,
                         .bounds = CAIRN_EMPTY_EXTENT};
}

static float stray(cairn_random* random, float amount)
{
    return cairn_random_between(random, -amount, amount);
}

static vec3s roughen(vec3s corner, float rough, uint64_t seed)
{
    cairn_random random = {seed};
    for (int axis = 0; axis < 3; axis++) {
        random.state = cairn_mix(random.state, (uint64_t)lrintf(corner.raw[axis] * corner_grid));
    }
    for (int axis = 0; axis < 3; axis++) {
        corner.raw[axis] += stray(&random, rough / 2);
    }
    return corner;
}

static cairn_vertex make_vertex(const cairn_part_copy* copy, vec3s corner, float shade)
{
    const cairn_model_part* part = copy->part;
    const bool is_paint = finish_of(part) >= CAIRN_FINISH_FLOOR;
    const float height = corner.y + (cairn_primitive_is_centered(part->shape) ? 0.5F : 0.0F);
    const float fade = part->tip_color.alpha != 0 ? height : 0.0F;
    const vec3s color =
        glms_vec3_lerp(cairn_linear_color(copy->color), cairn_linear_color(part->tip_color), fade);
    const vec3s rough = is_paint ? corner : roughen(corner, part->rough, copy->seed);
    const cairn_vec3 position = cairn_part_copy_point(copy, (cairn_vec3){rough.x, rough.y, rough.z});
    const float brightness = shade * (glms_vec3_norm(color) + least_brightness) /
                             (glms_vec3_norm(cairn_linear_color(copy->color)) + least_brightness);
    return (cairn_vertex){.position = cairn_to_vec3s(position),
                          .normal = {{2 * corner.x, part->rough, 2 * corner.z}},
                          .color = glms_vec3_scale(color, shade),
                          .opacity = is_paint ? (float)copy->color.alpha / UINT8_MAX : brightness,
                          .glow = part->glow,
                          .sway = part->sway * height,
                          .pattern = (float)part->pattern};
}

static void add_face(cairn_mesh* mesh, const cairn_part_copy* copy, const cairn_triangle* triangle,
                     float shade)
{
    cairn_vertex* face = &mesh->vertices.items[mesh->vertices.count];
    for (int i = 0; i < 3; i++) {
        face[i] = make_vertex(copy, triangle->corners[i], shade);
        const vec3s at = face[i].position;
        mesh->radius = cairn_max(mesh->radius, cairn_vec2_length(cairn_vec2_make(at.x, at.z)));
        mesh->height = cairn_max(mesh->height, at.y);
    }
    mesh->vertices.count += 3;
    if (finish_of(copy->part) < CAIRN_FINISH_FLOOR) {
        const vec3s normal = glms_vec3_crossn(glms_vec3_sub(face[1].position, face[0].position),
                                              glms_vec3_sub(face[2].position, face[0].position));
        face[0].normal = face[1].normal = face[2].normal = normal;
    }
}

static void add_mirror_image(cairn_mesh* mesh, uint32_t first)
{
    // Backward, which also keeps each triangle counterclockwise.
    for (uint32_t i = mesh->vertices.count; i > first; i--) {
        cairn_vertex vertex = mesh->vertices.items[i - 1];
        vertex.position.z = -vertex.position.z;
        vertex.normal.z = -vertex.normal.z;
        mesh->vertices.items[mesh->vertices.count++] = vertex;
    }
}

static bool add_emitters(mesh_builder* builder, const cairn_part_copy* copy)
{
    const cairn_model_part* part = copy->part;
    const cairn_vec3 middle = {0, cairn_primitive_is_centered(part->shape) ? 0 : 0.5F, 0};
    cairn_emitter emitter = {part->emits, cairn_to_vec3s(cairn_part_copy_point(copy, middle)),
                             builder->mesh->pieces.count};
    for (uint32_t side = 0; side < (part->mirror ? 2U : 1U) && !cairn_name_is_empty(part->emits); side++) {
        if (!CAIRN_ARRAY_PUSH(builder->allocator, &builder->mesh->emitters, emitter)) {
            return false;
        }
        emitter.position.z = -emitter.position.z;
    }
    return true;
}

static bool add_part(mesh_builder* builder, const cairn_model_part* part, cairn_name name)
{
    cairn_mesh* mesh = builder->mesh;
    const uint32_t first = mesh->vertices.count;
    const uint32_t triangles = cairn_part_triangle_count(part);
    if (!CAIRN_ARRAY_RESERVE(builder->allocator, &mesh->vertices, first + 3ULL * triangles) ||
        !CAIRN_ARRAY_RESERVE(builder->allocator, &builder->shape, triangles)) {
        return false;
    }
    CAIRN_ASSERT(builder->shape.items != NULL && mesh->vertices.items != NULL); // Every part has triangles.
    builder->shape.count = cairn_primitive_cut(part, builder->shape.items);
    const float mottle = finish_of(part) < CAIRN_FINISH_FLOOR ? part->mottle : 0.0F;
    for (uint32_t i = 0; i < cairn_part_copy_count(part); i++) {
        const cairn_part_copy copy = cairn_part_copy_at(part, name, i);
        if (!add_emitters(builder, &copy)) {
            return false;
        }
        cairn_random random = {copy.seed};
        for (uint32_t j = 0; j < builder->shape.count; j++) {
            add_face(mesh, &copy, &builder->shape.items[j], copy.shade * (1 + stray(&random, mottle)));
        }
    }
    mesh->is_paved =
        mesh->is_paved || (part->shape == CAIRN_PRIMITIVE_FLOOR && part->pattern != CAIRN_SURFACE_PLAIN);
    if (part->mirror) {
        add_mirror_image(mesh, first);
    }
    return true;
}

static float lowest_of(const cairn_vertex* face)
{
    return cairn_min(face[0].position.y, cairn_min(face[1].position.y, face[2].position.y));
}

static bool is_underside(const cairn_vertex* face)
{
    return face->normal.y < -cosf(CAIRN_LEAST_DIP * CAIRN_RADIANS_PER_DEGREE);
}

static int compare_faces(const void* a, const void* b)
{
    return (lowest_of(a) < lowest_of(b)) - (lowest_of(a) > lowest_of(b));
}

static int compare_solid_faces(const void* a, const void* b)
{
    return is_underside(a) != is_underside(b) ? is_underside(b) - is_underside(a) : compare_faces(a, b);
}

// Ends the piece that began at `piece.first`. After its undersides, its highest triangles go first: they are
// nearest to the camera and the moon, so what they hide is never shaded.
static bool close_piece(mesh_builder* builder, cairn_piece piece)
{
    cairn_mesh* mesh = builder->mesh;
    piece.count = mesh->vertices.count - piece.first;
    if (piece.count > 0 && piece.finish < CAIRN_FINISH_FLOOR) {
        qsort(&mesh->vertices.items[piece.first], piece.count / 3, sizeof(cairn_vertex[3]),
              piece.finish == CAIRN_FINISH_SOLID ? compare_solid_faces : compare_faces);
    }
    for (uint32_t i = 0; i < piece.count; i += 3) {
        const cairn_vertex* face = &mesh->vertices.items[piece.first + i];
        const bool is_hidden = piece.finish == CAIRN_FINISH_SOLID && is_underside(face);
        piece.under_count += is_hidden ? 3 : 0;
        piece.low_count += !is_hidden && lowest_of(face) < lamp_height ? 3 : 0;
    }
    for (uint32_t i = 0; i < piece.count; i++) {
        const vec3s position = mesh->vertices.items[piece.first + i].position;
        cairn_extent_take_in(&piece.bounds, position);
        if (piece.finish < CAIRN_FINISH_FLOOR) {
            cairn_mesh_take_in_foot(mesh, position);
        }
    }
    return piece.count == 0 || CAIRN_ARRAY_PUSH(builder->allocator, &mesh->pieces, piece);
}

static bool belongs_in(const cairn_model* model, const cairn_model_part* part, const cairn_piece* piece)
{
    const cairn_piece own = cairn_piece_for(model, part);
    return cairn_name_is_empty(part->file) && own.finish == piece->finish && own.joint == piece->joint &&
           own.traits == piece->traits && own.dye == piece->dye &&
           cairn_name_equals(own.socket, piece->socket);
}

// Adds the piece that a part belongs in, unless an earlier part has done so.
static bool add_piece(mesh_builder* builder, const cairn_model* model, uint32_t first_part)
{
    cairn_piece piece = cairn_piece_for(model, &model->parts.items[first_part].value);
    piece.first = builder->mesh->vertices.count;
    for (uint32_t i = 0; i < model->parts.count; i++) {
        const cairn_model_part_map_entry* part = &model->parts.items[i];
        if (!belongs_in(model, &part->value, &piece)) {
            continue;
        }
        if (i < first_part) {
            return true;
        }
        if (!add_part(builder, &part->value, part->key)) {
            return false;
        }
    }
    return close_piece(builder, piece);
}

static bool add_shade(mesh_builder* builder, const cairn_model* model)
{
    const cairn_piece piece = {
        .finish = CAIRN_FINISH_SHADE, .joint = CAIRN_NO_JOINT, .first = builder->mesh->vertices.count};
    const cairn_model_part spot = {.shape = CAIRN_PRIMITIVE_PATCH,
                                   .size = {2 * model->shade, 0, 2 * model->shade},
                                   .color = shade_color,
                                   .copies = {.count = 1, .shrink = 1, .tiers = 1}};
    return add_part(builder, &spot, (cairn_name){0}) && close_piece(builder, piece);
}

bool cairn_mesh_build(cairn_allocator allocator, const cairn_model* model, cairn_mesh* mesh)
{
    mesh_builder builder = {.allocator = allocator, .mesh = mesh};
    bool built = model->shade <= 0 || add_shade(&builder, model);
    for (cairn_finish finish = CAIRN_FINISH_SOLID; finish < CAIRN_FINISH_SHADE; finish++) {
        for (uint32_t i = 0; i < model->parts.count && built; i++) {
            built = finish_of(&model->parts.items[i].value) != finish || add_piece(&builder, model, i);
        }
    }
    CAIRN_ARRAY_FREE(allocator, &builder.shape);
    cairn_mesh_settle(mesh);
    return built;
}

// False if there is no such piece.
static bool bound_pieces(cairn_mesh* mesh, bool are_worn)
{
    cairn_extent bounds = CAIRN_EMPTY_EXTENT;
    for (uint32_t i = 0; i < mesh->pieces.count; i++) {
        const cairn_piece* piece = &mesh->pieces.items[i];
        if (piece->finish < CAIRN_FINISH_FLOOR && (piece->traits & CAIRN_PIECE_IN_METRES) == 0 &&
            cairn_name_is_empty(piece->socket) != are_worn) {
            cairn_extent_take_in(&bounds, cairn_to_vec3s(piece->bounds.low));
            cairn_extent_take_in(&bounds, cairn_to_vec3s(piece->bounds.high));
        }
    }
    const bool found = bounds.low.x <= bounds.high.x;
    mesh->bounds = found ? bounds : (cairn_extent){0};
    return found;
}

void cairn_mesh_settle(cairn_mesh* mesh)
{
    mesh->is_all_worn = !bound_pieces(mesh, false) && bound_pieces(mesh, true);
    const float step = cairn_extent_size(mesh->bounds).z * pair_spacing;
    const float high = mesh->bounds.high.z;
    float next = 0;
    for (uint32_t i = 0; i < mesh->pieces.count && mesh->is_all_worn; i++) {
        cairn_piece* pieces = mesh->pieces.items;
        uint32_t first = 0;
        while (!cairn_name_equals(pieces[first].socket, pieces[i].socket)) {
            first++;
        }
        if (first == i && !cairn_name_is_empty(pieces[i].socket)) {
            pieces[i].aside = next;
            mesh->bounds.high.z = high + next;
            next += step;
        }
        pieces[i].aside = pieces[first].aside;
    }
}

void cairn_mesh_take_in_foot(cairn_mesh* mesh, vec3s position)
{
    if (position.y < foot_height) {
        mesh->foot_radius =
            cairn_max(mesh->foot_radius, cairn_vec2_length(cairn_vec2_make(position.x, position.z)));
    }
}

void cairn_mesh_free_detail(cairn_allocator allocator, cairn_mesh* mesh)
{
    for (uint32_t i = 0; i < mesh->pictures.count; i++) {
        const cairn_picture* picture = &mesh->pictures.items[i];
        cairn_free(allocator, picture->pixels,
                   (size_t)picture->width * picture->height * sizeof(cairn_color));
    }
    CAIRN_ARRAY_FREE(allocator, &mesh->pictures);
    CAIRN_ARRAY_FREE(allocator, &mesh->indices);
    CAIRN_ARRAY_FREE(allocator, &mesh->vertices);
}

void cairn_mesh_free(cairn_allocator allocator, cairn_mesh* mesh)
{
    cairn_mesh_free_detail(allocator, mesh);
    CAIRN_ARRAY_FREE(allocator, &mesh->emitters);
    CAIRN_ARRAY_FREE(allocator, &mesh->pieces);
}
