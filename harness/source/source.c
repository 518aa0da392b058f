#include "harness/source/source.h"

#include <ctype.h>
#include <string.h>

#include "base/files.h"
#include "harness/source/lexical.h"

enum { SOURCE_BYTES_MAX = 16 << 20, CONDITIONALS_MAX = 64 };
/* Stands for the line break after a backslash, which counts as a line and does not end a directive. */
#define JOINED_LINE '\v'

static size_t word_among(const char *at, const char *const *words, size_t count)
{
    size_t i = 0;
    while (i < count && (*at != *words[i] || !word_is(at, words[i]))) {
        i++;
    }
    return i;
}

unsigned source_count_lines(const char *begin, const char *end)
{
    unsigned count = 0;
    for (; begin < end; begin++) {
        count += *begin == '\n' || *begin == JOINED_LINE;
    }
    return count;
}

static void blank(char *begin, size_t size)
{
    for (char *at = begin; at < begin + size; at++) {
        *at = *at == '\n' || *at == JOINED_LINE ? JOINED_LINE : ' ';
    }
}

static void join_lines(char *text)
{
    for (char *at = text; (at = strpbrk(at, "\\\v")) != NULL; at++) {
        const size_t gap = *at == '\\' && at[1] == '\r' ? 2 : 1;
        if (*at == JOINED_LINE) {
            *at = ' ';
        } else if (at[gap] == '\n') {
            memset(at, ' ', gap);
            at += gap;
            *at = JOINED_LINE;
        }
    }
}

/* From an opening quote to the closing one, or to where the literal breaks off. */
static size_t literal_size(const char *at, bool raw)
{
    if (raw) {
        const size_t tag = strcspn(at + 1, "(");
        for (const char *end = at; (end = strchr(end + 1, ')')) != NULL;) {
            if (strncmp(end + 1, at + 1, tag) == 0 && end[1 + tag] == '"') {
                return (size_t)(end - at) + 1 + tag;
            }
        }
    }
    size_t size = 1;
    while (at[size] != '\0' && at[size] != '\n' && at[size] != *at) {
        size += at[size] == '\\' && at[size + 1] != '\0' ? 2 : 1;
    }
    return size;
}

static size_t comment_size(const char *at)
{
    const char *end = text_starts_with(at, "/*") ? strstr(at + 2, "*/") : NULL;
    return end ? (size_t)(end + 2 - at) : text_starts_with(at, "//") ? strcspn(at, "\n") : 0;
}

/* Whether the quote at `at` separates the digits of a number. */
static bool is_in_number(const char *code, size_t at)
{
    size_t start = at;
    while (start > 0 && (is_word(code[start - 1]) || code[start - 1] == '\'')) {
        start--;
    }
    return isdigit((unsigned char)code[start]);
}

static void blank_comments_and_literals(char *text, char *code)
{
    for (size_t at = 0; text[at += strcspn(text + at, "/\"'")] != '\0';) {
        const char c = text[at];
        const size_t comment = c == '/' ? comment_size(text + at) : 0;
        if (comment > 0) {
            blank(text + at, comment);
            blank(code + at, comment);
            at += comment;
        } else if (c == '"' || (c == '\'' && !is_in_number(code, at))) {
            const size_t size = literal_size(text + at, c == '"' && at > 0 && text[at - 1] == 'R');
            blank(code + at + 1, size - 1);
            at += size + (text[at + size] == c);
        } else {
            at++;
        }
    }
}

static void blank_out(struct source *source)
{
    text_add(&source->text, "\n");
    join_lines(source->text.bytes);
    source->code = memcpy(memory_new(source->text.size + 1, 1), source->text.bytes, source->text.size);
    blank_comments_and_literals(source->text.bytes, source->code);
}

bool source_read(const char *path, struct source *source, struct error *error)
{
    *source = (struct source){0};
    if (!file_read(path, SOURCE_BYTES_MAX, &source->text, error)) {
        text_free(&source->text);
        return false;
    }
    blank_out(source);
    return true;
}

void source_parse(const char *contents, struct source *source)
{
    *source = (struct source){0};
    text_add_bytes(&source->text, contents, strlen(contents));
    blank_out(source);
}

void source_free(struct source *source)
{
    text_free(&source->text);
    free(source->code);
}

