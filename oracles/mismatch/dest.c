/* Dest between the math and pack threads: whose section a row is in, and whether the packer is set up for what the rows
 * hold. */
#include <string.h>

#include "oracles/mismatch/state.h"

/* T-PROTO-2: this semaphore counts the filled sections, and its maximum is how many there are. */
enum { MATH_PACK = 1 };

void dest_see_semaphore(struct mismatch_oracle *oracle, struct handover handover)
{
    struct dest_state *dest = &oracle->run.dest;
    const enum thread thread = oracle->run.event->thread;
    if (handover.action == HANDOVER_READ) {
        dest->has_waited[thread] = true;
    } else if (handover.index == MATH_PACK && handover.action == HANDOVER_RESET) {
        dest->sections = field_of(oracle->run.instructions[thread], 20, 4);
        memset(dest->handed, 0, sizeof dest->handed);
    } else if (handover.index == MATH_PACK) {
        dest->handed[thread]++;
        dest->has_waited[thread] = false;
    }
}

/* The unpacker writes Dest on the math thread's behalf. */
static enum thread side_of(enum thread thread)
{
    return thread == THREAD_PACK ? THREAD_PACK : THREAD_MATH;
}

/* T-DST-1: a section holds half as many 32-bit rows, and the second starts at the same number in either width. */
static void check_section(struct mismatch_oracle *oracle, const struct work *work, const char *verb)
{
    const struct dest_state *dest = &oracle->run.dest;
    const uint32_t rows = DEST_ROW_COUNT / dest->sections / (work->is_wide ? 2 : 1);
    const uint32_t section = dest->handed[side_of(oracle->run.event->thread)] % dest->sections;
    const uint32_t last = work->row + work->rows - 1;
    /* The upper half of a 32-bit Dest answers to two ranges of rows. */
    const bool is_alias = section == 1 && work->is_wide && last >= rows && last < 2 * rows;
    const uint32_t offset = (last + DEST_ROW_COUNT - section * DEST_ROW_COUNT / 2) % DEST_ROW_COUNT;
    if (offset >= rows && !is_alias) {
        MISMATCH_REPORT(oracle, MISMATCH_DEST_INDEX, NULL,
                        "%s tile %u of Dest, whose section holds only %u (%s-bit Dest, %s sync)", verb,
                        offset / DEST_TILE_ROWS, rows / DEST_TILE_ROWS, work->is_wide ? "32" : "16",
                        dest->sections == 1 ? "full" : "half");
    }
}

static void check_turn(struct mismatch_oracle *oracle)
{
    const struct dest_state *dest = &oracle->run.dest;
    const enum thread side = side_of(oracle->run.event->thread);
    if (dest->has_waited[side]) {
        return;
    }
    if (side == THREAD_PACK) {
        MISMATCH_REPORT(oracle, MISMATCH_DEST_NOT_AWAITED, NULL,
                        "can read Dest before the math thread has filled it: tile_regs_wait is missing before %s",
                        oracle->run.at->entry.function);
    } else if (dest->handed[side] >= dest->sections) {
        MISMATCH_REPORT(oracle, MISMATCH_DEST_NOT_ACQUIRED, NULL,
                        "can write Dest while the packer still reads it: tile_regs_acquire is missing before %s",
                        oracle->run.at->entry.function);
    }
}

static void check_mask(struct mismatch_oracle *oracle, const struct dest_tile *tile)
{
    struct set_up *mask = &oracle->run.settings[SETTING_EDGE_MASK];
    if (mask->by == NULL || !tile->written) {
        return;
    }
    if (tile->pooled || (tile->multiplied != NULL && inits_share_api(mask->by, tile->multiplied))) {
        mask->used = true;
    } else if (mask->used) {
        MISMATCH_REPORT(oracle, MISMATCH_EDGE_MASK, mask->by,
                        "packs a tile that no reduction wrote through an earlier reduction's edge mask, which zeroes "
                        "all but a row or a column of it (PCK_EDGE_OFFSET)");
    }
}

