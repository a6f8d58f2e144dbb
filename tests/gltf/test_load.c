// What a sound file loads as.
#include "gltf/asset.h"

#include "gltf/matrix.h"
#include "support/counting_allocator.h"
#include "support/figure_file.h"
#include "support/test.h"
#include "systems/looks/parts.h"

#include <cairn/content.h>
#include <cairn/systems/looks.h>

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

static const float near = 1e-4F;

#define assert_vec3(actual, expected_x, expected_y, expected_z) \
    do {                                                        \
        assert_float_equal((actual).x, expected_x, near);       \
        assert_float_equal((actual).y, expected_y, near);       \
        assert_float_equal((actual).z, expected_z, near);       \
    } while (false)

static cairn_asset load(const char* path)
{
    cairn_asset asset;
    cairn_report report = {0};
    const cairn_status status = cairn_asset_load_path((cairn_allocator){0}, path, NULL, 0, &asset, &report);
    assert_string_equal(report.count > 0 ? report.messages[0].text : "", "");
    assert_int_equal(status, CAIRN_OK);
    return asset;
}

static cairn_asset load_figure(figure_form form, const char* const* edits)
{
    const scratch_path folder = scratch_create();
    const cairn_asset asset = load(figure_write_edited(&folder, "figure.gltf", form, edits).text);
    scratch_remove(&folder);
    return asset;
}

static const cairn_asset_mesh* mesh_of(const cairn_asset* asset, const char* node)
{
    uint32_t i = 0;
    while (strcmp(asset->bones[asset->meshes[i].bone].name, node) != 0) {
        assert_true(++i < asset->mesh_count);
    }
    return &asset->meshes[i];
}

static const char* heaviest_bone(const cairn_asset* asset, const cairn_asset_vertex* vertex)
{
    return asset->bones[asset->binds[vertex->binds[0]].bone].name;
}

TEST(every_form_of_file_gives_the_same_figure)
{
    for (figure_form form = FIGURE_GLB; form <= FIGURE_APART; form++) {
        cairn_asset asset = load_figure(form, NULL);
        assert_int_equal(asset.bone_count, 7);
        assert_vec3(asset.low, -0.95F, 0, -0.2F);
        assert_vec3(asset.high, 0.3F, 2, 1);
        const cairn_asset_mesh* skin = mesh_of(&asset, "skin");
        assert_true(skin->is_skinned);
        assert_int_equal(skin->index_count, 108);
        assert_vec3(skin->vertices[0].normal, 0, 0, -1);

        // The arm's corners point at the texture's lower left pixel, which is blue.
        const cairn_asset_vertex* arm = &skin->vertices[skin->vertex_count - 1];
        const cairn_asset_texture* texture = &asset.textures[asset.materials[skin->material].texture];
        const size_t pixel = (size_t)(arm->uv.y * 2) * texture->width + (size_t)(arm->uv.x * 2);
        assert_string_equal(heaviest_bone(&asset, arm), "arm.R");
        assert_memory_equal(&texture->pixels[4 * pixel], "\0\0\xFF\xFF", 4);

        const cairn_asset_mesh* sword = mesh_of(&asset, "spare_sword");
        assert_string_equal(heaviest_bone(&asset, sword->vertices), "spare_sword");
        assert_true(cairn_asset_bone_is_under(&asset, sword->bone,
                                              cairn_asset_find_bone(&asset, cairn_name_of("arm.R"))));
        assert_float_equal(asset.materials[sword->material].color[2], 0, near);
        cairn_asset_free(&asset);
    }
}

TEST(a_clip_has_seconds_and_keeps_the_rest_values_that_it_does_not_change)
{
    cairn_asset asset = load_figure(FIGURE_GLB, NULL);
    const cairn_asset_clip* attack = &asset.clips[cairn_asset_find_clip(&asset, cairn_name_of("Attack"))];
    assert_float_equal(attack->duration, 0.5F, near);
    assert_int_equal(attack->channel_count, 1);
    assert_string_equal(asset.bones[attack->channels[0].bone].name, "arm.R");
    assert_float_equal(attack->channels[0].rotation.items[1].value[1], 0.70711F, near);
    assert_float_equal(attack->channels[0].translation.items[0].value[0], -0.3F, near);
    assert_float_equal(asset.clips[2].duration, 0, near);
    assert_float_equal(asset.clips[2].channels[0].scale.items[0].value[0], 2, near);
    cairn_asset_free(&asset);
}

