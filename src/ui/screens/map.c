// The map: a chart to pan and zoom, with the player and their objectives on it, and the journal beside it.
#include "ui/prose.h"
#include "ui/screens/chart.h"
#include "ui/screens/screens.h"

#include "game/run.h"

enum {
    MOST_OBJECTIVE_LINES = 4,
    WORN_EDGE = 150,
    FAINT = 34,
    COMPASS_POINTS = 4,
    ROUND_STEPS = 10,
};

// Points to a metre.
static const float least_zoom = 0.5F;
static const float most_zoom = 24;
static const float most_first_zoom = 10;
static const float least_first_zoom = 1.5F;
static const float zoom_step = 1.35F;

// Points.
static const float pan_step = 60;
static const float frame_gap = 7;
static const float edge_depth = 70;
static const float rose_size = 22;
static const float pin_size = 10;
static const float longest_scale = 130;
static const float bullet_width = 28;

static const float margin_round_all = 16; // Metres.

static const cairn_color unknown_color = {190, 167, 124, 255};
static const cairn_color edge_color = {92, 62, 30, 255};

typedef struct sheet {
    cairn_desk* desk;
    cairn_map_memory* view;
    const cairn_run_state* run;
    const cairn_objective_list* objectives;
    cairn_locate_query here;
    cairn_plot plot;
} sheet;

static bool is_on_this_floor(const sheet* job, const cairn_objective* objective)
{
    return !objective->is_done && cairn_objective_is_here(&job->desk->viewer, objective);
}

static void stretch_to(cairn_vec2* low, cairn_vec2* high, cairn_vec2 point)
{
    *low = cairn_vec2_make(cairn_min(low->x, point.x), cairn_min(low->y, point.y));
    *high = cairn_vec2_make(cairn_max(high->x, point.x), cairn_max(high->y, point.y));
}

// The ground, the player and the objectives.
static void find_bounds(const sheet* job, cairn_vec2* low, cairn_vec2* high)
{
    const cairn_chart* chart = &job->desk->charted->chart;
    *low = *high = job->here.position;
    if (chart->features.count > 0) {
        stretch_to(low, high, chart->low);
        stretch_to(low, high, chart->high);
    }
    for (uint32_t i = 0; i < job->objectives->count; i++) {
        if (is_on_this_floor(job, &job->objectives->items[i])) {
            stretch_to(low, high, job->objectives->items[i].position);
        }
    }
}

// At first it shows everything, unless that would be too small to read.
static void frame_everything(const sheet* job, cairn_vec2 low, cairn_vec2 high)
{
    const float fit = cairn_min(job->plot.box.width / (high.x - low.x + margin_round_all),
                                job->plot.box.height / (high.y - low.y + margin_round_all));
    job->view->zoom = cairn_clamp(fit, least_first_zoom, most_first_zoom);
    job->view->middle = fit < least_first_zoom ? job->here.position : cairn_vec2_lerp(low, high, 0.5F);
}

// Adds a key to the foot. Returns whether it was clicked, or the gamepad's button for it was pressed.
static bool offer(cairn_desk* desk, cairn_command key, cairn_command button, bool is_pressed, const char* id)
{
    const bool is_on_gamepad = desk->stage.keys->are_on_gamepad;
    cairn_box box = desk->foot;
    cairn_desk_key(desk, desk->stage.keys->names[is_on_gamepad ? button : key], id);
    box.width = desk->foot.left - box.left;
    return (is_on_gamepad && is_pressed) ||
           (desk->stage.menu->input.click && cairn_menu_points_at(desk->stage.menu, box));
}

