#include "harness/checks/sequences/describe.h"

#include <string.h>

#include "generators/sequence_case.h"

struct cause describe_hazard_cause(enum chip chip, const struct hazard_violation *violation)
{
    return (struct cause){chip,
                          violation->verdict,
                          violation->rule,
                          violation->at.call_stack->site.function,
                          thread_name(violation->at.thread),
                          violation->class};
}

const char *describe_hazard_id(enum chip chip, const struct hazard_violation *violation, bool strays,
                               struct arena *arena)
{
    const struct cause cause = describe_hazard_cause(chip, violation);
    const struct finding finding = {NULL, chip, violation->check, violation->verdict, violation->rule};
    return finding_id(&finding,
                      arena_format(arena, "%s|%s|%s%s", cause.function, cause.thread, cause.class,
                                   strays ? "|outside its waiver" : ""),
                      arena);
}

const char *describe_hazard_place(struct place place, struct arena *arena)
{
    const char *slash = place.file ? strrchr(place.file, '/') : NULL;
    return arena_format(arena, "%s:%u", slash ? slash + 1 : "?", place.line);
}

const char *describe_hazard_conditions(uint32_t conditions, struct arena *arena)
{
    static const struct {
        uint32_t bits;
        const char *name;
    } names[] = {
        {1 << UNIT_UNPACKER0, "UNPACK0"},
        {1 << UNIT_UNPACKER1, "UNPACK1"},
        {1 << UNIT_UNPACKER2, "UNPACK2"},
        {UNITS_PACKERS, "PACK"},
        {1 << UNIT_FPU, "MATH"},
        {1 << UNIT_SFPU, "WAIT_SFPU"},
        {UNTIL_SCALAR_DONE, "THCON"},
        {UNTIL_MOVER_DONE, "XMOV"},
        {UNTIL_CONFIG_DONE, "CFGEXU"},
        {UNTIL_RISC_STORES_DONE, "TRISC_CFG"},
        {UNTIL_SRCA_FREE, "SRCA_CLR"},
        {UNTIL_SRCB_FREE, "SRCB_CLR"},
        {UNTIL_SRCA_VALID, "SRCA_VLD"},
        {UNTIL_SRCB_VALID, "SRCB_VLD"},
        {UNTIL_ABOVE_ZERO | UNTIL_BELOW_MAX, "a semaphore"},
    };
    const char *text = "";
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (conditions & names[i].bits) {
            text = arena_format(arena, "%s%s%s", text, *text ? " | " : "", names[i].name);
        }
    }
    return text;
}

const char *describe_hazard_handshake(struct heard heard, struct arena *arena)
{
    switch (heard.kind) {
    case EVENT_SEMAPHORE:
        return arena_format(arena, "semaphore %u", heard.index);
    case EVENT_MAILBOX:
        return "the mailbox";
    case EVENT_SOURCE_BANK:
        return heard.index ? "the banks of SrcB" : "the banks of SrcA";
    case EVENT_DEST_BANK:
        return "the banks of Dest";
    default:
        return NULL;
    }
}

const char *describe_hazard_fix(const char *rule, unsigned units, struct arena *arena)
{
    static const struct {
        const char *rule, *fix;
    } fixes[] = {
        {RULE_STORE_OVERTAKES,
         "Write it with WRCFG or RMWCIB; or sync before the store, and wait for TRISC_CFG after it."},
        {RULE_READ_TOO_SOON, "Put a NOP after the write."},
        {RULE_BANK_NOT_OWNED, "Before the move, STALLWAIT(STALL_MATH) on both MATH and the source's VLD."},
        {RULE_DEST_NOT_DRAINED, "Hold this instruction back with a STALLWAIT on the unit that used Dest before."},
        {RULE_WIDE_WRITE, "Write only the fields that are meant, with a masked read-modify-write (RMWCIB)."},
        {RULE_LOST_UPDATE, "Use RMWCIB, which is atomic, in place of the load and the store."},
        {RULE_SHARED_BITS, "Let one thread own these bits, or keep a handshake between the two writes."},
    };
    for (size_t i = 0; i < COUNT_OF(fixes); i++) {
        if (strcmp(rule, fixes[i].rule) == 0) {
            return fixes[i].fix;
        }
    }
    return arena_format(arena, "Just before the write, hold it back with a STALLWAIT on %s%s.",
                        describe_hazard_conditions(units, arena),
                        strcmp(rule, RULE_DRAIN_REARMED) == 0 ? " again" : "");
}

