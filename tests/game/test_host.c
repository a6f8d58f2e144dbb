// A host that knows only the public headers, with a leaf, a Yarn command and a kind of content of its own.
#include "support/scratch_folder.h"
#include "support/test.h"

#include <cairn/content/yarn.h>
#include <cairn/game.h>

static const char yard[] =
    "id: yard\nlevel: yard\nplayer: hero\n"
    "edges: {open: }\n"
    "tile_groups: {all: }\n"
    "levels: {yard: {tiles: {groups: [all], width: 3, height: 3}}}\n"
    "tiles: {lawn: {group: all, edges: {north: open, east: open, south: open, west: open}}}\n"
    "texts: {greeting: 'Hello, {who}.'}\n"
    "models: {pawn: {parts: {trunk: {shape: box}}}}\n"
    "rigs: {pawn: {sockets: {head: {position: [0, 2, 0]}}}}\n"
    "cues: {ouch: {event: damage, presets: [hero], shake: 0.5}}\n"
    "trees: {abacus: {keys: {total: {integer: 3}}, root: {sequence: [{double: {key: $total}}, {wait: "
    "50}]}}}\n"
    "presets:\n"
    "  hero: {systems: {place: , player_controls: , health: , body: {model: pawn}}}\n"
    "  clerk: {systems: {place: , ai: {tree: abacus, every: 0}}}\n"
    "  friar: {systems: {place: , fixture: , speaker: {node: Friar}}}\n";

static const char sermon[] =
    "title: Friar\n---\n<<declare $alms = 2>>\n<<tithe 5>>\nFriar: You owe {$alms}.\n"
    "-> Pay.\n-> Run. #leave\n===\n";

CAIRN_LEAF(double_key)
{
    cairn_behavior_value value = cairn_leaf_read_port(leaf, 0);
    value.integer *= 2;
    return cairn_succeed_if(cairn_leaf_write_port(leaf, 0, value));
}

static const cairn_leaf_def double_leaf = {
    .name = "double",
    .ports = CAIRN_LEAF_PORTS({.name = "key", .type = CAIRN_BEHAVIOR_INTEGER}),
    .tick = double_key};

CAIRN_YARN(tithe)
{
    cairn_dialogue_value alms;
    assert_int_equal(cairn_yarn_variable_get(self, "$alms", &alms), CAIRN_OK);
    alms.number += call->arguments[0].number;
    assert_int_equal(cairn_yarn_variable_set(self, "$alms", alms), CAIRN_OK);
}

static const cairn_yarn_def tithe_command = {
    .name = "tithe", .parameters = {{.name = "AMOUNT", .type = CAIRN_DIALOGUE_NUMBER}}, .run = tithe};

CAIRN_STRUCT(tonic, (float, strength, "Hit points restored."));

static cairn_status note_place(const cairn_check* check)
{
    const tonic* value = check->value;
    *(uint32_t*)check->context = cairn_check_place(check, &value->strength).line;
    return CAIRN_OK;
}

static cairn_status add_content(void* context, cairn_content* content, cairn_report* report)
{
    const cairn_kind_def tonics = {
        .key = "tonics", .noun = "tonic", .type = CAIRN_TYPE(tonic), .check = note_place, .context = context};
    cairn_registry* registry = cairn_content_registry(content);
    assert_int_equal(cairn_registry_add_leaf(registry, &double_leaf, report), CAIRN_OK);
    assert_int_equal(cairn_registry_add_yarn(registry, &tithe_command, report), CAIRN_OK);
    return cairn_content_add_kind(content, &tonics, report);
}

typedef struct host {
    scratch_path folder;
    cairn_library library;
    uint32_t tonic_line;
    cairn_game* game;
    cairn_self* self;
} host;

static void open_host(host* own)
{
    *own = (host){.folder = scratch_create()};
    scratch_write(&own->folder, "game.yaml", yard);
    scratch_write(&own->folder, "friar.yarn", sermon);
    scratch_write(&own->folder, "tonics.yaml", "tonics:\n  tea:\n    strength: 2\n");
    const cairn_library_def def = {
        .folder = own->folder.text, .add_content = add_content, .context = &own->tonic_line};
    cairn_report report = {0};
    const cairn_status status = cairn_library_load(&def, &own->library, &report);
    assert_string_equal(report.count > 0 ? report.messages[0].text : "", "");
    assert_int_equal(status, CAIRN_OK);
    const cairn_world_def world = cairn_world_defaults(own->library.registry);
    assert_int_equal(cairn_game_create(&world, &own->game, NULL), CAIRN_OK);
    own->self = cairn_host(cairn_game_world(own->game));
}

static void close_host(host* own)
{
    cairn_game_destroy(own->game);
    cairn_library_free(&own->library);
    scratch_remove(&own->folder);
}

static void play(const host* own, uint32_t frames)
{
    for (uint32_t i = 0; i < frames; i++) {
        cairn_game_step(own->game, (cairn_input){0});
    }
}

