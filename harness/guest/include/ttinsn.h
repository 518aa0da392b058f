// ttinsn.h: teaches the stock assembler Tenstorrent's one directive. A Tensix instruction sits in the instruction
// stream rotated left by two bits, where its low bits tell it from a RISC-V one.
#pragma once

#ifndef LLKFUZZ_SFPI
asm(".macro .ttinsn word\n"
    ".4byte (((\\word) & 0x3fffffff) << 2) | (((\\word) >> 30) & 3)\n"
    ".endm");
#endif

extern volatile unsigned long __instrn_buffer[];

// Pushes one Tensix instruction: in line if it is a constant, and by a store if not. The core treats the two alike.
#define LLKFUZZ_PUSH(word)                                                                                             \
    (__builtin_constant_p(unsigned(word)) ? ({ __asm__ __volatile__(".ttinsn %0" ::"n"(unsigned(word))); })            \
                                          : void(::__instrn_buffer[0] = unsigned(word)))
