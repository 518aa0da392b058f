#include "harness/checks/sequences/campaign.h"

#include "harness/checks/sequences/rows.h"

/* About a tenth of a second. */
enum { SLICE_SEQUENCES = 512 };

struct sequence_results *sequence_results_new(const struct session *session)
{
    struct sequence_results *results = memory_new(1, sizeof *results);
    sequence_triage_init(&results->triage, session);
    return results;
}

void sequence_results_merge(struct sequence_results *results, const struct sequence_results *later)
{
    sequence_triage_merge(&results->triage, &later->triage);
    site_stats_merge(&results->site_stats, &later->site_stats);
    for (size_t i = 0; i < arrlenu(later->syncs); i++) {
        arrput(results->syncs, later->syncs[i]);
    }
}

void sequence_results_free(struct sequence_results *results)
{
    if (results) {
        sequence_triage_free(&results->triage);
        site_stats_free(&results->site_stats);
        arrfree(results->syncs);
        free(results);
    }
}

static void add_build_tasks(struct sequence_campaign *sequences)
{
    for (size_t i = 0; i < arrlenu(sequences->builds); i++) {
        const struct sequence_build *build = &sequences->builds[i];
        campaign_add_task(&sequences->campaign, build->image_set->facts.chip,
                          build->op_runner ? build->op_runner->space.op->name : thread_name(build->thread), i);
    }
}

bool sequence_campaign_plan_builds(struct campaign *campaign, struct error *error)
{
    struct sequence_campaign *sequences = (struct sequence_campaign *)campaign;
    (void)error;
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        sequence_images_list_builds(sequences->chips[chip].image_set, &sequences->builds);
    }
    add_build_tasks(sequences);
    return true;
}

bool sequence_campaign_plan_release_builds(struct campaign *campaign, struct error *error)
{
    struct sequence_campaign *sequences = (struct sequence_campaign *)campaign;
    ARRAY_CLEAR(sequences->builds);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        struct sequence_images *image_set = sequences->chips[chip].image_set;
        if (image_set && !sequence_images_want_release(image_set, error)) {
            return false;
        }
        sequence_images_list_builds(image_set ? image_set->release : NULL, &sequences->builds);
    }
    add_build_tasks(sequences);
    return true;
}

bool sequence_campaign_build(struct campaign *campaign, struct task *task, struct error *error)
{
    return sequence_images_build_one(&((struct sequence_campaign *)campaign)->builds[task->item], error);
}

void sequence_campaign_add_slices(struct sequence_campaign *campaign, enum chip chip, const char *name, size_t first,
                                  size_t end)
{
    for (; first < end; first += SLICE_SEQUENCES) {
        campaign_add_task(&campaign->campaign, chip, name, arrlenu(campaign->slices));
        arrput(campaign->slices,
               ((struct sequence_slice){chip, first, end - first < SLICE_SEQUENCES ? end : first + SLICE_SEQUENCES,
                                        sequence_results_new(campaign->campaign.session)}));
    }
}

static struct sequence_checker *add_checker(struct sequence_chip *chip, bool is_first, struct error *error)
{
    struct sequence_images *image_set = is_first ? chip->image_set : sequence_images_copy(chip->image_set, error);
    struct sequence_checker *checker = image_set ? sequence_checker_new(image_set, error) : NULL;
    if (!checker) {
        sequence_images_free(is_first ? NULL : image_set);
        return NULL;
    }
    checker->runner->call_stacks.numbering = &chip->numbering;
    pthread_mutex_lock(&chip->lock);
    arrput(chip->checkers, checker);
    pthread_mutex_unlock(&chip->lock);
    return checker;
}

bool sequence_chip_lend(struct sequence_chip *chip, struct sequence_results *results, struct error *error)
{
    pthread_mutex_lock(&chip->lock);
    struct sequence_checker *checker = arrlenu(chip->idle) > 0 ? arrpop(chip->idle) : NULL;
    const bool is_first = !chip->has_first;
    chip->has_first = true;
    pthread_mutex_unlock(&chip->lock);
    checker = checker ? checker : add_checker(chip, is_first, error);
    if (checker) {
        checker->site_stats = &results->site_stats;
    }
    results->triage.checker = checker;
    return checker != NULL;
}

void sequence_chip_take_back(struct sequence_chip *chip, struct sequence_results *results)
{
    pthread_mutex_lock(&chip->lock);
    arrput(chip->idle, results->triage.checker);
    pthread_mutex_unlock(&chip->lock);
    results->triage.checker = NULL;
}

enum audit_end sequence_chip_try(const struct sequence_chip *chip, size_t position, struct sequence_results *results)
{
    struct sequence sequence;
    sequence_list_get(&chip->list, position, &sequence);
    const enum audit_end end = sequence_triage_try(&results->triage, &sequence, chip->list.items[position].orders);
    sequence_list_set(&chip->list, position, &sequence);
    const struct origin *syncs = results->triage.checker->seen->syncs;
    for (size_t i = 0; end == AUDIT_DONE && i < arrlenu(syncs); i++) {
        if (syncs[i].call_stack->in_library) {
            arrput(results->syncs, ((struct sync_use){(uint32_t)position, syncs[i].call_stack->site_id}));
        }
    }
    return end;
}

void sequence_chip_judge_syncs(struct sequence_chip *chip, struct report *report)
{
    struct sequence_results *results = chip->results;
    chip->redundant_sync = (struct redundant_sync){&results->triage, &results->site_stats, &chip->list};
    redundant_sync_judge(&chip->redundant_sync, results->syncs, report);
}

void sequence_campaign_publish(struct sequence_campaign *campaign)
{
    struct chip_rows rows[CHIP_COUNT] = {0};
    for (enum chip id = 0; id < CHIP_COUNT; id++) {
        const struct sequence_chip *chip = &campaign->chips[id];
        if (chip->results && chip->checkers) {
            rows[id] = (struct chip_rows){&chip->results->site_stats, chip->checkers[0]->fields, &chip->redundant_sync};
        }
    }
    rows_publish(campaign->campaign.session, rows, campaign->campaign.session->options.prints_rows);
}

void sequence_campaign_add_coverage(const struct sequence_campaign *campaign)
{
    for (const struct sequence_chip *chip = campaign->chips; chip < campaign->chips + CHIP_COUNT; chip++) {
        for (size_t i = 0; i < arrlenu(chip->checkers); i++) {
            sequence_images_add_coverage(chip->checkers[i]->image_set, campaign->campaign.session->coverage);
        }
    }
}

void sequence_campaign_free(struct sequence_campaign *campaign)
{
    for (size_t i = 0; i < arrlenu(campaign->slices); i++) {
        sequence_results_free(campaign->slices[i].results);
    }
    for (struct sequence_chip *chip = campaign->chips; chip < campaign->chips + CHIP_COUNT; chip++) {
        for (size_t i = 0; i < arrlenu(chip->checkers); i++) {
            struct sequence_images *image_set = chip->checkers[i]->image_set;
            sequence_checker_free(chip->checkers[i]);
            sequence_images_free(image_set == chip->image_set ? NULL : image_set);
        }
        arrfree(chip->checkers);
        arrfree(chip->idle);
        call_stacks_free(&chip->numbering);
        redundant_sync_free(&chip->redundant_sync);
        sequence_results_free(chip->results);
        sequence_list_free(&chip->list);
    }
    arrfree(campaign->builds);
    arrfree(campaign->slices);
}
