#include "generators/program/expression.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* No step may go further from zero, so none can overflow. */
#define MAGNITUDE_MAX (INT64_C(1) << 48)
#define SYNTAX "use integers, params, + - * / % and brackets"

struct parser {
    const char *at;
    const struct scope *scope;
    unsigned depth;
    struct error *error;
};

static bool parse_sum(struct parser *parser, int64_t *value);

static bool is_name_part(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (is_name_part(text[length])) {
        length++;
    }
    return length;
}

bool expression_is_name(const char *text)
{
    const size_t length = word_length(text);
    return length > 0 && length < EXPRESSION_NAME_BYTES_MAX && text[length] == '\0' && !isdigit((unsigned char)*text);
}

static char peek(struct parser *parser)
{
    while (isspace((unsigned char)*parser->at)) {
        parser->at++;
    }
    return *parser->at;
}

static bool take(struct parser *parser, char c)
{
    const bool found = peek(parser) == c;
    parser->at += found;
    return found;
}

static bool expected(const struct parser *parser, const char *what)
{
    if (*parser->at == '\0') {
        return error_fail(parser->error, NULL, SYNTAX, "%s is missing at the end", what);
    }
    return error_fail(parser->error, NULL, SYNTAX, "%s is expected at '%.16s'", what, parser->at);
}

static bool take_word(struct parser *parser, char word[EXPRESSION_NAME_BYTES_MAX])
{
    peek(parser);
    const size_t length = word_length(parser->at);
    if (length == 0 || length >= EXPRESSION_NAME_BYTES_MAX) {
        return expected(parser, "a number or a name");
    }
    memcpy(word, parser->at, length);
    word[length] = '\0';
    parser->at += length;
    return true;
}

static bool parse_word(struct parser *parser, int64_t *value)
{
    const struct scope *scope = parser->scope;
    char word[EXPRESSION_NAME_BYTES_MAX], name[EXPRESSION_NAME_BYTES_MAX];
    uint32_t number;
    if (!take_word(parser, word)) {
        return false;
    }
    if (isdigit((unsigned char)*word)) {
        if (!yaml_parse_number(word, &number)) {
            return error_fail(parser->error, NULL, "write it in decimal or with 0x", "%s is not a 32-bit number", word);
        }
        *value = number;
        return true;
    }
    if (!take(parser, '(')) {
        return scope->variable(scope->context, word, value, parser->error);
    }
    const bool named = scope->takes_name(word);
    int64_t argument = 0;
    return (named ? take_word(parser, name) : parse_sum(parser, &argument)) &&
           (take(parser, ')') || expected(parser, "')'")) &&
           scope->call(scope->context, word, named ? name : NULL, argument, value, parser->error);
}

static bool parse_factor(struct parser *parser, int64_t *value)
{
    if (++parser->depth > EXPRESSION_DEPTH_MAX) {
        return error_fail(parser->error, NULL, "simplify it", "it is nested more than %d deep", EXPRESSION_DEPTH_MAX);
    }
    bool ok;
    if (take(parser, '-')) {
        ok = parse_factor(parser, value);
        *value = ok ? -*value : 0;
    } else if (take(parser, '(')) {
        ok = parse_sum(parser, value) && (take(parser, ')') || expected(parser, "')'"));
    } else {
        ok = parse_word(parser, value);
    }
    parser->depth--;
    return ok;
}

static bool combine(struct parser *parser, char operation, int64_t *left, int64_t right)
{
    bool overflows = false;
    if (operation == '+' || operation == '-') {
        *left += operation == '+' ? right : -right;
    } else if (operation == '*') {
        overflows = __builtin_mul_overflow(*left, right, left);
    } else if (right == 0) {
        return error_fail(parser->error, NULL, "check the params", "it divides by zero");
    } else {
        const int64_t quotient = *left / right - (*left % right != 0 && (*left < 0) != (right < 0));
        *left = operation == '/' ? quotient : *left - quotient * right;
    }
    return (!overflows && *left <= MAGNITUDE_MAX && *left >= -MAGNITUDE_MAX) ||
           error_fail(parser->error, NULL, "use smaller numbers", "a step of it passes 2^48");
}

static bool parse_chain(struct parser *parser, const char *operations, bool (*operand)(struct parser *, int64_t *),
                        int64_t *value)
{
    if (!operand(parser, value)) {
        return false;
    }
    while (peek(parser) != '\0' && strchr(operations, *parser->at) != NULL) {
        const char operation = *parser->at++;
        int64_t right;
        if (!operand(parser, &right) || !combine(parser, operation, value, right)) {
            return false;
        }
    }
    return true;
}

static bool parse_product(struct parser *parser, int64_t *value)
{
    return parse_chain(parser, "*/%", parse_factor, value);
}

static bool parse_sum(struct parser *parser, int64_t *value)
{
    return parse_chain(parser, "+-", parse_product, value);
}

/* A range is allowed if `last` is not NULL. */
static bool evaluate(const struct node *node, const struct scope *scope, int64_t *first, int64_t *last,
                     struct error *error)
{
    struct parser parser = {NULL, scope, 0, error};
    if (!node_string(node, &parser.at, error)) {
        return false;
    }
    if (strlen(parser.at) > EXPRESSION_BYTES_MAX) {
        return node_fail(node, error, "shorten it", "an expression has more than %d characters", EXPRESSION_BYTES_MAX);
    }
    bool ok = parse_sum(&parser, first);
    if (ok && last != NULL) {
        *last = *first;
        if (text_starts_with(parser.at, "..")) {
            parser.at += 2;
            ok = parse_sum(&parser, last);
        }
    }
    return (ok && (peek(&parser) == '\0' || expected(&parser, "an operator"))) ||
           node_fail(node, error, error->remedy, "in '%.80s', %s", node->scalar, error->cause);
}

bool expression_value(const struct node *node, const struct scope *scope, int64_t least, int64_t most, int64_t *value,
                      struct error *error)
{
    return evaluate(node, scope, value, NULL, error) &&
           ((*value >= least && *value <= most) ||
            node_fail(node, error, "change it, or the params that it uses",
                      "%s '%.80s' comes to %" PRId64 ", and must be from %" PRId64 " to %" PRId64,
                      node->key ? node->key : "the value", node->scalar, *value, least, most));
}

bool expression_range(const struct node *node, const struct scope *scope, int64_t *first, int64_t *last,
                      struct error *error)
{
    return evaluate(node, scope, first, last, error);
}
