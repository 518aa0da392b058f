// firmware.cpp: what a data-movement kernel needs of the firmware, around the tree's own wrapper of kernel_main. The
// harness gives llkfuzz_program.h (defines, and perhaps the bank tables) and kernel_includes.hpp (the kernel).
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

#include "print.h"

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

#include "launch.h"

#ifdef LLKFUZZ_DRAM_BANKS
#define TABLE(name, values) decltype(name) name = values
#else
#define TABLE(name, values) decltype(name) name
#endif
TABLE(dram_bank_to_noc_xy, LLKFUZZ_DRAM_BANKS);
TABLE(bank_to_dram_offset, LLKFUZZ_DRAM_OFFSETS);
TABLE(l1_bank_to_noc_xy, LLKFUZZ_L1_BANKS);
TABLE(bank_to_l1_offset, {});
TABLE(worker_logical_col_to_virtual_col, LLKFUZZ_COLUMNS);
TABLE(worker_logical_row_to_virtual_row, LLKFUZZ_ROWS);

namespace llkfuzz
{
// Fills the tables from where they lie one after another in L1.
template <class... Tables>
static void read_tables(uint32_t address, Tables &...tables)
{
    const volatile uint32_t *from = reinterpret_cast<uint32_t *>(address);
    const auto read = [&](void *table, size_t size) {
        for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
            const uint32_t word = *from++;
            __builtin_memcpy(static_cast<char *>(table) + at, &word, sizeof word);
        }
    };
    (read(&tables, sizeof tables), ...);
}

static void set_up_core(const Launch &launch)
{
    if (launch.number == 0) {
        noc_init(MEM_NOC_ATOMIC_RET_VAL_ADDR);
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
    llkfuzz::set_up_processor(launch);
#ifndef LLKFUZZ_DRAM_BANKS
    llkfuzz::read_tables(launch.bank_tables, dram_bank_to_noc_xy, l1_bank_to_noc_xy, bank_to_dram_offset,
                         bank_to_l1_offset);
    llkfuzz::read_tables(launch.coordinate_map, worker_logical_col_to_virtual_col, worker_logical_row_to_virtual_row);
#endif
    if (launch.leads) {
        llkfuzz::set_up_core(launch);
    }
    llkfuzz::construct_variables();
}

extern "C" void llkfuzz_finish()
{
}
