// musl's <stdint.h>, with the constants of a 32-bit type that is long (configuration.h).
#pragma once

#include_next <stdint.h>

#if __riscv_xlen == 32
#undef INT32_C
#undef UINT32_C
#undef INT32_MIN
#undef INT32_MAX
#undef UINT32_MAX
#define INT32_C(value) value##L
#define UINT32_C(value) value##UL
#define INT32_MAX 0x7FFFFFFFL
#define INT32_MIN (-INT32_MAX - 1)
#define UINT32_MAX 0xFFFFFFFFUL
#endif
