// A conversation: a sheet at the foot of the page with the speaker, their line and the answers, and above it
// a card for each answer that is an effect. The line and the answers lie on one ruling, and scroll together.
#include "ui/prose.h"
#include "ui/screens/screens.h"

#include <cairn/systems/conversation.h>
#include <cairn/systems/effects.h>

#include <string.h>

enum {
    MOST_ANSWERS = 128,
    CARDS_ABREAST = 3,
    LEAST_LINES = 3,
    LINES_UNDER_CARDS = 4,
    LAST_DIGIT = 10, // The key marked 0.
    DIMMED = 105,
    CARD_LIGHT = 46,
};

// Points.
static const float widest_sheet = 900;
static const float widest_card = 270;
static const float number_width = 30;
static const float bar_width = 4;
static const float shade_depth = 240;

static const float most_of_the_page = 0.62F; // That the sheet takes.
static const char effect_tag[] = "effect:";

typedef struct answer {
    const cairn_utterance* option;
    const cairn_effect_type* effect; // Of a card.
    uint32_t first_line;
    uint32_t line_count;
} answer;

typedef struct parley {
    cairn_desk* desk;
    cairn_page* page;
    cairn_talk_memory* memory;
    cairn_conversation talk;
    answer answers[MOST_ANSWERS]; // The cards come first.
    uint32_t count;
    uint32_t card_count;
    uint32_t speech_lines;
    uint32_t total_lines;
    cairn_box sheet;
    cairn_box bust;
    cairn_box name;
    cairn_ruling ruling;
} parley;

static const char* effect_id_of(const cairn_utterance* option)
{
    for (uint32_t i = 0; i < option->tag_count; i++) {
        if (strncmp(option->tags[i], effect_tag, sizeof effect_tag - 1) == 0) {
            return option->tags[i] + sizeof effect_tag - 1;
        }
    }
    return NULL;
}

// A card that names no effect, and cannot be chosen, is a shelf left empty.
static void list_answers(parley* job, bool of_cards)
{
    for (uint32_t i = 0; i < job->talk.option_count && job->count < MOST_ANSWERS; i++) {
        const cairn_utterance* option = &job->talk.options[i];
        const char* id = effect_id_of(option);
        const cairn_effect_type* effect =
            id != NULL ? CAIRN_DEFINITION(job->desk->viewer.host, cairn_effect_type, cairn_name_of(id))
                       : NULL;
        if ((effect != NULL) == of_cards && (effect != NULL || id == NULL || option->is_enabled)) {
            job->answers[job->count++] = (answer){option, .effect = effect};
        }
    }
}

static cairn_prose prose_of(const parley* job, const cairn_utterance* said, cairn_color color)
{
    const bool is_narration = said == &job->talk.line && *said->speaker == '\0';
    cairn_text_style style = cairn_aligned(cairn_stage_book(&job->desk->stage, color), CAIRN_ALIGN_LEFT);
    style.font = is_narration ? CAIRN_FONT_ITALIC : style.font;
    return (cairn_prose){said->text, style, said->spans, said->span_count, said->text_start};
}

static void count_lines(parley* job, float width)
{
    const cairn_prose speech = prose_of(job, &job->talk.line, CAIRN_UI_PAPER);
    job->speech_lines = cairn_prose_count_lines(job->page, &speech, width);
    job->total_lines = job->speech_lines + (job->speech_lines > 0 && job->count > job->card_count ? 1 : 0);
    for (answer* each = job->answers + job->card_count; each < job->answers + job->count; each++) {
        const cairn_prose words = prose_of(job, each->option, CAIRN_UI_PAPER);
        const uint32_t lines = cairn_prose_count_lines(job->page, &words, width - number_width);
        each->first_line = job->total_lines;
        each->line_count = lines > 0 ? lines : 1;
        job->total_lines += each->line_count;
    }
}

