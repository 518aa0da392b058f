/* Each register has a slope: by how much it would differ, modulo 2^32, for each one that the loaded value differed. An
 * instruction that needs a register as a plain integer narrows the range of values to those for which its result stays
 * linear, and one that is not linear at all narrows it to the value itself, which is always sound. */
#include "arch/noc/lookahead.h"

#include <xxhash.h>

#include "arch/noc/encoding.h"
#include "arch/noc/interface.h"
#include "base/memory.h"

enum { STEPS_MAX = 1 << 16, COUNTING_TURNS_MIN = 16, COUNTING_WORDS_MAX = 4 };
enum { FUNCT3_ADD = 0, FUNCT3_SLL = 1, FUNCT3_SLT = 2, FUNCT3_SLTU = 3, FUNCT3_SRL = 5, FUNCT3_AND = 7 };
enum { FUNCT7_SUBTRACT = 0x20, LOAD_UNSIGNED = 4 };

struct scout {
    struct noc_machine *machine;
    const struct noc_core *core;
    struct hart *hart;
    struct noc_outlook *outlook;
    uint32_t value;
    uint32_t slopes[HART_REGISTERS], sloped; /* `sloped` is the set of those that are not zero */
    uint32_t loads, turns;
    uint64_t turn_digest;
    bool reloaded; /* the word was loaded again before the state repeated */
};

static uint32_t index_of(uint32_t pc)
{
    return (pc - GUEST_CODE_BASE) / 4;
}

static uint32_t variable_bytes(const struct noc_core *core)
{
    return core->code->image->data_bytes + core->code->image->zeroed_bytes;
}

/* Below it is only what calls have left behind. */
static uint32_t stack_offset(const struct hart *hart)
{
    const uint32_t offset = hart->x[HART_SP] - GUEST_RAM_BASE;
    return offset < GUEST_RAM_BYTES ? offset : 0;
}

static uint64_t digest_of(const struct noc_core *core, const struct hart *hart)
{
    uint32_t registers[HART_REGISTERS] = {hart->pc};
    for (uint32_t live = core->code->live[index_of(hart->pc)]; live != 0; live &= live - 1) {
        registers[__builtin_ctz(live)] = hart->x[__builtin_ctz(live)];
    }
    const uint64_t digest = XXH3_64bits(registers, sizeof registers) + 3 * XXH3_64bits(hart->ram, variable_bytes(core));
    return digest + 5 * XXH3_64bits(hart->ram + stack_offset(hart), GUEST_RAM_BYTES - stack_offset(hart));
}

uint64_t noc_core_digest(const struct noc_machine *machine, uint32_t index)
{
    return digest_of(&machine->cores[index], machine->cores[index].hart);
}

/* Counts a return to the first load. True if nothing has changed since the last one: the wait that the core stood at is
 * over, and it now spins at a later one in the same place. */
static bool spins_later(struct scout *scout)
{
    const uint64_t before = scout->turn_digest;
    scout->turn_digest = digest_of(scout->core, scout->hart);
    return scout->turns++ > 0 && scout->turn_digest == before;
}

static bool is_back(const struct scout *scout)
{
    const struct hart *now = scout->hart, *then = scout->core->hart;
    for (uint32_t live = scout->core->code->live[index_of(then->pc)]; live != 0; live &= live - 1) {
        if (now->x[__builtin_ctz(live)] != then->x[__builtin_ctz(live)]) {
            return false;
        }
    }
    const uint32_t stack = stack_offset(then);
    return memcmp(now->ram, then->ram, variable_bytes(scout->core)) == 0 &&
           memcmp(now->ram + stack, then->ram + stack, GUEST_RAM_BYTES - stack) == 0;
}

static enum bus_reply load(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t *value)
{
    (void)size_bytes;
    struct scout *scout = context;
    struct noc_outlook *outlook = scout->outlook;
    const noc_word word = noc_word_at(scout->core->worker, address);
    uint32_t unit, index, whole = scout->value;
    if (scout->loads++ == NOC_OUTLOOK_LOADS_MAX) {
        return BUS_BLOCKED;
    }
    if (word != scout->core->word) {
        if (address >= scout->machine->facts.l1_end && !noc_counter_at(address, &unit, &index) &&
            !noc_stream_at(address, &unit, &index)) {
            return noc_interface_peek(scout->machine, scout->core->worker, address, value) ? BUS_DONE : BUS_BLOCKED;
        }
        whole = *noc_storage_word(&scout->machine->fabric.storage, word);
        outlook->loads[outlook->load_count++] = (struct noc_other_load){word, pc, scout->sloped != 0};
    } else if (scout->loads > 1) {
        if (pc == scout->core->hart->pc && is_back(scout)) {
            outlook->course = NOC_SPINS;
            return BUS_BLOCKED;
        }
        if (pc == scout->core->hart->pc && spins_later(scout)) {
            return BUS_BLOCKED;
        }
        scout->reloaded = true;
    }
    *value = (whole & noc_visible_bits(address)) >> address % 4 * 8;
    return BUS_DONE;
}

