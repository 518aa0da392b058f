// Mistakes that are known from Wormhole and Blackhole, written for Quasar. Variant 1 is the mistake as it was made
// there.
#include "quasar_kernels.h"

// Worker 0 serves two senders in any order. It watches their counters through the cache, or past it.
static void two_lanes()
{
    if (column > 0) {
        deliver(0, box + column * PAGE);
        return tell(0, column == 1 ? READY : DONE);
    }
    invalidate_l2_cache_line(get_semaphore(READY));
    for (uint32_t waiting = 3; waiting != 0;) {
        for (uint32_t lane = 0; lane < 2; lane++) {
            if ((waiting >> lane & 1) && *(variant ? cached : uncached)(get_semaphore(READY + lane)) != 0) {
                look_at(box + (lane + 1) * PAGE);
                waiting &= ~(1 << lane);
            }
        }
    }
}

static void atomics_after_a_multicast()
{
    if (column > 0) {
        await(READY, 1);
        return look_at(box);
    }
    noc_async_write_multicast(box, row_from(1, box), PAGE, WORKERS - 1);
    variant ? noc_async_writes_flushed() : noc_async_write_barrier();
    tell(1, READY);
    tell(2, READY);
}

// Variant 2 only flushes.
static void last_atomic()
{
    if (column == 0) {
        return await(READY, WORKERS - 1);
    }
    tell(0, READY);
    variant == 0 ? noc_async_atomic_barrier() : variant == 1 ? noc_async_write_barrier() : noc_async_writes_flushed();
}

// The rectangle holds a worker that has nothing to do, and that num_dests leaves out.
static void idle_receiver()
{
    if (column == 0) {
        noc_async_write_multicast(box, row_from(1, box), PAGE, WORKERS - 1 - variant);
        noc_semaphore_set_multicast(get_semaphore(ONE), row_from(1, get_semaphore(READY)), WORKERS - 1 - variant);
    } else if (column == 1) {
        await(READY, 1);
        look_at(box);
    }
}

static void two_slots()
{
    for (uint32_t round = 0; round < 3 && column < 2; round++) {
        const uint32_t slot = box + round % 2 * PAGE;
        if (column == 0) {
            await(DONE, round == 2 && !variant);
            deliver(1, slot);
            tell(1, READY);
        } else {
            await(READY, round + 1);
            look_at(slot);
            tell(0, DONE);
        }
    }
}

// Workers report twice a round, before and after their work, perhaps on the same counter.
static void one_counter_for_two_things()
{
    const Flag finished = variant ? READY : DONE;
    for (uint32_t round = 0; round < 2; round++) {
        if (column > 0) {
            tell(0, READY);
            await(THIRD, round + 1);
            tell(0, finished);
            continue;
        }
        Semaphore<>(READY).wait(WORKERS - 1);
        Semaphore<>(READY).set(0);
        noc_semaphore_inc_multicast(row_from(1, get_semaphore(THIRD)), 1, WORKERS - 1);
        Semaphore<>(finished).wait(WORKERS - 1);
        Semaphore<>(finished).set(0);
    }
}

// Worker 1 passes pages on, and gives its slot back after a flush of either kind or, in variant 2, after none.
static void relay()
{
    for (uint32_t round = 0; round < 2 && column < 2; round++) {
        if (column == 0) {
            await(DONE, round);
            deliver(1, box);
            tell(1, READY);
            continue;
        }
        await(READY, round + 1);
        noc_async_write(box, on(2, box + round * PAGE), PAGE);
        if (variant < 2) {
            variant ? noc_async_posted_writes_flushed() : noc_async_writes_flushed();
        }
        tell(0, DONE);
    }
}

// The barrier names the other NoC or, in variant 2, another transaction id.
static void barrier_elsewhere()
{
    noc_async_read(page(column), box, PAGE);
    variant < 2 ? noc_async_read_barrier(variant) : noc_async_read_barrier_with_trid(1);
    noc_async_write(box, page(WORKERS + column), PAGE);
}

// The flag is in a buffer, which nothing clears between launches.
static void flag_from_the_last_launch()
{
    const uint32_t flag = box + PAGE;
    if (column == 0) {
        await(READY, 1);
        deliver(1, box);
        noc_semaphore_inc(on(1, flag), 1);
    } else if (column == 1) {
        if (!variant) {
            *uncached(flag) = 0;
        }
        tell(0, READY);
        noc_semaphore_wait_min(uncached(flag), 1);
        look_at(box);
    }
}

static void reset_on_entry()
{
    if (column > 0) {
        return tell(0, READY);
    }
    if (variant) {
        Semaphore<>(READY).set(0);
    }
    Semaphore<>(READY).wait(WORKERS - 1);
}

static void one_record_for_all()
{
    for (uint32_t worker = 1; column == 0 && worker < WORKERS; worker++) {
        *uncached(box) = worker;
        noc_async_write(box, on(worker, box), 16);
        noc_semaphore_set_remote(get_semaphore(ONE), on(worker, get_semaphore(READY)));
        if (!variant) {
            noc_async_writes_flushed();
        }
    }
    if (column > 0) {
        await(READY, 1);
        look_at(box);
    }
}

// The last worker's consumer has no use for its pages.
static void unwanted_pages()
{
    DataflowBuffer<> pages(0);
    const auto rows = TensorAccessor(TensorAccessorArgs<0>(), tensor);
    for (uint32_t row = 0; row < 3; row++) {
        if (on_dm2) {
            pages.reserve_back(1);
            Noc().async_read(rows, pages, PAGE, {.page_id = row}, {});
            Noc().async_read_barrier();
            pages.push_back(1);
            continue;
        }
        pages.wait_front(1);
        if (column < WORKERS - 1) {
            Noc().async_write(pages, rows, PAGE, {}, {.page_id = 3 + 3 * column + row});
            Noc().async_writes_flushed();
        }
        if (column < WORKERS - 1 || !variant) {
            pages.pop_front(1);
        }
    }
}

void kernel_main()
{
    static void (*const scenes[])() = {two_lanes,
                                       atomics_after_a_multicast,
                                       last_atomic,
                                       idle_receiver,
                                       two_slots,
                                       one_counter_for_two_things,
                                       relay,
                                       barrier_elsewhere,
                                       flag_from_the_last_launch,
                                       reset_on_entry,
                                       one_record_for_all,
                                       unwanted_pages};
    read_arguments();
    if (on_dm2 || scenes[scene] == unwanted_pages) {
        scenes[scene]();
    }
    if (scenes[scene] != last_atomic) {
        noc_async_full_barrier();
    }
}
