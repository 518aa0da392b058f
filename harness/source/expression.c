#include "harness/source/expression.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "harness/source/lexical.h"

enum { BRACKETS_MAX = 32 };

struct span {
    const char *begin, *end;
};

/* Without white space or brackets round the whole. */
static struct span bare(struct span span)
{
    for (;; span.begin++, span.end--) {
        span.begin = skip_space(span.begin);
        while (span.end > span.begin && isspace((unsigned char)span.end[-1])) {
            span.end--;
        }
        if (*span.begin != '(' || skip_brackets(span.begin) != span.end || span.end[-1] != ')') {
            return span;
        }
    }
}

static const char *span_string(struct span span, struct arena *arena)
{
    return arena_format(arena, "%.*s", span.end > span.begin ? (int)(span.end - span.begin) : 0, span.begin);
}

bool expression_split_equality(const char *call, const char *sides[2], struct arena *arena)
{
    const char *bracket = strchr(call, '(');
    if (bracket == NULL) {
        return false;
    }
    /* Outside brackets, all that binds more loosely than == has one of these characters. */
    const char *const looser = "=&|^?";
    const struct span whole = bare((struct span){bracket + 1, skip_to(bracket + 1, ",")});
    const char *equals = skip_to(whole.begin, looser);
    if (equals >= whole.end || !text_starts_with(equals, "==") || skip_to(equals + 2, looser) < whole.end) {
        return false;
    }
    sides[0] = span_string(bare((struct span){whole.begin, equals}), arena);
    sides[1] = span_string(bare((struct span){equals + 2, whole.end}), arena);
    return true;
}

const char *expression_assigned(const char *statement, const char **value, struct arena *arena)
{
    const char *equals = skip_to(statement, "=");
    if (*equals != '=' || equals[1] == '=') {
        return NULL;
    }
    struct span name = {0};
    for (const char *at = statement; at < equals;) {
        if (is_word(*at)) {
            name = at > statement && at[-1] == '.' ? name : (struct span){at, skip_word(at)};
            at = skip_word(at);
        } else {
            at = *at == '[' || *at == '(' ? skip_brackets(at) : at + 1;
        }
    }
    *value = skip_space(equals + 1);
    return name.begin ? span_string(name, arena) : NULL;
}

const char *expression_next_name(const char **at, struct arena *arena)
{
    while (**at != '\0' && (!is_word(**at) || isdigit((unsigned char)**at))) {
        *at = is_word(**at) ? skip_word(*at) : *at + 1;
    }
    const char *begin = *at;
    while (is_word(**at) || **at == '.') {
        ++*at;
    }
    return *at > begin ? span_string((struct span){begin, *at}, arena) : NULL;
}

struct parser {
    const char *at;
    bool (*look_up)(void *context, const char *name, uint32_t *value);
    void *context;
    struct arena *arena;
    unsigned depth;
    bool failed;
};

static uint32_t parse_operations(struct parser *parser, unsigned least_precedence);

static uint32_t parse_operand(struct parser *parser)
{
    uint32_t value = 0;
    parser->at = skip_space(parser->at);
    if (*parser->at == '(' && parser->depth < BRACKETS_MAX) {
        parser->at++;
        parser->depth++;
        value = parse_operations(parser, 0);
        parser->depth--;
        parser->failed |= *parser->at != ')';
        parser->at += !parser->failed;
    } else if (isdigit((unsigned char)*parser->at)) {
        char *end;
        const unsigned long long number = strtoull(parser->at, &end, 0);
        parser->failed |= number > UINT32_MAX;
        parser->at = end + strspn(end, "uU");
        value = (uint32_t)number;
    } else {
        parser->failed |= !is_word(*parser->at) ||
                          !parser->look_up(parser->context, expression_next_name(&parser->at, parser->arena), &value);
    }
    return value;
}

static uint32_t apply(char symbol, uint32_t a, uint32_t b)
{
    switch (symbol) {
    case '*':
        return a * b;
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '<':
        return a << b;
    case '>':
        return a >> b;
    case '&':
        return a & b;
    case '^':
        return a ^ b;
    default:
        return a | b;
    }
}

static uint32_t parse_operations(struct parser *parser, unsigned least_precedence)
{
    static const struct {
        const char *symbol;
        unsigned precedence;
    } operators[] = {{"|", 0}, {"^", 1}, {"&", 2}, {"<<", 3}, {">>", 3}, {"+", 4}, {"-", 4}, {"*", 5}};
    uint32_t value = parse_operand(parser);
    while (!parser->failed) {
        parser->at = skip_space(parser->at);
        size_t i = 0;
        while (i < COUNT_OF(operators) && !text_starts_with(parser->at, operators[i].symbol)) {
            i++;
        }
        if (i == COUNT_OF(operators) || operators[i].precedence < least_precedence) {
            break;
        }
        const size_t length = strlen(operators[i].symbol);
        parser->at += length;
        const uint32_t right = parse_operations(parser, operators[i].precedence + 1);
        parser->failed |= strchr("<>", *operators[i].symbol) && right >= 32;
        value = parser->failed ? 0 : apply(*operators[i].symbol, value, right);
    }
    return value;
}

bool expression_evaluate(const char *expression, bool (*look_up)(void *context, const char *name, uint32_t *value),
                         void *context, uint32_t *value, struct arena *arena)
{
    struct parser parser = {expression, look_up, context, arena};
    *value = parse_operations(&parser, 0);
    return !parser.failed && *parser.at == '\0';
}
