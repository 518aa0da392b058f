/* Quasar's unpackers and packers. A buffer descriptor gives a buffer's place, format and tile shape, and each engine
 * counts tiles, faces and rows on both its sides. Every instruction is resolved into a `struct transfer`: a run of
 * 16-datum rows in the buffer, and one in a register file. */
#include "arch/quasar/quasar.h"
#include "arch/quasar/transfer.h"
#include "arch/tensix/opcodes.h"
#include "arch/tensix/values.h"

enum { DESCRIPTOR_WORD = 108, DESCRIPTOR_WORDS = 4, POSITION_BITS = 18, FACE_ROWS = 16 };

enum grain { GRAIN_TILE, GRAIN_FACE, GRAIN_ROW, GRAIN_STRIDE };

static const struct engine_info {
    enum engine counters;
    enum unit unit;
    enum register_file file;
    uint32_t config_word;
} engines[] = {
    [ENGINE_UNPACKER0] = {ENGINE_UNPACKER0, UNIT_UNPACKER0, FILE_SRCA, 12},
    [ENGINE_UNPACKER1] = {ENGINE_UNPACKER1, UNIT_UNPACKER1, FILE_SRCB, 24},
    [ENGINE_UNPACKER2] = {ENGINE_UNPACKER2, UNIT_UNPACKER2, FILE_SRCS, 36},
    [ENGINE_PACKER0] = {ENGINE_PACKER0, UNIT_PACKER0, FILE_DEST, 48},
    [ENGINE_PACKER1] = {ENGINE_PACKER1, UNIT_PACKER1, FILE_SRCS, 64},
    [ENGINE_TO_DEST] = {ENGINE_UNPACKER0, UNIT_UNPACKER0, FILE_DEST, 12},
};

/* Opcode, name, engine, how much it moves, and whether its operands step the counters or name a place. */
#define TRANSFERS(X)                                                                                                   \
    X(0xAC, UNPACR_DEST_TILE, TO_DEST, TILE, false)                                                                    \
    X(0xAD, UNPACR_DEST_TILE_INC, TO_DEST, TILE, true)                                                                 \
    X(0xAE, UNPACR_DEST_FACE, TO_DEST, FACE, false)                                                                    \
    X(0xAF, UNPACR_DEST_FACE_INC, TO_DEST, FACE, true)                                                                 \
    X(0xA7, UNPACR_DEST_ROW, TO_DEST, ROW, false)                                                                      \
    X(0x65, UNPACR_DEST_ROW_INC, TO_DEST, ROW, true)                                                                   \
    X(0xBD, UNPACR_DEST_STRIDE, TO_DEST, STRIDE, false)                                                                \
    X(0x3C, UNPACR0_TILE, UNPACKER0, TILE, false)                                                                      \
    X(0x44, UNPACR0_TILE_INC, UNPACKER0, TILE, true)                                                                   \
    X(0x47, UNPACR0_FACE, UNPACKER0, FACE, false)                                                                      \
    X(0x3F, UNPACR0_FACE_INC, UNPACKER0, FACE, true)                                                                   \
    X(0x4B, UNPACR0_ROW, UNPACKER0, ROW, false)                                                                        \
    X(0x4C, UNPACR0_ROW_INC, UNPACKER0, ROW, true)                                                                     \
    X(0x6F, UNPACR0_STRIDE, UNPACKER0, STRIDE, false)                                                                  \
    X(0x5F, UNPACR1_TILE, UNPACKER1, TILE, false)                                                                      \
    X(0x69, UNPACR1_TILE_INC, UNPACKER1, TILE, true)                                                                   \
    X(0x6A, UNPACR1_FACE, UNPACKER1, FACE, false)                                                                      \
    X(0x6B, UNPACR1_FACE_INC, UNPACKER1, FACE, true)                                                                   \
    X(0x6C, UNPACR1_ROW, UNPACKER1, ROW, false)                                                                        \
    X(0x6D, UNPACR1_ROW_INC, UNPACKER1, ROW, true)                                                                     \
    X(0xAA, UNPACR1_STRIDE, UNPACKER1, STRIDE, false)                                                                  \
    X(0x9B, UNPACR2_TILE, UNPACKER2, TILE, false)                                                                      \
    X(0x9C, UNPACR2_TILE_INC, UNPACKER2, TILE, true)                                                                   \
    X(0x9D, UNPACR2_FACE, UNPACKER2, FACE, false)                                                                      \
    X(0x9E, UNPACR2_FACE_INC, UNPACKER2, FACE, true)                                                                   \
    X(0x9F, UNPACR2_ROW, UNPACKER2, ROW, false)                                                                        \
    X(0xA8, UNPACR2_ROW_INC, UNPACKER2, ROW, true)                                                                     \
    X(0x4E, UNPACR2_STRIDE, UNPACKER2, STRIDE, false)                                                                  \
    X(0x0F, PACR0_TILE, PACKER0, TILE, false)                                                                          \
    X(0x19, PACR0_TILE_INC, PACKER0, TILE, true)                                                                       \
    X(0x1F, PACR0_FACE, PACKER0, FACE, false)                                                                          \
    X(0x20, PACR0_FACE_INC, PACKER0, FACE, true)                                                                       \
    X(0x2A, PACR0_ROW, PACKER0, ROW, false)                                                                            \
    X(0x2B, PACR0_ROW_INC, PACKER0, ROW, true)                                                                         \
    X(0x2C, PACR1_TILE, PACKER1, TILE, false)                                                                          \
    X(0x2D, PACR1_TILE_INC, PACKER1, TILE, true)                                                                       \
    X(0x2E, PACR1_FACE, PACKER1, FACE, false)                                                                          \
    X(0x2F, PACR1_FACE_INC, PACKER1, FACE, true)                                                                       \
    X(0x3B, PACR1_ROW, PACKER1, ROW, false)                                                                            \
    X(0x6E, PACR1_ROW_INC, PACKER1, ROW, true)

