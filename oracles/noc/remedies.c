#include "oracles/noc/remedies.h"

#include <string.h>

#define PAIR_THE_CALLS                                                                                                 \
    "call tile_regs_acquire, tile_regs_commit, tile_regs_wait and tile_regs_release once each, in order"
#define SEE_THE_RULE "see the rule, with `llkfuzz explain`"
#define CHECK_THE_POINTER "check the pointer", "N-SAN-1"
#define INIT_THE_OP "call each op's init before it, with the same buffers, and the uninit of the op before"

/* The first row whose rule it is, and whose `told` is part of the model's words, applies. No `what` keeps those. */
static const struct remedy {
    const char *rule, *told;
    enum { ALWAYS, ON_DEST, IF_STORE, IF_REGISTER } when;
    const char *what, *fix;
    const char *told_as; /* the rule of the finding, if it is another */
} remedies[] = {
    {RULE_GAP, "an unknown register", IF_STORE, "a store to this register"},
    {RULE_GAP, "an unknown register", ALWAYS, "a load from this register"},
    {RULE_GAP, "an unknown CSR", ALWAYS, "this control and status register"},
    {RULE_GAP, "an unknown RISC-V", ALWAYS, "this instruction on this core"},
    {RULE_GAP, ""},
    {"T-MAP-6", "nothing", IF_REGISTER, NULL, SEE_THE_RULE},
    {"T-MAP-6", "nothing", IF_STORE, "a store lies outside L1", CHECK_THE_POINTER},
    {"T-MAP-6", "nothing", ALWAYS, "a load lies outside L1", CHECK_THE_POINTER},
    {"T-MAP-6", "misaligned", ALWAYS, "a load or a store is misaligned", CHECK_THE_POINTER},
    {"T-MAP-6", "jump", ALWAYS, "a jump leaves the kernel's code", CHECK_THE_POINTER},
    {"T-MAP-6", "32 bits", ALWAYS, NULL, CHECK_THE_POINTER},
    {"N-XY-1", "", .fix = "pass NoC coordinates, as worker_core_from_logical_core gives them"},
    {"N-MC-4", "", .fix = "skip the multicast when its rectangle is empty"},
    {"N-MC-6", "", .fix = "end the link first, with an unlinked request to the same destination"},
    {"N-REG-6", "", .fix = "wait for noc_cmd_buf_ready first"},
    {"N-AT-1", "DRAM", .fix = "keep the word in L1"},
    {"N-AT-1", "", .fix = "align the semaphore to 4 bytes"},
    {"N-INL-2", "",
     .fix = "use noc_inline_dw_write<InlineWriteDst::L1>, which sends a word of L1 instead, or an atomic; keep "
            "InlineWriteDst::REG and the forms with state for registers"},
    {"N-SAN-1", "DRAM", .fix = "check its address and length"},
    {"N-SAN-1", "L1", .fix = "check its address and length; a kernel's variables and stack are not in L1"},
    {"N-SAN-1", "no length", .fix = "skip the transfer when it is empty"},
    {"N-FW-1", "", .fix = "check its address; a semaphore's is get_semaphore(id), not the id"},
    {"N-PKT-2", "register", .fix = "use an inline write"},
    {"N-PKT-2", "", .fix = "make them congruent: modulo 16, or for a read from DRAM 32 (Wormhole) or 64 (Blackhole)"},
    {"N-PKT-4", "", .fix = "copy in pieces that do not overlap"},
    {"N-Q-1", "", .fix = "give the low corner first"},
    {"N-Q-2", "", .fix = "subtract MEM_L1_UNCACHED_BASE, or pass the dataflow buffer itself to a Noc object"},
    {"N-Q-7", "push", .fix = "reserve the entries before pushing them"},
    {"N-Q-7", "", .fix = "wait for the entries before popping them"},
    {"T-UB-2", "at zero", ON_DEST,
     "tile_regs_wait is missing before the pack: tile_regs_release gives back a section of Dest that math has not "
     "committed",
     PAIR_THE_CALLS},
    {"T-UB-2", "at its maximum", ON_DEST,
     "tile_regs_acquire is missing before the math: tile_regs_commit hands on a section of Dest that the packer has "
     "not released",
     PAIR_THE_CALLS},
    {"T-SEM-1", "", ON_DEST,
     "tile_regs_release is missing: the kernel returns with a section of Dest committed, and the next kernel waits for "
     "it",
     PAIR_THE_CALLS},
    {"T-STALL-1", "", ON_DEST,
     "the kernel returns in a tile_regs_wait or tile_regs_acquire that the other thread never answers", PAIR_THE_CALLS},
    {"T-SRC-1", "SrcA", ALWAYS,
     "the kernel returns with SrcA's banks out of step: math has not used as many operands as were unpacked",
     INIT_THE_OP},
    {"T-SRC-1", "SrcB", ALWAYS,
     "the kernel returns with SrcB's banks out of step: math has not used as many operands as were unpacked",
     INIT_THE_OP},
    {"T-UB-3", "", ALWAYS, NULL, "the unpacker and math are set up for different ops: " INIT_THE_OP},
    {"T-UB-4", "", ALWAYS, NULL, INIT_THE_OP},
    {"T-DST-1", "", ALWAYS, "a tile's index lies past the end of Dest",
     "use at most 8 tiles in a section, or 4 with fp32_dest_acc_en; dst_full_sync_en doubles that"},
    {"T-UB-5", "format conversion", ALWAYS, NULL,
     "call reconfig_data_format for this buffer. One of 32-bit integers, or that is set to unpack to Dest, can only be "
     "copied or transposed, and with fp32_dest_acc_en"},
    {"T-UB-5", "", ALWAYS, NULL, "check the tile's index, and " INIT_THE_OP},
    {"T-UB-6", "", ALWAYS, NULL, INIT_THE_OP},
    {"T-UB-8", "format", ALWAYS, NULL,
     "call pack_reconfig_data_format for this buffer, and give it a format that fits fp32_dest_acc_en"},
    {"T-UB-10", "fidelity", ALWAYS, NULL, INIT_THE_OP},
    {"T-UB-11", "SFPU", ALWAYS, NULL,
     "write the whole tile first, or give the op a VectorMode that keeps to the faces that are written"},
    {"T-UB-14", "nothing", ALWAYS, "an op runs before any init has set its MOP up", INIT_THE_OP},
    {"", "", ALWAYS, NULL, SEE_THE_RULE},
};

struct noc_violation noc_fault_violation(const struct fault *fault, enum fault_setting setting, bool on_dest,
                                         uint32_t event)
{
    const bool holds[] = {[ALWAYS] = true,
                          [ON_DEST] = on_dest,
                          [IF_STORE] = fault->stores,
                          [IF_REGISTER] = fault->span.address >= NOC_FIRST_REGISTER};
    const struct remedy *remedy = remedies;
    while (*remedy->rule &&
           (strcmp(remedy->rule, fault->rule) != 0 || !strstr(fault->what, remedy->told) || !holds[remedy->when])) {
        remedy++;
    }
    /* A gap has no rule, and so its verdict counts for nothing. No register is where there is nothing. */
    const bool is_gap = fault->kind == FAULT_GAP;
    return (struct noc_violation){is_gap ? VERDICT_CORRUPTION : fault_verdict(fault, setting),
                                  is_gap            ? NULL
                                  : remedy->told_as ? remedy->told_as
                                                    : fault->rule,
                                  remedy->what ? remedy->what : fault->what,
                                  remedy->fix,
                                  event,
                                  fault->other,
                                  INDEX_NONE,
                                  remedy->when == IF_REGISTER ? (struct noc_span){fault->span.memory} : fault->span};
}
