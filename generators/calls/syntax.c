#include "generators/calls/syntax.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <xxhash.h>

struct parser {
    const char *at, *line_start, *file;
    unsigned line, depth, brackets;
    struct arena *arena;
    struct error *error;
    bool has_failed;
};

void syntax_error(const struct syntax *at, struct error *error, const char *format, ...)
{
    char place[sizeof error->place], cause[sizeof error->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    snprintf(place, sizeof place, "%s:%u", at->file, at->line);
    error_set(error, place, "docs/ops.md shows how calls and their descriptions are written", "%s", cause);
}

static struct syntax node_here(const struct parser *parser, enum syntax_kind kind, const char *text)
{
    const uint64_t site = XXH3_64bits_withSeed(parser->line_start, strcspn(parser->line_start, "\n"),
                                               (uint64_t)(parser->at - parser->line_start));
    return (struct syntax){kind, text, .file = parser->file, .line = parser->line, .site = site};
}

/* Nothing more is read after the first mistake. */
static struct syntax fail(struct parser *parser, const char *what)
{
    const struct syntax here = node_here(parser, SYNTAX_LITERAL, NULL);
    const int shown = (int)strcspn(parser->at, "\n");
    if (!parser->has_failed) {
        syntax_error(&here, parser->error, shown ? "%s at '%.*s'" : "%s at the end of the line%.*s", what,
                     shown < 30 ? shown : 30, parser->at);
    }
    parser->has_failed = true;
    parser->at = parser->line_start = "";
    return here;
}

static void next_line(struct parser *parser)
{
    parser->line_start = ++parser->at;
    parser->line++;
}

/* Within brackets, a line goes on. */
static void skip_space(struct parser *parser)
{
    for (;;) {
        parser->at += strspn(parser->at, " \t\r");
        parser->at += *parser->at == '#' ? strcspn(parser->at, "\n") : 0;
        if (*parser->at != '\n' || parser->brackets == 0) {
            return;
        }
        next_line(parser);
    }
}

static size_t word_length(const char *at)
{
    size_t length = 0;
    while (isalpha((unsigned char)at[length]) ||
           (length > 0 && (at[length] == '_' || isdigit((unsigned char)at[length])))) {
        length++;
    }
    return length;
}

static bool is_next(struct parser *parser, const char *token)
{
    skip_space(parser);
    const size_t length = strlen(token);
    return strncmp(parser->at, token, length) == 0 &&
           (!isalpha((unsigned char)*token) || word_length(parser->at) == length) &&
           (strcmp(token, "=") != 0 || parser->at[1] != '=');
}

static bool take(struct parser *parser, const char *token)
{
    const bool is_there = is_next(parser, token);
    parser->at += is_there ? strlen(token) : 0;
    parser->brackets += is_there && strchr("([", *token);
    parser->brackets -= is_there && strchr(")]", *token);
    return is_there;
}

static void expect(struct parser *parser, const char *token)
{
    if (!take(parser, token)) {
        fail(parser, arena_format(parser->arena, "'%s' is missing", token));
    }
}

static const char *take_word(struct parser *parser)
{
    skip_space(parser);
    const size_t length = word_length(parser->at);
    if (length == 0) {
        fail(parser, "a name or a value is missing");
        return "";
    }
    parser->at += length;
    return arena_format(parser->arena, "%.*s", (int)length, parser->at - length);
}

static struct syntax with_operands(struct parser *parser, struct syntax node, const struct syntax *operands,
                                   size_t count)
{
    node.operands = arena_copy(parser->arena, operands, count, sizeof *operands);
    node.count = count;
    return node;
}

static struct syntax parse_expression(struct parser *parser);
static struct syntax parse_operators(struct parser *parser, size_t level);

static struct syntax parse_argument(struct parser *parser)
{
    skip_space(parser);
    const char *after = parser->at + word_length(parser->at);
    after += strspn(after, " ");
    const char *keyword = after[0] == '=' && after[1] != '=' ? take_word(parser) : NULL;
    if (keyword) {
        expect(parser, "=");
    }
    struct syntax argument = parse_expression(parser);
    argument.keyword = keyword;
    return argument;
}

/* Those that follow `first`, up to the closing bracket. */
static struct syntax parse_items(struct parser *parser, struct syntax node, struct syntax first, const char *end)
{
    struct syntax *items = NULL;
    arrput(items, first);
    while (((node.kind == SYNTAX_CALL && arrlenu(items) == 1) || take(parser, ",")) && !is_next(parser, end) &&
           !parser->has_failed) {
        const struct syntax item = node.kind == SYNTAX_CALL ? parse_argument(parser) : parse_expression(parser);
        if (arrlast(items).keyword && !item.keyword) {
            fail(parser, "an argument with no keyword follows one that has one");
        }
        arrput(items, item);
    }
    expect(parser, end);
    node = with_operands(parser, node, items, arrlenu(items));
    arrfree(items);
    return node;
}

/* A tuple is a list. */
static struct syntax parse_brackets(struct parser *parser, const char *end)
{
    struct syntax list = node_here(parser, SYNTAX_LIST, NULL);
    if (take(parser, end)) {
        return list;
    }
    struct syntax operands[3] = {parse_expression(parser)};
    if (*end == ')' && take(parser, end)) {
        return operands[0];
    }
    if (!take(parser, "for")) {
        return parse_items(parser, list, operands[0], end);
    }
    list.kind = SYNTAX_COMPREHENSION;
    list.text = take_word(parser);
    expect(parser, "in");
    operands[1] = parse_operators(parser, 0);
    const bool has_condition = take(parser, "if");
    if (has_condition) {
        operands[2] = parse_operators(parser, 0);
    }
    expect(parser, end);
    return with_operands(parser, list, operands, 2 + has_condition);
}

static struct syntax parse_number(struct parser *parser)
{
    struct syntax node = node_here(parser, SYNTAX_LITERAL, NULL);
    char *end, *real_end;
    const double real = strtod(parser->at, &real_end);
    errno = 0;
    const int64_t integer = strtoll(parser->at, &end, parser->at[1] == 'x' ? 16 : 10);
    node.literal = real_end > end ? (struct value){VALUE_REAL, .real = real} : value_integer(integer);
    if (real_end > end ? !isfinite(real) : errno != 0) {
        return fail(parser, "the number is too large");
    }
    parser->at = real_end > end ? real_end : end;
    return node;
}

static struct syntax parse_string(struct parser *parser)
{
    struct syntax node = node_here(parser, SYNTAX_LITERAL, NULL);
    const char *text = parser->at + 1;
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || (text[length] && strchr("_-+ ", text[length]))) {
        length++;
    }
    if (text[length] != *parser->at) {
        return fail(parser, "a string may hold only letters, digits, spaces, _, + and -");
    }
    node.literal = (struct value){VALUE_STRING, .text = arena_format(parser->arena, "%.*s", (int)length, text)};
    parser->at = text + length + 1;
    return node;
}

