/* What the unpackers put in each row of SrcA and SrcB, against what the matrix unit reads there. The library unpacks
 * junk beside some operands, so nothing is reported until an instruction reads it. A kernel may also run over
 * more rows than its tiles have, so those are reported only if they are packed. */
#include "arch/tensix/codes.h"
#include "oracles/mismatch/state.h"

enum { BLOCK_ROWS = 8, POOL_ROWS = 4, ALL_ROWS = 0xFF };

static uint64_t rows_from(uint32_t first, uint32_t count)
{
    const uint64_t rows = count >= SOURCE_ROW_COUNT ? UINT64_MAX : (UINT64_C(1) << count) - 1;
    first %= SOURCE_ROW_COUNT;
    return first == 0 ? rows : rows << first | rows >> (SOURCE_ROW_COUNT - first);
}

static void overwrite(struct source_bank *bank, uint64_t rows)
{
    bank->unpacked &= ~rows;
    bank->stale &= ~rows;
    bank->misread &= ~rows;
    bank->beyond &= ~rows;
}

uint32_t sources_see_unpack(struct mismatch_oracle *oracle, const struct work *work)
{
    const uint32_t source = work->unit - UNIT_UNPACKER0;
    const bool reads = work->moves_data && !work->discards;
    struct mismatch mismatch;
    const enum misreading misreading = reads ? buffers_misread(oracle, work, &mismatch) : READS_RIGHTLY;
    if (work->file == FILE_DEST) {
        if (misreading == READS_WRONGLY) {
            mismatch_add(oracle, &mismatch);
        } else if (misreading == READS_BEYOND) {
            oracle->run.dest.junk = mismatch;
        }
        return misreading == READS_BEYOND ? UINT32_MAX : 0;
    }
    struct source_bank *bank = &oracle->run.banks[source][work->source_banks[source]];
    /* A transposed row fills a column of its face. */
    const uint64_t rows = work->tile.transposes ? rows_from(work->row & ~15U, (work->row % 16 + work->rows + 15) & ~15U)
                                                : rows_from(work->row, work->rows);
    overwrite(bank, rows);
    if (reads) {
        bank->unpacked |= rows;
        bank->format = work->out_format;
        if (misreading != READS_RIGHTLY) {
            bank->misreading = mismatch;
            bank->misread |= rows;
            bank->beyond |= misreading == READS_BEYOND ? rows : 0;
        }
    } else if (!work->moves_data) {
        /* Whether it clears both banks is not worth a false alarm. */
        oracle->run.banks[source][!work->source_banks[source]].stale = 0;
    }
    return 0;
}

void sources_see_handover(struct mismatch_oracle *oracle, struct handover handover)
{
    if (handover.action == HANDOVER_TAKE) {
        struct source_bank *bank = &oracle->run.banks[handover.index][handover.value];
        bank->stale |= bank->unpacked;
        bank->unpacked = 0;
    }
}

/* The rows of one source that an instruction reads, and whether each goes to its own row of Dest. */
struct reading_rows {
    uint32_t first, count;
    bool row_by_row;
};

static struct reading_rows rows_read(const struct mismatch_oracle *oracle, const struct work *work, uint32_t word,
                                     uint32_t source)
{
    const uint32_t counter = work->source_rows[source], block = counter & ~(BLOCK_ROWS - 1U);
    const uint32_t moved = counter + field_of(word, 17, 6), opcode = word >> 24;
    switch (opcode) {
    case OP_ELWMUL:
    case OP_ELWADD:
    case OP_ELWSUB:
        return source == 1 && field_of(word, 20, 1) ? (struct reading_rows){counter, 1}
                                                    : (struct reading_rows){block, BLOCK_ROWS, true};
    case OP_MVMUL:
    case OP_GAPOOL:
    case OP_GMPOOL:
        return source == 0                                   ? (struct reading_rows){block, 2 * BLOCK_ROWS}
               : opcode != OP_MVMUL || field_of(word, 19, 1) ? (struct reading_rows){block, 1}
                                                             : (struct reading_rows){block, BLOCK_ROWS, true};
    case OP_MOVA2D:
    case OP_MOVB2D:
        if (source != (opcode == OP_MOVB2D)) {
            return (struct reading_rows){0};
        }
        return source == 1 && field_of(word, oracle->chip->addr_mod_shift - 2, 1)
                   ? (struct reading_rows){moved, 1}
                   : (struct reading_rows){moved & ~(work->rows - 1), work->rows, true};
    default:
        return (struct reading_rows){0};
    }
}

static bool is_arithmetic(uint32_t opcode)
{
    return opcode >= OP_MVMUL;
}

