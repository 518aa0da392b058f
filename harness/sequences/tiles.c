#include "harness/sequences/tiles.h"

#include "generators/sequence_case.h"

/* Where earlier steps are sent to write: above the drivers' own buffers, and below the last 128 KiB of any L1. */
enum { SPARE_ADDRESS = 0x100000 };

static bool pose(const struct op_step *step, struct problem *problem)
{
    const struct space *space = step->rules->space;
    return problem_reference(space->op, space->chip.chip) == REFERENCE_GIVEN &&
           problem_pose(space, &step->config, problem) == NULL;
}

/* Moves the step's output away from the buffers of `last`. False if it may still land on one of their inputs. */
static bool stand_clear(struct op_step *step, const struct problem *last)
{
    const int axis = space_find_axis(step->rules->space, "output_address");
    struct problem own;
    if (axis >= 0) {
        step->config.values[axis] = SPARE_ADDRESS;
    }
    if (!pose(step, &own)) {
        return axis >= 0;
    }
    for (unsigned input = 0; input < INPUT_COUNT; input++) {
        if (problem_input(last, input) != NULL && sheets_overlap(&own.output, problem_input(last, input))) {
            return false;
        }
    }
    return true;
}

static enum comparison_kind play(struct auditor *auditor, struct sequence sequence)
{
    struct probe *probe = &auditor->probe;
    if (!player_run(auditor->player, &sequence, (struct play){.data = &probe->exercise.data})) {
        return RESULT_UNKNOWN;
    }
    probe->comparison = exercise_judge(&probe->exercise, auditor->player->machine);
    /* What a kernel wrote elsewhere may be an earlier step's own output. */
    const bool shares_kernel = sequence.steps[sequence.count - 1].joint != JOINT_NEW_KERNEL;
    const enum comparison_kind kind = probe->comparison.kind;
    return shares_kernel && (kind == RESULT_OUTSIDE || kind == RESULT_STRAY) ? RESULT_RIGHT : kind;
}

void tiles_judge(struct auditor *auditor, const struct sequence *sequence)
{
    const struct ledger *ledger = &auditor->seen->ledger;
    const struct op_step *last = &sequence->steps[sequence->count - 1];
    const struct space *space = last->rules->space;
    const enum stimulus stimulus = config_hash(&last->config, space_axes(space)) % STIMULUS_COUNT;
    struct exercise *exercise = &auditor->probe.exercise;
    struct sequence moved = *sequence;
    if (arrlenu(ledger->works) == 0 || problem_reference(space->op, space->chip.chip) != REFERENCE_GIVEN ||
        exercise_set(exercise, space, &last->config, stimulus) != NULL) {
        return;
    }
    /* Within one section, arithmetic rightly adds to what an earlier op left in Dest. */
    bool is_definite = last->joint != JOINT_SAME_SECTION || exercise->problem.operation == OPERATION_COPY;
    bool shares_kernel = true;
    for (unsigned i = moved.count - 1; is_definite && i-- > 0;) {
        /* And within one kernel, a setting such as ReLU that is left on rightly applies to later ops. */
        shares_kernel = shares_kernel && moved.steps[i + 1].joint != JOINT_NEW_KERNEL;
        is_definite =
            !(shares_kernel && moved.steps[i].skips_uninit) && stand_clear(&moved.steps[i], &exercise->problem);
    }
    if (!is_definite || play(auditor, moved) <= RESULT_UNKNOWN ||
        play(auditor, (struct sequence){1, {{last->rules, last->config}}}) != RESULT_RIGHT) {
        return;
    }
    play(auditor, moved);
    const struct logged_work *work = &arrlast(ledger->works);
    while (work > ledger->works && !(work->by.thread == THREAD_PACK && work->by.trail->in_library)) {
        work--;
    }
    sighting_add(&auditor->sightings, &(struct sighting){CHECK_RESULTS, VERDICT_WRONG_RESULT, RULE_RESULT_SURVIVES,
                                                         space->op->name, .at = work->by, .by = work->by});
}

void tiles_describe(const struct auditor *auditor, const struct sequence *sequence, struct finding *finding,
                    struct arena *arena)
{
    const struct exercise *exercise = &auditor->probe.exercise;
    struct text summary = {0}, map = {0};
    comparison_format(&exercise->problem, &exercise->tiles, &exercise->produced, auditor->probe.comparison, &summary,
                      &map);
    text_add(&summary, ". By itself the last op gives the right tile. Shown by ");
    sequence_describe(sequence, &summary);
    finding->message = arena_format(arena, "%s.", text_string(&summary));
    finding->evidence = arena_string(arena, text_string(&map));
    finding->fix = "have the earlier op undo what it leaves behind, or the later one set it; a LEAK may name it";
    finding->assumed = finding->chip == CHIP_QUASAR;
    text_free(&summary);
    text_free(&map);
}