static struct syntax parse_atom(struct parser *parser)
{
    static const struct {
        const char *word;
        struct value value;
    } constants[] = {
        {"None", {VALUE_NONE}}, {"False", {VALUE_FLAG}}, {"True", {VALUE_FLAG, 1}}, {"omit", {VALUE_OMITTED}}};
    if (take(parser, "(") || take(parser, "[")) {
        return parse_brackets(parser, parser->at[-1] == '(' ? ")" : "]");
    }
    if (isdigit((unsigned char)*parser->at)) {
        return parse_number(parser);
    }
    if (*parser->at == '"' || *parser->at == '\'') {
        return parse_string(parser);
    }
    struct syntax node = node_here(parser, SYNTAX_NAME, NULL);
    node.text = take_word(parser);
    for (size_t i = 0; i < COUNT_OF(constants); i++) {
        if (strcmp(node.text, constants[i].word) == 0) {
            node.kind = SYNTAX_LITERAL;
            node.literal = constants[i].value;
        }
    }
    return node;
}

static struct syntax parse_subscript(struct parser *parser, struct syntax list)
{
    struct syntax node = node_here(parser, SYNTAX_INDEX, NULL), none = node_here(parser, SYNTAX_LITERAL, NULL);
    none.literal.kind = VALUE_NONE;
    struct syntax operands[3] = {list, is_next(parser, ":") ? none : parse_expression(parser), none};
    if (take(parser, ":")) {
        node.kind = SYNTAX_SLICE;
        operands[2] = is_next(parser, "]") ? none : parse_expression(parser);
    }
    expect(parser, "]");
    return with_operands(parser, node, operands, node.kind == SYNTAX_SLICE ? 3 : 2);
}

/* Each step to the right, here and among operators, makes the tree one deeper. */
static bool deepens(struct parser *parser)
{
    if (++parser->depth > SYNTAX_DEPTH_MAX) {
        fail(parser, arena_format(parser->arena, "the expression is more than %d deep", SYNTAX_DEPTH_MAX));
    }
    return !parser->has_failed;
}

