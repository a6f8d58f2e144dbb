// A repeat is folded into its first mention, so that a slow poison or a long fight takes one place.
#define CAIRN_CHRONICLE_TABLES 1
#include <cairn/systems/chronicle.h>

#include "systems/frames.h"
#include "systems/story/chronicle.h"

#include <string.h>

enum {
    MOST_MISHAPS = 48,
    KEPT_FOR_THE_PLAYER = 16, // Others' mishaps cannot crowd out this many.
    FRAMES_IN_A_BOUT = 10 * CAIRN_FRAMES_PER_SECOND,
};

const cairn_resource_def cairn_chronicle_resource = {
    .name = "chronicle",
    .help = "The last wounds, afflictions and alarms, from which a death is explained.",
    .type = CAIRN_TYPE(cairn_chronicle),
};

// A keg is gone by the time that its blast lands, but its own end is on record.
static cairn_mishap_party recall(const cairn_mishap_list* mishaps, cairn_entity entity)
{
    for (uint32_t i = mishaps->count; i > 0; i--) {
        const cairn_mishap* mishap = &mishaps->items[i - 1];
        if (cairn_entity_equals(mishap->victim.entity, entity)) {
            return mishap->victim;
        }
    }
    return (cairn_mishap_party){.entity = entity};
}

static cairn_mishap_party identify(cairn_self* self, const cairn_mishap_list* mishaps, cairn_entity entity)
{
    const cairn_world* world = cairn_world_of(self);
    if (!cairn_world_is_alive(world, entity)) {
        return recall(mishaps, entity);
    }
    cairn_describe_query described = {0};
    cairn_activity_query activity = {0};
    CAIRN_ASK(self, entity, cairn_describe_query, &described);
    CAIRN_ASK(self, entity, cairn_activity_query, &activity);
    return (cairn_mishap_party){entity, described.title, cairn_world_preset_of(world, entity),
                                activity.is_player};
}

static bool repeats(const cairn_mishap* earlier, const cairn_mishap* later)
{
    return cairn_entity_equals(earlier->victim.entity, later->victim.entity) &&
           earlier->kind == later->kind &&
           cairn_entity_equals(earlier->culprit.entity, later->culprit.entity) &&
           cairn_entity_equals(earlier->means.entity, later->means.entity) &&
           cairn_name_equals(earlier->how, later->how) && cairn_name_equals(earlier->effect, later->effect) &&
           earlier->delivery == later->delivery &&
           cairn_frames_between(earlier->last_in, later->last_in) <= FRAMES_IN_A_BOUT;
}

static void take_out(cairn_mishap_list* mishaps, uint32_t index)
{
    mishaps->count--;
    memmove(&mishaps->items[index], &mishaps->items[index + 1],
            (mishaps->count - index) * sizeof *mishaps->items);
}

static uint32_t least_needed(const cairn_mishap_list* mishaps)
{
    uint32_t players = 0;
    for (uint32_t i = 0; i < mishaps->count; i++) {
        players += mishaps->items[i].victim.is_player ? 1 : 0;
    }
    for (uint32_t i = 0; i < mishaps->count; i++) {
        if (!mishaps->items[i].victim.is_player || players > KEPT_FOR_THE_PLAYER) {
            return i;
        }
    }
    return 0;
}

static bool fold_into_earlier(cairn_mishap_list* mishaps, const cairn_mishap* mishap)
{
    for (uint32_t i = mishaps->count; i > 0; i--) {
        if (repeats(&mishaps->items[i - 1], mishap)) {
            cairn_mishap folded = mishaps->items[i - 1];
            folded.amount += mishap->amount;
            folded.times++;
            folded.is_fatal = mishap->is_fatal;
            folded.last_in = mishap->last_in;
            take_out(mishaps, i - 1);
            mishaps->items[mishaps->count++] = folded;
            return true;
        }
    }
    return false;
}

void cairn_note_mishap(cairn_self* self, cairn_mishap mishap)
{
    cairn_mishap_list* mishaps =
        &((cairn_chronicle*)cairn_resource(self, &cairn_chronicle_resource))->mishaps;
    mishap.victim.entity = cairn_entity_of(self);
    mishap.times = 1;
    mishap.first_in = cairn_this_frame(self);
    mishap.last_in = mishap.first_in;
    if (fold_into_earlier(mishaps, &mishap)) {
        return;
    }
    mishap.victim = identify(self, mishaps, mishap.victim.entity);
    mishap.culprit = identify(self, mishaps, mishap.culprit.entity);
    mishap.means = identify(self, mishaps, mishap.means.entity);
    if (mishaps->count >= MOST_MISHAPS) {
        take_out(mishaps, least_needed(mishaps));
    }
    CAIRN_APPEND(self, mishaps, mishap);
}
