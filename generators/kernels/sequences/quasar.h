// quasar.h: how one op follows another on Quasar. Its configure calls serve within a kernel too, so all that is left
// is the chain of Dest's clients, which a kernel sets up once.
#pragma once

#include "../quasar/common.h"
#include "program.h"

namespace sequence
{
// False, ending the kernel, if the op needs another chain than the kernel has.
[[gnu::noinline]] inline bool take_part(Chain chain)
{
    static Chain joined;
    if (!continues_kernel()) {
        constexpr dest_dvalid_client clients[] = {dest_dvalid_client::UNPACK, dest_dvalid_client::FPU,
                                                  dest_dvalid_client::PACK};
        join_chain<clients[COMPILE_FOR_TRISC]>(joined = chain);
    } else if (chain != joined) {
        llkfuzz_program.count = llkfuzz_program.step;
    }
    return chain == joined;
}

// Nothing in the library takes a chain down again. Tenstorrent's own tests do this before each kernel. They
// never follow llk_api's semaphores with a chain, so the packer's offset is put back too.
inline void clear_chain()
{
    TTI_CLEARDVALID(0, 0, 0xF, 0xF, 0, 0);
    for (uint32_t word = UNPACK_TO_DEST_DVALID_CTRL_wait_mask_ADDR32; word <= PACK_DEST_DVALID_CTRL_wait_mask_ADDR32;
         word++) {
        cfg[word] = 0;
    }
    _set_packer_dest_registers_<p_pacr::PACK0, DstSync::SyncFull>();
}
} // namespace sequence

#define SEQUENCE_OP_PROLOGUE