/* The text that [begin, end) of the code stands for, with each run of white space made one space, or none. */
static const char *excerpt(const struct source *source, const char *begin, const char *end, bool spaced,
                           struct arena *arena)
{
    char *copy = arena_new(arena, (size_t)(end - begin) + 1, 1);
    size_t size = 0;
    bool gap = false;
    for (ptrdiff_t at = begin - source->code; at < end - source->code; at++) {
        const char c = source->text.bytes[at];
        if (isspace((unsigned char)c)) {
            gap = spaced && size > 0 && copy[size - 1] != '(';
            continue;
        }
        if (gap && c != ')' && c != ',') {
            copy[size++] = ' ';
        }
        gap = false;
        copy[size++] = c;
    }
    return copy;
}

const char *source_skip_assert(const char *at)
{
    static const char *const macros[] = {"LLK_ASSERT", "LLK_ASSERT_BLOCK", "LLK_PANIC", "ASSERT"};
    const char *bracket = skip_space(skip_word(at));
    return word_among(at, macros, COUNT_OF(macros)) < COUNT_OF(macros) && *bracket == '(' ? skip_brackets(bracket)
                                                                                          : NULL;
}

const char *source_line(const struct source *source, unsigned line)
{
    const char *at = source->code;
    for (unsigned here = 1; here < line && *at != '\0'; at++) {
        here += source_count_lines(at, at + 1);
    }
    return at;
}

const char *source_statement(const struct source *source, unsigned line, struct arena *arena)
{
    const char *at = source_line(source, line);
    return line == 0 ? "" : excerpt(source, at, skip_to(at, ";{"), true, arena);
}

struct name {
    const char *begin, *end;
};

/* Where the reader is among the braces. */
struct nesting {
    const char *head;   /* outside a function: where the present declaration began */
    struct name holder; /* inside one: its name, */
    const char *body;   /* its opening brace, */
    int depth;          /* and how many braces are open */
};

static const char *skip_directive(const char *at)
{
    return at + strcspn(at, "\n");
}

static const char *skip_directives(const char *at)
{
    while (*(at = skip_space(at)) == '#') {
        at = skip_directive(at);
    }
    return at;
}

static const char *skip_template_arguments(const char *at, const char *end)
{
    int depth = 0;
    do {
        depth += (*at == '<') - (*at == '>');
        at = *at == '(' ? skip_brackets(at) : at + 1;
    } while (at < end && depth > 0);
    return at;
}

/* The function, or the variable holding a lambda, that [at, end) declares. A class or a namespace has no name here. */
static struct name declared_name(const char *at, const char *end)
{
    static const char *const decorations[] = {"__attribute__", "alignas", "decltype", "noexcept", "explicit"};
    struct name word = {0}, function = {0};
    while ((at = skip_space(at)) < end) {
        const bool starts_trailer = text_starts_with(at, "->") || *at == ':' || word_is(at, "requires");
        if (text_starts_with(at, "::")) {
            at += 2;
        } else if (starts_trailer && function.begin) {
            break;
        } else if (word_is(at, "operator")) {
            const char *symbol = skip_space(skip_word(at));
            return (struct name){at, *symbol == '(' ? skip_brackets(symbol) : symbol + strcspn(symbol, "(")};
        } else if (is_word(*at)) {
            const bool decorates = word_among(at, decorations, COUNT_OF(decorations)) < COUNT_OF(decorations);
            word = decorates || word_is(at, "requires") ? (struct name){0} : (struct name){at, skip_word(at)};
            at = skip_word(at);
        } else if (*at == '=') {
            return word;
        } else if (*at == '(' || *at == '[') {
            function = *at == '(' && word.begin ? word : function;
            word = (struct name){0};
            at = skip_brackets(at);
        } else {
            at = *at == '<' ? skip_template_arguments(at, end) : *at == '#' ? skip_directive(at) : at + 1;
        }
    }
    return function;
}

/* Takes in the character at `at`, and returns where to go on. */
static const char *follow_nesting(struct nesting *nesting, const char *at)
{
    if (nesting->depth > 0) {
        nesting->depth += (*at == '{') - (*at == '}');
        /* Braces that are followed by more initialised a member, and the constructor's body is still to come. */
        if (nesting->depth == 0 && !strchr(",{", *skip_space(at + 1))) {
            nesting->head = at + 1;
        }
    } else if (*at == '(') {
        return skip_brackets(at); /* default arguments may have braces */
    } else if (*at == '{' && (nesting->holder = declared_name(nesting->head, at)).begin) {
        nesting->body = at;
        nesting->depth = 1;
    } else if (*at == '{' || *at == '}' || *at == ';') {
        nesting->head = at + 1;
    }
    return at + 1;
}

struct reader {
    const struct source *source;
    const char *const *macros;
    size_t macro_count;
    struct arena *arena;
    struct macro_use *uses;
    struct definition_span *definitions;
    struct nesting nesting;
    /* The branches of an #if may each open the same brace, so each starts as the first did. */
    struct nesting at_if[CONDITIONALS_MAX];
    size_t open_ifs;
};

