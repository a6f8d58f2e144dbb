// Files that are damaged, too large, or lead where they may not.
#include "gltf/asset.h"

#include "base/text.h"
#include "support/figure_file.h"
#include "support/test.h"

#include <cairn/base/random.h>

#include <stb/stb_image_write.h>

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// Loads within the folder "mod", and expects one message.
static void expect_message(const scratch_path* folder, const char* path, cairn_status status,
                           const char* part)
{
    const scratch_path mod = scratch_path_of(folder, "mod");
    cairn_asset asset;
    cairn_report report = {0};
    const cairn_status actual =
        cairn_asset_load_path((cairn_allocator){0}, path, (const char*[]){mod.text}, 1, &asset, &report);
    assert_contains(report.count > 0 ? report.messages[0].text : "", part);
    assert_int_equal(report.count, 1);
    assert_int_equal(actual, status);
    assert_int_equal(asset.mesh_count, status == CAIRN_OK ? 2 : 0);
    assert_int_equal(asset.texture_count, 0);
    cairn_report_free(&report);
    cairn_asset_free(&asset);
}

static void expect_of_edit(const scratch_path* folder, const char* const* edits, cairn_status status,
                           const char* part)
{
    expect_message(folder, figure_write_edited(folder, "mod/a.gltf", FIGURE_APART, edits).text, status, part);
}

TEST(each_kind_of_damage_is_named)
{
    static const char* const cases[][3] = {
        {"'2.0'", "'1.0'", "version 1.0 of glTF"},
        {"'scene':0", "'extensionsRequired':['KHR_draco_mesh_compression']", "needs KHR_draco"},
        {"'children':[5]", "'children':[5,0]", "its own ancestor"},
        {"'children':[5]", "'children':[5,1]", "node 1 has more than one parent"},
        {"'children':[5]", "'children':[70]", "nodes[70], which it does not have"},
        {"'children':[5]", "'children':5", "'children' is not a list"},
        {"[0,1,0]", "[0,1e30,0]", "not a list of numbers in range"},
        {"'POSITION':0", "'POSITION':7", "positions have the wrong type"},
        {"'POSITION':0", "'POSITION':5", "a corner that its mesh lacks"},
        {"'count':24,'type':'VEC2'", "'count':23,'type':'VEC2'", "24 positions and 23 texture coordinates"},
        {"'count':24", "'count':2400", "do not fit their buffer view"},
        {"'buffer':0,", "'buffer':0,'byteOffset':4000,", "damaged or cut short"},
        {"[1,2,3]", "[1,2]", "a joint that its skin lacks"},
        {"[1,2,3]", "[1,2,3,4]", "more joints than inverse bind matrices"},
        {"'output':9", "'output':13", "more times than keys"},
        {"'sampler':0", "'sampler':-1", "index into its samplers"},
        {"'nodes':[0]", "'nodes':[]", "no triangles"},
        {"figure%20data.bin", "data:;base64,@@", "not base64"},
        {"figure%20data.bin", "Figure%20data.bin",
         "did you mean 'figure data.bin'? The folder has 'a.gltf', 'figure data.bin' and 'skin.png'"},
    };
    const scratch_path folder = scratch_create();
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        expect_of_edit(&folder, FIGURE_EDITS(cases[i][0], cases[i][1]), CAIRN_BAD_INPUT, cases[i][2]);
    }
    scratch_remove(&folder);
}

TEST(another_format_is_refused_whatever_it_is_called)
{
    const scratch_path folder = scratch_create();
    const char* obj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    expect_message(&folder, scratch_write(&folder, "mod/a.obj", obj).text, CAIRN_BAD_INPUT, "not glTF 2");
    expect_message(&folder, scratch_write(&folder, "mod/a.glb", obj).text, CAIRN_BAD_INPUT, "not glTF 2");
    expect_message(&folder, scratch_write(&folder, "mod/a.glb", "").text, CAIRN_BAD_INPUT, "not glTF 2");
    expect_message(&folder, scratch_write(&folder, "mod/a.glb", "version https://git-lfs.example/1\n").text,
                   CAIRN_BAD_INPUT, "Git LFS pointer");
    scratch_remove(&folder);
}

