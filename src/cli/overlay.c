#include "cli/overlay.h"

#include <string.h>

cairn_status cli_overlay_choose(cli_overlay* overlay, cairn_world* world, const char* layers,
                                cairn_report* report)
{
    const cairn_status status = cairn_world_show_gizmos(world, layers, report);
    if (status == CAIRN_OK) {
        cairn_text_truncate(&overlay->layers, 0);
        cairn_text_add(&overlay->layers, layers);
    }
    return status;
}

cairn_status cli_overlay_cycle(cli_overlay* overlay, cairn_world* world, cairn_report* report)
{
    const char* shown = cairn_text_string(&overlay->layers);
    uint32_t count = 0;
    const cairn_named_value* added =
        cairn_registry_definitions(cairn_world_registry(world), CAIRN_TYPE(cairn_gizmo_layer), &count);
    const char* next = *shown == '\0' && count > 0 ? added[0].text : "";
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(added[i].text, shown) == 0) {
            next = i + 1 < count ? added[i + 1].text : CAIRN_EVERY_GIZMO_LAYER;
        }
    }
    return cli_overlay_choose(overlay, world, next, report);
}

void cli_overlay_carry_over(cli_overlay* overlay, cairn_world* world)
{
    if (cairn_world_show_gizmos(world, cairn_text_string(&overlay->layers), NULL) != CAIRN_OK) {
        cairn_text_truncate(&overlay->layers, 0);
    }
}

const char* cli_overlay_hint(cli_overlay* overlay, const cairn_scene* scene)
{
    cairn_text_truncate(&overlay->hint, 0);
    if (overlay->layers.length > 0) {
        cairn_text_format(&overlay->hint, "F3 overlay: %s", cairn_text_string(&overlay->layers));
    }
    if (scene->gizmos_left_out > 0) {
        cairn_text_format(&overlay->hint, " (%u over the limit)", scene->gizmos_left_out);
    }
    return cairn_text_string(&overlay->hint);
}

void cli_overlay_free(cli_overlay* overlay)
{
    cairn_text_free(&overlay->layers);
    cairn_text_free(&overlay->hint);
}
