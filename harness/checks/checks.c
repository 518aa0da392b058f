#include "harness/checks/checks.h"

#include <stdio.h>

#include "generators/catalog.h"
#include "harness/checks/asserts/check.h"
#include "harness/checks/noc_sync/check.h"
#include "harness/checks/results/check.h"
#include "harness/checks/sequences/check.h"
#include "harness/runner/cutoff.h"

static const struct offer {
    unsigned checks, chips;
    /* Runs those of `checks` that the session selects. */
    bool (*conform)(struct session *session, unsigned chips, struct error *error);
    /* What --only can pick, and on which chips. NULL past the last. */
    const char *(*name_at)(size_t index, unsigned *chips);
    /* For written cases of each kind; NULL if the checks do not apply to it. */
    bool (*run_llk)(struct session *session, const struct node *const *roots, size_t count, struct error *error);
    bool (*run_program)(struct session *session, const struct node *root, struct error *error);
} offers[] = {
    {FROM(ASSERTS), ON_ALL, asserts_conform, asserts_name_at, asserts_run},
    {SEQUENCE_CHECKS, ON_ALL, sequences_conform, catalog_name_at, sequences_run},
    {FROM(RESULTS), ON_ALL, results_conform, catalog_name_at, results_run},
    {FROM(NOC_SYNC), ON_ALL, noc_conform, noc_protocol_at, NULL, noc_run},
};

/* The selected chips on which the offer has anything that is selected. Adds what else it has there to `*others`. */
static unsigned selected_chips(const struct offer *offer, const struct session_options *options, const char ***others)
{
    unsigned selected = 0, chips;
    const char *name;
    for (size_t i = 0; (offer->checks & session_checks(options)) && (name = offer->name_at(i, &chips)); i++) {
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

static void report_stopped(struct session *session, const struct offer *offer, unsigned chips)
{
    for (unsigned checks = offer->checks & session_checks(&session->options); checks != 0; checks &= checks - 1) {
        for (unsigned left = chips; left != 0; left &= left - 1) {
            report_add_gap(&session->report,
                           (struct report_gap){(enum chip)__builtin_ctz(left), (enum check)__builtin_ctz(checks),
                                               "whatever was left", "--fail-fast stopped at a failing finding"});
        }
    }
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

bool checks_conform(struct session *session, struct error *error)
{
    for (unsigned left = (1u << COUNT_OF(offers)) - 1; left != 0;) {
        const struct offer *offer = &offers[next_offer(&session->options, left)];
        const unsigned chips = selected_chips(offer, &session->options, NULL);
        left &= ~(1u << (offer - offers));
        if (chips && !cutoff_is_due(session, &session->report) && !offer->conform(session, chips, error)) {
            return false;
        }
        if (cutoff_is_due(session, &session->report)) {
            report_stopped(session, offer, chips);
        }
    }
    for (enum check check = 0; check < CHECK_COUNT; check++) {
        report_not_offered(session, check);
    }
    if (!session->options.only && !session->options.changed) {
        state_scope(session);
    }
    return true;
}

static bool run_offer(const struct offer *offer, struct session *session, const struct case_files *files,
                      struct error *error)
{
    bool ok = !offer->run_llk || !files->llk || offer->run_llk(session, files->llk, arrlenu(files->llk), error);
    for (size_t i = 0; ok && offer->run_program && i < arrlenu(files->programs); i++) {
        ok = offer->run_program(session, files->programs[i], error);
    }
    return ok;
}

bool checks_run(struct session *session, const struct case_files *files, struct error *error)
{
    /* A dry run asks only the reference rules. */
    unsigned wanted = session->options.dry_run ? FROM(ASSERTS) : session_checks(&session->options);
    unsigned for_llk = 0, for_programs = 0;
    for (size_t i = 0; i < COUNT_OF(offers); i++) {
        for_llk |= offers[i].run_llk ? offers[i].checks & wanted : 0;
        for_programs |= offers[i].run_program ? offers[i].checks & wanted : 0;
    }
    const unsigned for_tours = session->options.dry_run ? 0 : wanted & FROM(ASSERTS);
    const struct node **unfit = files->llk && !for_llk             ? files->llk
                                : files->programs && !for_programs ? files->programs
                                : !for_tours                       ? files->tours
                                                                   : NULL;
    if (unfit) {
        return node_fail(unfit[0], error, "leave out --check and --dry-run",
                         "none of the selected checks applies to this kind of case");
    }
    const unsigned idle = session->options.checks & ~(files->llk ? for_llk : 0) &
                          ~(files->programs ? for_programs : 0) & ~(files->tours ? for_tours : 0);
    if (idle && !session->options.dry_run) {
        return error_fail(error, "--check", "leave it out", "%s applies to none of these cases",
                          check_name((enum check)__builtin_ctz(idle)));
    }
    for (size_t i = 0; arrlenu(files->paths) > 1 && i < arrlenu(files->programs); i++) {
        if (!noc_campaign_check_case(session, files->programs[i], error)) {
            return false;
        }
    }
    for (size_t i = 0; i < COUNT_OF(offers); i++) {
        if ((offers[i].checks & wanted) && !run_offer(&offers[i], session, files, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < arrlenu(files->tours); i++) {
        if (!asserts_run_tours(session, files->tours[i], error)) {
            return false;
        }
    }
    return true;
}
