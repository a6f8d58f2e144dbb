// `cairn roll`: one character from a table, or how often each entry comes up over many seeds.
#include "cli/cli.h"
#include "systems/characters/table.h"

#include <cairn/systems/characters.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SEEDS = 10000000,
    MOST_ROWS = CAIRN_MAX_CHARACTER_ENTRIES + CAIRN_MAX_CHARACTER_DRAWS,
};

typedef struct roller {
    const cairn_registry* registry;
    const cairn_character_table* table;
    bool as_json;
} roller;

static const char* spell(const roller* dice, cairn_name name)
{
    return cairn_registry_spell(dice->registry, name);
}

static bool roll(const roller* dice, uint64_t seed, cairn_character* character)
{
    if (!cairn_roll_character(dice->registry, dice->table, seed, character)) {
        cli_error("no character keeps the table's rules");
        return false;
    }
    return true;
}

// One character.

static json_t* json_of_pick(const roller* dice, const cairn_pick* pick)
{
    cairn_names* names = cairn_registry_names(dice->registry);
    return json_pack("{s:s, s:o, s:o, s:o, s:o}", "facet", cairn_facet_text(pick->facet), "draw",
                     cli_json_text(spell(dice, pick->draw)), "id", cli_json_text(spell(dice, pick->id)),
                     "slot", cli_json_text(spell(dice, pick->slot)), "cloth",
                     cli_json_value(CAIRN_TYPE(cairn_color), &pick->cloth, names));
}

static json_t* json_of_character(const roller* dice, const cairn_character* character)
{
    cairn_names* names = cairn_registry_names(dice->registry);
    json_t* picks = json_array();
    for (uint32_t i = 0; i < character->pick_count; i++) {
        if (json_array_append_new(picks, json_of_pick(dice, &character->picks[i])) != 0) {
            json_decref(picks);
            return NULL;
        }
    }
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o}", "name", cli_json_text(character->name), "story",
                     cli_json_text(spell(dice, character->story)), "model",
                     cli_json_text(spell(dice, character->model)), "stretch",
                     cli_json_value(CAIRN_TYPE(cairn_vec2), &character->stretch, names), "dyes",
                     cli_json_value(CAIRN_TYPE(cairn_dyes), &character->dyes, names), "picks", picks);
}

static cli_exit print_character(const roller* dice, uint64_t seed)
{
    cairn_character character;
    if (!roll(dice, seed, &character)) {
        return CLI_EXIT_FAILURE;
    }
    if (dice->as_json) {
        return cli_print_json(json_of_character(dice, &character));
    }
    cli_print("%s (seed %" PRIu64 ")\n", character.name[0] != '\0' ? character.name : "Nameless", seed);
    if (!cairn_name_is_empty(character.story)) {
        cli_print("%s\n", spell(dice, character.story));
    }
    for (uint32_t i = 0; i < character.pick_count; i++) {
        const cairn_pick* pick = &character.picks[i];
        cli_print("  %-11s %s\n",
                  cairn_name_is_empty(pick->slot) ? cairn_facet_text(pick->facet) : spell(dice, pick->slot),
                  spell(dice, pick->id));
    }
    return CLI_EXIT_SUCCESS;
}

// Many.

// An entry, or with no id the bareness of a draw.
typedef struct row {
    cairn_facet facet;
    cairn_name draw;
    cairn_name id;
    const char* draw_text;
    const char* id_text;
    uint32_t count;
} row;

typedef struct tally {
    row rows[MOST_ROWS];
    uint32_t row_count;
    uint32_t seed_count;
} tally;

static void add_row(const roller* dice, tally* sums, cairn_facet facet, cairn_name draw, cairn_name id)
{
    if (sums->row_count < MOST_ROWS) {
        sums->rows[sums->row_count++] = (row){facet, draw, id, spell(dice, draw), spell(dice, id), 0};
    }
}

#define ADD_ROWS(facet, draw, map)                                 \
    for (uint32_t at = 0; at < (map).count; at++) {                \
        if ((map).items[at].value.weight > 0) {                    \
            add_row(dice, sums, facet, draw, (map).items[at].key); \
        }                                                          \
    }

static void list_gear(const roller* dice, tally* sums, cairn_facet facet, const cairn_gear_draw_map* draws)
{
    for (uint32_t i = 0; i < draws->count; i++) {
        add_row(dice, sums, facet, draws->items[i].key, (cairn_name){0});
        ADD_ROWS(facet, draws->items[i].key, draws->items[i].value.from)
    }
}

static void list_rows(const roller* dice, tally* sums)
{
    const cairn_character_table* table = dice->table;
    const cairn_name none = {0};
    ADD_ROWS(CAIRN_FACET_BACKGROUND, none, table->backgrounds)
    ADD_ROWS(CAIRN_FACET_BUILD, none, table->builds)
    ADD_ROWS(CAIRN_FACET_PALETTE, none, table->palettes)
    ADD_ROWS(CAIRN_FACET_STYLE, none, table->styles)
    for (uint32_t i = 0; i < table->traits.count; i++) {
        add_row(dice, sums, CAIRN_FACET_TRAIT, table->traits.items[i].key, none);
        ADD_ROWS(CAIRN_FACET_TRAIT, table->traits.items[i].key, table->traits.items[i].value.from)
    }
    list_gear(dice, sums, CAIRN_FACET_OUTFIT, &table->outfit);
    list_gear(dice, sums, CAIRN_FACET_KIT, &table->kit);
}

