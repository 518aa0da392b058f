/* sequence_runner.h: runs a sequence of ops on the model, kernel by kernel, and tells the hazard oracles where in the
 * sources and in the sequence each event came from. It borrows the images, and owns the call stacks that it hands out.
 */
#ifndef LLKFUZZ_HARNESS_CHECKS_SEQUENCES_SEQUENCE_RUNNER_H
#define LLKFUZZ_HARNESS_CHECKS_SEQUENCES_SEQUENCE_RUNNER_H

#include "harness/checks/sequences/call_stacks.h"
#include "harness/checks/sequences/sequence_images.h"
#include "oracles/hazards/watch.h"

/* The first order is the machine's default. In each of the others the RISCs run as far ahead as they can, and the
 * three queues have one of their six priorities. */
enum { ORDER_DEFAULT, ORDER_COUNT = 7 };

/* Another guard in place of a site's tensix_sync or mop_sync. */
struct sync_change {
    uint32_t site_id;
    uint32_t instruction; /* 0 for none at all */
};

struct play {
    struct watch *watch; /* may be NULL */
    unsigned order;
    const struct sync_change *change; /* may be NULL */
    const struct compute_data *data;  /* put in L1 for each kernel; NULL leaves values out */
    const struct observer *onlooker;  /* may be NULL */
};

struct played_fault {
    enum fault_kind kind;
    const char *rule, *what;
    struct origin origin;
};

struct sequence_runner {
    struct sequence_images *image_set;
    struct compute_job *machine;
    struct call_stacks call_stacks;
    /* Of the latest run, which ends with the first kernel that does not finish. */
    struct outcome outcome;
    struct origin ends[THREAD_COUNT]; /* of the threads that did not finish */
    struct played_fault *faults;      /* stb_ds array; one for each `what` */
    /* During a run. */
    struct play play;
    unsigned kernel, steps, running_queue;
    struct sequence_runner_thread {
        struct binary *binary;
        const struct combined_image *combined;
        struct origin latest, pushes[PUSHES_KEPT];
        uint32_t push_pcs[PUSHES_KEPT];
    } threads[THREAD_COUNT];
};

struct sequence_runner *sequence_runner_new(struct sequence_images *image_set);
void sequence_runner_free(struct sequence_runner *runner);

/* Every step must be built. A step that proves unable to share its kernel is changed to start a new one. Returns
 * whether every thread of every kernel finished. */
bool sequence_runner_run(struct sequence_runner *runner, struct sequence *sequence, struct play play);

#endif