// The wheel zooms about the pointer, and the keys about the middle.
static void steer(sheet* job)
{
    const cairn_menu* menu = job->desk->stage.menu;
    const cairn_menu_input* pressed = &menu->input;
    cairn_map_memory* view = job->view;
    cairn_vec2 low;
    cairn_vec2 high;
    find_bounds(job, &low, &high);
    if (view->zoom == 0) {
        frame_everything(job, low, high);
    }
    const bool is_over = cairn_menu_points_at(menu, job->plot.box);
    const int32_t wheel = is_over ? pressed->wheel : 0;
    int32_t steps = pressed->zoom - wheel;
    steps +=
        offer(job->desk, CAIRN_COMMAND_NEARER, CAIRN_COMMAND_ACCEPT, pressed->accept, "map.nearer") ? 1 : 0;
    steps -=
        offer(job->desk, CAIRN_COMMAND_FARTHER, CAIRN_COMMAND_SECOND, pressed->second, "map.farther") ? 1 : 0;
    const float zoom = cairn_clamp(view->zoom * powf(zoom_step, (float)steps), least_zoom, most_zoom);
    cairn_vec2 shift = cairn_vec2_make((float)pressed->across * pan_step, (float)pressed->down * pan_step);
    if (wheel != 0) {
        shift = cairn_vec2_scale(cairn_vec2_subtract(menu->pointer, cairn_middle_of(job->plot.box)),
                                 zoom / view->zoom - 1);
    } else if (view->is_held && pressed->dragging) {
        shift = cairn_vec2_subtract(view->grip, menu->pointer);
    }
    view->is_held = pressed->dragging && (view->is_held || (pressed->click && is_over));
    view->grip = menu->pointer;
    view->zoom = zoom;
    view->middle = cairn_vec2_make(cairn_clamp(view->middle.x + shift.x / zoom, low.x, high.x),
                                   cairn_clamp(view->middle.y + shift.y / zoom, low.y, high.y));
    if (offer(job->desk, CAIRN_COMMAND_CENTER, CAIRN_COMMAND_THIRD, pressed->third, "map.center") ||
        pressed->center) {
        view->middle = job->here.position;
    }
    job->plot.middle = view->middle;
    job->plot.zoom = zoom;
}

static void add_rose(const cairn_plot* plot)
{
    const cairn_vec2 middle = {plot->box.left + plot->box.width - 2 * rose_size,
                               plot->box.top + plot->box.height - 2 * rose_size};
    const cairn_box ring = cairn_centered((cairn_box){middle.x, middle.y, 0, 0}, rose_size, rose_size);
    cairn_page_panel(plot->page, cairn_inset(ring, -CAIRN_UI_GAP),
                     (cairn_panel_style){.rim = CAIRN_CHART_INK, .radius = rose_size});
    for (uint32_t i = 0; i < COMPASS_POINTS; i++) {
        const cairn_vec2 way = cairn_vec2_from_angle((float)i * CAIRN_PI / 2);
        const cairn_vec2 tip = cairn_vec2_add(middle, cairn_vec2_scale(way, rose_size));
        for (int32_t side = -1; side <= 1; side += 2) {
            const cairn_vec2 corner = cairn_vec2_add(
                middle, cairn_vec2_turn(cairn_vec2_make(CAIRN_UI_GAP, (float)side * CAIRN_UI_GAP), way));
            cairn_page_triangle(plot->page, middle, tip, corner,
                                side > 0 ? CAIRN_CHART_INK : CAIRN_CHART_PAPER);
            cairn_page_stroke(plot->page, tip, corner, 1, CAIRN_CHART_INK);
        }
    }
    cairn_page_line(plot->page,
                    (cairn_box){middle.x - rose_size, middle.y - 2 * rose_size, 2 * rose_size, rose_size},
                    cairn_set_in(CAIRN_FONT_TITLE, CAIRN_UI_BODY.size, CAIRN_CHART_INK),
                    cairn_phrase_of_text(plot->world, "map.north", NULL).text);
}

