/* location.h: a stopped core's call stack, and where its variables are, by the DWARF rules of its binary. Every bit
 * of a result is either recovered or marked unknown. It all borrows the binary and the snapshot. Private to
 * harness/debug/. */
#ifndef LLKFUZZ_HARNESS_DEBUG_LOCATION_H
#define LLKFUZZ_HARNESS_DEBUG_LOCATION_H

#include "base/outcome.h"
#include "harness/debug/debug_index.h"

/* One call of a function that was not inlined. */
struct activation {
    struct binary *binary;
    const uint8_t *ram;
    const struct activation *caller; /* NULL if unknown */
    uint32_t pc;                     /* of the trap, or of the call that has not returned */
    uint32_t rule_pc; /* where to look up variables: in a call's last byte, they have moved out of its way */
    uint32_t x[32];
    uint32_t known; /* a bit for each of `x` */
    bool has_cfa;
    uint32_t cfa; /* the stack pointer as the function was entered */
};

enum { ACTIVATIONS_MAX = 64, OBJECT_BYTES_MAX = 256 };

/* Innermost first, as far as can be told, and without the start-up code. Returns how many: at least one. */
size_t location_unwind(struct binary *binary, const struct core_snapshot *snapshot,
                       struct activation activations[ACTIVATIONS_MAX]);

/* The first bytes of a value. */
struct object {
    uint8_t bytes[OBJECT_BYTES_MAX];
    uint8_t known[OBJECT_BYTES_MAX]; /* a bit for each bit */
    /* A pointer that was optimised away has no address, but may still say into which variable it points. */
    bool is_implicit_pointer;
    Dwarf_Die target;
    uint32_t target_offset_bytes;
};

/* `variable` may be a parameter or a template's value parameter too. */
void location_read_variable(const struct activation *activation, Dwarf_Die *variable, struct object *object);
/* What the pointer at `offset_bits` of `holder` points to. */
void location_read_target(const struct activation *activation, const struct object *holder, size_t offset_bits,
                          struct object *object);
/* False unless all the bits, at most 64, are known. */
bool object_bits(const struct object *object, size_t offset_bits, size_t size_bits, uint64_t *value);

#endif
