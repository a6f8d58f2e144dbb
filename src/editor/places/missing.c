#include "editor/places/missing.h"

#include "editor/severity.h"
#include "game/level/kind.h"

#include <string.h>

// Moving a thing changes none of this, so it costs no survey.
static uint64_t fingerprint(const cairn_registry* registry)
{
    static const char* const fields[] = {"group",    "edges", "weight", "may_turn",
                                         "may_flip", "width", "height", "tiles"};
    const cairn_type* const types[] = {CAIRN_TYPE(cairn_tile), CAIRN_TYPE(cairn_landmark),
                                       CAIRN_TYPE(cairn_tile_group), CAIRN_TYPE(cairn_level)};
    uint64_t hash = 1;
    for (uint32_t t = 0; t < CAIRN_COUNT_OF(types); t++) {
        uint32_t count = 0;
        const cairn_named_value* all = cairn_registry_definitions(registry, types[t], &count);
        for (uint32_t i = 0; i < count; i++) {
            hash = cairn_mix(hash, all[i].name.hash);
            for (uint32_t f = 0; f < CAIRN_COUNT_OF(fields); f++) {
                const cairn_field* field = cairn_type_find_field(types[t], fields[f]);
                hash = field != NULL
                           ? cairn_value_hash(field->type, (const char*)all[i].value + field->offset, hash)
                           : hash;
            }
            if (types[t] == CAIRN_TYPE(cairn_tile)) {
                const cairn_furnishings furnishings = cairn_tile_furnishings(all[i].value, all[i].name);
                hash = cairn_mix(hash, (uint64_t)cairn_furnishings_density(registry, &furnishings));
            }
        }
    }
    return hash;
}

static void follow(cairn_editor* editor, cairn_missing* missing)
{
    const uint64_t revision = cairn_workspace_revision(editor->workspace);
    if (missing->revision == revision) {
        return;
    }
    missing->revision = revision;
    const uint64_t now = fingerprint(cairn_editor_registry(editor));
    if (now != missing->fingerprint) {
        missing->fingerprint = now;
        cairn_tile_lacks_free(&missing->lacks);
        if (cairn_find_tile_lacks(editor->allocator, cairn_editor_content(editor), &missing->lacks) !=
            CAIRN_OK) {
            cairn_editor_say(editor, CAIRN_ERROR, "There is not enough memory to look for missing tiles.");
        }
    }
}

static double weight_in(const cairn_registry* registry, const cairn_level* level, const cairn_tile* tile)
{
    const cairn_tile_group* group = cairn_registry_find(registry, CAIRN_TYPE(cairn_tile_group), tile->group);
    const bool is_drawn = group != NULL && (level == NULL || cairn_level_draws_tile(&level->tiles, tile));
    return is_drawn ? (double)tile->weight * (double)group->weight : 0;
}

static uint32_t count_sides(const cairn_tile* tile, cairn_name edge)
{
    uint32_t count = 0;
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        count += cairn_name_equals(*cairn_tile_edge(tile, side), edge) ? 1U : 0U;
    }
    return count;
}

// The edge that the most tiles could meet.
static const char* commonest_edge(const cairn_registry* registry, const cairn_level* level)
{
    uint32_t edge_count = 0;
    uint32_t tile_count = 0;
    const cairn_named_value* edges =
        cairn_registry_definitions(registry, CAIRN_TYPE(cairn_edge_type), &edge_count);
    const cairn_named_value* tiles =
        cairn_registry_definitions(registry, CAIRN_TYPE(cairn_tile), &tile_count);
    const char* best = "";
    double most = -1;
    for (uint32_t e = 0; e < edge_count; e++) {
        double weight = 0;
        for (uint32_t i = 0; i < tile_count; i++) {
            weight += weight_in(registry, level, tiles[i].value) * count_sides(tiles[i].value, edges[e].name);
        }
        best = weight > most ? edges[e].text : best;
        most = weight > most ? weight : most;
    }
    return best;
}

// The level's tile that has the most of the edges that are asked for, and of equals the heaviest; or null.
static const cairn_named_value* find_model(const cairn_registry* registry, const cairn_level* level,
                                           const cairn_tile_lack* lack)
{
    uint32_t count = 0;
    const cairn_named_value* tiles = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_tile), &count);
    const cairn_named_value* best = NULL;
    double most = 0;
    for (uint32_t i = 0; i < count; i++) {
        const double weight = weight_in(registry, level, tiles[i].value);
        double score = weight / (weight + 1);
        for (cairn_side side = 0; side < CAIRN_SIDE_COUNT && weight > 0; side++) {
            score += count_sides(tiles[i].value, lack->edges[side]) > 0 ? 1 : 0;
        }
        best = score > most ? &tiles[i] : best;
        most = score > most ? score : most;
    }
    return best;
}

static void spell_name(const cairn_registry* registry, const char* key, cairn_name name, cairn_text* yaml)
{
    if (!cairn_name_is_empty(name)) {
        cairn_text_format(yaml, "%s: ", key);
        cairn_spell_text(yaml, cairn_registry_spell(registry, name));
        cairn_text_add(yaml, ", ");
    }
}

