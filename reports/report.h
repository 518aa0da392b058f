/* report.h: all that one command found and left unchecked, and the verdict that follows from it. The lists are stb_ds
 * arrays, and every string lies in the report's arena. `struct report report = {0}` is an empty one. */
#ifndef LLKFUZZ_REPORTS_REPORT_H
#define LLKFUZZ_REPORTS_REPORT_H

#include <stdint.h>

#include "oracles/finding.h"
#include "reports/grid.h"

enum report_verdict { REPORT_PASS, REPORT_FAIL, REPORT_INCOMPLETE };

/* One check on one chip, over generated cases or over one case file. */
struct report_run {
    enum chip chip;
    enum check check;
    const char *name;    /* the case file; NULL for generated cases */
    const char *verdict; /* NULL for the report's own verdict on this chip and check */
    size_t cases;
    bool exhaustive;
    double seconds;
    const char *note;    /* the method and its bounds, for a person; may be NULL */
    const char *finding; /* for a case file: the id of the gravest that it shows, or NULL */
};

/* Something that was asked for and not checked. */
struct report_gap {
    enum chip chip;
    enum check check;
    const char *what, *why;
    bool tolerated; /* a stated limit of llkfuzz, which does not make the verdict INCOMPLETE */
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
    struct report_shard shard;
    uint64_t seed;
    enum severity fail_on;
    struct report_run *runs;
    struct finding *findings;
    struct report_gap *gaps;
    struct report_site *sites;
    struct report_op *ops;
    struct report_table *tables;
    struct report_file *files;
    struct report_waiver_note *waiver_notes;
    struct arena arena;
};

/* These copy what they are given. Findings with one id become one, which is waived only if all were; the gravest of
 * those that are not waived, or else of all, speaks for them. A gap that is there already is not added again. */
void report_add_run(struct report *report, struct report_run run);
void report_add_finding(struct report *report, const struct finding *finding);
void report_add_gap(struct report *report, struct report_gap gap);
void report_add_site(struct report *report, struct report_site site);
void report_add_waiver_note(struct report *report, struct place place, const char *note);
void report_add_table(struct report *report, struct report_table table);
void report_add_file(struct report *report, const char *name, const char *text);

/* Sets `sha256` too: the hash of the list. */
void report_set_sources(struct report *report, const char *sources);

/* Adds all that `part` holds, apart from its tree and options. */
void report_absorb(struct report *report, const struct report *part);

/* Puts the findings in order of urgency. */
void report_sort(struct report *report);
void report_free(struct report *report);

bool report_finding_fails(const struct report *report, const struct finding *finding);
/* For these sets of chips and checks; 0 means all. */
enum report_verdict report_verdict(const struct report *report, unsigned chips, unsigned checks);
const char *report_verdict_name(enum report_verdict verdict);
const char *report_run_verdict(const struct report *report, const struct report_run *run);
/* The chip's findings that are waived, or those that are not. Asides count as neither. */
size_t report_count_findings(const struct report *report, enum chip chip, bool waived);
/* The chips that the report says anything about. */
unsigned report_chips(const struct report *report);
const char *site_status_name(enum site_status status);

#endif
