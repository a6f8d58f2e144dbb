#include "cli/session.h"

#include "cli/hash_text.h"
#include "save/release.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static const cairn_replay_def replay_def = {.input = CAIRN_TYPE(cairn_input)};

// Notes a failure that the report does not explain yet. Returns whether all is well.
static bool succeeded(cli_session* session, cairn_status status)
{
    if (status != CAIRN_OK && session->report.error_count == 0) {
        cairn_report_error(&session->report, (cairn_place){0}, "%s", cairn_status_text(status));
    }
    return status == CAIRN_OK;
}

static cairn_save_options options_for(const cli_session* session, const char* path)
{
    cairn_save_options options = cairn_library_save_options(&session->content.library);
    options.drop_missing = cli_has(session->call, "drop-missing");
    options.label = path;
    return options;
}

// Starts from the origin's save if it has one, and else from its seed.
static cairn_status start_game(cli_session* session, const cairn_replay_origin* origin, const char* path,
                               cairn_game** game)
{
    const cairn_save_options options = options_for(session, path);
    session->def.registry = session->content.library.registry;
    session->def.seed = origin->seed;
    return origin->save != NULL ? cairn_game_load(&session->def, &options, origin->save, origin->save_size,
                                                  game, &session->report)
                                : cairn_game_create(&session->def, game, &session->report);
}

cairn_status cli_begin_recording(const cairn_library* library, cairn_game* game, bool from_save,
                                 cairn_replay** recording, cairn_report* report)
{
    const cairn_save_options options = cairn_library_save_options(library);
    cairn_world* world = cairn_game_world(game);
    cairn_save_data save = {0};
    cairn_status status = from_save ? cairn_save_to_memory(world, &options, &save, report) : CAIRN_OK;
    if (status == CAIRN_OK) {
        *recording =
            cairn_replay_create(&replay_def, &(cairn_replay_origin){
                                                 .seed = cairn_world_seed(world),
                                                 .content_hash = cairn_content_hash(library->content),
                                                 .packages = options.packages,
                                                 .package_count = options.package_count,
                                                 .save = save.bytes,
                                                 .save_size = save.size,
                                             });
        status = *recording != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
    }
    cairn_save_data_free(&save);
    return status;
}

cairn_status cli_go_to_floor(cairn_game* game, const char* id, uint32_t depth, cairn_report* report)
{
    const cairn_name level = id != NULL ? cairn_name_of(id) : cairn_game_level(game);
    const cairn_status status = depth > 1 ? cairn_game_travel(game, level, depth - 1, report) : CAIRN_OK;
    return status == CAIRN_OK ? cairn_game_travel(game, level, depth, report) : status;
}

// A run that began from a save is recorded with the world as it was loaded, after any renaming or dropping.
static cairn_status begin(cli_session* session, cairn_replay_origin origin, const char* path)
{
    const cli_call* call = session->call;
    const bool travels = cli_has(call, "level") || cli_has(call, "depth");
    cairn_status status = start_game(session, &origin, path, &session->game);
    if (status == CAIRN_OK && travels) {
        status = cli_go_to_floor(session->game, cli_text(call, "level", NULL),
                                 (uint32_t)cli_integer(call, "depth", 1), &session->report);
    }
    if (status == CAIRN_OK && cli_has(call, "record")) {
        status = cli_begin_recording(&session->content.library, session->game, origin.save != NULL || travels,
                                     &session->recording, &session->report);
    }
    return status;
}

static cairn_status begin_replay(cli_session* session, const char* path)
{
    const cairn_save_options options = options_for(session, path);
    cairn_status status = cairn_replay_from_file(&replay_def, path, &session->replay, &session->report);
    status = status == CAIRN_OK
                 ? cairn_replay_check(session->replay, &options,
                                      cairn_content_hash(session->content.library.content), &session->report)
                 : status;
    return status == CAIRN_OK ? begin(session, *cairn_replay_origin_of(session->replay), path) : status;
}

