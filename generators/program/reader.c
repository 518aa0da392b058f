#include "generators/program/reader.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static bool no_such(struct error *error, const char *kind, const char *name, const char *const *names, size_t count)
{
    char remedy[128];
    if (count > 0) {
        snprintf(remedy, sizeof remedy, "did you mean '%s'?", text_nearest(name, names, count));
    } else {
        snprintf(remedy, sizeof remedy, "declare the %s before it is used", kind);
    }
    return error_fail(error, NULL, remedy, "there is no %s '%.80s'", kind, name);
}

static bool variable(void *context, const char *name, int64_t *value, struct error *error)
{
    const struct reader *reader = context;
    const char *names[CASE_PARAMS_MAX];
    if (strcmp(name, "x") == 0 || strcmp(name, "y") == 0) {
        *value = reader->core == NULL ? 0 : *name == 'x' ? reader->core->x : reader->core->y;
        return reader->core != NULL ||
               error_fail(error, NULL, "pass it in `args`", "only run-time arguments can use a core's own %s", name);
    }
    if (reader->repeat != NULL && strcmp(name, "i") == 0) {
        *value = *reader->repeat;
        return true;
    }
    for (size_t i = 0; i < reader->source->param_count; i++) {
        names[i] = reader->source->params[i].name;
        if (strcmp(name, names[i]) == 0) {
            *value = reader->values[i];
            return true;
        }
    }
    return no_such(error, "param", name, names, reader->source->param_count);
}

static const struct program_buffer *find_buffer(const struct program *program, const char *name, struct error *error)
{
    const char *names[PROGRAM_BUFFERS_MAX];
    for (size_t i = 0; i < program->buffer_count; i++) {
        names[i] = program->buffers[i].name;
        if (strcmp(name, names[i]) == 0) {
            return &program->buffers[i];
        }
    }
    no_such(error, "buffer", name, names, program->buffer_count);
    return NULL;
}

static bool semaphore_id(const struct program *program, const char *name, int64_t *value, struct error *error)
{
    const char *names[PROGRAM_SEMAPHORES_MAX];
    for (size_t i = 0; i < program->semaphore_count; i++) {
        names[i] = program->semaphores[i].name;
        if (strcmp(name, names[i]) == 0) {
            *value = (int64_t)i;
            return true;
        }
    }
    return no_such(error, "semaphore", name, names, program->semaphore_count);
}

static bool takes_name(const char *function)
{
    return !text_starts_with(function, "noc_");
}

static bool call(void *context, const char *function, const char *name, int64_t number, int64_t *value,
                 struct error *error)
{
    static const char *const functions[] = {"addr", "id", "noc_x", "noc_y"};
    const struct program *program = ((const struct reader *)context)->program;
    if (strcmp(function, "addr") == 0) {
        const struct program_buffer *buffer = find_buffer(program, name, error);
        *value = buffer == NULL ? 0 : buffer->address;
        return buffer != NULL;
    }
    if (strcmp(function, "id") == 0) {
        return semaphore_id(program, name, value, error);
    }
    const bool is_x = strcmp(function, "noc_x") == 0;
    if (!is_x && strcmp(function, "noc_y") != 0) {
        return no_such(error, "function", function, functions, COUNT_OF(functions));
    }
    const struct noc_xy usable = program->grid->usable;
    if (number < 0 || number >= (is_x ? usable.x : usable.y)) {
        return error_fail(error, NULL, "use logical coordinates, from 0",
                          "%s %" PRId64 " is outside %s's grid of %u x %u cores", is_x ? "column" : "row", number,
                          chip_name(program->grid->chip), usable.x, usable.y);
    }
    *value = is_x ? noc_worker_virtual(program->grid, (struct noc_xy){(uint32_t)number, 0}).x
                  : noc_worker_virtual(program->grid, (struct noc_xy){0, (uint32_t)number}).y;
    return true;
}

struct scope reader_scope(struct reader *reader)
{
    return (struct scope){reader, variable, takes_name, call};
}

bool reader_number(struct reader *reader, const struct node *node, uint32_t least, uint32_t most, uint32_t *value)
{
    const struct scope scope = reader_scope(reader);
    int64_t wide = *value;
    const bool ok = node == NULL || expression_value(node, &scope, least, most, &wide, reader->error);
    *value = (uint32_t)wide;
    return ok;
}

bool reader_required_number(struct reader *reader, const struct node *map, const char *key, uint32_t least,
                            uint32_t most, uint32_t *value)
{
    const struct node *node;
    return node_require(map, key, &node, reader->error) && reader_number(reader, node, least, most, value);
}

