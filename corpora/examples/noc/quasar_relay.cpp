// Both ends of a dataflow buffer. The consumer writes each page's number into it, through the cache.
#include "api/dataflow/dataflow_buffer.h"
#include "api/tensor/noc_traits.h"

void kernel_main()
{
    const auto tensor = TensorAccessor(TensorAccessorArgs<0>(), get_arg_val<uint32_t>(0));
    const uint32_t first = get_arg_val<uint32_t>(1), count = get_arg_val<uint32_t>(2);
    DataflowBuffer<> pages(0);
    Noc noc;
    for (uint32_t page = first; page < first + count; page++) {
        if (FETCHES) {
            pages.reserve_back(1);
            noc.async_read(tensor, pages, 512, {.page_id = page}, {});
            noc.async_read_barrier();
            pages.push_back(1);
            continue;
        }
        pages.wait_front(1);
        const uintptr_t cached = pages.get_read_ptr() - MEM_L1_UNCACHED_BASE;
        *reinterpret_cast<volatile uint32_t *>(cached) = page;
        if (FLUSH) {
            flush_l2_cache_line(cached);
        }
        noc.async_write(pages, tensor, 512, {}, {.page_id = page});
        noc.async_writes_flushed();
        pages.pop_front(1);
    }
}
