// cbs.cpp: one side of a circular buffer. The producer reads pages into it from another core, and the consumer writes
// them back to that core, each a block at a time.
#include "api/dataflow/dataflow_api.h"
#include "api/dataflow/dataflow_buffer.h"
#ifndef ARCH_QUASAR
#include "api/dataflow/circular_buffer.h"
#endif

#include "cb_list.h"

#define AS_MEMBER(name) uint32_t name;
#define AS_LOAD(name) a.name = get_arg_val<uint32_t>(next++);

static struct {
    CB_ARGUMENTS(AS_MEMBER)
} a;

#ifdef ARCH_QUASAR
constexpr uint32_t UNCACHED = MEM_L1_UNCACHED_BASE;
#else
constexpr uint32_t UNCACHED = 0;

struct Functions {
    void reserve_back(uint32_t pages)
    {
        if (a.form != CB_POLLS) {
            return cb_reserve_back(a.index, pages);
        }
        while (!cb_pages_reservable_at_back(a.index, pages)) {
        }
    }

    void wait_front(uint32_t pages)
    {
        if (a.form != CB_POLLS) {
            return cb_wait_front(a.index, pages);
        }
        while (!cb_pages_available_at_front(a.index, pages)) {
        }
    }

    // clang-format off
    void push_back(uint32_t pages) { cb_push_back(a.index, pages); }
    void pop_front(uint32_t pages) { cb_pop_front(a.index, pages); }
    uint32_t get_write_ptr() { return ::get_write_ptr(a.index); }
    uint32_t get_read_ptr() { return ::get_read_ptr(a.index); }
    // clang-format on
};
#endif

static void move_pages(uint32_t pointer, uint32_t page, uint32_t count)
{
    const uint64_t far = get_noc_addr(a.x, a.y, a.tensor + page % a.tensor_pages * a.page_bytes);
    if (a.produces) {
        noc_async_read(far, pointer - UNCACHED, count * a.page_bytes);
        noc_async_read_barrier();
    } else {
        noc_async_write(pointer - UNCACHED, far, count * a.page_bytes);
        noc_async_write_barrier();
    }
}

template <class Buffer>
static void move_all(Buffer &&buffer)
{
    const uint32_t step = a.form == CB_PAGE_BY_PAGE ? 1 : a.block;
    for (uint32_t page = 0; page < a.pages; page += a.block) {
        for (uint32_t done = 0; done < a.block; done += step) {
            a.produces ? buffer.reserve_back(done + step) : buffer.wait_front(done + step);
            const uint32_t pointer = a.produces ? buffer.get_write_ptr() : buffer.get_read_ptr();
            move_pages(pointer + done * a.page_bytes, page + done, step);
        }
        a.produces ? buffer.push_back(a.block) : buffer.pop_front(a.block);
    }
}

void kernel_main()
{
    uint32_t next = 0;
    CB_ARGUMENTS(AS_LOAD)
    if (a.form == CB_DATAFLOW_BUFFER) {
        return move_all(DataflowBuffer(static_cast<uint16_t>(a.index)));
    }
#ifndef ARCH_QUASAR
    a.form == CB_CIRCULAR_BUFFER ? move_all(CircularBuffer(a.index)) : move_all(Functions{});
#endif
}
