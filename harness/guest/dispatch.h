// dispatch.h: what follows every driver: one run of one variant. The builder defines the table after this file.
#pragma once

namespace llkfuzz
{
using Entry = void (*)(const Args &);
extern const Entry variants[];
} // namespace llkfuzz

extern "C" void (*const __init_array_start[])(), (*const __init_array_end[])();

extern "C" void llkfuzz_main(std::uint32_t variant, const Args &args)
{
    // Tenstorrent's linker scripts give this symbol the address that instructions are pushed to.
    asm(".globl __instrn_buffer\n.set __instrn_buffer, %0" ::"n"(INSTRN_BUF_BASE));
#if defined(WATCHER_ENABLED) && !defined(ARCH_QUASAR)
    // As the host does before a launch: a failed assert is recorded only in a mailbox that says none has failed.
    GET_MAILBOX_ADDRESS_DEV(watcher.assert_status)->tripped = DebugAssertOK;
#endif
    for (auto constructor = __init_array_start; constructor != __init_array_end; constructor++) {
        (*constructor)();
    }
    llkfuzz::variants[variant](args);
    ckernel::tensix_sync();
}
