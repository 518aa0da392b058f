/* expected.h: the bytes that each generated program must deliver, from its description and the meaning of the calls
 * that it makes. Each function adds the `expect` of a program case (docs/noc.md) to the case's text, so a reproducer
 * carries it. It runs nothing, and knows neither the model nor the library under test. */
#ifndef LLKFUZZ_ORACLES_NOC_EXPECTED_H
#define LLKFUZZ_ORACLES_NOC_EXPECTED_H

#include "generators/handshake/cbs.h"
#include "generators/handshake/handshake.h"
#include "generators/handshake/tensors.h"

/* For programs that have no mistake. */
void noc_expect_handshake(const struct handshake *handshake, struct text *text);
void noc_expect_call(const struct call_case *description, struct text *text);
void noc_expect_cb(const struct cb_case *description, struct text *text);
void noc_expect_tensor(const struct tensor_case *description, struct text *text);

#endif
