/* The order of the vector unit's work, cycle by cycle (SFPLOADMACRO.md, and "Instruction scheduling" on each page). A
 * thread is taken to pass one instruction a cycle, whichever unit it is for, as it does from a full queue or a replay.
 * What software must avoid at that pace gives unknown lanes. */
#include "arch/tensix/data/sfpu/unit.h"
#include "base/memory.h"

/* The low three bits of a macro's byte for a sub-unit, and its top two. */
enum { SCHEDULE_NOTHING, SCHEDULE_UNDEFINED, SCHEDULE_NOP, SCHEDULE_STORE, SCHEDULE_TEMPLATE };
enum { USES_BONUS = 0x40, REPLACES_VB = 0x80 };
enum { MISC_LOAD_MODE_SHIFT = 4, MISC_DELAY_KIND_SHIFT = 8, INDEX_LREGS = 0xF0 };

static uint32_t macro_word(const struct sfpu *sfpu, uint32_t which)
{
    return sfpu->macro_config[which].bits[0];
}

static bool is_real(const struct instruction *instruction)
{
    return instruction->opcode != 0 && instruction->opcode != SFPNOP;
}

static bool moves_lanes(const struct instruction *instruction)
{
    return instruction->opcode == SFPSHFT2 && instruction->mode >= 2 && instruction->mode <= 4;
}

static bool has_scheduled(const struct pipeline *pipeline)
{
    return (pipeline->delays[0] | pipeline->delays[1] | pipeline->delays[2] | pipeline->delays[3]) != 0;
}

/* Whether a cycle with no instruction would change nothing. */
static bool is_idle(const struct pipeline *pipeline)
{
    return !has_scheduled(pipeline) && pipeline->writes[pipeline->cycle % 2].count == 0 &&
           pipeline->swap.instruction.opcode == 0;
}

/* The instructions whose results take the path that a shift across lanes still holds in its second cycle. */
static bool follows_badly(const struct instruction *instruction)
{
    return instruction->opcode != SFPTRANSP && !moves_lanes(instruction);
}

/* Whether two sub-units want the same thing in this cycle: see the notes to SFPLOADMACRO.md's table. */
static bool collides(const struct pipeline *pipeline, const struct instruction *running, enum sub_unit unit)
{
    const struct instruction *simple = &running[SUB_UNIT_SIMPLE], *round = &running[SUB_UNIT_ROUND];
    if (unit == SUB_UNIT_MAD) {
        return simple->opcode == SFPSWAP;
    }
    if (unit != SUB_UNIT_SIMPLE && unit != SUB_UNIT_ROUND) {
        return false;
    }
    return pipeline->was_swapping || (pipeline->was_moving_lanes && follows_badly(&running[unit])) ||
           (is_real(simple) && is_real(round) && (simple->target == LREG_BONUS) == (round->target == LREG_BONUS));
}

static void mark_writes(struct writes *writes, uint32_t first, uint32_t lregs, uint32_t lanes)
{
    for (uint32_t i = first; i < writes->count; i++) {
        for (size_t lane = 0; bit_at(lregs, writes->list[i].lreg) && lane < LANES; lane++) {
            writes->list[i].value.unknown_flags[lane] |= lane_in(lanes, lane) ? UNKNOWN_UNDESCRIBED : 0;
        }
    }
}

/* An instruction that a thread issues right after a slow one may see the old value or the new, by how far apart they
 * come. If a macro scheduled either, it sees the old. */
static void hide_late_results(struct step *step, struct vector hidden[LREGS_WRITABLE])
{
    const struct pipeline *pipeline = &step->sfpu->pipeline;
    for (uint32_t left = pipeline->late_lregs; left != 0; left &= left - 1) {
        const int lreg = __builtin_ctz(left);
        hidden[lreg] = *step->lregs[lreg];
        unknown_flags_add_to_all(hidden[lreg].unknown_flags, UNKNOWN_UNDESCRIBED);
        step->lregs[lreg] = &hidden[lreg];
    }
}

