#include "oracles/memory/windows.h"

#include "base/memory.h"

/* The library compares counts in 16 bits, and a range of them that wraps round is seen as two. */
enum { COUNT_MASK = 0xFFFF, PROBES_MAX = 3, RISCS_MAX = 5 };

/* All counts are of pages since the launch began. */
struct window {
    uint32_t moved[2];  /* pushed and popped */
    uint32_t change_at; /* the time at which either last rose */
    struct grant {
        uint32_t risc;     /* one more than it, or 0 */
        uint32_t up_to[2]; /* how far it may push, and pop */
        uint32_t summed;   /* how far it could push if its reserves added up, as some kernels take them to */
        bool has_asked[2];
    } grants[RISCS_MAX];
};

void windows_start(struct windows *windows, struct memory_faults *faults, const struct noc_signals *signals,
                   const struct noc_grid *grid, struct windows_witness witness)
{
    *windows = (struct windows){faults, signals, grid, witness, .of = windows->of};
    ARRAY_CLEAR(windows->of);
    for (uint32_t worker = 0; worker < NOC_WORKERS_MAX; worker++) {
        windows->first[worker] = (uint32_t)arrlenu(windows->of);
        for (size_t i = 0; i < arrlenu(faults->map->cbs[worker]); i++) {
            arrput(windows->of, (struct window){0});
        }
    }
}

void windows_free(struct windows *windows)
{
    arrfree(windows->of);
}

static struct window *window_of(const struct windows *windows, uint32_t worker, const struct map_cb *cb)
{
    return &windows->of[windows->first[worker] + (size_t)(cb - windows->faults->map->cbs[worker])];
}

/* The circular buffer whose count of pages pushed (CB_BACK) or popped the word is; or NULL. */
static const struct map_cb *cb_counted(const struct windows *windows, struct noc_span word, enum cb_side *side)
{
    uint32_t index, offset;
    if (word.memory >= NOC_FIRST_DRAM || !noc_stream_at(word.address, &index, &offset) ||
        (offset != windows->grid->cb_pushed && offset != windows->grid->cb_popped)) {
        return NULL;
    }
    *side = offset == windows->grid->cb_pushed ? CB_BACK : CB_FRONT;
    const struct map_cb *cbs = windows->faults->map->cbs[word.memory];
    for (const struct map_cb *cb = cbs; cb < cbs + arrlen(cbs); cb++) {
        if (cb->index == index) {
            return cb;
        }
    }
    return NULL;
}

static struct grant *grant_of(const struct windows *windows, struct window *window, uint32_t core)
{
    const uint32_t risc = windows->faults->map->cores[core].risc + 1;
    struct grant *grant = window->grants;
    while (grant->risc != risc && grant->risc != 0 && grant < window->grants + RISCS_MAX - 1) {
        grant++;
    }
    grant->risc = risc;
    return grant;
}

/* How many pages the load asks for, of the `there` that are free or filled. `none` is the count that offers none. A
 * test that does not loop is given them all, and a RISC's load of its own count none. */
static uint32_t pages_asked(const struct windows *windows, uint32_t core, uint32_t none, uint32_t there)
{
    int64_t asked = 0;
    for (int probe = 0; probe < PROBES_MAX && asked < there; probe++) {
        const struct poll_analysis *analysis =
            windows->witness.look_ahead(windows->witness.context, core, (none + (uint32_t)asked) & COUNT_MASK);
        if (analysis->outcome == NOC_PASSES) {
            const bool is_own = analysis->load_count > 0 && analysis->loads[0].entangled;
            return asked > 0 ? (uint32_t)asked : is_own || !analysis->used || analysis->most >= there ? 0 : there;
        }
        asked += analysis->most + 1;
    }
    return there;
}

