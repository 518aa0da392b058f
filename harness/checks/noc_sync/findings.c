#include "harness/checks/noc_sync/findings.h"

#include <string.h>

#include "arch/noc/rules.h"
#include "harness/checks/noc_sync/counterexample.h"
#include "harness/checks/noc_sync/hang.h"
#include "harness/checks/noc_sync/memory_faults.h"
#include "oracles/noc/placement.h"

/* The keys of a schedule: one for each role above ROLE_DATA, in order, and then the picks. */
static const char *const schedule_keys[] = {"signals", "contested", "fetched", "picks", NULL};

static void write_schedule(const struct noc_grid *grid, const struct noc_schedule *schedule, struct text *text)
{
    text_add(text, "schedule:\n");
    for (enum noc_role role = ROLE_SIGNAL; role <= ROLE_FETCHED; role++) {
        size_t count = 0;
        for (size_t i = 0; i < arrlenu(schedule->roles); i++) {
            const struct noc_span span = noc_word_span(schedule->roles[i].word);
            const struct noc_xy at = noc_worker_logical(grid, span.memory);
            if (schedule->roles[i].role == role) {
                text_add(text, count++ == 0 ? "  %s: [" : ", ", schedule_keys[role - ROLE_SIGNAL]);
                text_add(text, "[%u, %u, 0x%X]", at.x, at.y, span.address);
            }
        }
        text_add(text, "%s", count > 0 ? "] # x, y, address\n" : "");
    }
    text_add(text, "  picks: [");
    for (size_t i = 0; i < arrlenu(schedule->picks); i++) {
        text_add(text, "%s%u", i > 0 ? ", " : "", schedule->picks[i]);
    }
    text_add(text, "]\n");
}

static bool read_word(const struct node *node, const struct noc_grid *grid, noc_word *word, struct error *error)
{
    uint32_t numbers[3] = {0};
    for (size_t i = 0; i < COUNT_OF(numbers) && i < node_length(node); i++) {
        if (!node_number(node_at(node, i), &numbers[i], error)) {
            return false;
        }
    }
    *word = noc_word_at(noc_worker(grid, (struct noc_xy){numbers[0], numbers[1]}), numbers[2]);
    return (node_length(node) == COUNT_OF(numbers) && numbers[0] < grid->workers.x && numbers[1] < grid->workers.y) ||
           node_fail(node, error, "remove `schedule` to search afresh", "this is not [x, y, address] on %s",
                     chip_name(grid->chip));
}

bool noc_schedule_read(const struct node *node, const struct noc_grid *grid, struct noc_schedule *schedule,
                       struct error *error)
{
    bool ok = node_check_keys(node, schedule_keys, error);
    for (enum noc_role role = ROLE_SIGNAL; role <= ROLE_FETCHED; role++) {
        const struct node *words = node_get(node, schedule_keys[role - ROLE_SIGNAL]);
        for (size_t i = 0; ok && i < node_length(words); i++) {
            struct noc_word_role learnt = {.role = role};
            ok = read_word(node_at(words, i), grid, &learnt.word, error);
            arrput(schedule->roles, learnt);
        }
    }
    const struct node *picks = node_get(node, "picks");
    for (size_t i = 0; ok && i < node_length(picks); i++) {
        ok = node_number(node_at(picks, i), arraddnptr(schedule->picks, 1), error);
    }
    return ok;
}

static const char *role_of(const struct describer *describer, uint32_t event)
{
    static const char *const roles[] = {[NOC_LOAD] = "the reader", [NOC_STORE] = "the store", [NOC_WAIT] = "the wait"};
    const struct noc_event *at = &describer->trace->events[event];
    if (at->transfer != INDEX_NONE) {
        return arena_format(describer->arena, "the %s",
                            describe_transfer(describer, &describer->trace->transfers[at->transfer]));
    }
    return at->kind <= NOC_WAIT ? roles[at->kind] : "the other party";
}

static void relate(struct related_place *related, size_t *count, struct place own, struct related_place place)
{
    for (size_t i = 0; i <= *count && place.place.file != NULL; i++) {
        const struct place known = i == *count ? own : related[i].place;
        if (known.line == place.place.line && known.file != NULL && strcmp(known.file, place.place.file) == 0) {
            return;
        }
    }
    if (place.place.file != NULL) {
        related[(*count)++] = place;
    }
}

