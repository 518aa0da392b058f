#include "generators/mutator.h"

#include <assert.h>
#include <string.h>

enum { GENES_MAX = MUTATOR_BYTES_MAX / sizeof(struct gene), CHOICE_BYTES = 64, STACKED_MAX = 4, STAYS_WITH_OP = 32 };

void mutation_table_set_op(struct mutation_table *mutations, size_t index, const struct space *space)
{
    assert(index < MUTATION_TABLE_OPS_MAX);
    mutations->keys[index] = gene_op_key(space->op, space->chip.chip);
    mutations->axis_counts[index] = (uint8_t)space->axis_count;
    if (mutations->op_count <= index) {
        mutations->op_count = (uint32_t)index + 1;
    }
}

void mutation_table_add_hint(struct mutation_table *mutations, size_t op, unsigned axis, uint32_t value)
{
    mutations->hints[op][choice_mix((uint64_t)axis << 32 | value) % MUTATION_TABLE_HINTS] =
        (struct mutation_table_hint){axis, GENE_ODD | value};
}

struct mutation {
    const struct mutation_table *mutations;
    struct choices from;
    struct gene genes[GENES_MAX], *gene; /* `gene` is the one to change */
    size_t count, op;
    struct gene donor;
};

static uint32_t draw(struct mutation *mutation, size_t count)
{
    return choice_draw(&mutation->from, (uint32_t)count);
}

static uint32_t any_field(struct mutation *mutation)
{
    return draw(mutation, GENE_ODD) | (draw(mutation, 8) ? 0 : GENE_ODD);
}

static uint32_t *some_axis(struct mutation *mutation)
{
    unsigned count = mutation->mutations->axis_counts[mutation->op];
    return &mutation->gene->axes[count ? draw(mutation, count) : 0];
}

static void change_axis(struct mutation *mutation)
{
    *some_axis(mutation) = any_field(mutation);
}

static void step_axis(struct mutation *mutation)
{
    *some_axis(mutation) += draw(mutation, 2) ? 1 : UINT32_MAX;
}

static void simplify_axis(struct mutation *mutation)
{
    *some_axis(mutation) = 0;
}

static void change_intent(struct mutation *mutation)
{
    mutation->gene->intent = draw(mutation, GENE_ODD);
}

/* Neighbouring ops begin with the same axes, so the values often still suit. */
static void change_op(struct mutation *mutation)
{
    if (mutation->mutations->stays_with_op && draw(mutation, STAYS_WITH_OP) != 0) {
        return;
    }
    mutation->op = draw(mutation, mutation->mutations->op_count);
    mutation->gene->op = mutation->mutations->keys[mutation->op];
}

/* From a quarter of the axes to all of them leave their plainest values: most faults need few, and plain runs are
 * short. */
static void renew(struct mutation *mutation)
{
    const uint32_t quarters = 1 + draw(mutation, 4);
    change_op(mutation);
    change_intent(mutation);
    for (unsigned axis = 0; axis < GENE_AXES; axis++) {
        const bool varies = axis < mutation->mutations->axis_counts[mutation->op] && draw(mutation, 4) < quarters;
        mutation->gene->axes[axis] = varies ? any_field(mutation) : 0;
    }
}

/* Several at once, since a condition on two values shows no progress when only one is right. */
static void follow_hints(struct mutation *mutation)
{
    if (draw(mutation, 2)) {
        renew(mutation);
    }
    unsigned first = draw(mutation, MUTATION_TABLE_HINTS);
    for (unsigned i = 0; i < MUTATION_TABLE_HINTS; i++) {
        struct mutation_table_hint hint = mutation->mutations->hints[mutation->op][(first + i) % MUTATION_TABLE_HINTS];
        if (hint.field && draw(mutation, 2)) {
            mutation->gene->axes[hint.axis % GENE_AXES] = hint.field;
        }
    }
}

static void borrow_axes(struct mutation *mutation)
{
    for (unsigned axis = 0; axis < GENE_AXES; axis++) {
        mutation->gene->axes[axis] = draw(mutation, 2) ? mutation->gene->axes[axis] : mutation->donor.axes[axis];
    }
}

/* A copy of the gene goes before it, and is then kept, renewed or replaced by the donor. */
static void insert_gene(struct mutation *mutation)
{
    if (mutation->count < mutation->mutations->genes_max && mutation->count < GENES_MAX) {
        memmove(mutation->gene + 1, mutation->gene,
                (size_t)(mutation->genes + mutation->count++ - mutation->gene) * sizeof *mutation->gene);
        mutation->gene += draw(mutation, 2);
    }
    uint32_t fate = draw(mutation, 3);
    if (fate == 0) {
        renew(mutation);
    } else if (fate == 1) {
        *mutation->gene = mutation->donor;
    }
}

static void remove_or_swap_gene(struct mutation *mutation)
{
    struct gene *last = &mutation->genes[mutation->count - 1], kept = *mutation->gene;
    *mutation->gene = *last;
    *last = kept;
    mutation->count -= mutation->count > 1 && draw(mutation, 2);
}

static const struct {
    void (*apply)(struct mutation *mutation);
    unsigned weight, weight_in_a_row; /* for inputs of one gene, and of several */
} moves[] = {
    {change_axis, 8, 8},         {step_axis, 2, 2},   {simplify_axis, 2, 3},
    {change_intent, 4, 4},       {change_op, 1, 3},   {renew, 6, 4},
    {follow_hints, 3, 0},        {borrow_axes, 1, 1}, {insert_gene, 0, 4},
    {remove_or_swap_gene, 0, 4},
};

