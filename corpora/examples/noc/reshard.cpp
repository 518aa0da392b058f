// Copies an interleaved tensor into a sharded one, a page at a time. Any `mistake` but 0 gives a finding.
#include "api/dataflow/dataflow_api.h"

enum { NO_MISTAKE, READS_THE_PAGE_BEFORE, WRITES_HALF_A_PAGE, WRITES_TO_A_LOGICAL_CORE };

void kernel_main()
{
    const uint32_t mistake = get_arg_val<uint32_t>(0), pages = get_arg_val<uint32_t>(1);
    constexpr auto in_args = TensorAccessorArgs<0>();
    const auto in = TensorAccessor(in_args, get_arg_val<uint32_t>(2));
    const auto out =
        TensorAccessor(TensorAccessorArgs<in_args.next_compile_time_args_offset()>(), get_arg_val<uint32_t>(3));
    const uint32_t staging = get_write_ptr(0), bytes = out.get_aligned_page_size();
    for (uint32_t page = 0; page < pages; page++) {
        noc_async_read_page(mistake == READS_THE_PAGE_BEFORE && page == 20 ? 19 : page, in, staging);
        noc_async_read_barrier();
        const uint64_t to = mistake == WRITES_TO_A_LOGICAL_CORE ? get_noc_addr(1, 0, staging) : out.get_noc_addr(page);
        noc_async_write(staging, to, mistake == WRITES_HALF_A_PAGE ? bytes / 2 : bytes);
        noc_async_write_barrier();
    }
}
