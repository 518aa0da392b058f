// handshakes.cpp: every role of the generated protocols. The run-time arguments pick the role and each of its options,
// the wrong ones too, so that one image serves them all.
#include "api.h"

#define AS_MEMBER(name) uint32_t name;
#define AS_LOAD(name) a.name = get_arg_val<uint32_t>(next++);

static struct {
    HANDSHAKE_OPTIONS(AS_MEMBER)
    HANDSHAKE_PLACES(AS_MEMBER)
} a;

static uint32_t skewed(uint32_t count, uint32_t skew)
{
    return count + (skew == COUNT_ONE_MORE) - (skew == COUNT_ONE_FEWER);
}

static Box receivers()
{
    return {a.to_x0, a.to_y0, a.to_x1, a.to_y1};
}

STEP void fetch(uint32_t round, uint32_t to)
{
    read_page(a.source, round, to, a.bytes, a.after_fetch == DRAIN_READ_TRID_BARRIER);
    clear_transaction_ids();
    drain(a.after_fetch);
    stamp_payload(to, a.view);
}

STEP void consume(uint32_t address)
{
    auto *words = view_payload(address, a.bytes, a.view);
    (void)words[0];
    (void)words[a.bytes / 4 - 1];
}

STEP void send(uint32_t from, uint32_t to)
{
    const bool tagged = a.before_signal == DRAIN_WRITE_TRID_BARRIER || a.before_reuse == DRAIN_WRITE_TRID_FLUSH;
    write(from, {a.next_x, a.next_y, NOC_UNICAST_WRITE_VC + a.other_vc, a.posted != 0, tagged}, to, a.bytes);
    clear_transaction_ids();
    drain(a.before_signal);
}

STEP void raise_flag(uint32_t flag)
{
    if (a.signal == SIGNAL_BY_WRITE) {
        copy_flag(a.one, flag, a.next_x, a.next_y);
    } else if (a.signal == SIGNAL_BY_ATOMIC) {
        increment(flag, a.next_x, a.next_y);
    } else {
        write_flag_inline(flag, a.next_x, a.next_y);
    }
}

STEP void raise_all_flags(uint32_t count)
{
    if (a.signal == SIGNAL_BY_ATOMIC) {
        increment_all(a.flags, receivers(), skewed(count + increments_itself(receivers()), a.destinations));
    } else {
        copy_flag_to_all(a.one, a.flags, receivers(), skewed(count, a.destinations), a.link == LINK_LEFT_OPEN);
    }
}

STEP void await_flag(uint32_t flag, uint32_t value)
{
    auto *word = reinterpret_cast<volatile uint32_t *>(get_semaphore(flag));
    if (a.poll == POLL_EQUAL) {
        wait_equal(flag, value);
    } else if (a.poll == POLL_AT_LEAST) {
        wait_at_least(flag, value);
    } else if (a.poll == POLL_BY_HAND || a.index != a.culprit) {
        do {
            refresh(word);
        } while (*word < value);
    } else {
        refresh(word);
        while (*word < value) {
        }
    }
}

STEP void await_all(uint32_t count)
{
    if (a.awaited == COUNT_ONE_FEWER || a.poll == POLL_AT_LEAST) {
        wait_at_least(a.credits, skewed(count, a.awaited));
    } else {
        wait_equal(a.credits, skewed(count, a.awaited));
    }
}

// Tells the sender that a slot is free.
STEP void grant(uint32_t flag)
{
    const bool late = a.late_reset && a.index == a.culprit;
    if (!late) {
        clear(flag);
    }
    increment(a.credits, a.back_x, a.back_y);
    if (late) {
        clear(flag);
    }
}

// Lets all of the others go on, and starts counting them afresh.
STEP void release_all(uint32_t count)
{
    if (!a.late_reset) {
        clear(a.credits);
    }
    raise_all_flags(count);
    if (a.late_reset) {
        clear(a.credits);
    }
}

static void broadcaster(uint32_t round)
{
    fetch(round, a.staging);
    if (!a.skips_credit) {
        await_all(a.peers);
        clear(a.credits);
    }
    multicast(a.staging, receivers(), a.inbox, a.bytes, skewed(a.peers + a.loopback, a.destinations),
              a.link != LINK_NONE, a.loopback);
    drain(a.before_signal);
    raise_all_flags(a.peers);
    drain(a.before_reuse);
    if (a.loopback) {
        drain(DRAIN_WRITE_BARRIER);
        consume(a.inbox);
    }
}