static void lay_out(parley* job)
{
    const cairn_stage* stage = &job->desk->stage;
    const float margin = cairn_stage_length(stage, 12, 22);
    const float bust = cairn_stage_length(stage, 96, 136);
    const float name = cairn_stage_length(stage, 24, 32);
    const float foot = cairn_stage_length(stage, 20, 26);
    const float line = cairn_stage_length(stage, 22, 27);
    cairn_box room = cairn_inset(job->desk->room, cairn_stage_length(stage, 6, CAIRN_UI_MARGIN));
    room = cairn_centered(room, cairn_min(room.width, widest_sheet), room.height);
    count_lines(job, room.width - bust - 3 * margin - CAIRN_UI_PADDING);

    const float trimmings = 3 * margin / 2 + name + foot;
    const float most =
        job->card_count > 0 ? LINES_UNDER_CARDS : floorf((room.height * most_of_the_page - trimmings) / line);
    const float shown = cairn_max(LEAST_LINES, cairn_min((float)job->total_lines, most));
    job->sheet = cairn_cut_bottom(&room, trimmings + shown * line);
    job->desk->room = room;
    cairn_box rest = cairn_inset(job->sheet, margin);
    job->bust = cairn_cut_left(&rest, bust);
    job->bust.height = cairn_min(bust, rest.height);
    cairn_cut_left(&rest, margin);
    cairn_cut_right(&rest, CAIRN_UI_PADDING);
    job->name = cairn_cut_top(&rest, name);
    job->ruling = (cairn_ruling){cairn_cut_top(&rest, shown * line), line, .shown = (uint32_t)shown};
    job->desk->foot = cairn_cut_top(&rest, foot);
    job->desk->foot.top += CAIRN_UI_GAP;
}

// No card has the focus at first, so that a press too many takes no trait.
static void begin_afresh_if_new(const parley* job)
{
    uint64_t stamp = cairn_name_of(job->talk.line.text).hash;
    for (uint32_t i = 0; i < job->count; i++) {
        stamp = cairn_mix(stamp, cairn_name_of(job->answers[i].option->text).hash +
                                     (job->answers[i].option->is_enabled ? 1U : 0U));
    }
    if (job->memory->stamp != (stamp | 1U)) {
        uint32_t focus = job->card_count > 0 ? job->count : 0;
        while (focus < job->count && !job->answers[focus].option->is_enabled) {
            focus++;
        }
        *job->memory = (cairn_talk_memory){.stamp = stamp | 1U, .focus = focus};
    }
}

static void reply(const parley* job, uint32_t choice)
{
    job->desk->has_input = true;
    job->desk->input = (cairn_input){.reply = true, .choice = choice};
    job->memory->stamp = 0;
}

static void choose(const parley* job, uint32_t index)
{
    if (index < job->count && job->answers[index].option->is_enabled) {
        reply(job, (uint32_t)(job->answers[index].option - job->talk.options) + 1);
    }
}

static void scroll_to(const parley* job, int64_t line)
{
    const int64_t last = (int64_t)job->total_lines - job->ruling.shown;
    line = line > last ? last : line;
    job->memory->top = line > 0 ? (uint32_t)line : 0;
}

static uint32_t end_of_view(const parley* job)
{
    return job->memory->top + job->ruling.shown;
}

// `count`, for none, lies between the last and the first. Up and down treat the cards as one row.
static void move_focus(const parley* job, int32_t step, bool skips_cards)
{
    const bool leaves_cards = skips_cards && job->memory->focus < job->card_count;
    uint32_t next = job->memory->focus;
    for (uint32_t tries = 0; tries <= job->count; tries++) {
        next = (step > 0 ? next + 1 : next + job->count) % (job->count + 1);
        if (next < job->count && job->answers[next].option->is_enabled &&
            !(leaves_cards && next < job->card_count)) {
            job->memory->focus = next;
            break;
        }
    }
    if (job->memory->focus >= job->card_count && job->memory->focus < job->count) {
        const answer* now = &job->answers[job->memory->focus];
        const int64_t to_show_its_end = (int64_t)now->first_line + now->line_count - job->ruling.shown;
        scroll_to(job, to_show_its_end > job->memory->top ? to_show_its_end : job->memory->top);
        scroll_to(job, now->first_line < job->memory->top ? now->first_line : job->memory->top);
    }
}

// The line from which nothing has to show before a press can answer.
static uint32_t lines_to_read(const parley* job)
{
    const uint32_t focus = job->memory->focus;
    const bool is_on_a_row = focus >= job->card_count && focus < job->count;
    return is_on_a_row ? job->answers[focus].first_line + 1 : job->speech_lines;
}

