// Reads what a step expects.
#include "game/scenario/reader.h"

// The key of each claim about an entity, and the claim that it makes.
static const char* const entity_keys[] = {"happened", "cancelled", "never", "is",     "has",
                                          "lacks",    "state",     "at",    "facing", "distance_to",
                                          "held_by",  "slot",      NULL};
static const cairn_claim_kind entity_claims[] = {
    CAIRN_CLAIM_HAPPENED, CAIRN_CLAIM_CANCELLED, CAIRN_CLAIM_NEVER,  CAIRN_CLAIM_ALIVE,
    CAIRN_CLAIM_HAS,      CAIRN_CLAIM_LACKS,     CAIRN_CLAIM_STATE,  CAIRN_CLAIM_POSITION,
    CAIRN_CLAIM_FACING,   CAIRN_CLAIM_DISTANCE,  CAIRN_CLAIM_HOLDER, CAIRN_CLAIM_SLOT};

static void add(cairn_reader* reader, cairn_claim claim)
{
    cairn_claim* kept = cairn_content_allocate(reader->content, 1, sizeof *kept);
    if (kept != NULL) {
        *kept = claim;
        kept->index = reader->plan->claim_count++;
        *reader->next_claim = kept;
        reader->next_claim = &kept->next;
    }
}

static const cairn_pattern* pattern_of(cairn_reader* reader, const cairn_type* type, const cairn_pair* pair)
{
    return cairn_read_pattern(reader, type, pair->key->text, pair->value);
}

static const char* read_words(cairn_reader* reader, const char* key, const cairn_node* node)
{
    if (node != NULL && (node->form != CAIRN_NODE_SCALAR || node->count == 0)) {
        cairn_blame(reader->content, node->place, "'%s' takes some words of the message, not %s", key,
                    cairn_node_describe(node).text);
        return NULL;
    }
    return node != NULL ? node->text : NULL;
}

static void read_life(cairn_reader* reader, cairn_label subject, const cairn_node* node)
{
    const bool is_alive = cairn_node_is(node, "alive");
    if (!is_alive && !cairn_node_is(node, "dead")) {
        cairn_blame(reader->content, node->place, "an entity is 'alive' or 'dead', not %s",
                    cairn_node_describe(node).text);
    }
    add(reader,
        (cairn_claim){is_alive ? CAIRN_CLAIM_ALIVE : CAIRN_CLAIM_DEAD, node->place, .subject = subject});
}

static void read_event(cairn_reader* reader, cairn_claim claim, const char* key, const cairn_node* node)
{
    static const char* const keys[][6] = {
        {"event", "with", "times"},
        {"event", "with", "times", "by", "because"},
        {"event", "with"},
    };
    const bool is_short = node->form == CAIRN_NODE_SCALAR;
    if (!is_short) {
        cairn_reader_expect_keys(reader, node, key, keys[claim.kind - CAIRN_CLAIM_HAPPENED], 1);
    }
    if (reader->cue->last == 0) {
        cairn_blame(reader->content, node->place, "no event happens before frame 1");
    }
    claim.place = node->place;
    claim.event = cairn_reader_event(reader, is_short ? node : cairn_value_under(node, "event"));
    claim.times = cairn_read_pattern(reader, CAIRN_TYPE(uint32_t), "times", cairn_value_under(node, "times"));
    claim.system = cairn_reader_system(reader, cairn_value_under(node, "by"));
    claim.text = read_words(reader, "because", cairn_value_under(node, "because"));
    if (claim.event != NULL) {
        claim.pattern =
            cairn_read_pattern(reader, claim.event->type, claim.event->name, cairn_value_under(node, "with"));
    }
    add(reader, claim);
}

// A claim that takes one name or mapping, or a list of them.
static void read_each(cairn_reader* reader, cairn_claim claim, const cairn_pair* pair)
{
    const uint32_t count = cairn_reader_some(reader, pair->value, pair->key->text);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_node* node = cairn_node_one_of(pair->value, i);
        claim.place = node->place;
        if (claim.kind == CAIRN_CLAIM_FAULT) {
            claim.text = read_words(reader, "fault", node);
            add(reader, claim);
        } else if (cairn_claim_is_counted(&claim)) {
            read_event(reader, claim, pair->key->text, node);
        } else {
            claim.system = cairn_reader_system(reader, node);
            add(reader, claim);
        }
    }
}

