/* device.h: a chip's memory from one launch to the next. A live script and a replayed journal both go through here.
 * Each launch is run once with asserts on, and then searched with them off; what the first schedule that ends leaves in
 * memory is what the host and the next launch see. The device owns its tasks and its memory, and borrows the rest. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_DEVICE_H
#define LLKFUZZ_HARNESS_CAPTURE_DEVICE_H

#include "harness/capture/shelf.h"
#include "harness/noc/task.h"

struct device {
    struct shelf *shelf;
    const char *name;      /* of the case, for gaps and for the report's run */
    const char *reference; /* the capture's folder, as a reproducer is to name it */
    bool strict, audits;
    struct chip_facts facts;
    struct noc_storage memory;
    struct noc_task *tasks; /* stb_ds array: one for each launch that was run */
    uint32_t *numbers;      /* and which launch that was */
    uint32_t *digests;      /* and the journal's digest there */
    /* The rest is private. */
    struct index_map sampled;
    size_t watched; /* launches that had compute kernels */
    struct arena arena;
};

struct device_launch {
    uint32_t number;  /* from 1 */
    const char *test; /* or "" */
    const struct journal_core *cores;
    size_t core_count;
    const struct node *schedule; /* to try first; or NULL */
    uint32_t digest;             /* the journal's, up to here */
    bool only_run;               /* nothing is to be searched or reported: a later launch needs its results */
};

/* Free the device even if this fails. */
bool device_init(struct device *device, struct shelf *shelf, const char *name, const char *reference,
                 struct error *error);
void device_free(struct device *device);

/* `*ended` is false if the launch could not be run to its end, so that memory does not have its results. The last task
 * then has a finding or a gap that says why. */
bool device_run(struct device *device, const struct device_launch *launch, bool *ended, struct error *error);
/* A launch is left out, since the last one that was run did not end. */
void device_skip(struct device *device);
/* Adds the findings, the gaps and one run to the session's report. `audits` is NULL, or has one for each chip. */
void device_report(struct device *device, double seconds, struct noc_audit *audits);

/* Adds the text of a case that runs these launches, which are in rising order. `digest` is that of the last. */
void device_write_case(const struct device *device, const uint32_t *numbers, size_t count, uint32_t digest,
                       struct text *text);

#endif
