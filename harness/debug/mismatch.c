#include "harness/debug/mismatch.h"

#include <dwarf.h>
#include <string.h>

#include "harness/source/expression.h"
#include "harness/source/lexical.h"

enum { DERIVATIONS_MAX = 4 };

struct inquiry {
    const struct failed_assert *failed;
    struct variable *variables;                 /* an stb_ds array */
    const char *loaded_into[CONFIG_LOADS_KEPT]; /* for each load, the asserting function's variable; or NULL */
    struct arena *arena;
};

/* The text that a local was initialised with; "" if it was not. */
static const char *initialiser_of(const struct inquiry *inquiry, struct variable variable)
{
    const char *value = "";
    const char *statement =
        source_statement(inquiry->failed->source, debug_number(&variable.die, DW_AT_decl_line), inquiry->arena);
    const char *name = variable.kind == VARIABLE_LOCAL ? expression_assigned(statement, &value, inquiry->arena) : NULL;
    return name && strcmp(name, variable.name) == 0 ? value : "";
}

static bool mentions(const char *expression, const char *name, struct arena *arena)
{
    const char *word;
    do {
        word = expression_next_name(&expression, arena);
    } while (word && strcmp(word, name) != 0);
    return word != NULL;
}

/* The load was made by a statement of the asserting function, or by a function that a local's initialiser calls. */
static const char *variable_loaded(const struct inquiry *inquiry, const struct config_load *load)
{
    const struct failed_assert *failed = inquiry->failed;
    struct frame frames[FRAMES_MAX];
    const size_t count = binary_past_frames(failed->activation->binary, load->pc, frames);
    for (size_t i = 0; i < count; i++) {
        if (frames[i].scope == failed->frame->scope) {
            const char *value;
            return expression_assigned(source_statement(failed->source, frames[i].place.line, inquiry->arena), &value,
                                       inquiry->arena);
        }
    }
    for (size_t i = 0; count > 0 && i < arrlenu(inquiry->variables); i++) {
        if (mentions(initialiser_of(inquiry, inquiry->variables[i]), frames[count - 1].place.function,
                     inquiry->arena)) {
            return inquiry->variables[i].name;
        }
    }
    return NULL;
}

/* The innermost variable that `path`, such as "config.f.format", starts with. */
static struct variable *find_variable(const struct inquiry *inquiry, const char *path)
{
    const size_t length = strcspn(path, ".");
    for (size_t i = arrlenu(inquiry->variables); i-- > 0;) {
        if (strlen(inquiry->variables[i].name) == length && strncmp(inquiry->variables[i].name, path, length) == 0) {
            return &inquiry->variables[i];
        }
    }
    return NULL;
}

static bool find_part(const struct inquiry *inquiry, struct variable variable, const char *path, struct part *part)
{
    bool found = part_of_variable(variable, part);
    for (const char *dot = strchr(path, '.'); found && dot; dot = strchr(dot + 1, '.')) {
        found = part_select(part, arena_format(inquiry->arena, "%.*s", (int)strcspn(dot + 1, "."), dot + 1));
    }
    return found;
}

static bool is_loaded_into(const struct inquiry *inquiry, size_t load, struct variable variable)
{
    return inquiry->loaded_into[load] && strcmp(inquiry->loaded_into[load], variable.name) == 0;
}

/* The latest load into the variable or, if it took a run of words at once, the one that holds the part. */
static const struct config_load *load_into(const struct inquiry *inquiry, struct variable variable, struct part part)
{
    const struct config_load *loads = inquiry->failed->snapshot->config_loads;
    size_t end = inquiry->failed->snapshot->config_load_count;
    while (end > 0 && !is_loaded_into(inquiry, end - 1, variable)) {
        end--;
    }
    struct part whole;
    if (end == 0 || !part_of_variable(variable, &whole)) {
        return NULL;
    }
    size_t first = end - 1;
    while (first > 0 && 32 * (end - first) < whole.size_bits && is_loaded_into(inquiry, first - 1, variable) &&
           loads[first - 1].word + 1 == loads[first].word) {
        first--;
    }
    const size_t holder = first + 1 == end ? first : first + part.offset_bits / 32;
    return holder < end ? &loads[holder] : NULL;
}

