/* Pages are those of Tenstorrent's tt-isa-documentation, under each chip's TensixTile/. Other paths are in the ttnn
 * package. */
#include <stddef.h>

#include "arch/tables/hardware_rules.h"
#include "base/chip.h"

const struct hardware_rule tensix_rules[] = {
    {"T-GAP-1", ON_ALL, false, "What the model does not know stops its thread, and the run proves nothing.",
     "docs/tensix-model.md"},
    {"T-MAP-3", ON_TT1XX, false,
     "tensix_sync returns once the thread has nothing in flight. mop_sync returns once its MOPs have been expanded, "
     "and drains no unit.",
     "BabyRISCV/TTSync.md"},
    {"T-MAP-4", ON_TT1XX, false,
     "A load from a mailbox takes the oldest word from that sender, and waits for one. A sender may have four words "
     "outstanding. The BRISC can send to a TRISC too.",
     "BabyRISCV/Mailboxes.md"},
    {"T-MAP-4", ON_QUASAR, true, "Mailboxes work as on Blackhole, between the four compute threads.",
     "tt_llk_quasar/common/inc/ckernel.h"},
    {"T-MAP-6", ON_TT1XX, false,
     "The cores do not trap: a misaligned address is rounded down, and a load from an unmapped one can hang.",
     "BabyRISCV/README.md"},
    {"T-MAP-6", ON_QUASAR, true, "A misaligned or unmapped access is a fault of the program.",
     "tt-2xx/quasar/tt_t6_trisc_map.h"},
    {"T-RST-1", ON_TT1XX, false,
     "A RISC that enters soft reset loses its queued Tensix instructions and what it has put in mailboxes. It leaves "
     "with every register zero, at a fixed address of L1 or at the one that its override names.",
     "SoftReset.md"},
    {"T-ENC-2", ON_ALL, false,
     "The instruction macros add their operands without masking them, so a value that is too big for its field changes "
     "another field, or is cut short.",
     "common/inc/ckernel_ops.h, with the field widths on each instruction's page"},
    {"T-MOP-5", ON_TT1XX, false,
     "The MOP expander reads its configuration as it goes, so a store to it races with any MOP pushed since the last "
     "mop_sync or tensix_sync.",
     "TensixCoprocessor/MOPExpander.md"},
    {"T-MOP-5", ON_QUASAR, true,
     "Under software control, a bank of MOP config must not be stored to while a MOP may be reading it.",
     "tt_llk_quasar/instructions/assembly.yaml (MOP)"},
    {"T-MOP-6", ON_TT1XX, false,
     "A thread's replay buffer has 32 slots, and a longer recording overwrites its own start.",
     "TensixCoprocessor/REPLAY.md"},
    {"T-STALL-1", ON_TT1XX, false,
     "A wait holds back the first instruction of a class that it blocks, and all behind it, until its conditions have "
     "held together. It outlives the kernel.",
     "TensixCoprocessor/STALLWAIT.md"},
    {"T-STALL-1", ON_QUASAR, true, "Waits work as on Blackhole, with conditions named by index.",
     "tt_llk_quasar/instructions/assembly.yaml (STALLWAIT)"},
    {"T-SEM-1", ON_TT1XX, false, "A semaphore counts from 0 to 15, and keeps its value from one kernel to the next.",
     "TensixCoprocessor/SyncUnit.md"},
    {"T-SEM-1", ON_QUASAR, true, "Semaphores work as on Blackhole, in four groups of eight.",
     "tt_llk_quasar/instructions/assembly.yaml (SEMINIT)"},
    {"T-SEM-3", ON_TT1XX, false, "A mutex stays with the thread that took it until that thread releases it.",
     "TensixCoprocessor/ATGETM.md"},
    {"T-SEM-3", ON_QUASAR, true, "Mutexes 0 to 5 work as on Blackhole.",
     "tt_llk_quasar/instructions/assembly.yaml (ATGETM)"},
    {"T-CFG-8", ON_TT1XX, false, "A RISC writes config by whole words only, and cannot write thread config.",
     "TensixCoprocessor/BackendConfiguration.md"},
    {"T-CFG-8", ON_QUASAR, true, "A RISC writes registers by whole words only.", "as on Blackhole"},
    {"T-ORD-2", ON_TT1XX, false,
     "A RISC's config access can overtake instructions that it pushed earlier, unless it has since seen them finish "
     "through tensix_sync or a semaphore.",
     "TensixCoprocessor/BackendConfiguration.md"},
    {"T-SRC-1", ON_TT1XX, false,
     "Each bank of SrcA and SrcB belongs to its unpacker or to the matrix unit, and each side alternates between the "
     "two banks. The next kernel starts on whatever is left.",
     "TensixCoprocessor/SrcASrcB.md"},
    {"T-SRC-1", ON_QUASAR, true, "The banks of SrcA and SrcB change hands as on Blackhole.",
     "tt_llk_quasar/instructions/assembly.yaml (UNPACR_NOP, CLEARDVALID)"},
    {"T-DST-1", ON_TT1XX, false,
     "Dest has 1024 rows of 16-bit datums, or 512 of 32-bit ones, whose upper half also answers to rows 512 to 767. A "
     "row past that wraps onto another.",
     "TensixCoprocessor/Dst.md"},
    {"T-DST-1", ON_QUASAR, true, "Dest has 1024 rows of 16-bit datums, or 512 of 32-bit ones.",
     "tt_llk_quasar/common/inc/ckernel.h"},
    {"T-UB-1", ON_TT1XX, false,
     "An unassigned opcode, a config index past the last, a REG2FLOP beyond the unpackers' and packers' words and a "
     "misaligned 128-bit WRCFG are undefined or not promised to work.",
     "TensixCoprocessor/WRCFG.md, SETC16.md, REG2FLOP_Configuration.md"},
    {"T-UB-1", ON_QUASAR, true,
     "An unassigned opcode, a reserved operand and a config index past the last are undefined.",
     "tt_llk_quasar/instructions/assembly.yaml"},
    {"T-UB-2", ON_TT1XX, false,
     "A SEMWAIT needs a condition, and a mutex must exist. Posting at the maximum, taking at zero, initialising above "
     "the maximum, and taking a mutex twice or releasing another's are not promised to work.",
     "TensixCoprocessor/SEMWAIT.md, ATGETM.md; ttsim's checks"},
    {"T-UB-2", ON_QUASAR, true, "Semaphores and mutexes have the limits that they have on Blackhole.",
     "as on Blackhole"},
    {"T-UB-3", ON_TT1XX, false, "Only a bank's owner may hand it over.",
     "TensixCoprocessor/SrcASrcB.md; ttsim's checks"},
    {"T-UB-3", ON_QUASAR, true, "Only a bank's owner may hand it over.", "as on Blackhole"},
    {"T-UB-4", ON_TT1XX, false,
     "After an UNPACR to Dest, SrcA must not be given to the matrix unit until an UNPACR has gone to SrcA. Blackhole's "
     "clear-and-give is exempt.",
     "TensixCoprocessor/SrcASrcB.md"},
    {"T-UB-5", ON_TT1XX, false,
     "An UNPACR converts only Float32, to Tf32, Float16_b or Float16, and takes 32-bit data only to Dest. Its input "
     "must lie in L1 and run forwards, and its output must start on a datum and fit the source register.",
     "TensixCoprocessor/UNPACR_Regular.md"},
    {"T-UB-6", ON_TT1XX, false,
     "Tilizing needs datums of a byte or more. Tilized, transposed and block-float input starts on a 16-byte boundary. "
     "Only unpacker 0 transposes, and not into Dest.",
     "TensixCoprocessor/UNPACR_Regular.md"},
    {"T-UB-8", ON_TT1XX, false,
     "A PACR needs a pair of formats that the packer converts, from a Dest of a width that it can read them from, "
     "strides of whole datums, output inside L1, and a ReLU threshold that is not negative. Wormhole's packers work "
     "alone, in halves or all together.",
     "TensixCoprocessor/PACR.md, Packers/FormatConversion.md, Packers/ReLU.md"},
    {"T-UB-9", ON_BLACKHOLE, false,
     "A PACR's rows stay within one group of four. A flush after any earlier PACR hangs the packer, and so does "
     "waiting for it after three or four rows of 32-bit data that do not end a tile.",
     "TensixCoprocessor/PACR.md"},
    {"T-UB-10", ON_TT1XX, false,
     "Low halves and Tf32 move out of a 32-bit Dest only, and Tf32 has no low half. Adding in a later fidelity phase, "
     "and a ZEROACC out of range, are not promised to work.",
     "TensixCoprocessor/MOVD2A.md, MOVA2D.md, ELWADD.md, ZEROACC.md"},
    {"T-UB-11", ON_TT1XX, false,
     "An unpack must fill the whole of a Dest row that ZEROACC left undefined, and Wormhole's SFPU must not load such "
     "a row.",
     "TensixCoprocessor/ZEROACC.md"},
    {"T-UB-12", ON_TT1XX, false, "The SFPU's condition stack holds eight entries.",
     "TensixCoprocessor/SFPPUSHC.md, SFPPOPC.md"},
    {"T-UB-12", ON_QUASAR, true, "The SFPU's condition stack holds eight entries.", "as on Blackhole"},
    {"T-UB-14", ON_BLACKHOLE, false, "A MOP must expand to something, and must not end in a REPLAY that records.",
     "BabyRISCV/PushTensixInstruction.md"},
    {"T-UB-15", ON_TT1XX, false, "MOP config cannot be loaded.", "TensixCoprocessor/MOPExpander.md"},
    {"T-UB-15", ON_QUASAR, true, "MOP config cannot be loaded.", "as on Blackhole"},
    {"T-UB-16", ON_TT1XX, false,
     "A byte of an SFPLOADMACRO sequence must not choose instruction 1, nor give the store sub-unit anything but a "
     "store.",
     "TensixCoprocessor/SFPLOADMACRO.md"},
    {"T-QSR-5", ON_QUASAR, true,
     "A buffer descriptor names a format that exists, tiles inside L1, and a shape 16 wide: one face of 1, 2, 4, 8 or "
     "16 rows, or four of 16.",
     "tt_llk_quasar/common/inc/ckernel_buf_desc.h; tt-llk issue 1424"},
    {"T-QSR-6", ON_QUASAR, true,
     "A client uses its bank of Dest once the bank's dvalid bits match its polarity. When done, it toggles its bits "
     "and moves to the other bank.",
     "tt_llk_quasar/common/inc/ckernel.h, instructions/assembly.yaml (CLEARDVALID)"},
    {"T-QSR-7", ON_QUASAR, true, "A tile counter stays between zero and its buffer's capacity.",
     "tt_llk_quasar/instructions/assembly.yaml (PUSH_TILES, POP_TILES)"},
    {NULL},
};
