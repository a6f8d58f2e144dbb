// The fonts that a game names in place of the system's.
#include "ui/page.h"

#include "base/file.h"
#include "systems/words/kinds.h"

#include <cairn/systems/words.h>

#include <limits.h>
#include <stdlib.h>

static const char* const ids[CAIRN_FONT_COUNT] = {[CAIRN_FONT_PLAIN] = "plain",
                                                  [CAIRN_FONT_BOLD] = "bold",
                                                  [CAIRN_FONT_TITLE] = "title",
                                                  [CAIRN_FONT_BOOK] = "book",
                                                  [CAIRN_FONT_ITALIC] = "italic"};

// Links are followed first, as for a model.
static cairn_status read_within_folders(cairn_page* page, const cairn_registry* registry,
                                        const cairn_file_site* site, cairn_typeface* face,
                                        cairn_report* report)
{
    const char* named = cairn_registry_spell(registry, site->path);
    char path[PATH_MAX];
    char folder[PATH_MAX];
    const bool exists = realpath(named, path) != NULL;
    for (uint32_t i = 0; exists && i < site->folders.count; i++) {
        if (realpath(cairn_registry_spell(registry, site->folders.items[i]), folder) != NULL &&
            cairn_path_is_inside(path, folder)) {
            return cairn_typeface_read(page->allocator, named, face, report);
        }
    }
    return cairn_report_error(
        report, (cairn_place){cairn_registry_spell(registry, site->named_in), site->line, site->column},
        "there is no font '%s' within the folder of its game or mod", named);
}

cairn_status cairn_page_use_fonts(cairn_page* page, const cairn_registry* registry, cairn_report* report)
{
    cairn_status worst = CAIRN_OK;
    for (cairn_font font = 0; font < CAIRN_FONT_COUNT; font++) {
        const cairn_font_file* named =
            cairn_registry_find(registry, CAIRN_TYPE(cairn_font_file), cairn_name_of(ids[font]));
        const cairn_name file = named != NULL ? named->file : (cairn_name){0};
        if (cairn_name_equals(file, page->files[font])) {
            continue;
        }
        const cairn_file_site* site = cairn_registry_find(registry, CAIRN_TYPE(cairn_file_site), file);
        cairn_typeface* face = &page->faces[font];
        cairn_typeface_free(face);
        const cairn_status status =
            site != NULL ? read_within_folders(page, registry, site, face, report) : CAIRN_OK;
        if (site == NULL || status != CAIRN_OK) {
            *face = cairn_typeface_load(page->allocator, font);
        }
        face->stand_in = &page->stand_in;
        page->files[font] = file;
        worst = status != CAIRN_OK ? status : worst;
    }
    return worst;
}
