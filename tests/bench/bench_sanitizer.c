/* What the checks of ownership and of unwritten data cost, and that they raise no false alarm: the hundred calls of
 * awkward_ops.py, on each chip. A first run fills the cache. The script is then run in turns with the checks and with
 * --no-sanitizer, and so is the replay of its capture, which has no Python to hide behind. Each time is the least. */
#include <jansson.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "base/chip.h"
#include "base/data.h"
#include "base/files.h"
#include "base/process.h"

#define OUT LLKFUZZ_BUILD_DIR "/sanitizer"

static const char python[] = LLKFUZZ_BUILD_DIR "/python/bin/python";

enum { CALLS = 100, TURNS = 3, TARGET_PERCENT = 25, STATUS_USAGE = 2 };

/* Of llkfuzz and all that it has started and waited for, the script's Python among them. */
static double children_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* Lowers `*least` to the run's time. */
static bool run(enum chip chip, bool is_live, bool sanitizes, double *least, struct error *error)
{
    const char *out = is_live ? OUT "/live" : OUT "/replay";
    const char *argv[16] = {LLKFUZZ_PROGRAM, "run", "--require-proof=no", "--out", out};
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/tests/bench/awkward_ops.py", data_folder());
    const char *const script[] = {"--arch", chip_name(chip), "--", python, path};
    size_t count = 5, calls = 0;
    if (!sanitizes) {
        argv[count++] = "--no-sanitizer";
    }
    argv[count] = OUT "/live/capture";
    memcpy(&argv[count], script, is_live ? sizeof script : 0);
    struct text output = {0};
    int status;
    const double start = children_seconds();
    bool ok = process_run(&(struct process_request){argv}, &output, &status, error);
    *least = children_seconds() - start < *least ? children_seconds() - start : *least;
    for (const char *at = text_string(&output); (at = strstr(at, "called ")); at++) {
        calls++;
    }
    ok = ok && ((status != STATUS_USAGE && (!is_live || calls == CALLS)) ||
                error_fail(error, OUT, NULL, "status %d after %zu calls", status, calls));
    text_free(&output);
    return ok;
}

/* True if the last live run has no error but those that a waiver holds. */
static bool count_findings(enum chip chip)
{
    json_t *report = json_load_file(OUT "/live/report.json", 0, NULL), *findings = json_object_get(report, "findings");
    size_t counts[2][2] = {{0}};
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        counts[strcmp(json_string_value(json_object_get(finding, "severity")), "error") == 0]
              [json_is_true(json_object_get(finding, "waived"))]++;
    }
    printf(
        "sanitizer, %-9s %d calls: %zu new errors (target 0) and %zu known; %zu new warnings and %zu known; %zu gaps\n",
        chip_name(chip), CALLS, counts[1][0], counts[1][1], counts[0][0], counts[0][1],
        json_array_size(json_object_get(report, "not_checked")));
    const bool is_clean = findings != NULL && counts[1][0] == 0;
    json_decref(report);
    return is_clean;
}

static bool measure(enum chip chip, bool is_live, bool *met, struct error *error)
{
    double seconds[2] = {1e9, 1e9};
    for (int turn = 0; turn < 2 * TURNS; turn++) {
        if (!run(chip, is_live, turn % 2, &seconds[turn % 2], error)) {
            return false;
        }
    }
    const double percent = 100 * (seconds[1] / seconds[0] - 1);
    printf("sanitizer, %-9s %-6s %5.1f s without, %5.1f s with: %+.0f%%", chip_name(chip),
           is_live ? "script" : "replay", seconds[0], seconds[1], percent);
    printf(is_live ? " (target under %d%%)\n" : "\n", TARGET_PERCENT);
    *met &= !is_live || percent < TARGET_PERCENT;
    return true;
}

int main(void)
{
    struct error error = {0};
    bool ok = true, met = true;
    for (enum chip chip = 0; ok && chip < CHIP_QUASAR; chip++) {
        ok = run(chip, true, true, &(double){0}, &error);
        met &= ok && count_findings(chip);
        ok = ok && measure(chip, true, &met, &error) && measure(chip, false, &met, &error);
        fflush(stdout);
    }
    if (ok && met) {
        folder_remove(OUT);
    } else if (!ok) {
        fprintf(stderr, "%s: %s\n", error.place, error.cause);
    }
    return ok && met ? 0 : 1;
}
