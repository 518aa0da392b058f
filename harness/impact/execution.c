#include "harness/impact/execution.h"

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
            source_free(&file->source);
            arrfree(file->definitions);
            arrfree(file->line_starts);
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
    file->definitions = source_definitions(&file->source);
    arrput(file->line_starts, file->source.code);
    for (const char *at = file->source.code; *at != '\0'; at++) {
        if (isspace((unsigned char)*at) && source_count_lines(at, at + 1) > 0) {
            arrput(file->line_starts, at + 1);
        }
    }
    return file;
}

static unsigned line_of(const struct scanned_file *file, const char *at)
{
    size_t low = 0, high = arrlenu(file->line_starts);
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (file->line_starts[middle] <= at) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return (unsigned)low;
}

static const char *next_token(const char *at)
{
    return is_word(*at) ? skip_word(at) : at + 1;
}

static bool has_word(const char *begin, const char *end, const char *word)
{
    while (begin < end && !word_is(begin, word)) {
        begin = next_token(begin);
    }
    return begin < end;
}

/* Part of a file's code. */
struct stretch {
    const char *begin, *end;
};

/* Whether it calls anything, outside the statements that the compiler works out. An assert may be one of those. */
static bool must_leave_code(struct stretch stretch)
{
    static const char *const no_calls[] = {
        "if",      "for", "while", "switch", "return", "sizeof", "static_cast", "reinterpret_cast", "to_underlying",
        "defined", "void"};
    for (const char *at = stretch.begin; at < stretch.end; at = next_token(at)) {
        if (!is_word(*at)) {
            continue;
        }
        const char *after = skip_space(skip_word(at));
        bool is_call = *after == '(' || (*after == '<' && strncmp(after + strcspn(after, "(;{") - 1, ">(", 2) == 0) ||
                       text_starts_with(at, "TT_") || text_starts_with(at, "TTI_");
        for (size_t i = 0; i < COUNT_OF(no_calls); i++) {
            is_call &= !word_is(at, no_calls[i]);
        }
        if (word_is(at, "constexpr") || word_is(at, "static_assert") || source_skip_assert(at)) {
            at = (*after == '(' ? skip_brackets(after) : skip_to(at, ";")) - 1;
        } else if (is_call) {
            return true;
        }
    }
    return false;
}

static bool is_directive(const char *at, const char *start)
{
    return *at == '#' && text_starts_with(skip_space(at + 1), start);
}

/* Where the branch of an #if that starts at `at` ends. */
static const char *skip_branch(const char *at)
{
    unsigned depth = 0;
    for (at++; *at != '\0' && (depth > 0 || !(is_directive(at, "el") || is_directive(at, "endif"))); at++) {
        depth += (unsigned)is_directive(at, "if") - (unsigned)is_directive(at, "endif");
    }
    return at;
}

/* The innermost block or branch within `outer` that holds `at` and must leave code; else `outer`. */
static struct stretch block_around(struct stretch outer, const char *at, bool is_between)
{
    for (const char *open = outer.begin + 1; open < at; open++) {
        if (*open == '{' || is_directive(open, "if") || is_directive(open, "el")) {
            const struct stretch inner = {open, *open == '{' ? skip_brackets(open) - 1 : skip_branch(open)};
            if (at < inner.end || (is_between && at == inner.end)) {
                outer = must_leave_code(inner) ? inner : outer;
            }
        }
    }
    return outer;
}

static bool is_include_guard(const char *directive)
{
    const char *name = skip_space(skip_word(skip_space(directive + 1))), *next = skip_space(skip_word(name));
    return is_directive(directive, "ifndef") && is_directive(next, "define") &&
           strncmp(skip_space(skip_word(skip_space(next + 1))), name, (size_t)(skip_word(name) - name)) == 0;
}

/* The innermost branch of an #if that holds `at`, below its directive; or no stretch. */
static struct stretch branch_around(const struct scanned_file *file, const char *at)
{
    struct stretch branch = {0};
    for (const char *open = file->source.code; (open = strchr(open, '#')) != NULL && open < at; open++) {
        if ((is_directive(open, "if") || is_directive(open, "el")) && !is_include_guard(open)) {
            const struct stretch inner = {open + strcspn(open, "\n"), skip_branch(open)};
            branch = inner.begin < at && at < inner.end ? inner : branch;
        }
    }
    return branch;
}

static const struct definition_span *definition_around(const struct scanned_file *file, const char *at, bool is_between)
{
    for (const struct definition_span *span = file->definitions; span < file->definitions + arrlenu(file->definitions);
         span++) {
        if (span->head + is_between <= at && at < span->end) {
            return span;
        }
    }
    return NULL;
}

/* The name that the line declares, or the statement that the line continues; NULL if it is no declaration. */
static const char *declared_around(const struct scanned_file *file, const char *at)
{
    const char *line = skip_space(file->line_starts[line_of(file, at) - 1]), *start = line, *name = NULL;
    while (*line != '#' && start > file->source.code && !strchr(";{},#", start[-1])) {
        start--;
    }
    start = start > file->source.code && start[-1] == '#' ? line : start;
    for (; *line != '#' && *start != '\0' && !strchr("=;,[{(}#", *start); start = next_token(start)) {
        if (*start == ':' && start[1] != ':' && start[-1] != ':') {
            break;
        }
        name = is_word(*start) && !isdigit((unsigned char)*start) ? start : name;
    }
    return name;
}

