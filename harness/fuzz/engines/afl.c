/* The targets in AFL++'s persistent mode. Nothing here is instrumented, so it is compiled like the rest and calls
 * AFL++'s run-time library as afl-cc's macros would. */
#include <limits.h>

#include "harness/fuzz/engines/adapter.h"

/* NOLINTBEGIN(bugprone-reserved-identifier): AFL++'s names */
extern uint8_t *__afl_area_ptr, *__afl_fuzz_ptr;
extern uint32_t *__afl_fuzz_len;
int __afl_sharedmem_fuzzing = 1;
void __afl_manual_init(void);
int __afl_persistent_loop(unsigned runs_max);
/* NOLINTEND(bugprone-reserved-identifier) */

/* afl-fuzz looks for these in the file. */
static const char *const signatures[] __attribute__((used)) = {"##SIG_AFL_PERSISTENT##", "##SIG_AFL_DEFER_FORKSRV##"};

int main(int argc, char **argv)
{
    (void)argc;
    adapter_open(argv[0]);
    __afl_manual_init();
    if (!__afl_fuzz_ptr) {
        return 2;
    }
    while (__afl_persistent_loop(UINT_MAX)) {
        adapter_run(__afl_fuzz_ptr, *__afl_fuzz_len, __afl_area_ptr);
    }
    return 0;
}
