/* From a command's work to its report, summary and status. */
#include "base/interrupt.h"
#include "harness/cli/cli.h"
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

int cli_report_on(const struct session_options *options, struct cli_work work)
{
    struct session session;
    struct error error = {0};
    int status = STATUS_PASS;
    if (!session_open(&session, options, cli_voice(), &error) ||
        (!options->dry_run && !report_prepare_folder(options->out, &error)) ||
        !work.run(&session, work.context, &error) || interrupt_signal()) {
        status = cli_fail(&error);
    } else if (options->dry_run) {
        status = tell_gaps(&session.report);
    } else {
        session_finish(&session);
        status = cli_deliver(&session.report, options, work.inputs, work.input_count);
    }
    session_close(&session);
    return status;
}
