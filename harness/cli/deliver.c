/* From a command's work to its report, summary and status. */
#include <unistd.h>

#include "base/files.h"
#include "base/interrupt.h"
#include "harness/cli/cli.h"
#include "harness/profile/collect.h"
#include "harness/session/suggestions.h"
#include "harness/simulator/installation.h"
#include "reports/folder.h"
#include "reports/summary.h"

int cli_deliver(const struct report *report, const struct session_options *options, const char *const *inputs,
                size_t input_count)
{
    static const enum status statuses[] = {
        [REPORT_PASS] = STATUS_PASS, [REPORT_FAIL] = STATUS_FINDINGS, [REPORT_INCOMPLETE] = STATUS_INCOMPLETE};
    struct error error = {0};
    struct text summary = {0};
    bool written = report_write_folder(report, options->out, inputs, input_count, &error);
    /* Even if the disk is full, what was found is told. */
    summary_format(report, options->out, options->verbose, &summary);
    cli_print(text_string(&summary));
    text_free(&summary);
    return written ? (int)statuses[report_verdict(report, 0, 0)] : cli_fail(&error);
}

/* A dry run has no report to say what it could not look at. */
static int tell_gaps(const struct report *report)
{
    struct text text = {0};
    summary_format_gaps(report, &text);
    cli_print(text_string(&text));
    text_free(&text);
    return report_verdict(report, 0, 0) == REPORT_PASS ? STATUS_PASS : STATUS_INCOMPLETE;
}

/* Otherwise a second try of a run that failed would pass. */
static bool check_baseline(const struct session_options *options, struct error *error)
{
    struct arena arena = {0};
    const char *baseline = folder_exists(options->baseline) ? arena_format(&arena, "%s/report.json", options->baseline)
                                                            : options->baseline;
    const bool ok = !report_is_input(arena_format(&arena, "%s/report.json", options->out), &baseline, 1) ||
                    error_fail(error, options->baseline, "copy it elsewhere, or choose another folder with --out",
                               "this run's report would replace its own baseline");
    arena_free(&arena);
    return ok;
}

/* Fails at once if something of the user's would be overwritten at the end. */
static bool check_outputs(const struct session_options *options, struct error *error)
{
    return (!options->suggest_waivers || suggestions_check_path(options->suggest_waivers, error)) &&
           (!options->baseline || check_baseline(options, error)) &&
           (!options->profile || profile_check_folder(options->out, error));
}

bool cli_open_session(struct session *session, const struct session_options *options, struct error *error)
{
    struct session_options chosen = *options;
    struct installation installation;
    struct arena arena = {0};
    const bool takes_tree = options->python && !options->tree && !options->release;
    const bool found = !takes_tree || installation_find(&installation, options->python,
                                                        (const char *const[]){"python", NULL}, &arena, error);
    chosen.tree = found && takes_tree ? installation.root : options->tree;
    *session = (struct session){0};
    const bool ok = found && session_open(session, &chosen, cli_voice(), error);
    session->options.tree = arena_string(&session->report.arena, chosen.tree);
    arena_free(&arena);
    return ok;
}

static int report_in_folder(const struct session_options *options, struct cli_work work)
{
    struct session session;
    struct error error = {0};
    int status = STATUS_PASS;
    if (!cli_open_session(&session, options, &error) || !work.run(&session, work.context, &error) ||
        interrupt_signal()) {
        status = cli_fail(&error);
    } else if (options->dry_run) {
        status = tell_gaps(&session.report);
    } else {
        session_finish(&session);
        const bool suggested = !options->suggest_waivers || suggestions_write(&session, &error);
        status = cli_deliver(&session.report, options, work.inputs, work.input_count);
        status = suggested ? status : cli_fail(&error);
    }
    session_close(&session);
    return status;
}

int cli_report_on(const struct session_options *options, struct cli_work work)
{
    struct error error = {0};
    int lock;
    if (options->dry_run) {
        return report_in_folder(options, work);
    }
    if (!check_outputs(options, &error) || !report_take_folder(options->out, &lock, &error)) {
        return cli_fail(&error);
    }
    const int status = report_in_folder(options, work);
    close(lock);
    return status;
}
