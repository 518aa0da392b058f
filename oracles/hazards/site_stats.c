#include "oracles/hazards/site_stats.h"

#include <string.h>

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
static bool note_writer(struct word_record *word, struct word_writer added)
{
    word->threads |= 1u << added.thread;
    if (word->grade == WORD_UNSHARED && __builtin_popcount(word->threads) > 1) {
        word->grade = WORD_SAFE_FRAGILE;
    }
    for (struct word_writer *writer = word->writers; writer < word->writers + arrlenu(word->writers); writer++) {
        if (writer->call_stack->site_id == added.call_stack->site_id && writer->route == added.route) {
            const bool is_new = added.mask & ~writer->mask;
            writer->mask |= added.mask;
            writer->mutexes &= added.mutexes;
            return is_new;
        }
    }
    arrput(word->writers, added);
    return true;
}

static void note_field(struct site_record *site, const struct field *field)
{
    for (size_t i = 0; i < arrlenu(site->fields); i++) {
        if (strcmp(site->fields[i]->name, field->name) == 0) {
            return;
        }
    }
    arrput(site->fields, field);
}

void site_stats_note_write(struct site_stats *site_stats, const struct fields *fields, const struct write *write)
{
    const struct word_writer writer = {write->by.call_stack, write->by.thread, write->route, write->mask,
                                       write->mutexes};
    if (!site_stats || !note_writer(&site_stats->words[write->slot], writer)) {
        return;
    }
    struct site_record *site = site_at(site_stats, write->by);
    const struct field_list named = fields_in_word(fields, write->word);
    site->call_stack = site->call_stack ? site->call_stack : write->by.call_stack;
    for (size_t i = 0; i < named.count; i++) {
        if (named.items[i]->mask & write->mask) {
            note_field(site, named.items[i]);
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

static void merge_site(struct site_stats *site_stats, const struct site_record *later)
{
    const struct origin origin = {later->call_stack, .thread = (uint8_t)later->thread};
    if (later->sync) {
        site_stats_note_sync(site_stats, (struct origin){later->sync, .thread = origin.thread}, later->syncs_all);
    }
    if (later->changed) {
        site_stats_note_grade(site_stats, origin, later->grade, later->rule, later->guard);
    }
    if (later->call_stack) {
        struct site_record *site = site_at(site_stats, origin);
        site->call_stack = site->call_stack ? site->call_stack : later->call_stack;
        for (size_t i = 0; i < arrlenu(later->fields); i++) {
            note_field(site, later->fields[i]);
        }
    }
}

static void merge_word(struct word_record *word, const struct word_record *later)
{
    for (size_t i = 0; i < arrlenu(later->writers); i++) {
        note_writer(word, later->writers[i]);
    }
    word->overlap |= later->overlap;
    if (later->grade > word->grade) {
        word->grade = later->grade;
        word->rule = later->rule;
        word->blamed = later->blamed;
        word->handshake = later->handshake;
    }
}

void site_stats_merge(struct site_stats *site_stats, const struct site_stats *later)
{
    for (size_t i = 0; i < arrlenu(later->sites); i++) {
        merge_site(site_stats, &later->sites[i]);
    }
    for (size_t i = 0; i < COUNT_OF(later->words); i++) {
        merge_word(&site_stats->words[i], &later->words[i]);
    }
}