// An empty file is still a save, to be refused, and not a reason to start from the seed.
static cairn_replay_origin origin_in(const cairn_save_data* save)
{
    return (cairn_replay_origin){.save = save->bytes != NULL ? (const void*)save->bytes : "",
                                 .save_size = save->size};
}

static void point_to_previous(cli_session* session, const char* path)
{
    cairn_text previous = {0};
    cairn_text_format(&previous, "%s%s", path, CAIRN_SAVE_PREVIOUS_SUFFIX);
    if (!previous.failed && access(cairn_text_string(&previous), R_OK) == 0) {
        cairn_report_add(&session->report, CAIRN_NOTE, (cairn_place){.file = cairn_text_string(&previous)},
                         "this is the save before it");
    }
    cairn_text_free(&previous);
}

static cairn_status begin_saved(cli_session* session, const char* path)
{
    cairn_save_data save = {0};
    cairn_status status = cairn_save_data_read((cairn_allocator){0}, path, &save, &session->report);
    status = status == CAIRN_OK ? begin(session, origin_in(&save), path) : status;
    cairn_save_data_free(&save);
    if (status == CAIRN_BAD_INPUT) {
        point_to_previous(session, path);
    }
    return status;
}

static cli_exit check_usage(const cli_call* call)
{
    if ((cli_has(call, "seed") ? 1 : 0) + (cli_has(call, "load") ? 1 : 0) +
            (cli_has(call, "replay") ? 1 : 0) >
        1) {
        return cli_usage_error(call, "--seed, --load and --replay each say where to start; give only one");
    }
    if (cli_has(call, "replay") && (cli_has(call, "level") || cli_has(call, "depth"))) {
        return cli_usage_error(call, "a replay says where it starts, so it takes no --level or --depth");
    }
    // Only --save may take the place of the file that the run started from.
    static const char* const files[] = {"load", "replay", "save", "record", "trace"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(files); i++) {
        for (uint32_t other = i + 1; other < CAIRN_COUNT_OF(files) && cli_has(call, files[i]); other++) {
            const bool is_allowed = strcmp(files[i], "load") == 0 && strcmp(files[other], "save") == 0;
            if (!is_allowed && cli_has(call, files[other]) &&
                cli_is_same_file(cli_text(call, files[i], ""), cli_text(call, files[other], ""))) {
                return cli_usage_error(call, "--%s and --%s name the same file, so one would be lost",
                                       files[i], files[other]);
            }
        }
    }
    return CLI_EXIT_SUCCESS;
}

static void report_new_faults(cli_session* session)
{
    uint32_t count = 0;
    const cairn_fault* faults = cairn_world_faults(cairn_game_world(session->game), &count);
    for (; session->fault_count < count; session->fault_count++) {
        const cairn_fault* fault = &faults[session->fault_count];
        cairn_report_add(&session->report, CAIRN_WARNING, (cairn_place){0}, "in frame %" PRIu64 ", %s",
                         fault->frame, fault->text);
    }
}

static cli_exit free_session(cli_session* session)
{
    const bool has_trace_failed = !cli_close_trace(session->trace);
    cli_print_report(&session->report);
    cairn_replay_destroy(session->recording);
    cairn_replay_destroy(session->replay);
    cairn_game_destroy(session->game);
    cli_free_game(&session->content);
    return session->has_failed || session->has_lost_a_file || has_trace_failed ? CLI_EXIT_FAILURE
                                                                               : CLI_EXIT_SUCCESS;
}

