/* evaluation.h: works out the value of a syntax tree. With no draws and no definitions it can only read back a call
 * that was written out. Every evaluation is bounded. Values go to the arena, and all else is borrowed. */
#ifndef LLKFUZZ_GENERATORS_CALLS_EVALUATION_H
#define LLKFUZZ_GENERATORS_CALLS_EVALUATION_H

#include "generators/calls/draws.h"
#include "generators/calls/syntax.h"

enum { EVALUATION_STEPS_MAX = 200000, EVALUATION_DEPTH_MAX = 400 };

/* Its body is evaluated anew wherever it is named. It sees the variables of the op, and not those of its caller. */
struct definition {
    const char *name;
    const struct syntax *parameters;
    size_t parameter_count;
    struct syntax body;
};

struct variable {
    const char *name;
    struct value value;
    unsigned scope;
};

/* Fill in the first four members. The caller frees `variables`. */
struct evaluation {
    struct arena *arena;
    struct error *error;
    struct draws *draws;                  /* may be NULL */
    const struct definition *definitions; /* stb_ds array. A later one hides an earlier */
    bool has_failed;
    bool is_rejected;           /* by `require`: it has failed, and that is no error */
    struct variable *variables; /* stb_ds array */
    unsigned scope, depth, steps;
    uint64_t path;
};

/* After a failure, every value is VALUE_OMITTED. */
struct value evaluation_of(struct evaluation *evaluation, const struct syntax *syntax);
void evaluation_set(struct evaluation *evaluation, const char *name, struct value value);
/* Whether a variable or a definition has the name. */
bool evaluation_knows(const struct evaluation *evaluation, const char *name);

/* For operators.c and functions.c. */
struct value evaluation_fail(struct evaluation *evaluation, const struct syntax *at, const char *why);
/* Room for a list's items, which counts as that many steps. NULL after a failure. */
struct value *evaluation_items(struct evaluation *evaluation, const struct syntax *at, int64_t count);
bool value_is_true(const struct value *value);
struct value operator_apply(struct evaluation *evaluation, const struct syntax *at, const char *name, struct value a,
                            struct value b);
/* False if no built-in function has the name that the call begins with. */
bool function_apply(struct evaluation *evaluation, const struct syntax *call, struct value *result);

#endif
