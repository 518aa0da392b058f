#include "harness/fuzz/shared_state.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "reports/json.h"
#include "reports/read.h"

static bool map(struct shared_state *shared, struct error *error)
{
    void *memory = shared->memory_file < 0 || shared->new_findings_file < 0 ||
                           ftruncate(shared->memory_file, sizeof *shared->memory) != 0
                       ? MAP_FAILED
                       : mmap(NULL, sizeof *shared->memory, PROT_READ | PROT_WRITE, MAP_SHARED, shared->memory_file, 0);
    shared->memory = memory == MAP_FAILED ? NULL : memory;
    return shared->memory ||
           error_fail(error, NULL, "a fuzz job needs /proc, and its workers need the job to be running",
                      "cannot share memory within the fuzz job: %s", strerror(errno));
}

static json_t *strings_json(const char **strings)
{
    json_t *list = json_array();
    for (size_t i = 0; i < arrlenu(strings); i++) {
        json_array_append_new(list, json_text(strings[i]));
    }
    return list;
}

bool shared_state_create(struct shared_state *shared, struct error *error)
{
    *shared = (struct shared_state){NULL, memfd_create("llkfuzz-board", MFD_CLOEXEC),
                                    memfd_create("llkfuzz-news", MFD_CLOEXEC)};
    return map(shared, error);
}

bool shared_state_give_orders(struct shared_state *shared, const struct fuzz_target *target,
                              const struct session *session, struct error *error)
{
    const struct session_options *options = &session->options;
    json_t *orders =
        json_pack("{ss ss? ss? ss? ss? si so so so sb sb sf ss? ss? so sb si si}", "target", target->name, "tree",
                  options->tree, "release", options->release, "compiler", options->compiler, "must_pass",
                  options->must_pass, "chips", (int)options->chips, "only", strings_json(options->only), "waivers",
                  strings_json(options->waivers), "added_waivers", strings_json(options->added_waivers), "no_waivers",
                  options->no_waivers, "strict", options->strict, "budget", options->budget, "python", options->python,
                  "corpus", options->corpus, "descriptions", strings_json(options->descriptions), "no_sanitizer",
                  options->no_sanitizer, "fail_on", (int)options->fail_on, "asserts", (int)options->asserts);
    size_t size = orders ? json_dumpb(orders, shared->memory->orders, SHARED_STATE_ORDERS_BYTES - 1, 0) : 0;
    json_decref(orders);
    return (size && size < SHARED_STATE_ORDERS_BYTES) ||
           error_fail(error, NULL, "give fewer, with paths in UTF-8", "the options cannot be passed to the workers");
}

const char *shared_state_name(const struct shared_state *shared, struct arena *arena)
{
    return arena_format(arena, "/proc/%d/fd/%d:/proc/%d/fd/%d", (int)getpid(), shared->memory_file, (int)getpid(),
                        shared->new_findings_file);
}

bool shared_state_join(struct shared_state *shared, const char *name, struct error *error)
{
    struct text memory = {0};
    size_t size = strcspn(name, ":");
    text_add_bytes(&memory, name, size);
    *shared = (struct shared_state){NULL, open(memory.bytes, O_RDWR | O_CLOEXEC),
                                    open(name + size + (name[size] != '\0'), O_WRONLY | O_APPEND | O_CLOEXEC)};
    text_free(&memory);
    return map(shared, error);
}

static const char **strings_of(const json_t *list, struct arena *arena)
{
    const char **strings = NULL;
    for (size_t i = 0; i < json_array_size(list); i++) {
        arrput(strings, arena_string(arena, json_string_value(json_array_get(list, i))));
    }
    return strings;
}

