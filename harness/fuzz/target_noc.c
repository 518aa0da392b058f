/* The noc-sync check. An input's first half is a correct handshake, with more rounds and launches than `conform` has,
 * and its second a walk over a tensor. */
#include <assert.h>
#include <string.h>

#include "harness/checks/noc_sync/check.h"
#include "harness/fuzz/target.h"
#include "oracles/noc/expected.h"

enum { EXTRA_ROUNDS_MAX = 16, EXTRA_LAUNCHES_MAX = 2 };
enum { HALF_BYTES = 32 };
#define INPUT_BUDGET (SEARCH_DEFAULT_BUDGET / 10)

struct subject {
    enum chip chip;
    enum handshake_protocol protocol;
};

struct walk {
    const struct call_build *build;
    uint32_t tensor;
    enum form form;
    bool writes;
};

struct state {
    struct session *session;
    struct feedback *feedback; /* NULL while images are built or a finding is shrunk */
    unsigned jobs;             /* more than one only while images are built */
    struct noc_image_cache *image_cache;
    struct subject subjects[CHIP_COUNT * PROTOCOL_COUNT];
    uint32_t subject_count;
    struct walk *walks; /* stb_ds array */
    struct index_map told;
};

static uint64_t site_key(const struct noc_trial *trial, uint32_t event)
{
    const struct noc_trace *trace = &trial->system->network.trace;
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
    const struct noc_trace *trace = &trial->system->network.trace;
    for (size_t i = 0; feedback != NULL && i < arrlenu(trace->releases); i++) {
        feedback_add(feedback,
                     3 * site_key(trial, trace->releases[i].signal) + site_key(trial, trace->releases[i].wait));
    }
    for (size_t i = 0; feedback != NULL && i < arrlenu(trace->transfers); i++) {
        const struct noc_transfer *transfer = &trace->transfers[i];
        feedback_add(feedback, site_key(trial, transfer->issue) + (uint64_t)__builtin_clz(transfer->receiver_count));
    }
}

/* One program, whose results the caller takes over. */
struct single {
    struct noc_campaign noc;
    struct noc_task *results;
};

static bool hand_over(struct campaign *campaign, struct error *error)
{
    struct single *single = (struct single *)campaign;
    (void)error;
    noc_campaign_conclude(&single->noc);
    *single->results = single->noc.programs.tasks[0];
    single->noc.programs.tasks[0] = (struct noc_task){0};
    return true;
}

static void free_single(struct campaign *campaign)
{
    noc_campaign_free((struct noc_campaign *)campaign);
}

/* Frees the text. Free the task even if this fails. */
static bool check_text(struct state *state, struct text *text, struct noc_task *task, struct error *error)
{
    static const struct campaign_type type = {noc_task_groups, NOC_TASK_GROUP_COUNT, hand_over, free_single};
    struct arena arena = {0};
    struct program_case source;
    const struct node *root;
    struct single single = {{{&type, state->session},
                             INPUT_BUDGET,
                             .own_kernels = true,
                             .kept_images = state->image_cache,
                             .watch = watch,
                             .context = state},
                            task};
    bool ok = yaml_parse(task->name, text->bytes, text->size, &arena, &root, error) &&
              program_case_read(&source, root, &arena, error);
    if (ok) {
        arrput(single.noc.programs.tasks, ((struct noc_task){&source, 0, task->chip, task->name}));
        ok = runner_run((struct campaign *[]){&single.noc.campaign}, 1, state->jobs, error);
    }
    task->source = NULL;
    text_free(text);
    arena_free(&arena);
    return ok;
}

static bool check_handshake(struct state *state, const struct handshake *handshake, struct noc_task *task,
                            struct error *error)
{
    struct text text = {0};
    handshake_write(handshake, &text);
    noc_expect_handshake(handshake, &text);
    *task = (struct noc_task){.chip = handshake->chip, .name = handshake_protocols[handshake->protocol].name};
    return check_text(state, &text, task, error);
}

static bool check_walk(struct state *state, struct walk walk, struct choices *choices, struct noc_task *task,
                       struct error *error)
{
    const struct tensor_case description = tensor_draw(choices, walk.build, walk.tensor, walk.form, walk.writes);
    struct text text = {0};
    tensor_write(&description, &text);
    noc_expect_tensor(&description, &text);
    *task = (struct noc_task){.chip = walk.build->chip, .name = TENSORS_NAME};
    return check_text(state, &text, task, error);
}

/* One half of an input. */
struct half {
    bool is_walk;
    uint8_t bytes[HALF_BYTES];
    size_t size;
};

static bool check(struct state *state, const struct half *half, struct noc_task *task, struct error *error)
{
    struct choices choices = {half->bytes, half->size};
    if (half->is_walk) {
        assert(arrlenu(state->walks) > 0);
        const struct walk walk = state->walks[choice_draw(&choices, (uint32_t)arrlenu(state->walks))];
        return check_walk(state, walk, &choices, task, error);
    }
    const struct subject subject = state->subjects[choice_draw(&choices, state->subject_count)];
    struct handshake handshake =
        handshake_draw(&choices, subject.chip, subject.protocol, state->session->options.strict);
    handshake.rounds += choice_draw(&choices, EXTRA_ROUNDS_MAX + 1);
    handshake.launches += choice_draw(&choices, EXTRA_LAUNCHES_MAX + 1);
    return check_handshake(state, &handshake, task, error);
}

