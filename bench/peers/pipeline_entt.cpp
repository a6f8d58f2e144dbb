// EnTT in two idioms. Both look their storages up once, and both ask whether an entity has a component
// before they use it, as Cairn does: any system may be removed in play. Each walks by whichever of
// a storage's `each`, its `reach` and a view measured fastest.
#include "peers/contestant.hpp"
#include "rows/pipeline.h"

#include <entt/entity/registry.hpp>
#include <entt/signal/sigh.hpp>

#include <vector>

namespace
{

struct dodge_skill : skill_state {
};

struct acrobatic_skill : skill_state {
};

class scene
{
  public:
    explicit scene(uint32_t period) : entities(PIPELINE_ENTITIES)
    {
        registry.create(entities.begin(), entities.end());
        for (uint32_t i = 0; i < PIPELINE_ENTITIES; i++) {
            controls.emplace(entities[i], first_controls(i, period));
            dodges.emplace(entities[i], first_skill(MOVE_ROLL));
            animations.emplace(entities[i]);
            if (is_acrobat(i)) {
                acrobatics.emplace(entities[i], first_skill(MOVE_FLIP));
            }
        }
    }

    uint64_t checksum() const
    {
        uint64_t sum = 0;
        for (const entt::entity entity : entities) {
            sum = pipeline_fold(sum, &controls.get(entity), &dodges.get(entity),
                                registry.try_get<acrobatic_skill>(entity), &animations.get(entity));
        }
        return sum;
    }

    entt::storage_for_t<controls_state>& controls_storage()
    {
        return controls;
    }

    void fill(entt::entity entity, dodge_event& event)
    {
        if (dodges.contains(entity)) {
            fill_move(&dodges.get(entity), &event);
        }
    }

    void replace(entt::entity entity, dodge_event& event)
    {
        if (acrobatics.contains(entity)) {
            override_move(&acrobatics.get(entity), &event);
        }
    }

    void play(entt::entity entity, dodge_event& event)
    {
        if (animations.contains(entity)) {
            play_move(&animations.get(entity), &event);
        }
    }

    entt::storage_for_t<dodge_event>& event_storage()
    {
        return registry.storage<dodge_event>();
    }

  private:
    entt::registry registry;
    std::vector<entt::entity> entities;
    entt::storage_for_t<controls_state>& controls = registry.storage<controls_state>();
    entt::storage_for_t<dodge_skill>& dodges = registry.storage<dodge_skill>();
    entt::storage_for_t<acrobatic_skill>& acrobatics = registry.storage<acrobatic_skill>();
    entt::storage_for_t<animation_state>& animations = registry.storage<animation_state>();
};

// An event is a component for one frame, and each system walks those.
class with_components : public scene
{
  public:
    using scene::scene;

    void round()
    {
        events.clear();
        for (auto [entity, state] : controls_storage().each()) {
            if (count_down(&state)) {
                events.emplace(entity, empty_dodge(&state));
            }
        }
        for (auto [entity, event] : events.each()) {
            fill(entity, event);
        }
        for (auto [entity, event] : events.each()) {
            replace(entity, event);
        }
        for (auto [entity, event] : events.each()) {
            play(entity, event);
        }
    }

  private:
    entt::storage_for_t<dodge_event>& events = event_storage();
};

// An event is never stored: it goes straight to each listener.
class with_signals : public scene
{
  public:
    explicit with_signals(uint32_t period) : scene(period)
    {
        // A signal calls its listeners last first.
        entt::sink sink{signal};
        sink.connect<&scene::play>(*this);
        sink.connect<&scene::replace>(*this);
        sink.connect<&scene::fill>(*this);
    }

    void round()
    {
        entt::basic_view{controls_storage()}.each([this](entt::entity entity, controls_state& state) {
            if (count_down(&state)) {
                dodge_event event = empty_dodge(&state);
                signal.publish(entity, event);
            }
        });
    }

  private:
    entt::sigh<void(entt::entity, dodge_event&)> signal;
};

} // namespace

const bench_contestant pipeline_entt = contestant_of<with_components>();
const bench_contestant pipeline_entt_signal = contestant_of<with_signals>();
