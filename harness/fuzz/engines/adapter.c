#include "harness/fuzz/engines/adapter.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "harness/fuzz/worker.h"

static struct {
    struct board board;
    struct session session;
    struct worker *worker;
    struct arena arena;
} adapter;

static _Noreturn void give_up(const struct error *error)
{
    fprintf(stderr, "llkfuzz: %s: %s\n  %s\n", error->place, error->cause, error->remedy);
    _exit(2);
}

static const struct fuzz_target *stand_alone(const char *program, struct session_options *options, struct error *error)
{
    const struct fuzz_target *target;
    enum chip chip;
    const char *arch = getenv("LLKFUZZ_ARCH"), *only = getenv("LLKFUZZ_ONLY");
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

struct menu *adapter_open(const char *program)
{
    struct session_options options;
    struct error error = {0};
    const char *name = getenv(BOARD_VARIABLE);
    if (name && !board_join(&adapter.board, name, &error)) {
        give_up(&error);
    }
    const struct fuzz_target *target =
        name ? board_orders(&adapter.board, &adapter.arena, &options) : stand_alone(program, &options, &error);
    struct menu *menu = name ? &adapter.board.memory->menu : arena_new(&adapter.arena, 1, sizeof *menu);
    if (!target || !session_open(&adapter.session, &options, (struct session_voice){0}, &error)) {
        give_up(&error);
    }
    adapter.worker = worker_new(target, &adapter.session, menu, &error);
    if (!adapter.worker) {
        give_up(&error);
    }
    return menu;
}

static void abort_on_finding(const struct report *news)
{
    for (const struct finding *finding = news->findings; finding < news->findings + arrlenu(news->findings);
         finding++) {
        if (report_finding_fails(news, finding)) {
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
    if (adapter.board.memory) {
        board_count(&adapter.board, chip, &worker->feedback);
    }
    if (worker_has_news(worker)) {
        if (adapter.board.memory) {
            board_post(&adapter.board, &worker->news);
        } else {
            abort_on_finding(&worker->news);
        }
        worker_forget(worker);
    }
}
