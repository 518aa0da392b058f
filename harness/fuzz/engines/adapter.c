#include "harness/fuzz/engines/adapter.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/data.h"
#include "base/files.h"
#include "harness/fuzz/worker.h"
#include "harness/toolchain/toolchain.h"

static struct {
    struct shared_state shared;
    struct session session;
    struct worker *worker;
    struct arena arena;
} adapter;

static _Noreturn void give_up(const struct error *error)
{
    fprintf(stderr, "llkfuzz: %s: %s\n  %s\n", error->place, error->cause, error->remedy);
    _exit(2);
}

static void use_bundle(void)
{
    static const char *const parts[][2] = {
        {"LLKFUZZ_DATA", "data"}, {"TT_METAL_HOME", "tree"}, {TOOLCHAIN_VARIABLE, "compiler"}};
    const char *bundle = data_program("llkfuzz-bundle", &adapter.arena);
    for (size_t i = 0; i < COUNT_OF(parts) && folder_exists(bundle); i++) {
        setenv(parts[i][0], arena_format(&adapter.arena, "%s/%s", bundle, parts[i][1]), 1);
    }
}

static const struct fuzz_target *stand_alone(const char *program, struct session_options *options, struct error *error)
{
    const struct fuzz_target *target;
    enum chip chip;
    const char *arch = getenv("LLKFUZZ_ARCH"), *only = getenv("LLKFUZZ_ONLY");
    use_bundle();
    *options = session_default_options();
    options->jobs = (unsigned)sysconf(_SC_NPROCESSORS_ONLN);
    if (arch && !chip_parse(arch, &chip)) {
        error_set(error, "LLKFUZZ_ARCH", "write wormhole, blackhole or quasar", "'%s' is not an architecture", arch);
        return NULL;
    }
    options->chips = arch ? 1u << chip : 0;
    if (only) {
        arrput(options->only, only);
    }
    for (size_t i = 0; (target = fuzz_target_at(i)) && !text_ends_with(program, target->name);) {
        i++;
    }
    error_set(error, program, "run `llkfuzz fuzz`, or copy this program to a name such as fuzz_asserts",
              "names no target");
    return target;
}

struct mutation_table *adapter_open(const char *program)
{
    struct session_options options;
    struct error error = {0};
    const char *name = getenv(SHARED_STATE_VARIABLE);
    if (name && !shared_state_join(&adapter.shared, name, &error)) {
        give_up(&error);
    }
    const struct fuzz_target *target =
        name ? shared_state_orders(&adapter.shared, &adapter.arena, &options) : stand_alone(program, &options, &error);
    struct mutation_table *mutations =
        name ? &adapter.shared.memory->mutations : arena_new(&adapter.arena, 1, sizeof *mutations);
    if (!target || !session_open(&adapter.session, &options, (struct session_voice){0}, &error)) {
        give_up(&error);
    }
    adapter.worker = worker_new(target, &adapter.session, mutations, &error);
    if (!adapter.worker) {
        give_up(&error);
    }
    return mutations;
}

static void abort_on_finding(const struct report *new_findings)
{
    for (const struct finding *finding = new_findings->findings;
         finding < new_findings->findings + arrlenu(new_findings->findings); finding++) {
        if (report_finding_fails(new_findings, finding)) {
            fprintf(stderr, "llkfuzz: %s: %s:%u: %s\n%s", finding->id, finding->place.file, finding->place.line,
                    finding->message, finding->reproducer);
            abort();
        }
    }
}

void adapter_run(const uint8_t *bytes, size_t size, uint8_t *counters)
{
    struct worker *worker = adapter.worker;
    struct error error;
    enum chip chip = worker_run(worker, bytes, size, &error);
    if (chip == CHIP_COUNT) {
        give_up(&error);
    }
    for (uint32_t i = 0; i < worker->feedback.count; i++) {
        counters[worker->feedback.features[i]] = 1;
    }
    if (adapter.shared.memory) {
        shared_state_count(&adapter.shared, chip, &worker->feedback);
    }
    if (worker_has_new_findings(worker)) {
        if (adapter.shared.memory) {
            shared_state_post(&adapter.shared, &worker->new_findings);
        } else {
            abort_on_finding(&worker->new_findings);
        }
        worker_forget(worker);
    }
}
