#include "harness/capture/device.h"

#include <string.h>

#include "generators/choice.h"
#include "harness/capture/owned.h"
#include "harness/capture/regions.h"
#include "harness/checks/noc_sync/totals.h"

#define LAUNCH_BUDGET (SEARCH_DEFAULT_BUDGET / 4)
#define HURRIED_BUDGET (LAUNCH_BUDGET / 16)

/* One launch on its way through. */
struct playing {
    struct device *device;
    struct kernel_cache *kernel_cache; /* the device's, or that of the pinned release */
    const struct device_launch *launch;
    struct noc_task *task;
    struct kernel_image **images;
    struct device_played *played;
    struct kernel_image **kernels; /* those of the search under way */
    struct storage results;
    struct noc_span *written; /* the parts of its tensors that it wrote */
    bool ended;
    struct owned_record owned;
};

bool device_init(struct device *device, struct kernel_cache *kernel_cache, const char *name, const char *reference,
                 struct error *error)
{
    *device = (struct device){kernel_cache, name, reference, kernel_cache->session->options.strict};
    device->contents.host.grid = noc_grid(kernel_cache->chip);
    return builder_facts(kernel_cache->session->builder, kernel_cache->chip, &device->facts, error);
}

bool device_init_like(struct device *device, const struct device *other, struct error *error)
{
    const bool ok = device_init(device, other->kernel_cache, other->name, other->reference, error);
    device->strict = other->strict;
    return ok;
}

void device_forget(struct device *device)
{
    for (size_t i = 0; i < arrlenu(device->tasks); i++) {
        noc_task_free(&device->tasks[i]);
    }
    arrfree(device->tasks);
    arrfree(device->numbers);
    arrfree(device->played);
    writers_free(&device->contents.writers);
    index_map_free(&device->sampled);
    held_free(&device->held);
    arena_free(&device->arena);
    device->contents.writers = (struct writers){0};
    device->sampled = (struct index_map){0};
    device->held = (struct held){0};
    device->has_unwritten_outputs = false;
}

void device_free(struct device *device)
{
    device_forget(device);
    contents_free(&device->contents);
}

void device_write_case(const struct device *device, const uint32_t *numbers, size_t count, uint32_t digest,
                       struct text *text)
{
    text_add(text, "llkfuzz: 1\narch: %s\ncapture: ", chip_name(device->kernel_cache->chip));
    yaml_add_scalar(text, device->reference);
    text_add(text, "\nlaunches: [");
    for (size_t first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && numbers[last + 1] == numbers[last] + 1) {
            last++;
        }
        text_add(text, "%s%u", first > 0 ? ", " : "", numbers[first]);
        if (last > first) {
            text_add(text, "..%u", numbers[last]);
        }
    }
    text_add(text, "]\ndigest: 0x%08X\n", digest);
}

static void add_gap(const struct playing *playing, enum check check, const char *why)
{
    report_add_gap(&playing->task->part, (struct report_gap){playing->task->chip, check, playing->task->name, why});
}

static void keep_results(void *context, const struct noc_trial *trial)
{
    struct playing *playing = context;
    owned_note_trial(&playing->owned, trial);
    if (!playing->ended && trial->judged_exits && !trial->cut) {
        playing->ended = true;
        storage_take(&playing->results, &trial->system->storage);
        playing->written =
            contents_note_writers(&playing->device->contents, playing->launch->number, trial, playing->kernels);
    }
}

/* Of the kernels and where they run. */
static uint64_t signature_of(const struct device_launch *launch)
{
    uint64_t signature = 0;
    for (size_t i = 0; i < launch->core_count; i++) {
        signature = choice_mix(signature + ((uint64_t)launch->cores[i].build << 32 | launch->cores[i].worker) + 1);
    }
    return signature;
}