static bool packs(enum engine engine)
{
    return engine == ENGINE_PACKER0 || engine == ENGINE_PACKER1;
}

static enum dest_client client_of(enum engine engine)
{
    return packs(engine) ? CLIENT_PACKER : CLIENT_UNPACKER;
}

static bool is_legal_shape(uint32_t columns, uint32_t rows, uint32_t faces)
{
    const bool is_power_of_two = rows != 0 && (rows & (rows - 1)) == 0;
    return columns == ROW_DATUMS && is_power_of_two && rows <= FACE_ROWS &&
           (faces == 1 || (faces == 4 && rows == FACE_ROWS));
}

/* False until the engine has its bank. */
ALWAYS_INLINE bool begin(struct tensix *tensix, enum engine engine, uint32_t word, struct transfer *transfer)
{
    const struct engine_info *info = &engines[engine];
    if (engine <= ENGINE_UNPACKER1 ? !source_await_free(tensix, engine)
                                   : info->file == FILE_DEST && !dest_await_turn(tensix, client_of(engine))) {
        return false;
    }
    const uint32_t index = bits_at(word, 2, 5);
    const uint32_t *descriptor = &tensix->state.config[DESCRIPTOR_WORD + DESCRIPTOR_WORDS * index];
    struct tile_position *reads = &tensix->thread->reads[info->counters];
    struct tile_position *writes = &tensix->thread->writes[info->counters];
    *transfer = (struct transfer){
        .engine = engine,
        .settings = &tensix->state.config[info->config_word],
        .descriptor = index,
        .base_line = bits_at(descriptor[0], 0, 20),
        .format = bits_at(descriptor[0], 20, 8),
        .face_rows = bits_at(descriptor[2], 0, 8),
        .faces = bits_at(descriptor[2], 8, 8),
        /* With every member named, GCC does not clear the struct first. */
        .l1_row = 0,
        .l1_rows = 0,
        .row = 0,
        .rows = 0,
        .walk = 0,
        .row_mask = 0,
        .in_l1 = packs(engine) ? writes : reads,
        .in_registers = packs(engine) ? reads : writes,
        .dest_offset = engine == ENGINE_PACKER0 ? bits_at(tensix->state.config[info->config_word + 1], 0, 20) : 0,
    };
    tensix_undefined_if(tensix, !is_legal_shape(bits_at(descriptor[1], 20, 8), transfer->face_rows, transfer->faces),
                        "T-QSR-5", "a buffer descriptor has a shape that the hardware does not take");
    tensix_undefined_if(tensix, tensix->format_bits[transfer->format] == 0, "T-QSR-5",
                        "a buffer descriptor has a format that does not exist");
    return true;
}

static uint32_t row_at(const struct transfer *transfer, struct tile_position position)
{
    return (position.tile * transfer->faces + position.face) * transfer->face_rows + position.row;
}

