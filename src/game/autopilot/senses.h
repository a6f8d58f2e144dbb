// All that the autopilot may know of a game, which is what a player would: its own body and belongings, what
// is in sight, the journal and the screen. Only senses/ looks at the world, and the rest of the autopilot
// cannot, as `cairn_senses` is opaque to it.
//
// Of what it sees it knows what an old hand does: which kinds are hostile, how their moves are timed, and the
// figures of an item.
#ifndef CAIRN_SRC_GAME_AUTOPILOT_SENSES_H
#define CAIRN_SRC_GAME_AUTOPILOT_SENSES_H

#include <cairn/systems/conversation.h>
#include <cairn/systems/fixtures.h>
#include <cairn/systems/moves.h>

typedef struct cairn_senses cairn_senses;

enum {
    CAIRN_MOST_GAUGES = 8,
    CAIRN_MOST_SIGHTED = 24, // Of each sort; the nearest count.
    CAIRN_MOST_CARRIED = 64,
    CAIRN_SURVEY_SIDE = 80, // Cells.
};

// Itself.

typedef struct cairn_felt_gauge {
    cairn_name name;
    float value;
    float max;
} cairn_felt_gauge;

/// The first blow of an attack.
typedef struct cairn_felt_blow {
    float damage;
    float reach;    ///< Metres from the striker's middle.
    float lunge;    ///< Metres that it carries the striker before it lands.
    float strike;   ///< Seconds until then.
    float recovery; ///< Seconds until the striker can do anything else.
    float stamina;
} cairn_felt_blow;

typedef struct cairn_felt_body {
    cairn_entity entity;
    cairn_vec2 position;
    float speed; ///< Metres a second.
    bool is_busy;
    bool is_armed;
    bool can_dodge; ///< It has the knack and the breath.
    bool can_block;
    float gun_range; ///< Metres; 0 with no gun in hand.
    float light;     ///< What the level gives, from 0 to 1.
    cairn_felt_blow blow;
    cairn_felt_gauge gauges[CAIRN_MOST_GAUGES];
    uint32_t gauge_count;
} cairn_felt_body;

/// False if there is no player, or they are nowhere.
bool cairn_sense_body(const cairn_senses* senses, cairn_felt_body* body);

/// A number that changes with each journey between floors.
int64_t cairn_sense_floor(const cairn_senses* senses);

// The ground.

#define CAIRN_CHART_CELL 0.5F // Metres.

/// What is known of a cell. The lowest two bits say how little room there is at its middle.
enum cairn_cell_marks {
    CAIRN_CELL_CLOSE = 1,   ///< One can stand there, but not cut corners.
    CAIRN_CELL_SQUEEZE = 2, ///< One might get by.
    CAIRN_CELL_WALL = 3,
    CAIRN_CELL_SEEN = 4,
    CAIRN_CELL_DOOR = 8, ///< It is shut.
};

/// The cells around the player, in rows from the north. An obstacle counts once any of it is in view.
typedef struct cairn_ground_survey {
    int32_t west;
    int32_t north;
    uint8_t cells[CAIRN_SURVEY_SIDE * CAIRN_SURVEY_SIDE];
} cairn_ground_survey;

void cairn_sense_ground(const cairn_senses* senses, cairn_ground_survey* survey);

bool cairn_sense_spot(const cairn_senses* senses, cairn_vec2 point);

// What is in sight. Each call fills an array of CAIRN_MOST_SIGHTED, nearest first, and returns how many.

typedef struct cairn_seen_creature {
    cairn_entity entity;
    cairn_vec2 position;
    float radius;    ///< Metres.
    float gap;       ///< Metres from the player's middle to its edge.
    float toughness; ///< The health of one of its kind, unhurt.
    float reach;     ///< Metres, of its blows.
    bool is_hostile;
    bool is_roused; ///< It shows that it is alert.
    bool is_reeling;
    bool is_boss;
    const cairn_move* move; ///< What it is doing, or null.
    float seconds;          ///< For how long.
} cairn_seen_creature;

