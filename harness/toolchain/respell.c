#include "harness/toolchain/respell.h"

#include "base/files.h"
#include "base/path.h"
#include "harness/source/lexical.h"
#include "harness/source/source.h"
#include "harness/toolchain/diagnostics.h"
#include "harness/toolchain/include_closure.h"

#define ATTRIBUTE "__attribute__"
#define MAYBE_UNUSED "[[maybe_unused]]"

/* A file that clang has found an error in. The offsets in `code` are those in `text`. */
struct refused {
    const struct run *run;
    const char *const *sources;
    size_t source_count;
    const struct diagnostic *error;
    const char *text, *code;
    size_t line, end; /* where the error's line starts, and where it ends, or else its statement or its head */
};

static const char *replace(const struct refused *file, size_t from, size_t to, const char *words)
{
    return arena_format(file->run->arena, "%.*s%s%s", (int)from, file->text, words, file->text + to);
}

/* From the < of `template <`. */
static bool has_only_defaults(const char *at, const char **end)
{
    bool all = true, has_default = false;
    for (int depth = 0; *at; at = *at == '(' ? skip_brackets(at) : at + 1) {
        depth += (*at == '<') - (*at == '>');
        has_default |= *at == '=';
        if (depth == 0 || (depth == 1 && *at == ',')) {
            all &= has_default;
            has_default = false;
        }
        if (depth == 0) {
            break;
        }
    }
    *end = at;
    return all;
}

static bool declares_defaulted(const char *code, const char *name)
{
    for (const char *at = code; (at = strstr(at, "template")) != NULL;) {
        at = skip_space(at + strlen("template"));
        if (*at != '<' || !has_only_defaults(at, &at)) {
            continue;
        }
        for (const char *stop = at + strcspn(at, "{;"); at < stop; at = is_word(*at) ? skip_word(at) : at + 1) {
            if (word_is(at, name) && *skip_space(skip_word(at)) == '(') {
                return true;
            }
        }
    }
    return false;
}

static bool is_defaulted_template(const struct refused *file, const char *name)
{
    struct text path = {0};
    bool found = false;
    for (size_t i = 0; !found && i < file->source_count; i++) {
        const char *real = run_real_path(file->run, file->sources[i], &path);
        struct source source;
        const struct index_map words = real ? sources_words(file->run->compiler->sources, real) : (struct index_map){0};
        if (index_map_get(&words, sources_word_key(name, strlen(name))) != INDEX_NONE &&
            source_read(real, &source, &(struct error){0})) {
            found = declares_defaulted(source.code, name);
            source_free(&source);
        }
    }
    text_free(&path);
    return found;
}

/* f(g) becomes f(g<>), if each template parameter of g has a default. */
static const char *name_specialisation(const struct refused *file)
{
    for (const char *at = file->code + file->line, *end; at < file->code + file->end; at = end + (end == at)) {
        end = skip_word(at);
        const char next = *skip_space(end);
        if (end > at && (next == ',' || next == ')') &&
            is_defaulted_template(file, arena_format(file->run->arena, "%.*s", (int)(end - at), at))) {
            return replace(file, (size_t)(end - file->code), (size_t)(end - file->code), "<>");
        }
    }
    return NULL;
}

/* [] __attribute__((a)) (int x) becomes [] (int x) __attribute__((a)). */
static const char *move_lambda_attribute(const struct refused *file)
{
    for (const char *at = file->code + file->line; at < file->code + file->end; at++) {
        const char *attribute = *at == ']' ? skip_space(at + 1) : "";
        const char *list =
            word_is(attribute, ATTRIBUTE) ? skip_space(skip_brackets(skip_space(skip_word(attribute)))) : "";
        if (*list == '(') {
            const size_t from = (size_t)(attribute - file->code), middle = (size_t)(list - file->code);
            const size_t to = (size_t)(skip_brackets(list) - file->code);
            return replace(file, from, to,
                           arena_format(file->run->arena, "%.*s %.*s", (int)(to - middle), file->text + middle,
                                        (int)(middle - from), file->text + from));
        }
    }
    return NULL;
}

/* x.template f() becomes x.f(), if f is no template. */
static const char *drop_template_keyword(const struct refused *file)
{
    const char *quoted = file->error->words + 1;
    const char *name = arena_format(file->run->arena, "%.*s", (int)strcspn(quoted, "'"), quoted);
    for (const char *at = file->code + file->line; at < file->code + file->end; at++) {
        const char *next = word_is(at, "template") ? skip_space(skip_word(at)) : "";
        if (word_is(next, name) && *skip_space(skip_word(next)) != '<') {
            return replace(file, (size_t)(at - file->code), (size_t)(skip_word(at) - file->code), "");
        }
    }
    return NULL;
}

