// `cairn rig`: what a glTF file holds, and content to start from.
#include "cli/cli.h"

#ifdef CAIRN_HAS_GLTF

#include "gltf/draft.h"

// Takes both, and gives the list or null.
static json_t* append(json_t* list, json_t* item)
{
    if (json_array_append_new(list, item) == 0) {
        return list;
    }
    json_decref(list);
    return NULL;
}

static json_t* json_of_point(cairn_vec3 point)
{
    return json_pack("[o,o,o]", cli_json_float(point.x), cli_json_float(point.y), cli_json_float(point.z));
}

static json_t* json_of(const cairn_asset* asset, const char* draft)
{
    json_t* bones = json_array();
    for (const cairn_asset_bone* bone = asset->bones; bone < asset->bones + asset->bone_count; bone++) {
        json_t* parent = bone->parent != CAIRN_ASSET_NONE ? json_integer(bone->parent) : json_null();
        bones = append(bones, json_pack("{s:o, s:o}", "name", cli_json_text(bone->name), "parent", parent));
    }
    json_t* meshes = json_array();
    for (const cairn_asset_mesh* mesh = asset->meshes; mesh < asset->meshes + asset->mesh_count; mesh++) {
        meshes = append(meshes, json_pack("{s:i, s:i, s:b}", "bone", (int)mesh->bone, "triangles",
                                          (int)(mesh->index_count / 3), "skinned", mesh->is_skinned));
    }
    json_t* clips = json_array();
    for (const cairn_asset_clip* clip = asset->clips; clip < asset->clips + asset->clip_count; clip++) {
        clips = append(clips, json_pack("{s:o, s:o}", "name", cli_json_text(clip->name), "seconds",
                                        cli_json_float(clip->duration)));
    }
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o}", "low", json_of_point(asset->low), "high",
                     json_of_point(asset->high), "bones", bones, "meshes", meshes, "clips", clips, "yaml",
                     cli_json_text(draft));
}

static cli_exit run(const cli_call* call)
{
    const char* path = cli_operand(call, 0);
    cairn_asset asset;
    cairn_report report = {0};
    cli_exit result =
        cli_finish(cairn_asset_load_path((cairn_allocator){0}, path, NULL, 0, &asset, &report), &report);
    if (result != CLI_EXIT_SUCCESS) {
        return result;
    }
    cairn_text text = {0};
    if (!cli_has(call, "json")) {
        cairn_asset_write_listing(&asset, &text);
    }
    cairn_asset_write_draft(&asset, path, &text);
    if (text.failed) {
        result = cli_error("out of memory");
    } else if (cli_has(call, "json")) {
        result = cli_print_json(json_of(&asset, text.bytes));
    } else {
        cli_print("%s", text.bytes);
    }
    cairn_text_free(&text);
    cairn_asset_free(&asset);
    return result;
}

#else

static cli_exit run(CAIRN_MAYBE_UNUSED const cli_call* call)
{
    return cli_error("this program was built without graphics, so it cannot read model files");
}

#endif

const cli_command cli_rig_command = {
    .name = "rig",
    .summary = "Lists a glTF file's bones and clips, and drafts its rig.",
    .usage = "FILE",
    .details = "All that it prints is YAML that a game or a mod can use. Comments list the size,\n"
               "bones, meshes and clips. The rig's sockets, moves, height and facing are guessed\n"
               "from names and shape, so look them over.",
    .example = "cairn rig Knight.glb > knight.yaml\ncairn rig Fox.gltf --json",
    .least_operands = 1,
    .most_operands = 1,
    .options = CLI_OPTIONS({"json", CLI_FLAG, NULL, .help = "Prints the lists and the draft as JSON."}),
    .run = run,
};
