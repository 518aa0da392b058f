#include "oracles/hazards/overlap.h"

#include <string.h>

static const struct field *field_with(const struct watch *watch, uint32_t word, uint32_t bits)
{
    const struct field_list named = fields_in_word(watch->fields, word);
    for (size_t i = 0; i < named.count; i++) {
        if (named.items[i]->mask & bits) {
            return named.items[i];
        }
    }
    return NULL;
}

static void report(struct watch *watch, enum verdict verdict, const char *rule, const struct write *blamed,
                   const struct write *other, uint32_t bits, const char *how)
{
    const struct write *later = blamed > other ? blamed : other, *earlier = blamed > other ? other : blamed;
    const struct heard heard = watch->clocks.threads[later->by.thread].heard[earlier->by.thread];
    const struct field *field = field_with(watch, blamed->word, bits);
    const struct hazard_violation violation = {
        .check = CHECK_CFG_WORD_OVERLAP,
        .verdict = verdict,
        .rule = rule,
        .class = field ? field->family : "bits with no name",
        .how = how,
        .at = blamed->by,
        .by = other->by,
        .field = field,
        .handshake = heard,
        .value = field ? field_value(field, blamed->value) : blamed->value & bits,
        .other_value = field ? field_value(field, other->value) : other->value & bits};
    site_stats_note_overlap(watch->site_stats, blamed->slot, bits, &violation);
    hazard_violation_add(&watch->violations, &violation);
}

/* A load and a store mean to write only what they change. */
static uint32_t meant_bits(const struct write *write)
{
    return write->reads_first ? write->old_value ^ write->value : write->mask;
}

/* The bits of fields that only other threads' units read. */
static uint32_t foreign_bits(const struct watch *watch, const struct write *write)
{
    const struct field_list named = fields_in_word(watch->fields, write->word);
    uint32_t bits = 0;
    for (size_t i = 0; i < named.count; i++) {
        bool is_own = false;
        for (unsigned units = named.items[i]->units; units != 0; units &= units - 1) {
            is_own |= unit_thread((enum unit)__builtin_ctz(units)) == write->by.thread;
        }
        bits |= is_own ? 0 : named.items[i]->mask;
    }
    return bits;
}

/* `live` are the bits of `other` that its own thread has not written again. */
static void judge_pair(struct watch *watch, const struct write *write, const struct write *other, uint32_t live,
                       const struct clock *clock)
{
    const bool ordered = write_precedes(other, clock);
    const uint32_t common = meant_bits(write) & meant_bits(other) & live;
    const uint32_t differing = common & (write->value ^ other->value);
    /* Of two that race, the one that writes more than it needs is at fault. */
    const bool other_is_wider = other->reads_first || (write_is_whole(other) && !write_is_whole(write));
    const struct write *wider = other_is_wider ? other : write, *narrower = other_is_wider ? write : other;
    if (!ordered && wider->reads_first && !(write->mutexes & other->mutexes) && meant_bits(narrower)) {
        report(watch, VERDICT_RACE, RULE_LOST_UPDATE, wider, narrower, meant_bits(narrower), NULL);
    } else if (!ordered && differing) {
        const bool is_wide = write_is_whole(wider) && !write_is_whole(narrower);
        report(watch, VERDICT_RACE, is_wide ? RULE_WIDE_WRITE : RULE_SHARED_BITS, wider, narrower, differing,
               "nothing orders the two");
    } else if (write_is_whole(write) && (differing & foreign_bits(watch, write))) {
        report(watch, VERDICT_RACE, RULE_WIDE_WRITE, write, other, differing & foreign_bits(watch, write),
               "the field is that thread's");
    } else if (common) {
        report(watch, VERDICT_LATENT, RULE_SHARED_BITS, wider, narrower, common,
               ordered ? NULL : "nothing orders the two, and they agree on the value");
    }
}

static bool is_full_configure(const struct write *write)
{
    return write->by.phase == PHASE_WHOLE || (write->by.phase == PHASE_CONFIGURE && write->by.step == write->by.kernel);
}

/* What an earlier op set for itself is there to be cleared, and a function may clear what it set. What the kernel set
 * for all its ops is not. */
