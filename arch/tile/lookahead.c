/* Each register has a slope: by how much it would differ, modulo its width, for each one that the loaded value
 * differed. An instruction that needs a register as a plain integer narrows the range of values to those for which its
 * result stays linear, and one that is not linear at all narrows it to the value itself, which is always sound. */
#include "arch/tile/lookahead.h"

#include <xxhash.h>

#include "arch/riscv/encoding.h"
#include "arch/tile/address_map.h"
#include "base/memory.h"

enum { STEPS_MAX = 1 << 16, COUNTING_TURNS_MIN = 16, COUNTING_WORDS_MAX = 4 };
enum {
    FUNCT3_ADD = 0,
    FUNCT3_SLL = 1,
    FUNCT3_SLT = 2,
    FUNCT3_SLTU = 3,
    FUNCT3_XOR = 4,
    FUNCT3_SRL = 5,
    FUNCT3_AND = 7
};
enum { FUNCT7_SUBTRACT = 0x20, LOAD_UNSIGNED = 4 };

/* Holds any register, read as signed or not, and the difference of two. */
typedef __int128 integer;

struct lookahead {
    struct core *core;
    const struct hart *start;
    struct hart *hart;
    struct poll_analysis *analysis;
    uint32_t value;
    uint64_t slopes[HART_REGISTERS];
    uint32_t sloped; /* the set of those that are not zero */
    uint32_t loads, turns;
    uint64_t turn_digest, other_digest; /* at the last return to the first load, and to another of the same word */
    bool reloaded;                      /* the word was loaded again before the state repeated */
    bool stops_at_loads;
};

static uint32_t variable_bytes(const struct core *core)
{
    return core->code->image->data_bytes + core->code->image->zeroed_bytes;
}

/* Below it is only what calls have left behind. */
static uint32_t stack_offset(const struct hart *hart)
{
    const uint32_t offset = hart->x[HART_SP] - GUEST_RAM_BASE;
    return offset < GUEST_RAM_BYTES ? offset : 0;
}

static uint64_t digest_of(const struct core *core, const struct hart *hart)
{
    uint32_t registers[2][HART_REGISTERS] = {{hart->pc}};
    for (uint32_t live = live_at(core->code, hart->pc); live != 0; live &= live - 1) {
        registers[0][__builtin_ctz(live)] = hart->x[__builtin_ctz(live)];
        registers[1][__builtin_ctz(live)] = hart->high[__builtin_ctz(live)];
    }
    const uint64_t digest =
        XXH3_64bits(registers, sizeof registers[0] << hart->wide) + 3 * XXH3_64bits(hart->ram, variable_bytes(core));
    return digest + 5 * XXH3_64bits(hart->ram + stack_offset(hart), GUEST_RAM_BYTES - stack_offset(hart));
}

uint64_t noc_core_digest(const struct core *core)
{
    return core_is_queue(core) ? 0 : digest_of(core, core->hart);
}

/* Counts a return to the first load. True if nothing has changed since the last one: the wait that the core stood at is
 * over, and it now spins at a later one in the same place. */
static bool spins_later(struct lookahead *lookahead)
{
    const uint64_t before = lookahead->turn_digest;
    lookahead->turn_digest = digest_of(lookahead->core, lookahead->hart);
    return lookahead->turns++ > 0 && lookahead->turn_digest == before;
}

/* Likewise for another instruction that loads the word. */
static bool spins_elsewhere(struct lookahead *lookahead)
{
    const uint64_t before = lookahead->other_digest;
    lookahead->other_digest = digest_of(lookahead->core, lookahead->hart);
    return lookahead->other_digest == before;
}

