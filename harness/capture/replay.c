#include "harness/capture/replay.h"

#include <libgen.h>
#include <string.h>

#include "base/path.h"
#include "harness/capture/playback.h"

/* Whether the finding shows when only these launches run. */
static bool still_shows(const struct playback *whole, const uint32_t *numbers, const struct finding *finding,
                        bool *shows, struct error *error)
{
    struct selection selection = {0};
    struct playback trial = {&selection, whole->survey, PLAY_TO_CHECK_LAST, finding->verdict == VERDICT_WRONG_RESULT};
    for (size_t i = 0; i < arrlenu(numbers); i++) {
        arrput(selection.ranges, ((struct launch_range){numbers[i], numbers[i]}));
    }
    const bool ok = device_init_like(&trial.device, &whole->device, error) && playback_run(&trial, error);
    const struct finding *found = trial.compares       ? trial.results.part.findings
                                  : trial.device.tasks ? arrlast(trial.device.tasks).part.findings
                                                       : NULL;
    *shows = false;
    for (size_t i = 0; ok && i < arrlenu(found); i++) {
        *shows |= strcmp(found[i].id, finding->id) == 0;
    }
    playback_free(&trial);
    arrfree(selection.ranges);
    return ok;
}

/* Drops runs of the launches before the finding's own, the longest first. */
static bool shrink(const struct playback *playback, size_t task, struct finding *finding, struct arena *arena,
                   struct error *error)
{
    const struct device *device = &playback->device;
    uint32_t *kept = NULL, *tried = NULL;
    bool ok = true;
    memcpy(arraddnptr(kept, task + 1), device->numbers, (task + 1) * sizeof *kept);
    for (size_t run = task; ok && run > 0; run /= 2) {
        for (size_t at = 0; ok && at + run < arrlenu(kept);) {
            bool shows;
            ARRAY_CLEAR(tried);
            memcpy(arraddnptr(tried, arrlenu(kept)), kept, arrlenu(kept) * sizeof *kept);
            arrdeln(tried, at, run);
            ok = still_shows(playback, tried, finding, &shows, error);
            if (shows) {
                arrdeln(kept, at, run);
            } else {
                at += run;
            }
        }
    }
    struct text text = {0};
    device_write_case(device, kept, arrlenu(kept), device->played[task].digest, &text);
    text_add(&text, "%s", device->strict ? "strict: true\n" : "");
    finding->reproducer = arena_string(arena, text_string(&text));
    text_free(&text);
    arrfree(kept);
    arrfree(tried);
    return ok;
}

/* Only where each finding first shows, which is what the report keeps. */
static bool shrink_all(struct playback *playback, struct error *error)
{
    const struct device *device = &playback->device;
    struct report *results = &playback->results.part;
    struct {
        const char *key;
        bool value;
    } *seen = NULL;
    bool ok = true;
    for (size_t task = 0; task < arrlenu(device->tasks); task++) {
        struct finding *findings = device->tasks[task].part.findings;
        for (size_t i = 0; ok && i < arrlenu(findings); i++) {
            ok = shgeti(seen, findings[i].id) >= 0 ||
                 shrink(playback, task, &findings[i], &device->tasks[task].part.arena, error);
            shput(seen, findings[i].id, true);
        }
    }
    for (struct finding *finding = results->findings; ok && finding < results->findings + arrlen(results->findings);
         finding++) {
        const struct device_played *played =
            device_find(device, (uint32_t)strtoul(finding_detail(finding, "launch"), NULL, 10));
        ok = !played || shrink(playback, (size_t)(played - device->played), finding, &results->arena, error);
    }
    shfree(seen);
    return ok;
}

static bool read_head(struct kernel_cache *kernel_cache, const struct node *root, bool *strict, struct arena *arena,
                      struct error *error)
{
    static const char *const keys[] = {"llkfuzz", "arch", "capture", "launches", "strict", "schedule", "digest", NULL};
    const struct node *arch, *capture = node_get(root, "capture");
    const char *chip, *folder;
    if (!node_check_version(root, 1, error) || !node_check_keys(root, keys, error) ||
        !node_require(root, "arch", &arch, error) || !node_string(arch, &chip, error) ||
        !node_string(capture, &folder, error) ||
        (node_get(root, "strict") && !node_flag(node_get(root, "strict"), strict, error))) {
        return false;
    }
    if (!chip_parse(chip, &kernel_cache->chip) || !chip_in(kernel_cache->chip, ON_TT1XX)) {
        return node_fail(arch, error, "write wormhole or blackhole", "no capture can be of '%s'", chip);
    }
    if (kernel_cache->session->options.chips & ~(1U << kernel_cache->chip)) {
        return node_fail(arch, error, "leave out --arch, or record the script again on the other chip",
                         "this capture runs only on %s", chip_name(kernel_cache->chip));
    }
    const char *own = path_real(arena, dirname(arena_string(arena, root->file)));
    kernel_cache->capture =
        path_real(arena, *folder == '/' || !own ? folder : arena_format(arena, "%s/%s", own, folder));
    if (!kernel_cache->capture) {
        return node_fail(capture, error, "give the recording's folder, from this file's", "there is no folder '%s'",
                         folder);
    }
    return node_get(root, "digest") || (own && path_below(kernel_cache->capture, own)) ||
           node_fail(capture, error, "move this file into the capture's folder or one above it",
                     "'%s' is outside this case's folder, and the case has no `digest` to show that it was made from "
                     "that capture",
                     folder);
}