static const char *who(struct origin origin, struct arena *arena)
{
    const struct call_stack *call_stack = origin.call_stack;
    if (strcmp(call_stack->site.function, call_stack->entry.function) == 0) {
        return call_stack->site.function;
    }
    return arena_format(arena, "%s (in %s)", call_stack->site.function, call_stack->entry.function);
}

static void tell_stall(const struct hazard_violation *violation, struct text *text, struct arena *arena)
{
    const struct field *field = violation->field;
    if (strcmp(violation->rule, RULE_DEST_NOT_DRAINED) == 0) {
        text_add(text, "%s lets the %s at row %u of Dest, while the %s may still be at work there, for %s.",
                 who(violation->at, arena), violation->how, violation->value, violation->class,
                 who(violation->by, arena));
        return;
    }
    if (!field) {
        text_add(text, "%s moves rows of Dest into %s, and %s.", who(violation->by, arena), violation->class,
                 violation->how);
        return;
    }
    text_add(text, "%s sets %s to 0x%x, from 0x%x", who(violation->at, arena), field->name, violation->value,
             violation->other_value);
    if (violation->how) {
        text_add(text, ", and the %s %s, for %s.", violation->class, violation->how, who(violation->by, arena));
    } else {
        text_add(text, ", and leaves it to its callers to drain the %s, which they happen to do.", violation->class);
    }
    if (strcmp(violation->rule, RULE_READ_TOO_SOON) == 0) {
        text_add(text, "%s",
                 violation->verdict == VERDICT_OPEN
                     ? " The end of a MOP lies between, which may or may not leave a cycle."
                     : "");
    } else if (field->rule->timing == TIMING_DISPUTED ||
               (field->rule->switched_between_moves && violation->verdict == VERDICT_OPEN)) {
        text_add(text, " The audit rules ask for a drain, and whether the hardware does is disputed (%s).",
                 field->rule->source);
    } else if (violation->verdict == VERDICT_OPEN) {
        text_add(text, " Other calls come in between, and no page bounds how long a store takes.");
    }
}

static void tell_overlap(const struct hazard_violation *violation, struct text *text, struct arena *arena)
{
    const char *handshake = describe_hazard_handshake(violation->handshake, arena);
    text_add(text, "%s, on the %s thread, %s %s", who(violation->at, arena), thread_name(violation->at.thread),
             strcmp(violation->rule, RULE_WIDE_WRITE) == 0    ? "writes the whole word that holds"
             : strcmp(violation->rule, RULE_LOST_UPDATE) == 0 ? "loads and then stores the word that holds"
                                                              : "writes",
             violation->field ? violation->field->name : violation->class);
    text_add(text, ", leaving 0x%x where %s, on the %s thread, sets 0x%x; ", violation->value,
             who(violation->by, arena), thread_name(violation->by.thread), violation->other_value);
    if (violation->how) {
        text_add(text, "%s.", violation->how);
    } else {
        text_add(text, "only %s orders the two.", handshake ? handshake : "a handshake");
    }
}

static void tell_leak(const struct hazard_violation *violation, struct text *text, struct arena *arena)
{
    if (violation->field) {
        text_add(text, "%s leaves %s at 0x%x, where a fresh configure has 0x%x, and %s reads it",
                 who(violation->at, arena), violation->field->name, violation->value, violation->other_value,
                 who(violation->by, arena));
        text_add(text, "%s%s.", violation->how ? ", which changes " : "", violation->how ? violation->how : "");
    } else if (violation->how) {
        text_add(text,
                 "In %s, %s is 0x%x, and 0x%x after a fresh configure. No config field differs, so a counter, a "
                 "GPR, the MOP or the replay buffer is stale.",
                 who(violation->by, arena), violation->how, violation->value, violation->other_value);
    } else {
        text_add(text, "From %s on, %s differs from that after a fresh configure.", who(violation->by, arena),
                 violation->class);
    }
}

static void tell_fault(const struct hazard_violation *violation, struct text *text, struct arena *arena)
{
    const bool waits = strcmp(violation->rule, RULE_ANY_ORDER) == 0;
    text_add(text, "In %s, on the %s thread, %s%s%s%s.", who(violation->at, arena), thread_name(violation->at.thread),
             waits ? "the kernel waits for ever for " : "", violation->class, violation->how ? ", " : "",
             violation->how ? violation->how : "");
}

