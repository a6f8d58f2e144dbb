// `cairn show`: a preset's resolved stack, and where each value came from.
#include "base/array.h"
#include "base/number.h"
#include "base/value.h"
#include "cli/studio.h"
#include "content/tools.h"

enum {
    WIDEST_ALIGNED = 48, // A longer cell pushes the rest of its own row along, and no other.
    GAP = 2,
};

typedef struct subject {
    const cairn_definition* definition;
    cairn_names* names;
} subject;

static uint32_t count_settings(const cairn_preset_system* entry)
{
    return entry->system->settings != NULL ? entry->system->settings->field_count : 0;
}

// As JSON.

static json_t* json_of_origin(const cairn_origin* origin)
{
    if (origin == NULL) {
        return json_string("default");
    }
    cairn_text text = {0};
    cairn_text_format(&text, "%s:%u", origin->place.file, origin->place.line);
    json_t* string = text.failed ? NULL : cli_json_text(cairn_text_string(&text));
    cairn_text_free(&text);
    return string;
}

static json_t* json_of_system(subject shown, const cairn_preset_system* entry)
{
    const cairn_type* type = entry->system->settings;
    json_t* origins = json_object();
    json_t* mods = json_object();
    for (uint32_t i = 0; i < count_settings(entry); i++) {
        const cairn_field* field = &type->fields[i];
        const cairn_origin* origin =
            cairn_definition_origin(shown.definition, field->type, cairn_field_in(field, entry->settings));
        if (json_object_set_new(origins, field->name, json_of_origin(origin)) != 0 ||
            json_object_set_new(mods, field->name,
                                origin != NULL ? cli_json_text(origin->mod) : json_null()) != 0) {
            json_decref(mods);
            json_decref(origins);
            return NULL;
        }
    }
    return json_pack("{s:s, s:i, s:o, s:o, s:o}", "name", entry->system->name, "order", entry->system->order,
                     "settings",
                     type != NULL ? cli_json_value(type, entry->settings, shown.names) : json_object(),
                     "origins", origins, "mods", mods);
}

static json_t* json_of_preset(subject shown)
{
    const cairn_preset* preset = shown.definition->value;
    json_t* systems = json_array();
    for (uint32_t i = 0; i < preset->system_count; i++) {
        if (json_array_append_new(systems, json_of_system(shown, &preset->systems[i])) != 0) {
            json_decref(systems);
            return NULL;
        }
    }
    return json_pack("{s:s, s:o}", "id", shown.definition->id, "systems", systems);
}

// As a table.

typedef enum column {
    NAME_COLUMN,
    VALUE_COLUMN,
    PLACE_COLUMN,
    MOD_COLUMN,
    NOTE_COLUMN,
    COLUMN_COUNT,
} column;

typedef struct row {
    cairn_text cells[COLUMN_COUNT];
} row;

typedef struct table {
    subject shown;
    CAIRN_ARRAY(row) rows;
    bool failed;
} table;

static const cairn_allocator heap = {0};

static void free_row(row* line)
{
    for (uint32_t i = 0; i < COLUMN_COUNT; i++) {
        cairn_text_free(&line->cells[i]);
    }
}

static void add_row(table* out, row line)
{
    if (!CAIRN_ARRAY_PUSH(heap, &out->rows, line)) {
        out->failed = true;
        free_row(&line);
    }
}

static void add_place(cairn_text* text, cairn_place place)
{
    cairn_text_add_printable(text, place.file);
    cairn_text_format(text, ":%u", place.line);
}

