#include "oracles/suite_rules.h"

#include "base/chip.h"

#define SUITE "tt-llk/tests"

const struct hardware_rule suite_rules[] = {
    {RULE_SUITE_ASSERT, ON_TT1XX, false, "No assert fails in the kernel of a test.", SUITE},
    {RULE_SUITE_HANG, ON_TT1XX, false, "Each thread of a test's kernel comes to its end.", SUITE},
    {RULE_SUITE_ORDER, ON_TT1XX, false,
     "A test's kernel ends, and packs the same bytes, in whatever order its threads run.", "SrcASrcB.md, SyncUnit.md"},
    {RULE_SUITE_TEST, ON_TT1XX, false, "A test passes by its own judgement.", SUITE},
    {0},
};