static bool is_new(struct state *state, const char *text)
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
static bool tell_shrunk(struct state *state, const struct half *half, struct finding finding,
                        struct report *new_findings, struct error *error)
{
    struct arena arena = {0};
    struct half plainer = *half;
    struct feedback *feedback = state->feedback;
    bool ok = true;
    state->feedback = NULL;
    for (size_t i = half->size; ok && i-- > 0;) {
        struct noc_task task = {0};
        plainer.bytes[i] = 0;
        ok = half->bytes[i] == 0 || check(state, &plainer, &task, error);
        if (find(&task, finding.id) != NULL) {
            finding = finding_copy(find(&task, finding.id), &arena);
        } else {
            plainer.bytes[i] = half->bytes[i];
        }
        noc_task_free(&task);
    }
    state->feedback = feedback;
    report_add_finding(new_findings, &finding);
    arena_free(&arena);
    return ok;
}

static enum chip run_half(struct state *state, const struct half *half, struct report *new_findings,
                          struct error *error)
{
    struct noc_task task;
    bool ok = check(state, half, &task, error);
    for (size_t i = 0; ok && i < arrlenu(task.part.findings); i++) {
        ok = !is_new(state, task.part.findings[i].id) ||
             tell_shrunk(state, half, task.part.findings[i], new_findings, error);
    }
    for (size_t i = 0; ok && i < arrlenu(task.part.gaps); i++) {
        if (is_new(state, task.part.gaps[i].why)) {
            report_add_gap(new_findings, task.part.gaps[i]);
        }
    }
    noc_task_free(&task);
    return ok ? task.chip : CHIP_COUNT;
}

/* The input counts for the chip of its first half that is selected. */
static enum chip run_input(void *context, const uint8_t *bytes, size_t size, struct report *new_findings,
                           struct error *error)
{
    struct state *state = context;
    enum chip first = CHIP_COUNT;
    for (size_t start = 0; start <= HALF_BYTES; start += HALF_BYTES) {
        struct half half = {start > 0};
        for (; half.size < HALF_BYTES && start + half.size < size; half.size++) {
            half.bytes[half.size] = bytes[start + half.size];
        }
        if (half.is_walk ? arrlenu(state->walks) > 0 : state->subject_count > 0) {
            const enum chip chip = run_half(state, &half, new_findings, error);
            if (chip == CHIP_COUNT) {
                return chip;
            }
            first = first == CHIP_COUNT ? chip : first;
        }
    }
    return first;
}

static void close_target(void *context)
{
    struct state *state = context;
    noc_image_cache_free(state->image_cache);
    index_map_free(&state->told);
    arrfree(state->walks);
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

/* They all share one image, which the first builds. */
static bool add_walks(struct state *state, const struct call_build *build, struct error *error)
{
    const size_t first = arrlenu(state->walks);
    for (uint32_t i = 0; i < 2 * TENSOR_COUNT * FORM_COUNT; i++) {
        const struct walk walk = {build, i / 2 / FORM_COUNT, i / 2 % FORM_COUNT, i % 2};
        if (tensor_has_form(build->chip, walk.tensor, walk.form, walk.writes)) {
            arrput(state->walks, walk);
        }
    }
    struct noc_task task;
    const bool ok = check_walk(state, state->walks[first], &(struct choices){0}, &task, error);
    noc_task_report(&task, state->session);
    noc_task_free(&task);
    return ok;
}

static void *open_target(struct session *session, struct feedback *feedback, struct mutation_table *mutations,
                         struct error *error)
{
    struct state *state = memory_new(1, sizeof *state);
    *state = (struct state){.session = session, .jobs = session->options.jobs, .image_cache = noc_image_cache_new()};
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
    const struct call_build *build;
    for (size_t i = 0; ok && (build = call_build_at(i)) != NULL; i++) {
        ok = !(session_chips(&session->options) >> build->chip & 1) ||
             !session_selects(&session->options, TENSORS_NAME) || !call_build_has_tensors(build) ||
             !noc_tree_has_build(session, build, TENSORS_NAME) || add_walks(state, build, error);
    }
    state->feedback = feedback;
    state->jobs = 1;
    mutations->genes_max = 0;
    if (ok && (state->subject_count > 0 || state->walks != NULL ||
               error_fail(error, "--only", "name a protocol, such as noc_ring, or " TENSORS_NAME,
                          "no handshake is selected"))) {
        return state;
    }
    close_target(state);
    return NULL;
}

static void cover(void *context, struct coverage *coverage)
{
    noc_image_cache_add_coverage(((struct state *)context)->image_cache, coverage);
}

const struct fuzz_target fuzz_noc = {"noc", 1U << CHECK_NOC_SYNC, open_target, run_input, close_target, cover};
