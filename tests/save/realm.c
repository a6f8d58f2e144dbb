#define REALM_TABLES 1
#include "realm.h"

#include <stdio.h>

CAIRN_ON(max_health, tell_max)
{
    event->total += ((const health_settings*)self->settings)->max;
}

CAIRN_ON(blast, suffer)
{
    health_state* health = self->state;
    health->now -= (float)event->power;
    health->hits++;
}

static void fill_health(cairn_self* self)
{
    ((health_state*)self->state)->now = ((const health_settings*)self->settings)->max;
}

const cairn_system_def health_system = {.name = "health",
                                        .order = 10,
                                        .settings = CAIRN_TYPE(health_settings),
                                        .state = CAIRN_TYPE(health_state),
                                        .own = CAIRN_HANDLERS(&tell_max, &suffer),
                                        .start = fill_health};

CAIRN_ON(max_health, add_bonus)
{
    event->total += 5;
}

const cairn_system_def ring_system = {.name = "ring", .order = 20, .carried = CAIRN_HANDLERS(&add_bonus)};

CAIRN_STRUCT(pack_settings, (cairn_name, kit, "What it starts with.", .refers_to = "presets"));

static void fill_pack(cairn_self* self)
{
    const cairn_name kit = ((const pack_settings*)self->settings)->kit;
    if (!cairn_name_is_empty(kit)) {
        cairn_attach(self, cairn_spawn(self, kit), cairn_entity_of(self), cairn_name_of("pack"));
    }
}

const cairn_system_def pack_system = {
    .name = "pack",
    .order = 30,
    .settings = CAIRN_TYPE(pack_settings),
    .slots = CAIRN_SLOTS({.name = "pack", .capacity = UINT32_MAX, .relays_all = true}),
    .start = fill_pack};

const cairn_system_def diary_system = {.name = "diary", .order = 40, .state = CAIRN_TYPE(diary_state)};

static void note_start(cairn_self* self)
{
    note(self, "start");
}

static void note_stop(cairn_self* self)
{
    note(self, "stop");
}

static void note_enter(cairn_self* self)
{
    note(self, "enter");
}

static void note_leave(cairn_self* self)
{
    note(self, "leave");
}

const cairn_system_def glow_system = {.name = "glow",
                                      .order = 50,
                                      .settings = CAIRN_TYPE(glow_settings),
                                      .start = note_start,
                                      .stop = note_stop,
                                      .enter = note_enter,
                                      .leave = note_leave};

const cairn_resource_def weather_resource = {.name = "weather", .type = CAIRN_TYPE(weather)};

CAIRN_STRUCT(move, (float, seconds, "How long."));

void realm_take_messages(realm* game, cairn_report* report)
{
    static const char* const severities[] = {"error", "warning", "note"};
    game->messages[0] = '\0';
    for (uint32_t i = 0; i < report->count; i++) {
        const cairn_message* message = &report->messages[i];
        const size_t length = strlen(game->messages);
        snprintf(game->messages + length, sizeof game->messages - length, "%s:%u: %s: %s\n",
                 message->place.file != NULL ? message->place.file : "", message->place.line,
                 severities[message->severity], message->text);
    }
    cairn_report_free(report);
}

realm realm_try(realm_def def)
{
    static const cairn_save_package packages[] = {{"realm", "1"}};
    static const cairn_kind_def moves = {.key = "moves", .noun = "move", .type = CAIRN_TYPE(move)};
    realm game = {.bench = rig_prepare(def.systems != NULL ? def.systems : SYSTEM_LIST(REALM_SYSTEMS)),
                  .options = {.packages = packages, .package_count = 1, .label = "one.save"}};
    cairn_registry* registry = game.bench.registry;
    assert_int_equal(
        cairn_registry_add_resource(registry, def.resource != NULL ? def.resource : &weather_resource, NULL),
        CAIRN_OK);
    cairn_content* content = cairn_content_create(&(cairn_content_def){.registry = registry});
    assert_int_equal(cairn_content_add_kind(content, &moves, NULL), CAIRN_OK);
    assert_int_equal(cairn_save_add_content(content, NULL), CAIRN_OK);
    cairn_report report = {0};
    game.status =
        cairn_content_load_text(content, def.yaml != NULL ? def.yaml : REALM_MOVES REALM_PRESETS, &report);
    realm_take_messages(&game, &report);
    cairn_content_destroy(content);
    return game;
}

realm realm_open(realm_def def)
{
    const realm game = realm_try(def);
    assert_string_equal(game.messages, "");
    return game;
}

void realm_close(realm* game)
{
    if (game->bench.world != NULL) {
        rig_destroy(&game->bench);
    } else {
        cairn_registry_destroy(game->bench.registry);
    }
}

