// Which definitions are offered. Those of scenarios are loaded, so that the problems are all found.
#include "content/test_folder.h"
#include "editor/view/form.h"

bool cairn_editor_lists(const cairn_editor* editor, const cairn_definition* definition)
{
    return editor->shows_scenarios || definition == NULL ||
           !cairn_is_for_tests(cairn_editor_content(editor), definition);
}
