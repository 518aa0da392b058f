#include "harness/ops/value_run.h"

#include "generators/catalog.h"

bool value_run_run(struct value_run *value_run, struct op_runner *op_runner, const struct config *config, bool hurried)
{
    const struct space *space = &op_runner->space;
    const uint64_t first = config_hash(config, space_axes(space));
    if (reference_op_compute(space->op, space->chip.chip) != REFERENCE_GIVEN) {
        return false;
    }
    value_run->comparison.kind = RESULT_RIGHT;
    for (unsigned i = 0; i < (hurried ? 1 : STIMULUS_COUNT) && value_run->comparison.kind == RESULT_RIGHT; i++) {
        if (test_vectors_set(&value_run->vectors, space, config, (first + i) % STIMULUS_COUNT) != NULL) {
            return false;
        }
        op_runner->data = &value_run->vectors.data;
        op_runner_run(op_runner, config, true, &value_run->attempt);
        op_runner->data = NULL;
        const bool finished = attempt_ended(&value_run->attempt, THREAD_FINISHED) == op_threads(space->op);
        value_run->comparison = finished ? test_vectors_judge(&value_run->vectors, op_runner->machine)
                                         : (struct comparison){RESULT_UNKNOWN};
    }
    return true;
}

enum consequence value_run_consequence(struct value_run *value_run, struct op_runner *op_runner,
                                       const struct config *config)
{
    if (!value_run_run(value_run, op_runner, config, false) || value_run->attempt.refused ||
        value_run->attempt.unbuilt) {
        return CONSEQUENCE_NONE_SEEN;
    }
    const enum consequence in_control = asserts_consequence(&value_run->attempt);
    if (in_control != CONSEQUENCE_NONE_SEEN) {
        return in_control;
    }
    return value_run->comparison.kind == RESULT_RIGHT    ? CONSEQUENCE_RIGHT_TILE
           : value_run->comparison.kind > RESULT_UNKNOWN ? CONSEQUENCE_WRONG_TILE
                                                         : CONSEQUENCE_NONE_SEEN;
}

struct report_gap value_run_sfpu_gap(enum chip chip, const struct op *op)
{
    const char *why = chip == CHIP_QUASAR ? "the model does not compute them"
                                          : "it only steps through Dest; the ops named sfpu.* judge values";
    return (struct report_gap){chip, CHECK_RESULTS, chip == CHIP_QUASAR ? "SFPU values" : op->name,
                               why,  true,          op->name};
}

void value_run_free(struct value_run *value_run)
{
    test_vectors_free(&value_run->vectors);
}
