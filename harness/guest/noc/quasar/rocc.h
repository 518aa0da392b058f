// rocc.h: stands in for Tenstorrent's compiler on Quasar's data-movement cores. Each of its builtins for a custom
// (RoCC) instruction is one load or store to a device of the model's (arch/quasar/overlay.h), and decides nothing.
#pragma once

#include <cstdint>

#define LLKFUZZ_INLINE [[gnu::always_inline]] inline
#define LLKFUZZ_BUILTIN(result, name) LLKFUZZ_INLINE result __builtin_riscv_ttrocc_##name

namespace llkfuzz::rocc
{
enum : uint64_t { SIMPLE_BUFFER = 2 };
enum : uint64_t {
    RESET = 0x200,
    ISSUE = 0x208,
    ISSUE_INLINE = 0x210,
    COUNTS = 0x300,
    COUNTS_BY_ID = 0x400,
    UNSENT = 4
};
// In the order of arch/quasar/dm_core.c.
enum Feature { IMPLICIT_SYNC, ADDRESS_GENERATORS, LOCAL_DMA, OTHER_REQUESTS, DISPATCH };

template <class Word = uint64_t>
LLKFUZZ_INLINE volatile Word &at(uint64_t buffer, uint64_t offset)
{
    return *reinterpret_cast<volatile Word *>(0xFFC00000 + 0x1000 * buffer + offset);
}

LLKFUZZ_INLINE uint64_t unmodelled(Feature feature)
{
    *reinterpret_cast<volatile uint32_t *>(0xFFC0F000) = feature;
    return 0;
}
} // namespace llkfuzz::rocc

