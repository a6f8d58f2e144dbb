// EnTT, straight on a storage that is looked up once. It does not check that an entity is alive, or that it
// lacks the component that is being added.
#include "peers/contestant.hpp"
#include "rows/entity.h"

#include <entt/entity/registry.hpp>

#include <cstdlib>
#include <vector>

namespace
{

struct kept_part : part_state {
};

class shuffle
{
  public:
    explicit shuffle(uint32_t count) : entities(count)
    {
        registry.create(entities.begin(), entities.end());
        registry.insert<kept_part>(entities.begin(), entities.end());
        to_add = shuffled_entities(ADD_SEED);
        to_remove = shuffled_entities(REMOVE_SEED);
    }

    void round()
    {
        add_then_remove(entities.size());
    }

    uint64_t checksum()
    {
        add_then_remove(entities.size() / 2);
        uint64_t sum = 0;
        for (const entt::entity entity : entities) {
            sum = fold_part(sum, registry.try_get<part_state>(entity));
        }
        return sum;
    }

  private:
    std::vector<entt::entity> shuffled_entities(uint64_t seed) const
    {
        std::vector<entt::entity> shuffled(entities.size());
        uint32_t* order = bench_shuffled(static_cast<uint32_t>(entities.size()), seed);
        for (size_t i = 0; i < entities.size(); i++) {
            shuffled[i] = entities[order[i]];
        }
        std::free(order);
        return shuffled;
    }

    void add_then_remove(size_t removals)
    {
        for (const entt::entity entity : to_add) {
            parts.emplace(entity, part_state{PART_LEVEL, 0});
        }
        for (size_t i = 0; i < removals; i++) {
            parts.erase(to_remove[i]);
        }
    }

    entt::registry registry;
    entt::storage_for_t<part_state>& parts = registry.storage<part_state>();
    std::vector<entt::entity> entities;
    std::vector<entt::entity> to_add;
    std::vector<entt::entity> to_remove;
};

} // namespace

const bench_contestant add_remove_entt = contestant_of<shuffle>();
