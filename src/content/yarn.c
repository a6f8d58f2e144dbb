// Commands and functions are kept among a registry's definitions, as pointers to their defs.
#include "base/check.h"
#include "content/registered.h"

#include <cairn/content/yarn.h>

typedef struct listed_yarn {
    const cairn_yarn_def* def;
} listed_yarn;

static const cairn_type listed_yarn_type = {
    .name = "command or function", .form = CAIRN_FORM_STRUCT, .size = sizeof(listed_yarn)};

uint32_t cairn_yarn_parameter_count(const cairn_yarn_def* def)
{
    uint32_t count = 0;
    while (count < CAIRN_COUNT_OF(def->parameters) && def->parameters[count].name != NULL) {
        count++;
    }
    return count;
}

cairn_status cairn_registry_add_yarn(cairn_registry* registry, const cairn_yarn_def* def,
                                     cairn_report* report)
{
    CAIRN_ASSERT(def->name != NULL && def->run != NULL);
    const cairn_yarn_def* known = cairn_registry_find_yarn(registry, def->name);
    if (known == NULL) {
        return cairn_registry_define(registry, &listed_yarn_type, def->name, &(listed_yarn){def}, report);
    }
    return known == def ? CAIRN_OK
                        : cairn_report_error(report, (cairn_place){0}, "Yarn already has a %s named '%s'",
                                             known->is_function ? "function" : "command", def->name);
}

const cairn_yarn_def* cairn_registry_find_yarn(const cairn_registry* registry, const char* name)
{
    const listed_yarn* listed = cairn_registry_find(registry, &listed_yarn_type, cairn_name_of(name));
    return listed != NULL ? listed->def : NULL;
}

const cairn_yarn_def* cairn_registry_yarn_at(const cairn_registry* registry, uint32_t index)
{
    uint32_t count = 0;
    const cairn_named_value* all = cairn_registry_definitions(registry, &listed_yarn_type, &count);
    return index < count ? ((const listed_yarn*)all[index].value)->def : NULL;
}
