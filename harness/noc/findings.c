#include "harness/noc/findings.h"

#include <string.h>

#include "arch/noc/rules.h"
#include "harness/noc/story.h"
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

static const char *role_of(const struct namer *namer, uint32_t event)
{
    static const char *const roles[] = {[NOC_LOAD] = "the reader", [NOC_STORE] = "the store", [NOC_WAIT] = "the wait"};
    const struct noc_event *at = &namer->trace->events[event];
    if (at->transfer != INDEX_NONE) {
        return arena_format(namer->arena, "the %s", name_transfer(namer, &namer->trace->transfers[at->transfer]));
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

static void add_related(const struct namer *namer, const struct noc_trouble *trouble, const struct noc_story *story,
                        struct finding *finding)
{
    struct related_place *related = arena_new(namer->arena, 2 + arrlenu(story->hangs), sizeof *related);
    if (trouble->other != INDEX_NONE) {
        relate(related, &finding->related_count, finding->place,
               (struct related_place){name_place(namer, trouble->other), role_of(namer, trouble->other)});
    }
    if (trouble->signal != INDEX_NONE) {
        relate(related, &finding->related_count, finding->place,
               (struct related_place){name_place(namer, trouble->signal), "the signal"});
    }
    for (size_t i = 0; i < arrlenu(story->hangs); i++) {
        relate(related, &finding->related_count, finding->place,
               (struct related_place){story->hangs[i].place, "also stuck"});
    }
    finding->related = related;
}

static void add_details(const struct namer *namer, const struct noc_trouble *trouble, struct finding *finding)
{
    const struct noc_event *event = &namer->trace->events[trouble->event];
    const struct setup_core *core = &namer->trial->setup->cores[event->core];
    const struct program_kernel *kernel = &namer->program->kernels[core->kernel];
    const uint32_t noc = event->transfer == INDEX_NONE ? kernel->noc : namer->trace->transfers[event->transfer].noc;
    const struct finding_detail details[] = {
        {"core", name_memory(namer, core->worker)},     {"thread", processor_names[kernel->processor]},
        {"noc", arena_format(namer->arena, "%u", noc)}, {"object", name_object(namer, trouble->span)},
        {"params", namer->program->parameters},
    };
    finding->details = arena_copy(namer->arena, details, COUNT_OF(details), sizeof *details);
    finding->detail_count = COUNT_OF(details);
    const bool has_span = trouble->span.size > 0 || trouble->span.address > 0;
    const bool on_noc = !processor_computes(kernel->processor);
    finding->message = arena_format(namer->arena, "%s%s%s (%s%s%s%s)", trouble->what, has_span ? ": " : "",
                                    has_span ? name_span(namer, trouble->span) : "", name_core(namer, event->core),
                                    on_noc ? arena_format(namer->arena, ", NoC %u", noc) : "",
                                    *namer->program->parameters ? "; " : "", namer->program->parameters);
}

/* The byte that lies `skipped` after a place. */
static const char *name_byte(const struct namer *namer, struct program_place place, uint32_t skipped)
{
    place.offset += skipped;
    const struct noc_span span = placement_span(namer->program->grid, &place, 1);
    const char *where = arena_format(namer->arena, "0x%X on %s", span.address, name_memory(namer, span.memory));
    return arena_format(
        namer->arena, "byte %u of %s%s (%s)", place.offset,
        place.kind == PLACE_ON_CORE
            ? ""
            : arena_format(namer->arena, "%s %u of ", place.kind == PLACE_IN_PAGE ? "page" : "shard", place.index),
        name_object(namer, span), where);
}

/* What came, and from where. A transfer reads its source in one stage. */
static void tell_arrival(const struct namer *namer, const struct noc_trouble *trouble, uint8_t got, struct text *text)
{
    const struct noc_event *events = namer->trace->events;
    const struct noc_transfer *transfer = &namer->trace->transfers[events[trouble->event].transfer];
    const struct noc_event *fetch = NULL, *first = NULL;
    for (uint32_t stage = trouble->event; stage > transfer->issue; stage--) {
        fetch = events[stage].kind == NOC_FETCH ? &events[stage] : fetch;
        first = events[stage].kind == NOC_LAND ? &events[stage] : first;
    }
    text_add(text, "; the first is 0x%02X", got);
    if (fetch != NULL && first != NULL) {
        text_add(text, ", from 0x%X on %s", fetch->span.address + trouble->span.address - first->span.address,
                 name_memory(namer, fetch->span.memory));
    }
}

static void add_mismatch(const struct namer *namer, const struct noc_trouble *trouble, struct finding *finding)
{
    const struct noc_mismatch *mismatches = namer->trial->contents.mismatches;
    struct text text = {0};
    for (const struct noc_mismatch *at = mismatches; at < mismatches + arrlenu(mismatches); at++) {
        if (at->event != trouble->event) {
            continue;
        }
        if (at->arrived) {
            tell_arrival(namer, trouble, at->got, &text);
        }
        if (at->delivery != NULL) {
            const struct program_expected *expected = &namer->program->expected[at->delivery->entry];
            const uint32_t skipped = trouble->span.address - at->delivery->span.address;
            text_add(&text, "; %s should get 0x%02X%s%s", name_byte(namer, expected->to, skipped),
                     at->delivery->bytes[skipped], expected->words ? "" : ", from ",
                     expected->words ? "" : name_byte(namer, expected->from, skipped));
        }
    }
    finding->message = arena_format(namer->arena, "%s%s", finding->message, text_string(&text));
    text_free(&text);
}

/* Which side of a race comes first can depend on the params, so the two statements are put in order. */
static const char *cause_of(const struct namer *namer, const struct noc_trouble *trouble)
{
    const char *one = name_statement(namer, trouble->event);
    const bool paired = trouble->other != INDEX_NONE && namer->trace->events[trouble->event].kind != NOC_WAIT;
    const char *other = paired ? name_statement(namer, trouble->other) : "";
    const bool swap = strcmp(one, other) > 0;
    return arena_format(namer->arena, "%s|%s|%s", swap ? other : one, swap ? one : other,
                        name_object_in_id(namer, trouble->span));
}

const char *noc_finding_id(const struct namer *namer, const struct noc_trouble *trouble)
{
    const struct finding finding = {
        .chip = namer->program->grid->chip,
        .check = CHECK_NOC_SYNC,
        .verdict = trouble->verdict,
        .rule = trouble->rule,
    };
    return finding_id(&finding, cause_of(namer, trouble), namer->arena);
}

struct finding noc_finding(const struct namer *namer, const struct noc_trouble *trouble,
                           const struct program_case *source, size_t combination, const struct noc_schedule *schedule)
{
    const struct noc_grid *grid = namer->program->grid;
    struct place *stack = arena_new(namer->arena, NAMES_FRAMES_MAX, sizeof *stack);
    struct noc_story story = noc_story_tell(namer, trouble);
    struct finding finding = {
        .chip = grid->chip,
        .check = CHECK_NOC_SYNC,
        .verdict = trouble->verdict,
        .rule = trouble->rule,
        .assumed = noc_rule_is_assumed(trouble->rule, grid->chip),
        .rank = trouble->verdict == VERDICT_DEADLOCK ? 2 : trouble->verdict == VERDICT_DATA_RACE,
        .cases = 1,
        .place = name_place(namer, trouble->event),
        .stack = stack,
        .stack_count = name_stack(namer, trouble->event, stack),
        .fix = trouble->fix,
    };
    finding.id = noc_finding_id(namer, trouble);
    add_related(namer, trouble, &story, &finding);
    add_details(namer, trouble, &finding);
    if (trouble->verdict == VERDICT_WRONG_RESULT) {
        add_mismatch(namer, trouble, &finding);
    }

    noc_story_attach(&story, &finding, namer->arena);

    struct text text = {0};
    if (source != NULL) {
        program_case_write(source, combination, grid->chip, namer->trial->setup->launches, &text);
    }
    text_add(&text, "%s", namer->trial->setup->strict ? "strict: true\n" : "");
    write_schedule(grid, schedule, &text);
    finding.reproducer = arena_string(namer->arena, text_string(&text));
    text_free(&text);
    arrfree(story.steps);
    arrfree(story.hangs);
    return finding;
}
