// Drawing a frame's paths. The headings and the names stay in view as the rest scrolls.
#include "editor/inspector/paths.h"

#include "game/why/phrase.h"

enum {
    MOST_TIERS = 3 // Of headings, which are staggered when they do not fit on one line.
};

// Ems.
static const float lane_height = 1.25F;
static const float entity_width = 10.5F;
static const float event_width = 6;
static const float least_pitch = 1.3F;
static const float most_pitch = 7;
static const float gap = 0.5F;
static const float mark_radius = 0.3F;
static const float small_text = 0.87F;

static const float line_width = 1.5F; // Pixels.
static const cairn_color rule_color = {255, 255, 255, 16};
static const cairn_color band_color = {255, 255, 255, 40};
static const cairn_color path_color = {126, 176, 232, 170};
static const cairn_color lit_color = {232, 176, 92, 36};

typedef struct grid {
    cairn_inspector* inspector;
    cairn_gui* gui;
    const cairn_paths* paths;
    float em;
    cairn_box pane;
    cairn_box body;    // The part of the pane beside the names and below the headings.
    cairn_vec2 origin; // Of the first lane, as it is scrolled.
    uint32_t tier_count;
    uint32_t column_count;
    uint32_t columns[CAIRN_COLUMN_COUNT]; // Those in use.
    float middles[CAIRN_COLUMN_COUNT];    // By column, from the origin.
    uint32_t hovered_event;
} grid;

static const char* heading_of(const grid* g, uint32_t column)
{
    if (column == CAIRN_EARLIER_COLUMN || column == CAIRN_LATER_COLUMN) {
        return column == CAIRN_EARLIER_COLUMN ? "(earlier)" : "(later)";
    }
    return cairn_registry_system_at(cairn_world_registry(g->inspector->world), column - 1)->name;
}

// Returns the width of them all.
static float place_columns(grid* g, float pitch)
{
    float ends[MOST_TIERS] = {0};
    float middle = -pitch / 2;
    float width = 0;
    for (uint32_t i = 0; i < g->column_count; i++) {
        const float half =
            (cairn_gui_measure(g->gui, small_text * g->em, heading_of(g, g->columns[i])).x + gap * g->em) / 2;
        middle = cairn_max(middle + pitch, ends[i % g->tier_count] + half);
        g->middles[g->columns[i]] = middle;
        ends[i % g->tier_count] = middle + half;
        width = cairn_max(width, middle + half);
    }
    return width;
}

static float fit_columns(grid* g, float room)
{
    bool is_used[CAIRN_COLUMN_COUNT] = {0};
    for (uint32_t i = 0; i < g->paths->halts.count; i++) {
        is_used[g->paths->halts.items[i].column] = true;
    }
    for (uint32_t column = 0; column < CAIRN_COLUMN_COUNT; column++) {
        if (is_used[column]) {
            g->columns[g->column_count++] = column;
        }
    }
    const float least = least_pitch * g->em;
    const float even = cairn_clamp(room / (float)(g->column_count + 2), least, most_pitch * g->em);
    for (g->tier_count = 1; place_columns(g, even) > room && g->tier_count < MOST_TIERS;) {
        g->tier_count++;
    }
    const float width = place_columns(g, even);
    return width > room ? place_columns(g, least) : width;
}

static cairn_box lane_box(const grid* g, uint32_t lane)
{
    return (cairn_box){g->pane.left, g->origin.y + (float)lane * lane_height * g->em, g->pane.width,
                       lane_height * g->em};
}

static cairn_vec2 point_of(const grid* g, const cairn_halt* halt)
{
    const cairn_box lane = lane_box(g, halt->lane);
    return cairn_vec2_make(g->origin.x + g->middles[halt->column], lane.top + lane.height / 2);
}

