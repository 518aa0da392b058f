#include "harness/source/scanned_file.h"

#include "harness/source/lexical.h"

void scanned_file_index(struct scanned_file *file)
{
    file->definitions = source_definitions(&file->source);
    arrput(file->line_starts, file->source.code);
    for (const char *at = file->source.code; *at != '\0'; at++) {
        if (isspace((unsigned char)*at) && source_count_lines(at, at + 1) > 0) {
            arrput(file->line_starts, at + 1);
        }
    }
}

void scanned_file_free(struct scanned_file *file)
{
    source_free(&file->source);
    arrfree(file->definitions);
    arrfree(file->line_starts);
}

unsigned scanned_line_of(const struct scanned_file *file, const char *at)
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

/* Where the word or sign before `at` starts, a bracketed list counting as one; `first` if there is none. */
static const char *token_before(const char *first, const char *at)
{
    while (at > first && isspace((unsigned char)at[-1])) {
        at--;
    }
    if (at > first && !is_word(at[-1])) {
        int depth = 0;
        do {
            at--;
            depth += (*at == ')') - (*at == '(');
        } while (at > first && depth > 0);
        return at;
    }
    while (at > first && is_word(at[-1])) {
        at--;
    }
    return at;
}

/* The `if`, `else` or `switch` that the block belongs to; NULL if it is any other block. */
static const char *condition_of(const char *first, const char *brace)
{
    const char *word = token_before(first, brace);
    word = *word == '(' ? token_before(first, word) : word;
    word = word_is(word, "constexpr") ? token_before(first, word) : word;
    return word_is(word, "if") || word_is(word, "else") || word_is(word, "switch") ? word : NULL;
}

static bool is_label(const char *at)
{
    return word_is(at, "case") || word_is(at, "default");
}

/* The labels of a switch that stand together, and the statements after them, round `at`. */
static struct stretch case_around(struct stretch block, const char *at)
{
    struct stretch inner = block;
    bool has_statement = true;
    for (const char *word = block.begin + 1; word < block.end;) {
        if (is_label(word) && has_statement && word > at) {
            inner.end = token_before(block.begin, word);
            break;
        }
        inner.begin = is_label(word) && has_statement ? word : inner.begin;
        has_statement = !is_label(word) && (has_statement || *word == ';' || *word == '{');
        word = *word == '{' ? skip_brackets(word) : next_token(word);
    }
    return inner;
}

struct block scanned_block_around(const struct definition_span *function, const char *at, bool is_between)
{
    struct block block = {{function->body, function->end - 1}};
    for (const char *open = function->body + 1; open < at; open++) {
        if (*open != '{' && !is_directive(open, "if") && !is_directive(open, "el")) {
            continue;
        }
        struct stretch inner = {open, *open == '{' ? skip_brackets(open) - 1 : skip_branch(open)};
        const char *condition = *open == '{' ? condition_of(function->body, open) : open;
        if ((at < inner.end || (is_between && at == inner.end)) && (condition || must_leave_code(inner))) {
            inner = condition && word_is(condition, "switch") ? case_around(inner, at) : inner;
            block = (struct block){inner, block.is_conditional || condition != NULL};
        }
    }
    block.may_vanish = !must_leave_code(block.stretch) || has_word(function->head, function->name, "constexpr") ||
                       has_word(function->head, function->name, "consteval");
    return block;
}

static bool is_include_guard(const char *directive)
{
    const char *name = skip_space(skip_word(skip_space(directive + 1))), *next = skip_space(skip_word(name));
    return is_directive(directive, "ifndef") && is_directive(next, "define") &&
           strncmp(skip_space(skip_word(skip_space(next + 1))), name, (size_t)(skip_word(name) - name)) == 0;
}

struct stretch scanned_branch_around(const struct scanned_file *file, const char *at)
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

const struct definition_span *scanned_definition_around(const struct scanned_file *file, const char *at,
                                                        bool is_between)
{
    for (const struct definition_span *span = file->definitions; span < file->definitions + arrlenu(file->definitions);
         span++) {
        if (span->head + is_between <= at && at < span->end) {
            return span;
        }
    }
    return NULL;
}

const char *scanned_declared_around(const struct scanned_file *file, const char *at)
{
    const char *line = skip_space(file->line_starts[scanned_line_of(file, at) - 1]), *start = line, *name = NULL;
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

bool scanned_is_in_assert(const struct definition_span *span, const char *at)
{
    for (const char *word = span ? span->body : at; word <= at; word = next_token(word)) {
        if (is_word(*word) && source_skip_assert(word) > at) {
            return true;
        }
    }
    return false;
}

const char *scanned_class_around(const struct scanned_file *file, const char *at)
{
    const char *name = NULL;
    for (const char *word = file->source.code; word < at; word = next_token(word)) {
        if (word_is(word, "struct") || word_is(word, "class")) {
            const char *own = skip_space(skip_word(word)), *open = own + strcspn(own, "{;,>(");
            name = is_word(*own) && *open == '{' && open < at && at < skip_brackets(open) ? own : name;
        }
    }
    return name;
}

const char *scanned_qualifier(const struct scanned_file *file, const char *at)
{
    const char *code = file->source.code;
    return at - code > 2 && at[-1] == ':' && at[-2] == ':' ? token_before(code, at - 2) : NULL;
}

const char *scanned_find_word(const char *code, const char *from, const char *word)
{
    while ((from = strstr(from, word)) != NULL && (!word_is(from, word) || (from > code && is_word(from[-1])))) {
        from++;
    }
    return from;
}
