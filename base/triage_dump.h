/* triage_dump.h: all that is known of a core that stopped at an assert. Plain data: the strings and arrays lie in the
 * arena of whoever collected it, and none of the strings is NULL. */
#ifndef LLKFUZZ_BASE_TRIAGE_DUMP_H
#define LLKFUZZ_BASE_TRIAGE_DUMP_H

#include <stddef.h>

#include "base/chip.h"
#include "base/place.h"

/* A value that cannot be recovered, usually because the compiler did not keep it. */
#define TRIAGE_UNKNOWN "?"

enum variable_kind { VARIABLE_TEMPLATE, VARIABLE_ARGUMENT, VARIABLE_LOCAL, VARIABLE_KIND_COUNT };

struct triage_variable {
    enum variable_kind kind;
    const char *type, *name, *value;
};

struct triage_frame {
    uint32_t pc; /* of the trap, or of the call */
    unsigned column;
    bool inlined;                            /* into the next frame, whose pc is the same */
    const struct triage_variable *variables; /* in order of kind */
    size_t variable_count;
};

/* Innermost first. */
struct triage_stack {
    const struct place *places;
    const struct triage_frame *frames; /* one for each place; NULL where only the places are known */
    size_t depth;
    size_t kernel_frame; /* the innermost one outside the tree's library, or `depth` if there is none */
};

struct triage_operand {
    const char *expression, *value;
};

/* An assert that compared something read back from the hardware's configuration with what its caller expected. */
struct triage_mismatch {
    struct triage_operand expected, actual;
    uint32_t word, word_value; /* the config word that `actual` came from */
    bool written;              /* false if the word still held its reset value */
    enum thread writer;
    struct triage_stack writer_stack; /* round the write, out to the first function with several callers */
};

struct triage_dump {
    enum chip chip;
    enum thread thread;
    const char *assert_text; /* the macro call, on one line; "" if its source cannot be read */
    struct triage_stack stack;
    size_t assert_frame;                    /* the frames inside it only implement ASSERT */
    const struct triage_mismatch *mismatch; /* NULL for any other assert */
    const char *core;                       /* in a program, "TRISC0 (1, 2)", which replaces the thread; else NULL */
};

#endif
