// The usual object-oriented design: a heap object for each instance, a virtual update, and a list of events
// on each entity. The heap is fresh, and events lie by value in lists that keep their capacity.
//
// `objects` runs each system type on every entity in turn, as Cairn does, so that an event sent to another
// entity meets all its later systems in the same frame. `objects_fused` gives that up, and finishes each
// entity before it touches the next, which this workload allows.
#include "peers/contestant.hpp"
#include "rows/pipeline.h"

#include <array>
#include <memory>
#include <vector>

namespace
{

using event_list = std::vector<dodge_event>;

struct component {
    virtual ~component() = default;
    virtual void update(event_list& events) = 0;
    virtual const void* data() const = 0;
};

template <typename State, void (*Update)(State&, event_list&)> class instance final : public component
{
  public:
    explicit instance(State first) : state(first)
    {
    }

    void update(event_list& events) override
    {
        Update(state, events);
    }

    const void* data() const override
    {
        return &state;
    }

  private:
    State state;
};

void press_buttons(controls_state& controls, event_list& events)
{
    if (count_down(&controls)) {
        events.push_back(empty_dodge(&controls));
    }
}

template <typename State, auto Handle> void hear(State& state, event_list& events)
{
    for (dodge_event& event : events) {
        Handle(&state, &event);
    }
}

using controls = instance<controls_state, press_buttons>;
using dodge = instance<skill_state, hear<skill_state, fill_move>>;
using acrobatic = instance<skill_state, hear<skill_state, override_move>>;
using animation = instance<animation_state, hear<animation_state, play_move>>;

struct object {
    std::vector<std::unique_ptr<component>> stack;
    event_list events;
};

template <bool Fused> class objects
{
  public:
    explicit objects(uint32_t period) : entities(PIPELINE_ENTITIES)
    {
        for (uint32_t i = 0; i < PIPELINE_ENTITIES; i++) {
            object& entity = entities[i];
            entity.stack.reserve(ranks.size());
            entity.events.reserve(1);
            add(entity, 0, std::make_unique<controls>(first_controls(i, period)));
            add(entity, 1, std::make_unique<dodge>(first_skill(MOVE_ROLL)));
            if (is_acrobat(i)) {
                add(entity, 2, std::make_unique<acrobatic>(first_skill(MOVE_FLIP)));
            }
            add(entity, 3, std::make_unique<animation>(animation_state{}));
        }
    }

    void round()
    {
        for (object& entity : entities) {
            entity.events.clear();
            if constexpr (Fused) {
                for (const auto& system : entity.stack) {
                    system->update(entity.events);
                }
            }
        }
        if constexpr (!Fused) {
            for (const auto& rank : ranks) {
                for (const auto& [system, events] : rank) {
                    system->update(*events);
                }
            }
        }
    }

    uint64_t checksum() const
    {
        uint64_t sum = 0;
        for (uint32_t i = 0; i < PIPELINE_ENTITIES; i++) {
            const auto& stack = entities[i].stack;
            sum = pipeline_fold(sum, static_cast<const controls_state*>(stack[0]->data()),
                                static_cast<const skill_state*>(stack[1]->data()),
                                is_acrobat(i) ? static_cast<const skill_state*>(stack[2]->data()) : nullptr,
                                static_cast<const animation_state*>(stack.back()->data()));
        }
        return sum;
    }

  private:
    void add(object& entity, size_t rank, std::unique_ptr<component> system)
    {
        ranks[rank].emplace_back(system.get(), &entity.events);
        entity.stack.push_back(std::move(system));
    }

    std::vector<object> entities;
    std::array<std::vector<std::pair<component*, event_list*>>, 4> ranks;
};

} // namespace

const bench_contestant pipeline_objects = contestant_of<objects<false>>();
const bench_contestant pipeline_objects_fused = contestant_of<objects<true>>();
