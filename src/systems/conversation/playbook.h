// The content's Yarn files, compiled; and the vetting of what they hand to commands and functions.
#ifndef CAIRN_SRC_SYSTEMS_CONVERSATION_PLAYBOOK_H
#define CAIRN_SRC_SYSTEMS_CONVERSATION_PLAYBOOK_H

#include "base/text.h"
#include "content/content.h"

#include <cairn/content/yarn.h>
#include <cairn/dialogue.h>

/// It lies in the registry, with all that it points to.
typedef struct cairn_playbook {
    const cairn_dialogue* program; // Null if there are no Yarn files, or they have a fault.
    const cairn_kind_def* kinds;   // The key, noun and type of each. None if some definition has a fault.
    uint32_t kind_count;
    bool is_faulty;
} cairn_playbook;

// compile.c

/// Null until content is resolved.
const cairn_playbook* cairn_playbook_of(const cairn_registry* registry);

void cairn_compile_playbook(cairn_content* content);

// replace.c

/// A source for each Yarn file, less the nodes that mods replace. They are the content's. Null once it halts.
const cairn_dialogue_source* cairn_sources_after_mods(cairn_content* content);

// check.c

/// Reports the faults that only the game can see in a program: in commands, arguments, tags and translations.
cairn_status cairn_check_playbook(const cairn_content* content, const cairn_dialogue* program,
                                  cairn_report* report);

/// Refuses a node's title that no file has, unless it is empty.
void cairn_check_node(const cairn_check* check, const cairn_name* title);

// arguments.c

/// Vets a use's words, and reads them into a value for each parameter. False after reporting a fault.
bool cairn_read_arguments(const cairn_yarn_def* def, const cairn_yarn_words* words,
                          cairn_dialogue_value* arguments);

/// The command of this name; null after reporting that there is none.
const cairn_yarn_def* cairn_find_command(const cairn_yarn_words* words, const char* name);

/// Reports an id that is not empty, and that no definition of a kind has.
void cairn_vet_reference(const cairn_yarn_words* words, const char* key, const char* id);

/// `player`, `partner`, or a preset.
void cairn_vet_who_in(const cairn_yarn_words* words, const char* who);

cairn_yarn_vet cairn_vet_who;
cairn_yarn_vet cairn_vet_item_kind;

/// Whom a WHO stands for; null if there is none such nearby.
cairn_entity cairn_find_who(cairn_self* self, const cairn_yarn_call* call, const char* who);

/// The name of a text, which the registry can then spell. Empty, with a fault, when memory runs out.
cairn_name cairn_keep_text(cairn_self* self, const char* text);

// reflected.c, commands.c and functions.c. Each list is ended by a null name.

extern const cairn_yarn_def cairn_reflected_yarn[];
extern const cairn_yarn_def cairn_yarn_commands[];
extern const cairn_yarn_def cairn_yarn_functions[];

#endif
