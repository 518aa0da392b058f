// Handshakes in styles that the generator does not write, each with a bug and with its fix (test_noc.c). Both
// RISCs of cores (0, 0) and (1, 0) run this; unless a style says otherwise, only the BRISCs take part.
#include "api/dataflow/circular_buffer.h"
#include "api/dataflow/dataflow_api.h"
#include "api/dataflow/endpoints.h"
#include "api/dataflow/noc.h"
#include "api/dataflow/noc_semaphore.h"
#include "api/tensor/noc_traits.h"

#define ARG(index) get_arg_val<uint32_t>(index)
#define WORD(address) (*reinterpret_cast<volatile uint32_t *>(address))
#define POINTER(address) reinterpret_cast<volatile uint32_t *>(address)

void kernel_main()
{
    const uint32_t style = ARG(0), fixed = ARG(1), box = ARG(3), flag = get_semaphore(0), x = ARG(5), y = ARG(6);
    const bool first = ARG(2) == 0, brisc = noc_index == 0;
    const auto pages = TensorAccessor(TensorAccessorArgs<0>(), ARG(4));
    const uint64_t far_box = get_noc_addr(x, y, box), far_flag = get_noc_addr(x, y, flag);
    Noc noc;
    Semaphore<> count(0);
    CircularBuffer cb(0);
    if (!brisc && style > 2 && style != 12) {
        return;
    }
    if (style <= 1) { // a circular buffer between the RISCs: pushed before the read, or popped before the write
        for (uint32_t page = 0; page < 4; page++) {
            if (brisc) {
                cb.wait_front(1);
                noc.async_write(cb, pages, 256, {}, {.page_id = 4 + 4 * first + page});
                fixed || style == 0 ? noc.async_writes_flushed() : noc.async_read_barrier();
                cb.pop_front(1);
            } else {
                cb.reserve_back(1);
                noc.async_read(pages, cb, 256, {.page_id = page}, {});
                fixed || style == 1 ? noc.async_read_barrier() : noc.async_writes_flushed();
                cb.push_back(1);
            }
        }
    } else if (style == 2) { // both RISCs read on NoC 0, which only the dynamic mode allows
        if (first) {
            noc_async_read(pages.get_noc_addr(0, 0, 0), box + 256 * brisc, 256, 0);
            noc_async_read_barrier(fixed ? 0 : 1);
            (void)WORD(box + 256 * brisc);
        }
    } else if (style == 3) { // prefetch under two transaction ids
        for (uint32_t id = 1; id <= 2; id++) {
            noc_async_read_set_trid(id);
            noc_async_read(pages.get_noc_addr(id), box + 256 * id, 256);
        }
        noc_async_read_barrier_with_trid(fixed ? 1 : 2);
        (void)WORD(box + 256);
    } else if (style == 4 && first) { // stateful writes, then an atomic credit
        noc_async_write_one_packet_set_state(far_box, 256);
        noc_async_write_one_packet_with_state(box, box);
        fixed ? noc_async_write_barrier() : noc_async_writes_flushed();
        count.up(noc, x, y, 1);
    } else if (style == 5 && first) { // a barrier on the wrong id
        noc_async_write_one_packet_with_trid(box, far_box, 256, 4);
        noc_async_write_barrier_with_trid(fixed ? 4 : 5);
        noc_async_write_set_trid(0);
        count.up(noc, x, y, 1);
    } else if (style == 6 && first) { // the object form of a multicast, with its count
        noc.async_write_multicast(UnicastEndpoint{}, MulticastEndpoint{}, 256, fixed ? 1 : 2, {.addr = box},
                                  {.noc_x_start = x, .noc_y_start = y, .noc_x_end = x, .noc_y_end = y, .addr = box});
        noc.async_write_barrier();
        count.up(noc, x, y, 1);
    } else if (style <= 6) {
        count.wait(1);
        (void)WORD(box + 252);
    } else if (style == 7) { // down() is a load and a store, so the next increment must not be on its way
        for (uint32_t turn = 0; turn < 2; turn++) {
            if (!first) {
                count.down(1);
            }
            count.up(noc, x, y, 1);
            if (first && (fixed || turn == 1)) {
                count.wait_min(turn + 1);
            }
        }
    } else if (style == 8 && first) { // a flag in a buffer: the payload's last word, or a write after it
        WORD(box + 252) = 1;
        noc_async_write(box, far_box, fixed ? 240 : 256);
        if (fixed) {
            noc_async_write(box + 240, far_box + 240, 16);
        }
    } else if (style == 8) {
        while (WORD(box + 252) == 0) {
            invalidate_l1_cache();
        }
        (void)WORD(box + 16);
    } else if (style == 9 && first) {
        noc_semaphore_inc(far_flag, 3);
    } else if (style == 9) { // a poll of one bit
        while (!(WORD(flag) & 2)) {
            if (fixed) {
                invalidate_l1_cache();
            }
        }
    } else if (style == 10) { // a read that nothing waits for
        noc.async_read(pages, UnicastEndpoint{}, 256, {.page_id = 0}, {.addr = box});
        return fixed ? noc.async_read_barrier() : noc.async_write_barrier();
    } else if (style == 12 && brisc) { // a second producer, which counts from nothing unless it is told
        cb.push_back(1);
        count.set(1);
        cb.wait_front(2);
    } else if (style == 12) {
        count.wait(1);
        *get_cb_tiles_received_ptr(0) = fixed ? 2 : 1;
    } else if (first) { // two signals in a row, which a test for equality can miss
        noc_semaphore_inc(far_flag, 1);
        noc_semaphore_inc(far_flag, 1);
    } else {
        fixed ? noc_semaphore_wait_min(POINTER(flag), 1) : noc_semaphore_wait(POINTER(flag), 1);
    }
    noc.async_full_barrier();
}
