#include "oracles/sfpu/error_list.h"

#include <string.h>

#include "oracles/must_pass.h"

#define ANY "any"
#define RECORD_AGAIN "delete the file, and record it again with `conform --record-must-pass`"

static uint32_t error_of(const struct sfpu_datum *datum)
{
    return datum->fault == SFPU_FAULT_INEXACT || datum->fault == SFPU_FAULT_STRAY ? 0 : datum->error;
}

struct sfpu_errors sfpu_errors_measure(const struct sfpu_datum *datums)
{
    struct sfpu_errors errors = {0};
    for (const struct sfpu_datum *datum = datums; datum < datums + arrlen(datums); datum++) {
        const uint32_t error = error_of(datum);
        if (error > 0) {
            errors.worst[datum->band] = error > errors.worst[datum->band] ? error : errors.worst[datum->band];
            errors.wrong_bits[datum->range] += 32 - (uint32_t)__builtin_clz(error);
        }
    }
    return errors;
}

const struct sfpu_datum *sfpu_errors_find_rise(const struct sfpu_errors *recorded, const struct sfpu_datum *datums)
{
    const struct sfpu_errors errors = sfpu_errors_measure(datums);
    bool is_worse = false;
    for (size_t band = 0; band < SFPU_BANDS; band++) {
        is_worse |= errors.worst[band] > recorded->worst[band];
    }
    unsigned ranges = 0;
    for (size_t range = 0; range < SFPU_RANGE_COUNT; range++) {
        ranges |= errors.wrong_bits[range] > recorded->wrong_bits[range] ? 1U << range : 0;
    }
    const struct sfpu_datum *best = NULL;
    for (const struct sfpu_datum *datum = datums; (is_worse || ranges) && datum < datums + arrlen(datums); datum++) {
        if ((is_worse ? error_of(datum) > recorded->worst[datum->band]
                      : error_of(datum) > 0 && (ranges >> datum->range & 1)) &&
            (!best || datum->range < best->range || (datum->range == best->range && datum->error > best->error))) {
            best = datum;
        }
    }
    return best;
}

static bool read_numbers(const struct node *list, uint32_t *numbers, size_t count, struct error *error)
{
    bool ok =
        node_length(list) <= count || node_fail(list, error, RECORD_AGAIN, "this has room for %zu numbers", count);
    for (size_t i = 0; ok && i < node_length(list); i++) {
        const struct node *item = node_at(list, i);
        numbers[i] = SFPU_ANY_ERROR;
        ok = (item->scalar && strcmp(item->scalar, ANY) == 0) || node_number(item, &numbers[i], error);
    }
    return ok;
}

static bool read_errors(const struct node *map, struct sfpu_errors *errors, struct error *error)
{
    static const char *const keys[] = {"positive", "negative", "wrong_bits", NULL};
    return node_check_keys(map, keys, error) &&
           read_numbers(node_get(map, "positive"), errors->worst, SFPU_SIZES, error) &&
           read_numbers(node_get(map, "negative"), errors->worst + SFPU_SIZES, SFPU_SIZES, error) &&
           read_numbers(node_get(map, "wrong_bits"), errors->wrong_bits, SFPU_RANGE_COUNT, error);
}

static void put(struct sfpu_error_list *list, const char *name, const struct sfpu_errors *errors)
{
    if (!list->cases) {
        sh_new_arena(list->cases);
    }
    shput(list->cases, name, *errors);
}

bool sfpu_error_list_read(struct sfpu_error_list *list, const char *path, const char *release, struct error *error)
{
    static const char *const keys[] = {"llkfuzz", "recorded_on", "errors", NULL};
    struct arena arena = {0};
    const struct node *root, *cases;
    bool ok = yaml_read(path, &arena, &root, error) && node_check_version(root, 1, error) &&
              node_check_keys(root, keys, error) && node_require(root, "errors", &cases, error) &&
              (cases->kind == NODE_MAP || node_length(cases) == 0 ||
               node_fail(cases, error, RECORD_AGAIN, "`errors` is no map of cases"));
    list->is_of_later_release = ok && must_pass_is_of_later_release(root, release);
    for (size_t i = 0; ok && !list->is_of_later_release && i < cases->count; i++) {
        struct sfpu_errors errors = {0};
        ok = read_errors(&cases->items[i], &errors, error);
        put(list, cases->items[i].key, &errors);
    }
    arena_free(&arena);
    return ok;
}

