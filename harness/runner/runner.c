#include "harness/runner/runner.h"

#include <pthread.h>
#include <string.h>
#include <xxhash.h>

#include "base/interrupt.h"
#include "harness/runner/pool.h"

/* How far one campaign has come. */
struct progress {
    struct campaign *campaign;
    size_t planned;        /* groups */
    size_t next, running;  /* tasks of the latest */
    size_t kept;           /* those past this many are not started, and are dropped if they were */
    bool is_busy, is_done; /* being planned; ready to be reported */
};

struct runner {
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    struct progress *all;
    size_t count;                  /* an error or --fail-fast lowers it */
    size_t reported;               /* and freed */
    bool is_reporting, is_stopped; /* the second by --fail-fast */
    struct {
        size_t campaign, task;
        struct error *error;
    } failure;
    /* A clock that runs slower by the number of threads at work. */
    double shared_seconds, read_at;
    unsigned working;
};

void campaign_add_task(struct campaign *campaign, enum chip chip, const char *name, size_t item)
{
    arrput(campaign->tasks, ((struct task){chip, name, item}));
}

unsigned campaign_jobs_each(const struct campaign *campaign)
{
    const size_t count = arrlenu(campaign->tasks);
    return (unsigned)((campaign->session->options.jobs + count - 1) / (count ? count : 1));
}

bool runner_in_shard(const struct session *session, enum chip chip, const char *name)
{
    const struct session_options *options = &session->options;
    return !options->shard_count ||
           XXH3_64bits_withSeed(name, strlen(name), chip) % options->shard_count == options->shard - 1;
}

bool runner_selects(const struct session *session, enum chip chip, const char *name, unsigned chips)
{
    return chip_in(chip, chips) && chip_in(chip, session_chips(&session->options)) &&
           session_selects(&session->options, name) && runner_in_shard(session, chip, name);
}

static bool stops(const struct session *session, const struct report *report)
{
    for (size_t i = 0; session->options.fail_fast && i < arrlenu(report->findings); i++) {
        if (report_finding_fails(&session->report, &report->findings[i])) {
            return true;
        }
    }
    return false;
}

bool runner_has_stopped(const struct session *session)
{
    return stops(session, &session->report);
}

static double read_clock(struct runner *runner, int more_working)
{
    const double now = session_clock();
    runner->shared_seconds += runner->working ? (now - runner->read_at) / runner->working : 0;
    runner->read_at = now;
    runner->working += (unsigned)more_working;
    return runner->shared_seconds;
}

/* Work is done without the lock, between these two. The second gives its share of the time. */
static double begin_work(struct runner *runner)
{
    const double start = read_clock(runner, 1);
    pthread_mutex_unlock(&runner->lock);
    return start;
}

static double end_work(struct runner *runner, double start)
{
    pthread_mutex_lock(&runner->lock);
    pthread_cond_broadcast(&runner->changed);
    return read_clock(runner, -1) - start;
}

/* Earlier campaigns go on, so that the error does not depend on which thread was quicker. */
static void fail(struct runner *runner, size_t campaign, size_t task, const struct error *error)
{
    if (campaign < runner->failure.campaign || (campaign == runner->failure.campaign && task < runner->failure.task)) {
        runner->failure.campaign = campaign;
        runner->failure.task = task;
        *runner->failure.error = *error;
        runner->count = campaign < runner->count ? campaign : runner->count;
    }
}

static void free_tasks(struct task **tasks, size_t kept)
{
    while (arrlenu(*tasks) > kept) {
        report_free(&arrlast(*tasks).report);
        arrsetlen(*tasks, arrlenu(*tasks) - 1);
    }
    if (kept == 0) {
        arrfree(*tasks);
    }
}

static void free_campaign(struct campaign *campaign)
{
    free_tasks(&campaign->tasks, 0);
    free_tasks(&campaign->ended, 0);
    campaign->type->free(campaign);
}

static void plan_group(struct runner *runner, struct progress *progress)
{
    struct campaign *campaign = progress->campaign;
    struct error error = {0};
    if (campaign->tasks) {
        free_tasks(&campaign->ended, 0);
        free_tasks(&campaign->tasks, progress->kept);
        campaign->ended = campaign->tasks;
        campaign->tasks = NULL;
    }
    progress->next = progress->kept = 0;
    progress->is_done = progress->planned == campaign->type->group_count;
    if (progress->is_done) {
        pthread_cond_broadcast(&runner->changed);
        return;
    }
    const struct task_group *group = &campaign->type->groups[progress->planned++];
    progress->is_busy = true;
    const double start = begin_work(runner);
    const bool ok = group->plan(campaign, &error);
    const double seconds = end_work(runner, start);
    progress->is_busy = false;
    progress->kept = arrlenu(campaign->tasks);
    for (size_t i = 0; i < progress->kept; i++) {
        campaign->seconds[campaign->tasks[i].chip] += seconds / (double)progress->kept;
    }
    if (!ok) {
        fail(runner, (size_t)(progress - runner->all), 0, &error);
    }
}

