// Moves as content.
#define CAIRN_MOVE_TABLES 1
#include "systems/standard.h"

// What the standard systems' defaults name. A game's own move of the same name takes the place of one.
static const char standard_moves[] =
    "moves:\n"
    "  roll: {duration: 0.55, unskippable: 0.42, distance: 3.6, safe: 0.3, stamina: 20}\n"
    "  cartwheel: {duration: 0.6, unskippable: 0.48, distance: 5, safe: 0.38, stamina: 20, fallback: roll}\n"
    "  swing: {duration: 0.5, unskippable: 0.3, strike: 0.18, distance: 0.5, stamina: 10}\n"
    "  backswing: {extends: swing, fallback: swing}\n"
    "  thrust: {extends: swing, distance: 0.9, sweep: 0.35, fallback: swing}\n"
    "  smash: {duration: 0.8, unskippable: 0.55, strike: 0.4, distance: 0.6, power: 1.5, sweep: 0.6,\n"
    "          stamina: 20, fallback: swing}\n"
    "  throw: {duration: 0.45, unskippable: 0.25, strike: 0.18, power: 0, fallback: swing}\n"
    "  reload: {duration: 1, power: 0}\n"
    "  stagger: {priority: stagger, duration: 0.45, unskippable: 0.3, distance: -0.4}\n"
    "  die: {priority: stagger, duration: 0.9, unskippable: 0.9, fallback: stagger}\n";

static bool falls_back_for_ever(const cairn_registry* registry, const cairn_move* move)
{
    uint32_t count = 0;
    cairn_registry_definitions(registry, CAIRN_TYPE(cairn_move), &count);
    for (uint32_t steps = 0; move != NULL && steps <= count; steps++) {
        move = cairn_registry_find(registry, CAIRN_TYPE(cairn_move), move->fallback);
    }
    return move != NULL;
}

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
    if (move->safe > move->duration) {
        cairn_check_error(check, &move->safe, "the safe part is longer than the move's duration");
    }
    if (falls_back_for_ever(check->registry, move)) {
        cairn_check_error(check, &move->fallback, "these fallbacks go round in a circle");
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
