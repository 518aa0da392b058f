// What the test kernels of test_quasar_noc.c share. They run on DM2 and DM3 of three workers in a row, and their
// arguments pick a scene and one of its variants. Variant 0 is always meant to be correct.
#pragma once

#include "api/dataflow/dataflow_api.h"
#include "api/dataflow/dataflow_buffer.h"
#include "api/dataflow/endpoints.h"
#include "api/dataflow/noc.h"
#include "api/dataflow/noc_semaphore.h"
#include "api/tensor/noc_traits.h"

constexpr uint32_t PAGE = 256, WORKERS = 3;
enum Flag : uint32_t { READY, DONE, THIRD, ONE };

static uint32_t scene, variant, column, box, tensor;
static bool on_dm2;

static void read_arguments()
{
    scene = get_arg_val<uint32_t>(0);
    variant = get_arg_val<uint32_t>(1);
    box = get_arg_val<uint32_t>(2);
    tensor = get_arg_val<uint32_t>(3);
    column = get_absolute_logical_x();
    on_dm2 = internal_::get_hw_thread_idx() == 2;
}

// clang-format off
static volatile uint32_t *cached(uintptr_t address) { return reinterpret_cast<volatile uint32_t *>(address); }
static volatile uint32_t *uncached(uintptr_t address) { return cached(address + MEM_L1_UNCACHED_BASE); }
static uint32_t x_of(uint32_t worker) { return my_x[0] - column + worker; }
static uint64_t on(uint32_t worker, uint32_t address) { return get_noc_addr(x_of(worker), my_y[0], address); }
static uint64_t page(uint32_t index) { return InterleavedAddrGen<true>{tensor, PAGE}.get_noc_addr(index); }
static void tell(uint32_t worker, Flag flag) { noc_semaphore_inc(on(worker, get_semaphore(flag)), 1); }
static void await(Flag flag, uint32_t count) { Semaphore<>(flag).wait_min(count); }
static void look_at(uint32_t address) { (void)*uncached(address); }
// clang-format on

static uint64_t row_from(uint32_t first, uint32_t address)
{
    return get_noc_multicast_addr(x_of(first), my_y[0], x_of(WORKERS - 1), my_y[0], address);
}

// Writes the start of this worker's box to another's, and waits until it is there.
static void deliver(uint32_t worker, uint32_t address, uint32_t bytes = PAGE)
{
    noc_async_write(box, on(worker, address), bytes);
    noc_async_write_barrier();
}
