// From the words of a command, or the strings given to a function, to what they stand for.
#include "base/number.h"
#include "base/suggest.h"
#include "content/registered.h"
#include "core/shortage.h"
#include "systems/conversation/talk.h"
#include "systems/items/item.h"
#include "systems/surroundings.h"

#include <float.h>
#include <string.h>

#define FARTHEST_WHO 40.0F // Metres.

static const char player_word[] = "player";
static const char partner_word[] = "partner";

cairn_name cairn_keep_text(cairn_self* self, const char* text)
{
    cairn_names* names = cairn_registry_names(cairn_world_registry(cairn_world_of(self)));
    cairn_name name = {0};
    if (cairn_names_add(names, text, strlen(text), &name) != CAIRN_OK) {
        cairn_complain_of_memory(self, "for a text");
        return (cairn_name){0};
    }
    return name;
}

// Ids.

static const cairn_kind_def* find_kind(const cairn_registry* registry, const char* key)
{
    const cairn_playbook* playbook = cairn_playbook_of(registry);
    for (uint32_t i = 0; i < playbook->kind_count; i++) {
        if (strcmp(playbook->kinds[i].key, key) == 0) {
            return &playbook->kinds[i];
        }
    }
    return NULL;
}

static bool is_defined(const cairn_registry* registry, const cairn_kind_def* kind, const char* id)
{
    return kind->type != NULL ? cairn_registry_find(registry, kind->type, cairn_name_of(id)) != NULL
                              : cairn_registry_find_preset(registry, cairn_name_of(id)) != NULL;
}

static void offer_ids(const cairn_registry* registry, const cairn_kind_def* kind,
                      cairn_suggestion* suggestion)
{
    uint32_t count = 0;
    const cairn_named_value* all =
        kind->type != NULL ? cairn_registry_definitions(registry, kind->type, &count) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        cairn_suggestion_offer(suggestion, all[i].text);
    }
    for (uint32_t i = 0; kind->type == NULL && cairn_registry_preset_at(registry, i) != NULL; i++) {
        cairn_suggestion_offer(suggestion, cairn_registry_preset_at(registry, i)->name);
    }
}

void cairn_vet_reference(const cairn_yarn_words* words, const char* key, const char* id)
{
    const cairn_kind_def* kind = find_kind(words->registry, key);
    if (kind != NULL && *id != '\0' && !is_defined(words->registry, kind, id)) {
        cairn_suggestion suggestion = {.typed = id};
        offer_ids(words->registry, kind, &suggestion);
        cairn_report_error(words->report, words->place, "there is no %s named '%.100s'%s", kind->noun, id,
                           cairn_suggestion_hint(&suggestion).text);
    }
}

void cairn_vet_item_kind(const cairn_yarn_words* words, uint32_t index)
{
    const cairn_name kind = cairn_name_of(words->items[index]);
    const cairn_preset* each = NULL;
    for (uint32_t i = 0; (each = cairn_registry_preset_at(words->registry, i)) != NULL; i++) {
        for (uint32_t j = 0; j < each->system_count; j++) {
            const cairn_item_settings* item =
                each->systems[j].system == &cairn_item_system ? each->systems[j].settings : NULL;
            if (item != NULL && cairn_name_equals(item->kind, kind)) {
                return;
            }
        }
    }
    const cairn_item_settings* item =
        cairn_preset_settings(words->registry, cairn_name_of(words->items[index]), &cairn_item_system);
    if (item != NULL && !cairn_name_is_empty(item->kind)) {
        cairn_report_error(words->report, words->place, "the item '%s' is counted by its kind, '%s'",
                           words->items[index], cairn_registry_spell(words->registry, item->kind));
    }
    cairn_vet_reference(words, "presets", words->items[index]);
}

// Who.

void cairn_vet_who_in(const cairn_yarn_words* words, const char* who)
{
    const cairn_kind_def* presets = find_kind(words->registry, "presets");
    if (presets != NULL && strcmp(who, player_word) != 0 && strcmp(who, partner_word) != 0 &&
        !is_defined(words->registry, presets, who)) {
        cairn_suggestion suggestion = {.typed = who};
        cairn_suggestion_offer(&suggestion, player_word);
        cairn_suggestion_offer(&suggestion, partner_word);
        offer_ids(words->registry, presets, &suggestion);
        cairn_report_error(words->report, words->place, "'%.100s' is not 'player', 'partner' or a preset%s",
                           who, cairn_suggestion_hint(&suggestion).text);
    }
}

void cairn_vet_who(const cairn_yarn_words* words, uint32_t index)
{
    cairn_vet_who_in(words, words->items[index]);
}

