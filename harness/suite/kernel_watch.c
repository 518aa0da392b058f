#include "harness/suite/kernel_watch.h"

#include "base/files.h"
#include "harness/checks/sequences/call_stacks.h"
#include "harness/checks/sequences/describe.h"
#include "harness/checks/sequences/field_map.h"
#include "harness/debug/sites.h"
#include "harness/suite/elf_build.h"
#include "oracles/faults.h"
#include "oracles/hazards/watch.h"

enum { LIST_BYTES_MAX = 1 << 20 };

struct kernel_watch {
    const struct tree *tree;
    enum chip chip;
    bool strict, is_first_kernel;
    struct report *report;
    struct tile *tile;
    struct observer observer;
    struct fields *fields; /* NULL until a program has been loaded, as is `hazards` */
    struct watch *hazards;
    struct sites sites; /* read at the first assert */
    struct call_stacks call_stacks;
    struct binary **replaced; /* stb_ds array: the test's call stacks still borrow from them */
    struct followed {
        struct binary *binary;
        uint32_t data_end; /* which the stack must stay above */
        struct origin latest, pushes[PUSHES_KEPT];
    } threads[THREAD_COUNT];
    struct packed {
        uint32_t address, size_bytes;
        struct origin by;
    } * packed;          /* stb_ds array */
    const char **faults; /* likewise: those of this test */
    struct arena arena;
};

static void add_gap(struct kernel_watch *watch, struct place place, const char *why)
{
    struct arena arena = {0};
    const char *what = place.file && *place.file ? arena_format(&arena, "%s:%u", place.file, place.line) : "a kernel";
    report_add_gap(watch->report, (struct report_gap){watch->chip, CHECK_SUITE, what, why});
    arena_free(&arena);
}

static bool is_new_fault(struct kernel_watch *watch, const char *what)
{
    for (size_t i = 0; i < arrlenu(watch->faults); i++) {
        if (watch->faults[i] == what) {
            return false;
        }
    }
    arrput(watch->faults, what);
    return true;
}

/* Where the thread's RISC is now. */
static struct origin locate(struct kernel_watch *watch, const struct tile *tile, enum thread id, uint32_t pc)
{
    static const char overflow[] = "the stack has run into the data: this build needs more of it than SFPI's";
    struct followed *thread = &watch->threads[id];
    struct core_snapshot core;
    core_glimpse(tile->by_kind[CORE_TRISC0 + id], &core);
    const struct call_stack *call_stack = call_stacks_find(&watch->call_stacks, thread->binary, id, pc, &core);
    if (core.x[HART_SP] < thread->data_end && is_new_fault(watch, overflow)) {
        add_gap(watch, call_stack->site, overflow);
    }
    const bool calls = !thread->latest.call_stack || thread->latest.call_stack->call_id != call_stack->call_id;
    return thread->latest = (struct origin){call_stack, thread->latest.call + calls, (uint8_t)id, PHASE_WHOLE};
}

static struct origin origin_of(struct kernel_watch *watch, enum thread id, bool by_risc, uint32_t pc, uint32_t push)
{
    const struct origin *pushed = &watch->threads[id].pushes[push % PUSHES_KEPT];
    return by_risc || push == 0 || !pushed->call_stack ? locate(watch, watch->tile, id, pc) : *pushed;
}

static void see(void *context, const struct event *event)
{
    struct kernel_watch *watch = context;
    if (event->kind == EVENT_TRAP || !watch->threads[event->thread].binary) {
        return;
    }
    if (event->kind == EVENT_WAIT_OVER) {
        watch_see(watch->hazards, event, (struct origin){0});
        return;
    }
    const struct origin origin = origin_of(watch, event->thread, event->by_risc, event->pc, event->push);
    if (event->kind == EVENT_PUSH) {
        watch->threads[event->thread].pushes[event->push % PUSHES_KEPT] = origin;
    } else if (event->kind == EVENT_WORK && event->work.unit >= UNIT_PACKER0 && event->work.unit <= UNIT_PACKER3) {
        arrput(watch->packed, ((struct packed){event->work.l1_address, event->work.l1_bytes, origin}));
    }
    watch_see(watch->hazards, event, origin);
}

