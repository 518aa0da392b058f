/* Quasar's Tensix, as its instruction list and register headers describe it: there is no ISA documentation. It has one
 * bank of config, which holds each thread's own settings too. */
#include "arch/quasar/quasar.h"
#include "arch/tensix/opcodes.h"
#include "arch/tensix/values.h"

enum { OP_RMWCIB0 = 0xB2, DIRECT_ROWS = 8 };

static bool execute_direct(struct tensix *tensix, uint32_t word)
{
    return matrix_compute(tensix, word, DIRECT_ROW_UNIT * bits_at(word, 0, 8), DIRECT_ROWS, bits_at(word, 8, 3));
}

static bool execute_quasar_setrwc(struct tensix *tensix, uint32_t word)
{
    if (!sources_await_release(tensix, bits_at(word, 22, 2))) {
        return false;
    }
    const uint32_t value = bits_at(word, 6, 12);
    rows_set(tensix, word, value, value, value);
    return true;
}

static bool execute_quasar_incrwc(struct tensix *tensix, uint32_t word)
{
    rows_increment(tensix, word, bits_at(word, 13, 5), bits_at(word, 8, 5), bits_at(word, 0, 8));
    return true;
}

/* A client says that it is done with a bank only in its turn, as any of its instructions would have to. */
static bool execute_quasar_cleardvalid(struct tensix *tensix, uint32_t word)
{
    for (enum dest_client client = 0; client < CLIENT_COUNT; client++) {
        if (bit_at(word, 2 + client) && !dest_await_turn(tensix, client)) {
            return false;
        }
    }
    if (!execute_cleardvalid(tensix, word)) {
        return false;
    }
    for (enum dest_client client = 0; client < CLIENT_COUNT; client++) {
        if (bit_at(word, 2 + client)) {
            dest_pass_on(tensix, client);
        }
        if (bit_at(word, 6 + client)) {
            tensix->state.dest_client_banks[client] = 0;
        }
    }
    for (uint32_t bank = 0; bank < 2 && bits_at(word, 10, 4) != 0; bank++) {
        tensix->state.dest_valid[bank] &= (uint8_t)~bits_at(word, 10, 4);
        TENSIX_EMIT(tensix, EVENT_DEST_BANK, .handover = {HANDOVER_RESET, bank, tensix->state.dest_valid[bank]});
    }
    return true;
}

static bool execute_quasar_sfpnop(struct tensix *tensix, uint32_t word)
{
    if (bit_at(word, 0)) {
        if (!dest_await_turn(tensix, CLIENT_SFPU)) {
            return false;
        }
        dest_pass_on(tensix, CLIENT_SFPU);
    }
    return execute_vector_control(tensix, word);
}

/* In these two, a config word's ninth bit is the opcode's lowest. */
static bool execute_quasar_rmwcib(struct tensix *tensix, uint32_t word)
{
    config_write_byte(tensix, bits_at(word, 16, 9), ((word >> 24) - OP_RMWCIB0) / 2, bits_at(word, 8, 8),
                      bits_at(word, 0, 8));
    return true;
}

static bool execute_quasar_cfgshiftmask(struct tensix *tensix, uint32_t word)
{
    config_shift_mask(tensix, bits_at(word, 16, 9), bits_at(word, 0, 16));
    return true;
}

#define POSITION_OPERANDS "which@21 engines@18 value@0"
#define DIRECT_OPERANDS "release@22 mode@19 b@15 a@11 addr_mod@8 dest@0"
#define SHIFT_MASK_OPERANDS "word@16 keep@15 operation@12 width@7 rotate@2 scratch@0"

