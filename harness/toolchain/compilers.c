/* The table of compilers. */
#include "harness/toolchain/toolchain.h"

#define GUEST "llkfuzz/harness/guest/"
#define SCRIPTS                                                                                                        \
    {                                                                                                                  \
        GUEST "guest.ld", GUEST "noc/quasar/mover.ld"                                                                  \
    }
#define RV32 "-march=rv32ima_zicsr -mabi=ilp32"
#define RV64 "-march=rv64ima_zicsr_zifencei -mabi=lp64 -mcmodel=medlow"

/* C++20 stands in for Tenstorrent's C++17 with extensions, and llkfuzz's own guest code needs it. Address 0 is L1. A
 * function that traps can name its caller. What is unused may name what only the real firmware has. */
#define ANY_FLAGS                                                                                                      \
    "-std=c++20 -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-use-cxa-atexit -ftemplate-backtrace-limit=0 "   \
    "-fno-delete-null-pointer-checks -fno-optimize-sibling-calls -ffunction-sections -fdata-sections "

/* At any -O, each trap keeps its own address. */
#define GCC_FLAGS                                                                                                      \
    ANY_FLAGS "-g1 -fno-crossjumping -fno-tree-tail-merge -fno-ipa-icf -w -fdiagnostics-plain-output -pipe "
/* After one function with an `optimize` attribute, GCC drops the frame pointers of the rest. */
#define GCC_FRAMES "-fno-omit-frame-pointer -fno-shrink-wrap -Doptimize(...)="
/* Liveness relies on the calling convention (arch/riscv/liveness.c). */
#define GCC_KERNEL "-fno-ipa-ra"
/* The assembler gives no line to a Tensix instruction, which it takes for data, so the compiler writes the table. */
#define GCC_EVERY_LINE "-gno-as-loc-support"
/* Quasar's MOP registers are a packed structure, which an unoptimised build would store byte by byte. */
#define GCC_NO_OPTIMISATION "-O0 -mno-strict-align -mtune=size"

/* What is left of -O1 inlines, keeps variables in registers, folds constants and drops dead code. The rest takes more
 * time to run than the model gains by it, and merges or moves instructions from different lines, traps among them. */
#define LLVM_LOOP_PASSES                                                                                               \
    "loop-simplify,lcssa,licm,loop-rotate,loop-deletion,simple-loop-unswitch,loop-simplifycfg,loop-instsimplify,"      \
    "loop-idiom,loop-idiom-vectorize,indvars,loop-unroll-full,loop-unroll,loop-vectorize,loop-sink,loop-load-elim,"    \
    "loop-distribute,transform-warning,"
#define LLVM_OTHER_PASSES                                                                                              \
    "instcombine,vector-combine,function-attrs,rpo-function-attrs,sccp,ipsccp,called-value-propagation,deadargelim,"   \
    "reassociate,libcalls-shrinkwrap,coro-annotation-elide,bdce,adce,tailcallelim,float2int,"                          \
    "div-rem-pairs,alignment-from-assumptions,inject-tli-mappings,cg-profile,mem2reg,memcpyopt,recompute-globalsaa,"
#define LLVM_MACHINE_PASSES                                                                                            \
    "tailduplication,early-tailduplication,branch-folder,block-placement,shrink-wrap,stack-slot-coloring,"             \
    "machine-sink,postra-machine-sink,machine-scheduler,postmisched,peephole-opt,machinelicm,early-machinelicm,"       \
    "machine-latecleanup,machine-cse,machine-cp,consthoist,codegenprepare,riscv-codegenprepare,type-promotion,"        \
    "mergeicmps,expand-memcmp"

#define CLANG_RV32 "--target=riscv32-unknown-elf " RV32
#define CLANG_RV64 "--target=riscv64-unknown-elf " RV64

