// A creature whose health the HUD shows large, under its name. docs/hud.md describes it.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_BOSS_H
#define CAIRN_SYSTEMS_BOSS_H

#include <cairn/systems/events.h>

CAIRN_SHARED_STRUCT(CAIRN_BOSS_TABLES, cairn_boss_query, (bool, is_boss, "It is one, and the fight is on."),
                    (cairn_name, epithet, "The words beneath its name, if any."));
CAIRN_SHARED_EVENT(CAIRN_BOSS_TABLES, cairn_boss_query, "boss",
                   "Asked: should this creature's health be shown large?", .askable = true);

#endif
