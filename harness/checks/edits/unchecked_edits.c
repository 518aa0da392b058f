#include "harness/checks/edits/unchecked_edits.h"

#include "base/files.h"
#include "harness/checks/edits/deleted_names.h"
#include "harness/checks/edits/execution.h"
#include "harness/checks/edits/trial_compile.h"
#include "harness/runner/pool.h"
#include "harness/runner/runner.h"
#include "harness/source/lexical.h"
#include "harness/source/line_diff.h"

/* One changed file. */
struct edited_file {
    const char *name;
    enum chip chip; /* under which it is reported */
    bool needs_compiling;
    const char *compiler_words;
    struct arena arena;
};

struct review {
    struct session *session;
    struct execution *execution;
    struct edited_file *files; /* stb_ds array */
    struct arena arena;
};

static bool lies_in(const char *file, const char *folder)
{
    return folder && text_starts_with(file, folder) && file[strlen(folder)] == '/';
}

/* The chips whose builds may read the file. */
static unsigned chips_of(const char *file)
{
    static const struct {
        const char *part;
        unsigned chips;
    } folders[] = {{"wormhole_b0/", ON_WORMHOLE}, {"/wormhole/", ON_WORMHOLE}, {"blackhole/", ON_BLACKHOLE},
                   {"quasar/", ON_QUASAR},        {"/tt-2xx/", ON_QUASAR},     {"/tt-1xx/", ON_TT1XX}};
    for (size_t i = 0; text_starts_with(file, "tt_metal/") && i < COUNT_OF(folders); i++) {
        if (strstr(file, folders[i].part)) {
            return folders[i].chips;
        }
    }
    return ON_ALL;
}

static bool is_device_code(const struct tree *tree, const char *file)
{
    const bool is_cpp = !text_ends_with(file, ".ld") && !text_ends_with(file, ".s") && !text_ends_with(file, ".S");
    return is_cpp && (strstr(file, "/hw/") || strstr(file, "/kernel") || lies_in(file, tree_llk_home(tree)));
}

static void add_gap(const struct review *review, const struct edited_file *file, struct report_gap gap)
{
    gap.chip = file->chip;
    const unsigned checks = session_checks(&review->session->options);
    gap.check = checks & FROM(RESULTS) ? CHECK_RESULTS : (enum check)__builtin_ctz(checks);
    report_add_gap(&review->session->report, gap);
}

/* A shard leaves to `merge` what another shard may have run. No shard runs ttnn's kernels. */
static void add_edit(const struct review *review, const struct edited_file *file, const char *what, const char *why)
{
    const bool is_for_merge = review->session->options.shard_count > 1 && text_starts_with(file->name, "tt_metal/");
    add_gap(review, file,
            is_for_merge ? (struct report_gap){.what = what,
                                               .why = "it has changed, and this shard did not run it; `llkfuzz merge` "
                                                      "tells whether another did",
                                               .tolerated = true,
                                               .edit = EDIT_NOT_IN_SHARD}
                         : (struct report_gap){.what = what, .why = why, .edit = EDIT_NOT_RUN});
}

/* NULL if the edit was executed and, if `needs_result`, by a check that can tell whether it is right. */
static const char *why_unchecked(const struct review *review, const struct scanned_file *file, struct edited_line edit,
                                 struct surroundings around, bool needs_result)
{
    const struct session *session = review->session;
    struct execution *execution = review->execution;
    if (!execution_reached(execution, file, edit.at, edit.is_deletion, LINE_RAN)) {
        return text_starts_with(file->name, "ttnn/")
                   ? "it has changed, and no case executed it; run a script that launches it, with `llkfuzz run`"
                   : "it has changed, and no case executed it, or it lies in a branch that leaves no code to show that";
    }
    const bool has_asserts = execution_reached(execution, file, edit.at, edit.is_deletion, LINE_RAN_WITH_ASSERTS);
    if (edit.only_asserts) {
        return has_asserts ? NULL : "its asserts have changed, and no case executed it with asserts on";
    }
    if (!needs_result || (has_asserts && around.name && execution_serves_assert(execution, around.name))) {
        return NULL;
    }
    const bool is_sfpus = strstr(file->name, "sfpu/") != NULL;
    const unsigned judged = LINE_RAN_WITH_VALUES | (is_sfpus ? 0 : LINE_RAN_IN_SEQUENCE);
    if (!execution_reached(execution, file, edit.at, edit.is_deletion, judged)) {
        return "it has changed, and no case that executed it had its result judged";
    }
    for (enum chip chip = 0; around.is_function && !is_sfpus && chip < CHIP_COUNT; chip++) {
        if (lies_in(file->name, tree_api_folder(session->tree, chip)) &&
            !execution_serves_work(execution, around.name)) {
            return "it has changed, and what llk_api's configures, inits and uninits leave for the next op is not "
                   "checked";
        }
    }
    return NULL;
}

