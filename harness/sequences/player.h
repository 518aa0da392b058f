/* player.h: runs a sequence on a stage's images, kernel by kernel, and tells a watch where in the sources and in the
 * sequence each event came from. A player borrows its stage, and owns the trails that origins point to. */
#ifndef LLKFUZZ_HARNESS_SEQUENCES_PLAYER_H
#define LLKFUZZ_HARNESS_SEQUENCES_PLAYER_H

#include "harness/sequences/stage.h"
#include "harness/sequences/trails.h"
#include "oracles/hazards/watch.h"

/* The first order is the machine's kindest. In each of the others the RISCs run as far ahead as they can, and the
 * three queues have one of their six priorities. */
enum { ORDER_KIND, ORDER_COUNT = 7 };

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

struct player {
    struct stage *stage;
    struct compute_machine *machine;
    struct trails trails;
    /* Of the latest run, which ends with the first kernel that does not finish. */
    struct outcome outcome;
    struct origin ends[THREAD_COUNT]; /* of the threads that did not finish */
    struct played_fault *faults;      /* stb_ds array; one for each `what` */
    /* During a run. */
    struct play play;
    unsigned kernel, steps, running_queue;
    struct player_thread {
        struct binary *binary;
        const struct woven_image *woven;
        struct origin latest, pushes[ORDER_PUSHES];
        uint32_t push_pcs[ORDER_PUSHES];
    } threads[THREAD_COUNT];
};

struct player *player_new(struct stage *stage);
void player_free(struct player *player);

/* Every step must be built. A step that proves unable to share its kernel is changed to start a new one. Returns
 * whether every thread of every kernel finished. */
bool player_run(struct player *player, struct sequence *sequence, struct play play);

#endif