static bool is_back(const struct lookahead *lookahead)
{
    const struct hart *now = lookahead->hart, *then = lookahead->start;
    for (uint32_t live = live_at(lookahead->core->code, then->pc); live != 0; live &= live - 1) {
        if (hart_register(now, (uint32_t)__builtin_ctz(live)) != hart_register(then, (uint32_t)__builtin_ctz(live))) {
            return false;
        }
    }
    const uint32_t stack = stack_offset(then);
    return memcmp(now->ram, then->ram, variable_bytes(lookahead->core)) == 0 &&
           memcmp(now->ram + stack, then->ram + stack, GUEST_RAM_BYTES - stack) == 0;
}

/* What other threads do inside the coprocessor is no signal, so a look ahead ends there. */
static bool peek_outside(struct core *core, uint32_t address, uint32_t *value)
{
    return !address_map_find(core, address).device->in_coprocessor && address_map_peek(core, address, value);
}

static enum bus_reply load(void *context, uint32_t pc, uint32_t given, uint32_t size_bytes, uint32_t *value)
{
    (void)size_bytes;
    struct lookahead *lookahead = context;
    const uint32_t address = address_map_place(lookahead->core, given);
    struct poll_analysis *analysis = lookahead->analysis;
    const noc_word word = noc_word_at(lookahead->core->worker, address);
    uint32_t whole = lookahead->value;
    if (lookahead->loads++ == (lookahead->stops_at_loads ? 1 : POLL_ANALYSIS_LOADS_MAX)) {
        return BUS_BLOCKED;
    }
    if (word != lookahead->core->word) {
        if (address == INDEX_NONE) {
            return peek_outside(lookahead->core, given, value) ? BUS_DONE : BUS_BLOCKED;
        }
        whole = storage_word(lookahead->core->shared->storage, word);
        analysis->loads[analysis->load_count++] = (struct noc_other_load){word, pc, lookahead->sloped != 0};
    } else if (lookahead->loads > 1) {
        if (pc == lookahead->start->pc && is_back(lookahead)) {
            analysis->outcome = NOC_SPINS;
            return BUS_BLOCKED;
        }
        if (pc == lookahead->start->pc ? spins_later(lookahead) : spins_elsewhere(lookahead)) {
            analysis->leads_to_loop = true;
            return BUS_BLOCKED;
        }
        lookahead->reloaded = true;
    }
    *value = (whole & noc_visible_bits(address)) >> address % 4 * 8;
    return BUS_DONE;
}

/* It counts as one load: of the word in question, if that is one of its halves. */
static enum bus_reply load_double(void *context, uint32_t pc, uint32_t address, uint64_t *value)
{
    struct lookahead *lookahead = context;
    const uint32_t place = address_map_place(lookahead->core, address);
    if (place >= NOC_FIRST_REGISTER) {
        return BUS_BLOCKED;
    }
    const uint32_t half = noc_word_at(lookahead->core->worker, place + 4) == lookahead->core->word;
    uint32_t halves[2];
    storage_read(lookahead->core->shared->storage, (struct noc_span){lookahead->core->worker, place, sizeof halves},
                 halves);
    const enum bus_reply reply = load(context, pc, address + 4 * half, 4, &halves[half]);
    memcpy(value, halves, sizeof halves);
    return reply;
}

/* N-L1-1. It does nothing to Quasar's cache. */
static void fence(void *context)
{
    const struct lookahead *lookahead = context;
    lookahead->analysis->fenced |= lookahead->core->dm_core == NULL;
}

/* An atomic that leaves its word as it was, such as a failed try of a lock, is a poll like any other. */
static enum bus_reply atomic(void *context, uint32_t pc, uint32_t address, enum bus_atomic operation, uint32_t operand,
                             uint32_t *result)
{
    fence(context);
    const enum bus_reply reply =
        operation == ATOMIC_STORE_CONDITIONAL ? BUS_BLOCKED : load(context, pc, address, 4, result);
    return reply == BUS_DONE && hart_atomic_apply(operation, *result, operand) == *result ? BUS_DONE : BUS_BLOCKED;
}