uint32_t cairn_sense_creatures(const cairn_senses* senses, cairn_seen_creature* creatures);

typedef enum cairn_seen_sort {
    CAIRN_SEEN_ITEM,
    CAIRN_SEEN_FIXTURE, ///< Any but a door.
    CAIRN_SEEN_PORTAL,
} cairn_seen_sort;

typedef struct cairn_seen_thing {
    cairn_entity entity;
    cairn_name preset;
    cairn_vec2 position;
    bool roams;
    bool leads_back; ///< It is a portal to where the player has been.
    float range;     ///< Metres from which a portal works.
} cairn_seen_thing;

uint32_t cairn_sense_things(const cairn_senses* senses, cairn_seen_sort sort, cairn_seen_thing* things);

/// A missile in flight, or a mark on the ground where something is about to burst.
typedef struct cairn_seen_peril {
    cairn_vec2 position;
    cairn_vec2 velocity; ///< Metres a second.
    float radius;        ///< Metres.
} cairn_seen_peril;

uint32_t cairn_sense_perils(const cairn_senses* senses, cairn_seen_peril* perils);

/// Whether a shot or a blow would get to a creature that is in sight, as far as the obstacles in view tell.
bool cairn_sense_clear_line(const cairn_senses* senses, cairn_vec2 to);

/// What the HUD offers to work. Whether a door is locked, and a key fits, is learnt only here.
typedef struct cairn_seen_prompt {
    cairn_prospect_query offer;
    cairn_vec2 position;
    bool is_shut_door;
} cairn_seen_prompt;

cairn_seen_prompt cairn_sense_prompt(const cairn_senses* senses);

// Items.

typedef enum cairn_item_use {
    CAIRN_ITEM_JUNK,
    CAIRN_ITEM_KEY, ///< Or a lockpick.
    CAIRN_ITEM_BLADE,
    CAIRN_ITEM_GUN,
    CAIRN_ITEM_PART,
    CAIRN_ITEM_LAMP,
    CAIRN_ITEM_REMEDY,
    CAIRN_ITEM_APPAREL,
} cairn_item_use;

/// An item's figures. Those that it lacks are zero.
typedef struct cairn_appraisal {
    cairn_entity entity;
    cairn_name preset;
    cairn_name kind; ///< What it counts as, among supplies.
    cairn_name slot; ///< The one that it is best made for.
    cairn_item_use use;
    uint32_t count;
    float weight; ///< Kilograms.
    bool is_equipped;
    bool is_lit;
    cairn_felt_blow blow;
    float shot;   ///< The damage of all its pellets.
    float spread; ///< Degrees.
    float rate;   ///< Shots a second.
    cairn_name ammunition;
    uint32_t supply;        ///< How much of that the player carries.
    cairn_felt_gauge store; ///< Its rounds, or its oil.
    float soak;
    float fortifies;
    float holds;                    ///< Kilograms.
    float mends[CAIRN_MOST_GAUGES]; ///< What it adds to each of the body's gauges.
} cairn_appraisal;

/// Of an item that is carried, or that `cairn_sense_things` has just given.
cairn_appraisal cairn_sense_item(const cairn_senses* senses, const cairn_felt_body* body, cairn_entity item);

/// Fills an array of CAIRN_MOST_CARRIED, and returns how many.
uint32_t cairn_sense_belongings(const cairn_senses* senses, const cairn_felt_body* body,
                                cairn_appraisal* items);

/// Whether the player sees an item lying loose.
bool cairn_sense_lying(const cairn_senses* senses, cairn_entity item);

bool cairn_sense_room_for(const cairn_senses* senses, cairn_entity item);

/// What an `equip` of a carried item would take the place of, or null.
cairn_entity cairn_sense_rival(const cairn_senses* senses, cairn_entity item);

// The screen.

/// Reads an objective. One whose place is not in this level has an empty `level`. False past the last.
bool cairn_sense_objective(const cairn_senses* senses, uint32_t index, cairn_objective* objective);

bool cairn_sense_conversation(const cairn_senses* senses, cairn_conversation* conversation);

#endif