const struct fuzz_target *shared_state_orders(const struct shared_state *shared, struct arena *arena,
                                              struct session_options *options)
{
    json_t *orders = json_loads(shared->memory->orders, 0, NULL);
    *options = session_default_options();
    options->chips = (unsigned)json_integer_value(json_object_get(orders, "chips"));
    options->only = strings_of(json_object_get(orders, "only"), arena);
    options->tree = arena_string(arena, json_string_value(json_object_get(orders, "tree")));
    options->release = arena_string(arena, json_string_value(json_object_get(orders, "release")));
    options->compiler = arena_string(arena, json_string_value(json_object_get(orders, "compiler")));
    options->must_pass = arena_string(arena, json_string_value(json_object_get(orders, "must_pass")));
    options->waivers = strings_of(json_object_get(orders, "waivers"), arena);
    options->added_waivers = strings_of(json_object_get(orders, "added_waivers"), arena);
    options->no_waivers = json_is_true(json_object_get(orders, "no_waivers"));
    options->strict = json_is_true(json_object_get(orders, "strict"));
    options->budget = json_number_value(json_object_get(orders, "budget"));
    options->python = arena_string(arena, json_string_value(json_object_get(orders, "python")));
    options->corpus = arena_string(arena, json_string_value(json_object_get(orders, "corpus")));
    options->descriptions = strings_of(json_object_get(orders, "descriptions"), arena);
    options->no_sanitizer = json_is_true(json_object_get(orders, "no_sanitizer"));
    options->asserts = (enum assert_mode)json_integer_value(json_object_get(orders, "asserts"));
    options->fail_on = (enum severity)json_integer_value(json_object_get(orders, "fail_on"));
    const struct fuzz_target *target = fuzz_target_find(json_string_value(json_object_get(orders, "target")));
    json_decref(orders);
    return target;
}

void shared_state_count(const struct shared_state *shared, enum chip chip, const struct feedback *feedback)
{
    uint8_t *seen = shared->memory->seen;
    shared->memory->runs[chip]++;
    /* Only a new feature is written, so that the workers' caches can share the rest. */
    for (uint32_t i = 0; i < feedback->count; i++) {
        if (!seen[feedback->features[i]]) {
            seen[feedback->features[i]] = 1;
        }
    }
}

/* One line, in one write, so that workers' posts do not mix. */
void shared_state_post(const struct shared_state *shared, const struct report *new_findings)
{
    json_t *post = report_to_json(new_findings), *reproducers = json_object();
    for (size_t i = 0; i < arrlenu(new_findings->findings); i++) {
        json_object_set_new(reproducers, new_findings->findings[i].id, json_text(new_findings->findings[i].reproducer));
    }
    json_object_set_new(post, "reproducers", reproducers);
    char *line = json_dumps(post, JSON_COMPACT);
    size_t size = strlen(line);
    line[size++] = '\n';
    if (write(shared->new_findings_file, line, size) != (ssize_t)size) {
        abort();
    }
    free(line);
    json_decref(post);
}

static bool take_post(const char *line, size_t size, struct report *new_findings, struct error *error)
{
    json_t *post = json_loadb(line, size, 0, NULL);
    struct report part = {0};
    bool ok = report_from_json(post, "a worker's news", NULL, &part, error);
    for (size_t i = 0; ok && i < arrlenu(part.findings); i++) {
        part.findings[i].reproducer =
            json_string_value(json_object_get(json_object_get(post, "reproducers"), part.findings[i].id));
    }
    report_absorb(new_findings, &part);
    report_free(&part);
    json_decref(post);
    return ok;
}

bool shared_state_collect(struct shared_state *shared, struct report *new_findings, struct error *error)
{
    struct text unread = {0};
    char chunk[16384];
    for (ssize_t got; (got = pread(shared->new_findings_file, chunk, sizeof chunk,
                                   (off_t)(shared->new_findings_read_bytes + unread.size))) > 0;) {
        text_add_bytes(&unread, chunk, (size_t)got);
    }
    bool ok = true;
    for (const char *line = text_string(&unread), *end; ok && (end = strchr(line, '\n')); line = end + 1) {
        ok = take_post(line, (size_t)(end - line), new_findings, error);
        shared->new_findings_read_bytes += (size_t)(end - line) + 1;
    }
    text_free(&unread);
    return ok;
}

void shared_state_close(struct shared_state *shared)
{
    if (shared->memory) {
        munmap(shared->memory, sizeof *shared->memory);
        close(shared->memory_file);
        close(shared->new_findings_file);
    }
}
