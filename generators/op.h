/* op.h: an op of the library, described as data: its axes, their domains, and the driver that passes their values to
 * the library. A description says what can be asked for and never whether it is valid, so each domain reaches just
 * past the legal values. Descriptions are static. Op, axis and value names appear in users' files: never change one. */
#ifndef LLKFUZZ_GENERATORS_OP_H
#define LLKFUZZ_GENERATORS_OP_H

#include <stddef.h>

#include "arch/tables/formats.h"
#include "base/chip.h"

enum axis_type {
    AXIS_NUMBER,
    AXIS_FLAG,    /* false, then true; needs no values */
    AXIS_NAME,    /* one of `names`; the value is its index */
    AXIS_FORMAT,  /* an enum format; the guest gets the chip's code. With no values: every format of the chip */
    AXIS_ADDRESS, /* a byte address in L1, which may be relative to its ends: L1_START(), L1_END() */
};

/* How a value reaches the driver. */
enum axis_passing {
    PASS_ARGUMENT, /* `a.name`: a uint32_t in memory, so that the compiler cannot fold an assert away */
    PASS_TEMPLATE, /* `V::name`: a constant; a thread has one variant for each combination */
    PASS_MACRO,    /* `BUILD_name`: for a constant of the whole translation unit; one image for each combination */
};

struct axis {
    const char *name; /* in the library's own words, and a C++ identifier */
    enum axis_type type;
    enum axis_passing passing;
    unsigned threads; /* for a template or macro axis: the threads that are compiled with it */
    unsigned chips;   /* the chips on which the op has this axis. Rows for different chips may share a name */
    /* The domain, plainest first. For AXIS_NAME it may be left out, and is then every name. */
    const uint32_t *values;
    size_t value_count;
    const char *const *names; /* AXIS_NAME: ended by NULL */
    /* AXIS_NAME as a constant: what precedes the name in C++, such as "ckernel::BroadcastType::". If NULL, and for
     * an argument always, the guest gets the index. */
    const char *scope;
};

#define VALUES(...)                                                                                                    \
    .values = (const uint32_t[]){__VA_ARGS__}, .value_count = sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)
#define NAMES(...) .type = AXIS_NAME, .names = ((const char *const[]){__VA_ARGS__, NULL})
#define TEMPLATE(by) .passing = PASS_TEMPLATE, .threads = (by)
#define MACRO(by) .passing = PASS_MACRO, .threads = (by)

/* Addresses relative to the ends of usable L1, which releases move. The offset is in bytes, and within 64 MiB. */
#define L1_START_BASE 0xD8000000u
#define L1_END_BASE 0xE8000000u
#define L1_START(offset) (L1_START_BASE + (uint32_t)(offset))
#define L1_END(offset) (L1_END_BASE + (uint32_t)(offset))

enum { AXES_MAX = 48, AXIS_VALUES_MAX = 63 };

/* What limits an op's place in a sequence. */
enum op_trait {
    /* Its configure step goes on to change what it has configured, which the next op would not know of. */
    OP_RECONFIGURES = 1 << 0,
    /* The library says that it must be undone, and no configure undoes it. */
    OP_NEEDS_UNINIT = 1 << 1,
    /* All that its uninit undoes are settings that the library lets a kernel leave on for later ops. */
    OP_ONLY_SETS = 1 << 2,
    OP_UNTILIZES_IN_PACKER = 1 << 3,
    /* It lays a whole section of Dest out in its own way. */
    OP_STARTS_SECTION = 1 << 4,
};

struct op {
    const char
        *name; /* "datacopy"; through the llk_api layer, "api.datacopy". One description for each chip and name */
    const char *summary;
    unsigned chips;
    const char *driver; /* relative to generators/kernels/ */
    unsigned threads;   /* the threads that the driver has code for; 0 means BY_PIPELINE */
    /* Ended by a row with no name. The generator chooses values in this order, so put first what others depend on. */
    const struct axis *axes;
    unsigned traits; /* a set of op_trait */
};

/* Each family of descriptions is a list ended by NULL. */
extern const struct op *const ops_movement[]; /* Wormhole and Blackhole: configure, datacopy, pack, handshakes */
extern const struct op *const ops_math[];     /* Wormhole and Blackhole: the matrix unit's and the SFPU's ops */
extern const struct op *const ops_layout[];   /* Wormhole and Blackhole: tilize and untilize */
extern const struct op *const ops_quasar[];
extern const struct op *const ops_sequences[]; /* what no other op reaches of the functions that write config */

#endif
