/* llk_case.h: the LLK case file: a list of ops, each with values for some of its axes. A value may be a list or a
 * range, and every combination is then a configuration. A case lives in the arena that it was read into. */
#ifndef LLKFUZZ_GENERATORS_LLK_CASE_H
#define LLKFUZZ_GENERATORS_LLK_CASE_H

#include "generators/space.h"

/* For one op of a case. */
enum { LLK_CASE_COMBINATIONS_MAX = 100000 };

/* The keys by which an entry says how it joins its neighbours, for the checks that run the ops as a sequence. */
#define LLK_CASE_FOLLOWS "follows"
#define LLK_CASE_UNINIT "uninit"

struct llk_case {
    unsigned chips; /* 0 if the file does not say */
    const struct node *ops;
};

/* Checks the shape of the document. The ops are checked against a chip by the functions below. */
bool llk_case_read(const struct node *root, struct llk_case *read, struct error *error);
/* The description that `entry`, an item of `ops`, names. */
bool llk_case_op(const struct node *entry, enum chip chip, const struct op **op, struct error *error);
/* How many combinations the entry has. It finds the same mistakes as llk_case_expand, and is quick. */
bool llk_case_count(const struct space *space, const struct node *entry, size_t *count, struct error *error);
/* Appends the entry's combinations to the stb_ds array `*configs`. Axes outside `*given` have their first values. */
bool llk_case_expand(const struct space *space, const struct node *entry, axis_set *given, struct config **configs,
                     struct error *error);

/* A whole case file for one configuration, with each line of `comment` at its head. */
void llk_case_format(const struct space *space, const struct config *config, const char *comment, struct text *text);
/* Its two parts. */
void llk_case_format_head(enum chip chip, const char *comment, struct text *text);
void llk_case_format_entry(const struct space *space, const struct config *config, struct text *text);

#endif
