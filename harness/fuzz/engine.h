/* engine.h: one running instance of libFuzzer or AFL++. It dies with the job, however the job ends. */
#ifndef LLKFUZZ_HARNESS_FUZZ_ENGINE_H
#define LLKFUZZ_HARNESS_FUZZ_ENGINE_H

#include <sys/types.h>

#include "harness/fuzz/corpus.h"
#include "harness/fuzz/shared_state.h"

/* The last has no feedback and no corpus: it is the baseline that the others are measured against. */
enum engine_kind { ENGINE_LIBFUZZER, ENGINE_AFL, ENGINE_RANDOM, ENGINE_KIND_COUNT };
extern const char *const engine_names[ENGINE_KIND_COUNT];

struct engine {
    enum engine_kind kind;
    unsigned number; /* from 0; AFL++'s first instance is its main one */
    uint64_t seed;
    const char *log;
    pid_t process; /* 0 unless it runs */
    bool is_slow;  /* its target is */
};

/* False, with what to install, unless the engine can be started. */
bool engine_check(enum engine_kind kind, struct error *error);
bool engine_start(struct engine *engine, const struct shared_state *shared, const struct corpus *corpus,
                  struct error *error);
/* Whether it has ended by itself. */
bool engine_has_ended(struct engine *engine);
/* Asks it to end, and after a while insists. */
void engine_stop(struct engine *engine);

/* The lowest stability that AFL++'s instances report, in per cent; negative if none does. */
double engine_stability(const struct corpus *corpus);

#endif
