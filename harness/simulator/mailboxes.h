/* mailboxes.h: where a release's host and firmware talk to each other in a worker's L1, read from the tree, and what a
 * launch message there says. Plain data. */
#ifndef LLKFUZZ_HARNESS_SIMULATOR_MAILBOXES_H
#define LLKFUZZ_HARNESS_SIMULATOR_MAILBOXES_H

#include "arch/memory/storage.h"
#include "harness/capture/journal.h"
#include "harness/session/session.h"

/* harness/guest/mailboxes.cpp says what each is. */
/* clang-format off */
#define MAILBOX_NUMBERS(X) \
    X(go) X(signal_init) X(signal_go) X(signal_done) \
    X(config_base) X(semaphore_offset) X(cb_offset) X(cb_mask) X(cb_mask_bytes) X(first_remote_cb) \
    X(args_offsets) X(text_offsets) X(noc_mode) X(enables) X(tables) X(tables_bytes) X(map_offset)
/* clang-format on */

#define MAILBOX_AS_MEMBER(name) uint32_t name;
struct mailboxes {
    MAILBOX_NUMBERS(MAILBOX_AS_MEMBER)
};

/* Fails if the tree's mailboxes are not of a shape that is known. */
bool mailboxes_read(struct mailboxes *layout, const struct session *session, enum chip chip, struct error *error);

/* One processor's part in the worker's launch message, but for its build and the tables; and where its code is.
 * False if it has no part. */
bool mailboxes_decode(const struct mailboxes *layout, const struct noc_grid *grid, struct storage *memory,
                      struct journal_core *core, uint32_t *text);

#endif
