// Reads scalars. The field's type decides how, so quotation marks make no difference.
#include "base/number.h"
#include "base/range.h"
#include "base/value.h"
#include "content/change.h"
#include "content/files.h"
#include "content/reference.h"
#include "content/test_folder.h"

#include <cairn/content/files.h>

#include <stdio.h>

enum {
    LONGEST_WORD = 400, // More than any number needs.
    MOST_CHOICES_LISTED = 12,
};

typedef struct word {
    char text[LONGEST_WORD + 1];
} word;

// A scalar without the space around it, in lower case. Empty if it is too long, or not a scalar.
static void fold_word(const cairn_node* node, word* folded)
{
    size_t length = 0;
    if (node->form == CAIRN_NODE_SCALAR && node->count <= LONGEST_WORD) {
        for (const char* at = node->text + strspn(node->text, " \t\n"); *at != '\0'; at++) {
            folded->text[length++] = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        }
    }
    while (length > 0 && strchr(" \t\n", folded->text[length - 1]) != NULL) {
        length--;
    }
    folded->text[length] = '\0';
}

static bool blame(cairn_content* content, const char* name, const cairn_node* node, const char* wanted,
                  const char* advice)
{
    const cairn_suggestion none = {.typed = node->form == CAIRN_NODE_SCALAR ? node->text : ""};
    cairn_blame(content, node->place, "%s must be %s, not %s%s", cairn_quote(name).text, wanted,
                cairn_node_describe(node).text, *advice != '\0' ? advice : cairn_hint_for(&none).text);
    return false;
}

bool cairn_read_bool(cairn_content* content, const char* name, const cairn_node* node, bool* value)
{
    static const char* const words[][2] = {{"false", "true"}, {"no", "yes"}, {"off", "on"}, {"n", "y"}};
    word folded;
    fold_word(node, &folded);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(words); i++) {
        *value = strcmp(folded.text, words[i][1]) == 0;
        if (*value || strcmp(folded.text, words[i][0]) == 0) {
            return true;
        }
    }
    return blame(content, name, node, "true or false", "");
}

static const char* advise_on_number(const char* text)
{
    const size_t numeric = strspn(text, "+-0123456789.,_' ");
    if (strcspn(text, "0123456789") >= numeric) {
        return "";
    }
    if (text[numeric] != '\0') {
        return strchr("e\xC2\xE2", text[numeric]) != NULL ? "" : "; write the number alone, with no unit";
    }
    if (strchr(text, ',') != NULL) {
        return "; it has a decimal comma or a thousands separator, so write 1.5 for 1,5 and 1000 for 1,000";
    }
    return strpbrk(text, "_' ") != NULL ? "; leave out the thousands separator" : "";
}

bool cairn_expect_number(cairn_content* content, const char* name, const cairn_node* node, double* number)
{
    word folded;
    fold_word(node, &folded);
    return cairn_parse_double(folded.text, number) ||
           blame(content, name, node, "a number", advise_on_number(folded.text));
}

bool cairn_expect_name(cairn_content* content, const char* name, const cairn_node* node)
{
    return (node->form == CAIRN_NODE_SCALAR && node->count > 0) || blame(content, name, node, "a name", "");
}

static cairn_hint describe_range(const cairn_field* field)
{
    const cairn_number_text low = cairn_format_double(field->range.low);
    const cairn_number_text high = cairn_format_double(field->range.high);
    cairn_hint words;
    if (isinf(field->range.high)) {
        (void)snprintf(words.text, sizeof words.text, "at least %s", low.text);
    } else if (isinf(field->range.low)) {
        (void)snprintf(words.text, sizeof words.text, "at most %s", high.text);
    } else {
        (void)snprintf(words.text, sizeof words.text, "from %s to %s", low.text, high.text);
    }
    return words;
}

bool cairn_store_number(cairn_content* content, const cairn_change* change, double number, const char* verb,
                        void* value)
{
    const cairn_field* field = change->target.field;
    const cairn_type* type = change->target.type;
    const bool in_range = cairn_range_holds(field->range, type, number);
    if (in_range && cairn_value_set_number(type, value, number)) {
        return true;
    }
    const cairn_number_text shown = cairn_format_double(number);
    if (!in_range) {
        cairn_blame(content, change->origin.place, "'%s' %s %s, which is out of range: it must be %s%s%s",
                    field->name, verb, shown.text, describe_range(field).text, field->unit != NULL ? " " : "",
                    field->unit != NULL ? field->unit : "");
    } else if (isfinite(number) && floor(number) != number) {
        cairn_blame(content, change->origin.place, "'%s' must be a whole number, not %s", field->name,
                    shown.text);
    } else {
        cairn_blame(content, change->origin.place, "'%s' %s %s, which is out of range: it is too %s",
                    field->name, verb, shown.text, number < 0 ? "far below zero" : "large");
    }
    return false;
}

