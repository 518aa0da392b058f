// firmware.cpp: what a data-movement kernel needs of Quasar's firmware, around the tree's own wrapper of kernel_main.
// It keeps the contract of ../launch.h. Each kernel has one thread, and each dataflow buffer one tile counter.
#include <array>
#include <cstdint>
#include <sys/types.h>

#include "rocc.h"
#include "static_assert.h"

#include "llkfuzz_program.h"

// The machine loads the variables itself, so the wrapper has nothing to copy or clear.
#include "risc_common.h"
#include "tensix.h"

#include "internal/firmware_common.h"
#define do_crt1(image)
#define do_thread_crt1(image)
// The wrapper declares these again without thread_local, which only GCC lets pass, and uses them only for that copy.
#define __ldm_tdata_start unused_tdata_start
#define __ldm_tdata_end unused_tdata_end

#include "../print.h"

// tt-metal's host lists here the semaphores that it binds to the cached pool. A case binds none.
#if __has_include("internal/tt-2xx/quasar/semaphore_cached_pool.h")
#include "internal/tt-2xx/quasar/semaphore_cached_pool.h"
namespace sem_internal
{
constexpr std::array<CachedSemaphore, 0> kCachedSemaphores{};
}
#endif

#define _start kernel_launch
#include "dmk.cc"
#undef _start

#include "internal/tt-2xx/dataflow_buffer/dataflow_buffer_interface.h"
#include "internal/tt-2xx/quasar/overlay/llk_intf_api.hpp"

decltype(my_x) my_x;
decltype(my_y) my_y;
uint8_t my_logical_x_, my_logical_y_, my_relative_x_, my_relative_y_;
uint32_t noc_reads_num_issued[NUM_NOCS];
uint32_t noc_nonposted_writes_num_issued[NUM_NOCS];
uint32_t noc_nonposted_writes_acked[NUM_NOCS];
uint32_t noc_nonposted_atomics_acked[NUM_NOCS];
uint32_t noc_posted_writes_num_issued[NUM_NOCS];
decltype(g_kernel_barrier) g_kernel_barrier;
#ifdef NOC_API_V1
uint32_t noc_cmd_buf_lock[4]; // not in every release
#endif

decltype(dram_bank_to_noc_xy) dram_bank_to_noc_xy = LLKFUZZ_DRAM_BANKS;
decltype(bank_to_dram_offset) bank_to_dram_offset = LLKFUZZ_DRAM_OFFSETS;
decltype(l1_bank_to_noc_xy) l1_bank_to_noc_xy = LLKFUZZ_L1_BANKS;
decltype(bank_to_l1_offset) bank_to_l1_offset;
decltype(worker_logical_col_to_virtual_col) worker_logical_col_to_virtual_col = LLKFUZZ_COLUMNS;
decltype(worker_logical_row_to_virtual_row) worker_logical_row_to_virtual_row = LLKFUZZ_ROWS;

thread_local decltype(cb_interface) cb_interface;
thread_local decltype(g_dfb_interface) g_dfb_interface;
thread_local uintptr_t g_dfb_config_base_addr;
thread_local uint32_t hw_thread_idx, rta_count, crta_count;
thread_local uint32_t *rta_l1_base, *crta_l1_base;
thread_local uint32_t *sem_l1_base[ProgrammableCoreType::COUNT];

asm(R"(
    .section .tdata.first, "awT"
    .word 0
    .section .text.start, "ax"
    .globl _start
_start:
    .option push
    .option norelax
    lui gp, %hi(__global_pointer$)
    addi gp, gp, %lo(__global_pointer$)
    lui tp, %hi(__thread_pointer)
    addi tp, tp, %lo(__thread_pointer)
    .option pop
    mv a0, a1
    call llkfuzz_set_up
    ecall
    call kernel_launch
    ecall
    .text
)");

extern "C" void (*const __init_array_start[])(), (*const __init_array_end[])();

