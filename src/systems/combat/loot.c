// Loot tables as content, and the system that draws from one.
#include "systems/combat/combat.h"
#include "systems/surroundings.h"

enum {
    DEEPEST_NESTING = 16,
    MOST_DRAWS = 10000,
};

#define CLEARANCE 0.2F // Metres that loot keeps from a wall.

CAIRN_STRUCT(loot_entry, (cairn_name, preset, "What it gives.", .refers_to = "presets"),
             (cairn_name, table, "Or another table to draw from. With neither, it gives nothing.",
              .refers_to = "loot_tables"),
             (float, weight, "How often it is picked, against the others.", .initial = 1,
              CAIRN_RANGE(0, 1e9)),
             (float, chance, "The chance that it gives anything.", .initial = 1, CAIRN_RANGE(0, 1)),
             (uint32_t, count, "How many times it gives.", .initial = 1, CAIRN_RANGE(0, 1000)),
             (uint32_t, up_to, "If set, it gives any number of times from `count` to this.",
              CAIRN_RANGE(0, 1000)));
CAIRN_LIST(loot_entry_list, loot_entry);

CAIRN_STRUCT(loot_table,
             (uint32_t, picks, "How many entries are picked, by weight; 0 takes each once.",
              CAIRN_RANGE(0, 1000)),
             (loot_entry_list, entries, "What it can give."));

CAIRN_STRUCT(loot_settings, (cairn_name, table, "What it may leave.", .refers_to = "loot_tables"),
             (float, scatter, "How far from it that lands.", .initial = 0.9, .unit = "m",
              CAIRN_RANGE(0, 50)));

static uint32_t most_times(const loot_entry* entry)
{
    return entry->up_to > entry->count ? entry->up_to : entry->count;
}

typedef struct haul {
    cairn_self* self;
    cairn_vec2 center;
    cairn_random random;
} haul;

static void lay_down(haul* loot, cairn_name preset)
{
    cairn_self* self = loot->self;
    const loot_settings* settings = self->settings;
    const float facing = cairn_random_between(&loot->random, -CAIRN_PI, CAIRN_PI);
    const float distance = settings->scatter * sqrtf(cairn_random_fraction(&loot->random));
    const cairn_vec2 spot = cairn_space_slide(cairn_space_of(self), loot->center, CLEARANCE,
                                              cairn_vec2_scale(cairn_vec2_from_angle(facing), distance),
                                              cairn_others_in(self, 1U << CAIRN_LAYER_OBSTACLES));
    const cairn_entity item = cairn_spawn(self, preset);
    CAIRN_BRIEF(self, item, cairn_teleport_event, .position = spot, .facing = facing);
}

static double total_weight(const loot_table* table)
{
    double total = 0;
    for (uint32_t i = 0; i < table->entries.count; i++) {
        total += (double)table->entries.items[i].weight;
    }
    return total;
}

static const loot_entry* pick(const loot_table* table, cairn_random* random)
{
    const double mark = total_weight(table) * (double)cairn_random_fraction(random);
    double reached = 0;
    for (uint32_t i = 0; i < table->entries.count; i++) {
        reached += (double)table->entries.items[i].weight;
        if (mark < reached) {
            return &table->entries.items[i];
        }
    }
    return NULL;
}

// The check below bounds its depth and its work.
static void draw_from(haul* loot, cairn_name name)
{
    const loot_table* table = CAIRN_DEFINITION(loot->self, loot_table, name);
    if (table == NULL) {
        return;
    }
    for (uint32_t i = 0; i < (table->picks > 0 ? table->picks : table->entries.count); i++) {
        const loot_entry* entry = table->picks > 0 ? pick(table, &loot->random) : &table->entries.items[i];
        if (entry == NULL || cairn_random_fraction(&loot->random) >= entry->chance) {
            continue;
        }
        const uint32_t extra = cairn_random_below(&loot->random, most_times(entry) - entry->count + 1);
        for (uint32_t time = 0; time < entry->count + extra; time++) {
            if (cairn_name_is_empty(entry->preset)) {
                draw_from(loot, entry->table);
            } else {
                lay_down(loot, entry->preset);
            }
        }
    }
}

CAIRN_ON(cairn_died_event, scatter_loot)
{
    const loot_settings* settings = self->settings;
    const cairn_locate_query here = cairn_locate_self(self);
    if (here.found) {
        draw_from(&(haul){self, here.position, cairn_draw(self)}, settings->table);
    }
}

const cairn_system_def cairn_loot_system = {
    .name = "loot",
    .help = "Leaves things from a table around the entity when it dies.",
    .order = CAIRN_ORDER_HARM + 50,
    .settings = CAIRN_TYPE(loot_settings),
    .own = CAIRN_HANDLERS(&scatter_loot),
};

// A walk through every table that one leads to, as if each entry gave all that it can at every pick.
typedef struct survey {
    const cairn_check* check;
    cairn_name path[DEEPEST_NESTING];
    double draws;
} survey;

static bool is_sound(survey* walk, cairn_name name, uint32_t depth, double times)
{
    const cairn_check* check = walk->check;
    const loot_table* table = cairn_registry_find(check->registry, CAIRN_TYPE(loot_table), name);
    if (table == NULL) {
        return true;
    }
    for (uint32_t i = 0; i < depth; i++) {
        if (cairn_name_equals(walk->path[i], name)) {
            cairn_check_error(check, NULL, "the loot table \"%s\" leads back to itself, by way of \"%s\"",
                              cairn_registry_spell(check->registry, name),
                              cairn_registry_spell(check->registry, walk->path[depth - 1]));
            return false;
        }
    }
    if (depth == DEEPEST_NESTING) {
        cairn_check_error(check, NULL, "loot tables are nested more than %d deep here", DEEPEST_NESTING);
        return false;
    }
    walk->path[depth] = name;
    for (uint32_t i = 0; i < table->entries.count; i++) {
        const loot_entry* entry = &table->entries.items[i];
        const double draws = times * fmax(1, table->picks) * fmax(1, most_times(entry));
        walk->draws += draws;
        if (walk->draws > MOST_DRAWS) {
            cairn_check_error(check, NULL,
                              "this table's entries, times their picks and counts, come to more than %d",
                              MOST_DRAWS);
            return false;
        }
        if (!is_sound(walk, entry->table, depth + 1, draws)) {
            return false;
        }
    }
    return true;
}

static cairn_status check_table(const cairn_check* check)
{
    const loot_table* table = check->value;
    for (uint32_t i = 0; i < table->entries.count; i++) {
        const loot_entry* entry = &table->entries.items[i];
        if (!cairn_name_is_empty(entry->preset) && !cairn_name_is_empty(entry->table)) {
            cairn_check_error(check, &entry->table, "an entry gives a preset or a table, and not both");
        }
        if (entry->up_to != 0 && entry->up_to < entry->count) {
            cairn_check_error(check, &entry->up_to, "up_to is less than the count, which is %u",
                              entry->count);
        }
    }
    if (table->picks > 0 && total_weight(table) == 0) {
        cairn_check_error(check, &table->picks, "there is no entry with any weight to pick");
    }
    is_sound(&(survey){.check = check}, cairn_name_of(check->id), 0, 1);
    return CAIRN_OK;
}

cairn_status cairn_loot_add_content(cairn_content* content, cairn_report* report)
{
    const cairn_kind_def tables = {
        .key = "loot_tables",
        .noun = "loot table",
        .help = "What something may leave when it dies.",
        .type = CAIRN_TYPE(loot_table),
        .check = check_table,
    };
    return cairn_content_add_kind(content, &tables, report);
}
