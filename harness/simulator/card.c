#include "harness/simulator/card.h"

#include <inttypes.h>
#include <string.h>

#include "harness/capture/survey.h"
#include "harness/checks/noc_sync/unknowns.h"
#include "harness/simulator/jit.h"

/* Nothing changes between one read and the next, so a host that asks this often will never stop. */
enum { POLLS_MAX = 100000 };
enum { STUB_BYTES_MAX = 1024 };

bool card_init(struct card *card, struct session *session, enum chip chip, const char *capture, const char *name,
               struct error *error)
{
    card->kernel_cache = (struct kernel_cache){session, chip, capture};
    card->pci.chip = chip;
    card->test = "";
    card->ended = true;
    sh_new_arena(card->builds);
    sh_new_arena(card->told);
    return mailboxes_read(&card->layout, session, chip, error) &&
           device_init(&card->device, &card->kernel_cache, name, "../capture", error) &&
           journal_create(&card->journal,
                          card->serves_calls ? "/dev/null" : arena_format(&card->arena, "%s/" CAPTURE_JOURNAL, capture),
                          error);
}

void card_free(struct card *card)
{
    journal_close(&card->journal);
    device_free(&card->device);
    kernel_cache_free(&card->kernel_cache);
    arrfree(card->waiting);
    shfree(card->builds);
    shfree(card->told);
    free(card->tables);
    arena_free(&card->arena);
}

void card_forget(struct card *card)
{
    device_forget(&card->device);
    kernel_cache_forget(&card->kernel_cache);
    card->launches = card->all_read = card->unknowns = 0;
    card->read_stale = card->raises = false;
    card->ended = true;
    card->unbuilt = NULL;
}

/* The report comes when the script has ended, which may be much later. True if the launch has an error. */
static bool tell_findings(struct card *card, const struct noc_task *task)
{
    struct session *session = card->kernel_cache.session;
    struct finding *findings = task->part.findings;
    bool is_faulty = false;
    for (struct finding *finding = findings; finding < findings + arrlen(findings); finding++) {
        is_faulty |= !finding->waiver && verdict_severity(finding->verdict) == SEVERITY_ERROR;
        if (report_finding_fails(&session->report, finding) && shgeti(card->told, finding->id) < 0) {
            struct text line = {0};
            shput(card->told, finding->id, 0);
            text_add_printable(&line,
                               arena_format(&card->arena, "llkfuzz: %s at %s:%u: %s\n", verdict_name(finding->verdict),
                                            finding->place.file ? finding->place.file : "?", finding->place.line,
                                            finding->message));
            session_print(session, text_string(&line));
            text_free(&line);
        }
    }
    return is_faulty;
}

static int compare_cores(const void *left, const void *right)
{
    const struct journal_core *a = left, *b = right;
    return (int)(a->worker * PROCESSOR_COUNT + a->processor) - (int)(b->worker * PROCESSOR_COUNT + b->processor);
}

static void note_ignorance(struct card *card)
{
    const struct host_launch *launch = &card->device.contents.host.launch;
    if (!launch->knows_buffers && !card->told_ignorance) {
        card->told_ignorance = true;
        session_print(card->kernel_cache.session,
                      arena_format(&card->arena, "llkfuzz: ttnn did not tell which tensors are live at launch %u%s%s\n",
                                   card->launches, launch->failure ? ": " : "",
                                   launch->failure ? launch->failure : ""));
    }
}

static enum server_reply run_waiting(struct card *card, struct error *error)
{
    const size_t count = arrlenu(card->waiting);
    if (count == 0) {
        return SERVER_GO_ON;
    }
    qsort(card->waiting, count, sizeof *card->waiting, compare_cores);
    journal_add(&card->journal,
                (struct journal_record){JOURNAL_LAUNCH, {.size = (uint32_t)(count * sizeof *card->waiting)}},
                card->waiting);
    bool ok = journal_flush(&card->journal, error);
    const struct device_launch launch = {++card->launches,    card->test, card->waiting, count, NULL,
                                         card->journal.digest};
    struct journal_outcome outcome = {0};
    if (ok && !card->ended) {
        device_skip(&card->device);
        device_leave_out(&card->device);
    } else if (ok) {
        note_ignorance(card);
        card->device.contents.host.launch.place.file =
            card->serves_calls ? NULL : card->device.contents.host.launch.place.file;
        ok = device_run(&card->device, &launch, &card->ended, error);
        outcome = arrlast(card->device.played).outcome;
        card->unbuilt = arrlast(card->device.played).unbuilt;
        card->raises = card->unbuilt && *arrlast(card->device.played).op;
        outcome.is_faulty = tell_findings(card, &arrlast(card->device.tasks));
    }
    edits_store(&card->kernel_cache.edits, &card->journal);
    journal_add(&card->journal, (struct journal_record){JOURNAL_OUTCOME, {.size = sizeof outcome}}, &outcome);
    ARRAY_CLEAR(card->waiting);
    return !ok ? SERVER_ERROR : card->ended || card->keep_going || card->raises ? SERVER_GO_ON : SERVER_STOP;
}

