// A crowd whose members follow a behavior tree, see, lift fog and run a Yarn script.
#include "scene.h"
#include "support/test.h"

enum {
    SIGHT_RANGE = 24, // Cells.
    FRAMES_BETWEEN_LOOKS = 8,
};

static const char script[] =
    "title: Start\n---\n"
    "<<declare $odds = 0.1>>\n"
    "<<set $odds = ($odds * 1.7 + random() / 3) % 5>>\n"
    "=> Guard: I make it {$odds} to {dice(6)}.\n"
    "=> Guard: Say {round_places($odds / 7, 3)}, café talk.\n"
    "=> Guard: [plural value={random_range(1, 3)} one=\"A moth\" other=\"% moths\"/]!\n"
    "===\n";

static cairn_behavior_result gossip(const cairn_behavior_call* call)
{
    scene* on = ((guard*)call->context)->scene;
    cairn_dialogue_view view = {0};
    assert_int_equal(cairn_dialogue_start(on->gossip, &on->told, &on->teller, "Start", NULL), CAIRN_OK);
    assert_int_equal(cairn_dialogue_advance(on->gossip, &on->told, &on->teller, NULL), CAIRN_OK);
    assert_int_equal(cairn_dialogue_look(on->gossip, &on->told, &on->teller, &view), CAIRN_OK);
    fold(on, cairn_name_of(view.line.full_text).hash);
    on->tally.lines += view.phase == CAIRN_DIALOGUE_LINE ? 1 : 0;
    cairn_dialogue_view_free(&view);
    return CAIRN_BEHAVIOR_SUCCESS;
}

static void set_out(const cairn_behavior_call* call)
{
    const guard* self = call->context;
    scene* on = self->scene;
    cairn_crowd_go_to(on->crowd, self->member, on->spots[cairn_random_below(&on->random, on->spot_count)], 1);
}

static cairn_behavior_result walk(const cairn_behavior_call* call)
{
    const guard* self = call->context;
    const cairn_nav_agent* agent = cairn_crowd_agent(self->scene->crowd, self->member);
    self->scene->tally.arrivals += agent->status == CAIRN_AGENT_ARRIVED ? 1 : 0;
    return cairn_nav_agent_is_busy(agent) ? CAIRN_BEHAVIOR_RUNNING : CAIRN_BEHAVIOR_SUCCESS;
}

static void compile(scene* on)
{
    static const cairn_behavior_leaf leaves[] = {{.name = "walk", .start = set_out, .tick = walk},
                                                 {.name = "gossip", .tick = gossip}};
    const cairn_behavior_node_def steps[] = {
        {.kind = "chance",
         .chance = 0.7F,
         .children = &(cairn_behavior_node_def){.kind = "gossip"},
         .child_count = 1},
        {.kind = "walk"},
        {.kind = "wait", .frames = 5},
    };
    const cairn_behavior_node_def root = {
        .kind = "sequence", .children = steps, .child_count = CAIRN_COUNT_OF(steps)};
    const cairn_behavior_library library = {.trees =
                                                &(cairn_behavior_tree_def){.name = "guard", .root = &root},
                                            .tree_count = 1,
                                            .leaves = leaves,
                                            .leaf_count = CAIRN_COUNT_OF(leaves)};
    assert_int_equal(
        cairn_behavior_compile(&(cairn_behavior_def){.library = &library, .name = "guard"}, &on->tree, NULL),
        CAIRN_OK);

    const cairn_dialogue_source source = {"gossip.yarn", script, sizeof script - 1};
    const cairn_dialogue_def def = {.sources = &source, .source_count = 1};
    assert_int_equal(cairn_dialogue_compile(&def, &on->gossip, NULL), CAIRN_OK);
}

