/* reader.h: the state of program_case_expand, and the values that all parts of a case share: numbers, sets of cores and
 * words from a list. Private to generators/program/. */
#ifndef LLKFUZZ_GENERATORS_PROGRAM_READER_H
#define LLKFUZZ_GENERATORS_PROGRAM_READER_H

#include "generators/program/expression.h"
#include "generators/program/program_case.h"

struct reader {
    const struct program_case *source;
    const int64_t *values; /* of the params */
    const struct chip_facts *facts;
    struct program *program;
    const struct noc_xy *core; /* what x and y mean; NULL outside `args` and `expect` */
    struct error *error;
    const uint32_t *repeat; /* what i means; NULL outside `expect` */
};

struct scope reader_scope(struct reader *reader);
/* Leaves `*value` alone if the node is NULL. */
bool reader_number(struct reader *reader, const struct node *node, uint32_t least, uint32_t most, uint32_t *value);
bool reader_required_number(struct reader *reader, const struct node *map, const char *key, uint32_t least,
                            uint32_t most, uint32_t *value);
/* The map's `cores`. */
bool reader_cores(struct reader *reader, const struct node *map, struct core_set *cores);
/* Adds one box's. */
bool reader_box(struct reader *reader, const struct node *box, struct core_set *cores);
/* NULL, with an error at the node, if there is none of that name. */
const struct program_buffer *reader_buffer(struct reader *reader, const struct node *node, const char *name);
/* A list of 32-bit words, which may be negative. accessor(buffer) stands for that buffer's TensorAccessorArgs. */
bool reader_words(struct reader *reader, const struct node *list, size_t count_max, struct program_words *words);
/* One of `count` words, in any letter case. Leaves `*index` alone if the node is NULL. */
bool reader_choice(struct reader *reader, const struct node *node, const char *const *choices, size_t count,
                   uint32_t *index);
/* The length of a list of the case's, which may be absent. */
bool reader_length(struct reader *reader, const struct node *list, size_t count_max, size_t *count);

/* expand_kernels.c */
bool reader_kernels(struct reader *reader);
/* expand_expected.c */
bool reader_expected(struct reader *reader);
/* sharding.c: from a buffer's own keys. */
bool reader_sharding(struct reader *reader, const struct node *node, bool in_dram, struct program_sharding *sharding);

#endif