/* Returns the set of LRegs that it will write in the next cycle. */
static uint32_t execute(struct tensix *tensix, struct sfpu *sfpu, const struct instruction *instruction,
                        enum sub_unit unit, bool is_issued, bool is_spoilt)
{
    struct vector hidden[LREGS_WRITABLE];
    struct step step;
    step_start(&step, tensix, sfpu);
    step.instruction = *instruction;
    if (is_issued) {
        hide_late_results(&step, hidden);
    }
    const uint32_t first = step.results->count, first_late = step.late_results->count;
    step_run(&step);
    /* Erratum TEN-2932: while indices are tracked, only loads, swaps and transposes can write their LRegs. */
    const uint32_t indexed =
        unit == SUB_UNIT_LOAD || instruction->opcode == SFPTRANSP ? 0 : sfpu->configured[ENABLE_DEST_INDEX];
    if (RARELY(is_spoilt || indexed != 0)) {
        mark_writes(step.results, first, is_spoilt ? UINT32_MAX : INDEX_LREGS, is_spoilt ? ALL_LANES : indexed);
        mark_writes(step.late_results, first_late, is_spoilt ? UINT32_MAX : INDEX_LREGS,
                    is_spoilt ? ALL_LANES : indexed);
    }
    uint32_t late_lregs = 0;
    for (uint32_t i = first_late; i < step.late_results->count; i++) {
        late_lregs |= 1U << step.late_results->list[i].lreg;
    }
    return late_lregs;
}

/* Takes the instructions whose delay is over, and counts the others down. */
static void take_due(struct sfpu *sfpu, bool has_issue, struct instruction *running)
{
    struct pipeline *pipeline = &sfpu->pipeline;
    bool counts = true;
    for (enum sub_unit unit = 0; unit < SUB_UNIT_LOAD; unit++) {
        if (pipeline->delays[unit] & 1) {
            running[unit] = pipeline->scheduled[unit][0];
            pipeline->delays[unit] &= (uint8_t)~1U;
        }
        counts &= has_issue || pipeline->delays[unit] == 0 ||
                  !bit_at(macro_word(sfpu, MACRO_MISC), MISC_DELAY_KIND_SHIFT + unit);
    }
    for (enum sub_unit unit = 0; counts && unit < SUB_UNIT_LOAD; unit++) {
        memmove(pipeline->scheduled[unit], pipeline->scheduled[unit] + 1,
                (MACRO_DELAYS - 1) * sizeof pipeline->scheduled[unit][0]);
        pipeline->delays[unit] >>= 1;
    }
}

/* `issued` may be NULL. It is dropped if a macro has its sub-unit. */
static void run_cycle(struct tensix *tensix, struct sfpu *sfpu, const struct instruction *issued)
{
    /* A load sees Dest before a store changes it, and all see the flags before the simple sub-unit does. */
    static const uint8_t order[] = {SUB_UNIT_LOAD, SUB_UNIT_MAD, SUB_UNIT_ROUND, SUB_UNIT_STORE, SUB_UNIT_SIMPLE};
    struct pipeline *pipeline = &sfpu->pipeline;
    struct writes *writes = &pipeline->writes[pipeline->cycle % 2];
    struct instruction running[SUB_UNITS] = {0};
    if (has_scheduled(pipeline)) {
        take_due(sfpu, issued != NULL, running);
    }
    enum sub_unit issued_to = issued ? sfpu_sub_unit(sfpu, issued->opcode) : SUB_UNITS;
    if (issued_to != SUB_UNITS && running[issued_to].opcode == 0) {
        running[issued_to] = *issued;
    } else {
        issued_to = SUB_UNITS;
    }
    pipeline->was_swapping = pipeline->swap.instruction.opcode != 0;
    if (pipeline->was_swapping) {
        struct step step;
        step_start(&step, tensix, sfpu);
        sfpu_finish_swap(&step);
    }
    uint32_t late_lregs = 0;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        const enum sub_unit unit = order[i];
        if (is_real(&running[unit])) {
            const bool is_issued = unit == issued_to;
            const uint32_t late =
                execute(tensix, sfpu, &running[unit], unit, is_issued, collides(pipeline, running, unit));
            late_lregs = is_issued ? late : late_lregs;
        }
    }
    for (uint32_t i = 0; i < writes->count; i++) {
        lreg_write(sfpu, &writes->list[i]);
    }
    writes->count = 0;
    pipeline->cycle++;
    pipeline->late_lregs = late_lregs;
    pipeline->was_moving_lanes = moves_lanes(&running[SUB_UNIT_ROUND]);
    pipeline->stalls_all =
        issued_to != SUB_UNITS && (issued->opcode == SFPSWAP || (sfpu->is_blackhole && moves_lanes(issued)));
    pipeline->repeats_next = false;
}

