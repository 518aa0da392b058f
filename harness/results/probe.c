#include "harness/results/probe.h"

#include "generators/catalog.h"

bool probe_run(struct probe *probe, struct rig *rig, const struct config *config, bool hurried)
{
    const struct space *space = &rig->space;
    const uint64_t first = config_hash(config, space_axes(space));
    if (problem_reference(space->op, space->chip.chip) != REFERENCE_GIVEN) {
        return false;
    }
    probe->comparison.kind = RESULT_RIGHT;
    for (unsigned i = 0; i < (hurried ? 1 : STIMULUS_COUNT) && probe->comparison.kind == RESULT_RIGHT; i++) {
        if (exercise_set(&probe->exercise, space, config, (first + i) % STIMULUS_COUNT) != NULL) {
            return false;
        }
        rig->data = &probe->exercise.data;
        rig_run(rig, config, true, &probe->attempt);
        rig->data = NULL;
        const bool finished = attempt_ended(&probe->attempt, THREAD_FINISHED) == op_threads(space->op);
        probe->comparison =
            finished ? exercise_judge(&probe->exercise, rig->machine) : (struct comparison){RESULT_UNKNOWN};
    }
    return true;
}

enum consequence probe_consequence(struct probe *probe, struct rig *rig, const struct config *config)
{
    if (!probe_run(probe, rig, config, false) || probe->attempt.refused || probe->attempt.unbuilt) {
        return CONSEQUENCE_NONE_SEEN;
    }
    const enum consequence in_control = asserts_consequence(&probe->attempt);
    if (in_control != CONSEQUENCE_NONE_SEEN) {
        return in_control;
    }
    return probe->comparison.kind == RESULT_RIGHT    ? CONSEQUENCE_RIGHT_TILE
           : probe->comparison.kind > RESULT_UNKNOWN ? CONSEQUENCE_WRONG_TILE
                                                     : CONSEQUENCE_NONE_SEEN;
}

struct report_gap probe_sfpu_gap(enum chip chip, const struct op *op)
{
    const char *why = chip == CHIP_QUASAR ? "the model does not compute them" : "there is no reference for them";
    return (struct report_gap){chip, CHECK_RESULTS, "SFPU values", why, true, op->name};
}

void probe_free(struct probe *probe)
{
    exercise_free(&probe->exercise);
}
