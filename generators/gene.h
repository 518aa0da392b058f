/* gene.h: a fuzzer's bytes as configurations. An input is a row of genes, and a gene says which op, whether to break a
 * rule, and a preferred value for each axis. Any bytes make a gene, zeros make the plainest, and changing one field
 * changes little else. Corpora hold this layout: it must never change. Plain data, little-endian. */
#ifndef LLKFUZZ_GENERATORS_GENE_H
#define LLKFUZZ_GENERATORS_GENE_H

#include "generators/solver.h"

enum { GENE_AXES = 48 };

/* An axis's field is a position in its domain or, with this bit, a value that need not be in it. */
#define GENE_ODD 0x80000000u

struct gene {
    uint32_t op;     /* a gene_op_key; any other number picks an op too */
    uint32_t intent; /* even for a valid configuration; else which rule to break */
    uint32_t axes[GENE_AXES];
};

/* From the names alone, so that a corpus keeps its meaning when ops are added. */
uint32_t gene_op_key(const struct op *op, enum chip chip);
/* The index of the key that the gene picks. */
size_t gene_pick(const uint32_t *keys, size_t count, uint32_t op);

/* How many genes the bytes hold; a part of one counts, and no bytes are one. */
size_t gene_count(size_t size);
struct gene gene_at(const uint8_t *bytes, size_t size, size_t index);

/* The nearest configuration that is valid or, if the gene asks and `may_break`, that breaks one swept constraint. An
 * odd number lies between the ends of its domain, and an odd address in usable L1. */
void gene_express(const struct gene *gene, const struct constraints *all, bool may_break, struct config *config);
/* A gene that expresses `config`, which breaks only `broken`, or NO_CONSTRAINT. */
struct gene gene_of(const struct constraints *all, const struct config *config, int broken);

#endif
