#include "audio/bank.h"

#include "base/file.h"

#include <pthread.h>
#include <string.h>

#define BANK_MEBIBYTES 192U

struct cairn_bank {
    cairn_allocator allocator;
    cairn_arena arena;
    cairn_bank_entry* entries;
    uint32_t count;
    size_t size; // Bytes of samples.
    pthread_t thread;
    bool has_thread; // That is yet to be joined.
    atomic_bool stop;
    pthread_mutex_t fault_lock;
    cairn_report faults;
};

// What has been asked for comes first. Then every short sound gets one take, before any gets a second.
static cairn_bank_entry* most_pressing(const cairn_bank* bank)
{
    cairn_bank_entry* best = NULL;
    uint32_t best_rank = UINT32_MAX;
    for (uint32_t i = 0; i < bank->count; i++) {
        cairn_bank_entry* entry = &bank->entries[i];
        const uint32_t ready = atomic_load(&entry->ready_count);
        const bool is_long = entry->source.sound.loop > 0 || entry->source.sound.bus == CAIRN_BUS_AMBIENCE;
        const uint32_t rank =
            ready == 0 && atomic_load(&entry->is_wanted) ? 0 : 1 + 2 * ready + (is_long ? 1 : 0);
        if (!entry->is_settled && rank < best_rank) {
            best = entry;
            best_rank = rank;
        }
    }
    return best;
}

static void add_as_warnings(cairn_report* to, const cairn_report* from)
{
    for (uint32_t i = 0; i < from->count; i++) {
        cairn_report_add(to, CAIRN_WARNING, from->messages[i].place, "%s", from->messages[i].text);
    }
}

static void make_take(cairn_bank* bank, cairn_bank_entry* entry)
{
    const uint32_t take = atomic_load(&entry->ready_count);
    cairn_recording* recording = &entry->takes[take];
    cairn_report faults = {.allocator = bank->allocator};
    cairn_status status =
        cairn_sound_source_record(bank->allocator, &entry->source, take, &bank->stop, recording, &faults);
    if (status == CAIRN_OUT_OF_MEMORY) {
        cairn_report_error(&faults, entry->source.named_at, "there is no memory for the sound '%s'",
                           entry->source.id);
    } else if (bank->size + cairn_recording_size(recording) > BANK_MEBIBYTES * CAIRN_MEBIBYTE) {
        cairn_recording_free(bank->allocator, recording);
        status =
            cairn_report_error(&faults, entry->source.named_at,
                               "the sound '%s' is left out, since all sounds together may take only %u MiB",
                               entry->source.id, BANK_MEBIBYTES);
    }
    bank->size += cairn_recording_size(recording);
    entry->is_settled = status != CAIRN_OK || take + 1 == entry->source.sound.takes;
    atomic_store(&entry->ready_count, status == CAIRN_OK ? take + 1 : take);
    pthread_mutex_lock(&bank->fault_lock);
    add_as_warnings(&bank->faults, &faults);
    pthread_mutex_unlock(&bank->fault_lock);
    cairn_report_free(&faults);
}

static void* work(void* context)
{
    cairn_bank* bank = context;
    cairn_bank_entry* entry = NULL;
    while (!atomic_load(&bank->stop) && (entry = most_pressing(bank)) != NULL) {
        make_take(bank, entry);
    }
    return NULL;
}

static bool copy_sounds(cairn_bank* bank, const cairn_registry* registry)
{
    uint32_t count = 0;
    const cairn_named_value* sounds = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_sound), &count);
    bank->entries = cairn_arena_allocate(&bank->arena, (count + 1) * sizeof *bank->entries);
    for (; bank->entries != NULL && bank->count < count; bank->count++) {
        cairn_bank_entry* entry = &bank->entries[bank->count];
        memset(entry, 0, sizeof *entry);
        if (!cairn_sound_source_copy(&bank->arena, registry, &sounds[bank->count], &entry->source)) {
            return false;
        }
        entry->takes = cairn_arena_allocate(&bank->arena, entry->source.sound.takes * sizeof *entry->takes);
        if (entry->takes == NULL) {
            return false;
        }
    }
    return bank->entries != NULL;
}

cairn_bank* cairn_bank_create(cairn_allocator allocator, const cairn_registry* registry)
{
    cairn_bank* bank = cairn_allocate(allocator, sizeof *bank);
    if (bank == NULL) {
        return NULL;
    }
    *bank = (cairn_bank){.allocator = allocator,
                         .arena.allocator = allocator,
                         .fault_lock = PTHREAD_MUTEX_INITIALIZER,
                         .faults.allocator = allocator};
    bank->has_thread = copy_sounds(bank, registry) && pthread_create(&bank->thread, NULL, work, bank) == 0;
    if (!bank->has_thread) {
        cairn_bank_destroy(bank);
        return NULL;
    }
    return bank;
}

void cairn_bank_wait(cairn_bank* bank)
{
    if (bank != NULL && bank->has_thread) {
        pthread_join(bank->thread, NULL);
        bank->has_thread = false;
    }
}

void cairn_bank_destroy(cairn_bank* bank)
{
    if (bank == NULL) {
        return;
    }
    atomic_store(&bank->stop, true);
    cairn_bank_wait(bank);
    for (uint32_t i = 0; i < bank->count; i++) {
        for (uint32_t take = 0; take < atomic_load(&bank->entries[i].ready_count); take++) {
            cairn_recording_free(bank->allocator, &bank->entries[i].takes[take]);
        }
    }
    pthread_mutex_destroy(&bank->fault_lock);
    cairn_report_free(&bank->faults);
    cairn_arena_free(&bank->arena);
    cairn_free(bank->allocator, bank, sizeof *bank);
}

void cairn_bank_take_faults(cairn_bank* bank, cairn_report* report)
{
    if (bank != NULL) {
        pthread_mutex_lock(&bank->fault_lock);
        add_as_warnings(report, &bank->faults);
        cairn_report_free(&bank->faults);
        pthread_mutex_unlock(&bank->fault_lock);
    }
}

cairn_bank_entry* cairn_bank_at(const cairn_bank* bank, uint32_t index)
{
    return bank != NULL && index < bank->count ? &bank->entries[index] : NULL;
}

cairn_bank_entry* cairn_bank_find(const cairn_bank* bank, cairn_name sound)
{
    for (uint32_t i = 0; bank != NULL && i < bank->count; i++) {
        if (cairn_name_equals(bank->entries[i].source.name, sound)) {
            return &bank->entries[i];
        }
    }
    return NULL;
}
