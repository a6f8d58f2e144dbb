// The autopilot in conversation. It takes a trait if one is offered, tries each other answer once, and then
// leaves.
#include "game/autopilot/pilot.h"

#include <string.h>

enum {
    FRAMES_PER_REPLY = 10,
    MOST_ANSWERS = 12, // After so many it wants to leave, and after twice as many it says anything.
    SECONDS_UNTIL_FORGOTTEN = 20,
};

typedef enum appeal {
    APPEAL_NONE,
    APPEAL_SAID_BEFORE,
    APPEAL_LEAVING,
    APPEAL_FRESH,
    APPEAL_TRAIT,
} appeal;

static bool has_tag(const cairn_utterance* option, const char* start, size_t length)
{
    for (uint32_t i = 0; i < option->tag_count; i++) {
        if (strncmp(option->tags[i], start, length) == 0) {
            return true;
        }
    }
    return false;
}

static appeal appeal_of(const cairn_pilot* pilot, const cairn_utterance* option)
{
    const uint32_t answers = pilot->notes->answers;
    if (!option->is_enabled) {
        return APPEAL_NONE;
    }
    if (answers >= 2 * MOST_ANSWERS) {
        return APPEAL_FRESH;
    }
    if (has_tag(option, "leave", sizeof "leave")) {
        return APPEAL_LEAVING;
    }
    if (answers >= MOST_ANSWERS || cairn_pilot_snubs(pilot, cairn_name_of(option->text).hash)) {
        return APPEAL_SAID_BEFORE;
    }
    return has_tag(option, "effect:", strlen("effect:")) ? APPEAL_TRAIT : APPEAL_FRESH;
}

// From 1; any of those that appeal most.
static uint32_t choose(const cairn_pilot* pilot, const cairn_conversation* talk)
{
    cairn_random whim = cairn_pilot_whim(pilot);
    appeal best = APPEAL_NONE;
    uint32_t equals = 0;
    uint32_t choice = 0;
    for (uint32_t i = 0; i < talk->option_count; i++) {
        const appeal found = appeal_of(pilot, &talk->options[i]);
        equals = found > best ? 0 : equals;
        if (found >= best && found != APPEAL_NONE && cairn_random_below(&whim, ++equals) == 0) {
            best = found;
            choice = i + 1;
        }
    }
    return choice;
}

bool cairn_pilot_talk(cairn_pilot* pilot)
{
    cairn_conversation talk;
    if (!cairn_sense_conversation(pilot->senses, &talk)) {
        pilot->notes->answers = 0;
        return false;
    }
    // A script that will not end is walked away from.
    if (pilot->notes->answers > 4 * MOST_ANSWERS) {
        return false;
    }
    if (talk.is_busy || pilot->frame % FRAMES_PER_REPLY != 0) {
        return true;
    }
    pilot->input.reply = true;
    pilot->input.choice = choose(pilot, &talk);
    pilot->notes->answers += talk.option_count > 0 || pilot->frame % CAIRN_PILOT_SECOND == 0 ? 1 : 0;
    if (pilot->input.choice > 0) {
        cairn_pilot_snub(pilot, cairn_name_of(talk.options[pilot->input.choice - 1].text).hash,
                         SECONDS_UNTIL_FORGOTTEN);
    }
    return true;
}