static void see_pack(struct mismatch_oracle *oracle, const struct work *work)
{
    const struct dest_state *dest = &oracle->run.dest;
    /* Only the first and the last of scattered rows are known. */
    const uint32_t step = work->rows > 1 && work->tile.datums < work->rows * FACE_COLUMNS ? work->rows - 1 : 1;
    uint32_t flags = 0;
    for (uint32_t i = 0; i < work->rows; i += step) {
        flags |= dest->rows[(work->row + i) % DEST_ROW_COUNT];
    }
    if (flags & (work->is_wide ? ROW_IS_NARROW : ROW_IS_WIDE)) {
        MISMATCH_REPORT(oracle, MISMATCH_DEST_WIDTH, oracle->run.settings[SETTING_DEST_READ].by,
                        "reads Dest as %u-bit datums (Read_32b_data), where the matrix unit wrote %u-bit ones",
                        work->is_wide ? 32 : 16, work->is_wide ? 16 : 32);
    }
    if (oracle->run.settings[SETTING_EDGE_MASK].is_on) {
        check_mask(oracle, &dest->tiles[work->row % DEST_ROW_COUNT / DEST_TILE_ROWS]);
    } else if (flags & ROW_IS_JUNK) {
        mismatch_add(oracle, &dest->junk);
    }
}

static void see_clear(struct dest_state *dest, const struct work *work)
{
    for (uint32_t row = work->row; row < work->row + work->rows && row < DEST_ROW_COUNT; row++) {
        dest->rows[row] = 0;
    }
    for (uint32_t tile = 0; tile < work->rows / DEST_TILE_ROWS; tile++) {
        dest->tiles[work->row / DEST_TILE_ROWS + tile] = (struct dest_tile){0};
    }
}

static void see_write(struct mismatch_oracle *oracle, const struct work *work, uint32_t word, uint32_t junk_rows)
{
    struct dest_state *dest = &oracle->run.dest;
    struct dest_tile *tile = &dest->tiles[work->row % DEST_ROW_COUNT / DEST_TILE_ROWS];
    const uint32_t opcode = word >> 24;
    const bool computes = work->unit == UNIT_FPU && opcode >= OP_MVMUL;
    const bool accumulates = computes && (field_of(word, 21, 1) || (opcode != OP_ELWADD && opcode != OP_ELWSUB));
    const uint32_t kept = work->unit == UNIT_SFPU ? ROW_IS_FILLED : accumulates ? ROW_IS_JUNK : 0;
    const uint32_t width = !computes ? 0 : work->is_wide ? ROW_IS_WIDE : ROW_IS_NARROW;
    const uint32_t given = work->unit == UNIT_SFPU ? 0 : ROW_IS_FILLED | width;
    for (uint32_t i = 0; i < work->rows; i++) {
        uint8_t *flags = &dest->rows[(work->row + i) % DEST_ROW_COUNT];
        *flags = (uint8_t)((*flags & kept) | given | (junk_rows >> i % 32 & 1 ? ROW_IS_JUNK : 0));
    }
    tile->written = true;
    tile->pooled |= opcode == OP_GMPOOL || opcode == OP_GAPOOL;
    tile->multiplied = opcode == OP_MVMUL ? oracle->run.at : tile->multiplied;
}

void dest_see_rows(struct mismatch_oracle *oracle, const struct work *work, uint32_t junk_rows)
{
    const uint32_t word = oracle->run.instructions[oracle->run.event->thread], opcode = word >> 24;
    const bool packs = UNITS_PACKERS >> work->unit & 1;
    if (!work->moves_data) {
        if (work->unit == UNIT_FPU) {
            see_clear(&oracle->run.dest, work);
        }
        return;
    }
    /* A pipeline of the SFPU's loads more than it uses. */
    const bool only_loads =
        work->unit == UNIT_SFPU ? opcode != OP_SFPSTORE : opcode == OP_MOVD2A || opcode == OP_MOVD2B;
    if (opcode == OP_SFPLOADMACRO || !only_loads) {
        if (packs) {
            see_pack(oracle, work);
        } else {
            see_write(oracle, work, word, junk_rows);
        }
    }
    if (!only_loads && work->rows > 0 && oracle->run.dest.sections - 1 < 2) {
        check_section(oracle, work, packs ? "packs" : "writes");
        check_turn(oracle);
    }
}
