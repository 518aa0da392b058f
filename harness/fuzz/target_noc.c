/* The noc-sync check, one correct handshake to an input, with more rounds and launches than `conform` has. */
#include <string.h>

#include "generators/handshake/handshake.h"
#include "harness/fuzz/target.h"
#include "harness/noc/campaign.h"

enum { EXTRA_ROUNDS_MAX = 16, EXTRA_LAUNCHES_MAX = 2 };
#define INPUT_BUDGET (SEARCH_DEFAULT_BUDGET / 10)

struct subject {
    enum chip chip;
    enum handshake_protocol protocol;
};

struct state {
    struct session *session;
    struct feedback *feedback; /* NULL while images are built or a finding is shrunk */
    struct noc_workshop *workshop;
    struct subject subjects[CHIP_COUNT * PROTOCOL_COUNT];
    uint32_t subject_count;
    struct index_map told;
};

static uint64_t site_key(const struct noc_trial *trial, uint32_t event)
{
    const struct noc_trace *trace = &trial->machine.fabric.trace;
    const uint32_t site = trace->events[event].site;
    uint64_t key = (uint64_t)trial->setup->facts.chip << 8 | trace->events[event].kind;
    for (size_t i = 0; site != INDEX_NONE && i < NOC_SITE_DEPTH; i++) {
        key = choice_mix(key + trace->sites[site].pcs[i]);
    }
    return key;
}

/* The features are which signal released which wait, and each request's place with the magnitude of its fan-out. */
static void watch(void *context, const struct noc_trial *trial)
{
    struct feedback *feedback = ((struct state *)context)->feedback;
    const struct noc_trace *trace = &trial->machine.fabric.trace;
    for (size_t i = 0; feedback != NULL && i < arrlenu(trace->releases); i++) {
        feedback_add(feedback,
                     3 * site_key(trial, trace->releases[i].signal) + site_key(trial, trace->releases[i].wait));
    }
    for (size_t i = 0; feedback != NULL && i < arrlenu(trace->transfers); i++) {
        const struct noc_transfer *transfer = &trace->transfers[i];
        feedback_add(feedback, site_key(trial, transfer->issue) + (uint64_t)__builtin_clz(transfer->receiver_count));
    }
}

/* Free the task even if this fails. */
static bool check_handshake(struct state *state, const struct handshake *handshake, struct noc_task *task,
                            struct error *error)
{
    const char *name = handshake_protocols[handshake->protocol].name;
    struct arena arena = {0};
    struct text text = {0};
    struct program_case source;
    const struct node *root;
    const struct noc_campaign campaign = {.session = state->session,
                                          .tasks = task,
                                          .task_count = 1,
                                          .budget = INPUT_BUDGET,
                                          .own_kernels = true,
                                          .workshop = state->workshop,
                                          .watch = watch,
                                          .context = state};
    handshake_write(handshake, &text);
    *task = (struct noc_task){.source = &source, .chip = handshake->chip, .name = name};
    const bool ok = yaml_parse(name, text.bytes, text.size, &arena, &root, error) &&
                    program_case_read(&source, root, &arena, error) && noc_campaign_run(&campaign, error);
    task->source = NULL;
    text_free(&text);
    arena_free(&arena);
    return ok;
}

static bool check(struct state *state, const uint8_t *bytes, size_t size, struct noc_task *task, struct error *error)
{
    struct choices choices = {bytes, size};
    const struct subject subject = state->subjects[choice_draw(&choices, state->subject_count)];
    struct handshake handshake =
        handshake_draw(&choices, subject.chip, subject.protocol, state->session->options.strict);
    handshake.rounds += choice_draw(&choices, EXTRA_ROUNDS_MAX + 1);
    handshake.launches += choice_draw(&choices, EXTRA_LAUNCHES_MAX + 1);
    return check_handshake(state, &handshake, task, error);
}

static bool is_news(struct state *state, const char *text)
{
    const uint64_t key = feedback_key(0, text);
    const bool fresh = index_map_get(&state->told, key) == INDEX_NONE;
    index_map_put(&state->told, key, 0);
    return fresh;
}

