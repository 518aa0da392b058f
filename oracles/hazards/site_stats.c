#include "oracles/hazards/site_stats.h"

void site_stats_free(struct site_stats *site_stats)
{
    for (size_t i = 0; i < arrlenu(site_stats->sites); i++) {
        arrfree(site_stats->sites[i].fields);
    }
    for (size_t i = 0; i < COUNT_OF(site_stats->words); i++) {
        arrfree(site_stats->words[i].writers);
    }
    arrfree(site_stats->sites);
}

static struct site_record *site_at(struct site_stats *site_stats, struct origin origin)
{
    while (arrlenu(site_stats->sites) <= origin.call_stack->site_id) {
        arrput(site_stats->sites, ((struct site_record){0}));
    }
    struct site_record *site = &site_stats->sites[origin.call_stack->site_id];
    site->thread = origin.thread;
    return site;
}

/* False if the word has this writer and these bits already. */
static bool note_writer(struct word_record *word, const struct write *write)
{
    word->threads |= 1u << write->by.thread;
    for (struct word_writer *writer = word->writers; writer < word->writers + arrlenu(word->writers); writer++) {
        if (writer->call_stack->site_id == write->by.call_stack->site_id && writer->route == write->route) {
            const bool is_new = write->mask & ~writer->mask;
            writer->mask |= write->mask;
            writer->mutexes &= write->mutexes;
            return is_new;
        }
    }
    arrput(word->writers,
           ((struct word_writer){write->by.call_stack, write->by.thread, write->route, write->mask, write->mutexes}));
    return true;
}

void site_stats_note_write(struct site_stats *site_stats, const struct fields *fields, const struct write *write)
{
    if (!site_stats || !note_writer(&site_stats->words[write->slot], write)) {
        return;
    }
    struct word_record *word = &site_stats->words[write->slot];
    if (word->grade == WORD_UNSHARED && __builtin_popcount(word->threads) > 1) {
        word->grade = WORD_SAFE_FRAGILE;
    }
    struct site_record *site = site_at(site_stats, write->by);
    const struct field_list named = fields_in_word(fields, write->word);
    site->call_stack = site->call_stack ? site->call_stack : write->by.call_stack;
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

void site_stats_note_grade(struct site_stats *site_stats, struct origin origin, enum stall_grade grade,
                           const char *rule, struct guard guard)
{
    if (!site_stats) {
        return;
    }
    struct site_record *site = site_at(site_stats, origin);
    if (!site->changed || grade > site->grade || (grade == site->grade && site->guard.kind == GUARD_NONE)) {
        site->call_stack = origin.call_stack;
        site->grade = grade;
        site->rule = rule;
        site->guard = guard;
    }
    site->changed = true;
}

void site_stats_note_sync(struct site_stats *site_stats, struct origin origin, bool syncs_all)
{
    if (site_stats) {
        struct site_record *site = site_at(site_stats, origin);
        site->sync = site->sync ? site->sync : origin.call_stack;
        site->syncs_all = syncs_all;
    }
}

void site_stats_note_overlap(struct site_stats *site_stats, uint32_t slot, uint32_t bits,
                             const struct hazard_violation *violation)
{
    if (site_stats) {
        struct word_record *word = &site_stats->words[slot];
        const enum word_grade grade = violation->verdict == VERDICT_RACE ? WORD_RACE : WORD_LATENT;
        word->overlap |= bits;
        if (grade > word->grade) {
            word->grade = grade;
            word->rule = violation->rule;
            word->blamed = violation->at.call_stack;
            word->handshake = violation->handshake;
        }
    }
}
