#include "tests/bench/mutants/sample.h"

#include <string.h>
#include <xxhash.h>

enum { CELL_COUNT = MUTANT_KIND_COUNT * CHIP_COUNT };

struct ranked {
    uint64_t rank;
    const struct mutant *mutant;
};

struct cell {
    struct ranked *members; /* stb_ds array */
    size_t taken, taken_before;
};

static int by_rank(const void *left, const void *right)
{
    const uint64_t first = ((const struct ranked *)left)->rank, second = ((const struct ranked *)right)->rank;
    return (first > second) - (first < second);
}

static struct drawn *draw_round(struct cell cells[CELL_COUNT], size_t count)
{
    struct drawn *drawn = NULL;
    for (size_t i = 0; i < CELL_COUNT; i++) {
        cells[i].taken_before = cells[i].taken;
    }
    for (size_t turn = 0; arrlenu(drawn) < count; turn++) {
        struct cell *cell = &cells[turn % CELL_COUNT];
        const size_t size = arrlenu(cell->members);
        if (cell->taken - cell->taken_before < size) {
            arrput(drawn, ((struct drawn){cell->members[cell->taken % size].mutant, cell->taken >= size}));
            cell->taken++;
        }
    }
    return drawn;
}

struct drawn *sample_draw(const struct mutant *all, uint32_t seed, uint32_t round, size_t count)
{
    struct cell cells[CELL_COUNT] = {0};
    for (const struct mutant *mutant = all; mutant < all + arrlenu(all); mutant++) {
        const struct ranked ranked = {XXH3_64bits_withSeed(mutant->id, strlen(mutant->id), seed), mutant};
        arrput(cells[mutant->kind * CHIP_COUNT + mutant->chip].members, ranked);
    }
    for (struct cell *cell = cells; cell < cells + COUNT_OF(cells); cell++) {
        if (cell->members) {
            qsort(cell->members, arrlenu(cell->members), sizeof *cell->members, by_rank);
        }
    }
    struct drawn *drawn = NULL;
    for (uint32_t i = 0; i < round; i++) {
        arrfree(drawn);
        drawn = draw_round(cells, count < arrlenu(all) ? count : arrlenu(all));
    }
    for (struct cell *cell = cells; cell < cells + COUNT_OF(cells); cell++) {
        arrfree(cell->members);
    }
    return drawn;
}