/* The only store that a failed poll can make is the one that drops a line from Quasar's cache. */
static enum bus_reply store_double(void *context, uint32_t pc, uint32_t address, uint64_t value)
{
    (void)pc;
    struct lookahead *lookahead = context;
    const struct mapping to = address_map_find(lookahead->core, address);
    struct noc_span line;
    if (to.device->drops_line == NULL || !to.device->drops_line(lookahead->core, to.at, value, &line)) {
        return BUS_BLOCKED;
    }
    lookahead->analysis->fenced |= noc_spans_overlap(noc_word_span(lookahead->core->word), line);
    return BUS_DONE;
}

static enum bus_reply store(void *context, uint32_t pc, uint32_t address, uint32_t size_bytes, uint32_t value)
{
    (void)size_bytes;
    return store_double(context, pc, address, value);
}

static void narrow_to_the_value(struct lookahead *lookahead)
{
    lookahead->analysis->least = lookahead->analysis->most = 0;
}

/* The low `bits` of a value, as an integer. */
static integer read_as(uint64_t value, uint32_t bits, bool is_signed)
{
    if (bits == 32) {
        return is_signed ? (integer)(int32_t)value : (integer)(uint32_t)value;
    }
    return is_signed ? (integer)(int64_t)value : (integer)value;
}

/* Keeps `number + slope * difference` from `low` to `high`, where `number` already is. */
static void keep_within(struct lookahead *lookahead, integer number, integer slope, integer low, integer high)
{
    if (slope != 0) {
        const integer below = (slope > 0 ? low : high) - number, above = (slope > 0 ? high : low) - number;
        const integer least = slope == 1 ? below : below / slope, most = slope == 1 ? above : above / slope;
        lookahead->analysis->least = least > lookahead->analysis->least ? (int64_t)least : lookahead->analysis->least;
        lookahead->analysis->most = most < lookahead->analysis->most ? (int64_t)most : lookahead->analysis->most;
    }
}

static integer as_integer(struct lookahead *lookahead, uint64_t value, uint64_t slope, uint32_t bits, bool is_signed)
{
    const integer number = read_as(value, bits, is_signed), low = is_signed ? -((integer)1 << (bits - 1)) : 0;
    keep_within(lookahead, number, read_as(slope, bits, true), low, low + ((integer)1 << bits) - 1);
    return number;
}

/* What an instruction works on, and how many of their bits. */
struct operands {
    uint64_t values[2], slopes[2];
    uint32_t bits;
};

static void keep_order(struct lookahead *lookahead, const struct operands *in, bool is_signed)
{
    const integer far = (integer)1 << (in->bits + 8);
    const integer difference = as_integer(lookahead, in->values[0], in->slopes[0], in->bits, is_signed) -
                               as_integer(lookahead, in->values[1], in->slopes[1], in->bits, is_signed);
    keep_within(lookahead, difference, read_as(in->slopes[0], in->bits, true) - read_as(in->slopes[1], in->bits, true),
                difference < 0 ? -far : 0, difference < 0 ? -1 : far);
}

static void keep_equality(struct lookahead *lookahead, const struct operands *in)
{
    const integer difference = read_as(in->values[0] - in->values[1], in->bits, false);
    keep_within(lookahead, difference, read_as(in->slopes[0] - in->slopes[1], in->bits, true), difference != 0,
                difference ? ((integer)1 << in->bits) - 1 : 0);
}

static bool has_immediate(struct fields at)
{
    return at.major == MAJOR_IMMEDIATE || at.major == MAJOR_IMMEDIATE_WORD;
}

static bool works_on_words(struct fields at)
{
    return at.major == MAJOR_IMMEDIATE_WORD || at.major == MAJOR_REGISTER_WORD;
}

