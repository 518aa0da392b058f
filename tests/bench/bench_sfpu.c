/* What the SFPU's functions add to a sign-off with a warm cache, in processor time. */
#include <stdio.h>

#include "base/files.h"
#include "harness/tree/tree.h"
#include "tests/bench/measure.h"

enum { TARGET_SECONDS = 60 };

int main(void)
{
    char folder[] = P_tmpdir "/llkfuzz-bench-XXXXXX";
    if (mkdtemp(folder) == NULL) {
        return 1;
    }
    struct arena arena = {0};
    struct measured run = {0};
    /* The first run may have to compile. */
    for (int turn = 0; turn < 2 && run.status == 0; turn++) {
        run = MEASURE(folder, &arena, "conform", "--release", TREE_PINNED_RELEASE, "--only", "sfpu.*");
        json_decref(run.report);
    }
    printf("%ssfpu: %.1f s of processor time for both chips (target under %d)\n", run.status ? run.output : "",
           run.processor_seconds, TARGET_SECONDS);
    folder_remove(folder);
    arena_free(&arena);
    return run.status == 0 && run.processor_seconds < TARGET_SECONDS ? 0 : 1;
}
