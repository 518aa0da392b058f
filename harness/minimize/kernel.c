#include "harness/minimize/kernel.h"

#include <string.h>

#include "generators/sequence_case.h"
#include "harness/checks/sequences/sequence_runner.h"
#include "harness/debug/triage_dump.h"
#include "harness/ops/entries.h"

enum { CALLS_MAX = 200 };

struct recorder {
    const struct chip_context *chip_context;
    struct compute_job *machine;
    const struct sequence_runner *runner; /* of a sequence, or NULL */
    unsigned kernel;                      /* of that sequence */
    struct thread_record {
        struct recorder *recorder;
        struct hart_watcher watcher;
        struct binary *binary;
        uint64_t call;       /* stands for the driver's frames under the call in progress; 0 between calls */
        struct text pending; /* that call, until it proves to matter */
        const char *header;
        size_t count;
        struct text includes, body;
    } threads[THREAD_COUNT];
    struct arena arena;
};

/* A dump spells a structure "{rows = 16, address = 4096 (0x1000)}", and C++ takes "{16, 4096}". */
static void add_literal(const struct triage_variable *variable, struct text *text)
{
    const char *at = variable->value;
    if (*at == '{' && !strchr(variable->type, '[')) {
        text_add(text, "%.*s", (int)strcspn(variable->type, "&"), variable->type);
    }
    while (*at) {
        size_t word = strcspn(at, " {},");
        if (text_starts_with(at + word, " = ")) {
            at += word + strlen(" = ");
        } else if (text_starts_with(at, " (0x")) {
            at += strcspn(at, ")") + 1;
        } else {
            text_add_bytes(text, at, word ? word : 1);
            at += word ? word : 1;
        }
    }
}

static void add_list(const struct triage_frame *frame, enum variable_kind kind, const char *open, struct text *text)
{
    const char *separator = open;
    for (size_t i = 0; i < frame->variable_count; i++) {
        if (frame->variables[i].kind == kind) {
            text_add(text, "%s", separator);
            add_literal(&frame->variables[i], text);
            separator = ", ";
        }
    }
    text_add(text, "%s", kind == VARIABLE_TEMPLATE && separator != open ? ">" : "");
}

static void keep_pending(struct thread_record *record)
{
    if (!record->pending.size) {
        return;
    }
    const char *include = arena_format(&record->recorder->arena, "#include \"%s\"\n", record->header);
    if (!strstr(text_string(&record->includes), include)) {
        text_add(&record->includes, "%s", include);
    }
    if (++record->count <= CALLS_MAX) {
        text_add(&record->body, "    %s);\n", record->pending.bytes);
    } else if (record->count == CALLS_MAX + 1) {
        text_add(&record->body, "#error \"this thread makes more than %d calls, and the rest are left out\"\n",
                 CALLS_MAX);
    }
    text_clear(&record->pending);
}

static void begin_call(struct thread_record *record, const struct triage_stack *stack)
{
    struct place place = stack->places[stack->kernel_frame - 1];
    text_add(&record->pending, "%s", place.function);
    add_list(&stack->frames[stack->kernel_frame - 1], VARIABLE_TEMPLATE, "<", &record->pending);
    text_add(&record->pending, "(");
    add_list(&stack->frames[stack->kernel_frame - 1], VARIABLE_ARGUMENT, "", &record->pending);
    record->header = arena_string(&record->recorder->arena, basename(place.file));
    if (strstr(place.function, "llk_")) {
        keep_pending(record);
    }
}

static void follow_runner(struct recorder *recorder)
{
    for (enum thread thread = 0; recorder->runner && thread < THREAD_COUNT; thread++) {
        struct thread_record *record = &recorder->threads[thread];
        record->binary = recorder->runner->threads[thread].binary;
        if (recorder->runner->kernel != recorder->kernel && record->body.size) {
            text_add(&record->body, "    // The next kernel starts here, once every thread has ended this one.\n");
        }
    }
    recorder->kernel = recorder->runner ? recorder->runner->kernel : 0;
}