static void add_related(const struct describer *describer, const struct noc_violation *violation,
                        const struct counterexample *counterexample, struct finding *finding)
{
    struct related_place *related = arena_new(describer->arena, 2 + arrlenu(counterexample->hangs), sizeof *related);
    if (violation->other != INDEX_NONE) {
        relate(
            related, &finding->related_count, finding->place,
            (struct related_place){describe_place(describer, violation->other), role_of(describer, violation->other)});
    }
    if (violation->signal != INDEX_NONE) {
        relate(related, &finding->related_count, finding->place,
               (struct related_place){describe_place(describer, violation->signal), "the signal"});
    }
    for (size_t i = 0; i < arrlenu(counterexample->hangs); i++) {
        relate(related, &finding->related_count, finding->place,
               (struct related_place){counterexample->hangs[i].place, "also stuck"});
    }
    finding->related = related;
}

static void add_details(const struct describer *describer, const struct noc_violation *violation,
                        struct finding *finding)
{
    const struct noc_event *event = &describer->trace->events[violation->event];
    const struct setup_core *core = &describer->trial->setup->cores[event->core];
    const struct program_kernel *kernel = &describer->program->kernels[core->kernel];
    const uint32_t noc = event->transfer == INDEX_NONE ? kernel->noc : describer->trace->transfers[event->transfer].noc;
    const struct finding_detail details[] = {
        {"core", describe_memory(describer, core->worker)}, {"thread", processor_names[kernel->processor]},
        {"noc", arena_format(describer->arena, "%u", noc)}, {"object", describe_object(describer, violation->span)},
        {"params", describer->program->parameters},
    };
    finding->details = arena_copy(describer->arena, details, COUNT_OF(details), sizeof *details);
    finding->detail_count = COUNT_OF(details);
    const bool has_span = violation->span.size > 0 || violation->span.address > 0;
    const bool on_noc = !processor_computes(kernel->processor);
    finding->message =
        arena_format(describer->arena, "%s%s%s (%s%s%s%s)", violation->what, has_span ? ": " : "",
                     has_span ? describe_span(describer, violation->span) : "", describe_core(describer, event->core),
                     on_noc ? arena_format(describer->arena, ", NoC %u", noc) : "",
                     *describer->program->parameters ? "; " : "", describer->program->parameters);
}

/* The byte that lies `skipped` after a place. */
static const char *describe_byte(const struct describer *describer, struct program_place place, uint32_t skipped)
{
    place.offset += skipped;
    const struct noc_span span = placement_span(describer->program->grid, &place, 1);
    const char *where =
        arena_format(describer->arena, "0x%X on %s", span.address, describe_memory(describer, span.memory));
    return arena_format(
        describer->arena, "byte %u of %s%s (%s)", place.offset,
        place.kind == PLACE_ON_CORE
            ? ""
            : arena_format(describer->arena, "%s %u of ", place.kind == PLACE_IN_PAGE ? "page" : "shard", place.index),
        describe_object(describer, span), where);
}

/* What came, and from where. A transfer reads its source in one stage. */
static void tell_arrival(const struct describer *describer, const struct noc_violation *violation, uint8_t got,
                         struct text *text)
{
    const struct noc_event *events = describer->trace->events;
    const struct noc_transfer *transfer = &describer->trace->transfers[events[violation->event].transfer];
    const struct noc_event *fetch = NULL, *first = NULL;
    for (uint32_t stage = violation->event; stage > transfer->issue; stage--) {
        fetch = events[stage].kind == NOC_FETCH ? &events[stage] : fetch;
        first = events[stage].kind == NOC_LAND ? &events[stage] : first;
    }
    text_add(text, "; the first is 0x%02X", got);
    if (fetch != NULL && first != NULL) {
        text_add(text, ", from 0x%X on %s", fetch->span.address + violation->span.address - first->span.address,
                 describe_memory(describer, fetch->span.memory));
    }
}

