// Mistakes that only Quasar allows, and features that the model lacks.
#include "quasar_kernels.h"

#include "internal/tt-2xx/quasar/overlay/addrgen_api.hpp"
#include "internal/tt-2xx/quasar/overlay/cmdbuff_api.hpp"

static void fetch(uint32_t address, uint32_t bytes = PAGE)
{
    noc_async_read(page(0), address, bytes);
    noc_async_read_barrier();
}

// Variant 2 flushes the wrong line.
static void store_then_send()
{
    *cached(box) = 1;
    if (variant != 1) {
        flush_l2_cache_line(box + 32 * variant);
    }
    noc_async_write(box, page(column), PAGE);
}

// Variant 1 never invalidates, and variant 2 loads once more between invalidating and the landing.
static void fetch_then_load()
{
    for (uint32_t round = 0; round < 2; round++) {
        if (variant != 1) {
            invalidate_l2_cache_range(box, PAGE);
        }
        if (variant == 2) {
            (void)*cached(box);
        }
        fetch(box);
        (void)*cached(box);
    }
}

static void first_load()
{
    fetch(box);
    (void)*(variant ? cached : uncached)(box);
}

// A variable next to a landing zone, in its line or not. Variant 2 stores to it only afterwards.
static void neighbours()
{
    volatile uint32_t *variable = cached(box + (variant ? 32 : 64));
    variant == 2 ? void(*variable) : void(*variable = 1);
    fetch(box, 32);
    if (variant == 2) {
        *variable = 1;
    }
}

// A line that was stale is stored to, all of it or not, and then flushed.
static void overwrite_a_stale_line()
{
    (void)*cached(box);
    fetch(box, 64);
    for (uint32_t word = variant; word < 16; word++) {
        cached(box)[word] = word;
    }
    flush_l2_cache_line(box);
}

static void invalidate_for_flush()
{
    *cached(box) = 1;
    variant ? invalidate_l2_cache_line(box) : flush_l2_cache_line(box);
    (void)*cached(box);
}

static void cached_poll()
{
    for (uint32_t round = 1; round <= 2; round++) {
        if (column == 1) {
            tell(0, READY);
        }
        while (column == 0 && *cached(get_semaphore(READY)) < round) {
            variant == 2 ? invalidate_l1_cache() : invalidate_l2_cache_line(get_semaphore(READY) + 64 * variant);
        }
    }
}

// A flag from one core to another, stored through the cache and polled past it.
static void mixed_views()
{
    if (on_dm2) {
        return noc_semaphore_wait(uncached(box), 1);
    }
    *cached(box) = 1;
    if (!variant) {
        flush_l2_cache_line(box);
    }
}

// The cores of a worker see each other's cached stores, so only the order matters.
static void coherent_cores()
{
    if (!on_dm2) {
        *cached(box + 4) = 7;
        return __atomic_store_n(cached(box), 1, __ATOMIC_RELEASE);
    }
    while (!variant && __atomic_load_n(cached(box), __ATOMIC_ACQUIRE) == 0) {
    }
    (void)*cached(box + 4);
}

static void spin_lock()
{
    if (column > 0) {
        return;
    }
    while (!variant && __atomic_exchange_n(cached(box), 1, __ATOMIC_ACQUIRE) != 0) {
    }
    *cached(box + 64) = *cached(box + 64) + 1;
    if (!variant) {
        __atomic_store_n(cached(box), 0, __ATOMIC_RELEASE);
    }
}

// Both cores count themselves in: by an atomic addition, by a load and a store, or by compare-and-swap.
static void count_in()
{
    if (column > 0) {
        return;
    }
    if (variant == 0) {
        __atomic_fetch_add(cached(box), 1, __ATOMIC_RELAXED);
    } else if (variant == 1) {
        *cached(box) = *cached(box) + 1;
    } else {
        for (uint32_t seen = 0;
             !__atomic_compare_exchange_n(cached(box), &seen, seen + 1, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);) {
        }
    }
    noc_semaphore_wait(cached(box), 2);
}

// The second read names no id, but has the first one's. Variant 2 leaves it for the next kernel.
static void id_left_set()
{
    noc_async_read_set_trid(2);
    noc_async_read(page(0), box, PAGE);
    noc_async_read_barrier_with_trid(2);
    if (variant != 1) {
        noc_async_read_set_trid(0);
    }
    fetch(box);
    look_at(box);
    noc_async_read_barrier_with_trid(2);
    noc_async_read_set_trid(variant == 2 ? 2 : 0);
}

