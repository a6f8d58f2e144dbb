// The rules of a kit that need no measuring.
#include "base/suggest.h"
#include "game/kits/derive.h"
#include "rooms/walls/roles.h"

const cairn_trim* cairn_kit_find_trim(const cairn_kit_work* work, cairn_name name)
{
    const cairn_trim_map_entry* entry = cairn_map_find(&work->sheet->materials, sizeof *entry, name.hash);
    return entry != NULL ? &entry->value : NULL;
}

// `trim` points into the kit, so that a fault has its place.
static bool check_trim(const cairn_kit_work* work, const cairn_name* trim)
{
    if (cairn_kit_find_trim(work, *trim) != NULL) {
        return true;
    }
    cairn_suggestion suggestion = {.typed = cairn_registry_spell(work->check->registry, *trim)};
    for (uint32_t i = 0; i < work->sheet->materials.count; i++) {
        cairn_suggestion_offer(
            &suggestion, cairn_registry_spell(work->check->registry, work->sheet->materials.items[i].key));
    }
    cairn_check_error(work->check, trim, "the trim sheet '%s' has no material '%s'%s",
                      cairn_registry_spell(work->check->registry, work->kit->trims), suggestion.typed,
                      cairn_suggestion_hint(&suggestion).text);
    return false;
}

static bool check_course(const cairn_kit_work* work, const cairn_course* course)
{
    const char* fault = NULL;
    const void* part = &course->front;
    if (course->top <= course->bottom) {
        fault = "a course's top must be above its bottom";
        part = &course->top;
    } else if (course->front <= course->back) {
        fault = "a course's front must be greater than its back";
    } else if (course->front > work->kit->depth) {
        fault = "a course's front cannot be greater than the kit's depth";
    }
    if (fault != NULL) {
        cairn_check_error(work->check, part, "%s", fault);
    }
    return check_trim(work, &course->trim) && fault == NULL;
}

static void check_length(const cairn_kit_work* work, const cairn_kit_piece* piece)
{
    const bool is_free = piece->role == CAIRN_PIECE_STRAIGHT || piece->role == CAIRN_PIECE_WINDOW ||
                         piece->role == CAIRN_PIECE_FLOOR;
    const uint32_t fixed = piece->role == CAIRN_PIECE_DOORWAY ? CAIRN_DOORWAY_WIDTH : 1;
    if (!is_free && piece->length != 1 && piece->length != fixed) {
        cairn_check_error(work->check, &piece->length, "%s is always %u m long, so leave its length out",
                          cairn_piece_needed(piece->role), fixed);
    }
}

static bool check_part(const cairn_kit_work* work, const cairn_kit_part* part)
{
    if (!cairn_name_is_empty(part->trim)) {
        return check_trim(work, &part->trim);
    }
    if (cairn_name_is_empty(part->file)) {
        cairn_check_error(work->check, part, "a part needs a 'trim', or a 'file'");
    }
    return !cairn_name_is_empty(part->file);
}

static bool check_piece(const cairn_kit_work* work, const cairn_kit_piece* piece)
{
    bool is_sound = true;
    check_length(work, piece);
    for (uint32_t i = 0; i < piece->parts.count; i++) {
        is_sound = check_part(work, &piece->parts.items[i].value) && is_sound;
    }
    for (uint32_t i = 0; i < piece->fixtures.count; i++) {
        const cairn_name* name = &piece->fixtures.items[i].preset;
        const cairn_preset* preset = cairn_registry_find_preset(work->check->registry, *name);
        if (preset != NULL && cairn_preset_find_system(preset, cairn_name_of("place")) == NULL) {
            cairn_check_error(work->check, name, "the preset '%s' needs the place system to be a fixture",
                              preset->name);
        } else if (preset != NULL && cairn_preset_find_system(preset, cairn_name_of("obstacle")) != NULL) {
            cairn_check_error(work->check, name,
                              "a fixture cannot be an obstacle, as it might block a doorway or a way; "
                              "make '%s' furniture of a room",
                              preset->name);
        }
    }
    return is_sound;
}

static void check_needs(const cairn_kit_work* work)
{
    cairn_wall_piece pieces[CAIRN_MAX_KIT_PIECES];
    cairn_kit_list_pieces(work->kit, pieces);
    const uint32_t lacking = cairn_walls_lacking(pieces, work->kit->pieces.count);
    for (cairn_piece_role role = 0; role < CAIRN_PIECE_ROLE_COUNT; role++) {
        if ((lacking & 1U << role) != 0) {
            cairn_check_error(work->check, NULL, "the kit '%s' lacks %s; add a piece with 'role: %s'",
                              work->check->id, cairn_piece_needed(role),
                              CAIRN_TYPE(cairn_piece_role)->choices[role]);
        }
    }
}

bool cairn_kit_check(const cairn_kit_work* work)
{
    const cairn_kit* kit = work->kit;
    if (kit->pieces.count > CAIRN_MAX_KIT_PIECES) {
        cairn_check_error(work->check, &kit->pieces, "the kit has %u pieces, and the limit is %u",
                          kit->pieces.count, CAIRN_MAX_KIT_PIECES);
        return false;
    }
    if (kit->courses.count > CAIRN_MAX_MODEL_PARTS) {
        cairn_check_error(work->check, &kit->courses, "the kit has %u courses, and the limit is %u",
                          kit->courses.count, CAIRN_MAX_MODEL_PARTS);
        return false;
    }
    if (work->sheet == NULL) {
        cairn_check_error(work->check, &kit->trims, "a kit needs a trim sheet");
        return false;
    }
    check_needs(work);
    bool is_sound = true;
    for (uint32_t i = 0; i < kit->courses.count; i++) {
        is_sound = check_course(work, &kit->courses.items[i].value) && is_sound;
    }
    for (uint32_t i = 0; i < kit->pieces.count; i++) {
        is_sound = check_piece(work, &kit->pieces.items[i].value) && is_sound;
    }
    return is_sound;
}