static void run_task(struct runner *runner, struct progress *progress)
{
    struct campaign *campaign = progress->campaign;
    const struct task_group *group = &campaign->type->groups[progress->planned - 1];
    const size_t index = progress->next++;
    struct task *task = &campaign->tasks[index];
    struct error error = {0};
    progress->running++;
    const double start = begin_work(runner);
    session_status(campaign->session, "%s: %zu of %zu; %s %s", group->doing, index + 1, arrlenu(campaign->tasks),
                   chip_name(task->chip), task->name);
    const bool ok = group->run(campaign, task, &error);
    task->seconds = end_work(runner, start);
    progress->running--;
    campaign->seconds[task->chip] += task->seconds;
    if (!ok) {
        fail(runner, (size_t)(progress - runner->all), index, &error);
    } else if (!campaign->has_failed && campaign->session->options.fail_fast && index < progress->kept &&
               (task->fails || stops(campaign->session, &task->report))) {
        progress->kept = index + 1;
        task->fails = true;
        const size_t with_this = (size_t)(progress - runner->all) + 1;
        runner->count = with_this < runner->count ? with_this : runner->count;
    }
    if (progress->running == 0 && progress->next >= progress->kept) {
        campaign->has_failed |= campaign->session->options.fail_fast && campaign->tasks[progress->kept - 1].fails;
    }
}

static void report_stopped(const struct campaign *campaign)
{
    for (unsigned checks = campaign->checks; checks != 0; checks &= checks - 1) {
        for (unsigned chips = campaign->chips; chips != 0; chips &= chips - 1) {
            report_add_gap(&campaign->session->report,
                           (struct report_gap){(enum chip)__builtin_ctz(chips), (enum check)__builtin_ctz(checks),
                                               "whatever was left", "--fail-fast stopped at a failing finding"});
        }
    }
}

static void report_next(struct runner *runner)
{
    struct campaign *campaign = runner->all[runner->reported].campaign;
    struct error error = {0};
    runner->is_reporting = true;
    const double start = begin_work(runner);
    const bool ok = campaign->type->report(campaign, &error);
    const bool is_last = campaign->has_failed || runner_has_stopped(campaign->session);
    if (is_last) {
        report_stopped(campaign);
    }
    free_campaign(campaign);
    end_work(runner, start);
    runner->is_reporting = false;
    if (!ok) {
        fail(runner, runner->reported, 0, &error);
    }
    runner->reported++;
    runner->is_stopped = is_last && ok;
    runner->count = runner->is_stopped ? runner->reported : runner->count;
}

/* False if there is nothing to do just now. */
static bool do_next(struct runner *runner)
{
    if (!runner->is_reporting && runner->all[runner->reported].is_done) {
        report_next(runner);
        return true;
    }
    for (struct progress *progress = runner->all + runner->reported; progress < runner->all + runner->count;
         progress++) {
        if (progress->is_done || progress->is_busy) {
            continue;
        }
        if (progress->next < progress->kept) {
            run_task(runner, progress);
            return true;
        }
        if (progress->running == 0) {
            plan_group(runner, progress);
            return true;
        }
    }
    return false;
}

static bool work(void *context, size_t index, struct error *error)
{
    struct runner *runner = context;
    (void)index;
    (void)error;
    pthread_mutex_lock(&runner->lock);
    while (runner->reported < runner->count && !interrupt_signal()) {
        if (!do_next(runner)) {
            pthread_cond_wait(&runner->changed, &runner->lock);
        }
    }
    pthread_mutex_unlock(&runner->lock);
    return true;
}

bool runner_run(struct campaign *const *campaigns, size_t count, unsigned jobs, struct error *error)
{
    struct runner runner = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
                            memory_new(count + 1, sizeof(struct progress)), count, .failure = {SIZE_MAX, 0, error}};
    for (size_t i = 0; i < count; i++) {
        runner.all[i].campaign = campaigns[i];
    }
    const bool ran = pool_run(jobs, jobs, work, &runner, error);
    /* An error in a campaign that --fail-fast has dropped is dropped with it. */
    for (size_t i = runner.reported; runner.is_stopped && i < count; i++) {
        report_stopped(campaigns[i]);
    }
    runner_discard(campaigns + runner.reported, count - runner.reported);
    free(runner.all);
    return ran && (runner.is_stopped || runner.failure.campaign == SIZE_MAX);
}

void runner_discard(struct campaign *const *campaigns, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        free_campaign(campaigns[i]);
    }
}

void runner_report_case(struct session *session, struct report *part, struct report_run run)
{
    report_sort(part);
    run.verdict = report_verdict_name(report_verdict(part, 0, 0));
    run.finding = part->findings ? part->findings[0].id : NULL;
    report_add_run(part, run);
    report_absorb(&session->report, part);
    report_free(part);
}
