#include "systems/combat/gauge.h"
#include "systems/frames.h"

#define LEAST_CAPACITY 0.001F
#define GREATEST_CAPACITY 1e12F

float cairn_gauge_capacity(cairn_self* self, const char* gauge, float natural)
{
    cairn_capacity_query capacity = {cairn_name_of(gauge), natural};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_capacity_query, &capacity);
    return cairn_clamp(capacity.max, LEAST_CAPACITY, GREATEST_CAPACITY);
}

static float spent_now(const cairn_self* self, const cairn_reserve* reserve, cairn_reserve_def def)
{
    const float frames = cairn_max(0, cairn_frames_since(self, reserve->recovers_from));
    return cairn_max(0, reserve->spent - def.recovery * frames / CAIRN_FRAMES_PER_SECOND);
}

cairn_gauge cairn_reserve_read(cairn_self* self, const cairn_reserve* reserve, cairn_reserve_def def)
{
    const float max = cairn_gauge_capacity(self, def.gauge, def.max);
    return (cairn_gauge){cairn_name_of(def.gauge), cairn_max(0, max - spent_now(self, reserve, def)), max,
                         def.color};
}

void cairn_reserve_add(cairn_self* self, cairn_reserve* reserve, cairn_reserve_def def, float amount)
{
    const float spent = spent_now(self, reserve, def);
    if (isnan(amount) || (spent == 0 && amount >= 0)) {
        return;
    }
    const int64_t resumes = cairn_this_frame(self) + (amount > 0 ? 0 : cairn_frames_in(def.pause));
    reserve->spent = cairn_clamp(spent - amount, 0, cairn_gauge_capacity(self, def.gauge, def.max));
    reserve->recovers_from = resumes > reserve->recovers_from ? resumes : reserve->recovers_from;
}
