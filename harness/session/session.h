/* session.h: what every check of one command shares: the options, the tree and its builder, the waivers, and the
 * report that the checks add to. One host thread at a time adds to the report. */
#ifndef LLKFUZZ_HARNESS_SESSION_SESSION_H
#define LLKFUZZ_HARNESS_SESSION_SESSION_H

#include "harness/debug/coverage.h"
#include "harness/impact/affected_ops.h"
#include "harness/session/pinned_release.h"
#include "harness/toolchain/builder.h"
#include "harness/tree/changes.h"
#include "oracles/waivers.h"
#include "reports/profile/profile.h"
#include "reports/report.h"

#define SESSION_DEFAULT_SEED 1

/* The strings are borrowed, and the lists are stb_ds arrays. */
struct session_options {
    unsigned chips;              /* --arch; 0 if none was given */
    unsigned checks;             /* --check; 0 if none was given */
    enum check *check_order;     /* --check, as they were named */
    const char **only;           /* --only */
    const char *changed;         /* --changed: the base, or NULL */
    unsigned shard, shard_count; /* --shard; 0 if it was not given */
    const char *tree, *release, *compiler, *out;
    const char *python;        /* --python */
    const char **descriptions; /* --ops */
    const char *corpus;        /* fuzz: the target's folder */
    unsigned jobs;
    uint64_t seed;
    const char **waivers, **added_waivers;
    const char *baseline;
    bool no_waivers, no_sanitizer, strict, require_proof, verbose;
    double budget;    /* scales the work of each search */
    bool names_cases; /* run and audit: the user's own cases or script */
    enum severity fail_on;
    enum assert_mode asserts;
    bool trace, dry_run, profile; /* run */
    bool regression;              /* run: the user is told which cases are fixed */
    bool shrink;                  /* minimize: reproducers of written cases are to be shrunk too */
    bool prints_rows;             /* audit */
    bool fail_fast;               /* conform */
    bool record_must_pass;        /* conform */
    const char *must_pass;        /* the folder of must-pass lists, if not the shipped one */
    const char *suggest_waivers;
};

/* With every default but `jobs` and `out`. */
struct session_options session_default_options(void);

/* How a session talks to its user while it runs. Either function may be NULL, and must be thread-safe. */
struct session_voice {
    void (*status)(void *context, const char *line); /* what is going on; replaces the last one */
    void (*print)(void *context, const char *text);  /* results */
    void *context;
};

struct session {
    struct session_options options;
    struct session_voice voice;
    struct tree *tree;
    struct builder *builder;
    struct changes changes;            /* with --changed */
    struct coverage *coverage;         /* likewise; else NULL */
    struct affected_ops *affected_ops; /* with conform --changed */
    const char **aimed_at;             /* with fuzz ops --changed: an stb_ds array that stands for --only */
    struct waivers waivers;
    struct pinned_release *pinned_release;
    struct report baseline, report;
    struct text printed;                 /* by kernels, for dprint.log */
    struct profile profiles[CHIP_COUNT]; /* with --profile */
    const char *op, *traits;             /* of the op call under way, for waivers; else NULL */
};

/* Reads the waivers, and opens the tree and the toolchain. Close the session even if this fails. */
bool session_open(struct session *session, const struct session_options *options, struct session_voice voice,
                  struct error *error);
/* Completes the report once the checks have run. */
void session_finish(struct session *session);
void session_close(struct session *session);

/* Reads the chip's memory map. If the tree has none that compiles, `facts->l1_end` is 0, and the report has a gap for
 * each of the set of `checks`. False if the environment fails. */
bool session_facts(struct session *session, enum chip chip, unsigned checks, struct chip_facts *facts,
                   struct error *error);

void session_status(const struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);
void session_print(const struct session *session, const char *text);
/* The chips and the checks that the options select, as sets. */
unsigned session_chips(const struct session_options *options);
unsigned session_checks(const struct session_options *options);
/* Whether --only picks the op, or the generated protocol, of this name. */
bool session_selects(const struct session_options *options, const char *name);

/* False if --only, --shard, --changed or --fail-fast may leave anything out. */
bool session_is_whole(const struct session_options *options);
/* Whether --changed picks what was built from these files of the tree; true without that option. */
bool session_touches(const struct session *session, const char *const *tree_files, size_t count);

/* Seconds on a steady clock, for the report's timings only. */
double session_clock(void);

#endif
