/* A thread's instructions pass through its queue, the MOP expander and the replay expander, in that order
 * (MOPExpander.md, REPLAY.md). Each stage hands on one instruction at a time, since the gate can hold any of them, and
 * the expander reads its configuration as it goes. */
#include "arch/tensix/units.h"
#include "arch/tensix/values.h"

/* The configuration words of the mask template, and of the double loop. */
enum { MASK_FLAGS = 1, MASK_B, MASK_A0, MASK_A1, MASK_A2, MASK_A3, MASK_SKIP_A, MASK_SKIP_B };
enum { LOOP_OUTER, LOOP_INNER, LOOP_START, LOOP_END0, LOOP_END1, LOOP_BODY0, LOOP_BODY1, LOOP_LAST, LOOP_PASS_LAST };
enum { NOTHING = -1 };

static uint32_t opcode_of(uint32_t word)
{
    return word >> 24;
}

static bool is_nop(struct stored_word stored)
{
    return opcode_of(stored.word) == OP_NOP;
}

static bool is_double_loop(uint32_t mop)
{
    return bit_at(mop, 23);
}

static uint32_t mop_bank(const struct front_end *front, uint32_t mop)
{
    return front->mop_banks_by_software && bit_at(mop, 22);
}

bool front_end_push(struct tensix *tensix, uint32_t word)
{
    struct tensix_thread *thread = tensix->thread;
    struct front_end *front = &thread->front;
    if (front->count == tensix->chip->queue_depth) {
        return false;
    }
    const uint32_t pc = tensix->action->pc;
    front->queue[(front->first + front->count++) % QUEUE_SLOTS] =
        (struct action){word, pc, pc, ++thread->pushes, tensix->action->after_trap};
    if (opcode_of(word) == OP_MOP) {
        front->mops_pending++;
        front->mop_banks_unsynced |= 1U << mop_bank(front, word);
    }
    return true;
}

void front_end_discard(struct tensix_thread *thread)
{
    struct front_end *front = &thread->front;
    front->count = front->mops_pending = front->mop_banks_unsynced = 0;
    front->mop.active = false;
}

bool front_end_configure_mop(struct tensix *tensix, uint32_t bank, uint32_t index, uint32_t value)
{
    struct front_end *front = &tensix->thread->front;
    /* Unless software has taken them over, Quasar alternates its two banks by itself and holds a store to one that is
     * in use. One bank that holds the store behaves the same, only later. */
    if (tensix_is(tensix, CHIP_QUASAR) && !front->mop_banks_by_software) {
        if (front->mops_pending > 0) {
            return false;
        }
    } else {
        tensix_undefined_if(tensix, bit_at(front->mop_banks_unsynced, bank), "T-MOP-5",
                            "MOP config is written while a MOP may still be reading it");
    }
    front->mop_config[bank][index] = (struct stored_word){value, tensix->action->pc};
    return true;
}

static uint32_t loop_count(struct tensix *tensix, uint32_t in_instruction, uint32_t in_config, uint32_t bits)
{
    if (in_instruction != 0 && !tensix_is(tensix, CHIP_WORMHOLE)) {
        return in_instruction;
    }
    tensix_undefined_if(tensix, in_config >> bits != 0, "T-ENC-2", "a MOP loop count does not fit its field");
    return bits_at(in_config, 0, bits);
}

static void start_double_loop(struct tensix *tensix, struct expansion *mop, const struct stored_word *config)
{
    const struct tensix_chip *chip = tensix->chip;
    mop->passes = loop_count(tensix, bits_at(mop->word, chip->mop_inner_bits, chip->mop_outer_bits),
                             config[LOOP_OUTER].word, chip->mop_outer_bits);
    mop->inner_steps =
        loop_count(tensix, bits_at(mop->word, 0, chip->mop_inner_bits), config[LOOP_INNER].word, chip->mop_inner_bits);
    if (!is_nop(config[LOOP_BODY1])) {
        mop->inner_steps *= 2;
    }
    /* An erratum. Nothing says that Quasar kept it. */
    if (mop->passes == 1 && mop->inner_steps == 0 && is_nop(config[LOOP_START]) && !is_nop(config[LOOP_END0]) &&
        !tensix_is(tensix, CHIP_QUASAR)) {
        mop->passes += 128;
    }
}

