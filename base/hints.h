/* hints.h: what the compiler is told about the few paths that run millions of times a second. */
#ifndef LLKFUZZ_BASE_HINTS_H
#define LLKFUZZ_BASE_HINTS_H

#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define USUALLY(condition) __builtin_expect(!!(condition), 1)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
/* Keeps a slow path's registers out of its caller's prologue. */
#define NEVER_INLINE static __attribute__((noinline))

#endif
