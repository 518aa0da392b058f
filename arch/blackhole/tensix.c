/* Blackhole's Tensix. Config positions are those of Tenstorrent's cfg_defines.h. */
#include "arch/tensix/opcodes.h"

#define MOVE_OPERANDS "low_half@23 source@17 addr_mod@14 mode@12 dest@0"
#define ELEMENT_OPERANDS "release@22 accumulate@21 broadcast@19 addr_mod@14 dest@0"
#define DEST_ACCESS_OPERANDS "register@20 mode@16 addr_mod@13 dest@0"

const struct opcode blackhole_math_opcodes[] = {
    NOT_MODELLED(0x05, "RESOURCEDECL"),
    {0x08, "MOVD2A", AS_MATH, execute_move_from_dest, MOVE_OPERANDS},
    {0x09, "MOVDBGA2D", AS_MATH, execute_movdbga2d, MOVE_OPERANDS},
    {0x0A, "MOVD2B", AS_MATH, execute_move_from_dest, MOVE_OPERANDS},
    {0x0B, "MOVB2A", AS_MATH, execute_within_srcb, "a@17 addr_mod@14 mode@12 b@0"},
    NOT_MODELLED(0x0C, "MOVDBGB2D"),
    {0x10, "ZEROACC", AS_MATH, execute_zeroacc, "mode@19 wide@18 revert@17 addr_mod@14 where@0", 0xC00000},
    {0x12, "MOVA2D", AS_MATH, execute_mova2d, MOVE_OPERANDS},
    {0x13, "MOVB2D", AS_MATH, execute_movb2d, "low_half@23 source@17 addr_mod@14 mode@11 dest@0"},
    {0x18, "SHIFTXB", AS_MATH, execute_within_srcb, "addr_mod@14 rotate@10 row@0"},
    {0x26, "MVMUL", AS_MATH, execute_multiply, ELEMENT_OPERANDS},
    {0x27, "ELWMUL", AS_MATH, execute_multiply, ELEMENT_OPERANDS},
    {0x28, "ELWADD", AS_MATH, execute_add, ELEMENT_OPERANDS},
    {0x30, "ELWSUB", AS_MATH, execute_add, ELEMENT_OPERANDS},
    {0x70, "SFPLOAD", AS_SFPU, execute_sfpload, DEST_ACCESS_OPERANDS},
    {0x72, "SFPSTORE", AS_SFPU, execute_sfpstore, DEST_ACCESS_OPERANDS},
    {0x93, "SFPLOADMACRO", AS_SFPU, execute_sfploadmacro, DEST_ACCESS_OPERANDS},
    {0x96, "SFPLE", AS_SFPU, execute_vector, VECTOR_OPERANDS},
    {0x97, "SFPGT", AS_SFPU, execute_vector, VECTOR_OPERANDS},
    {0x98, "SFPMUL24", AS_SFPU, execute_vector, VECTOR_MAD_OPERANDS},
    {0},
};

static const struct opcode opcodes[] = {
    {0x41, "PACR", AS_PACK, execute_blackhole_pacr,
     "context@21 pad@18 strided@17 addr_mod@15 counters@13 zeros@12 rows@8 other_counters@7 concat@4 context_control@2 "
     "flush@1 last@0",
     0x800000},
    {0x43, "UNPACR_NOP", AS_UNPACK, execute_blackhole_unpacr_nop,
     "unpacker@23 stream@12 give@8 format@6 own_bank@5 both_banks@4 value@2 mode@0"},
    {0x99, "SFPARECIP", AS_SFPU, execute_vector, VECTOR_OPERANDS},
    {0xA6, "SEMWAIT", AS_WAIT, execute_semwait, "blocks@15 semaphores@2 condition@0", 0x7C00},
    NOT_MODELLED(0xA7, "STREAMWAIT"),
    NOT_MODELLED(0xB7, "STREAMWRCFG"),
    {0xB8, "CFGSHIFTMASK", AS_CONFIG, execute_cfgshiftmask, "keep@23 operation@20 width@15 rotate@10 scratch@8 word@0"},
    {0},
};

