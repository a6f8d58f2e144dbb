// Which layers there are, and which of them show.
#include "core/gizmo_layers.h"
#include "systems/gizmos/board.h"
#include "systems/gizmos/gather.h"
#include "systems/standard.h"

#include <stdio.h>
#include <string.h>

#define SEPARATORS ", "

enum {
    LONGEST_QUOTE = 64 // Bytes of an unknown name that are told back.
};

cairn_status cairn_registry_add_gizmo_layer(cairn_registry* registry, const char* name, cairn_color color,
                                            cairn_report* report)
{
    return cairn_registry_define(registry, CAIRN_TYPE(cairn_gizmo_layer), name, &(cairn_gizmo_layer){color},
                                 report);
}

cairn_status cairn_gizmos_register(cairn_registry* registry, cairn_report* report)
{
    static const struct {
        const char* name;
        cairn_color color;
    } standard[] = {
        {"mesh", {96, 220, 255, 255}},
        {"paths", {130, 255, 130, 255}},
        {"routes", {255, 190, 70, 255}},
        {"noises", {255, 140, 200, 255}},
    };
    cairn_status status = cairn_registry_add_event(registry, CAIRN_EVENT_DEF(cairn_gizmos_query), report);
    status =
        status == CAIRN_OK ? cairn_registry_add_resource(registry, &cairn_gizmos_resource, report) : status;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(standard) && status == CAIRN_OK; i++) {
        if (cairn_registry_find(registry, CAIRN_TYPE(cairn_gizmo_layer), cairn_name_of(standard[i].name)) ==
            NULL) {
            status = cairn_registry_add_gizmo_layer(registry, standard[i].name, standard[i].color, report);
        }
    }
    return status;
}

bool cairn_shows_layer(const cairn_shown_layers* shown, cairn_name layer)
{
    for (uint32_t i = 0; i < shown->count; i++) {
        if (cairn_name_equals(shown->names[i], layer)) {
            return true;
        }
    }
    return shown->is_all;
}

static cairn_status report_unknown(const cairn_registry* registry, const char* name, size_t length,
                                   cairn_report* report)
{
    char typed[LONGEST_QUOTE + 1];
    (void)snprintf(typed, sizeof typed, "%.*s", (int)(length < LONGEST_QUOTE ? length : LONGEST_QUOTE), name);
    cairn_suggestion suggestion = {.typed = typed};
    cairn_suggestion_offer(&suggestion, CAIRN_EVERY_GIZMO_LAYER);
    cairn_suggest_gizmo_layer(registry, &suggestion);
    return cairn_report_error(report, (cairn_place){0}, "there is no layer of gizmos named '%s'%s", typed,
                              suggestion.best != NULL ? cairn_suggestion_hint(&suggestion).text
                                                      : "; try mesh, paths, routes, all, or a system's name");
}

static cairn_status add_shown(const cairn_registry* registry, const char* text, size_t length,
                              cairn_shown_layers* shown, cairn_report* report)
{
    const cairn_name name = cairn_name_of_bytes(text, length);
    if (cairn_name_equals(name, cairn_name_of(CAIRN_EVERY_GIZMO_LAYER))) {
        shown->is_all = true;
        return CAIRN_OK;
    }
    if (!cairn_is_gizmo_layer(registry, name)) {
        return report_unknown(registry, text, length, report);
    }
    if (cairn_shows_layer(shown, name)) {
        return CAIRN_OK;
    }
    if (shown->count == CAIRN_MOST_SHOWN_LAYERS) {
        return cairn_report_error(report, (cairn_place){0},
                                  "at most %u layers of gizmos can be named; try '%s'",
                                  CAIRN_MOST_SHOWN_LAYERS, CAIRN_EVERY_GIZMO_LAYER);
    }
    shown->names[shown->count++] = name;
    return CAIRN_OK;
}

cairn_status cairn_world_show_gizmos(cairn_world* world, const char* layers, cairn_report* report)
{
    cairn_shown_layers shown = {0};
    for (const char* at = layers + strspn(layers, SEPARATORS); *at != '\0'; at += strspn(at, SEPARATORS)) {
        const size_t length = strcspn(at, SEPARATORS);
        const cairn_status status = add_shown(cairn_world_registry(world), at, length, &shown, report);
        if (status != CAIRN_OK) {
            return status;
        }
        at += length;
    }
    cairn_gizmo_board* board = cairn_resource(cairn_host(world), &cairn_gizmos_resource);
    if (board->sheet == NULL && cairn_shows_any_layer(&shown)) {
        board->sheet = cairn_allocate(board->allocator, sizeof *board->sheet);
        if (board->sheet == NULL) {
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    board->world = world;
    board->shown = shown;
    cairn_world_erase_gizmos(world);
    return CAIRN_OK;
}
