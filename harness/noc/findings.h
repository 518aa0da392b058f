/* findings.h: from a trouble to a finding, with its story and the reproducer that replays its schedule. */
#ifndef LLKFUZZ_HARNESS_NOC_FINDINGS_H
#define LLKFUZZ_HARNESS_NOC_FINDINGS_H

#include "generators/program/program_case.h"
#include "harness/noc/names.h"
#include "harness/noc/search.h"

/* The trouble must have a rule. The id lies in the namer's arena. */
const char *noc_finding_id(const struct namer *namer, const struct noc_trouble *trouble);
/* The trouble must have a rule. The finding lies in the namer's arena. With no `source`, the reproducer has only the
 * schedule. */
struct finding noc_finding(const struct namer *namer, const struct noc_trouble *trouble,
                           const struct program_case *source, size_t combination, const struct noc_schedule *schedule);

/* Reads a reproducer's `schedule`. Free the two lists even if this fails. */
bool noc_schedule_read(const struct node *node, const struct noc_grid *grid, struct noc_schedule *schedule,
                       struct error *error);

#endif
