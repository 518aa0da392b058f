#include "base/memory.h"
#include "generators/handshake/handshake.h"

enum { ROUNDS_MAX = 4, GATHERED_BYTES_MAX = 1 << 20, SMALL_PAYLOAD_BYTES = 64 };

const struct handshake_protocol_info handshake_protocols[PROTOCOL_COUNT] = {
    {"noc_multicast", "one sender multicasts data and a flag to receivers that give it credits", true, false},
    {"noc_multicast_2d", "a multicast along each row and, from other cores, down each column", true, false},
    {"noc_gather", "many cores write to one, and count themselves in", false, true},
    {"noc_barrier", "cores exchange data, arrive at a counter and are released together", false, true},
    {"noc_ring", "each core passes data to the next, into a few slots, against credits", false, false},
    {"noc_pipeline", "a chain of cores, each with a circular or dataflow buffer between two RISCs", false, false},
};

const char *const handshake_mistake_names[MISTAKE_COUNT] = {
    "a signal before its data",    "a wait on the wrong counter",
    "unbalanced signals",          "a wrong fan-out or link",
    "a buffer reused too early",   "a read used too early",
    "an atomic in flight at exit", "a poll that never invalidates",
    "data read from a stale line", "data sent without a flush of its line",
};

#define PICK(choices, ...)                                                                                             \
    ((const uint32_t[]){__VA_ARGS__})[choice_draw(choices, COUNT_OF(((const uint32_t[]){__VA_ARGS__})))]

uint32_t handshake_peers(const struct handshake *handshake)
{
    const struct noc_xy size = handshake->size;
    if (handshake->protocol == PROTOCOL_MULTICAST_2D) {
        return (size.x < size.y ? size.x : size.y) - 1;
    }
    return size.x * size.y - !handshake->apart;
}

static bool has_hub(const struct handshake *handshake)
{
    return handshake->protocol == PROTOCOL_MULTICAST || handshake->protocol == PROTOCOL_GATHER;
}

static void fit_payload(struct handshake *handshake)
{
    if (handshake->protocol == PROTOCOL_GATHER && handshake_peers(handshake) * handshake->bytes > GATHERED_BYTES_MAX) {
        handshake->bytes = SMALL_PAYLOAD_BYTES;
    }
}

/* Half of the sides are short, since most mistakes need few cores, and the rest are anything up to the grid's. */
static uint32_t draw_side(struct choices *choices, uint32_t least, uint32_t most)
{
    return least + choice_draw(choices, choice_draw(choices, 2) ? most - least + 1 : 2);
}

static void draw_cores(struct handshake *handshake, struct choices *choices)
{
    const struct noc_xy grid = noc_grid(handshake->chip)->usable;
    const uint32_t least = handshake->protocol == PROTOCOL_MULTICAST_2D ? 2 : 1;
    struct noc_xy *size = &handshake->size, *corner = &handshake->corner;
    size->x = draw_side(choices, least, grid.x);
    size->y = draw_side(choices, least, grid.y);
    handshake->apart = has_hub(handshake) && choice_draw(choices, 2) && size->x < grid.x;
    size->x += size->x * size->y == 1 && !handshake->apart;
    corner->x = choice_draw(choices, grid.x - size->x + 1);
    corner->y = choice_draw(choices, grid.y - size->y + 1);
    handshake->hub = *corner;
    if (handshake->apart) {
        handshake->hub.x = (corner->x + size->x + choice_draw(choices, grid.x - size->x)) % grid.x;
        handshake->hub.y = choice_draw(choices, grid.y);
    }
}

static void draw_multicast(struct handshake *handshake, struct choices *choices, bool strict)
{
    handshake->signal = PICK(choices, SIGNAL_BY_WRITE, SIGNAL_BY_ATOMIC);
    handshake->loopback = !handshake->apart && choice_draw(choices, 2);
    const bool ordered = handshake->signal == SIGNAL_BY_WRITE && !strict;
    handshake->before_signal =
        ordered ? PICK(choices, DRAIN_NOTHING, DRAIN_FLUSH, DRAIN_WRITE_BARRIER) : DRAIN_WRITE_BARRIER;
    if (handshake->before_signal == DRAIN_NOTHING) {
        handshake->link = PICK(choices, LINK_NONE, LINK_CLOSED);
        handshake->before_reuse = PICK(choices, DRAIN_FLUSH, DRAIN_WRITE_BARRIER);
    }
}

static void draw_unicast(struct handshake *handshake, struct choices *choices, bool strict)
{
    const bool shared = handshake_protocols[handshake->protocol].shares_counter;
    handshake->signal = shared || strict ? PICK(choices, SIGNAL_BY_WRITE, SIGNAL_BY_ATOMIC)
                                         : PICK(choices, SIGNAL_BY_WRITE, SIGNAL_BY_ATOMIC, SIGNAL_BY_INLINE_WRITE);
    if (shared || strict || handshake->signal == SIGNAL_BY_ATOMIC || choice_draw(choices, 4) == 3) {
        handshake->other_vc = choice_draw(choices, 3);
        handshake->before_signal = PICK(choices, DRAIN_WRITE_BARRIER, DRAIN_WRITE_TRID_BARRIER);
        return;
    }
    handshake->posted = choice_draw(choices, 2);
    handshake->before_reuse = handshake->posted
                                  ? DRAIN_POSTED_FLUSH
                                  : PICK(choices, DRAIN_FLUSH, DRAIN_WRITE_BARRIER, DRAIN_WRITE_TRID_FLUSH);
}