static struct finding *find(struct noc_task *task, const char *id)
{
    for (size_t i = 0; i < arrlenu(task->part.findings); i++) {
        if (strcmp(task->part.findings[i].id, id) == 0) {
            return &task->part.findings[i];
        }
    }
    return NULL;
}

/* Makes each choice in turn the plainest, where the finding survives that. */
static bool tell_shrunk(struct state *state, const uint8_t *bytes, size_t size, struct finding finding,
                        struct report *news, struct error *error)
{
    struct arena arena = {0};
    uint8_t *plainer = arena_copy(&arena, bytes, size, 1);
    struct feedback *feedback = state->feedback;
    bool ok = true;
    state->feedback = NULL;
    for (size_t i = size; ok && i-- > 0;) {
        struct noc_task task = {0};
        plainer[i] = 0;
        ok = bytes[i] == 0 || check(state, plainer, size, &task, error);
        if (find(&task, finding.id) != NULL) {
            finding = finding_copy(find(&task, finding.id), &arena);
        } else {
            plainer[i] = bytes[i];
        }
        noc_task_free(&task);
    }
    state->feedback = feedback;
    waivers_apply(&state->session->waivers, &finding);
    report_add_finding(news, &finding);
    arena_free(&arena);
    return ok;
}

static enum chip run_input(void *context, const uint8_t *bytes, size_t size, struct report *news, struct error *error)
{
    enum { CHOICE_BYTES = 64 };
    struct state *state = context;
    struct noc_task task;
    size = size < CHOICE_BYTES ? size : CHOICE_BYTES;
    bool ok = check(state, bytes, size, &task, error);
    for (size_t i = 0; ok && i < arrlenu(task.part.findings); i++) {
        ok = !is_news(state, task.part.findings[i].id) ||
             tell_shrunk(state, bytes, size, task.part.findings[i], news, error);
    }
    for (size_t i = 0; ok && i < arrlenu(task.part.gaps); i++) {
        if (is_news(state, task.part.gaps[i].why)) {
            report_add_gap(news, task.part.gaps[i]);
        }
    }
    noc_task_free(&task);
    return ok ? task.chip : CHIP_COUNT;
}

static void close_target(void *context)
{
    struct state *state = context;
    noc_workshop_free(state->workshop);
    index_map_free(&state->told);
    free(state);
}

/* Two cores on both NoCs, in each API form and NoC mode, need every image that an input can. */
static bool build_images(struct state *state, enum chip chip, struct error *error)
{
    bool ok = true;
    for (uint32_t form = 0; ok && form < 2 * noc_count(noc_grid(chip)); form++) {
        struct handshake handshake = handshake_draw(&(struct choices){0}, chip, PROTOCOL_MULTICAST, true);
        struct noc_task task;
        handshake.objects = form & 1;
        handshake.dynamic_noc = handshake.l1_cache = form & 2;
        ok = check_handshake(state, &handshake, &task, error);
        noc_task_report(&task, state->session);
        noc_task_free(&task);
    }
    return ok;
}

static void *open_target(struct session *session, struct feedback *feedback, struct menu *menu, struct error *error)
{
    struct state *state = memory_new(1, sizeof *state);
    *state = (struct state){.session = session, .workshop = noc_workshop_new()};
    bool ok = true;
    for (enum chip chip = 0; ok && chip < CHIP_COUNT; chip++) {
        const uint32_t before = state->subject_count;
        for (enum handshake_protocol protocol = 0; protocol < PROTOCOL_COUNT; protocol++) {
            if ((session_chips(&session->options) >> chip & 1) &&
                session_selects(&session->options, handshake_protocols[protocol].name)) {
                state->subjects[state->subject_count++] = (struct subject){chip, protocol};
            }
        }
        ok = state->subject_count == before || build_images(state, chip, error);
    }
    state->feedback = feedback;
    menu->genes_max = 0;
    if (ok && (state->subject_count > 0 ||
               error_fail(error, "--only", "name a protocol, such as noc_ring", "no handshake is selected"))) {
        return state;
    }
    close_target(state);
    return NULL;
}

static void cover(void *context, struct coverage *coverage)
{
    noc_workshop_cover(((struct state *)context)->workshop, coverage);
}

const struct fuzz_target fuzz_noc = {"noc", 1U << CHECK_NOC_SYNC, open_target, run_input, close_target, cover};
