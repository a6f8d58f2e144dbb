// Moves as content.
#define CAIRN_MOVE_TABLES 1
#include "systems/standard.h"

// What the standard systems' defaults name. A game's own move of the same name takes the place of one.
static const char standard_moves[] =
    "moves:\n"
    "  roll: {duration: 0.55, unskippable: 0.42, distance: 3.6}\n"
    "  cartwheel: {duration: 0.6, unskippable: 0.48, distance: 5}\n"
    "  swing: {duration: 0.5, unskippable: 0.3, strike: 0.18, distance: 0.5}\n"
    "  stagger: {priority: stagger, duration: 0.45, unskippable: 0.3, distance: -0.9}\n";

static cairn_status check_move(const cairn_check* check)
{
    const cairn_move* move = check->value;
    if (move->unskippable > move->duration) {
        cairn_check_error(check, &move->unskippable,
                          "the unskippable part is longer than the move's duration");
    }
    if (move->strike > move->duration) {
        cairn_check_error(check, &move->strike,
                          "the strike comes after the move's duration, so it would never land");
    }
    if (move->distance != 0 && cairn_frames_in(move->unskippable) == 0) {
        cairn_check_error(check, &move->distance,
                          "a move travels during its unskippable part, and this one has none");
    }
    return CAIRN_OK;
}

cairn_status cairn_moves_add_content(cairn_content* content, cairn_report* report)
{
    const cairn_kind_def moves = {
        .key = "moves",
        .noun = "move",
        .help = "The timing and travel of something that a body does.",
        .type = CAIRN_TYPE(cairn_move),
        .check = check_move,
    };
    cairn_content_read_standard(content, "<standard>", standard_moves);
    return cairn_content_add_kind(content, &moves, report);
}
