// Things in flight, and guns made of parts. docs/guns.md describes them.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_SHOOTING_H
#define CAIRN_SYSTEMS_SHOOTING_H

#include <cairn/systems/events.h>

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_launch_event,
                    (cairn_vec2, velocity, "How it sets off.", .unit = "m/s"),
                    (float, range, "How far it goes if it meets nothing.", .unit = "m"),
                    (cairn_entity, sender, "Who shot or threw it. It passes through them."),
                    (cairn_entity, weapon, "What it was shot from; null if it is the weapon itself."),
                    (float, damage, "What it takes from whatever it hits.", .unit = "hp"),
                    (cairn_name, type, "Of that damage.", .refers_to = "damage_types"),
                    (float, force, "How far it knocks back.", .unit = "m"),
                    (cairn_name, effect, "What it inflicts, if anything.", .refers_to = "effects"));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_launch_event, "launch",
                   "The entity is shot or thrown from where it is.", .opens = CAIRN_ORDER_WALK,
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_impact_event,
                    (cairn_entity, other, "What it hit; null if it fell to the ground."),
                    (cairn_entity, sender, "Who shot or threw it."),
                    (cairn_vec2, position, "Where it stops.", .unit = "m"),
                    (cairn_vec2, velocity, "How it was going.", .unit = "m/s"));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_impact_event, "impact", "The entity's flight has ended.",
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_trail_query,
                    (cairn_vec2, delta, "How far it moved.", .unit = "m"));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_trail_query, "trail",
                   "Asked, before anything moves: how did this entity move in the frame before?",
                   .askable = true);

// What a holder wants to do with a gun.

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_keep_attacking_event,
                    (cairn_vec2, direction, "Where to, or zero for straight ahead."));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_keep_attacking_event, "keep_attacking",
                   "The entity still holds down its attack in this frame.", .opens = CAIRN_ORDER_ABILITY,
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_reload_event,
                    (cairn_name, move, "How. It starts empty.", .refers_to = "moves"));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_reload_event, "reload",
                   "The entity wants to reload what is in its hand.", .opens = CAIRN_ORDER_ABILITY,
                   .optional = true);

// A shot, on its way through a gun.

/// The stages of a `fire` event.
enum cairn_fire_order {
    CAIRN_ORDER_TRIGGER = CAIRN_ORDER_ANIMATE - 10, ///< It is raised.
    CAIRN_ORDER_TUNE = CAIRN_ORDER_ANIMATE + 10,    ///< Parts add to its tuning.
    CAIRN_ORDER_FIGURE = CAIRN_ORDER_ANIMATE + 30,  ///< The gun works out its figures from that.
    CAIRN_ORDER_SHOOT = CAIRN_ORDER_ANIMATE + 50,   ///< It is closed, and a round is spent.
};

/// Doubles, so that the order in which parts add to them is lost when the figures are rounded.
CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_tuning_changes, (double, damage, "To the damage."),
                    (double, pellets, "To the pellets."), (double, spread, "To the spread."),
                    (double, rate, "To the rate."), (double, burst, "To the burst."),
                    (double, range, "To the range."), (double, speed, "To the speed."),
                    (double, force, "To the force."), (double, recoil, "To the recoil."),
                    (double, noise, "To the noise."), (double, reload, "To the time to reload."),
                    (double, capacity, "To the capacity."));

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_tuning_bid,
                    (cairn_name, name, "What is offered, if anything."),
                    (int32_t, rank, "Of two offers, the higher is taken."));

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_tuning,
                    (cairn_tuning_changes, add, "What is added to the gun's own figures."),
                    (cairn_tuning_changes, boost,
                     "The shares that are then added: 0.5 is half as much again."),
                    (bool, automatic, "It is made automatic."),
                    (cairn_tuning_bid, type, "A type of damage in place of the gun's own."),
                    (cairn_tuning_bid, effect, "An effect in place of the gun's own."),
                    (cairn_tuning_bid, projectile, "A projectile in place of the gun's own."));

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_fire_event,
                    (cairn_vec2, direction, "Given: where to, or zero for straight ahead."),
                    (cairn_tuning, tuning, "What the parts do to the figures that follow."),
                    (float, damage, "What each pellet takes.", .unit = "hp"),
                    (uint32_t, pellets, "How many leave in a shot."),
                    (float, spread, "The width of the fan that they fall in.", .unit = "degrees"),
                    (float, rate, "The most shots in a second, over a long run.", .unit = "1/s"),
                    (uint32_t, burst, "Shots for each pull of the trigger."),
                    (bool, automatic, "It fires for as long as the attack is held."),
                    (float, range, "How far a pellet goes.", .unit = "m"),
                    (float, speed, "How fast.", .unit = "m/s"),
                    (float, force, "How far each pellet knocks back.", .unit = "m"),
                    (float, recoil, "How far a shot pushes the shooter back.", .unit = "m"),
                    (float, noise, "How far off a shot is heard.", .unit = "m"),
                    (float, reload, "How long it takes to reload.", .unit = "s"),
                    (uint32_t, capacity, "How many rounds it holds."),
                    (cairn_name, type, "Of the damage.", .refers_to = "damage_types"),
                    (cairn_name, effect, "What a pellet inflicts, if anything.", .refers_to = "effects"),
                    (cairn_name, projectile, "What a pellet is.", .refers_to = "presets"));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_fire_event, "fire",
                   "The gun is fired. Asked: what would a shot of it do?", .opens = CAIRN_ORDER_TUNE,
                   .closes = CAIRN_ORDER_SHOOT, .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_aim_query,
                    (cairn_tuning, tuning, "Given: what the gun's parts do. Traits and gear add to it."));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_aim_query, "aim",
                   "Asked: how does this entity change the figures of a gun that it carries?",
                   .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_shot_event,
                    (cairn_fire_event, fire, "As it closed, but with a direction of length 1."));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_shot_event, "shot",
                   "The gun has spent a round, and goes off.", .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_dry_fire_event,
                    (bool, reloads, "There are rounds to be had, and it has begun to reload."));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_dry_fire_event, "dry_fire",
                   "The gun was fired with no round in it.", .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_SHOOTING_TABLES, cairn_reloading_event, (bool, is_done, "It has finished."));
CAIRN_SHARED_EVENT(CAIRN_SHOOTING_TABLES, cairn_reloading_event, "reloading",
                   "The gun has begun to be reloaded, or has finished.", .optional = true);

#endif
