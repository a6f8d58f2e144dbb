// The file is read as content is, so it takes the same encodings and gets the same messages.
#include "cli/play/settings_file.h"

#include "base/file.h"
#include "content/record.h"
#include "platform/machine.h"

#include <string.h>

enum {
    SETTINGS_VERSION = 1
};

#define PERCENT .initial = CAIRN_ALL_PERCENT, .unit = "%"

CAIRN_ENUM(quality_word, (QUALITY_AUTOMATIC, "automatic"), (QUALITY_FAST, "fast"), (QUALITY_FINE, "fine"));
_Static_assert((int)QUALITY_FAST == (int)CAIRN_QUALITY_FAST && (int)QUALITY_FINE == (int)CAIRN_QUALITY_FINE,
               "the words are in the order of cairn_render_quality");

CAIRN_MAP(control_map, cairn_name, cairn_name_list);
CAIRN_STRUCT(written_settings, (int32_t, version, "Of this format.", .initial = 1, CAIRN_AT_LEAST(1)),
             (int32_t, volume, "Of all sound.", PERCENT, CAIRN_RANGE(0, CAIRN_ALL_PERCENT)),
             (int32_t, effects_volume, "Of effects.", PERCENT, CAIRN_RANGE(0, CAIRN_ALL_PERCENT)),
             (int32_t, ambience_volume, "Of ambience.", PERCENT, CAIRN_RANGE(0, CAIRN_ALL_PERCENT)),
             (int32_t, screen_shake, "How hard the picture shakes.", PERCENT,
              CAIRN_RANGE(0, CAIRN_ALL_PERCENT)),
             (int32_t, text_size, "Of text and all around it.", PERCENT,
              CAIRN_RANGE(CAIRN_LEAST_TEXT_SIZE, CAIRN_MOST_TEXT_SIZE)),
             (bool, full_screen, "The window fills the screen."), (quality_word, quality, "Of the picture."),
             (control_map, keys, "Up to two keys or mouse buttons for each command."),
             (control_map, gamepad, "Up to one button for each command."));

// The slots that one of the maps fills.
typedef struct device {
    const char* key;
    const char* noun;
    const char* examples;
    cairn_binding_slot first;
    uint32_t count;
} device;

static const device keyboard = {"keys", "key or mouse button", "Q, Left Shift and Mouse Right",
                                CAIRN_BINDING_KEY, 2};
static const device gamepad = {"gamepad", "button of a gamepad", "A, LB, RT, L3 and Pad Up",
                               CAIRN_BINDING_GAMEPAD, 1};

static cairn_preferences preferences_in(const written_settings* written)
{
    return (cairn_preferences){
        .volume = written->volume,
        .effects_volume = written->effects_volume,
        .ambience_volume = written->ambience_volume,
        .text_size = written->text_size,
        .screen_shake = written->screen_shake,
        .full_screen = written->full_screen,
        .quality = (cairn_render_quality)written->quality,
        .bindings = cairn_default_bindings(),
    };
}

cairn_preferences cli_default_preferences(void)
{
    written_settings defaults;
    cairn_value_reset(CAIRN_TYPE(written_settings), &defaults);
    return preferences_in(&defaults);
}

static cairn_command command_named(cairn_name name)
{
    cairn_command command = 0;
    while (command < CAIRN_BOUND_COMMAND_COUNT &&
           !cairn_name_equals(name, cairn_name_of(cairn_command_id(command)))) {
        command++;
    }
    return command;
}

static bool is_listed(const control_map* map, cairn_command command)
{
    for (uint32_t i = 0; i < map->count; i++) {
        if (command_named(map->items[i].key) == command) {
            return true;
        }
    }
    return false;
}

// A control may be taken from a command that has it only by default.
static void bind_entry(const cairn_check* check, const control_map* map, const control_map_entry* entry,
                       device on, cairn_bindings* bindings)
{
    const cairn_command command = command_named(entry->key);
    for (uint32_t i = 0; i < entry->value.count; i++) {
        const cairn_name* written = &entry->value.items[i];
        const char* id = cairn_registry_spell(check->registry, *written);
        const cairn_control control = cairn_control_find(id, on.first);
        if (i >= on.count) {
            cairn_check_error(check, written, "'%s' is one too many: under '%s' a command has at most %u", id,
                              on.key, on.count);
        } else if (control.kind == CAIRN_CONTROL_NONE) {
            cairn_check_error(check, written, "there is no %s called '%s'; names are such as %s", on.noun, id,
                              on.examples);
        } else if (!cairn_control_fits(control, on.first)) {
            cairn_check_error(check, written, "'%s' is kept for something else, and cannot be bound", id);
        } else {
            const cairn_command rival = cairn_bindings_assign(bindings, command, on.first + i, control);
            if (rival != CAIRN_COMMAND_COUNT && is_listed(map, rival)) {
                cairn_check_error(check, written, "'%s' is bound to '%s' too", id, cairn_command_id(rival));
            }
        }
    }
}

