// prelude.h: what precedes every driver, after standard_headers.h: the tree's ckernel.h, with Tenstorrent's compiler
// stood in for.
#pragma once

#include "static_assert.h"
#include "ttinsn.h"

#ifdef WATCHER_ENABLED
// The watcher's hang must be inlined here, or the call to it would hide which caller a shape was refused for.
namespace ckernel::coverage
{
[[gnu::flatten]] inline void assert_tensor_shape_coverage_unobserved_();
}
#endif

// Each modelled core has its own RAM, so every variable is already local to its thread.
#define thread_local

// Fuzzed values are not constants, so the immediate form of an instruction must take them too. Releases before 0.80
// call that form INSTRUCTION_WORD.
#include "ckernel_ops.h"
#undef TTI_INSN
#undef INSTRUCTION_WORD
#define TTI_INSN(word) LLKFUZZ_PUSH(word)
#define INSTRUCTION_WORD(word) LLKFUZZ_PUSH(word)

#include "ckernel.h"

using std::uint32_t;

#ifndef ARCH_QUASAR
// The firmware's pointers to the coprocessor. Its variables that start as zero are in start.s.
namespace ckernel
{
volatile uint32_t *reg_base = reinterpret_cast<volatile uint32_t *>(0xFFB10000);
volatile uint32_t *pc_buf_base = reinterpret_cast<volatile uint32_t *>(PC_BUF_BASE);
volatile uint32_t *regfile = reinterpret_cast<volatile uint32_t *>(REGFILE_BASE);
volatile uint32_t *mailbox_base[4] = {
    reinterpret_cast<volatile uint32_t *>(TENSIX_MAILBOX0_BASE),
    reinterpret_cast<volatile uint32_t *>(TENSIX_MAILBOX1_BASE),
    reinterpret_cast<volatile uint32_t *>(TENSIX_MAILBOX2_BASE),
    reinterpret_cast<volatile uint32_t *>(TENSIX_MAILBOX3_BASE),
};
} // namespace ckernel
#endif
