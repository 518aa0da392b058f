/* The three checks on sequences. An input is a row of genes, one for each op, whose intents choose the boundaries. */
#include <assert.h>

#include "harness/checks/sequences/check.h"
#include "harness/checks/sequences/op_pool.h"
#include "harness/checks/sequences/triage.h"
#include "harness/fuzz/target.h"

struct subject {
    struct op_pool op_pool;
    struct sequence_triage triage;
    size_t first_op; /* in the mutation table */
};

struct state {
    struct feedback *feedback;
    struct mutation_table *mutations;
    struct subject chips[CHIP_COUNT];
};

static void close_target(void *context)
{
    struct state *state = context;
    for (struct subject *chip = state->chips; chip < state->chips + CHIP_COUNT; chip++) {
        sequence_triage_free(&chip->triage);
        sequence_checker_free(chip->triage.checker);
        op_pool_close(&chip->op_pool);
    }
    free(state);
}

static void *open_target(struct session *session, struct feedback *feedback, struct mutation_table *mutations,
                         struct error *error)
{
    struct state *state = memory_new(1, sizeof *state);
    struct sequence_images *image_sets[CHIP_COUNT];
    size_t set_count = 0, op_count = 0;
    bool ok = true;
    *state = (struct state){feedback, mutations};
    mutations->genes_max = SEQUENCE_STEPS_MAX;
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        struct op_pool *op_pool = &state->chips[chip].op_pool;
        sequence_triage_init(&state->chips[chip].triage, session);
        ok = !chip_in(chip, session->options.chips) || op_pool_open(op_pool, session, chip, error);
        state->chips[chip].first_op = op_count;
        for (size_t i = 0; i < arrlenu(op_pool->config_pools); i++) {
            mutation_table_set_op(mutations, op_count++, op_pool->config_pools[i].rules->space);
        }
        if (op_pool->image_set) {
            image_sets[set_count++] = op_pool->image_set;
        }
    }
    ok = ok &&
         (op_count || error_fail(error, NULL, "`llkfuzz doctor` says why", "no op can be built from this tree")) &&
         sequence_images_build(image_sets, set_count, session->options.jobs, error);
    for (size_t i = 0; ok && i < set_count; i++) {
        struct sequence_checker **checker = &state->chips[image_sets[i]->facts.chip].triage.checker;
        ok = (*checker = sequence_checker_new(image_sets[i], error)) != NULL;
    }
    if (!ok) {
        close_target(state);
        return NULL;
    }
    return state;
}

/* The gene's values, if the images have its constants; or else one of the op's candidates. A sequence's faults do not
 * depend on where its buffers are, so those stay where they have room. */
static struct op_step express(const struct subject *chip, const struct mutation_table *mutations, struct gene gene)
{
    const struct op_pool *op_pool = &chip->op_pool;
    const struct config_pool *config_pool =
        &op_pool->config_pools[gene_pick(mutations->keys + chip->first_op, arrlenu(op_pool->config_pools), gene.op)];
    const struct space *space = config_pool->rules->space;
    struct op_step step = {config_pool->rules};
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        gene.axes[axis] = space->axes[axis].axis->type == AXIS_ADDRESS ? 0 : gene.axes[axis] & ~GENE_ODD;
    }
    gene_express(&gene, config_pool->rules, false, &step.config);
    assert(arrlenu(config_pool->configs) > 0);
    if (!sequence_images_status(op_pool->image_set, &step)) {
        step.config =
            config_pool->configs[config_hash(&step.config, space_axes(space)) % arrlenu(config_pool->configs)];
    }
    return step;
}

static uint64_t place_key(uint64_t scope, struct origin origin)
{
    return feedback_key(scope + origin.call_stack->site.line, origin.call_stack->site.function);
}

/* Which site's write each piece of work was the first to come after, within an op and from one op to the next. */
static void give_feedback(struct feedback *feedback, enum chip chip, const struct config_write_log *write_log)
{
    uint32_t applied[THREAD_COUNT] = {0};
    for (const struct logged_work *work = write_log->works; work < write_log->works + arrlenu(write_log->works);
         work++) {
        uint32_t *next = &applied[work->by.thread];
        const uint64_t reader = *next < work->writes_before ? place_key((uint64_t)chip << 32, work->by) : 0;
        for (; *next < work->writes_before; ++*next) {
            const struct write *write = &write_log->writes[*next];
            if (write->by.thread == work->by.thread && write->value != write->old_value) {
                feedback_add(feedback, place_key(reader + work->reading.does, write->by));
            }
        }
    }
}

static enum chip run_input(void *context, const uint8_t *bytes, size_t size, struct report *new_findings,
                           struct error *error)
{
    struct state *state = context;
    const struct gene first = gene_at(bytes, size, 0);
    const size_t first_op = gene_pick(state->mutations->keys, state->mutations->op_count, first.op);
    struct subject *chip = state->chips;
    while (first_op >= chip->first_op + arrlenu(chip->op_pool.config_pools)) {
        chip++;
    }
    struct sequence sequence = {0};
    uint32_t intents[SEQUENCE_STEPS_MAX] = {0};
    for (; sequence.count < gene_count(size) && sequence.count < SEQUENCE_STEPS_MAX; sequence.count++) {
        const struct gene gene = gene_at(bytes, size, sequence.count);
        sequence.steps[sequence.count] = express(chip, state->mutations, gene);
        intents[sequence.count] = gene.intent;
    }
    struct choices boundaries = {(const uint8_t *)(intents + 1), sizeof intents - sizeof *intents};
    sequence_draw_boundaries(&boundaries, &sequence);
    const enum chip id = chip->op_pool.image_set->facts.chip;
    const enum audit_end end = sequence_triage_try(&chip->triage, &sequence, 1u << first.intent % ORDER_COUNT);
    if (end == AUDIT_DONE) {
        give_feedback(state->feedback, id, &chip->triage.checker->seen->write_log);
    } else if (end == AUDIT_UNSOUND) {
        sequence_triage_try_apart(&chip->triage, &sequence);
    }
    return sequence_triage_report(&chip->triage, true, new_findings, new_findings, error) ? id : CHIP_COUNT;
}

static void cover(void *context, struct coverage *coverage)
{
    const struct state *state = context;
    for (const struct subject *chip = state->chips; chip < state->chips + CHIP_COUNT; chip++) {
        if (chip->op_pool.image_set) {
            sequence_images_add_coverage(chip->op_pool.image_set, coverage);
        }
    }
}

const struct fuzz_target fuzz_sequences = {
    "sequences", SEQUENCE_CHECKS | FROM(RESULTS), open_target, run_input, close_target, cover};
