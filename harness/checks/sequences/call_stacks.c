#include "harness/checks/sequences/call_stacks.h"

#include <string.h>
#include <xxhash.h>

#include "base/hints.h"
#include "base/text.h"
#include "generators/choice.h"

enum { CALLS_MAX = 16, FRAMES_MAX = 64, FIRST_SLOT_COUNT = 1024, REGISTER_RA = 1, REGISTER_FP = 8 };

/* A thread mostly goes the way that it went before, along nodes that lie side by side, and the table is far larger than
 * the processor's cache. */
struct call_stack_node {
    uint64_t key;
    struct call_stack_node *next; /* the last time */
    struct call_stack call_stack;
};

static bool in_ram(uint32_t address)
{
    return address - GUEST_RAM_BASE - 8 <= GUEST_RAM_BYTES - 8;
}

static uint32_t load(const struct core_snapshot *core, uint32_t address)
{
    uint32_t word;
    memcpy(&word, core->ram + (address - GUEST_RAM_BASE), sizeof word);
    return word;
}

/* Under its frame pointer a function keeps its return address and then its caller's pointer; a leaf, only the latter.
 */
static size_t walk(const struct core_snapshot *core, uint32_t *pcs, size_t count)
{
    uint32_t frame = core->x[REGISTER_FP];
    if (in_ram(frame) && in_ram(load(core, frame - 4))) {
        pcs[count++] = core->x[REGISTER_RA] - 4;
        frame = load(core, frame - 4);
    }
    for (; count < CALLS_MAX && in_ram(frame); frame = load(core, frame - 8)) {
        pcs[count++] = load(core, frame - 4) - 4;
    }
    return count;
}

/* The LLK's test suite lies beside it. */
static bool is_library(const struct place *frame)
{
    return frame->file && text_starts_with(frame->file, "tt_metal/") && !strstr(frame->file, "llk/tests/");
}

bool call_stacks_is_primitive(const char *file)
{
    static const char *const names[] = {"/ckernel.h", "/ckernel_addrmod.h", "/ckernel_template.h", "/ckernel_pcbuf.h"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (text_ends_with(file, names[i])) {
            return true;
        }
    }
    return false;
}

static uint64_t hash_place(const struct place *place, uint64_t seed)
{
    const char *file = place->file ? place->file : "";
    return XXH3_64bits_withSeed(file, strlen(file), seed + place->line);
}

/* Without the library, the site is the driver's own statement. */
static void name_places(struct call_stack *call_stack)
{
    size_t first = 0, outside = call_stack->frame_count;
    while (outside > 0 && !is_library(&call_stack->frames[outside - 1])) {
        outside--;
    }
    while (first < outside &&
           (!is_library(&call_stack->frames[first]) || call_stacks_is_primitive(call_stack->frames[first].file))) {
        first++;
    }
    /* A sync belongs to whoever calls it, even if that is a helper, since that is where it would be changed. */
    for (size_t i = 0; i + 1 < first; i++) {
        if (text_ends_with(call_stack->frames[i].function, "_sync") &&
            strcmp(call_stack->frames[i].file, call_stack->frames[i + 1].file) != 0) {
            first = i + 1;
        }
    }
    call_stack->in_library = first < outside;
    call_stack->site = call_stack->frames[first < call_stack->frame_count ? first : 0];
    call_stack->entry = outside ? call_stack->frames[outside - 1] : call_stack->site;
    for (size_t i = outside; i < call_stack->frame_count; i++) {
        call_stack->call_id = hash_place(&call_stack->frames[i], call_stack->call_id);
    }
}

