/* reference.h: whether a generated program is correct, from its description and the hardware's ordering rules alone.
 * It runs nothing, and knows neither the model nor the library under test. */
#ifndef LLKFUZZ_ORACLES_NOC_REFERENCE_H
#define LLKFUZZ_ORACLES_NOC_REFERENCE_H

#include "generators/handshake/calls.h"
#include "generators/handshake/handshake.h"
#include "oracles/finding.h"

struct noc_judgement {
    unsigned mistakes; /* a set of enum handshake_mistake; empty if it is correct */
    unsigned verdicts; /* a set of enum verdict: a search that catches it gives at least one */
    bool unspecified;  /* it turns on what the library may or may not do by the way */
};

struct noc_judgement noc_reference(const struct handshake *handshake, bool strict);

/* Whether the wait is one that the API gives for the call's kind of transfer. */
bool noc_wait_covers(const struct call_case *description);
/* The set of enum call_use that is safe after the wait. */
unsigned noc_safe_uses(const struct call_case *description, bool strict);
struct noc_judgement noc_call_reference(const struct call_case *description, bool strict);

#endif
