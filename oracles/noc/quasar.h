/* quasar.h: a trouble in Quasar's terms. The same trace means the same fault on every chip, but where Quasar's counts,
 * cache or buffers differ, so do the rule behind it and its remedy. */
#ifndef LLKFUZZ_ORACLES_NOC_QUASAR_H
#define LLKFUZZ_ORACLES_NOC_QUASAR_H

#include "oracles/noc/trouble.h"

struct noc_trouble noc_quasar_trouble(const struct noc_trace *trace, struct noc_trouble trouble);

#endif
