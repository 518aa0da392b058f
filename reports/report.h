/* report.h: all that one command found and left unchecked; verdict.h says what follows from it. The lists are stb_ds
 * arrays, and every string lies in the report's arena. `struct report report = {0}` is an empty one. */
#ifndef LLKFUZZ_REPORTS_REPORT_H
#define LLKFUZZ_REPORTS_REPORT_H

#include <stdint.h>

#include "oracles/finding.h"
#include "reports/grid.h"
#include "reports/verdict.h"

/* How the cases of Tenstorrent's suite ended. One that did not build, or met what the model lacks, is a gap. */
struct report_tests {
    size_t passed, failed, skipped, gaps;
};

/* One check on one chip, over generated cases or over one case file. */
struct report_run {
    enum chip chip;
    enum check check;
    const char *name;    /* the case file; NULL for generated cases */
    const char *verdict; /* NULL for the report's own verdict on this chip and check */
    size_t cases;
    bool exhaustive;
    double seconds;
    const char *note;          /* the method and its bounds, for a person; may be NULL */
    const char *finding;       /* for a case file: the id of the gravest that it shows, or NULL */
    struct report_tests tests; /* of CHECK_SUITE */
};

/* Of a gap that stands for an edit. Another job with the same edits may have run it, which `merge` finds out. */
enum gap_edit { EDIT_NONE, EDIT_NOT_RUN, EDIT_NOT_IN_SHARD, EDIT_KIND_COUNT };
extern const char *const gap_edit_names[EDIT_KIND_COUNT]; /* the first is NULL */

/* Something that was not checked. */
struct report_gap {
    enum chip chip;
    enum check check;
    const char *what, *why;
    /* Whoever adds the gap sets this if it lies outside what a whole sign-off covers. The report clears it again if the
     * user has asked about it all the same. A gap that keeps it does not make the verdict INCOMPLETE. */
    bool tolerated;
    const char *op; /* a static name, if the check judges nothing of that op */
    enum gap_edit edit;
};

/* An edited place of the tree, and how far all its edited lines were checked. */
struct report_edit {
    const char *what; /* as in a gap */
    bool ran, judged;
};

/* What the user has asked about. All is borrowed. */
struct report_request {
    const struct report *baseline; /* whose findings are known; may be NULL */
    const char **only;             /* stb_ds array: the patterns of --only */
    bool names_cases;              /* the run is of the user's cases or script, and of nothing that was generated */
};

enum site_status { SITE_UNREACHED, SITE_REACHED, SITE_SHADOWED, SITE_FIRED };

struct report_site {
    enum chip chip;
    struct place place;
    const char *layer, *text;
    enum site_status status;
    const char *why; /* the op and rule that fired it, or why none did */
};

/* What the asserts check ran of one op. */
struct report_op {
    enum chip chip;
    const char *name;
    bool checked, exhaustive;
    size_t valid, invalid, unspecified;
    struct grid grid;
};

/* An audit's rows. */
struct report_table {
    enum chip chip;
    enum check check;
    const char *title, *totals;
    const char *const *columns;
    size_t column_count;
    const char *const *cells; /* row by row */
    size_t row_count;
};

/* A further file for the output folder. */
struct report_file {
    const char *name, *text;
};

/* A waiver that needs attention. */
struct report_waiver_note {
    struct place place;
    const char *note;
};

/* A cover that would waive some cases of a finding, as lines of a file of waivers. */
struct report_suggestion {
    const char *finding, *cover;
};

/* `count` is 0 for a run that is no shard. */
struct report_shard {
    unsigned index, count;
    const char *of; /* what was selected: shards of one run agree on it */
};

struct report {
    const char *release, *sha256;
    const char *sources;     /* the tree's files that were compiled, as sha256sum lists them */
    const char *fingerprint; /* of the tree, whatever was compiled */
    const char *options;     /* those that narrowed the run or changed its rules, as typed; may be NULL */
    const char *compiler;    /* that built the guests; may be NULL */
    const char *asserts;     /* the assert mode; may be NULL */
    const char *replay;  /* the options with which `llkfuzz run` replays a finding, quoted for a shell; may be NULL */
    const char *changes; /* with --changed, a hash of the edited files' names; else NULL */
    struct report_shard shard;
    uint64_t seed;
    enum severity fail_on;
    struct report_request request;
    struct report_run *runs;
    struct finding *findings;
    struct report_gap *gaps;
    struct report_edit *edits;
    struct report_site *sites;
    struct report_op *ops;
    struct report_table *tables;
    struct report_file *files;
    struct report_waiver_note *waiver_notes;
    struct report_suggestion *suggestions;
    struct arena arena;
};

/* An empty report that judges as `whole` does. */
struct report report_part(const struct report *whole);

/* These copy what they are given. Findings with one id become one, which is waived only if all were; the gravest of
 * those that are not waived, or else of all, speaks for them. A gap that is there already is not added again. */
void report_add_run(struct report *report, struct report_run run);
void report_add_finding(struct report *report, const struct finding *added);
void report_add_gap(struct report *report, struct report_gap gap);
void report_add_edit(struct report *report, struct report_edit edit);
void report_add_site(struct report *report, struct report_site site);
void report_add_waiver_note(struct report *report, struct place place, const char *note);
void report_add_suggestion(struct report *report, const char *finding, const char *cover);
void report_add_table(struct report *report, struct report_table table);
void report_add_file(struct report *report, const char *name, const char *text);

/* Sets `sha256` too: the hash of the list. */
void report_set_sources(struct report *report, const char *sources);

/* Adds all that `part` holds, apart from its tree and options. */
void report_absorb(struct report *report, const struct report *part);

/* Puts the findings in order of urgency. */
void report_sort(struct report *report);
void report_free(struct report *report);

/* The chips that the report says anything about. */
unsigned report_chips(const struct report *report);
const char *site_status_name(enum site_status status);

#endif
