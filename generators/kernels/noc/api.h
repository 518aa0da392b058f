// api.h: each step of a handshake, through the tree's free functions or, with OBJECT_API, through its objects.
#pragma once

#include "api/dataflow/dataflow_api.h"
#if OBJECT_API
#include "api/dataflow/endpoints.h"
#include "api/dataflow/noc.h"
#include "api/dataflow/noc_semaphore.h"
#include "api/tensor/noc_traits.h"
#endif

#include "arguments.h"

#define STEP __attribute__((noinline)) static

struct Box {
    uint32_t x0, y0, x1, y1;
};

struct Route {
    uint32_t x, y, vc;
    bool posted, tagged;
};

#ifdef ARCH_QUASAR
#include "quasar.h"
#else
#include "tt1xx.h"
#endif

#if OBJECT_API

static auto tensor(uint32_t address, uint32_t bytes)
{
    return TensorAccessor(TensorAccessorArgs<0>(), address, bytes);
}

STEP void read_page(uint32_t from, uint32_t page, uint32_t to, uint32_t bytes, bool tagged)
{
    if (tagged) {
        Noc().async_read<NocOptions::TXN_ID>(tensor(from, bytes), UnicastEndpoint{}, bytes, {.page_id = page},
                                             {.addr = to}, {.trid = HANDSHAKE_READ_TRID});
    } else {
        Noc().async_read(tensor(from, bytes), UnicastEndpoint{}, bytes, {.page_id = page}, {.addr = to});
    }
}

STEP void write_page(uint32_t from, uint32_t to, uint32_t page, uint32_t bytes)
{
    Noc().async_write(UnicastEndpoint{}, tensor(to, bytes), bytes, {.addr = from}, {.page_id = page});
}

template <NocOptions options>
static void write_with(uint32_t from, Route route, uint32_t to, uint32_t bytes)
{
    Noc().async_write<options | NocOptions::CUSTOM_VC>(UnicastEndpoint{}, UnicastEndpoint{}, bytes, {.addr = from},
                                                       {.noc_x = route.x, .noc_y = route.y, .addr = to},
                                                       {.vc = route.vc, .trid = HANDSHAKE_WRITE_TRID});
}

STEP void write(uint32_t from, Route route, uint32_t to, uint32_t bytes)
{
    if (route.posted) {
        write_with<NocOptions::POSTED>(from, route, to, bytes);
    } else if (route.tagged) {
        write_with<NocOptions::TXN_ID>(from, route, to, bytes);
    } else {
        write_with<NocOptions::DEFAULT>(from, route, to, bytes);
    }
}

template <NocOptions options>
static void multicast_with(uint32_t from, Box box, uint32_t to, uint32_t bytes, uint32_t count, bool linked)
{
    Noc().async_write_multicast<options>(
        UnicastEndpoint{}, MulticastEndpoint{}, bytes, count, {.addr = from},
        {.noc_x_start = box.x0, .noc_y_start = box.y0, .noc_x_end = box.x1, .noc_y_end = box.y1, .addr = to}, linked);
}

STEP void multicast(uint32_t from, Box box, uint32_t to, uint32_t bytes, uint32_t count, bool linked, bool loopback)
{
    if (loopback) {
        multicast_with<NocOptions::MCAST_INCL_SRC>(from, box, to, bytes, count, linked);
    } else {
        multicast_with<NocOptions::DEFAULT>(from, box, to, bytes, count, linked);
    }
}

STEP void increment(uint32_t id, uint32_t x, uint32_t y)
{
    Semaphore<>(id).up(Noc(), x, y, 1);
}

STEP void increment_all(uint32_t id, Box box, uint32_t count)
{
    Semaphore<>(id).inc_multicast(Noc(), box.x0, box.y0, box.x1, box.y1, 1, count);
}

STEP void copy_flag(uint32_t from, uint32_t id, uint32_t x, uint32_t y)
{
    Semaphore<>(from).relay_unicast(Noc(), Semaphore<>(id), x, y);
}

STEP void copy_flag_to_all(uint32_t from, uint32_t id, Box box, uint32_t count, bool linked)
{
    Semaphore<>(from).relay_multicast(Noc(), Semaphore<>(id), box.x0, box.y0, box.x1, box.y1, count, linked);
}

STEP void write_flag_inline(uint32_t id, uint32_t x, uint32_t y)
{
    Noc().inline_dw_write<NocOptions::INLINE_L1>(UnicastEndpoint{}, 1,
                                                 {.noc_x = x, .noc_y = y, .addr = get_semaphore(id)});
}

// clang-format off
STEP void clear(uint32_t id) { Semaphore<>(id).set(0); }
STEP void wait_equal(uint32_t id, uint32_t value) { Semaphore<>(id).wait(value); }
STEP void wait_at_least(uint32_t id, uint32_t value) { Semaphore<>(id).wait_min(value); }
STEP void drain_all() { Noc().async_full_barrier(); }