/* Scales are left out of a microscaled tile's size, so its bytes are a lower bound. */
ALWAYS_INLINE void finish(struct tensix *tensix, const struct transfer *transfer, bool hands_over)
{
    const struct engine_info *info = &engines[transfer->engine];
    const uint32_t row_bytes = ROW_DATUMS * tensix->format_bits[transfer->format] / 8U;
    const uint64_t address = 16 * (uint64_t)transfer->base_line + transfer->l1_row * row_bytes;
    const uint32_t bytes = transfer->l1_rows * row_bytes;
    const uint32_t register_format = bits_at(transfer->settings[0], 0, 8);
    uint32_t row = transfer->row;
    bool is_wide = false;
    tensix_undefined_if(tensix, address + bytes > tensix->chip->l1_bytes, "T-QSR-5", "a transfer leaves L1");
    if (info->file == FILE_DEST) {
        const bool is_32_bit = tensix->format_bits[register_format] == 32;
        /* Tenstorrent's tests unpack to Dest with the matrix unit unconfigured, so its width cannot matter there. */
        const bool in_wide_dest = transfer->engine != ENGINE_TO_DEST && dest_is_32_bit(tensix, tensix->state.config);
        is_wide = is_32_bit || in_wide_dest;
        row += dest_bank_row(tensix, client_of(transfer->engine), is_wide);
        row += transfer->dest_offset;
        dest_check_rows(tensix, row, transfer->rows, is_32_bit);
    }
    tensix_start(tensix, &(struct work){.unit = info->unit,
                                        .moves_data = true,
                                        .is_wide = is_wide,
                                        .context = transfer->descriptor,
                                        .in_format = packs(transfer->engine) ? register_format : transfer->format,
                                        .out_format = packs(transfer->engine) ? transfer->format : register_format,
                                        .l1_address = (uint32_t)address,
                                        .l1_bytes = bytes,
                                        .file = info->file,
                                        .row = row,
                                        .rows = transfer->rows});
    WITH_VALUES(tensix, transfer_values(tensix, *transfer, row));
    if (hands_over && info->file == FILE_DEST) {
        dest_pass_on(tensix, client_of(transfer->engine));
    } else if (hands_over && transfer->engine <= ENGINE_UNPACKER1) {
        source_give(tensix, transfer->engine);
    }
}

static uint32_t moved(uint32_t counter, uint32_t step)
{
    return bits_at(counter + step, 0, POSITION_BITS);
}

static void advance(uint32_t *counter, uint32_t step)
{
    *counter = moved(*counter, step);
}

/* Small fields hold 0, or one more than the logarithm. */
static uint32_t coded_step(uint32_t code)
{
    return (1U << code) / 2;
}

/* The place that one side of an instruction means, after which that side's counters step. */
ALWAYS_INLINE struct tile_position take_place(struct tile_position *counters, struct tile_position operands,
                                              enum grain grain, bool steps)
{
    if (grain == GRAIN_TILE) {
        const struct tile_position place = {steps ? counters->tile : operands.tile};
        advance(&counters->tile, steps ? operands.tile : 0);
        return place;
    }
    struct tile_position place = steps ? *counters : operands;
    place.tile = counters->tile;
    place.row = grain == GRAIN_ROW ? place.row : 0;
    advance(&counters->tile, coded_step(operands.tile));
    if (steps) {
        counters->face = (counters->face + operands.face) % 4;
        counters->row = grain == GRAIN_ROW ? (counters->row + operands.row) % FACE_ROWS : counters->row;
    }
    return place;
}

ALWAYS_INLINE void place_block(struct transfer *transfer, uint32_t word, enum grain grain, bool steps)
{
    /* The side in L1 has the wider field for a tile's step, and the narrower for its number. */
    const bool is_pack = packs(transfer->engine);
    const uint32_t split = grain == GRAIN_TILE ? 15U + is_pack : 10U - is_pack;
    const struct tile_position read = {bits_at(word, 7, split - 7), bits_at(word, 12, 2), bits_at(word, 16, 4)};
    const struct tile_position written = {bits_at(word, split, (grain == GRAIN_TILE ? 24 : 12) - split),
                                          bits_at(word, 14, 2), bits_at(word, 20, 4)};
    transfer->l1_row = row_at(transfer, take_place(transfer->in_l1, is_pack ? written : read, grain, steps));
    transfer->row = row_at(transfer, take_place(transfer->in_registers, is_pack ? read : written, grain, steps));
    transfer->rows = grain == GRAIN_ROW ? 1 : transfer->face_rows * (grain == GRAIN_TILE ? transfer->faces : 1);
    transfer->l1_rows = transfer->rows;
}

