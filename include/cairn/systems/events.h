// The events that the standard systems share. They know nothing else of each other.
//
// Threads: it declares only data. Its events follow the rules of cairn/core.h.
#ifndef CAIRN_SYSTEMS_EVENTS_H
#define CAIRN_SYSTEMS_EVENTS_H

#include <cairn/core.h>

/// The stages of a frame. A system of your own goes at or between them.
enum cairn_order {
    CAIRN_ORDER_DECIDE = 100,  ///< The player and the AI say what they want.
    CAIRN_ORDER_ABILITY = 200, ///< Abilities fill in how it is done, and traits then change that.
    CAIRN_ORDER_ANIMATE = 300, ///< Moves are played.
    CAIRN_ORDER_WALK = 400,
    CAIRN_ORDER_PROTECT = 500, ///< Armor and the like soften damage.
    CAIRN_ORDER_HARM = 600,    ///< Damage is taken.
    CAIRN_ORDER_COLLIDE = 700,
    CAIRN_ORDER_PLACE = 800, ///< Positions change.
    CAIRN_ORDER_PRESENT = 900,
};

// What an entity wants to do.

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_move_event,
                    (cairn_vec2, direction, "Where to. A length of 1 is full speed."),
                    (float, boost,
                     "The share that is added to its speed: 0.5 is half as fast again, and -1 a halt."),
                    (cairn_vec2, face, "The direction to turn toward, or zero for the way that it goes."));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_move_event, "move", "The entity wants to walk in this frame.",
                   .opens = CAIRN_ORDER_ANIMATE);

/// Multiplies the speed of a walk, on top of any other boost.
CAIRN_INLINE void cairn_scale_pace(cairn_move_event* move, float factor)
{
    move->boost = (1 + move->boost) * factor - 1;
}

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_dodge_event,
                    (cairn_vec2, direction, "Where to, or zero for straight ahead."),
                    (cairn_name, move, "How. It starts empty, and nothing happens if it stays so.",
                     .refers_to = "moves"));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_dodge_event, "dodge", "The entity wants to dodge.",
                   .opens = CAIRN_ORDER_ABILITY);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_attack_event,
                    (cairn_vec2, direction, "Where to, or zero for straight ahead."),
                    (cairn_name, move, "How. It starts empty, and nothing happens if it stays so.",
                     .refers_to = "moves"));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_attack_event, "attack", "The entity wants to attack.",
                   .opens = CAIRN_ORDER_ABILITY);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_perform_event,
                    (cairn_vec2, direction, "Where to face, or zero for straight ahead."),
                    (cairn_name, move, "What to play.", .refers_to = "moves"));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_perform_event, "perform",
                   "The entity should play any other move, such as an idle or a stagger.",
                   .opens = CAIRN_ORDER_ABILITY);

// What comes of it.

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_strike_event,
                    (cairn_vec2, direction, "Where the blow goes, with length 1."),
                    (cairn_name, move, "The move that dealt it.", .refers_to = "moves"));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_strike_event, "strike",
                   "A move has reached the moment when its blow lands.", .opens = CAIRN_ORDER_ABILITY);

/// A blow or a missile can be dodged and blocked. A blast cannot. An ailment comes from within, so it makes
/// nobody reel.
CAIRN_SHARED_ENUM(CAIRN_EVENT_TABLES, cairn_delivery, (CAIRN_DELIVERY_BLOW, "blow"),
                  (CAIRN_DELIVERY_MISSILE, "missile"), (CAIRN_DELIVERY_BLAST, "blast"),
                  (CAIRN_DELIVERY_AILMENT, "ailment"));

