#include "content/outline/revision.h"
#include "content/outline/spell.h"

#include <inttypes.h>
#include <string.h>

struct cairn_outline {
    cairn_text path;
    cairn_draft* draft;
};

cairn_outline* cairn_outline_create(cairn_allocator allocator, const char* path, const char* bytes,
                                    size_t size)
{
    cairn_outline* outline = cairn_allocate(allocator, sizeof *outline);
    if (outline == NULL) {
        return NULL;
    }
    *outline = (cairn_outline){.path = {.allocator = allocator}};
    cairn_text_add(&outline->path, path);
    cairn_text copy = {.allocator = allocator, .failed = outline->path.failed};
    cairn_text_add_bytes(&copy, bytes, size);
    outline->draft = cairn_draft_create(outline->path.bytes, copy);
    if (outline->draft == NULL) {
        cairn_outline_destroy(outline);
        return NULL;
    }
    return outline;
}

void cairn_outline_destroy(cairn_outline* outline)
{
    if (outline != NULL) {
        const cairn_allocator allocator = outline->path.allocator;
        cairn_draft_destroy(outline->draft);
        cairn_text_free(&outline->path);
        cairn_free(allocator, outline, sizeof *outline);
    }
}

const cairn_text* cairn_outline_bytes(const cairn_outline* outline)
{
    return &outline->draft->bytes;
}

uint32_t cairn_outline_document_count(const cairn_outline* outline)
{
    return outline->draft->roots.count;
}

const cairn_node* cairn_outline_find(const cairn_outline* outline, uint32_t document, const cairn_spot* spot)
{
    return cairn_node_at(&(cairn_revision){.draft = outline->draft, .document = document}, spot);
}

// Edits.

static cairn_revision begin(const cairn_outline* outline, uint32_t document, cairn_report* report)
{
    const cairn_allocator allocator = outline->path.allocator;
    const cairn_draft* draft = outline->draft;
    const cairn_place file = {.file = draft->path};
    cairn_revision edit = {.arena = {.allocator = allocator},
                           .draft = draft,
                           .document = document,
                           .words = {.allocator = allocator},
                           .report = report};
    if (!draft->is_sound) {
        const cairn_content* content = draft->content;
        const cairn_message* fault =
            content->messages.count > 0 ? &content->messages.items[content->messages.count - 1] : NULL;
        edit.status = cairn_report_error(report, fault != NULL ? fault->place : file,
                                         "this file cannot be edited until it is mended: %s",
                                         fault != NULL ? fault->text : "it is not YAML");
    } else if (document > 0 && document >= draft->roots.count) {
        edit.status =
            cairn_report_error(report, file, "this file has no document %" PRIu64, (uint64_t)document + 1);
    }
    return edit;
}

static cairn_status finish(cairn_outline* outline, cairn_revision* edit)
{
    for (uint32_t i = 0; i < edit->made.count; i++) {
        cairn_draft* draft = edit->made.items[i];
        if (draft == edit->draft && edit->status == CAIRN_OK) {
            cairn_draft_destroy(outline->draft);
            outline->draft = draft;
        } else {
            cairn_draft_destroy(draft);
        }
    }
    if (edit->status == CAIRN_OUT_OF_MEMORY) {
        cairn_report_error(edit->report, (cairn_place){.file = outline->path.bytes}, "%s",
                           cairn_status_text(edit->status));
    }
    CAIRN_ARRAY_FREE(edit->arena.allocator, &edit->made);
    CAIRN_ARRAY_FREE(edit->arena.allocator, &edit->splices);
    cairn_text_free(&edit->words);
    cairn_arena_free(&edit->arena);
    return edit->status;
}

static const cairn_node* read_value(cairn_revision* edit, const cairn_spot* spot, const char* value)
{
    static const cairn_node blank = {.text = "", .is_plain = true};
    cairn_text bytes = {.allocator = edit->arena.allocator};
    cairn_text_add(&bytes, value);
    const cairn_draft* draft = cairn_revision_read(edit, edit->draft->path, bytes);
    if (draft == NULL) {
        return NULL;
    }
    const cairn_content* content = draft->content;
    if (content->status != CAIRN_OK || draft->roots.count > 1) {
        cairn_refuse(edit, spot, "cannot be %s: %s", cairn_quote(value).text,
                     content->messages.count > 0 ? content->messages.items[0].text
                                                 : "that is more than one value");
        return NULL;
    }
    return draft->roots.count > 0 ? draft->roots.items[0]->node : &blank;
}

