/* The three checks on sequences. An input is a row of genes, one for each op, whose intents choose the joints. */
#include <assert.h>

#include "harness/fuzz/target.h"
#include "harness/sequences/cast.h"
#include "harness/sequences/harvest.h"
#include "harness/sequences/sequence_checks.h"

struct subject {
    struct cast cast;
    struct harvest harvest;
    size_t first_op; /* in the menu */
};

struct state {
    struct feedback *feedback;
    struct menu *menu;
    struct subject chips[CHIP_COUNT];
};

static void close_target(void *context)
{
    struct state *state = context;
    for (struct subject *chip = state->chips; chip < state->chips + CHIP_COUNT; chip++) {
        harvest_free(&chip->harvest);
        auditor_free(chip->harvest.auditor);
        cast_close(&chip->cast);
    }
    free(state);
}

static void *open_target(struct session *session, struct feedback *feedback, struct menu *menu, struct error *error)
{
    struct state *state = memory_new(1, sizeof *state);
    struct stage *stages[CHIP_COUNT];
    size_t stage_count = 0, op_count = 0;
    bool ok = true;
    *state = (struct state){feedback, menu};
    menu->genes_max = SEQUENCE_STEPS_MAX;
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        struct cast *cast = &state->chips[chip].cast;
        ok = !chip_in(chip, session->options.chips) || cast_open(cast, session, chip, error);
        state->chips[chip].first_op = op_count;
        for (size_t i = 0; i < arrlenu(cast->stocks); i++) {
            menu_set_op(menu, op_count++, cast->stocks[i].rules->space);
        }
        if (cast->stage) {
            stages[stage_count++] = cast->stage;
        }
    }
    ok = ok &&
         (op_count || error_fail(error, NULL, "`llkfuzz doctor` says why", "no op can be built from this tree")) &&
         stages_build(stages, stage_count, session->options.jobs, error);
    for (size_t i = 0; ok && i < stage_count; i++) {
        struct auditor **auditor = &state->chips[stages[i]->facts.chip].harvest.auditor;
        ok = (*auditor = auditor_new(stages[i], error)) != NULL;
    }
    if (!ok) {
        close_target(state);
        return NULL;
    }
    return state;
}

/* The gene's values, if the images have its constants; or else one of the op's candidates. A sequence's faults do not
 * depend on where its buffers are, so those stay where they have room. */
static struct op_step express(const struct subject *chip, const struct menu *menu, struct gene gene)
{
    const struct cast *cast = &chip->cast;
    const struct stock *stock = &cast->stocks[gene_pick(menu->keys + chip->first_op, arrlenu(cast->stocks), gene.op)];
    const struct space *space = stock->rules->space;
    struct op_step step = {stock->rules};
    for (unsigned axis = 0; axis < space->axis_count; axis++) {
        gene.axes[axis] = space->axes[axis].axis->type == AXIS_ADDRESS ? 0 : gene.axes[axis] & ~GENE_ODD;
    }
    gene_express(&gene, stock->rules, false, &step.config);
    assert(arrlenu(stock->configs) > 0);
    if (!stage_status(cast->stage, &step)) {
        step.config = stock->configs[config_hash(&step.config, space_axes(space)) % arrlenu(stock->configs)];
    }
    return step;
}

static uint64_t place_key(uint64_t scope, struct origin origin)
{
    return feedback_key(scope + origin.trail->site.line, origin.trail->site.function);
}

/* Which site's write each piece of work was the first to come after, within an op and from one op to the next. */
static void give_feedback(struct feedback *feedback, enum chip chip, const struct ledger *ledger)
{
    uint32_t applied[THREAD_COUNT] = {0};
    for (const struct logged_work *work = ledger->works; work < ledger->works + arrlenu(ledger->works); work++) {
        uint32_t *next = &applied[work->by.thread];
        const uint64_t reader = *next < work->writes_before ? place_key((uint64_t)chip << 32, work->by) : 0;
        for (; *next < work->writes_before; ++*next) {
            const struct write *write = &ledger->writes[*next];
            if (write->by.thread == work->by.thread && write->value != write->old_value) {
                feedback_add(feedback, place_key(reader + work->reading.does, write->by));
            }
        }
    }
}

static enum chip run_input(void *context, const uint8_t *bytes, size_t size, struct report *news, struct error *error)
{
    struct state *state = context;
    const struct gene first = gene_at(bytes, size, 0);
    const size_t first_op = gene_pick(state->menu->keys, state->menu->op_count, first.op);
    struct subject *chip = state->chips;
    (void)error;
    while (first_op >= chip->first_op + arrlenu(chip->cast.stocks)) {
        chip++;
    }
    struct sequence sequence = {0};
    uint32_t intents[SEQUENCE_STEPS_MAX] = {0};
    for (; sequence.count < gene_count(size) && sequence.count < SEQUENCE_STEPS_MAX; sequence.count++) {
        const struct gene gene = gene_at(bytes, size, sequence.count);
        sequence.steps[sequence.count] = express(chip, state->menu, gene);
        intents[sequence.count] = gene.intent;
    }
    struct choices joints = {(const uint8_t *)(intents + 1), sizeof intents - sizeof *intents};
    sequence_draw_joints(&joints, &sequence);
    const enum chip id = chip->cast.stage->facts.chip;
    const enum audit_end end = harvest_try(&chip->harvest, &sequence, 1u << first.intent % ORDER_COUNT);
    if (end == AUDIT_DONE) {
        give_feedback(state->feedback, id, &chip->harvest.auditor->seen->ledger);
    } else if (end == AUDIT_UNSOUND) {
        harvest_try_apart(&chip->harvest, &sequence);
    }
    harvest_report(&chip->harvest, true, news);
    return id;
}

static void cover(void *context, struct coverage *coverage)
{
    const struct state *state = context;
    for (const struct subject *chip = state->chips; chip < state->chips + CHIP_COUNT; chip++) {
        if (chip->cast.stage) {
            stage_cover(chip->cast.stage, coverage);
        }
    }
}

const struct fuzz_target fuzz_sequences = {
    "sequences", SEQUENCE_CHECKS | FROM(RESULTS), open_target, run_input, close_target, cover};