/* The moves only carry bits, so that any format may go through them. */
static void check_type(struct mismatch_oracle *oracle, const struct work *work, uint32_t source, uint32_t format)
{
    enum {
        SHORT_EXPONENTS = 1 << CODE_FLOAT16 | 1 << CODE_BFP8 | 1 << CODE_BFP4 | 1 << CODE_BFP2 | 1 << CODE_LF8,
    };
    static const char *const names[] = {[SOURCE_LONG_EXPONENT] = "floats with 8-bit exponents",
                                        [SOURCE_SHORT_EXPONENT] = "floats with 5-bit exponents",
                                        [SOURCE_INTEGER] = "integers"};
    const enum source_type type = format == CODE_INT8             ? SOURCE_INTEGER
                                  : SHORT_EXPONENTS >> format & 1 ? SOURCE_SHORT_EXPONENT
                                                                  : SOURCE_LONG_EXPONENT;
    if ((CODES_FLOAT >> format & 1) && type != work->source_type) {
        MISMATCH_REPORT(oracle, MISMATCH_MATH_FORMAT, oracle->run.settings[SETTING_MATH_FORMAT].by,
                        "computes on Src%c, which holds %s, with the matrix unit set up for %s (ALU_FORMAT_SPEC)",
                        'A' + source, formats[code_format(format)].name, names[work->source_type]);
    }
}

/* What the matrix unit itself writes in a source is taken to be meant. */
static void see_rewrite(struct mismatch_oracle *oracle, const struct work *work, uint32_t word)
{
    const uint32_t opcode = word >> 24;
    for (uint32_t source = 0; source < 2; source++) {
        struct source_bank *banks = oracle->run.banks[source], *bank = &banks[work->source_banks[source]];
        const uint32_t first = work->source_rows[source] + field_of(word, 17, 6);
        if (opcode == OP_ZEROSRC && field_of(word, source, 1)) {
            banks[0].stale = banks[1].stale = 0;
        } else if (opcode == (source == 0 ? OP_MOVD2A : OP_MOVD2B) || (source == 0 && opcode == OP_MOVB2A)) {
            overwrite(bank, field_of(word, 13, 1) ? rows_from(first & ~3U, 4) : rows_from(first, 1));
        } else if (source == 1 && opcode == OP_TRNSPSRCB) {
            overwrite(bank, rows_from(16, 16));
        }
    }
}

static void note_junk(struct mismatch_oracle *oracle, uint32_t source, const struct source_bank *bank, uint64_t stale)
{
    struct mismatch *junk = &oracle->run.dest.junk;
    if (stale == 0) {
        *junk = bank->misreading;
    } else if (junk->kind != MISMATCH_STALE_ROWS || junk->at != oracle->run.at) {
        *junk = mismatch_here(oracle, MISMATCH_STALE_ROWS, oracle->run.settings[SETTING_UNPACKER_COUNT + source].by,
                              "computes on row %d of Src%c, which still holds an earlier tile, and the result is "
                              "packed: the unpacker is set up to fill only %d rows",
                              __builtin_ctzll(stale), 'A' + source, __builtin_popcountll(bank->unpacked));
    }
}

uint32_t sources_see_math(struct mismatch_oracle *oracle, const struct work *work)
{
    const uint32_t word = oracle->run.instructions[oracle->run.event->thread], opcode = word >> 24;
    uint32_t junk_rows = 0;
    if (!is_arithmetic(opcode) && opcode != OP_MOVA2D && opcode != OP_MOVB2D) {
        see_rewrite(oracle, work, word);
        return 0;
    }
    for (uint32_t source = 0; source < 2; source++) {
        const struct source_bank *bank = &oracle->run.banks[source][work->source_banks[source]];
        const struct reading_rows reading = rows_read(oracle, work, word, source);
        const uint64_t rows = rows_from(reading.first, reading.count);
        if (bank->misread & ~bank->beyond & rows) {
            mismatch_add(oracle, &bank->misreading);
        } else if (is_arithmetic(opcode) && (bank->unpacked & rows)) {
            check_type(oracle, work, source, bank->format);
        }
        /* A bank that is handed over with nothing unpacked is meant to be used again. What a pool or a product takes
         * from SrcA may be scaled by zero. */
        const uint64_t stale = bank->unpacked != 0 && (reading.row_by_row || source == 1) ? bank->stale & rows : 0;
        const uint64_t junk = stale | (bank->beyond & rows);
        if (junk != 0) {
            junk_rows |= reading.row_by_row ? (uint32_t)(junk >> reading.first % SOURCE_ROW_COUNT) : ALL_ROWS;
            note_junk(oracle, source, bank, stale);
        }
    }
    return junk_rows;
}