// Up from the first answer goes back over the line, and down goes to the end of a long answer first.
static void steer(const parley* job, int32_t down)
{
    const uint32_t focus = job->memory->focus;
    const bool is_on_a_row = focus >= job->card_count && focus < job->count;
    const uint32_t end = lines_to_read(job) + (is_on_a_row ? job->answers[focus].line_count - 1 : 0);
    bool is_first = true;
    for (uint32_t i = job->card_count; is_on_a_row && i < focus; i++) {
        is_first = is_first && !job->answers[i].option->is_enabled;
    }
    if (down > 0 ? end > end_of_view(job) : is_first && job->memory->top > 0) {
        scroll_to(job, (int64_t)job->memory->top + down);
    } else {
        move_focus(job, down, true);
    }
}

static void obey_keys(const parley* job)
{
    const cairn_menu_input* pressed = &job->desk->stage.menu->input;
    const bool has_more = lines_to_read(job) > end_of_view(job);
    scroll_to(job, (int64_t)job->memory->top + pressed->wheel + (int64_t)pressed->tab * job->ruling.shown);
    if (pressed->down != 0) {
        steer(job, pressed->down);
    } else if (pressed->across != 0 && job->card_count > 0) {
        move_focus(job, pressed->across, false);
    } else if (pressed->number > 0) {
        choose(job, pressed->number - 1);
    } else if (pressed->back && cairn_conversation_way_out(&job->talk) > 0) {
        reply(job, cairn_conversation_way_out(&job->talk));
    } else if (pressed->accept || (pressed->click && job->count == 0)) {
        if (has_more) {
            scroll_to(job, (int64_t)end_of_view(job) - 1);
        } else if (job->count == 0) {
            reply(job, 0);
        } else if (job->memory->focus == job->count) {
            move_focus(job, 1, false);
        } else {
            choose(job, job->memory->focus);
        }
    }
}

// Returns whether it has the focus.
static bool obey_pointer(const parley* job, uint32_t index, cairn_box box)
{
    const cairn_menu* menu = job->desk->stage.menu;
    if (cairn_menu_points_at(menu, box) && job->answers[index].option->is_enabled) {
        job->memory->focus = menu->input.pointer_moved || menu->input.click ? index : job->memory->focus;
        if (menu->input.click) {
            choose(job, index);
        }
    }
    return job->memory->focus == index;
}

static void add_number(const parley* job, cairn_box box, uint32_t index)
{
    if (index < LAST_DIGIT && !job->desk->stage.keys->are_on_gamepad) {
        box = cairn_centered(box, CAIRN_KEY_HEIGHT, box.height);
        cairn_page_key(job->page, &box, cairn_phrase_of("%u", (index + 1) % LAST_DIGIT).text, "");
    }
}

static void add_row(const parley* job, uint32_t index)
{
    const answer* each = &job->answers[index];
    const cairn_box box = cairn_ruled_box(&job->ruling, each->first_line, each->line_count);
    if (box.height <= 0) {
        return;
    }
    const cairn_group group = cairn_page_open(job->page);
    const bool has_focus = obey_pointer(job, index, box);
    if (has_focus) {
        cairn_menu_highlight(job->page, box);
    }
    cairn_box first = cairn_ruled_box(&job->ruling, each->first_line, 1);
    if (first.height > 0) {
        add_number(job, cairn_cut_left(&first, number_width), index);
    }
    cairn_ruling indented = job->ruling;
    cairn_cut_left(&indented.box, number_width);
    const cairn_prose words = prose_of(job, each->option, has_focus ? CAIRN_UI_BRASS : CAIRN_UI_PAPER);
    cairn_prose_set(job->page, &words, &indented, each->first_line);
    cairn_page_fade(job->page, group, each->option->is_enabled ? 1 : (float)DIMMED / UINT8_MAX);
}

