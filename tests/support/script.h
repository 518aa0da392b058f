/* script.h: hand-written programs for the compute threads, as lists of steps that are assembled to RISC-V and run on
 * the Tensix model. A list can hold two programs that differ in a few steps: a faulty one and its sound twin. The
 * encodings here are written from the instruction pages, apart from the model's tables. */
#ifndef LLKFUZZ_TESTS_SUPPORT_SCRIPT_H
#define LLKFUZZ_TESTS_SUPPORT_SCRIPT_H

#include "harness/ops/compute_job.h"

enum step_kind {
    STEP_END,
    STEP_THREAD, /* the steps after it are this thread's; at first they are the unpack thread's */
    STEP_RAW,
    STEP_PUSH,
    STEP_STORE,
    STEP_LOAD, /* into the next of the thread's `loaded` */
    STEP_POLL, /* until the word is not zero */
};

enum twin { BOTH_TWINS, FAULTY_TWIN, SOUND_TWIN };

struct step {
    enum twin only;
    enum step_kind kind;
    uint32_t word, value;
};

#define STEPS(...) ((const struct step[]){__VA_ARGS__, {0}})
#define STEP(...)                                                                                                      \
    {                                                                                                                  \
        BOTH_TWINS, __VA_ARGS__                                                                                        \
    }
#define FAULTY(...)                                                                                                    \
    {                                                                                                                  \
        FAULTY_TWIN, __VA_ARGS__                                                                                       \
    }
#define SOUND(...)                                                                                                     \
    {                                                                                                                  \
        SOUND_TWIN, __VA_ARGS__                                                                                        \
    }

/* What goes in a step. */
#define TT(opcode, operands) STEP_PUSH, (uint32_t)(opcode) << 24 | (uint32_t)(operands)
#define PUT(address, value) STEP_STORE, (uint32_t)(address), (uint32_t)(value)
#define GET(address) STEP_LOAD, (uint32_t)(address)
#define POLL(address) STEP_POLL, (uint32_t)(address)
#define RAW(instruction) STEP_RAW, (instruction)

/* Whole steps. */
#define ON(thread) STEP(STEP_THREAD, THREAD_##thread)
#define DO(opcode, operands) STEP(TT(opcode, operands))
#define DO_EITHER(opcode, faulty, sound) FAULTY(TT(opcode, faulty)), SOUND(TT(opcode, sound))
#define PUT_EITHER(address, faulty, sound) FAULTY(PUT(address, faulty)), SOUND(PUT(address, sound))

enum {
    MOP = 0x01,
    NOP,
    MOP_CFG,
    REPLAY,
    MOVD2A = 0x08,
    ZEROACC = 0x10,
    MOVA2D = 0x12,
    MOVB2D,
    MVMUL = 0x26,
    ELWMUL,
    ELWADD,
    CLEARDVALID = 0x36,
    SETRWC,
    INCRWC,
    PACR = 0x41,
    UNPACR,
    UNPACR_NOP,
    SETDMAREG = 0x45,
    REG2FLOP = 0x48,
    SETADC = 0x50,
    SETADCXY,
    INCADCXY,
    ADDRCRXY,
    SETADCZW,
    INCADCZW,
    SETDVALID = 0x57,
    ADDDMAREG,
    SUBDMAREG,
    MULDMAREG,
    BITWOPDMAREG,
    SHIFTDMAREG,
    CMPDMAREG,
    SETADCXX,
    STOREREG = 0x67,
    SFPLOAD = 0x70,
    SFPSTORE = 0x72,
    SFPPUSHC = 0x87,
    SFPPOPC,
    ATGETM = 0xA0,
    ATRELM,
    STALLWAIT,
    SEMINIT,
    SEMPOST,
    SEMGET,
    SEMWAIT,
    WRCFG = 0xB0,
    RDCFG,
    SETC16,
    RMWCIB0,
    RMWCIB1,
    CFGSHIFTMASK = 0xB8,
};

/* Wormhole's and Blackhole's addresses. */
#define CONFIG(word) (0xFFEF0000U + 4 * (word))
#define GPR(index) (0xFFE00000U + 4 * (index))
#define MOP_WORD(index) (0xFFB80000U + 4 * (index))
#define SEMAPHORE(index) (0xFFE80020U + 4 * (index))
#define MAILBOX(thread) (0xFFEC1000U + 0x1000 * THREAD_##thread)
#define TENSIX_SYNC 0xFFE80004U
#define MOP_SYNC 0xFFE80008U

enum { SCRIPT_LOADS_MAX = 16, SCRIPT_EVENTS_MAX = 1024, SCRIPT_OUTPUT = 0x8000, SCRIPT_OUTPUT_BYTES = 1024 };

struct script_run {
    /* Set before the run. */
    bool step_over_traps;
    const struct system_policy *schedule;
    const struct step *earlier_kernel;
    bool (*replaces_sync)(void *context, enum thread thread, uint32_t pc, uint32_t *word);
    const struct compute_data *data; /* turns values on */

    struct outcome outcome;
    uint8_t output[SCRIPT_OUTPUT_BYTES], unknown_flags[SCRIPT_OUTPUT_BYTES]; /* with values: L1 from SCRIPT_OUTPUT on */
    uint32_t loaded[THREAD_COUNT][SCRIPT_LOADS_MAX];
    struct core_snapshot cores[THREAD_COUNT]; /* without their RAM */
    uint32_t event_count;
    struct event events[SCRIPT_EVENTS_MAX]; /* the first ones */
};

void script_run(enum chip chip, const struct step *steps, enum twin twin, struct script_run *run);
/* Fails the test unless every thread finished with no fault. */
void script_expect_clean(const struct script_run *run);
/* The event of this kind that has `index` others before it; NULL if there are not so many. */
const struct event *script_event(const struct script_run *run, enum event_kind kind, uint32_t index);

/* The faulty twin must show `what` under `rule` on each of the chips, and the sound twin nothing. */
struct script_rule {
    unsigned chips;
    enum fault_kind kind;
    const char *rule, *what; /* a part of the fault's text */
    const struct step *steps;
};

void script_check_rule(const struct script_rule *rule);

#endif
