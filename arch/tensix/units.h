/* units.h: what each unit of the Tensix coprocessor offers the others and the opcode tables, under the name of its
 * file. All of it works for the thread whose instruction or access is under way. Private to arch/. */
#ifndef LLKFUZZ_ARCH_TENSIX_UNITS_H
#define LLKFUZZ_ARCH_TENSIX_UNITS_H

#include "arch/tensix/dest.h"

/* front_end.c: the queue, and the MOP and replay expanders. */
enum { OP_MOP = 0x01, OP_NOP = 0x02, OP_MOP_CFG = 0x03, OP_REPLAY = 0x04 };

static inline bool front_end_is_idle(const struct tensix_thread *thread)
{
    const struct front_end *front = &thread->front;
    return !thread->gate_full && front->count == 0 && !front->mop.active && front->play_left == 0;
}

/* Whether an instruction pushed now would come to the gate at once, untouched by either expander. */
static inline bool front_end_is_open(const struct tensix_thread *thread, uint32_t word)
{
    const uint32_t opcode = word >> 24;
    return (opcode > OP_REPLAY || opcode == OP_NOP) && thread->front.record_left == 0 && front_end_is_idle(thread);
}

/* False if the queue is full. */
bool front_end_push(struct tensix *tensix, uint32_t word);
/* Empties the queue and the MOP expander. What has come past them stays. */
void front_end_discard(struct tensix_thread *thread);
/* Brings the next instruction to the gate, if there is one. */
bool front_end_fetch(struct tensix *tensix);
/* False if the store must wait. */
bool front_end_configure_mop(struct tensix *tensix, uint32_t bank, uint32_t index, uint32_t value);

/* gate.c: waits, and the drains that they bring about. */
/* Passes up to `count` instructions, and leaves that thread's queue acting. */
void gate_run(struct tensix *tensix, struct tensix_thread *thread, uint32_t count);
/* The operands are those of a `struct wait`. */
void gate_install(struct tensix *tensix, uint32_t blocks, uint32_t conditions, uint32_t which, uint32_t count);
/* Call after changing anything that a wait can be for. */
void gate_review(struct tensix *tensix);
/* The RISC has seen its thread with nothing in flight. */
void gate_synced(struct tensix *tensix);
tensix_execute execute_nop, execute_stallwait;

/* sync.c: semaphores and mutexes. */
void semaphore_step(struct tensix *tensix, uint32_t index, enum handover_action action);
tensix_execute execute_seminit, execute_sempost, execute_semget, execute_semwait, execute_atgetm, execute_atrelm;

/* config.c: every way of writing and reading config. */
void config_write(struct tensix *tensix, enum config_route route, uint32_t bank, uint32_t word, uint32_t mask,
                  uint32_t value);
uint32_t config_read(struct tensix *tensix, enum config_route route, uint32_t bank, uint32_t word);
/* The RISC has seen its thread's config instructions finish. */
void config_synced(struct tensix_thread *thread);
void config_write_byte(struct tensix *tensix, uint32_t word, uint32_t byte, uint32_t mask, uint32_t data);
/* `operands` are CFGSHIFTMASK's sixteen bits other than the word's number. */
void config_shift_mask(struct tensix *tensix, uint32_t word, uint32_t operands);
tensix_execute execute_wrcfg, execute_rdcfg, execute_setc16, execute_rmwcib, execute_reg2flop, execute_cfgshiftmask;

/* scalar.c: GPRs, and the registers that the scalar unit shares with the RISCs. */
/* NULL unless the address is one of the chip's plain registers. */
uint32_t *plain_register(struct tensix *tensix, uint32_t address);
tensix_execute execute_set_gpr, execute_gpr_arithmetic, execute_storereg, execute_loadreg;

