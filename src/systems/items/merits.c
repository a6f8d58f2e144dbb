#define CAIRN_APPRAISAL_TABLES 1
#include "systems/items/merits.h"

#include "systems/standard.h"

void cairn_add_merit(cairn_self* self, cairn_appraise_query* query, const char* label, float amount,
                     const char* reading, cairn_name subject)
{
    CAIRN_APPEND(self, &query->merits,
                 (cairn_merit){.label = cairn_name_of(label),
                               .amount = amount,
                               .reading = reading != NULL ? cairn_name_of(reading) : (cairn_name){0},
                               .subject = subject});
}

void cairn_add_effect_merit(cairn_self* self, cairn_appraise_query* query, const char* label,
                            cairn_name effect)
{
    const cairn_effect_type* found = CAIRN_DEFINITION(self, cairn_effect_type, effect);
    if (found != NULL) {
        CAIRN_APPEND(self, &query->merits,
                     (cairn_merit){.label = cairn_name_of(label),
                                   .amount = 1,
                                   .reading = found->title,
                                   .better = CAIRN_NEITHER_IS_BETTER});
    }
}

cairn_name cairn_damage_type_title(const cairn_self* self, cairn_name type)
{
    const cairn_damage_type* found = CAIRN_DEFINITION(self, cairn_damage_type, type);
    return found != NULL && !cairn_name_is_empty(found->title) ? found->title : type;
}