static void start_mop(struct tensix *tensix, uint32_t word)
{
    struct front_end *front = &tensix->thread->front;
    struct expansion *mop = &front->mop;
    *mop = (struct expansion){.active = true, .word = word, .bank = mop_bank(front, word)};
    if (is_double_loop(word)) {
        start_double_loop(tensix, mop, front->mop_config[mop->bank]);
    } else if (tensix_is(tensix, CHIP_QUASAR)) {
        mop->passes = bits_at(word, 15, 7) + 1;
        mop->mask = front->mop_mask_high << 8 | bits_at(word, 0, 8);
    } else {
        mop->passes = bits_at(word, 16, 7) + 1;
        mop->mask = front->mop_mask_high << 16 | bits_at(word, 0, 16);
    }
}

static void end_pass(struct expansion *mop)
{
    mop->step = 0;
    mop->pass++;
    mop->mask >>= 1;
}

/* These two take one step of a pass, and return the configuration word that it emits, or NOTHING. */
ALWAYS_INLINE int step_mask_template(struct expansion *mop, const struct stored_word *config)
{
    const bool skips = mop->mask & 1;
    const uint32_t step = mop->step++;
    if (step == 0) {
        return skips ? MASK_SKIP_A : MASK_A0;
    }
    if (step <= MASK_A3 - MASK_A0) {
        return !skips && bit_at(config[MASK_FLAGS].word, 1) ? MASK_A0 + (int)step : NOTHING;
    }
    end_pass(mop);
    return !bit_at(config[MASK_FLAGS].word, 0) ? NOTHING : skips ? MASK_SKIP_B : MASK_B;
}

ALWAYS_INLINE int step_double_loop(struct expansion *mop, const struct stored_word *config)
{
    const uint32_t step = mop->step++;
    if (step == 0) {
        return is_nop(config[LOOP_START]) ? NOTHING : LOOP_START;
    }
    if (step < mop->inner_steps) {
        return step % 2 == 0 && !is_nop(config[LOOP_BODY1]) ? LOOP_BODY1 : LOOP_BODY0;
    }
    if (step == mop->inner_steps) {
        return mop->pass + 1 == mop->passes ? LOOP_LAST : LOOP_PASS_LAST;
    }
    if (step == mop->inner_steps + 1 && !is_nop(config[LOOP_END0])) {
        return LOOP_END0;
    }
    end_pass(mop);
    return is_nop(config[LOOP_END0]) || is_nop(config[LOOP_END1]) ? NOTHING : LOOP_END1;
}

static void end_mop(struct tensix *tensix, uint32_t last_word)
{
    struct front_end *front = &tensix->thread->front;
    if (tensix_is(tensix, CHIP_BLACKHOLE)) {
        tensix_undefined_if(tensix, !front->mop.emitted, "T-UB-14", "a MOP expands to nothing");
        tensix_undefined_if(tensix, front->mop.emitted && opcode_of(last_word) == OP_REPLAY && bit_at(last_word, 0),
                            "T-UB-14", "a MOP ends in a REPLAY that records");
    }
    front->mop.active = false;
    front->mops_pending--;
    tensix->effects++;
}

/* False if the MOP has nothing more to give. */
ALWAYS_INLINE bool expand_mop(struct front_end *front, struct action *next)
{
    struct expansion *mop = &front->mop;
    const struct stored_word *config = front->mop_config[mop->bank];
    while (mop->pass < mop->passes) {
        const int index = is_double_loop(mop->word) ? step_double_loop(mop, config) : step_mask_template(mop, config);
        if (index != NOTHING) {
            mop->emitted = true;
            next->word = config[index].word;
            next->origin_pc = config[index].pc;
            return true;
        }
    }
    return false;
}