static const struct plain_registers plain[] = {
    {0xFFB12068, 1, 4}, /* debug features */
    {0xFFB12060, 2, 4}, /* the debug array's enable and command */
    {0xFFB120B4, 1, 4}, /* the FPU's sticky bits */
    {0xFFB12240, 1, 4}, /* Dest's clock gating */
    {0},
};

const struct tensix_chip blackhole_tensix =
    {
        .chip = CHIP_BLACKHOLE,
        .opcodes = {opcodes, blackhole_math_opcodes, tt1xx_opcodes, common_opcodes},
        .l1_bytes = BLACKHOLE_L1_BYTES,
        .first_register = 0xFFB00000,
        .plain = plain,
        .config =
            {
                .banks = 2,
                .bank_words = BLACKHOLE_CONFIG_WORDS,
                .thread_words = BLACKHOLE_THREAD_CONFIG_WORDS,
                .thread_stride_bytes = 4,
                .first_global_word = 180,
                .state_id = OWN_FILE(0),
                .math_offset = OWN_FILE(1),
                .no_implied_format = OWN_FILE(2),
                .source_set = {OWN_FILE(5), OWN_FILE(6)},
                .keep_valid = OWN_FILE(7),
                .fidelity_base = OWN_FILE(11),
                .source_mods = OWN_FILE(12),
                .source_mod_stride = 1,
                .dest_mods = OWN_FILE(28),
                .pack_mods = OWN_FILE(37),
                .context_offsets = OWN_FILE(41),
                .force_fp16 = OWN_FILE(55),
                .fp32_dest = {1, 29, 1},
                .sfpu_fp32_dest = {1, 30, 1},
                .int8_math = {1, 31, 1},
                .dest_base = {6, 0, 16},
                .packer_input = {{16, 0, 18}, {12, 16, 16}, {13, 0, 16}, {13, 16, 16}},
                .packer_output = {{17, 0, 18}, {14, 16, 16}, {15, 0, 16}, {15, 16, 16}},
                .dest_read_word = 18,
                .unpacker_output = {{{49, 0, 18}, {56, 16, 16}, {57, 0, 16}, {57, 16, 16}},
                                    {{61, 0, 18}, {58, 16, 16}, {59, 0, 16}, {59, 16, 16}}},
                .add_dest_counter = {50, 8, 1},
                .thcon_words = {64, 112},
                .scratch_word = 209,
                .remap_dest = {220, 1, 1},
                .absolute_zeroacc = {220, 3, 1},
                .swizzle_dest = {220, 0, 1},
                .sfpu_format = OWN_FILE(4),
                .sfpu_stack_step = OWN_FILE(36),
                .sfpu_stack_base = {7, 0, 16},
                .prng_seed_word = 186,
                .keeps_denormals = {2, 0, 1},
                .forced_exponent = {{50, 0, 8}, {62, 0, 8}},
                .descale_mode = {8, 0, 2},
                .descale_shift = {187, 0, 5},
            },
        .stall_conditions = {UNTIL_SCALAR_DONE, 1 << UNIT_UNPACKER0, 1 << UNIT_UNPACKER1, 1 << UNIT_PACKER0,
                             1 << UNIT_FPU, UNTIL_SRCA_FREE, UNTIL_SRCB_FREE, UNTIL_SRCA_VALID, UNTIL_SRCB_VALID,
                             UNTIL_MOVER_DONE, UNTIL_RISC_STORES_DONE, 1 << UNIT_SFPU, UNTIL_CONFIG_DONE},
        .default_stall = UNTIL_SCALAR_DONE | 1 << UNIT_UNPACKER0 | 1 << UNIT_UNPACKER1 | 1 << UNIT_PACKER0,
        .queue_depth = 29,
        .replay_slots = 32,
        .mop_outer_bits = 10,
        .mop_inner_bits = 10,
        .semaphore_count = 8,
        .binary_semaphores = 1 << 2 | 1 << 3 | 1 << 4 | 1 << 7,
        .mutexes = 0x1D,
        .addr_mod_shift = 14,
        .addr_mod_bits = 3,
        .counter_zw_bits = 13,
        .dest_rows_32b = 768,
};