static void add_emblem(const parley* job, cairn_box box, cairn_color color)
{
    const cairn_stage* stage = &job->desk->stage;
    const cairn_box ring = cairn_centered(box, box.height, box.height);
    const cairn_vec2 middle = {box.left + box.width / 2, box.top + box.height / 2};
    cairn_page_glow(job->page, cairn_centered(box, 2, 2), cairn_with_alpha(color, DIMMED), box.height);
    cairn_page_panel(job->page, ring, (cairn_panel_style){CAIRN_UI_SLATE, color, box.height});
    cairn_stage_lozenge(stage, middle, box.height / 3, color);
    cairn_stage_lozenge(stage, middle, box.height / 4, CAIRN_MENU_NIGHT);
    cairn_stage_lozenge(stage, middle, box.height / 8, color);
}

static void add_card(const parley* job, uint32_t index, cairn_box box)
{
    const cairn_stage* stage = &job->desk->stage;
    const cairn_effect_type* effect = job->answers[index].effect;
    const bool has_focus = obey_pointer(job, index, box);
    const cairn_group group = cairn_page_open(job->page);
    if (has_focus) {
        cairn_page_glow(job->page, box, cairn_with_alpha(CAIRN_UI_BRASS, 2 * CARD_LIGHT), CAIRN_UI_MARGIN);
    }
    cairn_stage_sheet(stage, box, has_focus ? CAIRN_UI_BRASS : cairn_with_alpha(effect->color, DIMMED));
    cairn_box room = cairn_inset(box, cairn_stage_length(stage, 12, 20));
    add_number(job, (cairn_box){room.left, room.top, CAIRN_KEY_HEIGHT, CAIRN_KEY_HEIGHT}, index);
    add_emblem(job, cairn_cut_top(&room, cairn_stage_length(stage, 36, 72)), effect->color);
    cairn_cut_top(&room, cairn_stage_length(stage, 2, 12));
    cairn_stage_fit(stage, cairn_cut_top(&room, cairn_stage_length(stage, 26, 34)),
                    cairn_set_in(CAIRN_FONT_TITLE, cairn_stage_length(stage, 20, 26),
                                 has_focus ? CAIRN_UI_BRASS : CAIRN_UI_PAPER),
                    cairn_phrase_of_name(job->desk->viewer.world, effect->title).text);
    cairn_stage_rule(stage, cairn_cut_top(&room, cairn_stage_length(stage, 12, 22)), effect->color);
    const char* meaning = cairn_words_of(stage->registry, effect->description);
    cairn_text_style style = cairn_stage_book(stage, CAIRN_UI_PAPER);
    while (style.size > CAIRN_UI_BADGE.size &&
           cairn_page_paragraph_height(job->page, room.width, style, meaning, MOST_ANSWERS) > room.height) {
        style.size--;
    }
    cairn_page_paragraph(job->page, &room, style, meaning, (uint32_t)(room.height / (style.size + 1)));
    cairn_page_fade(job->page, group, job->answers[index].option->is_enabled ? 1 : 0.5F);
}

// Of more than fit abreast, the set that has the focus shows.
static void add_cards(const parley* job)
{
    const cairn_stage* stage = &job->desk->stage;
    const uint32_t focus = job->memory->focus;
    const uint32_t first = focus < job->card_count ? focus - focus % CARDS_ABREAST : 0;
    const uint32_t count = job->card_count - first < CARDS_ABREAST ? job->card_count - first : CARDS_ABREAST;
    const float gap = cairn_stage_length(stage, 10, 26);
    const cairn_box room = job->desk->room;
    const float width = cairn_min(widest_card + gap, room.width / CARDS_ABREAST);
    cairn_box row = cairn_centered(room, width * (float)count,
                                   cairn_min(room.height - gap, cairn_stage_length(stage, 230, 310)));
    for (uint32_t i = first; i < first + count; i++) {
        add_card(job, i, cairn_centered(cairn_cut_left(&row, width), width - gap, row.height));
    }
    if (job->card_count > CARDS_ABREAST) {
        cairn_page_line(job->page, job->name, cairn_aligned(CAIRN_UI_LABEL, CAIRN_ALIGN_RIGHT),
                        cairn_phrase_of("%u – %u / %u", first + 1, first + count, job->card_count).text);
    }
}

