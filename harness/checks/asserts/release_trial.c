#include "harness/checks/asserts/release_trial.h"

struct release_trial {
    struct op_runner *op_runner;
    struct sites sites;
    struct trial trial;
};

bool release_trial_open(struct trial *trial, struct error *error)
{
    const struct op_runner *op_runner = trial->op_runner;
    const struct session *session = trial->has_asked_release ? NULL : op_runner_unlike_release(op_runner);
    trial->has_asked_release = true;
    struct chip_facts facts;
    if (!session) {
        return true;
    }
    if (!builder_facts(session->builder, op_runner->space.chip.chip, &facts, error)) {
        return false;
    }
    struct release_trial *release = trial->release = memory_new(1, sizeof *release);
    release->op_runner = op_runner_new(session, op_runner->space.op, &facts, op_runner->mode);
    op_runner_want_as(release->op_runner, op_runner);
    const bool ok = (op_runner->mode == ASSERTS_OFF || sites_scan(session->tree, facts.chip, &release->sites, error)) &&
                    op_runner_build(release->op_runner, 1, error);
    trial_init(&release->trial, release->op_runner, &release->sites, NULL);
    return ok;
}

void release_trial_free(struct release_trial *release)
{
    if (release) {
        trial_free(&release->trial);
        op_runner_free(release->op_runner);
        sites_free(&release->sites);
        free(release);
    }
}

struct op_runner *release_trial_runner(const struct release_trial *release)
{
    return release ? release->op_runner : NULL;
}

static bool shows(struct trial *trial, const struct config *config, const struct cause *cause, bool hurried)
{
    struct trial_result result;
    trial->hurried = hurried;
    trial_run(trial, config, &result);
    for (unsigned i = 0; i < result.violation_count; i++) {
        if (cause_equals(&result.violations[i].cause, cause)) {
            return true;
        }
    }
    return false;
}

/* A tile may have been judged under one stimulus or under each, and be wrong in another way under the first. */
bool release_trial_shows(const struct trial *trial, const struct config *config, const struct cause *cause)
{
    if (!trial->release) {
        return true;
    }
    struct trial *release = &trial->release->trial;
    release->check = trial->check;
    return shows(release, config, cause, true) ||
           (trial->check == CHECK_RESULTS && shows(release, config, cause, false));
}