struct kernel_watch *kernel_watch_new(const struct tree *tree, enum chip chip, bool strict, struct report *report)
{
    struct kernel_watch *watch = memory_new(1, sizeof *watch);
    *watch = (struct kernel_watch){tree, chip, strict, true, report, .observer = {watch, see}};
    return watch;
}

static void forget_replaced(struct kernel_watch *watch)
{
    call_stacks_free(&watch->call_stacks);
    watch->call_stacks = (struct call_stacks){0};
    while (arrlenu(watch->replaced) > 0) {
        binary_free(arrpop(watch->replaced));
    }
}

void kernel_watch_free(struct kernel_watch *watch)
{
    forget_replaced(watch);
    for (enum thread id = 0; id < THREAD_COUNT; id++) {
        binary_free(watch->threads[id].binary);
    }
    watch_free(watch->hazards);
    fields_free(watch->fields);
    sites_free(&watch->sites);
    arrfree(watch->replaced);
    arrfree(watch->packed);
    arrfree(watch->faults);
    arena_free(&watch->arena);
    free(watch);
}

static bool read_fields(struct kernel_watch *watch, const char *elf_path, struct error *error)
{
    struct text list = {0};
    struct field_map map = {0};
    const char **files = NULL;
    bool ok = file_read(arena_format(&watch->arena, "%s" ELF_BUILD_SOURCES, elf_path), LIST_BYTES_MAX, &list, error);
    for (char *rest = list.bytes, *file; ok && (file = strsep(&rest, "\n"));) {
        arrput(files, file);
    }
    ok = ok && field_map_find(watch->tree, files, arrlenu(files), &watch->arena, &map, error) &&
         (map.count > 0 || error_fail(error, elf_path, "mend the tree", "no cfg_defines.h of its names any field"));
    if (ok) {
        watch->fields = fields_new(watch->chip, map);
        watch->hazards = watch_new(watch->fields, NULL, watch->strict);
        watch->hazards->forgets = true;
    }
    arrfree(files);
    text_free(&list);
    return ok;
}

bool kernel_watch_load(struct kernel_watch *watch, enum thread id, const char *elf_path, struct error *error)
{
    struct followed *thread = &watch->threads[id];
    uint32_t unused;
    arrput(watch->replaced, thread->binary);
    thread->binary = watch->fields || read_fields(watch, elf_path, error)
                         ? binary_open_loaded(elf_path, tree_root(watch->tree), error)
                         : NULL;
    thread->data_end = 0;
    if (thread->binary) {
        binary_symbol(thread->binary, "_end", &thread->data_end, &unused);
    }
    return thread->binary != NULL;
}

void kernel_watch_start(struct kernel_watch *watch, struct tile *tile)
{
    watch->tile = tile;
    ARRAY_CLEAR(watch->packed);
    for (struct followed *thread = watch->threads; thread < watch->threads + THREAD_COUNT; thread++) {
        thread->latest.call_stack = NULL;
        memset(thread->pushes, 0, sizeof thread->pushes);
    }
    if (watch->hazards) {
        watch_begin(watch->hazards, watch->is_first_kernel);
        watch->is_first_kernel = false;
        tile_observe(tile, &watch->observer);
    }
}

void kernel_watch_stop(struct kernel_watch *watch)
{
    if (watch->tile) {
        tile_observe(watch->tile, NULL);
    }
}