/* [[maybe_unused]] goes, as from a template's parameter. It only silences a warning. */
static const char *drop_maybe_unused(const struct refused *file)
{
    const char *at = memmem(file->code + file->line, file->end - file->line, MAYBE_UNUSED, strlen(MAYBE_UNUSED));
    return at ? replace(file, (size_t)(at - file->code), (size_t)(at - file->code) + strlen(MAYBE_UNUSED), "") : NULL;
}

/* using A = T[n]; becomes a member type of a class (clang/configuration.h), if the function's parameters name A. clang
 * takes an array of no elements anywhere but where a template's arguments are put into a declaration. */
static const char *wrap_array_type(const struct refused *file)
{
    const char *head = arena_format(file->run->arena, "%.*s", (int)(file->end - file->line), file->code + file->line);
    for (const char *at = file->code; (at = strstr(at, "using ")) != NULL; at++) {
        const char *name = skip_space(skip_word(at)), *equals = skip_space(skip_word(name));
        const char *open = equals + strcspn(equals, "[;"), *close = skip_brackets(open);
        if (*equals == '=' && *open == '[' && *skip_space(close) == ';' &&
            text_mentions(head, arena_format(file->run->arena, "%.*s", (int)(skip_word(name) - name), name))) {
            const size_t type = (size_t)(equals + 1 - file->code), count = (size_t)(open + 1 - file->code);
            return replace(file, type, (size_t)(close - file->code),
                           arena_format(file->run->arena, " typename ::llkfuzz_array<%.*s, (%.*s)>::type",
                                        (int)(open - equals - 1), file->text + type, (int)(close - open - 2),
                                        file->text + count));
        }
    }
    return NULL;
}

static const struct rule {
    const char *words;    /* in clang's error */
    bool is_at_candidate; /* they are in its note on the function that a call did not match, which is what changes */
    const char *(*respell)(const struct refused *file);
} rules[] = {
    {"no matching function for call to", false, name_specialisation},
    {"expected body of lambda expression", false, move_lambda_attribute},
    {"following the 'template' keyword does not refer to a template", false, drop_template_keyword},
    {"an attribute list cannot appear here", false, drop_maybe_unused},
    {"zero-length arrays are not permitted", true, wrap_array_type},
};

/* #line can make an error name any file, so only those that were read are opened. */
static const char *read_original(const struct refused *file, const char *name, struct text *text)
{
    struct text path = {0};
    const char *real = run_real_path(file->run, name, &path);
    bool is_read = false;
    for (size_t i = 0; real && !is_read && i < file->source_count; i++) {
        is_read = strcmp(file->sources[i], name) == 0 && file_read(real, FILE_BYTES_MAX, text, &(struct error){0});
    }
    text_free(&path);
    return is_read ? text->bytes : NULL;
}

static bool respell_error(struct compile_file **respelled, struct refused file, struct place place,
                          const struct rule *rule)
{
    struct text text = {0};
    const char *name = path_tidy(file.run->arena, place.file), *changed = NULL;
    size_t copy = 0;
    while (copy < arrlenu(*respelled) && strcmp((*respelled)[copy].name, name) != 0) {
        copy++;
    }
    file.text = copy < arrlenu(*respelled) ? (*respelled)[copy].contents : read_original(&file, place.file, &text);
    if (file.text) {
        struct source source;
        source_parse(file.text, &source);
        file.code = source.code;
        file.line = (size_t)(source_line(&source, place.line) - source.code);
        const size_t line_length = strcspn(file.text + file.line, "\n"), length = strcspn(file.code + file.line, ";{");
        file.end = file.line + (length > line_length ? length : line_length);
        changed = rule->respell(&file);
        source_free(&source);
    }
    if (changed && copy == arrlenu(*respelled)) {
        arrput(*respelled, ((struct compile_file){name}));
    }
    if (changed) {
        (*respelled)[copy].contents = changed;
    }
    text_free(&text);
    return changed != NULL;
}

bool respell_errors(struct compile_file **respelled, const struct run *run, const char *messages,
                    const char *const *sources, size_t source_count)
{
    struct diagnostic *errors = diagnostics_parse(messages, run->arena);
    bool changed = false;
    for (const struct diagnostic *error = errors; error < errors + arrlen(errors); error++) {
        for (const struct rule *rule = rules; rule < rules + COUNT_OF(rules); rule++) {
            changed |= strstr(rule->is_at_candidate ? error->mismatch : error->words, rule->words) &&
                       respell_error(respelled, (struct refused){run, sources, source_count, error},
                                     rule->is_at_candidate ? error->candidate : error->place, rule);
        }
    }
    diagnostics_free(errors);
    return changed;
}
