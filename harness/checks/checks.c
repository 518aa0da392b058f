#include "harness/checks/checks.h"

#include <stdio.h>

#include "generators/catalog.h"
#include "generators/sfpu/function.h"
#include "harness/calls/check.h"
#include "harness/capture/replay.h"
#include "harness/checks/asserts/assert_coverage.h"
#include "harness/checks/asserts/check.h"
#include "harness/checks/noc_sync/check.h"
#include "harness/checks/noc_sync/kernel_list.h"
#include "harness/checks/results/check.h"
#include "harness/checks/sequences/check.h"
#include "harness/checks/sequences/combined_source.h"
#include "harness/checks/sfpu/check.h"

static bool plan_noc(struct session *session, unsigned chips, struct campaign ***campaigns, struct error *error)
{
    (void)error;
    noc_plan_generated(session, chips, NULL, campaigns);
    return true;
}

/* With several, a mistake in the last must not wait for the others to be searched. */
static bool plan_audited_programs(struct session *session, const struct node *const *roots, size_t count,
                                  struct noc_audit *audits, struct campaign ***campaigns, struct error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = node_get(roots[i], "capture")
                 ? capture_plan_replay(session, roots[i], audits, campaigns, error)
                 : noc_plan_written(session, roots[i], count > 1 || arrlenu(*campaigns) > 0, audits, campaigns, error);
    }
    return ok;
}

static bool plan_programs(struct session *session, const struct node *const *roots, size_t count,
                          struct campaign ***campaigns, struct error *error)
{
    return plan_audited_programs(session, roots, count, NULL, campaigns, error);
}

static const struct offer {
    unsigned checks, chips;
    /* What --only can pick, and on which chips. NULL past the last. */
    const char *(*name_at)(size_t index, unsigned *chips);
    /* Each appends the campaigns of those of `checks` that the session selects. */
    bool (*plan_generated)(struct session *session, unsigned chips, struct campaign ***campaigns, struct error *error);
    bool (*plan_written)(struct session *session, const struct node *const *roots, size_t count,
                         struct campaign ***campaigns, struct error *error);
    enum case_kind kind; /* of the written ones */
} offers[] = {
    {FROM(ASSERTS), ON_ALL, asserts_name_at, asserts_plan_generated, asserts_plan_written, CASE_LLK},
    {SEQUENCE_CHECKS, ON_ALL, catalog_name_at, sequences_plan_generated, sequences_plan_written, CASE_LLK},
    {FROM(RESULTS), ON_ALL, catalog_name_at, results_plan_generated, results_plan_written, CASE_LLK},
    {FROM(RESULTS), ON_TT1XX, sfpu_function_name_at, sfpu_plan_generated, sfpu_plan_written, CASE_SFPU},
    {FROM(NOC_SYNC), ON_ALL, noc_protocol_at, plan_noc, plan_programs, CASE_PROGRAM},
    {FROM(ASSERTS), ON_TT1XX, NULL, NULL, asserts_plan_tours, CASE_TOURS},
    {FROM(RESULTS) | FROM(NOC_SYNC), ON_TT1XX, NULL, NULL, calls_plan_written, CASE_CALLS},
};

/* Frees the campaigns, and runs them first if all could be planned. */
static bool run_planned(const struct session *session, struct campaign **campaigns, bool is_planned,
                        struct error *error)
{
    const bool ok = is_planned && runner_run(campaigns, arrlenu(campaigns), session->options.jobs, error);
    if (!is_planned) {
        runner_discard(campaigns, arrlenu(campaigns));
    }
    arrfree(campaigns);
    return ok;
}

/* The selected chips on which the offer has anything that is selected. Adds what else it has there to `*others`. */
static unsigned selected_chips(const struct offer *offer, const struct session_options *options, const char ***others)
{
    unsigned selected = 0, chips;
    const char *name;
    for (size_t i = 0;
         offer->name_at && (offer->checks & session_checks(options)) && (name = offer->name_at(i, &chips)); i++) {
        chips = (chips ? chips : ON_ALL) & offer->chips & session_chips(options);
        if (session_selects(options, name)) {
            selected |= chips;
        } else if (others && chips) {
            arrput(*others, name);
        }
    }
    return selected;
}

