/* Wormhole B0's Tensix. Config positions are those of Tenstorrent's cfg_defines.h. */
#include "arch/tensix/opcodes.h"

#define MOVE_OPERANDS "low_half@23 source@17 addr_mod@15 mode@12 dest@0"
#define ELEMENT_OPERANDS "release@22 accumulate@21 broadcast@19 addr_mod@15 dest@0"
#define DEST_ACCESS_OPERANDS "register@20 mode@16 addr_mod@14 dest@0"

/* A SEMWAIT here does not queue behind a pending wait, and so can erase it. */
static const struct opcode opcodes[] = {
    {0x08, "MOVD2A", AS_MATH, execute_move_from_dest, MOVE_OPERANDS},
    {0x09, "MOVDBGA2D", AS_MATH, execute_movdbga2d, MOVE_OPERANDS},
    {0x0A, "MOVD2B", AS_MATH, execute_move_from_dest, MOVE_OPERANDS},
    {0x0B, "MOVB2A", AS_MATH, execute_within_srcb, "a@17 addr_mod@15 mode@12 b@0"},
    {0x10, "ZEROACC", AS_MATH, execute_zeroacc, "mode@19 addr_mod@15 where@0", 0xC00000},
    {0x12, "MOVA2D", AS_MATH, execute_mova2d, MOVE_OPERANDS},
    {0x13, "MOVB2D", AS_MATH, execute_movb2d, MOVE_OPERANDS},
    {0x18, "SHIFTXB", AS_MATH, execute_within_srcb, "addr_mod@15 rotate@10 row@0"},
    {0x26, "MVMUL", AS_MATH, execute_multiply, ELEMENT_OPERANDS},
    {0x27, "ELWMUL", AS_MATH, execute_multiply, ELEMENT_OPERANDS},
    {0x28, "ELWADD", AS_MATH, execute_add, ELEMENT_OPERANDS},
    {0x30, "ELWSUB", AS_MATH, execute_add, ELEMENT_OPERANDS},
    {0x41, "PACR", AS_PACK, execute_wormhole_pacr,
     "addr_mod@15 zeros@12 packers@8 other_counters@7 concat@4 flush@1 last@0", 0xFE0000},
    {0x43, "UNPACR_NOP", AS_UNPACK, execute_wormhole_unpacr_nop, "unpacker@23 mode@0"},
    {0x70, "SFPLOAD", AS_SFPU, execute_sfpload, DEST_ACCESS_OPERANDS},
    {0x72, "SFPSTORE", AS_SFPU, execute_sfpstore, DEST_ACCESS_OPERANDS},
    {0x93, "SFPLOADMACRO", AS_SFPU, execute_sfploadmacro, DEST_ACCESS_OPERANDS},
    {0xA6, "SEMWAIT", AS_SYNC, execute_semwait, "blocks@15 semaphores@2 condition@0", 0x7C00},
    {0},
};

static const struct plain_registers plain[] = {
    {0xFFB12068, 1, 4}, /* debug features */
    {0xFFB12060, 2, 4}, /* the debug array's enable and command */
    {0xFFB120B4, 1, 4}, /* the FPU's sticky bits */
    {0},
};

#define PACKERS (15 << UNIT_PACKER0)

const struct tensix_chip wormhole_tensix = {
    .chip = CHIP_WORMHOLE,
    .opcodes = {opcodes, tt1xx_opcodes, common_opcodes},
    .l1_bytes = WORMHOLE_L1_BYTES,
    .first_register = 0xFFB00000,
    .plain = plain,
    .config =
        {
            .banks = 2,
            .bank_words = WORMHOLE_CONFIG_WORDS,
            .thread_words = WORMHOLE_THREAD_CONFIG_WORDS,
            .thread_stride_bytes = 16,
            .first_global_word = 152,
            .state_id = OWN_FILE(0),
            .math_offset = OWN_FILE(1),
            .upper_mods = OWN_FILE(2),
            .source_set = {OWN_FILE(3), OWN_FILE(4)},
            .keep_valid = OWN_FILE(5),
            .fidelity_base = OWN_FILE(6),
            .source_mods = OWN_FILE(7),
            .source_mod_stride = 2,
            .dest_mods = OWN_FILE(23),
            .pack_mods = OWN_FILE(31),
            .context_offsets = OWN_FILE(39),
            .bias_mods = OWN_FILE(48),
            .force_fp16 = OWN_FILE(56),
            .fp32_dest = {1, 29, 1},
            .sfpu_fp32_dest = {1, 30, 1},
            .int8_math = {1, 31, 1},
            .dest_base = {6, 0, 16},
            .packer_input = {{12, 0, 16}, {8, 12, 12}, {9, 0, 12}, {9, 12, 16}},
            .packer_output = {{13, 0, 16}, {10, 12, 12}, {11, 0, 12}, {11, 12, 16}},
            .dest_read_word = 14,
            .unpacker_output = {{{40, 16, 16}, {44, 12, 12}, {45, 0, 12}, {45, 12, 16}},
                                {{48, 16, 16}, {46, 12, 12}, {47, 0, 12}, {47, 12, 16}}},
            .add_dest_counter = {41, 8, 1},
            .thcon_words = {52, 92},
            .prng_seed_word = 164,
            .keeps_denormals = {2, 0, 1},
            .forced_exponent = {{41, 0, 8}, {49, 0, 8}},
            .descale_mode = {7, 0, 2},
            .descale_shift = {165, 0, 5},
        },
    .stall_conditions = {UNTIL_SCALAR_DONE, 1 << UNIT_UNPACKER0, 1 << UNIT_UNPACKER1, 1 << UNIT_PACKER0,
                         1 << UNIT_PACKER1, 1 << UNIT_PACKER2, 1 << UNIT_PACKER3, 1 << UNIT_FPU, UNTIL_SRCA_FREE,
                         UNTIL_SRCB_FREE, UNTIL_SRCA_VALID, UNTIL_SRCB_VALID, UNTIL_MOVER_DONE, UNTIL_RISC_STORES_DONE,
                         1 << UNIT_SFPU},
    .default_stall = UNTIL_SCALAR_DONE | 1 << UNIT_UNPACKER0 | 1 << UNIT_UNPACKER1 | PACKERS,
    .queue_depth = 32,
    .replay_slots = 32,
    .mop_outer_bits = 7,
    .mop_inner_bits = 7,
    .semaphore_count = 8,
    .binary_semaphores = 1 << 2 | 1 << 3 | 1 << 4 | 1 << 7,
    .mutexes = 0xFD,
    .addr_mod_shift = 15,
    .addr_mod_bits = 2,
    .counter_zw_bits = 8,
    .dest_rows_32b = 768,
};
