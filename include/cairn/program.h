// The whole `cairn` program, for a game that has systems in C. Its executable gets every command: play, edit,
// sim, check, test and the rest.
//
//     static cairn_status add_content(void* context, cairn_content* content, cairn_report* report)
//     {
//         return cairn_registry_add_system(cairn_content_registry(content), &my_system, report);
//     }
//
//     int main(int count, char** words)
//     {
//         const cairn_program_def def = {.name = "my_game", .folder = "content", .add_content = add_content};
//         return cairn_program_run(&def, count, words);
//     }
//
// Unlike the rest of Cairn, it acts as a program does: it prints, sets signal handlers, and may start threads
// and processes. Call it once, from the main thread.
#ifndef CAIRN_PROGRAM_H
#define CAIRN_PROGRAM_H

#include <cairn/content.h>

/// Zeroed, it is the `cairn` program itself. What it points to must last until the run returns.
typedef struct cairn_program_def {
    const char* name;    ///< What --help calls the program. Null for "cairn".
    const char* version; ///< The game's own, for --version. May be null.
    /// The game to load when neither --game nor the current folder gives one. A relative path starts from the
    /// executable's folder, so the two can be moved together. Null for the game that comes with Cairn.
    const char* folder;
    /// The command for a command line that names none, such as "play". If null, that is wrong usage.
    const char* default_command;
    /// Registers the game's own systems and kinds of content, after the standard ones. It is called for each
    /// load and reload, each time with a new registry. May be null.
    cairn_status (*add_content)(void* context, cairn_content* content, cairn_report* report);
    void* context; ///< For `add_content`.
} cairn_program_def;

/// Takes the arguments of `main`, and returns its exit code: 0 for success, 1 for bad input or a failed
/// check, and 2 for wrong usage.
CAIRN_API int cairn_program_run(const cairn_program_def* def, int count, char* const* words);

#endif