bool checks_validate_selection(const struct session_options *options, struct error *error)
{
    struct session_options one = *options;
    bool ok = true;
    one.only = NULL;
    arrput(one.only, NULL);
    for (size_t i = 0; ok && i < arrlenu(options->only); i++) {
        const char **others = NULL;
        unsigned chips = 0;
        one.only[0] = options->only[i];
        for (size_t offer = 0; offer < COUNT_OF(offers); offer++) {
            chips |= selected_chips(&offers[offer], &one, &others);
        }
        if (!chips) {
            char remedy[256] = "`llkfuzz list ops` shows the names";
            if (others) {
                snprintf(remedy, sizeof remedy, "did you mean '%s'? `llkfuzz list ops` shows the names",
                         text_nearest(one.only[0], others, arrlenu(others)));
            }
            ok = error_fail(error, "--only", remedy, "'%s' matches no op of the selected checks and architectures",
                            one.only[0]);
        }
        arrfree(others);
    }
    arrfree(one.only);
    return ok;
}

static void report_not_offered(struct session *session, enum check check)
{
    const struct session_options *options = &session->options;
    unsigned chips = session_chips(options);
    for (size_t i = 0; i < COUNT_OF(offers); i++) {
        chips &= offers[i].checks >> check & 1 ? ~offers[i].chips : ON_ALL;
    }
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if ((session_checks(options) >> check & 1) && (chips >> chip & 1)) {
            report_add_gap(&session->report,
                           (struct report_gap){chip, check, check_name(check),
                                               "this version of llkfuzz does not offer it there", !options->checks});
        }
    }
}

/* The first of the offers that are `left`, as a set. */
static size_t next_offer(const struct session_options *options, unsigned left)
{
    for (size_t named = 0; options->fail_fast && named < arrlenu(options->check_order); named++) {
        for (size_t i = 0; i < COUNT_OF(offers); i++) {
            if ((left >> i & 1) && (offers[i].checks >> options->check_order[named] & 1)) {
                return i;
            }
        }
    }
    return (size_t)__builtin_ctz(left);
}

/* What a sign-off leaves out whole. Each check states its own limits. */
static void state_scope(struct session *session)
{
    static const struct report_gap limits[] = {
        {.check = CHECK_LEAKED_STATE,
         .what = "llk_api and the compute API",
         .why = "what their inits and uninits leave for the next op is not checked"},
        {.check = CHECK_NOC_SYNC,
         .what = "ttnn's kernels, and headers that no driver includes",
         .why = "they are not compiled; sources.sha256 lists what was"},
    };
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        for (size_t i = 0; chip_in(chip, session_chips(&session->options)) && i < COUNT_OF(limits); i++) {
            if (session_checks(&session->options) >> limits[i].check & 1) {
                report_add_gap(&session->report, (struct report_gap){chip, limits[i].check, limits[i].what,
                                                                     limits[i].why, .tolerated = true});
            }
        }
    }
}

static void find_affected_ops(struct session *session, enum chip chip)
{
    const struct op *op;
    const char *name;
    unsigned chips;
    for (size_t i = 0; (op = catalog_at(i)); i++) {
        if (chip_in(chip, op->chips) && session_selects(&session->options, op->name)) {
            affected_ops_consider(session->affected_ops, chip, op->driver);
        }
    }
    for (size_t i = 0; (name = tour_name_at(i, &chips)); i++) {
        if (chip_in(chip, chips) && session_selects(&session->options, name)) {
            affected_ops_consider(session->affected_ops, chip, tour_driver(i));
        }
    }
    affected_ops_consider(session->affected_ops, chip, combined_source_boundaries(chip));
}