// The simple command buffer's builtins are the others', without the buffer's number.
#define LLKFUZZ_FOR_BUFFERS(result, name, parameters, arguments, body)                                                 \
    LLKFUZZ_BUILTIN(result, cmdbuf_##name)(uint64_t buffer LLKFUZZ_AFTER parameters)                                   \
    {                                                                                                                  \
        using namespace llkfuzz::rocc;                                                                                 \
        body;                                                                                                          \
    }                                                                                                                  \
    LLKFUZZ_BUILTIN(result, scmdbuf_##name) parameters                                                                 \
    {                                                                                                                  \
        return __builtin_riscv_ttrocc_cmdbuf_##name(llkfuzz::rocc::SIMPLE_BUFFER LLKFUZZ_AFTER arguments);             \
    }
#define LLKFUZZ_AFTER(...) __VA_OPT__(, ) __VA_ARGS__

LLKFUZZ_FOR_BUFFERS(void, reset, (), (), at(buffer, RESET) = 1)
LLKFUZZ_FOR_BUFFERS(void, wr_reg, (uint64_t index, uint64_t value), (index, value), at(buffer, 8 * index) = value)
LLKFUZZ_FOR_BUFFERS(uint64_t, rd_reg, (uint64_t index), (index), return at(buffer, 8 * index))
LLKFUZZ_FOR_BUFFERS(void, issue_trans, (), (), at(buffer, ISSUE) = 1)
LLKFUZZ_FOR_BUFFERS(void, issue_inline_trans, (uint64_t data), (data), at(buffer, ISSUE_INLINE) = data)
LLKFUZZ_FOR_BUFFERS(uint64_t, tr_ack, (), (), return at<uint32_t>(buffer, COUNTS))
LLKFUZZ_FOR_BUFFERS(uint64_t, wr_sent, (), (), return at<uint32_t>(buffer, COUNTS + UNSENT))
LLKFUZZ_FOR_BUFFERS(uint64_t, tr_ack_trid, (uint8_t id), (id), return at<uint32_t>(buffer, COUNTS_BY_ID + 8 * id))
LLKFUZZ_FOR_BUFFERS(uint64_t, wr_sent_trid, (uint8_t id), (id),
                    return at<uint32_t>(buffer, COUNTS_BY_ID + 8 * id + UNSENT))

// The tile counters have the same addresses for these as for plain loads and stores.
LLKFUZZ_BUILTIN(uint64_t, llk_intf_read)(uint64_t address)
{
    return *reinterpret_cast<volatile uint32_t *>(address);
}

LLKFUZZ_BUILTIN(void, llk_intf_write)(uint64_t address, uint64_t value)
{
    *reinterpret_cast<volatile uint32_t *>(address) = value;
}

// These compile, and a run that reaches one is incomplete.
#define LLKFUZZ_UNMODELLED(name, feature)                                                                              \
    template <class... Arguments>                                                                                      \
    LLKFUZZ_BUILTIN(uint64_t, name)                                                                                    \
    (Arguments...)                                                                                                     \
    {                                                                                                                  \
        return llkfuzz::rocc::unmodelled(llkfuzz::rocc::feature);                                                      \
    }

LLKFUZZ_UNMODELLED(cmdbuf_clear_tiles_to_process_tr_ack, IMPLICIT_SYNC)
LLKFUZZ_UNMODELLED(cmdbuf_clear_tiles_to_process_wr_sent, IMPLICIT_SYNC)
LLKFUZZ_UNMODELLED(cmdbuf_read_tiles_to_process_tr_ack_tr_id, IMPLICIT_SYNC)
LLKFUZZ_UNMODELLED(cmdbuf_read_tiles_to_process_wr_sent_tr_id, IMPLICIT_SYNC)
LLKFUZZ_UNMODELLED(wr_tiles_to_process_thres_tr_ack, IMPLICIT_SYNC)
LLKFUZZ_UNMODELLED(wr_tiles_to_process_thres_wr_sent, IMPLICIT_SYNC)
LLKFUZZ_UNMODELLED(addrgen_peek_dest, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(addrgen_peek_src, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(addrgen_pop_both, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(addrgen_pop_x_dest, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(addrgen_pop_x_src, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(addrgen_push_both, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(addrgen_push_dest, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(addrgen_push_dest_pop_x, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(addrgen_push_src, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(addrgen_push_src_pop_x, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(addrgen_rd_reg, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(addrgen_reset, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(addrgen_reset_counters, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(addrgen_wr_reg, ADDRESS_GENERATORS)
LLKFUZZ_UNMODELLED(cmdbuf_idma_get_vc_space, LOCAL_DMA)
LLKFUZZ_UNMODELLED(cmdbuf_idma_get_vc_space_vc, LOCAL_DMA)
LLKFUZZ_UNMODELLED(cmdbuf_idma_tr_ack, LOCAL_DMA)
LLKFUZZ_UNMODELLED(cmdbuf_idma_tr_ack_trid, LOCAL_DMA)
LLKFUZZ_UNMODELLED(cmdbuf_get_vc_space, OTHER_REQUESTS)
LLKFUZZ_UNMODELLED(cmdbuf_get_vc_space_vc, OTHER_REQUESTS)
LLKFUZZ_UNMODELLED(cmdbuf_issue_inline_addr_trans, OTHER_REQUESTS)
LLKFUZZ_UNMODELLED(cmdbuf_issue_read2_trans, OTHER_REQUESTS)
LLKFUZZ_UNMODELLED(cmdbuf_issue_write2_trans, OTHER_REQUESTS)
LLKFUZZ_UNMODELLED(scmdbuf_get_vc_space, OTHER_REQUESTS)
LLKFUZZ_UNMODELLED(scmdbuf_get_vc_space_vc, OTHER_REQUESTS)
LLKFUZZ_UNMODELLED(scmdbuf_issue_inline_addr_trans, OTHER_REQUESTS)
LLKFUZZ_UNMODELLED(scmdbuf_issue_read2_trans, OTHER_REQUESTS)
LLKFUZZ_UNMODELLED(scmdbuf_issue_write2_trans, OTHER_REQUESTS)
LLKFUZZ_UNMODELLED(fds_intf_read, DISPATCH)
LLKFUZZ_UNMODELLED(fds_intf_write, DISPATCH)

// So do the two instructions for a core's own data cache, as words that no RISC-V core has.
asm(".macro tt.cache.cflush.d.l1 line\n.4byte 0\n.endm\n"
    ".macro tt.cache.cdiscard.d.l1 line\n.4byte 0\n.endm");