cli_exit cli_open_session(const cli_call* call, uint64_t seed, uint32_t thread_count, cli_session* session)
{
    *session = (cli_session){.call = call, .def = cairn_world_defaults(NULL)};
    session->def.thread_count = thread_count;
    if (check_usage(call) != CLI_EXIT_SUCCESS) {
        return CLI_EXIT_USAGE;
    }
    if (!cli_load_game(call, &session->content)) {
        return CLI_EXIT_FAILURE;
    }
    if (cli_has(call, "level") &&
        cli_find_definition(&session->content, "levels", cli_text(call, "level", "")) == NULL) {
        session->has_failed = true;
        return free_session(session);
    }
    cairn_status status = CAIRN_OK;
    if (cli_has(call, "replay")) {
        status = begin_replay(session, cli_text(call, "replay", NULL));
    } else if (cli_has(call, "load")) {
        status = begin_saved(session, cli_text(call, "load", NULL));
    } else {
        status = begin(session, (cairn_replay_origin){.seed = seed}, NULL);
    }
    session->has_failed = !succeeded(session, status);
    if (!session->has_failed) {
        report_new_faults(session);
    }
    if (!session->has_failed && cli_has(call, "trace")) {
        session->trace = cli_open_trace(cli_text(call, "trace", NULL), cairn_game_world(session->game));
        session->has_failed = session->trace == NULL;
    }
    return session->has_failed ? free_session(session) : CLI_EXIT_SUCCESS;
}

void cli_end_recording(cli_session* session)
{
    if (session->recording != NULL) {
        const cairn_status status = cairn_replay_to_file(
            session->recording, cli_text(session->call, "record", NULL), &session->report);
        session->has_lost_a_file = !succeeded(session, status);
        cairn_replay_destroy(session->recording);
        session->recording = NULL;
    }
}

cli_exit cli_close_session(cli_session* session)
{
    cli_end_recording(session);
    if (cli_has(session->call, "save") && !cli_save_session(session, cli_text(session->call, "save", NULL))) {
        session->has_lost_a_file = true;
    }
    return free_session(session);
}

bool cli_session_is_over(const cli_session* session)
{
    if (session->replay != NULL) {
        return session->has_failed || session->replayed_count == cairn_replay_frame_count(session->replay);
    }
    return cairn_game_outcome(session->game) != CAIRN_OUTCOME_RUNNING;
}

// Another release may have corrected the simulation, so its replay is played to the end whatever happens.
static void note_difference(cli_session* session, uint64_t frame)
{
    const cairn_place place = {.file = cli_text(session->call, "replay", NULL)};
    const cairn_version then = *cairn_replay_release(session->replay);
    const cairn_version now = cairn_linked_version();
    session->first_difference = frame;
    if (then.major == now.major && then.minor == now.minor && then.patch == now.patch) {
        cairn_report_error(&session->report, place,
                           "the run first differs from the recording in frame %" PRIu64, frame);
        session->has_failed = true;
    } else {
        cairn_report_add(&session->report, CAIRN_WARNING, place,
                         "the run first differs from the recording in frame %" PRIu64
                         "; that was made by Cairn "
                         "%u.%u.%u and this is %u.%u.%u, so the rest of its inputs are played unchecked",
                         frame, then.major, then.minor, then.patch, now.major, now.minor, now.patch);
    }
}

void cli_step_session(cli_session* session, cairn_input input)
{
    cairn_world* world = cairn_game_world(session->game);
    if (session->replay != NULL) {
        input = *(const cairn_input*)cairn_replay_input(session->replay, session->replayed_count);
    }
    cairn_game_step(session->game, input);
    cli_drain_trace(session->trace, world); // A failure is printed now, and counted when the trace is closed.
    report_new_faults(session);
    const uint64_t hash = session->replay != NULL || session->recording != NULL ? cairn_world_hash(world) : 0;
    if (session->recording != NULL &&
        !succeeded(session, cairn_replay_record(session->recording, &input, hash))) {
        cli_end_recording(session);
        session->has_lost_a_file = true;
    }
    if (session->replay != NULL && !cairn_replay_agrees(session->replay, session->replayed_count++, hash) &&
        session->first_difference == 0) {
        note_difference(session, cairn_world_frame(world));
    }
}

bool cli_save_session(cli_session* session, const char* path)
{
    const cairn_save_options options = options_for(session, path);
    return succeeded(session,
                     cairn_save_to_file(cairn_game_world(session->game), &options, path, &session->report));
}

