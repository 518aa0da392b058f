// configuration.h: precedes every source that the pinned clang compiles. It sets up the libraries' headers for a bare
// core, and gives the types that Tenstorrent's GCC has.
#pragma once

// With this, musl would define `uint`, which the tree does.
#undef _GNU_SOURCE

// On RV32, GCC's int32_t is long. The tree's overloads and templates rely on that.
#if __riscv_xlen == 32
#undef __INT32_TYPE__
#undef __UINT32_TYPE__
#define __INT32_TYPE__ long
#define __UINT32_TYPE__ unsigned long
#define __DEFINED_int32_t
#define __DEFINED_uint32_t
typedef long int32_t;
typedef unsigned long uint32_t;
#endif

#define _LIBCPP_ABI_VERSION 1
#define _LIBCPP_ABI_NAMESPACE __1
#define _LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_NONE
#define _LIBCPP_ASSERTION_SEMANTIC_DEFAULT _LIBCPP_ASSERTION_SEMANTIC_IGNORE
#define _LIBCPP_PSTL_BACKEND_SERIAL
#define _LIBCPP_HAS_MUSL_LIBC 1
#define _LIBCPP_HAS_FILESYSTEM 0
#define _LIBCPP_HAS_LOCALIZATION 0
#define _LIBCPP_HAS_MONOTONIC_CLOCK 0
#define _LIBCPP_HAS_RANDOM_DEVICE 0
#define _LIBCPP_HAS_TERMINAL 0
#define _LIBCPP_HAS_THREADS 0
#define _LIBCPP_HAS_TIME_ZONE_DATABASE 0
#define _LIBCPP_HAS_UNICODE 0
#define _LIBCPP_HAS_VENDOR_AVAILABILITY_ANNOTATIONS 0
#define _LIBCPP_HAS_WIDE_CHARACTERS 0
// What would throw, such as at() past the end, traps.
#define _LIBCPP_VERBOSE_ABORT(...) __builtin_debugtrap(), __builtin_unreachable()

// For harness/toolchain/respell.c.
template <class Element, __SIZE_TYPE__ count>
struct llkfuzz_array {
    using type = Element[count];
};

// clang's assembler does not list the files that these two read, so the cache could not tell when one changes.
asm(".macro .incbin file:vararg\n.error \"the assembler may read no file\"\n.endm\n"
    ".macro .include file:vararg\n.error \"the assembler may read no file\"\n.endm");