static void add_related(struct related_place **related, struct origin origin, const char *role)
{
    if (origin.call_stack) {
        arrput(*related, ((struct related_place){origin.call_stack->site, role}));
    }
}

static void relate(const struct hazard_violation *violation, const struct place *setup, size_t setup_count,
                   struct finding *finding, struct arena *arena)
{
    struct related_place *related = NULL;
    if (violation->check == CHECK_RECONFIG_STALL) {
        add_related(&related, violation->by, "starts the work");
        add_related(&related, violation->also, "the guard that is there");
    } else if (violation->check == CHECK_CFG_WORD_OVERLAP) {
        add_related(&related, violation->by, "the other writer");
    } else if (violation->verdict == VERDICT_LEAK) {
        add_related(&related, violation->by, "reads it");
        add_related(&related, violation->also, "sets it after a fresh configure");
    }
    for (size_t i = 0; i < setup_count; i++) {
        arrput(related, ((struct related_place){setup[i], "sets up the op that reads it"}));
    }
    finding->related = arena_copy(arena, related, arrlenu(related), sizeof *related);
    finding->related_count = arrlenu(related);
    arrfree(related);
}

static const char *fix_for(const struct hazard_violation *violation, struct arena *arena)
{
    if (violation->check != CHECK_LEAKED_STATE) {
        return describe_hazard_fix(violation->rule, violation->field ? violation->field->units : 0, arena);
    }
    if (violation->verdict != VERDICT_LEAK) {
        return "Make the threads agree on every bank and semaphore, and wait for what each handover needs.";
    }
    return strcmp(violation->rule, RULE_OUTLIVES_KERNEL) == 0
               ? "Set it in the configure, or in the init of the op that reads it."
               : "Restore it in the earlier op's uninit, or set it in the reconfiguration or the init of the op that "
                 "reads it.";
}

struct finding describe_hazard_plain_finding(enum chip chip, const struct hazard_violation *violation,
                                             const struct place *setup, size_t setup_count, struct arena *arena)
{
    const struct call_stack *call_stack = violation->at.call_stack;
    struct text text = {0};
    struct finding finding = {.chip = chip,
                              .check = violation->check,
                              .verdict = violation->verdict,
                              .rule = violation->rule,
                              .assumed = violation->check == CHECK_RECONFIG_STALL &&
                                         (!violation->field || violation->field->rule->assumed),
                              .place = call_stack->site,
                              .stack = call_stack->frames,
                              .stack_count = call_stack->frame_count,
                              .fix = fix_for(violation, arena)};
    (violation->check == CHECK_RECONFIG_STALL     ? tell_stall
     : violation->check == CHECK_CFG_WORD_OVERLAP ? tell_overlap
     : violation->verdict == VERDICT_LEAK         ? tell_leak
                                                  : tell_fault)(violation, &text, arena);
    const struct finding_detail details[] = {{"thread", thread_name(violation->at.thread)},
                                             {"class", violation->class},
                                             {"field", violation->field ? violation->field->name : NULL}};
    finding.detail_count = COUNT_OF(details) - !violation->field;
    finding.details = arena_copy(arena, details, finding.detail_count, sizeof *details);
    finding.message = arena_string(arena, text_string(&text));
    text_free(&text);
    relate(violation, setup, setup_count, &finding, arena);
    return finding;
}

struct finding describe_hazard_finding(const struct hazard_violation *violation, const struct sequence *sequence,
                                       const struct place *setup, size_t setup_count, struct arena *arena)
{
    struct finding finding =
        describe_hazard_plain_finding(sequence->steps[0].rules->space->chip.chip, violation, setup, setup_count, arena);
    struct text text = {0};
    sequence_describe(sequence, &text);
    finding_add_detail(&finding, "sequence", text_string(&text), arena);
    finding.message = arena_format(arena, "%s Shown by %s.", finding.message, text_string(&text));
    text_clear(&text);
    sequence_case_format(sequence,
                         arena_format(arena, "%s, %s: %s in %s", verdict_name(finding.verdict), finding.rule,
                                      violation->class, finding.place.function),
                         &text);
    finding.reproducer = arena_string(arena, text_string(&text));
    text_free(&text);
    return finding;
}
