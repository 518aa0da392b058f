#include "harness/checks/edits/execution.h"

#include "base/data.h"
#include "base/files.h"
#include "harness/source/lexical.h"

#define DRIVERS "generators/kernels/"

/* Where a chain of uses must end. The sets of LINE_RAN stand for any place that ran in such a way. */
enum { IN_ASSERT = LINE_RAN + 1, IN_WORK };

struct execution {
    const struct session *session;
    struct {
        const char *key;
        struct scanned_file *value;
    } * files;
    const char **compiled; /* stb_ds array: the names of all files that may hold a use */
    struct {
        const char *key;
        bool value;
    } * uses; /* by goal and name */
    struct arena arena;
};

struct execution *execution_new(const struct session *session)
{
    struct execution *execution = memory_new(1, sizeof *execution);
    const char *name;
    execution->session = session;
    compiler_list_read(builder_compiler(session->builder), &execution->compiled);
    for (size_t i = 0; (name = coverage_file_at(session->coverage, i)); i++) {
        if (text_starts_with(name, DRIVERS)) {
            arrput(execution->compiled, name);
        }
    }
    return execution;
}

void execution_free(struct execution *execution)
{
    for (size_t i = 0; i < shlenu(execution->files); i++) {
        struct scanned_file *file = execution->files[i].value;
        if (file) {
            scanned_file_free(file);
        }
    }
    shfree(execution->files);
    shfree(execution->uses);
    arrfree(execution->compiled);
    arena_free(&execution->arena);
    free(execution);
}

const struct scanned_file *execution_file(struct execution *execution, const char *name)
{
    if (shgeti(execution->files, name) >= 0) {
        return shget(execution->files, name);
    }
    const char *root = text_starts_with(name, DRIVERS) ? data_folder() : tree_root(execution->session->tree);
    struct scanned_file *file = arena_new(&execution->arena, 1, sizeof *file);
    file->name = arena_string(&execution->arena, name);
    const bool is_read =
        source_read(arena_format(&execution->arena, "%s/%s", root, name), &file->source, &(struct error){0});
    shput(execution->files, file->name, is_read ? file : NULL);
    if (!is_read) {
        return NULL;
    }
    scanned_file_index(file);
    return file;
}

static const char *word_at(struct execution *execution, const char *at)
{
    return at ? arena_format(&execution->arena, "%.*s", (int)(skip_word(at) - at), at) : NULL;
}

struct surroundings execution_surroundings(struct execution *execution, const struct scanned_file *file, const char *at,
                                           bool is_between)
{
    const struct definition_span *span = scanned_definition_around(file, at, is_between);
    if (!span) {
        return (struct surroundings){is_between ? NULL : word_at(execution, scanned_declared_around(file, at)),
                                     .line = scanned_line_of(file, at)};
    }
    const char *begin = span->is_macro ? span->body : scanned_block_around(span, at, is_between).stretch.begin;
    return (struct surroundings){word_at(execution, span->name), !span->is_macro,
                                 scanned_line_of(file, begin == span->body ? span->name : begin)};
}

static unsigned lines_of(const struct execution *execution, const struct scanned_file *file, struct stretch stretch)
{
    return coverage_of(execution->session->coverage, file->name, scanned_line_of(file, stretch.begin),
                       scanned_line_of(file, stretch.end));
}

bool execution_compiled(struct execution *execution, const struct scanned_file *file, const char *at)
{
    const struct stretch branch = scanned_branch_around(file, at);
    return branch.begin ? lines_of(execution, file, branch) != 0
                        : text_starts_with(file->name, DRIVERS) ||
                              compiler_has_read(builder_compiler(execution->session->builder), file->name);
}

/* A name that may be a member of a class. */
struct used_name {
    const char *name, *class_name; /* the second may be NULL */
    const struct scanned_file *file;
};

static bool is_used(struct execution *execution, struct used_name used, unsigned goal);

