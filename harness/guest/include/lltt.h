// lltt.h: stands in for the header of this name that ships with Tenstorrent's compiler: the REPLAY instruction.
#pragma once

#include <cstdint>

#include "ttinsn.h"

namespace lltt
{

enum ExecBool : bool { NoExec, Exec };

[[gnu::always_inline]] constexpr std::uint32_t replay_insn(unsigned start, unsigned length)
{
    return 0x04u << 24 | start << 14 | length << 4;
}

template <ExecBool execute = NoExec>
[[gnu::always_inline]] inline void record(unsigned start, unsigned length)
{
    const std::uint32_t word = replay_insn(start, length) | unsigned(execute) << 1 | 1;
    LLKFUZZ_PUSH(word);
}

[[gnu::always_inline]] inline void replay(unsigned start, unsigned length)
{
    const std::uint32_t word = replay_insn(start, length);
    LLKFUZZ_PUSH(word);
}

} // namespace lltt