/* In the dynamic mode a RISC's requests share command buffers, so a multicast would inherit an id and spoil its count
 * (N-TID-2); and the library has no flush by id there. */
static void drop_transaction_ids(struct handshake *handshake)
{
    if (handshake->protocol < PROTOCOL_RING) {
        handshake->after_fetch = DRAIN_READ_BARRIER;
        if (handshake->before_signal == DRAIN_WRITE_TRID_BARRIER) {
            handshake->before_signal = DRAIN_WRITE_BARRIER;
        }
    }
    if (handshake->before_reuse == DRAIN_WRITE_TRID_FLUSH) {
        handshake->before_reuse = DRAIN_FLUSH;
    }
}

struct handshake handshake_draw(struct choices *choices, enum chip chip, enum handshake_protocol protocol, bool strict)
{
    const struct noc_grid *grid = noc_grid(chip);
    const uint32_t packet = grid->packet_bytes;
    struct handshake handshake = {.chip = chip, .protocol = protocol, .depth = 1, .culprit = 1};
    draw_cores(&handshake, choices);
    handshake.objects = choice_draw(choices, 2);
    handshake.noc = choice_draw(choices, NOC_COUNT);
    /* The last two each need images of their own, so they come together. */
    handshake.dynamic_noc = choice_draw(choices, 4) == 3 && noc_count(grid) > 1;
    handshake.l1_cache = handshake.dynamic_noc && grid->has_l1_cache;
    handshake.launches = PICK(choices, 1, 1, 1, 2);
    handshake.rounds = 1 + choice_draw(choices, ROUNDS_MAX);
    handshake.bytes =
        PICK(choices, SMALL_PAYLOAD_BYTES, 256, 2048, 2048, packet - 64, packet, packet + 64, 2 * packet + 64);
    handshake.after_fetch = PICK(choices, DRAIN_READ_BARRIER, DRAIN_READ_TRID_BARRIER);
    handshake.poll = PICK(choices, POLL_EQUAL, POLL_AT_LEAST, POLL_BY_HAND);
    handshake.exit = PICK(choices, EXIT_FULL_BARRIER, EXIT_EACH_BARRIER);
    if (protocol >= PROTOCOL_BARRIER) {
        handshake.depth = protocol == PROTOCOL_BARRIER ? PICK(choices, 2, HANDSHAKE_DEPTH_MAX)
                                                       : PICK(choices, 1, 2, HANDSHAKE_DEPTH_MAX);
    }
    (handshake_protocols[protocol].multicasts_data ? draw_multicast : draw_unicast)(&handshake, choices, strict);
    if (handshake.dynamic_noc) {
        drop_transaction_ids(&handshake);
    }
    if (grid->has_dm_cores) {
        handshake.view = PICK(choices, VIEW_UNCACHED, VIEW_CACHED);
        /* The rows' and the columns' kernels share the one NoC, so each could fall inside the other's link. */
        handshake.link = protocol == PROTOCOL_MULTICAST_2D ? LINK_NONE : handshake.link;
    }
    fit_payload(&handshake);
    return handshake;
}

void handshake_fill_grid(struct handshake *handshake)
{
    handshake->corner = handshake->hub = (struct noc_xy){0, 0};
    handshake->size = noc_grid(handshake->chip)->usable;
    handshake->apart = false;
    fit_payload(handshake);
}

/* Leaves nothing between the data and its signal that could make up for a missing wait. */
static void send_plainly(struct handshake *handshake, uint32_t signal, uint32_t before_signal, uint32_t before_reuse)
{
    handshake->signal = signal;
    handshake->before_signal = before_signal;
    handshake->before_reuse = before_reuse;
    handshake->posted = handshake->other_vc = handshake->loopback = false;
    handshake->link = LINK_NONE;
}

static void spoil_signal(struct handshake *handshake, struct choices *choices)
{
    send_plainly(handshake, SIGNAL_BY_ATOMIC, PICK(choices, DRAIN_FLUSH, DRAIN_NOTHING), DRAIN_WRITE_BARRIER);
    if (!handshake_protocols[handshake->protocol].multicasts_data && choice_draw(choices, 2)) {
        handshake->signal = SIGNAL_BY_WRITE;
        handshake->other_vc = 1;
    }
}

