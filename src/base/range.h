// The one rule for whether a number is within a field's range.
#ifndef CAIRN_SRC_BASE_RANGE_H
#define CAIRN_SRC_BASE_RANGE_H

#include <cairn/base/reflect.h>

/// A float is compared as the float that it becomes: 0.1 times 3 is not above 0.3, and nor is a float that
/// was set to 0.3 and read back.
CAIRN_INLINE bool cairn_range_holds(cairn_range range, const cairn_type* type, double number)
{
    if (!range.bounded || (number >= range.low && number <= range.high)) {
        return true;
    }
    const double nearest = number < range.low ? range.low : range.high;
    return type->form == CAIRN_FORM_FLOAT && (float)number == (float)nearest;
}

#endif