/* Nothing that is counted in cycles lasts longer than its delay and a second cycle. */
static void run_idle(struct tensix *tensix, struct sfpu *sfpu, uint32_t cycles)
{
    for (uint32_t i = 0; i < cycles && i < MACRO_DELAYS + 2 && (i == 0 || !is_idle(&sfpu->pipeline)); i++) {
        run_cycle(tensix, sfpu, NULL);
    }
}

static void catch_up(struct tensix *tensix, struct sfpu *sfpu)
{
    struct pipeline *pipeline = &sfpu->pipeline;
    const struct tensix_thread *thread = tensix->thread;
    run_idle(tensix, sfpu, pipeline->thread == thread->id ? pipeline->steps_left - thread->steps_left : UINT32_MAX);
    pipeline->thread = thread->id;
    pipeline->steps_left = thread->steps_left;
}

static bool is_users_turn(const struct tensix *tensix)
{
    const struct sfpu *sfpu = tensix->values->sfpu;
    return sfpu->started && sfpu->pipeline.thread == tensix->thread->id;
}

void sfpu_catch_up(struct tensix *tensix)
{
    if (is_users_turn(tensix)) {
        catch_up(tensix, tensix->values->sfpu);
    }
}

void sfpu_drain(struct tensix *tensix)
{
    if (is_users_turn(tensix)) {
        run_idle(tensix, tensix->values->sfpu, UINT32_MAX);
    }
}

static struct instruction scheduled_instruction(const struct sfpu *sfpu, const struct instruction *load,
                                                enum sub_unit unit, uint32_t byte)
{
    const uint32_t choice = byte % 8, misc = macro_word(sfpu, MACRO_MISC);
    const uint32_t word = choice >= SCHEDULE_TEMPLATE ? macro_word(sfpu, MACRO_TEMPLATES + choice - SCHEDULE_TEMPLATE)
                                                      : (uint32_t)(choice == SCHEDULE_STORE ? SFPSTORE : SFPNOP) << 24;
    if (sfpu_sub_unit(sfpu, word >> 24) != unit) {
        return (struct instruction){.opcode = SFPNOP};
    }
    struct instruction instruction = sfpu_decode(sfpu, word, load->address);
    if (unit == SUB_UNIT_STORE) {
        const bool has_loads_mode = bit_at(misc, MISC_LOAD_MODE_SHIFT + bits_at(load->word, 22, 2));
        instruction.d = byte & USES_BONUS ? LREG_BONUS : byte & REPLACES_VB ? instruction.d : load->d;
        instruction.mode = has_loads_mode ? load->mode : (uint8_t)bits_at(misc, 0, 4);
    } else {
        *(byte & REPLACES_VB ? &instruction.b : &instruction.c) = load->d;
        instruction.d = load->d;
        instruction.target = byte & USES_BONUS ? LREG_BONUS : load->d;
    }
    return instruction;
}

/* A byte takes the place of whatever was due at its time, even if it schedules nothing, unless that is the next cycle.
 */
static void schedule(struct tensix *tensix, struct sfpu *sfpu, const struct instruction *load)
{
    struct pipeline *pipeline = &sfpu->pipeline;
    const uint32_t sequence = macro_word(sfpu, MACRO_SEQUENCES + bits_at(load->word, 22, 2));
    for (enum sub_unit unit = 0; unit < SUB_UNIT_LOAD; unit++) {
        const uint32_t byte = bits_at(sequence, 8 * unit, 8), delay = bits_at(byte, 3, 3);
        if (byte % 8 != SCHEDULE_NOTHING) {
            const struct instruction instruction = scheduled_instruction(sfpu, load, unit, byte);
            tensix_undefined_if(tensix,
                                byte % 8 == SCHEDULE_UNDEFINED || (unit == SUB_UNIT_STORE && !is_real(&instruction)),
                                "T-UB-16", "an SFPU macro schedules something that its sub-unit cannot take");
            pipeline->scheduled[unit][delay] = instruction;
            pipeline->delays[unit] |= (uint8_t)(1U << delay);
        } else if (delay != 0) {
            pipeline->delays[unit] &= (uint8_t) ~(1U << delay);
        }
    }
}

