#include "oracles/hazards/violation.h"

#include <string.h>

const struct hardware_rule sequence_rules[] = {
    {RULE_NO_UNIT_DRAIN, 0, false,
     "A field that a unit samples as it runs may be rewritten only after a wait for that unit to empty, which holds "
     "back the write or an instruction before it. Such a wait covers only its own thread's work.",
     "STALLWAIT.md, PACR.md"},
    {RULE_THCON_ONLY, 0, false, "A wait for the scalar unit orders the write, and drains no unit that reads the field.",
     "STALLWAIT.md"},
    {RULE_DRAIN_REARMED, 0, false, "A drain no longer protects a write once the unit has been given more work.",
     "STALLWAIT.md"},
    {RULE_PARTIAL_MATH_DRAIN, 0, false,
     "The FPU and the SFPU drain separately, and each that reads a changed field must be waited for.", "STALLWAIT.md"},
    {RULE_STORE_OVERTAKES, 0, false,
     "A RISC's store to config bypasses its Tensix queue. No STALLWAIT holds it back, so it may land before earlier "
     "instructions; and it may land after later ones, unless they wait for TRISC_CFG or the word is read back.",
     "BackendConfiguration.md, BabyRISCV/MemoryOrdering.md"},
    {RULE_READ_TOO_SOON, ON_TT1XX, false,
     "The instruction right after a WRCFG, a CFGSHIFTMASK or a REG2FLOP must not use what that wrote, unless it is a "
     "PACR after a REG2FLOP.",
     "WRCFG.md, CFGSHIFTMASK.md, REG2FLOP_Configuration.md"},
    {RULE_BANK_NOT_OWNED, 0, true,
     "MOVD2A and MOVD2B do not wait for their bank. A wait for it to be valid must also wait for the FPU, or a release "
     "that is still in flight leaves it testing the old bank.",
     "MOVD2A.md; the library's infra/check_dest_to_src_wait.py"},
    {RULE_DEST_NOT_DRAINED, 0, true,
     "A semaphore or a bank of Dest is handed on without waiting for work in other units, so a thread must first drain "
     "each unit that used those rows. Within a thread, so must a packer or an unpacker before Dest is written, and the "
     "FPU before the SFPU loads, unless three instructions lie between.",
     "SyncUnit.md, Dst.md, SFPLOAD.md"},
    {RULE_RISC_BLOCKED, 0, false,
     "tensix_sync and mop_sync stop the RISC from running ahead, where a STALLWAIT stops only its queue.",
     "BabyRISCV/TTSync.md"},
    {RULE_SHARED_BITS, 0, false,
     "When two threads write the same bits of a word, only a handshake decides which value stays. A mutex does not.",
     "BackendConfiguration.md, SyncUnit.md"},
    {RULE_LOST_UPDATE, 0, false,
     "A load and a store of a config word are not atomic, so another thread's write between them is lost.",
     "BackendConfiguration.md"},
    {RULE_WIDE_WRITE, 0, false,
     "A store, a WRCFG, a REG2FLOP of any size and four unmasked RMWCIBs replace all 32 bits, and with them the word's "
     "other fields. Only a full configure is meant to.",
     "WRCFG.md, REG2FLOP_Configuration.md"},
    {RULE_OUTLIVES_OP, 0, false,
     "After an op's uninit, a reconfiguration of what differs and an init, the next op reads what it would after a "
     "fresh configure. ReLU and accumulation in L1 last until the kernel changes them.",
     "the compute API's reconfig_data_format.h and pack.h"},
    {RULE_OUTLIVES_KERNEL, 0, false,
     "Nothing resets the coprocessor between kernels, so a configure and an init must set all that the op reads.",
     "the firmware's trisc.cc; the compute API's compute_kernel_hw_startup.h"},
    {RULE_UNSET_STATE, 0, false,
     "Address counters, row counters, GPRs, MOPs and replay buffers keep what the last op left, so an op must set all "
     "of "
     "them that its instructions depend on.",
     "ADCs.md, RWCs.md, MOPExpander.md"},
    {RULE_ANY_ORDER, 0, false,
     "The compute threads of a legal sequence end, with every bank and semaphore handed back, in whatever order they "
     "run.",
     "SrcASrcB.md, SyncUnit.md"},
    {0},
};

static const char *function_of(const struct hazard_violation *violation)
{
    return violation->at.call_stack ? violation->at.call_stack->site.function : "";
}

bool hazard_violation_same_cause(const struct hazard_violation *a, const struct hazard_violation *b)
{
    return a->verdict == b->verdict && a->at.thread == b->at.thread && strcmp(a->rule, b->rule) == 0 &&
           strcmp(a->class, b->class) == 0 && strcmp(function_of(a), function_of(b)) == 0;
}

void hazard_violation_add(struct hazard_violation **violations, const struct hazard_violation *violation)
{
    for (size_t i = 0; i < arrlenu(*violations); i++) {
        if (hazard_violation_same_cause(&(*violations)[i], violation)) {
            return;
        }
    }
    arrput(*violations, *violation);
}
