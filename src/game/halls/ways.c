#include "game/halls/ways.h"

#define SAMPLES_PER_METER 4U

// Every point is within 0.18 m of a sample, so all open ground has a sample with this much to spare.
#define SAMPLED_OPEN_MARGIN (CAIRN_OPEN_MARGIN - 0.2F)

typedef struct cairn_way_sample {
    float clearance; // Metres to the nearest wall or block, up to what open ground needs.
    bool is_walled;  // The walker would not fit even in the bare room. So is every sample on the rim.
    uint32_t region; // From 1; 0 where the walker does not fit.
    uint32_t search; // The last that came here.
    uint32_t blamed; // The last block on that search's way here.
} way_sample;

// Both ends are included.
typedef struct sample_span {
    uint32_t west;
    uint32_t north;
    uint32_t east;
    uint32_t south;
} sample_span;

static uint32_t nearest_line(float meters, uint32_t count)
{
    return (uint32_t)cairn_clamp(roundf(meters * (float)SAMPLES_PER_METER), 0.0F, (float)(count - 1));
}

static sample_span span_around(const cairn_ways* ways, const cairn_plot* plot, float distance)
{
    const cairn_vec2 reach = cairn_vec2_add(cairn_plot_extent(plot), cairn_vec2_make(distance, distance));
    const cairn_vec2 low = cairn_vec2_subtract(plot->middle, reach);
    const cairn_vec2 high = cairn_vec2_add(plot->middle, reach);
    return (sample_span){nearest_line(low.x, ways->width), nearest_line(low.y, ways->height),
                         nearest_line(high.x, ways->width), nearest_line(high.y, ways->height)};
}

static cairn_vec2 point_at(uint32_t x, uint32_t y)
{
    return cairn_vec2_make((float)x / (float)SAMPLES_PER_METER, (float)y / (float)SAMPLES_PER_METER);
}

static cairn_vec2 point_of(const cairn_ways* ways, uint32_t index)
{
    return point_at(index % ways->width, index / ways->width);
}

static bool is_too_near(const cairn_ways* ways, float distance)
{
    return distance < ways->radius - CAIRN_TOUCH;
}

static void stamp(cairn_ways* ways, const cairn_plot* plot, bool is_masonry)
{
    const sample_span span = span_around(ways, plot, ways->radius + SAMPLED_OPEN_MARGIN);
    for (uint32_t y = span.north; y <= span.south; y++) {
        for (uint32_t x = span.west; x <= span.east; x++) {
            way_sample* sample = &ways->samples[y * ways->width + x];
            const float distance = cairn_plot_distance(plot, point_at(x, y));
            sample->clearance = cairn_min(sample->clearance, distance);
            sample->is_walled = sample->is_walled || (is_masonry && is_too_near(ways, distance));
        }
    }
}

static void stamp_all(cairn_ways* ways)
{
    const cairn_room_ground* ground = &ways->ground;
    for (uint32_t i = 0; i < ways->width * ways->height; i++) {
        ways->samples[i].clearance = ways->radius + CAIRN_OPEN_MARGIN;
    }
    for (int32_t y = -1; y <= ground->box.height; y++) {
        for (int32_t x = -1; x <= ground->box.width; x++) {
            if (!cairn_ground_has(ground, x, y)) {
                const cairn_plot masonry = cairn_ground_masonry(ground, x, y);
                stamp(ways, &masonry, true);
            }
        }
    }
    for (uint32_t i = 0; i < ways->block_count; i++) {
        stamp(ways, &ways->blocks[i].piece.plot, false);
    }
}

static uint32_t neighbor_of(const cairn_ways* ways, uint32_t index, uint32_t side)
{
    const uint32_t neighbors[] = {index - ways->width, index + 1, index + ways->width, index - 1};
    return neighbors[side];
}

static bool needs_region(const cairn_ways* ways, uint32_t index)
{
    return ways->samples[index].region == 0 && !is_too_near(ways, ways->samples[index].clearance);
}

// Returns how many samples the region has.
static uint32_t fill_region(cairn_ways* ways, uint32_t first, uint32_t region)
{
    uint32_t count = 0;
    ways->queue[count++] = first;
    ways->samples[first].region = region;
    for (uint32_t next = 0; next < count; next++) {
        for (uint32_t side = 0; side < CAIRN_SIDE_COUNT; side++) {
            const uint32_t neighbor = neighbor_of(ways, ways->queue[next], side);
            if (needs_region(ways, neighbor)) {
                ways->samples[neighbor].region = region;
                ways->queue[count++] = neighbor;
            }
        }
    }
    return count;
}

// A search pushes at both ends, from the middle.
static size_t queue_size(const cairn_ways* ways)
{
    return 2ULL * ways->width * ways->height * sizeof *ways->queue;
}