static void listener()
{
    grant(a.flags);
    await_flag(a.flags, 1);
    consume(a.inbox);
}

static void collector()
{
    release_all(a.peers);
    await_all(a.peers);
    for (uint32_t peer = 0; peer < a.peers; peer++) {
        consume(a.inbox + peer * a.bytes);
    }
}

static void contributor(uint32_t round)
{
    fetch(round, a.staging);
    if (!a.skips_credit) {
        await_flag(a.flags, 1);
        clear(a.flags);
    }
    send(a.staging, a.inbox + a.index * a.bytes);
    increment(a.credits, a.back_x, a.back_y);
    drain(a.before_reuse);
}

// Each member writes to the next, and reads what it was sent once all have arrived. The first does the counting.
static void barrier_member(uint32_t round)
{
    const uint32_t slot = a.inbox + round % a.depth * a.bytes;
    fetch(round, a.staging);
    send(a.staging, slot);
    increment(a.credits, a.back_x, a.back_y);
    drain(a.before_reuse);
    if (a.index == 0) {
        await_all(a.peers + 1);
        release_all(a.peers);
    } else {
        await_flag(a.flags, 1);
        clear(a.flags);
    }
    consume(slot);
}

static void ring_member(uint32_t round)
{
    const uint32_t slot = round % a.depth;
    for (uint32_t free = 0; round == 0 && free < a.depth; free++) {
        grant(a.flags + free);
    }
    fetch(round, a.staging);
    if (!a.skips_credit) {
        wait_at_least(a.credits, round + 1);
    }
    send(a.staging, a.inbox + slot * a.bytes);
    raise_flag(a.flags + slot);
    drain(a.before_reuse);
    await_flag(a.flags + slot, skewed(1, a.awaited));
    consume(a.inbox + slot * a.bytes);
    grant(a.flags + slot);
}

static void stage_reader(uint32_t round)
{
    const uint32_t page = reserve_page();
    if (a.index == 0) {
        fetch(round, page);
    } else {
        grant(a.flags);
        await_flag(a.flags, skewed(1, a.awaited));
    }
    push_page();
}

static void stage_writer(uint32_t round)
{
    const uint32_t page = await_page();
    if (a.index == a.peers) {
        write_page(page, a.sink, round, a.bytes);
        drain(DRAIN_WRITE_BARRIER);
    } else {
        if (!a.skips_credit) {
            wait_at_least(a.credits, round + 1);
        }
        send(page, page);
        raise_flag(a.flags);
        drain(a.before_reuse);
    }
    pop_page();
}

static void play(uint32_t round)
{
    switch (a.role) {
    case PLAY_BROADCASTER:
        return broadcaster(round);
    case PLAY_LISTENER:
        return listener();
    case PLAY_COLLECTOR:
        return collector();
    case PLAY_CONTRIBUTOR:
        return contributor(round);
    case PLAY_BARRIER_MEMBER:
        return barrier_member(round);
    case PLAY_RING_MEMBER:
        return ring_member(round);
    case PLAY_STAGE_READER:
        return stage_reader(round);
    case PLAY_STAGE_WRITER:
        return stage_writer(round);
    }
}

void kernel_main()
{
    uint32_t next = 0;
    HANDSHAKE_OPTIONS(AS_LOAD)
    HANDSHAKE_PLACES(AS_LOAD)
    with_pages(a.role >= PLAY_STAGE_READER, [] {
        for (uint32_t round = 0; round < a.rounds; round++) {
            play(round);
        }
    });
    if (a.exit == EXIT_FULL_BARRIER) {
        drain_all();
        return;
    }
    drain(a.exit == EXIT_AFTER_FLUSH ? DRAIN_FLUSH : DRAIN_WRITE_BARRIER);
    drain(DRAIN_POSTED_FLUSH);
    if (a.exit == EXIT_EACH_BARRIER) {
        drain(DRAIN_ATOMIC_BARRIER);
    }
}