static const struct opcode opcodes[] = {
    {0x01, "MOP", 0, NULL, "template@23 bank@22 count@15 mask@0"},
    {0x03, "MOP_CFG", 0, NULL, "mask@0"},
    {0x04, "REPLAY", 0, NULL, "start@14 length@4 change_bank@3 lock@2 execute@1 record@0"},
    {0x06, "SET_SRC_TILE_FACE_ROW_IDX", AS_MISC, execute_set_position, POSITION_OPERANDS, 0x800000},
    {0x07, "INC_SRC_TILE_FACE_ROW_IDX", AS_MISC, execute_set_position, POSITION_OPERANDS, 0x800000},
    {0x0D, "SET_DST_TILE_FACE_ROW_IDX", AS_MISC, execute_set_position, POSITION_OPERANDS, 0x800000},
    {0x0E, "INC_DST_TILE_FACE_ROW_IDX", AS_MISC, execute_set_position, POSITION_OPERANDS, 0x800000},
    {0x11, "ZEROSRC", AS_MATH, execute_matrix_control, "format@5 value@4 matrix_bank@3 both_banks@2 sources@0"},
    {0x1D, "PACR_STRIDE", AS_PACK, execute_pacr_stride,
     "dest_row@18 steps_row@17 tile@14 steps_tile@13 l1_row@7 descriptor@2 packer@1 done@0"},
    NOT_MODELLED(0x23, "HALT"),
    {0x25, "MVMULDI", AS_MATH, execute_direct, DIRECT_OPERANDS},
    {0x31, "ELWADDDI", AS_MATH, execute_direct, DIRECT_OPERANDS},
    {0x32, "ELWSUBDI", AS_MATH, execute_direct, DIRECT_OPERANDS},
    {0x33, "GMPOOL", AS_MATH, execute_pool, "release@22 mode@19 addr_mod@15 dest@0"},
    {0x34, "GAPOOL", AS_MATH, execute_pool, "release@22 mode@19 addr_mod@15 dest@0"},
    NOT_MODELLED(0x35, "RV_PACR"),
    {0x36, "CLEARDVALID", AS_MATH, execute_quasar_cleardvalid,
     "release@22 srcs@20 clear_bits@10 reset_banks@6 done@2 keep_bank@1 reset@0"},
    {0x37, "SETRWC", AS_MATH, execute_quasar_setrwc, "release@22 returns@18 value@6 mask@0"},
    {0x38, "INCRWC", AS_MATH, execute_quasar_incrwc, "returns@18 a@13 b@8 dest@0"},
    NOT_MODELLED(0x39, "RV_UNPACR"),
    {0x3A, "ELWMULDI", AS_MATH, execute_direct, DIRECT_OPERANDS},
    {0x3D, "PUSH_TILES", AS_PACK, execute_push_tiles, "packers@15 tiles@5 buffer@0", 0xFE0000},
    {0x3E, "POP_TILES", AS_UNPACK, execute_pop_tiles, "unpackers@15 tiles@5 buffer@0", 0xFC0000},
    NOT_MODELLED(0x41, "COMMIT_SHADOW"),
    {0x42, "PACR_UNTILIZE", AS_PACK, execute_pacr_untilize,
     "reset@12 l1_step@10 dest_step@8 packer@7 descriptor@2 done@1"},
    {0x43, "UNPACR_NOP", AS_UNPACK, execute_quasar_unpacr_nop,
     "unpacker@8 give@7 own_bank@5 both_banks@4 value@2 mode@0"},
    {0x45, "SETGPR", AS_SCALAR, execute_set_gpr, "value@8 signals@7 half@0"},
    NOT_MODELLED(0x54, "RV_WRCFG"),
    {0x58, "ADDGPR", AS_SCALAR, execute_gpr_arithmetic, GPR_OPERANDS},
    {0x59, "SUBGPR", AS_SCALAR, execute_gpr_arithmetic, GPR_OPERANDS},
    {0x5A, "MULGPR", AS_SCALAR, execute_gpr_arithmetic, GPR_OPERANDS},
    {0x5B, "BITWOPGPR", AS_SCALAR, execute_gpr_arithmetic, GPR_OPERANDS},
    {0x5C, "SHIFTGPR", AS_SCALAR, execute_gpr_arithmetic, GPR_OPERANDS},
    {0x5D, "CMPGPR", AS_SCALAR, execute_gpr_arithmetic, GPR_OPERANDS},
    {0x8F, "SFPNOP", AS_SFPU, execute_quasar_sfpnop, "srcs_done@1 dest_done@0"},
    {0x99, "SFPNONLINEAR", AS_SFPU, execute_vector, VECTOR_OPERANDS},
    {0xA2, "STALLWAIT", AS_WAIT, execute_stallwait, "blocks@15 third@10 second@5 first@0"},
    {0xA3, "SEMINIT", AS_SYNC, execute_seminit, "max@20 value@16 group@8 semaphores@0", 0xE000},
    {0xA4, "SEMPOST", AS_SYNC, execute_sempost, "group@8 semaphores@0", 0xFFE000},
    {0xA5, "SEMGET", AS_SYNC, execute_semget, "group@8 semaphores@0", 0xFFE000},
    {0xA6, "SEMWAIT", AS_WAIT, execute_semwait, "blocks@15 condition@13 group@8 semaphores@0"},
    {0xA9, "WAIT_TILES", AS_WAIT, execute_wait_tiles, "blocks@15 tiles@5 buffer@0"},
    {0xAB, "WAIT_FREE", AS_WAIT, execute_wait_free, "blocks@15 tiles@5 buffer@0"},
    {0xB2, "RMWCIB0", AS_CONFIG, execute_quasar_rmwcib, "word@16 mask@8 data@0"},
    {0xB3, "RMWCIB0", AS_CONFIG, execute_quasar_rmwcib, "word@16 mask@8 data@0"},
    {0xB4, "RMWCIB1", AS_CONFIG, execute_quasar_rmwcib, "word@16 mask@8 data@0"},
    {0xB5, "RMWCIB1", AS_CONFIG, execute_quasar_rmwcib, "word@16 mask@8 data@0"},
    {0xB6, "RMWCIB2", AS_CONFIG, execute_quasar_rmwcib, "word@16 mask@8 data@0"},
    {0xB7, "RMWCIB2", AS_CONFIG, execute_quasar_rmwcib, "word@16 mask@8 data@0"},
    {0xB8, "RMWCIB3", AS_CONFIG, execute_quasar_rmwcib, "word@16 mask@8 data@0"},
    {0xB9, "RMWCIB3", AS_CONFIG, execute_quasar_rmwcib, "word@16 mask@8 data@0"},
    {0xBA, "CFGSHIFTMASK", AS_CONFIG, execute_quasar_cfgshiftmask, SHIFT_MASK_OPERANDS},
    {0xBB, "CFGSHIFTMASK", AS_CONFIG, execute_quasar_cfgshiftmask, SHIFT_MASK_OPERANDS},
    {0xBE, "UNPACR_TILIZE", AS_UNPACK, execute_unpacr_tilize,
     "reset@13 register_step@11 l1_step@9 target@7 descriptor@2 give@1"},
    NOT_MODELLED(0xBF, "UNPACR_TILE_MISC"),
    {0},
};

