// The conversation as it is shown. It is made afresh from the state, so a reload or a translation shows at
// once, and looking changes nothing.
#include "systems/conversation/talk.h"
#include "systems/conversation/tools.h"

#include <cairn/systems/words.h>

#include <string.h>

typedef struct transcript {
    cairn_arena arena;
    cairn_dialogue_view view;
    cairn_conversation conversation;
    uint64_t made_from; // A hash of the state; 0 if it is not made.
} transcript;

static void clear(transcript* made)
{
    cairn_dialogue_view_free(&made->view);
    cairn_arena_free(&made->arena);
    made->made_from = 0;
}

static void* create_transcript(cairn_allocator allocator)
{
    transcript* cache = cairn_allocate(allocator, sizeof *cache);
    if (cache != NULL) {
        cache->arena.allocator = allocator;
    }
    return cache;
}

static void destroy_transcript(void* cache)
{
    clear(cache);
    cairn_free(((transcript*)cache)->arena.allocator, cache, sizeof(transcript));
}

const cairn_resource_def cairn_transcript_resource = {
    .name = "transcript",
    .help = "The conversation as it was last shown.",
    .create_cache = create_transcript,
    .destroy_cache = destroy_transcript,
};

static bool utter(const cairn_self* self, transcript* made, const cairn_dialogue_speech* speech,
                  cairn_utterance* utterance)
{
    const cairn_registry* registry = cairn_world_registry(cairn_world_of(self));
    const char* speaker = cairn_words_find(registry, cairn_name_of(speech->speaker));
    const uint32_t count = speech->source != NULL ? speech->source->tag_count : 0;
    const char** tags = cairn_arena_allocate(&made->arena, (count + 1) * sizeof *tags);
    *utterance = (cairn_utterance){speaker != NULL ? speaker : speech->speaker,
                                   speech->text,
                                   tags,
                                   count,
                                   speech->is_enabled,
                                   speech->spans,
                                   speech->span_count,
                                   (uint32_t)(strlen(speech->full_text) - strlen(speech->text))};
    bool has_memory = tags != NULL;
    for (uint32_t i = 0; i < count && has_memory; i++) {
        cairn_text tag = {.allocator = made->arena.allocator};
        cairn_fill_tag(registry, &cairn_talk_of(self)->script, speech->source->tags[i], &tag);
        tags[i] = cairn_arena_copy_text(&made->arena, cairn_text_string(&tag), tag.length);
        has_memory = !tag.failed && tags[i] != NULL;
        cairn_text_free(&tag);
    }
    return has_memory;
}

// False when out of memory.
static bool transcribe(const cairn_self* self, transcript* made)
{
    const cairn_talk* talk = cairn_talk_of(self);
    cairn_stage stage = {.registry = cairn_world_registry(cairn_world_of(self))};
    const cairn_dialogue_host host = cairn_host_for(&stage, made->arena.allocator);
    const cairn_dialogue_view* view = &made->view;
    if (cairn_dialogue_look(cairn_registry_dialogue(stage.registry), &talk->script, &host, &made->view) !=
        CAIRN_OK) {
        return false;
    }
    cairn_utterance* options = cairn_arena_allocate(&made->arena, (view->option_count + 1) * sizeof *options);
    cairn_conversation* shown = &made->conversation;
    *shown = (cairn_conversation){talk->partner, .options = options,
                                  .is_busy = view->phase != CAIRN_DIALOGUE_LINE};
    bool has_memory = options != NULL && utter(self, made, &view->line, &shown->line);
    for (uint32_t i = 0; i < view->option_count && has_memory; i++) {
        has_memory = utter(self, made, &view->options[i], &options[i]);
        shown->is_busy = shown->is_busy && !options[i].is_enabled;
    }
    shown->option_count = shown->is_busy ? 0 : view->option_count;
    return has_memory;
}

static bool is_under_way(const cairn_self* self)
{
    const cairn_world* world = cairn_world_of(self);
    const cairn_talk* talk = cairn_talk_of(self);
    return cairn_is_talk_open(self) && cairn_world_is_alive(world, talk->player) &&
           talk->script.phase != CAIRN_DIALOGUE_IDLE &&
           cairn_registry_dialogue(cairn_world_registry(world)) != NULL;
}

bool cairn_world_conversation(cairn_world* world, cairn_conversation* conversation)
{
    const cairn_self* self = cairn_host(world);
    if (!is_under_way(self)) {
        return false;
    }
    transcript* cache = cairn_resource(self, &cairn_transcript_resource);
    const uint64_t hash = cairn_value_hash(CAIRN_TYPE(cairn_talk), cairn_talk_of(self), 0) | 1U;
    if (cache->made_from != hash) {
        clear(cache);
        if (!transcribe(self, cache)) {
            return false;
        }
        cache->made_from = hash;
    }
    *conversation = cache->conversation;
    return true;
}

uint32_t cairn_conversation_way_out(const cairn_conversation* conversation)
{
    for (uint32_t i = 0; i < conversation->option_count; i++) {
        const cairn_utterance* option = &conversation->options[i];
        for (uint32_t tag = 0; tag < option->tag_count && option->is_enabled; tag++) {
            if (strcmp(option->tags[tag], "leave") == 0) {
                return i + 1;
            }
        }
    }
    return 0;
}

static cairn_name_list list_tags(cairn_self* self, const cairn_utterance* utterance)
{
    cairn_name_list tags = {0};
    for (uint32_t i = 0; i < utterance->tag_count; i++) {
        CAIRN_APPEND(self, &tags, cairn_keep_text(self, utterance->tags[i]));
    }
    return tags;
}

// An ask may not touch the cache.
void cairn_tell_speech(cairn_self* self, cairn_speech_query* speech)
{
    transcript made = {.arena.allocator = cairn_heap(self)};
    if (is_under_way(self) && transcribe(self, &made)) {
        const cairn_conversation* shown = &made.conversation;
        cairn_value_free(cairn_heap(self), CAIRN_TYPE(cairn_speech_query), speech);
        *speech = (cairn_speech_query){true, shown->is_busy, cairn_keep_text(self, shown->line.speaker),
                                       cairn_keep_text(self, shown->line.text),
                                       .tags = list_tags(self, &shown->line)};
        for (const cairn_utterance* each = shown->options; each < shown->options + shown->option_count;
             each++) {
            CAIRN_APPEND(self, &speech->options,
                         (cairn_speech_option){cairn_keep_text(self, each->text), list_tags(self, each),
                                               each->is_enabled});
        }
    }
    clear(&made);
}