static void bind_device(const cairn_check* check, const control_map* map, device on, cairn_bindings* bindings)
{
    for (cairn_command command = 0; command < CAIRN_BOUND_COMMAND_COUNT; command++) {
        for (uint32_t i = 0; i < on.count && is_listed(map, command); i++) {
            bindings->controls[command][on.first + i] = (cairn_control){0};
        }
    }
    for (const control_map_entry* entry = map->items; entry != NULL && entry < map->items + map->count;
         entry++) {
        if (command_named(entry->key) < CAIRN_BOUND_COMMAND_COUNT) {
            bind_entry(check, map, entry, on, bindings);
        } else {
            cairn_check_error(check, &entry->key, "there is no command called '%s'",
                              cairn_registry_spell(check->registry, entry->key));
        }
    }
}

// The check has the places for its messages, so it is also where the values are taken.
static cairn_status take_settings(const cairn_check* check)
{
    const written_settings* written = check->value;
    cairn_preferences* preferences = check->context;
    if (written->version > SETTINGS_VERSION) {
        cairn_check_error(check, &written->version,
                          "these settings are of version %d, from a newer Cairn; this one reads version %d",
                          written->version, SETTINGS_VERSION);
        return CAIRN_OK;
    }
    *preferences = preferences_in(written);
    bind_device(check, &written->keys, keyboard, &preferences->bindings);
    bind_device(check, &written->gamepad, gamepad, &preferences->bindings);
    return CAIRN_OK;
}

cairn_status cli_read_settings(const char* path, cairn_preferences* preferences, cairn_report* report)
{
    cairn_text text = {0};
    cairn_preferences read = cli_default_preferences();
    cairn_registry* registry = cairn_registry_create(NULL);
    cairn_content* content =
        registry != NULL ? cairn_content_create(&(cairn_content_def){.registry = registry}) : NULL;
    cairn_status status =
        content != NULL ? cairn_file_read(path, CAIRN_MEBIBYTE, &text, report) : CAIRN_OUT_OF_MEMORY;
    if (status == CAIRN_OK) {
        const cairn_kind_def kind = {.key = "settings",
                                     .noun = "settings file",
                                     .type = CAIRN_TYPE(written_settings),
                                     .check = take_settings,
                                     .context = &read};
        status =
            cairn_content_load_record(content, &kind, path, cairn_text_string(&text), text.length, report);
    }
    *preferences = status == CAIRN_OK ? read : *preferences;
    cairn_content_destroy(content);
    cairn_registry_destroy(registry);
    cairn_text_free(&text);
    return status;
}

static void add_device(cairn_text* text, const cairn_bindings* bindings, device on)
{
    cairn_text_format(text, "\n%s:\n", on.key);
    for (cairn_command command = 0; command < CAIRN_BOUND_COMMAND_COUNT; command++) {
        const char* separator = "";
        cairn_text_format(text, "  %s: [", cairn_command_id(command));
        for (uint32_t i = 0; i < on.count; i++) {
            const char* id = cairn_control_id(bindings->controls[command][on.first + i]);
            if (*id != '\0') {
                const char quote = strchr(id, '\'') != NULL ? '"' : '\'';
                cairn_text_format(text, "%s%c%s%c", separator, quote, id, quote);
                separator = ", ";
            }
        }
        cairn_text_add(text, "]\n");
    }
}

cairn_status cli_write_settings(const char* path, const cairn_preferences* preferences, cairn_report* report)
{
    cairn_text text = {0};
    cairn_text_format(&text,
                      "# Written afresh whenever a setting is changed in the game. Numbers are percentages.\n"
                      "version: %d\n"
                      "volume: %d\neffects_volume: %d\nambience_volume: %d\nscreen_shake: %d\ntext_size: %d\n"
                      "full_screen: %s\nquality: %s\n",
                      SETTINGS_VERSION, preferences->volume, preferences->effects_volume,
                      preferences->ambience_volume, preferences->screen_shake, preferences->text_size,
                      preferences->full_screen ? "true" : "false",
                      CAIRN_TYPE(quality_word)->choices[preferences->quality]);
    add_device(&text, &preferences->bindings, keyboard);
    add_device(&text, &preferences->bindings, gamepad);
    const cairn_status status =
        text.failed ? CAIRN_OUT_OF_MEMORY : cairn_file_write(path, text.bytes, text.length, report);
    cairn_text_free(&text);
    return status;
}

void cli_merge_preferences(cairn_preferences* ours, const cairn_preferences* before,
                           const cairn_preferences* theirs)
{
#define MERGE(setting) ours->setting = ours->setting == before->setting ? theirs->setting : ours->setting
    MERGE(volume);
    MERGE(effects_volume);
    MERGE(ambience_volume);
    MERGE(text_size);
    MERGE(screen_shake);
    MERGE(full_screen);
    MERGE(quality);
#undef MERGE
    if (memcmp(&ours->bindings, &before->bindings, sizeof ours->bindings) == 0) {
        ours->bindings = theirs->bindings;
    }
}
