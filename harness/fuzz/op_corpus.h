/* op_corpus.h: what jobs of `fuzz ops` keep in their corpus, beside what all targets do (corpus.h):
 *
 *     calls/      each call that ran an op, a kernel or a line for the first time, as a case
 *     pending/    inputs whose findings are being shrunk, so that none is lost if the job ends first
 *     novelty     the counts of harness/calls/novelty.h, after the hash of the tree that they are of
 *
 * `folder` is the target's own. NULL keeps nothing. */
#ifndef LLKFUZZ_HARNESS_FUZZ_OP_CORPUS_H
#define LLKFUZZ_HARNESS_FUZZ_OP_CORPUS_H

#include "harness/calls/call_file.h"
#include "harness/calls/novelty.h"

bool op_corpus_keep_call(const char *folder, const struct call_trial *trial, struct error *error);
/* Appends to an stb_ds array. With `minimizes`, the folder is then left with one file for each chip. */
bool op_corpus_read_calls(const char *folder, bool minimizes, struct arena *arena, struct listed_call **calls,
                          struct error *error);

/* `*path` is for unlink, and lies in the arena. */
bool op_corpus_hold(const char *folder, const uint8_t *bytes, size_t size, struct arena *arena, const char **path,
                    struct error *error);

/* Counts of another tree are not taken. */
void op_corpus_load_novelty(const char *folder, const struct session *session, struct novelty *novelty);
bool op_corpus_save_novelty(const char *folder, const struct session *session, const struct novelty *novelty,
                            struct error *error);

#endif