static bool find_build(struct card *card, struct journal_core *core, uint32_t text, struct error *error)
{
    char stub[STUB_BYTES_MAX] = "";
    storage_read(&card->device.contents.memory, (struct noc_span){core->worker, text, sizeof stub - 1}, stub);
    const char *tag = memmem(stub, WIRE_TAG_WITHIN_BYTES, WIRE_TAG, strlen(WIRE_TAG));
    if (!tag) {
        return error_fail(error, card->installed,
                          "docs/ttnn.md lists the releases that work; --tree must be a copy of the script's own",
                          "this ttnn is not supported: it launched code that the stand-in compiler did not make");
    }
    tag += strlen(WIRE_TAG);
    if (shgeti(card->builds, tag) >= 0) {
        core->build = shget(card->builds, tag);
        return true;
    }
    struct arena arena = {0};
    struct capture_build build;
    core->build = (uint32_t)shlenu(card->builds);
    shput(card->builds, tag, core->build);
    const bool ok = jit_read(&build, arena_format(&arena, "%s%s", card->sandbox->jit, tag), card->sandbox,
                             card->installed, &arena, error) &&
                    capture_build_write(&build, card->kernel_cache.capture, core->build, error);
    arrput(card->kernel_cache.originals, arena_string(&card->arena, build.own));
    capture_build_free(&build);
    arena_free(&arena);
    return ok;
}

static void write_memory(struct card *card, struct noc_span span, const void *bytes)
{
    journal_add(&card->journal, (struct journal_record){JOURNAL_WRITE, span}, bytes);
    contents_write(&card->device.contents, span, bytes);
}

static void boot(struct card *card, uint32_t worker)
{
    const struct mailboxes *layout = &card->layout;
    card->tables = card->tables ? card->tables : memory_new(2, layout->tables_bytes);
    storage_read(&card->device.contents.memory, (struct noc_span){worker, layout->tables, layout->tables_bytes},
                 card->tables);
    card->opened = true;
}

/* The real firmware copies the tables at boot, and a launch may then write over them. The model's reads them for each
 * launch, so they are put back: where they were, or in the room that the kernels' real code would have taken. */
static uint32_t place_tables(struct card *card, uint32_t worker, uint32_t text_end)
{
    const struct mailboxes *layout = &card->layout;
    const struct noc_span span = {worker, text_end > layout->tables ? text_end : layout->tables, layout->tables_bytes};
    uint8_t *present = card->tables + span.size;
    storage_read(&card->device.contents.memory, span, present);
    if (memcmp(present, card->tables, span.size) != 0) {
        write_memory(card, span, card->tables);
    }
    return span.address;
}

static bool start(struct card *card, uint32_t worker, struct error *error)
{
    const size_t first = arrlenu(card->waiting);
    uint32_t text, text_end = 0;
    for (uint32_t processor = 0; processor < PROCESSOR_COUNT; processor++) {
        struct journal_core core = {worker, processor};
        if (mailboxes_decode(&card->layout, noc_grid(card->pci.chip), &card->device.contents.memory, &core, &text)) {
            if (!find_build(card, &core, text, error)) {
                return false;
            }
            text_end = text + STUB_BYTES_MAX > text_end ? text + STUB_BYTES_MAX : text_end;
            arrput(card->waiting, core);
        }
    }
    for (size_t i = first; i < arrlenu(card->waiting); i++) {
        card->waiting[i].bank_tables = place_tables(card, worker, text_end);
        card->waiting[i].coordinate_map = card->waiting[i].bank_tables + card->layout.map_offset;
    }
    return true;
}