/* The slope of the low `bits` of a value, with or without their sign. */
static uint64_t slope_of_low_bits(struct lookahead *lookahead, const struct operands *in, uint32_t bits, bool is_signed)
{
    const uint64_t half = is_signed ? UINT64_C(1) << (bits - 1) : 0, mask = (UINT64_C(1) << bits) - 1;
    keep_within(lookahead, (in->values[0] + half) & mask, read_as(in->slopes[0], in->bits, true), 0, mask);
    return in->slopes[0];
}

static uint64_t slope_of_bit_manipulation(struct lookahead *lookahead, struct fields at, const struct operands *in)
{
    if (extended_bits(at) != 0) {
        return slope_of_low_bits(lookahead, in, extended_bits(at), true);
    }
    if (at.major == MAJOR_REGISTER && at.funct7 == FUNCT7_PACK && at.rs2 == 0) {
        return slope_of_low_bits(lookahead, in, at.funct3 == FUNCT3_XOR ? 16 : 8, false);
    }
    if (at.major == MAJOR_REGISTER && at.funct7 == FUNCT7_SHIFT_AND_ADD) {
        return (in->slopes[0] << at.funct3 / 2) + in->slopes[1];
    }
    if (at.major == MAJOR_REGISTER && at.funct7 == FUNCT7_MINIMUM) {
        const bool is_signed = at.funct3 % 2 == 0, is_maximum = at.funct3 >= 6;
        keep_order(lookahead, in, is_signed);
        return in
            ->slopes[(read_as(in->values[0], 32, is_signed) < read_as(in->values[1], 32, is_signed)) == is_maximum];
    }
    narrow_to_the_value(lookahead);
    return 0;
}

/* Whether the next instruction to read the register only tests it for zero, and is the last. */
static bool is_only_tested(const struct lookahead *lookahead, uint32_t reg)
{
    const struct hart_code *code = lookahead->core->code;
    for (uint32_t pc = lookahead->hart->pc + 4; (pc + 4 - code->base) / 4 < code->count; pc += 4) {
        const struct fields at = fields_at(code, pc);
        if (at.reads >> reg & 1) {
            const bool is_seqz = at.major == MAJOR_IMMEDIATE && at.word >> 20 == 1;
            const bool is_snez = at.major == MAJOR_REGISTER && at.funct7 == 0 && at.rs1 == 0;
            return at.funct3 == FUNCT3_SLTU && (is_seqz || is_snez) &&
                   (at.rd == reg || !(live_at(code, pc + 4) >> reg & 1));
        }
        if (at.major == MAJOR_BRANCH || at.major == MAJOR_JAL || at.major == MAJOR_JALR || at.writes >> reg & 1) {
            break;
        }
    }
    return false;
}

/* The slope of an arithmetic instruction's result. */
static uint64_t slope_of(struct lookahead *lookahead, struct fields at, const struct operands *in)
{
    const uint64_t *values = in->values, *slopes = in->slopes;
    const bool subtracts = !has_immediate(at) && at.funct7 == FUNCT7_SUBTRACT;
    const bool plain = has_immediate(at) || at.funct7 == 0;
    const uint32_t shift = (uint32_t)values[1] & (in->bits - 1);
    if (manipulates_bits(at)) {
        return slope_of_bit_manipulation(lookahead, at, in);
    }
    if (plain && at.funct3 == FUNCT3_XOR && slopes[1] == 0 && read_as(values[1], in->bits, true) == -1) {
        return -slopes[0];
    }
    if (plain && at.funct3 == FUNCT3_XOR && is_only_tested(lookahead, at.rd)) {
        keep_equality(lookahead, in);
        return 0;
    }
    if (at.funct3 == FUNCT3_ADD && (plain || subtracts)) {
        return subtracts ? slopes[0] - slopes[1] : slopes[0] + slopes[1];
    }
    if (plain && (at.funct3 == FUNCT3_SLT || at.funct3 == FUNCT3_SLTU)) {
        keep_order(lookahead, in, at.funct3 == FUNCT3_SLT);
        return 0;
    }
    if (plain && slopes[1] == 0 && at.funct3 == FUNCT3_SLL) {
        return slopes[0] << shift;
    }
    if (plain && slopes[1] == 0 && at.funct3 == FUNCT3_SRL && slopes[0] % (UINT64_C(1) << shift) == 0) {
        as_integer(lookahead, values[0], slopes[0], in->bits, at.funct7 & FUNCT7_SUBTRACT);
        return (uint64_t)(read_as(slopes[0], in->bits, true) >> shift);
    }
    const uint32_t fixed = slopes[0] == 0 ? 0 : 1;
    const integer mask = read_as(values[fixed], in->bits, false);
    if (plain && at.funct3 == FUNCT3_AND && slopes[fixed] == 0 && (mask & (mask + 1)) == 0) {
        keep_within(lookahead, values[!fixed] & mask, read_as(slopes[!fixed], in->bits, true), 0, mask);
        return slopes[!fixed];
    }
    narrow_to_the_value(lookahead);
    return 0;
}