void guards_start(scene* on)
{
    compile(on);
    on->teller = (cairn_dialogue_host){.names = cairn_names_create(NULL), .random = &on->random};
    on->crowd = cairn_crowd_create(&(cairn_crowd_def){.is_mesh_final = true});
    on->field = cairn_vision_field_create(NULL);
    on->fog = cairn_fog_create(NULL);
    assert_true(on->teller.names != NULL && on->crowd != NULL && on->field != NULL && on->fog != NULL);
    for (uint32_t i = 0; i < GUARD_COUNT; i++) {
        // They start in ranks, so that many neighbors are equally near.
        const uint32_t rank = i / 4;
        const cairn_crowd_member_def def = {.mesh = on->mesh,
                                            .position = {22.5F + (float)(i % 4), 22.5F + (float)rank},
                                            .radius = 0.4F,
                                            .speed = 6,
                                            .acceleration = 30};
        guard* self = &on->guards[i];
        *self = (guard){.scene = on, .entity = cairn_spawn(cairn_host(on->world), cairn_name_of("guard"))};
        assert_int_equal(cairn_crowd_add(on->crowd, &def, &self->member, NULL), CAIRN_OK);
    }
}

static void look(scene* on, cairn_pose pose)
{
    cairn_viewer viewer = {
        .cell = cairn_vision_cell_at(on->grid, pose.position), .range = SIGHT_RANGE, .sees_faces = true};
    assert_int_equal(cairn_vision_cone_make(pose.facing, 2, &viewer.cone), 0);
    assert_int_equal(cairn_vision_look(on->grid, &viewer, 0, on->field), 0);
    assert_int_equal(cairn_fog_reveal(on->fog, cairn_vision_field_bits(on->field)), 0);
    for (uint32_t i = 0; i < GUARD_COUNT; i++) {
        const cairn_vision_cell cell =
            cairn_vision_cell_at(on->grid, cairn_crowd_position(on->crowd, on->guards[i].member));
        const bool is_own = cell.x == viewer.cell.x && cell.y == viewer.cell.y;
        on->tally.sightings += !is_own && cairn_vision_sees(on->grid, &viewer, cell, 0) ? 1 : 0;
    }
    fold(on, on->tally.sightings);
}

void guards_step(scene* on, int64_t frame)
{
    assert_int_equal(cairn_crowd_step(on->crowd, CAIRN_FRAME_SECONDS), CAIRN_OK);
    cairn_fog_dim(on->fog);
    for (uint32_t i = 0; i < GUARD_COUNT; i++) {
        guard* self = &on->guards[i];
        const cairn_behavior_host host = {.context = self, .frame = frame, .random = &on->random};
        assert_int_equal(cairn_behavior_tick(on->tree, &self->mind, &host, NULL), CAIRN_OK);
        const cairn_pose pose = {.position = cairn_crowd_position(on->crowd, self->member),
                                 .facing = cairn_vec2_angle(cairn_crowd_velocity(on->crowd, self->member)),
                                 .scale = 1};
        assert_true(
            cairn_space_put(on->space, self->entity, GUARD_LAYER, (cairn_shape){.radius = 0.4F}, pose));
        FOLD_VALUE(on, cairn_vec2, &pose.position);
        if ((frame + i) % FRAMES_BETWEEN_LOOKS == 0) {
            look(on, pose);
        }
    }
}

void guards_stop(scene* on)
{
    for (uint32_t i = 0; i < GUARD_COUNT; i++) {
        FOLD_VALUE(on, cairn_nav_agent, cairn_crowd_agent(on->crowd, on->guards[i].member));
        FOLD_VALUE(on, cairn_behavior_state, &on->guards[i].mind);
        cairn_value_free((cairn_allocator){0}, CAIRN_TYPE(cairn_behavior_state), &on->guards[i].mind);
    }
    for (uint32_t i = 0; i < cairn_fog_chunk_count(on->fog); i++) {
        for (uint32_t row = 0; row < CAIRN_FOG_CHUNK_SIDE; row++) {
            fold(on, cairn_fog_chunk_at(on->fog, i)->rows[row]);
        }
    }
    FOLD_VALUE(on, cairn_dialogue_state, &on->told);
    cairn_value_free(on->teller.allocator, CAIRN_TYPE(cairn_dialogue_state), &on->told);
    cairn_names_destroy(on->teller.names);
    cairn_dialogue_destroy(on->gossip);
    cairn_behavior_tree_destroy(on->tree);
    cairn_fog_destroy(on->fog);
    cairn_vision_field_destroy(on->field);
    cairn_crowd_destroy(on->crowd);
}
