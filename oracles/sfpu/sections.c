/* The functions of whole tiles, for the calls in generators/sfpu/whole_tiles.c. What a call has no reason to touch must
 * stay as it was. */
#include <math.h>
#include <string.h>

#include "oracles/sfpu/results.h"

enum { SIDE = SFPU_TILE_SIDE, FACE = SIDE / 2, KEYS = 2 * SIDE };

#define EACH_DATUM                                                                                                     \
    for (unsigned row = 0; row < SIDE; row++)                                                                          \
        for (unsigned column = 0; column < SIDE; column++)

static void leave_open(struct sfpu_section *s, unsigned tile)
{
    EACH_DATUM
    {
        s->right[tile][row][column] = SFPU_UNSPECIFIED;
    }
}

/* Of the call. */
static bool has_form(const struct sfpu_section *s, const char *form)
{
    return text_ends_with(s->sfpu_case->function->op.name, form);
}

static unsigned parameter(double value, unsigned most)
{
    return (unsigned)fmin(fmax(value, 0), most);
}

static double sum(double x, double y)
{
    return x + y;
}

static double difference(double x, double y)
{
    return x - y;
}

static double product(double x, double y)
{
    return x * y;
}

static void broadcast(struct sfpu_section *s, double (*op)(double, double))
{
    const bool of_row = has_form(s, ".row");
    EACH_DATUM
    {
        s->right[1][row][column] = op(s->before[1][row][column], s->before[3][of_row ? 0 : row][of_row ? column : 0]);
    }
}

static void add_bcast(struct sfpu_section *s)
{
    broadcast(s, sum);
}

static void sub_bcast(struct sfpu_section *s)
{
    broadcast(s, difference);
}

static void mul_bcast(struct sfpu_section *s)
{
    broadcast(s, product);
}

static void normalize_bcast(struct sfpu_section *s)
{
    const bool is_scalar = has_form(s, ".scalar"), has_residual = has_form(s, ".residual");
    for (unsigned tile = has_form(s, ".two_tiles") ? 0 : 1; tile < 2; tile++) {
        EACH_DATUM
        {
            const double datum = s->before[tile][row][column] + (has_residual ? s->before[0][row][column] : 0);
            const unsigned at = is_scalar ? 0 : row;
            s->right[tile][row][column] = (datum - s->before[2][at][0]) * s->before[3][at][0];
        }
    }
}

static void add_top_row(struct sfpu_section *s)
{
    EACH_DATUM
    {
        if (row < 4) {
            s->right[2][row][column] = s->before[1][row][column] + s->before[3][row][column];
        }
    }
}

static void alt_complex_rotate90(struct sfpu_section *s)
{
    EACH_DATUM
    {
        s->right[1][row][column] = (column % 2 ? 1 : -1) * s->before[1][row][column ^ 1];
    }
}

/* Tile 2 goes on from tile 1. */
static void cumsum(struct sfpu_section *s)
{
    for (unsigned tile = 0; tile < 3; tile++) {
        EACH_DATUM
        {
            s->right[tile][row][column] += row > 0     ? s->right[tile][row - 1][column]
                                           : tile == 2 ? s->right[1][SIDE - 1][column]
                                                       : 0;
        }
    }
}

static void ema(struct sfpu_section *s)
{
    double averages[SIDE] = {0};
    for (unsigned tile = 0; tile < SFPU_TILES; tile += 2) {
        EACH_DATUM
        {
            averages[column] = s->sfpu_case->p * averages[column] + s->sfpu_case->q * s->before[tile][row][column];
            s->right[tile + 1][row][column] = averages[column];
        }
    }
}

static void reshuffle_rows(struct sfpu_section *s)
{
    EACH_DATUM
    {
        const double target = s->before[3][row / FACE][row % FACE];
        if (target < SIDE) {
            s->right[2][(unsigned)target][column] += s->before[1][row][column];
        }
    }
    leave_open(s, 3);
}

