/* measure.h: runs llkfuzz for a benchmark, and says what that cost. */
#ifndef LLKFUZZ_TESTS_BENCH_MEASURE_H
#define LLKFUZZ_TESTS_BENCH_MEASURE_H

#include <jansson.h>

#include "base/memory.h"

/* What follows `run` and its options, to call the ops that pytest's -k chooses; "" for all. */
#define OP_CALLS(choice)                                                                                               \
    "--", (LLKFUZZ_BUILD_DIR "/python/bin/python"), "-m", "pytest", "-q", "-p", "no:cacheprovider", "--tb=line",       \
        op_calls_path(), "-k", choice

const char *op_calls_path(void);

struct measured {
    int status;               /* -1 if it could not be run */
    double processor_seconds; /* its children's too */
    const char *output;
    json_t *report; /* the caller's; NULL if none was written */
};

/* `arguments` starts with the command's name and ends with NULL. `folder` is given as --out. */
struct measured measure_llkfuzz(const char *folder, const char *const *arguments, struct arena *arena);
#define MEASURE(folder, arena, ...) measure_llkfuzz(folder, (const char *const[]){__VA_ARGS__, NULL}, arena)

/* From now on llkfuzz has its cache under `home`, with the downloads of the cache `real`, and at first no build. */
bool measure_use_cache(const char *home, const char *real, struct arena *arena);

#endif
