// The world's entities, nearest first, narrowed by a search.
#include "editor/inspector/parts.h"

#include "editor/view/widget.h"
#include "game/run.h"
#include "systems/motion/place.h"

#include <stdlib.h>

typedef struct finding {
    cairn_entity entity;
    float distance; // Metres, rounded so that the list stays still; infinite for what is nowhere.
} finding;

typedef CAIRN_ARRAY(finding) findings;

static int compare_findings(const void* a, const void* b)
{
    const finding* one = a;
    const finding* other = b;
    if (one->distance != other->distance) {
        return one->distance < other->distance ? -1 : 1;
    }
    return one->entity.index < other->entity.index ? -1 : 1;
}

static bool is_wanted(const cairn_inspector* inspector, cairn_entity entity)
{
    const cairn_world* world = inspector->world;
    const char* search = inspector->entity_search;
    if (*search != '\0') {
        return cairn_world_has_system(world, entity, cairn_name_of(search)) ||
               cairn_search_matches(search, cairn_caption_entity(inspector, entity).text);
    }
    const bool is_scenery =
        cairn_stands_as_placed(world, entity) && !cairn_world_has_system(world, entity, cairn_name_of("ai"));
    return inspector->lists_scenery || (!cairn_world_is_stowed(world, entity) && !is_scenery &&
                                        cairn_entity_is_null(cairn_world_holder_of(world, entity)));
}

static void gather(const cairn_inspector* inspector, findings* found)
{
    const cairn_vec2 middle = cairn_focus_of(inspector->game).position;
    bool is_well = true;
    for (cairn_entity entity = cairn_world_next_entity(inspector->world, (cairn_entity){0});
         !cairn_entity_is_null(entity) && is_well;
         entity = cairn_world_next_entity(inspector->world, entity)) {
        if (is_wanted(inspector, entity)) {
            const cairn_locate_query place = cairn_inspector_locate(inspector, entity);
            const float distance = roundf(cairn_vec2_distance(place.position, middle));
            is_well =
                CAIRN_ARRAY_PUSH(inspector->allocator, found,
                                 (finding){entity, place.found && isfinite(distance) ? distance : INFINITY});
        }
    }
    if (found->count > 1) {
        qsort(found->items, found->count, sizeof *found->items, compare_findings);
    }
}

static cairn_caption whereabouts(const cairn_inspector* inspector, finding found)
{
    if (cairn_world_is_stowed(inspector->world, found.entity)) {
        return cairn_caption_of("put away");
    }
    if (!cairn_entity_is_null(cairn_world_holder_of(inspector->world, found.entity))) {
        return cairn_caption_of("held");
    }
    return isfinite(found.distance) ? cairn_caption_of("%.0f m", (double)found.distance)
                                    : cairn_caption_of("nowhere");
}

static void show_rows(cairn_inspector* inspector, const findings* found)
{
    cairn_gui* gui = inspector->gui;
    const float height = cairn_gui_row_height(gui);
    const cairn_gui_rows rows = cairn_gui_begin_rows(gui, found->count, height);
    const cairn_box room = cairn_gui_room(gui);
    for (uint32_t i = rows.first; i < rows.end && i < found->count; i++) {
        const cairn_entity entity = found->items[i].entity;
        cairn_gui_move_to(gui, cairn_vec2_make(room.left, room.top + (float)(i - rows.first) * height));
        if (cairn_gui_choice(gui, cairn_caption_entity(inspector, entity).text,
                             cairn_entity_equals(entity, inspector->selected))) {
            cairn_inspector_select(inspector, entity);
        }
        cairn_tag_last(gui, CAIRN_INK_DIM, whereabouts(inspector, found->items[i]).text);
    }
    cairn_gui_end_rows(gui, rows);
}

void cairn_show_find_tab(cairn_inspector* inspector)
{
    cairn_gui* gui = inspector->gui;
    cairn_gui_next_width(gui, cairn_gui_room(gui).width);
    cairn_gui_text_field(gui, "Entity search", "A preset, a number, or a system's whole name",
                         inspector->entity_search, sizeof inspector->entity_search);
    if (cairn_gui_toggle(gui, "Everything", inspector->lists_scenery)) {
        inspector->lists_scenery = !inspector->lists_scenery;
    }
    cairn_gui_explain(gui, "Also lists scenery, and what is held or put away. A search always does.");
    findings found = {0};
    gather(inspector, &found);
    cairn_gui_same_line(gui);
    cairn_gui_label(
        gui, CAIRN_INK_DIM,
        cairn_caption_of("%u of %u, nearest first", found.count, cairn_world_entity_count(inspector->world))
            .text);
    if (cairn_gui_begin_pane(gui, "entities", cairn_vec2_make(0, 0), CAIRN_GUI_PLAIN)) {
        show_rows(inspector, &found);
        cairn_gui_end_pane(gui);
    }
    CAIRN_ARRAY_FREE(inspector->allocator, &found);
}
