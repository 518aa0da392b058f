#include "harness/runner/triage.h"

#include <string.h>

/* The covers that name one cause, worked out once for each op. */
struct cause_record {
    struct cause cause;
    const char *id;
    struct op_matches {
        const struct op *op;
        struct waiver_match *matches;
    } * by_op;
    size_t *groups; /* positions */
};

void triage_free(struct triage *triage)
{
    for (struct cause_record *record = triage->causes; record < triage->causes + arrlen(triage->causes); record++) {
        for (size_t i = 0; i < arrlenu(record->by_op); i++) {
            arrfree(record->by_op[i].matches);
        }
        arrfree(record->by_op);
        arrfree(record->groups);
    }
    for (size_t i = 0; i < arrlenu(triage->groups); i++) {
        arrfree(triage->groups[i].ops);
    }
    arrfree(triage->causes);
    arrfree(triage->groups);
    arena_free(&triage->arena);
}

static struct cause_record *find_record(const struct triage *triage, const struct cause *cause)
{
    for (size_t i = 0; i < arrlenu(triage->causes); i++) {
        if (cause_equals(&triage->causes[i].cause, cause)) {
            return &triage->causes[i];
        }
    }
    return NULL;
}

/* It lasts until the next is added. */
static struct cause_record *record_of(struct triage *triage, const struct cause *cause, const void *example)
{
    struct cause_record *record = find_record(triage, cause);
    if (record == NULL) {
        const char *id = triage->check->id(triage->context, example, NULL, false, &triage->arena);
        arrput(triage->causes, ((struct cause_record){*cause, id}));
        record = &arrlast(triage->causes);
    }
    return record;
}

static const struct waiver_match *matches_of(struct triage *triage, struct cause_record *record,
                                             const struct space *space)
{
    for (size_t i = 0; i < arrlenu(record->by_op); i++) {
        if (record->by_op[i].op == space->op) {
            return record->by_op[i].matches;
        }
    }
    struct op_matches found = {space->op};
    waiver_matches_find(&triage->session->waivers, (struct waiver_question){&record->cause, record->id, space},
                        &triage->arena, &found.matches, &triage->error);
    arrput(record->by_op, found);
    return found.matches;
}

static struct cover *own_cover(struct triage *triage, const struct violation *violation, bool with_pinned)
{
    struct cause_record *record = record_of(triage, &violation->cause, violation->example);
    struct cover *cover = NULL;
    for (const struct violation_op *op = violation->ops; !cover && op < violation->ops + violation->op_count; op++) {
        cover = waiver_matches_cover(matches_of(triage, record, op->space), op->config, with_pinned);
    }
    return cover;
}

static struct cover *any_cover(struct triage *triage, const struct violation *violation, bool with_pinned)
{
    struct cover *cover = own_cover(triage, violation, with_pinned);
    for (size_t i = 0; !cover && i < violation->source_count; i++) {
        cover = own_cover(triage, &violation->sources[i], with_pinned);
    }
    return cover;
}

static struct cover *cover_of(struct triage *triage, const struct violation *violation)
{
    struct cover *cover = any_cover(triage, violation, true);
    const bool holds = !cover || !cover->is_pinned ||
                       triage->check->fails_on_release(triage->context, violation->example, &triage->error);
    return holds ? cover : any_cover(triage, violation, false);
}

static struct violation_group *find_group(struct triage *triage, const struct cause_record *record,
                                          const struct cover *cover)
{
    for (size_t i = 0; i < arrlenu(record->groups); i++) {
        if (triage->groups[record->groups[i]].cover == cover) {
            return &triage->groups[record->groups[i]];
        }
    }
    return NULL;
}

static const char *id_of(const struct triage *triage, const struct violation_group *group, struct arena *arena)
{
    return triage->check->id(triage->context, group->example, group->cover, group->missed != NULL, arena);
}

static bool is_selected(const struct triage *triage, const struct violation_group *group)
{
    return session_checks(&triage->session->options) >> group->check & 1;
}

/* It starts with no cases. */
static struct violation_group *add_group(struct triage *triage, struct cause_record *record,
                                         struct violation_group group, const void *example)
{
    group.weight = UINT32_MAX;
    group.example = arena_copy(&triage->arena, example, 1, triage->check->example_bytes);
    const struct finding finding = {id_of(triage, &group, &triage->arena), .verdict = group.cause.verdict};
    triage->fails |=
        !group.cover && is_selected(triage, &group) && report_finding_fails(&triage->session->report, &finding);
    arrput(record->groups, arrlenu(triage->groups));
    arrput(triage->groups, group);
    return &arrlast(triage->groups);
}

static void add_op(struct violation_group *group, const struct op *op)
{
    for (size_t i = 0; i < arrlenu(group->ops); i++) {
        if (group->ops[i] == op) {
            return;
        }
    }
    arrput(group->ops, op);
}

static void choose(const struct triage *triage, struct violation_group *group, const void *example, unsigned rank,
                   unsigned weight)
{
    if (rank > group->rank || (rank == group->rank && weight < group->weight)) {
        memcpy(group->example, example, triage->check->example_bytes);
        group->rank = rank;
        group->weight = weight;
    }
}

struct violation_group *triage_add(struct triage *triage, const struct violation *violation)
{
    struct cover *cover = cover_of(triage, violation);
    struct cause_record *record = record_of(triage, &violation->cause, violation->example);
    struct violation_group *group = find_group(triage, record, cover);
    if (group == NULL) {
        const struct waiver_match *named = cover ? NULL : matches_of(triage, record, violation->ops[0].space);
        group =
            add_group(triage, record,
                      (struct violation_group){violation->check, violation->cause, cover, named ? named->cover : NULL},
                      violation->example);
    }
    add_op(group, violation->ops[violation->op_at_fault].space->op);
    const size_t most = triage->check->weighed_max;
    if (violation->rank > group->rank || (violation->rank == group->rank && (most == 0 || group->cases < most))) {
        choose(triage, group, violation->example, violation->rank,
               triage->check->weigh(triage->context, violation->example));
    }
    group->cases++;
    return group;
}

