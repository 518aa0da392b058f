/* results.h: what one case of an SFPU function gave, datum by datum, beside what it should have.
 *
 * An error is counted in steps between the numbers that the result can hold: units in the last place (ULP) of a
 * bfloat16 or a Float32, or ones of an integer. The SFPU has no denormals, so they count as zero, except as an exact
 * function's result. */
#ifndef LLKFUZZ_ORACLES_SFPU_RESULTS_H
#define LLKFUZZ_ORACLES_SFPU_RESULTS_H

#include "arch/tables/hardware_rules.h"
#include "generators/sfpu/operands.h"
#include "oracles/sfpu/mathematics.h"

/* What the check demands. */
#define RULE_SFPU_EXACT "R-SFPU-EXACT"
#define RULE_SFPU_NEAR "R-SFPU-NEAR"
#define RULE_SFPU_ERROR "R-SFPU-ERROR"
#define RULE_SFPU_DEFINED "R-SFPU-DEFINED"
extern const struct hardware_rule sfpu_rules[];

/* Laid out as the operands are. The result of an element-wise function is in the first tile. */
struct sfpu_results {
    uint32_t bits[SFPU_TILES][SFPU_DATUMS_MAX];
    uint8_t unknown_flags[SFPU_TILES][SFPU_DATUMS_MAX]; /* base/unknown_flags.h */
};

/* The set of tiles that are compared in the last section of an element-wise function, beside its result. */
unsigned sfpu_bystanders(const struct sfpu_case *sfpu_case);

/* The error of a NaN where a number is right, or the reverse, or of a number beside an infinity. */
#define SFPU_ANY_ERROR UINT32_MAX

/* Datums fall into bands by the sign and the size of their first operand, or of their right value if they come from
 * whole tiles. Another operand that is no normal number decides the size. */
enum { SFPU_SIZES = 23, SFPU_BANDS = 2 * SFPU_SIZES };
/* The least size in each band of one sign, as it is written. */
extern const char *const sfpu_size_names[SFPU_SIZES];

enum sfpu_fault {
    SFPU_FAULT_NONE,
    SFPU_FAULT_INEXACT,
    SFPU_FAULT_FAR,
    SFPU_FAULT_STRAY, /* it lies in a tile that does not take the result */
    SFPU_FAULT_UNWRITTEN,
    SFPU_FAULT_UNDESCRIBED,
    SFPU_FAULT_COUNT,
};

const char *sfpu_fault_rule(enum sfpu_fault fault);

struct sfpu_datum {
    double result, right; /* the second as the result could hold it */
    uint32_t error;
    uint32_t position; /* in its tile's array */
    uint8_t tile, band;
    uint8_t range; /* enum sfpu_range */
    uint8_t fault; /* enum sfpu_fault */
};

/* Replaces the stb_ds array `*datums` by those that have a right value. Where a right value is all but midway between
 * two numbers, C libraries differ. The error is then from the farther one if `is_strict`, and else from the nearer. */
void sfpu_results_compare(const struct sfpu_case *sfpu_case, const struct sfpu_operands *operands,
                          const struct sfpu_results *results, bool is_strict, struct sfpu_datum **datums);

#endif
