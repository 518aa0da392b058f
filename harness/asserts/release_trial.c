#include "harness/asserts/release_trial.h"

struct release_trial {
    struct rig *rig;
    struct sites sites;
    struct trial trial;
};

bool release_trial_open(struct trial *trial, struct error *error)
{
    const struct rig *rig = trial->rig;
    const struct session *session = trial->release ? NULL : rig_unlike_release(rig);
    struct chip_facts facts;
    if (!session) {
        return true;
    }
    if (!builder_facts(session->builder, rig->space.chip.chip, &facts, error)) {
        return false;
    }
    struct release_trial *release = trial->release = memory_new(1, sizeof *release);
    release->rig = rig_new(session, rig->space.op, &facts, rig->mode);
    rig_want_as(release->rig, rig);
    const bool ok = (rig->mode == ASSERTS_OFF || sites_scan(session->tree, facts.chip, &release->sites, error)) &&
                    rig_build(release->rig, 1, error);
    trial_init(&release->trial, release->rig, &release->sites, NULL);
    return ok;
}

void release_trial_free(struct release_trial *release)
{
    if (release) {
        trial_free(&release->trial);
        rig_free(release->rig);
        sites_free(&release->sites);
        free(release);
    }
}

static bool shows(struct trial *trial, const struct config *config, const struct cause *cause, bool hurried)
{
    struct trial_result result;
    trial->hurried = hurried;
    trial_run(trial, config, &result);
    for (unsigned i = 0; i < result.symptom_count; i++) {
        if (cause_equals(&result.symptoms[i].cause, cause)) {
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