static bool search(struct playing *playing, struct noc_loaded how, struct error *error)
{
    struct device *device = playing->device;
    struct capture_launch loaded;
    capture_launch_load(&loaded, playing->launch->cores, playing->images, playing->launch->core_count, &device->facts,
                        &device->contents.memory);
    regions_add(&loaded, playing->launch->cores, playing->images, playing->launch->core_count, &device->contents);
    if (!how.asserts_only && !device->kernel_cache->session->options.no_sanitizer) {
        owned_map(&loaded, &device->contents);
        owned_mark_unwritten(&playing->owned, &loaded, &device->contents);
    }
    playing->kernels = loaded.images;
    loaded.setup.strict = device->strict;
    loaded.program.parameters = playing->played->where;
    loaded.program.folder = arena_format(&loaded.program.arena, "%s/sources", device->kernel_cache->capture);
    how.program = &loaded.program;
    how.images = loaded.images;
    how.setup = &loaded.setup;
    how.budget = device->is_hurried ? HURRIED_BUDGET : LAUNCH_BUDGET;
    how.context = playing;
    how.holds_back = true;
    how.knows_all = playing->kernel_cache != device->kernel_cache;
    how.watches_compute = how.keep_going && !how.audits;
    const bool ok = noc_task_search(playing->task, playing->kernel_cache->session, &how, error);
    capture_launch_free(&loaded);
    return ok;
}

static bool take_images(struct playing *playing, enum assert_mode mode, bool *built, struct error *error)
{
    const struct device_launch *launch = playing->launch;
    const char *failure;
    if (!kernel_cache_take(playing->kernel_cache, launch->cores, launch->core_count, mode, playing->images, &failure,
                           error)) {
        return false;
    }
    if (failure) {
        add_gap(playing, mode == ASSERTS_OFF ? CHECK_NOC_SYNC : CHECK_ASSERTS, failure);
    }
    if (failure && mode == ASSERTS_OFF && playing->kernel_cache == playing->device->kernel_cache) {
        playing->played->unbuilt = failure;
    }
    *built = !failure;
    return true;
}

static bool check_asserts(struct playing *playing, struct error *error)
{
    const struct device_launch *launch = playing->launch;
    const struct session_options *options = &playing->device->kernel_cache->session->options;
    const enum assert_mode mode = options->asserts;
    bool has_any = mode >= ASSERTS_LIGHTWEIGHT, built = false;
    for (size_t i = 0; i < launch->core_count; i++) {
        has_any |= mode == ASSERTS_LLK && processor_computes(launch->cores[i].processor);
    }
    if (!has_any || playing->task->quiet) {
        return true;
    }
    struct noc_task *task = playing->task;
    const struct search_result searched = task->result;
    const bool ok = take_images(playing, mode, &built, error) &&
                    (!built || search(playing, (struct noc_loaded){.asserts_only = true, .once = true}, error));
    task->result = searched;
    return ok;
}

/* By --changed. */
static bool is_touched(const struct playing *playing)
{
    bool touched = false;
    for (size_t i = 0; !touched && i < playing->launch->core_count; i++) {
        const struct kernel_recipe *recipe = playing->images[i]->recipe;
        touched = session_touches(playing->device->kernel_cache->session, recipe->tree_files, recipe->tree_file_count);
    }
    return touched;
}

/* A program whose schedules the budget did not cover once is only run when it comes again. An error does not end the
 * search, since it may be a waived one. */
static bool check_schedules(struct playing *playing, bool was_sampled, struct error *error)
{
    struct device *device = playing->device;
    const struct device_launch *launch = playing->launch;
    playing->task->untouched = !is_touched(playing);
    playing->task->quiet |= playing->task->untouched;
    const struct noc_loaded how = {.schedule = launch->schedule,
                                   .audits = device->audits,
                                   .once = playing->task->quiet || was_sampled,
                                   .keep_going = true,
                                   .visit = keep_results};
    bool ok = search(playing, how, error);
    if (ok && !playing->ended && how.once) {
        ok = search(playing, (struct noc_loaded){.visit = keep_results}, error);
    }
    if (!playing->task->result.exhaustive || device->is_hurried) {
        index_map_put(&device->sampled, signature_of(launch), 0);
    }
    return ok;
}

