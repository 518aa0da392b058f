/* corpus.h: what one target's jobs keep between them. It is never rewritten in place, so a job may be killed at any
 * time:
 *
 *     inputs/     one file for each, named by its SHA-1, as libFuzzer names them
 *     findings/   a reproducer for each finding that was announced
 *     crashes/    inputs on which llkfuzz itself failed
 *     afl/        AFL++'s own folder while it runs; its queues are moved to inputs/ afterwards
 *
 * One job at a time has a corpus. The paths lie in its arena. */
#ifndef LLKFUZZ_HARNESS_FUZZ_CORPUS_H
#define LLKFUZZ_HARNESS_FUZZ_CORPUS_H

#include "harness/fuzz/worker.h"

struct corpus {
    const char *inputs, *findings, *crashes, *afl;
    int lock;
    struct arena arena;
};

/* Close it even if this fails. */
bool corpus_open(struct corpus *corpus, const char *folder, struct error *error);
void corpus_close(struct corpus *corpus);

/* The paths of a folder's files, in order of name: a stb_ds array of strings in the arena. */
const char **corpus_files(const char *folder, struct arena *arena);
size_t corpus_count(const char *folder);

bool corpus_add(const struct corpus *corpus, const uint8_t *bytes, size_t size, struct error *error);
/* Copies in another corpus of the same target, with its findings, or a plain folder of inputs. */
bool corpus_import(const struct corpus *corpus, const char *folder, struct error *error);
/* Moves what AFL++ has left into inputs/ and crashes/. */
bool corpus_collect(const struct corpus *corpus, struct error *error);
/* When this returns, the reproducer is on the disk. */
bool corpus_keep_finding(const struct corpus *corpus, const struct finding *finding, struct error *error);

/* Runs every input, the smallest first. With `prune`, deletes each that adds no feature. */
bool corpus_replay(const struct corpus *corpus, struct worker *worker, bool prune, struct error *error);

#endif