// It is 1, 2 or 5 times a power of ten long.
static void add_scale(const cairn_plot* plot)
{
    const float most = longest_scale / plot->zoom;
    const float power = powf(ROUND_STEPS, floorf(log10f(most)));
    const float metres = power * (most >= 5 * power ? 5.0F : (most >= 2 * power ? 2.0F : 1.0F));
    cairn_box room = cairn_inset(plot->box, CAIRN_UI_PADDING);
    cairn_box bar = cairn_cut_bottom(&room, CAIRN_UI_GAP + 1);
    bar.width = metres * plot->zoom;
    cairn_page_panel(plot->page, bar, (cairn_panel_style){CAIRN_CHART_PAPER, CAIRN_CHART_INK, 0});
    cairn_page_panel(plot->page, cairn_cut_left(&bar, bar.width / 2),
                     (cairn_panel_style){.fill = CAIRN_CHART_INK});
    cairn_page_line(plot->page, cairn_cut_bottom(&room, CAIRN_UI_MARGIN),
                    (cairn_text_style){CAIRN_FONT_ITALIC, CAIRN_UI_BODY.size, .color = CAIRN_CHART_INK},
                    cairn_phrase_of_amount(plot->world, "hud.metres", metres).text);
}

// What lies beyond the edge is drawn at the edge, on the line from the middle to it.
static cairn_vec2 pinned(const cairn_plot* plot, cairn_vec2 metres, bool* is_beyond)
{
    const cairn_vec2 middle = cairn_middle_of(plot->box);
    const cairn_vec2 away = cairn_vec2_subtract(cairn_plot_point(plot, metres), middle);
    const float reach = cairn_max(fabsf(away.x) / (plot->box.width / 2 - 2 * pin_size),
                                  fabsf(away.y) / (plot->box.height / 2 - 2 * pin_size));
    *is_beyond = reach > 1;
    return cairn_vec2_add(middle, cairn_vec2_scale(away, 1 / cairn_max(reach, 1)));
}

static void add_seal(cairn_page* page, cairn_vec2 at, uint32_t number)
{
    const cairn_box disc = cairn_centered((cairn_box){at.x, at.y, 0, 0}, 2 * pin_size, 2 * pin_size);
    cairn_page_panel(page, disc, (cairn_panel_style){CAIRN_CHART_RED, CAIRN_CHART_PAPER, pin_size});
    cairn_page_line(page, disc, cairn_aligned(CAIRN_UI_BADGE, CAIRN_ALIGN_MIDDLE),
                    cairn_phrase_of("%u", number).text);
}

static void add_pins(const sheet* job)
{
    const cairn_plot* plot = &job->plot;
    bool is_beyond = false;
    uint32_t number = 0;
    for (uint32_t i = job->objectives->count; i > 0; i--) {
        const cairn_objective* objective = &job->objectives->items[i - 1];
        if (is_on_this_floor(job, objective)) {
            const cairn_vec2 at = pinned(plot, objective->position, &is_beyond);
            const cairn_vec2 way =
                cairn_vec2_normalize(cairn_vec2_subtract(objective->position, plot->middle));
            if (is_beyond) {
                cairn_page_arrow(plot->page, cairn_vec2_add(at, cairn_vec2_scale(way, pin_size)),
                                 cairn_vec2_angle(way), pin_size, CAIRN_CHART_RED);
            }
            add_seal(plot->page, at, ++number);
        }
    }
    const cairn_vec2 at = pinned(plot, job->here.position, &is_beyond);
    if (!is_beyond) {
        cairn_page_panel(
            plot->page, cairn_centered((cairn_box){at.x, at.y, 0, 0}, 3 * pin_size, 3 * pin_size),
            (cairn_panel_style){cairn_with_alpha(CAIRN_UI_PAPER, WORN_EDGE), CAIRN_CHART_RED, 2 * pin_size});
        cairn_page_arrow(plot->page, at, job->here.facing, pin_size, CAIRN_CHART_RED);
    }
}