static void describe_step(row* line, const cairn_origin* step, bool shows_number)
{
    static const char* const verbs[] = {
        [CAIRN_EDIT_SET] = "",      [CAIRN_EDIT_MERGE] = "",        [CAIRN_EDIT_TIMES] = "times",
        [CAIRN_EDIT_PLUS] = "plus", [CAIRN_EDIT_APPEND] = "append", [CAIRN_EDIT_REMOVE] = "remove",
    };
    cairn_text* note = &line->cells[NOTE_COLUMN];
    add_place(&line->cells[PLACE_COLUMN], step->place);
    cairn_text_add_printable(&line->cells[MOD_COLUMN], step->mod);
    cairn_text_add_printable(note, step->definition);
    if (step->edit == CAIRN_EDIT_TIMES || step->edit == CAIRN_EDIT_PLUS) {
        cairn_text_format(note, ": %s %s", verbs[step->edit], cairn_format_double(step->number).text);
    } else if (*verbs[step->edit] != '\0') {
        cairn_text_format(note, ": %s", verbs[step->edit]);
    } else if (shows_number) {
        cairn_text_format(note, ": %s", cairn_format_double(step->number).text);
    }
}

// Adds `first`, and under it a row for each later step that made the value.
static void add_steps(table* out, row first, const cairn_field* field, const cairn_origin* last)
{
    CAIRN_ARRAY(const cairn_origin*) steps = {0};
    for (const cairn_origin* step = last; step != NULL; step = step->earlier) {
        out->failed = !CAIRN_ARRAY_PUSH(heap, &steps, step) || out->failed;
    }
    const bool is_number = cairn_type_is_number(field->type);
    row line = first;
    if (steps.count == 0 || steps.items[steps.count - 1]->edit != CAIRN_EDIT_SET) {
        cairn_text_add(&line.cells[PLACE_COLUMN], "default");
        if (is_number && steps.count > 0) {
            cairn_text_add(&line.cells[NOTE_COLUMN], cairn_format_double(field->initial).text);
        }
        add_row(out, line);
        line = (row){0};
    }
    for (uint32_t i = steps.count; i-- > 0;) {
        describe_step(&line, steps.items[i], is_number && steps.count > 1);
        add_row(out, line);
        line = (row){0};
    }
    CAIRN_ARRAY_FREE(heap, &steps);
}

static void add_fields(table* out, const cairn_type* type, const void* value, int indent)
{
    for (uint32_t i = 0; i < type->field_count; i++) {
        const cairn_field* field = &type->fields[i];
        const void* part = cairn_field_in(field, value);
        row line = {0};
        cairn_text_format(&line.cells[NAME_COLUMN], "%*s%s", indent, "", field->name);
        if (field->type->form == CAIRN_FORM_STRUCT && !field->type->is_vector) {
            add_row(out, line);
            add_fields(out, field->type, part, indent + GAP);
            continue;
        }
        cairn_text_add_value(&line.cells[VALUE_COLUMN], field->type, part, out->shown.names);
        if (field->unit != NULL) {
            cairn_text_format(&line.cells[VALUE_COLUMN], " %s", field->unit);
        }
        add_steps(out, line, field, cairn_definition_origin(out->shown.definition, field->type, part));
    }
}

static void add_system(table* out, const cairn_preset_system* entry)
{
    const cairn_origin* first = cairn_definition_origin(out->shown.definition, NULL, entry);
    while (first->earlier != NULL) {
        first = first->earlier;
    }
    row line = {0};
    cairn_text_add(&line.cells[NAME_COLUMN], entry->system->name);
    cairn_text_format(&line.cells[VALUE_COLUMN], "(order %d)", entry->system->order);
    describe_step(&line, first, false);
    add_row(out, (row){0});
    add_row(out, line);
    if (count_settings(entry) > 0) {
        add_fields(out, entry->system->settings, entry->settings, GAP);
    }
}

static size_t width_of(const cairn_text* text)
{
    size_t width = 0;
    for (size_t i = 0; i < text->length; i++) {
        width += ((uint8_t)text->bytes[i] & 0xC0U) != 0x80U ? 1 : 0;
    }
    return width;
}

static void print_table(table* out)
{
    size_t widths[COLUMN_COUNT] = {0};
    for (uint32_t i = 0; i < out->rows.count; i++) {
        for (uint32_t j = 0; j < COLUMN_COUNT; j++) {
            const size_t width = width_of(&out->rows.items[i].cells[j]);
            widths[j] =
                width > widths[j] && (width <= WIDEST_ALIGNED || j != VALUE_COLUMN) ? width : widths[j];
        }
    }
    for (uint32_t i = 0; i < out->rows.count; i++) {
        size_t padding = 0;
        for (uint32_t j = 0; j < COLUMN_COUNT; j++) {
            const cairn_text* cell = &out->rows.items[i].cells[j];
            const size_t width = width_of(cell);
            out->failed = out->failed || cell->failed;
            if (width > 0) {
                cli_print("%*s%s", (int)padding, "", cairn_text_string(cell));
                padding = 0;
            }
            padding += (width < widths[j] ? widths[j] - width : 0) + GAP;
        }
        cli_print("\n");
    }
}

