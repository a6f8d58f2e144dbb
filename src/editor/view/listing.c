// Which definitions are offered. Those of scenarios are loaded, so that the problems are all found.
#include "editor/view/form.h"

#include <string.h>

bool cairn_is_of_a_scenario(const cairn_content* content, const cairn_definition* definition)
{
    static const char folder[] = "scenarios/";
    const char* file = definition->place.file != NULL ? definition->place.file : "";
    const cairn_package* package = NULL;
    for (uint32_t i = 0; (package = cairn_content_package_at(content, i)) != NULL; i++) {
        const size_t length = strlen(package->folder);
        if (strncmp(file, package->folder, length) == 0 &&
            strncmp(file + length + strspn(file + length, "/"), folder, strlen(folder)) == 0) {
            return true;
        }
    }
    return false;
}

bool cairn_editor_lists(const cairn_editor* editor, const cairn_definition* definition)
{
    return editor->shows_scenarios || definition == NULL ||
           !cairn_is_of_a_scenario(cairn_editor_content(editor), definition);
}