static void spoil_counter(struct handshake *handshake, struct choices *choices)
{
    const struct handshake_protocol_info *protocol = &handshake_protocols[handshake->protocol];
    const uint32_t way = choice_draw(choices, noc_grid(handshake->chip)->has_dm_cores ? 5 : 3);
    if (way == 3 && !protocol->multicasts_data) {
        /* The payload gets an id for the flush, and so escapes the plain barrier. */
        send_plainly(handshake, SIGNAL_BY_ATOMIC, DRAIN_WRITE_BARRIER, DRAIN_WRITE_TRID_FLUSH);
    } else if (way >= 3) {
        send_plainly(handshake, SIGNAL_BY_ATOMIC, DRAIN_READ_TRID_BARRIER, DRAIN_WRITE_BARRIER);
    } else if (way == 1 && !protocol->multicasts_data) {
        send_plainly(handshake, SIGNAL_BY_ATOMIC, DRAIN_WRITE_BARRIER, DRAIN_POSTED_FLUSH);
        handshake->posted = true;
    } else if (way == 2 && !protocol->shares_counter) {
        send_plainly(handshake, SIGNAL_BY_WRITE, DRAIN_NOTHING, DRAIN_POSTED_FLUSH);
        handshake->rounds = handshake->depth + 1;
    } else {
        send_plainly(handshake, SIGNAL_BY_ATOMIC, PICK(choices, DRAIN_POSTED_FLUSH, DRAIN_ATOMIC_BARRIER),
                     DRAIN_WRITE_BARRIER);
    }
}

static void spoil_balance(struct handshake *handshake, struct choices *choices)
{
    const uint32_t way = choice_draw(choices, 3);
    if (way == 0) {
        handshake->late_reset = true;
        handshake->rounds += handshake->rounds == 1;
    } else {
        handshake->awaited = way == 1 || handshake->protocol >= PROTOCOL_RING ? COUNT_ONE_MORE : COUNT_ONE_FEWER;
    }
}

static bool spoil_fan_out(struct handshake *handshake, struct choices *choices)
{
    const struct handshake_protocol_info *protocol = &handshake_protocols[handshake->protocol];
    if (protocol->multicasts_data && choice_draw(choices, 3) == 2) {
        send_plainly(handshake, SIGNAL_BY_WRITE, DRAIN_WRITE_BARRIER, DRAIN_NOTHING);
        handshake->link = LINK_LEFT_OPEN;
    } else {
        handshake->destinations = PICK(choices, COUNT_ONE_MORE, COUNT_ONE_FEWER);
    }
    return protocol->multicasts_data || protocol->shares_counter;
}

static void spoil_reuse(struct handshake *handshake, struct choices *choices)
{
    if (handshake->protocol == PROTOCOL_BARRIER) {
        handshake->depth = 1;
    } else if (handshake->protocol == PROTOCOL_GATHER || choice_draw(choices, 2)) {
        handshake->skips_credit = true;
    } else {
        send_plainly(handshake, SIGNAL_BY_WRITE, DRAIN_NOTHING, DRAIN_NOTHING);
    }
    handshake->rounds = handshake->depth + 1;
}

bool handshake_spoil(struct handshake *handshake, enum handshake_mistake mistake, struct choices *choices)
{
    const struct noc_grid *grid = noc_grid(handshake->chip);
    /* Any core but the hub. A gather numbers its contributors from 0. */
    handshake->culprit = (handshake->protocol != PROTOCOL_GATHER) + choice_draw(choices, handshake_peers(handshake));
    switch (mistake) {
    case MISTAKE_EARLY_SIGNAL:
        spoil_signal(handshake, choices);
        return true;
    case MISTAKE_WRONG_COUNTER:
        spoil_counter(handshake, choices);
        return true;
    case MISTAKE_UNBALANCED:
        spoil_balance(handshake, choices);
        return true;
    case MISTAKE_FAN_OUT:
        return spoil_fan_out(handshake, choices);
    case MISTAKE_EARLY_REUSE:
        spoil_reuse(handshake, choices);
        return true;
    case MISTAKE_EARLY_USE_OF_READ:
        handshake->after_fetch = PICK(choices, DRAIN_NOTHING, DRAIN_WRITE_BARRIER);
        return true;
    case MISTAKE_IN_FLIGHT_AT_EXIT:
        handshake->exit = grid->has_dm_cores
                              ? PICK(choices, EXIT_AFTER_FLUSH, EXIT_AFTER_FLUSH, EXIT_WITHOUT_ATOMIC_BARRIER)
                              : EXIT_WITHOUT_ATOMIC_BARRIER;
        handshake->launches = 1;
        if (grid->has_dm_cores && handshake->protocol == PROTOCOL_PIPELINE) {
            send_plainly(handshake, SIGNAL_BY_ATOMIC, DRAIN_WRITE_BARRIER, DRAIN_NOTHING);
        }
        return true;
    case MISTAKE_STALE_DATA:
        handshake->view = VIEW_WITHOUT_INVALIDATING;
        handshake->rounds = handshake->depth + 1;
        return grid->has_dm_cores && handshake->protocol != PROTOCOL_PIPELINE; /* whose cores read no payload */
    case MISTAKE_UNFLUSHED_DATA:
        handshake->view = VIEW_WITHOUT_FLUSHING;
        return grid->has_dm_cores;
    case MISTAKE_STALE_POLL:
    case MISTAKE_COUNT:
        break;
    }
    handshake->poll = POLL_WITHOUT_INVALIDATING;
    return grid->has_l1_cache || grid->has_dm_cores;
}