bool execution_reached(struct execution *execution, const struct scanned_file *file, const char *at, bool is_between,
                       unsigned how)
{
    const struct definition_span *span = scanned_definition_around(file, at, is_between);
    const unsigned own = is_between ? 0 : lines_of(execution, file, (struct stretch){at, at});
    /* The code on an assert's line may be its trap alone. */
    if ((own & how) || (own && !scanned_is_in_assert(span, at))) {
        return own & how;
    }
    if (span && !span->is_macro) {
        struct block block = scanned_block_around(span, at, is_between);
        /* The line that opens an inner block has the code that decides whether to enter it, and the one that closes it
         * may open the next. */
        const char **begin = &block.stretch.begin;
        *begin = *begin == span->body ? span->name
                 : **begin == '#'     ? skip_space(*begin + strcspn(*begin, "\n"))
                 : **begin == '{'     ? skip_space(*begin + 1)
                                      : *begin;
        while (block.is_conditional && block.stretch.end > *begin && strchr("}# \t\r\n", *block.stretch.end)) {
            block.stretch.end--;
        }
        const unsigned lines = lines_of(execution, file, block.stretch);
        if ((lines & how) || block.is_conditional || !block.may_vanish) {
            return lines & how;
        }
    }
    if (!execution_compiled(execution, file, span ? span->name : at)) {
        return false;
    }
    const char *name = execution_surroundings(execution, file, at, is_between).name;
    if (name) {
        const struct used_name used = {name, word_at(execution, scanned_class_around(file, at)), file};
        return is_used(execution, used, how);
    }
    const unsigned lines = coverage_of(execution->session->coverage, file->name, 1, UINT32_MAX);
    return !lines || (lines & how);
}

/* A driver's steps are named alike for every op (docs/extending.md). */
static bool use_serves_work(struct execution *execution, const struct scanned_file *file, const char *holder)
{
    if (text_starts_with(file->name, DRIVERS)) {
        if (strcmp(holder, "execute") == 0 || strcmp(holder, "run") == 0) {
            return true;
        }
        if (strcmp(holder, "configure") == 0 || strcmp(holder, "init") == 0 || strcmp(holder, "uninit") == 0) {
            return false;
        }
    }
    return is_used(execution, (struct used_name){holder}, IN_WORK);
}

static bool use_meets(struct execution *execution, const struct scanned_file *file, const char *at, unsigned goal)
{
    const struct definition_span *span = scanned_definition_around(file, at, false);
    if (at == (span ? span->name : scanned_declared_around(file, at))) {
        return false;
    }
    if (goal <= LINE_RAN) {
        return (span || scanned_declared_around(file, at) ||
                *skip_space(file->line_starts[scanned_line_of(file, at) - 1]) == '#') &&
               execution_reached(execution, file, at, false, goal);
    }
    if (!span || !execution_reached(execution, file, at, false,
                                    goal == IN_WORK ? LINE_RAN_WITH_VALUES : LINE_RAN_WITH_ASSERTS)) {
        return false;
    }
    const char *holder = word_at(execution, span->name);
    return goal == IN_WORK
               ? use_serves_work(execution, file, holder)
               : scanned_is_in_assert(span, at) || is_used(execution, (struct used_name){holder}, IN_ASSERT);
}

/* A member is reached through its class's name, through an object, or from within the class. */
static bool may_mean(struct used_name used, const struct scanned_file *file, const char *at)
{
    if (!used.class_name || (at > file->source.code && (at[-1] == '.' || at[-1] == '>'))) {
        return true;
    }
    const char *qualifier = scanned_qualifier(file, at);
    qualifier = qualifier || file != used.file ? qualifier : scanned_class_around(file, at);
    return qualifier && (word_is(qualifier, used.class_name) || *qualifier == '>');
}

/* While a name is being looked into, it counts as unused, which ends a circle. */
static bool is_used(struct execution *execution, struct used_name used, unsigned goal)
{
    const char *key =
        arena_format(&execution->arena, "%u %s::%s", goal, used.class_name ? used.class_name : "", used.name);
    if (shgeti(execution->uses, key) >= 0) {
        return shget(execution->uses, key);
    }
    shput(execution->uses, key, false);
    for (size_t i = 0; i < arrlenu(execution->compiled); i++) {
        const struct scanned_file *file = execution_file(execution, execution->compiled[i]);
        if (!file) {
            continue;
        }
        const char *code = file->source.code;
        for (const char *at = code; (at = scanned_find_word(code, at, used.name)) != NULL; at++) {
            if (may_mean(used, file, at) && use_meets(execution, file, at, goal)) {
                shput(execution->uses, key, true);
                return true;
            }
        }
    }
    return false;
}

bool execution_serves_assert(struct execution *execution, const char *function)
{
    return is_used(execution, (struct used_name){function}, IN_ASSERT);
}

bool execution_serves_work(struct execution *execution, const char *function)
{
    return is_used(execution, (struct used_name){function}, IN_WORK);
}
