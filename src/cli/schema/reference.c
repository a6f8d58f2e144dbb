// `cairn schema --reference`: all that reflection knows, as Markdown.
#include "base/array.h"
#include "cli/schema/schema.h"
#include "content/registered.h"
#include "content/section.h"
#include "content/tools.h"
#include "content/verbatim.h"
#include "systems/ai/forms.h"

#include <cairn/content/files.h>
#include <cairn/content/leaf.h>
#include <cairn/systems/words.h>

#include <string.h>

typedef struct page {
    const cairn_content* content;
    const cairn_registry* registry;
    cairn_text text;
    CAIRN_ARRAY(const cairn_type*) structs; // Those met inside others, to be listed at the end.
} page;

static const cairn_allocator heap = {0};

// Mods write help too, so it must not be able to end a table's cell or open a tag.
static void add_words(page* out, const char* words)
{
    cairn_text printable = {0};
    cairn_text_add_printable(&printable, words != NULL ? words : "");
    for (size_t i = 0; i < printable.length; i++) {
        cairn_text_add(&out->text, strchr("|<*[", printable.bytes[i]) != NULL ? "\\" : "");
        cairn_text_add_bytes(&out->text, &printable.bytes[i], 1);
    }
    out->text.failed = out->text.failed || printable.failed;
    cairn_text_free(&printable);
}

static void add_heading(page* out, const char* name, const char* help)
{
    cairn_text_add(&out->text, "\n### ");
    add_words(out, name);
    cairn_text_add(&out->text, help != NULL ? "\n\n" : "");
    add_words(out, help);
    cairn_text_add(&out->text, "\n");
}

static const char* short_name(const cairn_type* type)
{
    static const char prefix[] = "cairn_";
    return type->name + (strncmp(type->name, prefix, strlen(prefix)) == 0 ? strlen(prefix) : 0);
}

static void add_struct_name(page* out, const cairn_type* type)
{
    uint32_t at = 0;
    while (at < out->structs.count && out->structs.items[at] != type) {
        at++;
    }
    if (at == out->structs.count && !CAIRN_ARRAY_PUSH(heap, &out->structs, type)) {
        out->text.failed = true;
    }
    add_words(out, short_name(type));
}

static void add_type(page* out, const cairn_type* type, const char* refers_to)
{
    static const char* const words[] = {
        [CAIRN_FORM_BOOL] = "truth",   [CAIRN_FORM_INT32] = "whole number",
        [CAIRN_FORM_UINT32] = "count", [CAIRN_FORM_INT64] = "whole number",
        [CAIRN_FORM_FLOAT] = "number", [CAIRN_FORM_DOUBLE] = "number",
        [CAIRN_FORM_NAME] = "text",    [CAIRN_FORM_ENTITY] = "entity",
        [CAIRN_FORM_COLOR] = "color",
    };
    if (type == CAIRN_TYPE(cairn_verbatim)) {
        add_words(out, refers_to != NULL ? refers_to : "value");
    } else if (type->form == CAIRN_FORM_LIST) {
        cairn_text_add(&out->text, "list of ");
        add_type(out, type->item, refers_to);
    } else if (type->form == CAIRN_FORM_MAP) {
        const cairn_type* value = type->item->fields[1].type;
        const bool holds_names =
            (value->form == CAIRN_FORM_LIST ? value->item : value)->form == CAIRN_FORM_NAME;
        cairn_text_add(&out->text, "map from ");
        add_type(out, type->item->fields[0].type, holds_names ? NULL : refers_to);
        cairn_text_add(&out->text, " to ");
        add_type(out, value, refers_to);
    } else if (type->is_vector) {
        cairn_text_format(&out->text, "vector of %u", type->field_count);
    } else if (type->form == CAIRN_FORM_STRUCT) {
        add_struct_name(out, type);
    } else if (type->form == CAIRN_FORM_ENUM) {
        for (uint32_t i = 0; i < type->choice_count; i++) {
            cairn_text_add(&out->text, i > 0 ? " / " : "one of ");
            add_words(out, type->choices[i]);
        }
    } else if (type->form == CAIRN_FORM_NAME && refers_to != NULL && strcmp(refers_to, CAIRN_FILES) == 0) {
        cairn_text_add(&out->text, "path");
    } else if (type->form == CAIRN_FORM_NAME && refers_to != NULL) {
        cairn_text_add(&out->text, "id in ");
        add_words(out, refers_to);
    } else {
        cairn_text_add(&out->text, words[type->form]);
    }
}