static void resolve(struct call_stacks *call_stacks, struct binary *binary, enum thread thread, const uint32_t *pcs,
                    size_t count, struct call_stack *call_stack)
{
    struct place frames[FRAMES_MAX] = {{"", 0, ""}};
    const char *instances[FRAMES_MAX] = {""};
    size_t depth = 0;
    for (size_t i = 0; i < count; i++) {
        binary_instances(binary, pcs[i], instances + depth, FRAMES_MAX - depth);
        depth += binary_frames(binary, pcs[i], frames + depth, FRAMES_MAX - depth);
    }
    call_stack->frame_count = depth ? depth : 1;
    for (size_t i = 0; i < call_stack->frame_count; i++) {
        frames[i].function = frames[i].function ? frames[i].function : "";
        /* What calls a real kernel is the tree's wrapper, and no part of the library. */
        call_stack->frame_count = strcmp(frames[i].function, "kernel_main") == 0 ? i + 1 : call_stack->frame_count;
    }
    call_stack->frames = arena_copy(&call_stacks->arena, frames, call_stack->frame_count, sizeof *frames);
    call_stack->instances = arena_copy(&call_stacks->arena, instances, call_stack->frame_count, sizeof *instances);
    name_places(call_stack);
    const uint64_t site = hash_place(&call_stack->site, (uint64_t)thread << 32);
    struct call_stacks *numbering = call_stacks->numbering ? call_stacks->numbering : call_stacks;
    pthread_mutex_lock(&numbering->site_lock);
    if (hmgeti(numbering->site_ids, site) < 0) {
        const uint32_t id = (uint32_t)hmlenu(numbering->site_ids);
        hmput(numbering->site_ids, site, id);
    }
    call_stack->site_id = hmget(numbering->site_ids, site);
    pthread_mutex_unlock(&numbering->site_lock);
    arrput(call_stacks->all, call_stack);
}

static struct call_stack_slot *slot_for(struct call_stack_slot *slots, size_t count, uint64_t key)
{
    size_t at = key & (count - 1);
    while (slots[at].node && slots[at].key != key) {
        at = (at + 1) & (count - 1);
    }
    return &slots[at];
}

static void grow(struct call_stacks *call_stacks)
{
    const size_t count = call_stacks->slot_count ? 2 * call_stacks->slot_count : FIRST_SLOT_COUNT;
    struct call_stack_slot *slots = memory_new(count, sizeof *slots);
    for (size_t i = 0; i < call_stacks->slot_count; i++) {
        if (call_stacks->slots[i].node) {
            *slot_for(slots, count, call_stacks->slots[i].key) = call_stacks->slots[i];
        }
    }
    free(call_stacks->slots);
    call_stacks->slots = slots;
    call_stacks->slot_count = count;
}

NEVER_INLINE struct call_stack_node *look_up(struct call_stacks *call_stacks, uint64_t key, struct binary *binary,
                                             enum thread thread, const uint32_t *pcs, size_t count)
{
    if (2 * arrlenu(call_stacks->all) >= call_stacks->slot_count) {
        grow(call_stacks);
    }
    struct call_stack_slot *slot = slot_for(call_stacks->slots, call_stacks->slot_count, choice_mix(key));
    if (!slot->node) {
        struct call_stack_node *node = arena_new(&call_stacks->nodes, 1, sizeof *node);
        node->key = key;
        resolve(call_stacks, binary, thread, pcs, count, &node->call_stack);
        *slot = (struct call_stack_slot){choice_mix(key), node};
    }
    return slot->node;
}

const struct call_stack *call_stacks_find(struct call_stacks *call_stacks, struct binary *binary, enum thread thread,
                                          uint32_t pc, const struct core_snapshot *core)
{
    uint32_t pcs[CALLS_MAX];
    pcs[0] = pc;
    const size_t count = core ? walk(core, pcs, 1) : 1;
    uint64_t key = (uintptr_t)binary; /* multiplied first, or an address would make up for a pointer */
    for (size_t i = 0; i < count; i++) {
        key = key * 0x9E3779B97F4A7C15u + pcs[i];
    }
    struct call_stack_node *latest = call_stacks->latest[thread], *node = latest ? latest->next : NULL;
    if (!node || node->key != key) {
        node = look_up(call_stacks, key, binary, thread, pcs, count);
    }
    if (latest) {
        latest->next = node;
    }
    call_stacks->latest[thread] = node;
    return &node->call_stack;
}

void call_stacks_free(struct call_stacks *call_stacks)
{
    arrfree(call_stacks->all);
    hmfree(call_stacks->site_ids);
    free(call_stacks->slots);
    arena_free(&call_stacks->arena);
    arena_free(&call_stacks->nodes);
}
