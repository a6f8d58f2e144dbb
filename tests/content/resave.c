#include "resave.h"

#include "plain_tree.h"
#include "support/test.h"

#include <yaml.h>

static int add_bytes(void* text, unsigned char* bytes, size_t size)
{
    cairn_text_add_bytes(text, bytes, size);
    return 1;
}

void save_as_a_tool_would(cairn_random* random, cairn_text* text)
{
    const bool is_all_blocks = cairn_random_below(random, 2) == 0;
    cairn_text written = {0};
    yaml_parser_t parser;
    yaml_emitter_t emitter;
    assert_true(yaml_parser_initialize(&parser) && yaml_emitter_initialize(&emitter));
    yaml_parser_set_input_string(&parser, (const unsigned char*)text->bytes, text->length);
    yaml_emitter_set_output(&emitter, add_bytes, &written);
    yaml_emitter_set_indent(&emitter, 2 + (int)cairn_random_below(random, 3));
    yaml_emitter_set_width(&emitter, is_all_blocks ? -1 : 60);
    for (bool has_ended = false; !has_ended;) {
        yaml_event_t event;
        assert_true(yaml_parser_parse(&parser, &event));
        has_ended = event.type == YAML_STREAM_END_EVENT;
        if (is_all_blocks && event.type == YAML_MAPPING_START_EVENT) {
            event.data.mapping_start.style = YAML_BLOCK_MAPPING_STYLE;
        } else if (is_all_blocks && event.type == YAML_SEQUENCE_START_EVENT) {
            event.data.sequence_start.style = YAML_BLOCK_SEQUENCE_STYLE;
        } else if (event.type == YAML_SCALAR_EVENT) {
            event.data.scalar.quoted_implicit = 1; // Or it would tag what it puts in quotation marks.
        }
        assert_true(yaml_emitter_emit(&emitter, &event));
    }
    yaml_emitter_delete(&emitter);
    yaml_parser_delete(&parser);
    cairn_text_free(text);
    *text = written;
}

void save_as_a_person_would(cairn_random* random, cairn_text* text, bool adds_comments)
{
    const uint32_t carriage_returns = cairn_random_below(random, 3); // None, some or all.
    cairn_text typed = {0};
    uint32_t number = 0;
    for (const char* at = text->bytes; *at != '\0';) {
        const int length = (int)strcspn(at, "\n");
        const char* line_end = cairn_random_below(random, 2) < carriage_returns ? "\r\n" : "\n";
        const bool can_comment = adds_comments && length > 0 && strchr(":}],", at[length - 1]) != NULL &&
                                 memchr(at, '#', (size_t)length) == NULL;
        cairn_text_format(&typed, "%.*s", length, at);
        if (can_comment && cairn_random_below(random, 4) == 0) {
            cairn_text_format(&typed, "  # ~%u~ é", ++number);
        }
        cairn_text_add(&typed, line_end);
        if (can_comment && cairn_random_below(random, 6) == 0) {
            cairn_text_format(&typed, "%*s# ~%u~%s", (int)(cairn_random_below(random, 2) * strspn(at, " ")),
                              "", ++number, line_end);
        }
        cairn_text_add(&typed, can_comment && cairn_random_below(random, 12) == 0 ? line_end : "");
        at += length + (at[length] == '\n' ? 1 : 0);
    }
    const bool lacks_last_break = cairn_random_below(random, 3) == 0;
    while (lacks_last_break && strchr("\r\n", typed.bytes[typed.length - 1]) != NULL) {
        cairn_text_truncate(&typed, typed.length - 1);
    }
    cairn_arena arena = {0};
    // A comment in the middle of a long text is no comment.
    cairn_outline* old = cairn_outline_create((cairn_allocator){0}, "a.yaml", text->bytes, text->length);
    cairn_outline* new = cairn_outline_create((cairn_allocator){0}, "a.yaml", typed.bytes, typed.length);
    const bool reads_the_same =
        plain_agrees(plain_of(&arena, cairn_outline_find(old, 0, NULL)), cairn_outline_find(new, 0, NULL));
    cairn_arena_free(&arena);
    cairn_outline_destroy(old);
    cairn_outline_destroy(new);
    cairn_text_free(reads_the_same ? text : &typed);
    *text = reads_the_same ? typed : *text;
}
