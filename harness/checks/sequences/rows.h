/* rows.h: the tables of reconfig-stall and cfg-word-overlap: a row for every site and every shared word, the safe ones
 * too, with totals. */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_ROWS_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_ROWS_H

#include "harness/checks/sequences/redundant_sync.h"

/* One chip's results. All are NULL for a chip that was not run. */
struct chip_rows {
    const struct site_stats *site_stats;
    const struct fields *fields;
    const struct redundant_sync *redundant_sync;
};

/* Adds each chip's tables for the selected checks to the report. An audit also prints them, and adds
 * audit.<arch>.json. With --changed, only rows in the changed files are kept. */
void rows_publish(struct session *session, const struct chip_rows chips[CHIP_COUNT], bool is_audit);

#endif
