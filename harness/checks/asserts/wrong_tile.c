#include "harness/checks/asserts/wrong_tile.h"

#include <string.h>

#include "harness/checks/asserts/release_trial.h"
#include "harness/ops/run_log.h"
#include "harness/source/line_diff.h"

enum { DEST_FACE_ROWS = 16 };

/* A step of a run, and the frame of it to open. */
struct blame {
    struct place place; /* no file if there is none */
    const struct place *stack;
    size_t stack_count;
};

/* The headers with which all others give the coprocessor their instructions. */
static bool only_issues(const char *file)
{
    return text_ends_with(file, "/ckernel.h") || text_ends_with(file, "/ckernel_template.h") ||
           text_ends_with(file, "/ckernel_addrmod.h") || text_ends_with(file, "/ckernel_ops.h");
}

static struct blame blame_step(const struct run_log *log, enum thread thread, uint32_t step, struct arena *arena)
{
    struct place frames[RUN_LOG_FRAMES_MAX];
    struct blame blame = {.stack_count = run_log_stack(log, thread, step, frames)};
    struct place *stack = arena_new(arena, blame.stack_count, sizeof *stack);
    bool is_settled = false;
    for (size_t i = 0; i < blame.stack_count; i++) {
        stack[i] = place_copy(frames[i], arena);
        if (!is_settled && stack[i].file && text_starts_with(stack[i].file, "tt_metal/")) {
            is_settled = !only_issues(stack[i].file);
            blame.place = is_settled || !blame.place.file ? stack[i] : blame.place;
        }
    }
    blame.stack = stack;
    return blame;
}

static bool packs(const struct work *work)
{
    return work->unit >= UNIT_PACKER0 && work->unit < UNIT_FPU;
}

/* In 16-bit rows, two of which make a 32-bit one. */
static bool writes_dest(const struct work *work, uint32_t first_row, uint32_t rows)
{
    return !packs(work) && work->file == FILE_DEST && work->row << work->is_wide < first_row + rows &&
           first_row < (work->row + work->rows) << work->is_wide;
}

/* The pack of the first wrong datum or, failing that, the last before it in L1. For a stray tile, its writer. */
static const struct logged_unit_work *find_writer(const struct run_log *log, const struct value_run *value_run)
{
    const struct comparison comparison = value_run->comparison;
    const struct l1_matrix *output = &value_run->vectors.reference_op.output;
    const uint32_t first = (uint32_t)comparison.first;
    const uint32_t address = comparison.kind >= RESULT_UNWRITTEN
                                 ? l1_matrix_address_of(output, first / output->columns, first % output->columns)
                                 : first;
    const uint32_t tile_rows = comparison_tile_faces(&value_run->vectors.reference_op) * DEST_FACE_ROWS;
    const struct logged_unit_work *found = NULL;
    for (const struct logged_unit_work *at = log->works; at < log->works + arrlen(log->works); at++) {
        const bool is_nearer = !found || found->work.l1_address > address ||
                               (at->work.l1_address <= address && at->work.l1_address >= found->work.l1_address);
        if (comparison.kind == RESULT_STRAY ? writes_dest(&at->work, first * tile_rows, tile_rows)
                                            : packs(&at->work) && is_nearer) {
            found = at;
        }
    }
    return found;
}

/* The last work before `pack` that wrote its rows of Dest. */
static const struct logged_unit_work *find_computer(const struct run_log *log, const struct logged_unit_work *pack)
{
    for (const struct logged_unit_work *at = pack; packs(&pack->work) && at-- > log->works;) {
        if (writes_dest(&at->work, pack->work.row << pack->work.is_wide, pack->work.rows << pack->work.is_wide)) {
            return at;
        }
    }
    return NULL;
}

static bool is_same_work(const struct logged_unit_work *ours, const struct logged_unit_work *theirs)
{
    const struct work *a = &ours->work, *b = &theirs->work;
    return ours->instruction == theirs->instruction && a->unit == b->unit && a->in_format == b->in_format &&
           a->out_format == b->out_format && a->l1_address == b->l1_address && a->l1_bytes == b->l1_bytes &&
           a->row == b->row && a->rows == b->rows && a->is_wide == b->is_wide && a->phase == b->phase &&
           a->source_rows[0] == b->source_rows[0] && a->source_rows[1] == b->source_rows[1];
}

