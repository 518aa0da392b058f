/* How tt-metal sets up a kernel's compilation. */
#include <string.h>

#include "base/files.h"
#include "base/path.h"
#include "harness/toolchain/compiler.h"

#define HW "tt_metal/hw"

static const struct {
    const char *flag, *firmware;
    const char *includes[6]; /* below hw/inc/internal */
} chips[CHIP_COUNT] = {
    [CHIP_WORMHOLE] = {"-DARCH_WORMHOLE",
                       "firmware/src/tt-1xx",
                       {"tt-1xx", "tt-1xx/wormhole", "tt-1xx/wormhole/wormhole_b0_defines", "tt-1xx/wormhole/noc"}},
    [CHIP_BLACKHOLE] = {"-DARCH_BLACKHOLE",
                        "firmware/src/tt-1xx",
                        {"tt-1xx", "tt-1xx/blackhole", "tt-1xx/blackhole/noc"}},
    /* tt-metal picks among revisions of the overlay's registers; the first is taken here. */
    [CHIP_QUASAR] = {"-DARCH_QUASAR",
                     "firmware/src/tt-2xx",
                     {"", "tt-2xx", "tt-2xx/quasar", "tt-2xx/quasar/noc", "tt-2xx/tt-2.0.0/meta"}},
};

const char *const assert_mode_names[] = {"off", "llk", "lightweight", "watcher"};

static const char *const mode_flags[][3] = {
    [ASSERTS_OFF] = {NULL},
    [ASSERTS_LLK] = {"-DENABLE_LLK_ASSERT", "-DENABLE_LLK_ASSERT_ONLY"},
    [ASSERTS_LIGHTWEIGHT] = {"-DENABLE_LLK_ASSERT", "-DLIGHTWEIGHT_KERNEL_ASSERTS"},
    [ASSERTS_WATCHER] = {"-DENABLE_LLK_ASSERT", "-DWATCHER_ENABLED"},
};

static const char *const tensix_flags[CHIP_COUNT] = {"-D__riscv_xtttensixwh=1", "-D__riscv_xtttensixbh=1",
                                                     "-D__riscv_xtttensixqsr=1"};

/* Ours, the build system's, and the one that tt-metal generates. */
static const char *const thread_flags[THREAD_COUNT][4] = {
    {"-DLLKFUZZ_UNPACK", "-DUCK_CHLKC_UNPACK", "-DTRISC_UNPACK"},
    {"-DLLKFUZZ_MATH", "-DUCK_CHLKC_MATH", "-DTRISC_MATH"},
    {"-DLLKFUZZ_PACK", "-DUCK_CHLKC_PACK", "-DTRISC_PACK"},
    {"-DLLKFUZZ_SFPU", "-DUCK_CHLKC_ISOLATE_SFPU", "-DTRISC_ISOLATE_SFPU"},
};

/* The data-movement processors come first. */
static const int first_trisc_index[CHIP_COUNT] = {2, 2, 8};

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
        arrput(job->includes, path_tidy(arena, arena_format(arena, "tree/%s/%s", parent, *folders)));
    }
}

#define ADD_BELOW(parent, ...) add_below(job, parent, (const char *const[]){__VA_ARGS__, NULL}, arena)

void compile_job_for_chip(struct compile_job *job, const struct tree *tree, enum chip chip, enum assert_mode mode,
                          struct arena *arena)
{
    job->chip = chip;
    COMPILE_ADD(job->flags, "-DTENSIX_FIRMWARE", "-DKERNEL_BUILD", "-DLOCAL_MEM_EN=0", "-DPROGRAMMABLE_CORE_TYPE=0");
    COMPILE_ADD(job->flags, chips[chip].flag);
    compile_list_add(&job->flags, mode_flags[mode]);

    COMPILE_ADD(job->includes, "tree", "tree/ttnn", "tree/ttnn/cpp", "tree/tt_metal");
    ADD_BELOW(HW, "inc");
    ADD_BELOW(tree_llk_home(tree), "common", "tools/include");
    ADD_BELOW("tt_metal", "hostdevcommon/api", "api");
    ADD_BELOW(tree_api_folder(tree, chip), "common", "llk_io");
    /* Early releases have no internal/. */
    const bool has_internal = folder_exists(arena_format(arena, "%s/" HW "/inc/internal", tree_root(tree)));
    add_below(job, has_internal ? HW "/inc/internal" : HW "/inc", chips[chip].includes, arena);
    ADD_BELOW(HW, chips[chip].firmware);
    ADD_BELOW(tree_llk_folder(tree, chip), "common/inc", "llk_lib", "llk_lib/hal");
    ADD_BELOW(tree_api_folder(tree, chip), "llk_api", "llk_api/llk_sfpu");
    ADD_BELOW(tree_llk_folder(tree, chip), "common/inc/sfpu");
}

void compile_job_for_thread(struct compile_job *job, enum chip chip, enum thread thread, struct arena *arena)
{
    job->core = CORE_TENSIX;
    compile_list_add(&job->flags, thread_flags[thread]);
    COMPILE_ADD(job->flags, tensix_flags[chip], arena_format(arena, "-DCOMPILE_FOR_TRISC=%d", thread),
                arena_format(arena, "-DPROCESSOR_INDEX=%d", first_trisc_index[chip] + (int)thread));
}

const char *compile_tree_file(const char *source, struct arena *arena)
{
    return text_starts_with(source, "tree/") ? path_tidy(arena, source + strlen("tree/")) : NULL;
}

void compile_job_free(struct compile_job *job)
{
    arrfree(job->roots);
    arrfree(job->files);
    arrfree(job->includes);
    arrfree(job->flags);
    arrfree(job->assembly);
    arrfree(job->pieces);
    arrfree(job->declarations);
}