static void draw_mark(cairn_gui* gui, cairn_halt_kind kind, cairn_vec2 at)
{
    const float r = mark_radius * cairn_gui_em(gui);
    const cairn_vec2 arrow[] = {{at.x - r, at.y - r}, {at.x + r, at.y}, {at.x - r, at.y + r}};
    const cairn_vec2 diamond[] = {
        {at.x, at.y - r - 1}, {at.x + r + 1, at.y}, {at.x, at.y + r + 1}, {at.x - r - 1, at.y}};
    switch (kind) {
    case CAIRN_HALT_RAISED:
        cairn_gui_draw_polygon(gui, arrow, CAIRN_COUNT_OF(arrow), CAIRN_INK_LIVE, 0);
        break;
    case CAIRN_HALT_HEARD:
        cairn_gui_draw_circle(gui, at, r - 1, CAIRN_INK_LINK, 0);
        break;
    case CAIRN_HALT_CHANGED:
        cairn_gui_draw_polygon(gui, diamond, CAIRN_COUNT_OF(diamond), CAIRN_INK_WARNING, 0);
        break;
    case CAIRN_HALT_CANCELLED:
        cairn_gui_draw_line(gui, arrow[0], cairn_vec2_make(at.x + r, at.y + r), CAIRN_INK_ERROR,
                            2 * line_width);
        cairn_gui_draw_line(gui, arrow[2], cairn_vec2_make(at.x + r, at.y - r), CAIRN_INK_ERROR,
                            2 * line_width);
        break;
    case CAIRN_HALT_DEFERRED:
        cairn_gui_draw_box(gui, (cairn_box){at.x - r, at.y - r, 2 * r, 2 * r}, CAIRN_INK_LIVE, 1, line_width);
        break;
    default:
        cairn_gui_draw_circle(gui, at, r - 1, CAIRN_INK_DIM, 1);
        break;
    }
}

void cairn_show_legend(cairn_gui* gui)
{
    static const char* const meanings[CAIRN_HALT_KIND_COUNT] = {"raised",    "heard",    "changed",
                                                                "cancelled", "deferred", "missed"};
    const float em = cairn_gui_em(gui);
    const cairn_box room = cairn_gui_room(gui);
    cairn_vec2 at = {room.left + gap * em, room.top};
    for (cairn_halt_kind kind = 0; kind < CAIRN_HALT_KIND_COUNT; kind++) {
        draw_mark(gui, kind, cairn_vec2_make(at.x, at.y + small_text * em / 2));
        cairn_gui_draw_text(gui, cairn_vec2_make(at.x + gap * em, at.y), small_text * em, CAIRN_INK_DIM,
                            meanings[kind]);
        at.x += cairn_gui_measure(gui, small_text * em, meanings[kind]).x + 3 * gap * em;
    }
    cairn_gui_space(gui, cairn_vec2_make(at.x - room.left, small_text * em));
}

static bool is_lit(const grid* g, uint32_t event)
{
    return event == g->hovered_event || event == g->inspector->chosen_event;
}

// A path changes lanes just before its next halt, as when it is relayed to something carried.
static void draw_leg(const grid* g, const cairn_halt* from, const cairn_halt* to)
{
    const cairn_color color = is_lit(g, to->event) ? CAIRN_INK_ACCENT : path_color;
    const cairn_vec2 start = point_of(g, from);
    const cairn_vec2 end = point_of(g, to);
    const cairn_vec2 bend = {cairn_max(start.x, end.x - least_pitch * g->em), start.y};
    const cairn_vec2 curve[] = {bend, {end.x, bend.y}, {bend.x, end.y}, end};
    cairn_gui_draw_line(g->gui, start, from->lane == to->lane ? end : bend, color, line_width);
    if (from->lane != to->lane) {
        cairn_gui_draw_curve(g->gui, curve, color, line_width);
    }
}

static void draw_paths(const grid* g)
{
    const cairn_halt* halts = g->paths->halts.items;
    const cairn_halt* last = NULL;
    for (uint32_t i = 0; i < g->paths->halts.count; i++) {
        if (halts[i].kind != CAIRN_HALT_MISSED) {
            if (last != NULL && last->event == halts[i].event) {
                draw_leg(g, last, &halts[i]);
            }
            last = &halts[i];
        }
    }
    for (uint32_t i = 0; i < g->paths->halts.count; i++) {
        draw_mark(g->gui, halts[i].kind, point_of(g, &halts[i]));
    }
}