static size_t samples_size(const cairn_ways* ways)
{
    return (size_t)ways->width * ways->height * sizeof *ways->samples;
}

bool cairn_ways_survey(cairn_ways* ways)
{
    ways->width = (uint32_t)ways->ground.box.width * SAMPLES_PER_METER + 1;
    ways->height = (uint32_t)ways->ground.box.height * SAMPLES_PER_METER + 1;
    ways->samples = cairn_allocate(ways->allocator, samples_size(ways));
    ways->queue = cairn_allocate(ways->allocator, queue_size(ways));
    if (ways->samples == NULL || ways->queue == NULL) {
        return false;
    }
    stamp_all(ways);
    ways->main_region = UINT32_MAX;
    uint32_t regions = 0;
    uint32_t largest = 0;
    for (uint32_t i = 0; i < ways->width * ways->height; i++) {
        const uint32_t size = needs_region(ways, i) ? fill_region(ways, i, ++regions) : 0;
        if (size > largest) {
            largest = size;
            ways->main_region = regions;
        }
    }
    return true;
}

void cairn_ways_free(cairn_ways* ways)
{
    cairn_free(ways->allocator, ways->samples, samples_size(ways));
    cairn_free(ways->allocator, ways->queue, queue_size(ways));
    ways->samples = NULL;
    ways->queue = NULL;
}

bool cairn_ways_come_near(const cairn_ways* ways, const cairn_plot* plot, float distance)
{
    const sample_span span = span_around(ways, plot, distance);
    for (uint32_t y = span.north; y <= span.south; y++) {
        for (uint32_t x = span.west; x <= span.east; x++) {
            if (ways->samples[y * ways->width + x].region == ways->main_region &&
                cairn_plot_distance(plot, point_at(x, y)) <= distance) {
                return true;
            }
        }
    }
    return false;
}

static uint32_t block_on(const cairn_ways* ways, uint32_t index, const cairn_plot* threshold)
{
    const cairn_vec2 point = point_of(ways, index);
    for (uint32_t i = 0; i < ways->block_count && ways->samples[index].region == 0; i++) {
        const cairn_way_block* block = &ways->blocks[i];
        if (is_too_near(ways, cairn_plot_distance(&block->piece.plot, point)) &&
            !(block->gives_way && threshold != NULL && cairn_piece_is_on(&block->piece, threshold))) {
            return i;
        }
    }
    return CAIRN_WAY_OPEN;
}

typedef struct way_search {
    cairn_ways* ways;
    const cairn_plot* threshold;
    uint32_t front;
    uint32_t back;
} way_search;

// Free samples go to the front of the queue and blocked ones to its back, so the cheapest way is found first.
static void visit(way_search* search, uint32_t index, uint32_t blamed)
{
    cairn_ways* ways = search->ways;
    way_sample* sample = &ways->samples[index];
    if (sample->is_walled || sample->search == ways->searches) {
        return;
    }
    const uint32_t block = block_on(ways, index, search->threshold);
    sample->search = ways->searches;
    sample->blamed = block != CAIRN_WAY_OPEN ? block : blamed;
    ways->queue[block != CAIRN_WAY_OPEN ? search->back++ : --search->front] = index;
}

uint32_t cairn_ways_find_block(cairn_ways* ways, cairn_vec2 point, const cairn_plot* threshold)
{
    const uint32_t middle = ways->width * ways->height;
    way_search search = {ways, threshold, middle, middle};
    const uint32_t first =
        nearest_line(point.y, ways->height) * ways->width + nearest_line(point.x, ways->width);
    ways->searches++;
    visit(&search, first, CAIRN_WAY_OPEN);
    while (search.front < search.back) {
        const uint32_t index = ways->queue[search.front++];
        if (ways->samples[index].region == ways->main_region) {
            return ways->samples[index].blamed;
        }
        for (uint32_t side = 0; side < CAIRN_SIDE_COUNT; side++) {
            visit(&search, neighbor_of(ways, index, side), ways->samples[index].blamed);
        }
    }
    // In a room where the walker fits nowhere, the block on the point itself is as guilty as any.
    const bool is_full = ways->main_region == UINT32_MAX && !ways->samples[first].is_walled;
    return is_full && ways->samples[first].blamed != CAIRN_WAY_OPEN ? ways->samples[first].blamed
                                                                    : CAIRN_WAY_WALLED;
}

bool cairn_ways_find_cut_off(const cairn_ways* ways, cairn_vec2* point)
{
    for (uint32_t i = 0; i < ways->width * ways->height; i++) {
        const way_sample* sample = &ways->samples[i];
        if (sample->region != ways->main_region && sample->clearance >= ways->radius + SAMPLED_OPEN_MARGIN) {
            *point = point_of(ways, i);
            return true;
        }
    }
    return false;
}