void cli_cut_recording(cli_session* session)
{
    if (session->recording != NULL) {
        cairn_report_add(&session->report, CAIRN_WARNING,
                         (cairn_place){.file = cli_text(session->call, "record", NULL)},
                         "the recording ends here, since its inputs alone could not reproduce what follows");
        cli_end_recording(session);
    }
}

static void greet_new_world(cli_session* session)
{
    cli_cut_recording(session);
    session->fault_count = 0;
    report_new_faults(session);
    cli_drain_trace(session->trace, cairn_game_world(session->game));
}

cairn_status cli_create_beside(cli_session* session, uint64_t seed, cairn_game** game)
{
    const cairn_status status = start_game(session, &(cairn_replay_origin){.seed = seed}, NULL, game);
    succeeded(session, status);
    return status;
}

cairn_status cli_load_beside(cli_session* session, const char* path, cairn_game** game)
{
    cairn_save_data save = {0};
    cairn_status status = cairn_save_data_read((cairn_allocator){0}, path, &save, &session->report);
    const cairn_replay_origin origin = origin_in(&save);
    status = status == CAIRN_OK ? start_game(session, &origin, path, game) : status;
    cairn_save_data_free(&save);
    succeeded(session, status);
    return status;
}

static void change_game(cli_session* session, cairn_game* game)
{
    cairn_game_destroy(session->game);
    session->game = game;
    greet_new_world(session);
}

bool cli_load_session(cli_session* session, const char* path)
{
    cairn_game* loaded = NULL;
    if (cli_load_beside(session, path, &loaded) != CAIRN_OK) {
        return false;
    }
    change_game(session, loaded);
    return true;
}

bool cli_restart_session(cli_session* session, uint64_t seed)
{
    cairn_game* fresh = NULL;
    if (cli_create_beside(session, seed, &fresh) != CAIRN_OK) {
        return false;
    }
    change_game(session, fresh);
    return true;
}

void cli_record_session(cli_session* session, bool from_save)
{
    cli_end_recording(session);
    if (cli_has(session->call, "record") &&
        !succeeded(session, cli_begin_recording(&session->content.library, session->game, from_save,
                                                &session->recording, &session->report))) {
        session->has_lost_a_file = true;
    }
}

bool cli_reload_session(cli_session* session)
{
    const cairn_status status = cairn_game_reload(session->game, &session->content.library, &session->report);
    if (status == CAIRN_OK) {
        greet_new_world(session);
    }
    return succeeded(session, status);
}

void cli_print_summary(const cli_session* session)
{
    const cairn_world* world = cairn_game_world(session->game);
    const cairn_tally tally = cairn_game_tally(session->game);
    const uint64_t frame = cairn_world_frame(world);
    cli_print("Seed %" PRIu64 ", %" PRIu64 " frame%s, %" PRIu32 " entities: %s.\n", cairn_world_seed(world),
              frame, cairn_plural(frame), cairn_world_entity_count(world),
              cairn_outcome_text(cairn_game_outcome(session->game)));
    cli_print("The run is on floor %" PRIu32 " of '%s'.\n", cairn_game_depth(session->game),
              cairn_registry_spell(cairn_world_registry(world), cairn_game_level(session->game)));
    cli_print("The player went %" PRIu64 " m, with %" PRIu32 " dodge%s, %" PRIu32 " attack%s and %" PRIu32
              " kill%s.\n",
              (uint64_t)tally.distance, tally.dodges, cairn_plural(tally.dodges), tally.attacks,
              cairn_plural(tally.attacks), tally.kills, cairn_plural(tally.kills));
    if (session->replay != NULL && !session->has_failed && session->first_difference == 0) {
        cli_print("All %" PRIu32 " replayed frame%s matched the recording.\n", session->replayed_count,
                  cairn_plural(session->replayed_count));
    }
    cli_print("State hash %s.\n", cli_spell_hash(cairn_world_hash(world)).text);
}