static void draw_headings(const grid* g)
{
    const float size = small_text * g->em;
    cairn_gui_begin_clip(g->gui, (cairn_box){g->body.left, g->pane.top, g->body.width, g->pane.height});
    for (uint32_t i = 0; i < g->column_count; i++) {
        const char* heading = heading_of(g, g->columns[i]);
        const float width = cairn_gui_measure(g->gui, size, heading).x;
        const float middle = g->origin.x + g->middles[g->columns[i]];
        const cairn_box box = {middle - width / 2, g->pane.top + 2 + (float)(i % g->tier_count) * size, width,
                               size};
        cairn_gui_draw_line(g->gui, cairn_vec2_make(middle, box.top + size),
                            cairn_vec2_make(middle, g->pane.top + g->pane.height), rule_color, 1);
        cairn_gui_draw_text(g->gui, cairn_vec2_make(box.left, box.top), size, CAIRN_INK_TEXT, heading);
        cairn_gui_announce(g->gui, cairn_caption_of("column %s", heading).text, box);
    }
    cairn_gui_end_clip(g->gui);
}

static void draw_name(const grid* g, cairn_box box, cairn_color color, const char* name)
{
    const float size = small_text * g->em;
    cairn_gui_begin_clip(g->gui, box);
    cairn_gui_draw_text(g->gui, cairn_vec2_make(box.left + gap * g->em, box.top + (box.height - size) / 2),
                        size, color, name);
    cairn_gui_end_clip(g->gui);
}

static void draw_lane(const grid* g, uint32_t index)
{
    const cairn_inspector* inspector = g->inspector;
    const cairn_event_lane* lane = &g->paths->lanes.items[index];
    const cairn_why_record* event = cairn_record_in(inspector, lane->event);
    const cairn_box box = lane_box(g, index);
    const cairn_caption entity = cairn_caption_entity(inspector, lane->entity);
    const bool begins_band = index == 0 || lane[-1].band != lane->band;
    if (is_lit(g, lane->event)) {
        cairn_gui_draw_box(g->gui, box, lit_color, 0, 0);
    }
    cairn_gui_draw_box(g->gui, (cairn_box){box.left, box.top, box.width, 1},
                       begins_band ? band_color : rule_color, 0, 0);
    if (begins_band || box.top <= g->body.top) {
        const float indent = (uint32_t)lane->band != 0 ? gap * g->em : 0;
        draw_name(g, (cairn_box){box.left + indent, box.top, entity_width * g->em - indent, box.height},
                  cairn_entity_equals(lane->entity, inspector->selected) ? CAIRN_INK_ACCENT : CAIRN_INK_TEXT,
                  entity.text);
    }
    const cairn_box label = {box.left + entity_width * g->em, box.top, event_width * g->em, box.height};
    draw_name(g, label, cairn_entity_equals(lane->entity, event->entity) ? CAIRN_INK_LINK : CAIRN_INK_DIM,
              event->event);
    cairn_gui_announce(g->gui, cairn_caption_of("%s at %s", event->event, entity.text).text, label);
}

static void explain_halt(const grid* g, const cairn_halt* halt)
{
    cairn_history* history = g->inspector->history;
    const cairn_why_record* record = cairn_record_in(g->inspector, halt->entry);
    cairn_text_free(&history->answer);
    if (record->kind == CAIRN_TRACE_MISSED) {
        cairn_say(history, halt->entry, record->miss == CAIRN_MISS_DEAD ? "{entity} " : "{system} ");
        cairn_say_miss(history, halt->entry);
    } else if (record->kind == CAIRN_TRACE_CANCELLED) {
        cairn_say(history, halt->entry,
                  record->text != NULL ? "{system} cancelled it: {text}" : "{system} cancelled it");
    } else if (record->kind == CAIRN_TRACE_HANDLED) {
        cairn_say(history, halt->entry,
                  record->text != NULL ? "{system} changed {fields}" : "{system} left it as it was");
        cairn_say(history, halt->entry, record->state != NULL ? "\nIts own state: {state}" : "");
    } else {
        cairn_say(history, halt->entry, "{event} on {entity}, raised by {system}");
        cairn_say(history, halt->entry,
                  record->count > 0 ? ", with a wait of {count} frame{s}\n{fields}" : "\n{fields}");
    }
    cairn_gui_tooltip(g->gui, cairn_text_string(&history->answer));
}