/* The lines of one axis of a box, as a set. A range that ends just before it starts is empty. */
static bool read_axis(struct reader *reader, const struct node *box, const char *key, uint32_t size, uint32_t *lines)
{
    const struct scope scope = reader_scope(reader);
    const struct noc_grid *grid = reader->program->grid;
    const struct node *ranges;
    *lines = 0;
    if (!node_require(box, key, &ranges, reader->error)) {
        return false;
    }
    for (size_t i = 0; i < node_length(ranges); i++) {
        int64_t first, last;
        if (!expression_range(node_at(ranges, i), &scope, &first, &last, reader->error)) {
            return false;
        }
        if (last < first - 1) {
            return node_fail(ranges, reader->error, "put the smaller end first",
                             "%s runs backwards, from %" PRId64 " to %" PRId64, key, first, last);
        }
        if (first <= last && (first < 0 || last >= size)) {
            return node_fail(ranges, reader->error, "use logical coordinates, from 0",
                             "%s = %" PRId64 " is outside %s's grid of %u x %u cores", key, first < 0 ? first : last,
                             chip_name(grid->chip), grid->usable.x, grid->usable.y);
        }
        while (first <= last) {
            *lines |= 1U << first++;
        }
    }
    return true;
}

bool reader_box(struct reader *reader, const struct node *box, struct core_set *cores)
{
    static const char *const keys[] = {"x", "y", NULL};
    const struct noc_grid *grid = reader->program->grid;
    uint32_t columns, rows;
    if (!node_check_keys(box, keys, reader->error) || !read_axis(reader, box, "x", grid->usable.x, &columns) ||
        !read_axis(reader, box, "y", grid->usable.y, &rows)) {
        return false;
    }
    for (uint32_t worker = 0; worker < grid->workers.x * grid->workers.y; worker++) {
        const struct noc_xy at = noc_worker_logical(grid, worker);
        cores->bits[worker / 64] |= (uint64_t)(columns >> at.x & rows >> at.y & 1) << worker % 64;
    }
    return true;
}

bool reader_cores(struct reader *reader, const struct node *map, struct core_set *cores)
{
    const struct node *boxes;
    size_t count = 0;
    bool ok =
        node_require(map, "cores", &boxes, reader->error) && reader_length(reader, boxes, PROGRAM_BOXES_MAX, &count);
    for (size_t i = 0; ok && i < count; i++) {
        ok = reader_box(reader, node_at(boxes, i), cores);
    }
    return ok;
}

const struct program_buffer *reader_buffer(struct reader *reader, const struct node *node, const char *name)
{
    const struct program_buffer *buffer = find_buffer(reader->program, name, reader->error);
    if (buffer == NULL) {
        node_error(node, reader->error, reader->error->remedy, "%s", reader->error->cause);
    }
    return buffer;
}

static bool read_accessor(struct reader *reader, const struct node *node, uint32_t **words)
{
    char name[EXPRESSION_NAME_BYTES_MAX], close = 0;
    int used = 0;
    if (sscanf(node->scalar, "accessor( %63[A-Za-z0-9_] %c%n", name, &close, &used) != 2 || close != ')' ||
        node->scalar[used] != '\0') {
        return node_fail(node, reader->error, "write accessor(NAME) by itself", "accessor takes one buffer's name");
    }
    const struct program_buffer *buffer = reader_buffer(reader, node, name);
    if (buffer == NULL) {
        return false;
    }
    program_accessor_args(reader->program->grid, buffer, 0, words, words);
    return buffer->pages > 0 || node_fail(node, reader->error, "give it pages and page_size",
                                          "'%s' is not an interleaved buffer, nor a sharded one", name);
}

bool reader_words(struct reader *reader, const struct node *list, size_t count_max, struct program_words *words)
{
    const struct scope scope = reader_scope(reader);
    uint32_t *values = NULL;
    size_t count;
    bool ok = reader_length(reader, list, count_max, &count);
    for (size_t i = 0; ok && i < count && arrlenu(values) <= count_max; i++) {
        const struct node *item = node_at(list, i);
        int64_t value = 0;
        if (item->scalar != NULL && text_starts_with(item->scalar, "accessor(")) {
            ok = read_accessor(reader, item, &values);
        } else {
            ok = expression_value(item, &scope, INT32_MIN, UINT32_MAX, &value, reader->error);
            arrput(values, (uint32_t)value);
        }
    }
    words->count = arrlenu(values);
    words->words = arena_copy(&reader->program->arena, values, words->count, sizeof *values);
    arrfree(values);
    return ok && (words->count <= count_max ||
                  node_fail(list, reader->error, "shorten it", "%s has more than %zu words", list->key, count_max));
}

bool reader_choice(struct reader *reader, const struct node *node, const char *const *choices, size_t count,
                   uint32_t *index)
{
    const char *word;
    if (node == NULL) {
        return true;
    }
    if (!node_string(node, &word, reader->error)) {
        return false;
    }
    for (*index = 0; *index < count; ++*index) {
        if (strcasecmp(word, choices[*index]) == 0) {
            return true;
        }
    }
    no_such(reader->error, node->key, word, choices, count);
    return node_fail(node, reader->error, reader->error->remedy, "%s", reader->error->cause);
}

bool reader_length(struct reader *reader, const struct node *list, size_t count_max, size_t *count)
{
    *count = node_length(list);
    return *count <= count_max ||
           node_fail(list, reader->error, "shorten it", "%s has more than %zu entries", list->key, count_max);
}