/* A reproducer lies in the output folder, and moves with it if the capture is there too. */
static const char *reference_to(const struct kernel_cache *kernel_cache, struct arena *arena)
{
    const struct session_options *options = &kernel_cache->session->options;
    const char *beside = path_real(arena, arena_format(arena, "%s/capture", options->out));
    return !options->shrink && beside && strcmp(beside, kernel_cache->capture) == 0 ? "../capture"
                                                                                    : kernel_cache->capture;
}

/* A later script may have replaced the capture that a reproducer refers to. */
static bool check_selection(const struct node *root, const struct selection *selection, const struct survey *survey,
                            struct error *error)
{
    const struct node *launches = node_get(root, "launches"), *wanted = node_get(root, "digest");
    uint32_t digest = survey->digest;
    if (survey->launches < (selection->ranges ? selection_last(selection) : 1)) {
        return survey->is_cut ||
               node_fail(launches ? launches : root, error, "name launches that it has, or record it again",
                         "the capture has %u launch%s", survey->launches, survey->launches == 1 ? "" : "es");
    }
    return (!wanted || node_number(wanted, &digest, error)) &&
           (digest == survey->digest ||
            node_fail(wanted, error, "point `capture` at the right folder, or run the script again",
                      "the capture is not the one that this case was made from"));
}

/* A case that names its launches does not ask how the script went on. */
static void note_shortfall(struct playback *playback, struct arena *arena)
{
    const struct survey *survey = playback->survey;
    struct device *device = &playback->device;
    const char *why =
        survey->is_cut
            ? arena_format(arena, "its journal is cut short, after %u launch%s; copy it again, or run the script again",
                           survey->launches, survey->launches == 1 ? "" : "es")
        : survey->shortfall && !playback->selection->ranges
            ? arena_format(arena, "its recording was cut short, so run the script again: %s", survey->shortfall)
            : NULL;
    if (why) {
        report_add_gap(device->tasks ? &arrlast(device->tasks).part : &device->kernel_cache->session->report,
                       (struct report_gap){device->kernel_cache->chip, CHECK_NOC_SYNC, device->name, why});
    }
}

/* Each launch needs what the last one left, so a replay is one task. */
struct replay {
    struct campaign campaign;
    struct noc_audit *audits;
    struct kernel_cache kernel_cache;
    struct selection selection;
    struct survey survey;
    struct playback playback;
    struct arena arena;
};

static bool has_launches(const struct replay *replay)
{
    return replay->survey.launches >= (replay->selection.ranges ? selection_last(&replay->selection) : 1);
}

static bool plan_replay(struct campaign *campaign, struct error *error)
{
    const struct replay *replay = (struct replay *)campaign;
    (void)error;
    if (has_launches(replay)) {
        campaign_add_task(campaign, replay->kernel_cache.chip, replay->playback.device.name, 0);
    }
    return true;
}

static bool run_replay(struct campaign *campaign, struct task *task, struct error *error)
{
    struct playback *playback = &((struct replay *)campaign)->playback;
    (void)task;
    return playback_run(playback, error) && (!campaign->session->options.shrink || shrink_all(playback, error));
}

static bool report_replay(struct campaign *campaign, struct error *error)
{
    struct replay *replay = (struct replay *)campaign;
    struct playback *playback = &replay->playback;
    (void)error;
    note_shortfall(playback, &replay->arena);
    device_report(&playback->device, campaign->seconds[replay->kernel_cache.chip], replay->audits);
    if (has_launches(replay) && playback->compares) {
        results_report(&playback->results, campaign->session, arrlenu(playback->device.played));
    }
    return true;
}

static void free_replay(struct campaign *campaign)
{
    struct replay *replay = (struct replay *)campaign;
    playback_free(&replay->playback);
    kernel_cache_free(&replay->kernel_cache);
    arrfree(replay->selection.ranges);
    arena_free(&replay->arena);
    free(replay);
}

bool capture_plan_replay(struct session *session, const struct node *root, struct noc_audit *audits,
                         struct campaign ***campaigns, struct error *error)
{
    static const struct task_group groups[] = {{"replaying", plan_replay, run_replay}};
    static const struct campaign_type type = {groups, COUNT_OF(groups), report_replay, free_replay};
    struct replay *replay = memory_new(1, sizeof *replay);
    struct kernel_cache *cache = &replay->kernel_cache;
    struct device *device = &replay->playback.device;
    bool strict = false;
    *replay = (struct replay){{&type, session}, audits, {session}};
    replay->playback = (struct playback){&replay->selection, &replay->survey, PLAY_TO_CHECK,
                                         audits || (session_checks(&session->options) & FROM(RESULTS))};
    arrput(*campaigns, &replay->campaign);
    const bool ok = read_head(cache, root, &strict, &replay->arena, error) &&
                    selection_read(&replay->selection, root, error) &&
                    survey_take(&replay->survey, cache->capture, cache->chip, selection_last(&replay->selection),
                                &replay->arena, error) &&
                    check_selection(root, &replay->selection, &replay->survey, error) &&
                    device_init(device, cache, root->file, reference_to(cache, &replay->arena), error);
    device->strict |= strict;
    device->audits = audits != NULL;
    return ok;
}