/* The library's other functions count only if they act on the hardware: the rest just work out arguments. */
static void sample(struct thread_record *record, uint32_t pc, bool acts)
{
    struct recorder *recorder = record->recorder;
    enum thread thread = (enum thread)(record - recorder->threads);
    struct core_snapshot snapshot;
    struct arena arena = {0};
    follow_runner(recorder);
    core_snapshot(compute_core(recorder->machine, thread), &snapshot);
    snapshot.pc = pc;
    struct triage_stack stack = triage_dump_collect(record->binary, &recorder->chip_context->sites, &snapshot,
                                                    recorder->chip_context->facts.chip, thread, NULL, &arena)
                                    .stack;
    uint64_t call = 0;
    for (size_t i = stack.kernel_frame; stack.frames && stack.kernel_frame > 0 && i < stack.depth; i++) {
        call = choice_mix(call + stack.frames[i].pc + ((uint64_t)stack.places[i].line << 32));
    }
    if (call != record->call) {
        text_clear(&record->pending);
        record->call = call;
        if (call && strcmp(stack.places[stack.kernel_frame].function, "llkfuzz_main") != 0) {
            begin_call(record, &stack);
        }
    }
    if (acts) {
        keep_pending(record);
    }
    arena_free(&arena);
}

static void compared(void *record, uint32_t pc, uint32_t a, uint32_t b, bool decides)
{
    (void)a, (void)b, (void)decides;
    sample(record, pc, false);
}

static void see(void *context, const struct event *event)
{
    struct recorder *recorder = context;
    if (event->by_risc || event->kind == EVENT_PUSH || event->kind == EVENT_TRAP) {
        sample(&recorder->threads[event->thread], event->pc, true);
    }
}

static void watch_op_runner(struct recorder *recorder, struct op_runner *op_runner, const struct config *config)
{
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        struct thread_record *record = &recorder->threads[thread];
        struct op_runner_variant variant = op_runner_find(op_runner, thread, config);
        record->binary = variant.image ? variant.image->binary : NULL;
        if (record->binary) {
            hart_code_watch(variant.image->program, &record->watcher);
        } else if (variant.image) {
            text_add(&record->body, "    // This thread does not compile, so its calls cannot be shown: %s\n",
                     op_runner_variant_build(variant)->reason);
        }
    }
}

static void note_waits(struct recorder *recorder, const struct outcome *outcome)
{
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (outcome->threads[thread].end == THREAD_STUCK) {
            text_add(&recorder->threads[thread].body, "    // Waits for ever for %s.\n",
                     outcome->threads[thread].waits_for);
        } else if (outcome->threads[thread].end > THREAD_STUCK) {
            text_add(&recorder->threads[thread].body,
                     "#error \"the model could not run this thread to its end, so its later calls are left out\"\n");
        }
    }
}

static bool record_op(struct recorder *recorder, const struct session *session, const struct entry *entry,
                      struct error *error)
{
    const struct config *config = entry->configs;
    struct op_runner *op_runner = op_runner_new(session, entry->op, &entry->chip_context->facts, ASSERTS_LIGHTWEIGHT);
    op_runner->with_variables = ~0u;
    op_runner_want(op_runner, config);
    const bool ok = op_runner_build(op_runner, session->options.jobs, error);
    if (ok) {
        const struct observer observer = {recorder, see};
        struct attempt attempt;
        watch_op_runner(recorder, op_runner, config);
        op_runner_prepare(op_runner, (const struct config *[THREAD_COUNT]){config, config, config, config}, true,
                          &attempt);
        recorder->machine = op_runner->machine;
        op_runner->launch.observer = &observer;
        compute_run(op_runner->machine, &op_runner->launch, &attempt.outcome);
        note_waits(recorder, &attempt.outcome);
    }
    op_runner_free(op_runner);
    return ok;
}

