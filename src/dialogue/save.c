// A save is a signature, the state's fields in their declared order, and a hash of all that. Numbers are
// little-endian, and a list or a name's text follows its length. So a change to the state's fields needs a
// new signature.
#include "base/value.h"

#include <cairn/dialogue/save.h>

#include <limits.h>
#include <math.h>

static const char signature[] = "cairn dialogue 1";

typedef struct writer {
    cairn_names* names;
    uint8_t* bytes;
    size_t capacity;
    size_t size; // It goes on counting past the capacity.
} writer;

static void put_bytes(writer* out, const void* bytes, size_t size)
{
    if (size > 0 && out->size + size <= out->capacity) {
        memcpy(out->bytes + out->size, bytes, size);
    }
    out->size += size;
}

static void put_bits(writer* out, uint64_t bits, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        put_bytes(out, &(uint8_t){(uint8_t)(bits >> (CHAR_BIT * i))}, 1);
    }
}

static void put_value(writer* out, const cairn_type* type, const void* value)
{
    if (type->form == CAIRN_FORM_STRUCT) {
        for (const cairn_field* field = type->fields; field < type->fields + type->field_count; field++) {
            put_value(out, field->type, cairn_field_in(field, value));
        }
    } else if (type->form == CAIRN_FORM_LIST || type->form == CAIRN_FORM_MAP) {
        const cairn_list list = cairn_list_read(value);
        put_bits(out, list.count, sizeof list.count);
        for (uint32_t i = 0; i < list.count; i++) {
            put_value(out, type->item, cairn_list_item(list, type->item->size, i));
        }
    } else if (type->form == CAIRN_FORM_NAME) {
        const char* text = cairn_names_find(out->names, *(const cairn_name*)value);
        const size_t length = text != NULL ? strlen(text) : 0;
        put_bits(out, length, sizeof(uint32_t));
        put_bytes(out, text, length);
    } else if (type->form == CAIRN_FORM_BOOL) {
        put_bits(out, *(const bool*)value ? 1 : 0, 1);
    } else if (type->form == CAIRN_FORM_INT64) {
        put_bits(out, *(const uint64_t*)value, sizeof(uint64_t));
    } else {
        uint32_t bits = 0;
        memcpy(&bits, value, sizeof bits);
        put_bits(out, bits, sizeof bits);
    }
}

size_t cairn_dialogue_save(const cairn_dialogue_state* state, const cairn_dialogue_host* host, void* bytes,
                           size_t capacity)
{
    writer out = {host->names, bytes, capacity, 0};
    put_bytes(&out, signature, sizeof signature);
    put_value(&out, CAIRN_TYPE(cairn_dialogue_state), state);
    put_bits(&out, out.size <= capacity ? cairn_name_of_bytes(bytes, out.size).hash : 0, sizeof(uint64_t));
    return out.size;
}

typedef struct reader {
    const cairn_dialogue_host* host;
    const uint8_t* at;
    size_t left;
    cairn_status status; // After a failure, nothing more is read.
} reader;

static bool insist(reader* in, bool holds)
{
    in->status = holds || in->status != CAIRN_OK ? in->status : CAIRN_BAD_INPUT;
    return in->status == CAIRN_OK;
}

static const uint8_t* take_bytes(reader* in, size_t size)
{
    if (!insist(in, size <= in->left)) {
        return NULL;
    }
    in->left -= size;
    in->at += size;
    return in->at - size;
}

static uint64_t take_bits(reader* in, size_t size)
{
    const uint8_t* bytes = take_bytes(in, size);
    uint64_t bits = 0;
    for (size_t i = 0; bytes != NULL && i < size; i++) {
        bits |= (uint64_t)bytes[i] << (CHAR_BIT * i);
    }
    return bits;
}

static void take_value(reader* in, const cairn_type* type, void* value);

static void take_list(reader* in, const cairn_type* type, void* list)
{
    const uint64_t count = take_bits(in, sizeof(uint32_t));
    uint64_t last_key = 0;
    for (uint64_t i = 0; i < count && in->status == CAIRN_OK; i++) {
        void* item = cairn_list_append(in->host->allocator, list, type->item->size);
        if (item == NULL) {
            in->status = CAIRN_OUT_OF_MEMORY;
            return;
        }
        take_value(in, type->item, item);
        if (type->form == CAIRN_FORM_MAP) {
            uint64_t key = 0;
            memcpy(&key, item, sizeof key);
            insist(in, i == 0 || key > last_key);
            last_key = key;
        }
    }
}

static void take_value(reader* in, const cairn_type* type, void* value)
{
    if (type->form == CAIRN_FORM_STRUCT) {
        for (const cairn_field* field = type->fields; field < type->fields + type->field_count; field++) {
            take_value(in, field->type, cairn_field_in(field, value));
        }
    } else if (type->form == CAIRN_FORM_LIST || type->form == CAIRN_FORM_MAP) {
        take_list(in, type, value);
    } else if (type->form == CAIRN_FORM_NAME) {
        const size_t length = (size_t)take_bits(in, sizeof(uint32_t));
        const char* text = (const char*)take_bytes(in, length);
        in->status = text != NULL ? cairn_names_add(in->host->names, text, length, value) : in->status;
    } else if (type->form == CAIRN_FORM_BOOL) {
        *(bool*)value = take_bits(in, 1) != 0;
    } else if (type->form == CAIRN_FORM_INT64) {
        *(uint64_t*)value = take_bits(in, sizeof(uint64_t));
    } else {
        const uint32_t bits = (uint32_t)take_bits(in, sizeof bits);
        memcpy(value, &bits, sizeof bits);
        insist(in, type->form != CAIRN_FORM_ENUM || bits < type->choice_count);
        insist(in, type->form != CAIRN_FORM_FLOAT || isfinite(*(float*)value));
    }
}

cairn_status cairn_dialogue_load(const cairn_dialogue* program, cairn_dialogue_state* state,
                                 const cairn_dialogue_host* host, const void* bytes, size_t size,
                                 cairn_report* report)
{
    if (size < sizeof signature || memcmp(bytes, signature, sizeof signature) != 0) {
        return cairn_report_error(report, (cairn_place){0},
                                  "this is not saved dialogue, or is of another version");
    }
    const cairn_type* type = CAIRN_TYPE(cairn_dialogue_state);
    reader in = {host, (const uint8_t*)bytes + sizeof signature, size - sizeof signature, CAIRN_OK};
    cairn_dialogue_state loaded = {0};
    take_value(&in, type, &loaded);
    const uint64_t hash = cairn_name_of_bytes(bytes, size - in.left).hash;
    const bool is_intact = take_bits(&in, sizeof hash) == hash;
    if (!insist(&in, is_intact && in.left == 0)) {
        cairn_value_free(host->allocator, type, &loaded);
        return in.status == CAIRN_OUT_OF_MEMORY
                   ? in.status
                   : cairn_report_error(report, (cairn_place){0},
                                        "the saved dialogue is damaged or cut short");
    }
    cairn_value_free(host->allocator, type, state);
    *state = loaded;
    cairn_dialogue_mend(program, state, host, report);
    return CAIRN_OK;
}