/* The tree's run and the release's. */
struct runs {
    const struct run_log *logs[2];
    const char *roots[2];
    struct arena *arena;
    struct edited_file {
        const char *name;
        struct source source;
        struct edited_line *edits;
        struct definition_span *definitions;
    } * files; /* stb_ds array */
};

/* False if the thread's work is alike in both runs. Else `ends` are how many steps lead up to the first that is not. */
static bool find_parting(const struct runs *runs, enum thread thread, uint32_t ends[2])
{
    for (size_t next[2] = {0, 0};; next[0]++, next[1]++) {
        const struct logged_unit_work *works[2];
        for (size_t side = 0; side < 2; side++) {
            const struct run_log *log = runs->logs[side];
            while (next[side] < arrlenu(log->works) && log->works[next[side]].thread != thread) {
                next[side]++;
            }
            works[side] = next[side] < arrlenu(log->works) ? &log->works[next[side]] : NULL;
            ends[side] = works[side] ? works[side]->step + 1 : (uint32_t)arrlenu(log->steps[thread]);
        }
        if (!works[0] || !works[1] || !is_same_work(works[0], works[1])) {
            return works[0] || works[1];
        }
    }
}

static const struct edited_file *edits_of(struct runs *runs, const char *name)
{
    for (size_t i = 0; i < arrlenu(runs->files); i++) {
        if (strcmp(runs->files[i].name, name) == 0) {
            return &runs->files[i];
        }
    }
    struct edited_file file = {name};
    struct source before = {0};
    struct error ignored;
    if (source_read(arena_format(runs->arena, "%s/%s", runs->roots[0], name), &file.source, &ignored) &&
        source_read(arena_format(runs->arena, "%s/%s", runs->roots[1], name), &before, &ignored)) {
        file.edits = line_diff(&before, &file.source);
        file.definitions = file.edits ? source_definitions(&file.source) : NULL;
    }
    source_free(&before);
    arrput(runs->files, file);
    return &arrlast(runs->files);
}

/* The line of the frame's function, in the tree, that differs from the release's and is nearest; 0 if none does. */
static unsigned edited_line_near(struct runs *runs, struct place frame)
{
    const struct edited_file *file = edits_of(runs, frame.file);
    const size_t length = strlen(frame.function);
    unsigned nearest = 0;
    for (const struct definition_span *span = file->definitions; span < file->definitions + arrlen(file->definitions);
         span++) {
        const bool is_named = length > 0 && strncmp(span->name, frame.function, length) == 0 &&
                              strchr(" (<\n", span->name[length]) != NULL;
        for (const struct edited_line *edit = file->edits; is_named && edit < file->edits + arrlen(file->edits);
             edit++) {
            if (!edit->only_asserts && edit->at >= span->head && edit->at <= span->end) {
                const unsigned line = 1 + source_count_lines(file->source.code, edit->at);
                nearest = !nearest || abs((int)(line - frame.line)) < abs((int)(nearest - frame.line)) ? line : nearest;
            }
        }
    }
    return nearest;
}

/* Of the steps that one side has and the other lacks, the last that comes from a function that differs too. */
static struct blame blame_edit(struct runs *runs, enum thread thread, const uint32_t ends[2], size_t side)
{
    const struct logged_step *own = runs->logs[side]->steps[thread], *other = runs->logs[!side]->steps[thread];
    struct index_map counts = {0};
    struct blame found = {0};
    for (uint32_t step = 0; step < ends[!side]; step++) {
        index_map_put(&counts, other[step].what, index_map_get(&counts, other[step].what) + 1);
    }
    for (uint32_t step = 0; step < ends[side]; step++) {
        /* One less than the count is kept, so that none is INDEX_NONE. */
        const uint32_t left = index_map_get(&counts, own[step].what);
        if (left != INDEX_NONE) {
            index_map_put(&counts, own[step].what, left - 1);
            continue;
        }
        const struct blame blame = blame_step(runs->logs[side], thread, step, runs->arena);
        for (size_t i = 0; blame.place.file && i < blame.stack_count; i++) {
            const struct place frame = blame.stack[i];
            const unsigned line = text_starts_with(frame.file, "tt_metal/") ? edited_line_near(runs, frame) : 0;
            if (line != 0) {
                /* The release's lines mean nothing in the tree. */
                found = (struct blame){{frame.file, line, frame.function}, blame.stack, side ? 0 : blame.stack_count};
                break;
            }
        }
    }
    index_map_free(&counts);
    return found;
}

