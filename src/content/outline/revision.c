#include "content/outline/revision.h"

#include "base/unicode.h"

#include <inttypes.h>
#include <stdlib.h>

static bool has_memory(cairn_revision* edit, bool succeeded)
{
    edit->status = succeeded ? edit->status : CAIRN_OUT_OF_MEMORY;
    return succeeded;
}

void* cairn_revision_allocate(cairn_revision* edit, size_t count, size_t size)
{
    void* block = cairn_arena_allocate(&edit->arena, (count > 0 ? count : 1) * size);
    has_memory(edit, block != NULL);
    return block;
}

const cairn_draft* cairn_revision_read(cairn_revision* edit, const char* path, cairn_text bytes)
{
    cairn_draft* draft = cairn_draft_create(path, bytes);
    if (!has_memory(edit, draft != NULL && CAIRN_ARRAY_PUSH(edit->arena.allocator, &edit->made, draft))) {
        cairn_draft_destroy(draft);
        return NULL;
    }
    return draft;
}

const cairn_node* cairn_node_at(const cairn_revision* edit, const cairn_spot* spot)
{
    if (spot != NULL) {
        return cairn_node_step(cairn_node_at(edit, spot->parent), spot);
    }
    const cairn_span* root = cairn_span_at(edit, NULL);
    return root != NULL ? root->node : NULL;
}

const cairn_span* cairn_span_at(const cairn_revision* edit, const cairn_spot* spot)
{
    if (spot != NULL) {
        return cairn_span_step(cairn_span_at(edit, spot->parent), spot);
    }
    return edit->document < edit->draft->roots.count ? edit->draft->roots.items[edit->document] : NULL;
}

static void name_spot(cairn_text* text, const cairn_spot* spot)
{
    if (spot->parent != NULL) {
        name_spot(text, spot->parent);
    }
    if (spot->key != NULL) {
        cairn_text_format(text, "%s%s", spot->parent != NULL ? "." : "", spot->key);
    } else {
        cairn_text_format(text, "[%" PRIu32 "]", spot->index);
    }
}

static cairn_place place_near(const cairn_revision* edit, const cairn_spot* spot)
{
    const cairn_node* node = cairn_node_at(edit, spot);
    if (node != NULL) {
        return node->place;
    }
    return spot != NULL ? place_near(edit, spot->parent) : (cairn_place){.file = edit->draft->path};
}

bool cairn_refuse(cairn_revision* edit, const cairn_spot* spot, const char* format, ...)
{
    cairn_text message = {.allocator = edit->arena.allocator};
    cairn_text_add(&message, spot != NULL ? "'" : "the document ");
    if (spot != NULL) {
        name_spot(&message, spot);
        cairn_text_add(&message, "' ");
    }
    va_list arguments;
    va_start(arguments, format);
    cairn_text_format_list(&message, format, arguments);
    va_end(arguments);
    if (has_memory(edit, !message.failed)) {
        edit->status =
            cairn_report_error(edit->report, place_near(edit, spot), "%s", cairn_text_string(&message));
    }
    cairn_text_free(&message);
    return false;
}

// Splicing.

static void end_splice(cairn_revision* edit)
{
    if (edit->splices.count > 0) {
        edit->splices.items[edit->splices.count - 1].words.to = edit->words.length;
    }
}

cairn_text* cairn_splice_in(cairn_revision* edit, size_t from, size_t to)
{
    end_splice(edit);
    const cairn_splice splice = {{from, to}, {edit->words.length, edit->words.length}};
    has_memory(edit, CAIRN_ARRAY_PUSH(edit->arena.allocator, &edit->splices, splice));
    return &edit->words;
}

void cairn_splice_copy(cairn_revision* edit, size_t from, size_t to)
{
    cairn_text_add_bytes(&edit->words, edit->draft->text + from, to - from);
}

static int compare_sizes(size_t a, size_t b)
{
    return (a > b) - (a < b);
}

static int compare_splices(const void* first, const void* second)
{
    const cairn_splice* a = first;
    const cairn_splice* b = second;
    if (a->old.from != b->old.from) {
        return compare_sizes(a->old.from, b->old.from);
    }
    return a->old.to != b->old.to ? compare_sizes(a->old.to, b->old.to)
                                  : compare_sizes(a->words.from, b->words.from);
}

// Bytes outside the splices are copied, never decoded and encoded again.
static const cairn_draft* read_spliced(cairn_revision* edit)
{
    const cairn_draft* draft = edit->draft;
    const cairn_text* file = &draft->bytes;
    cairn_text bytes = {.allocator = file->allocator, .failed = edit->words.failed};
    end_splice(edit);
    qsort(edit->splices.items, edit->splices.count, sizeof(cairn_splice), compare_splices);
    size_t in_text = 0;
    size_t in_file = 0;
    for (uint32_t i = 0; i < edit->splices.count; i++) {
        const cairn_splice* splice = &edit->splices.items[i];
        const size_t from = splice->old.from > in_text ? splice->old.from : in_text;
        const size_t kept_to = cairn_text_pass(file, in_file, draft->text + in_text, from - in_text);
        cairn_text_add_bytes(&bytes, cairn_text_string(file) + in_file, kept_to - in_file);
        cairn_text_encode_like(&bytes, file, cairn_text_string(&edit->words) + splice->words.from,
                               splice->words.to - splice->words.from);
        in_text = splice->old.to > from ? splice->old.to : from;
        in_file = cairn_text_pass(file, kept_to, draft->text + from, in_text - from);
    }
    cairn_text_add_bytes(&bytes, cairn_text_string(file) + in_file, file->length - in_file);
    return cairn_revision_read(edit, draft->path, bytes);
}