void sfpu_error_list_free(struct sfpu_error_list *list)
{
    shfree(list->cases);
}

static bool approximates(const struct sfpu_case *sfpu_case)
{
    return sfpu_mathematics_of(sfpu_case->function)->promise == SFPU_APPROXIMATE;
}

bool sfpu_error_list_find(struct sfpu_error_list *list, const struct sfpu_case *sfpu_case, struct sfpu_errors *errors)
{
    struct text name = {0};
    sfpu_case_format(sfpu_case, &name);
    const ptrdiff_t at = list->cases ? shgeti(list->cases, name.bytes) : -1;
    *errors = at < 0 ? (struct sfpu_errors){0} : list->cases[at].value;
    text_free(&name);
    return at >= 0 || !approximates(sfpu_case);
}

void sfpu_error_list_put(struct sfpu_error_list *list, const struct sfpu_case *sfpu_case,
                         const struct sfpu_errors *errors)
{
    struct text name = {0};
    sfpu_case_format(sfpu_case, &name);
    put(list, name.bytes, errors);
    text_free(&name);
}

static void add_numbers(const char *before, const uint32_t *numbers, size_t count, struct text *text)
{
    while (count > 0 && numbers[count - 1] == 0) {
        count--;
    }
    text_add(text, "%s: [", before);
    for (size_t i = 0; i < count; i++) {
        text_add(text, "%s", i ? "," : "");
        if (numbers[i] == SFPU_ANY_ERROR) {
            text_add(text, ANY);
        } else {
            text_add(text, "%u", numbers[i]);
        }
    }
    text_add(text, "]");
}

static void add_line(const struct sfpu_case *sfpu_case, const struct sfpu_errors *errors, struct text *text)
{
    text_add(text, "  ");
    sfpu_case_format(sfpu_case, text);
    add_numbers(": {positive", errors->worst, SFPU_SIZES, text);
    add_numbers(", negative", errors->worst + SFPU_SIZES, SFPU_SIZES, text);
    add_numbers(", wrong_bits", errors->wrong_bits, SFPU_RANGE_COUNT, text);
    text_add(text, "}\n");
}

void sfpu_error_list_format(struct sfpu_error_list *list, enum chip chip, const char *release, struct text *text)
{
    text_add(text, "llkfuzz: 1\n# Written by `llkfuzz conform --record-must-pass`; docs/sfpu.md explains it. Zeros "
                   "that end a list are left out.\n# Worst errors, in ULP, are for the bands from:");
    for (size_t size = 0; size < SFPU_SIZES; size++) {
        text_add(text, " %s", sfpu_size_names[size]);
    }
    text_add(text, "\n# Wrong bits are for the ranges:");
    for (size_t range = 0; range < SFPU_RANGE_COUNT; range++) {
        text_add(text, " %s", sfpu_axes[SFPU_AXIS_RANGE].names[range]);
    }
    text_add(text, "\nrecorded_on: ");
    yaml_add_scalar(text, release);
    text_add(text, "\nerrors:\n");
    struct sfpu_case *cases = NULL;
    const struct sfpu_function *function;
    for (size_t i = 0; (function = sfpu_function_at(i)); i++) {
        if (chip_in(chip, function->op.chips)) {
            sfpu_cases_add(function, &cases);
        }
    }
    for (const struct sfpu_case *sfpu_case = cases; sfpu_case < cases + arrlen(cases); sfpu_case++) {
        struct sfpu_errors errors;
        if (sfpu_error_list_find(list, sfpu_case, &errors) &&
            (approximates(sfpu_case) || memcmp(&errors, &(struct sfpu_errors){0}, sizeof errors) != 0)) {
            add_line(sfpu_case, &errors, text);
        }
    }
    arrfree(cases);
}
