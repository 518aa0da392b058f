#include "oracles/finding.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <xxhash.h>

#define AS_NAME(name, title) title,
const char *const check_names[CHECK_REPORTED_COUNT] = {CHECKS(AS_NAME) "suite"};

#define AS_ROW(name, title, severity, checks) {title, SEVERITY_##severity, checks},
static const struct {
    const char *name;
    enum severity severity;
    unsigned checks;
} verdicts[] = {VERDICTS(AS_ROW)};

const char *check_name(enum check check)
{
    return check_names[check];
}

bool check_parse(const char *name, enum check *check)
{
    for (enum check each = 0; each < CHECK_REPORTED_COUNT; each++) {
        if (strcasecmp(name, check_names[each]) == 0) {
            *check = each;
            return true;
        }
    }
    return false;
}

const char *verdict_name(enum verdict verdict)
{
    return verdicts[verdict].name;
}

bool verdict_parse(const char *name, enum verdict *verdict)
{
    for (enum verdict each = 0; each < VERDICT_COUNT; each++) {
        if (strcasecmp(name, verdicts[each].name) == 0) {
            *verdict = each;
            return true;
        }
    }
    return false;
}

enum severity verdict_severity(enum verdict verdict)
{
    return verdicts[verdict].severity;
}

unsigned verdict_checks(enum verdict verdict)
{
    return verdicts[verdict].checks;
}

const char *severity_name(enum severity severity)
{
    static const char *const names[] = {"error", "warning", "note"};
    return names[severity];
}

const char *finding_id(const struct finding *finding, const char *cause, struct arena *arena)
{
    const char *verdict = verdict_name(finding->verdict);
    const char *all = arena_format(arena, "%s|%s|%s|%s|%s", chip_name(finding->chip), check_name(finding->check),
                                   verdict, finding->rule, cause);
    uint64_t hash = XXH3_64bits(all, strlen(all));
    char *id = arena_format(arena, "%s-%s-%010" PRIx64, chip_short_name(finding->chip), verdict, hash >> 24);
    for (char *at = id; *at; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    return id;
}

const char *finding_detail(const struct finding *finding, const char *name)
{
    for (size_t i = 0; i < finding->detail_count; i++) {
        if (strcmp(finding->details[i].name, name) == 0) {
            return finding->details[i].value;
        }
    }
    return NULL;
}

void finding_add_detail(struct finding *finding, const char *name, const char *value, struct arena *arena)
{
    struct finding_detail *details = arena_new(arena, finding->detail_count + 1, sizeof *details);
    for (size_t i = 0; i < finding->detail_count; i++) {
        details[i] = finding->details[i];
    }
    details[finding->detail_count++] = (struct finding_detail){name, arena_string(arena, value)};
    finding->details = details;
}

struct place place_copy(struct place place, struct arena *arena)
{
    return (struct place){arena_string(arena, place.file), place.line, arena_string(arena, place.function)};
}

struct finding finding_copy(const struct finding *finding, struct arena *arena)
{
    struct finding copy = *finding;
    const char **strings[] = {&copy.id,  &copy.rule,     &copy.waiver,    &copy.message,
                              &copy.fix, &copy.evidence, &copy.reproducer};
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        *strings[i] = arena_string(arena, *strings[i]);
    }
    copy.place = place_copy(finding->place, arena);

    struct place *stack = arena_new(arena, copy.stack_count, sizeof *stack);
    for (size_t i = 0; i < copy.stack_count; i++) {
        stack[i] = place_copy(finding->stack[i], arena);
    }
    struct related_place *related = arena_new(arena, copy.related_count, sizeof *related);
    for (size_t i = 0; i < copy.related_count; i++) {
        related[i].place = place_copy(finding->related[i].place, arena);
        related[i].role = arena_string(arena, finding->related[i].role);
    }
    struct finding_detail *details = arena_new(arena, copy.detail_count, sizeof *details);
    for (size_t i = 0; i < copy.detail_count; i++) {
        details[i].name = arena_string(arena, finding->details[i].name);
        details[i].value = arena_string(arena, finding->details[i].value);
    }
    struct finding_step *steps = arena_new(arena, copy.step_count, sizeof *steps);
    for (size_t i = 0; i < copy.step_count; i++) {
        const struct finding_step *step = &finding->steps[i];
        steps[i] =
            (struct finding_step){arena_string(arena, step->from), arena_string(arena, step->to),
                                  arena_string(arena, step->what), place_copy(step->place, arena), step->at_fault};
    }
    copy.steps = steps;
    copy.stack = stack;
    copy.related = related;
    copy.details = details;
    if (finding->as_shown) {
        const struct finding shown = finding_copy(finding->as_shown, arena);
        copy.as_shown = arena_copy(arena, &shown, 1, sizeof shown);
    }
    return copy;
}
