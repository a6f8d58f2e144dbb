// Picking out the numbers whose masks have a bit set.
#ifndef CAIRN_SRC_CORE_SIFT_H
#define CAIRN_SRC_CORE_SIFT_H

#include <stdint.h>

/// Copies to `kept`, in order, each of `count` numbers whose mask has the bit, and returns how many. It may
/// write to all of the first `count` places in `kept`. It uses vector instructions if the processor has them.
uint32_t cairn_sift(uint32_t* kept, const uint32_t* numbers, const uint64_t* masks, uint32_t count,
                    uint32_t bit);

/// The same on any processor.
uint32_t cairn_sift_plainly(uint32_t* kept, const uint32_t* numbers, const uint64_t* masks, uint32_t count,
                            uint32_t bit);

#endif
