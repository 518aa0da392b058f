/* trial.h: one schedule of a program, on the system and under the oracles. All that touches only data and settled
 * signals happens by itself, as early as it can; what touches a contested signal is a move, and the caller picks among
 * those. The same roles and the same picks give the same trial. A trial borrows its setup and roles, and can be begun
 * again any number of times. */
#ifndef LLKFUZZ_HARNESS_EXPLORE_TRIAL_H
#define LLKFUZZ_HARNESS_EXPLORE_TRIAL_H

#include "harness/explore/roles.h"
#include "harness/explore/sanitizer.h"
#include "oracles/noc/cache.h"
#include "oracles/noc/violation.h"

enum noc_move_kind {
    MOVE_STAGE,
    MOVE_CORE,
    MOVE_LAUNCH,
    MOVE_POLL, /* one load of a failing loop over several contested words, which then holds a value that may go stale */
};

struct noc_move {
    enum noc_move_kind kind;
    uint32_t core;  /* that moves, or that issued the stage */
    uint32_t stage; /* for MOVE_STAGE */
};

/* Past these a trial is cut short. */
enum { TRIAL_STEPS_MAX = 400000000, TRIAL_EVENTS_MAX = 8000000, TRIAL_MEMORY_BYTES_MAX = 512 << 20 };

struct trial_core {
    bool asleep, counting;            /* in a loop that fails; in one that also counts its turns */
    bool torn;                        /* that loop reads several contested words */
    bool runs_on;                     /* its counting loop is left to run, since nothing else can move */
    bool unfenced;                    /* the wait that it is passing could have failed without emptying the cache */
    bool stale;                       /* it did so with the cache on, and never gets out */
    bool saw_contested;               /* since its last other event */
    uint32_t exit;                    /* its NOC_EXIT event in this launch, or INDEX_NONE */
    uint32_t result;                  /* the NOC_ACK of its last atomic, or INDEX_NONE */
    uint64_t history, learnt, digest; /* for the fingerprint */
    uint64_t digest_turns;            /* the core's count of turns when the digest was taken */
};

struct noc_trial {
    const struct noc_setup *setup;
    struct noc_roles *roles;
    struct system *system;
    struct noc_order order;
    struct noc_signals signals;
    struct noc_races races;
    struct noc_cache cache;
    struct noc_contents contents;
    struct sanitizer sanitizer;
    /* stb_ds arrays. */
    struct noc_move *moves;
    struct noc_violation *violations; /* complete after noc_trial_end */
    struct noc_stuck *stuck;
    const char *cut;     /* the bound that ended it early, or NULL */
    const char *inexact; /* why its moves may not be all that there are, or NULL */
    uint64_t looks;      /* times that a core looked ahead, and the loads that it met on the way */
    uint32_t launch;
    /* The rest is private. */
    struct trial_core *cores;
    struct compute_trace **compute_traces; /* for each of the system's tiles; NULL if it has no coprocessor */
    uint32_t *held;
    uint32_t busy_rounds; /* since the system last began to run */
    uint64_t *identities, fingerprint;
    struct index_map seen;
    struct poll_analysis analysis;
    size_t roles_learnt;
    uint32_t first_transfer; /* of this launch */
    bool in_kernels, judged_exits, over;
};

struct noc_trial *noc_trial_new(const struct noc_setup *setup, struct noc_roles *roles);
void noc_trial_free(struct noc_trial *trial);

/* These two run on until a move has to be picked, and return how many `moves` there are: 0 when the trial is over. */
size_t noc_trial_begin(struct noc_trial *trial);
size_t noc_trial_move(struct noc_trial *trial, size_t move);
/* Gathers the violations so far. False if a role has risen, so that they cannot be trusted. */
bool noc_trial_end(struct noc_trial *trial);
bool noc_trial_is_sound(const struct noc_trial *trial);

/* Equal for two trials of one program whose memories, cores and orders of events are alike, and so their futures. */
uint64_t noc_trial_fingerprint(struct noc_trial *trial);

#endif