static void write_diary(realm* game)
{
    cairn_self* host = game->bench.host;
    diary_state* diary = rig_state(&game->bench, HERO, "diary");
    *diary = (diary_state){.is_open = true,
                           .luck = -7,
                           .page = 4000000000U,
                           .steps = -9007199254740993,
                           .ink = 2.5F,
                           .weight = 0.1,
                           .foe = cairn_name_of("wolf"),
                           .keepsake = RING,
                           .cover = {1, 2, 3, 4},
                           .temper = MOOD_GLAD,
                           .home = {1.5F, -3}};
    static const char title[] = "Été 100%s";
    assert_int_equal(
        cairn_names_add(cairn_registry_names(game->bench.registry), title, strlen(title), &diary->title),
        CAIRN_OK);
    const deed deeds[] = {{cairn_name_of("roll"), 3, MOOD_CROSS},
                          {cairn_name_of("kick"), 1, MOOD_CALM},
                          {cairn_name_of("leap"), 2, MOOD_GLAD}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(deeds); i++) {
        CAIRN_APPEND(host, &diary->deeds, deeds[i]);
        deed_map_entry* best =
            cairn_map_insert(cairn_heap(host), &diary->best, sizeof *best, deeds[i].move.hash);
        best->value = deeds[i];
        year_map_entry* year =
            cairn_map_insert(cairn_heap(host), &diary->years, sizeof *year, 0x1122334455660000U + i);
        year->value = i == 1;
    }
    assert_non_null(
        cairn_map_insert(cairn_heap(host), &diary->debts, sizeof(debt_map_entry), cairn_entity_key(LAMP)));
    debt_map_entry* debt =
        cairn_map_insert(cairn_heap(host), &diary->debts, sizeof *debt, cairn_entity_key(WOLF));
    CAIRN_APPEND(host, &debt->value, 4.5F);
    CAIRN_APPEND(host, &debt->value, -1);
    CAIRN_DEFER(host, HERO, BLAST_FRAME - 2, blast, .power = 4, .deeds = diary->deeds);
}

void realm_populate(realm* game)
{
    game->bench.def.seed = 0xfedcba9876543210U;
    rig_start(&game->bench);
    cairn_self* host = game->bench.host;
    cairn_spawn(host, cairn_name_of("hero"));
    cairn_spawn(host, cairn_name_of("wolf"));
    cairn_spawn(host, cairn_name_of("lamp"));
    const cairn_entity first = cairn_spawn(host, cairn_name_of("wolf"));
    const cairn_entity second = cairn_spawn(host, (cairn_name){0});
    rig_step(&game->bench, 1);
    cairn_destroy(host, second);
    cairn_destroy(host, first);
    cairn_attach(host, LAMP, HERO, cairn_name_of("pack"));
    cairn_grant(host, HERO, cairn_name_of("glow"), cairn_name_of("lamp"), (cairn_source){.entity = LAMP});
    cairn_mute(host, WOLF, cairn_name_of("glow"));
    cairn_mute(host, WOLF, cairn_name_of("glow"));
    CAIRN_SEND(host, WOLF, blast, .power = 1);
    rig_step(&game->bench, 1);
    write_diary(game);
    ((health_state*)rig_state(&game->bench, HERO, "health"))->now = 14;
    weather* sky = cairn_resource(host, &weather_resource);
    sky->rain = 0.75F;
    CAIRN_APPEND(host, &sky->omens, cairn_name_of("a name whose text nobody kept"));
    take_notes();
}

cairn_save_data realm_save(const realm* game)
{
    cairn_save_data data;
    assert_int_equal(cairn_save_to_memory(game->bench.world, &game->options, &data, NULL), CAIRN_OK);
    return data;
}

cairn_save_data realm_sample_save(void)
{
    realm game = realm_open((realm_def){0});
    realm_populate(&game);
    const cairn_save_data data = realm_save(&game);
    realm_close(&game);
    return data;
}

cairn_status realm_load(realm* game, cairn_save_data data)
{
    rig* bench = &game->bench;
    cairn_world_destroy(bench->world);
    take_notes();
    cairn_report report = {0};
    const cairn_status status =
        cairn_load_from_memory(&bench->def, &game->options, data.bytes, data.size, &bench->world, &report);
    assert_int_equal(status == CAIRN_OK, report.error_count == 0);
    assert_int_equal(status == CAIRN_OK, bench->world != NULL);
    realm_take_messages(game, &report);
    bench->host = bench->world != NULL ? cairn_host(bench->world) : NULL;
    return status;
}

void assert_refused(realm* game, cairn_save_data data, const char* text)
{
    const cairn_status status = realm_load(game, data);
    assert_contains(game->messages, text);
    assert_int_not_equal(status, CAIRN_OK);
    assert_notes("");
}

bool realm_has(const realm* game, cairn_entity entity, const char* system)
{
    return cairn_world_has_system(game->bench.world, entity, cairn_name_of(system));
}

cairn_instance realm_instance(const realm* game, cairn_entity entity, const char* system)
{
    const cairn_instance instance = cairn_world_instance(game->bench.world, entity, cairn_name_of(system));
    assert_non_null(instance.system);
    return instance;
}