STEP void drain(uint32_t what)
{
    const Noc noc;
    switch (what) {
    case DRAIN_WRITE_BARRIER: return noc.async_write_barrier();
    case DRAIN_FLUSH: return noc.async_writes_flushed();
    case DRAIN_POSTED_FLUSH: return noc.async_writes_flushed<NocOptions::POSTED>();
    case DRAIN_ATOMIC_BARRIER: return noc.async_atomic_barrier();
    case DRAIN_READ_BARRIER: return noc.async_read_barrier();
    case DRAIN_WRITE_TRID_BARRIER: return noc.async_write_barrier<NocOptions::TXN_ID>({.trid = HANDSHAKE_WRITE_TRID});
    #if NOC_MODE == 0 // the library has this only in the dedicated mode
    case DRAIN_WRITE_TRID_FLUSH: return noc.async_writes_flushed<NocOptions::TXN_ID>({.trid = HANDSHAKE_WRITE_TRID});
#endif
    case DRAIN_READ_TRID_BARRIER: return noc.async_read_barrier<NocOptions::TXN_ID>({.trid = HANDSHAKE_READ_TRID});
    }
}
// clang-format on

#else

static volatile uint32_t *semaphore(uint32_t id)
{
    return words_at(get_semaphore(id));
}

static uint64_t everywhere(Box box, uint32_t address)
{
    return get_noc_multicast_addr(box.x0, box.y0, box.x1, box.y1, address);
}

STEP void read_page(uint32_t from, uint32_t page, uint32_t to, uint32_t bytes, bool tagged)
{
    if (tagged) {
        noc_async_read_set_trid(HANDSHAKE_READ_TRID);
    }
    noc_async_read(InterleavedAddrGen<true>{from, bytes}.get_noc_addr(page), to, bytes);
}

STEP void write_page(uint32_t from, uint32_t to, uint32_t page, uint32_t bytes)
{
    noc_async_write(from, InterleavedAddrGen<true>{to, bytes}.get_noc_addr(page), bytes);
}

STEP void write(uint32_t from, Route route, uint32_t to, uint32_t bytes)
{
    const uint64_t target = get_noc_addr(route.x, route.y, to);
    if (route.posted) {
        noc_async_write<NOC_MAX_BURST_SIZE + 1, true, true>(from, target, bytes, noc_index, route.vc);
    } else if (route.tagged) {
        for (uint32_t done = 0; done < bytes; done += NOC_MAX_BURST_SIZE) {
            const uint32_t size = bytes - done < NOC_MAX_BURST_SIZE ? bytes - done : NOC_MAX_BURST_SIZE;
            noc_async_write_one_packet_with_trid(from + done, target + done, size, HANDSHAKE_WRITE_TRID, write_cmd_buf,
                                                 noc_index, route.vc);
        }
    } else {
        noc_async_write(from, target, bytes, noc_index, route.vc);
    }
}

STEP void multicast(uint32_t from, Box box, uint32_t to, uint32_t bytes, uint32_t count, bool linked, bool loopback)
{
    if (loopback) {
        noc_async_write_multicast_loopback_src(from, everywhere(box, to), bytes, count, linked);
    } else {
        noc_async_write_multicast(from, everywhere(box, to), bytes, count, linked);
    }
}

STEP void increment(uint32_t id, uint32_t x, uint32_t y)
{
    noc_semaphore_inc(get_noc_addr(x, y, get_semaphore(id)), 1);
}

STEP void increment_all(uint32_t id, Box box, uint32_t count)
{
    noc_semaphore_inc_multicast(everywhere(box, get_semaphore(id)), 1, count);
}

STEP void copy_flag(uint32_t from, uint32_t id, uint32_t x, uint32_t y)
{
    noc_semaphore_set_remote(get_semaphore(from), get_noc_addr(x, y, get_semaphore(id)));
}

STEP void copy_flag_to_all(uint32_t from, uint32_t id, Box box, uint32_t count, bool linked)
{
    noc_semaphore_set_multicast(get_semaphore(from), everywhere(box, get_semaphore(id)), count, linked);
}

STEP void write_flag_inline(uint32_t id, uint32_t x, uint32_t y)
{
    noc_inline_dw_write<InlineWriteDst::L1>(get_noc_addr(x, y, get_semaphore(id)), 1);
}

// clang-format off
STEP void clear(uint32_t id) { noc_semaphore_set(semaphore(id), 0); }
STEP void wait_equal(uint32_t id, uint32_t value) { noc_semaphore_wait(semaphore(id), value); }
STEP void wait_at_least(uint32_t id, uint32_t value) { noc_semaphore_wait_min(semaphore(id), value); }
STEP void drain_all() { noc_async_full_barrier(); }

STEP void drain(uint32_t what)
{
    switch (what) {
    case DRAIN_WRITE_BARRIER: return noc_async_write_barrier();
    case DRAIN_FLUSH: return noc_async_writes_flushed();
    case DRAIN_POSTED_FLUSH: return noc_async_posted_writes_flushed();
    case DRAIN_ATOMIC_BARRIER: return noc_async_atomic_barrier();
    case DRAIN_READ_BARRIER: return noc_async_read_barrier();
    case DRAIN_WRITE_TRID_BARRIER: return noc_async_write_barrier_with_trid(HANDSHAKE_WRITE_TRID);
    case DRAIN_WRITE_TRID_FLUSH: return noc_async_write_flushed_with_trid(HANDSHAKE_WRITE_TRID);
    case DRAIN_READ_TRID_BARRIER: return noc_async_read_barrier_with_trid(HANDSHAKE_READ_TRID);
    }
}
// clang-format on

#endif
