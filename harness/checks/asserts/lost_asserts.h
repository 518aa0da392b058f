/* lost_asserts.h: asserts that another of the thread's calls stands in for. Every call of a driver gets the same bad
 * value, so the thread still refuses it when one of them stops doing so; but a kernel may pass it to that call alone.
 * The must-pass list therefore keeps cases for which it names each function that refuses them. */
#ifndef LLKFUZZ_HARNESS_CHECKS_ASSERTS_LOST_ASSERTS_H
#define LLKFUZZ_HARNESS_CHECKS_ASSERTS_LOST_ASSERTS_H

#include "harness/checks/asserts/trial.h"

/* Fills the list's refusals with a few of the plan's cases for each assert and rule. `plan` is a stb_ds array. */
void lost_asserts_record(struct op_runner *op_runner, const struct sites *sites, const struct config *plan,
                         struct arena *arena, struct must_pass *list);

/* Has the op runner build what lost_asserts_report will need. */
void lost_asserts_want(struct op_runner *op_runner, const struct must_pass *list);
/* Adds a LOST-ASSERT for each function that no longer refuses a listed case. If the stb_ds array `among` is not NULL,
 * only its cases are tried. Do not ask of an op that meets a gap, which may stop a thread short of its asserts. */
void lost_asserts_report(struct op_runner *op_runner, const struct sites *sites, const struct must_pass *list,
                         const struct config *among, struct report *report);

#endif