static struct blame blame_first_difference(struct runs *runs, enum thread thread, const uint32_t ends[2])
{
    const struct logged_step *ours = runs->logs[0]->steps[thread], *theirs = runs->logs[1]->steps[thread];
    for (uint32_t step = 0; step < ends[0]; step++) {
        if (step >= ends[1] || ours[step].what != theirs[step].what) {
            return blame_step(runs->logs[0], thread, step, runs->arena);
        }
    }
    return (struct blame){0};
}

/* The threads whose work parts come first, in the order that data flows. Config that another sets may be the cause. */
static struct blame blame_difference(struct runs *runs)
{
    struct blame edit = {0}, first = {0};
    for (unsigned turn = 0; !edit.place.file && turn < 2 * THREAD_COUNT; turn++) {
        const enum thread thread = turn % THREAD_COUNT;
        uint32_t ends[2];
        if (find_parting(runs, thread, ends) == (turn < THREAD_COUNT)) {
            edit = blame_edit(runs, thread, ends, 0);
            edit = edit.place.file ? edit : blame_edit(runs, thread, ends, 1);
            first = first.place.file ? first : blame_first_difference(runs, thread, ends);
        }
    }
    return edit.place.file ? edit : first;
}

/* NULL if the op is built from the release's own files, or if the release cannot be had. */
static struct op_runner *runner_of_release(const struct trial *trial, const struct config *config)
{
    const struct op_runner *own = trial->op_runner;
    const struct session *release = op_runner_unlike_release(own);
    struct chip_facts facts;
    struct error ignored;
    if (!release || !builder_facts(release->builder, own->space.chip.chip, &facts, &ignored)) {
        return NULL;
    }
    struct op_runner *op_runner = op_runner_new(release, own->space.op, &facts, own->mode);
    op_runner_want(op_runner, config);
    if (!op_runner_build(op_runner, 1, &ignored)) {
        op_runner_free(op_runner);
        return NULL;
    }
    return op_runner;
}

static struct blame compare_with_release(struct trial *trial, const struct run_log *ours, struct arena *arena)
{
    struct op_runner *kept = release_trial_runner(trial->release);
    struct op_runner *release = kept ? kept : runner_of_release(trial, ours->config);
    struct run_log theirs = {0};
    struct blame blame = {0};
    if (release && run_log_take(&theirs, release, ours->config, &trial->value_run.vectors.data)) {
        struct runs runs = {
            {ours, &theirs}, {tree_root(ours->op_runner->session->tree), tree_root(release->session->tree)}, arena};
        blame = blame_difference(&runs);
        for (size_t i = 0; i < arrlenu(runs.files); i++) {
            source_free(&runs.files[i].source);
            arrfree(runs.files[i].edits);
            arrfree(runs.files[i].definitions);
        }
        arrfree(runs.files);
    }
    run_log_free(&theirs);
    if (release && !kept) {
        op_runner_free(release);
    }
    return blame;
}

void wrong_tile_locate(struct trial *trial, const struct config *config, struct finding *finding, struct arena *arena)
{
    struct run_log log;
    struct blame blames[3] = {0};
    const char *roles[COUNT_OF(blames)] = {"", "writes the first wrong datum", "puts it in Dest"};
    if (run_log_take(&log, trial->op_runner, config, &trial->value_run.vectors.data)) {
        const struct logged_unit_work *writer = find_writer(&log, &trial->value_run);
        const struct logged_unit_work *computer = writer ? find_computer(&log, writer) : NULL;
        blames[0] = compare_with_release(trial, &log, arena);
        blames[1] = writer ? blame_step(&log, writer->thread, writer->step, arena) : blames[1];
        blames[2] = computer ? blame_step(&log, computer->thread, computer->step, arena) : blames[2];
    }
    struct related_place *related = arena_new(arena, COUNT_OF(blames), sizeof *related);
    finding->related = related;
    for (size_t i = 0; i < COUNT_OF(blames); i++) {
        if (blames[i].place.file && finding->place.file) {
            related[finding->related_count++] = (struct related_place){blames[i].place, roles[i]};
        } else if (blames[i].place.file) {
            finding->place = blames[i].place;
            finding->stack = blames[i].stack;
            finding->stack_count = blames[i].stack_count;
            finding->message = arena_format(
                arena, "%s This line %s.", finding->message,
                i > 0 ? roles[i] : "sets the coprocessor up otherwise than release " TREE_PINNED_RELEASE " does");
        }
    }
    run_log_free(&log);
}