void windows_load(struct windows *windows, uint32_t event)
{
    const struct noc_event *load = &windows->faults->trace->events[event];
    enum cb_side counted;
    const struct map_cb *cb = cb_counted(windows, load->span, &counted);
    if (cb == NULL) {
        return;
    }
    struct window *window = window_of(windows, load->span.memory, cb);
    const enum cb_side side = counted == CB_BACK ? CB_FRONT : CB_BACK;
    const uint32_t none = window->moved[side] - (side == CB_BACK ? cb->pages : 0);
    const int32_t there = (int32_t)(window->moved[counted] - none);
    if (there > 0) {
        struct grant *grant = grant_of(windows, window, load->core);
        const uint32_t moved = window->moved[side], asked = pages_asked(windows, load->core, none, (uint32_t)there);
        grant->up_to[side] = moved + asked > grant->up_to[side] ? moved + asked : grant->up_to[side];
        grant->has_asked[side] |= asked > 0;
        if (side == CB_BACK) {
            grant->summed = (grant->summed > moved ? grant->summed : moved) + asked;
        }
    }
}

/* How many pages are free, or filled, before the event in every schedule. It may be less than none. */
static int32_t pages_certain(const struct windows *windows, uint32_t worker, const struct map_cb *cb, uint32_t event,
                             enum cb_side side)
{
    const struct window *window = window_of(windows, worker, cb);
    const uint32_t offset = side == CB_BACK ? windows->grid->cb_popped : windows->grid->cb_pushed;
    const struct noc_change *changes;
    size_t known = noc_signals_changes(windows->signals, noc_word_at(worker, NOC_STREAM(cb->index) + offset), &changes);
    while (known > 0 && !noc_order_precedes(windows->signals->order, changes[known - 1].event, event)) {
        known--;
    }
    const uint32_t now = window->moved[!side],
                   unsure = (now - (known > 0 ? changes[known - 1].operand : 0)) & COUNT_MASK;
    return (int32_t)(now - unsure + (side == CB_BACK ? cb->pages : 0) - window->moved[side]);
}

/* A buffer that lies on a tensor starts full, and needs no producer. A RISC that never asks may know what is there. */
static void judge_move(struct windows *windows, const struct map_cb *cb, uint32_t event, struct noc_span count,
                       enum cb_side side, uint32_t pages)
{
    struct window *window = window_of(windows, count.memory, cb);
    const struct grant *grant = grant_of(windows, window, windows->faults->trace->events[event].core);
    const uint32_t moved = window->moved[side], granted = grant->up_to[side] > moved ? grant->up_to[side] - moved : 0;
    if (pages <= granted) {
        return;
    }
    const bool is_certain = pages_certain(windows, count.memory, cb, event, side) >= (int32_t)pages;
    if (is_certain ? cb->is_on_tensor || !grant->has_asked[side]
                   : cb->is_on_tensor && side == CB_FRONT && granted == 0) {
        return;
    }
    const bool is_excused = is_certain && (granted == 0 || moved + pages <= grant->summed);
    const enum memory_fault_kind kind = side == CB_FRONT ? (is_certain ? POP_UNAWAITED : POP_PAST_PUSHED)
                                        : is_excused     ? PUSH_UNRESERVED
                                                         : PUSH_PAST_RESERVED;
    memory_faults_add(windows->faults, (struct memory_fault){kind, event, count, .region = INDEX_NONE, .count = pages,
                                                             .allowed = granted, .cb = cb->index});
}

void windows_change(struct windows *windows, uint32_t event, noc_word word, uint32_t value)
{
    const struct noc_event *change = &windows->faults->trace->events[event];
    enum cb_side side;
    const struct map_cb *cb = cb_counted(windows, noc_word_span(word), &side);
    if (cb == NULL) {
        return;
    }
    struct window *window = window_of(windows, (uint32_t)(word >> 32), cb);
    const int32_t pages = (int16_t)(value - window->moved[side]);
    if (pages > 0 && change->kind == NOC_STORE) {
        judge_move(windows, cb, event, noc_word_span(word), side, (uint32_t)pages);
    }
    for (struct grant *grant = window->grants; pages < 0 && grant < window->grants + RISCS_MAX; grant++) {
        grant->up_to[side] = 0; /* the kernel has set the count back itself */
    }
    window->moved[side] += (uint32_t)pages;
    window->change_at = change->time;
}