static void set_slope(struct lookahead *lookahead, uint32_t reg, uint64_t slope)
{
    lookahead->slopes[reg] = reg == 0 ? 0 : lookahead->hart->wide ? slope : (uint32_t)slope;
    lookahead->sloped = (lookahead->sloped & ~(1U << reg)) | (uint32_t)(lookahead->slopes[reg] != 0) << reg;
}

/* RV64 has just extended a word into the register, which is linear as long as the word does not wrap around. */
static void follow_extension(struct lookahead *lookahead, uint32_t reg, bool is_signed)
{
    as_integer(lookahead, lookahead->hart->x[reg], lookahead->slopes[reg], 32, is_signed);
    set_slope(lookahead, reg, (uint64_t)read_as(lookahead->slopes[reg], 32, true));
}

static void forget_dead_registers(struct lookahead *lookahead)
{
    for (uint32_t dead = lookahead->sloped & ~live_at(lookahead->core->code, lookahead->hart->pc); dead;
         dead &= dead - 1) {
        set_slope(lookahead, (uint32_t)__builtin_ctz(dead), 0);
    }
}

/* Called before the instruction runs. */
static void follow(struct lookahead *lookahead, struct fields at)
{
    uint64_t slope = 0;
    if (at.reads & lookahead->sloped) {
        const bool immediate = has_immediate(at);
        const struct operands in = {
            {hart_register(lookahead->hart, at.rs1),
             immediate ? (uint64_t)((int32_t)at.word >> 20) : hart_register(lookahead->hart, at.rs2)},
            {lookahead->slopes[at.rs1], immediate ? 0 : lookahead->slopes[at.rs2]},
            lookahead->hart->wide && !works_on_words(at) ? 64 : 32};
        lookahead->analysis->used |= at.major != MAJOR_STORE;
        if (immediate || at.major == MAJOR_REGISTER || at.major == MAJOR_REGISTER_WORD) {
            slope = slope_of(lookahead, at, &in);
        } else if (at.major != MAJOR_BRANCH) {
            narrow_to_the_value(lookahead);
        } else if (at.funct3 < 2) {
            keep_equality(lookahead, &in);
        } else {
            keep_order(lookahead, &in, at.funct3 < 6);
        }
    }
    if (at.writes) {
        set_slope(lookahead, at.rd, slope);
    }
}

/* The load itself sees only some of the word's bits. */
static void follow_the_load(struct lookahead *lookahead, struct fields at)
{
    const uint32_t address =
        address_map_place(lookahead->core, lookahead->hart->x[at.rs1] + (uint32_t)((int32_t)at.word >> 20));
    const uint32_t bits = 8U << at.funct3 % LOAD_UNSIGNED;
    uint32_t mask = noc_visible_bits(address);
    if (bits < 32) {
        mask &= ((1U << bits) - 1) >> (at.funct3 < LOAD_UNSIGNED);
    }
    if (address % 4 != 0 || at.major == MAJOR_ATOMIC) {
        narrow_to_the_value(lookahead);
    } else if (mask != UINT32_MAX) {
        keep_within(lookahead, lookahead->value & mask, 1, 0, mask);
    }
}

