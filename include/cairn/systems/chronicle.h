// The last things that went wrong for anyone, from which the causes of a death are told. docs/story.md
// describes it.
//
// Threads: call it from a callback, but not from a parallel tick.
#ifndef CAIRN_SYSTEMS_CHRONICLE_H
#define CAIRN_SYSTEMS_CHRONICLE_H

#include <cairn/systems/events.h>

/// In an alarm, the one who is roused is the `victim`, and whoever they noticed is the `culprit`.
CAIRN_SHARED_ENUM(CAIRN_CHRONICLE_TABLES, cairn_mishap_kind, (CAIRN_MISHAP_WOUND, "wound"),
                  (CAIRN_MISHAP_AFFLICTION, "affliction"), (CAIRN_MISHAP_ALARM, "alarm"));

CAIRN_SHARED_STRUCT(CAIRN_CHRONICLE_TABLES, cairn_mishap_party,
                    (cairn_entity, entity, "It may be gone, or null for nobody."),
                    (cairn_name, title, "What it was called, if anything."),
                    (cairn_name, preset, "What it was made from, if that is known."),
                    (bool, is_player, "The player steered it."));

CAIRN_SHARED_STRUCT(
    CAIRN_CHRONICLE_TABLES, cairn_mishap, (cairn_mishap_kind, kind, "What happened."),
    (cairn_mishap_party, victim, "To whom."), (cairn_mishap_party, culprit, "Who is to blame."),
    (cairn_mishap_party, means, "With what."),
    (cairn_name, how, "A wound's type of damage; or for an alarm, `sight`, `hurt` or the kind of noise."),
    (cairn_name, effect, "That of an affliction, or the one that an ailment's wound comes from."),
    (cairn_delivery, delivery, "How a wound came."),
    (float, amount, "What the wounds took in all.", .unit = "hp"),
    (uint32_t, times, "How often it happened."), (bool, is_fatal, "The victim died of it."),
    (int64_t, first_in, "The frame in which it first happened."), (int64_t, last_in, "And the last."));

/// Notes a mishap of the running instance's entity. Give `kind`, `how`, what a wound needs, and the entities
/// of `culprit` and `means`; it finds out the rest.
CAIRN_API void cairn_note_mishap(cairn_self* self, cairn_mishap mishap);

#endif