static void reduce(struct sfpu_section *s, double (*op)(double, double))
{
    for (unsigned tile = 0; sfpu_bystanders(s->sfpu_case) == 0 && tile < SFPU_TILES; tile++) {
        leave_open(s, tile);
    }
    if (has_form(s, ".columns")) {
        leave_open(s, 1);
        EACH_DATUM
        {
            const double datum = s->before[1][row][column];
            s->right[1][0][column] = row == 0 ? datum : op(s->right[1][0][column], datum);
        }
        return;
    }
    const unsigned width = parameter(s->sfpu_case->p, SFPU_TILES), height = parameter(s->sfpu_case->q, SFPU_TILES);
    for (unsigned tile = 0; tile < width * height && tile < SFPU_TILES; tile++) {
        leave_open(s, tile);
        EACH_DATUM
        {
            const double datum = s->before[tile][row][column];
            double *total = &s->right[tile - tile % width][row][0];
            *total = column == 0 && tile % width == 0 ? datum : op(*total, datum);
        }
    }
}

static void reduce_sum(struct sfpu_section *s)
{
    reduce(s, sum);
}

static void reduce_max(struct sfpu_section *s)
{
    reduce(s, fmax);
}

static void reduce_min(struct sfpu_section *s)
{
    reduce(s, fmin);
}

/* Integers wrap as they are summed, and are divided as C does. */
static void reduce_avg(struct sfpu_section *s)
{
    const enum format format = s->sfpu_case->format;
    reduce(s, sum);
    for (double *total = s->right[1][0]; total < s->right[1][0] + SIDE; total++) {
        *total = formats[format].family == FAMILY_FLOAT ? *total / SIDE
                                                        : trunc(sfpu_number(format, sfpu_bits(format, *total)) / SIDE);
    }
}

/* The API says nothing of these two. As ttnn's moreh_sum uses them, they sum part of the way: each column into its
 * first four rows, and each row into the even columns of its first face. */
static void sum_int(struct sfpu_section *s)
{
    const bool of_columns = has_form(s, ".col");
    leave_open(s, 1);
    EACH_DATUM
    {
        const unsigned to_row = of_columns ? row % 4 : row, to_column = of_columns ? column : column % FACE & ~1U;
        double *total = &s->right[1][to_row][to_column];
        *total = s->before[1][row][column] + (row == to_row && column == to_column ? 0 : *total);
    }
}

/* A tile that holds rows one after another, and not faces. */
static double *datum_in(sfpu_tile tile, bool is_row_major, unsigned row, unsigned column)
{
    const unsigned at = row * SIDE + column, face = at / (FACE * FACE);
    return is_row_major ? &tile[face / 2 * FACE + at / FACE % FACE][face % 2 * FACE + at % FACE] : &tile[row][column];
}

/* With chunks, the tiles after the two hold the result so far, which all but the first chunk go on from. */
static void max_reduce_with_indices(struct sfpu_section *s)
{
    const bool by_rows = !has_form(s, "indices"), has_chunks = has_form(s, ".chunks");
    const unsigned tile = by_rows && !has_chunks, rows = by_rows && !has_form(s, ".row_major") ? SIDE : 9;
    for (unsigned i = 0; i < SFPU_TILES; i++) {
        if (has_chunks || i % 2 == tile) {
            leave_open(s, i);
        }
    }
    for (unsigned column = 0; column < SIDE; column++) {
        double best = -INFINITY, index = 0;
        for (unsigned row = 0; row < rows + (has_chunks && s->sfpu_case->p > 0); row++) {
            if (*datum_in(s->before[tile + row / SIDE], by_rows, row % SIDE, column) > best) {
                best = *datum_in(s->before[tile + row / SIDE], by_rows, row % SIDE, column);
                index = *datum_in(s->before[2 + tile + row / SIDE], by_rows, row % SIDE, column);
            }
        }
        for (unsigned to = tile; to <= tile + has_chunks; to++) {
            *datum_in(s->right[to], by_rows, 0, column) = best;
            *datum_in(s->right[to + 2], by_rows, 0, column) = index;
        }
    }
}

/* Sorts `count` of a column's keys from `first` on, and writes the first `kept`. Equal keys stay in order. */
static void sort_keys(struct sfpu_section *s, unsigned column, unsigned first, unsigned count, unsigned kept,
                      bool increases)
{
    for (unsigned i = first; i < first + count; i++) {
        const double key = s->before[i / SIDE][i % SIDE][column];
        unsigned place = first;
        for (unsigned j = first; j < first + count; j++) {
            const double other = s->before[j / SIDE][j % SIDE][column];
            place += other == key ? j < i : (other < key) == increases;
        }
        if (place < first + kept) {
            s->right[place / SIDE][place % SIDE][column] = key;
            s->right[2 + place / SIDE][place % SIDE][column] = s->before[2 + i / SIDE][i % SIDE][column];
        }
    }
}

