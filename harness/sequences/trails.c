#include "harness/sequences/trails.h"

#include <string.h>
#include <xxhash.h>

#include "base/hints.h"
#include "base/text.h"
#include "generators/choice.h"

enum { CALLS_MAX = 16, FRAMES_MAX = 64, FIRST_SLOT_COUNT = 1024, REGISTER_RA = 1, REGISTER_FP = 8 };

/* A thread mostly goes the way that it went before, along nodes that lie side by side, and the table is far larger than
 * the processor's cache. */
struct trail_node {
    uint64_t key;
    struct trail_node *next; /* the last time */
    struct trail trail;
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

static bool is_library(const struct place *frame)
{
    return frame->file && text_starts_with(frame->file, "tt_metal/");
}

bool trails_is_primitive(const char *file)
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
static void name_places(struct trail *trail)
{
    size_t first = 0, outside = trail->frame_count;
    while (outside > 0 && !is_library(&trail->frames[outside - 1])) {
        outside--;
    }
    while (first < outside && (!is_library(&trail->frames[first]) || trails_is_primitive(trail->frames[first].file))) {
        first++;
    }
    /* A sync belongs to whoever calls it, even if that is a helper, since that is where it would be changed. */
    for (size_t i = 0; i + 1 < first; i++) {
        if (text_ends_with(trail->frames[i].function, "_sync") &&
            strcmp(trail->frames[i].file, trail->frames[i + 1].file) != 0) {
            first = i + 1;
        }
    }
    trail->in_library = first < outside;
    trail->site = trail->frames[first < trail->frame_count ? first : 0];
    trail->entry = outside ? trail->frames[outside - 1] : trail->site;
    for (size_t i = outside; i < trail->frame_count; i++) {
        trail->call_id = hash_place(&trail->frames[i], trail->call_id);
    }
}

static void resolve(struct trails *trails, struct binary *binary, enum thread thread, const uint32_t *pcs, size_t count,
                    struct trail *trail)
{
    struct place frames[FRAMES_MAX] = {{"", 0, ""}};
    size_t depth = 0;
    for (size_t i = 0; i < count; i++) {
        depth += binary_frames(binary, pcs[i], frames + depth, FRAMES_MAX - depth);
    }
    trail->frame_count = depth ? depth : 1;
    for (size_t i = 0; i < trail->frame_count; i++) {
        frames[i].function = frames[i].function ? frames[i].function : "";
        /* What calls a real kernel is the tree's wrapper, and no part of the library. */
        trail->frame_count = strcmp(frames[i].function, "kernel_main") == 0 ? i + 1 : trail->frame_count;
    }
    trail->frames = arena_copy(&trails->arena, frames, trail->frame_count, sizeof *frames);
    name_places(trail);
    const uint64_t site = hash_place(&trail->site, (uint64_t)thread << 32);
    if (hmgeti(trails->site_ids, site) < 0) {
        const uint32_t id = (uint32_t)hmlenu(trails->site_ids);
        hmput(trails->site_ids, site, id);
    }
    trail->site_id = hmget(trails->site_ids, site);
    arrput(trails->all, trail);
}

static struct trail_slot *slot_for(struct trail_slot *slots, size_t count, uint64_t key)
{
    size_t at = key & (count - 1);
    while (slots[at].node && slots[at].key != key) {
        at = (at + 1) & (count - 1);
    }
    return &slots[at];
}

static void grow(struct trails *trails)
{
    const size_t count = trails->slot_count ? 2 * trails->slot_count : FIRST_SLOT_COUNT;
    struct trail_slot *slots = memory_new(count, sizeof *slots);
    for (size_t i = 0; i < trails->slot_count; i++) {
        if (trails->slots[i].node) {
            *slot_for(slots, count, trails->slots[i].key) = trails->slots[i];
        }
    }
    free(trails->slots);
    trails->slots = slots;
    trails->slot_count = count;
}

NEVER_INLINE struct trail_node *look_up(struct trails *trails, uint64_t key, struct binary *binary, enum thread thread,
                                        const uint32_t *pcs, size_t count)
{
    if (2 * arrlenu(trails->all) >= trails->slot_count) {
        grow(trails);
    }
    struct trail_slot *slot = slot_for(trails->slots, trails->slot_count, choice_mix(key));
    if (!slot->node) {
        struct trail_node *node = arena_new(&trails->nodes, 1, sizeof *node);
        node->key = key;
        resolve(trails, binary, thread, pcs, count, &node->trail);
        *slot = (struct trail_slot){choice_mix(key), node};
    }
    return slot->node;
}

const struct trail *trails_find(struct trails *trails, struct binary *binary, enum thread thread, uint32_t pc,
                                const struct core_snapshot *core)
{
    uint32_t pcs[CALLS_MAX];
    pcs[0] = pc;
    const size_t count = core ? walk(core, pcs, 1) : 1;
    uint64_t key = (uintptr_t)binary; /* multiplied first, or an address would make up for a pointer */
    for (size_t i = 0; i < count; i++) {
        key = key * 0x9E3779B97F4A7C15u + pcs[i];
    }
    struct trail_node *latest = trails->latest[thread], *node = latest ? latest->next : NULL;
    if (!node || node->key != key) {
        node = look_up(trails, key, binary, thread, pcs, count);
    }
    if (latest) {
        latest->next = node;
    }
    trails->latest[thread] = node;
    return &node->trail;
}

void trails_free(struct trails *trails)
{
    arrfree(trails->all);
    hmfree(trails->site_ids);
    free(trails->slots);
    arena_free(&trails->arena);
    arena_free(&trails->nodes);
}
