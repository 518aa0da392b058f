/* values.h: the coprocessor's data path: what SrcA, SrcB and Dest hold, and what each instruction does to them and to
 * L1. These are called as an instruction passes its wait gate, before any counter or bank moves on, and only in a run
 * that computes values, which is when `tensix->values` is set. They change no counter, config or ownership of a bank.
 * The code is in data/. Private to arch/. */
#ifndef LLKFUZZ_ARCH_TENSIX_VALUES_H
#define LLKFUZZ_ARCH_TENSIX_VALUES_H

#include "arch/tensix/resolved.h"
#include "arch/tensix/sfpu.h"
#include "base/unknown_flags.h"

#define WITH_VALUES(tensix, call) (RARELY((tensix)->values) ? (call) : (void)0)

struct values *values_new(void);
void values_free(struct values *values);
/* The sources are then unwritten, and Dest is undefined, as the firmware leaves it. */
void values_reset(struct values *values);
void values_copy(struct values *to, const struct values *from);
/* It only grows, until its owner clears it. */
struct dest_use *values_dest_use(struct values *values);

/* registers.c. `banks` is a set, and `value` is as in a struct clearing. */
void values_clear_source(struct tensix *tensix, uint32_t source, uint32_t banks, uint32_t value);
void values_define_dest(struct tensix *tensix, uint32_t row, uint32_t rows, bool is_32_bit, bool defined);
void values_flag_dest_unknown(struct tensix *tensix, uint32_t row, uint32_t rows, bool is_32_bit,
                              uint8_t unknown_flags);

/* dest_window.c: a RISC's accesses, on Blackhole. The size of a datum is 0 in a mode that is reserved; ask it even of a
 * run with no values. A load is false if the datum is not known. */
uint32_t values_window_bytes(const struct tensix *tensix);
bool values_window_load(const struct tensix *tensix, uint32_t datum, uint32_t *value);
void values_window_store(struct tensix *tensix, uint32_t datum, uint32_t value);
/* Two neighbouring 16-bit cells as they lie in Dest, for the debug array. Returns their unknown flags. */
uint8_t values_dest_pair(const struct tensix *tensix, uint32_t row, uint32_t pair, uint32_t *value);

/* unpack.c and pack.c: Wormhole's and Blackhole's. */
void values_unpack(struct tensix *tensix, uint32_t word, const struct unpack *unpack);
/* Records the unpacker's output format for its bank, as Blackhole's UNPACR_NOP does. */
void values_imply_format(struct tensix *tensix, uint32_t source);
/* `line` is where a new tile's datums would start. */
void values_pack(struct tensix *tensix, uint32_t word, const struct pack *pack, uint32_t line, bool ends_tile);

/* Quasar's direct-indexed instructions count rows in these. */
enum { DIRECT_ROW_UNIT = 4 };

/* fpu.c: arithmetic into `rows` rows of Dest, from the rows of the sources that the instruction means. */
void values_compute(struct tensix *tensix, uint32_t word, uint32_t row, uint32_t rows);
/* How that arithmetic would now read the sources. */
enum source_type values_source_type(const struct tensix *tensix);

/* moves.c */
void values_move_to_dest(struct tensix *tensix, uint32_t word, uint32_t row, uint32_t rows);
void values_move_from_dest(struct tensix *tensix, uint32_t word, uint32_t row, uint32_t rows);
void values_rearrange(struct tensix *tensix, uint32_t word);

#endif