static const char *word_at(struct execution *execution, const char *at)
{
    return at ? arena_format(&execution->arena, "%.*s", (int)(skip_word(at) - at), at) : NULL;
}

static struct stretch block_of(const struct definition_span *function, const char *at, bool is_between)
{
    return block_around((struct stretch){function->body, function->end - 1}, at, is_between);
}

struct surroundings execution_surroundings(struct execution *execution, const struct scanned_file *file, const char *at,
                                           bool is_between)
{
    const struct definition_span *span = definition_around(file, at, is_between);
    if (!span) {
        return (struct surroundings){is_between ? NULL : word_at(execution, declared_around(file, at)),
                                     .line = line_of(file, at)};
    }
    const char *begin = span->is_macro ? span->body : block_of(span, at, is_between).begin;
    return (struct surroundings){word_at(execution, span->name), !span->is_macro,
                                 line_of(file, begin == span->body ? span->name : begin)};
}

static unsigned lines_of(const struct execution *execution, const struct scanned_file *file, struct stretch stretch)
{
    return coverage_of(execution->session->coverage, file->name, line_of(file, stretch.begin),
                       line_of(file, stretch.end));
}

static bool is_in_assert(const struct definition_span *span, const char *at)
{
    for (const char *word = span ? span->body : at; word <= at; word = next_token(word)) {
        if (is_word(*word) && source_skip_assert(word) > at) {
            return true;
        }
    }
    return false;
}

bool execution_compiled(struct execution *execution, const struct scanned_file *file, const char *at)
{
    const struct stretch branch = branch_around(file, at);
    return branch.begin ? lines_of(execution, file, branch) != 0
                        : text_starts_with(file->name, DRIVERS) ||
                              compiler_has_read(builder_compiler(execution->session->builder), file->name);
}

static bool is_used(struct execution *execution, const char *name, unsigned goal);

bool execution_reached(struct execution *execution, const struct scanned_file *file, const char *at, bool is_between,
                       unsigned how)
{
    const struct definition_span *span = definition_around(file, at, is_between);
    const unsigned own = is_between ? 0 : lines_of(execution, file, (struct stretch){at, at});
    /* The code on an assert's line may be its trap alone. */
    if ((own & how) || (own && !is_in_assert(span, at))) {
        return own & how;
    }
    if (span && !span->is_macro) {
        struct stretch block = block_of(span, at, is_between);
        const bool is_constexpr =
            has_word(span->head, span->name, "constexpr") || has_word(span->head, span->name, "consteval");
        const bool may_vanish = is_constexpr || !must_leave_code(block);
        /* The line that opens an inner block has the code that decides whether to enter it. */
        block.begin = block.begin == span->body ? span->name : skip_space(block.begin + 1);
        const unsigned lines = lines_of(execution, file, block);
        if ((lines & how) || !may_vanish) {
            return lines & how;
        }
    }
    if (!execution_compiled(execution, file, span ? span->name : at)) {
        return false;
    }
    const char *name = execution_surroundings(execution, file, at, is_between).name;
    if (name) {
        return is_used(execution, name, how);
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
    return is_used(execution, holder, IN_WORK);
}

static bool use_meets(struct execution *execution, const struct scanned_file *file, const char *at, unsigned goal)
{
    const struct definition_span *span = definition_around(file, at, false);
    if (at == (span ? span->name : declared_around(file, at))) {
        return false;
    }
    if (goal <= LINE_RAN) {
        return (span || declared_around(file, at) || *skip_space(file->line_starts[line_of(file, at) - 1]) == '#') &&
               execution_reached(execution, file, at, false, goal);
    }
    if (!span || !execution_reached(execution, file, at, false,
                                    goal == IN_WORK ? LINE_RAN_WITH_VALUES : LINE_RAN_WITH_ASSERTS)) {
        return false;
    }
    const char *holder = word_at(execution, span->name);
    return goal == IN_WORK ? use_serves_work(execution, file, holder)
                           : is_in_assert(span, at) || is_used(execution, holder, IN_ASSERT);
}

/* While a name is being looked into, it counts as unused, which ends a circle. */
static bool is_used(struct execution *execution, const char *name, unsigned goal)
{
    const char *key = arena_format(&execution->arena, "%u %s", goal, name);
    if (shgeti(execution->uses, key) >= 0) {
        return shget(execution->uses, key);
    }
    shput(execution->uses, key, false);
    for (size_t i = 0; i < arrlenu(execution->compiled); i++) {
        const struct scanned_file *file = execution_file(execution, execution->compiled[i]);
        for (const char *at = file ? file->source.code : ""; (at = strstr(at, name)) != NULL; at += strlen(name)) {
            if (word_is(at, name) && (at == file->source.code || !is_word(at[-1])) &&
                use_meets(execution, file, at, goal)) {
                shput(execution->uses, key, true);
                return true;
            }
        }
    }
    return false;
}

bool execution_serves_assert(struct execution *execution, const char *function)
{
    return is_used(execution, function, IN_ASSERT);
}

bool execution_serves_work(struct execution *execution, const char *function)
{
    return is_used(execution, function, IN_WORK);
}
