#include "harness/capture/host.h"

#include <jansson.h>
#include <string.h>

enum { RUN_X, RUN_Y, RUN_OFFSET, RUN_FIRST, RUN_COUNT, RUN_STEP, RUN_NUMBERS };
enum { FREED_MAX = 256, L1_BYTES_MAX = 4 << 20 };

static uint64_t key_of(const struct host_buffer *buffer)
{
    return host_key(buffer->in_dram, buffer->address);
}

/* How many buffers have this key or a lower one. */
static size_t count_up_to(const struct host *host, uint64_t key)
{
    size_t low = 0;
    for (size_t high = arrlenu(host->buffers); low < high;) {
        const size_t middle = (low + high) / 2;
        if (key_of(&host->buffers[middle].buffer) <= key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static struct host_entry *find(const struct host *host, uint64_t key)
{
    const size_t count = count_up_to(host, key);
    return count > 0 && key_of(&host->buffers[count - 1].buffer) == key ? &host->buffers[count - 1] : NULL;
}

static struct host_entry *entry_at(const struct host *host, uint32_t memory, uint32_t address)
{
    const bool in_dram = memory >= NOC_FIRST_DRAM;
    const uint64_t key = host_key(in_dram, in_dram ? address % host->grid->dram_bank_bytes : address);
    const size_t count = count_up_to(host, key);
    struct host_entry *entry = count > 0 ? &host->buffers[count - 1] : NULL;
    return entry && key - key_of(&entry->buffer) < entry->buffer.bank_bytes ? entry : NULL;
}

static void forget(struct host *host, struct host_entry *entry)
{
    if (entry) {
        arena_free(&entry->arena);
        arrdel(host->buffers, (size_t)(entry - host->buffers));
    }
}

static bool read_number(const json_t *value, uint32_t *number)
{
    *number = (uint32_t)json_integer_value(value);
    return json_is_integer(value) && *number == json_integer_value(value);
}

static bool read_numbers(const json_t *list, uint32_t *numbers, size_t count_max)
{
    bool ok = json_is_array(list) && json_array_size(list) <= count_max;
    for (size_t i = 0; ok && i < json_array_size(list); i++) {
        ok = read_number(json_array_get(list, i), &numbers[i]);
    }
    return ok;
}

static bool read_key(const json_t *pair, uint64_t *key)
{
    uint32_t address;
    const bool ok = read_number(json_array_get(pair, 1), &address);
    *key = host_key(json_is_true(json_array_get(pair, 0)), address);
    return ok;
}

static bool read_keys(const json_t *list, uint64_t **keys)
{
    bool ok = !list || json_is_array(list);
    for (size_t i = 0; ok && i < json_array_size(list); i++) {
        ok = read_key(json_array_get(list, i), arraddnptr(*keys, 1));
    }
    return ok;
}

/* NULL if it is absent or empty. */
static const char *read_text(const json_t *object, const char *key, struct arena *arena)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text && *text ? arena_string(arena, text) : NULL;
}

static bool read_run(const struct noc_grid *grid, const json_t *list, const struct host_buffer *buffer,
                     struct buffer_run *run)
{
    uint32_t at[RUN_NUMBERS] = {0};
    if (!read_numbers(list, at, RUN_NUMBERS) ||
        at[RUN_OFFSET] + (uint64_t)at[RUN_COUNT] * buffer->page_stride > buffer->bank_bytes ||
        (buffer->in_dram ? at[RUN_X] >= grid->dram_bank_count
                         : at[RUN_X] >= grid->workers.x || at[RUN_Y] >= grid->workers.y)) {
        return false;
    }
    *run = (struct buffer_run){noc_worker(grid, (struct noc_xy){at[RUN_X], at[RUN_Y]}),
                               buffer->address + at[RUN_OFFSET], at[RUN_COUNT], at[RUN_FIRST], at[RUN_STEP]};
    if (buffer->in_dram) {
        run->memory = NOC_FIRST_DRAM + (uint32_t)grid->dram_banks[at[RUN_X]].channel;
        run->address += grid->dram_banks[at[RUN_X]].offset;
    }
    return true;
}

static bool read_pages(const struct noc_grid *grid, const json_t *note, struct host_entry *entry)
{
    const json_t *list = json_object_get(note, "runs");
    struct host_buffer *buffer = &entry->buffer;
    struct buffer_run *runs = arena_new(&entry->arena, json_array_size(list), sizeof *runs);
    bool ok = !list || (read_number(json_object_get(note, "page_bytes"), &buffer->page_bytes) &&
                        read_number(json_object_get(note, "page_stride"), &buffer->page_stride) &&
                        buffer->page_bytes > 0 && buffer->page_bytes <= buffer->page_stride);
    for (buffer->runs = runs; ok && buffer->run_count < json_array_size(list); buffer->run_count++) {
        ok = read_run(grid, json_array_get(list, buffer->run_count), buffer, &runs[buffer->run_count]);
        buffer->page_count += runs[buffer->run_count].count;
    }
    return ok;
}

static bool take_buffer(struct host *host, const json_t *note)
{
    const json_t *shape = json_object_get(note, "shape");
    struct host_entry entry = {{json_is_true(json_object_get(note, "dram")), .origin = ""}};
    struct host_buffer *buffer = &entry.buffer;
    const char *type = read_text(note, "dtype", &entry.arena), *variable = read_text(note, "variable", &entry.arena);
    if (!read_number(json_object_get(note, "address"), &buffer->address) ||
        !read_number(json_object_get(note, "bank_bytes"), &buffer->bank_bytes) ||
        (uint64_t)buffer->address + buffer->bank_bytes >
            (buffer->in_dram ? host->grid->dram_bank_bytes : L1_BYTES_MAX) ||
        !read_pages(host->grid, note, &entry)) {
        arena_free(&entry.arena);
        return false;
    }
    if (type && read_numbers(shape, buffer->shape, BUFFER_RANK_MAX)) {
        buffer->type = buffer_type_named(type);
        buffer->rank = (uint32_t)json_array_size(shape);
        buffer->tiled = json_is_true(json_object_get(note, "tiled"));
    }
    buffer->variable = variable ? variable : "";
    buffer->is_sharded = json_is_true(json_object_get(note, "sharded"));
    entry.is_fresh = entry.is_ops_own = json_is_true(json_object_get(note, "fresh"));
    entry.told = *buffer;
    forget(host, find(host, key_of(buffer)));
    const size_t place = count_up_to(host, key_of(buffer));
    arrput(host->buffers, entry);
    memmove(&host->buffers[place + 1], &host->buffers[place], (arrlenu(host->buffers) - 1 - place) * sizeof entry);
    host->buffers[place] = entry;
    return true;
}

static void forget_all(struct host *host)
{
    while (arrlenu(host->buffers) > 0) {
        forget(host, &arrlast(host->buffers));
    }
}

static void remember_freed(struct host *host, const struct host_entry *entry)
{
    struct host_buffer freed = entry->buffer;
    freed.runs = NULL;
    freed.run_count = 0;
    freed.variable = arena_string(&host->arena, freed.variable);
    freed.origin = arena_string(&host->arena, freed.origin);
    if (arrlenu(host->freed) == FREED_MAX) {
        arrdel(host->freed, 0);
    }
    arrput(host->freed, freed);
}

static bool take_freed(struct host *host, const json_t *list)
{
    uint64_t *keys = NULL;
    if (json_is_string(list)) {
        forget_all(host);
        return true;
    }
    const bool ok = read_keys(list, &keys);
    for (size_t i = 0; ok && i < arrlenu(keys); i++) {
        struct host_entry *entry = find(host, keys[i]);
        if (entry) {
            remember_freed(host, entry);
            forget(host, entry);
        }
    }
    arrfree(keys);
    return ok;
}

static bool take_variable(struct host *host, const json_t *note)
{
    uint64_t key;
    struct host_entry *entry = read_key(json_object_get(note, "of"), &key) ? find(host, key) : NULL;
    const char *variable = entry ? read_text(note, "variable", &entry->arena) : NULL;
    if (variable) {
        entry->told.variable = variable;
        entry->buffer = entry->told;
    }
    return variable != NULL;
}

/* `maker` is the launch if the buffers are its outputs, and else NULL. */
static void confirm(struct host *host, const uint64_t *keys, const struct host_launch *maker)
{
    for (size_t i = 0; i < arrlenu(keys); i++) {
        struct host_entry *entry = find(host, keys[i]);
        if (entry && maker && maker->op && !*entry->told.origin) {
            entry->told.origin = host_name_launch(maker, &entry->arena);
        }
        if (entry) {
            entry->buffer = entry->told;
            entry->was_operand = true;
        }
    }
}

/* An op that makes its output itself, before the operation, passes it as the last input. */
static void find_made_output(struct host *host)
{
    struct host_launch *launch = &host->launch;
    const struct host_entry *last = arrlenu(launch->inputs) > 1 ? find(host, arrlast(launch->inputs)) : NULL;
    if (arrlenu(launch->outputs) == 0 && last && last->is_fresh &&
        host_position(launch->arguments, &last->buffer) == INDEX_NONE) {
        const uint64_t key = arrpop(launch->inputs);
        arrput(launch->outputs, key);
    }
}

static bool take_launch(struct host *host, const json_t *note)
{
    struct host_launch *launch = &host->launch;
    host_end_launch(host);
    launch->op = read_text(note, "op", &host->arena);
    launch->operation = read_text(note, "operation", &host->arena);
    launch->op = launch->op ? launch->op : launch->operation;
    launch->place = (struct place){read_text(note, "file", &host->arena),
                                   (unsigned)json_integer_value(json_object_get(note, "line")), ""};
    launch->failure = read_text(note, "failure", &host->arena);
    launch->knows_buffers = json_is_true(json_object_get(note, "knows_buffers"));
    const bool ok = read_keys(json_object_get(note, "inputs"), &launch->inputs) &&
                    read_keys(json_object_get(note, "outputs"), &launch->outputs) &&
                    read_keys(json_object_get(note, "arguments"), &launch->arguments);
    find_made_output(host);
    confirm(host, launch->inputs, NULL);
    confirm(host, launch->outputs, launch);
    return ok;
}

/* An op may return a view of a buffer, with fewer elements than it was made with. */
static bool take_returned(struct host *host, const json_t *list)
{
    for (size_t i = 0; i < arrlenu(host->buffers); i++) {
        host->buffers[i].is_ops_own = false;
    }
    ARRAY_CLEAR(host->returned);
    const bool ok = read_keys(list, &host->returned);
    for (size_t i = 0; ok && i < arrlenu(host->returned); i++) {
        const json_t *shape = json_array_get(json_array_get(list, i), 2);
        struct host_entry *entry = find(host, host->returned[i]);
        struct host_buffer view = entry ? entry->buffer : (struct host_buffer){0};
        view.rank = (uint32_t)json_array_size(shape);
        if (entry && read_numbers(shape, view.shape, BUFFER_RANK_MAX) && buffer_knows_padding(&view)) {
            entry->buffer = entry->told = view;
        }
    }
    return ok;
}

bool host_note_ends_op(const char *note, size_t size)
{
    static const char start[] = "{\"returned\"";
    return size >= strlen(start) && memcmp(note, start, strlen(start)) == 0;
}

bool host_take_note(struct host *host, const char *note, size_t size)
{
    json_t *root = json_loadb(note, size, 0, NULL);
    const json_t *buffer = json_object_get(root, "buffer"), *freed = json_object_get(root, "freed");
    const json_t *launch = json_object_get(root, "launch");
    const json_t *returned = json_object_get(root, "returned");
    host->has_returned = returned != NULL;
    const bool ok = buffer     ? take_buffer(host, buffer)
                    : freed    ? take_freed(host, freed)
                    : launch   ? take_launch(host, launch)
                    : returned ? take_returned(host, returned)
                               : take_variable(host, root);
    json_decref(root);
    return ok;
}

void host_see_write(struct host *host, struct noc_span span)
{
    struct host_entry *entry = entry_at(host, span.memory, span.address);
    if (entry) {
        const struct host_buffer *told = &entry->told;
        entry->buffer =
            (struct host_buffer){told->in_dram, told->address, told->bank_bytes, .variable = "", .origin = ""};
        entry->has_marked_padding = false;
    }
}

void host_begin_launch(struct host *host)
{
    host->is_current = host->launch.knows_buffers;
}

void host_end_launch(struct host *host)
{
    arrfree(host->launch.inputs);
    arrfree(host->launch.outputs);
    arrfree(host->launch.arguments);
    host->launch = (struct host_launch){0};
}

void host_free(struct host *host)
{
    host_end_launch(host);
    forget_all(host);
    arrfree(host->buffers);
    arrfree(host->freed);
    arrfree(host->returned);
    arena_free(&host->arena);
}

const struct host_buffer *host_buffer_at(const struct host *host, uint32_t memory, uint32_t address)
{
    const struct host_entry *entry = host->is_current ? entry_at(host, memory, address) : NULL;
    return entry ? &entry->buffer : NULL;
}

const struct host_buffer *host_find(const struct host *host, uint64_t key)
{
    const struct host_entry *entry = find(host, key);
    return entry ? &entry->buffer : NULL;
}

uint32_t host_position(const uint64_t *keys, const struct host_buffer *buffer)
{
    for (uint32_t i = 0; i < arrlenu(keys); i++) {
        if (keys[i] == key_of(buffer)) {
            return i;
        }
    }
    return INDEX_NONE;
}

void host_find_padding(const struct host *host, struct noc_span span, bool *padding)
{
    const struct host_buffer *buffer = host_buffer_at(host, span.memory, span.address);
    memset(padding, 0, span.size * sizeof *padding);
    if (buffer) {
        buffer_find_padding(buffer, span, padding);
    }
}

const char *host_name_launch(const struct host_launch *launch, struct arena *arena)
{
    const char *line = launch->place.file ? arena_format(arena, "%s:%u", launch->place.file, launch->place.line) : NULL;
    return launch->op && line ? arena_format(arena, "%s at %s", launch->op, line)
           : line             ? line
                              : arena_string(arena, launch->op);
}
