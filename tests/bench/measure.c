#include "tests/bench/measure.h"

#include <sys/times.h>
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "base/process.h"

const char *op_calls_path(void)
{
    static struct arena arena;
    return arena_format(&arena, "%s/tests/bench/op_calls.py", data_folder());
}

static double childrens_processor_seconds(void)
{
    struct tms used;
    times(&used);
    return (double)(used.tms_cutime + used.tms_cstime) / (double)sysconf(_SC_CLK_TCK);
}

struct measured measure_llkfuzz(const char *folder, const char *const *arguments, struct arena *arena)
{
    const char *const fixed[] = {LLKFUZZ_PROGRAM, *arguments++, "--out", folder};
    const char **argv = NULL, *report = arena_format(arena, "%s/report.json", folder);
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        arrput(argv, fixed[i]);
    }
    do {
        arrput(argv, *arguments);
    } while (*arguments++ != NULL);
    struct text output = {0};
    struct error error = {0};
    struct measured measured = {-1, -childrens_processor_seconds()};
    unlink(report);
    const bool ran = process_run(&(struct process_request){argv}, &output, &measured.status, &error);
    measured.processor_seconds += childrens_processor_seconds();
    measured.output = arena_string(arena, ran ? text_string(&output) : error.cause);
    measured.report = json_load_file(report, 0, NULL);
    text_free(&output);
    arrfree(argv);
    return measured;
}

bool measure_use_cache(const char *home, const char *real, struct arena *arena)
{
    setenv("XDG_CACHE_HOME", home, 1);
    bool done = folder_make(arena_format(arena, "%s/llkfuzz", home), &(struct error){0});
    for (const char *const *name = (const char *const[]){"releases", "compilers", "python", NULL}; *name; name++) {
        const char *link = arena_format(arena, "%s/llkfuzz/%s", home, *name);
        const char *target = arena_format(arena, "%s/%s", real, *name);
        done &= folder_exists(link) || !folder_exists(target) || symlink(target, link) == 0;
    }
    return done;
}
