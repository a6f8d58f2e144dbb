// Finding a hand that keeps a table's rules.
//
// The seed ranks the cards of each pile, and the search takes the best that fits, backing up from dead ends.
// A need is met before anything else is drawn, and a pile that can no longer be filled is noticed at once, so
// it seldom backs up far. It misses no hand unless it runs out of steps, so it also tells what can never be
// drawn.
#include "systems/characters/deck.h"

#include <math.h>

enum {
    MOST_STEPS = 4096,
    LOGARITHM_TERMS = 10,
    TAG_WORDS = CAIRN_MAX_CHARACTER_TAGS / 64,
};

// The C library's logarithm differs in its last bit from one machine to another.
static double logarithm(double number)
{
    const double of_two = 0.6931471805599453;
    int exponent = 0;
    const double mantissa = 2 * frexp(number, &exponent);
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int term = LOGARITHM_TERMS - 1; term >= 0; term--) {
        sum = sum * ratio * ratio + 1.0 / (2 * term + 1);
    }
    return 2 * ratio * sum + (exponent - 1) * of_two;
}

double cairn_race_time(uint64_t stream, uint64_t entry, double weight)
{
    const double fraction = ((double)(cairn_mix(stream, entry) >> 32U) + 0.5) / 4294967296.0;
    return -logarithm(fraction) / weight;
}

typedef struct search {
    const cairn_deck* deck;
    cairn_hand* hand;
    uint64_t seed;
    double times[CAIRN_MAX_CHARACTER_ENTRIES];
    cairn_pile_set piles;
    cairn_pile_set claiming; // Those with a card that needs or covers anything.
    cairn_pile_set required;
    cairn_pile_set rather_bare;
    uint32_t steps;
} search;

// What the cards taken so far add up to.
typedef struct progress {
    cairn_tag_set given;
    cairn_tag_set needed;
    cairn_tag_set refused;
    cairn_pile_set filled;
    cairn_pile_set settled; // Filled, covered or left bare.
} progress;

// The cards to try: those in some piles, those that cover some, and those with some tags.
typedef struct wish {
    cairn_pile_set in;
    cairn_pile_set covering;
    cairn_tag_set giving;
} wish;

static bool overlap(cairn_tag_set a, cairn_tag_set b)
{
    uint64_t shared = 0;
    for (uint32_t i = 0; i < TAG_WORDS; i++) {
        shared |= a.words[i] & b.words[i];
    }
    return shared != 0;
}

static cairn_tag_set with(cairn_tag_set set, cairn_tag_set more)
{
    for (uint32_t i = 0; i < TAG_WORDS; i++) {
        set.words[i] |= more.words[i];
    }
    return set;
}

static cairn_tag_set without(cairn_tag_set set, cairn_tag_set less)
{
    for (uint32_t i = 0; i < TAG_WORDS; i++) {
        set.words[i] &= ~less.words[i];
    }
    return set;
}

static bool is_empty(cairn_tag_set set)
{
    return !overlap(set, set);
}

static bool fits(const progress* so_far, const cairn_card* card)
{
    const cairn_pile_set own = 1ULL << card->pile;
    return (so_far->settled & own) == 0 && ((so_far->filled | own) & card->covered) == 0 &&
           !overlap(card->given, so_far->refused) && !overlap(card->refused, so_far->given);
}

static double favor(const cairn_background* background, const cairn_card* card)
{
    double factor = 1;
    for (uint32_t i = 0; background != NULL && i < background->favors.count; i++) {
        const cairn_odds_map_entry* leaning = &background->favors.items[i];
        factor *= cairn_card_has_tag(card, leaning->key) ? (double)leaning->value : 1;
    }
    return factor;
}

static void rank_cards(search* quest, const cairn_background* background)
{
    for (uint32_t i = 0; i < quest->deck->card_count; i++) {
        const cairn_card* card = &quest->deck->cards[i];
        const cairn_pile* pile = &quest->deck->piles[card->pile];
        const double factor = pile->facet == CAIRN_FACET_BACKGROUND ? 1 : favor(background, card);
        quest->times[i] = cairn_race_time(cairn_pile_stream(pile, quest->seed), card->id->hash,
                                          (double)card->weight * factor);
    }
}

static bool is_ahead(const search* quest, const cairn_card* a, const cairn_card* b)
{
    const double time_of_a = quest->times[a - quest->deck->cards];
    const double time_of_b = quest->times[b - quest->deck->cards];
    return time_of_a < time_of_b || (time_of_a <= time_of_b && a < b);
}

// The best card that is wished for and fits, of those ranked behind `last`, which may be null.
static const cairn_card* next_card(const search* quest, const progress* so_far, wish wanted,
                                   const cairn_card* last)
{
    const cairn_card* best = NULL;
    for (uint32_t i = 0; i < quest->deck->card_count; i++) {
        const cairn_card* card = &quest->deck->cards[i];
        const bool is_wanted = (wanted.in >> card->pile & 1U) != 0 ||
                               (wanted.covering & card->covered) != 0 || overlap(wanted.giving, card->given);
        if (is_wanted && fits(so_far, card) && (last == NULL || is_ahead(quest, last, card)) &&
            (best == NULL || is_ahead(quest, card, best))) {
            best = card;
        }
    }
    return best;
}

