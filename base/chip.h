/* chip.h: the three architectures, their compute threads, and what a tree says about each. Plain data. */
#ifndef LLKFUZZ_BASE_CHIP_H
#define LLKFUZZ_BASE_CHIP_H

#include <stdbool.h>
#include <stdint.h>

enum chip { CHIP_WORMHOLE, CHIP_BLACKHOLE, CHIP_QUASAR, CHIP_COUNT };

/* Sets of chips. Where a table's row has such a set, 0 means every chip. */
enum {
    ON_WORMHOLE = 1 << CHIP_WORMHOLE,
    ON_BLACKHOLE = 1 << CHIP_BLACKHOLE,
    ON_QUASAR = 1 << CHIP_QUASAR,
    ON_TT1XX = ON_WORMHOLE | ON_BLACKHOLE,
    ON_ALL = ON_TT1XX | ON_QUASAR,
};

/* TRISC numbers. Only Quasar has the fourth; elsewhere that number is for what the BRISC does to the coprocessor. */
enum thread { THREAD_UNPACK, THREAD_MATH, THREAD_PACK, THREAD_SFPU, THREAD_COUNT, THREAD_BRISC = THREAD_SFPU };

/* Sets of threads. */
enum {
    BY_UNPACK = 1 << THREAD_UNPACK,
    BY_MATH = 1 << THREAD_MATH,
    BY_PACK = 1 << THREAD_PACK,
    BY_SFPU = 1 << THREAD_SFPU,
    BY_PIPELINE = BY_UNPACK | BY_MATH | BY_PACK,
};

/* Read from the tree under test, since releases move these. */
struct chip_facts {
    enum chip chip;
    uint32_t l1_start; /* the first byte past the firmware's reservations: MEM_MAP_END */
    uint32_t l1_end;   /* one past the last byte of L1 */
    /* The firmware's part of L1, in rising order. All are 0 if the tree does not name them. */
    uint32_t mailboxes_start, mailboxes_end, zeros_end; /* the zeros lie between the last two */
    uint32_t code_start, code_end;
    uint32_t
        local_bytes[3]; /* of a BRISC, an NCRISC and a TRISC; on Quasar, the first two are a data-movement core's */
};

static inline bool chip_in(enum chip chip, unsigned chips)
{
    return chips == 0 || (chips >> chip & 1);
}

const char *chip_name(enum chip chip);
const char *chip_short_name(enum chip chip);
/* Takes the names and their short forms, in any letter case. */
bool chip_parse(const char *name, enum chip *chip);
const char *thread_name(enum thread thread);
bool thread_parse(const char *name, enum thread *thread);

#endif
