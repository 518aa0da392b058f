/* How tt-metal sets up a kernel's compilation. */
#include <string.h>

#include "harness/build/compiler.h"

#define HW "tree/tt_metal/hw/"
#define TT1XX HW "inc/internal/tt-1xx"
#define TT2XX HW "inc/internal/tt-2xx"

static const struct {
    const char *flags[3], *includes[8];
} chips[CHIP_COUNT] = {
    [CHIP_WORMHOLE] = {{"-DARCH_WORMHOLE"},
                       {TT1XX, TT1XX "/wormhole", TT1XX "/wormhole/wormhole_b0_defines", TT1XX "/wormhole/noc",
                        HW "firmware/src/tt-1xx"}},
    [CHIP_BLACKHOLE] = {{"-DARCH_BLACKHOLE"},
                        {TT1XX, TT1XX "/blackhole", TT1XX "/blackhole/noc", HW "firmware/src/tt-1xx"}},
    /* tt-metal picks among revisions of the overlay's registers; the first is taken here. */
    [CHIP_QUASAR] = {{"-DARCH_QUASAR"},
                     {HW "inc/internal", TT2XX, TT2XX "/quasar", TT2XX "/quasar/noc", TT2XX "/tt-2.0.0/meta",
                      HW "firmware/src/tt-2xx"}},
};

static const char *const mode_flags[][3] = {
    [ASSERTS_OFF] = {NULL},
    [ASSERTS_LLK] = {"-DENABLE_LLK_ASSERT", "-DENABLE_LLK_ASSERT_ONLY"},
    [ASSERTS_LIGHTWEIGHT] = {"-DENABLE_LLK_ASSERT", "-DLIGHTWEIGHT_KERNEL_ASSERTS"},
    [ASSERTS_WATCHER] = {"-DENABLE_LLK_ASSERT", "-DWATCHER_ENABLED"},
};

void compile_list_add(const char ***list, const char *const *words)
{
    for (; *words; words++) {
        arrput(*list, *words);
    }
}

/* Adds each of `folders` below `parent`, if the tree has that. */
static void add_below(struct compile_job *job, const char *parent, const char *const *folders, struct arena *arena)
{
    for (; parent && *folders; folders++) {
        arrput(job->includes, arena_format(arena, "tree/%s/%s", parent, *folders));
    }
}

#define ADD_BELOW(parent, ...) add_below(job, parent, (const char *const[]){__VA_ARGS__, NULL}, arena)

void compile_job_for_chip(struct compile_job *job, const struct tree *tree, enum chip chip, enum assert_mode mode,
                          struct arena *arena)
{
    COMPILE_ADD(job->flags, "-DTENSIX_FIRMWARE", "-DKERNEL_BUILD", "-DLOCAL_MEM_EN=0", "-DPROGRAMMABLE_CORE_TYPE=0");
    compile_list_add(&job->flags, chips[chip].flags);
    compile_list_add(&job->flags, mode_flags[mode]);

    COMPILE_ADD(job->includes, "tree", "tree/ttnn", "tree/ttnn/cpp", "tree/tt_metal", HW "inc");
    ADD_BELOW(tree_llk_home(tree), "common", "tools/include");
    ADD_BELOW("tt_metal", "hostdevcommon/api", "api");
    ADD_BELOW(tree_api_folder(tree, chip), "common", "llk_io");
    compile_list_add(&job->includes, chips[chip].includes);
    ADD_BELOW(tree_llk_folder(tree, chip), "common/inc", "llk_lib", "llk_lib/hal");
    ADD_BELOW(tree_api_folder(tree, chip), "llk_api", "llk_api/llk_sfpu");
    ADD_BELOW(tree_llk_folder(tree, chip), "common/inc/sfpu");
}

const char *compile_tree_file(const char *source)
{
    return text_starts_with(source, "tree/") ? source + strlen("tree/") : NULL;
}

void compile_job_free(struct compile_job *job)
{
    arrfree(job->roots);
    arrfree(job->files);
    arrfree(job->includes);
    arrfree(job->flags);
    arrfree(job->inputs);
}
