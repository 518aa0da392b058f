#include "oracles/leaks/leaks.h"

#include <string.h>

/* Where the second half of Dest starts: by its rows, and by the rows of a 32-bit Dest. */
enum { HALF_ROWS = 512, WIDE_HALF_ROWS = 256 };

/* One thread's way through one write log. */
struct cursor {
    const struct config_write_log *write_log;
    unsigned step;
    size_t next_work, applied;
    const struct logged_work *work;
    uint32_t slots[SLOT_COUNT]; /* as that work found them */
};

struct comparison {
    const struct leak_question *question;
    struct hazard_violation **violations;
    enum thread thread;
    struct cursor fresh, seen;
    bool knows_half;
    uint32_t half; /* by which all the op's rows of Dest may differ */
    bool has_leak;
};

/* Returns whether any write came in between. */
static bool advance(struct cursor *cursor, enum thread thread)
{
    const struct config_write_log *write_log = cursor->write_log;
    const size_t applied_before = cursor->applied;
    for (cursor->work = NULL; !cursor->work && cursor->next_work < arrlenu(write_log->works); cursor->next_work++) {
        const struct logged_work *work = &write_log->works[cursor->next_work];
        if (work->by.thread == thread && work->by.step == cursor->step && work->work.moves_data &&
            (work->by.phase == PHASE_EXECUTE || work->by.phase == PHASE_WHOLE)) {
            cursor->work = work;
        }
    }
    for (; cursor->work && cursor->applied < cursor->work->writes_before; cursor->applied++) {
        cursor->slots[write_log->writes[cursor->applied].slot] = write_log->writes[cursor->applied].value;
    }
    return cursor->applied != applied_before;
}

static uint32_t slot_read(const struct cursor *cursor, const struct field *field)
{
    return field_slot(field, cursor->work->by.thread, cursor->work->reading.bank);
}

static uint32_t value_read(const struct cursor *cursor, const struct field *field)
{
    return field_value(field, cursor->slots[slot_read(cursor, field)]);
}

static struct origin writer_of(const struct cursor *cursor, const struct field *field)
{
    const struct write *write =
        config_write_log_writer(cursor->write_log, slot_read(cursor, field), field->mask, cursor->work->writes_before);
    return write ? write->by : (struct origin){0};
}

static void report(struct comparison *comparison, struct hazard_violation violation)
{
    const struct logged_work *work = comparison->seen.work ? comparison->seen.work : comparison->fresh.work;
    const struct field *field = violation.field;
    violation.check = CHECK_LEAKED_STATE;
    violation.verdict = VERDICT_LEAK;
    violation.by = work->by;
    violation.by.step = (uint8_t)comparison->question->step;
    if (field) {
        violation.class = field->family;
        violation.at = writer_of(&comparison->seen, field);
        violation.also = writer_of(&comparison->fresh, field);
        violation.value = value_read(&comparison->seen, field);
        violation.other_value = value_read(&comparison->fresh, field);
    }
    const bool same_kernel = violation.at.call_stack && violation.at.kernel == comparison->question->kernel;
    violation.rule = !field ? RULE_UNSET_STATE : same_kernel ? RULE_OUTLIVES_OP : RULE_OUTLIVES_KERNEL;
    if (!violation.at.call_stack) {
        violation.at = violation.by;
    }
    comparison->has_leak = true;
    hazard_violation_add(comparison->violations, &violation);
}

static bool is_meant_to_last(const struct comparison *comparison, const struct field *field)
{
    const struct origin writer = writer_of(&comparison->seen, field);
    return field->rule->role == ROLE_SETTING && writer.call_stack &&
           writer.kernel == comparison->seen.work->by.kernel &&
           (comparison->question->steps_without_uninit >> writer.step & 1);
}

static void compare_values(struct comparison *comparison)
{
    const struct field_list read = fields_read_by(comparison->question->fields, comparison->fresh.work->reading);
    for (size_t i = 0; i < read.count; i++) {
        const struct field *field = read.items[i];
        if (field->rule->role <= ROLE_SETTING &&
            value_read(&comparison->seen, field) != value_read(&comparison->fresh, field) &&
            field_is_read(field, comparison->seen.work->reading) && !is_meant_to_last(comparison, field)) {
            report(comparison, (struct hazard_violation){.field = field});
        }
    }
}

/* Of the fields that make addresses and that differ: one that an earlier op left, or else one that this op's
 * reconfiguration wrote. The other context's fields are the same after a configure, but for those that each op sets. */
static const struct field *blame_address(struct comparison *comparison)
{
    const struct field_list read = fields_read_by(comparison->question->fields, comparison->seen.work->reading);
    const struct field *rewritten = NULL;
    for (size_t i = 0; i < read.count; i++) {
        const struct field *field = read.items[i];
        const uint32_t difference = value_read(&comparison->seen, field) ^ value_read(&comparison->fresh, field);
        const uint32_t by_design = field->rule->role == ROLE_DEST_OFFSET ? HALF_ROWS | WIDE_HALF_ROWS : 0;
        const struct origin writer = writer_of(&comparison->seen, field);
        if (field->rule->role == ROLE_PROTOCOL || field->rule->role == ROLE_SETTING || !(difference & ~by_design)) {
            continue;
        }
        if (writer.call_stack && writer.step < comparison->question->step) {
            return field;
        }
        rewritten = !rewritten && writer.call_stack && writer.phase == PHASE_CONFIGURE ? field : rewritten;
    }
    return rewritten;
}

