/* device.h: a chip's memory from one launch to the next. A live script and a replayed journal both go through here.
 * Each launch is run once with asserts on, and then searched with them off; what the first schedule that ends leaves in
 * memory is what the host and the next launch see. The device owns its tasks and its memory, and borrows the rest. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_DEVICE_H
#define LLKFUZZ_HARNESS_CAPTURE_DEVICE_H

#include "harness/capture/contents.h"
#include "harness/capture/held.h"
#include "harness/capture/kernel_cache.h"
#include "harness/checks/noc_sync/task.h"

/* A launch that was run. The strings last as long as the device. */
struct device_played {
    uint32_t number, digest;                /* as in its device_launch */
    const char *where;                      /* "launch 3, ttnn.add at model.py:12, in test_add" */
    const char *test, *op;                  /* "" if there is none */
    struct place line;                      /* of the script; its file may be NULL */
    const struct kernel_image *first_image; /* NULL if its kernels do not build */
    const char *const *kernels;             /* their sources, each once */
    size_t kernel_count;
    const char *unbuilt;            /* why not, if so; else NULL */
    struct journal_outcome outcome; /* but for `is_faulty` */
};

struct device {
    struct kernel_cache *kernel_cache;
    const char *name;      /* of the case, for gaps and for the report's run */
    const char *reference; /* the capture's folder, as a reproducer is to name it */
    bool strict, audits;
    bool is_hurried;   /* searches are short, and a program that comes again is only run, with asserts off */
    bool is_version_1; /* of the capture that it replays */
    struct chip_facts facts;
    struct contents contents;
    struct noc_task *tasks;       /* stb_ds array: one for each launch that was run */
    struct device_played *played; /* likewise */
    uint32_t *numbers;            /* likewise: just their numbers */
    /* The rest is private. */
    struct index_map sampled;
    struct held held;
    bool has_unwritten_outputs; /* a launch of the op under way has left some */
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

/* Free the device even if one of these two fails. */
bool device_init(struct device *device, struct kernel_cache *kernel_cache, const char *name, const char *reference,
                 struct error *error);
bool device_init_like(struct device *device, const struct device *other, struct error *error);
void device_free(struct device *device);
/* Keeps only the memory and what the host has told, so that the images can go. */
void device_forget(struct device *device);

/* `*ended` is false if the launch could not be run to its end, so that memory does not have its results. The last task
 * then has a finding or a gap that says why. */
bool device_run(struct device *device, const struct device_launch *launch, bool *ended, struct error *error);
/* As host_take_note. If an op has returned, its findings that were held back may join its tasks: `*has_added`. */
bool device_take_note(struct device *device, const char *note, size_t size, bool *has_added);
/* No more launches will be run, for now. If an op has not returned, what was held back of its last launch stands. */
void device_finish(struct device *device);
/* In place of device_run, for a launch that is not run. */
void device_leave_out(struct device *device);
/* Says that it is left out because the last one that was run did not end. */
void device_skip(struct device *device);
/* Adds the findings, the gaps and one run to the session's report. `audits` is NULL, or has one for each chip. */
void device_report(struct device *device, double seconds, struct noc_audit *audits);

/* NULL if that launch was not run. */
const struct device_played *device_find(const struct device *device, uint32_t number);
/* Adds the launch, its op, its line and its test to a finding, and makes its reproducer, which has at most a schedule
 * so far, a whole case. */
void device_label(const struct device *device, const struct device_played *played, struct finding *finding,
                  struct arena *arena);
/* Adds the text of a case that runs these launches, which are in rising order. `digest` is that of the last. */
void device_write_case(const struct device *device, const uint32_t *numbers, size_t count, uint32_t digest,
                       struct text *text);

#endif