static void topk(struct sfpu_section *s)
{
    for (unsigned tile = 0; tile < SFPU_TILES; tile++) {
        leave_open(s, tile);
    }
    for (unsigned column = 0; column < SIDE; column++) {
        sort_keys(s, column, 0, KEYS, 1U << parameter(s->sfpu_case->p, 6), s->sfpu_case->q != 0);
    }
}

static void topk_local_sort(struct sfpu_section *s)
{
    const unsigned length = 1U << parameter(s->sfpu_case->p, 6);
    for (unsigned column = 0; column < SIDE; column++) {
        for (unsigned run = 0; run < KEYS / length; run++) {
            sort_keys(s, column, run * length, length, length, (s->sfpu_case->q != 0) != run % 2);
        }
    }
}

static void topk_move_uint16(struct sfpu_section *s)
{
    leave_open(s, 0);
    leave_open(s, 3);
}

/* L is tile 0, and has ones on its diagonal whatever the tile holds there. */
static void triangle_solve(struct sfpu_section *s)
{
    const double sign = has_form(s, ".negated") ? -1 : 1;
    EACH_DATUM
    {
        s->right[2][row][column] = s->before[1][row][column];
        for (unsigned k = 0; k < row; k++) {
            s->right[2][row][column] -= sign * s->before[0][row][k] * s->right[2][k][column];
        }
    }
}

struct moments {
    double mean, variance;
};

static struct moments moments_of(const struct sfpu_section *s, unsigned first_column, unsigned columns)
{
    const unsigned first = parameter(s->sfpu_case->p, SIDE), end = first + parameter(s->sfpu_case->q, SIDE);
    double count = 0, total = 0, squares = 0;
    for (unsigned row = first; row < 2 * SIDE; row++) {
        for (unsigned column = first_column; (row < end || row >= SIDE) && column < first_column + columns; column++) {
            const double datum = s->before[row / SIDE][row % SIDE][column];
            count++;
            total += datum;
            squares += datum * datum;
        }
    }
    return (struct moments){total / count, squares / count - pow(total / count, 2)};
}

/* The raw layout is that of a vector register: four rows of a face for each group, and every other column. The four
 * rows hold the even and the odd columns of the left face, and then those of the right. */
static double *lane_in(sfpu_tile tile, unsigned group, unsigned column)
{
    return &tile[4 * group + column / FACE * 2 + column % 2][column % FACE & ~1U];
}

static void statistics(struct sfpu_section *s)
{
    const unsigned group = has_form(s, ".group") || has_form(s, "stats.face");
    leave_open(s, 2);
    leave_open(s, 3);
    for (unsigned column = 0; column < SIDE; column++) {
        const struct moments moments = moments_of(s, column, 1);
        const bool is_raw = group > 0 || has_form(s, ".face");
        *(is_raw ? lane_in(s->right[2], group, column) : &s->right[2][0][column]) = moments.mean;
        *(is_raw ? lane_in(s->right[3], group, column) : &s->right[3][0][column]) = moments.variance;
        if (has_form(s, ".split_mean")) {
            s->right[2][0][column] = s->before[0][parameter(s->sfpu_case->p, SIDE - 1)][column];
            s->right[2][FACE][column] = s->right[2][0][column] - moments.mean;
        }
    }
}

/* Of all the columns together. The variance is good in only the group's first row. */
static void combined_statistics(struct sfpu_section *s)
{
    const struct moments moments = moments_of(s, 0, SIDE);
    for (unsigned tile = 1; tile < SFPU_TILES; tile++) {
        leave_open(s, tile);
    }
    for (unsigned column = 0; column < SIDE; column++) {
        *lane_in(s->right[1], 2, column) = moments.mean;
        *lane_in(s->right[2], 2, column % FACE & ~1U) = moments.variance;
    }
}

/* How far the share of a tile's independent draws that meet some condition may be from its chance: five times the
 * greatest standard deviation. */
#define SHARE_SLACK (2.5 / SIDE)

