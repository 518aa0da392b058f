/* Pages are those of tt-isa-documentation, under TensixTile/TensixCoprocessor/, and headers are the library's. */
#include "oracles/hazards/field_table.h"

/* clang-format off */

#define UNPACKER(n) (1 << UNIT_UNPACKER##n), ANY_CONTEXT
#define PACKER(n) (1 << UNIT_PACKER##n), ANY_CONTEXT
#define PACKERS UNITS_PACKERS, ANY_CONTEXT
#define FPU (1 << UNIT_FPU), ANY_CONTEXT
#define SFPU (1 << UNIT_SFPU), ANY_CONTEXT
#define MATH UNITS_MATH, ANY_CONTEXT
#define NOBODY 0, ANY_CONTEXT
/* Wormhole's four packers have a group of fields each. Blackhole's one packer has those groups as its contexts. */
#define PACKER_GROUP(pattern, n) {ON_WORMHOLE, pattern, PACKER(n)}, {ON_BLACKHOLE, pattern, 1 << UNIT_PACKER0, n}

const struct field_reader field_readers[] = {
    {0, "*[Uu][Nn][Uu][Ss][Ee][Dd]*", NOBODY},
    {0, "*_Padding", NOBODY},
    {ON_TT1XX, "THCON_SEC0_REG1_Unp_*", UNPACKER(0)},
    {ON_TT1XX, "THCON_SEC1_REG1_Unp_*", UNPACKER(1)},
    {ON_TT1XX, "THCON_SEC0_REG1_ovrd_default_throttle_mode", UNPACKER(0)},
    {ON_TT1XX, "THCON_SEC1_REG1_ovrd_default_throttle_mode", UNPACKER(1)},
    PACKER_GROUP("THCON_SEC0_REG1_*", 0),
    PACKER_GROUP("THCON_SEC0_REG8_*", 1),
    PACKER_GROUP("THCON_SEC1_REG1_*", 2),
    PACKER_GROUP("THCON_SEC1_REG8_*", 3),
    {ON_TT1XX, "ADDR_MOD_PACK_*", PACKERS},
    PACKER_GROUP("*PACK*_SEC0_*", 0),
    PACKER_GROUP("*PACK*_SEC1_*", 1),
    PACKER_GROUP("*PACK*_SEC2_*", 2),
    PACKER_GROUP("*PACK*_SEC3_*", 3),
    {ON_TT1XX, "THCON_SEC?_REG9_*", PACKERS},
    {ON_TT1XX, "THCON_SEC?_REG6_*", NOBODY}, /* the mover's */
    {ON_TT1XX, "THCON_SEC0_*", UNPACKER(0)},
    {ON_TT1XX, "THCON_SEC1_*", UNPACKER(1)},
    {ON_TT1XX, "UNP0_*", UNPACKER(0)},
    {ON_TT1XX, "UNP1_*", UNPACKER(1)},
    {ON_TT1XX, "*_SrcAUnsigned", UNPACKER(0)},
    {ON_TT1XX, "*_SrcBUnsigned", UNPACKER(1)},
    {ON_TT1XX, "SRCA_SET_*", UNPACKER(0)},
    {ON_TT1XX, "SRCB_SET_*", UNPACKER(1)},
    {ON_TT1XX, "UNPACK_*", UNITS_UNPACKERS, ANY_CONTEXT},
    {ON_TT1XX, "PCK*", PACKERS},
    {ON_TT1XX, "PACK_*", PACKERS},
    {ON_TT1XX, "TILE_*_SET_MAPPING_*", PACKERS},
    {ON_TT1XX, "STACC_RELU_*", PACKERS},
    {ON_TT1XX, "ALU_ROUNDING_MODE_[GP]a*_srnd_en", PACKERS},
    {ON_WORMHOLE, "ALU_FORMAT_SPEC_*Dstacc*", PACKERS},
    {ON_BLACKHOLE, "ALU_FORMAT_SPEC_*Dstacc*", NOBODY},
    {ON_BLACKHOLE, "DEST_ACCESS_CFG_zeroacc_*", FPU},
    {ON_BLACKHOLE, "DEST_ACCESS_CFG_*", UNITS_MATH | UNITS_PACKERS, ANY_CONTEXT},
    {ON_QUASAR, "THCON_UNPACKER0_*", UNPACKER(0)},
    {ON_QUASAR, "THCON_UNPACKER1_*", UNPACKER(1)},
    {ON_QUASAR, "THCON_UNPACKER2_*", UNPACKER(2)},
    {ON_QUASAR, "THCON_PACKER0_*", PACKER(0)},
    {ON_QUASAR, "THCON_PACKER1_*", PACKER(1)},
    {ON_QUASAR, "BUFFER_DESCRIPTOR_TABLE_*", UNITS_UNPACKERS | UNITS_PACKERS, ANY_CONTEXT},
    {ON_QUASAR, "UNPACK_TO_DEST_DVALID_CTRL_*", UNPACKER(0)},
    {ON_QUASAR, "MATH_DEST_DVALID_CTRL_*", FPU},
    {ON_QUASAR, "PACK_DEST_DVALID_CTRL_*", PACKER(0)},
    {ON_QUASAR, "FMT_CTRL_*", PACKERS},
    {0, "INT_DESCALE_*", PACKERS},
    {0, "ALU_ACC_CTRL_SFPU_*", SFPU},
    {0, "SFPU_*", SFPU},
    {0, "*_SRCS_FORMAT", SFPU},
    {0, "DEST_SP_BASE_*", SFPU},
    {0, "ALU_FORMAT_SPEC_*SrcB*", MATH},
    {0, "ALU_*", FPU},
    {0, "DEST_REGW_BASE_*", MATH},
    {0, "DEST_TARGET_REG_CFG_MATH_*", MATH},
    {0, "ADDR_MOD_*", MATH},
    {0, "DISABLE_IMPLIED_*", MATH},
    {0, "FP16A_FORCE_*", MATH},
    {0, "FIDELITY_BASE_*", FPU},
    {0, "CLR_DVALID_*", FPU},
    {0, "CFG_STATE_ID_*", UNTIL_UNITS_EMPTY, ANY_CONTEXT},
    /* These belong to the RISCs, to memory or to the instruction stream. */
    {0, "*RISC*", NOBODY},
    {0, "ECC_*", NOBODY},
    {0, "L1_CACHE_*", NOBODY},
    {0, "PRNG_*", NOBODY},
    {0, "SCRATCH_*", NOBODY},
    {0, "STATE_RESET_*", NOBODY},
    {0, "PERF_CNT_*", NOBODY},
    {0, "*STREAM*", NOBODY},
    {0, "*", UNTIL_UNITS_EMPTY, ANY_CONTEXT},
};

