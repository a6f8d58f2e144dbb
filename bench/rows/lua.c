// lua: pipeline_10 with Acrobatic written in Lua, against the same all in C.
#include "rows/pipeline.h"
#include "script/script.h"
#include "stage.h"

// Fields lie in the order of their names, so these are named to lie as skill_state's do.
static const char acrobatic[] =
    "cairn.system {\n"
    "  name = 'acrobatic', order = 300,\n"
    "  state = { move = 'uint32', reach = 'float', times = 'uint32', travelled = 'float' },\n"
    "  own = {\n"
    "    dodge = function(self, event)\n"
    "      if event.move ~= 0 then\n"
    "        local skill = self.state\n"
    "        local reach = skill.reach\n"
    "        event.move = skill.move\n"
    "        event.reach = reach\n"
    "        skill.times = skill.times + 1\n"
    "        skill.travelled = skill.travelled + reach\n"
    "      end\n"
    "    end,\n"
    "  },\n"
    "}\n";

typedef struct scripted_stage {
    bench_stage stage;
    cairn_scripts* scripts;
} scripted_stage;

static void* start(uint32_t entity_count)
{
    scripted_stage* state = bench_allocate(1, sizeof *state);
    pipeline_open(&state->stage, entity_count);
    state->scripts = cairn_scripts_create(&(cairn_scripts_def){.registry = state->stage.registry});
    cairn_report report = {0};
    if (state->scripts == NULL ||
        cairn_scripts_load_text(state->scripts, "bench", "acrobatic.lua", acrobatic, &report) != CAIRN_OK) {
        bench_fail(report.count > 0 ? report.messages[0].text : "out of memory");
    }
    pipeline_populate(&state->stage,
                      cairn_registry_find_system(state->stage.registry, cairn_name_of("acrobatic")),
                      PIPELINE_10_PERIOD);
    return state;
}

static void stop(void* state)
{
    cairn_scripts* scripts = ((scripted_stage*)state)->scripts;
    bench_stage_stop(state);
    cairn_scripts_destroy(scripts);
}

static const bench_contestant scripted = {
    .start = start, .round = bench_stage_step, .checksum = pipeline_checksum, .stop = stop};

const bench_row lua_row = {
    .name = "lua",
    .unit = BENCH_MILLISECONDS,
    .rounds = 10,
    .entries = {{"cairn", &scripted, PIPELINE_ENTITIES, 1}, {"self", &pipeline_cairn, PIPELINE_10_PERIOD, 1}},
};

const bench_row lua_growth = {
    .name = "lua",
    .unit = BENCH_NANOSECONDS,
    .rounds = 10,
    .entries = {{"100,000 entities", &scripted, PIPELINE_ENTITIES, PIPELINE_ENTITIES},
                {"1,000,000 entities", &scripted, 10 * PIPELINE_ENTITIES, 10 * PIPELINE_ENTITIES}},
};
