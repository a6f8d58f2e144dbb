// An item's figures are the answers to the very events that do its work, so they cannot differ from it.
#include "ui/hud/hud.h"

#include "base/check.h"

static void add(cairn_figure_sheet* sheet, const char* label, cairn_phrase value)
{
    CAIRN_ASSERT(sheet->count < CAIRN_MOST_FIGURES);
    sheet->rows[sheet->count].label = label;
    sheet->rows[sheet->count++].value = value;
}

static void add_measure(cairn_figure_sheet* sheet, const char* label, float number, const char* unit)
{
    add(sheet, label, cairn_phrase_of("%s%s", cairn_phrase_of_number(number).text, unit));
}

static void add_harm(const cairn_viewer* viewer, cairn_figure_sheet* sheet, cairn_name type,
                     cairn_name effect)
{
    const cairn_damage_type* harm = CAIRN_DEFINITION(viewer->host, cairn_damage_type, type);
    const cairn_effect_def* inflicted = CAIRN_DEFINITION(viewer->host, cairn_effect_def, effect);
    if (harm != NULL) {
        add(sheet, "Type",
            cairn_phrase_of_name(viewer->world, cairn_name_is_empty(harm->title) ? type : harm->title));
    }
    if (inflicted != NULL) {
        add(sheet, "Leaves", cairn_phrase_of_name(viewer->world, inflicted->title));
    }
}

static bool add_shot(const cairn_viewer* viewer, cairn_entity gun, cairn_figure_sheet* sheet)
{
    cairn_fire_event shot = {0};
    if (!CAIRN_ASK(viewer->host, gun, cairn_fire_event, &shot) || shot.pellets == 0) {
        return false;
    }
    const cairn_phrase damage = cairn_phrase_of_number(shot.damage);
    add(sheet, "Damage", shot.pellets > 1 ? cairn_phrase_of("%u × %s", shot.pellets, damage.text) : damage);
    add_harm(viewer, sheet, shot.type, shot.effect);
    add_measure(sheet, "Spread", shot.spread, "°");
    add_measure(sheet, "Range", shot.range, " m");
    add_measure(sheet, "Rate", shot.rate, " / s");
    if (shot.burst > 1) {
        add_measure(sheet, "Burst", (float)shot.burst, "");
    }
    if (shot.automatic) {
        add(sheet, "Trigger", cairn_phrase_of("Auto"));
    }
    add_measure(sheet, "Rounds", (float)shot.capacity, "");
    add_measure(sheet, "Reload", shot.reload, " s");
    add_measure(sheet, "Recoil", shot.recoil, " m");
    add_measure(sheet, "Noise", shot.noise, " m");
    return true;
}

// Asked of the player, the blow has met every trait and charm. Asked of a weapon, it is the weapon's own.
static bool add_blow(const cairn_viewer* viewer, cairn_entity asked, cairn_entity weapon,
                     cairn_figure_sheet* sheet)
{
    cairn_blow_query blow = {0};
    if (!CAIRN_ASK(viewer->host, asked, cairn_blow_query, &blow) ||
        !cairn_entity_equals(blow.weapon, weapon)) {
        return false;
    }
    add_measure(sheet, "Damage", blow.damage, "");
    add_harm(viewer, sheet, blow.type, blow.effect);
    add_measure(sheet, "Reach", blow.reach, " m");
    add_measure(sheet, "Arc", blow.arc, "°");
    if (blow.force > 0) {
        add_measure(sheet, "Knock", blow.force, " m");
    }
    return true;
}

void cairn_work_out_figures(const cairn_viewer* viewer, cairn_entity item, cairn_figure_sheet* sheet)
{
    const cairn_entity holder = cairn_world_holder_of(viewer->world, item);
    sheet->count = 0;
    if (!add_shot(viewer, item, sheet) && !add_blow(viewer, viewer->player, item, sheet) &&
        !add_blow(viewer, item, item, sheet) && !cairn_entity_equals(holder, viewer->player)) {
        add_shot(viewer, holder, sheet);
    }
}
