// Presets come from YAML, and are checked against the settings that a system declares. Link it with
// cairn::content.
#include <cairn/content.h>
#include <cairn/core.h>

#include <stdio.h>

CAIRN_STRUCT(chime_settings, (float, pitch, "How high it rings.", .initial = 440, CAIRN_AT_LEAST(20)));

CAIRN_TICK(ring)
{
    const chime_settings* settings = self->settings;
    printf("a bell rings at %g Hz\n", (double)settings->pitch);
}

static const cairn_system_def chime = {
    .name = "chime", .order = 100, .settings = CAIRN_TYPE(chime_settings), .tick = ring};

// `cairn_content_load_folder` reads the same from files.
static const char bells[] = "presets:\n"
                            "  bell:\n"
                            "    systems: {chime: {pitch: 600}}\n"
                            "  great_bell:\n"
                            "    extends: bell\n"
                            "    systems: {chime: {pitch: {times: 0.25}}}\n";

static const char misspelt[] = "presets: {bell: {systems: {chime: {pich: 600}}}}";

static bool load(cairn_registry* registry, const char* text)
{
    cairn_report report = {0};
    cairn_content* content = cairn_content_create(&(cairn_content_def){.registry = registry});
    const bool is_loaded = content != NULL &&
                           cairn_registry_add_system(registry, &chime, &report) == CAIRN_OK &&
                           cairn_content_load_text(content, text, &report) == CAIRN_OK;
    for (uint32_t i = 0; i < report.count; i++) {
        printf("line %u: %s\n", report.messages[i].place.line, report.messages[i].text);
    }
    cairn_content_destroy(content); // The registry has copies.
    cairn_report_free(&report);
    return is_loaded;
}

static bool ring_great_bell(const char* text)
{
    cairn_registry* registry = cairn_registry_create(NULL);
    const cairn_world_def def = cairn_world_defaults(registry);
    cairn_world* world = registry != NULL && load(registry, text) ? cairn_world_create(&def) : NULL;
    const bool started = world != NULL;
    if (started) {
        cairn_spawn(cairn_host(world), cairn_name_of("great_bell"));
        cairn_world_step(world);
    }
    cairn_world_destroy(world);
    cairn_registry_destroy(registry);
    return started;
}

int main(void)
{
    return ring_great_bell(bells) && !ring_great_bell(misspelt) ? 0 : 1;
}
