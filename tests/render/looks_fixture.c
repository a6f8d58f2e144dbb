#include "looks_fixture.h"

#include "support/test.h"

#include <cairn/game.h>

cairn_registry* load_looks(const char* text)
{
    cairn_report report = {0};
    cairn_registry* registry = cairn_registry_create(NULL);
    cairn_content* content = cairn_content_create(&(cairn_content_def){.registry = registry});
    assert_int_equal(cairn_game_add_content(content, &report), CAIRN_OK);
    if (cairn_content_load_text(content, text, &report) != CAIRN_OK) {
        fail_msg("line %u: %s", report.messages[0].place.line, report.messages[0].text);
    }
    cairn_content_destroy(content);
    cairn_report_free(&report);
    return registry;
}

const cairn_model* find_model(const cairn_registry* registry, const char* name)
{
    const cairn_model* model = cairn_registry_find(registry, CAIRN_TYPE(cairn_model), cairn_name_of(name));
    assert_non_null(model);
    return model;
}
