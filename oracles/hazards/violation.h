/* violation.h: what the audits see in one run of a sequence, before it is grouped into findings, and where in the
 * sources and the sequence an event came from. Plain data that borrows its call stacks and fields. */
#ifndef LLKFUZZ_ORACLES_HAZARDS_VIOLATION_H
#define LLKFUZZ_ORACLES_HAZARDS_VIOLATION_H

#include "arch/tables/hardware_rules.h"
#include "oracles/finding.h"
#include "oracles/hazards/fields.h"
#include "oracles/order/tensix.h"

/* These are in findings' ids and users' waivers: never change one. */
#define RULE_NO_UNIT_DRAIN "NO_UNIT_DRAIN"
#define RULE_THCON_ONLY "THCON_ONLY"
#define RULE_DRAIN_REARMED "DRAIN_REARMED"
#define RULE_PARTIAL_MATH_DRAIN "PARTIAL_MATH_DRAIN"
#define RULE_STORE_OVERTAKES "STORE_OVERTAKES"
#define RULE_READ_TOO_SOON "READ_TOO_SOON"
#define RULE_BANK_NOT_OWNED "BANK_NOT_OWNED"
#define RULE_DEST_NOT_DRAINED "DEST_NOT_DRAINED"
#define RULE_RISC_BLOCKED "RISC_BLOCKED"
#define RULE_SHARED_BITS "SHARED_BITS"
#define RULE_LOST_UPDATE "LOST_UPDATE"
#define RULE_WIDE_WRITE "WIDE_WRITE"
#define RULE_OUTLIVES_OP "OUTLIVES_OP"
#define RULE_OUTLIVES_KERNEL "OUTLIVES_KERNEL"
#define RULE_UNSET_STATE "UNSET_STATE"
#define RULE_ANY_ORDER "ANY_ORDER"
extern const struct hardware_rule sequence_rules[];

/* One way through the sources to an instruction. */
struct call_stack {
    const struct place *frames;   /* innermost first */
    const char *const *instances; /* their functions, with the template arguments */
    size_t frame_count;
    struct place site;  /* the library's innermost frame that is more than a way of writing config */
    struct place entry; /* its outermost frame, which is the function that the driver called */
    uint32_t site_id;   /* the same for the same site, thread and chip */
    uint64_t call_id;   /* the same for all that one of the driver's statements does */
    bool in_library;
};

/* An op that is not combined with others runs as a whole, and so as PHASE_WHOLE. */
enum phase { PHASE_CONFIGURE, PHASE_INIT, PHASE_EXECUTE, PHASE_UNINIT, PHASE_WHOLE };

struct origin {
    const struct call_stack *call_stack; /* NULL for nowhere */
    uint32_t call;                       /* counts the thread's calls of the library, through the whole sequence */
    uint8_t thread, phase;
    uint8_t step, kernel; /* the step of the sequence, and the step that began its kernel */
};

struct hazard_violation {
    enum check check;
    enum verdict verdict;
    const char *rule;
    const char *class; /* what else tells one cause from another: the unit, or the field */
    const char *how;   /* a static phrase for the message; may be NULL */
    struct origin at;  /* the write, or whatever left the state */
    struct origin by;  /* the reader, or the other writer */
    struct origin also;
    const struct field *field; /* may be NULL */
    uint32_t value, other_value;
    struct heard handshake;
};

/* Whether two violations are of one finding. */
bool hazard_violation_same_cause(const struct hazard_violation *a, const struct hazard_violation *b);
/* Adds it to the stb_ds array, unless that has one of the same cause. */
void hazard_violation_add(struct hazard_violation **violations, const struct hazard_violation *violation);

#endif
