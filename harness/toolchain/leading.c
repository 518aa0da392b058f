#include "harness/toolchain/leading.h"

#include "base/files.h"
#include "harness/source/lexical.h"
#include "harness/source/source.h"
#include "harness/toolchain/confine.h"

enum { NESTING_MAX = 8 };

/* One logical line of a source, without its comments. */
struct line {
    char *text;
    const char *directive; /* from its name on; NULL for code */
    const char *operand;
};

/* False at the end. */
static bool next_line(char **rest, struct line *line)
{
    do {
        line->text = strsep(rest, "\n");
    } while (line->text && !*skip_space(line->text));
    for (char *at = line->text; at && *at; at++) {
        *at = isspace((unsigned char)*at) ? ' ' : *at;
    }
    const char *start = line->text ? skip_space(line->text) : "";
    line->directive = *start == '#' ? skip_space(start + 1) : NULL;
    line->operand = line->directive ? skip_space(skip_word(line->directive)) : "";
    return line->text != NULL;
}

static bool is(const struct line *line, const char *directive)
{
    return line->directive && word_is(line->directive, directive);
}

static bool is_pragma_once(const struct line *line)
{
    return is(line, "pragma") && word_is(line->operand, "once");
}

/* The file's text without its comments, in the run's arena. */
static char *read_lines(const struct run *run, const char *name)
{
    const struct compile_file *generated = include_closure_generated(run, name);
    struct text path = {0};
    struct source source;
    const char *real = run_real_path(run, name, &path);
    if (generated || !real || !confine_check_source(run, name, &(struct error){0}) ||
        !source_read(real, &source, &(struct error){0})) {
        source_parse(generated ? generated->contents : "", &source);
    }
    char *text = arena_string(run->arena, text_string(&source.text));
    source_free(&source);
    text_free(&path);
    return text;
}

bool leading_take_macros(struct leading *leading, const char *name)
{
    const struct run *run = leading->closure.run;
    const size_t before = arrlenu(leading->macros);
    char *rest = read_lines(run, name);
    bool has_only_macros = include_closure_generated(run, name) != NULL;
    for (struct line line; has_only_macros && next_line(&rest, &line);) {
        has_only_macros = is(&line, "define") || is_pragma_once(&line);
        if (is(&line, "define")) {
            const char *end = skip_word(line.operand);
            end = *end == '(' ? skip_brackets(end) : end;
            arrput(leading->macros,
                   arena_format(run->arena, "-D%.*s=%s", (int)(end - line.operand), line.operand, skip_space(end)));
        }
    }
    if (!has_only_macros && leading->macros) {
        arrsetlen(leading->macros, before);
    }
    return has_only_macros;
}

/* Whether to include it twice is as to include it once. */
static bool is_guarded(const struct run *run, const char *name)
{
    char *rest = read_lines(run, name);
    struct line first, second;
    if (!next_line(&rest, &first) || is_pragma_once(&first)) {
        return true;
    }
    if (is(&first, "define")) {
        while (next_line(&rest, &first) && is(&first, "define")) {
        }
        return first.text == NULL;
    }
    const char *end = skip_word(first.operand);
    return is(&first, "ifndef") && next_line(&rest, &second) && is(&second, "define") &&
           word_is(second.operand, arena_format(run->arena, "%.*s", (int)(end - first.operand), first.operand));
}

/* An op's or a case's, and not the API's. */
static bool is_own(const char *name)
{
    return text_starts_with(name, "tree/ttnn/") || text_starts_with(name, "case/");
}

static bool add_file(struct leading *leading, const char *name, unsigned nesting);

/* False if nothing more may be added. */
static bool add_include(struct leading *leading, const char *includer, const struct line *line, bool may_follow,
                        unsigned nesting)
{
    const struct run *run = leading->closure.run;
    if (*line->operand != '"' && *line->operand != '<') {
        return false;
    }
    const char *header = arena_format(run->arena, "%.*s", 1 + (int)strcspn(line->operand + 1, "\">"), line->operand);
    const char *found = include_closure_find(&leading->closure, includer, header);
    if (found && may_follow && leading_take_macros(leading, found)) {
        return true;
    }
    const bool from_generated = found && may_follow && include_closure_generated(run, includer);
    if (from_generated && strcmp(found, header + 1) == 0 && !strchr(found, '/')) {
        return add_file(leading, found, nesting + 1);
    }
    if (from_generated && strcmp(found, header + 1) == 0 && !include_closure_generated(run, found)) {
        add_file(leading, found, nesting + 1);
        return false;
    }
    if (found && leading->is_api_only && is_own(found)) {
        return false;
    }
    if (found && !(is_guarded(run, found) && include_closure_add(&leading->closure, found))) {
        return false;
    }
    if (found) {
        text_add(&leading->text, "#include \"%s\"\n", found);
    } else {
        text_add(&leading->text, "%s\n", line->text);
    }
    return true;
}

static bool add_directive(struct leading *leading, const struct line *line, int *depth)
{
    static const char *const others[] = {"define", "undef", "elif", "else", "endif", "error"};
    const bool opens = is(line, "if") || is(line, "ifdef") || is(line, "ifndef");
    bool is_known = opens;
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        is_known |= is(line, others[i]);
    }
    if (!is_known || strstr(line->text, "__has_include")) {
        return is_pragma_once(line);
    }
    *depth += opens - is(line, "endif");
    if (is(line, "define") || is(line, "undef")) {
        arrput(leading->defined, arena_format(leading->closure.run->arena, "%.*s",
                                              (int)(skip_word(line->operand) - line->operand), line->operand));
    }
    text_add(&leading->text, "%s\n", line->text);
    return true;
}

/* What follows a generated file may come before that file's code, unless it has macros. Returns whether it may. */
static bool add_file(struct leading *leading, const char *name, unsigned nesting)
{
    const struct run *run = leading->closure.run;
    const bool is_generated = include_closure_generated(run, name) != NULL;
    char *rest = read_lines(run, name);
    size_t settled = leading->text.size; /* outside any #if */
    int depth = 0;
    bool goes_on = nesting < NESTING_MAX;
    struct line line;
    while (goes_on && next_line(&rest, &line)) {
        if (!line.directive && !(is_generated && !strchr(line.text, '{'))) {
            goes_on = is_generated && depth == 0 && !(rest && (strstr(rest, "define") || strstr(rest, "undef")));
            break;
        }
        if (line.directive) {
            goes_on = is(&line, "include") ? add_include(leading, name, &line, depth == 0, nesting)
                                           : add_directive(leading, &line, &depth);
        }
        settled = depth == 0 ? leading->text.size : settled;
    }
    leading->text.size = settled;
    text_add_bytes(&leading->text, "", 0);
    return goes_on;
}

void leading_add_file(struct leading *leading, const char *name)
{
    add_file(leading, name, 0);
}

bool leading_add_text(struct leading *leading, const char *text)
{
    const char **named = source_named_headers(text, leading->closure.run->arena);
    bool is_fit = true;
    for (size_t i = 0; is_fit && i < arrlenu(named); i++) {
        const char *found = include_closure_find(&leading->closure, "", named[i]);
        is_fit = !found || include_closure_add(&leading->closure, found);
    }
    arrfree(named);
    text_add(&leading->text, "%s", text);
    return is_fit;
}