void kernel_watch_end_test(struct kernel_watch *watch)
{
    const struct hazard_violation *violations = watch->is_first_kernel ? NULL : watch->hazards->violations;
    struct arena arena = {0};
    for (const struct hazard_violation *seen = violations; seen < violations + arrlen(violations); seen++) {
        if (verdict_severity(seen->verdict) == SEVERITY_ERROR) {
            struct finding finding = describe_hazard_plain_finding(watch->chip, seen, NULL, 0, &arena);
            finding.id = describe_hazard_id(watch->chip, seen, false, &arena);
            report_add_finding(watch->report, &finding);
        }
    }
    arena_free(&arena);
    kernel_watch_stop(watch);
    watch->is_first_kernel = true;
    ARRAY_CLEAR(watch->faults);
    if (arrlenu(watch->replaced) > 0) {
        forget_replaced(watch);
    }
}

/* `class` tells it from others of its rule, function and thread. The stack ends at the program's `main`. */
static void add_finding(struct kernel_watch *watch, struct finding finding, struct origin origin, const char *class)
{
    const struct call_stack *call_stack = origin.call_stack;
    const char *thread = thread_name(origin.thread);
    const struct finding_detail details[] = {{"thread", thread}, {"class", class}};
    struct arena arena = {0};
    finding.chip = watch->chip;
    finding.check = CHECK_SUITE;
    finding.place = finding.place.file ? finding.place : call_stack->site;
    finding.stack = call_stack->frames;
    while (finding.stack_count < call_stack->frame_count &&
           strcmp(finding.stack[finding.stack_count++].function, "main") != 0) {
    }
    finding.details = details;
    finding.detail_count = COUNT_OF(details);
    finding.message =
        arena_format(&arena, "In %s, on the %s thread, %s.", finding.place.function, thread, finding.message);
    finding.id = finding_id(&finding, arena_format(&arena, "%s|%s|%s", finding.place.function, thread, class), &arena);
    report_add_finding(watch->report, &finding);
    arena_free(&arena);
}

void kernel_watch_fault(struct kernel_watch *watch, const struct core *core, const struct fault *fault)
{
    const struct tensix *tensix = &core->tile->tensix;
    const enum verdict verdict = fault_verdict(fault, watch->strict ? FAULT_IN_STRICT_PROGRAM : FAULT_IN_PROGRAM);
    if ((verdict == VERDICT_COUNT && fault->kind != FAULT_GAP) || !is_new_fault(watch, fault->what)) {
        return;
    }
    struct arena arena = {0};
    const char *what =
        fault_stops_core(fault->kind) ? arena_format(&arena, "%s (0x%08X)", fault->what, fault->value) : fault->what;
    if (!core_computes(core) || !tensix->observer || !watch->threads[fault->thread].binary) {
        add_gap(watch, (struct place){0},
                arena_format(&arena, "at 0x%X, outside the TRISCs' programs: %s", fault->pc, what));
    } else {
        const struct origin origin = origin_of(watch, fault->thread, tensix->by_risc, fault->pc, tensix->action->push);
        if (fault->kind == FAULT_GAP) {
            add_gap(watch, origin.call_stack->site, what);
        } else {
            add_finding(watch,
                        (struct finding){.verdict = verdict,
                                         .rule = fault->rule,
                                         .message = what,
                                         .fix = "`llkfuzz explain` gives the rule and its source."},
                        origin, fault->what);
        }
    }
    arena_free(&arena);
}

static void add_assert(struct kernel_watch *watch, struct origin origin, const char *how, struct arena *arena)
{
    const struct call_stack *call_stack = origin.call_stack;
    size_t frame = 0;
    if (watch->sites.count == 0) {
        sites_scan(watch->tree, watch->chip, &watch->sites, &(struct error){0});
    }
    const struct site *site = sites_find(&watch->sites, call_stack->frames, call_stack->frame_count, &frame);
    add_finding(watch,
                (struct finding){.verdict = VERDICT_ASSERT,
                                 .rule = RULE_SUITE_ASSERT,
                                 .place = call_stack->frames[frame < call_stack->frame_count ? frame : 0],
                                 .message = arena_format(arena, "an assert fails%s%s%s", how, site ? ": " : "",
                                                         site ? site->text : ""),
                                 .fix = "Mend the call, or the assert if the call is valid."},
                origin, site ? site->condition : "a trap");
}