bool checks_conform(struct session *session, struct error *error)
{
    session->affected_ops = session->options.changed ? affected_ops_new(&session->changes) : NULL;
    for (enum chip chip = 0; session->affected_ops && chip < CHIP_COUNT; chip++) {
        if (chip_in(chip, session_chips(&session->options))) {
            find_affected_ops(session, chip);
        }
    }
    struct campaign **campaigns = NULL;
    bool ok = true;
    for (unsigned left = (1u << COUNT_OF(offers)) - 1; ok && left != 0;) {
        const struct offer *offer = &offers[next_offer(&session->options, left)];
        const unsigned chips = selected_chips(offer, &session->options, NULL);
        left &= ~(1u << (offer - offers));
        ok = !chips || offer->plan_generated(session, chips, &campaigns, error);
    }
    if (ok && session->options.changed && session_checks(&session->options) & (FROM(RESULTS) | FROM(NOC_SYNC))) {
        ok = calls_plan_changed(session, NULL, NULL, &campaigns, error);
    }
    if (!run_planned(session, campaigns, ok, error)) {
        return false;
    }
    for (enum check check = 0; check < CHECK_COUNT; check++) {
        report_not_offered(session, check);
    }
    if (!session->options.only && !session->options.changed) {
        state_scope(session);
    }
    return true;
}

/* Fails if some case has no check, or some check that was named has no case. */
static bool check_fit(const struct session_options *options, const struct case_files *files, unsigned wanted,
                      struct error *error)
{
    unsigned idle = options->checks;
    for (enum case_kind kind = 0; kind < CASE_KIND_COUNT; kind++) {
        unsigned fitting = 0;
        for (size_t i = 0; i < COUNT_OF(offers); i++) {
            fitting |=
                offers[i].kind == kind && (kind == CASE_LLK || !options->dry_run) ? offers[i].checks & wanted : 0;
        }
        if (files->roots[kind] && !fitting) {
            return node_fail(files->roots[kind][0], error, "leave out --check and --dry-run",
                             "none of the selected checks applies to this kind of case");
        }
        idle &= files->roots[kind] ? ~fitting : ~0U;
    }
    return !idle || options->dry_run ||
           error_fail(error, "--check", "leave it out", "%s applies to none of these cases",
                      check_name((enum check)__builtin_ctz(idle)));
}

bool checks_run(struct session *session, const struct case_files *files, struct error *error)
{
    /* A dry run asks only the reference rules. */
    const unsigned wanted = session->options.dry_run ? FROM(ASSERTS) : session_checks(&session->options);
    struct campaign **campaigns = NULL;
    bool ok = check_fit(&session->options, files, wanted, error);
    for (const struct offer *offer = offers; ok && offer < offers + COUNT_OF(offers); offer++) {
        const struct node **roots = files->roots[offer->kind];
        ok = !(offer->checks & wanted) || !roots ||
             offer->plan_written(session, roots, arrlenu(roots), &campaigns, error);
    }
    return run_planned(session, campaigns, ok, error);
}

static void publish_handshakes(struct session *session, struct noc_audit *audits)
{
    const unsigned audited = report_chips(&session->report);
    struct text text = {0};
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (audited >> chip & 1) {
            noc_audit_publish(&audits[chip], chip, &session->report, &text);
        }
    }
    if (session->options.changed != NULL) {
        kernel_list_publish(session, audits, &text);
    }
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        if (audited >> chip & 1) {
            noc_audit_add_json(&audits[chip], chip, session->options.changed != NULL, session->changes.paths,
                               &session->report);
        }
    }
    session_print(session, text_string(&text));
    text_free(&text);
}

bool checks_audit(struct session *session, const struct node *const *roots, size_t count, struct error *error)
{
    const unsigned chips = session_chips(&session->options);
    struct campaign **campaigns = NULL;
    session->options.prints_rows = true;
    if (session->options.checks & SEQUENCE_CHECKS) {
        const bool ok = count > 0 ? sequences_plan_written(session, roots, count, &campaigns, error)
                                  : sequences_plan_generated(session, chips, &campaigns, error);
        return run_planned(session, campaigns, ok, error);
    }
    struct noc_audit audits[CHIP_COUNT] = {0};
    noc_plan_generated(session, count > 0 ? 0 : chips, audits, &campaigns);
    bool ok = plan_audited_programs(session, roots, count, audits, &campaigns, error) &&
              (!session->options.changed || calls_plan_changed(session, NULL, audits, &campaigns, error));
    ok = run_planned(session, campaigns, ok, error);
    if (ok) {
        publish_handshakes(session, audits);
    }
    for (enum chip chip = 0; chip < CHIP_COUNT; chip++) {
        noc_audit_free(&audits[chip]);
    }
    return ok;
}
