#include "harness/checks/asserts/dump.h"

#include <string.h>

#include "generators/llk_case.h"
#include "harness/debug/triage_dump.h"
#include "harness/runner/pool.h"
#include "reports/triage_dump.h"

enum { DUMPS_MAX = 6 };

static void add_dumps(struct op_runner *op_runner, const struct sites *sites, const struct config *config,
                      unsigned threads, struct text *text)
{
    struct attempt attempt;
    struct binary *binaries[THREAD_COUNT];
    struct arena arena = {0};
    op_runner_run(op_runner, config, false, &attempt);
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        struct op_runner_image *image = op_runner_find(op_runner, thread, config).image;
        binaries[thread] = image ? image->binary : NULL;
    }
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        if ((attempt.refused & threads) >> thread & 1) {
            const struct variant_build *build = op_runner_variant_build(op_runner_find(op_runner, thread, config));
            text_add(text, "The %s thread does not compile: %s:%u: %s\n", thread_name(thread), build->place.file,
                     build->place.line, build->reason);
        } else if ((attempt_fired(&attempt) & threads) >> thread & 1) {
            struct core_snapshot snapshot;
            core_snapshot(compute_core(op_runner->machine, thread), &snapshot);
            struct triage_dump triage_dump = triage_dump_collect(binaries[thread], sites, &snapshot,
                                                                 op_runner->space.chip.chip, thread, binaries, &arena);
            triage_dump_format(&triage_dump, text);
        }
    }
    arena_free(&arena);
}

bool dump_asserts(const struct session *session, const struct chip_context *chip_context, const struct op *op,
                  const struct config *config, enum assert_mode mode, unsigned threads, struct text *text,
                  struct error *error)
{
    struct op_runner *op_runner = op_runner_new(session, op, &chip_context->facts, mode);
    op_runner->with_variables = threads;
    op_runner_want(op_runner, config);
    bool ok = op_runner_build(op_runner, session->options.jobs, error);
    if (ok) {
        add_dumps(op_runner, &chip_context->sites, config, threads, text);
    }
    op_runner_free(op_runner);
    return ok;
}

static bool dump_reproducer(const struct session *session, const struct chip_context *chip_context,
                            const struct finding *finding, enum assert_mode mode, struct text *text,
                            struct error *error)
{
    struct arena arena = {0};
    struct space *space = arena_new(&arena, 1, sizeof *space);
    struct config *configs = NULL;
    const struct node *root;
    const struct op *op;
    struct llk_case read;
    axis_set given;
    enum thread thread = THREAD_UNPACK;
    thread_parse(finding_detail(finding, "thread"), &thread);
    bool ok = yaml_parse(finding->id, finding->reproducer, strlen(finding->reproducer), &arena, &root, error) &&
              llk_case_read(root, &read, error) && llk_case_op(node_at(read.ops, 0), finding->chip, &op, error);
    if (ok) {
        space_init(space, op, &chip_context->facts);
        ok = llk_case_expand(space, node_at(read.ops, 0), &given, &configs, error) &&
             dump_asserts(session, chip_context, op, configs, mode, 1u << thread, text, error);
    }
    arrfree(configs);
    arena_free(&arena);
    return ok;
}

bool dump_findings(struct session *session, const struct chip_context chip_contexts[CHIP_COUNT], enum assert_mode mode,
                   struct error *error)
{
    struct report *report = &session->report;
    struct text text = {0};
    bool ok = true;
    const size_t most = session->options.fail_fast ? 1 : DUMPS_MAX;
    report_sort(report);
    for (size_t i = 0, made = 0; ok && i < arrlenu(report->findings) && made < most; i++) {
        struct finding *finding = &report->findings[i];
        if (finding->check == CHECK_ASSERTS && finding_detail(finding, "assert") && !finding->evidence &&
            (!finding->waiver || arrlenu(report->findings) == 1)) {
            session_status(session, "asserts: examining %s", finding->id);
            text_clear(&text);
            ok = dump_reproducer(session, &chip_contexts[finding->chip], finding, mode, &text, error);
            finding->evidence = arena_string(&report->arena, text_string(&text));
            made++;
        }
    }
    text_free(&text);
    return ok;
}