static cairn_entity find_nearest(cairn_self* self, cairn_name preset)
{
    const cairn_world* world = cairn_world_of(self);
    const cairn_vec2 here = cairn_locate_self(self).position;
    cairn_entity nearest = {0};
    float least = FARTHEST_WHO;
    for (cairn_entity each = {0}; !cairn_entity_is_null(each = cairn_world_next_entity(world, each));) {
        cairn_locate_query there = {0};
        if (cairn_name_equals(cairn_world_preset_of(world, each), preset) &&
            CAIRN_ASK(self, each, cairn_locate_query, &there) && there.found &&
            cairn_vec2_distance(here, there.position) < least) {
            least = cairn_vec2_distance(here, there.position);
            nearest = each;
        }
    }
    return nearest;
}

cairn_entity cairn_find_who(cairn_self* self, const cairn_yarn_call* call, const char* who)
{
    if (strcmp(who, player_word) == 0) {
        return call->player;
    }
    return strcmp(who, partner_word) == 0 ? cairn_entity_of(self) : find_nearest(self, cairn_name_of(who));
}

// Whole uses.

const cairn_yarn_def* cairn_find_command(const cairn_yarn_words* words, const char* name)
{
    const cairn_yarn_def* def = cairn_registry_find_yarn(words->registry, name);
    if (def != NULL && !def->is_function) {
        return def;
    }
    cairn_suggestion suggestion = {.typed = name};
    for (uint32_t i = 0; (def = cairn_registry_yarn_at(words->registry, i)) != NULL; i++) {
        if (!def->is_function) {
            cairn_suggestion_offer(&suggestion, def->name);
        }
    }
    cairn_report_error(words->report, words->place, "there is no command named '%.100s'%s", name,
                       cairn_suggestion_hint(&suggestion).text);
    return NULL;
}

static void show_usage(const cairn_yarn_def* def, const cairn_yarn_words* words)
{
    cairn_text usage = {.allocator = words->report->allocator};
    for (uint32_t i = 0; i < cairn_yarn_parameter_count(def); i++) {
        const cairn_yarn_parameter* each = &def->parameters[i];
        cairn_text_format(&usage, " %s%s", each->name, each->repeats ? "..." : each->optional ? "?" : "");
    }
    cairn_report_error(words->report, words->place,
                       "this has %u argument%s, and is written <<%s%s>>; words with spaces need quotes",
                       words->count, cairn_plural(words->count), def->name, cairn_text_string(&usage));
    cairn_text_free(&usage);
}

static cairn_dialogue_value read_argument(const cairn_yarn_parameter* parameter,
                                          const cairn_yarn_words* words, uint32_t index)
{
    const char* word = words->items[index];
    double number = 0;
    if (parameter->type == CAIRN_DIALOGUE_NUMBER &&
        (!cairn_parse_double(word, &number) || fabs(number) > (double)FLT_MAX)) {
        cairn_report_error(words->report, words->place, "%s must be a number, not '%.100s'", parameter->name,
                           word);
        return (cairn_dialogue_value){.type = parameter->type, .text = word};
    }
    // Yarn writes a bool with a capital.
    const bool truth = strcmp(word, "true") == 0 || strcmp(word, "True") == 0;
    if (parameter->type == CAIRN_DIALOGUE_BOOL && !truth && strcmp(word, "false") != 0 &&
        strcmp(word, "False") != 0) {
        cairn_report_error(words->report, words->place, "%s must be true or false, not '%.100s'",
                           parameter->name, word);
    }
    if (parameter->refers_to != NULL) {
        cairn_vet_reference(words, parameter->refers_to, word);
    }
    if (parameter->vet != NULL) {
        parameter->vet(words, index);
    }
    return (cairn_dialogue_value){parameter->type, truth, (float)number, word};
}

bool cairn_read_arguments(const cairn_yarn_def* def, const cairn_yarn_words* words,
                          cairn_dialogue_value* arguments)
{
    const uint32_t errors_before = words->report->error_count;
    const uint32_t count = cairn_yarn_parameter_count(def);
    const bool is_endless = count > 0 && def->parameters[count - 1].repeats;
    if (words->count < count ? !def->parameters[words->count].optional
                             : words->count > count && !is_endless) {
        show_usage(def, words);
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        arguments[i] = (cairn_dialogue_value){.type = def->parameters[i].type, .text = ""};
    }
    for (uint32_t i = 0; i < words->count; i++) {
        const uint32_t position = i < count ? i : count - 1;
        if (words->items[i] != NULL) {
            arguments[position] = read_argument(&def->parameters[position], words, i);
        }
    }
    return words->report->error_count == errors_before;
}