static void add_field(page* out, const cairn_field* field)
{
    cairn_text initial = {0};
    cli_add_default(&initial, field, cairn_registry_names(out->registry));
    cairn_text_add(&out->text, "| ");
    add_words(out, field->name);
    cairn_text_add(&out->text, " | ");
    add_type(out, field->type, field->refers_to);
    cairn_text_add(&out->text, field->range.bounded ? ", " : "");
    cli_add_range(&out->text, field);
    cairn_text_add(&out->text, " | ");
    add_words(out, field->unit);
    cairn_text_add(&out->text, " | ");
    add_words(out, field->required ? "(required)" : cairn_text_string(&initial));
    cairn_text_add(&out->text, " | ");
    add_words(out, field->help);
    cairn_text_add(&out->text, " |\n");
    out->text.failed = out->text.failed || initial.failed;
    cairn_text_free(&initial);
}

static void add_fields(page* out, const char* title, const cairn_type* type)
{
    if (type != NULL && type->field_count > 0) {
        cairn_text_format(&out->text, "\n| %s | Type | Unit | Default | Meaning |\n|---|---|---|---|---|\n",
                          title);
        for (uint32_t i = 0; i < type->field_count; i++) {
            add_field(out, &type->fields[i]);
        }
    }
}

// Adds to a sentence such as " Handles: a, b.", which the first item opens.
static void add_item(page* out, const char* opening, const char* name, uint32_t* count)
{
    if ((*count)++ == 0) {
        cairn_text_format(&out->text, " %s: ", opening);
    } else if (!out->text.failed) {
        cairn_text_truncate(&out->text, out->text.length - 1);
        cairn_text_add(&out->text, ", ");
    }
    add_words(out, name);
    cairn_text_add(&out->text, ".");
}

static void add_handled(page* out, const char* opening, const cairn_handler* const* handlers)
{
    for (uint32_t count = 0; handlers != NULL && handlers[count] != NULL;) {
        add_item(out, opening, handlers[count]->event->name, &count);
    }
}

static void add_system(page* out, const cairn_system_def* system)
{
    add_heading(out, system->name, system->help);
    cairn_text_format(&out->text, "\nOrder %d.%s", system->order,
                      system->tick != NULL ? " Runs every frame." : "");
    add_handled(out, "Handles", system->own);
    add_handled(out, "Handles for its holder", system->carried);
    for (uint32_t count = 0; system->slots != NULL && system->slots[count].name != NULL;) {
        add_item(out, "Slots", system->slots[count].name, &count);
    }
    cairn_text_add(&out->text, "\n");
    add_fields(out, "Setting", system->settings);
    add_fields(out, "State", system->state);
}

static void add_listeners(page* out, const cairn_event_def* event, bool are_carried)
{
    uint32_t count = 0;
    const cairn_system_def* system = NULL;
    for (uint32_t i = 0; (system = cairn_registry_system_at(out->registry, i)) != NULL; i++) {
        const cairn_handler* const* handlers = are_carried ? system->carried : system->own;
        for (; handlers != NULL && *handlers != NULL; handlers++) {
            if ((*handlers)->event == event) {
                add_item(out, are_carried ? "Handled for a holder by" : "Handled, in turn, by", system->name,
                         &count);
            }
        }
    }
}

static void add_event(page* out, const cairn_event_def* event)
{
    add_heading(out, event->name, event->help);
    cairn_text_add(&out->text, event->askable ? "\nCan be raised or asked." : "\nCan be raised.");
    cairn_text_add(&out->text, event->optional ? " Needs no listener." : "");
    if (event->opens != 0) {
        cairn_text_format(&out->text, " Raised from order %d on, it waits for the next frame.", event->opens);
    }
    if (event->closes != 0) {
        cairn_text_format(&out->text, " From order %d on, it cannot be changed or cancelled.", event->closes);
    }
    add_listeners(out, event, false);
    add_listeners(out, event, true);
    cairn_text_add(&out->text, "\n");
    add_fields(out, "Field", event->type);
}

// With its words, since whoever replaces one must know its placeholders.
static void add_standard_text(page* out, const char* id, uint32_t* count)
{
    cairn_text_add(&out->text,
                   (*count)++ == 0 ? " Every game has:\n\n| Text | Words |\n|---|---|\n| " : "\n| ");
    add_words(out, id);
    cairn_text_add(&out->text, " | ");
    add_words(out, cairn_words_find(out->registry, cairn_name_of(id)));
    cairn_text_add(&out->text, " |");
}

static void add_kind(page* out, const cairn_kind_def* kind)
{
    add_heading(out, kind->key, kind->help);
    uint32_t count = 0;
    const cairn_definition* definition = NULL;
    for (uint32_t i = 0; (definition = cairn_content_definition_at(out->content, kind->key, i)) != NULL;
         i++) {
        if (*definition->mod == '\0' && *cairn_content_game_id(out->content) != '\0') {
            cairn_text_add(&out->text, count == 0 ? "\nSome are standard." : "");
            if (strcmp(kind->key, "texts") == 0) {
                add_standard_text(out, definition->id, &count);
            } else {
                add_item(out, "Every game has", definition->id, &count);
            }
        }
    }
    cairn_text_add(&out->text, count > 0 ? "\n" : "");
    add_fields(out, "Field", kind->type);
}