static void add_speaker(const parley* job)
{
    const cairn_viewer* viewer = &job->desk->viewer;
    const cairn_phrase partner =
        cairn_phrase_of_name(viewer->world, cairn_viewer_describe(viewer, job->talk.partner).title);
    const cairn_phrase player =
        cairn_phrase_of_name(viewer->world, cairn_viewer_describe(viewer, viewer->player).title);
    const char* speaker = job->talk.line.speaker;
    cairn_portrait portrait;
    cairn_portray(viewer->world, strcmp(speaker, player.text) == 0 ? viewer->player : job->talk.partner, 1,
                  &portrait);
    const cairn_box frame = job->bust;
    const float side = frame.height - 2;
    cairn_page_panel(job->page, frame, (cairn_panel_style){CAIRN_MENU_STRIPE, CAIRN_MENU_RIM, CAIRN_UI_GAP});
    cairn_page_glow(job->page, cairn_centered(frame, side / 8, side / 8),
                    cairn_with_alpha(CAIRN_UI_BRASS, CARD_LIGHT), 2 * side / 5);
    if (portrait.figure_count > 0) {
        cairn_page_bust(job->page, cairn_centered(frame, side, side), portrait.figures,
                        portrait.figure_count);
    }
    const cairn_text_style style = {CAIRN_FONT_TITLE, cairn_stage_length(&job->desk->stage, 19, 24),
                                    .color = CAIRN_UI_BRASS};
    cairn_box name = job->name;
    name.top -= CAIRN_UI_GAP;
    cairn_stage_fit(&job->desk->stage, name, style, *speaker != '\0' ? speaker : partner.text);
}

static void add_lines(const parley* job)
{
    const cairn_prose speech = prose_of(job, &job->talk.line, CAIRN_UI_PAPER);
    cairn_prose_set(job->page, &speech, &job->ruling, 0);
    const cairn_box between = cairn_ruled_box(&job->ruling, job->speech_lines, 1);
    if (job->speech_lines > 0 && job->count > job->card_count && between.height > 0) {
        cairn_page_panel(job->page, cairn_centered(between, between.width, 1),
                         (cairn_panel_style){.fill = CAIRN_UI_HAIRLINE});
    }
    for (uint32_t i = job->card_count; i < job->count; i++) {
        add_row(job, i);
    }
    cairn_box bar = job->ruling.box;
    bar.width += CAIRN_UI_PADDING;
    cairn_ruling_bar(job->page, cairn_cut_right(&bar, bar_width), &job->ruling, job->total_lines);
}

static void add_keys(const parley* job)
{
    const cairn_key_names* keys = job->desk->stage.keys;
    const bool goes_on = job->count == 0 || lines_to_read(job) > end_of_view(job);
    cairn_desk_key(job->desk, keys->names[CAIRN_COMMAND_ACCEPT], goes_on ? "talk.go_on" : "menu.choose");
    if (cairn_conversation_way_out(&job->talk) > 0) {
        cairn_desk_key(job->desk, keys->names[CAIRN_COMMAND_BACK], "talk.leave");
    }
}

void cairn_show_conversation(cairn_desk* desk)
{
    parley job = {.desk = desk, .page = desk->stage.page, .memory = &desk->memory->talk};
    if (!cairn_world_conversation(desk->viewer.world, &job.talk)) {
        return;
    }
    desk->has_input = job.talk.is_busy;
    if (job.talk.is_busy && *job.talk.line.text == '\0') {
        return;
    }
    list_answers(&job, true);
    job.card_count = job.count;
    list_answers(&job, false);
    lay_out(&job);
    begin_afresh_if_new(&job);
    if (!job.talk.is_busy) {
        obey_keys(&job);
    }
    job.ruling.first = job.memory->top;

    if (job.card_count > 0) {
        cairn_stage_veil(&desk->stage, DIMMED);
    } else {
        cairn_page_vignette(job.page, job.page->bounds, cairn_with_alpha(CAIRN_MENU_NIGHT, DIMMED),
                            shade_depth);
    }
    cairn_stage_sheet(&desk->stage, job.sheet, CAIRN_MENU_RIM);
    add_speaker(&job);
    add_lines(&job);
    if (job.card_count > 0) {
        add_cards(&job);
    }
    if (!job.talk.is_busy) {
        add_keys(&job);
    }
}