static enum bus_reply store(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value)
{
    (void)context, (void)pc, (void)address, (void)size_bytes, (void)value;
    return BUS_BLOCKED;
}

static void fence(void *context)
{
    ((struct scout *)context)->outlook->fenced = true;
}

static void narrow_to_the_value(struct scout *scout)
{
    scout->outlook->least = scout->outlook->most = 0;
}

/* Keeps `number + slope * difference` from `low` to `high`, where `number` already is. */
static void keep_within(struct scout *scout, int64_t number, int64_t slope, int64_t low, int64_t high)
{
    if (slope != 0) {
        const int64_t least = (slope > 0 ? low - number : high - number) / slope;
        const int64_t most = (slope > 0 ? high - number : low - number) / slope;
        scout->outlook->least = least > scout->outlook->least ? least : scout->outlook->least;
        scout->outlook->most = most < scout->outlook->most ? most : scout->outlook->most;
    }
}

static int64_t as_integer(struct scout *scout, uint32_t value, uint32_t slope, bool is_signed)
{
    const int64_t number = is_signed ? (int64_t)(int32_t)value : value;
    keep_within(scout, number, (int32_t)slope, is_signed ? INT32_MIN : 0, is_signed ? INT32_MAX : UINT32_MAX);
    return number;
}

static void keep_order(struct scout *scout, const uint32_t values[2], const uint32_t slopes[2], bool is_signed)
{
    const int64_t far = INT64_C(1) << 40;
    const int64_t difference =
        as_integer(scout, values[0], slopes[0], is_signed) - as_integer(scout, values[1], slopes[1], is_signed);
    keep_within(scout, difference, (int64_t)(int32_t)slopes[0] - (int32_t)slopes[1], difference < 0 ? -far : 0,
                difference < 0 ? -1 : far);
}

static void keep_equality(struct scout *scout, const uint32_t values[2], const uint32_t slopes[2])
{
    const uint32_t difference = values[0] - values[1];
    keep_within(scout, difference, (int32_t)(slopes[0] - slopes[1]), difference != 0, difference ? UINT32_MAX : 0);
}

/* The slope of an arithmetic instruction's result. */
static uint32_t slope_of(struct scout *scout, struct fields at, const uint32_t values[2], const uint32_t slopes[2])
{
    const bool subtracts = at.major == MAJOR_REGISTER && at.funct7 == FUNCT7_SUBTRACT;
    const bool plain = at.major == MAJOR_IMMEDIATE || at.funct7 == 0;
    const uint32_t shift = values[1] & 31;
    if (at.funct3 == FUNCT3_ADD && (plain || subtracts)) {
        return subtracts ? slopes[0] - slopes[1] : slopes[0] + slopes[1];
    }
    if (plain && (at.funct3 == FUNCT3_SLT || at.funct3 == FUNCT3_SLTU)) {
        keep_order(scout, values, slopes, at.funct3 == FUNCT3_SLT);
        return 0;
    }
    if (plain && slopes[1] == 0 && at.funct3 == FUNCT3_SLL) {
        return slopes[0] << shift;
    }
    if (plain && slopes[1] == 0 && at.funct3 == FUNCT3_SRL && slopes[0] % (1U << shift) == 0) {
        as_integer(scout, values[0], slopes[0], at.funct7 == FUNCT7_SUBTRACT);
        return (uint32_t)((int32_t)slopes[0] >> shift);
    }
    const uint32_t fixed = slopes[0] == 0 ? 0 : 1, mask = values[fixed];
    if (plain && at.funct3 == FUNCT3_AND && slopes[fixed] == 0 && (mask & (mask + 1)) == 0) {
        keep_within(scout, values[!fixed] & mask, (int32_t)slopes[!fixed], 0, mask);
        return slopes[!fixed];
    }
    narrow_to_the_value(scout);
    return 0;
}

static void set_slope(struct scout *scout, uint32_t reg, uint32_t slope)
{
    scout->slopes[reg] = reg == 0 ? 0 : slope;
    scout->sloped = (scout->sloped & ~(1U << reg)) | (uint32_t)(scout->slopes[reg] != 0) << reg;
}

