/* A credit, data and flag multicast: at full fan-out, with more rounds and payload, and beside SPIN. Times are of the
 * CPU, with the kernels already built. */
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "base/data.h"
#include "base/files.h"
#include "base/process.h"
#include "generators/handshake/handshake.h"
#include "harness/checks/noc_sync/check.h"

static double cpu_seconds(int who)
{
    struct rusage usage;
    getrusage(who, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static struct handshake multicast(enum chip chip, uint32_t rounds, uint32_t bytes)
{
    struct handshake handshake = handshake_draw(&(struct choices){0}, chip, PROTOCOL_MULTICAST, false);
    handshake_fill_grid(&handshake);
    handshake.rounds = rounds;
    handshake.bytes = bytes;
    return handshake;
}

struct timing {
    double seconds;
    bool exhaustive;
};

static bool measure(struct session *session, struct handshake handshake, const char *expected, struct timing *timing)
{
    struct arena arena = {0};
    struct text text = {0};
    struct error error = {0};
    const struct node *root;
    struct rusage usage;
    handshake_write(&handshake, &text);
    const double start = cpu_seconds(RUSAGE_SELF);
    struct campaign **campaigns = NULL;
    bool ok = yaml_parse("multicast", text.bytes, text.size, &arena, &root, &error) &&
              noc_plan_written(session, root, false, NULL, &campaigns, &error) && runner_run(campaigns, 1, 1, &error);
    arrfree(campaigns);
    const char *verdict = ok ? arrlast(session->report.runs).verdict : error.cause;
    *timing = (struct timing){cpu_seconds(RUSAGE_SELF) - start, ok && arrlast(session->report.runs).exhaustive};
    getrusage(RUSAGE_SELF, &usage);
    printf("noc, %-9s %3u receivers, %3u rounds, %6u bytes: %-8s %7.3f s, peak so far %ld MiB\n",
           chip_name(handshake.chip), handshake_peers(&handshake), handshake.rounds, handshake.bytes, verdict,
           timing->seconds, usage.ru_maxrss / 1024);
    ok = ok && strcmp(verdict, expected) == 0;
    text_free(&text);
    arena_free(&arena);
    return ok;
}

static bool run_in(const char *folder, const char *const *argv, struct text *output)
{
    struct error error = {0};
    int status;
    const bool ran = process_run(&(struct process_request){argv, folder}, output, &status, &error);
    if (!ran) {
        printf("noc: %s\n", error.cause);
    }
    return ran;
}

/* Ours and SPIN's verdicts must agree. `*seconds` are those of SPIN's search, without the build of its verifier. */
static bool compare_with_spin(struct session *session, uint32_t receivers, bool late, double *seconds)
{
    struct handshake handshake = multicast(CHIP_BLACKHOLE, 2, 2048);
    handshake.size = (struct noc_xy){receivers + 1, 1};
    handshake.late_reset = late;
    char folder[] = P_tmpdir "/llkfuzz-spin-XXXXXX";
    struct arena arena = {0};
    struct text output = {0};
    if (!measure(session, handshake, late ? "DEADLOCK" : "SAFE", &(struct timing){0}) || mkdtemp(folder) == NULL) {
        return false;
    }
    const char *generate[] = {"spin",
                              arena_format(&arena, "-DRECEIVERS=%u", receivers),
                              late ? "-DLATE=0" : "-DON_TIME",
                              "-a",
                              arena_format(&arena, "%s/tests/bench/multicast.pml", data_folder()),
                              NULL};
    bool ran = run_in(folder, generate, &output) &&
               run_in(folder, (const char *[]){"cc", "-O2", "-DSAFETY", "-o", "pan", "pan.c", NULL}, &output);
    const double start = cpu_seconds(RUSAGE_CHILDREN);
    ran = ran && run_in(folder, (const char *[]){arena_format(&arena, "%s/pan", folder), NULL}, &output);
    *seconds = cpu_seconds(RUSAGE_CHILDREN) - start;
    const char *said = text_string(&output);
    const bool hangs = strstr(said, "invalid end state (") != NULL;
    const bool safe = strstr(said, "errors: 0") && !strstr(said, "not completed") && !strstr(said, "too small");
    printf("SPIN,          %3u receivers, without its build:       %-8s %7.3f s\n", receivers,
           safe    ? "SAFE"
           : hangs ? "DEADLOCK"
                   : "other",
           *seconds);
    folder_remove(folder);
    text_free(&output);
    arena_free(&arena);
    return ran && (late ? hangs : safe);
}

int main(void)
{
    struct session session;
    struct error error = {0};
    struct timing timing, slowest = {0, true};
    double spin_seconds = 0;
    struct session_options options = session_default_options();
    options.asserts = ASSERTS_OFF;
    bool ok = session_open(&session, &options, (struct session_voice){0}, &error);
    if (!ok) {
        printf("noc: %s\n", error.cause);
    }
    for (enum chip chip = CHIP_WORMHOLE; ok && chip < CHIP_COUNT; chip++) {
        struct handshake handshake = multicast(chip, 2, 2048);
        ok = measure(&session, handshake, "SAFE", &timing);
        slowest.seconds = timing.seconds > slowest.seconds ? timing.seconds : slowest.seconds;
        slowest.exhaustive = slowest.exhaustive && timing.exhaustive;
        handshake.late_reset = true;
        handshake.culprit = chip == CHIP_QUASAR ? 21 : 41;
        ok = ok && measure(&session, handshake, "DEADLOCK", &timing);
    }
    static const uint32_t sizes[][2] = {{2, 32768}, {20, 2048}, {2, 327680}, {200, 2048}};
    for (size_t i = 0; ok && i < COUNT_OF(sizes); i++) {
        ok = measure(&session, multicast(CHIP_BLACKHOLE, sizes[i][0], sizes[i][1]), "SAFE", &timing);
    }
    ok = ok && compare_with_spin(&session, 3, true, &spin_seconds) &&
         compare_with_spin(&session, 3, false, &spin_seconds) && compare_with_spin(&session, 7, false, &spin_seconds);
    ok = ok && slowest.exhaustive && slowest.seconds < spin_seconds;
    printf("noc, every schedule at full fan-out in less time than SPIN takes for 7 receivers: %s\n",
           ok ? "met" : "MISSED");
    session_close(&session);
    return !ok;
}