CAIRN_SHARED_STRUCT(
    CAIRN_EVENT_TABLES, cairn_damage_event, (float, amount, "How much.", .unit = "hp"),
    (cairn_vec2, direction, "Where the blow was going, or zero."),
    (cairn_entity, attacker, "Who dealt it, if anyone."),
    (cairn_entity, weapon, "What it was dealt with, if anything."),
    (cairn_name, type, "Which kind of harm it is; empty for a plain one.", .refers_to = "damage_types"),
    (bool, is_blocked, "A guard has taken the worst of it, so it makes nobody reel."),
    (cairn_delivery, delivery, "How it came."), (float, force, "How far it knocks back.", .unit = "m"),
    (cairn_name, effect, "What it inflicts if it hurts, if anything; or what an ailment comes from.",
     .refers_to = "effects"));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_damage_event, "damage", "The entity is being hurt.",
                   .opens = CAIRN_ORDER_PROTECT, .closes = CAIRN_ORDER_HARM);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_died_event,
                    (cairn_entity, killer, "Who dealt the last blow, if anyone."));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_died_event, "died",
                   "The entity has died, and is destroyed at the end of this frame.", .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_displace_event,
                    (cairn_vec2, delta, "How far to go.", .unit = "m"),
                    (cairn_vec2, face, "The direction to turn toward, or zero."),
                    (float, turn, "The most to turn.", .unit = "rad"));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_displace_event, "displace",
                   "The entity is moving, and will slide along what it meets.", .opens = CAIRN_ORDER_COLLIDE);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_teleport_event,
                    (cairn_vec2, position, "Where to.", .unit = "m"),
                    (float, facing, "Clockwise from east.", .unit = "rad"),
                    (float, scale, "The new size, or 0 to keep the old one."));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_teleport_event, "teleport",
                   "The entity is put somewhere. Brief a new entity with this to say where it starts.",
                   .opens = CAIRN_ORDER_PLACE);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_wake_event,
                    (cairn_entity, waker, "Who or what woke it, if anyone."));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_wake_event, "wake",
                   "Something dormant, such as a spawner, comes to life.");

// Places.

/// The deepest floor of a level.
#define CAIRN_MAX_LEVEL_DEPTH 1000000U

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_placed_event,
                    (int64_t, seed, "Random bits that are the same whenever this thing is placed."),
                    (cairn_name, label, "A marker's landmark, or the id that a key and its lock share."),
                    (int64_t, floor, "Bits that differ for each floor of each level, as labels may not."));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_placed_event, "placed",
                   "A briefing: the entity is part of a level, and is made afresh each time that part loads.",
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_beget_event,
                    (cairn_entity, child, "What it has just spawned."));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_beget_event, "beget",
                   "The entity has spawned something that it would spawn again, if it were placed afresh.",
                   .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_approach_event, (cairn_entity, visitor, "Who has come."),
                    (bool, was_there, "They were near within a second of the entity first looking."));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_approach_event, "approach",
                   "The player has come near the entity.", .opens = CAIRN_ORDER_DECIDE, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_depart_event, (cairn_entity, visitor, "Who has gone."));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_depart_event, "depart",
                   "The player is no longer near the entity.", .opens = CAIRN_ORDER_DECIDE, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_discover_event,
                    (cairn_name, landmark, "Which one.", .refers_to = "landmarks"),
                    (cairn_entity, marker, "The entity in its middle."),
                    (bool, is_new, "Nobody has come to this one before."));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_discover_event, "discover", "The entity has come to a landmark.",
                   .opens = CAIRN_ORDER_DECIDE, .optional = true);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_travel_event,
                    (cairn_name, level, "Where to; empty for this level.", .refers_to = "levels"),
                    (uint32_t, depth, "Which floor, from 1."),
                    (int32_t, deeper, "How many floors down from this one, in place of `depth`."),
                    (bool, back, "To where the player came here from, in place of all those."));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_travel_event, "travel",
                   "The player goes to another level or floor when this frame ends, unless it is cancelled.",
                   .opens = CAIRN_ORDER_DECIDE, .optional = true);

