// Texts and translations as kinds of content, and the check of their placeholders.
#include "base/text.h"
#include "content/content.h"
#include "systems/standard.h"
#include "systems/words/kinds.h"
#include "systems/words/standard.h"

#include <cairn/systems/words.h>

#include <string.h>

static const cairn_standard_text* const tables[] = {cairn_menu_texts, cairn_pack_texts, cairn_screen_texts,
                                                    cairn_hud_texts};

static const char key_prefix[] = "{key:";
static const char line_prefix[] = "line:"; // Of a line of dialogue, which its own kind checks.

static const char* standard_words(const char* id)
{
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(tables); i++) {
        for (const cairn_standard_text* text = tables[i]; text->id != NULL; text++) {
            if (strcmp(text->id, id) == 0) {
                return text->words;
            }
        }
    }
    return NULL;
}

static bool has_blank(const char* words, const char* blank, size_t length)
{
    size_t other = 0;
    for (; (words = cairn_words_next_blank(words, &other)) != NULL; words += other + 2) {
        if (other == length && memcmp(words, blank, length + 2) == 0) {
            return true;
        }
    }
    return false;
}

// A placeholder that the original lacks would never be filled in.
static void check_blanks(const cairn_check* check, const cairn_name* part, const char* original)
{
    const char* at = cairn_registry_spell(check->registry, *part);
    for (size_t length = 0; (at = cairn_words_next_blank(at, &length)) != NULL; at += length + 2) {
        const bool is_key = strncmp(at, key_prefix, sizeof key_prefix - 1) == 0;
        if (!is_key && original != NULL && !has_blank(original, at, length)) {
            cairn_check_error(check, part, "nothing fills in %.*s: the original is \"%s\"", (int)length + 2,
                              at, original);
        }
    }
}

static cairn_status check_text(const cairn_check* check)
{
    const cairn_wording* text = check->value;
    check_blanks(check, &text->words, standard_words(check->id));
    return CAIRN_OK;
}

static void check_plural_class(const cairn_check* check, const cairn_name* part)
{
    static const char* const classes[] = {"zero", "one", "two", "few", "many", "other"};
    const char* dot = strchr(check->id, '.');
    bool is_sound = dot == NULL || dot[1 + strspn(dot + 1, "*0123456789")] != '\0' ||
                    (strstr(check->id, "plural.") != check->id && strstr(check->id, "ordinal.") != check->id);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(classes); i++) {
        is_sound = is_sound || cairn_name_equals(*part, cairn_name_of(classes[i]));
    }
    if (!is_sound) {
        cairn_check_error(check, part, "a number's class is zero, one, two, few, many or other");
    }
}

static cairn_status check_translation(const cairn_check* check)
{
    const cairn_translation* translation = check->value;
    const cairn_wording* text =
        cairn_registry_find(check->registry, CAIRN_TYPE(cairn_wording), cairn_name_of(check->id));
    const char* original = standard_words(check->id);
    if (original == NULL && text != NULL) {
        original = cairn_registry_spell(check->registry, text->words);
    } else if (original == NULL && check->is_complete &&
               strncmp(check->id, line_prefix, sizeof line_prefix - 1) != 0) {
        original = check->id;
    }
    check_blanks(check, &translation->words, original);
    check_plural_class(check, &translation->words);
    return CAIRN_OK;
}

static const cairn_kind_def texts = {
    .key = "texts",
    .noun = "text",
    .help = "Words for the player to read, under an id.",
    .type = CAIRN_TYPE(cairn_wording),
    .check = check_text,
};

static const cairn_kind_def translations = {
    .key = "translations",
    .noun = "translation",
    .help = "What is read in place of a text, or of the very words that are its id.",
    .type = CAIRN_TYPE(cairn_translation),
    .check = check_translation,
};

static const cairn_kind_def fonts = {
    .key = "fonts",
    .noun = "font",
    .help = "A file for one of the five kinds of lettering: plain, bold, title, book and italic.",
    .type = CAIRN_TYPE(cairn_font_file),
};

// So that a mod patches a font whether or not the game names one.
static const char standard_fonts[] = "fonts: {plain: , bold: , title: , book: , italic: }\n";

static void add_yaml(cairn_text* yaml, const cairn_standard_text* text)
{
    cairn_text_format(yaml, "  %s: \"", text->id);
    for (const char* at = text->words; *at != '\0'; at++) {
        cairn_text_add(yaml, strchr("\"\\\n", *at) != NULL ? "\\" : "");
        cairn_text_add_bytes(yaml, *at == '\n' ? "n" : at, 1);
    }
    cairn_text_add(yaml, "\"\n");
}

static cairn_status add_content(cairn_content* content, cairn_report* report)
{
    cairn_status status = cairn_content_add_kind(content, &texts, report);
    status = status == CAIRN_OK ? cairn_content_add_kind(content, &translations, report) : status;
    status = status == CAIRN_OK ? cairn_content_add_kind(content, &fonts, report) : status;
    cairn_text yaml = {.allocator = content->allocator};
    cairn_text_add(&yaml, standard_fonts);
    cairn_text_add(&yaml, "texts:\n");
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(tables); i++) {
        for (const cairn_standard_text* text = tables[i]; text->id != NULL; text++) {
            add_yaml(&yaml, text);
        }
    }
    status = status == CAIRN_OK && yaml.failed ? CAIRN_OUT_OF_MEMORY : status;
    if (status == CAIRN_OK) {
        cairn_content_read_standard(content, "<standard texts>", cairn_text_string(&yaml));
    }
    cairn_text_free(&yaml);
    return status;
}

const cairn_topic cairn_words_topic = {.add_content = add_content};