static bool is_dead_end(const search* quest, const progress* so_far)
{
    cairn_pile_set reachable = so_far->settled;
    cairn_tag_set offered = so_far->given;
    for (uint32_t i = 0; i < quest->deck->card_count; i++) {
        const cairn_card* card = &quest->deck->cards[i];
        if (fits(so_far, card)) {
            reachable |= 1ULL << card->pile | card->covered;
            offered = with(offered, card->given);
        }
    }
    return (quest->required & ~reachable) != 0 || !is_empty(without(so_far->needed, offered));
}

static cairn_pile_set first_of(cairn_pile_set piles)
{
    return piles & (~piles + 1);
}

// After the background comes any pile whose best card lays claim to another, which it might otherwise find
// settled. Those that would rather be bare come last, for the same reason. 0 when every pile is settled.
static cairn_pile_set next_pile(const search* quest, const progress* so_far)
{
    const cairn_pile_set open = quest->piles & ~so_far->settled;
    const cairn_pile_set eager = open & ~quest->rather_bare;
    if ((open & 1U) != 0 && quest->deck->piles[0].facet == CAIRN_FACET_BACKGROUND) {
        return 1U;
    }
    for (cairn_pile_set rest = eager & quest->claiming; rest != 0; rest &= rest - 1) {
        const cairn_card* best = next_card(quest, so_far, (wish){.in = first_of(rest)}, NULL);
        if (best != NULL && (best->covered != 0 || !is_empty(without(best->needed, so_far->given)))) {
            return first_of(rest);
        }
    }
    return first_of(eager != 0 ? eager : open);
}

static bool finish(search* quest, progress so_far);

static bool take(search* quest, progress so_far, const cairn_card* card)
{
    so_far.given = with(so_far.given, card->given);
    so_far.needed = with(so_far.needed, card->needed);
    so_far.refused = with(so_far.refused, card->refused);
    so_far.filled |= 1ULL << card->pile;
    so_far.settled |= so_far.filled | card->covered;
    if (quest->deck->piles[card->pile].facet == CAIRN_FACET_BACKGROUND) {
        rank_cards(quest, card->entry);
    }
    const bool is_done = finish(quest, so_far);
    quest->hand->cards[card->pile] = is_done ? card : NULL;
    return is_done;
}

static bool take_any(search* quest, progress so_far, wish wanted)
{
    const cairn_card* card = next_card(quest, &so_far, wanted, NULL);
    while (card != NULL && !take(quest, so_far, card)) {
        card = quest->steps < MOST_STEPS ? next_card(quest, &so_far, wanted, card) : NULL;
    }
    return card != NULL;
}

static bool settle(search* quest, progress so_far, cairn_pile_set pile)
{
    progress left_bare = so_far;
    left_bare.settled |= pile;
    if ((quest->required & pile) != 0) {
        return take_any(quest, so_far, (wish){.in = pile}) ||
               take_any(quest, so_far, (wish){.covering = pile});
    }
    if ((quest->rather_bare & pile) != 0) {
        return finish(quest, left_bare) || take_any(quest, so_far, (wish){.in = pile});
    }
    return take_any(quest, so_far, (wish){.in = pile}) || finish(quest, left_bare);
}

// Each call settles a pile, so the recursion is no deeper than there are piles.
static bool finish(search* quest, progress so_far)
{
    if (++quest->steps >= MOST_STEPS || is_dead_end(quest, &so_far)) {
        return false;
    }
    const cairn_tag_set unmet = without(so_far.needed, so_far.given);
    if (!is_empty(unmet)) {
        return take_any(quest, so_far, (wish){.giving = unmet});
    }
    const cairn_pile_set pile = next_pile(quest, &so_far);
    return pile == 0 || settle(quest, so_far, pile);
}

cairn_deal cairn_deal_hand(const cairn_deck* deck, uint64_t seed, const cairn_card* forced, cairn_hand* hand)
{
    *hand = (cairn_hand){0};
    search quest = {.deck = deck, .hand = hand, .seed = seed};
    for (uint32_t i = 0; i < deck->pile_count; i++) {
        cairn_random random = {cairn_pile_stream(&deck->piles[i], seed)};
        quest.piles |= 1ULL << i;
        quest.required |= deck->piles[i].bare > 0 ? 0 : 1ULL << i;
        quest.rather_bare |= cairn_random_fraction(&random) < deck->piles[i].bare ? 1ULL << i : 0;
    }
    for (const cairn_card* card = deck->cards; card < deck->cards + deck->card_count; card++) {
        quest.claiming |= card->covered != 0 || !is_empty(card->needed) ? 1ULL << card->pile : 0;
    }
    rank_cards(&quest, NULL);
    const progress start = {0};
    if (forced == NULL ? finish(&quest, start) : fits(&start, forced) && take(&quest, start, forced)) {
        return CAIRN_DEALT;
    }
    return quest.steps < MOST_STEPS ? CAIRN_DEAL_IMPOSSIBLE : CAIRN_DEAL_GIVEN_UP;
}