/* Runs the launch again with the kernels of the pinned release, if one of its waivers holds a finding. */
static bool hold_to_release(const struct playing *playing, bool was_sampled, struct error *error)
{
    const struct device_launch *launch = playing->launch;
    const struct session *session = NULL;
    for (size_t i = 0; session == NULL && i < launch->core_count; i++) {
        const struct kernel_image *image = playing->images[i];
        session = image ? noc_task_needs_release(playing->task, playing->kernel_cache->session, image->recipe) : NULL;
    }
    if (session == NULL) {
        return true;
    }
    struct noc_task task = {.chip = playing->task->chip, .name = playing->task->name};
    struct playing again = {playing->device,
                            kernel_cache_of_release(playing->kernel_cache, session),
                            launch,
                            &task,
                            memory_new(launch->core_count, sizeof(void *)),
                            .played = playing->played,
                            .ended = true,
                            .owned.is_marked = true};
    const struct noc_loaded how = {
        .schedule = launch->schedule, .once = was_sampled, .keep_going = true, .visit = keep_results};
    bool built;
    const bool ok = take_images(&again, ASSERTS_OFF, &built, error) &&
                    (!built || (search(&again, how, error) && check_asserts(&again, error)));
    noc_task_hold_to(playing->task, playing->kernel_cache->session, &task);
    noc_task_free(&task);
    free(again.images);
    return ok;
}

const struct device_played *device_find(const struct device *device, uint32_t number)
{
    size_t count = arrlenu(device->played);
    while (count > 0 && device->played[count - 1].number > number) {
        count--;
    }
    return count > 0 && device->played[count - 1].number == number ? &device->played[count - 1] : NULL;
}

void device_label(const struct device *device, const struct device_played *played, struct finding *finding,
                  struct arena *arena)
{
    struct text head = {0};
    finding_add_detail(finding, "launch", arena_format(arena, "%u", played->number), arena);
    if (*played->test) {
        finding_add_detail(finding, "test", arena_string(arena, played->test), arena);
    }
    if (*played->op) {
        finding_add_detail(finding, "op", arena_string(arena, played->op), arena);
    }
    if (played->line.file) {
        struct related_place *related = arena_new(arena, finding->related_count + 1, sizeof *related);
        for (size_t i = 0; i < finding->related_count; i++) {
            related[i] = finding->related[i];
        }
        related[finding->related_count++] =
            (struct related_place){place_copy(played->line, arena), "the script's call"};
        finding->related = related;
    }
    device_write_case(device, device->numbers, (size_t)(played - device->played) + 1, played->digest, &head);
    finding->reproducer = arena_format(arena, "%s%s", text_string(&head), finding->reproducer);
    text_free(&head);
}

static void note_unchecked(const struct playing *playing)
{
    const struct host_launch *launch = &playing->device->contents.host.launch;
    struct noc_task *task = playing->task;
    struct arena *arena = &playing->device->arena;
    if (playing->owned.met_unchecked && playing->device->is_version_1) {
        task->limit = "the bounds and contents of tensors, which a version 1 capture does not hold";
    } else if (playing->owned.met_unchecked && !task->quiet) {
        add_gap(playing, CHECK_NOC_SYNC,
                arena_format(arena,
                             "ttnn did not tell which tensors are live%s%s, so their bounds and contents were not "
                             "checked; --no-sanitizer accepts that",
                             launch->failure ? ": " : "", launch->failure ? launch->failure : ""));
    } else if (playing->owned.is_marked && launch->knows_buffers && !launch->operation) {
        task->limit = arena_format(
            arena, "which of the live tensors a kernel may use, and its outputs, where ttnn hid them (first in %s)",
            playing->played->where);
    } else if (playing->owned.has_unjudged_output) {
        task->limit = arena_format(arena, "unwritten data in an output whose padding is not known (first in %s)",
                                   playing->played->where);
    }
}

static void list_kernels(const struct playing *playing, size_t count)
{
    struct device_played *played = playing->played;
    const char **kernels = arena_new(&playing->device->arena, count + 1, sizeof *kernels);
    for (size_t i = 0; i < count; i++) {
        size_t at = 0;
        while (at < played->kernel_count && strcmp(kernels[at], playing->images[i]->recipe->path) != 0) {
            at++;
        }
        kernels[at] = playing->images[i]->recipe->path;
        played->kernel_count += at == played->kernel_count;
    }
    played->kernels = kernels;
}

