// Widths here are in pixels.
#include "ui/prose.h"

#include "ui/phrase.h"
#include "ui/widgets.h"

#include <string.h>

enum {
    LONGEST_LETTER = 4 // Bytes.
};

static const float least_thumb = 12; // Points.
static const float key_size = 0.78F; // A share of that of the text round it.

static const struct {
    const char* name;
    cairn_color color;
} named_colors[] = {
    {"red", {236, 122, 106, 255}},  {"green", {158, 208, 138, 255}}, {"blue", {156, 196, 232, 255}},
    {"gold", {226, 180, 102, 255}}, {"grey", {172, 168, 160, 255}},  {"purple", {196, 160, 232, 255}},
};

static cairn_color color_of(const cairn_dialogue_span* span, cairn_color usual)
{
    const char* value = span->property_count > 0 ? span->properties[0].value : "";
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(named_colors); i++) {
        if (strcmp(value, named_colors[i].name) == 0) {
            return cairn_with_alpha(named_colors[i].color, usual.alpha);
        }
    }
    cairn_color written;
    return cairn_color_parse(value, &written) ? cairn_with_alpha(written, usual.alpha) : usual;
}

static bool covers(const cairn_prose* prose, const cairn_dialogue_span* span, const char* at)
{
    const size_t place = prose->start + (size_t)(at - prose->text);
    return place >= span->start && place - span->start < span->length;
}

static const cairn_dialogue_span* key_at(const cairn_prose* prose, const char* at)
{
    for (uint32_t i = 0; i < prose->span_count; i++) {
        if (covers(prose, &prose->spans[i], at) && strcmp(prose->spans[i].name, "key") == 0) {
            return &prose->spans[i];
        }
    }
    return NULL;
}

static cairn_text_style style_at(const cairn_prose* prose, const char* at)
{
    if (key_at(prose, at) != NULL) {
        return (cairn_text_style){CAIRN_FONT_BOLD, prose->style.size * key_size, .color = CAIRN_UI_PAPER};
    }
    cairn_text_style style = cairn_aligned(prose->style, CAIRN_ALIGN_LEFT);
    for (uint32_t i = 0; i < prose->span_count; i++) {
        const cairn_dialogue_span* span = &prose->spans[i];
        if (!covers(prose, span, at)) {
            continue;
        }
        if (strcmp(span->name, "b") == 0) {
            style.font = style.font == CAIRN_FONT_PLAIN ? CAIRN_FONT_BOLD : CAIRN_FONT_TITLE;
            style.color = cairn_with_alpha(CAIRN_UI_BRASS, style.color.alpha);
        } else if (strcmp(span->name, "i") == 0) {
            style.font = prose->style.font == CAIRN_FONT_ITALIC ? CAIRN_FONT_BOOK : CAIRN_FONT_ITALIC;
        } else if (strcmp(span->name, "color") == 0) {
            style.color = color_of(span, style.color);
        }
    }
    return style;
}

static float take_letter(const cairn_page* page, cairn_text_style style, const char** at)
{
    const int32_t size = (int32_t)lroundf(cairn_min(style.size * page->scale, CAIRN_LARGEST_GLYPH));
    uint32_t letter = 0;
    return cairn_take_advance(&page->faces[style.font], size, at, &letter);
}

typedef struct line {
    const char* end;
    const char* next;
    float width;
} line;

// A word that is longer than a line is broken, and every line takes a letter at least.
static line break_line(const cairn_page* page, const cairn_prose* prose, const char* start, float room)
{
    line at_space = {0};
    float width = 0;
    const char* at = start;
    while (*at != '\0' && *at != '\n') {
        if (*at == ' ' && key_at(prose, at) == NULL) {
            at_space = (line){at, at + 1, width};
        }
        const char* next = at;
        const float advance = take_letter(page, style_at(prose, at), &next);
        if (width + advance > room && at > start) {
            return at_space.end != NULL ? at_space : (line){at, at, width};
        }
        width += advance;
        at = next;
    }
    return (line){at, *at == '\n' ? at + 1 : at, width};
}

static bool look_alike(cairn_text_style a, cairn_text_style b)
{
    return a.font == b.font && memcmp(&a.color, &b.color, sizeof a.color) == 0;
}

static void set_line(cairn_page* page, const cairn_prose* prose, cairn_box row, const char* at, line whole)
{
    static const float shares_of_slack[] = {[CAIRN_ALIGN_MIDDLE] = 0.5F, [CAIRN_ALIGN_RIGHT] = 1};
    row.left += (row.width - whole.width / page->scale) * shares_of_slack[prose->style.alignment];
    while (at < whole.end) {
        const cairn_text_style style = style_at(prose, at);
        const char* from = at;
        float width = 0;
        while (at < whole.end && at - from + LONGEST_LETTER < CAIRN_PHRASE_SIZE &&
               look_alike(style, style_at(prose, at)) && key_at(prose, at) == key_at(prose, from)) {
            width += take_letter(page, style, &at);
        }
        const cairn_phrase run = cairn_phrase_of("%.*s", (int)(at - from), from);
        if (key_at(prose, from) != NULL) {
            row.width = width / page->scale;
            cairn_page_panel(page, cairn_centered(row, row.width, prose->style.size + 1), CAIRN_KEY_CAP);
        }
        row.width = cairn_page_measure(page, style, run.text);
        cairn_page_line(page, row, style, run.text);
        row.left += width / page->scale;
    }
}

uint32_t cairn_prose_count_lines(const cairn_page* page, const cairn_prose* prose, float width)
{
    uint32_t count = 0;
    for (const char* at = prose->text; *at != '\0'; count++) {
        at = break_line(page, prose, at, width * page->scale).next;
    }
    return count;
}

float cairn_prose_set(cairn_page* page, const cairn_prose* prose, const cairn_ruling* ruling, uint32_t first)
{
    float widest = 0;
    const char* at = prose->text;
    for (uint32_t number = first; *at != '\0' && number < ruling->first + ruling->shown; number++) {
        const line whole = break_line(page, prose, at, ruling->box.width * page->scale);
        if (number >= ruling->first) {
            set_line(page, prose, cairn_ruled_box(ruling, number, 1), at, whole);
            widest = cairn_max(widest, whole.width / page->scale);
        }
        at = whole.next;
    }
    return widest;
}

cairn_box cairn_ruled_box(const cairn_ruling* ruling, uint32_t first, uint32_t count)
{
    const float top = cairn_clamp((float)first - (float)ruling->first, 0, (float)ruling->shown);
    const float bottom = cairn_clamp((float)(first + count) - (float)ruling->first, 0, (float)ruling->shown);
    return (cairn_box){ruling->box.left, ruling->box.top + top * ruling->line_height, ruling->box.width,
                       (bottom - top) * ruling->line_height};
}

void cairn_ruling_bar(cairn_page* page, cairn_box bar, const cairn_ruling* ruling, uint32_t total)
{
    if (total <= ruling->shown) {
        return;
    }
    cairn_page_panel(page, bar, (cairn_panel_style){.fill = CAIRN_UI_HAIRLINE, .radius = bar.width / 2});
    const float height = cairn_max(least_thumb, bar.height * (float)ruling->shown / (float)total);
    bar.top += (bar.height - height) * (float)ruling->first / (float)(total - ruling->shown);
    bar.height = height;
    cairn_page_panel(page, bar, (cairn_panel_style){.fill = CAIRN_UI_FADED, .radius = bar.width / 2});
}
