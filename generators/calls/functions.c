/* The built-in functions of a description: those that draw, and a few of Python's. */
#include <string.h>

#include "generators/calls/evaluation.h"

struct application {
    struct evaluation *evaluation;
    const struct syntax *call;
    const struct syntax *arguments;
    size_t count;
};

static struct value argument(const struct application *application, size_t index, enum value_kind kind)
{
    const struct value value = evaluation_of(application->evaluation, &application->arguments[index]);
    return value.kind == kind ? value
                              : evaluation_fail(application->evaluation, application->call,
                                                kind == VALUE_LIST ? "this needs a list" : "this needs a whole number");
}

/* From nothing, nothing can be drawn: the call is given up. */
static uint32_t draw(const struct application *application, size_t turn, int64_t count)
{
    struct evaluation *evaluation = application->evaluation;
    if (count <= 0 || count > UINT32_MAX) {
        evaluation->is_rejected |= !evaluation->has_failed;
        evaluation->has_failed = true;
        return 0;
    }
    return draws_take(evaluation->draws, choice_mix(evaluation->path + application->call->site) + 256 * turn,
                      (uint32_t)count);
}

/* Only what is picked is evaluated. */
static struct value pick(const struct application *application)
{
    return evaluation_of(application->evaluation,
                         &application->arguments[draw(application, 0, (int64_t)application->count)]);
}

static struct value maybe(const struct application *application)
{
    return draw(application, 0, 2) ? evaluation_of(application->evaluation, application->arguments)
                                   : (struct value){VALUE_OMITTED};
}

static struct value choice(const struct application *application)
{
    const struct value list = argument(application, 0, VALUE_LIST);
    const uint32_t index = draw(application, 0, (int64_t)list.count);
    return index < list.count ? list.items[index] : list;
}

static struct value between(const struct application *application)
{
    const int64_t least = argument(application, 0, VALUE_INTEGER).integer,
                  most = argument(application, 1, VALUE_INTEGER).integer;
    return value_integer(least +
                         draw(application, 0, most < least ? 0 : (int64_t)((uint64_t)most - (uint64_t)least + 1)));
}

static struct value shuffled(const struct application *application)
{
    const struct value list = argument(application, 0, VALUE_LIST);
    struct value *items = evaluation_items(application->evaluation, application->call, (int64_t)list.count);
    for (size_t i = 0; items && i < list.count; i++) {
        const size_t other = i - draw(application, list.count - i, (int64_t)i + 1);
        items[i] = items[other];
        items[other] = list.items[i];
    }
    return (struct value){VALUE_LIST, .items = items, .count = list.count};
}

static struct value require(const struct application *application)
{
    const struct value holds = evaluation_of(application->evaluation, application->arguments);
    draw(application, 0, value_is_true(&holds));
    return holds;
}

static struct value length(const struct application *application)
{
    return value_integer((int64_t)evaluation_of(application->evaluation, application->arguments).count);
}

static struct value range(const struct application *application)
{
    const int64_t count = argument(application, 0, VALUE_INTEGER).integer;
    struct value *items = evaluation_items(application->evaluation, application->call, count);
    for (int64_t i = 0; items && i < count; i++) {
        items[i] = value_integer(i);
    }
    return (struct value){VALUE_LIST, .items = items, .count = items && count > 0 ? (size_t)count : 0};
}

static struct value fold(const struct application *application, const char *name, int64_t start)
{
    const struct value list = argument(application, 0, VALUE_LIST);
    struct value result = value_integer(start);
    for (size_t i = 0; i < list.count; i++) {
        result = operator_apply(application->evaluation, application->call, name, result, list.items[i]);
    }
    return result;
}

static struct value sum(const struct application *application)
{
    return fold(application, "+", 0);
}

static struct value product(const struct application *application)
{
    return fold(application, "*", 1);
}

static struct value extreme(const struct application *application)
{
    const char *order = strcmp(application->call->operands[0].text, "min") == 0 ? "<" : ">";
    struct value best = evaluation_of(application->evaluation, application->arguments);
    for (size_t i = 1; i < application->count; i++) {
        const struct value next = evaluation_of(application->evaluation, &application->arguments[i]);
        best = operator_apply(application->evaluation, application->call, order, next, best).integer ? next : best;
    }
    return best;
}

static const struct function {
    const char *name;
    size_t least, most; /* arguments */
    struct value (*apply)(const struct application *application);
} functions[] = {
    {"pick", 1, SIZE_MAX, pick}, {"maybe", 1, 1, maybe},        {"choice", 1, 1, choice},
    {"between", 2, 2, between},  {"shuffled", 1, 1, shuffled},  {"require", 1, 1, require},
    {"len", 1, 1, length},       {"range", 1, 1, range},        {"sum", 1, 1, sum},
    {"prod", 1, 1, product},     {"min", 2, SIZE_MAX, extreme}, {"max", 2, SIZE_MAX, extreme},
};

bool function_apply(struct evaluation *evaluation, const struct syntax *call, struct value *result)
{
    const struct application application = {evaluation, call, call->operands + 1, call->count - 1};
    for (const struct function *function = functions; function < functions + COUNT_OF(functions); function++) {
        if (strcmp(function->name, call->operands[0].text) == 0) {
            *result = application.count >= function->least && application.count <= function->most
                          ? function->apply(&application)
                          : evaluation_fail(evaluation, call,
                                            arena_format(evaluation->arena, "%s does not take %zu arguments",
                                                         function->name, application.count));
            return true;
        }
    }
    return false;
}
