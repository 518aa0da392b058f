/* Each check's verdict on each kind of fault, and a program's remedy for it. */
#include "oracles/noc/remedies.h"
#include "tests/support/suite.h"

#define NONE VERDICT_COUNT

static const struct {
    struct fault fault;
    enum verdict in_op, in_sequence, in_program, in_strict_program;
} cases[] = {
    {{FAULT_WILD, "T-MAP-6"}, VERDICT_UNDEFINED, VERDICT_UNDEFINED, VERDICT_CORRUPTION, VERDICT_CORRUPTION},
    {{FAULT_WILD, "N-MC-6"}, VERDICT_UNDEFINED, VERDICT_UNDEFINED, VERDICT_DEADLOCK, VERDICT_DEADLOCK},
    {{FAULT_UNDEFINED, "T-UB-5"}, VERDICT_UNDEFINED, VERDICT_UNDEFINED, VERDICT_UNDEFINED, VERDICT_UNDEFINED},
    {{FAULT_UNDEFINED, "T-UB-5", .minor = true}, VERDICT_UNDEFINED, VERDICT_UNDEFINED, NONE, NONE},
    {{FAULT_UNDEFINED, "T-UB-11"}, VERDICT_UNDEFINED, VERDICT_UNDEFINED, VERDICT_LATENT, VERDICT_UNDEFINED},
    {{FAULT_UNBALANCED, "T-SEM-1"}, VERDICT_DEADLOCK, VERDICT_DEADLOCK, VERDICT_DEADLOCK, VERDICT_DEADLOCK},
    {{FAULT_STALE_LOAD, "T-CFG-9"}, VERDICT_LATENT, NONE, NONE, NONE},
    {{FAULT_GAP, RULE_GAP}, NONE, NONE, NONE, NONE},
};

START_TEST(each_check_has_its_own_verdict)
{
    ck_assert_int_eq(fault_verdict(&cases[_i].fault, FAULT_IN_OP), cases[_i].in_op);
    ck_assert_int_eq(fault_verdict(&cases[_i].fault, FAULT_IN_SEQUENCE), cases[_i].in_sequence);
    ck_assert_int_eq(fault_verdict(&cases[_i].fault, FAULT_IN_PROGRAM), cases[_i].in_program);
    ck_assert_int_eq(fault_verdict(&cases[_i].fault, FAULT_IN_STRICT_PROGRAM), cases[_i].in_strict_program);
}
END_TEST

START_TEST(a_kernels_wild_pointer_is_told_as_an_access_outside_l1)
{
    struct fault fault = {FAULT_WILD, "T-MAP-6", "an access to an address where there is nothing",
                          .span = {3, 0x200000, 4}, .stores = true};
    struct noc_violation violation = noc_fault_violation(&fault, FAULT_IN_PROGRAM, false, 0);
    ck_assert_str_eq(violation.rule, "N-SAN-1");
    ck_assert_str_eq(violation.what, "a store lies outside L1");
    ck_assert_uint_eq(violation.span.address, 0x200000);

    fault.span.address = 0xFFF00000;
    violation = noc_fault_violation(&fault, FAULT_IN_PROGRAM, false, 0);
    ck_assert_str_eq(violation.rule, "T-MAP-6");

    fault = (struct fault){FAULT_GAP, RULE_GAP, "an unknown register"};
    ck_assert_ptr_null(noc_fault_violation(&fault, FAULT_IN_PROGRAM, false, 0).rule);
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, each_check_has_its_own_verdict, 0, COUNT_OF(cases));
    tcase_add_test(tests, a_kernels_wild_pointer_is_told_as_an_access_outside_l1);
}
