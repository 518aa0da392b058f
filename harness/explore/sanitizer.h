/* sanitizer.h: shows a trial's accesses to the oracles of oracles/memory/, which judge what a kernel owns and what
 * nothing wrote, and turns their faults into the trial's violations. It does nothing unless the setup's map is to be
 * checked. */
#ifndef LLKFUZZ_HARNESS_EXPLORE_SANITIZER_H
#define LLKFUZZ_HARNESS_EXPLORE_SANITIZER_H

#include "arch/tile/shadow.h"
#include "oracles/memory/unwritten.h"
#include "oracles/memory/walks.h"

struct sanitizer {
    struct memory_faults faults;
    struct ownership ownership;
    struct windows windows;
    struct walks walks;
    struct unwritten unwritten;
    /* The rest is private. */
    struct poll_analysis analysis;
    struct idle_worker {
        bool is_busy;       /* something other than a multicast has touched its circular buffers */
        uint32_t *landings; /* stb_ds array of those that did until then */
    } workers[NOC_WORKERS_MAX];
    uint32_t launch; /* that the windows are of */
};

struct noc_trial;

void sanitizer_start(struct noc_trial *trial);
void sanitizer_free(struct sanitizer *sanitizer);

/* These are for the system's observer (arch/hooks/observer.h). An access is to L1 or DRAM. */
void sanitizer_event(struct noc_trial *trial, uint32_t index);
/* Returns the part of the access whose races matter now. A read's stray bytes are followed by their mark instead, and a
 * multicast's do not matter on a core that makes no use of them. */
struct noc_span sanitizer_access(struct noc_trial *trial, uint32_t event, struct noc_span span, bool writes);
void sanitizer_update(struct noc_trial *trial, uint32_t event, struct noc_update update);
void sanitizer_steers(void *context, uint32_t core, uint8_t unknown_flags, enum shadow_use use);

/* Call it once the trial has its other violations. `is_whole` if every kernel has returned from every launch. */
void sanitizer_end(struct noc_trial *trial, bool is_whole);

#endif
