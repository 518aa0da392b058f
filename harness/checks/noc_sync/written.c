/* The noc-sync check on a written case. */
#include "harness/checks/noc_sync/check.h"
#include "harness/checks/noc_sync/totals.h"

struct written {
    struct noc_campaign noc;
    struct program_case source;
    struct noc_audit *audits;
    struct arena arena;
};

static bool report_written(struct campaign *campaign, struct error *error)
{
    struct written *written = (struct written *)campaign;
    (void)error;
    noc_campaign_conclude(&written->noc);
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        noc_report_case(campaign->session, written->noc.programs.tasks, chip, campaign->seconds[chip], written->audits);
    }
    return true;
}

static void free_written(struct campaign *campaign)
{
    struct written *written = (struct written *)campaign;
    noc_campaign_free(&written->noc);
    arena_free(&written->arena);
    free(written);
}

static bool check_programs(const struct written *written, enum chip chip, struct error *error)
{
    struct chip_facts facts;
    bool ok = builder_facts(written->noc.campaign.session->builder, chip, &facts, error);
    for (size_t i = 0; ok && i < written->source.combination_count; i++) {
        struct program program = {0};
        ok = program_case_expand(&written->source, i, &facts, &program, error);
        arena_free(&program.arena);
    }
    return ok;
}

bool noc_plan_written(struct session *session, const struct node *root, bool checks_all, struct noc_audit *audits,
                      struct campaign ***campaigns, struct error *error)
{
    static const struct campaign_type type = {noc_task_groups, NOC_TASK_GROUP_COUNT, report_written, free_written};
    struct written *written = memory_new(1, sizeof *written);
    written->noc = (struct noc_campaign){{&type, session}, SEARCH_DEFAULT_BUDGET, audits != NULL};
    written->audits = audits;
    arrput(*campaigns, &written->noc.campaign);
    bool ok = program_case_read(&written->source, root, &written->arena, error);
    const unsigned chips = ok ? program_case_chips(&written->source, session->options.chips) : 0;
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        for (size_t i = 0; (chips >> chip & 1) && i < written->source.combination_count; i++) {
            arrput(written->noc.programs.tasks, ((struct noc_task){&written->source, i, chip, root->file}));
        }
        ok = !checks_all || !(chips >> chip & 1) || check_programs(written, chip, error);
    }
    return ok;
}
