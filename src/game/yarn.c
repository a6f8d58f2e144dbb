#include "game/yarn.h"

#include "game/run.h"

#include <cairn/content/yarn.h>

CAIRN_YARN(depth)
{
    const cairn_run_state* run = cairn_resource(self, &cairn_run_resource);
    call->result.number = (float)run->depth;
}

CAIRN_YARN(level)
{
    const cairn_run_state* run = cairn_resource(self, &cairn_run_resource);
    call->result.text = cairn_registry_spell(call->words->registry, run->level);
}

static const cairn_yarn_def functions[] = {
    {"depth", .is_function = true, .gives = CAIRN_DIALOGUE_NUMBER, .run = depth},
    {"level", .is_function = true, .gives = CAIRN_DIALOGUE_STRING, .run = level},
};

cairn_status cairn_run_add_yarn(cairn_registry* registry, cairn_report* report)
{
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(functions) && status == CAIRN_OK; i++) {
        status = cairn_registry_add_yarn(registry, &functions[i], report);
    }
    return status;
}
