/* The noc-sync check on generated programs. Each family of them is a campaign on each chip. */
#include <string.h>

#include "base/files.h"
#include "harness/checks/noc_sync/check.h"
#include "harness/checks/noc_sync/totals.h"
#include "oracles/noc/expected.h"
#include "oracles/noc/reference.h"

/* For each chip and protocol: how many correct handshakes, and how many with each mistake. */
enum { CORRECT_CASES = 64, CASES_PER_MISTAKE = 6 };
/* For each tensor, form and direction, besides the plainest program. */
enum { TENSOR_DRAWS = 3 };
enum { HEADER_BYTES_MAX = 16 << 20 };
#define CONFORM_BUDGET (SEARCH_DEFAULT_BUDGET / 10)

static const char quasar_limits[] = "implicit synchronisation by interrupt, compute kernels, packet tags, address "
                                    "generators and the local DMA engine "
                                    "are not modelled, and a program that uses one is INCOMPLETE; a case has no "
                                    "kernels of several threads, and no buffers of several producers or consumers";

struct family {
    const char *name;    /* of its run; NULL for the handshakes, which have their protocols' */
    const char *correct; /* what the report calls those that have no mistake */
    bool (*generate)(struct noc_campaign *campaign, struct error *error);
    bool (*has_build)(const struct call_build *build); /* NULL if it has builds of its own */
};

struct batch {
    struct noc_campaign noc;
    const struct family *family;
    enum chip chip;
    const struct call_build **builds; /* stb_ds array: those that the tree has */
    struct noc_judgement *judgements; /* likewise, in step with the programs */
    struct noc_audit *audits;
    struct arena arena;
};

/* Frees the text. */
static bool add_program(struct batch *batch, const char *name, struct text *text, struct noc_judgement judgement,
                        struct error *error)
{
    struct program_case *source = arena_new(&batch->arena, 1, sizeof *source);
    const struct node *root;
    const bool ok = yaml_parse(name, text->bytes, text->size, &batch->arena, &root, error) &&
                    program_case_read(source, root, &batch->arena, error);
    if (ok && !judgement.unspecified) {
        arrput(batch->noc.programs.tasks, ((struct noc_task){source, 0, batch->chip, name, judgement.mistakes != 0}));
        arrput(batch->judgements, judgement);
    }
    text_free(text);
    return ok;
}

static bool add_handshake(struct batch *batch, const struct handshake *handshake, bool strict, struct error *error)
{
    struct text text = {0};
    const struct noc_judgement judgement = noc_reference(handshake, strict);
    handshake_write(handshake, &text);
    if (judgement.mistakes == 0) {
        noc_expect_handshake(handshake, &text);
    }
    return add_program(batch, handshake_protocols[handshake->protocol].name, &text, judgement, error);
}

static bool add_call_case(struct batch *batch, struct call_case description, bool strict, struct error *error)
{
    struct text text = {0};
    const struct noc_judgement judgement = noc_call_reference(&description, strict);
    call_write(&description, &text);
    if (judgement.mistakes == 0) {
        noc_expect_call(&description, &text);
    }
    return add_program(batch, CALLS_NAME, &text, judgement, error);
}

/* The call with each wait that covers it, and all the uses that this makes safe; then each of those uses with no wait,
 * which shows that a wait that returned early would be noticed. */
static bool add_call(struct batch *batch, const struct call_build *build, enum call call, bool strict,
                     struct error *error)
{
    unsigned used = 0;
    bool ok = true;
    for (enum call_wait wait = 0; ok && wait < WAIT_COUNT; wait++) {
        struct call_case description = {build, call, wait};
        if (call_exists(&description) && (noc_wait_covers(&description) || (call_infos[call].traits & IS_WHOLE))) {
            used |= description.uses = noc_safe_uses(&description, strict);
            ok = add_call_case(batch, description, strict, error);
        }
    }
    for (unsigned use = USE_SOURCE; ok && use <= USE_DESTINATION; use *= 2) {
        ok = !(used & use) || add_call_case(batch, (struct call_case){build, call, WAIT_NOT, use}, strict, error);
    }
    return ok;
}

static bool add_tensor_form(struct batch *batch, const struct call_build *build, uint32_t tensor, enum form form,
                            struct choices *choices, struct error *error)
{
    const uint32_t draws = form_infos[form].traits & IS_ONE_PROGRAM ? 0 : TENSOR_DRAWS;
    bool ok = true;
    for (uint32_t i = 0; ok && i < 2 * (1 + draws); i++) {
        if (tensor_has_form(build->chip, tensor, form, i % 2)) {
            const struct tensor_case description =
                tensor_draw(i < 2 ? &(struct choices){0} : choices, build, tensor, form, i % 2);
            struct text text = {0};
            tensor_write(&description, &text);
            noc_expect_tensor(&description, &text);
            ok = add_program(batch, TENSORS_NAME, &text, (struct noc_judgement){0}, error);
        }
    }
    return ok;
}