static bool is_waiting(const struct card *card, uint32_t worker)
{
    for (size_t i = 0; i < arrlenu(card->waiting); i++) {
        if (card->waiting[i].worker == worker) {
            return true;
        }
    }
    return false;
}

static bool has_go(const struct card *card, struct noc_span span)
{
    return span.memory < NOC_FIRST_DRAM && card->layout.go - span.address < span.size;
}

/* A launch is complete once the host turns from starting workers to anything that it could have a part in. */
static enum server_reply host_writes(struct card *card, struct noc_span span, const uint8_t *bytes, struct error *error)
{
    const bool signals = has_go(card, span);
    const uint8_t signal = signals ? bytes[card->layout.go - span.address] : 0;
    if (span.memory >= NOC_FIRST_DRAM || is_waiting(card, span.memory)) {
        const enum server_reply reply = run_waiting(card, error);
        if (reply != SERVER_GO_ON) {
            return reply;
        }
    }
    if (signals && signal == card->layout.signal_go && card->opened) {
        return start(card, span.memory, error) ? SERVER_GO_ON : SERVER_ERROR;
    }
    write_memory(card, span, bytes);
    if (signals && signal == card->layout.signal_init) {
        boot(card, span.memory);
    }
    return SERVER_GO_ON;
}

/* Told at once, since the script may be about to fail on them. */
static void note_unknown(struct card *card, uint8_t unknown_flags)
{
    struct session *session = card->kernel_cache.session;
    if ((unknown_flags & UNKNOWN_NOT_COMPUTED & ~card->unknowns) == 0) {
        return;
    }
    card->unknowns |= unknown_flags;
    const char *reader = *card->test ? card->test : card->device.name;
    unknowns_add_gaps(&session->report, card->pci.chip, unknown_flags,
                      arena_format(&card->arena, "%s reads back", reader));
    session_print(session, unknown_flags & UNKNOWN_SFPU
                               ? "llkfuzz: this result depends on SFPU values, which are unknown: do not compare it\n"
                               : "llkfuzz: this result depends on an undescribed mode: do not compare it\n");
}

static void note_result(struct card *card, struct noc_span span)
{
    card->read_stale |= !card->ended;
    if (!card->ended || card->launches == 0) {
        return;
    }
    const struct contents_read *read = contents_read(&card->device.contents, span);
    const enum journal_kind kind = read->element_unknown ? JOURNAL_READ_UNKNOWN : JOURNAL_READ;
    struct text bytes = {0};
    text_add_bytes(&bytes, &read->launch, sizeof read->launch);
    text_add_bytes(&bytes, read->bytes, span.size);
    text_add_bytes(&bytes, read->unknown_flags, kind == JOURNAL_READ_UNKNOWN ? span.size : 0);
    journal_add(&card->journal, (struct journal_record){kind, span}, bytes.bytes);
    text_free(&bytes);
    card->all_read |= read->element_unknown;
    note_unknown(card, read->element_unknown);
}

static enum server_reply host_reads(struct card *card, struct noc_span span, uint8_t *bytes, struct error *error)
{
    const enum server_reply reply = run_waiting(card, error);
    storage_read(&card->device.contents.memory, span, bytes);
    if (span.memory >= NOC_FIRST_DRAM || span.address >= card->device.facts.l1_start) {
        note_result(card, span);
    }
    if (has_go(card, span)) {
        bytes[card->layout.go - span.address] = (uint8_t)card->layout.signal_done;
    }
    return reply;
}

/* Ethernet tiles and the like read as zeros, which the host takes for firmware that has finished. */
static void note_unmodelled(struct card *card, const uint8_t *bytes, uint32_t size)
{
    const char *tag = memmem(bytes, size, WIRE_TAG, strlen(WIRE_TAG));
    if (tag && strstr(tag, "/kernels/")) {
        report_add_gap(&card->kernel_cache.session->report,
                       (struct report_gap){card->pci.chip, CHECK_NOC_SYNC, card->device.name,
                                           "a kernel was loaded on a tile that is no Tensix worker, and was not run"});
    }
}

