#include "api/dataflow/dataflow_api.h"
#include "mistakes.h"

void kernel_main()
{
    const uint32_t mistake = get_arg_val<uint32_t>(0), tiles = get_arg_val<uint32_t>(1);
    const InterleavedAddrGen<true> out{get_arg_val<uint32_t>(2), get_tile_size(CB_OUT)};
    for (uint32_t tile = 0; tile < tiles; tile++) {
        cb_wait_front(CB_OUT, 1);
        noc_async_write(get_read_ptr(CB_OUT), out.get_noc_addr(tile), out.page_size);
        if (mistake != WRITER_POPS_BEFORE_ITS_FLUSH) {
            noc_async_write_barrier();
        }
        cb_pop_front(CB_OUT, 1);
    }
    noc_async_write_barrier();
}
