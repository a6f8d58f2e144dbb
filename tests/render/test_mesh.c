#include "looks_fixture.h"
#include "render/mesh.h"
#include "support/counting_allocator.h"
#include "support/test.h"

static const cairn_allocator heap = {0};

static cairn_model_part plain_part(cairn_primitive shape)
{
    cairn_model_part part;
    cairn_value_reset(CAIRN_TYPE(cairn_model_part), &part);
    part.shape = shape;
    return part;
}

static cairn_mesh build_part(cairn_model_part part)
{
    cairn_model_part_map_entry entry = {cairn_name_of("part"), part};
    const cairn_model model = {.parts = {&entry, 1, 1}};
    cairn_mesh mesh = {0};
    assert_true(cairn_mesh_build(heap, &model, &mesh));
    return mesh;
}

static cairn_model_part random_part(cairn_random* random, cairn_primitive last_shape)
{
    cairn_model_part part = plain_part((cairn_primitive)cairn_random_below(random, last_shape + 1));
    part.sides = 3 + cairn_random_below(random, 8);
    part.segments = 1 + cairn_random_below(random, 3);
    part.taper = cairn_random_between(random, 0.3F, 2);
    part.rough = cairn_random_between(random, 0, 0.1F);
    part.jag = cairn_random_between(random, 0, 0.3F);
    part.bend = cairn_random_between(random, -30, 30);
    part.turn =
        (cairn_vec3){cairn_random_between(random, -180, 180), 20, cairn_random_between(random, -90, 90)};
    part.position.z = 3;
    part.mirror = cairn_random_below(random, 2) == 1;
    part.copies = (cairn_part_copies){
        .count = 1 + cairn_random_below(random, 2), .radius = 1, .shrink = 0.7F, .tiers = 1};
    return part;
}

static vec3s edge_end(const cairn_mesh* mesh, uint32_t start)
{
    return mesh->vertices.items[start - start % 3 + (start + 1) % 3].position;
}

static uint32_t count_edges(const cairn_mesh* mesh, vec3s from, vec3s to)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < mesh->vertices.count; i++) {
        count +=
            glms_vec3_eqv(mesh->vertices.items[i].position, from) && glms_vec3_eqv(edge_end(mesh, i), to);
    }
    return count;
}

// Negative if the triangles face inward.
static float volume_of(const cairn_mesh* mesh)
{
    float volume = 0;
    for (uint32_t i = 0; i < mesh->vertices.count; i += 3) {
        const cairn_vertex* face = &mesh->vertices.items[i];
        volume += glms_vec3_dot(face[0].position, glms_vec3_cross(face[1].position, face[2].position)) / 6;
    }
    return volume;
}

TEST(solids_are_closed_and_face_outward)
{
    cairn_random random = {1};
    for (int round = 0; round < 100; round++) {
        cairn_mesh mesh = build_part(random_part(&random, CAIRN_PRIMITIVE_CONE));
        for (uint32_t i = 0; i < mesh.vertices.count; i++) {
            const cairn_vertex* vertex = &mesh.vertices.items[i];
            assert_int_equal(count_edges(&mesh, edge_end(&mesh, i), vertex->position), 1);
        }
        for (uint32_t i = 0; i < mesh.vertices.count; i += 3) {
            const cairn_vertex* face = &mesh.vertices.items[i];
            const vec3s wound = glms_vec3_crossn(glms_vec3_sub(face[1].position, face[0].position),
                                                 glms_vec3_sub(face[2].position, face[0].position));
            assert_float_equal(glms_vec3_dot(wound, face[0].normal), 1, 1e-3F);
        }
        assert_true(volume_of(&mesh) > 0);
        cairn_mesh_free(heap, &mesh);
    }
}

TEST(solids_have_the_volumes_of_geometry)
{
    const struct {
        cairn_primitive shape;
        float share_of_box;
    } solids[] = {{CAIRN_PRIMITIVE_BOX, 1},
                  {CAIRN_PRIMITIVE_SPHERE, CAIRN_PI / 6},
                  {CAIRN_PRIMITIVE_GEM, CAIRN_PI / 12},
                  {CAIRN_PRIMITIVE_CYLINDER, CAIRN_PI / 4},
                  {CAIRN_PRIMITIVE_CONE, CAIRN_PI / 12},
                  {CAIRN_PRIMITIVE_ARCH, 1 - 0.9F * CAIRN_PI / 4},
                  {CAIRN_PRIMITIVE_SLAB, 5.0F / 6}}; // Its missing back would add a sixth.
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(solids); i++) {
        cairn_model_part part = plain_part(solids[i].shape);
        part.size = (cairn_vec3){1, 2, 3};
        part.sides = 32;
        part.segments = 12;
        cairn_mesh mesh = build_part(part);
        assert_float_equal(volume_of(&mesh) / 6, solids[i].share_of_box, 0.01F);
        cairn_mesh_free(heap, &mesh);
    }
}

TEST(the_count_that_checks_use_is_the_count_built)
{
    cairn_random random = {2};
    for (int round = 0; round < 300; round++) {
        const cairn_model_part part = random_part(&random, CAIRN_PRIMITIVE_ARCH);
        cairn_mesh mesh = build_part(part);
        assert_int_equal(mesh.vertices.count, 3 * cairn_part_triangle_count(&part));
        cairn_mesh_free(heap, &mesh);
    }
}

