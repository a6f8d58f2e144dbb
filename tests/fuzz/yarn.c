// Yarn files. What compiles is played with random choices, and is saved and loaded on the way. A second file
// stands for a later version of the first, and takes over the conversation.
#include "fuzz.h"

#include <cairn/dialogue.h>

#include <string.h>

enum {
    MOST_NODES = 3,
    MOST_STEPS = 24,
    SAVE_SIZE = 4096,
};

static cairn_dialogue_value echo(const cairn_dialogue_call* call)
{
    return call->arguments[0];
}

static cairn_dialogue* compile(fuzz_input file)
{
    static const cairn_dialogue_function functions[] = {
        {"assert", CAIRN_DIALOGUE_BOOL, 1, {CAIRN_DIALOGUE_BOOL}, echo, NULL},
        {"echo", CAIRN_DIALOGUE_STRING, 1, {CAIRN_DIALOGUE_STRING}, echo, NULL},
    };
    const cairn_dialogue_def def = {.sources = &(cairn_dialogue_source){"talk.yarn", file.bytes, file.size},
                                    .source_count = 1,
                                    .functions = functions,
                                    .function_count = CAIRN_COUNT_OF(functions)};
    cairn_dialogue* program = NULL;
    cairn_report report = {0};
    const bool is_accepted = fuzz_is_accepted(cairn_dialogue_compile(&def, &program, &report), &report);
    CAIRN_ASSERT(is_accepted == (program != NULL));
    return program;
}

static void check_speech(const cairn_dialogue_speech* speech)
{
    const size_t length = strlen(speech->full_text);
    CAIRN_ASSERT(strlen(speech->speaker) + strlen(speech->text) <= length);
    for (uint32_t i = 0; i < speech->span_count; i++) {
        CAIRN_ASSERT((size_t)speech->spans[i].start + speech->spans[i].length <= length);
    }
}

static void answer(const cairn_dialogue* program, cairn_dialogue_state* state,
                   const cairn_dialogue_host* host)
{
    cairn_dialogue_view view = {0};
    CAIRN_ASSERT(cairn_dialogue_look(program, state, host, &view) == CAIRN_OK);
    check_speech(&view.line);
    for (uint32_t i = 0; i < view.option_count; i++) {
        check_speech(&view.options[i]);
    }
    if (view.option_count > 0) {
        const uint32_t option = cairn_random_below(host->random, view.option_count);
        CAIRN_ASSERT(cairn_dialogue_choose(state, host, option) == view.options[option].is_enabled);
        cairn_dialogue_choose(state, host, CAIRN_DIALOGUE_NO_OPTION);
    }
    cairn_dialogue_view_free(&view);
}

static void save_and_load(const cairn_dialogue* program, const cairn_dialogue_state* state,
                          const cairn_dialogue_host* host)
{
    char bytes[SAVE_SIZE];
    const size_t size = cairn_dialogue_save(state, host, bytes, sizeof bytes);
    if (size > sizeof bytes) {
        return;
    }
    cairn_dialogue_state loaded = {0};
    CAIRN_ASSERT(cairn_dialogue_load(program, &loaded, host, bytes, size, NULL) == CAIRN_OK);
    CAIRN_ASSERT(cairn_value_equals(CAIRN_TYPE(cairn_dialogue_state), state, &loaded));
    cairn_value_free(host->allocator, CAIRN_TYPE(cairn_dialogue_state), &loaded);
}

// Returns false after a fault, such as an endless loop, which is slow to meet again.
static bool talk(const cairn_dialogue* program, cairn_dialogue_state* state, const cairn_dialogue_host* host)
{
    cairn_report report = {0};
    for (uint32_t left = 1 + cairn_random_below(host->random, MOST_STEPS);
         left > 0 && state->phase != CAIRN_DIALOGUE_IDLE; left--) {
        answer(program, state, host);
        if (!fuzz_is_accepted(cairn_dialogue_advance(program, state, host, &report), &report)) {
            return false;
        }
    }
    save_and_load(program, state, host);
    return true;
}

static void play(const cairn_dialogue* program, const cairn_dialogue* later, cairn_random random)
{
    cairn_dialogue_host host = {.names = cairn_names_create(NULL), .random = &random};
    host.saliency = (cairn_dialogue_saliency)cairn_random_below(&random, CAIRN_DIALOGUE_FIRST + 1);
    cairn_dialogue_state state = {0};
    bool is_well = true;
    for (uint32_t i = 0; i < MOST_NODES && is_well && cairn_dialogue_node_at(program, i) != NULL; i++) {
        const char* title = cairn_dialogue_node_at(program, i);
        CAIRN_ASSERT(cairn_dialogue_start(program, &state, &host, title, NULL) == CAIRN_OK);
        is_well = talk(program, &state, &host);
    }
    if (later != NULL) {
        cairn_dialogue_mend(later, &state, &host, NULL);
        talk(later, &state, &host);
    }
    cairn_value_free(host.allocator, CAIRN_TYPE(cairn_dialogue_state), &state);
    cairn_names_destroy(host.names);
}

static bool run(CAIRN_MAYBE_UNUSED fuzz_bench* bench, fuzz_input input)
{
    const cairn_random random = fuzz_random_of(input);
    cairn_dialogue* program = compile(fuzz_take_file(&input));
    if (program == NULL) {
        return false;
    }
    cairn_dialogue* later = input.size > 0 ? compile(input) : NULL;
    play(program, later, random);
    cairn_dialogue_destroy(later);
    cairn_dialogue_destroy(program);
    return true;
}

static void sow(CAIRN_MAYBE_UNUSED fuzz_bench* bench, fuzz_garden* garden)
{
    fuzz_add_files(garden, CAIRN_SOURCE_DIR "/examples/mods/*/*.yarn");
    fuzz_add_words(
        garden,
        "title: |when: |tracking: never\n|subtitle: |\n---\n|\n===\n|-> |=> |<<|>>|<<if |<<elseif |<<else>>|"
        "<<endif>>|<<once>>|<<once if |<<endonce>>|<<set $a |<<declare $a = |<<jump |<<detour |<<return>>|"
        "<<stop>>|<<call |<<enum |<<case |<<endenum>>| as |always| and | or | xor |not | += | % | == | <= |"
        "true|false|null|{$a}|#line:|#shadow:|#lastline|//|\\|[/]|/]|[nomarkup]|[/nomarkup]|[character name=|"
        "[select value=|[plural value=|[ordinal value=| one=| other=\"%\"| trimwhitespace=|visited(|"
        "visited_count(|has_any_content(|random()|random_range(|random_range_float(|dice(|round(|"
        "round_places(|floor(|ceil(|inc(|dec(|decimal(|int(|min(|max(|string(|number(|bool(|format(|"
        "format_invariant(|{0:F2}|\r\n|\t|\xEF\xBB\xBF|\xFF\xFE|e\xCC\x81|" FUZZ_FILE_MARK);
}

const fuzz_target fuzz_yarn = {"yarn", run, sow, fuzz_mutate_text};
