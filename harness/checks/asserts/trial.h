/* trial.h: puts one configuration to the library, and says where the asserts and the rules disagree. A trial borrows
 * its op runner, the chip's sites and the must-pass list, and owns what it has learnt of where traps lie. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_TRIAL_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_TRIAL_H

#include "harness/debug/sites.h"
#include "harness/ops/value_run.h"
#include "oracles/must_pass.h"

enum { VIOLATIONS_MAX = 12, NO_THREAD = THREAD_COUNT };

/* One disagreement. The strings live as long as the trial. */
struct assert_violation {
    struct cause cause;
    unsigned thread;    /* or NO_THREAD */
    int use;            /* the broken one, or NO_CONSTRAINT */
    struct place place; /* the assert, if one fired */
    const char *text;   /* the assert, the compiler's words, or what the hardware rule says went wrong */
    uint32_t pc;        /* of the trap, the fault or the wait; 0 if there is none */
    /* For an assert that is missing. */
    bool late;
    unsigned caught_by; /* threads */
    enum consequence consequence;
    const char *undefined_rule;
};

/* Why a configuration could not be judged. */
struct trial_gap {
    enum { GAP_NONE, GAP_UNBUILT, GAP_UNMODELLED, GAP_CUT, GAP_UNRECORDED, GAP_SFPU, GAP_UNKNOWN_VALUES } kind;
    enum thread thread;
    struct op_runner_variant variant;
    struct fault fault; /* only `pc`, if cut */
};

/* What came of one configuration. */
struct trial_result {
    struct ruling ruling;
    unsigned fired;   /* the threads that refused it when all were given it */
    bool passed_over; /* by the results check: it asks for no definite tile */
    bool silent_twin; /* it is not valid, and its valid twin ran without an assert */
    struct trial_gap trial_gap;
    bool unweighed; /* its missing asserts do no harm in control state, and rank lowest until trial_weigh */
    unsigned violation_count;
    struct assert_violation violations[VIOLATIONS_MAX];
};

/* The best that a site has done, and on which case. */
struct site_mark {
    enum site_status status;
    const struct op *op;
    const struct rule *rule;
    bool toured; /* only a tour reached it (assert_coverage.h) */
};

struct trial {
    struct op_runner *op_runner;
    const struct sites *sites;
    const struct must_pass *must_pass; /* NULL leaves unspecified configurations unjudged */
    struct site_mark *marks;           /* one for each site */
    struct located_trap {
        uint64_t key;
        const struct site *site;
        struct place place;
    } * traps;        /* stb_ds map */
    uint64_t *silent; /* after trial_remember: hashes of valid configurations that have run without an assert */
    struct index_map consequences; /* by the hash of a configuration */
    struct arena arena;
    /* Set these after trial_init. CHECK_RESULTS judges the tiles of valid configurations, and passes over the rest. */
    enum check check;
    bool hurried; /* one stimulus for a configuration, not each */
    struct value_run value_run;
    struct release_trial *release; /* may be NULL */
    bool has_asked_release;
};

void trial_init(struct trial *trial, struct op_runner *op_runner, const struct sites *sites,
                const struct must_pass *must_pass);
void trial_free(struct trial *trial);
/* From now on, a twin that has once been silent need not run again. A fuzzer's feedback wants every run. */
void trial_remember(struct trial *trial);

/* Has the op runner build what trial_run will need for this configuration. */
void trial_want(struct op_runner *op_runner, const struct config *config);
void trial_run(struct trial *trial, const struct config *config, struct trial_result *result);
/* As probe_consequence, which costs several runs, but only the first time. */
enum consequence trial_consequence(struct trial *trial, const struct config *config);
/* Finds out what the missing asserts do to the tile. */
void trial_weigh(struct trial *trial, const struct config *config, struct trial_result *result);

/* The mark that says more. */
struct site_mark site_mark_best(struct site_mark a, struct site_mark b);

#endif
