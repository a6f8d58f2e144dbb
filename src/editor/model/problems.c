// What `cairn check` looks for once the content has loaded: faults in scenarios, tiles, models and sounds.
#include "editor/model/state.h"
#include "game/forest.h"
#include "game/forest/kinds.h"
#include "game/level/kind.h"
#include "game/scenario.h"

#include <cairn/base/random.h>

#include <string.h>

// Of all that a survey of the tiles reads. Never 0.
static uint64_t hash_tiles(const cairn_registry* registry)
{
    const cairn_type* const types[] = {CAIRN_TYPE(cairn_level), CAIRN_TYPE(cairn_tile),
                                       CAIRN_TYPE(cairn_tile_group), CAIRN_TYPE(cairn_edge_type),
                                       CAIRN_TYPE(cairn_landmark)};
    uint64_t hash = 0;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(types); i++) {
        uint32_t count = 0;
        const cairn_named_value* all = cairn_registry_definitions(registry, types[i], &count);
        for (uint32_t k = 0; k < count; k++) {
            hash = cairn_value_hash(types[i], all[k].value, cairn_mix(hash, all[k].name.hash));
        }
    }
    return hash | 1U;
}

// It takes longer than loading does, so tiles that it had nothing to say of are not surveyed again.
static void survey(cairn_workspace* workspace, const cairn_library* library, cairn_report* report)
{
    const uint64_t hash = hash_tiles(library->registry);
    const uint32_t count = report->count;
    if (hash != workspace->faultless_tiles &&
        cairn_forest_survey(workspace->allocator, library->content, report) == CAIRN_OK &&
        report->count == count) {
        workspace->faultless_tiles = hash;
    }
}

static bool is_same_message(const cairn_message* a, const cairn_message* b)
{
    return a->severity == b->severity && a->place.line == b->place.line &&
           a->place.column == b->place.column && strcmp(a->text, b->text) == 0 &&
           strcmp(a->place.file != NULL ? a->place.file : "", b->place.file != NULL ? b->place.file : "") ==
               0;
}

bool cairn_work_inspect(cairn_workspace* workspace, const cairn_library* library, bool is_sound)
{
    cairn_report found = {.allocator = workspace->allocator};
    if (is_sound && cairn_scenarios_check(library->content, &found) == CAIRN_OK) {
        survey(workspace, library, &found);
    }
    if (workspace->check_files != NULL) {
        workspace->check_files(library, &found);
    }
    bool is_same = found.count == workspace->findings.count;
    for (uint32_t i = 0; i < found.count && is_same; i++) {
        is_same = is_same_message(&found.messages[i], &workspace->findings.messages[i]);
    }
    cairn_report_free(&workspace->findings);
    workspace->findings = found;
    return !is_same;
}

static void copy_messages(cairn_report* to, const cairn_report* from)
{
    for (uint32_t i = 0; i < from->count; i++) {
        cairn_report_add(to, from->messages[i].severity, from->messages[i].place, "%s",
                         from->messages[i].text);
    }
}

void cairn_work_list_problems(cairn_workspace* workspace, const cairn_report* of_loading)
{
    cairn_report_free(&workspace->problems);
    copy_messages(&workspace->problems, of_loading);
    copy_messages(&workspace->problems, &workspace->findings);
}

const cairn_report* cairn_workspace_problems(const cairn_workspace* workspace)
{
    return &workspace->problems;
}