static void add_parchment(const sheet* job)
{
    const cairn_plot* plot = &job->plot;
    const cairn_box paper = cairn_inset(plot->box, -frame_gap);
    cairn_page_panel(plot->page, paper, (cairn_panel_style){.fill = unknown_color, .radius = 2});
    cairn_page_vignette(plot->page, paper, cairn_with_alpha(edge_color, WORN_EDGE / 2), edge_depth);
    const float pitch = exp2f(floorf(log2f(longest_scale / plot->zoom))) * plot->zoom;
    const cairn_vec2 origin = cairn_plot_point(plot, cairn_vec2_make(0, 0));
    const cairn_panel_style rule = {.fill = cairn_with_alpha(CAIRN_CHART_INK, FAINT)};
    const cairn_vec2 offset = {origin.x - plot->box.left, origin.y - plot->box.top};
    const cairn_vec2 first = {offset.x - floorf(offset.x / pitch) * pitch,
                              offset.y - floorf(offset.y / pitch) * pitch};
    for (uint32_t i = 0; first.x + (float)i * pitch < plot->box.width; i++) {
        cairn_page_panel(
            plot->page,
            (cairn_box){plot->box.left + first.x + (float)i * pitch, plot->box.top, 1, plot->box.height},
            rule);
    }
    for (uint32_t i = 0; first.y + (float)i * pitch < plot->box.height; i++) {
        cairn_page_panel(
            plot->page,
            (cairn_box){plot->box.left, plot->box.top + first.y + (float)i * pitch, plot->box.width, 1},
            rule);
    }
    cairn_plot_chart(plot, &job->desk->charted->chart);
    cairn_page_panel(plot->page, cairn_inset(plot->box, -1), (cairn_panel_style){.rim = CAIRN_CHART_INK});
    add_rose(plot);
    add_scale(plot);
    add_pins(job);
}

// Returns false if there was no room for it.
static bool add_objective(const sheet* job, cairn_box* room, const cairn_objective* objective,
                          uint32_t* number)
{
    const cairn_stage* stage = &job->desk->stage;
    const cairn_sentence words = cairn_sentence_of(job->plot.world, stage->keys, objective->text, NULL);
    const cairn_prose prose = cairn_prose_of(
        &words, (cairn_text_style){CAIRN_FONT_BOOK, cairn_stage_length(stage, 16, 18),
                                   .color = objective->is_done ? cairn_with_alpha(CAIRN_UI_FADED, WORN_EDGE)
                                                               : CAIRN_UI_PAPER});
    const bool has_place = is_on_this_floor(job, objective);
    const float line = prose.style.size + CAIRN_UI_GAP;
    const uint32_t lines = cairn_prose_count_lines(stage->page, &prose, room->width - bullet_width);
    const uint32_t shown =
        (uint32_t)cairn_clamp(room->height / line - (has_place ? 1.0F : 0.0F), 0, (float)lines);
    if (shown < lines && (objective->is_done || shown < MOST_OBJECTIVE_LINES)) {
        return false;
    }
    cairn_box box = cairn_cut_top(room, line * (float)(shown + (has_place ? 1 : 0)));
    cairn_box bullet = cairn_cut_left(&box, bullet_width);
    const cairn_vec2 at = {bullet.left + pin_size, bullet.top + line / 2};
    cairn_prose_set(stage->page, &prose, &(cairn_ruling){box, line, .shown = shown}, 0);
    if (has_place) {
        add_seal(stage->page, at, ++*number);
        const float distance = roundf(cairn_vec2_distance(job->here.position, objective->position));
        cairn_page_line(stage->page, cairn_cut_bottom(&box, line), CAIRN_UI_LABEL,
                        cairn_phrase_of_amount(job->plot.world, "hud.metres", distance).text);
    } else if (objective->is_done) {
        const cairn_vec2 foot = {at.x - 1, at.y + CAIRN_UI_GAP};
        cairn_page_stroke(stage->page, cairn_vec2_make(at.x - CAIRN_UI_GAP - 1, at.y), foot, 2,
                          CAIRN_UI_FADED);
        cairn_page_stroke(stage->page, foot, cairn_vec2_make(at.x + pin_size / 2, at.y - pin_size / 2), 2,
                          CAIRN_UI_FADED);
    } else {
        cairn_stage_lozenge(stage, at, CAIRN_UI_GAP, CAIRN_UI_BRASS);
    }
    cairn_cut_top(room, cairn_stage_length(stage, 6, 12));
    return true;
}