// Questions.

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_locate_query, (bool, found, "Whether it is anywhere."),
                    (cairn_vec2, position, "Where it is.", .unit = "m"),
                    (float, facing, "Clockwise from east.", .unit = "rad"), (float, scale, "Its size."));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_locate_query, "locate", "Asked: where is this entity?",
                   .askable = true, .closes = CAIRN_ORDER_PLACE + 1);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_activity_query,
                    (cairn_name, move, "The move that it is playing, if any.", .refers_to = "moves"),
                    (uint32_t, frames, "How many frames of that it has played."),
                    (bool, busy, "It cannot begin an action yet."),
                    (bool, is_player, "The player steers it."));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_activity_query, "activity", "Asked: what is this entity doing?",
                   .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_roaming_query, (bool, roams, "It does."));
CAIRN_SHARED_EVENT(
    CAIRN_EVENT_TABLES, cairn_roaming_query, "roaming",
    "Asked: does this entity go about by itself, so that where it stands is not worth remembering?",
    .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_vitals_query,
                    (float, health, "What it has left.", .unit = "hp"),
                    (float, max_health, "What it has when unhurt; 0 if it cannot be hurt.", .unit = "hp"));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_vitals_query, "vitals", "Asked: how is this entity?",
                   .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_dyes,
                    (cairn_color, skin, "For parts dyed `skin`, unless it is transparent."),
                    (cairn_color, hair, "For parts dyed `hair`."),
                    (cairn_color, cloth, "For parts dyed `cloth`."),
                    (cairn_color, trim, "For parts dyed `trim`."));

CAIRN_SHARED_STRUCT(
    CAIRN_EVENT_TABLES, cairn_appearance_query,
    (float, blend, "Given: the moment to show, from 0 for the frame before to 1 for this one."),
    (cairn_vec2, position, "Where it is at that moment.", .unit = "m"),
    (float, facing, "Clockwise from east.", .unit = "rad"), (float, scale, "Its size."),
    (cairn_name, model, "What to draw, if anything.", .refers_to = "models"),
    (cairn_name, clip, "The clip of the move that it is playing."),
    (float, clip_phase, "How far through, from 0 to 1."), (float, speed, "How fast it walks.", .unit = "m/s"),
    (float, stride, "How far it has walked in all.", .unit = "m"),
    (float, hurt, "1 when just hit, fading to 0."),
    (uint32_t, variation, "Bits that are fixed for it, for cosmetic differences between copies."),
    (cairn_name, stance, "A clip for its arms and trunk to hold while it stands or walks, such as a guard."),
    (float, crouch, "From 0, upright, to 1, as low as it sneaks."),
    (float, lift, "How far above the ground it is.", .unit = "m"),
    (cairn_vec2, stretch, "The shares that are added to its width and its height."),
    (cairn_dyes, dyes, "Colors in place of those of its dyed parts."),
    (cairn_color, tint, "A color over all of it, as strong as it is opaque."),
    (float, faded, "From 0, solid, to 1, unseen."),
    (cairn_name, aura, "A model to draw along with it, such as flames.", .refers_to = "models"),
    (cairn_name, rig, "What ties sockets and moves to the model; empty for the one with the model's id.",
     .refers_to = "rigs"));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_appearance_query, "appearance",
                   "Asked: how does this entity look?", .askable = true);

CAIRN_SHARED_STRUCT(CAIRN_EVENT_TABLES, cairn_glow_query, (cairn_color, color, "The light's color."),
                    (float, radius, "Where it has faded out; 0 for no light.", .unit = "m"),
                    (float, intensity, "How bright it is."), (float, flicker, "From 0, steady, to 1."),
                    (cairn_vec3, offset, "Forward, up and right of the entity.", .unit = "m"));
CAIRN_SHARED_EVENT(CAIRN_EVENT_TABLES, cairn_glow_query, "glow", "Asked: what light does this entity give?",
                   .askable = true);

#endif