const struct compiler_kind compiler_clang = {
    "clang",
    DIALECT_CLANG,
    ANY_FLAGS "-O1 -gline-tables-only -fdebug-info-for-profiling -mno-global-merge -fno-addrsig "
              "-fdebug-compilation-dir=. -nostdinc -include " GUEST "clang/configuration.h "
              /* This also accepts what GCC only warns of, and clang refuses by default. */
              "-Wno-everything -W#pragma-messages "
              /* As with GCC: a loop may be endless, and an assert in a loop that counts no turns is not dropped. */
              "-fno-finite-loops -fno-strict-return -fno-strict-aliasing "
              "-fintegrated-cc1 -fno-crash-diagnostics -Xclang -fno-pch-timestamp "
              "-fno-caret-diagnostics -fno-spell-checking -ferror-limit=0 -fmacro-backtrace-limit=0 "
              "-Xclang -disable-lifetime-markers -mllvm -enable-global-analyses=0 -mllvm -disable-lsr "
              "-mllvm -simplifycfg-hoist-common=0 -mllvm -simplifycfg-sink-common=0 -mllvm -trap-unreachable "
              "-mllvm -pick-merged-source-locations -mllvm -use-unknown-locations=Disable -mllvm -no-discriminators "
              "-mllvm -opt-disable=" LLVM_LOOP_PASSES LLVM_OTHER_PASSES LLVM_MACHINE_PASSES,
    {{CLANG_RV32, CLANG_RV32}, {CLANG_RV32, CLANG_RV32}, {CLANG_RV32, CLANG_RV32, CLANG_RV64}},
    {
        [NEED_FRAMES] = "-fno-omit-frame-pointer",
        [NEED_VARIABLES] = "-g2",
        [NEED_NO_OPTIMISATION] = "-O0 -mno-strict-align",
        [NEED_LAX_CONSTEXPR] = "-std=c++23",
    },
    GUEST "clang",
    "--gc-sections --threads=1 --no-dependent-libraries --error-limit=0 --relax-gp -O0",
    SCRIPTS,
};

const struct compiler_kind compiler_gcc = {
    "gcc",
    DIALECT_GCC,
    GCC_FLAGS "-O1",
    {{RV32, RV32}, {RV32, RV32}, {RV32, RV32, RV64}},
    {
        [NEED_FRAMES] = GCC_FRAMES,
        [NEED_KERNEL] = GCC_KERNEL,
        [NEED_EVERY_LINE] = GCC_EVERY_LINE,
        /* SFPU functions that must be inlined are passed by address. */
        [NEED_SFPU] = "-findirect-inlining",
        [NEED_VARIABLES] = "-g2",
        [NEED_NO_OPTIMISATION] = GCC_NO_OPTIMISATION,
    },
    GUEST "libstdc++",
    "--gc-sections",
    SCRIPTS,
    {"-march=rv32im -mabi=ilp32", "-march=rv64im -mabi=lp64"},
};

/* The processors, levels and arithmetic are those that ttnn 0.81.1 asks SFPI for. An image is one translation unit, so
 * it is built without -flto. */
#define SFPI_PLAIN " -O2 -fno-tree-loop-distribute-patterns"
const struct compiler_kind compiler_sfpi = {
    "sfpi",
    DIALECT_GCC,
    GCC_FLAGS "-DLLKFUZZ_SFPI -ffast-math -fno-finite-math-only -fsigned-zeros -fno-associative-math "
              "--param=min-pagesize=0",
    {{"-mcpu=tt-wh" SFPI_PLAIN, "-mcpu=tt-wh-tensix -O3"},
     {"-mcpu=tt-bh" SFPI_PLAIN, "-mcpu=tt-bh-tensix -O3"},
     {"-mcpu=tt-qsr32-tensix" SFPI_PLAIN, "-mcpu=tt-qsr32-tensix -O3", "-mcpu=tt-qsr64-rocc" SFPI_PLAIN}},
    {
        [NEED_FRAMES] = GCC_FRAMES,
        [NEED_KERNEL] = GCC_KERNEL,
        [NEED_EVERY_LINE] = GCC_EVERY_LINE,
        [NEED_VARIABLES] = "-g2",
        [NEED_NO_OPTIMISATION] = GCC_NO_OPTIMISATION,
    },
    NULL,
    "--gc-sections",
    SCRIPTS,
    {"-mcpu=tt-wh", "-mcpu=tt-qsr64-rocc"},
};