static void follow_pointer(grid* g)
{
    const cairn_gui_input input = cairn_gui_input_of(g->gui);
    const float row = (input.pointer.y - g->origin.y) / (lane_height * g->em);
    if (input.pointer.y < g->body.top || row < 0 || row >= (float)g->paths->lanes.count) {
        return;
    }
    const cairn_event_lane* lane = &g->paths->lanes.items[(uint32_t)row];
    const bool is_clicked = input.buttons[CAIRN_GUI_LEFT_BUTTON].went_down;
    if (input.pointer.x < g->pane.left + entity_width * g->em) {
        cairn_gui_tooltip(g->gui, cairn_caption_entity(g->inspector, lane->entity).text);
        if (is_clicked) {
            cairn_inspector_select(g->inspector, lane->entity);
        }
        return;
    }
    g->hovered_event = lane->event;
    for (uint32_t i = 0; i < g->paths->halts.count; i++) {
        if (cairn_vec2_distance(point_of(g, &g->paths->halts.items[i]), input.pointer) < gap * g->em) {
            explain_halt(g, &g->paths->halts.items[i]);
            break;
        }
    }
    if (is_clicked) {
        g->inspector->chosen_event = lane->event;
        g->inspector->next_tab = CAIRN_WHY_TAB;
        g->inspector->is_paused = true;
    }
}

void cairn_show_paths(cairn_inspector* inspector, const cairn_paths* paths)
{
    cairn_gui* gui = inspector->gui;
    grid g = {.inspector = inspector,
              .gui = gui,
              .paths = paths,
              .em = cairn_gui_em(gui),
              .pane = cairn_gui_room(gui)};
    const float names = (entity_width + event_width) * g.em;
    const float width = fit_columns(&g, g.pane.width - names - g.em);
    const float headings = ((float)g.tier_count * small_text + gap) * g.em;
    g.body = (cairn_box){g.pane.left + names, g.pane.top + headings, g.pane.width - names,
                         g.pane.height - headings};
    cairn_gui_draw_box(gui, g.pane, CAIRN_INK_WELL, 0, 0);
    if (!cairn_gui_begin_pane(gui, "paths", cairn_vec2_make(0, 0), CAIRN_GUI_SCROLLS_ACROSS)) {
        return;
    }
    const cairn_box room = cairn_gui_room(gui);
    g.origin = cairn_vec2_make(room.left + names, room.top + headings);
    cairn_gui_surface(gui, "lanes",
                      cairn_vec2_make(cairn_max(names + width, g.pane.width - g.em),
                                      headings + (float)paths->lanes.count * lane_height * g.em));
    if (cairn_gui_last(gui).is_hovered) {
        follow_pointer(&g);
    }
    draw_headings(&g);
    cairn_gui_begin_clip(gui, (cairn_box){g.pane.left, g.body.top, g.pane.width, g.body.height});
    for (uint32_t i = 0; i < paths->lanes.count; i++) {
        const cairn_box box = lane_box(&g, i);
        if (box.top + box.height > g.body.top && box.top < g.body.top + g.body.height) {
            draw_lane(&g, i);
        }
    }
    cairn_gui_end_clip(gui);
    cairn_gui_begin_clip(gui, g.body);
    draw_paths(&g);
    cairn_gui_end_clip(gui);
    cairn_gui_end_pane(gui);
}