/* What leaves the MOP expander. An expansion keeps the rest of `next` from its MOP. */
static bool after_mop_expander(struct tensix *tensix, struct action *next)
{
    struct front_end *front = &tensix->thread->front;
    for (;;) {
        if (front->mop.active) {
            if (expand_mop(front, next)) {
                return true;
            }
            end_mop(tensix, next->word);
        }
        if (front->count == 0) {
            return false;
        }
        *next = front->queue[front->first];
        front->first = (front->first + 1) % QUEUE_SLOTS;
        front->count--;
        tensix->effects++;
        if (opcode_of(next->word) == OP_MOP) {
            start_mop(tensix, next->word);
        } else if (opcode_of(next->word) == OP_MOP_CFG) {
            front->mop_mask_high = bits_at(next->word, 0, 24);
        } else {
            return true;
        }
    }
}

static void start_replay(struct tensix *tensix, uint32_t word)
{
    struct front_end *front = &tensix->thread->front;
    const uint32_t slots = tensix->chip->replay_slots;
    const uint32_t start = bits_at(word, 14, 10);
    const uint32_t given_length = bits_at(word, 4, 10);
    const uint32_t length = given_length % REPLAY_SLOTS_MAX == 0 ? REPLAY_SLOTS_MAX : given_length % REPLAY_SLOTS_MAX;
    const bool changes_bank = tensix_is(tensix, CHIP_QUASAR) && bit_at(word, 3);
    tensix_undefined_if(tensix, start >= slots || given_length > REPLAY_SLOTS_MAX, "T-ENC-2",
                        "a REPLAY's start or length does not fit its field");
    if (bit_at(word, 0)) {
        tensix_undefined_if(tensix, length > slots, "T-MOP-6", "a recording is longer than the replay buffer");
        front->has_recorded = true;
        front->record_slot = start;
        front->record_left = length;
        front->run_while_recording = bit_at(word, 1);
        front->record_bank = front->next_record_bank;
        front->next_record_bank ^= changes_bank;
    } else {
        front->play_slot = start;
        front->play_left = length;
        front->play_bank = front->next_play_bank;
        front->next_play_bank ^= changes_bank;
    }
}

static bool play(struct tensix *tensix)
{
    struct front_end *front = &tensix->thread->front;
    const struct stored_word played =
        front->replay[front->play_bank][front->play_slot++ & (tensix->chip->replay_slots - 1)];
    front->play_left--;
    tensix->thread->at_gate.word = played.word;
    tensix->thread->at_gate.origin_pc = played.pc;
    return true;
}

/* `fetched` says that the MOP expander's next instruction is already at the gate. */
NEVER_INLINE bool through_replay_expander(struct tensix *tensix, bool fetched)
{
    struct front_end *front = &tensix->thread->front;
    struct action *next = &tensix->thread->at_gate;
    for (; front->play_left == 0; fetched = false) {
        if (!fetched && !after_mop_expander(tensix, next)) {
            return false;
        }
        if (front->record_left > 0) {
            const uint32_t slot = front->record_slot++ & (tensix->chip->replay_slots - 1);
            front->record_left--;
            front->replay[front->record_bank][slot] = (struct stored_word){next->word, next->origin_pc};
            WITH_VALUES(tensix, sfpi_record(tensix, slot, front->run_while_recording));
            if (front->run_while_recording) {
                return true;
            }
        } else if (opcode_of(next->word) == OP_REPLAY) {
            start_replay(tensix, next->word);
        } else {
            return true;
        }
    }
    return play(tensix);
}

/* Most instructions come straight from a replay or a MOP. */
bool front_end_fetch(struct tensix *tensix)
{
    struct front_end *front = &tensix->thread->front;
    struct action *next = &tensix->thread->at_gate;
    if (front->play_left > 0) {
        return play(tensix);
    }
    const bool expanded = front->mop.active && expand_mop(front, next);
    return (expanded && front->record_left == 0 && opcode_of(next->word) != OP_REPLAY) ||
           through_replay_expander(tensix, expanded);
}
