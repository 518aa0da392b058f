#include "harness/minimize/kernel.h"

#include <string.h>

#include "harness/asserts/entries.h"
#include "harness/debug/triage.h"

enum { CALLS_MAX = 200 };

struct recorder {
    struct rig *rig;
    const struct sites *sites;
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
    if (*at == '{') {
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

/* The library's other functions count only if they act on the hardware: the rest just work out arguments. */
static void sample(struct thread_record *record, uint32_t pc, bool acts)
{
    struct recorder *recorder = record->recorder;
    enum thread thread = (enum thread)(record - recorder->threads);
    struct core_snapshot snapshot;
    struct arena arena = {0};
    compute_snapshot(recorder->rig->machine, thread, &snapshot);
    snapshot.pc = pc;
    struct triage_stack stack =
        triage_collect(record->binary, recorder->sites, &snapshot, recorder->rig->space.chip.chip, thread, NULL, &arena)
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

static void record_run(struct recorder *recorder, const struct config *config)
{
    struct rig *rig = recorder->rig;
    struct observer observer = {recorder, see};
    struct attempt attempt;
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        struct thread_record *record = &recorder->threads[thread];
        struct rig_variant variant = rig_find(rig, thread, config);
        record->recorder = recorder;
        record->watcher = (struct hart_watcher){record, compared};
        record->binary = variant.image ? variant.image->binary : NULL;
        if (record->binary) {
            compute_program_watch(variant.image->program, &record->watcher);
        } else if (variant.image) {
            text_add(&record->body, "    // This thread does not compile, so its calls cannot be shown: %s\n",
                     rig_variant_build(variant)->reason);
        }
    }
    rig_prepare(rig, (const struct config *[THREAD_COUNT]){config, config, config, config}, true, &attempt);
    rig->launch.observer = &observer;
    compute_run(rig->machine, &rig->launch, &attempt.outcome);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if (attempt_ended(&attempt, THREAD_STUCK) >> thread & 1) {
            text_add(&recorder->threads[thread].body, "    // Waits for ever for %s.\n",
                     attempt.outcome.threads[thread].waits_for);
        }
    }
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

bool kernel_write(struct session *session, const struct node *root, const char *comment, struct text *text,
                  struct error *error)
{
    struct entries entries = {0};
    struct recorder recorder = {0};
    bool ok = entries_add(&entries, session, root, error), through_api = false;
    for (const struct entry *entry = entries.items; ok && entry < entries.items + arrlenu(entries.items); entry++) {
        recorder.rig = rig_new(session, entry->op, &entry->ground->facts, ASSERTS_LLK);
        recorder.rig->with_variables = ~0u;
        recorder.sites = &entry->ground->sites;
        through_api = through_api || text_starts_with(entry->op->name, "api.");
        rig_want(recorder.rig, entry->configs);
        ok = rig_build(recorder.rig, session->options.jobs, error);
        if (ok) {
            record_run(&recorder, entry->configs);
        }
        rig_free(recorder.rig);
    }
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
