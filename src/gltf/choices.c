#include "gltf/choices.h"

#include "base/suggest.h"

enum {
    MOST_LISTED = 100
};

void cairn_add_choices(cairn_text* text, const char* typed, const char* owner, const char* const* choices,
                       uint32_t count)
{
    cairn_suggestion suggestion = {.typed = typed};
    for (uint32_t i = 0; i < count; i++) {
        cairn_suggestion_offer(&suggestion, choices[i]);
    }
    cairn_text_add(text, suggestion.best != NULL ? cairn_suggestion_hint(&suggestion).text : ".");
    cairn_text_format(text, " %s has %s", owner, count == 0 ? "none" : "");
    for (uint32_t i = 0; i < count && i < MOST_LISTED; i++) {
        const char* joint = i + 1 == count ? " and " : ", ";
        cairn_text_format(text, "%s'%.80s'", i == 0 ? "" : joint, choices[i]);
    }
    if (count > MOST_LISTED) {
        cairn_text_format(text, " and %u more", count - MOST_LISTED);
    }
}
