// launch.h: the part of the firmware that every processor has: it goes after the tree's wrapper of kernel_main, whose
// _start has been renamed kernel_launch. A core starts at _start with a1 pointing at a Launch, and stops at an ecall
// twice: once llkfuzz_set_up has returned, and once the kernel and llkfuzz_finish have.
#pragma once

#include "internal/circular_buffer_interface.h"

// The headers declare some of these, and releases change their types.
decltype(my_x) my_x;
decltype(my_y) my_y;
uint8_t my_logical_x_, my_logical_y_, my_relative_x_, my_relative_y_;
decltype(cb_interface) cb_interface;
uint32_t *rta_l1_base, *crta_l1_base;
uint32_t *sem_l1_base[ProgrammableCoreType::COUNT];
uint32_t rta_count, crta_count;

#ifdef PROFILE_KERNEL
namespace kernel_profiler
{
uint32_t wIndex = CUSTOM_MARKERS, stackSize, sums[SUM_COUNT], sumIDs[SUM_COUNT], traceCount;
} // namespace kernel_profiler
#endif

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
    call llkfuzz_finish
    ecall
    .text
)");

extern "C" void (*const __init_array_start[])(), (*const __init_array_end[])();

namespace llkfuzz
{
// As tt-metal's host writes it.
struct CircularBuffer {
    uint32_t address, size, pages, page_size;
};

// The launch's number, and then struct launch_args of harness/program/setup.h.
struct Launch {
    uint32_t number;
    uint32_t logical_x, logical_y;
    bool leads;
    uint32_t *args, *common_args, *semaphores;
    const CircularBuffer *cbs;
    uint32_t cb_mask[2];
    uint32_t bank_tables, coordinate_map;
    uint32_t arg_count, common_arg_count;
    mutable const volatile uint32_t *profile_buffer;
};

static void set_up_buffers(const Launch &launch)
{
    uint64_t mask = uint64_t(launch.cb_mask[1]) << 32 | launch.cb_mask[0];
    for (uint32_t index = 0; mask != 0; index++, mask >>= 1) {
        if (mask & 1) {
            const CircularBuffer cb = launch.cbs[index];
            LocalCBInterface &interface = get_local_cb_interface(index);
            interface.fifo_size = cb.size >> cb_addr_shift;
            interface.fifo_page_size = cb.page_size >> cb_addr_shift;
            interface.fifo_num_pages = cb.pages;
            interface.fifo_rd_ptr = interface.fifo_wr_ptr = cb.address >> cb_addr_shift;
            interface.fifo_limit = interface.fifo_rd_ptr + interface.fifo_size;
        }
    }
}

static void set_up_processor(const Launch &launch)
{
    my_logical_x_ = my_relative_x_ = launch.logical_x;
    my_logical_y_ = my_relative_y_ = launch.logical_y;
    rta_l1_base = launch.args;
    crta_l1_base = launch.common_args;
    rta_count = launch.arg_count;
    crta_count = launch.common_arg_count;
    sem_l1_base[ProgrammableCoreType::TENSIX] = launch.semaphores;
    set_up_buffers(launch);
#ifdef PROFILE_KERNEL
    {
        using namespace kernel_profiler;
        launch.profile_buffer = profiler_data_buffer[myRiscID].data;
    }
#endif
    if (launch.leads && launch.number == 0) {
        GET_MAILBOX_ADDRESS_DEV(go_messages[0])->signal = RUN_MSG_GO;
    }
}

static void construct_variables()
{
    for (auto constructor = __init_array_start; constructor != __init_array_end; constructor++) {
        (*constructor)();
    }
}
} // namespace llkfuzz