/* A strided instruction's first row in L1. Its others lie at offsets, under masks, that only values follow. */
static void place_stride(struct transfer *transfer, uint32_t word, uint32_t tile_shift)
{
    const bool steps = bit_at(word, tile_shift - 1);
    const uint32_t tile = bits_at(word, tile_shift, 3);
    transfer->l1_row =
        row_at(transfer, (struct tile_position){transfer->in_l1->tile + (steps ? 0 : tile), 0, bits_at(word, 7, 6)});
    transfer->l1_rows = 1;
    transfer->walk = WALK_STRIDE;
    advance(&transfer->in_l1->tile, steps ? 1U << tile : 0);
}

static bool execute_transfer(struct tensix *tensix, uint32_t word)
{
#define AS_FORM(code, name, engine, grain, steps) [code] = {ENGINE_##engine, GRAIN_##grain, steps},
    static const struct form {
        enum engine engine;
        enum grain grain;
        bool steps;
    } forms[OPCODE_COUNT] = {TRANSFERS(AS_FORM)};
    const struct form *form = &forms[word >> 24];
    struct transfer transfer;
    if (!begin(tensix, form->engine, word, &transfer)) {
        return false;
    }
    if (form->grain == GRAIN_STRIDE) {
        place_stride(&transfer, word, 17);
        const uint32_t step = bits_at(word, 20, 4);
        transfer.row = transfer.in_registers->row;
        transfer.rows = 1;
        transfer.row_mask = bits_at(word, 13, 3);
        transfer.in_registers->row = step == 0 || bit_at(word, 1) ? 0 : transfer.row + step;
    } else {
        place_block(&transfer, word, form->grain, form->steps);
    }
    finish(tensix, &transfer, bit_at(word, 1));
    return true;
}

bool execute_pacr_stride(struct tensix *tensix, uint32_t word)
{
    enum { STRIDE_ROWS = 4 };
    struct transfer transfer;
    if (!begin(tensix, ENGINE_PACKER0 + bit_at(word, 1), word, &transfer)) {
        return false;
    }
    place_stride(&transfer, word, 14);
    const uint32_t rows = STRIDE_ROWS * bits_at(word, 18, 6);
    transfer.rows = STRIDE_ROWS;
    transfer.row = rows;
    if (bit_at(word, 17)) {
        transfer.row = transfer.in_registers->row;
        transfer.in_registers->row = rows == 0 || bit_at(word, 0) ? 0 : transfer.row + rows;
    }
    transfer.row += row_at(&transfer, (struct tile_position){transfer.in_registers->tile});
    finish(tensix, &transfer, bit_at(word, 0));
    return true;
}

/* Tilizing and untilizing move one tile of a row-major block, and count in the face counters, by strides of
 * 16-datum rows. `steps` has two bits for the side that is read, two for the side that is written, and then a bit to
 * reset each. */
static void step_faces(struct tile_position *read, struct tile_position *written, uint32_t steps)
{
    read->face = bit_at(steps, 4) ? 0 : read->face + bits_at(steps, 0, 2);
    written->face = bit_at(steps, 5) ? 0 : written->face + bits_at(steps, 2, 2);
}

bool execute_unpacr_tilize(struct tensix *tensix, uint32_t word)
{
    const uint32_t target = bits_at(word, 7, 2);
    struct transfer transfer;
    if (target == ENGINE_UNPACKER2) {
        return tensix_gap(tensix, "a tilize into SrcS");
    }
    if (!begin(tensix, target <= ENGINE_UNPACKER1 ? target : ENGINE_TO_DEST, word, &transfer)) {
        return false;
    }
    const uint32_t strides = transfer.settings[6];
    transfer.l1_row = bits_at(transfer.settings[0], 9, 20) + (uint64_t)transfer.in_l1->face * bits_at(strides, 0, 16);
    transfer.rows = transfer.faces * transfer.face_rows;
    transfer.l1_rows = transfer.rows;
    transfer.walk = WALK_TILE_OF_ROWS;
    transfer.row = transfer.in_registers->face * bits_at(strides, 16, 8);
    finish(tensix, &transfer, bit_at(word, 1));
    step_faces(transfer.in_l1, transfer.in_registers, bits_at(word, 9, 6));
    return true;
}

