/* census.h: every site that wrote config in any run, the safe ones too, and every word with its writers: what an
 * audit's rows are made of. It borrows trails and fields. `struct census census = {0}` is empty, and each function that
 * adds to one does nothing with NULL. */
#ifndef LLKFUZZ_ORACLES_HAZARDS_CENSUS_H
#define LLKFUZZ_ORACLES_HAZARDS_CENSUS_H

#include "oracles/hazards/ledger.h"

enum guard_kind { GUARD_NONE, GUARD_WAIT, GUARD_SYNC, GUARD_HANDSHAKE };

struct guard {
    enum guard_kind kind;
    const struct trail *trail;
    uint32_t conditions; /* of a wait */
};

/* From best to worst. */
enum stall_grade { STALL_SAFE, STALL_HARDENING_GAP, STALL_OPEN, STALL_LIVE_BUG, STALL_GRADE_COUNT };

struct census_site {
    const struct trail *trail; /* of its worst run; NULL if the site wrote no config */
    enum thread thread;
    enum stall_grade grade;
    const char *rule; /* unless safe */
    struct guard guard;
    bool changed;                /* some run changed a bit that a unit reads */
    const struct field **fields; /* stb_ds array */
    const struct trail *sync;    /* if the site blocks its RISC */
    bool syncs_all;              /* tensix_sync, as against mop_sync */
};

struct census_writer {
    const struct trail *trail;
    enum thread thread;
    enum config_route route;
    uint32_t mask, mutexes;
};

/* From best to worst. */
enum word_grade { WORD_UNSHARED, WORD_SAFE_FRAGILE, WORD_LATENT, WORD_RACE, WORD_GRADE_COUNT };

struct census_word {
    struct census_writer *writers; /* stb_ds array */
    unsigned threads;
    enum word_grade grade;
    uint32_t overlap;
    /* Of its worst sighting; NULL if it has none. */
    const char *rule;
    const struct trail *blamed;
    struct heard handshake;
};

struct census {
    struct census_site *sites; /* stb_ds array, by site id */
    struct census_word words[2 * BANK_SLOTS];
};

void census_free(struct census *census);

/* Notes the site and the word. */
void census_note_write(struct census *census, const struct fields *fields, const struct write *write);
void census_note_grade(struct census *census, struct origin origin, enum stall_grade grade, const char *rule,
                       struct guard guard);
void census_note_sync(struct census *census, struct origin origin, bool syncs_all);
void census_note_overlap(struct census *census, uint32_t slot, uint32_t bits, const struct sighting *sighting);

#endif
