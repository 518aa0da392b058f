#include "oracles/noc/misuse.h"

#include <string.h>

#define PAIR_THE_CALLS                                                                                                 \
    "call tile_regs_acquire, tile_regs_commit, tile_regs_wait and tile_regs_release once each, in order"
#define INIT_THE_OP "call each op's init before it, with the same buffers, and the uninit of the op before"

/* The first row whose rule it is, and whose `told` is part of the machine's words, applies. No `what` keeps those. */
static const struct wording {
    const char *rule, *told;
    bool on_dest;
    const char *what, *fix;
} wordings[] = {
    {"T-UB-2", "at zero", true,
     "tile_regs_wait is missing before the pack: tile_regs_release gives back a section of Dest that math has not "
     "committed",
     PAIR_THE_CALLS},
    {"T-UB-2", "at its maximum", true,
     "tile_regs_acquire is missing before the math: tile_regs_commit hands on a section of Dest that the packer has "
     "not "
     "released",
     PAIR_THE_CALLS},
    {"T-SEM-1", "", true,
     "tile_regs_release is missing: the kernel returns with a section of Dest committed, and the next kernel waits for "
     "it",
     PAIR_THE_CALLS},
    {"T-STALL-1", "", true,
     "the kernel returns in a tile_regs_wait or tile_regs_acquire that the other thread never answers", PAIR_THE_CALLS},
    {"T-SRC-1", "SrcA", false,
     "the kernel returns with SrcA's banks out of step: math has not used as many operands as were unpacked",
     INIT_THE_OP},
    {"T-SRC-1", "SrcB", false,
     "the kernel returns with SrcB's banks out of step: math has not used as many operands as were unpacked",
     INIT_THE_OP},
    {"T-UB-3", "", false, NULL, "the unpacker and math are set up for different ops: " INIT_THE_OP},
    {"T-UB-4", "", false, NULL, INIT_THE_OP},
    {"T-DST-1", "", false, "a tile's index lies past the end of Dest",
     "use at most 8 tiles in a section, or 4 with fp32_dest_acc_en; dst_full_sync_en doubles that"},
    {"T-UB-5", "format conversion", false, NULL,
     "call reconfig_data_format for this buffer. One of 32-bit integers, or that is set to unpack to Dest, can only be "
     "copied or transposed, and with fp32_dest_acc_en"},
    {"T-UB-5", "", false, NULL, "check the tile's index, and " INIT_THE_OP},
    {"T-UB-6", "", false, NULL, INIT_THE_OP},
    {"T-UB-8", "format", false, NULL,
     "call pack_reconfig_data_format for this buffer, and give it a format that fits fp32_dest_acc_en"},
    {"T-UB-10", "fidelity", false, NULL, INIT_THE_OP},
    {"T-UB-11", "SFPU", false, NULL,
     "write the whole tile first, or give the op a VectorMode that keeps to the faces that are written"},
    {"T-UB-14", "nothing", false, "an op runs before any init has set its MOP up", INIT_THE_OP},
    {"", "", false, NULL, "see the rule, with `llkfuzz explain`"},
};

static enum verdict verdict_of(enum fault_kind kind, const char *rule, bool strict)
{
    /* Breaking this spoils only some values, which a kernel need not use. Production kernels run the SFPU over the
     * unused faces of a reduced tile, and have the packer mask them. */
    const bool only_warns = !strict && strcmp(rule, "T-UB-11") == 0;
    return kind != FAULT_UNDEFINED ? VERDICT_DEADLOCK : only_warns ? VERDICT_LATENT : VERDICT_UNDEFINED;
}

struct noc_violation noc_misuse_violation(enum fault_kind kind, const char *rule, const char *what, bool on_dest,
                                          bool strict, uint32_t event, struct noc_span span)
{
    const struct wording *wording = wordings;
    while (*wording->rule &&
           (strcmp(wording->rule, rule) != 0 || !strstr(what, wording->told) || (wording->on_dest && !on_dest))) {
        wording++;
    }
    return (struct noc_violation){verdict_of(kind, rule, strict),
                                  rule,
                                  wording->what ? wording->what : what,
                                  wording->fix,
                                  event,
                                  INDEX_NONE,
                                  INDEX_NONE,
                                  span};
}