/* The first handshake of each sort fills the grid. */
static bool add_protocol(struct batch *batch, const struct session_options *options, enum handshake_protocol protocol,
                         struct error *error)
{
    const enum chip chip = batch->chip;
    struct choices choices = choices_from_seed(options->seed * 64 + (uint64_t)protocol * CHIP_COUNT + chip);
    bool ok = true;
    for (uint32_t i = 0; ok && i < CORRECT_CASES + MISTAKE_COUNT * CASES_PER_MISTAKE; i++) {
        const uint32_t seeded = i - CORRECT_CASES;
        struct handshake handshake = handshake_draw(&choices, chip, protocol, options->strict);
        if (i < CORRECT_CASES ? i < 2 : seeded % CASES_PER_MISTAKE == 0) {
            handshake_fill_grid(&handshake);
        }
        if (i < CORRECT_CASES ||
            handshake_spoil(&handshake, (enum handshake_mistake)(seeded / CASES_PER_MISTAKE), &choices)) {
            ok = add_handshake(batch, &handshake, options->strict, error);
        }
    }
    return ok;
}

static bool report_batch(struct campaign *campaign, struct error *error)
{
    struct batch *batch = (struct batch *)campaign;
    struct session *session = campaign->session;
    (void)error;
    noc_campaign_conclude(&batch->noc);
    const enum chip chip = batch->chip;
    struct noc_totals totals = {0};
    const size_t earlier = arrlenu(session->report.findings);
    size_t seeded = 0, caught = 0;
    for (size_t i = 0; i < arrlenu(batch->noc.programs.tasks); i++) {
        struct noc_task *task = &batch->noc.programs.tasks[i];
        const struct noc_judgement *judgement = &batch->judgements[i];
        const char *why = NULL;
        if (task->untouched) {
            continue;
        }
        if (judgement->mistakes == 0) {
            why = task->result.sampled;
            noc_gather_rows(task, batch->audits);
        } else if (task->verdicts & judgement->verdicts) {
            caught++;
        } else if (arrlenu(task->part.gaps) == 0) {
            why = arena_format(&batch->arena,
                               "a seeded mistake (%s) was not caught, so the check cannot vouch for this tree",
                               handshake_mistake_names[__builtin_ctz(judgement->mistakes)]);
        }
        if (why != NULL) {
            noc_task_add_gap(task, why);
        }
        seeded += judgement->mistakes != 0;
        task->verdicts = judgement->mistakes == 0 ? task->verdicts : 0;
        noc_totals_add(&totals, task);
        noc_task_report(task, session);
    }
    bool has_new = false;
    for (size_t i = earlier; i < arrlenu(session->report.findings); i++) {
        has_new |= !session->report.findings[i].waiver;
    }
    const char *note = arena_format(
        &batch->arena, "%zu %s%s%s", totals.cases - seeded, batch->family->correct,
        noc_totals_are_exhaustive(&totals) ? ", every schedule of each covered" : "",
        seeded > 0 ? arena_format(&batch->arena, "; %zu of %zu seeded mistakes caught", caught, seeded) : "");
    /* Like the other checks of a sign-off, it passes with faults that are all waived. */
    const bool is_waived = totals.verdicts != 0 && !has_new;
    const char *verdict = !is_waived ? noc_totals_verdict(&totals) : totals.unchecked > 0 ? "INCOMPLETE" : "PASS";
    if (totals.cases > 0) {
        report_add_run(&session->report,
                       (struct report_run){chip, CHECK_NOC_SYNC, batch->family->name, verdict, totals.cases,
                                           noc_totals_are_exhaustive(&totals), campaign->seconds[chip], note});
    }
    if (totals.cases > 0 && chip == CHIP_QUASAR) {
        report_add_gap(&session->report,
                       (struct report_gap){chip, CHECK_NOC_SYNC, "other data movement", quasar_limits, true});
    }
    return true;
}

bool noc_tree_has_build(struct session *session, const struct call_build *build, const char *name)
{
    struct arena arena = {0};
    struct text header = {0};
    const bool has =
        build->header == NULL || (file_read(arena_format(&arena, "%s/%s", tree_root(session->tree), build->header),
                                            HEADER_BYTES_MAX, &header, &(struct error){0}) &&
                                  strstr(text_string(&header), build->needs) != NULL);
    if (!has) {
        report_add_gap(&session->report,
                       (struct report_gap){build->chip, CHECK_NOC_SYNC, name, build->otherwise, true});
    }
    text_free(&header);
    arena_free(&arena);
    return has;
}