// Steps.

typedef struct setback {
    const cairn_draft* draft; // What came of the step.
    const cairn_node* lost;   // The first node that it changed by mistake, if that is known.
} setback;

// As `cairn_first_difference`, but what an alias or a `<<` brings may have changed with its anchor.
static const cairn_node* first_written_difference(const cairn_node* meant, const cairn_span* found)
{
    const cairn_node* lost =
        found->style != CAIRN_SPAN_ALIAS ? cairn_first_difference(meant, found->node) : NULL;
    if (lost == NULL || found->first == NULL || meant->form != found->node->form ||
        (meant->count != found->node->count && cairn_span_merge(found) == NULL)) {
        return lost;
    }
    lost = NULL;
    uint32_t index = 0;
    for (const cairn_span* child = found->first; child != NULL && lost == NULL;
         child = child->next, index++) {
        const cairn_spot step = {.key = child->key != NULL ? child->key->node->text : NULL, .index = index};
        const cairn_node* part = cairn_node_step(meant, &step);
        if (part != NULL) {
            lost = first_written_difference(part, child);
        } else if (child->key == NULL || !cairn_node_is(child->key->node, "<<")) {
            lost = meant;
        }
    }
    return lost;
}

static bool is_as_meant(const cairn_revision* edit, const cairn_revision_step* step, const cairn_node* meant,
                        setback* result)
{
    const cairn_draft* before = edit->draft;
    const cairn_draft* after = result->draft;
    if (after->roots.count != (before->roots.count > 0 ? before->roots.count : 1)) {
        return false;
    }
    for (uint32_t i = 0; i < before->roots.count && result->lost == NULL; i++) {
        const cairn_node* root = i == edit->document ? meant : before->roots.items[i]->node;
        result->lost = edit->is_shared && step->effect != CAIRN_EFFECT_NONE
                           ? first_written_difference(root, after->roots.items[i])
                           : cairn_first_difference(root, after->roots.items[i]->node);
    }
    return result->lost == NULL;
}

static bool attempt(cairn_revision* edit, const cairn_revision_step* step, setback* result)
{
    *result = (setback){0};
    edit->splices.count = 0;
    cairn_text_truncate(&edit->words, 0);
    const cairn_node* meant = cairn_intend(edit, step);
    if (edit->status == CAIRN_OK) {
        step->write(edit, step);
    }
    if (edit->status != CAIRN_OK || edit->splices.count == 0) {
        return edit->status == CAIRN_OK;
    }
    result->draft = read_spliced(edit);
    if (result->draft == NULL || !is_as_meant(edit, step, meant, result)) {
        return false;
    }
    edit->draft = result->draft;
    return true;
}

static void write_quoted(cairn_revision* edit, const cairn_revision_step* step)
{
    for (uint32_t i = 0; i < edit->draft->block_texts.count; i++) {
        const cairn_span* span = edit->draft->block_texts.items[i];
        if (span->node == step->value) {
            cairn_write_over(edit, span, span->node, (cairn_stretch){0});
        }
    }
}

// Text after | or > takes in the blank lines, the comments and the line break that come to follow it. Where
// it would, it is put in quotation marks.
static bool quote_block_text(cairn_revision* edit, const cairn_node* lost)
{
    const cairn_draft* before = edit->draft;
    setback result;
    return attempt(edit, &(cairn_revision_step){.write = write_quoted, .value = lost}, &result) &&
           edit->draft != before;
}

bool cairn_revise(cairn_revision* edit, const cairn_revision_step* step)
{
    setback result;
    edit->is_cautious = false;
    bool is_done = attempt(edit, step, &result);
    edit->is_cautious = true;
    while (!is_done && edit->status == CAIRN_OK && !step->is_optional) {
        is_done = attempt(edit, step, &result);
        if (is_done || edit->status != CAIRN_OK || quote_block_text(edit, result.lost) ||
            edit->status != CAIRN_OK) {
            continue;
        }
        if (result.draft != NULL && result.draft->content->status == CAIRN_OVER_LIMIT) {
            cairn_report_faults(result.draft->content, edit->report);
            edit->status = CAIRN_OVER_LIMIT;
        } else {
            cairn_refuse(edit, step->spot,
                         "cannot be changed without changing what is around it; edit the file as text");
        }
    }
    return is_done;
}
