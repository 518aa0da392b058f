/* merge.h: the reports of shards, or of other jobs on one tree, as one. */
#ifndef LLKFUZZ_REPORTS_MERGE_H
#define LLKFUZZ_REPORTS_MERGE_H

#include "reports/report.h"

/* `folders` names the parts in messages. Parts of different trees are refused, and so is a set of shards with one
 * missing or repeated. `merged` must be empty. */
bool report_merge(const struct report *parts, const char *const *folders, size_t count, struct report *merged,
                  struct error *error);

#endif
