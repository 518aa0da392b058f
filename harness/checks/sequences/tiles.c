#include "harness/checks/sequences/tiles.h"

#include "generators/sequence_case.h"

/* Where earlier steps are sent to write: above the drivers' own buffers, and below the last 128 KiB of any L1. */
enum { SPARE_ADDRESS = 0x100000 };

static bool pose(const struct op_step *step, struct reference_op *reference_op)
{
    const struct space *space = step->rules->space;
    return reference_op_compute(space->op, space->chip.chip) == REFERENCE_GIVEN &&
           reference_op_build(space, &step->config, reference_op) == NULL;
}

/* Moves the step's output away from the buffers of `last`. False if it may still land on one of their inputs. */
static bool stand_clear(struct op_step *step, const struct reference_op *last)
{
    const int axis = space_find_axis(step->rules->space, "output_address");
    struct reference_op own;
    if (axis >= 0) {
        step->config.values[axis] = SPARE_ADDRESS;
    }
    if (!pose(step, &own)) {
        return axis >= 0;
    }
    for (unsigned input = 0; input < INPUT_COUNT; input++) {
        if (reference_op_input(last, input) != NULL &&
            l1_matrices_overlap(&own.output, reference_op_input(last, input))) {
            return false;
        }
    }
    return true;
}

static enum comparison_kind play(struct sequence_checker *checker, struct sequence sequence)
{
    struct value_run *value_run = &checker->value_run;
    if (!sequence_runner_run(checker->runner, &sequence, (struct play){.data = &value_run->vectors.data})) {
        return RESULT_UNKNOWN;
    }
    value_run->comparison = test_vectors_judge(&value_run->vectors, checker->runner->machine);
    /* What a kernel wrote elsewhere may be an earlier step's own output. */
    const bool shares_kernel = sequence.steps[sequence.count - 1].boundary != BOUNDARY_NEW_KERNEL;
    const enum comparison_kind kind = value_run->comparison.kind;
    return shares_kernel && (kind == RESULT_OUTSIDE || kind == RESULT_STRAY) ? RESULT_RIGHT : kind;
}

void tiles_judge(struct sequence_checker *checker, const struct sequence *sequence)
{
    const struct config_write_log *write_log = &checker->seen->write_log;
    const struct op_step *last = &sequence->steps[sequence->count - 1];
    const struct space *space = last->rules->space;
    const enum stimulus stimulus = config_hash(&last->config, space_axes(space)) % STIMULUS_COUNT;
    struct test_vectors *vectors = &checker->value_run.vectors;
    struct sequence moved = *sequence;
    if (arrlenu(write_log->works) == 0 || reference_op_compute(space->op, space->chip.chip) != REFERENCE_GIVEN ||
        test_vectors_set(vectors, space, &last->config, stimulus) != NULL) {
        return;
    }
    /* Within one section, arithmetic rightly adds to what an earlier op left in Dest. */
    bool is_definite = last->boundary != BOUNDARY_SAME_SECTION || vectors->reference_op.operation == OPERATION_COPY;
    bool shares_kernel = true;
    for (unsigned i = moved.count - 1; is_definite && i-- > 0;) {
        /* And within one kernel, a setting such as ReLU that is left on rightly applies to later ops. */
        shares_kernel = shares_kernel && moved.steps[i + 1].boundary != BOUNDARY_NEW_KERNEL;
        is_definite =
            !(shares_kernel && moved.steps[i].skips_uninit) && stand_clear(&moved.steps[i], &vectors->reference_op);
    }
    if (!is_definite || play(checker, moved) <= RESULT_UNKNOWN ||
        play(checker, (struct sequence){1, {{last->rules, last->config}}}) != RESULT_RIGHT) {
        return;
    }
    play(checker, moved);
    const struct logged_work *work = &arrlast(write_log->works);
    while (work > write_log->works && !(work->by.thread == THREAD_PACK && work->by.call_stack->in_library)) {
        work--;
    }
    hazard_violation_add(&checker->violations,
                         &(struct hazard_violation){CHECK_RESULTS, VERDICT_WRONG_RESULT, RULE_RESULT_SURVIVES,
                                                    space->op->name, .at = work->by, .by = work->by});
}

void tiles_describe(const struct sequence_checker *checker, const struct sequence *sequence, struct finding *finding,
                    struct arena *arena)
{
    const struct test_vectors *vectors = &checker->value_run.vectors;
    struct text summary = {0}, map = {0};
    comparison_format(&vectors->reference_op, &vectors->tiles, &vectors->produced, checker->value_run.comparison,
                      &summary, &map);
    text_add(&summary, ". By itself the last op gives the right tile. Shown by ");
    sequence_describe(sequence, &summary);
    finding->message = arena_format(arena, "%s.", text_string(&summary));
    finding->evidence = arena_string(arena, text_string(&map));
    finding->fix = "have the earlier op undo what it leaves behind, or the later one set it; a LEAK may name it";
    finding->assumed = finding->chip == CHIP_QUASAR;
    text_free(&summary);
    text_free(&map);
}
