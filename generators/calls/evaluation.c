#include "generators/calls/evaluation.h"

#include <string.h>

struct value evaluation_fail(struct evaluation *evaluation, const struct syntax *at, const char *why)
{
    if (!evaluation->has_failed) {
        syntax_error(at, evaluation->error, "%s", why);
    }
    evaluation->has_failed = true;
    return (struct value){VALUE_OMITTED};
}

struct value *evaluation_items(struct evaluation *evaluation, const struct syntax *at, int64_t count)
{
    if (count > EVALUATION_STEPS_MAX - (int64_t)evaluation->steps) {
        evaluation_fail(evaluation, at, "this list is too long");
    }
    if (evaluation->has_failed) {
        return NULL;
    }
    evaluation->steps += count > 0 ? (unsigned)count : 0;
    return arena_new(evaluation->arena, count > 0 ? (size_t)count : 1, sizeof(struct value));
}

void evaluation_set(struct evaluation *evaluation, const char *name, struct value value)
{
    value.keyword = NULL;
    arrput(evaluation->variables, ((struct variable){name, value, evaluation->scope}));
}

static const struct value *find_variable(const struct evaluation *evaluation, const char *name)
{
    for (size_t i = arrlenu(evaluation->variables); i-- > 0;) {
        const struct variable *variable = &evaluation->variables[i];
        if ((variable->scope == evaluation->scope || variable->scope == 0) && strcmp(variable->name, name) == 0) {
            return &variable->value;
        }
    }
    return NULL;
}

static const struct definition *find_definition(const struct evaluation *evaluation, const char *name)
{
    for (size_t i = arrlenu(evaluation->definitions); i-- > 0;) {
        if (strcmp(evaluation->definitions[i].name, name) == 0) {
            return &evaluation->definitions[i];
        }
    }
    return NULL;
}

bool evaluation_knows(const struct evaluation *evaluation, const char *name)
{
    const struct definition *definition = find_definition(evaluation, name);
    return find_variable(evaluation, name) || (definition && definition->parameter_count == 0);
}

static void forget_after(struct evaluation *evaluation, size_t count)
{
    while (arrlenu(evaluation->variables) > count) {
        (void)arrpop(evaluation->variables);
    }
}

/* Those that are omitted are left out, unless they are to be kept. */
static struct value list_of(struct evaluation *evaluation, const struct syntax *at, size_t first, bool keeps_omitted)
{
    struct value *items = evaluation_items(evaluation, at, (int64_t)(at->count - first));
    size_t count = 0;
    for (size_t i = first; items && i < at->count; i++) {
        items[count] = evaluation_of(evaluation, &at->operands[i]);
        items[count].keyword = at->operands[i].keyword;
        count += keeps_omitted || items[count].kind != VALUE_OMITTED;
    }
    return (struct value){VALUE_LIST, .items = items, .count = count};
}

static struct value use_definition(struct evaluation *evaluation, const struct syntax *at,
                                   const struct definition *definition, struct value arguments)
{
    if (arguments.count != definition->parameter_count ||
        (arguments.count && arguments.items[arguments.count - 1].keyword)) {
        return evaluation_fail(evaluation, at,
                               arena_format(evaluation->arena, "%s takes %zu arguments, with no keywords",
                                            definition->name, definition->parameter_count));
    }
    const size_t known = arrlenu(evaluation->variables);
    const uint64_t path = evaluation->path;
    evaluation->scope++;
    evaluation->path = choice_mix(path + at->site);
    for (size_t i = 0; i < arguments.count; i++) {
        evaluation_set(evaluation, definition->parameters[i].text, arguments.items[i]);
    }
    const struct value result = evaluation_of(evaluation, &definition->body);
    forget_after(evaluation, known);
    evaluation->path = path;
    evaluation->scope--;
    return result;
}

static struct value value_of_name(struct evaluation *evaluation, const struct syntax *name)
{
    const struct value *variable = find_variable(evaluation, name->text);
    const struct definition *definition = find_definition(evaluation, name->text);
    if (variable || definition) {
        return variable ? *variable : use_definition(evaluation, name, definition, (struct value){VALUE_LIST});
    }
    if (strcmp(name->text, "ttnn") == 0 || strcmp(name->text, "tensor") == 0 || strcmp(name->text, "device") == 0) {
        return (struct value){VALUE_NAME, .text = name->text};
    }
    return evaluation_fail(evaluation, name, arena_format(evaluation->arena, "'%s' has no value here", name->text));
}

static struct value value_of_call(struct evaluation *evaluation, const struct syntax *call)
{
    const struct syntax *callee = &call->operands[0];
    const struct definition *definition =
        callee->kind == SYNTAX_NAME ? find_definition(evaluation, callee->text) : NULL;
    struct value result;
    if (definition) {
        return use_definition(evaluation, call, definition, list_of(evaluation, call, 1, true));
    }
    if (callee->kind == SYNTAX_NAME && evaluation->draws && function_apply(evaluation, call, &result)) {
        return result;
    }
    const struct value name = evaluation_of(evaluation, callee);
    result = list_of(evaluation, call, 1, false);
    return name.kind == VALUE_NAME
               ? (struct value){VALUE_CALL, .text = name.text, .items = result.items, .count = result.count}
               : evaluation_fail(evaluation, call, "this cannot be called");
}

/* An argument that a call lacks is omitted. */
static struct value value_of_attribute(struct evaluation *evaluation, const struct syntax *at)
{
    const struct value owner = evaluation_of(evaluation, &at->operands[0]);
    const struct value *argument = value_argument(&owner, at->text);
    if (owner.kind == VALUE_NAME) {
        return (struct value){VALUE_NAME, .text = arena_format(evaluation->arena, "%s.%s", owner.text, at->text)};
    }
    return argument                   ? *argument
           : owner.kind == VALUE_CALL ? (struct value){VALUE_OMITTED}
                                      : evaluation_fail(evaluation, at, "only a name or a call has attributes");
}

