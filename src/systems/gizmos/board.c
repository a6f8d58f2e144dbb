// What frames draw lies first on the sheet, until its time is up. What a picture draws goes after that, and
// is forgotten as soon as it is handed out. Old gizmos are dropped by whoever next uses the board, so a frame
// in which nothing draws does no work here.
#define CAIRN_GIZMO_TABLES 1
#include "systems/gizmos/board.h"
#include "systems/gizmos/gather.h"

#include <stdio.h>
#include <string.h>

static void* create_board(cairn_allocator allocator)
{
    cairn_gizmo_board* board = cairn_allocate(allocator, sizeof *board);
    if (board == NULL || pthread_mutex_init(&board->lock, NULL) != 0) {
        cairn_free(allocator, board, sizeof *board);
        return NULL;
    }
    board->allocator = allocator;
    return board;
}

static void destroy_board(void* cache)
{
    cairn_gizmo_board* board = cache;
    pthread_mutex_destroy(&board->lock);
    cairn_free(board->allocator, board->sheet, sizeof *board->sheet);
    cairn_free(board->allocator, board, sizeof *board);
}

const cairn_resource_def cairn_gizmos_resource = {
    .name = "gizmos",
    .help = "Which layers of gizmos show, and what has been drawn in them.",
    .create_cache = create_board,
    .destroy_cache = destroy_board,
};

// `text` may be in the room already.
static void copy_label(char* room, const char* text)
{
    static const char dots[] = "...";
    const size_t length = strnlen(text, CAIRN_MAX_GIZMO_LABEL_LENGTH + 1);
    if (length <= CAIRN_MAX_GIZMO_LABEL_LENGTH) {
        memmove(room, text, length + 1);
        return;
    }
    size_t cut = CAIRN_MAX_GIZMO_LABEL_LENGTH - strlen(dots);
    while (cut > 0 && ((uint8_t)text[cut] & 0xC0U) == 0x80U) { // Within a character of UTF-8.
        cut--;
    }
    (void)snprintf(room, CAIRN_MAX_GIZMO_LABEL_LENGTH + 1, "%.*s%s", (int)cut, text, dots);
}

static void append(cairn_gizmo_board* board, cairn_gizmo gizmo, uint64_t last_frame)
{
    cairn_gizmo_counts* counts = &board->counts;
    const bool is_label = gizmo.kind == CAIRN_GIZMO_LABEL;
    if (counts->gizmos == CAIRN_MAX_GIZMOS || (is_label && counts->labels == CAIRN_MAX_GIZMO_LABELS)) {
        counts->left_out++;
        return;
    }
    char* room = is_label ? board->sheet->texts[counts->labels++] : NULL;
    if (is_label) {
        copy_label(room, gizmo.text != NULL ? gizmo.text : "");
    }
    gizmo.text = room;
    board->sheet->last_frames[counts->gizmos] = last_frame;
    board->sheet->gizmos[counts->gizmos++] = gizmo;
}

static void drop_the_old(cairn_gizmo_board* board)
{
    const uint64_t frame = cairn_world_frame(board->world);
    if (board->frame == frame) {
        return;
    }
    const uint32_t count = board->counts.gizmos;
    board->frame = frame;
    board->counts = (cairn_gizmo_counts){0};
    for (uint32_t i = 0; i < count; i++) {
        if (board->sheet->last_frames[i] >= frame) {
            append(board, board->sheet->gizmos[i], board->sheet->last_frames[i]);
        }
    }
}

static uint32_t point_count_of(cairn_gizmo_kind kind)
{
    static const uint32_t counts[] = {[CAIRN_GIZMO_LINE] = 2,
                                      [CAIRN_GIZMO_ARROW] = 2,
                                      [CAIRN_GIZMO_CIRCLE] = 1,
                                      [CAIRN_GIZMO_TRIANGLE] = 3,
                                      [CAIRN_GIZMO_LABEL] = 1};
    return (uint32_t)kind < CAIRN_COUNT_OF(counts) ? counts[kind] : 0;
}

// Whether it is finite, and its box meets the view's if there is one.
static bool may_show(const cairn_gizmo* gizmo, const cairn_gizmos_query* view)
{
    const uint32_t count = point_count_of(gizmo->kind);
    bool is_sound = count > 0 && isfinite(gizmo->radius) && gizmo->radius >= 0 && isfinite(gizmo->width);
    cairn_vec2 low = gizmo->points[0];
    cairn_vec2 high = low;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_vec2 point = gizmo->points[i];
        is_sound = is_sound && isfinite(point.x) && isfinite(point.y);
        low = cairn_vec2_make(cairn_min(low.x, point.x), cairn_min(low.y, point.y));
        high = cairn_vec2_make(cairn_max(high.x, point.x), cairn_max(high.y, point.y));
    }
    if (!is_sound || view == NULL) {
        return is_sound;
    }
    const cairn_vec2 nearest = {cairn_clamp(view->focus.x, low.x, high.x),
                                cairn_clamp(view->focus.y, low.y, high.y)};
    return cairn_vec2_distance(nearest, view->focus) <= view->reach + gizmo->radius;
}

void cairn_gizmo_board_add(cairn_gizmo_board* board, const cairn_gizmo* gizmo, uint32_t frames)
{
    if (may_show(gizmo, board->view)) {
        pthread_mutex_lock(&board->lock);
        drop_the_old(board);
        append(board, *gizmo, board->frame + frames);
        pthread_mutex_unlock(&board->lock);
    }
}

void cairn_world_erase_gizmos(cairn_world* world)
{
    cairn_gizmo_board* board = cairn_resource(cairn_host(world), &cairn_gizmos_resource);
    board->counts = (cairn_gizmo_counts){0};
}

cairn_gizmos cairn_world_gather_gizmos(cairn_world* world, cairn_gizmos_query view, cairn_gizmo_drawer* also,
                                       void* context)
{
    cairn_self* host = cairn_host(world);
    cairn_gizmo_board* board = cairn_resource(host, &cairn_gizmos_resource);
    if (!cairn_shows_any_layer(&board->shown)) {
        return (cairn_gizmos){0};
    }
    drop_the_old(board);
    const cairn_gizmo_counts lasting = board->counts;
    board->view = &view;
    for (cairn_entity entity = cairn_world_next_entity(world, (cairn_entity){0});
         !cairn_entity_is_null(entity); entity = cairn_world_next_entity(world, entity)) {
        cairn_gizmos_query asked = view;
        CAIRN_ASK(host, entity, cairn_gizmos_query, &asked);
    }
    if (also != NULL) {
        also(context, &view);
    }
    const cairn_gizmos gathered = {board->sheet->gizmos, board->counts.gizmos, board->counts.left_out};
    board->view = NULL;
    board->counts = lasting;
    return gathered;
}