/* Notes the load that `expression` derives from. False if it derives from more than one. */
static bool trace(const struct inquiry *inquiry, const char *expression, unsigned depth,
                  const struct config_load **origin)
{
    for (const char *path; (path = expression_next_name(&expression, inquiry->arena)) != NULL;) {
        const struct variable *variable = find_variable(inquiry, path);
        struct part part;
        if (variable == NULL || !find_part(inquiry, *variable, path, &part)) {
            continue;
        }
        const struct config_load *load = load_into(inquiry, *variable, part);
        if (load && *origin && load != *origin) {
            return false;
        }
        if (load) {
            *origin = load;
        } else if (depth < DERIVATIONS_MAX && !trace(inquiry, initialiser_of(inquiry, *variable), depth + 1, origin)) {
            return false;
        }
    }
    return true;
}

/* A constant that is declared as one whole config word, `name[index]`, still has the value that the machine saw. */
static bool recall_loaded(const struct inquiry *inquiry, struct variable variable, struct part part, uint64_t *number)
{
    const struct config_load *load = load_into(inquiry, variable, part);
    const char *index = skip_word(initialiser_of(inquiry, variable));
    Dwarf_Die type;
    *number = load ? load->value : 0;
    return load && *index == '[' && *skip_brackets(index) == '\0' && part.size_bits == 32 &&
           debug_follow(&variable.die, DW_AT_type, &type) && dwarf_tag(&type) == DW_TAG_const_type;
}

static bool look_up(void *context, const char *path, uint32_t *value)
{
    const struct inquiry *inquiry = context;
    struct variable *variable = find_variable(inquiry, path);
    if (variable == NULL) {
        return variables_find_constant(inquiry->failed->activation->binary, path, value);
    }
    struct object object;
    struct part part;
    uint64_t number = 0;
    location_read_variable(inquiry->failed->activation, &variable->die, &object);
    const bool known = find_part(inquiry, *variable, path, &part) && part.size_bits <= 32 &&
                       (part_number(part, &object, &number) || recall_loaded(inquiry, *variable, part, &number));
    *value = (uint32_t)number;
    return known && number <= UINT32_MAX;
}

static struct triage_operand evaluate_side(struct inquiry *inquiry, const char *side)
{
    uint32_t value;
    const bool known = expression_evaluate(side, look_up, inquiry, &value, inquiry->arena);
    return (struct triage_operand){side, known ? variables_show_number(value, inquiry->arena) : TRIAGE_UNKNOWN};
}

const struct config_load *mismatch_explain(const struct failed_assert *failed, struct triage_operand *expected,
                                           struct triage_operand *actual, struct arena *arena)
{
    const char *sides[2];
    if (!expression_split_equality(failed->text, sides, arena)) {
        return NULL;
    }
    struct inquiry inquiry = {failed, variables_in_scope(failed->activation, failed->frame), .arena = arena};
    for (size_t i = 0; i < failed->snapshot->config_load_count; i++) {
        inquiry.loaded_into[i] = variable_loaded(&inquiry, &failed->snapshot->config_loads[i]);
    }
    const struct config_load *origins[2] = {0}, *origin = NULL;
    if (trace(&inquiry, sides[0], 0, &origins[0]) && trace(&inquiry, sides[1], 0, &origins[1]) &&
        (origins[0] == NULL) != (origins[1] == NULL)) {
        const size_t read_back = origins[1] != NULL;
        origin = origins[read_back];
        *actual = evaluate_side(&inquiry, sides[read_back]);
        *expected = evaluate_side(&inquiry, sides[1 - read_back]);
    }
    arrfree(inquiry.variables);
    return origin;
}
