// firmware.cpp: what a compute kernel needs of the firmware, around the tree's own wrapper of kernel_main. The harness
// gives llkfuzz_program.h (defines), and the files that tt-metal generates: defines_generated.h, chlkc_descriptors.h,
// and chlkc_unpack.cpp, chlkc_math.cpp or chlkc_pack.cpp (the kernel).
#include "llkfuzz_program.h"

#include "defines_generated.h"
#include "prelude.h"

// The machine loads the variables itself, so the wrapper has nothing to copy or clear.
#include "internal/firmware_common.h"
#define do_crt1(image)

#include "../noc/print.h"

#define _start kernel_launch
#include "trisck.cc"
#undef _start

#include "../noc/launch.h"

namespace ckernel
{
volatile uint32_t *reg_base = reinterpret_cast<volatile uint32_t *>(0xFFB10000);
uint32_t cfg_state_id, dest_offset_id;
} // namespace ckernel

extern "C" void llkfuzz_set_up(const llkfuzz::Launch &launch)
{
    // Tenstorrent's linker scripts give this symbol the address that instructions are pushed to.
    asm(".globl __instrn_buffer\n.set __instrn_buffer, %0" ::"n"(INSTRN_BUF_BASE));
    llkfuzz::set_up_processor(launch);
    llkfuzz::construct_variables();
}

extern "C" void llkfuzz_finish()
{
    ckernel::tensix_sync();
}
