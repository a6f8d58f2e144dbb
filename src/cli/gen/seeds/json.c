// A tally as JSON.
#include "base/number.h"
#include "cli/gen/seeds/tally.h"

static json_t* name_json(const cli_gen_use* use)
{
    int64_t number = 0;
    return use->topic->has_numbers && cairn_parse_int64(use->name, &number) ? json_integer(number)
                                                                            : cli_json_text(use->name);
}

// The array under a key, which is added if it is missing. Null when out of memory.
static json_t* array_in(json_t* object, const char* key)
{
    if (json_object_get(object, key) == NULL) {
        (void)json_object_set_new(object, key, json_array());
    }
    return json_object_get(object, key);
}

static bool add_use(json_t* whole, const cli_gen_use* use)
{
    json_t* unused = array_in(json_object_get(whole, "never_used"), use->topic->key);
    json_t* row = json_pack("{so sI sI}", "name", name_json(use), "count", (json_int_t)use->count, "seeds",
                            (json_int_t)use->seeds);
    return json_array_append_new(array_in(whole, use->topic->key), row) == 0 && unused != NULL &&
           (use->count > 0 || json_array_append_new(unused, name_json(use)) == 0);
}

static json_t* figure_json(const cli_gen_figure* figure)
{
    return json_pack("{so so so so sI}", "mean", cli_json_float((float)figure->mean), "deviation",
                     cli_json_float((float)cli_gen_figure_deviation(figure)), "least",
                     cli_json_float((float)figure->least), "most", cli_json_float((float)figure->most),
                     "samples", (json_int_t)figure->samples);
}

json_t* cli_gen_tally_json(const cli_gen_tally* tally)
{
    json_t* whole =
        json_pack("{so sI sI sI s[] s{} s{}}", "level", cli_json_text(tally->subject), "first_seed",
                  (json_int_t)tally->first_seed, "seeds", (json_int_t)tally->seed_count, "failed",
                  (json_int_t)tally->failed, "failures", "figures", "never_used");
    bool ok = whole != NULL;
    for (uint32_t i = 0; ok && i < tally->failures.count; i++) {
        const cli_gen_failure* failure = &tally->failures.items[i];
        json_t* row =
            json_pack("{sI so}", "seed", (json_int_t)failure->seed, "cause", cli_json_text(failure->cause));
        ok = json_array_append_new(json_object_get(whole, "failures"), row) == 0;
    }
    for (uint32_t i = 0; ok && i < tally->figures.count; i++) {
        const cli_gen_figure* figure = &tally->figures.items[i];
        ok = json_object_set_new(json_object_get(whole, "figures"), figure->key, figure_json(figure)) == 0;
    }
    for (uint32_t i = 0; ok && tally->topics != NULL && tally->topics[i] != NULL; i++) {
        ok = array_in(whole, tally->topics[i]->key) != NULL &&
             array_in(json_object_get(whole, "never_used"), tally->topics[i]->key) != NULL;
    }
    for (uint32_t i = 0; ok && i < tally->uses.count; i++) {
        ok = add_use(whole, &tally->uses.items[i]);
    }
    if (!ok) {
        json_decref(whole);
    }
    return ok ? whole : NULL;
}