static void forget_dead_registers(struct scout *scout)
{
    for (uint32_t dead = scout->sloped & ~scout->core->code->live[index_of(scout->hart->pc)]; dead; dead &= dead - 1) {
        set_slope(scout, (uint32_t)__builtin_ctz(dead), 0);
    }
}

/* Called before the instruction runs. */
static void follow(struct scout *scout, struct fields at)
{
    uint32_t slope = 0;
    if (at.reads & scout->sloped) {
        const bool immediate = at.major == MAJOR_IMMEDIATE;
        const uint32_t values[2] = {scout->hart->x[at.rs1],
                                    immediate ? (uint32_t)((int32_t)at.word >> 20) : scout->hart->x[at.rs2]};
        const uint32_t slopes[2] = {scout->slopes[at.rs1], immediate ? 0 : scout->slopes[at.rs2]};
        scout->outlook->used |= at.major != MAJOR_STORE;
        if (immediate || at.major == MAJOR_REGISTER) {
            slope = slope_of(scout, at, values, slopes);
        } else if (at.major != MAJOR_BRANCH) {
            narrow_to_the_value(scout);
        } else if (at.funct3 < 2) {
            keep_equality(scout, values, slopes);
        } else {
            keep_order(scout, values, slopes, at.funct3 < 6);
        }
    }
    if (at.writes) {
        set_slope(scout, at.rd, slope);
    }
}

/* The load itself sees only some of the word's bits. */
static void follow_the_load(struct scout *scout, struct fields at)
{
    const uint32_t address = scout->hart->x[at.rs1] + (uint32_t)((int32_t)at.word >> 20);
    const uint32_t bits = 8U << at.funct3 % LOAD_UNSIGNED;
    uint32_t mask = noc_visible_bits(address);
    if (bits < 32) {
        mask &= ((1U << bits) - 1) >> (at.funct3 < LOAD_UNSIGNED);
    }
    if (address % 4 != 0) {
        narrow_to_the_value(scout);
    } else if (mask != UINT32_MAX) {
        keep_within(scout, scout->value & mask, 1, 0, mask);
    }
}

static bool counts_its_turns(const struct scout *scout)
{
    const struct noc_outlook *outlook = scout->outlook;
    noc_word words[COUNTING_WORDS_MAX];
    uint32_t count = 0;
    for (uint32_t i = 0; i < outlook->load_count; i++) {
        uint32_t known = 0;
        while (known < count && words[known] != outlook->loads[i].word) {
            known++;
        }
        if (known == COUNTING_WORDS_MAX) {
            return false;
        }
        words[known] = outlook->loads[i].word;
        count += known == count;
    }
    return outlook->used;
}

void noc_look_ahead(struct noc_machine *machine, uint32_t index, uint32_t value, struct noc_outlook *outlook)
{
    const struct noc_core *core = &machine->cores[index];
    struct scout scout = {machine, core, machine->spare, outlook, value};
    const struct bus bus = {.context = &scout, .load = load, .store = store, .fence = fence};
    outlook->course = NOC_PASSES;
    outlook->least = INT32_MIN;
    outlook->most = INT32_MAX;
    outlook->used = outlook->fenced = false;
    outlook->load_count = 0;
    hart_copy(scout.hart, core->hart);

    const struct fields first = fields_at(core->code->image, index_of(scout.hart->pc));
    follow_the_load(&scout, first);
    uint32_t one = 1, steps = STEPS_MAX;
    enum hart_stop stop = hart_run(scout.hart, core->code->decoded, &bus, &one);
    set_slope(&scout, first.rd, 1);
    for (forget_dead_registers(&scout); stop == HART_OUT_OF_STEPS && scout.sloped && steps > 0; steps--) {
        follow(&scout, fields_at(core->code->image, index_of(scout.hart->pc)));
        one = 1;
        stop = hart_run(scout.hart, core->code->decoded, &bus, &one);
        forget_dead_registers(&scout);
    }
    if (stop == HART_OUT_OF_STEPS) {
        stop = hart_run(scout.hart, core->code->decoded, &bus, &steps);
    }
    if (scout.turns >= COUNTING_TURNS_MIN && (scout.loads > NOC_OUTLOOK_LOADS_MAX || stop == HART_OUT_OF_STEPS) &&
        counts_its_turns(&scout)) {
        outlook->course = NOC_COUNTS;
    }
    if (scout.sloped || (outlook->course != NOC_PASSES && scout.reloaded)) {
        narrow_to_the_value(&scout);
    }
}
