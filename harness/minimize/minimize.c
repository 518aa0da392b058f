#include "harness/minimize/minimize.h"

#include <string.h>

#include "base/files.h"
#include "generators/catalog.h"
#include "harness/checks/checks.h"
#include "harness/checks/sequences/check.h"
#include "harness/fuzz/worker.h"
#include "harness/minimize/kernel.h"

/* In a comment at the head of what is written. */
#define SIGNATURE "From llkfuzz minimize"

enum { OUTPUT_BYTES_MAX = 16 << 20 };

/* An artifact lies in its target's folder of a corpus, unless it has been moved. */
static const struct fuzz_target *target_by_path(const char *path, struct arena *arena)
{
    const struct fuzz_target *target;
    for (size_t i = 0; (target = fuzz_target_at(i)); i++) {
        if (strstr(arena_format(arena, "/%s", path), arena_format(arena, "/%s/", target->name))) {
            return target;
        }
    }
    return fuzz_target_at(0);
}

/* Where every gene names its op, only those ops need building. */
static void select_named_ops(const struct text *bytes, struct session_options *options)
{
    const char **names = NULL;
    unsigned chips = 0;
    size_t count = gene_count(bytes->size);
    for (size_t at = 0; at < count; at++) {
        uint32_t key = gene_at((const uint8_t *)text_string(bytes), bytes->size, at).op;
        const struct op *op;
        for (size_t i = 0; (op = catalog_at(i / CHIP_COUNT)); i++) {
            enum chip chip = (enum chip)(i % CHIP_COUNT);
            if (chip_in(chip, op->chips) && gene_op_key(op, chip) == key) {
                arrput(names, op->name);
                chips |= 1u << chip;
            }
        }
    }
    if (arrlenu(names) == count) {
        options->only = names;
        options->chips = chips;
    } else {
        arrfree(names);
    }
}

static bool run_artifact(struct session *session, const struct fuzz_target *target, const struct text *bytes,
                         struct error *error)
{
    struct session_options given = session->options;
    struct mutation_table *mutations = memory_new(1, sizeof *mutations);
    session->options.only = NULL;
    select_named_ops(bytes, &session->options);
    struct worker *worker = worker_new(target, session, mutations, error);
    if (worker) {
        worker->feedback.is_replay = true;
    }
    bool ok = worker && worker_run(worker, (const uint8_t *)text_string(bytes), bytes->size, error) != CHIP_COUNT;
    if (worker) {
        report_absorb(&session->report, &worker->new_findings);
        worker_free(worker);
    }
    arrfree(session->options.only);
    session->options = given;
    free(mutations);
    return ok;
}

static bool run_input(struct session *session, const struct minimize_request *request, struct error *error)
{
    struct text bytes = {0};
    struct case_files files = {0};
    bool folder = folder_exists(request->input);
    bool ok = folder || file_read(request->input, YAML_BYTES_MAX, &bytes, error);
    if (ok && (folder || (!request->target && case_files_has_suffix(request->input)) ||
               memmem(text_string(&bytes), bytes.size, "llkfuzz", strlen("llkfuzz")))) {
        session->options.shrink = true;
        ok = case_files_add(&files, request->input, error) && checks_run(session, &files, error);
    } else if (ok) {
        ok = run_artifact(session, request->target ? request->target : target_by_path(request->input, &files.arena),
                          &bytes, error);
    }
    case_files_free(&files);
    text_free(&bytes);
    return ok;
}

static const struct finding *choose(struct report *report, const struct minimize_request *request)
{
    report_sort(report);
    for (size_t i = 0; i < arrlenu(report->findings); i++) {
        const struct finding *finding = &report->findings[i];
        if (request->id ? strcmp(request->id, finding->id) == 0
                        : text_starts_with(basename(request->input), finding->id)) {
            return finding;
        }
    }
    for (size_t i = 0; !request->id && i < arrlenu(report->findings); i++) {
        /* Nearly every configure has a known warning. */
        if (!report->findings[i].waiver || verdict_severity(report->findings[i].verdict) == SEVERITY_ERROR) {
            return &report->findings[i];
        }
    }
    return NULL;
}

static bool write_kernel(struct session *session, const struct finding *finding, const char *path, struct error *error)
{
    struct arena arena = {0};
    struct text text = {0};
    const struct node *root;
    const char *comment =
        arena_format(&arena, SIGNATURE ": %s on %s, release %s [%s]\n%s", verdict_name(finding->verdict),
                     chip_name(finding->chip), tree_release(session->tree), finding->id, finding->message);
    session->options.chips = 1u << finding->chip;
    bool ok =
        yaml_parse(finding->id, finding->reproducer, strlen(finding->reproducer), &arena, &root, error) &&
        (node_get(root, "ops") ||
         error_fail(error, "--kernel", "leave it out", "a program case has its kernels already")) &&
        kernel_write(session, root, (SEQUENCE_CHECKS >> finding->check & 1) || node_length(node_get(root, "ops")) > 1,
                     comment, &text, error) &&
        file_write(path, text.bytes, text.size, error);
    text_free(&text);
    arena_free(&arena);
    return ok;
}

/* An earlier result may be replaced, and nothing else. */
static bool check_output(const char *path, struct error *error)
{
    struct text text = {0};
    const bool ok = !path || !file_exists(path) ||
                    (file_read(path, OUTPUT_BYTES_MAX, &text, &(struct error){0}) &&
                     (text.size == 0 || strstr(text_string(&text), SIGNATURE))) ||
                    error_fail(error, path, "name a new file, or remove this one", "exists, and would be replaced");
    text_free(&text);
    return ok;
}

bool minimize_run(struct session *session, const struct minimize_request *request, struct error *error)
{
    if (!check_output(request->output, error) || !check_output(request->kernel, error) ||
        !run_input(session, request, error)) {
        return false;
    }
    const struct finding *finding = choose(&session->report, request);
    if (!finding || !finding->reproducer) {
        return error_fail(error, request->input, "`llkfuzz run` shows what it does; check --tree, --arch and --target",
                          "shows no finding%s%s, so there is nothing to minimise", request->id ? " " : "",
                          request->id ? request->id : "");
    }
    const char *text =
        arena_format(&session->report.arena, "# " SIGNATURE ": %s\n%s", finding->id, finding->reproducer);
    if (!file_write(request->output, text, strlen(text), error)) {
        return false;
    }
    session_print(session,
                  arena_format(&session->report.arena, "%s: %s, %s\n", request->output, finding->id, finding->message));
    return !request->kernel || write_kernel(session, finding, request->kernel, error);
}