static bool is_uniform(const struct vector *vector)
{
    return !unknown_flags_any(vector->unknown_flags) &&
           memcmp(vector->bits, vector->bits + 1, sizeof vector->bits - 4) == 0;
}

static bool has_one_macro(const struct sfpu *sfpu, uint32_t index)
{
    const struct vector *sequence = &sfpu->macro_config[MACRO_SEQUENCES + index];
    bool has_one = is_uniform(sequence) && is_uniform(&sfpu->macro_config[MACRO_MISC]);
    for (enum sub_unit unit = 0; unit < SUB_UNIT_LOAD; unit++) {
        const uint32_t choice = bits_at(sequence->bits[0], 8 * unit, 3);
        has_one &= choice < SCHEDULE_TEMPLATE || is_uniform(&sfpu->macro_config[choice - SCHEDULE_TEMPLATE]);
    }
    return has_one;
}

/* Unless that has been turned off, an instruction whose VD is 12 or more only becomes a macro's template. */
static bool write_template(struct tensix *tensix, struct sfpu *sfpu, const struct instruction *instruction)
{
    if (sfpu->configured[DISABLE_BACKDOOR_LOAD] != 0) {
        return tensix_gap(tensix, "DISABLE_BACKDOOR_LOAD in only some lanes of the SFPU");
    }
    run_cycle(tensix, sfpu, &(struct instruction){.opcode = SFPNOP});
    vector_fill(&sfpu->macro_config[instruction->d - LREG_FIRST_TEMPLATE], instruction->word, 0);
    /* An erratum. */
    sfpu->pipeline.repeats_next = instruction->opcode == SFPSWAP && !sfpu->is_blackhole;
    return true;
}

static bool issue(struct tensix *tensix, struct sfpu *sfpu, const struct instruction *instruction)
{
    const struct pipeline *pipeline = &sfpu->pipeline;
    if (instruction->opcode != SFPNOP &&
        (pipeline->stalls_all || (sfpu->is_blackhole && (pipeline->late_lregs & sfpu_reads_seen(instruction))))) {
        run_cycle(tensix, sfpu, NULL);
    }
    if (instruction->d >= LREG_FIRST_TEMPLATE && instruction->opcode != SFPCONFIG &&
        sfpu->configured[DISABLE_BACKDOOR_LOAD] != ALL_LANES) {
        return write_template(tensix, sfpu, instruction);
    }
    if (instruction->opcode == SFPLOADMACRO && !has_one_macro(sfpu, bits_at(instruction->word, 22, 2))) {
        return tensix_gap(tensix, "an SFPU macro that is unknown, or differs between lanes");
    }
    run_cycle(tensix, sfpu, instruction);
    if (instruction->opcode == SFPLOADMACRO) {
        schedule(tensix, sfpu, instruction);
    }
    return true;
}

bool sfpu_issue(struct tensix *tensix, uint32_t word, uint32_t address)
{
    struct sfpu *sfpu = sfpu_of(tensix);
    catch_up(tensix, sfpu);
    sfpu->pipeline.steps_left--;
    if (sfpi_is_at_gate(tensix, sfpu)) {
        /* The compiler keeps its instructions far enough from the others. */
        if (!is_idle(&sfpu->pipeline)) {
            sfpi_flush(tensix, sfpu);
            run_cycle(tensix, sfpu, &(struct instruction){.opcode = SFPNOP});
            run_idle(tensix, sfpu, UINT32_MAX);
        }
        sfpi_issue(tensix, sfpu, address);
        return true;
    }
    const struct instruction instruction = sfpu_decode(sfpu, word, address);
    sfpi_flush(tensix, sfpu);
    return (!sfpu->pipeline.repeats_next || issue(tensix, sfpu, &instruction)) && issue(tensix, sfpu, &instruction);
}
