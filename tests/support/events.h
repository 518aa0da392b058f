/* events.h: hand-written runs of the compute threads, as the events that the hazard and leak oracles see, with no
 * machine. A list can hold two runs that differ in a few acts: a faulty one and its sound twin. The acts happen in the
 * order written, which must be one that the hardware allows. */
#ifndef LLKFUZZ_TESTS_SUPPORT_EVENTS_H
#define LLKFUZZ_TESTS_SUPPORT_EVENTS_H

#include "oracles/hazards/watch.h"

/* A few of Wormhole's fields, in words of their own choosing. Each is four bits wide. */
enum test_field {
    PACK_MODE,     /* sampled by the packers */
    PACK_ROUNDING, /* likewise, in the same word */
    SRCA_FORMAT,   /* sampled by the FPU */
    DEST_FORMAT,   /* sampled by the packers, in the same word as SRCA_FORMAT */
    SRCB_FORMAT,   /* sampled by the FPU and the SFPU, in that word too */
    UNPACK_MODE,   /* latched by unpacker 0 */
    RELU,          /* a setting of the packers' that is meant to last */
    PACK_STRIDE,   /* an address of the packers'; the sources disagree on when it is read */
};

enum act_kind {
    ACT_END,
    ACT_THREAD, /* the acts after it are this thread's; at first they are the pack thread's */
    ACT_CALL,   /* the thread enters another function of the library */
    ACT_OP,     /* a later op begins, in the same kernel or, with `b`, in a new one */
    ACT_NOP,
    ACT_WORK,    /* opcode `a`, on unit `b`, from row `c` of Dest */
    ACT_RMW,     /* field `a` gets `b`, by RMWCIB */
    ACT_WRCFG,   /* its whole word does, with every other field zero */
    ACT_STORE,   /* the same, by the RISC */
    ACT_LOAD,    /* the RISC loads the field's word */
    ACT_WAIT,    /* for the conditions `a`, and the semaphores `b` */
    ACT_SYNC,    /* tensix_sync */
    ACT_POST,    /* semaphore `a` */
    ACT_GET,     /* likewise */
    ACT_POLL,    /* the RISC reads it */
    ACT_GIVE,    /* a bank of SrcA to the FPU */
    ACT_RELEASE, /* and back */
    ACT_SEND,    /* a word to the mailbox of thread `a` */
    ACT_RECEIVE, /* from it */
    ACT_LOCK,    /* a mutex */
    ACT_UNLOCK,
};

enum act_twin { IN_BOTH, IN_FAULTY, IN_SOUND };

struct act {
    enum act_twin only;
    enum act_kind kind;
    uint32_t a, b, c;
};

/* clang-format off */
#define ACTS(...) ((const struct act[]){__VA_ARGS__, {0}})
#define ACT(...) {IN_BOTH, __VA_ARGS__}
#define IF_FAULTY(...) {IN_FAULTY, __VA_ARGS__}
#define IF_SOUND(...) {IN_SOUND, __VA_ARGS__}
/* clang-format on */
#define AS(thread) ACT(ACT_THREAD, THREAD_##thread)

#define PACKS(row) ACT_WORK, 0x41, UNIT_PACKER0, row
#define UNPACKS ACT_WORK, 0x42, UNIT_UNPACKER0
#define ADDS(row) ACT_WORK, 0x28, UNIT_FPU, row
#define MOVES_TO_SRCA ACT_WORK, 0x08, UNIT_FPU
#define LOADS_TO_SFPU(row) ACT_WORK, 0x70, UNIT_SFPU, row
#define DRAINS(units) ACT_WAIT, units
#define AWAITS(semaphore) ACT_WAIT, UNTIL_ABOVE_ZERO, 1 << (semaphore)

/* The watch lasts until the test ends. */
struct watch *events_watch(const struct act *acts, enum act_twin twin, bool strict);

#endif
