/* findings.h: from a trouble to a finding, with its story and the reproducer that replays its schedule. */
#ifndef LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_FINDINGS_H
#define LLKFUZZ_HARNESS_CHECKS_NOC_SYNC_FINDINGS_H

#include "generators/program/program_case.h"
#include "harness/explore/describe.h"
#include "harness/explore/search.h"

/* The trouble must have a rule. The id lies in the namer's arena. */
const char *noc_finding_id(const struct describer *describer, const struct noc_violation *violation);
/* The trouble must have a rule. The finding lies in the namer's arena. With no `source`, the reproducer has only the
 * schedule. */
struct finding noc_finding(const struct describer *describer, const struct noc_violation *violation,
                           const struct program_case *source, size_t combination, const struct noc_schedule *schedule);

/* Reads a reproducer's `schedule`. Free the two lists even if this fails. */
bool noc_schedule_read(const struct node *node, const struct noc_grid *grid, struct noc_schedule *schedule,
                       struct error *error);
/* The text of a case that replays the schedule. With no `source`, only what follows the head of a capture's case. */
const char *noc_reproducer(const struct describer *describer, const struct program_case *source, size_t combination,
                           const struct noc_schedule *schedule);

#endif