/* counters.c: the unpackers' and packers' address counters. */
void counter_add(const struct tensix *tensix, struct channel *channel, uint32_t dimension, uint32_t step);
void counter_return(const struct tensix *tensix, struct channel *channel, uint32_t dimension, uint32_t step);
uint32_t counters_address(const uint32_t *config, const struct address_fields *fields, const struct channel *channel);
void counters_load(struct tensix *tensix, uint32_t reg2flop_word);
tensix_execute execute_setadc, execute_setadcxx, execute_adc_pairs;

/* sources.c: who owns the banks of SrcA (0) and SrcB (1). A set of sources has a bit for each. */
extern const struct source_waits {
    const char *until_free, *until_valid;
} source_waits[2];

static inline bool source_is_free(const struct tensix *tensix, uint32_t source)
{
    const struct source_banks *banks = &tensix->state.sources[source];
    return !banks->valid[banks->unpacker_bank];
}

static inline bool source_is_valid(const struct tensix *tensix, uint32_t source)
{
    const struct source_banks *banks = &tensix->state.sources[source];
    return banks->valid[banks->matrix_bank];
}

/* These three are false, as tensix_wait_for, until they hold. */
static inline bool source_await_free(struct tensix *tensix, uint32_t source)
{
    return source_is_free(tensix, source) || tensix_wait_for(tensix, source_waits[source].until_free);
}

static inline bool sources_await_valid(struct tensix *tensix, uint32_t sources)
{
    for (uint32_t source = 0; source < 2; source++) {
        if (bit_at(sources, source) && !source_is_valid(tensix, source)) {
            return tensix_wait_for(tensix, source_waits[source].until_valid);
        }
    }
    return true;
}

bool sources_await_release(struct tensix *tensix, uint32_t sources);
void source_give(struct tensix *tensix, uint32_t source);
/* As the matrix unit's instructions do with their top two bits. */
void sources_release(struct tensix *tensix, uint32_t sources);
/* UNPACR_NOP's clearing form. */
enum { CLEAR_TO_ZERO, CLEAR_TO_LOWEST, CLEAR_NOTHING = 4 }; /* nothing describes the two values between */
struct clearing {
    bool waits_for_own_bank, gives, both_banks;
    uint32_t value;
};
bool source_clear(struct tensix *tensix, uint32_t source, struct clearing clearing);
tensix_execute execute_setdvalid, execute_cleardvalid;

/* unpacker.c and packer.c: Wormhole's and Blackhole's. */
/* Gives the bank that an unpacker has been filling. */
void unpacker_give(struct tensix *tensix, uint32_t unpacker);
tensix_execute execute_unpacr, execute_wormhole_unpacr_nop, execute_blackhole_unpacr_nop;
tensix_execute execute_wormhole_pacr, execute_blackhole_pacr;

/* matrix.c: the FPU and its row counters. */
void rows_apply_mod(struct tensix *tensix, uint32_t index, bool steps_fidelity);
void rows_set(struct tensix *tensix, uint32_t word, uint32_t a, uint32_t b, uint32_t dest);
void rows_increment(struct tensix *tensix, uint32_t word, uint32_t a, uint32_t b, uint32_t dest);
/* Quasar's moves all give their size alike. `large` is how many rows the others move when their one flag is set. */
uint32_t matrix_move_rows(const struct tensix *tensix, uint32_t word, uint32_t large);
/* Arithmetic on both sources into `rows` rows of Dest. */
bool matrix_compute(struct tensix *tensix, uint32_t word, uint32_t dest, uint32_t rows, uint32_t mod);
tensix_execute execute_multiply, execute_add, execute_pool, execute_mova2d, execute_movdbga2d, execute_movb2d,
    execute_move_from_dest, execute_within_srcb, execute_trnspsrcb, execute_shiftxa, execute_zeroacc,
    execute_matrix_control, execute_setrwc, execute_incrwc;

/* vector.c: the SFPU. */
tensix_execute execute_sfpload, execute_sfploadmacro, execute_sfpstore, execute_vector, execute_vector_control,
    execute_sfppushc, execute_sfppopc;

#endif
