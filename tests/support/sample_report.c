#include "tests/support/sample_report.h"

static void add_findings(struct report *report, const char *text)
{
    const struct place place = {text, 7, text};
    const struct finding_step steps[] = {{text, "receiver", text, place}, {"receiver", NULL, "reads", place, true}};
    struct finding finding = {"race",
                              CHIP_WORMHOLE,
                              CHECK_NOC_SYNC,
                              VERDICT_DATA_RACE,
                              "N-1",
                              .cases = 1,
                              .place = place,
                              .stack = &place,
                              .stack_count = 1,
                              .related = &(struct related_place){place, text},
                              .related_count = 1,
                              .details = &(struct finding_detail){"object", text},
                              .detail_count = 1,
                              .steps = steps,
                              .step_count = COUNT_OF(steps),
                              .message = text,
                              .fix = text,
                              .evidence = text,
                              .reproducer = text};
    report_add_finding(report, &finding);
    finding.id = "latent";
    finding.verdict = VERDICT_LATENT;
    finding.step_count = 0;
    report_add_finding(report, &finding);
    finding.id = "known";
    finding.check = CHECK_ASSERTS;
    finding.verdict = VERDICT_MISSING_ASSERT;
    finding.waiver = text;
    report_add_finding(report, &finding);
}

struct report sample_report(const char *text)
{
    struct report report = {.release = text, .compiler = text, .fingerprint = "", .seed = 1};
    struct grid_cell cells[] = {{{0}}, {{[GRID_VALID_SILENT] = 7, [GRID_INVALID_SILENT] = 2}}};
    const struct grid grid = {{"format", &text, 1}, {"num_faces", (const char *[]){"4", "2"}, 2}, cells};
    const struct report_op op = {CHIP_WORMHOLE, text, true, true, 7, 2, 0, grid_copy(&grid, &report.arena)};
    report.options = arena_format(&report.arena, "--only %s", text);
    report_set_sources(&report, "");
    add_findings(&report, text);
    arrput(report.ops, op);
    report_add_run(&report, (struct report_run){CHIP_WORMHOLE, CHECK_ASSERTS, .cases = 9, .note = text});
    report_add_run(&report, (struct report_run){CHIP_WORMHOLE, CHECK_NOC_SYNC, text, "DATA-RACE", .finding = "race"});
    report_add_run(&report, (struct report_run){CHIP_BLACKHOLE, CHECK_ASSERTS});
    report_add_gap(&report, (struct report_gap){CHIP_BLACKHOLE, CHECK_ASSERTS, text, text});
    report_add_gap(&report, (struct report_gap){CHIP_BLACKHOLE, CHECK_ASSERTS, "a limit", text, true});
    report_add_site(&report, (struct report_site){CHIP_WORMHOLE, {text, 3, text}, "core", text, SITE_FIRED, text});
    report_add_table(&report,
                     (struct report_table){CHIP_WORMHOLE, CHECK_NOC_SYNC, text, text, (const char *[]){text, "verdict"},
                                           2, (const char *[]){text, text}, 1});
    report_add_waiver_note(&report, (struct place){text, 2}, text);
    return report;
}
