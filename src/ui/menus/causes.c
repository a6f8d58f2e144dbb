// Mishaps as sentences. All the grammar is in the texts; this only chooses between them.
#include "ui/menus/stage.h"

#include <string.h>
#include <strings.h>

static bool is_capital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

// An id as words, and a title as it would stand in the middle of a sentence. A translation is left alone.
static cairn_phrase in_passing(const cairn_registry* registry, cairn_name name)
{
    cairn_phrase words = cairn_phrase_of("%s", cairn_words_of(registry, name));
    if (cairn_words_find(registry, name) == NULL) {
        words.text[0] = (char)(is_capital(words.text[0]) ? words.text[0] - 'A' + 'a' : words.text[0]);
        for (char* gap = words.text; (gap = strchr(gap, '_')) != NULL;) {
            *gap = ' ';
        }
    }
    return words;
}

static bool is_proper_name(const char* title)
{
    for (const char* gap = title; (gap = strchr(gap, ' ')) != NULL; gap++) {
        if (is_capital(gap[1])) {
            return true;
        }
    }
    return false;
}

static bool is_known(cairn_mishap_party party)
{
    return party.is_player || !cairn_name_is_empty(party.title) || !cairn_name_is_empty(party.preset);
}

// `subject` is whoever the sentence began with; null if that is the party itself.
static cairn_phrase mention(const cairn_registry* registry, cairn_mishap_party party,
                            const cairn_mishap_party* subject)
{
    if (party.is_player) {
        const char* as_object =
            subject != NULL && subject->is_player ? "cause.yourself" : "cause.you_as_object";
        return cairn_menu_words(registry, subject == NULL ? "cause.you" : as_object, NULL);
    }
    if (!is_known(party)) {
        return cairn_menu_words(registry, "cause.something", NULL);
    }
    const cairn_name name = cairn_name_is_empty(party.title) ? party.preset : party.title;
    const char* title = cairn_words_of(registry, name);
    const cairn_phrase thing = in_passing(registry, name);
    const cairn_phrase article = cairn_menu_words(registry, "cause.the", CAIRN_WORDS_BLANKS({"thing", ""}));
    if (is_proper_name(title)) {
        return cairn_phrase_of("%s", title);
    }
    if (strncasecmp(title, article.text, strlen(article.text)) == 0) {
        return thing;
    }
    const bool is_a_second = subject != NULL && !cairn_name_is_empty(party.preset) &&
                             cairn_name_equals(subject->preset, party.preset) &&
                             !cairn_entity_equals(subject->entity, party.entity);
    return cairn_menu_words(registry, is_a_second ? "cause.another" : "cause.the",
                            CAIRN_WORDS_BLANKS({"thing", thing.text}));
}

static cairn_phrase id_of_sentence(const cairn_registry* registry, const cairn_mishap* mishap)
{
    if (mishap->kind == CAIRN_MISHAP_ALARM) {
        const cairn_phrase id =
            cairn_phrase_of("cause.alarm.%s", cairn_registry_spell(registry, mishap->how));
        return cairn_words_find(registry, cairn_name_of(id.text)) != NULL ? id
                                                                          : cairn_phrase_of("cause.alarm");
    }
    if (mishap->kind == CAIRN_MISHAP_AFFLICTION) {
        return cairn_phrase_of("cause.affliction");
    }
    const char* delivery = CAIRN_TYPE(cairn_delivery)->choices[mishap->delivery];
    const cairn_phrase by_type =
        cairn_phrase_of("cause.%s.%s", delivery, cairn_registry_spell(registry, mishap->how));
    if (cairn_words_find(registry, cairn_name_of(by_type.text)) != NULL) {
        return by_type;
    }
    if (mishap->delivery == CAIRN_DELIVERY_AILMENT) {
        return cairn_phrase_of("cause.%s", cairn_name_is_empty(mishap->effect) ? "harm" : "ailment");
    }
    const bool names_means =
        is_known(mishap->means) && !cairn_entity_equals(mishap->means.entity, mishap->culprit.entity);
    return cairn_phrase_of("cause.%s%s", delivery, names_means ? "_with" : "");
}

cairn_phrase cairn_tell_mishap(const cairn_registry* registry, const cairn_mishap* mishap)
{
    const bool is_alarm = mishap->kind == CAIRN_MISHAP_ALARM;
    const bool is_caught = mishap->kind == CAIRN_MISHAP_AFFLICTION && is_known(mishap->means);
    const cairn_mishap_party blamed =
        is_caught || !is_known(mishap->culprit) ? mishap->means : mishap->culprit;
    const bool has_no_subject =
        mishap->kind == CAIRN_MISHAP_WOUND && mishap->delivery == CAIRN_DELIVERY_AILMENT;
    const cairn_mishap_party subject = has_no_subject ? (cairn_mishap_party){0} : blamed;
    const cairn_phrase culprit = mention(registry, blamed, is_alarm ? &mishap->victim : NULL);
    const cairn_phrase victim = mention(registry, mishap->victim, is_alarm ? NULL : &subject);
    const cairn_phrase means = mention(registry, mishap->means, &subject);
    const cairn_effect_type* effect =
        cairn_registry_find(registry, CAIRN_TYPE(cairn_effect_type), mishap->effect);
    const cairn_phrase state = in_passing(
        registry, effect != NULL && !cairn_name_is_empty(effect->title) ? effect->title : mishap->effect);
    cairn_mishap told = *mishap;
    told.culprit = blamed;
    cairn_phrase sentence =
        cairn_menu_words(registry, id_of_sentence(registry, &told).text,
                         CAIRN_WORDS_BLANKS({"culprit", culprit.text}, {"victim", victim.text},
                                            {"means", means.text}, {"effect", state.text}));
    const char first = sentence.text[0];
    sentence.text[0] = (char)(first >= 'a' && first <= 'z' ? first - 'a' + 'A' : first);
    return sentence;
}