bool execute_pacr_untilize(struct tensix *tensix, uint32_t word)
{
    struct transfer transfer;
    if (bit_at(word, 7)) {
        return tensix_gap(tensix, "an untilize out of SrcS");
    }
    if (!begin(tensix, ENGINE_PACKER0, word, &transfer)) {
        return false;
    }
    const uint32_t strides = transfer.settings[6];
    transfer.l1_row = bits_at(transfer.settings[2], 0, 20) + (uint64_t)transfer.in_l1->face * bits_at(strides, 10, 16);
    transfer.rows = transfer.faces * transfer.face_rows;
    transfer.l1_rows = transfer.rows;
    transfer.walk = WALK_TILE_OF_ROWS;
    transfer.row = transfer.in_registers->face * bits_at(strides, 2, 8);
    transfer.dest_offset = 0; /* the library adds the bank to the counter instead, so the offset cannot apply */
    finish(tensix, &transfer, bit_at(word, 1));
    step_faces(transfer.in_registers, transfer.in_l1, bits_at(word, 8, 6));
    return true;
}

bool execute_quasar_unpacr_nop(struct tensix *tensix, uint32_t word)
{
    enum { NOP_CLEARS, NOP_DELAYS, NOP_GIVES };
    const uint32_t mode = bits_at(word, 0, 2);
    if (bit_at(word, 9) || mode > NOP_GIVES) {
        tensix_fault(tensix, FAULT_UNDEFINED, "T-UB-1", "an UNPACR_NOP names a reserved unpacker or mode");
        return true;
    }
    return mode == NOP_DELAYS ||
           source_clear(tensix, bit_at(word, 8),
                        (struct clearing){bit_at(word, 5), mode == NOP_GIVES || bit_at(word, 7), bit_at(word, 4),
                                          mode == NOP_GIVES ? CLEAR_NOTHING : bits_at(word, 2, 2)});
}

bool execute_set_position(struct tensix *tensix, uint32_t word)
{
    enum { OP_INC_SRC = 0x07, OP_SET_DST = 0x0D, OP_INC_DST = 0x0E, ALL_THREE = 3 };
    static const uint32_t engine_sets[] = {0x01, 0x02, 0x04, 0x08, 0x10, 0x07, 0x18, 0x1F};
    const uint32_t opcode = word >> 24;
    const uint32_t chosen = bits_at(word, 21, 2) == ALL_THREE ? 7 : 1U << bits_at(word, 21, 2);
    const uint32_t kept = opcode == OP_INC_SRC || opcode == OP_INC_DST ? UINT32_MAX : 0;
    struct tile_position *positions = opcode >= OP_SET_DST ? tensix->thread->writes : tensix->thread->reads;
    for (uint32_t left = engine_sets[bits_at(word, 18, 3)]; left != 0; left &= left - 1) {
        struct tile_position *position = &positions[__builtin_ctz(left)];
        position->tile = bit_at(chosen, 0) ? moved(position->tile & kept, word) : position->tile;
        position->face = bit_at(chosen, 1) ? moved(position->face & kept, word) : position->face;
        position->row = bit_at(chosen, 2) ? moved(position->row & kept, word) : position->row;
    }
    return true;
}

#define IS_PACK(engine) (ENGINE_##engine == ENGINE_PACKER0 || ENGINE_##engine == ENGINE_PACKER1)
#define TILE_OPERANDS(is_pack)                                                                                         \
    ((is_pack) ? "to_tile@16 from_tile@7 descriptor@2 done@1" : "to_tile@15 from_tile@7 descriptor@2 give@1")
#define ROW_OPERANDS(is_pack) "to_row@20 from_row@16 to_face@14 from_face@12 tile_steps@7 descriptor@2 hand_over@1"
#define FACE_OPERANDS(is_pack) "to_face@14 from_face@12 tile_steps@7 descriptor@2 hand_over@1"
#define STRIDE_OPERANDS(is_pack) "row_step@20 tile@17 steps_tile@16 mask@13 l1_row@7 descriptor@2 give@1"
#define AS_OPCODE(code, name, engine, grain, steps)                                                                    \
    {code, #name, IS_PACK(engine) ? AS_PACK : AS_UNPACK, execute_transfer, grain##_OPERANDS(IS_PACK(engine))},

const struct opcode quasar_transfer_opcodes[] = {TRANSFERS(AS_OPCODE){0}};
