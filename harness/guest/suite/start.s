# start.s: the first instructions of each program of Tenstorrent's LLK test suite. Their _start is built as an ordinary
# function (prelude.h), so it needs a stack before it sets up its own.

    .section .init, "ax"
    .option push
    .option norelax
    la gp, __global_pointer$
    la sp, __llkfuzz_stack
    j _start
    .option pop
