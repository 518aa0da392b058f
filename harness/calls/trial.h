/* trial.h: one op call, planned or run. A run has every check of a script, and its values are judged. Findings have
 * their waivers, a case that replays them, and a plain script. */
#ifndef LLKFUZZ_HARNESS_CALLS_TRIAL_H
#define LLKFUZZ_HARNESS_CALLS_TRIAL_H

#include "harness/calls/catalog.h"
#include "harness/calls/executor.h"

/* Makes calls on either chip. Fill in the first three members. It belongs to one host thread, and borrows them. */
struct caller {
    const struct session *session;
    const struct call_catalog *catalog;
    unsigned jobs;
    struct executor *executors[CHIP_COUNT], *of_release[CHIP_COUNT];
};

enum call_depth {
    CALL_PLAN,  /* ttnn only says what it would launch */
    CALL_ONCE,  /* no second run */
    CALL_TWICE, /* again, from the program cache */
};

/* Fill in the first members. The lists are stb_ds arrays, and the strings lie in the arena of `part`. */
struct call_trial {
    const struct value *call;
    enum chip chip;
    enum call_depth depth;
    bool is_hurried;           /* as in struct device */
    bool skips_asserts;        /* which saves half of the compiling */
    struct coverage *coverage; /* gets the lines that ran; may be NULL */
    struct noc_audit *audits;  /* NULL, or one for each chip, which gets the handshakes */
    const char *name;          /* for its gaps; may be NULL */
    /* The results. */
    const char *mistake; /* why the call is not well formed, or NULL */
    const char *refusal; /* ttnn's, or NULL */
    bool has_crashed;    /* its host; `refusal` then says so */
    struct call_program {
        const char *factory; /* "PadDeviceOperation::PadTileMulticoreProgramFactory" */
        unsigned buffers;
    } * programs;
    const char *judge;    /* of its values: "reference", "golden" or "agreement". NULL if there is none, and then: */
    const char *unjudged; /* why */
    bool was_sampled;     /* the schedules of some launch */
    const char **files;   /* ttnn's sources that its kernels were built from */
    struct report part;   /* its findings, gaps and runs */
};

void caller_free(struct caller *caller);

/* False if the environment fails. Free the trial even then. */
bool call_trial_run(struct call_trial *trial, struct caller *caller, struct error *error);
void call_trial_free(struct call_trial *trial);

#endif
