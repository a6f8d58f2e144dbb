// The list of what systems did wrong. Noting a fault never allocates.
#include "core/shortage.h"
#include "core/world.h"

#include <stdio.h>

static void describe(cairn_fault* fault, const char* format, va_list arguments) CAIRN_PRINTF(2, 0);

static void describe(cairn_fault* fault, const char* format, va_list arguments)
{
    const int length = fault->system != NULL ? snprintf(fault->text, sizeof fault->text,
                                                        "the system '%.100s' ", fault->system->name)
                                             : snprintf(fault->text, sizeof fault->text, "the host ");
    (void)vsnprintf(fault->text + length, sizeof fault->text - (size_t)length, format, arguments);
}

void cairn_note_fault(cairn_world* world, cairn_fault_code code, const cairn_system_type* system,
                      uint64_t subject, const char* format, ...)
{
    const uint64_t key = cairn_mix(cairn_mix(code, system != NULL ? system->listing.name.hash : 0), subject);
    cairn_lock_take(&world->fault_lock);
    uint32_t index = 0;
    while (index < world->fault_count && world->fault_keys[index] != key) {
        index++;
    }
    if (index < world->fault_count) {
        world->faults[index].count += world->faults[index].count < UINT32_MAX ? 1 : 0;
    } else if (index < CAIRN_MAX_FAULTS) {
        world->fault_keys[world->fault_count++] = key;
        world->faults[index] =
            (cairn_fault){.code = code, .system = cairn_def_of(system), .frame = world->frame, .count = 1};
        va_list arguments;
        va_start(arguments, format);
        describe(&world->faults[index], format, arguments);
        va_end(arguments);
    }
    cairn_lock_release(&world->fault_lock);
}

void cairn_note_no_memory(cairn_world* world, const cairn_system_type* system)
{
    cairn_note_fault(world, CAIRN_FAULT_OUT_OF_MEMORY, system, 0, "ran out of memory");
}

void cairn_note_read_only(const cairn_call* call, const char* act)
{
    cairn_note_fault(call->world, CAIRN_FAULT_READ_ONLY, call->system, cairn_name_of(act).hash,
                     "tried to %s %s", act,
                     call->kind == CAIRN_CALL_ASK ? "while answering an ask, which may change only the query"
                                                  : "in `enter` or `leave`, which may change only caches");
}

void cairn_note_unknown_event(const cairn_call* call, const cairn_event_def* event)
{
    cairn_note_fault(call->world, CAIRN_FAULT_UNKNOWN_NAME, call->system, cairn_name_of(event->name).hash,
                     "used the event '%s', which no system handles and which was never registered",
                     event->name);
}

void cairn_complain(cairn_self* self, const char* text)
{
    cairn_note_fault(self->private_call->world, CAIRN_FAULT_COMPLAINT, self->private_call->system,
                     cairn_name_of(text).hash, "reports: %s", text);
}

void cairn_complain_of_memory(cairn_self* self, const char* purpose)
{
    cairn_note_fault(self->private_call->world, CAIRN_FAULT_OUT_OF_MEMORY, self->private_call->system,
                     cairn_name_of(purpose).hash, "reports: there is no memory %s", purpose);
}

bool cairn_world_has_lacked_memory(const cairn_world* world)
{
    for (uint32_t i = 0; i < world->fault_count; i++) {
        if (world->faults[i].code == CAIRN_FAULT_OUT_OF_MEMORY) {
            return true;
        }
    }
    return false;
}

const cairn_fault* cairn_world_faults(const cairn_world* world, uint32_t* count)
{
    *count = world->fault_count;
    return world->faults;
}

void cairn_world_clear_faults(cairn_world* world)
{
    world->fault_count = 0;
}