static void note_wiped(struct watch *watch, const struct write *first, const struct write *write)
{
    const struct field_list named = fields_in_word(watch->fields, write->word);
    const uint32_t position = (uint32_t)(first - watch->write_log.writes);
    for (size_t i = 0; named.count > 1 && i < named.count; i++) {
        const struct field *field = named.items[i];
        const enum role role = field->rule->role;
        if (!(first->old_value & field->mask) || (write->value & field->mask) || field->rule->zero_is_a_choice ||
            (role != ROLE_VALUE && role != ROLE_SETTING)) {
            continue;
        }
        const struct write *setter = config_write_log_writer(&watch->write_log, write->slot, field->mask, position);
        if (setter && setter->by.thread == write->by.thread &&
            strcmp(setter->by.call_stack->site.function, write->by.call_stack->site.function) != 0 &&
            setter->by.kernel == write->by.kernel &&
            (setter->by.step == write->by.step || setter->by.phase == PHASE_CONFIGURE || role == ROLE_SETTING)) {
            const struct write *wiper =
                config_write_log_writer(&watch->write_log, write->slot, field->mask, arrlenu(watch->write_log.writes));
            arrput(watch->wiped, ((struct wiped_field){field, (uint32_t)(setter - watch->write_log.writes),
                                                       (uint32_t)(wiper - watch->write_log.writes)}));
        }
    }
}

/* Where the writing of a whole word that ends with `write` began; NULL if none does. One statement's RMWCIBs of all of
 * each byte write the word as surely as a WRCFG does. */
static const struct write *start_of_whole(const struct config_write_log *write_log, const struct write *write)
{
    const struct write *first = write;
    uint32_t mask = write->mask;
    for (const struct write *earlier;
         write->route == ROUTE_RMWCIB && mask != UINT32_MAX && (earlier = config_write_log_earlier(write_log, first)) &&
         earlier->route == ROUTE_RMWCIB && earlier->by.call_stack->site_id == write->by.call_stack->site_id &&
         earlier->by.call == write->by.call && earlier->mask < (mask & -mask);
         first = earlier) {
        mask |= earlier->mask;
    }
    return (write->route == ROUTE_RMWCIB ? mask == UINT32_MAX : write_is_whole(write)) ? first : NULL;
}

void overlap_see_write(struct watch *watch, const struct write *write, const struct clock *clock)
{
    enum { WRITES_LOOKED_AT = 64 };
    uint32_t rewritten[THREAD_COUNT] = {0};
    const struct write *other = write;
    for (unsigned i = 0; i < WRITES_LOOKED_AT && (other = config_write_log_earlier(&watch->write_log, other)) != NULL &&
                         other->by.kernel == write->by.kernel;
         i++) {
        if (other->by.thread != write->by.thread) {
            judge_pair(watch, write, other, ~rewritten[other->by.thread], clock);
            rewritten[other->by.thread] |= write_precedes(other, clock) ? other->mask : 0;
        }
    }
    const struct write *first = start_of_whole(&watch->write_log, write);
    if (first && !is_full_configure(write) && write->by.phase != PHASE_UNINIT) {
        note_wiped(watch, first, write);
    }
}

void overlap_see_work(struct watch *watch, const struct logged_work *work)
{
    for (size_t i = arrlenu(watch->wiped); i-- > 0;) {
        const struct wiped_field wiped = watch->wiped[i];
        const struct write *wiper = &watch->write_log.writes[wiped.wiper];
        if (!field_is_read(wiped.field, work->reading) ||
            field_slot(wiped.field, 0, work->reading.bank) != wiper->slot) {
            continue;
        }
        if (config_write_log_writer(&watch->write_log, wiper->slot, wiped.field->mask, work->writes_before) == wiper) {
            report(watch, VERDICT_RACE, RULE_WIDE_WRITE, wiper, &watch->write_log.writes[wiped.setter],
                   wiped.field->mask, "a unit then reads it");
        }
        arrdelswap(watch->wiped, i);
    }
}

static void report_if_still_wiped(struct watch *watch, const struct wiped_field *wiped, const char *how)
{
    const struct config_write_log *write_log = &watch->write_log;
    const struct write *wiper = &write_log->writes[wiped->wiper], *setter = &write_log->writes[wiped->setter];
    if (setter->by.phase == PHASE_CONFIGURE && wiper->by.phase != PHASE_CONFIGURE &&
        config_write_log_writer(write_log, wiper->slot, wiped->field->mask, arrlenu(write_log->writes)) == wiper) {
        report(watch, VERDICT_RACE, RULE_WIDE_WRITE, wiper, setter, wiped->field->mask, how);
    }
}

void overlap_see_gap(struct watch *watch, enum thread thread)
{
    for (const struct wiped_field *wiped = watch->wiped; wiped < watch->wiped + arrlenu(watch->wiped); wiped++) {
        if (watch->write_log.writes[wiped->wiper].by.thread == thread) {
            report_if_still_wiped(watch, wiped, "its thread then uses a mode that the model lacks");
        }
    }
}

/* The next op need not configure what has not changed. */
void overlap_see_end(struct watch *watch, unsigned steps_without_uninit)
{
    for (const struct wiped_field *wiped = watch->wiped; wiped < watch->wiped + arrlenu(watch->wiped); wiped++) {
        if (!(steps_without_uninit >> watch->write_log.writes[wiped->wiper].by.step & 1)) {
            report_if_still_wiped(watch, wiped, "the op ends without setting it again");
        }
    }
}
