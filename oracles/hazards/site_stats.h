/* site_stats.h: every site that wrote config in any run, the safe ones too, and every word with its writers: what an
 * audit's rows are made of. It borrows call stacks and fields. `struct site_stats site_stats = {0}` is empty, and each
 * function that adds to one does nothing with NULL. */
#ifndef LLKFUZZ_ORACLES_HAZARDS_SITE_STATS_H
#define LLKFUZZ_ORACLES_HAZARDS_SITE_STATS_H

#include "oracles/hazards/config_write_log.h"

enum guard_kind { GUARD_NONE, GUARD_WAIT, GUARD_SYNC, GUARD_HANDSHAKE };

struct guard {
    enum guard_kind kind;
    const struct call_stack *call_stack;
    uint32_t conditions; /* of a wait */
};

/* From best to worst. */
enum stall_grade { STALL_SAFE, STALL_HARDENING_GAP, STALL_OPEN, STALL_LIVE_BUG, STALL_GRADE_COUNT };

struct site_record {
    const struct call_stack *call_stack; /* of its worst run; NULL if the site wrote no config */
    enum thread thread;
    enum stall_grade grade;
    const char *rule; /* unless safe */
    struct guard guard;
    bool changed;                  /* some run changed a bit that a unit reads */
    const struct field **fields;   /* stb_ds array */
    const struct call_stack *sync; /* if the site blocks its RISC */
    bool syncs_all;                /* tensix_sync, as against mop_sync */
};

struct word_writer {
    const struct call_stack *call_stack;
    enum thread thread;
    enum config_route route;
    uint32_t mask, mutexes;
};

/* From best to worst. */
enum word_grade { WORD_UNSHARED, WORD_SAFE_FRAGILE, WORD_LATENT, WORD_RACE, WORD_GRADE_COUNT };

struct word_record {
    struct word_writer *writers; /* stb_ds array */
    unsigned threads;
    enum word_grade grade;
    uint32_t overlap;
    /* Of its worst violation; NULL if it has none. */
    const char *rule;
    const struct call_stack *blamed;
    struct heard handshake;
};

struct site_stats {
    struct site_record *sites; /* stb_ds array, by site id */
    struct word_record words[2 * BANK_SLOTS];
};

void site_stats_free(struct site_stats *site_stats);

/* Adds those of later runs, whose sites have the same ids. */
void site_stats_merge(struct site_stats *site_stats, const struct site_stats *later);

/* Notes the site and the word. */
void site_stats_note_write(struct site_stats *site_stats, const struct fields *fields, const struct write *write);
void site_stats_note_grade(struct site_stats *site_stats, struct origin origin, enum stall_grade grade,
                           const char *rule, struct guard guard);
void site_stats_note_sync(struct site_stats *site_stats, struct origin origin, bool syncs_all);
void site_stats_note_overlap(struct site_stats *site_stats, uint32_t slot, uint32_t bits,
                             const struct hazard_violation *violation);

#endif
