/* describe.h: a trial's events in the user's own words: cores, buffers, semaphores and source lines. A describer
 * borrows all that it holds, and the strings that it returns lie in its arena or belong to the images. */
#ifndef LLKFUZZ_HARNESS_EXPLORE_DESCRIBE_H
#define LLKFUZZ_HARNESS_EXPLORE_DESCRIBE_H

#include "harness/explore/trial.h"
#include "harness/program/kernels.h"

enum { NAMES_FRAMES_MAX = 48 };

struct describer {
    const struct program *program;
    struct kernel_image *const *images; /* one for each of the program's kernels */
    const struct tree *tree;
    const struct noc_trial *trial;
    const struct noc_trace *trace;
    struct arena *arena;
};

/* The event's call stack, innermost first. Returns how many frames it has. */
size_t describe_stack(const struct describer *describer, uint32_t event, struct place frames[NAMES_FRAMES_MAX]);
/* The innermost frame that is the kernel's own, and not the library's. Its file is NULL for the host. */
struct place describe_place(const struct describer *describer, uint32_t event);
/* The same two for a site of an image whose kernel is `source`. */
size_t describe_site_stack(const struct kernel_image *image, const struct noc_site *site,
                           struct place frames[NAMES_FRAMES_MAX]);
struct place describe_site(const struct kernel_image *image, const char *source, const struct noc_site *site);
/* The file and the text of that line without white space: the same however lines move. */
const char *describe_statement(const struct describer *describer, uint32_t event);
/* The same for a place in a core's kernel. */
const char *describe_statement_at(const struct describer *describer, uint32_t core, struct place place);

/* "BRISC (1, 0)". */
const char *describe_core(const struct describer *describer, uint32_t core);
/* "(1, 0)" or "DRAM channel 2". */
const char *describe_memory(const struct describer *describer, uint32_t memory);
/* "semaphore 'ready'", with nothing that depends on where the case's memories lie. */
const char *describe_object(const struct describer *describer, struct noc_span span);
/* Likewise, for a finding's id, which is the same whether or not a script's tensors and scratchpads are known. */
const char *describe_object_in_id(const struct describer *describer, struct noc_span span);
/* "bytes 0 to 255 of buffer 'inbox' on (1, 0)". */
const char *describe_span(const struct describer *describer, struct noc_span span);
/* "posted multicast write". */
const char *describe_transfer(const struct describer *describer, const struct noc_transfer *transfer);
/* What the event does, as the rest of a sentence about its core. */
const char *describe_action(const struct describer *describer, uint32_t event);

#endif