TEST(a_step_holds_until_its_next_key_and_a_spline_passes_through_its_values)
{
    cairn_asset asset =
        load_figure(FIGURE_GLB, FIGURE_EDITS("'output':9", "'output':9,'interpolation':'STEP'", "'output':13",
                                             "'output':0,'interpolation':'CUBICSPLINE'"));
    const cairn_asset_keys steps = asset.clips[0].channels[0].translation;
    assert_int_equal(steps.count, 3);
    assert_true(steps.items[1].time > 1.99F);
    assert_float_equal(steps.items[1].value[1], 1, near);
    assert_float_equal(asset.clips[2].channels[0].scale.items[0].value[0], 0.3F, near);
    cairn_asset_free(&asset);
}

TEST(bones_that_share_a_name_keep_their_own_vertices_and_channels)
{
    cairn_asset asset = load_figure(FIGURE_GLB, FIGURE_EDITS("'arm.R'", "'hips'", "'name':'head',", ""));
    const cairn_asset_mesh* skin = mesh_of(&asset, "skin");
    assert_int_equal(asset.binds[skin->vertices[skin->vertex_count - 1].binds[0]].bone, 3);
    assert_int_equal(asset.clips[1].channels[0].bone, 3);
    assert_string_equal(asset.bones[2].name, "node_2");
    cairn_asset_free(&asset);
}

TEST(two_skins_share_the_binds_that_they_agree_on)
{
    cairn_asset asset = load_figure(
        FIGURE_GLB, FIGURE_EDITS("'skin':0}", "'skin':0},{'name':'twin','mesh':0,'skin':1}", "[1,6]",
                                 "[1,6,7]", "'inverseBindMatrices':7}",
                                 "'inverseBindMatrices':7},{'joints':[1,2,4],'inverseBindMatrices':7}"));
    const cairn_asset_mesh* twin = mesh_of(&asset, "twin");
    assert_int_equal(asset.bind_count, 5);
    assert_string_equal(heaviest_bone(&asset, &twin->vertices[twin->vertex_count - 1]), "hand.R");
    assert_float_equal(twin->low.x, -1.5F, near);
    cairn_asset_free(&asset);
}

TEST(a_material_gives_its_transform_emission_and_cut_out)
{
    cairn_asset asset = load_figure(
        FIGURE_GLB,
        FIGURE_EDITS("{'index':0}}", "{'index':0,'extensions':{'KHR_texture_transform':{'offset':[1,0],"
                                     "'scale':[2,4],'rotation':1.5707963}}}},'alphaMode':'MASK',"
                                     "'alphaCutoff':0.3,'emissiveFactor':[1,0.5,0],'doubleSided':true"));
    const cairn_asset_mesh* skin = mesh_of(&asset, "skin");
    const cairn_asset_material* material = &asset.materials[skin->material];
    assert_float_equal(skin->vertices[0].uv.x, 2, near);
    assert_float_equal(skin->vertices[0].uv.y, -0.5F, near);
    assert_float_equal(material->cutoff, 0.3F, near);
    assert_vec3(material->emission, 1, 0.5F, 0);
    assert_true(material->is_two_sided);
    cairn_asset_free(&asset);
}

TEST(quantized_sparse_and_stripped_meshes_are_unpacked)
{
    // The sword's indices, 0 2 1 1 2 3..., serve as its colors and as a sparse index.
    const char* more = "'count':1,'type':'VEC3'},"
                       "{'bufferView':0,'byteOffset':1164,'componentType':5121,'normalized':true,'count':8,"
                       "'type':'VEC3'},"
                       "{'componentType':5126,'count':8,'type':'VEC3','sparse':{'count':1,'indices':"
                       "{'bufferView':0,'byteOffset':1165,'componentType':5121},'values':{'bufferView':0}}}";
    cairn_asset asset = load_figure(FIGURE_GLB, FIGURE_EDITS("{'POSITION':5},'indices':6",
                                                             "{'POSITION':15,'COLOR_0':14},'mode':5",
                                                             "'count':1,'type':'VEC3'}", more));
    const cairn_asset_mesh* sword = mesh_of(&asset, "spare_sword");
    assert_int_equal(sword->index_count, 6 * 3);
    assert_float_equal(sword->vertices[0].color[1], 2.0F / 255, near);
    assert_float_equal(sword->vertices[0].color[3], 1, near);
    assert_vec3(sword->vertices[1].position, 0, 0, 0);
    assert_vec3(sword->vertices[2].position, -0.3F, 0, -0.2F);
    cairn_asset_free(&asset);
}