/* How many of the span's first bytes lie in the RISC's window on that side. */
static uint32_t bytes_inside(const struct map_cb *cb, const struct window *window, const struct grant *grant,
                             enum cb_side side, struct noc_span span, uint32_t *reached)
{
    const uint32_t size = cb->pages * cb->page_size, start = window->moved[side] % cb->pages * cb->page_size;
    const uint32_t offset = (span.address - cb->address + size - start) % size;
    const uint32_t open = grant->up_to[side] > window->moved[side] ? grant->up_to[side] - window->moved[side] : 0;
    *reached = (offset + span.size + cb->page_size - 1) / cb->page_size;
    return open >= cb->pages || *reached <= open ? span.size
           : offset < open * cb->page_size       ? open * cb->page_size - offset
                                                 : 0;
}

/* Some kernels move their own pointers, and the counts then say nothing about places. */
static bool follows_counts(const struct windows *windows, const struct map_cb *cb, const struct window *window,
                           uint32_t core, enum cb_side side)
{
    const uint32_t risc = windows->faults->map->cores[core].risc;
    return windows->witness.pointer(windows->witness.context, risc, cb->index, side) ==
           cb->address + window->moved[side] % cb->pages * cb->page_size;
}

/* A RISC that has no window open uses the buffer as plain memory. Several indices may share the bytes, and a window on
 * any of them will do. */
struct memory_fault *windows_access(struct windows *windows, uint32_t event, struct noc_span span, bool writes,
                                    struct noc_span *inside)
{
    const struct noc_trace *trace = windows->faults->trace;
    const uint32_t core = trace->events[event].core, origin = noc_origin(trace, event);
    const struct map_cb *cbs = windows->faults->map->cbs[span.memory];
    const enum cb_side side = writes ? CB_BACK : CB_FRONT;
    struct memory_fault fault = {writes ? STRAY_NOT_RESERVED : STRAY_NOT_AWAITED, event, span, .region = INDEX_NONE,
                                 .reads = !writes};
    if (span.memory != windows->faults->map->cores[core].worker) {
        return NULL;
    }
    for (const struct map_cb *cb = cbs; cb < cbs + arrlen(cbs); cb++) {
        if (span.address - cb->address >= cb->pages * cb->page_size) {
            continue;
        }
        struct window *window = window_of(windows, span.memory, cb);
        const struct grant *grant = grant_of(windows, window, core);
        uint32_t reached, unused;
        const uint32_t sound = bytes_inside(cb, window, grant, side, span, &reached);
        if (sound == span.size || cb->is_on_tensor || window->change_at > trace->events[origin].time ||
            bytes_inside(cb, window, grant, !side, span, &unused) == span.size) {
            return NULL;
        }
        if (grant->up_to[side] > window->moved[side]) {
            if ((writes && window->moved[side] + reached <= grant->summed) ||
                !follows_counts(windows, cb, window, core, side)) {
                return NULL;
            }
            if (!writes && pages_certain(windows, span.memory, cb, origin, side) >= (int32_t)reached) {
                fault.kind = READ_UNAWAITED;
                fault.reads = false; /* what it takes is sound */
            }
            fault.stray = (struct noc_span){span.memory, span.address + sound, span.size - sound};
            fault.count = reached;
            fault.allowed = grant->up_to[side] - window->moved[side];
            fault.cb = cb->index;
        }
    }
    *inside = (struct noc_span){span.memory, span.address, span.size - fault.stray.size};
    return fault.stray.size > 0 ? memory_faults_add(windows->faults, fault) : NULL;
}

enum window_use windows_use(const struct windows *windows, uint32_t core, uint32_t address)
{
    const uint32_t worker = windows->faults->map->cores[core].worker;
    const struct map_cb *cbs = windows->faults->map->cbs[worker];
    bool has_asked = false, is_open = false;
    for (const struct map_cb *cb = cbs; cb < cbs + arrlen(cbs); cb++) {
        struct window *window = window_of(windows, worker, cb);
        for (enum cb_side side = CB_BACK; address - cb->address < cb->pages * cb->page_size && side <= CB_FRONT;
             side++) {
            has_asked |= grant_of(windows, window, core)->has_asked[side];
            is_open |= grant_of(windows, window, core)->up_to[side] > window->moved[side];
        }
    }
    return is_open ? WINDOW_OPEN : has_asked ? WINDOW_CLOSED : WINDOW_NEVER;
}
