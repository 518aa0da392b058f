/* toolchain.h: the cross compilers that can build guest programs, and finding one. A compiler is data: a row of the
 * table in compilers.c has its flags, stand-in headers and linker scripts, and a toolchain adds where its programs and
 * libraries are on this machine. The strings go to the caller's arena. */
#ifndef LLKFUZZ_HARNESS_TOOLCHAIN_TOOLCHAIN_H
#define LLKFUZZ_HARNESS_TOOLCHAIN_TOOLCHAIN_H

#include "base/chip.h"
#include "base/memory.h"

#define TOOLCHAIN_VARIABLE "LLKFUZZ_COMPILER"
#define TOOLCHAIN_GCC "riscv64-unknown-elf-g++"
/* In a job, the name of the pinned compiler's folder. */
#define TOOLCHAIN_ROOT "toolchain"

enum guest_core {
    CORE_PLAIN,  /* RV32: BRISC and NCRISC */
    CORE_TENSIX, /* RV32: a compute thread */
    CORE_WIDE,   /* RV64: a data-movement core of Quasar's */
    GUEST_CORE_COUNT,
};

/* What a job asks of its code, whichever compiler builds it. */
enum compile_need {
    NEED_FRAMES,          /* frame pointers, by which the machine's user walks the stack */
    NEED_KERNEL,          /* what the analysis of a program's polls relies on */
    NEED_EVERY_LINE,      /* a source line for each Tensix instruction too */
    NEED_SFPU,            /* it uses sfpi.h */
    NEED_VARIABLES,       /* debug information for them */
    NEED_NO_OPTIMISATION, /* which would lose some */
    NEED_LAX_CONSTEXPR,   /* constexpr may name what it does not evaluate, as with GCC; compiler_run adds this itself */
    NEED_COUNT,
};

enum dialect { DIALECT_GCC, DIALECT_CLANG };

/* Each list is words between spaces, and may be NULL. Files are named as in a job (compiler.h). */
struct compiler_kind {
    const char *name;
    enum dialect dialect; /* of its messages, precompiled headers and call graphs */
    const char *flags;
    const char *targets[CHIP_COUNT][GUEST_CORE_COUNT];
    const char *needs[NEED_COUNT];
    const char *stand_ins; /* folders that complete its C and C++ libraries */
    const char *link_flags;
    /* These two are for RV32 and for RV64. */
    const char *linker_scripts[2];
    const char *libraries[2]; /* the flags with which a GCC names its run-time libraries */
};

extern const struct compiler_kind compiler_clang, compiler_gcc, compiler_sfpi;

/* The lists end with NULL. */
struct toolchain {
    const struct compiler_kind *kind;
    const char *version;              /* one line, which names the compiler in reports and keys */
    const char *choice;               /* what --compiler takes to find it again from any folder; NULL for the default */
    const char *compile[3], *link[3]; /* how the two commands begin */
    const char *home;                 /* where it is installed */
    const char *vector_headers;       /* the folder of its own sfpi.h and lltt.h, or NULL */
    /* These two are for RV32 and for RV64. */
    const char *includes[2][5]; /* of its C++ and C libraries, unless it finds them itself */
    const char *runtime[2][4];  /* the archives that end a link */
};

struct toolchain_request {
    /* "clang", "gcc", "sfpi", or the path of a GCC, of SFPI's folder or of a copy of the pinned compiler's.
     * NULL: $LLKFUZZ_COMPILER, else "clang". */
    const char *choice;
    const char *tree; /* whose runtime/sfpi is tried first; may be NULL */
    /* Told of a download. May be NULL. */
    void (*announce)(void *context, const char *message);
    void *context;
};

/* False, with what is missing and how to get it, unless guest programs can be built. */
bool toolchain_find(struct toolchain *toolchain, const struct toolchain_request *request, struct arena *arena,
                    struct error *error);

/* Adds the words of one of a kind's lists to an stb_ds array. */
void toolchain_add_words(const char ***list, const char *words, struct arena *arena);

#endif
