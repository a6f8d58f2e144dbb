// EnTT making and destroying entities of twelve components, with their storages looked up once.
#include "peers/contestant.hpp"
#include "rows/entity.h"

#include <entt/entity/registry.hpp>

#include <array>
#include <memory>
#include <vector>

namespace
{

// Counts the bytes asked for, as Cairn's side does.
template <typename Item> class counting_allocator
{
  public:
    using value_type = Item;

    explicit counting_allocator(size_t* total = nullptr) noexcept : held(total)
    {
    }

    template <typename Other>
    counting_allocator(const counting_allocator<Other>& other) noexcept : held(other.counter())
    {
    }

    Item* allocate(size_t count)
    {
        add(count * item_size);
        return std::allocator<Item>().allocate(count);
    }

    void deallocate(Item* items, size_t count) noexcept
    {
        add(0 - count * item_size);
        std::allocator<Item>().deallocate(items, count);
    }

    size_t* counter() const noexcept
    {
        return held;
    }

    template <typename Other> bool operator==(const counting_allocator<Other>& other) const noexcept
    {
        return held == other.counter();
    }

    template <typename Other> bool operator!=(const counting_allocator<Other>& other) const noexcept
    {
        return held != other.counter();
    }

  private:
    void add(size_t bytes) noexcept
    {
        if (held != nullptr) {
            *held += bytes;
        }
    }

    static constexpr size_t item_size = sizeof(Item); // NOLINT(bugprone-sizeof-expression): may be a pointer.
    size_t* held;
};

using counted_registry = entt::basic_registry<entt::entity, counting_allocator<entt::entity>>;
using part_storage = counted_registry::storage_for_type<part_state>;

constexpr part_state new_part{PART_LEVEL, 0};

// Twelve named storages of one type run the same code as those of twelve types would, and less of it.
template <bool InBulk> class nursery
{
  public:
    explicit nursery(uint32_t count) : entities(count)
    {
        for (entt::id_type i = 0; i < PART_COUNT; i++) {
            parts[i] = &registry.storage<part_state>(i);
        }
    }

    void round()
    {
        spawn_all();
        if constexpr (InBulk) {
            registry.destroy(entities.begin(), entities.end());
        } else {
            for (const entt::entity entity : entities) {
                registry.destroy(entity);
            }
        }
    }

    double weigh()
    {
        spawn_all();
        return static_cast<double>(bytes_held);
    }

    uint64_t checksum()
    {
        spawn_all();
        uint64_t sum = registry.storage<entt::entity>().free_list();
        for (const entt::entity entity : entities) {
            for (const part_storage* part : parts) {
                sum = fold_part(sum, &part->get(entity));
            }
        }
        return sum;
    }

  private:
    // Does nothing if they are already there.
    void spawn_all()
    {
        if (!parts[0]->empty()) {
            return;
        }
        if constexpr (InBulk) {
            registry.create(entities.begin(), entities.end());
            for (part_storage* part : parts) {
                part->insert(entities.begin(), entities.end(), new_part);
            }
        } else {
            for (entt::entity& entity : entities) {
                entity = registry.create();
                for (part_storage* part : parts) {
                    part->emplace(entity, new_part);
                }
            }
        }
    }

    size_t bytes_held = 0;
    counted_registry registry{counting_allocator<entt::entity>{&bytes_held}};
    std::array<part_storage*, PART_COUNT> parts{};
    std::vector<entt::entity> entities;
};

constexpr bench_contestant weighed() noexcept
{
    bench_contestant contestant = contestant_of<nursery<false>>();
    contestant.round = nullptr;
    contestant.figure = [](void* peer) { return static_cast<nursery<false>*>(peer)->weigh(); };
    return contestant;
}

} // namespace

const bench_contestant spawn_entt = contestant_of<nursery<false>>();
const bench_contestant spawn_entt_bulk = contestant_of<nursery<true>>();
const bench_contestant memory_entt = weighed();