/* Too many or too few zeros are put right from the start of the tile. */
static void dropout(struct sfpu_section *s)
{
    const double chance = s->sfpu_case->p / INT32_MAX, slack = chance > 0 && chance < 1 ? SHARE_SLACK : 0;
    double excess = -chance * SFPU_TILE_DATUMS;
    EACH_DATUM
    {
        excess += s->after[1][row][column] == 0;
    }
    EACH_DATUM
    {
        bool is_dropped = s->after[1][row][column] == 0;
        if (fabs(excess) > slack * SFPU_TILE_DATUMS && is_dropped == (excess > 0)) {
            excess += is_dropped ? -1 : 1;
            is_dropped = !is_dropped;
        }
        s->right[1][row][column] *= is_dropped ? 0 : s->sfpu_case->q;
    }
}

/* Each draw must lie about as far into the interval as its rank does among the draws, so no value may come often. */
static void uniform(struct sfpu_section *s)
{
    const double from = s->sfpu_case->p, scale = s->sfpu_case->q;
    double draws[SFPU_TILE_DATUMS];
    memcpy(draws, s->after[1], sizeof draws);
    EACH_DATUM
    {
        const double draw = s->after[1][row][column];
        double below = 0, up_to = 0;
        for (size_t i = 0; i < COUNT_OF(draws); i++) {
            below += draws[i] < draw ? 1.0 / SFPU_TILE_DATUMS : 0;
            up_to += draws[i] <= draw ? 1.0 / SFPU_TILE_DATUMS : 0;
        }
        const double least = from + scale * fmax(up_to - SHARE_SLACK, 0),
                     most = from + scale * fmin(below + SHARE_SLACK, 1);
        s->right[1][row][column] = draw >= least ? fmin(draw, most) : least;
    }
}

/* Either neighbour will do, if the farther one is taken about as often as it should be. */
static void stochastic_round(struct sfpu_section *s)
{
    double excess = 0;
    sfpu_tile nearer;
    EACH_DATUM
    {
        const double exact = s->before[1][row][column];
        const uint32_t bits = sfpu_bits(FORMAT_Float16_b, exact);
        const double low = sfpu_number(FORMAT_Float16_b, bits), high = sfpu_number(FORMAT_Float16_b, bits + 1);
        const double part = (exact - low) / (high - low), farther = part < 0.5 ? high : low;
        nearer[row][column] = part < 0.5 ? low : high;
        s->right[1][row][column] = s->after[1][row][column] == farther ? farther : nearer[row][column];
        excess += (s->after[1][row][column] == farther) - fmin(part, 1 - part);
    }
    for (unsigned i = 0; fabs(excess) > SHARE_SLACK * SFPU_TILE_DATUMS && i < SIDE; i++) {
        s->right[1][0][i] = excess > 0 ? nearer[0][i] : s->before[1][0][i];
    }
}

#define ROW(name, promise)                                                                                             \
    {                                                                                                                  \
#name, SFPU_##promise, .of_section = name                                                                      \
    }

const struct sfpu_mathematics sfpu_section_mathematics[] = {
    ROW(add_bcast, EXACT),
    ROW(add_top_row, EXACT),
    ROW(alt_complex_rotate90, EXACT),
    ROW(cumsum, EXACT),
    ROW(dropout, EXACT),
    ROW(ema, APPROXIMATE),
    ROW(max_reduce_with_indices, EXACT),
    ROW(mul_bcast, EXACT),
    ROW(normalize_bcast, EXACT),
    {"rand", SFPU_EXACT, .of_section = uniform},
    ROW(reduce_avg, EXACT),
    ROW(reduce_max, EXACT),
    ROW(reduce_min, EXACT),
    ROW(reduce_sum, EXACT),
    ROW(reshuffle_rows, EXACT),
    ROW(stochastic_round, EXACT),
    ROW(sub_bcast, EXACT),
    ROW(sum_int, EXACT),
    ROW(topk, EXACT),
    ROW(topk_local_sort, EXACT),
    ROW(topk_move_uint16, EXACT),
    ROW(triangle_solve, APPROXIMATE),
    {"two_pass_stats", SFPU_APPROXIMATE, .of_section = statistics},
    {"two_pass_stats_combined", SFPU_APPROXIMATE, .of_section = combined_statistics},
    {"welford", SFPU_APPROXIMATE, .of_section = statistics},
    {0},
};
