// Who the player is, and what they make of an item.
#include "game/portrait.h"
#include "ui/hud/hud.h"

#include <cairn/game/fog.h>

cairn_viewer cairn_viewer_of(cairn_world* world)
{
    cairn_viewer viewer = {.world = world, .host = cairn_host(world)};
    cairn_world_instances(world, cairn_name_of("player_controls"), &viewer.player, 1);
    return viewer;
}

// What is carried is asked about through the player, so that any holder on the way can disguise it.
cairn_describe_query cairn_viewer_describe(const cairn_viewer* viewer, cairn_entity subject)
{
    const bool is_carried = !cairn_entity_equals(subject, viewer->player) &&
                            !cairn_entity_is_null(cairn_world_holder_of(viewer->world, subject));
    cairn_describe_query query = {.subject = is_carried ? subject : (cairn_entity){0}};
    CAIRN_ASK(viewer->host, is_carried ? viewer->player : subject, cairn_describe_query, &query);
    if (cairn_name_is_empty(query.title)) {
        query.title = cairn_world_preset_of(viewer->world, subject);
    }
    return query;
}

cairn_phrase cairn_phrase_of_stack(const cairn_viewer* viewer, const cairn_describe_query* stack)
{
    const cairn_phrase title = cairn_phrase_of_name(viewer->world, stack->title);
    const cairn_phrase count = cairn_phrase_of("%u", stack->count);
    return stack->count > 1
               ? cairn_phrase_of_text(viewer->world, "ui.stack",
                                      CAIRN_WORDS_BLANKS({"item", title.text}, {"count", count.text}))
               : title;
}

static bool is_in_sight(const cairn_viewer* viewer, cairn_entity entity)
{
    return !cairn_has_fog(viewer->host) || cairn_player_sees(viewer->host, entity);
}

cairn_entity cairn_item_in_reach(const cairn_viewer* viewer)
{
    cairn_reach_query reach = {0};
    const bool is_offered =
        CAIRN_ASK(viewer->host, viewer->player, cairn_reach_query, &reach) && is_in_sight(viewer, reach.item);
    return is_offered ? reach.item : (cairn_entity){0};
}

// The rim of something broad can hide its middle from one who crouches there, so memory will do.
static bool is_known(const cairn_viewer* viewer, cairn_entity fixture)
{
    cairn_locate_query there = {0};
    return is_in_sight(viewer, fixture) ||
           (CAIRN_ASK(viewer->host, fixture, cairn_locate_query, &there) && there.found &&
            cairn_fog_at_point(viewer->host, there.position) == CAIRN_FOG_REMEMBERED);
}

cairn_prospect_query cairn_fixture_in_reach(const cairn_viewer* viewer)
{
    cairn_prospect_query prospect = {0};
    cairn_locate_query here = {0};
    cairn_locate_query item = {0};
    const bool answers = CAIRN_ASK(viewer->host, viewer->player, cairn_prospect_query, &prospect) &&
                         is_known(viewer, prospect.target);
    CAIRN_ASK(viewer->host, viewer->player, cairn_locate_query, &here);
    CAIRN_ASK(viewer->host, cairn_item_in_reach(viewer), cairn_locate_query, &item);
    const bool is_item_nearer =
        item.found && cairn_vec2_distance(here.position, item.position) < prospect.distance;
    return answers && !is_item_nearer ? prospect : (cairn_prospect_query){0};
}

// Unless it is disguised, it is shown as it is: in its own dyes, and with its parts on it.
void cairn_hud_icon(cairn_page* page, cairn_box box, const cairn_viewer* viewer, cairn_entity item,
                    cairn_name icon)
{
    if (cairn_name_is_empty(icon)) {
        return;
    }
    cairn_portrait portrait;
    cairn_portray(viewer->world, item, 1, &portrait);
    if (portrait.figure_count > 0 && cairn_name_equals(portrait.figures[0].model, icon)) {
        cairn_page_icon(page, box, portrait.figures, portrait.figure_count);
    } else {
        cairn_page_icon(page, box, &(cairn_figure){.model = icon, .scale = 1}, 1);
    }
}
