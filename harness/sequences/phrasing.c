#include "harness/sequences/phrasing.h"

#include <string.h>

#include "generators/sequence_case.h"

struct cause phrasing_cause(enum chip chip, const struct sighting *sighting)
{
    return (struct cause){chip,
                          sighting->verdict,
                          sighting->rule,
                          sighting->at.trail->site.function,
                          thread_name(sighting->at.thread),
                          sighting->class};
}

const char *phrasing_id(enum chip chip, const struct sighting *sighting, bool strays, struct arena *arena)
{
    const struct cause cause = phrasing_cause(chip, sighting);
    const struct finding finding = {NULL, chip, sighting->check, sighting->verdict, sighting->rule};
    return finding_id(&finding,
                      arena_format(arena, "%s|%s|%s%s", cause.function, cause.thread, cause.class,
                                   strays ? "|outside its waiver" : ""),
                      arena);
}

const char *phrasing_place(struct place place, struct arena *arena)
{
    const char *slash = place.file ? strrchr(place.file, '/') : NULL;
    return arena_format(arena, "%s:%u", slash ? slash + 1 : "?", place.line);
}

const char *phrasing_conditions(uint32_t conditions, struct arena *arena)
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

const char *phrasing_handshake(struct heard heard, struct arena *arena)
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

const char *phrasing_fix(const char *rule, unsigned units, struct arena *arena)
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
                        phrasing_conditions(units, arena), strcmp(rule, RULE_DRAIN_REARMED) == 0 ? " again" : "");
}

static const char *who(struct origin origin, struct arena *arena)
{
    const struct trail *trail = origin.trail;
    if (strcmp(trail->site.function, trail->entry.function) == 0) {
        return trail->site.function;
    }
    return arena_format(arena, "%s (in %s)", trail->site.function, trail->entry.function);
}

static void tell_stall(const struct sighting *sighting, struct text *text, struct arena *arena)
{
    const struct field *field = sighting->field;
    if (strcmp(sighting->rule, RULE_DEST_NOT_DRAINED) == 0) {
        text_add(text, "%s lets the %s at row %u of Dest, while the %s may still be at work there, for %s.",
                 who(sighting->at, arena), sighting->how, sighting->value, sighting->class, who(sighting->by, arena));
        return;
    }
    if (!field) {
        text_add(text, "%s moves rows of Dest into %s, and %s.", who(sighting->by, arena), sighting->class,
                 sighting->how);
        return;
    }
    text_add(text, "%s sets %s to 0x%x, from 0x%x", who(sighting->at, arena), field->name, sighting->value,
             sighting->other_value);
    if (sighting->how) {
        text_add(text, ", and the %s %s, for %s.", sighting->class, sighting->how, who(sighting->by, arena));
    } else {
        text_add(text, ", and leaves it to its callers to drain the %s, which they happen to do.", sighting->class);
    }
    if (strcmp(sighting->rule, RULE_READ_TOO_SOON) == 0) {
        text_add(text, "%s",
                 sighting->verdict == VERDICT_OPEN
                     ? " The end of a MOP lies between, which may or may not leave a cycle."
                     : "");
    } else if (field->rule->timing == TIMING_DISPUTED ||
               (field->rule->switched_between_moves && sighting->verdict == VERDICT_OPEN)) {
        text_add(text, " The audit rules ask for a drain, and whether the hardware does is disputed (%s).",
                 field->rule->source);
    } else if (sighting->verdict == VERDICT_OPEN) {
        text_add(text, " Other calls come in between, and no page bounds how long a store takes.");
    }
}

static void tell_overlap(const struct sighting *sighting, struct text *text, struct arena *arena)
{
    const char *handshake = phrasing_handshake(sighting->handshake, arena);
    text_add(text, "%s, on the %s thread, %s %s", who(sighting->at, arena), thread_name(sighting->at.thread),
             strcmp(sighting->rule, RULE_WIDE_WRITE) == 0    ? "writes the whole word that holds"
             : strcmp(sighting->rule, RULE_LOST_UPDATE) == 0 ? "loads and then stores the word that holds"
                                                             : "writes",
             sighting->field ? sighting->field->name : sighting->class);
    text_add(text, ", leaving 0x%x where %s, on the %s thread, sets 0x%x; ", sighting->value, who(sighting->by, arena),
             thread_name(sighting->by.thread), sighting->other_value);
    if (sighting->how) {
        text_add(text, "%s.", sighting->how);
    } else {
        text_add(text, "only %s orders the two.", handshake ? handshake : "a handshake");
    }
}

static void tell_leak(const struct sighting *sighting, struct text *text, struct arena *arena)
{
    if (sighting->field) {
        text_add(text, "%s leaves %s at 0x%x, where a fresh configure has 0x%x, and %s reads it",
                 who(sighting->at, arena), sighting->field->name, sighting->value, sighting->other_value,
                 who(sighting->by, arena));
        text_add(text, "%s%s.", sighting->how ? ", which changes " : "", sighting->how ? sighting->how : "");
    } else if (sighting->how) {
        text_add(text,
                 "In %s, %s is 0x%x, and 0x%x after a fresh configure. No config field differs, so a counter, a "
                 "GPR, the MOP or the replay buffer is stale.",
                 who(sighting->by, arena), sighting->how, sighting->value, sighting->other_value);
    } else {
        text_add(text, "From %s on, %s differs from that after a fresh configure.", who(sighting->by, arena),
                 sighting->class);
    }
}

