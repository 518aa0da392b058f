/* descriptions.h: what the files of op descriptions say (docs/ops.md): how to draw the calls of some of ttnn's ops, and
 * how to judge them. `struct descriptions descriptions = {0}` is empty. It owns all that it holds. */
#ifndef LLKFUZZ_GENERATORS_CALLS_DESCRIPTIONS_H
#define LLKFUZZ_GENERATORS_CALLS_DESCRIPTIONS_H

#include "base/yaml.h"
#include "generators/calls/evaluation.h"

/* How an op's results are judged. */
struct call_judgement {
    const char *reference; /* a Python function of the call's arguments; NULL for ttnn's golden function */
    const char *tolerance; /* "exact", "unjudged", or a relative one; NULL for the default */
    const char *writes;    /* the position of a tensor that the op changes, and which is its result; or NULL */
};

struct description {
    const struct node *ops; /* patterns of their names */
    struct syntax draw;
    const struct syntax *call; /* NULL if it only adds to what others say, or to what the signature does */
    struct call_judgement judgement;
    const char *skip; /* why the ops are not called at all, or NULL */
};

struct descriptions {
    struct description *entries;    /* stb_ds array */
    struct definition *definitions; /* likewise */
    struct arena arena;
};

/* Adds a file, or each .yaml file of a folder. */
bool descriptions_read(struct descriptions *descriptions, const char *path, struct error *error);
void descriptions_free(struct descriptions *descriptions);

bool description_has_op(const struct description *description, const char *op);
/* Of each part, the last that any entry gives the op. */
struct call_judgement descriptions_judgement(const struct descriptions *descriptions, const char *op);

#endif