static void play_sequence(struct recorder *recorder, struct sequence_images *image_set, struct sequence *sequence)
{
    const struct observer observer = {recorder, see};
    struct sequence_runner *runner = sequence_runner_new(image_set);
    for (const struct op_step *step = sequence->steps; step < sequence->steps + sequence->count; step++) {
        if (!op_is_combined(step_op(step))) {
            watch_op_runner(recorder, sequence_images_op_runner(image_set, step_op(step)), &step->config);
        }
    }
    for (enum thread thread = 0; thread <= THREAD_PACK; thread++) {
        if (image_set->images[thread].binary) {
            hart_code_watch(image_set->images[thread].program, &recorder->threads[thread].watcher);
        }
    }
    recorder->machine = runner->machine;
    recorder->runner = runner;
    sequence_runner_run(runner, sequence, (struct play){.onlooker = &observer});
    note_waits(recorder, &runner->outcome);
    sequence_runner_free(runner);
}

/* The fault lies in how the ops are joined, so the calls are those of the run that showed it. */
static bool record_sequence(struct recorder *recorder, const struct session *session, const struct entry *entries,
                            struct error *error)
{
    struct sequence_images *image_set = sequence_images_new(session, &recorder->chip_context->facts);
    struct sequence sequence = {0};
    bool ok = true;
    image_set->with_variables = true;
    for (; ok && sequence.count < arrlenu(entries) && sequence.count < SEQUENCE_STEPS_MAX; sequence.count++) {
        const struct entry *entry = &entries[sequence.count];
        struct op_step *step = &sequence.steps[sequence.count];
        *step =
            (struct op_step){&sequence_images_op_runner(image_set, entry->op)->validity.constraints, entry->configs[0]};
        ok = sequence_case_read_boundary(entry->node, step, error);
        sequence_images_want(image_set, step);
    }
    sequence_loosen(&sequence);
    ok = ok && sequence_images_build(&image_set, 1, session->options.jobs, error);
    for (unsigned i = 0; ok && i < sequence.count; i++) {
        const struct variant_build *build = sequence_images_status(image_set, &sequence.steps[i]);
        ok = build->status == VARIANT_BUILT ||
             error_fail(error, "--kernel", "leave it out", "a driver does not build: %s", build->reason);
    }
    if (ok) {
        play_sequence(recorder, image_set, &sequence);
    }
    sequence_images_free(image_set);
    return ok;
}

static void add_kernel(struct recorder *recorder, const char *comment, bool through_api, struct text *text)
{
    while (*comment) {
        size_t size = strcspn(comment, "\r\n");
        text_add(text, "// %.*s\n", (int)size, comment);
        comment += size + (comment[size] != '\0');
    }
    text_add(text, "// Formats are the chip's codes.%s\n#include \"ckernel.h\"\n",
             through_api ? " The host must set up the circular buffers as the case has them." : "");
    const char *directive = "#if";
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        struct thread_record *record = &recorder->threads[thread];
        if (record->body.size) {
            text_add(
                text,
                "\n%s COMPILE_FOR_TRISC == %u // %s\n%s\nvoid run_kernel()\n{\n    using namespace ckernel;\n%s}\n",
                directive, thread, thread_name(thread), text_string(&record->includes), record->body.bytes);
            directive = "#elif";
        }
    }
    text_add(text, "%s", strcmp(directive, "#if") == 0 ? "" : "\n#endif\n");
}

bool kernel_write(struct session *session, const struct node *root, bool as_sequence, const char *comment,
                  struct text *text, struct error *error)
{
    struct entries entries = {0};
    struct recorder recorder = {0};
    bool ok = entries_read(&entries, session, &root, 1, error), through_api = false;
    for (struct thread_record *record = recorder.threads; record < recorder.threads + THREAD_COUNT; record++) {
        *record = (struct thread_record){&recorder, {record, compared}};
    }
    for (size_t i = 0; ok && i < arrlenu(entries.items); i++) {
        recorder.chip_context = entries.items[i].chip_context;
        through_api = through_api || text_starts_with(entries.items[i].op->name, "api.");
        ok = as_sequence || record_op(&recorder, session, &entries.items[i], error);
    }
    ok = ok && (!as_sequence || !recorder.chip_context || record_sequence(&recorder, session, entries.items, error));
    add_kernel(&recorder, comment, through_api, text);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        text_free(&recorder.threads[thread].pending);
        text_free(&recorder.threads[thread].includes);
        text_free(&recorder.threads[thread].body);
    }
    arena_free(&recorder.arena);
    entries_free(&entries);
    return ok;
}
