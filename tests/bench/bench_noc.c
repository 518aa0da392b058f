/* A credit, data and flag multicast: at full fan-out, with more rounds and payload, and beside SPIN. Times are of the
 * CPU, with the kernels already built. */
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "base/data.h"
#include "base/files.h"
#include "base/process.h"
#include "generators/handshake/handshake.h"
#include "harness/noc/noc_check.h"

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

static bool measure(struct session *session, struct handshake handshake, const char *expected)
{
    struct arena arena = {0};
    struct text text = {0};
    struct error error = {0};
    const struct node *root;
    struct rusage usage;
    handshake_write(&handshake, &text);
    const double start = cpu_seconds(RUSAGE_SELF);
    bool ok = yaml_parse("multicast", text.bytes, text.size, &arena, &root, &error) && noc_run(session, root, &error);
    const char *verdict = ok ? arrlast(session->report.runs).verdict : error.cause;
    getrusage(RUSAGE_SELF, &usage);
    printf("noc, %-9s %3u receivers, %3u rounds, %6u bytes: %-8s %7.3f s, peak so far %ld MiB\n",
           chip_name(handshake.chip), handshake_peers(&handshake), handshake.rounds, handshake.bytes, verdict,
           cpu_seconds(RUSAGE_SELF) - start, usage.ru_maxrss / 1024);
    ok = ok && strcmp(verdict, expected) == 0;
    text_free(&text);
    arena_free(&arena);
    return ok;
}

/* Ours and SPIN's verdicts must agree. */
static bool compare_with_spin(struct session *session, uint32_t receivers, bool late)
{
    struct handshake handshake = multicast(CHIP_BLACKHOLE, 2, 2048);
    handshake.size = (struct noc_xy){receivers + 1, 1};
    handshake.late_reset = late;
    char folder[] = P_tmpdir "/llkfuzz-spin-XXXXXX";
    struct arena arena = {0};
    struct text output = {0};
    struct error error = {0};
    if (!measure(session, handshake, late ? "DEADLOCK" : "SAFE") || mkdtemp(folder) == NULL) {
        return false;
    }
    const char *argv[] = {"spin",
                          arena_format(&arena, "-DRECEIVERS=%u", receivers),
                          late ? "-DLATE=0" : "-DON_TIME",
                          "-run",
                          "-O2",
                          arena_format(&arena, "%s/tests/bench/multicast.pml", data_folder()),
                          NULL};
    const double start = cpu_seconds(RUSAGE_CHILDREN);
    int status;
    const bool ran = process_run(&(struct process_request){argv, folder}, &output, &status, &error);
    const bool safe = strstr(text_string(&output), "errors: 0") != NULL,
               hangs = strstr(text_string(&output), "invalid end state (") != NULL;
    printf("SPIN,          %3u receivers, with its build:          %-8s %7.3f s\n", receivers,
           !ran    ? error.cause
           : safe  ? "SAFE"
           : hangs ? "DEADLOCK"
                   : "other",
           cpu_seconds(RUSAGE_CHILDREN) - start);
    folder_remove(folder);
    text_free(&output);
    arena_free(&arena);
    return ran && (late ? hangs : safe);
}

int main(void)
{
    struct session session;
    struct error error = {0};
    bool ok = session_open(&session, &(struct session_options){.jobs = 1, .seed = SESSION_DEFAULT_SEED},
                           (struct session_voice){0}, &error);
    if (!ok) {
        printf("noc: %s\n", error.cause);
    }
    for (enum chip chip = CHIP_WORMHOLE; ok && chip < CHIP_COUNT; chip++) {
        struct handshake handshake = multicast(chip, 2, 2048);
        ok = measure(&session, handshake, "SAFE");
        handshake.late_reset = true;
        handshake.culprit = chip == CHIP_QUASAR ? 21 : 41;
        ok = ok && measure(&session, handshake, "DEADLOCK");
    }
    static const uint32_t sizes[][2] = {{2, 32768}, {20, 2048}, {2, 327680}, {200, 2048}};
    for (size_t i = 0; ok && i < COUNT_OF(sizes); i++) {
        ok = measure(&session, multicast(CHIP_BLACKHOLE, sizes[i][0], sizes[i][1]), "SAFE");
    }
    ok = ok && compare_with_spin(&session, 3, true) && compare_with_spin(&session, 3, false) &&
         compare_with_spin(&session, 7, false);
    session_close(&session);
    return !ok;
}