static bool read_numeric(cairn_content* content, cairn_change* change, const cairn_node* node, void* value)
{
    const cairn_target target = change->target;
    if (!cairn_expect_number(content, target.field->name, node, &change->origin.number)) {
        return false;
    }
    // A double cannot hold every digit of these.
    if (target.type->form == CAIRN_FORM_INT64 &&
        cairn_range_holds(target.field->range, target.type, change->origin.number)) {
        word folded;
        fold_word(node, &folded);
        if (cairn_parse_int64(folded.text, value)) {
            return true;
        }
    }
    return cairn_store_number(content, change, change->origin.number, "is", value);
}

static bool read_name(cairn_content* content, const cairn_field* field, const cairn_node* node,
                      cairn_name* name)
{
    if (node->form != CAIRN_NODE_SCALAR) {
        return blame(content, field->name, node, field->refers_to != NULL ? "a name" : "text", "");
    }
    if (node->is_plain && node->count == 0) {
        return blame(content, field->name, node, field->refers_to != NULL ? "a name" : "text",
                     "; write \"\" for none, and quote text that starts with #");
    }
    if (field->refers_to != NULL && (node->count == 0 || cairn_node_is_null(node))) {
        return !field->required || blame(content, field->name, node, "a name", "");
    }
    if (field->refers_to != NULL && strcmp(field->refers_to, CAIRN_FILES) == 0) {
        return cairn_read_file_name(content, node, name);
    }
    if (field->refers_to != NULL && content->has_set_any_aside) {
        node = cairn_id_meant(content, cairn_content_find_kind(content, field->refers_to), node);
    }
    const cairn_status status =
        cairn_names_add(cairn_registry_names(content->registry), node->text, node->count, name);
    if (status == CAIRN_BAD_INPUT) {
        cairn_blame(content, node->place, "%s has the same hash as another name; change it",
                    cairn_quote(node->text).text);
    }
    if (field->refers_to != NULL) {
        cairn_check_reference(content, field->refers_to, node);
    }
    return cairn_content_has_memory(content, status != CAIRN_OUT_OF_MEMORY);
}

static bool read_color(cairn_content* content, const char* name, const cairn_node* node, cairn_color* color)
{
    word folded;
    fold_word(node, &folded);
    const bool is_missing = node->is_plain && node->count == 0;
    return cairn_color_parse(folded.text, color) ||
           blame(content, name, node, "a color such as \"#ffb45e\"",
                 is_missing ? "; # starts a comment, so put the color in quotation marks" : "");
}

static bool read_choice(cairn_content* content, cairn_target target, const cairn_node* node, void* value)
{
    const cairn_type* type = target.type;
    cairn_suggestion suggestion = {.typed = node->form == CAIRN_NODE_SCALAR ? node->text : ""};
    if (cairn_value_set_number(type, value, cairn_type_find_choice(type, suggestion.typed))) {
        return true;
    }
    cairn_text wanted = {.allocator = content->allocator};
    for (uint32_t i = 0; i < type->choice_count; i++) {
        cairn_offer(content, &suggestion, type->choices[i]);
        if (i <= MOST_CHOICES_LISTED) {
            cairn_text_add(&wanted, i == 0 ? "one of " : ", ");
            cairn_text_add(&wanted, i < MOST_CHOICES_LISTED ? type->choices[i] : "...");
        }
    }
    cairn_content_has_memory(content, !wanted.failed);
    blame(content, target.field->name, node, cairn_text_string(&wanted), cairn_hint_for(&suggestion).text);
    cairn_text_free(&wanted);
    return false;
}

static bool read_into(cairn_content* content, cairn_change* change, const cairn_node* node, void* value)
{
    const cairn_field* field = change->target.field;
    switch (change->target.type->form) {
    case CAIRN_FORM_BOOL:
        return cairn_read_bool(content, field->name, node, value);
    case CAIRN_FORM_NAME:
        return read_name(content, field, node, value);
    case CAIRN_FORM_COLOR:
        return read_color(content, field->name, node, value);
    case CAIRN_FORM_ENUM:
        return read_choice(content, change->target, node, value);
    case CAIRN_FORM_ENTITY:
        cairn_blame(content, node->place,
                    "'%s' is an entity, which exists only in play, so content cannot set it", field->name);
        return false;
    default:
        return read_numeric(content, change, node, value);
    }
}

void cairn_read_scalar(cairn_content* content, cairn_target target, const cairn_node* node)
{
    union {
        bool truth;
        int64_t whole;
        float single;
        double number;
        cairn_name name;
        cairn_color color;
    } value = {.whole = 0};
    cairn_change* change = cairn_push_change(content, target, CAIRN_EDIT_SET, node->place);
    if (change == NULL) {
        return;
    }
    if (read_into(content, change, node, &value)) {
        memcpy(change->bytes, &value, sizeof change->bytes);
    } else {
        content->steps.count--;
    }
}
