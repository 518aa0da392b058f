/* noc_audit.h: the rows of `audit noc-sync`, and their forms: a table, text, and JSON in the shape of Tenstorrent's
 * llk-audit. `struct noc_audit audit = {0}` is empty; it owns its rows and their strings. */
#ifndef LLKFUZZ_REPORTS_NOC_AUDIT_H
#define LLKFUZZ_REPORTS_NOC_AUDIT_H

#include "base/text.h"
#include "reports/report.h"

/* What stands between a handshake's data and its signal. A row shows the weakest that was seen. */
enum noc_guard { NOC_GUARD_NO_DATA, NOC_GUARD_ACKNOWLEDGED, NOC_GUARD_SAME_CHANNEL, NOC_GUARD_FLUSHED, NOC_GUARD_NONE };

/* How sure the search is of a row that has no fault. */
enum noc_coverage { COVERAGE_ALL, COVERAGE_SAMPLED, COVERAGE_CUT };

struct noc_audit_row {
    struct place signaller, waiter; /* either file is NULL if no such side was seen */
    const char *object;
    const char *kind; /* of the signal: "inc", "set" or "mcast"; or "none" */
    enum noc_guard guard;
    size_t sent, awaited; /* signals, in the largest run */
    uint32_t fan_out;
    bool reuses; /* its data goes to bytes that an earlier round's did */
    enum noc_coverage coverage;
    const char *rule, *what, *fix; /* NULL unless it has a fault */
    enum verdict verdict;
};

struct noc_audit {
    struct noc_audit_row *rows; /* stb_ds array */
    size_t trials;
    const char **files; /* stb_ds array: the tree's, that the audited programs were built from */
    struct arena arena;
};

/* Copies the row, or folds it into the one with the same places and object. */
void noc_audit_add(struct noc_audit *audit, const struct noc_audit_row *row);
void noc_audit_add_files(struct noc_audit *audit, const char *const *files, size_t count);
void noc_audit_absorb(struct noc_audit *audit, const struct noc_audit *part);
bool noc_audit_has_file(const struct noc_audit *audit, const char *file);
void noc_audit_free(struct noc_audit *audit);

/* Adds the table to the report, and the rows and totals to `text`. */
void noc_audit_publish(const struct noc_audit *audit, enum chip chip, struct report *report, struct text *text);
/* Adds audit.<arch>.json, once the report has all its gaps. `changes` is an stb_ds array of paths. */
void noc_audit_add_json(const struct noc_audit *audit, enum chip chip, bool scoped_to_changed, const char **changes,
                        struct report *report);

#endif