static bool counts_for(const row* line, const cairn_character* character)
{
    for (uint32_t i = 0; i < character->pick_count; i++) {
        const cairn_pick* pick = &character->picks[i];
        if (pick->facet == line->facet && cairn_name_equals(pick->draw, line->draw)) {
            return cairn_name_equals(pick->id, line->id);
        }
    }
    return cairn_name_is_empty(line->id);
}

static int compare_rows(const void* first, const void* second)
{
    const row* a = first;
    const row* b = second;
    if (a->facet != b->facet) {
        return a->facet < b->facet ? -1 : 1;
    }
    if (!cairn_name_equals(a->draw, b->draw)) {
        return strcmp(a->draw_text, b->draw_text);
    }
    if (a->count != b->count) {
        return a->count > b->count ? -1 : 1;
    }
    return strcmp(a->id_text, b->id_text);
}

static json_t* json_of_tally(const tally* sums)
{
    json_t* entries = json_array();
    for (const row* line = sums->rows; line < sums->rows + sums->row_count; line++) {
        json_t* entry = json_pack("{s:s, s:o, s:o, s:I}", "facet", cairn_facet_text(line->facet), "draw",
                                  cli_json_text(line->draw_text), "id", cli_json_text(line->id_text), "count",
                                  (json_int_t)line->count);
        if (json_array_append_new(entries, entry) != 0) {
            json_decref(entries);
            return NULL;
        }
    }
    return json_pack("{s:I, s:o}", "seeds", (json_int_t)sums->seed_count, "entries", entries);
}

static void print_tally(const tally* sums)
{
    cli_print("%u character%s\n", sums->seed_count, cairn_plural(sums->seed_count));
    for (const row* line = sums->rows; line < sums->rows + sums->row_count; line++) {
        if (line == sums->rows || line[-1].facet != line->facet ||
            !cairn_name_equals(line[-1].draw, line->draw)) {
            cli_print("\n%s%s%s\n", cairn_facet_text(line->facet),
                      cairn_name_is_empty(line->draw) ? "" : ": ", line->draw_text);
        }
        const uint64_t thousandths = ((uint64_t)line->count * 1000 + sums->seed_count / 2) / sums->seed_count;
        if (line->count > 0 || !cairn_name_is_empty(line->id)) {
            cli_print("  %-22s %8u  %3" PRIu64 ".%" PRIu64 "%%\n",
                      cairn_name_is_empty(line->id) ? "(none)" : line->id_text, line->count, thousandths / 10,
                      thousandths % 10);
        }
    }
}

static cli_exit survey(const roller* dice, const int64_t* ends, bool lists_each)
{
    tally sums = {.seed_count = (uint32_t)(ends[1] - ends[0]) + 1};
    list_rows(dice, &sums);
    for (uint32_t i = 0; i < sums.seed_count; i++) {
        const uint64_t seed = (uint64_t)ends[0] + i;
        cairn_character character;
        if (!roll(dice, seed, &character) ||
            (lists_each && print_character(dice, seed) != CLI_EXIT_SUCCESS)) {
            return CLI_EXIT_FAILURE;
        }
        for (uint32_t k = 0; k < sums.row_count; k++) {
            sums.rows[k].count += counts_for(&sums.rows[k], &character) ? 1 : 0;
        }
    }
    qsort(sums.rows, sums.row_count, sizeof *sums.rows, compare_rows);
    if (dice->as_json) {
        return cli_print_json(json_of_tally(&sums));
    }
    print_tally(&sums);
    return CLI_EXIT_SUCCESS;
}

static cli_exit run(const cli_call* call)
{
    int64_t ends[2] = {0};
    const bool has_many = cli_integers(call, "seeds", ends);
    if (has_many && cli_has(call, "seed")) {
        return cli_usage_error(call, "give --seed or --seeds, and not both");
    }
    if (!has_many && cli_has(call, "each")) {
        return cli_usage_error(call, "--each needs --seeds");
    }
    if (ends[1] - ends[0] >= MOST_SEEDS) {
        return cli_usage_error(call, "--seeds must run over at most %d seeds", MOST_SEEDS);
    }
    cli_game game;
    if (!cli_load_game(call, &game)) {
        return CLI_EXIT_FAILURE;
    }
    const cairn_definition* found = cli_find_definition(&game, "characters", cli_operand(call, 0));
    cli_exit result = CLI_EXIT_FAILURE;
    if (found != NULL && found->is_abstract) {
        cli_error("the character table '%s' is abstract; roll one that extends it", found->id);
    } else if (found != NULL) {
        const roller dice = {cairn_content_registry(game.library.content), found->value,
                             cli_has(call, "json")};
        result = has_many ? survey(&dice, ends, cli_has(call, "each"))
                          : print_character(&dice, cli_seed(call, "seed", 1));
    }
    cli_free_game(&game);
    return result;
}

const cli_command cli_roll_command = {
    .name = "roll",
    .summary = "Rolls characters from a table.",
    .usage = "TABLE",
    .details = "For one seed it prints the character. For many it prints how often each of the\n"
               "table's entries was drawn, and how often each draw gave nothing.",
    .example = "cairn roll adventurer --seed 7\ncairn roll adventurer --seeds 1..10000",
    .least_operands = 1,
    .most_operands = 1,
    .reads_content = true,
    .options = CLI_OPTIONS({"seed", CLI_SEED, "N", .help = "The seed; 1 by default."},
                           {"seeds", CLI_INTEGERS, "A..B", "Tally these seeds, A and B included.",
                            CAIRN_AT_LEAST(0), .separator = "..", .count = 2},
                           {"each", CLI_FLAG, .help = "With --seeds, print every character first."},
                           {"json", CLI_FLAG, .help = "Print a line of JSON for each character or tally."}),
    .run = run,
};
