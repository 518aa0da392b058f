#include "oracles/results/comparison.h"

#include <math.h>

enum { MAP_SIDE = 32, DEST_FACES = 64, TILE_FACES = 4 };

const struct hardware_rule results_rules[] = {
    {RULE_RESULT_IS_RIGHT, 0, false,
     "A valid configuration gives the reference's numbers, to within what its formats and fidelity lose. It writes "
     "every datum of its output, from nothing but its inputs, and writes nothing else in L1 and no other tile of Dest.",
     "docs/results.md"},
    {RULE_RESULT_SURVIVES, 0, false, "An op that gives the right tile by itself gives it after any legal earlier ops.",
     "docs/results.md"},
    {RULE_RESULT_AS_RECORDED, 0, false,
     "A replayed capture leaves in each tensor what its script read back when it was recorded.", "docs/ttnn.md"},
    {RULE_OP_IS_RIGHT, 0, false,
     "A call that ttnn takes gives its reference's result, to within its tolerance, and does so again from the program "
     "cache, at other addresses.",
     "docs/ops.md"},
    {RULE_OP_KEEPS_INPUTS, 0, false, "An op leaves its inputs as they were, unless one of them is its result.",
     "docs/ops.md"},
    {RULE_OP_RETURNS, 0, false, "A call returns or raises an exception. It does not end ttnn's host.", "docs/ops.md"},
    {0},
};

const char *comparison_class(enum comparison_kind kind)
{
    return kind == RESULT_OUTSIDE     ? "a write outside the output"
           : kind == RESULT_STRAY     ? "a write to another tile of Dest"
           : kind == RESULT_UNWRITTEN ? "data that was never written"
                                      : "a wrong datum";
}

static enum comparison_kind kind_at(const struct reference_tiles *tiles, const struct produced *produced, size_t at)
{
    if (produced->unknown_flags[at] != 0) {
        return produced->unknown_flags[at] & UNKNOWN_SFPU          ? RESULT_FROM_SFPU
               : produced->unknown_flags[at] & UNKNOWN_UNDESCRIBED ? RESULT_UNKNOWN
                                                                   : RESULT_UNWRITTEN;
    }
    return fabs(produced->numbers[at] - tiles->results[at]) <= tiles->tolerances[at] ? RESULT_RIGHT : RESULT_WRONG;
}

static void note(struct comparison *comparison, enum comparison_kind kind, size_t where)
{
    if (kind > comparison->kind) {
        *comparison = (struct comparison){kind, where};
    }
    comparison->count += kind == comparison->kind;
}

unsigned comparison_tile_faces(const struct reference_op *reference_op)
{
    return reference_op->wide_dest || formats[reference_op->packed_from].bits == 32 ? 2 * TILE_FACES : TILE_FACES;
}

/* A kernel may be keeping anything in the tiles of Dest that it has not given to the op. Those that it has given are
 * the ones that are packed, unless the pack is one that passes over tiles. */
static void note_strays(const struct reference_op *reference_op, struct dest_use use, struct comparison *comparison)
{
    const unsigned faces = comparison_tile_faces(reference_op);
    const bool packs_every_tile = !reference_op->packs_zeros && !reference_op->half_rows;
    for (unsigned tile = 0; packs_every_tile && tile < DEST_FACES / faces; tile++) {
        const uint64_t own = ((UINT64_C(1) << faces) - 1) << tile * faces;
        if (use.written & own && !(use.packed & own)) {
            note(comparison, RESULT_STRAY, tile);
        }
    }
}