bool triage_has_group(struct triage *triage, const struct violation *violation)
{
    const struct cover *cover = cover_of(triage, violation);
    return find_group(triage, find_record(triage, &violation->cause), cover) != NULL;
}

bool triage_has_cause(const struct triage *triage, const struct cause *cause)
{
    const struct cause_record *record = find_record(triage, cause);
    return record != NULL && record->groups != NULL;
}

void triage_merge(struct triage *triage, const struct triage *later)
{
    triage->error = *triage->error.cause ? triage->error : later->error;
    for (const struct violation_group *from = later->groups; from < later->groups + arrlen(later->groups); from++) {
        struct cause_record *record = record_of(triage, &from->cause, from->example);
        struct violation_group *group = find_group(triage, record, from->cover);
        if (group == NULL) {
            group =
                add_group(triage, record, (struct violation_group){from->check, from->cause, from->cover, from->missed},
                          from->example);
        }
        for (size_t i = 0; i < arrlenu(from->ops); i++) {
            add_op(group, from->ops[i]);
        }
        choose(triage, group, from->example, from->rank, from->weight);
        group->cases += from->cases;
    }
}

bool triage_adopt(struct triage *triage, struct violation_group *group, const struct violation *violation)
{
    const bool belongs = cause_equals(&violation->cause, &group->cause) && violation->rank >= group->rank &&
                         cover_of(triage, violation) == group->cover;
    if (belongs) {
        memcpy(group->example, violation->example, triage->check->example_bytes);
    }
    return belongs;
}

static void tell_of_miss(struct finding *finding, const struct cover *missed, struct arena *arena)
{
    finding->message =
        arena_format(arena, "%s%s A waiver (%s:%u) covers other cases of this, not this one.", finding->message,
                     text_ends_with(finding->message, ".") ? "" : ".", missed->node->file, missed->node->line);
}

static void suggest(const struct triage *triage, const struct violation_group *group, const char *id,
                    struct report *report)
{
    struct text text = {0};
    for (size_t i = 0; i < arrlenu(group->ops); i++) {
        text_clear(&text);
        cover_format(&group->cause, id, group->ops[i]->name, &text);
        if (triage->check->suggest_region) {
            triage->check->suggest_region(triage->context, group, &text);
        }
        report_add_suggestion(report, id, text_string(&text));
    }
    text_free(&text);
}

static void report_group(struct triage *triage, struct violation_group *group, struct report *report)
{
    struct arena arena = {0};
    struct finding finding = triage->check->describe(triage->context, triage, group, &arena);
    finding.id = id_of(triage, group, &arena);
    finding.cases = group->cases;
    if (group->cover) {
        finding.waiver = group->cover->reason;
        group->cover->matched |= 1U << group->cause.chip;
    } else if (group->missed) {
        tell_of_miss(&finding, group->missed, &arena);
    }
    if (!group->cover && triage->session->options.suggest_waivers) {
        suggest(triage, group, finding.id, report);
    }
    report_add_finding(report, &finding);
    arena_free(&arena);
}

bool triage_report(struct triage *triage, bool shrinks, struct report *report, struct error *error)
{
    for (struct violation_group *group = triage->groups;
         !*triage->error.cause && group < triage->groups + arrlen(triage->groups); group++) {
        if (!group->is_reported && is_selected(triage, group)) {
            if (shrinks) {
                triage->check->shrink(triage->context, triage, group);
            }
            report_group(triage, group, report);
            group->is_reported = true;
        }
    }
    *error = *triage->error.cause ? triage->error : *error;
    return !*triage->error.cause;
}

/* Appends to `*matches` the covers that name the finding, which has `id`. */
static void match_finding(const struct session *session, const struct finding *finding, const char *id,
                          struct waiver_match **matches)
{
    const struct cause cause = {finding->chip,
                                finding->verdict,
                                finding->rule,
                                finding->place.function,
                                finding_detail(finding, "thread"),
                                finding_detail(finding, "class")};
    struct arena arena = {0};
    struct finding in_call = *finding;
    if (session->op) {
        finding_add_detail(&in_call, "op", session->op, &arena);
        finding_add_detail(&in_call, "traits", session->traits, &arena);
    }
    waiver_matches_find(&session->waivers, (struct waiver_question){&cause, id, NULL, &in_call}, NULL, matches, NULL);
    arena_free(&arena);
}

const struct cover *triage_finding(const struct session *session, struct finding *finding, bool fails_on_release,
                                   struct arena *arena)
{
    struct waiver_match *matches = NULL;
    match_finding(session, finding, finding->id, &matches);
    if (finding->as_shown) {
        match_finding(session, finding->as_shown, finding->id, &matches);
    }
    for (size_t i = 0; i < arrlenu(matches); i++) {
        matches[i].cover->matched |= 1U << finding->chip;
    }
    const struct cover *cover = waiver_matches_cover(matches, NULL, fails_on_release);
    finding->waiver = cover ? cover->reason : NULL;
    if (!cover && matches) {
        finding->id = finding_id(finding, arena_format(arena, "%s|outside its waiver", finding->id), arena);
        tell_of_miss(finding, matches->cover, arena);
    }
    arrfree(matches);
    return cover;
}
