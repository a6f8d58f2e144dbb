// The floor generator on its own. Link it with cairn::rooms.
//
// It draws a small house with a loop and a locked vault: + is a door, L a locked one, and k the key.
#include <cairn/rooms.h>

#include <stdio.h>

#define LONG "################"
#define SHORT "########"

static char symbol_at(const cairn_floor* floor, int32_t x, int32_t y)
{
    const cairn_vec2 point = {(float)x + 0.5F, (float)y + 0.5F};
    for (uint32_t i = 0; i < floor->door_count; i++) {
        if (cairn_vec2_distance(cairn_floor_door_middle(&floor->doors[i]), point) < 1) {
            return floor->doors[i].lock == CAIRN_FLOOR_NONE ? '+' : 'L';
        }
    }
    const uint32_t room = cairn_floor_room_at(floor, x, y);
    if (room == CAIRN_FLOOR_NONE) {
        return ' ';
    }
    for (int32_t i = 0; i < 9; i++) {
        if (!cairn_floor_room_has(floor, room, x + i % 3 - 1, y + i / 3 - 1)) {
            return '#';
        }
    }
    return room == floor->keys[0].room ? 'k' : '.';
}

static void draw(const cairn_floor* floor)
{
    for (int32_t y = 0; y < floor->height; y++) {
        for (int32_t x = 0; x < floor->width; x++) {
            putchar(symbol_at(floor, x, y));
        }
        putchar('\n');
    }
    printf("%u rooms, %u loop, %u key\n", floor->room_count, floor->door_count + 1 - floor->room_count,
           floor->key_count);
}

int main(void)
{
    const cairn_room_socket vault_door = {.x = 2, .y = 0, .side = CAIRN_NORTH};
    const cairn_room_template templates[] = {
        {.name = "corridor",
         .rows = CAIRN_ROOM_WORDS(LONG, LONG, LONG, LONG, LONG, LONG),
         .weight = 1,
         .orientations = CAIRN_ANY_TURN},
        {.name = "study",
         .rows = CAIRN_ROOM_WORDS(SHORT, SHORT, SHORT, SHORT, SHORT, SHORT, SHORT),
         .weight = 1,
         .orientations = CAIRN_ANY_TURN},
        {.name = "vault",
         .rows = CAIRN_ROOM_WORDS(SHORT, SHORT, SHORT, SHORT, "..####..", "..####.."),
         .sockets = &vault_door,
         .socket_count = 1,
         .orientations = CAIRN_ANY_TURN},
    };
    enum {
        HALL,
        STUDIES,
        BACK_WAY,
        VAULT
    };
    const cairn_room_words study = CAIRN_ROOM_WORDS("study");
    // clang-format off
    const cairn_floor_node nodes[] = {
        [HALL] = {.name = "hall", .type = CAIRN_NODE_PATH, .length = {3, 3},
                  .rooms = CAIRN_ROOM_WORDS("corridor")},
        [STUDIES] = {.name = "studies", .type = CAIRN_NODE_BRANCH, .after = HALL, .count = {4, 6},
                     .length = {1, 1}, .rooms = study},
        [BACK_WAY] = {.name = "back_way", .type = CAIRN_NODE_LOOP, .after = HALL, .to = HALL, .count = {1, 1},
                      .length = {1, 2}, .rooms = study},
        [VAULT] = {.name = "vault", .type = CAIRN_NODE_PATH, .after = HALL, .length = {1, 1},
                   .rooms = CAIRN_ROOM_WORDS("vault"), .locked = true, .key_in = STUDIES},
    };
    // clang-format on
    const cairn_floor_plan plan = {.templates = templates,
                                   .template_count = CAIRN_COUNT_OF(templates),
                                   .nodes = nodes,
                                   .node_count = CAIRN_COUNT_OF(nodes),
                                   .start = HALL,
                                   .exit = VAULT};

    cairn_report report = {0};
    cairn_floor_generator* generator = NULL;
    cairn_floor floor;
    const bool made = cairn_floor_generator_create(&(cairn_floor_generator_def){.plan = &plan}, &generator,
                                                   &report) == CAIRN_OK &&
                      cairn_floor_generate(generator, 1, &floor, &report) == CAIRN_OK;
    if (made) {
        draw(&floor);
    }
    for (uint32_t i = 0; i < report.count; i++) {
        fprintf(stderr, "%s\n", report.messages[i].text);
    }
    cairn_report_free(&report);
    cairn_floor_generator_destroy(generator);
    return made ? 0 : 1;
}
