/* Python's operators, on numbers and lists. */
#include <math.h>
#include <string.h>

#include "generators/calls/evaluation.h"

bool value_is_true(const struct value *value)
{
    return value->integer != 0 || value->real != 0 || value->count != 0 || (value->text && *value->text);
}

static bool is_whole(const struct value *value)
{
    return value->kind == VALUE_INTEGER || value->kind == VALUE_FLAG;
}

static struct value on_integers(struct evaluation *evaluation, const struct syntax *at, char sign, int64_t a, int64_t b)
{
    int64_t result = 0;
    if (sign == '/' || sign == '%') {
        if (b == 0 || (b == -1 && a == INT64_MIN)) {
            return evaluation_fail(evaluation, at, "this divides by zero");
        }
        const bool rounds_down = a % b != 0 && (a < 0) != (b < 0);
        return value_integer(sign == '/' ? a / b - rounds_down : a % b + (rounds_down ? b : 0));
    }
    const bool overflows = sign == '+'   ? __builtin_add_overflow(a, b, &result)
                           : sign == '-' ? __builtin_sub_overflow(a, b, &result)
                                         : __builtin_mul_overflow(a, b, &result);
    return overflows ? evaluation_fail(evaluation, at, "the result is too large") : value_integer(result);
}

static struct value on_numbers(struct evaluation *evaluation, const struct syntax *at, const char *name,
                               const struct value *first, const struct value *second)
{
    const double a = first->real + (double)first->integer, b = second->real + (double)second->integer;
    if (*name == '<' || *name == '>') {
        return value_flag((*name == '<' ? a < b : a > b) || (name[1] && a == b));
    }
    if (is_whole(first) && is_whole(second) && strcmp(name, "/") != 0) {
        return on_integers(evaluation, at, *name, first->integer, second->integer);
    }
    const double real = *name == '+'             ? a + b
                        : *name == '-'           ? a - b
                        : *name == '*'           ? a * b
                        : strcmp(name, "/") == 0 ? a / b
                                                 : NAN;
    return isfinite(real) ? (struct value){VALUE_REAL, .real = real}
                          : evaluation_fail(evaluation, at, "this has no finite value, or needs whole numbers");
}

/* `a` so many times, and then `b`. */
static struct value joined(struct evaluation *evaluation, const struct syntax *at, const struct value *a, int64_t times,
                           const struct value *b)
{
    const size_t repeated = a->count * (size_t)(times < 0                      ? 0
                                                : times < EVALUATION_STEPS_MAX ? times
                                                                               : EVALUATION_STEPS_MAX);
    struct value *items = evaluation_items(evaluation, at, (int64_t)(repeated + b->count));
    for (size_t i = 0; items && i < repeated + b->count; i++) {
        items[i] = i < repeated ? a->items[i % a->count] : b->items[i - repeated];
    }
    return (struct value){VALUE_LIST, .items = items, .count = items ? repeated + b->count : 0};
}

struct value operator_apply(struct evaluation *evaluation, const struct syntax *at, const char *name, struct value a,
                            struct value b)
{
    if (*name == '=' || *name == '!') {
        return value_flag(value_equals(&a, &b) == (*name == '='));
    }
    if (*name == 'i' && b.kind == VALUE_LIST) {
        bool is_in = false;
        for (size_t i = 0; i < b.count; i++) {
            is_in |= value_equals(&a, &b.items[i]);
        }
        return value_flag(is_in);
    }
    if (a.kind == VALUE_LIST && ((*name == '+' && b.kind == VALUE_LIST) || (*name == '*' && is_whole(&b)))) {
        return joined(evaluation, at, &a, *name == '+' ? 1 : b.integer, &b);
    }
    if (*name != 'i' && (is_whole(&a) || a.kind == VALUE_REAL) && (is_whole(&b) || b.kind == VALUE_REAL)) {
        return on_numbers(evaluation, at, name, &a, &b);
    }
    return evaluation_fail(evaluation, at, arena_format(evaluation->arena, "'%s' does not take such operands", name));
}