static void print_heading(const cairn_definition* definition)
{
    cairn_text text = {0};
    cairn_text_add_printable(&text, definition->id);
    cairn_text_add(&text, definition->is_abstract ? " (abstract), defined at " : ", defined at ");
    add_place(&text, definition->place);
    cairn_text_add(&text, *definition->mod != '\0' ? " by " : "");
    cairn_text_add_printable(&text, definition->mod);
    for (uint32_t i = 0; i < definition->parent_count; i++) {
        cairn_text_add(&text, i == 0 ? "\nextends " : ", ");
        cairn_text_add_printable(&text, definition->parents[i]->id);
    }
    const cairn_preset* preset = definition->value;
    cli_print("%s\n%s", cairn_text_string(&text), preset->system_count == 0 ? "\nIt has no systems.\n" : "");
    cairn_text_free(&text);
}

static cli_exit print_preset(subject shown)
{
    const cairn_preset* preset = shown.definition->value;
    table out = {.shown = shown};
    for (uint32_t i = 0; i < preset->system_count; i++) {
        add_system(&out, &preset->systems[i]);
    }
    print_heading(shown.definition);
    print_table(&out);
    for (uint32_t i = 0; i < out.rows.count; i++) {
        free_row(&out.rows.items[i]);
    }
    CAIRN_ARRAY_FREE(heap, &out.rows);
    return out.failed ? cli_error("%s", cairn_status_text(CAIRN_OUT_OF_MEMORY)) : CLI_EXIT_SUCCESS;
}

static cli_exit run(const cli_call* call)
{
    static const cli_option for_pictures[] = {CLI_STUDIO_OPTIONS};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(for_pictures); i++) {
        if (cli_has(call, for_pictures[i].name) && !cli_has(call, "png")) {
            return cli_usage_error(call, "--%s is for a picture, so it needs --png", for_pictures[i].name);
        }
    }
    cli_game game;
    if (!cli_load_game(call, &game)) {
        return CLI_EXIT_FAILURE;
    }
    const subject shown = {cli_find_definition(&game, "presets", cli_operand(call, 0)),
                           cairn_registry_names(game.library.registry)};
    cli_exit code = CLI_EXIT_FAILURE;
    if (shown.definition != NULL && cli_has(call, "png")) {
        code = cli_take_portrait(call, &game, shown.definition);
        code =
            code == CLI_EXIT_SUCCESS && cli_has(call, "json") ? cli_print_json(json_of_preset(shown)) : code;
    } else if (shown.definition != NULL) {
        code = cli_has(call, "json") ? cli_print_json(json_of_preset(shown)) : print_preset(shown);
    }
    cli_free_game(&game);
    return code;
}

const cli_command cli_show_command = {
    .name = "show",
    .summary = "Prints a preset's resolved stack, with each value's origin, or draws it.",
    .usage = "PRESET",
    .details = "Systems are listed in the order they run. Each value has its file and line, the\n"
               "game or mod that it is from, and the definition that it is in. One that was\n"
               "worked out or edited has a line for each step, in the order applied.\n"
               "With --png it draws the preset as it would spawn, with its gear, beside a rod\n"
               "whose bands are 10 cm high.",
    .example = "cairn show guard --game my_game\ncairn show guard --json\n"
               "cairn show guard --png guard.png --move swing --phase 0.4",
    .least_operands = 1,
    .most_operands = 1,
    .reads_content = true,
    .options = CLI_OPTIONS({.name = "json", .form = CLI_FLAG, .help = "Print JSON."}, CLI_STUDIO_OPTIONS),
    .run = run,
};
