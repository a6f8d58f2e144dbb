// For the systems that answer `appraise`. Labels and readings are ids of texts.
#ifndef CAIRN_SRC_SYSTEMS_ITEMS_MERITS_H
#define CAIRN_SRC_SYSTEMS_ITEMS_MERITS_H

#include <cairn/systems/appraisal.h>

/// Adds a line of which more is better. `reading` may be null, and `subject` empty.
void cairn_add_merit(cairn_self* self, cairn_appraise_query* query, const char* label, float amount,
                     const char* reading, cairn_name subject);

/// Adds a line whose reading is an effect's title, unless the effect is empty.
void cairn_add_effect_merit(cairn_self* self, cairn_appraise_query* query, const char* label,
                            cairn_name effect);

/// Its title, or else its id.
cairn_name cairn_damage_type_title(const cairn_self* self, cairn_name type);

#endif