TEST(a_missing_or_broken_texture_is_left_out_with_a_warning)
{
    const scratch_path folder = scratch_create();
    expect_of_edit(&folder, FIGURE_EDITS("skin.png", "skim.png"), CAIRN_OK, "did you mean 'skin.png'?");
    expect_of_edit(&folder, FIGURE_EDITS("skin.png", "a.gltf"), CAIRN_OK, "not a PNG or a JPEG");
    size_t size = 0;
    char* picture = scratch_read(&folder, "mod/skin.png", &size);
    scratch_write_bytes(&folder, "mod/short.png", picture, size - 24);
    picture[18] = 0x40; // The third byte of its width.
    scratch_write_bytes(&folder, "mod/wide.png", picture, size);
    free(picture);
    expect_of_edit(&folder, FIGURE_EDITS("skin.png", "short.png"), CAIRN_OK, "damaged or cut short");
    expect_of_edit(&folder, FIGURE_EDITS("skin.png", "wide.png"), CAIRN_OK, "16386 by 2 pixels");
    scratch_remove(&folder);
}

TEST(nothing_outside_the_folders_is_read)
{
    const scratch_path folder = scratch_create();
    const scratch_path outside = figure_write(&folder, "mod2/a.gltf", FIGURE_APART);
    const scratch_path picture = scratch_path_of(&folder, "mod2/skin.png");
    figure_write(&folder, "mod/a.gltf", FIGURE_APART);
    assert_int_equal(symlink("../mod2", scratch_path_of(&folder, "mod/link").text), 0);
    assert_int_equal(mkfifo(scratch_path_of(&folder, "mod/pipe").text, S_IRWXU), 0);
    const char* const cases[][2] = {
        {"../mod2/skin.png", "leads outside"},
        {"..\\\\mod2\\\\skin.png", "leads outside"},
        {"%2e%2e%2fmod2/skin.png", "leads outside"},
        {"../mod2/absent.png", "leads outside"},
        {"link/skin.png", "leads outside"},
        {picture.text, "not a path relative"},
        {"file:skin.png", "not a path relative"},
        {"C:/skin.png", "not a path relative"},
        {"pipe", "not a regular file"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        expect_of_edit(&folder, FIGURE_EDITS("skin.png", cases[i][0]), CAIRN_OK, cases[i][1]);
        expect_of_edit(&folder, FIGURE_EDITS("figure%20data.bin", cases[i][0], "'source':0", ""),
                       CAIRN_BAD_INPUT, cases[i][1]);
    }
    expect_message(&folder, outside.text, CAIRN_BAD_INPUT, "leads outside");
    expect_message(&folder, scratch_path_of(&folder, "mod/link/a.gltf").text, CAIRN_BAD_INPUT,
                   "leads outside");
    scratch_remove(&folder);
}

TEST(what_is_past_a_limit_is_refused)
{
    const scratch_path folder = scratch_create();
    cairn_text nodes = {0};
    cairn_text_add(&nodes, "'skin':0}");
    for (uint32_t i = 0; i < CAIRN_MAX_ASSET_BONES; i++) {
        cairn_text_add(&nodes, i < CAIRN_MAX_ASSET_BINDS ? ",{'mesh':1}" : ",{}");
        if (i == CAIRN_MAX_ASSET_BINDS) {
            expect_of_edit(&folder,
                           FIGURE_EDITS("'skin':0}", nodes.bytes, "'scene':0,'scenes':[{'nodes':[0]}],", ""),
                           CAIRN_OVER_LIMIT, "256 bones and nodes that carry vertices");
        }
    }
    expect_of_edit(&folder, FIGURE_EDITS("'skin':0}", nodes.bytes), CAIRN_OVER_LIMIT, "1024 nodes");
    cairn_text_free(&nodes);
    expect_of_edit(&folder, FIGURE_EDITS("'count':24", "'count':4000000000"), CAIRN_OVER_LIMIT, "numbers");
    enum {
        COMMAS = 10000001
    };
    char* commas = memset(test_malloc(COMMAS), ',', COMMAS);
    const scratch_path long_list = scratch_write_bytes(&folder, "mod/list.gltf", commas, COMMAS);
    test_free(commas);
    expect_message(&folder, long_list.text, CAIRN_OVER_LIMIT, "values in its JSON");
    const scratch_path large = scratch_write(&folder, "mod/large.glb", "");
    assert_int_equal(truncate(large.text, 256L * 1024 * 1024 + 1), 0);
    expect_message(&folder, large.text, CAIRN_OVER_LIMIT, "256 MiB");
    scratch_remove(&folder);
}

static void assert_sound(const cairn_asset* asset)
{
    for (const cairn_asset_mesh* mesh = asset->meshes; mesh < asset->meshes + asset->mesh_count; mesh++) {
        assert_true(mesh->bone < asset->bone_count && mesh->material < asset->material_count);
        for (uint32_t i = 0; i < mesh->index_count; i++) {
            assert_true(mesh->indices[i] < mesh->vertex_count);
            const cairn_asset_vertex at =
                cairn_asset_vertex_at_rest(asset, &mesh->vertices[mesh->indices[i]]);
            assert_true(at.binds[0] < asset->bind_count && isfinite(at.position.x + at.normal.x + at.uv.x));
            assert_float_equal(at.weights[0] + at.weights[1] + at.weights[2] + at.weights[3], 1, 1e-4F);
        }
    }
    for (const cairn_asset_clip* clip = asset->clips; clip < asset->clips + asset->clip_count; clip++) {
        assert_true(isfinite(clip->duration) && clip->duration >= 0);
        for (uint32_t i = 0; i < clip->channel_count; i++) {
            assert_true(clip->channels[i].bone < asset->bone_count);
        }
    }
}

// Digits are swapped for digits, since most other changes to the JSON only break its syntax.
static void mutate(char* bytes, size_t size, uint64_t draw)
{
    size_t at = draw % size;
    const uint64_t choice = cairn_mix(draw, 0);
    while (choice % 4 != 0 && at + 1 < size && (bytes[at] < '0' || bytes[at] > '9')) {
        at++;
    }
    bytes[at] = (char)(choice % 4 != 0 ? '0' + (choice >> 8U) % 10 : choice >> 8U);
}

TEST(a_mutated_or_shortened_file_is_sound_or_refused)
{
    enum {
        ROUNDS = 1000
    };
    const scratch_path folder = scratch_create();
    figure_write(&folder, "a.glb", FIGURE_GLB);
    uint32_t loaded = 0;
    for (uint64_t round = 0; round < ROUNDS; round++) {
        size_t size = 0;
        char* bytes = scratch_read(&folder, "a.glb", &size);
        for (uint64_t i = 0; i <= round % 3; i++) {
            mutate(bytes, size, cairn_mix(round + 1, i));
        }
        const scratch_path path =
            scratch_write_bytes(&folder, "b.glb", bytes, round % 16 == 0 ? round * size / ROUNDS : size);
        free(bytes);
        cairn_asset asset;
        cairn_report report = {0};
        if (cairn_asset_load_path((cairn_allocator){0}, path.text, NULL, 0, &asset, &report) == CAIRN_OK) {
            assert_sound(&asset);
            loaded++;
        } else {
            assert_int_equal(report.error_count, 1);
            assert_null(strstr(report.messages[report.count - 1].text, "Assimp"));
        }
        cairn_report_free(&report);
        cairn_asset_free(&asset);
    }
    assert_in_range(loaded, ROUNDS / 10, ROUNDS - ROUNDS / 10);
    scratch_remove(&folder);
}

TEST(a_png_with_more_data_than_its_size_allows_is_not_inflated)
{
    const scratch_path folder = scratch_create();
    figure_write(&folder, "mod/a.gltf", FIGURE_APART);
    static const uint8_t black[64 * 64 * 4];
    assert_true(stbi_write_png(scratch_path_of(&folder, "mod/whole.png").text, 64, 64, 4, black, 0));
    size_t size = 0;
    char* picture = scratch_read(&folder, "mod/whole.png", &size);
    picture[19] = picture[23] = 1; // The last bytes of its width and its height.
    scratch_write_bytes(&folder, "mod/stuffed.png", picture, size);
    free(picture);
    expect_of_edit(&folder, FIGURE_EDITS("skin.png", "stuffed.png"), CAIRN_OK, "it is damaged");
    scratch_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_damage_is_named),
        cmocka_unit_test(another_format_is_refused_whatever_it_is_called),
        cmocka_unit_test(a_missing_or_broken_texture_is_left_out_with_a_warning),
        cmocka_unit_test(nothing_outside_the_folders_is_read),
        cmocka_unit_test(what_is_past_a_limit_is_refused),
        cmocka_unit_test(a_mutated_or_shortened_file_is_sound_or_refused),
        cmocka_unit_test(a_png_with_more_data_than_its_size_allows_is_not_inflated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