static bool play(struct playing *playing, struct error *error)
{
    const struct device_launch *launch = playing->launch;
    bool built;
    for (size_t i = 0; i < launch->core_count; i++) {
        if (launch->cores[i].has_remote_cbs) {
            add_gap(playing, CHECK_NOC_SYNC, "the model does not know circular buffers that span cores");
            return true;
        }
    }
    const bool was_sampled = index_map_get(&playing->device->sampled, signature_of(launch)) != INDEX_NONE;
    const bool is_repeat = was_sampled && playing->device->is_hurried;
    if (!take_images(playing, ASSERTS_OFF, &built, error)) {
        return false;
    }
    list_kernels(playing, built ? launch->core_count : 0);
    if (built && !(check_schedules(playing, was_sampled, error) && (is_repeat || check_asserts(playing, error)) &&
                   hold_to_release(playing, was_sampled, error))) {
        return false;
    }
    note_unchecked(playing);
    struct report *part = &playing->task->part;
    for (size_t i = 0; i < arrlenu(part->findings); i++) {
        device_label(playing->device, playing->played, &part->findings[i], &part->arena);
    }
    playing->played->first_image = playing->images[0];
    if (playing->ended) {
        storage_take(&playing->device->contents.memory, &playing->results);
        playing->played->outcome =
            (struct journal_outcome){true, false, contents_hash(&playing->device->contents, playing->written)};
    }
    playing->ended &= !(playing->task->verdicts >> VERDICT_ASSERT & 1);
    return true;
}

bool device_run(struct device *device, const struct device_launch *launch, bool *ended, struct error *error)
{
    struct playing playing = {device, device->kernel_cache, launch,
                              .images = memory_new(launch->core_count, sizeof(void *))};
    struct host *host = &device->contents.host;
    const char *call = host_name_launch(&host->launch, &device->arena);
    const char *where = arena_format(&device->arena, "launch %u%s%s%s%s", launch->number, call ? ", " : "",
                                     call ? call : "", *launch->test ? ", in " : "", launch->test);
    const char *name = arena_format(&device->arena, "%s, %s", device->name, where);
    host_begin_launch(host);
    arrput(device->numbers, launch->number);
    arrput(device->played,
           ((struct device_played){launch->number, launch->digest, where, arena_string(&device->arena, launch->test),
                                   host->launch.op ? host->launch.op : "", host->launch.place}));
    playing.played = &arrlast(device->played);
    arrput(device->tasks,
           ((struct noc_task){.chip = device->kernel_cache->chip, .name = name, .quiet = launch->only_run}));
    playing.task = &arrlast(device->tasks);
    const bool ok = play(&playing, error);
    *ended = playing.ended;
    storage_free(&playing.results);
    arrfree(playing.written);
    /* Only an op that is being followed says when it returns. */
    const bool may_hold = host->launch.operation != NULL;
    if (may_hold) {
        held_take(&device->held, device->tasks);
        device->has_unwritten_outputs |= playing.owned.has_unwritten_outputs;
    }
    if (!playing.ended || playing.owned.has_spoilt_outputs || (playing.owned.has_unwritten_outputs && !may_hold)) {
        owned_excuse_tensors(&device->contents);
    }
    contents_end_launch(&device->contents);
    free(playing.images);
    return ok;
}

bool device_take_note(struct device *device, const char *note, size_t size, bool *has_added)
{
    const bool ok = host_take_note(&device->contents.host, note, size);
    *has_added = false;
    if (ok && device->contents.host.has_returned && device->has_unwritten_outputs) {
        *has_added = held_settle(&device->held, device->tasks, owned_excuse_returned(&device->contents) ? 0 : SIZE_MAX);
        device->has_unwritten_outputs = false;
    }
    return ok;
}

void device_finish(struct device *device)
{
    held_settle(&device->held, device->tasks, arrlenu(device->tasks) - 1);
}

void device_leave_out(struct device *device)
{
    device_finish(device);
    owned_excuse_tensors(&device->contents);
    contents_end_launch(&device->contents);
}

void device_skip(struct device *device)
{
    struct noc_task *task = &arrlast(device->tasks);
    report_add_gap(&task->part, (struct report_gap){task->chip, CHECK_NOC_SYNC, task->name,
                                                    "it did not end, so the launches that follow it were not run"});
}

void device_report(struct device *device, double seconds, struct noc_audit *audits)
{
    if (device->tasks) {
        device->tasks[0].name = device->name;
        noc_report_case(device->kernel_cache->session, device->tasks, device->kernel_cache->chip, seconds, audits);
    }
}
