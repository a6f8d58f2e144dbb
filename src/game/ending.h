// How a run ended, and why. docs/story.md describes it.
#ifndef CAIRN_SRC_GAME_ENDING_H
#define CAIRN_SRC_GAME_ENDING_H

#include <cairn/game.h>
#include <cairn/systems/chronicle.h>

#define CAIRN_MOST_CAUSES 8U
#define CAIRN_MOST_OTHER_WOUNDS 4U

typedef struct cairn_ending {
    cairn_outcome outcome;
    cairn_name words; ///< Those of the `conclude` event, if the run was won.
    /// After a death, each led to the next, and the last is the fatal wound. There are none if the player
    /// ended in some other way.
    cairn_mishap causes[CAIRN_MOST_CAUSES];
    uint32_t cause_count;
    /// The player's other wounds of the last minute, the latest last.
    cairn_mishap other_wounds[CAIRN_MOST_OTHER_WOUNDS];
    uint32_t other_wound_count;
} cairn_ending;

cairn_ending cairn_game_ending(const cairn_game* game);

#endif