/* Returns whether there are any. */
static bool review_deletions(struct review *review, const struct edited_file *edited, const struct scanned_file *base,
                             const struct scanned_file *file)
{
    struct deleted_name *names = deleted_names_find(review->session->tree, base, file, &review->arena);
    const bool has_any = arrlenu(names) > 0;
    for (size_t i = 0; i < arrlenu(names); i++) {
        add_gap(review, edited,
                (struct report_gap){.what = arena_format(&review->arena, "%s in %s", names[i].name, file->name),
                                    .why = arena_format(&review->arena,
                                                        "it was deleted, %s mentions it, and not all that may use it "
                                                        "was built",
                                                        names[i].user)});
    }
    arrfree(names);
    return has_any;
}

/* Returns whether any edit is unchecked. A new constant or macro changes nothing by itself, and its uses are edits. */
static bool review_lines(struct review *review, const struct edited_file *edited, const struct scanned_file *file)
{
    struct session *session = review->session;
    struct text contents = {0};
    struct scanned_file base = {file->name};
    source_parse(changes_read_base(&session->changes, file->name, &contents) ? text_string(&contents) : "",
                 &base.source);
    scanned_file_index(&base);
    struct edited_line *edits = line_diff(&base.source, &file->source);
    bool has_gap = review_deletions(review, edited, &base, file);
    for (size_t i = 0; i < arrlenu(edits); i++) {
        const struct surroundings around =
            execution_surroundings(review->execution, file, edits[i].at, edits[i].is_deletion);
        const bool is_inert = around.name && !around.is_function &&
                              !scanned_find_word(base.source.code, base.source.code, around.name) &&
                              execution_compiled(review->execution, file, edits[i].at);
        const char *unrun = is_inert ? NULL : why_unchecked(review, file, edits[i], around, false);
        const char *unjudged = is_inert ? NULL : why_unchecked(review, file, edits[i], around, true);
        const char *why = session_checks(&session->options) & FROM(RESULTS) ? unjudged : unrun;
        const char *what = around.name
                               ? arena_format(&review->arena, "%s in %s:%u", around.name, file->name, around.line)
                               : file->name;
        report_add_edit(&session->report, (struct report_edit){what, !unrun, !unjudged});
        if (why) {
            add_edit(review, edited, what, why);
        }
        has_gap |= why != NULL;
    }
    arrfree(edits);
    scanned_file_free(&base);
    text_free(&contents);
    return has_gap;
}

static void review_file(struct review *review, struct edited_file *file)
{
    const struct session *session = review->session;
    const unsigned selected = session_chips(&session->options), chips = chips_of(file->name) & selected;
    const char *path = arena_format(&review->arena, "%s/%s", tree_root(session->tree), file->name);
    const struct scanned_file *scanned = chips ? execution_file(review->execution, file->name) : NULL;
    file->chip = (enum chip)__builtin_ctz(chips ? chips : selected);
    if (!chips) {
        add_gap(review, file,
                (struct report_gap){.what = file->name,
                                    .why = "it has changed, and is for a chip that --arch leaves out",
                                    .tolerated = true});
    } else if (!scanned) {
        add_gap(review, file,
                (struct report_gap){
                    .what = file->name,
                    .why = folder_exists(path) ? "this submodule has changed; to learn which of its edits ran, "
                                                 "give --changed the folder of a tree that has the old one"
                           : file_exists(path) ? "it has changed, and cannot be read"
                                               : "it was deleted, and not all that may include it was built"});
    } else if (review_lines(review, file, scanned)) {
        file->needs_compiling = is_device_code(session->tree, file->name) &&
                                runner_in_shard(session, file->chip, file->name) &&
                                !compiler_has_read(builder_compiler(session->builder), file->name);
    }
}

static bool compile_file(void *context, size_t index, struct error *error)
{
    const struct review *review = context;
    struct edited_file *file = &review->files[index];
    if (!file->needs_compiling) {
        return true;
    }
    session_status(review->session, "compiling edited file %zu of %zu", index + 1, arrlenu(review->files));
    return trial_compile(review->session, file->name, file->chip, &file->arena, &file->compiler_words, error);
}

bool unchecked_edits_report(struct session *session, struct error *error)
{
    if (runner_has_stopped(session)) {
        return true;
    }
    struct review review = {session, execution_new(session)};
    for (size_t i = 0; i < arrlenu(session->changes.paths); i++) {
        arrput(review.files, ((struct edited_file){session->changes.paths[i]}));
        review_file(&review, &arrlast(review.files));
    }
    const bool ok = pool_run(session->options.jobs, arrlenu(review.files), compile_file, &review, error);
    for (struct edited_file *file = review.files; file < review.files + arrlenu(review.files); file++) {
        if (file->compiler_words) {
            add_gap(&review, file,
                    (struct report_gap){
                        .what = file->name,
                        .why = arena_format(&file->arena, "it no longer compiles: %s", file->compiler_words)});
        }
        arena_free(&file->arena);
    }
    execution_free(review.execution);
    arrfree(review.files);
    arena_free(&review.arena);
    return ok;
}