#define IN_ORDER "assumed to act in the thread's program order: the library sets it for each tile with no stall", true
#define UNPACR_START "Unpackers/FormatConversion.md, by contrast with the two fields that must hold"
#define PACR_RETIRES "PACR.md: a packer reads it at a time that is not stated"
#define PACR_ADDRESS "Packers/InputAddressGenerator.md works addresses out as a PACR starts, which PACR.md does not promise"
#define ALU_RETIRES "MVMUL.md and the pages of the moves; assumed to be read until the instruction retires", true
#define BETWEEN_MOVES "no page says when a move reads it, and the library switches it between moves with no stall", true
#define SHADOWED "the library calls these shadow registers, but COMMIT_SHADOW in assembly.yaml describes that only for a RISC's stores", true

const struct field_rule field_rules[] = {
    /* Each thread's own settings. */
    {0, "DEST_TARGET_REG_CFG_MATH_*", TIMING_LATCHED, ROLE_DEST_OFFSET, DOES_DEST, IN_ORDER},
    {0, "ADDR_MOD_*", TIMING_LATCHED, ROLE_ADDRESS, 0, IN_ORDER},
    {0, "FIDELITY_BASE_*", TIMING_LATCHED, ROLE_ADDRESS, DOES_ARITHMETIC, IN_ORDER},
    {0, "SRC[AB]_SET_*", TIMING_LATCHED, ROLE_ADDRESS, 0, IN_ORDER},
    {0, "CFG_STATE_ID_*", TIMING_LATCHED, ROLE_VALUE, 0, IN_ORDER},
    {0, "UNPACK_MISC_CFG_*", TIMING_LATCHED, ROLE_PROTOCOL, 0, IN_ORDER},
    {0, "*_DVALID_CTRL_*", TIMING_LATCHED, ROLE_PROTOCOL, DOES_DEST, IN_ORDER},
    {0, "CLR_DVALID_*", TIMING_LATCHED, ROLE_VALUE, 0, IN_ORDER},
    {0, "DISABLE_IMPLIED_*", TIMING_LATCHED, ROLE_VALUE, DOES_DEST, IN_ORDER},
    {0, "FP16A_FORCE_*", TIMING_LATCHED, ROLE_VALUE, DOES_DEST, IN_ORDER},

    /* Wormhole's and Blackhole's unpackers. */
    {ON_TT1XX, "*_Src?Unsigned", TIMING_SAMPLED, ROLE_VALUE, DOES_INT8, "Unpackers/FormatConversion.md: it must hold until the UNPACR ends"},
    {ON_TT1XX, "*_Unp_LF8_4b_exp", TIMING_LATCHED, ROLE_VALUE, DOES_FP8, UNPACR_START},
    {ON_TT1XX, "*_throttle_mode", TIMING_LATCHED, ROLE_VALUE, 0, UNPACR_START},
    {ON_TT1XX, "*TileDescriptor.[XYW]Dim", TIMING_LATCHED, ROLE_ADDRESS, 0, UNPACR_START},
    {ON_TT1XX, "*_REG2_Shift_amount_*", TIMING_LATCHED, ROLE_VALUE, 0, UNPACR_START},
    {ON_TT1XX, "*_Disable_zero_compress_*", TIMING_LATCHED, ROLE_VALUE, 0, UNPACR_START},
    {ON_TT1XX, "*_REG[23457]_*cntx*", TIMING_LATCHED, ROLE_ADDRESS, 0, UNPACR_START},
    {ON_TT1XX, "*_REG[37]_*_address", TIMING_LATCHED, ROLE_ADDRESS, 0, UNPACR_START},
    {ON_TT1XX, "UNP?_ADD*", TIMING_LATCHED, ROLE_ADDRESS, 0, UNPACR_START},
    {ON_TT1XX, "*_REG2_Out_data_format", TIMING_LATCHED, ROLE_VALUE, 0, UNPACR_START, .zero_is_a_choice = true},
    {ON_TT1XX, "THCON_SEC?_REG[02]_*", TIMING_LATCHED, ROLE_VALUE, 0, UNPACR_START},
    {ON_TT1XX, "UNP?_*", TIMING_LATCHED, ROLE_VALUE, 0, UNPACR_START},

    /* Their packers. */
    {ON_TT1XX, "*_L1_Dest_addr", TIMING_LATCHED, ROLE_ADDRESS, 0, "Packers/OutputAddressGenerator.md: captured by the first PACR of a tile"},
    {ON_TT1XX, "PCK0_ADDR_*", TIMING_DISPUTED, ROLE_ADDRESS, 0, PACR_ADDRESS},
    {ON_TT1XX, "DEST_TARGET_REG_CFG_PACK_*", TIMING_DISPUTED, ROLE_DEST_OFFSET, 0, PACR_ADDRESS},
    {ON_TT1XX, "*_Exp_section_size", TIMING_SAMPLED, ROLE_ADDRESS, DOES_BYTES, PACR_RETIRES},
    {ON_TT1XX, "*_Pac_LF8_4b_exp", TIMING_SAMPLED, ROLE_VALUE, DOES_FP8, PACR_RETIRES},
    {ON_TT1XX, "*_Pack_L1_Acc", TIMING_SAMPLED, ROLE_SETTING, 0, PACR_RETIRES "; compute/pack.h sets it by a call of its own"},
    {ON_TT1XX, "STACC_RELU_ReluThreshold", TIMING_SAMPLED, ROLE_SETTING, DOES_THRESHOLD, PACR_RETIRES},
    {ON_TT1XX, "STACC_RELU_*", TIMING_SAMPLED, ROLE_SETTING, 0, PACR_RETIRES "; compute/pack.h sets it by a call of its own"},
    {ON_TT1XX, "PCK_EDGE_OFFSET_SEC0_*", TIMING_SAMPLED, ROLE_VALUE, 0, PACR_RETIRES, .zero_is_a_choice = true},
    {ON_TT1XX, "PCK_EDGE_OFFSET_*", TIMING_SAMPLED, ROLE_VALUE, DOES_EDGES, PACR_RETIRES},
    {ON_TT1XX, "TILE_ROW_SET_MAPPING_[123]_*", TIMING_SAMPLED, ROLE_VALUE, DOES_EDGES, PACR_RETIRES},
    {ON_TT1XX, "*_data_format", TIMING_SAMPLED, ROLE_VALUE, 0, PACR_RETIRES, .zero_is_a_choice = true},
    {ON_TT1XX, "THCON_SEC?_REG[189]_*", TIMING_SAMPLED, ROLE_VALUE, 0, PACR_RETIRES},
    {ON_TT1XX, "PCK*", TIMING_SAMPLED, ROLE_VALUE, 0, PACR_RETIRES},
    {ON_TT1XX, "PACK_*", TIMING_SAMPLED, ROLE_VALUE, 0, PACR_RETIRES},
    {ON_TT1XX, "TILE_*", TIMING_SAMPLED, ROLE_VALUE, 0, PACR_RETIRES},
    {ON_TT1XX, "*Dstacc*", TIMING_SAMPLED, ROLE_VALUE, 0, PACR_RETIRES},
    {ON_BLACKHOLE, "DEST_ACCESS_CFG_*", TIMING_SAMPLED, ROLE_ADDRESS, DOES_DEST, "Dst.md: every unit sees the same mapping of rows", true},

    /* Quasar's unpackers and packers. */
    {ON_QUASAR, "BUFFER_DESCRIPTOR_TABLE_*", TIMING_DISPUTED, ROLE_ADDRESS, 0, "nothing published says when a descriptor is read", true},
    {ON_QUASAR, "*TILIZE_*", TIMING_DISPUTED, ROLE_VALUE, DOES_TILIZE, SHADOWED},
    {ON_QUASAR, "*_STRIDE_OFFSET_0", TIMING_DISPUTED, ROLE_VALUE, DOES_TILIZE | DOES_STRIDES, SHADOWED},
    {ON_QUASAR, "*_UNPACK_STRIDE_ROW_MASK[1-7]", TIMING_DISPUTED, ROLE_VALUE, DOES_MASKING, SHADOWED},
    {ON_QUASAR, "*_UNPACK_STRIDE_NO_WRITE", TIMING_DISPUTED, ROLE_VALUE, DOES_MASKING, SHADOWED},
    {ON_QUASAR, "*_UNPACK_STRIDE_*VAL*", TIMING_DISPUTED, ROLE_VALUE, DOES_MASKING, SHADOWED},
    {ON_QUASAR, "*_STRIDE*", TIMING_DISPUTED, ROLE_VALUE, DOES_STRIDES, SHADOWED},
    {ON_QUASAR, "*_SRC_ADDR_OFFSET", TIMING_DISPUTED, ROLE_DEST_OFFSET, 0, SHADOWED},
    {ON_QUASAR, "*_EDGE_MASK[123]", TIMING_DISPUTED, ROLE_VALUE, DOES_EDGES, SHADOWED},
    {ON_QUASAR, "*_EDGE_MASK_MODE", TIMING_DISPUTED, ROLE_VALUE, DOES_MASKING, SHADOWED},
    {ON_QUASAR, "*_RELU_THRESHOLD", TIMING_DISPUTED, ROLE_SETTING, DOES_THRESHOLD, SHADOWED},
    {ON_QUASAR, "*_RELU_MODE", TIMING_DISPUTED, ROLE_SETTING, 0, SHADOWED},
    {ON_QUASAR, "*_L1_ACC", TIMING_DISPUTED, ROLE_SETTING, 0, SHADOWED},
    {ON_QUASAR, "THCON_*", TIMING_DISPUTED, ROLE_VALUE, 0, SHADOWED},

    /* The matrix and vector units. */
    {ON_WORMHOLE, "*_Zero_Flag_disabled_src", TIMING_SAMPLED, ROLE_VALUE, DOES_READ_SRCA | DOES_READ_SRCB, "cmath_common.h: read live while an instruction waits to enter the FPU"},
    {ON_BLACKHOLE, "*_Zero_Flag_disabled_src", TIMING_LATCHED, ROLE_VALUE, DOES_READ_SRCA | DOES_READ_SRCB, "cmath_common.h: captured as each instruction issues"},
    {0, "*_Fpu_srnd_en", TIMING_SAMPLED, ROLE_SETTING, DOES_ARITHMETIC, ALU_RETIRES},
    {0, "*_srnd_en", TIMING_SAMPLED, ROLE_SETTING, 0, PACR_RETIRES},
    {ON_TT1XX, "ALU_FORMAT_SPEC_REG_SrcA_val", TIMING_DISPUTED, ROLE_VALUE, DOES_OVERRIDE, BETWEEN_MOVES},
    {ON_TT1XX, "ALU_FORMAT_SPEC_REG_SrcA_override", TIMING_DISPUTED, ROLE_VALUE, DOES_DEST, BETWEEN_MOVES},
    {ON_BLACKHOLE, "ALU_FORMAT_SPEC_REG0_SrcA", TIMING_DISPUTED, ROLE_VALUE, DOES_OVERRIDE, BETWEEN_MOVES},
    {ON_BLACKHOLE, "ALU_ACC_CTRL_Fp32_enabled", TIMING_SAMPLED, ROLE_VALUE, DOES_DEST, ALU_RETIRES, .switched_between_moves = true},
    {0, "ALU_FORMAT_SPEC_REG_Src?_val", TIMING_SAMPLED, ROLE_VALUE, DOES_OVERRIDE, ALU_RETIRES},
    {0, "ALU_FORMAT_SPEC_*SrcB*", TIMING_SAMPLED, ROLE_VALUE, DOES_READ_SRCB | DOES_VECTOR, ALU_RETIRES},
    {0, "DEST_REGW_BASE_*", TIMING_SAMPLED, ROLE_ADDRESS, DOES_DEST, ALU_RETIRES},
    {0, "ALU_*", TIMING_SAMPLED, ROLE_VALUE, DOES_DEST, ALU_RETIRES},
    {0, "*", TIMING_SAMPLED, ROLE_VALUE, 0, "no source says when it is read, so it counts as sampled", true},
};

/* clang-format on */