/* A thread that waits for a semaphore is usually held up by one that waits for a bank. */
void kernel_watch_explain_stop(struct kernel_watch *watch, const struct tile *tile, const char *how)
{
    static const enum thread likeliest[THREAD_COUNT] = {THREAD_MATH, THREAD_UNPACK, THREAD_SFPU, THREAD_PACK};
    const struct core *trapped = NULL, *stuck = NULL;
    struct arena arena = {0};
    bool has_faulted = false;
    how = how ? arena_format(&arena, " if %s", how) : "";
    for (size_t i = THREAD_COUNT; i-- > 0;) {
        const struct core *core = tile->by_kind[CORE_TRISC0 + likeliest[i]];
        if (core && core->stop != CORE_IN_RESET && watch->threads[likeliest[i]].binary) {
            trapped = core_is_at_break(core) ? core : trapped;
            stuck = core->stop != CORE_AT_TRAP || core->thread->gate_full ? core : stuck;
            has_faulted |= core->stop == CORE_AT_FAULT || core->thread->faulted;
        }
    }
    if (trapped) {
        add_assert(watch, locate(watch, tile, trapped->thread->id, trapped->hart->pc), how, &arena);
    } else if (has_faulted && tile != watch->tile) {
        add_gap(watch, (struct place){0}, arena_format(&arena, "a core faults%s", how));
    } else if (stuck && !has_faulted) {
        const struct tensix_thread *queue = stuck->thread;
        struct origin origin = locate(watch, tile, queue->id, stuck->hart->pc);
        if (queue->gate_full && tile == watch->tile) {
            origin = origin_of(watch, queue->id, false, queue->at_gate.pc, queue->at_gate.push);
        } else if (queue->gate_full) {
            origin.call_stack = call_stacks_find(&watch->call_stacks, watch->threads[queue->id].binary, queue->id,
                                                 queue->at_gate.pc, NULL);
        }
        const char *wanted = queue->gate_full ? queue->waits_for : core_waits_for(stuck);
        wanted = wanted ? wanted : "another core";
        add_finding(watch,
                    (struct finding){.verdict = VERDICT_DEADLOCK,
                                     .rule = *how ? RULE_SUITE_ORDER : RULE_SUITE_HANG,
                                     .message = arena_format(&arena, "the kernel waits for ever for %s%s", wanted, how),
                                     .fix = "Make the threads agree on every bank and semaphore."},
                    origin, wanted);
    }
    arena_free(&arena);
}

void kernel_watch_note_difference(struct kernel_watch *watch, uint32_t address, const char *how)
{
    const struct packed *writer = NULL;
    for (const struct packed *packed = watch->packed; packed < watch->packed + arrlen(watch->packed); packed++) {
        writer = !writer || address - packed->address < packed->size_bytes ? packed : writer;
    }
    if (!writer) {
        add_gap(watch, (struct place){0}, "its results depend on the order of the threads");
        return;
    }
    struct arena arena = {0};
    const struct call_stack *call_stack = writer->by.call_stack;
    const char *driver = call_stack->site.file;
    for (size_t i = call_stack->frame_count; i-- > 0;) {
        driver = strcmp(call_stack->frames[i].function, "run_kernel") == 0 ? call_stack->frames[i].file : driver;
    }
    add_finding(watch,
                (struct finding){.verdict = VERDICT_WRONG_RESULT,
                                 .rule = RULE_SUITE_ORDER,
                                 .message = arena_format(&arena, "what is packed at 0x%X changes if %s", address, how),
                                 .fix = "Add the handshake that keeps one thread from overtaking the other."},
                writer->by, basename(driver));
    arena_free(&arena);
}