namespace llkfuzz
{
struct Ring {
    uint32_t address, size, entries, entry_size;
};

// The launch's number, and then the start of struct launch_args of harness/program/setup.h.
struct Launch {
    uint32_t number;
    uint32_t logical_x, logical_y;
    uint32_t leads;
    uint32_t args, common_args, semaphores;
    uint32_t rings, ring_mask[2];
    uint32_t bank_tables, coordinate_map;
    uint32_t arg_count, common_arg_count;
};

template <class T>
static T *uncached(uintptr_t address)
{
    return reinterpret_cast<T *>(address + MEM_L1_UNCACHED_BASE);
}

// Releases differ in these members.
static void set_stepping(auto &interface, auto &slot, const Ring &ring)
{
    if constexpr (requires { interface.jump; }) {
        interface.jump = ring.entry_size;
        interface.block_size = 1;
    }
    if constexpr (requires { slot.ptr; }) {
        slot.ptr = ring.address;
    } else {
        slot.rd_ptr = slot.wr_ptr = ring.address;
    }
}

static void set_up_ring(uint32_t index, const Ring &ring, bool leads)
{
    const uint32_t tensix = index / dfb::NUM_TENSIX_TILE_COUNTERS_FOR_DM;
    const uint32_t counter = index % dfb::NUM_TENSIX_TILE_COUNTERS_FOR_DM;
    LocalDFBInterface &interface = get_local_dfb_interface(index);
    interface.entry_size = interface.stride_size = ring.entry_size;
    interface.num_entries = ring.entries;
    interface.num_tcs_to_rr = 1;
    // Only implicit synchronisation uses this, and the model then says that it does not know that.
    interface.txn_ids[0] = DFB_TXN_ID_BASE;
    DFBTCSlot &slot = interface.tc_slots[0];
    set_stepping(interface, slot, ring);
    slot.base_addr = ring.address;
    slot.limit = ring.address + ring.size;
    slot.packed_tile_counter = tensix << dfb::PACKED_TC_TENSIX_ID_SHIFT | counter;
    if (leads) {
        overlay::fast_llk_intf_reset(tensix, counter);
        overlay::fast_llk_intf_set_capacity(tensix, counter, ring.entries);
    }
}

static void set_up_rings(const Launch &launch)
{
    // The zeros after the rings read as a configuration with no producer to wait for: no kernel has started yet.
    g_dfb_config_base_addr = launch.rings + dfb::NUM_DFBS * sizeof(Ring);
    for (uint32_t index = 0, mask = launch.ring_mask[0]; mask != 0; index++, mask >>= 1) {
        if (mask & 1) {
            set_up_ring(index, uncached<Ring>(launch.rings)[index], launch.leads);
        }
    }
}

// A kernel's defines choose the NoC API. The numbers are enum mover_api of arch/quasar/overlay.h.
static void choose_api()
{
    [[maybe_unused]] volatile uint32_t *api = reinterpret_cast<volatile uint32_t *>(0xFFC0F004);
#if defined(NOC_API_V1)
    *api = 1;
    noc_init(MEM_NOC_ATOMIC_RET_VAL_ADDR);
#elif defined(NOC_ATT_LOCAL_WINDOW_BASE) && defined(NOC_ATT_CONFIG_GRENDEL_QSR1)
    *api = 2;
#elif defined(NOC_ATT_LOCAL_WINDOW_BASE)
    *api = 3;
#endif
}

static void boot(const Launch &launch)
{
    overlay_cmd_buff_init(MEM_NOC_ATOMIC_RET_VAL_ADDR);
    GET_MAILBOX_ADDRESS_DEV(launch[0])->kernel_config.num_sw_threads[hw_thread_idx] = 1;
    if (launch.leads) {
        GET_MAILBOX_ADDRESS_DEV(go_messages[0])->signal = RUN_MSG_GO;
    }
}
} // namespace llkfuzz

extern "C" void llkfuzz_set_up(const llkfuzz::Launch &launch)
{
    internal_::init_hw_thread_idx();
    llkfuzz::choose_api();
    risc_init();
    my_logical_x_ = my_relative_x_ = launch.logical_x;
    my_logical_y_ = my_relative_y_ = launch.logical_y;
    rta_l1_base = llkfuzz::uncached<uint32_t>(launch.args);
    crta_l1_base = llkfuzz::uncached<uint32_t>(launch.common_args);
    rta_count = launch.arg_count;
    crta_count = launch.common_arg_count;
    sem_l1_base[ProgrammableCoreType::TENSIX] = reinterpret_cast<uint32_t *>(uintptr_t{launch.semaphores});
    if (launch.number == 0) {
        llkfuzz::boot(launch);
    }
    llkfuzz::set_up_rings(launch);
    for (auto constructor = __init_array_start; constructor != __init_array_end; constructor++) {
        (*constructor)();
    }
}
