// Who is where, and on which side. Any system may change an allegiance at any time, so the roster is not kept
// up: it is made afresh by the first survey of a frame. Each member is then asked once, however many look.
#include "base/array.h"
#include "core/shortage.h"
#include "systems/awareness/awareness.h"

#include <string.h>

#define CELL_METRES 8.0F
#define FARTHEST_CELL 1e9F

enum {
    LEAST_SIDE = 32,      // Cells. The grid repeats, so far places share a cell.
    MEMBERS_PER_CELL = 2, // With more, the grid doubles its side.
};

typedef struct member {
    cairn_vec2 position;
    cairn_name side;
    cairn_entity entity;
} member;

typedef struct roster {
    cairn_allocator allocator;
    int64_t made_in; // The frame.
    CAIRN_ARRAY(cairn_entity) entities;
    CAIRN_ARRAY(member) unsorted;
    CAIRN_ARRAY(member) members;  // By cell.
    CAIRN_ARRAY(uint32_t) starts; // Where each cell's members begin.
    uint32_t side;                // A power of two, or 0 if there was no memory.
} roster;

static void* create_roster(cairn_allocator allocator)
{
    roster* all = cairn_allocate(allocator, sizeof *all);
    if (all != NULL) {
        *all = (roster){.allocator = allocator, .made_in = -1};
    }
    return all;
}

static void destroy_roster(void* cache)
{
    roster* all = cache;
    CAIRN_ARRAY_FREE(all->allocator, &all->entities);
    CAIRN_ARRAY_FREE(all->allocator, &all->unsorted);
    CAIRN_ARRAY_FREE(all->allocator, &all->members);
    CAIRN_ARRAY_FREE(all->allocator, &all->starts);
    cairn_free(all->allocator, all, sizeof *all);
}

const cairn_resource_def cairn_roster_resource = {
    .name = "roster",
    .help = "Where each member of a faction is.",
    .create_cache = create_roster,
    .destroy_cache = destroy_roster,
};

static uint32_t line_at(float metres)
{
    return (uint32_t)(int32_t)floorf(cairn_clamp(metres / CELL_METRES, -FARTHEST_CELL, FARTHEST_CELL));
}

static uint32_t side_for(uint32_t count)
{
    uint32_t side = LEAST_SIDE;
    while ((uint64_t)side * side * MEMBERS_PER_CELL < count) {
        side *= 2;
    }
    return side;
}

static uint32_t cell_at(const roster* all, uint32_t column, uint32_t row)
{
    return (row & (all->side - 1)) * all->side + (column & (all->side - 1));
}

static uint32_t cell_of(const roster* all, const member* one)
{
    return cell_at(all, line_at(one->position.x), line_at(one->position.y));
}

static void sort_by_cell(roster* all)
{
    const uint32_t cell_count = all->side * all->side;
    memset(all->starts.items, 0, (cell_count + 1) * sizeof *all->starts.items);
    for (uint32_t i = 0; i < all->unsorted.count; i++) {
        all->starts.items[cell_of(all, &all->unsorted.items[i])]++;
    }
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        all->starts.items[cell + 1] += all->starts.items[cell];
    }
    for (uint32_t i = 0; i < all->unsorted.count; i++) {
        all->members.items[--all->starts.items[cell_of(all, &all->unsorted.items[i])]] =
            all->unsorted.items[i];
    }
}

static void call_the_roll(cairn_self* self, roster* all)
{
    const cairn_world* world = cairn_world_of(self);
    const cairn_name system = cairn_name_of(cairn_faction_system.name);
    const uint32_t count = cairn_world_instances(world, system, NULL, 0);
    all->made_in = cairn_this_frame(self);
    all->side = 0;
    const uint32_t side = side_for(count);
    if (!CAIRN_ARRAY_RESERVE(all->allocator, &all->starts, side * side + 1) ||
        !CAIRN_ARRAY_RESERVE(all->allocator, &all->entities, count) ||
        !CAIRN_ARRAY_RESERVE(all->allocator, &all->unsorted, count) ||
        !CAIRN_ARRAY_RESERVE(all->allocator, &all->members, count)) {
        cairn_complain_of_memory(self, "to look for foes");
        return;
    }
    cairn_world_instances(world, system, all->entities.items, count);
    all->unsorted.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_entity entity = all->entities.items[i];
        cairn_locate_query there = {0};
        if (CAIRN_ASK(self, entity, cairn_locate_query, &there) && there.found) {
            all->unsorted.items[all->unsorted.count++] =
                (member){there.position, cairn_faction_of(self, entity), entity};
        }
    }
    all->side = side;
    sort_by_cell(all);
}

static bool is_nearer(cairn_rival a, cairn_rival b)
{
    return a.distance != b.distance ? a.distance < b.distance : a.entity.index < b.entity.index;
}

static void add_rival(cairn_survey* survey, cairn_rival rival)
{
    if (survey->rival_count == CAIRN_MOST_RIVALS &&
        !is_nearer(rival, survey->rivals[CAIRN_MOST_RIVALS - 1])) {
        return;
    }
    survey->rival_count += survey->rival_count < CAIRN_MOST_RIVALS ? 1 : 0;
    uint32_t at = survey->rival_count - 1;
    for (; at > 0 && is_nearer(rival, survey->rivals[at - 1]); at--) {
        survey->rivals[at] = survey->rivals[at - 1];
    }
    survey->rivals[at] = rival;
}

typedef struct surveyor {
    cairn_entity entity;
    const cairn_outlook* outlook;
    cairn_vec2 point;
    float range;
    float friend_range;
} surveyor;

static void survey_cell(const roster* all, uint32_t cell, const surveyor* who, cairn_survey* survey)
{
    const float reach = cairn_max(who->range, who->friend_range);
    for (uint32_t i = all->starts.items[cell]; i < all->starts.items[cell + 1]; i++) {
        const member* other = &all->members.items[i];
        const float distance = cairn_vec2_distance(other->position, who->point);
        if (!(distance <= reach) || cairn_entity_equals(other->entity, who->entity)) {
            continue;
        }
        const cairn_regard regard = cairn_regard_for(who->outlook, other->entity, other->side);
        if (cairn_is_hostile(regard) && distance <= who->range) {
            add_rival(survey, (cairn_rival){other->entity, distance});
        }
        survey->friend_count += regard == CAIRN_HELPS && distance <= who->friend_range ? 1 : 0;
    }
}

cairn_survey cairn_survey_around(cairn_self* self, const cairn_outlook* outlook, cairn_vec2 point,
                                 float range, float friend_range)
{
    roster* all = cairn_resource(self, &cairn_roster_resource);
    if (all->made_in != cairn_this_frame(self)) {
        call_the_roll(self, all);
    }
    const surveyor who = {cairn_entity_of(self), outlook, point, range, friend_range};
    const float reach = cairn_max(range, friend_range);
    const uint32_t west = line_at(point.x - reach);
    const uint32_t north = line_at(point.y - reach);
    const uint32_t columns = line_at(point.x + reach) - west + 1;
    const uint32_t rows = line_at(point.y + reach) - north + 1;
    cairn_survey survey = {0};
    for (uint32_t row = 0; row < rows && row < all->side; row++) {
        for (uint32_t column = 0; column < columns && column < all->side; column++) {
            survey_cell(all, cell_at(all, west + column, north + row), &who, &survey);
        }
    }
    return survey;
}