TEST(a_leaf_in_c_reads_and_writes_the_key_that_its_node_binds)
{
    host own;
    open_host(&own);
    const cairn_entity clerk = cairn_spawn(own.self, cairn_name_of("clerk"));
    play(&own, 3);
    cairn_thoughts_query thoughts = {0};
    CAIRN_ASK(own.self, clerk, cairn_thoughts_query, &thoughts);
    int64_t total = 0;
    for (uint32_t i = 0; i < thoughts.keys.count; i++) {
        const cairn_blackboard_entry* key = &thoughts.keys.items[i];
        total = cairn_name_equals(key->key, cairn_name_of("total")) ? key->value.integer : total;
    }
    assert_int_equal(total, 6);
    close_host(&own);
}

TEST(a_command_in_c_changes_what_the_conversation_shows)
{
    host own;
    open_host(&own);
    const cairn_entity friar = cairn_spawn(own.self, cairn_name_of("friar"));
    play(&own, 1);
    CAIRN_SEND(own.self, friar, cairn_converse_event, .node = cairn_name_of("Friar"));
    play(&own, 5);
    cairn_conversation talk;
    assert_true(cairn_world_conversation(cairn_game_world(own.game), &talk));
    assert_string_equal(talk.line.text, "You owe 7.");
    for (uint32_t i = 0; i < 3 && talk.option_count == 0; i++) {
        cairn_game_step(own.game, (cairn_input){.reply = true});
        assert_true(cairn_world_conversation(cairn_game_world(own.game), &talk));
    }
    assert_int_equal(cairn_conversation_way_out(&talk), 2);
    close_host(&own);
}

TEST(a_renderer_finds_in_the_registry_what_a_scene_names)
{
    host own;
    open_host(&own);
    play(&own, 2);
    cairn_scene scene;
    assert_int_equal(cairn_game_scene(own.game, &(cairn_scene_options){.blend = 1, .radius = 9}, &scene),
                     CAIRN_OK);
    assert_int_equal(scene.figure_count, 1);
    const cairn_figure* hero = &scene.figures[0];
    const cairn_model* model = cairn_registry_find(scene.registry, CAIRN_TYPE(cairn_model), hero->model);
    assert_int_equal(model->parts.items[0].value.shape, CAIRN_PRIMITIVE_BOX);
    const cairn_rig* rig = cairn_rig_of(scene.registry, hero->model, hero->rig);
    assert_float_equal(cairn_rig_find_socket(rig, cairn_name_of("head"))->position.y, 2, 0);
    assert_null(cairn_rig_find_socket(rig, cairn_name_of("tail")));
    const cairn_whereabouts* player = cairn_resource(own.self, &cairn_player_resource);
    assert_true(cairn_entity_equals(player->entity, hero->entity));

    char line[16];
    const char* words = cairn_words_find(scene.registry, cairn_name_of("greeting"));
    assert_int_equal(cairn_words_fill(line, sizeof line, words, CAIRN_WORDS_BLANKS({"who", "Ada"})), 11);
    assert_string_equal(line, "Hello, Ada.");
    assert_true(cairn_name_equals(cairn_game_settings_of(scene.registry)->player, cairn_name_of("hero")));
    assert_int_equal(own.tonic_line, 3);
    close_host(&own);
}

// Two libraries keep their leaves, commands and cues' rules at different addresses.
TEST(a_save_goes_on_alike_under_another_library_whose_content_is_gone)
{
    host first;
    host second;
    open_host(&first);
    open_host(&second);
    assert_int_equal(cairn_content_hash(first.library.content), cairn_content_hash(second.library.content));
    (void)cairn_spawn(first.self, cairn_name_of("clerk"));
    play(&first, 3);
    const scratch_path path = scratch_path_of(&first.folder, "one.save");
    const cairn_save_options options = cairn_library_save_options(&first.library);
    assert_int_equal(cairn_save_to_file(cairn_game_world(first.game), &options, path.text, NULL), CAIRN_OK);

    cairn_game_destroy(second.game);
    cairn_content_destroy(second.library.content);
    second.library.content = NULL;
    cairn_save_data data;
    assert_int_equal(cairn_save_data_read((cairn_allocator){0}, path.text, &data, NULL), CAIRN_OK);
    const cairn_world_def def = cairn_world_defaults(second.library.registry);
    assert_int_equal(cairn_game_load(&def, &options, data.bytes, data.size, &second.game, NULL), CAIRN_OK);
    cairn_save_data_free(&data);

    cairn_game* const games[] = {first.game, second.game};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(games); i++) {
        assert_int_equal(cairn_game_cues(games[i]).count, 0);
        CAIRN_SEND(cairn_host(cairn_game_world(games[i])), cairn_game_player(games[i]), cairn_damage_event,
                   .amount = 1);
        cairn_game_step(games[i], (cairn_input){0});
        assert_int_equal(cairn_game_cues(games[i]).count, 1);
    }
    assert_int_equal(cairn_world_hash(cairn_game_world(first.game)),
                     cairn_world_hash(cairn_game_world(second.game)));
    assert_string_equal(cairn_outcome_text(cairn_game_outcome(second.game)), "running");
    close_host(&first);
    close_host(&second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_leaf_in_c_reads_and_writes_the_key_that_its_node_binds),
        cmocka_unit_test(a_command_in_c_changes_what_the_conversation_shows),
        cmocka_unit_test(a_renderer_finds_in_the_registry_what_a_scene_names),
        cmocka_unit_test(a_save_goes_on_alike_under_another_library_whose_content_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