void cairn_spell_new_tile(const cairn_registry* registry, const cairn_tile_lack* lack, cairn_text* yaml)
{
    const cairn_level* level = cairn_registry_find(registry, CAIRN_TYPE(cairn_level), lack->level);
    const cairn_named_value* model = find_model(registry, level, lack);
    const char* common = commonest_edge(registry, level);
    cairn_text_add(yaml, "{");
    if (model != NULL) {
        const cairn_tile* tile = model->value;
        spell_name(registry, "group", tile->group, yaml);
        spell_name(registry, "ground", tile->ground, yaml);
    } else if (level != NULL && level->tiles.groups.count > 0) {
        spell_name(registry, "group", level->tiles.groups.items[0], yaml);
    }
    cairn_text_add(yaml, "edges: {");
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        cairn_text_format(yaml, "%s%s: ", side > 0 ? ", " : "", cairn_side_text(side));
        cairn_spell_text(yaml, cairn_name_is_empty(lack->edges[side])
                                   ? common
                                   : cairn_registry_spell(registry, lack->edges[side]));
    }
    cairn_text_add(yaml, "}}");
}

// "north: road, east: road", or for an id "road_road".
static cairn_words describe(const cairn_registry* registry, const cairn_tile_lack* lack, bool is_id)
{
    cairn_words text = {""};
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        const char* edge = cairn_registry_spell(registry, lack->edges[side]);
        const bool is_first = text.text[0] == '\0';
        if (*edge != '\0') {
            text = is_id ? cairn_worded("%s%s%.40s", text.text, is_first ? "" : "_", edge)
                         : cairn_worded("%s%s%s: %s", text.text, is_first ? "" : ", ", cairn_side_text(side),
                                        edge);
        }
    }
    return text;
}

static cairn_words start(cairn_editor* editor, const cairn_tile_lack* lack)
{
    const cairn_registry* registry = cairn_editor_registry(editor);
    const cairn_words stem = describe(registry, lack, true);
    cairn_words id = cairn_worded("%s_tile", stem.text);
    for (uint32_t n = 2; cairn_content_find(cairn_editor_content(editor), "tiles", id.text) != NULL; n++) {
        id = cairn_worded("%s_tile_%u", stem.text, n);
    }
    const cairn_named_value* model =
        find_model(registry, cairn_registry_find(registry, CAIRN_TYPE(cairn_level), lack->level), lack);
    cairn_text yaml = {.allocator = editor->allocator};
    cairn_spell_new_tile(registry, lack, &yaml);
    if (!yaml.failed && cairn_workspace_define(editor->workspace, "tiles", id.text, cairn_text_string(&yaml),
                                               model != NULL ? model->text : NULL)) {
        cairn_workspace_end_step(editor->workspace, "Start a missing tile");
        cairn_editor_say(editor, CAIRN_NOTE,
                         cairn_worded("Started '%s', with %s. It is bare, for you to furnish.", id.text,
                                      describe(registry, lack, false).text)
                             .text);
    } else {
        id.text[0] = '\0';
    }
    cairn_text_free(&yaml);
    editor->is_moving = true;
    return id;
}

cairn_words cairn_mend_missing(cairn_editor* editor, cairn_missing* missing, const char* problem)
{
    follow(editor, missing);
    const cairn_tile_lacks* lacks = &missing->lacks;
    for (uint32_t i = 0; i < lacks->tiles.count; i++) {
        if (strcmp(lacks->report.messages[lacks->tiles.items[i].message].text, problem) == 0) {
            return start(editor, &lacks->tiles.items[i]);
        }
    }
    return (cairn_words){""};
}

cairn_words cairn_show_missing(cairn_editor* editor, cairn_missing* missing)
{
    cairn_gui* gui = editor->gui;
    cairn_words started = {""};
    // The survey is slow, so it waits for the end of a drag, and for a picture that shows the edit.
    const uint64_t revision = cairn_workspace_revision(editor->workspace);
    if (missing->shown != revision && missing->shown != 0) {
        editor->is_moving = true;
    } else if (!cairn_gui_input_of(gui).buttons[CAIRN_GUI_LEFT_BUTTON].is_down) {
        follow(editor, missing);
    }
    missing->shown = revision;
    const cairn_tile_lacks* lacks = &missing->lacks;
    if (lacks->tiles.count == 0 || !cairn_gui_heading(gui, "Missing tiles", true)) {
        return started;
    }
    for (uint32_t i = 0; i < lacks->tiles.count; i++) {
        const cairn_tile_lack* lack = &lacks->tiles.items[i];
        const cairn_message* message = &lacks->report.messages[lack->message];
        cairn_gui_push_number(gui, i);
        if (cairn_gui_button_pressed(gui, "Start it")) {
            started = start(editor, lack);
        }
        cairn_gui_explain(gui, message->text);
        cairn_gui_same_line(gui);
        cairn_gui_paragraph(gui, cairn_severity_ink(message->severity),
                            describe(cairn_editor_registry(editor), lack, false).text);
        cairn_gui_explain(gui, message->text);
        cairn_gui_pop_id(gui);
    }
    cairn_gui_separator(gui);
    return started;
}

void cairn_missing_free(cairn_missing* missing)
{
    cairn_tile_lacks_free(&missing->lacks);
}