static bool generate_calls(struct noc_campaign *campaign, struct error *error)
{
    struct batch *batch = (struct batch *)campaign;
    bool ok = true;
    for (size_t i = 0; ok && i < arrlenu(batch->builds) * CALL_COUNT; i++) {
        ok = add_call(batch, batch->builds[i / CALL_COUNT], i % CALL_COUNT, campaign->campaign.session->options.strict,
                      error);
    }
    return ok;
}

static bool generate_tensors(struct noc_campaign *campaign, struct error *error)
{
    struct batch *batch = (struct batch *)campaign;
    struct choices choices = choices_from_seed(campaign->campaign.session->options.seed * 64 +
                                               (uint64_t)PROTOCOL_COUNT * CHIP_COUNT + batch->chip);
    bool ok = true;
    for (size_t i = 0; i < arrlenu(batch->builds); i++) {
        for (uint32_t pair = 0; ok && pair < TENSOR_COUNT * FORM_COUNT; pair++) {
            ok = add_tensor_form(batch, batch->builds[i], pair / FORM_COUNT, pair % FORM_COUNT, &choices, error);
        }
    }
    return ok;
}

static bool generate_cbs(struct noc_campaign *campaign, struct error *error)
{
    struct batch *batch = (struct batch *)campaign;
    struct cb_case description;
    bool ok = true;
    for (uint32_t i = 0; ok && cb_case_at(batch->chip, i, &description); i++) {
        struct text text = {0};
        cb_write(&description, &text);
        noc_expect_cb(&description, &text);
        ok = add_program(batch, CBS_NAME, &text, (struct noc_judgement){0}, error);
    }
    return ok;
}

static bool generate_handshakes(struct noc_campaign *campaign, struct error *error)
{
    struct batch *batch = (struct batch *)campaign;
    const struct session *session = campaign->campaign.session;
    bool ok = true;
    for (enum handshake_protocol protocol = 0; ok && protocol < PROTOCOL_COUNT; protocol++) {
        ok = !runner_selects(session, batch->chip, handshake_protocols[protocol].name, ON_ALL) ||
             add_protocol(batch, &session->options, protocol, error);
    }
    return ok;
}

static bool has_calls(const struct call_build *build)
{
    (void)build;
    return true;
}

static const struct family families[] = {
    {CALLS_NAME, "pairs of a transfer function and a wait", generate_calls, has_calls},
    {TENSORS_NAME, "walks over a tensor's pages or shards", generate_tensors, call_build_has_tensors},
    {CBS_NAME, "ways through a circular buffer", generate_cbs},
    {NULL, "correct handshakes drawn", generate_handshakes},
};

static void free_batch(struct campaign *campaign)
{
    struct batch *batch = (struct batch *)campaign;
    noc_campaign_free(&batch->noc);
    arrfree(batch->builds);
    arrfree(batch->judgements);
    arena_free(&batch->arena);
    free(batch);
}

static struct campaign *new_batch(struct session *session, enum chip chip, const struct family *family,
                                  struct noc_audit *audits)
{
    static const struct campaign_type type = {noc_task_groups, NOC_TASK_GROUP_COUNT, report_batch, free_batch};
    struct batch *batch = memory_new(1, sizeof *batch);
    const struct call_build *build;
    *batch = (struct batch){
        {{&type, session, FROM(NOC_SYNC), 1U << chip}, CONFORM_BUDGET, audits != NULL, true, family->generate},
        family,
        chip,
        .audits = audits};
    for (size_t i = 0; family->has_build != NULL && (build = call_build_at(i)) != NULL; i++) {
        if (build->chip == chip && family->has_build(build) && noc_tree_has_build(session, build, family->name)) {
            arrput(batch->builds, build);
        }
    }
    return &batch->noc.campaign;
}

void noc_plan_generated(struct session *session, unsigned chips, struct noc_audit *audits, struct campaign ***campaigns)
{
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        for (const struct family *family = families; (chips >> chip & 1) && family < families + COUNT_OF(families);
             family++) {
            if (family->name == NULL || (audits == NULL && runner_selects(session, chip, family->name, ON_ALL))) {
                arrput(*campaigns, new_batch(session, chip, family, audits));
            }
        }
    }
}

const char *noc_protocol_at(size_t index, unsigned *chips)
{
    *chips = ON_ALL;
    return index < PROTOCOL_COUNT                        ? handshake_protocols[index].name
           : index - PROTOCOL_COUNT < COUNT_OF(families) ? families[index - PROTOCOL_COUNT].name
                                                         : NULL;
}