TEST(the_extent_that_checks_use_holds_what_is_built)
{
    cairn_random random = {3};
    for (int round = 0; round < 500; round++) {
        cairn_model_part part = random_part(&random, CAIRN_PRIMITIVE_ARCH);
        part.mirror = false;
        part.copies.count = 1;
        part.copies.pattern = cairn_random_below(&random, CAIRN_COPY_ROW + 1);
        part.copies.vary = 0.5F;
        const cairn_part_copy copy = cairn_part_copy_at(&part, cairn_name_of("part"), 0);
        const cairn_extent extent = cairn_part_copy_extent(&copy);
        cairn_mesh mesh = build_part(part);
        for (uint32_t i = 0; i < mesh.vertices.count; i++) {
            const vec3s at = mesh.vertices.items[i].position;
            assert_true(glms_vec3_min(glms_vec3_sub(at, cairn_to_vec3s(extent.low))) > -1e-3F);
            assert_true(glms_vec3_max(glms_vec3_sub(at, cairn_to_vec3s(extent.high))) < 1e-3F);
        }
        cairn_mesh_free(heap, &mesh);
    }
}

TEST(a_row_fills_its_width_with_copies_of_varied_size_and_color)
{
    cairn_color colors[] = {{0, 0, 0, 255}, {1, 0, 0, 255}, {2, 0, 0, 255}};
    cairn_model_part part = plain_part(CAIRN_PRIMITIVE_SLAB);
    part.size = (cairn_vec3){0.2F, 0.4F, 3};
    part.colors = (cairn_color_list){colors, 3, 3};
    part.copies = (cairn_part_copies){
        .pattern = CAIRN_COPY_ROW, .count = 30, .tiers = 3, .rise = 1, .shrink = 1, .vary = 1};
    uint32_t uses[3] = {0};
    uint32_t thin = 0;
    uint32_t low = 0;
    float reached = 0;
    for (uint32_t i = 0; i < cairn_part_copy_count(&part); i++) {
        const cairn_part_copy copy = cairn_part_copy_at(&part, cairn_name_of("books"), i);
        const cairn_extent extent = cairn_part_copy_extent(&copy);
        const uint32_t tier = i / 30;
        assert_float_equal(extent.low.z, (i % 30 == 0 ? -1.5F : reached), 1e-5F);
        assert_float_equal(extent.low.y, 0.5F * (float)tier, 1e-5F);
        assert_true(copy.size.x <= 0.2F && copy.size.y <= 0.4F && copy.size.z > 0);
        reached = extent.high.z;
        uses[copy.color.red]++;
        thin += copy.size.z < 0.08F;
        low += copy.size.y < 0.3F;
    }
    assert_float_equal(reached, 1.5F, 1e-5F);
    assert_true(uses[0] > 10 && uses[1] > 10 && uses[2] > 10);
    assert_in_range(thin, 10, 60);
    assert_in_range(low, 20, 70);
}

TEST(parts_of_no_size_give_finite_vertices)
{
    for (cairn_primitive shape = 0; shape <= CAIRN_PRIMITIVE_ARCH; shape++) {
        cairn_model_part part = plain_part(shape);
        part.size = (cairn_vec3){0, 0, 0};
        part.bend = 90;
        cairn_mesh mesh = build_part(part);
        for (uint32_t i = 0; i < mesh.vertices.count; i++) {
            assert_true(glms_vec3_isvalid(mesh.vertices.items[i].position));
            assert_true(glms_vec3_isvalid(mesh.vertices.items[i].normal));
        }
        cairn_mesh_free(heap, &mesh);
    }
}

TEST(pieces_divide_a_model_and_survive_any_failed_allocation)
{
    cairn_registry* registry =
        load_looks("models: {m: {shade: 1, joints: {j: {}}, parts: {a: {shape: box},\n"
                   "  b: {shape: box, position: [3, 4, 0]}, c: {shape: blade, joint: j}}}}");
    allocation_counts counts = {0};
    cairn_mesh mesh = {0};
    while (counts = (allocation_counts){.fail_at = counts.fail_at + 1},
           !cairn_mesh_build(counting_allocator(&counts), find_model(registry, "m"), &mesh)) {
        cairn_mesh_free(counting_allocator(&counts), &mesh);
        assert_int_equal(counts.bytes, 0);
    }
    assert_true(counts.fail_at > 3);
    assert_int_equal(mesh.pieces.count, 3);
    assert_int_equal(mesh.pieces.items[0].finish, CAIRN_FINISH_SHADE);
    assert_int_equal(mesh.pieces.items[1].count, 2 * 36);
    assert_int_equal(mesh.pieces.items[1].under_count, 2 * 6);
    assert_int_equal(mesh.pieces.items[1].low_count, 36 - 6); // The lower box, less its underside.
    assert_int_equal(mesh.pieces.items[2].finish, CAIRN_FINISH_THIN);
    assert_int_equal(mesh.pieces.items[2].joint, 0);
    assert_float_equal(mesh.height, 5, 1e-5F);
    assert_float_equal(mesh.radius, hypotf(3.5F, 0.5F), 1e-5F);
    cairn_mesh_free(counting_allocator(&counts), &mesh);
    cairn_registry_destroy(registry);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solids_are_closed_and_face_outward),
        cmocka_unit_test(solids_have_the_volumes_of_geometry),
        cmocka_unit_test(the_count_that_checks_use_is_the_count_built),
        cmocka_unit_test(the_extent_that_checks_use_holds_what_is_built),
        cmocka_unit_test(a_row_fills_its_width_with_copies_of_varied_size_and_color),
        cmocka_unit_test(parts_of_no_size_give_finite_vertices),
        cmocka_unit_test(pieces_divide_a_model_and_survive_any_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
