// After a reload each thumbnail keeps its picture while its look is worked out again, and is drawn afresh
// only if that has changed.
#include "editor/view/viewport.h"
#include "render/studio.h"

enum {
    MOST_KEPT = 256,      // Past this, the one longest unused makes way.
    SITTINGS_AT_ONCE = 8, // In each picture.
    DRAWINGS_AT_ONCE = 2,
    SIDE_STEP = 32, // Pixels.
    LARGEST_SIDE = 256,
};

static const float oversampling = 1.5F;
static const float corner_share = 0.14F;
static const cairn_color stone_color = {255, 255, 255, 38};

typedef struct thumbnail {
    uint64_t key;      // Of its preset and its size.
    uint64_t revision; // When it was last known to be right.
    uint64_t look;     // 0 for none.
    uint64_t used_at;
    cairn_plate* plate;
} thumbnail;

struct cairn_thumbnails {
    thumbnail kept[MOST_KEPT];
    uint64_t request_count;
    double time; // Of the picture that the two counts are for.
    uint32_t sittings;
    uint32_t drawings;
    cairn_portrait portrait;
};

static thumbnail* find(struct cairn_thumbnails* all, uint64_t key)
{
    thumbnail* found = &all->kept[0];
    for (uint32_t i = 1; i < MOST_KEPT && found->key != key; i++) {
        found = all->kept[i].key == key || all->kept[i].used_at < found->used_at ? &all->kept[i] : found;
    }
    if (found->key != key) {
        *found = (thumbnail){.key = key, .plate = found->plate};
    }
    found->used_at = ++all->request_count;
    return found;
}

static void renew(cairn_editor* editor, thumbnail* kept, const cairn_registry* registry, const char* preset,
                  uint32_t side)
{
    struct cairn_thumbnails* all = editor->thumbnails;
    cairn_portrait* portrait = &all->portrait;
    all->sittings++;
    if (!cairn_studio_sit(editor->allocator, registry, cairn_name_of(preset), 1, portrait) ||
        portrait->figure_count == 0) {
        kept->look = 0;
        return;
    }
    portrait->figures[0].is_player = !portrait->figures[0].lies; // Only an item is ever shown aslant.
    const uint64_t look = cairn_look_fingerprint(registry, portrait->figures, portrait->figure_count) | 1U;
    if (look != kept->look) {
        const cairn_scene scene = {
            .registry = registry, .figures = portrait->figures, .figure_count = portrait->figure_count};
        const cairn_exposure exposure = {
            .scene = &scene, .revision = kept->revision, .width = side, .height = side};
        all->drawings++;
        kept->look =
            cairn_plate_draw_icon(editor->renderer, &kept->plate, &exposure, NULL) == CAIRN_OK ? look : 0;
    }
}

static cairn_texture texture_of(cairn_editor* editor, const char* preset, uint32_t side)
{
    struct cairn_thumbnails* all = editor->thumbnails;
    if (all->time != editor->time) {
        all->time = editor->time;
        all->sittings = 0;
        all->drawings = 0;
    }
    thumbnail* kept = find(all, cairn_mix(cairn_name_of(preset).hash, side) | 1U);
    const uint64_t revision = cairn_workspace_revision(editor->workspace);
    if (kept->revision != revision &&
        (all->sittings >= SITTINGS_AT_ONCE || all->drawings >= DRAWINGS_AT_ONCE)) {
        editor->is_moving = true;
    } else if (kept->revision != revision) {
        const cairn_library* library = cairn_workspace_hold(editor->workspace);
        kept->revision = revision;
        if (library != NULL) {
            renew(editor, kept, library->registry, preset, side);
            cairn_workspace_release(editor->workspace, library);
        }
    }
    return (cairn_texture){kept->look != 0 ? cairn_plate_texture(kept->plate) : 0};
}

void cairn_draw_emblem(cairn_gui* gui, cairn_box box)
{
    // Three stones, in shares of the box.
    static const cairn_box stones[] = {
        {0.24F, 0.58F, 0.52F, 0.17F}, {0.33F, 0.41F, 0.37F, 0.15F}, {0.40F, 0.26F, 0.21F, 0.13F}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(stones); i++) {
        const cairn_box stone = {box.left + stones[i].left * box.width, box.top + stones[i].top * box.height,
                                 stones[i].width * box.width, stones[i].height * box.height};
        cairn_gui_draw_box(gui, stone, stone_color, stone.height / 2, 0);
    }
}

void cairn_draw_thumbnail(cairn_editor* editor, cairn_box box, const char* preset)
{
    if (editor->thumbnails == NULL && editor->renderer != NULL) {
        editor->thumbnails = cairn_allocate(editor->allocator, sizeof *editor->thumbnails);
    }
    const float side =
        cairn_clamp(ceilf(box.height * oversampling / SIDE_STEP) * SIDE_STEP, SIDE_STEP, LARGEST_SIDE);
    const cairn_texture texture =
        editor->thumbnails != NULL ? texture_of(editor, preset, (uint32_t)side) : (cairn_texture){0};
    cairn_gui_draw_box(editor->gui, box, CAIRN_INK_WELL, box.height * corner_share, 0);
    if (texture.name != 0) {
        cairn_gui_draw_texture(editor->gui, box, texture);
    } else {
        cairn_draw_emblem(editor->gui, box);
    }
}

void cairn_thumbnails_free(cairn_editor* editor)
{
    if (editor->thumbnails != NULL) {
        for (uint32_t i = 0; i < MOST_KEPT; i++) {
            cairn_plate_destroy(editor->renderer, editor->thumbnails->kept[i].plate);
        }
        cairn_free(editor->allocator, editor->thumbnails, sizeof *editor->thumbnails);
        editor->thumbnails = NULL;
    }
}
