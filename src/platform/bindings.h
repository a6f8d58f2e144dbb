// Which key or button does what.
#ifndef CAIRN_SRC_PLATFORM_BINDINGS_H
#define CAIRN_SRC_PLATFORM_BINDINGS_H

#include "platform/machine.h"

#include <limits.h>

_Static_assert((size_t)CAIRN_BOUND_COMMAND_COUNT* CAIRN_BINDING_SLOT_COUNT <= sizeof(uint64_t) * CHAR_BIT,
               "a set of slots is a uint64_t");

CAIRN_INLINE uint64_t cairn_slot_bit(cairn_command command, cairn_binding_slot slot)
{
    return UINT64_C(1) << ((uint32_t)command * CAIRN_BINDING_SLOT_COUNT + (uint32_t)slot);
}

CAIRN_INLINE uint64_t cairn_command_bits(cairn_command command)
{
    return cairn_slot_bit(command, CAIRN_BINDING_KEY) | cairn_slot_bit(command, CAIRN_BINDING_OTHER_KEY) |
           cairn_slot_bit(command, CAIRN_BINDING_GAMEPAD);
}

CAIRN_INLINE bool cairn_is_on_gamepad(cairn_control_kind kind)
{
    return kind == CAIRN_CONTROL_BUTTON || kind == CAIRN_CONTROL_TRIGGER;
}

CAIRN_INLINE bool cairn_control_equals(cairn_control a, cairn_control b)
{
    return a.kind == b.kind && a.code == b.code;
}

/// Where a control is bound. For one that is not, the command is CAIRN_COMMAND_COUNT and the bit is 0.
typedef struct cairn_bound {
    cairn_command command;
    cairn_binding_slot slot;
    uint64_t bit;
} cairn_bound;

cairn_bound cairn_bindings_find(const cairn_bindings* bindings, cairn_control control);

/// What a control means in a menu whatever is bound, or CAIRN_COMMAND_COUNT. Escape is CAIRN_COMMAND_PAUSE.
cairn_command cairn_fixed_command(cairn_control control);

/// From 1 to 10 for a key of the top row, and else 0.
uint32_t cairn_digit_of(cairn_control control);

cairn_deed cairn_deed_of(cairn_command command);

cairn_key_names cairn_bindings_names(const cairn_bindings* bindings, bool on_gamepad);

#endif