static void apply_a_move(struct mutation *mutation)
{
    unsigned weights[COUNT_OF(moves)], total = 0, move = 0;
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        total += weights[i] = mutation->mutations->genes_max > 1 ? moves[i].weight_in_a_row : moves[i].weight;
    }
    for (uint32_t ticket = draw(mutation, total); ticket >= weights[move]; move++) {
        ticket -= weights[move];
    }
    mutation->gene = &mutation->genes[draw(mutation, mutation->count)];
    mutation->op = gene_pick(mutation->mutations->keys, mutation->mutations->op_count, mutation->gene->op);
    mutation->gene->op = mutation->mutations->keys[mutation->op];
    moves[move].apply(mutation);
}

/* In a choice sequence each byte is one decision, so bytes are changed in place and never shifted. */
static size_t mutate_choices(struct choices from, uint8_t *bytes, size_t size, const uint8_t *other, size_t other_size)
{
    for (; size < CHOICE_BYTES; size++) {
        bytes[size] = 0;
    }
    for (uint32_t moves_left = 1 + choice_draw(&from, STACKED_MAX); moves_left; moves_left--) {
        /* The earlier choices decide more, and the later ones may not be drawn at all. */
        size_t at = choice_draw(&from, 1 + choice_draw(&from, CHOICE_BYTES));
        const uint8_t candidates[] = {0, (uint8_t)(bytes[at] + 1), (uint8_t)(bytes[at] - 1),
                                      at < other_size ? other[at] : 0};
        uint32_t choice = choice_draw(&from, 2 * COUNT_OF(candidates));
        bytes[at] = choice < COUNT_OF(candidates) ? candidates[choice] : (uint8_t)choice_draw(&from, 256);
    }
    return CHOICE_BYTES;
}

static uint32_t draw_form(const struct mutation_table *mutations, struct choices *from)
{
    enum { PATIENCE = 8 };
    for (;;) {
        const uint32_t form = choice_draw(from, mutations->op_count);
        if (choice_draw(from, PATIENCE + mutations->idle_plans[form]) < PATIENCE) {
            return form;
        }
    }
}

/* Some calls are plain in much, and some in nothing. */
static size_t invent_call(const struct mutation_table *mutations, struct choices *from, uint8_t *bytes)
{
    const uint32_t plain_eighths = choice_draw(from, 4);
    memcpy(bytes, &mutations->keys[draw_form(mutations, from)], sizeof(uint32_t));
    for (size_t i = sizeof(uint32_t); i < mutations->call_bytes; i++) {
        bytes[i] =
            i >= MUTATOR_CALL_HEAD_BYTES && choice_draw(from, 8) < plain_eighths ? 0 : (uint8_t)choice_draw(from, 256);
    }
    return mutations->call_bytes;
}

/* Few calls are run, so most are new ones. A byte may decide nothing, or several things. */
static size_t mutate_call(const struct mutation_table *mutations, struct choices from, uint8_t *bytes, size_t size)
{
    if (size != mutations->call_bytes || choice_draw(&from, 4) != 0) {
        return invent_call(mutations, &from, bytes);
    }
    for (uint32_t left = 4 + choice_draw(&from, mutations->call_bytes / 4); left > 0; left--) {
        bytes[sizeof(uint32_t) + choice_draw(&from, mutations->call_bytes - (uint32_t)sizeof(uint32_t))] =
            (uint8_t)choice_draw(&from, 256);
    }
    return size;
}

size_t mutator_mutate(const struct mutation_table *mutations, uint64_t seed, uint8_t *bytes, size_t size,
                      const uint8_t *other, size_t other_size)
{
    if (mutations->call_bytes) {
        return mutate_call(mutations, choices_from_seed(seed), bytes, size);
    }
    if (!mutations->genes_max) {
        return mutate_choices(choices_from_seed(seed), bytes, size, other, other_size);
    }
    struct mutation mutation;
    mutation.mutations = mutations;
    mutation.from = choices_from_seed(seed);
    mutation.count = gene_count(size) < mutations->genes_max ? gene_count(size) : mutations->genes_max;
    mutation.donor = gene_at(other, other_size, draw(&mutation, gene_count(other_size)));
    assert(mutation.count <= GENES_MAX);
    for (size_t i = 0; i < mutation.count; i++) {
        mutation.genes[i] = gene_at(bytes, size, i);
    }
    for (uint32_t moves_left = 1 + draw(&mutation, STACKED_MAX); moves_left; moves_left--) {
        apply_a_move(&mutation);
    }
    memcpy(bytes, mutation.genes, mutation.count * sizeof(struct gene));
    return mutation.count * sizeof(struct gene);
}

size_t mutator_invent(const struct mutation_table *mutations, uint64_t seed, uint8_t *bytes)
{
    struct mutation mutation = {mutations, choices_from_seed(seed)};
    if (mutations->call_bytes) {
        return invent_call(mutations, &mutation.from, bytes);
    }
    if (!mutations->genes_max) {
        for (size_t i = 0; i < CHOICE_BYTES; i++) {
            bytes[i] = (uint8_t)draw(&mutation, 256);
        }
        return CHOICE_BYTES;
    }
    size_t count = 1 + draw(&mutation, mutations->genes_max);
    for (mutation.gene = mutation.genes; mutation.gene < mutation.genes + count; mutation.gene++) {
        renew(&mutation);
    }
    memcpy(bytes, mutation.genes, count * sizeof(struct gene));
    return count * sizeof(struct gene);
}