// A claim that takes a mapping from names to patterns.
static void read_table(cairn_reader* reader, cairn_claim claim, const cairn_pair* table)
{
    const uint32_t count = cairn_reader_some_pairs(reader, table->value, table->key->text);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_pair* pair = &table->value->pairs[i];
        const cairn_type* type = CAIRN_TYPE(float);
        if (claim.kind == CAIRN_CLAIM_STATE) {
            claim.system = cairn_reader_stateful_system(reader, pair->key);
            type = claim.system != NULL ? claim.system->state : NULL;
        } else if (claim.kind == CAIRN_CLAIM_RESOURCE) {
            claim.resource = cairn_reader_resource(reader, pair->key);
            type = claim.resource != NULL ? claim.resource->type : NULL;
        } else if (claim.kind == CAIRN_CLAIM_COUNT) {
            claim.text = cairn_registry_spell(reader->plan->registry, cairn_reader_preset(reader, pair->key));
            type = CAIRN_TYPE(uint32_t);
        } else {
            claim.other = cairn_reader_label(reader, pair->key, NULL);
        }
        claim.place = pair->key->place;
        claim.pattern = type != NULL ? pattern_of(reader, type, pair) : NULL;
        add(reader, claim);
    }
}

static void blame_query(cairn_reader* reader, const char* owner, const cairn_node* key)
{
    const cairn_registry* registry = reader->plan->registry;
    if (cairn_registry_find_event(registry, cairn_node_name(key)) != NULL) {
        cairn_blame(reader->content, key->place,
                    "'%s' cannot be asked; to expect the event, write 'happened: %s'", key->text, key->text);
        return;
    }
    if (cairn_registry_find_system(registry, cairn_node_name(key)) != NULL) {
        cairn_blame(reader->content, key->place,
                    "'%s' is a system, so it belongs under 'state', 'has' or 'lacks'", key->text);
        return;
    }
    cairn_suggestion suggestion = {.typed = key->text};
    for (uint32_t i = 0; cairn_registry_event_at(registry, i) != NULL; i++) {
        if (cairn_registry_event_at(registry, i)->askable) {
            cairn_offer(reader->content, &suggestion, cairn_registry_event_at(registry, i)->name);
        }
    }
    cairn_reader_blame_key(reader, key, owner, entity_keys, &suggestion);
}

// Returns false if the key is meant for a field of the query. A field hides a key of the same name.
static bool read_ask_key(cairn_reader* reader, cairn_claim* claim, const cairn_pair* pair)
{
    const cairn_type* type = claim->event->type;
    if (cairn_type_find_field(type, pair->key->text) != NULL) {
        return false;
    }
    if (cairn_node_is(pair->key, "given")) {
        claim->given = cairn_read_setting(reader, type, "given", pair->value);
        return true;
    }
    if (cairn_node_is(pair->key, "cancelled")) {
        const bool* is_cancelled =
            cairn_read_node(reader->content, CAIRN_TYPE(bool), "cancelled", pair->value);
        claim->is_refused = is_cancelled != NULL && *is_cancelled;
        return true;
    }
    return false;
}

static void read_answer(cairn_reader* reader, cairn_claim claim, const char* owner, const cairn_pair* pair)
{
    claim.kind = CAIRN_CLAIM_ANSWER;
    claim.event = cairn_registry_find_event(reader->plan->registry, cairn_node_name(pair->key));
    if (claim.event == NULL || !claim.event->askable) {
        blame_query(reader, owner, pair->key);
        return;
    }
    const cairn_type* type = claim.event->type;
    const char* name = claim.event->name;
    const uint32_t count = cairn_reader_some_pairs(reader, pair->value, name);
    cairn_node* fields = cairn_content_allocate(reader->content, 1, sizeof *fields);
    cairn_pair* pairs = cairn_content_allocate(reader->content, (size_t)count + 1, sizeof *pairs);
    if (fields == NULL || pairs == NULL) {
        return;
    }
    *fields = (cairn_node){pair->value->place, .pairs = pairs, .form = CAIRN_NODE_MAPPING};
    for (uint32_t i = 0; i < count; i++) {
        if (!read_ask_key(reader, &claim, &pair->value->pairs[i])) {
            pairs[fields->count++] = pair->value->pairs[i];
        }
    }
    if (count == 1 && claim.given != NULL) {
        cairn_blame(reader->content, fields->place, "'%s' has only 'given', so it expects nothing", name);
    }
    claim.pattern = cairn_read_pattern(reader, type, name, fields->count > 0 ? fields : NULL);
    add(reader, claim);
}