TEST(a_mirrored_node_still_faces_outward)
{
    cairn_asset asset = load_figure(
        FIGURE_GLB, FIGURE_EDITS("'scale':[0.1,0.1,1]", "'matrix':[1,0,0,0,0,1,0,0,0,0,-1,0,0,0,0,1]"));
    const cairn_asset_mesh* sword = mesh_of(&asset, "spare_sword");
    assert_float_equal(sword->low.z, -1, near);
    assert_vec3(cairn_asset_vertex_at_rest(&asset, &sword->vertices[0]).normal, 0, 0, 1);
    assert_int_equal(sword->indices[0], 1);
    cairn_asset_free(&asset);
}

static void assert_faces_follow_normals(const cairn_asset* asset)
{
    for (const cairn_asset_mesh* mesh = asset->meshes; mesh < asset->meshes + asset->mesh_count; mesh++) {
        for (uint32_t i = 0; i < mesh->index_count; i += 3) {
            cairn_asset_vertex at[3];
            for (uint32_t k = 0; k < 3; k++) {
                at[k] = cairn_asset_vertex_at_rest(asset, &mesh->vertices[mesh->indices[i + k]]);
            }
            const cairn_vec3 front = cairn_asset_face_normal(at[0].position, at[1].position, at[2].position);
            assert_vec3(at[0].normal, front.x, front.y, front.z);
        }
    }
}

TEST(a_skin_on_mirrored_bones_still_faces_outward)
{
    cairn_asset asset = load_figure(FIGURE_GLB, FIGURE_EDITS("'figure',", "'figure','scale':[-1,1,1],"));
    assert_float_equal(asset.high.x, 0.95F, near);
    assert_faces_follow_normals(&asset);
    cairn_asset_free(&asset);
}

TEST(a_matrix_that_flattens_a_node_keeps_its_turn)
{
    cairn_asset asset = load_figure(
        FIGURE_GLB, FIGURE_EDITS("'scale':[0.1,0.1,1]", "'matrix':[0,2,0,0,0,0,3,0,0,0,0,0,0,0,0,1]"));
    const cairn_asset_mesh* sword = mesh_of(&asset, "spare_sword");
    assert_vec3(sword->low, -0.9F, 0.5F, -1.5F);
    assert_vec3(sword->high, -0.9F, 2.5F, 1.5F);
    cairn_asset_free(&asset);
}

TEST(a_short_step_late_in_a_clip_is_taken)
{
    // The new buffer holds the times 600 and 600 + 1/60.
    cairn_asset asset = load_figure(
        FIGURE_GLB,
        FIGURE_EDITS(
            "'input':8", "'input':14,'interpolation':'STEP'", "'count':1,'type':'VEC3'}",
            "'count':1,'type':'VEC3'},{'bufferView':2,'componentType':5126,'count':2,'type':'SCALAR'}",
            "],\n'buffers'", ",{'buffer':1,'byteLength':8}],'buffers'", "],'images'",
            ",{'uri':'data:;base64,AAAWRBEBFkQ='}],'images'"));
    const cairn_asset_keys steps = asset.clips[0].channels[0].translation;
    assert_float_equal(steps.items[steps.count - 1].value[1], 1.1F, near);
    assert_float_equal(steps.items[steps.count - 2].value[1], 1, near);
    cairn_asset_free(&asset);
}

TEST(a_specular_glossiness_material_gives_its_diffuse_color)
{
    cairn_asset asset =
        load_figure(FIGURE_GLB, FIGURE_EDITS("'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}",
                                             "'extensions':{'KHR_materials_pbrSpecularGlossiness':"
                                             "{'diffuseTexture':{'index':0},'diffuseFactor':[1,0.5,1,1]}}"));
    const cairn_asset_material* material = &asset.materials[mesh_of(&asset, "skin")->material];
    assert_int_equal(material->texture, 0);
    assert_float_equal(material->color[1], 0.5F, near);
    cairn_asset_free(&asset);
}

TEST(strips_and_fans_keep_their_winding)
{
    // The first four corners of the sword's box lie in a zigzag, so a fan's second triangle faces away.
    for (uint32_t is_fan = 0; is_fan < 2; is_fan++) {
        cairn_asset asset =
            load_figure(FIGURE_GLB, FIGURE_EDITS("'indices':6", is_fan ? "'mode':6" : "'mode':5"));
        const cairn_asset_mesh* sword = mesh_of(&asset, "spare_sword");
        assert_int_equal(sword->index_count, 6 * 3);
        assert_vec3(sword->vertices[0].normal, 0, 0, 1);
        assert_vec3(sword->vertices[3].normal, 0, 0, is_fan ? -1.0F : 1.0F);
        cairn_asset_free(&asset);
    }
}