// What is open comes first, and the latest first, so it is the oldest of the done that find no room.
static void add_journal(const sheet* job, cairn_box room)
{
    const cairn_stage* stage = &job->desk->stage;
    const cairn_world* world = job->plot.world;
    cairn_stage_fit(stage, cairn_cut_top(&room, cairn_stage_length(stage, 26, 34)),
                    cairn_set_in(CAIRN_FONT_TITLE, cairn_stage_length(stage, 21, 27), CAIRN_UI_PAPER),
                    cairn_phrase_of_name(world, job->run->level).text);
    if (job->desk->charted->chart.has_rooms) {
        cairn_page_line(stage->page, cairn_cut_top(&room, CAIRN_UI_MARGIN),
                        cairn_set_in(CAIRN_FONT_ITALIC, CAIRN_UI_BODY.size, CAIRN_UI_FADED),
                        cairn_phrase_of_amount(world, "map.floor", (float)job->run->depth).text);
    }
    cairn_stage_rule(stage, cairn_cut_top(&room, cairn_stage_length(stage, 18, 30)), CAIRN_UI_BRASS);
    uint32_t number = 0;
    bool has_room = true;
    for (uint32_t done = 0; done <= 1; done++) {
        for (uint32_t i = job->objectives->count; i > 0 && has_room; i--) {
            const cairn_objective* objective = &job->objectives->items[i - 1];
            has_room = objective->is_done != (done == 1) || add_objective(job, &room, objective, &number);
        }
    }
    if (job->objectives->count == 0) {
        cairn_page_paragraph(stage->page, &room, cairn_stage_book(stage, CAIRN_UI_FADED),
                             cairn_desk_words(job->desk, "map.no_objectives", NULL).text,
                             MOST_OBJECTIVE_LINES);
    }
}

// Under the autopilot the world goes on behind the map, which is then drawn up once a second.
static void renew_chart(const cairn_desk* desk)
{
    cairn_map_memory* view = &desk->memory->map;
    const uint64_t frame = cairn_world_frame(desk->viewer.world);
    if (view->zoom == 0 || frame - desk->charted->frame >= CAIRN_FRAMES_PER_SECOND) {
        desk->charted->chart.allocator = desk->stage.page->allocator;
        desk->charted->frame = frame;
        if (cairn_chart_draw_up(&desk->charted->chart, desk->viewer.world) != CAIRN_OK) {
            desk->stage.page->failed = true;
        }
    }
}

void cairn_show_map(cairn_desk* desk)
{
    cairn_self* host = desk->viewer.host;
    cairn_box room = desk->room;
    const cairn_box journal = cairn_cut_right(&room, cairn_min(room.width / 4, 280));
    cairn_cut_right(&room, cairn_stage_length(&desk->stage, CAIRN_UI_PADDING, 24));
    sheet job = {
        .desk = desk,
        .view = &desk->memory->map,
        .run = cairn_resource(host, &cairn_run_resource),
        .objectives = &((const cairn_journal*)cairn_resource(host, &cairn_journal_resource))->objectives,
        .plot = {desk->stage.page, desk->viewer.world, .box = cairn_inset(room, frame_gap)},
    };
    CAIRN_ASK(host, desk->viewer.player, cairn_locate_query, &job.here);
    renew_chart(desk);
    steer(&job);
    add_parchment(&job);
    add_journal(&job, journal);
}