static bool counts_its_turns(const struct lookahead *lookahead)
{
    const struct poll_analysis *analysis = lookahead->analysis;
    noc_word words[COUNTING_WORDS_MAX];
    uint32_t count = 0;
    for (uint32_t i = 0; i < analysis->load_count; i++) {
        uint32_t known = 0;
        while (known < count && words[known] != analysis->loads[i].word) {
            known++;
        }
        if (known == COUNTING_WORDS_MAX) {
            return false;
        }
        words[known] = analysis->loads[i].word;
        count += known == count;
    }
    return analysis->used;
}

/* Leaves the system's spare hart where it stopped. */
static void look(struct lookahead *lookahead)
{
    const struct core *core = lookahead->core;
    struct poll_analysis *analysis = lookahead->analysis;
    const struct bus bus = {lookahead,
                            load,
                            store,
                            core->map->has_atomics ? atomic : NULL,
                            .fence = fence,
                            .load_double = load_double,
                            .store_double = store_double};
    hart_code_find_live(core->code);
    analysis->outcome = NOC_PASSES;
    analysis->least = INT32_MIN;
    analysis->most = INT32_MAX;
    analysis->used = analysis->fenced = analysis->leads_to_loop = false;
    analysis->load_count = 0;
    hart_copy(lookahead->hart, lookahead->start);

    const struct fields first = fields_at(core->code, lookahead->hart->pc);
    follow_the_load(lookahead, first);
    uint32_t one = 1, steps = STEPS_MAX;
    enum hart_stop stop = hart_run(lookahead->hart, core->code, &bus, &one);
    set_slope(lookahead, first.rd, 1);
    if (lookahead->hart->wide) {
        follow_extension(lookahead, first.rd, first.funct3 < LOAD_UNSIGNED);
    }
    for (forget_dead_registers(lookahead); stop == HART_OUT_OF_STEPS && lookahead->sloped && steps > 0; steps--) {
        const struct fields at = fields_at(core->code, lookahead->hart->pc);
        follow(lookahead, at);
        one = 1;
        stop = hart_run(lookahead->hart, core->code, &bus, &one);
        if (at.writes && works_on_words(at)) {
            follow_extension(lookahead, at.rd, true);
        }
        forget_dead_registers(lookahead);
    }
    if (stop == HART_OUT_OF_STEPS) {
        stop = hart_run(lookahead->hart, core->code, &bus, &steps);
    }
    if (lookahead->turns >= COUNTING_TURNS_MIN &&
        (lookahead->loads > POLL_ANALYSIS_LOADS_MAX || stop == HART_OUT_OF_STEPS) && counts_its_turns(lookahead)) {
        analysis->outcome = NOC_COUNTS;
    }
}

void noc_look_ahead_from(struct core *core, const struct hart *start, uint32_t value, struct poll_analysis *analysis)
{
    struct lookahead lookahead = {core, start, core->shared->spare, analysis, value};
    look(&lookahead);
    if (lookahead.sloped || (analysis->outcome != NOC_PASSES && lookahead.reloaded)) {
        narrow_to_the_value(&lookahead);
    }
}

void noc_look_ahead(struct core *core, uint32_t value, struct poll_analysis *analysis)
{
    noc_look_ahead_from(core, core->hart, value, analysis);
}

uint64_t noc_look_to_next_access(struct core *core, const struct hart *start, uint32_t value,
                                 struct poll_analysis *analysis)
{
    struct lookahead lookahead = {core, start, core->shared->spare, analysis, value, .stops_at_loads = true};
    look(&lookahead);
    return digest_of(lookahead.core, lookahead.hart) + 7 * XXH3_64bits(lookahead.slopes, sizeof lookahead.slopes);
}