static const cairn_type* type_of_measure(cairn_claim_kind kind)
{
    switch (kind) {
    case CAIRN_CLAIM_POSITION:
        return CAIRN_TYPE(cairn_vec2);
    case CAIRN_CLAIM_HOLDER:
        return CAIRN_TYPE(cairn_entity);
    case CAIRN_CLAIM_SLOT:
        return CAIRN_TYPE(cairn_name);
    default:
        return CAIRN_TYPE(float);
    }
}

static void read_about_entity(cairn_reader* reader, cairn_label subject, const char* owner,
                              const cairn_pair* pair)
{
    const uint32_t index = cairn_index_of_key(entity_keys, pair->key);
    cairn_claim claim = {.place = pair->key->place, .subject = subject};
    if (index >= CAIRN_COUNT_OF(entity_claims)) {
        read_answer(reader, claim, owner, pair);
        return;
    }
    claim.kind = entity_claims[index];
    if (claim.kind == CAIRN_CLAIM_ALIVE) {
        read_life(reader, subject, pair->value);
    } else if (claim.kind == CAIRN_CLAIM_STATE || claim.kind == CAIRN_CLAIM_DISTANCE) {
        read_table(reader, claim, pair);
    } else if (claim.kind == CAIRN_CLAIM_HAS || claim.kind == CAIRN_CLAIM_LACKS ||
               cairn_claim_is_counted(&claim)) {
        read_each(reader, claim, pair);
    } else {
        if (claim.kind == CAIRN_CLAIM_SLOT && pair->value->form == CAIRN_NODE_SCALAR) {
            cairn_reader_slot(reader, pair->value);
        }
        claim.pattern = pattern_of(reader, type_of_measure(claim.kind), pair);
        add(reader, claim);
    }
}

static void read_subject(cairn_reader* reader, const cairn_pair* pair)
{
    static const char* const world_keys[] = {"anyone", "count", "resources", "fault", NULL};
    const char* owner = pair->key->text;
    const cairn_node* node = pair->value;
    const cairn_label subject = cairn_reader_label(reader, pair->key, world_keys);
    cairn_suggestion keyword = {.typed = owner};
    cairn_reader_offer_keys(reader, &keyword, world_keys);
    if (subject == CAIRN_NOBODY && keyword.best != NULL) {
        return; // It was not meant to be an entity, so what is under it would only seem wrong.
    }
    if (node->form == CAIRN_NODE_SCALAR && !cairn_node_is_null(node)) {
        read_life(reader, subject, node);
        return;
    }
    const uint32_t count = cairn_reader_some_pairs(reader, node, owner);
    for (uint32_t i = 0; i < count; i++) {
        read_about_entity(reader, subject, owner, &node->pairs[i]);
    }
}

static void read_anyone(cairn_reader* reader, const cairn_node* node)
{
    static const char* const keys[] = {"happened", "cancelled", "never", NULL};
    const uint32_t count = cairn_reader_some_pairs(reader, node, "anyone");
    for (uint32_t i = 0; i < count; i++) {
        const cairn_node* key = node->pairs[i].key;
        if (keys[cairn_index_of_key(keys, key)] != NULL) {
            read_about_entity(reader, CAIRN_NOBODY, "anyone", &node->pairs[i]);
        } else {
            cairn_reader_blame_key(reader, key, "anyone", keys, &(cairn_suggestion){.typed = key->text});
        }
    }
}

void cairn_read_claims(cairn_reader* reader, const cairn_node* node)
{
    const uint32_t count = cairn_reader_some_pairs(reader, node, "expect");
    for (uint32_t i = 0; i < count; i++) {
        const cairn_pair* pair = &node->pairs[i];
        if (cairn_node_is(pair->key, "anyone")) {
            read_anyone(reader, pair->value);
        } else if (cairn_node_is(pair->key, "count")) {
            read_table(reader, (cairn_claim){.kind = CAIRN_CLAIM_COUNT}, pair);
        } else if (cairn_node_is(pair->key, "resources")) {
            read_table(reader, (cairn_claim){.kind = CAIRN_CLAIM_RESOURCE}, pair);
        } else if (cairn_node_is(pair->key, "fault")) {
            read_each(reader, (cairn_claim){.kind = CAIRN_CLAIM_FAULT}, pair);
        } else {
            read_subject(reader, pair);
        }
    }
}
