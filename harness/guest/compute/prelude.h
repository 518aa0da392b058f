// prelude.h: what precedes a compute kernel: Tenstorrent's compiler stood in for. Unlike a driver's prelude it defines
// nothing of the firmware's, which the tree's own wrapper of the kernel does.
#pragma once

#include "static_assert.h"
#include "ttinsn.h"

// Tenstorrent's compiler folds more operands to constants than a stock one does at -O1.
#ifndef LLKFUZZ_SFPI
#include "ckernel_ops.h"
#undef TTI_INSN
#undef INSTRUCTION_WORD
#define TTI_INSN(word) LLKFUZZ_PUSH(word)
#define INSTRUCTION_WORD(word) LLKFUZZ_PUSH(word)
#endif