struct comparison comparison_make(const struct reference_op *reference_op, const struct reference_tiles *tiles,
                                  const struct produced *produced)
{
    const struct l1_matrix *output = &reference_op->output;
    const struct l1_write *end = produced->writes + produced->write_count;
    struct comparison comparison = {RESULT_RIGHT};
    for (size_t at = 0; at < (size_t)output->rows * output->columns; at++) {
        const enum comparison_kind kind = kind_at(tiles, produced, at);
        if (kind != RESULT_RIGHT) {
            note(&comparison, kind, at);
        }
    }
    for (const struct l1_write *write = produced->writes; write != end; write++) {
        const uint32_t outside = l1_matrix_first_outside(output, write->address, write->size_bytes);
        if (outside != write->address + write->size_bytes) {
            note(&comparison, RESULT_OUTSIDE, outside);
        }
    }
    note_strays(reference_op, produced->dest, &comparison);
    return comparison;
}

static void format_map(const struct l1_matrix *output, const struct reference_tiles *tiles,
                       const struct produced *produced, size_t first, struct text *map)
{
    static const char signs[] = {[RESULT_RIGHT] = '.',
                                 [RESULT_FROM_SFPU] = '?',
                                 [RESULT_UNKNOWN] = '?',
                                 [RESULT_UNWRITTEN] = 'u',
                                 [RESULT_WRONG] = 'X'};
    const size_t top = first / output->columns / MAP_SIDE * MAP_SIDE;
    const size_t left = first % output->columns / MAP_SIDE * MAP_SIDE;
    text_add(map, "The output, %u by %u, from column %zu (. right, X wrong, u never written, ? not known):\n",
             output->rows, output->columns, left);
    for (size_t row = top; row < top + MAP_SIDE && row < output->rows; row++) {
        text_add(map, "%4zu", row);
        for (size_t column = left; column < left + MAP_SIDE && column < output->columns; column++) {
            text_add(map, "%s%c", column % LINE_DATUMS ? "" : " ",
                     signs[kind_at(tiles, produced, row * output->columns + column)]);
        }
        text_add(map, "\n");
    }
}

/* Says where else a wrong number belongs, if there is just one such place. */
static void format_trace(const struct l1_matrix *output, const struct reference_tiles *tiles, double number,
                         struct text *summary)
{
    size_t found = 0, count = 0;
    for (size_t at = 0; at < (size_t)output->rows * output->columns; at++) {
        if (tiles->results[at] == number) {
            found = at;
            count++;
        }
    }
    if (count == 1) {
        text_add(summary, "; that number is due at row %zu, column %zu", found / output->columns,
                 found % output->columns);
    }
}

void comparison_format(const struct reference_op *reference_op, const struct reference_tiles *tiles,
                       const struct produced *produced, struct comparison comparison, struct text *summary,
                       struct text *map)
{
    const struct l1_matrix *output = &reference_op->output;
    const size_t at = comparison.first;
    if (comparison.kind == RESULT_STRAY) {
        text_add(summary, "Tile %zu of Dest is overwritten, and it holds no part of the output", at);
        return;
    }
    if (comparison.kind == RESULT_OUTSIDE) {
        text_add(summary,
                 "The packer writes at 0x%zx, which is outside the output at 0x%x (%u times %u bytes, %u apart)", at,
                 output->address, l1_matrix_strips(output), l1_matrix_strip_bytes(output), output->stride_bytes);
        format_map(output, tiles, produced, 0, map);
        return;
    }
    text_add(summary, "%zu of %u datums %s. The first, at row %zu, column %zu, ", comparison.count,
             output->rows * output->columns,
             comparison.kind == RESULT_WRONG ? "are wrong" : "are never written, or come from data that never was",
             at / output->columns, at % output->columns);
    if (comparison.kind == RESULT_WRONG) {
        text_add(summary, "is %.10g and ", produced->numbers[at]);
    }
    text_add(summary, "should be %.10g", tiles->results[at]);
    if (tiles->tolerances[at] != 0) {
        text_add(summary, ", give or take %.2g", tiles->tolerances[at]);
    }
    if (comparison.kind == RESULT_WRONG) {
        format_trace(output, tiles, produced->numbers[at], summary);
    }
    format_map(output, tiles, produced, at, map);
}
