#include "oracles/hazards/census.h"

void census_free(struct census *census)
{
    for (size_t i = 0; i < arrlenu(census->sites); i++) {
        arrfree(census->sites[i].fields);
    }
    for (size_t i = 0; i < COUNT_OF(census->words); i++) {
        arrfree(census->words[i].writers);
    }
    arrfree(census->sites);
}

static struct census_site *site_at(struct census *census, struct origin origin)
{
    while (arrlenu(census->sites) <= origin.trail->site_id) {
        arrput(census->sites, ((struct census_site){0}));
    }
    struct census_site *site = &census->sites[origin.trail->site_id];
    site->thread = origin.thread;
    return site;
}

/* False if the word has this writer and these bits already. */
static bool note_writer(struct census_word *word, const struct write *write)
{
    word->threads |= 1u << write->by.thread;
    for (struct census_writer *writer = word->writers; writer < word->writers + arrlenu(word->writers); writer++) {
        if (writer->trail->site_id == write->by.trail->site_id && writer->route == write->route) {
            const bool is_new = write->mask & ~writer->mask;
            writer->mask |= write->mask;
            writer->mutexes &= write->mutexes;
            return is_new;
        }
    }
    arrput(word->writers,
           ((struct census_writer){write->by.trail, write->by.thread, write->route, write->mask, write->mutexes}));
    return true;
}

void census_note_write(struct census *census, const struct fields *fields, const struct write *write)
{
    if (!census || !note_writer(&census->words[write->slot], write)) {
        return;
    }
    struct census_word *word = &census->words[write->slot];
    if (word->grade == WORD_UNSHARED && __builtin_popcount(word->threads) > 1) {
        word->grade = WORD_SAFE_FRAGILE;
    }
    struct census_site *site = site_at(census, write->by);
    const struct field_list named = fields_in_word(fields, write->word);
    site->trail = site->trail ? site->trail : write->by.trail;
    for (size_t i = 0; i < named.count; i++) {
        bool is_new = named.items[i]->mask & write->mask;
        for (size_t j = 0; is_new && j < arrlenu(site->fields); j++) {
            is_new = site->fields[j] != named.items[i];
        }
        if (is_new) {
            arrput(site->fields, named.items[i]);
        }
    }
}

void census_note_grade(struct census *census, struct origin origin, enum stall_grade grade, const char *rule,
                       struct guard guard)
{
    if (!census) {
        return;
    }
    struct census_site *site = site_at(census, origin);
    if (!site->changed || grade > site->grade || (grade == site->grade && site->guard.kind == GUARD_NONE)) {
        site->trail = origin.trail;
        site->grade = grade;
        site->rule = rule;
        site->guard = guard;
    }
    site->changed = true;
}

void census_note_sync(struct census *census, struct origin origin, bool syncs_all)
{
    if (census) {
        struct census_site *site = site_at(census, origin);
        site->sync = site->sync ? site->sync : origin.trail;
        site->syncs_all = syncs_all;
    }
}

void census_note_overlap(struct census *census, uint32_t slot, uint32_t bits, const struct sighting *sighting)
{
    if (census) {
        struct census_word *word = &census->words[slot];
        const enum word_grade grade = sighting->verdict == VERDICT_RACE ? WORD_RACE : WORD_LATENT;
        word->overlap |= bits;
        if (grade > word->grade) {
            word->grade = grade;
            word->rule = sighting->rule;
            word->blamed = sighting->at.trail;
            word->handshake = sighting->handshake;
        }
    }
}
