// Plays a scenario in every mode, and holds each to the hashes of the plain one.
//
// The plays follow one another rather than keep step. Side by side they would share whatever a system hides
// outside its world, and spoil each other, so that the wrong mode got the blame. The price is that the plain
// world is gone when a hash differs; it is then played again up to that frame, to see what is different.
#include "content/tools.h"
#include "game/scenario/play.h"

#include <cairn/systems.h>

// Every play uses the standard input, and the events that place things.
cairn_status cairn_scenario_add_content(cairn_content* content, cairn_report* report)
{
    const cairn_status status = cairn_systems_register(cairn_content_registry(content), report);
    return status == CAIRN_OK ? cairn_content_add_section(content, CAIRN_SCENARIOS_KEY,
                                                          "Tests of the content, which `cairn test` runs.")
                              : status;
}

static void tell_difference(cairn_play* play)
{
    static const char* const causes[] = {
        [CAIRN_PLAY_AGAIN] = "A system keeps data outside its world, such as in a static variable.",
        [CAIRN_PLAY_SAVING] = "A system keeps data in a cache that its 'enter' hook does not rebuild.",
        [CAIRN_PLAY_ON_THREADS] = "A parallel tick depends on its thread, or on the order of its instances.",
        [CAIRN_PLAY_REBUILDING] =
            "A script keeps data outside its declared fields, such as in a local of its file.",
    };
    cairn_play_fail(play, play->scenario->place, play->frame, "the state differs from that of a plain run");
    cairn_play plain = cairn_play_open(play->scenario, &play->def, CAIRN_PLAY_AGAIN, NULL);
    for (uint32_t frame = 0; frame <= play->frame && plain.status == CAIRN_OK; frame++) {
        cairn_play_frame(&plain, frame);
    }
    if (cairn_play_has_memory(play, plain.status != CAIRN_OUT_OF_MEMORY) && plain.status == CAIRN_OK) {
        cairn_play_contrast(play, &plain);
    }
    cairn_play_close(&plain);
    cairn_report_add(play->report, CAIRN_NOTE, (cairn_place){0}, "%s", causes[play->mode]);
}

static cairn_status play_through(cairn_play* play, uint64_t* hashes)
{
    for (uint32_t frame = 0; frame <= play->scenario->frame_count && play->status == CAIRN_OK; frame++) {
        cairn_play_frame(play, frame);
        cairn_play_tally_faults(play);
        if (play->status == CAIRN_OK && play->mode == CAIRN_PLAY_PLAINLY) {
            hashes[frame] = cairn_world_hash(play->world);
        } else if (play->status == CAIRN_OK && hashes[frame] != cairn_world_hash(play->world)) {
            tell_difference(play);
        }
        if (play->status == CAIRN_OK) {
            cairn_play_judge(play);
        }
    }
    return play->status;
}

cairn_status cairn_scenario_run(const cairn_scenario* scenario, const cairn_scenario_run_def* def,
                                cairn_report* report)
{
    const size_t size = ((size_t)scenario->frame_count + 1) * sizeof(uint64_t);
    uint64_t* hashes = cairn_allocate(def->allocator, size);
    cairn_status status = hashes != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
    for (cairn_play_mode mode = 0; mode < CAIRN_PLAY_MODE_COUNT && status == CAIRN_OK; mode++) {
        if (mode != CAIRN_PLAY_REBUILDING || def->scripts != NULL) {
            cairn_play play = cairn_play_open(scenario, def, mode, report);
            status = play_through(&play, hashes);
            cairn_play_close(&play);
        }
    }
    cairn_free(def->allocator, hashes, size);
    return status;
}
