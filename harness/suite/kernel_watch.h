/* kernel_watch.h: follows the kernels of one test on a tile. It knows which ELF each TRISC runs, and so where in the
 * sources each event comes from. It applies the rules of reconfig-stall and cfg-word-overlap, and words what goes wrong
 * as findings and gaps, which it adds to a report. It borrows the tree and the report. */
#ifndef LLKFUZZ_HARNESS_SUITE_KERNEL_WATCH_H
#define LLKFUZZ_HARNESS_SUITE_KERNEL_WATCH_H

#include "arch/tile/tile.h"
#include "harness/tree/tree.h"
#include "oracles/suite_rules.h"
#include "reports/report.h"

struct kernel_watch;

struct kernel_watch *kernel_watch_new(const struct tree *tree, enum chip chip, bool strict, struct report *report);
void kernel_watch_free(struct kernel_watch *watch);

/* The host has loaded this file for the thread. The stand-in compiler's list of sources lies beside it. */
bool kernel_watch_load(struct kernel_watch *watch, enum thread thread, const char *elf_path, struct error *error);

/* Before a kernel's first instruction; and when it has ended, for better or worse. */
void kernel_watch_start(struct kernel_watch *watch, struct tile *tile);
void kernel_watch_stop(struct kernel_watch *watch);
/* Adds the hazards of the test's kernels. The next kernel finds the coprocessor reset. */
void kernel_watch_end_test(struct kernel_watch *watch);

/* A fault that the model is reporting now. */
void kernel_watch_fault(struct kernel_watch *watch, const struct core *core, const struct fault *fault);
/* For a kernel that cannot go on: adds its assert, or else its hang unless a fault has stopped it. `tile` may be
 * another that has run the same programs in another order; `how` then says which, and is otherwise NULL. */
void kernel_watch_explain_stop(struct kernel_watch *watch, const struct tile *tile, const char *how);
/* Adds that the bytes which the packer wrote at `address` are others in that order. */
void kernel_watch_note_difference(struct kernel_watch *watch, uint32_t address, const char *how);

#endif
