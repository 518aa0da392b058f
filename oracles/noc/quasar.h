/* quasar.h: violations in Quasar's terms. The same trace means the same fault on every chip, but where Quasar's counts,
 * cache or buffers differ, so do the rule behind it and its remedy. */
#ifndef LLKFUZZ_ORACLES_NOC_QUASAR_H
#define LLKFUZZ_ORACLES_NOC_QUASAR_H

#include "oracles/noc/violation.h"

struct noc_violation noc_quasar_violation(const struct noc_trace *trace, struct noc_violation violation);

/* What a kernel leaves behind for the next one, since Quasar's firmware resets neither counts nor command buffers.
 * Whether a transfer leaves its count out for good; and a transaction id that is still set at `exit`. */
bool noc_miscount_violation(const struct noc_trace *trace, uint32_t transfer, struct noc_violation *violation);
struct noc_violation noc_id_left_set_violation(const struct noc_trace *trace, uint32_t exit);

#endif