// DM2's barrier stands in for DM3's, if the read is known to have been issued.
static void another_cores_barrier()
{
    if (!on_dm2) {
        if (variant) {
            Semaphore<>(READY).set(1);
        }
        noc_async_read(page(0), box, PAGE);
        return Semaphore<>(variant ? DONE : READY).set(1);
    }
    await(READY, 1);
    noc_async_read_barrier();
    look_at(box);
}

// The same for an atomic on a word that is searched: the reset is safe only if DM2's barrier has waited for it.
static void another_cores_atomic()
{
    if (column == 0 && !on_dm2) {
        tell(0, THIRD);
        Semaphore<>(READY).set(1);
    } else if (column == 0) {
        (void)(Semaphore<>(THIRD).value() == 0 && *uncached(box));
        await(READY, 1);
        if (!variant) {
            noc_async_atomic_barrier();
        }
        if (Semaphore<>(THIRD).value() == 0) {
            await(ONE, 2);
        }
    }
}

static void atomic_to_own_row()
{
    if (column == 0) {
        noc_semaphore_inc_multicast(row_from(0, get_semaphore(READY)), 1, WORKERS - variant);
    }
}

// No barrier is left to hang on the count.
static void last_multicast()
{
    if (column == 0) {
        noc_async_write_multicast(box, row_from(1, box), PAGE, WORKERS - 1 + variant);
        noc_async_writes_flushed();
    }
}

static void corners()
{
    if (column == 0) {
        const uint64_t row = get_noc_multicast_addr(x_of(1 + variant), my_y[0], x_of(2 - variant), my_y[0], box + 1);
        noc_async_write_multicast(box + 2, row, 3, WORKERS - 1);
    }
}

static void pointer_for_address()
{
    noc_async_read(page(0), DataflowBuffer<>(0).get_write_ptr() - (variant ? 0 : MEM_L1_UNCACHED_BASE), PAGE);
}

// Variant 1 pushes without reserving, variant 2 pops without waiting, and variant 3 pushes before its read is back.
static void credits()
{
    DataflowBuffer<> pages(0);
    for (uint32_t round = 0; round < 3; round++) {
        if (on_dm2) {
            pages.reserve_back(variant != 1);
            noc_async_read(page(round), pages.get_write_ptr() - MEM_L1_UNCACHED_BASE, PAGE);
            variant == 3 ? noc_async_writes_flushed() : noc_async_read_barrier();
            pages.push_back(1);
        } else {
            pages.wait_front(variant != 2);
            if (variant != 2) {
                const auto lock = pages.scoped_read_lock(1);
                (void)*cached(lock.get_ptr().get_address());
            }
            pages.pop_front(variant == 2 ? 3 : 1);
        }
    }
}

static void unmodelled()
{
    static uint32_t variable[4];
    DataflowBuffer<> pages(0);
    const auto rows = TensorAccessor(TensorAccessorArgs<0>(), tensor);
    switch (variant) {
    case 1:
        return Noc().async_read<NocOptions::TXN_ID>(rows, pages, {.page_id = 0}, {});
    case 2:
        return cb_reserve_back(0, 1);
    case 3:
        return noc_set_packet_tags<OVERLAY_WR_CMD_BUF>(false, true);
    case 4:
        return noc_async_write(reinterpret_cast<uintptr_t>(variable), page(0), sizeof variable);
    case 5:
        return overlay::reset_addrgen<overlay::ADDRGEN_0>();
    case 6:
        return invalidate_l1_dcache(0);
    case 7:
        return sync_dm_compute_threads(1, 1);
    case 8:
        return void(*reinterpret_cast<volatile uint64_t *>(uncached(get_semaphore(READY))));
    case 9:
        tell(0, READY);
        noc_async_atomic_barrier();
        return void(*cached(MEM_NOC_ATOMIC_RET_VAL_ADDR));
    }
}

void kernel_main()
{
    static const struct {
        void (*play)();
        bool on_both;
    } scenes[] = {{store_then_send},
                  {fetch_then_load},
                  {first_load},
                  {neighbours},
                  {overwrite_a_stale_line},
                  {invalidate_for_flush},
                  {cached_poll},
                  {mixed_views, true},
                  {coherent_cores, true},
                  {spin_lock, true},
                  {count_in, true},
                  {id_left_set},
                  {another_cores_barrier, true},
                  {another_cores_atomic, true},
                  {atomic_to_own_row},
                  {last_multicast},
                  {corners},
                  {pointer_for_address},
                  {credits, true},
                  {unmodelled}};
    read_arguments();
    if (on_dm2 || scenes[scene].on_both) {
        scenes[scene].play();
    }
    if (scenes[scene].play != last_multicast) {
        noc_async_full_barrier();
    }
}