static const struct plain_registers plain[] = {
    {0x800278, 4, 4}, /* each thread's automatic ordering, which the library only ever turns on */
    {0},
};

const struct tensix_chip quasar_tensix = {
    .chip = CHIP_QUASAR,
    .opcodes = {opcodes, quasar_transfer_opcodes, blackhole_math_opcodes, common_opcodes},
    .l1_bytes = QUASAR_L1_BYTES,
    .first_register = 0x800000,
    .plain = plain,
    .config =
        {
            .banks = 1,
            .bank_words = QUASAR_CONFIG_WORDS,
            .first_global_word = 80,
            .fp32_dest = {2, 8, 1},
            .sfpu_fp32_dest = {2, 9, 1},
            .int8_math = {2, 10, 1},
            .dest_base = {6, 0, 16},
            .math_offset = {8, 1},
            .scratch_word = 100,
            .keep_valid = {256, 1},
            .fidelity_base = {260, 1},
            .source_mods = {264, 8},
            .source_mod_stride = 1,
            .dest_mods = {328, 8},
            .force_fp16 = {372, 1},
            .no_implied_format = {244, 1},
            .thcon_words = {12, 24},
        },
    .stall_conditions =
        {
            [1] = UNTIL_SCALAR_DONE,
            [2] = 1 << UNIT_UNPACKER0,
            [4] = 1 << UNIT_UNPACKER1,
            [6] = 1 << UNIT_UNPACKER2,
            [8] = 1 << UNIT_PACKER0,
            [10] = 1 << UNIT_PACKER1,
            [12] = 1 << UNIT_FPU,
            [13] = UNTIL_SRCA_FREE,
            [14] = UNTIL_SRCB_FREE,
            [15] = UNTIL_SRCS_READY,
            [16] = UNTIL_SRCS_READY,
            [17] = UNTIL_SRCA_VALID,
            [18] = UNTIL_SRCB_VALID,
            [19] = UNTIL_SRCS_READY,
            [21] = UNTIL_RISC_STORES_DONE,
            [22] = 1 << UNIT_SFPU,
            [23] = UNTIL_CONFIG_DONE,
        },
    .default_stall = UNTIL_SCALAR_DONE | ((1 << UNIT_PACKER2) - 1),
    .queue_depth = 32,
    .replay_slots = 64,
    .mop_outer_bits = 10,
    .mop_inner_bits = 9,
    .semaphore_count = 32,
    .binary_semaphores = 1 << 7,
    .mutexes = 0x3F,
    .addr_mod_shift = 14,
    .addr_mod_bits = 3,
    .dest_rows_32b = 512,
    .orders_risc_accesses = true,
};