static void add_mismatch(const struct describer *describer, const struct noc_violation *violation,
                         struct finding *finding)
{
    const struct noc_mismatch *mismatches = describer->trial->contents.mismatches;
    struct text text = {0};
    for (const struct noc_mismatch *at = mismatches; at < mismatches + arrlenu(mismatches); at++) {
        if (at->event != violation->event) {
            continue;
        }
        if (at->arrived) {
            tell_arrival(describer, violation, at->got, &text);
        }
        if (at->delivery != NULL) {
            const struct program_expected *expected = &describer->program->expected[at->delivery->entry];
            const uint32_t skipped = violation->span.address - at->delivery->span.address;
            text_add(&text, "; %s should get 0x%02X%s%s", describe_byte(describer, expected->to, skipped),
                     at->delivery->bytes[skipped], expected->words ? "" : ", from ",
                     expected->words ? "" : describe_byte(describer, expected->from, skipped));
        }
    }
    finding->message = arena_format(describer->arena, "%s%s", finding->message, text_string(&text));
    text_free(&text);
}

/* Which side of a race comes first can depend on the params, so the two statements are put in order. */
static const char *cause_of(const struct describer *describer, const struct noc_violation *violation)
{
    const char *one = describe_statement(describer, violation->event);
    const bool paired = violation->other != INDEX_NONE && describer->trace->events[violation->event].kind != NOC_WAIT;
    const char *other = paired ? describe_statement(describer, violation->other) : "";
    const bool swap = strcmp(one, other) > 0;
    return arena_format(describer->arena, "%s|%s|%s", swap ? other : one, swap ? one : other,
                        describe_object_in_id(describer, violation->span));
}

const char *noc_finding_id(const struct describer *describer, const struct noc_violation *violation)
{
    const struct finding finding = {
        .chip = describer->program->grid->chip,
        .check = CHECK_NOC_SYNC,
        .verdict = violation->verdict,
        .rule = violation->rule,
    };
    return finding_id(&finding, cause_of(describer, violation), describer->arena);
}

const char *noc_reproducer(const struct describer *describer, const struct program_case *source, size_t combination,
                           const struct noc_schedule *schedule)
{
    const struct noc_grid *grid = describer->program->grid;
    struct text text = {0};
    if (source != NULL) {
        program_case_write(source, combination, grid->chip, describer->trial->setup->launches, &text);
    }
    text_add(&text, "%s", describer->trial->setup->strict ? "strict: true\n" : "");
    write_schedule(grid, schedule, &text);
    const char *reproducer = arena_string(describer->arena, text_string(&text));
    text_free(&text);
    return reproducer;
}

struct finding noc_finding(const struct describer *describer, const struct noc_violation *violation,
                           const struct program_case *source, size_t combination, const struct noc_schedule *schedule)
{
    const struct noc_grid *grid = describer->program->grid;
    struct place *stack = arena_new(describer->arena, NAMES_FRAMES_MAX, sizeof *stack);
    struct counterexample counterexample = counterexample_tell(describer, violation);
    struct finding finding = {
        .chip = grid->chip,
        .check = CHECK_NOC_SYNC,
        .verdict = violation->verdict,
        .rule = violation->rule,
        .assumed = noc_rule_is_assumed(violation->rule, grid->chip),
        .rank = violation->verdict == VERDICT_DEADLOCK ? 2 : violation->verdict == VERDICT_DATA_RACE,
        .cases = 1,
        .place = describe_place(describer, violation->event),
        .stack = stack,
        .stack_count = describe_stack(describer, violation->event, stack),
        .fix = violation->fix,
    };
    finding.id = noc_finding_id(describer, violation);
    add_related(describer, violation, &counterexample, &finding);
    add_details(describer, violation, &finding);
    if (violation->verdict == VERDICT_WRONG_RESULT) {
        add_mismatch(describer, violation, &finding);
    }
    memory_faults_describe(describer, violation, &finding);

    hang_lead_with_culprit(describer, violation, &finding);
    counterexample_attach(&counterexample, &finding, describer->arena);

    finding.reproducer = noc_reproducer(describer, source, combination, schedule);
    arrfree(counterexample.steps);
    arrfree(counterexample.hangs);
    return finding;
}
