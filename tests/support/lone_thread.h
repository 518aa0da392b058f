/* lone_thread.h: a test's own driver, built against the pinned release for one thread and run alone on the machine. A
 * step that fails, fails the test. It owns all that it points to, until lone_thread_free. */
#ifndef LLKFUZZ_TESTS_SUPPORT_LONE_THREAD_H
#define LLKFUZZ_TESTS_SUPPORT_LONE_THREAD_H

#include "harness/debug/sites.h"
#include "harness/ops/compute_job.h"
#include "harness/toolchain/builder.h"

enum { LONE_THREAD_ARGS = 3 }; /* the driver's `a.x`, `a.y` and `a.z` */

struct lone_thread {
    enum chip chip;
    enum thread thread;
    enum assert_mode mode;
    bool with_variables, with_sfpu;
    /* The rest is filled in by lone_thread_build. */
    const char *source;
    struct tree *tree;
    struct sites sites;
    struct binary *binary;
    struct hart_code *program;
    struct compute_job *machine;
};

void lone_thread_build(struct lone_thread *lone, const char *source);
struct thread_outcome lone_thread_run(struct lone_thread *lone, uint32_t x, uint32_t y, uint32_t z);
/* The line of the driver on which `words` first stand. */
unsigned lone_thread_line(const struct lone_thread *lone, const char *words);
void lone_thread_free(struct lone_thread *lone);

#endif