static bool rows_agree(struct comparison *comparison, const struct work *seen, const struct work *fresh)
{
    const uint32_t difference = seen->row ^ fresh->row;
    const bool halves_shrink = fields_chip(comparison->question->fields) == CHIP_QUASAR;
    if (fresh->file != FILE_DEST) {
        return difference == 0 || fresh->file == FILE_NONE;
    }
    /* Nothing published says how Quasar's unpacker knows where the second half starts. */
    if (halves_shrink && (UNITS_UNPACKERS >> fresh->unit & 1)) {
        return (difference & ~(uint32_t)(HALF_ROWS | WIDE_HALF_ROWS)) == 0;
    }
    if (!comparison->knows_half) {

        comparison->knows_half = true;
        comparison->half = difference & (halves_shrink ? HALF_ROWS | WIDE_HALF_ROWS : HALF_ROWS);
    }
    return difference == comparison->half;
}

/* The first way in which the two pieces of work differ. An unpacker's instructions name their context, and Quasar's
 * their descriptor, so those are compared by what they do. */
static struct hazard_violation compare_effects(struct comparison *comparison)
{
    const struct work *seen = &comparison->seen.work->work, *fresh = &comparison->fresh.work->work;
    const uint32_t instruction = comparison->seen.work->instruction, usual = comparison->fresh.work->instruction;
    const unsigned does = comparison->fresh.work->reading.does;
    const bool names_place =
        (UNITS_UNPACKERS >> fresh->unit & 1) ||
        ((UNITS_PACKERS >> fresh->unit & 1) && fields_chip(comparison->question->fields) == CHIP_QUASAR);
    const uint32_t compared = names_place ? 0xFF000000 : UNITS_MATH >> fresh->unit & 1 ? ~0x3FFu : UINT32_MAX;
    const struct {
        const char *name;
        uint32_t seen, fresh;
        bool matters;
    } effects[] = {
        {"the instruction", instruction, usual, (instruction ^ usual) & compared},
        {"the unit", seen->unit, fresh->unit, true},
        {"the register file", seen->file, fresh->file, true},
        {"the format read", seen->in_format, fresh->in_format, true},
        {"the format written", seen->out_format, fresh->out_format, true},
        {"the address in L1", seen->l1_address, fresh->l1_address, true},
        {"the count of bytes", seen->l1_bytes, fresh->l1_bytes, true},
        {"the count of rows", seen->rows, fresh->rows, true},
        {fresh->file == FILE_DEST ? "the row of Dest" : "the source row", seen->row, fresh->row, false},
        {"the row of SrcA", seen->source_rows[0], fresh->source_rows[0], does & (DOES_READ_SRCA | DOES_WRITE_SRCA)},
        {"the row of SrcB", seen->source_rows[1], fresh->source_rows[1], does & (DOES_READ_SRCB | DOES_WRITE_SRCB)},
        {"the fidelity phase", seen->phase, fresh->phase, does & DOES_ARITHMETIC},
    };
    enum { ROW_EFFECT = 8 };
    for (size_t i = 0; i < COUNT_OF(effects); i++) {
        if (i == ROW_EFFECT ? !rows_agree(comparison, seen, fresh)
                            : effects[i].matters && effects[i].seen != effects[i].fresh) {
            return (struct hazard_violation){.class = effects[i].name,
                                             .how = effects[i].name,
                                             .field = i > 1 ? blame_address(comparison) : NULL,
                                             .value = effects[i].seen,
                                             .other_value = effects[i].fresh};
        }
    }
    return (struct hazard_violation){0};
}

static void start(struct cursor *cursor, const struct config_write_log *write_log, unsigned step)
{
    memset(cursor, 0, sizeof *cursor);
    cursor->write_log = write_log;
    cursor->step = step;
}

/* A stale setting changes what follows from it, so effects are compared only until something has been found. */
static void compare_thread(struct comparison *comparison)
{
    struct reading compared[UNIT_COUNT];
    unsigned up_to_date = 0;
    start(&comparison->fresh, comparison->question->fresh, 0);
    start(&comparison->seen, comparison->question->seen, comparison->question->step);
    comparison->has_leak = false;
    for (;;) {
        const bool fresh_changed = advance(&comparison->fresh, comparison->thread);
        const bool seen_changed = advance(&comparison->seen, comparison->thread);
        if (!comparison->fresh.work || !comparison->seen.work) {
            break;
        }
        const struct reading reading = comparison->fresh.work->reading;
        up_to_date = fresh_changed || seen_changed ? 0 : up_to_date;
        if (!(up_to_date >> reading.unit & 1) || compared[reading.unit].does != reading.does) {
            compare_values(comparison);
            compared[reading.unit] = reading;
            up_to_date |= 1u << reading.unit;
        }
        const struct hazard_violation effect =
            comparison->has_leak ? (struct hazard_violation){0} : compare_effects(comparison);
        if (effect.class) {
            report(comparison, effect);
        }
    }
    if (!comparison->has_leak && (comparison->fresh.work || comparison->seen.work)) {
        report(comparison, (struct hazard_violation){.class = "the count of instructions"});
    }
}

void leaks_find(const struct leak_question *question, struct hazard_violation **violations)
{
    struct comparison comparison = {question, violations};
    for (comparison.thread = 0; comparison.thread < THREAD_COUNT; comparison.thread++) {
        compare_thread(&comparison);
    }
}