/* `defined` is the macro whose definition the word lies in, if any. */
static void read_word(struct reader *reader, const char *at, struct name defined)
{
    const size_t macro = word_among(at, reader->macros, reader->macro_count);
    const char *bracket = skip_space(skip_word(at));
    if (macro == reader->macro_count || *bracket != '(') {
        return;
    }
    const struct source *source = reader->source;
    const char *end = skip_brackets(bracket), *after = skip_space(end);
    const bool in_function = !defined.begin && reader->nesting.depth > 0;
    const struct name holder = in_function ? reader->nesting.holder : defined;
    const unsigned line = 1 + source_count_lines(source->code, at);
    const struct macro_use use = {
        .macro = macro,
        .line = line,
        .last_line = line + source_count_lines(at, end),
        .text = excerpt(source, at, end, true, reader->arena),
        .first_argument = excerpt(source, bracket + 1, skip_to(bracket + 1, ","), false, reader->arena),
        .holder = holder.begin ? excerpt(source, holder.begin, holder.end, true, reader->arena) : "",
        .in_definition = defined.begin != NULL,
        .is_whole_body =
            in_function && skip_space(reader->nesting.body + 1) == at && *after == ';' && *skip_space(after + 1) == '}',
    };
    arrput(reader->uses, use);
}

static const char *read_directive(struct reader *reader, const char *hash)
{
    const char *keyword = skip_space(hash + 1), *end = skip_directive(hash);
    if (word_is(keyword, "define")) {
        const char *name = skip_space(skip_word(keyword));
        const struct name defined = {name, skip_word(name)};
        arrput(reader->definitions, ((struct definition_span){name, defined.end, end, true, hash}));
        for (const char *at = defined.end; at < end; at = is_word(*at) ? skip_word(at) : at + 1) {
            read_word(reader, at, defined);
        }
    } else if (text_starts_with(keyword, "if")) {
        reader->at_if[reader->open_ifs++ % CONDITIONALS_MAX] = reader->nesting;
    } else if (text_starts_with(keyword, "el") && reader->open_ifs > 0) {
        const struct nesting *at_if = &reader->at_if[(reader->open_ifs - 1) % CONDITIONALS_MAX];
        if (at_if->depth != reader->nesting.depth) {
            reader->nesting = *at_if;
            reader->nesting.head = end;
        }
    } else if (word_is(keyword, "endif") && reader->open_ifs > 0) {
        reader->open_ifs--;
    }
    return end;
}

/* An operator has no plain name, and what is assigned to a variable has no parameters after the name. */
static void note_closed_body(struct reader *reader, const char *end)
{
    const struct name name = reader->nesting.holder;
    if (skip_word(name.begin) == name.end && !word_is(name.begin, "operator") && strchr("(<", *skip_space(name.end))) {
        arrput(reader->definitions, ((struct definition_span){name.begin, reader->nesting.body, end, false,
                                                              skip_directives(reader->nesting.head)}));
    }
}

static void read_all(struct reader *reader)
{
    reader->nesting.head = reader->source->code;
    for (const char *at = reader->source->code; *(at = skip_space(at)) != '\0';) {
        if (*at == '#') {
            at = read_directive(reader, at);
        } else if (is_word(*at)) {
            read_word(reader, at, (struct name){0});
            at = skip_word(at);
        } else {
            if (*at == '}' && reader->nesting.depth == 1) {
                note_closed_body(reader, at + 1);
            }
            at = follow_nesting(&reader->nesting, at);
        }
    }
}

struct macro_use *source_macro_uses(const struct source *source, const char *const *macros, size_t macro_count,
                                    struct arena *arena)
{
    struct reader reader = {source, macros, macro_count, arena};
    read_all(&reader);
    arrfree(reader.definitions);
    return reader.uses;
}

struct definition_span *source_definitions(const struct source *source)
{
    struct reader reader = {source};
    read_all(&reader);
    return reader.definitions;
}

const char **source_named_headers(const char *text, struct arena *arena)
{
    const char **headers = NULL;
    for (const char *at = text; (at = strstr(at, "include")) != NULL;) {
        at += strlen("include");
        at += text_starts_with(at, "_next") ? strlen("_next") : 0;
        at += strspn(at, " \t(");
        if (*at == '"' || *at == '<') {
            const size_t length = 1 + strcspn(at + 1, *at == '"' ? "\"\n" : ">\n");
            arrput(headers, arena_format(arena, "%.*s", (int)length, at));
        }
    }
    return headers;
}