static enum server_reply access_tiles(struct card *card, struct wire_message message, uint8_t *bytes,
                                      struct error *error)
{
    const bool reads = message.kind == WIRE_READ;
    struct pci_target target;
    enum server_reply reply = SERVER_GO_ON;
    pci_route(&card->pci, message.address, &target);
    if (reads) {
        const uint64_t place = target.address ^ (uint64_t)(target.count ? target.memories[0] : INDEX_NONE) << 32;
        card->polls = place == card->polled ? card->polls + 1 : 0;
        card->polled = place;
        memset(bytes, 0, message.size);
    } else {
        card->polls = 0;
    }
    if (card->polls > POLLS_MAX) {
        error_set(error, card->installed,
                  "docs/ttnn.md lists the releases that work; --tree must be a copy of the script's own",
                  "this ttnn is not supported: it waits at 0x%" PRIX64 " for firmware that llkfuzz does not have",
                  target.address);
        return SERVER_ERROR;
    }
    if (!reads && (target.count == 0 || target.memories[0] >= NOC_FIRST_DRAM)) {
        note_unmodelled(card, bytes, target.count == 0 || target.address >> 32 ? message.size : 0);
    }
    for (uint32_t i = 0; reply == SERVER_GO_ON && i < target.count && target.address <= UINT32_MAX; i++) {
        const struct noc_span span = {target.memories[i], (uint32_t)target.address, message.size};
        if (journal_is_memory(noc_grid(card->pci.chip), span)) {
            reply = reads ? host_reads(card, span, bytes, error) : host_writes(card, span, bytes, error);
        }
    }
    return reply;
}

/* pytest adds the phase to the name: "test_add.py::test_add (call)". */
static void change_test(struct card *card, const char *name)
{
    const char *phase = strrchr(name, ' ');
    const size_t length = phase && phase[1] == '(' ? (size_t)(phase - name) : strlen(name);
    if (length != strlen(card->test) || strncmp(name, card->test, length) != 0) {
        card->test = arena_format(&card->arena, "%.*s", (int)length, name);
        card->ended = true;
        card->unknowns = 0;
        journal_add(&card->journal, (struct journal_record){JOURNAL_TEST, {.size = (uint32_t)length}}, name);
    }
}

static enum server_reply take_note(struct card *card, const char *note, uint32_t size, struct error *error)
{
    const enum server_reply reply = host_note_ends_op(note, size) ? run_waiting(card, error) : SERVER_GO_ON;
    bool has_added;
    if (reply != SERVER_GO_ON) {
        return reply;
    }
    journal_add(&card->journal, (struct journal_record){JOURNAL_NOTE, {.size = size}}, note);
    if (!device_take_note(&card->device, note, size, &has_added)) {
        error_set(error, card->installed, "docs/ttnn.md lists the releases that work",
                  "this ttnn is not supported: it has a buffer that the chip could not hold: %.300s", note);
        return SERVER_ERROR;
    }
    for (size_t i = 0; has_added && i < arrlenu(card->device.tasks); i++) {
        tell_findings(card, &card->device.tasks[i]);
    }
    return SERVER_GO_ON;
}

enum server_reply card_handle(void *context, struct wire_message message, uint8_t *bytes, struct error *error)
{
    struct card *card = context;
    uint8_t *registers = pci_registers(&card->pci, message.address, message.size);
    if (message.kind == WIRE_TEST) {
        const enum server_reply reply = run_waiting(card, error);
        change_test(card, (const char *)bytes);
        return reply;
    }
    if (message.kind == WIRE_UNBUILT) {
        const enum server_reply reply = run_waiting(card, error);
        snprintf((char *)bytes, message.size, "%s", card->unbuilt ? card->unbuilt : "");
        card->unbuilt = NULL;
        card->raises = false;
        return reply;
    }
    if (message.kind == WIRE_NOTE) {
        return take_note(card, (const char *)bytes, message.size, error);
    }
    if (message.kind == WIRE_CONFIG) {
        const uint32_t value = pci_config(&card->pci, (uint32_t)(message.address >> 32), (uint32_t)message.address);
        memcpy(bytes, &value, sizeof value);
    } else if (!registers) {
        return access_tiles(card, message, bytes, error);
    } else if (message.kind == WIRE_READ) {
        memcpy(bytes, registers, message.size);
    } else {
        memcpy(registers, bytes, message.size);
    }
    return SERVER_GO_ON;
}

bool card_finish(struct card *card, struct error *error)
{
    const bool ok = run_waiting(card, error) != SERVER_ERROR;
    device_finish(&card->device);
    return ok;
}

bool card_close(struct card *card, const char *shortfall, struct error *error)
{
    return journal_finish(&card->journal, shortfall, error);
}
