// Makes a contestant of a class that has a constructor from the parameter, `round` and `checksum`.
#ifndef BENCH_PEERS_CONTESTANT_HPP
#define BENCH_PEERS_CONTESTANT_HPP

#include "bench.h"

template <typename Peer> constexpr bench_contestant contestant_of() noexcept
{
    bench_contestant contestant{};
    contestant.start = [](uint32_t parameter) -> void* { return new Peer(parameter); };
    contestant.round = [](void* peer) { static_cast<Peer*>(peer)->round(); };
    contestant.checksum = [](void* peer) { return static_cast<Peer*>(peer)->checksum(); };
    contestant.stop = [](void* peer) { delete static_cast<Peer*>(peer); };
    return contestant;
}

#endif