static void tell_fault(const struct sighting *sighting, struct text *text, struct arena *arena)
{
    const bool waits = strcmp(sighting->rule, RULE_ANY_ORDER) == 0;
    text_add(text, "In %s, on the %s thread, %s%s%s%s.", who(sighting->at, arena), thread_name(sighting->at.thread),
             waits ? "the kernel waits for ever for " : "", sighting->class, sighting->how ? ", " : "",
             sighting->how ? sighting->how : "");
}

static void add_related(struct related_place **related, struct origin origin, const char *role)
{
    if (origin.trail) {
        arrput(*related, ((struct related_place){origin.trail->site, role}));
    }
}

static void relate(const struct sighting *sighting, const struct place *setup, size_t setup_count,
                   struct finding *finding, struct arena *arena)
{
    struct related_place *related = NULL;
    if (sighting->check == CHECK_RECONFIG_STALL) {
        add_related(&related, sighting->by, "starts the work");
        add_related(&related, sighting->also, "the guard that is there");
    } else if (sighting->check == CHECK_CFG_WORD_OVERLAP) {
        add_related(&related, sighting->by, "the other writer");
    } else if (sighting->verdict == VERDICT_LEAK) {
        add_related(&related, sighting->by, "reads it");
        add_related(&related, sighting->also, "sets it after a fresh configure");
    }
    for (size_t i = 0; i < setup_count; i++) {
        arrput(related, ((struct related_place){setup[i], "sets up the op that reads it"}));
    }
    finding->related = arena_copy(arena, related, arrlenu(related), sizeof *related);
    finding->related_count = arrlenu(related);
    arrfree(related);
}

static const char *fix_for(const struct sighting *sighting, struct arena *arena)
{
    if (sighting->check != CHECK_LEAKED_STATE) {
        return phrasing_fix(sighting->rule, sighting->field ? sighting->field->units : 0, arena);
    }
    if (sighting->verdict != VERDICT_LEAK) {
        return "Make the threads agree on every bank and semaphore, and wait for what each handover needs.";
    }
    return strcmp(sighting->rule, RULE_OUTLIVES_KERNEL) == 0
               ? "Set it in the configure, or in the init of the op that reads it."
               : "Restore it in the earlier op's uninit, or set it in the reconfiguration or the init of the op that "
                 "reads it.";
}

struct finding phrasing_plain_finding(enum chip chip, const struct sighting *sighting, const struct place *setup,
                                      size_t setup_count, struct arena *arena)
{
    const struct trail *trail = sighting->at.trail;
    struct text text = {0};
    struct finding finding = {.chip = chip,
                              .check = sighting->check,
                              .verdict = sighting->verdict,
                              .rule = sighting->rule,
                              .assumed = sighting->check == CHECK_RECONFIG_STALL &&
                                         (!sighting->field || sighting->field->rule->assumed),
                              .place = trail->site,
                              .stack = trail->frames,
                              .stack_count = trail->frame_count,
                              .fix = fix_for(sighting, arena)};
    (sighting->check == CHECK_RECONFIG_STALL     ? tell_stall
     : sighting->check == CHECK_CFG_WORD_OVERLAP ? tell_overlap
     : sighting->verdict == VERDICT_LEAK         ? tell_leak
                                                 : tell_fault)(sighting, &text, arena);
    const struct finding_detail details[] = {{"thread", thread_name(sighting->at.thread)},
                                             {"class", sighting->class},
                                             {"field", sighting->field ? sighting->field->name : NULL}};
    finding.detail_count = COUNT_OF(details) - !sighting->field;
    finding.details = arena_copy(arena, details, finding.detail_count, sizeof *details);
    finding.message = arena_string(arena, text_string(&text));
    text_free(&text);
    relate(sighting, setup, setup_count, &finding, arena);
    return finding;
}

struct finding phrasing_finding(const struct sighting *sighting, const struct sequence *sequence,
                                const struct place *setup, size_t setup_count, struct arena *arena)
{
    struct finding finding =
        phrasing_plain_finding(sequence->steps[0].rules->space->chip.chip, sighting, setup, setup_count, arena);
    struct text text = {0};
    sequence_describe(sequence, &text);
    finding_add_detail(&finding, "sequence", text_string(&text), arena);
    finding.message = arena_format(arena, "%s Shown by %s.", finding.message, text_string(&text));
    text_clear(&text);
    sequence_case_format(sequence,
                         arena_format(arena, "%s, %s: %s in %s", verdict_name(finding.verdict), finding.rule,
                                      sighting->class, finding.place.function),
                         &text);
    finding.reproducer = arena_string(arena, text_string(&text));
    text_free(&text);
    return finding;
}