static struct syntax parse_postfix(struct parser *parser)
{
    struct syntax node = parse_atom(parser);
    while ((is_next(parser, "(") || is_next(parser, "[") || is_next(parser, ".")) && deepens(parser)) {
        if (take(parser, "(")) {
            node = parse_items(parser, node_here(parser, SYNTAX_CALL, NULL), node, ")");
        } else if (take(parser, "[")) {
            node = parse_subscript(parser, node);
        } else {
            expect(parser, ".");
            node = with_operands(parser, node_here(parser, SYNTAX_ATTRIBUTE, take_word(parser)), &node, 1);
        }
    }
    return node;
}

/* From the loosest to the tightest. */
static const struct {
    bool is_prefix;
    const char *tokens[8];
} levels[] = {{false, {"or"}},     {false, {"and"}},
              {true, {"not"}},     {false, {"==", "!=", "<=", ">=", "<", ">", "in"}},
              {false, {"+", "-"}}, {false, {"*", "//", "/", "%"}},
              {true, {"-"}}};

static const char *take_operator(struct parser *parser, size_t level)
{
    const char *const *token = levels[level].tokens;
    while (*token && !take(parser, *token)) {
        token++;
    }
    return *token && deepens(parser) ? *token : NULL;
}

static struct syntax parse_operators(struct parser *parser, size_t level)
{
    if (level == COUNT_OF(levels)) {
        return parse_postfix(parser);
    }
    const unsigned depth = parser->depth;
    const char *token = levels[level].is_prefix ? take_operator(parser, level) : NULL;
    struct syntax operands[2] = {parse_operators(parser, token ? level : level + 1)};
    if (token) {
        operands[0] = with_operands(parser, node_here(parser, SYNTAX_OPERATOR, token), operands, 1);
    }
    while (!levels[level].is_prefix && (token = take_operator(parser, level))) {
        operands[1] = parse_operators(parser, level + 1);
        operands[0] = with_operands(parser, node_here(parser, SYNTAX_OPERATOR, token), operands, 2);
    }
    parser->depth = depth;
    return operands[0];
}

static struct syntax parse_expression(struct parser *parser)
{
    const unsigned depth = parser->depth;
    if (!deepens(parser)) {
        return node_here(parser, SYNTAX_LITERAL, NULL);
    }
    struct syntax operands[3] = {[1] = parse_operators(parser, 0)};
    if (take(parser, "if")) {
        operands[0] = parse_operators(parser, 0);
        expect(parser, "else");
        operands[2] = parse_expression(parser);
        operands[1] = with_operands(parser, node_here(parser, SYNTAX_CONDITIONAL, NULL), operands, 3);
    }
    parser->depth = depth;
    return operands[1];
}

/* Values with commas between them are a list, on either side of an assignment. */
static struct syntax parse_values(struct parser *parser)
{
    const struct syntax first = parse_expression(parser);
    struct syntax *items = NULL, list = node_here(parser, SYNTAX_LIST, NULL);
    arrput(items, first);
    while (take(parser, ",")) {
        const struct syntax item = parse_expression(parser);
        arrput(items, item);
    }
    list = arrlenu(items) == 1 ? first : with_operands(parser, list, items, arrlenu(items));
    arrfree(items);
    return list;
}

static struct syntax parse_statement(struct parser *parser)
{
    struct syntax operands[2] = {parse_values(parser)};
    if (!is_next(parser, "=")) {
        return operands[0];
    }
    bool are_names = operands[0].kind == SYNTAX_NAME || operands[0].kind == SYNTAX_LIST;
    for (size_t i = 0; i < operands[0].count; i++) {
        are_names &= operands[0].operands[i].kind == SYNTAX_NAME;
    }
    if (!are_names) {
        return fail(parser, "only names can be assigned to");
    }
    expect(parser, "=");
    operands[1] = parse_values(parser);
    return with_operands(parser, node_here(parser, SYNTAX_ASSIGNMENT, NULL), operands, 2);
}

bool syntax_parse(const char *source, const char *file, unsigned line, struct arena *arena, struct syntax *block,
                  struct error *error)
{
    struct parser parser = {source, source, arena_string(arena, file), line, .arena = arena, .error = error};
    struct syntax *statements = NULL;
    *block = node_here(&parser, SYNTAX_BLOCK, NULL);
    if (strlen(source) > SYNTAX_BYTES_MAX) {
        return syntax_fail(block, error, "this is longer than %d bytes", SYNTAX_BYTES_MAX);
    }
    for (skip_space(&parser); *parser.at; skip_space(&parser)) {
        if (*parser.at == '\n') {
            next_line(&parser);
            continue;
        }
        const struct syntax statement = parse_statement(&parser);
        arrput(statements, statement);
        if (!is_next(&parser, "\n") && *parser.at) {
            fail(&parser, "this cannot follow");
        }
    }
    *block = with_operands(&parser, *block, statements, arrlenu(statements));
    arrfree(statements);
    return !parser.has_failed;
}
