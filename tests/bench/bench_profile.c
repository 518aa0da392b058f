/* `llkfuzz profile` on a million rows with a card's long paths: the whole command, its page included. */
#include <inttypes.h>
#include <stdio.h>
#include <sys/resource.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/process.h"
#include "generators/choice.h"

enum { LANES = 320, ZONES_PER_LAUNCH = 25, ROWS = 1000000, TARGET_SECONDS = 3, TARGET_MIB = 500 };

static bool write_log(const char *path)
{
    static const char *const riscs[] = {"BRISC", "NCRISC", "TRISC_0", "TRISC_1", "TRISC_2"};
    FILE *file = fopen(path, "w");
    if (!file) {
        return false;
    }
    fputs("ARCH: wormhole_b0, CHIP_FREQ[MHz]: 1000, Max Compute Cores: 64\n"
          "PCIe slot, core_x, core_y, RISC processor type, timer_id, time[cycles since reset], data, run host ID, "
          "trace id, trace id counter, zone name, type, source line, source file, meta data\n",
          file);
    for (unsigned row = 0; row < ROWS; row++) {
        unsigned zone = row / 2 % ZONES_PER_LAUNCH, group = row / 2 / ZONES_PER_LAUNCH;
        unsigned lane = group % LANES, launch = group / LANES;
        uint64_t time = 7000000000000 + launch * 100000ULL + zone * 2000ULL + row % 2 * 1000ULL + choice_mix(row) % 900;
        fprintf(file,
                "0,%u,%u,%s,%u,%" PRIu64
                ",0,%u,,,ZONE-%u,%s,%u,/localdev/user/tt-metal/ttnn/cpp/ttnn/operations/matmul/"
                "device/kernels/dataflow/reader_bmm_tile_layout_in0_sender_padding.cpp,\n",
                lane / 5 % 8, lane / 40, riscs[lane % 5], 1000 + zone, time, launch + 1, zone,
                row % 2 ? "ZONE_END" : "ZONE_START", 10 + zone);
    }
    return fclose(file) == 0;
}

int main(void)
{
    struct arena arena = {0};
    struct text output = {0};
    struct error error = {0};
    struct rusage usage;
    int status = 1;
    char *folder = arena_format(&arena, "%s/llkfuzz-bench-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    if (!mkdtemp(folder)) {
        perror(folder);
        return 1;
    }
    const char *log = arena_format(&arena, "%s/profile_log_device.csv", folder);
    const char *const argv[] = {LLKFUZZ_PROGRAM, "profile", log, "--out", folder, NULL};
    bool ok = write_log(log) && process_run(&(struct process_request){argv}, &output, &status, &error) && status == 0;
    getrusage(RUSAGE_CHILDREN, &usage);
    double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                     (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    long mib = usage.ru_maxrss / 1024;
    printf("profile, %d rows: %.2f s of processor time (target %d), %ld MiB (target %d)\n", ROWS, seconds,
           TARGET_SECONDS, mib, TARGET_MIB);
    if (!ok) {
        fprintf(stderr, "%s\n%s", error.cause, text_string(&output));
    }
    folder_remove(folder);
    text_free(&output);
    arena_free(&arena);
    return ok && seconds < TARGET_SECONDS && mib < TARGET_MIB ? 0 : 1;
}
