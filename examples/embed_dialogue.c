// Plays a Yarn script with cairn::dialogue alone, always picking the first option.
#include <cairn/dialogue.h>

#include <stdio.h>

static const char script[] = "title: Start\n---\n"
                             "Porter: The gate is shut.\n"
                             "-> Offer a coin\n"
                             "    <<open gate>>\n"
                             "===\n";

int main(void)
{
    const cairn_dialogue_source source = {.file = "porter.yarn", .bytes = script, .size = sizeof script - 1};
    const cairn_dialogue_host host = {.names = cairn_names_create(NULL)};
    cairn_dialogue* program = NULL;
    cairn_dialogue_state state = {0};
    cairn_dialogue_view view = {0};
    bool is_sound = host.names != NULL &&
                    cairn_dialogue_compile(&(cairn_dialogue_def){.sources = &source, .source_count = 1},
                                           &program, NULL) == CAIRN_OK &&
                    cairn_dialogue_start(program, &state, &host, "Start", NULL) == CAIRN_OK;
    while (is_sound && state.phase != CAIRN_DIALOGUE_IDLE) {
        is_sound = cairn_dialogue_advance(program, &state, &host, NULL) == CAIRN_OK &&
                   cairn_dialogue_look(program, &state, &host, &view) == CAIRN_OK;
        if (view.phase == CAIRN_DIALOGUE_LINE) {
            printf("%s says: %s\n", view.line.speaker, view.line.text);
        } else if (view.phase == CAIRN_DIALOGUE_COMMAND) {
            printf("command: %s\n", view.command.text);
        } else if (view.phase == CAIRN_DIALOGUE_OPTIONS && cairn_dialogue_choose(&state, &host, 0)) {
            printf("you pick: %s\n", view.options[0].text);
        }
    }
    cairn_dialogue_view_free(&view);
    cairn_value_free(host.allocator, CAIRN_TYPE(cairn_dialogue_state), &state);
    cairn_dialogue_destroy(program);
    cairn_names_destroy(host.names);
    return is_sound ? 0 : 1;
}
