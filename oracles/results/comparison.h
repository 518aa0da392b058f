/* comparison.h: what came out of a run, beside what should have. Pure functions, of a problem, its reference tiles and
 * what was read from L1. */
#ifndef LLKFUZZ_ORACLES_RESULTS_COMPARISON_H
#define LLKFUZZ_ORACLES_RESULTS_COMPARISON_H

#include "arch/tables/hardware_rules.h"
#include "base/text.h"
#include "base/unknown_flags.h"
#include "oracles/results/reference.h"

/* What the check demands. */
#define RULE_RESULT_IS_RIGHT "R-TILE"
#define RULE_RESULT_SURVIVES "R-AFTER"
#define RULE_RESULT_AS_RECORDED "R-REPLAY"
#define RULE_OP_IS_RIGHT "R-OP"
#define RULE_OP_KEEPS_INPUTS "R-INPUT"
#define RULE_OP_RETURNS "R-HOST"
extern const struct hardware_rule results_rules[];

/* From best to worst. */
enum comparison_kind {
    RESULT_RIGHT,
    /* Nothing is wrong among the values that the model knows, and it does not know them all. */
    RESULT_FROM_SFPU,
    RESULT_UNKNOWN,
    RESULT_STRAY, /* a tile of Dest is written that is not one of the results */
    RESULT_OUTSIDE,
    RESULT_UNWRITTEN,
    RESULT_WRONG,
};

/* Row-major, and borrowed. */
struct produced {
    const double *numbers;
    const uint8_t *unknown_flags;
    const struct l1_write *writes;
    size_t write_count;
    struct dest_use dest;
};

struct comparison {
    enum comparison_kind kind;
    /* The datums of that kind. For writes outside, the first address and how many writes; for strays, tiles of Dest. */
    size_t first, count;
};

struct comparison comparison_make(const struct reference_op *reference_op, const struct reference_tiles *tiles,
                                  const struct produced *produced);

/* For a kind that is worse than unknown. It is part of a finding's id. */
const char *comparison_class(enum comparison_kind kind);

/* Adds a sentence on the first fault to `summary`, and a map of the part of the output that has it to `map`. */
void comparison_format(const struct reference_op *reference_op, const struct reference_tiles *tiles,
                       const struct produced *produced, struct comparison comparison, struct text *summary,
                       struct text *map);
/* How many 16-bit faces of Dest make one of the op's tiles. */
unsigned comparison_tile_faces(const struct reference_op *reference_op);

#endif
