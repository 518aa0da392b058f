#include "harness/toolchain/pinned_compiler.h"

#include "base/files.h"
#include "base/process.h"
#include "harness/tree/cache.h"
#include "harness/tree/package.h"

#define WHEEL_VERSION "0.17.1"
#define VERSION "clang 22.1.8 (ziglang " WHEEL_VERSION ")"
#define LIB "ziglang/lib/"
/* Its name tells this compiler's folder from any other's. */
#define RUNTIME(bits) "ziglang/runtime-" WHEEL_VERSION "-rv" #bits ".a"
#define INCLUDES(bits)                                                                                                 \
    {                                                                                                                  \
        TOOLCHAIN_ROOT "/" LIB "libcxx/include", TOOLCHAIN_ROOT "/" LIB "include",                                     \
            TOOLCHAIN_ROOT "/" LIB "libc/include/riscv" #bits "-linux-musl",                                           \
            TOOLCHAIN_ROOT "/" LIB "libc/include/generic-musl"                                                         \
    }

#ifdef __aarch64__
#define PLATFORM "manylinux2014_aarch64"
#define SHA256 "b7c5f02fccd40f89b999ee16a1f5ddced56e6182370f8affe494bcf8a28cf07e"
#else
#define PLATFORM "manylinux2010_x86_64"
#define SHA256 "ea6cc5d87b033cf0aedfbc8f9549a908cae6c50ac31f1698188fa48a74524b54"
#endif

static const struct wheel_rule parts[] = {
    {"ziglang/zig", WHEEL_PROGRAM},
    {"*LICENSE*", WHEEL_FILE},
    {LIB "libcxx/include/__cxx03/*", WHEEL_SKIP},
    {LIB "libcxx/include/*", WHEEL_FILE},
    {LIB "include/*intrin*", WHEEL_SKIP},
    {LIB "include/*", WHEEL_FILE},
    {LIB "libc/include/generic-musl/*", WHEEL_FILE},
    {LIB "libc/include/riscv*-linux-musl/*", WHEEL_FILE},
    {LIB "compiler_rt*", WHEEL_FILE},
    {LIB "std/*", WHEEL_FILE},
    {"*", WHEEL_SKIP},
};

/* Software floating point, 64-bit division, and floor, sqrt, exp and the like. The wheel has them as Zig source. */
static bool build_runtime(const char *unpacked, const char *scratch, int bits, const char *name, struct arena *arena,
                          struct error *error)
{
    const char *const argv[] = {arena_format(arena, "%s/ziglang/zig", unpacked),
                                "build-lib",
                                (LIB "compiler_rt.zig"),
                                "-target",
                                arena_format(arena, "riscv%d-freestanding-none", bits),
                                arena_format(arena, "-mcpu=generic_rv%d+m+a", bits),
                                "-OReleaseSmall",
                                "-fno-compiler-rt",
                                "-ffunction-sections",
                                "-fdata-sections",
                                "-fstrip",
                                "-fno-unwind-tables",
                                arena_format(arena, "-femit-bin=%s", name),
                                NULL};
    const char *const environment[] = {arena_format(arena, "ZIG_GLOBAL_CACHE_DIR=%s", scratch),
                                       arena_format(arena, "ZIG_LOCAL_CACHE_DIR=%s", scratch), NULL};
    struct text output = {0};
    int status = 0;
    const bool done = process_run(&(struct process_request){argv, unpacked, environment}, &output, &status, error) &&
                      (status == 0 || error_fail(error, argv[0], CACHE_REMEDY,
                                                 "cannot build its run-time library: %.500s", output.bytes));
    text_free(&output);
    return done;
}

static bool finish(const char *unpacked, const char *scratch, struct arena *arena, struct error *error)
{
    const bool done = build_runtime(unpacked, scratch, 32, RUNTIME(32), arena, error) &&
                      build_runtime(unpacked, scratch, 64, RUNTIME(64), arena, error);
    folder_remove(arena_format(arena, "%s/" LIB "std", unpacked));
    folder_remove(arena_format(arena, "%s/" LIB "compiler_rt", unpacked));
    return done;
}

bool pinned_compiler_get(const struct toolchain_request *request, struct arena *arena, const char **folder,
                         struct error *error)
{
    const struct package package = {"ziglang",
                                    WHEEL_VERSION,
                                    (const char *const[]){PLATFORM, NULL},
                                    SHA256,
                                    parts,
                                    "compilers",
                                    "ziglang-" WHEEL_VERSION,
                                    "copy compilers/ from another machine's cache, or name a GCC with --compiler",
                                    finish,
                                    request->announce,
                                    request->context};
    return package_get(&package, arena, folder, error);
}

bool pinned_compiler_describe(struct toolchain *toolchain, const char *folder, struct arena *arena)
{
    const char *zig = arena_format(arena, "%s/ziglang/zig", folder);
    *toolchain = (struct toolchain){
        &compiler_clang,
        VERSION,
        .compile = {zig, "clang"},
        .link = {zig, "ld.lld"},
        .home = folder,
        .includes = {INCLUDES(32), INCLUDES(64)},
        .runtime = {{TOOLCHAIN_ROOT "/" RUNTIME(32)}, {TOOLCHAIN_ROOT "/" RUNTIME(64)}},
    };
    return file_exists(arena_format(arena, "%s/" RUNTIME(64), folder));
}
