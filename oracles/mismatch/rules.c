#include "oracles/mismatch/mismatch.h"

/* These are in findings' ids and users' waivers: never change one. */
#define RULE_FORMAT "M-FORMAT"
#define RULE_SHAPE "M-SHAPE"
#define RULE_INIT "M-INIT"
#define RULE_MODE "M-MODE"
#define RULE_OPERAND "M-OPERAND"
#define RULE_DEST_INDEX "M-DEST-INDEX"
#define RULE_DEST_TURN "M-DEST-TURN"

const struct hardware_rule mismatch_rules[] = {
    {RULE_FORMAT, ON_TT1XX, false,
     "L1 does not say what its bytes are. An unpacker and the packer take the format from their own config, the matrix "
     "unit takes the type of its sources from its own, and the packer the width of Dest likewise. Each must be that "
     "of the data.",
     "TensixCoprocessor/UNPACR_Regular.md, SrcASrcB.md, Packers/FormatConversion.md"},
    {RULE_SHAPE, ON_TT1XX, false,
     "An unpacker finds a tile's faces and exponents by its tile descriptor and X counter, and the packer places them "
     "by its counters and offsets. With those of another tile shape, datums come from or go to the wrong place.",
     "TensixCoprocessor/UNPACR_Regular.md, Packers/OutputAddressGenerator.md"},
    {RULE_INIT, ON_TT1XX, true,
     "A MOP, a replay and the SFPU's programmable constants and macros give whatever was last stored in them, by any "
     "op or kernel. The library stores them in an op's init, which is in the op's header and has its template "
     "arguments.",
     "TensixCoprocessor/MOPExpander.md, REPLAY.md, SFPCONFIG.md; the layout of llk_lib and llk_sfpu"},
    {RULE_MODE, ON_TT1XX, true,
     "The unpacker's tilizing and transposing and the packer's edge masks and accumulation stay on until they are "
     "turned off, and then rearrange, zero or add to the tiles of later ops. They are taken to be for the op whose "
     "init turned them on.",
     "TensixCoprocessor/UNPACR_Regular.md, Packers/EdgeMasking.md, Packers/Accumulation.md"},
    {RULE_OPERAND, ON_TT1XX, false,
     "A bank of SrcA or SrcB is handed over whole, however few of its rows were unpacked. The others keep an earlier "
     "tile, and nothing that is computed from them may be packed.",
     "TensixCoprocessor/SrcASrcB.md"},
    {RULE_DEST_INDEX, ON_TT1XX, false,
     "With half sync, math fills one half of Dest while the packer empties and clears the other. A half holds 8 tiles, "
     "or 4 with 32-bit datums; with full sync there are 16 or 8. A higher index lies in the other thread's rows, or on "
     "top of another tile.",
     "TensixCoprocessor/Dst.md; llk_lib/llk_math_common.h and llk_pack_common.h for the sections"},
    {RULE_DEST_TURN, ON_TT1XX, false,
     "Nothing in the hardware keeps the math and pack threads out of each other's rows of Dest. Each must wait on a "
     "semaphore before it uses a section that the other may have.",
     "TensixCoprocessor/Dst.md, SEMWAIT.md"},
    {NULL},
};

const struct mismatch_info mismatch_infos[MISMATCH_KIND_COUNT] = {
    [MISMATCH_NO_INIT] = {VERDICT_MISMATCH, RULE_INIT, "no init", "call this op's init before it"},
    [MISMATCH_OTHER_INIT] = {VERDICT_MISMATCH, RULE_INIT, "another op's init",
                             "call this op's init after the other op, and after that op's uninit if it has one"},
    [MISMATCH_UNPACKER_MODE] = {VERDICT_MISMATCH, RULE_MODE, "unpacker",
                                "call the earlier op's uninit if it has one, and then this op's init"},
    [MISMATCH_EDGE_MASK] = {VERDICT_MISMATCH, RULE_MODE, "edge mask",
                            "call reduce_uninit after the reduction is packed"},
    [MISMATCH_ACCUMULATION] = {VERDICT_MISMATCH, RULE_MODE, "accumulation",
                               "call pack_reconfig_l1_acc(0) before packing to another buffer"},
    [MISMATCH_UNPACKER_FORMAT] =
        {VERDICT_MISMATCH, RULE_FORMAT, "unpacker",
         "call reconfig_data_format, or its _srca or _srcb form, for this buffer before the op's init"},
    [MISMATCH_PACKER_FORMAT] = {VERDICT_MISMATCH, RULE_FORMAT, "packer",
                                "call pack_reconfig_data_format for this buffer before packing to it"},
    [MISMATCH_MATH_FORMAT] = {VERDICT_MISMATCH, RULE_FORMAT, "matrix unit",
                              "call reconfig_data_format for both operands, which must be of one type"},
    [MISMATCH_DEST_WIDTH] = {VERDICT_MISMATCH, RULE_FORMAT, "Dest",
                             "change the width of Dest for both threads, and only between sections; call the uninit of "
                             "an op that changes it"},
    [MISMATCH_UNPACKER_SHAPE] =
        {VERDICT_MISMATCH, RULE_SHAPE, "unpacker",
         "reconfigure the unpacker with this buffer's tile shape, and call the op's init for it"},
    [MISMATCH_PACKER_SHAPE] = {VERDICT_MISMATCH, RULE_SHAPE, "packer",
                               "init the packer for this buffer; reconfiguring its format keeps the old tile shape"},
    [MISMATCH_STALE_ROWS] = {VERDICT_MISMATCH, RULE_OPERAND, "rows not unpacked",
                             "call this op's init with the buffers that it works on"},
    [MISMATCH_DEST_INDEX] = {VERDICT_MISMATCH, RULE_DEST_INDEX, "past the section",
                             "use fewer tiles between tile_regs_acquire and tile_regs_commit, or turn on "
                             "dst_full_sync_en"},
    [MISMATCH_DEST_NOT_ACQUIRED] = {VERDICT_DATA_RACE, RULE_DEST_TURN, "math",
                                    "call tile_regs_acquire after each tile_regs_commit, before the next op"},
    [MISMATCH_DEST_NOT_AWAITED] = {VERDICT_DATA_RACE, RULE_DEST_TURN, "pack",
                                   "call tile_regs_wait after each tile_regs_release, before the next pack"},
};