static void add_types_of_world(page* out)
{
    cairn_text_add(&out->text, "\n## Systems\n\nIn the order they run. Presets give the settings; the state "
                               "changes in play, and is saved.\n");
    for (uint32_t i = 0; cairn_registry_system_at(out->registry, i) != NULL; i++) {
        add_system(out, cairn_registry_system_at(out->registry, i));
    }
    cairn_text_add(&out->text, "\n## Events\n");
    for (uint32_t i = 0; cairn_registry_event_at(out->registry, i) != NULL; i++) {
        add_event(out, cairn_registry_event_at(out->registry, i));
    }
    cairn_text_add(&out->text, "\n## Resources\n\nWhat belongs to a world, but to no entity.\n");
    const cairn_resource_def* resource = NULL;
    for (uint32_t i = 0; (resource = cairn_registry_resource_at(out->registry, i)) != NULL; i++) {
        add_heading(out, resource->name, resource->help);
        cairn_text_add(&out->text, resource->type == NULL ? "\nA cache: it is rebuilt, not saved.\n" : "");
        add_fields(out, "Field", resource->type);
    }
}

static void add_types_of_content(page* out)
{
    cairn_text_add(
        &out->text,
        "\n## Content\n\nThe game's settings, and then each key that a file can have at its top.\n");
    add_heading(out, "game.yaml", NULL);
    add_fields(out, "Setting", cairn_content_game_type(out->content));
    for (uint32_t i = 0; cairn_content_kind_at(out->content, i) != NULL; i++) {
        add_kind(out, cairn_content_kind_at(out->content, i));
    }
    const cairn_section* section = NULL;
    for (uint32_t i = 0; (section = cairn_section_at(out->content, i)) != NULL; i++) {
        add_heading(out, section->key, section->help);
    }
}

static void add_leaf(page* out, const cairn_leaf_def* leaf)
{
    add_heading(out, leaf->name, leaf->help);
    cairn_text_add(&out->text, leaf->instant ? "\nA condition: it interrupts nothing.\n" : "");
    add_fields(out, "Setting", leaf->settings);
    for (const cairn_leaf_port* port = leaf->ports; port != NULL && port->name != NULL; port++) {
        cairn_text_add(&out->text,
                       port == leaf->ports ? "\n| Port | Type | Meaning |\n|---|---|---|\n| " : "| ");
        add_words(out, port->name);
        cairn_text_format(&out->text, " | %s%s | ", CAIRN_TYPE(cairn_behavior_type)->choices[port->type],
                          port->optional ? ", optional" : "");
        add_words(out, port->help);
        cairn_text_add(&out->text, " |\n");
    }
    add_fields(out, "State", leaf->state);
}

static void add_leaves(page* out)
{
    cairn_text_add(&out->text,
                   "\n## Leaves\n\nWhat a tree can name, besides `raise`, `ask`, `received` and these "
                   "nodes. Any setting can come from a key.\n\n| Node | Does |\n|---|---|\n");
    for (const cairn_tree_form* form = cairn_tree_forms; form->word != NULL; form++) {
        cairn_text_format(&out->text, "| %s | %s |\n", form->word, form->help);
    }
    for (uint32_t i = 0; cairn_registry_leaf_at(out->registry, i) != NULL; i++) {
        add_leaf(out, cairn_registry_leaf_at(out->registry, i));
    }
}

cli_exit cli_print_reference(const cli_game* game)
{
    page out = {.content = game->library.content, .registry = game->library.registry};
    cairn_text_add(&out.text, "# Reference\n\n`cairn schema --reference` writes this page from the types "
                              "themselves. With `--game` and `--mod`, it covers\n"
                              "their systems and events too.\n\n"
                              "[Systems](#systems), [Events](#events), [Resources](#resources), "
                              "[Content](#content), [Leaves](#leaves), [Structs](#structs)\n");
    add_types_of_world(&out);
    add_types_of_content(&out);
    add_leaves(&out);
    cairn_text_add(&out.text, "\n## Structs\n\nThe types that are named above.\n");
    for (uint32_t i = 0; i < out.structs.count; i++) {
        add_heading(&out, short_name(out.structs.items[i]), NULL);
        add_fields(&out, "Field", out.structs.items[i]);
    }
    const bool failed = out.text.failed;
    if (!failed) {
        cli_print("%s", cairn_text_string(&out.text));
    }
    cairn_text_free(&out.text);
    CAIRN_ARRAY_FREE(heap, &out.structs);
    return failed ? cli_error("%s", cairn_status_text(CAIRN_OUT_OF_MEMORY)) : CLI_EXIT_SUCCESS;
}
