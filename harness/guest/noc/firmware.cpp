// firmware.cpp: what a data-movement kernel needs of the firmware, around the tree's own wrapper of kernel_main. The
// harness generates llkfuzz_program.h (defines and bank tables) and kernel_includes.hpp (the kernel). A core starts at
// _start with a1 pointing at a Launch, and stops at an ecall twice: once set up, and when the kernel has returned.
#include <cstdint>
#include <sys/types.h>

#include "static_assert.h"
#include "ttinsn.h"

#include "llkfuzz_program.h"

// The machine loads the variables itself, so the wrapper has nothing to copy or clear.
#include "risc_common.h"
#include "tensix.h"

#include "internal/firmware_common.h"
#define do_crt1(image)

#define _start kernel_launch
#ifdef COMPILE_FOR_BRISC
#include "brisck.cc"
#else
#include "ncrisck.cc"
#endif
#undef _start

#ifdef COMPILE_FOR_BRISC
uint32_t noc_reads_num_issued[NUM_NOCS];
uint32_t noc_nonposted_writes_num_issued[NUM_NOCS];
uint32_t noc_nonposted_writes_acked[NUM_NOCS];
uint32_t noc_nonposted_atomics_acked[NUM_NOCS];
uint32_t noc_posted_writes_num_issued[NUM_NOCS];
#endif

// The headers declare these, and releases change their types.
decltype(my_x) my_x;
decltype(my_y) my_y;
uint8_t my_logical_x_, my_logical_y_, my_relative_x_, my_relative_y_;
decltype(cb_interface) cb_interface;
decltype(rta_l1_base) rta_l1_base;
decltype(crta_l1_base) crta_l1_base;
uint32_t *sem_l1_base[ProgrammableCoreType::COUNT];
decltype(dram_bank_to_noc_xy) dram_bank_to_noc_xy = LLKFUZZ_DRAM_BANKS;
decltype(bank_to_dram_offset) bank_to_dram_offset = LLKFUZZ_DRAM_OFFSETS;
decltype(l1_bank_to_noc_xy) l1_bank_to_noc_xy = LLKFUZZ_L1_BANKS;
decltype(bank_to_l1_offset) bank_to_l1_offset;
decltype(worker_logical_col_to_virtual_col) worker_logical_col_to_virtual_col = LLKFUZZ_COLUMNS;
decltype(worker_logical_row_to_virtual_row) worker_logical_row_to_virtual_row = LLKFUZZ_ROWS;

asm(R"(
    .section .text.start, "ax"
    .globl _start
_start:
    .option push
    .option norelax
    la gp, __global_pointer$
    .option pop
    mv a0, a1
    call llkfuzz_set_up
    ecall
    li a0, 0
    call kernel_launch
    ecall
    .text
)");

namespace llkfuzz
{
// These two are as harness/noc/load.c fills them in.
struct CircularBuffer {
    uint32_t index, address, pages, page_size;
};

struct Launch {
    uint32_t number;
    uint32_t logical_xy;
    bool leads; // this RISC does the part that is done once for a core
    uint32_t *args, *common_args, *semaphores;
    const CircularBuffer *cbs;
    uint32_t cb_count;
};

static void set_up_core(const Launch &launch)
{
    if (launch.number == 0) {
        noc_init(MEM_NOC_ATOMIC_RET_VAL_ADDR);
        GET_MAILBOX_ADDRESS_DEV(go_messages[0])->signal = RUN_MSG_GO;
    }
    if constexpr (NOC_MODE == DM_DYNAMIC_NOC) {
        if (launch.number == 0) {
            dynamic_noc_init();
        }
        dynamic_noc_local_state_init();
    }
}
} // namespace llkfuzz

extern "C" void llkfuzz_set_up(const llkfuzz::Launch &launch)
{
    configure_l1_data_cache();
    risc_init();
    my_logical_x_ = my_relative_x_ = launch.logical_xy & 0xFF;
    my_logical_y_ = my_relative_y_ = launch.logical_xy >> 8;
    rta_l1_base = launch.args;
    crta_l1_base = launch.common_args;
    sem_l1_base[ProgrammableCoreType::TENSIX] = launch.semaphores;
    for (const llkfuzz::CircularBuffer *cb = launch.cbs; cb != launch.cbs + launch.cb_count; cb++) {
        LocalCBInterface &interface = get_local_cb_interface(cb->index);
        interface.fifo_size = cb->pages * cb->page_size;
        interface.fifo_limit = cb->address + interface.fifo_size;
        interface.fifo_page_size = cb->page_size;
        interface.fifo_num_pages = cb->pages;
        interface.fifo_rd_ptr = interface.fifo_wr_ptr = cb->address;
    }
    if (launch.leads) {
        llkfuzz::set_up_core(launch);
    }
    extern void (*const __init_array_start[])(), (*const __init_array_end[])();
    for (auto constructor = __init_array_start; constructor != __init_array_end; constructor++) {
        (*constructor)();
    }
}
