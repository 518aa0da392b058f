#include "harness/checks/sfpu/triage.h"

#include <string.h>

#include "generators/llk_case.h"
#include "generators/region.h"
#include "harness/checks/asserts/describe.h"

/* A wrong value does not say whose fault it is, so only their waivers tell a function's known ones apart. */
static const char *id_of(void *context, const void *example, const struct cover *cover, bool misses_waiver,
                         struct arena *arena)
{
    const struct sfpu_violation *violation = example;
    (void)context;
    return describe_assert_id(CHECK_RESULTS, &violation->cause,
                              cover           ? cover->tracked
                              : misses_waiver ? "|outside its waiver"
                                              : "",
                              arena);
}

static bool fails_on_release(void *context, const void *example, struct error *error)
{
    (void)context, (void)error;
    return ((const struct sfpu_violation *)example)->is_on_release;
}

static unsigned weigh(void *context, const void *example)
{
    const struct sfpu_violation *violation = example;
    (void)context;
    return violation->range * SFPU_MODE_COMBINATIONS + violation->sfpu_case->modes;
}

static bool is_assumed(const char *rule)
{
    const struct hardware_rule *const tables[] = {sfpu_rules, tensix_rules};
    bool assumed = false;
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const struct hardware_rule *row = tables[i]; row->id; row++) {
            assumed |= row->assumed && strcmp(row->id, rule) == 0;
        }
    }
    return assumed;
}

static struct space *space_of(const struct sfpu_violation *violation, struct arena *arena)
{
    struct space *space = arena_new(arena, 1, sizeof *space);
    space_init(space, &violation->sfpu_case->function->op, &(struct chip_facts){violation->cause.chip});
    return space;
}

static struct finding describe(void *context, struct triage *triage, struct violation_group *group, struct arena *arena)
{
    const struct sfpu_violation *violation = group->example;
    const struct cause *cause = &violation->cause;
    const struct config config = sfpu_case_config(violation->sfpu_case, violation->range);
    struct text text = {0};
    (void)context, (void)triage;
    llk_case_format(space_of(violation, arena), &config, violation->message, &text);
    struct finding finding = {.chip = cause->chip,
                              .check = CHECK_RESULTS,
                              .verdict = cause->verdict,
                              .rule = cause->rule,
                              .assumed = is_assumed(cause->rule),
                              .place = violation->place,
                              .message = violation->message,
                              .fix = violation->fix,
                              .evidence = violation->evidence,
                              .reproducer = arena_string(arena, text.bytes)};
    text_free(&text);
    finding_add_detail(&finding, "op", violation->sfpu_case->function->op.name, arena);
    if (cause->thread) {
        finding_add_detail(&finding, "thread", cause->thread, arena);
        finding_add_detail(&finding, "class", cause->class, arena);
    }
    return finding;
}

static void suggest_region(void *context, const struct violation_group *group, struct text *text)
{
    const struct sfpu_triage *triage = context;
    struct sample *samples = NULL;
    struct arena arena = {0};
    for (const struct sfpu_member *member = triage->members; member < triage->members + arrlen(triage->members);
         member++) {
        if (&triage->triage.groups[member->group] == group) {
            arrput(samples, ((struct sample){&member->config, true}));
        }
    }
    const struct space *space = space_of(group->example, &arena);
    const struct region region = region_of_samples(space, samples, arrlenu(samples), &arena);
    text_add(text, "        where:\n");
    region_format(space, &region, "          ", text);
    arrfree(samples);
    arena_free(&arena);
}

void sfpu_triage_init(struct sfpu_triage *triage, const struct session *session)
{
    /* Every case has been run already, so the plainest is known and nothing is shrunk. */
    static const struct triage_check check = {.example_bytes = sizeof(struct sfpu_violation),
                                              .id = id_of,
                                              .fails_on_release = fails_on_release,
                                              .weigh = weigh,
                                              .describe = describe,
                                              .suggest_region = suggest_region};
    *triage = (struct sfpu_triage){{session, &check, triage}};
}

void sfpu_triage_add(struct sfpu_triage *triage, const struct sfpu_violation *violation)
{
    if (!triage->space || triage->space->op != &violation->sfpu_case->function->op) {
        triage->space = space_of(violation, &triage->triage.arena);
    }
    const struct config config = sfpu_case_config(violation->sfpu_case, violation->range);
    const struct violation_op op = {triage->space, &config};
    const struct violation_group *group =
        triage_add(&triage->triage, &(struct violation){CHECK_RESULTS, violation->cause, 0, violation, &op, 1});
    if (triage->triage.session->options.suggest_waivers) {
        arrput(triage->members, ((struct sfpu_member){(size_t)(group - triage->triage.groups), config}));
    }
}

void sfpu_triage_free(struct sfpu_triage *triage)
{
    triage_free(&triage->triage);
    arrfree(triage->members);
}
