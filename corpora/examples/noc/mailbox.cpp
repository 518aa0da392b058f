// Core 0 copies pages from DRAM to core 1, and counts each one in.
#include "api/dataflow/dataflow_api.h"

void kernel_main()
{
    const bool sends = get_arg_val<uint32_t>(0) == 0;
    const auto paper = TensorAccessor(TensorAccessorArgs<0>(), get_arg_val<uint32_t>(2));
    const uint32_t delivered = get_semaphore(get_arg_val<uint32_t>(4));
    const uint32_t x = get_arg_val<uint32_t>(5), y = get_arg_val<uint32_t>(6);
    for (uint32_t letter = 0; letter < get_arg_val<uint32_t>(1); letter++) {
        const uint32_t slot = get_arg_val<uint32_t>(3) + 512 * letter;
        if (!sends) {
            noc_semaphore_wait_min(reinterpret_cast<volatile uint32_t *>(delivered), letter + 1);
            (void)*reinterpret_cast<volatile uint32_t *>(slot);
            continue;
        }
        noc_async_read(paper.get_noc_addr(letter), slot, 512);
        noc_async_read_barrier();
        noc_async_write(slot, get_noc_addr(x, y, slot), 512);
        if (BARRIER) {
            noc_async_write_barrier();
        }
        noc_semaphore_inc(get_noc_addr(x, y, delivered), 1);
    }
    noc_async_full_barrier();
}