static void put(cairn_revision* edit, cairn_effect effect, const cairn_spot* spot, const char* after,
                const char* value)
{
    const cairn_node* node = edit->status == CAIRN_OK ? read_value(edit, spot, value) : NULL;
    if (node != NULL && cairn_put(edit, effect, spot, after, node) && edit->has_grown) {
        cairn_shorten_line(edit, spot);
    }
}

cairn_status cairn_outline_set_after(cairn_outline* outline, uint32_t document, const cairn_spot* spot,
                                     const char* after, const char* value, cairn_report* report)
{
    cairn_revision edit = begin(outline, document, report);
    edit.is_shared = true;
    put(&edit, CAIRN_EFFECT_SET, spot, after, value);
    return finish(outline, &edit);
}

cairn_status cairn_outline_set(cairn_outline* outline, uint32_t document, const cairn_spot* spot,
                               const char* value, cairn_report* report)
{
    return cairn_outline_set_after(outline, document, spot, NULL, value, report);
}

cairn_status cairn_outline_insert(cairn_outline* outline, uint32_t document, const cairn_spot* item,
                                  const char* value, cairn_report* report)
{
    cairn_revision edit = begin(outline, document, report);
    edit.is_shared = true;
    if (edit.status == CAIRN_OK && (item == NULL || item->key != NULL)) {
        cairn_refuse(&edit, item, "is not an item of a list");
    }
    put(&edit, CAIRN_EFFECT_INSERT, item, NULL, value);
    return finish(outline, &edit);
}

static bool expect_entry(cairn_revision* edit, const cairn_spot* spot)
{
    if (edit->status == CAIRN_OK && (spot == NULL || cairn_node_at(edit, spot) == NULL)) {
        cairn_refuse(edit, spot, "%s", spot == NULL ? "is not a pair or an item" : "is not in this file");
    }
    return spot != NULL && edit->status == CAIRN_OK;
}

static void write_removal(cairn_revision* edit, const cairn_revision_step* step)
{
    cairn_write_removal(edit, cairn_span_at(edit, step->spot), CAIRN_TAKE_COMMENT);
}

cairn_status cairn_outline_remove(cairn_outline* outline, uint32_t document, const cairn_spot* spot,
                                  cairn_report* report)
{
    cairn_revision edit = begin(outline, document, report);
    edit.is_shared = true;
    if (expect_entry(&edit, spot) && cairn_own_alone(&edit, spot) && cairn_release_all(&edit, spot)) {
        cairn_revise(&edit, &(cairn_revision_step){
                                .write = write_removal, .effect = CAIRN_EFFECT_REMOVE, .spot = spot});
    }
    return finish(outline, &edit);
}

cairn_status cairn_outline_move(cairn_outline* outline, uint32_t document, const cairn_spot* from,
                                const cairn_spot* to, cairn_report* report)
{
    cairn_revision edit = begin(outline, document, report);
    if (expect_entry(&edit, from) && (to != NULL || expect_entry(&edit, to))) {
        cairn_move(&edit, from, to);
    }
    return finish(outline, &edit);
}

static void write_key(cairn_revision* edit, const cairn_revision_step* step)
{
    const cairn_span* span = cairn_span_at(edit, step->spot);
    cairn_spell_key(cairn_splice_in(edit, span->key->body, span->key->end), step->value);
    // Only a key in quotation marks can do without the space, as in {"a":1}.
    if (span->is_in_flow && span->has_lead && strchr(" \t\r\n", edit->draft->text[span->lead]) == NULL) {
        cairn_text_add(cairn_splice_in(edit, span->lead, span->lead), " ");
    }
}

static void rename_key(cairn_revision* edit, const cairn_spot* spot, const char* key)
{
    if (spot->key == NULL) {
        cairn_refuse(edit, spot, "is an item, and has no key");
        return;
    }
    if (strcmp(spot->key, key) == 0) {
        return;
    }
    const cairn_spot renamed = {.parent = spot->parent, .key = key};
    if (cairn_node_at(edit, &renamed) != NULL) {
        cairn_refuse(edit, &renamed, "is there already");
        return;
    }
    const cairn_revision_step step = {
        .write = write_key, .effect = CAIRN_EFFECT_RENAME, .spot = spot, .value = cairn_key_node(edit, key)};
    if (step.value != NULL && cairn_own_alone(edit, spot) && cairn_release_key(edit, spot)) {
        cairn_revise(edit, &step);
    }
}

cairn_status cairn_outline_rename(cairn_outline* outline, uint32_t document, const cairn_spot* spot,
                                  const char* key, cairn_report* report)
{
    cairn_revision edit = begin(outline, document, report);
    if (expect_entry(&edit, spot)) {
        rename_key(&edit, spot, key);
    }
    return finish(outline, &edit);
}