TEST(content_names_a_file_alike_wherever_its_folder_lies)
{
    uint64_t hashes[2];
    for (uint32_t i = 0; i < 2; i++) {
        const scratch_path folder = scratch_create();
        figure_write(&folder, "art/a.gltf", FIGURE_APART);
        scratch_write(&folder, "game.yaml", "id: test\n");
        scratch_write(&folder, "deep/a.yaml",
                      i == 0 ? "models: {a: {file: ../art/a.gltf}}"
                             : "models: {a: {file: ..\\\\art\\.\\a.gltf}}");
        cairn_registry* registry = cairn_registry_create(NULL);
        cairn_content* content = cairn_content_create(&(cairn_content_def){.registry = registry});
        assert_int_equal(cairn_looks_add_content(content, NULL), CAIRN_OK);
        assert_int_equal(cairn_content_load_folder(content, folder.text, NULL), CAIRN_OK);
        hashes[i] = cairn_content_hash(content);
        cairn_content_destroy(content);

        const cairn_model* model = cairn_registry_find(registry, CAIRN_TYPE(cairn_model), cairn_name_of("a"));
        assert_string_equal(cairn_registry_spell(registry, model->file), "test:art/a.gltf");
        cairn_asset asset;
        assert_int_equal(cairn_asset_load((cairn_allocator){0}, registry, model->file, &asset, NULL),
                         CAIRN_OK);
        assert_int_equal(asset.texture_count, 1);
        cairn_asset_free(&asset);
        cairn_registry_destroy(registry);
        scratch_remove(&folder);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(any_allocation_may_fail)
{
    const scratch_path folder = scratch_create();
    const scratch_path path = figure_write(&folder, "figure.gltf", FIGURE_APART);
    for (allocation_counts counts = {0}; next_failure(&counts);) {
        cairn_asset asset;
        const cairn_status status =
            cairn_asset_load_path(counting_allocator(&counts), path.text, NULL, 0, &asset, NULL);
        assert_int_equal(status, has_run_out(&counts) ? CAIRN_OUT_OF_MEMORY : CAIRN_OK);
        cairn_asset_free(&asset);
    }
    scratch_remove(&folder);
}

TEST(every_outside_model_loads_with_its_texture)
{
    static const struct {
        const char* file;
        const char* hand;
        uint32_t clip_count;
    } characters[] = {{"Knight.glb", "handslot.r", 76},
                      {"greenman.glb", "socket_hand_R", 4},
                      {"character-soldier.glb", "arm-right", 32},
                      {"Fox.gltf", "b_RightHand_08", 3}};
    if (getenv("CAIRN_OUTSIDE_DATA") == NULL) {
        skip();
    }
    scratch_path pattern;
    snprintf(pattern.text, sizeof pattern.text, "%s/models/*/*.gl*", getenv("CAIRN_OUTSIDE_DATA"));
    glob_t found;
    assert_int_equal(glob(pattern.text, 0, NULL, &found), 0);
    uint32_t met = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        cairn_asset asset = load(found.gl_pathv[i]);
        assert_int_equal(asset.materials[asset.meshes[0].material].texture, 0);
        for (uint32_t k = 0; k < CAIRN_COUNT_OF(characters); k++) {
            if (strcmp(strrchr(found.gl_pathv[i], '/') + 1, characters[k].file) == 0) {
                assert_int_equal(asset.clip_count, characters[k].clip_count);
                assert_true(cairn_asset_find_bone(&asset, cairn_name_of(characters[k].hand)) <
                            asset.bone_count);
                met++;
            }
        }
        cairn_asset_free(&asset);
    }
    assert_int_equal(met, CAIRN_COUNT_OF(characters));
    globfree(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_file_gives_the_same_figure),
        cmocka_unit_test(a_clip_has_seconds_and_keeps_the_rest_values_that_it_does_not_change),
        cmocka_unit_test(a_step_holds_until_its_next_key_and_a_spline_passes_through_its_values),
        cmocka_unit_test(bones_that_share_a_name_keep_their_own_vertices_and_channels),
        cmocka_unit_test(two_skins_share_the_binds_that_they_agree_on),
        cmocka_unit_test(a_material_gives_its_transform_emission_and_cut_out),
        cmocka_unit_test(quantized_sparse_and_stripped_meshes_are_unpacked),
        cmocka_unit_test(a_mirrored_node_still_faces_outward),
        cmocka_unit_test(a_skin_on_mirrored_bones_still_faces_outward),
        cmocka_unit_test(a_matrix_that_flattens_a_node_keeps_its_turn),
        cmocka_unit_test(a_short_step_late_in_a_clip_is_taken),
        cmocka_unit_test(a_specular_glossiness_material_gives_its_diffuse_color),
        cmocka_unit_test(strips_and_fans_keep_their_winding),
        cmocka_unit_test(content_names_a_file_alike_wherever_its_folder_lies),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(every_outside_model_loads_with_its_texture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
