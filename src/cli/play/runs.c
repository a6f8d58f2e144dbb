// From the title to a run, to its end, and round again.
#include "cli/play/player.h"

#include <time.h>

enum {
    SHORT_SEEDS = 1000000, // Few enough to note one down.
    MOST_CHOOSY_ROLLS = 6, // After these, two adventurers may tell the same story.
    FRAMES_OF_A_BACKDROP = 120 * CAIRN_FRAMES_PER_SECOND, // Before its lamp, or its wits, can run low.
    FRAMES_BETWEEN_LIKENESSES = CAIRN_FRAMES_PER_SECOND,
};

uint64_t cli_seed_by_clock(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return cairn_mix((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec) % SHORT_SEEDS;
}

static uint64_t next_seed(cli_player* play)
{
    return cairn_mix(play->first_seed, ++play->seeds_drawn) % SHORT_SEEDS;
}

static bool is_kept(const cli_player* play)
{
    return play->is_at_home && !play->is_backdrop && !play->is_tampered &&
           cairn_game_outcome(play->session.game) == CAIRN_OUTCOME_RUNNING;
}

void cli_greet_game(cli_player* play)
{
    cli_overlay_carry_over(&play->overlay, cairn_game_world(play->session.game));
    cairn_ui_open(play->ui, CAIRN_SCREEN_NONE);
    play->is_tampered = false;
    cli_inspect_anew(play);
    cairn_take_likeness(play->session.game, &play->menus.hero);
}

// Returns false if the menus promise to keep the run, and it could not be. They then promise no more.
static bool save_as_promised(cli_player* play)
{
    if (is_kept(play)) {
        cli_autosave_write(&play->autosave, &play->session);
    }
    cli_autosave_wait(&play->autosave, &play->session);
    return !(is_kept(play) && play->menus.is_autosaving && play->autosave.has_failed);
}

void cli_leave_run(cli_player* play)
{
    if (play->autosave.frame != cairn_world_frame(cairn_game_world(play->session.game)) ||
        play->autosave.is_writing || play->autosave.has_failed) {
        save_as_promised(play);
    }
    cli_end_recording(&play->session);
}

void cli_set_run_apart(cli_player* play)
{
    save_as_promised(play);
    play->is_tampered = true;
}

static void change_backdrop(cli_player* play)
{
    if (cli_restart_session(&play->session, next_seed(play))) {
        play->is_backdrop = true;
        cli_greet_game(play);
    }
}

void cli_show_title(cli_player* play)
{
    cli_autosave_look(&play->autosave, &play->session, &play->menus.saved);
    cairn_menus_open(&play->menus, CAIRN_MENU_TITLE);
}

static bool has_a_twin(const cairn_likeness* candidates, uint32_t index)
{
    for (uint32_t i = 0; i < index && !cairn_name_is_empty(candidates[index].story); i++) {
        if (cairn_name_equals(candidates[i].story, candidates[index].story)) {
            return true;
        }
    }
    return false;
}

// Each comes with a world, and is that world's player, so the seed is all there is to the choice.
static cairn_status roll_candidates(cli_player* play)
{
    cairn_status status = CAIRN_OK;
    for (uint32_t count = 0, rolls = 1; count < CAIRN_CANDIDATE_COUNT && status == CAIRN_OK; rolls++) {
        cairn_game* game = NULL;
        status = cli_create_beside(&play->session, next_seed(play), &game);
        if (status == CAIRN_OK) {
            cairn_take_likeness(game, &play->menus.candidates[count]);
            count += rolls < MOST_CHOOSY_ROLLS && has_a_twin(play->menus.candidates, count) ? 0 : 1;
        }
        cairn_game_destroy(game);
    }
    return status;
}

static bool are_alike(const cairn_likeness* one, const cairn_likeness* other)
{
    bool is_same = cairn_name_equals(one->name, other->name) && cairn_name_equals(one->story, other->story) &&
                   one->trait_count == other->trait_count && one->kit_count == other->kit_count;
    for (uint32_t i = 0; i < one->trait_count && is_same; i++) {
        is_same = cairn_name_equals(one->traits[i].effect, other->traits[i].effect);
    }
    for (uint32_t i = 0; i < one->kit_count && is_same; i++) {
        is_same = cairn_name_equals(one->kit[i].title, other->kit[i].title);
    }
    return is_same;
}

static bool is_a_choice(const cairn_likeness* candidates)
{
    for (uint32_t i = 1; i < CAIRN_CANDIDATE_COUNT; i++) {
        if (!are_alike(&candidates[0], &candidates[i])) {
            return true;
        }
    }
    return false;
}

static void enter_run(cli_player* play, bool is_from_save)
{
    play->is_backdrop = false;
    play->menus.saved.name = (cairn_name){0};
    cli_record_session(&play->session, is_from_save);
    cli_greet_game(play);
    cairn_menus_open(&play->menus, CAIRN_MENU_NONE);
    cli_autosave_write(&play->autosave, &play->session);
}

static void continue_run(cli_player* play)
{
    if (cli_load_session(&play->session, play->autosave.file.path)) {
        enter_run(play, true);
    } else {
        cli_show_title(play);
    }
}

static void begin_run(cli_player* play)
{
    cli_end_recording(&play->session);
    if (cli_restart_session(&play->session, play->menus.candidates[play->menus.chosen].seed)) {
        cli_autosave_clear(&play->autosave, &play->session, !cairn_name_is_empty(play->menus.saved.name));
        enter_run(play, false);
    }
}

void cli_roll_candidates(cli_player* play)
{
    if (roll_candidates(play) != CAIRN_OK || play->menus.screen == CAIRN_MENU_ADVENTURERS) {
        return;
    }
    if (is_a_choice(play->menus.candidates)) {
        cairn_menus_open(&play->menus, CAIRN_MENU_ADVENTURERS);
    } else {
        play->menus.chosen = 0;
        begin_run(play);
    }
}

void cli_grant(cli_player* play, cairn_wish wish)
{
    switch (wish) {
    case CAIRN_WISH_CONTINUE:
        continue_run(play);
        break;
    case CAIRN_WISH_ROLL:
        cli_roll_candidates(play);
        break;
    case CAIRN_WISH_BEGIN:
        begin_run(play);
        break;
    case CAIRN_WISH_TITLE:
        if (save_as_promised(play)) {
            cli_end_recording(&play->session);
            change_backdrop(play);
            cli_show_title(play);
        }
        break;
    case CAIRN_WISH_QUIT:
        play->has_quit = save_as_promised(play);
        break;
    case CAIRN_WISH_DEFAULT_BINDINGS:
        play->menus.preferences.bindings = cairn_default_bindings();
        cli_change_preferences(play);
        break;
    case CAIRN_WISH_APPLY:
        cli_change_preferences(play);
        break;
    case CAIRN_WISH_NOTHING:
        break;
    }
}

// The dead cannot be asked how they looked. A spell in another body does not change whose run it is.
static void renew_likeness(cli_player* play)
{
    cairn_likeness now;
    cairn_take_likeness(play->session.game, &now);
    if (cairn_name_equals(now.name, play->menus.hero.name) || cairn_name_is_empty(play->menus.hero.name)) {
        play->menus.hero = now;
    }
}

void cli_follow_run(cli_player* play)
{
    const cairn_game* game = play->session.game;
    const bool has_ended = cairn_game_outcome(game) != CAIRN_OUTCOME_RUNNING;
    play->menus.hero.frame = cairn_world_frame(cairn_game_world(game));
    if (play->is_backdrop) {
        if (has_ended || play->menus.hero.frame >= FRAMES_OF_A_BACKDROP) {
            change_backdrop(play);
        }
    } else if (has_ended) {
        if (!play->is_tampered) {
            cli_autosave_erase(&play->autosave, &play->session);
        }
        if (play->is_attended) {
            cairn_menus_open(&play->menus, CAIRN_MENU_END);
        }
    } else {
        if (play->menus.hero.frame % FRAMES_BETWEEN_LIKENESSES == 0) {
            renew_likeness(play);
        }
        if (!play->is_tampered) {
            cli_autosave_keep_up(&play->autosave, &play->session);
        }
    }
}