static int64_t bounded(struct value index, int64_t absent, int64_t count)
{
    const int64_t at = index.kind == VALUE_NONE ? absent : index.integer < 0 ? index.integer + count : index.integer;
    return at < 0 ? 0 : at > count ? count : at;
}

static struct value value_of_subscript(struct evaluation *evaluation, const struct syntax *at)
{
    const struct value list = evaluation_of(evaluation, &at->operands[0]);
    const struct value index = evaluation_of(evaluation, &at->operands[1]);
    const int64_t count = (int64_t)list.count, first = bounded(index, 0, count);
    if (list.kind < VALUE_LIST) {
        return evaluation_fail(evaluation, at, "only a list or a call can be indexed");
    }
    if (at->kind == SYNTAX_INDEX) {
        return index.kind == VALUE_INTEGER && index.integer >= -count && index.integer < count
                   ? list.items[first]
                   : evaluation_fail(evaluation, at, "the index is not in the list");
    }
    const int64_t end = bounded(evaluation_of(evaluation, &at->operands[2]), count, count);
    return end > first ? (struct value){VALUE_LIST, .items = list.items + first, .count = (size_t)(end - first)}
                       : (struct value){VALUE_LIST};
}

static struct value value_of_comprehension(struct evaluation *evaluation, const struct syntax *at)
{
    const struct value list = evaluation_of(evaluation, &at->operands[1]);
    struct value *items = evaluation_items(evaluation, at, (int64_t)list.count);
    const size_t known = arrlenu(evaluation->variables);
    const uint64_t path = evaluation->path;
    size_t count = 0;
    for (size_t i = 0; items && i < list.count; i++) {
        /* Counted from the end, since a shape's last sizes mean the same whatever its rank. */
        evaluation->path = choice_mix(path + at->site + (list.count - i));
        evaluation_set(evaluation, at->text, list.items[i]);
        const struct value holds = at->count > 2 ? evaluation_of(evaluation, &at->operands[2]) : value_flag(true);
        if (value_is_true(&holds)) {
            items[count] = evaluation_of(evaluation, &at->operands[0]);
            items[count++].keyword = NULL;
        }
        forget_after(evaluation, known);
    }
    evaluation->path = path;
    return list.kind == VALUE_LIST ? (struct value){VALUE_LIST, .items = items, .count = count}
                                   : evaluation_fail(evaluation, at, "`for` needs a list");
}

static struct value value_of_operator(struct evaluation *evaluation, const struct syntax *at)
{
    const struct value first = evaluation_of(evaluation, &at->operands[0]);
    if (at->count == 1) {
        return *at->text == '-' ? operator_apply(evaluation, at, "-", value_integer(0), first)
                                : value_flag(!value_is_true(&first));
    }
    if (strcmp(at->text, "and") == 0 || strcmp(at->text, "or") == 0) {
        return value_is_true(&first) == (*at->text == 'o') ? first : evaluation_of(evaluation, &at->operands[1]);
    }
    return operator_apply(evaluation, at, at->text, first, evaluation_of(evaluation, &at->operands[1]));
}

static struct value assign(struct evaluation *evaluation, const struct syntax *at)
{
    const struct syntax *names = &at->operands[0];
    const struct value value = evaluation_of(evaluation, &at->operands[1]);
    if (names->kind == SYNTAX_NAME) {
        evaluation_set(evaluation, names->text, value);
    } else if (value.kind != VALUE_LIST || value.count != names->count) {
        return evaluation_fail(evaluation, at, "there are not as many values as names");
    }
    for (size_t i = 0; i < names->count; i++) {
        evaluation_set(evaluation, names->operands[i].text, value.items[i]);
    }
    return value;
}

static struct value evaluate(struct evaluation *evaluation, const struct syntax *at)
{
    struct value value = at->literal;
    switch (at->kind) {
    case SYNTAX_LITERAL:
        break;
    case SYNTAX_NAME:
        return value_of_name(evaluation, at);
    case SYNTAX_LIST:
        return list_of(evaluation, at, 0, true);
    case SYNTAX_COMPREHENSION:
        return value_of_comprehension(evaluation, at);
    case SYNTAX_CALL:
        return value_of_call(evaluation, at);
    case SYNTAX_ATTRIBUTE:
        return value_of_attribute(evaluation, at);
    case SYNTAX_INDEX:
    case SYNTAX_SLICE:
        return value_of_subscript(evaluation, at);
    case SYNTAX_OPERATOR:
        return value_of_operator(evaluation, at);
    case SYNTAX_CONDITIONAL:
        value = evaluation_of(evaluation, &at->operands[0]);
        return evaluation_of(evaluation, &at->operands[value_is_true(&value) ? 1 : 2]);
    case SYNTAX_ASSIGNMENT:
        return assign(evaluation, at);
    case SYNTAX_BLOCK:
        for (size_t i = 0; i < at->count; i++) {
            value = evaluation_of(evaluation, &at->operands[i]);
        }
        break;
    }
    return value;
}

struct value evaluation_of(struct evaluation *evaluation, const struct syntax *syntax)
{
    if (evaluation->has_failed || ++evaluation->steps > EVALUATION_STEPS_MAX ||
        evaluation->depth == EVALUATION_DEPTH_MAX) {
        return evaluation_fail(evaluation, syntax, "this takes too long, or names itself without end");
    }
    evaluation->depth++;
    struct value value = evaluate(evaluation, syntax);
    evaluation->depth--;
    value.keyword = NULL;
    return evaluation->has_failed ? (struct value){VALUE_OMITTED} : value;
}
