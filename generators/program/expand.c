/* Reads a case's memories, and gives them their addresses. */
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "generators/program/reader.h"

enum { DRAM_BASE = 1 << 20, PLACE_ALIGNMENT = 64, SPARE_PAGES = 4, SPARE_BYTES_MAX = 1 << 16 };

/* What is taken so far. L1 is laid out alike on all cores, as tt-metal does for buffers. */
struct layout {
    uint64_t l1, dram;
};

static uint64_t round_up(uint64_t value, uint64_t step)
{
    return (value + step - 1) / step * step;
}

static bool place(struct reader *reader, const struct node *node, bool in_dram, uint64_t size, uint64_t *next,
                  uint32_t *address)
{
    const uint64_t end = in_dram ? reader->program->grid->dram_bank_bytes : reader->facts->l1_end;
    if (*next + size > end) {
        return node_fail(node, reader->error, "make it or the other buffers smaller",
                         "this does not fit: it needs %" PRIu64 " bytes of each %s, and %s has %" PRIu64 " left", size,
                         in_dram ? "DRAM bank" : "L1", chip_name(reader->facts->chip), end > *next ? end - *next : 0);
    }
    *address = (uint32_t)*next;
    *next += round_up(size, PLACE_ALIGNMENT) + PROGRAM_GUARD_BYTES;
    return true;
}

/* `list` is the one that `item` is in. */
static bool read_name(struct reader *reader, const struct node *list, const struct node *item, const char **name)
{
    const struct node *node;
    if (!node_require(item, "name", &node, reader->error) || !node_string(node, name, reader->error)) {
        return false;
    }
    for (size_t i = 0; node_at(list, i) != item; i++) {
        if (strcmp(node_get(node_at(list, i), "name")->scalar, *name) == 0) {
            return node_fail(node, reader->error, "rename one", "the name '%s' is used twice", *name);
        }
    }
    return expression_is_name(*name) ||
           node_fail(node, reader->error, "use up to 63 letters, digits and _", "'%.80s' cannot be a name", *name);
}

static bool read_sharded(struct reader *reader, const struct node *node, struct program_buffer *buffer, uint64_t *bytes,
                         uint64_t *size)
{
    const struct program_sharding *sharding = &buffer->sharding;
    uint32_t page_size = 0;
    if (node_get(node, "pages") != NULL || node_get(node, "size") != NULL) {
        return node_fail(node, reader->error, "its shape says how many pages it has",
                         "a sharded buffer has no pages and no size");
    }
    if (!reader_sharding(reader, node, buffer->in_dram, &buffer->sharding) ||
        !reader_required_number(reader, node, "page_size", 1, INT32_MAX, &page_size)) {
        return false;
    }
    buffer->bytes_given = page_size;
    buffer->pages = program_volume(sharding->shape, sharding->rank);
    buffer->page_stride = noc_page_stride(reader->program->grid, buffer->in_dram, page_size);
    *bytes = (uint64_t)buffer->pages * buffer->page_stride;
    *size = round_up(program_shard_count(sharding), sharding->bank_count) / sharding->bank_count *
            program_volume(sharding->shard_shape, sharding->rank) * buffer->page_stride;
    return true;
}

/* `*bytes` is how much the whole buffer holds, and `*size` how much of that is in each L1 or bank. */
static bool read_shape(struct reader *reader, const struct node *node, struct program_buffer *buffer, uint64_t *bytes,
                       uint64_t *size)
{
    const struct noc_grid *grid = reader->program->grid;
    uint32_t page_size = 0;
    if (node_get(node, "shape") != NULL || node_get(node, "shard_shape") != NULL || node_get(node, "banks") != NULL ||
        node_get(node, "distribution") != NULL) {
        return read_sharded(reader, node, buffer, bytes, size);
    }
    if (!buffer->in_dram && node_get(node, "cores") != NULL) {
        uint32_t pages = 1;
        const bool paged = node_get(node, "size") == NULL && node_get(node, "pages") != NULL;
        const bool ok = reader_cores(reader, node, &buffer->cores) &&
                        (!paged || reader_required_number(reader, node, "pages", 1, UINT32_MAX, &pages)) &&
                        reader_required_number(reader, node, paged ? "page_size" : "size", 1, INT32_MAX, &page_size);
        *bytes = *size = (uint64_t)pages * page_size;
        buffer->bytes_given = (uint32_t)*size;
        return ok;
    }
    if (node_get(node, "cores") != NULL || node_get(node, "size") != NULL) {
        return node_fail(node, reader->error, "give pages and page_size, or put it in L1 with cores and size",
                         "an interleaved buffer has no cores and no size");
    }
    if (!reader_required_number(reader, node, "pages", 1, UINT32_MAX, &buffer->pages) ||
        !reader_required_number(reader, node, "page_size", 1, INT32_MAX, &page_size)) {
        return false;
    }
    const uint32_t banks = noc_bank_count(grid, buffer->in_dram);
    buffer->bytes_given = page_size;
    buffer->page_stride = noc_page_stride(grid, buffer->in_dram, page_size);
    *bytes = (uint64_t)buffer->pages * buffer->page_stride;
    *size = round_up(buffer->pages, banks) / banks * buffer->page_stride;
    return true;
}

static bool read_buffer(struct reader *reader, const struct node *list, const struct node *node, struct layout *layout)
{
    static const char *const keys[] = {"name",         "memory",   "cores", "size",        "pages",
                                       "page_size",    "contents", "shape", "shard_shape", "banks",
                                       "distribution", "output",   NULL};
    static const char *const memories[] = {"l1", "dram"};
    struct program_buffer *buffer = &reader->program->buffers[reader->program->buffer_count];
    const struct node *memory, *given = node_get(node, "contents");
    struct program_words contents;
    uint32_t in_dram = 0;
    uint64_t bytes, size;
    if (!node_check_keys(node, keys, reader->error) || !read_name(reader, list, node, &buffer->name) ||
        !node_require(node, "memory", &memory, reader->error) ||
        !reader_choice(reader, memory, memories, COUNT_OF(memories), &in_dram)) {
        return false;
    }
    const struct node *output = node_get(node, "output");
    bool is_output = false;
    if (output != NULL && !node_flag(output, &is_output, reader->error)) {
        return false;
    }
    if (is_output && given != NULL) {
        return node_fail(given, reader->error, "leave out `contents` or `output`", "an output starts unwritten");
    }
    buffer->purpose = is_output ? PURPOSE_OUTPUT : output != NULL ? PURPOSE_SCRATCH : PURPOSE_UNSTATED;
    buffer->in_dram = in_dram;
    buffer->patterned = given != NULL && given->scalar != NULL && strcasecmp(given->scalar, "pattern") == 0;
    if (!read_shape(reader, node, buffer, &bytes, &size) ||
        !place(reader, node, in_dram, size, in_dram ? &layout->dram : &layout->l1, &buffer->address) ||
        !reader_words(reader, buffer->patterned ? NULL : given, PROGRAM_CONTENTS_MAX, &contents)) {
        return false;
    }
    /* DRAM has room to spare, so that a page id that is a little too high lands in no other buffer. */
    const uint64_t room = round_up(SPARE_PAGES * (uint64_t)buffer->page_stride, PLACE_ALIGNMENT);
    layout->dram += !in_dram ? 0 : room < SPARE_BYTES_MAX ? room : SPARE_BYTES_MAX;
    buffer->size = (uint32_t)round_up(size, PLACE_ALIGNMENT);
    buffer->contents = contents.words;
    buffer->content_count = contents.count;
    reader->program->buffer_count++;
    return 4 * contents.count <= bytes ||
           node_fail(given, reader->error, "shorten them", "the contents are longer than '%s'", buffer->name);
}

static bool read_semaphore(struct reader *reader, const struct node *list, const struct node *node)
{
    static const char *const keys[] = {"name", "cores", "initial", NULL};
    struct program_semaphore *semaphore = &reader->program->semaphores[reader->program->semaphore_count];
    const bool ok = node_check_keys(node, keys, reader->error) && read_name(reader, list, node, &semaphore->name) &&
                    reader_cores(reader, node, &semaphore->cores) &&
                    reader_number(reader, node_get(node, "initial"), 0, UINT32_MAX, &semaphore->initial);
    reader->program->semaphore_count += ok;
    return ok;
}

static bool read_format(struct reader *reader, const struct node *node, enum format *format)
{
    const char *names[FORMAT_COUNT];
    uint32_t index = FORMAT_Float16_b;
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        names[i] = formats[i].name;
    }
    if (!reader_choice(reader, node, names, FORMAT_COUNT, &index)) {
        return false;
    }
    *format = (enum format)index;
    return formats[index].codes[reader->facts->chip] != FORMAT_ABSENT ||
           node_fail(node, reader->error, "choose another", "%s has no format %s", chip_name(reader->facts->chip),
                     names[index]);
}

static bool read_tile(struct reader *reader, const struct node *node, struct program_cb *cb)
{
    struct program_words sides;
    if (!reader_words(reader, node, 2, &sides)) {
        return false;
    }
    cb->tile_rows = sides.count == 2 ? sides.words[0] : PROGRAM_TILE_SIDE;
    cb->tile_columns = sides.count == 2 ? sides.words[1] : PROGRAM_TILE_SIDE;
    return (sides.count != 1 && cb->tile_rows <= PROGRAM_TILE_SIDE && __builtin_popcount(cb->tile_rows) == 1 &&
            (cb->tile_columns == PROGRAM_TILE_SIDE || cb->tile_columns == PROGRAM_TILE_SIDE / 2)) ||
           node_fail(node, reader->error, "write [ROWS, COLUMNS], with 1, 2, 4, 8, 16 or 32 rows and 16 or 32 columns",
                     "tt-metal has no such tile");
}

static bool read_cb(struct reader *reader, const struct node *node, struct layout *layout)
{
    static const char *const keys[] = {"index", "cores", "pages", "page_size", "format", "tile", NULL};
    struct program *program = reader->program;
    struct program_cb *cb = &program->cbs[program->cb_count];
    if (!node_check_keys(node, keys, reader->error) ||
        !reader_required_number(reader, node, "index", 0, program->grid->cb_count - 1, &cb->index) ||
        !reader_cores(reader, node, &cb->cores) ||
        !reader_required_number(reader, node, "pages", 1, UINT16_MAX, &cb->pages) ||
        !reader_required_number(reader, node, "page_size", 1, INT32_MAX, &cb->page_size) ||
        !read_format(reader, node_get(node, "format"), &cb->format) || !read_tile(reader, node_get(node, "tile"), cb)) {
        return false;
    }
    for (const struct program_cb *other = program->cbs; other < cb; other++) {
        for (size_t i = 0; other->index == cb->index && i < COUNT_OF(cb->cores.bits); i++) {
            if (other->cores.bits[i] & cb->cores.bits[i]) {
                return node_fail(node, reader->error, "give it another index, or other cores",
                                 "a core has circular buffer %u twice", cb->index);
            }
        }
    }
    program->cb_count++;
    return place(reader, node, false, (uint64_t)cb->pages * cb->page_size, &layout->l1, &cb->address);
}

static bool read_memories(struct reader *reader)
{
    struct program *program = reader->program;
    const struct node *root = reader->source->root;
    const struct node *buffers = node_get(root, "buffers"), *semaphores = node_get(root, "semaphores");
    const struct node *cbs = node_get(root, "cbs");
    size_t buffer_count, semaphore_count, cb_count;
    if (!reader_length(reader, buffers, PROGRAM_BUFFERS_MAX, &buffer_count) ||
        !reader_length(reader, semaphores, PROGRAM_SEMAPHORES_MAX, &semaphore_count) ||
        !reader_length(reader, cbs, PROGRAM_BUFFERS_MAX, &cb_count)) {
        return false;
    }
    program->buffers = arena_new(&program->arena, buffer_count, sizeof *program->buffers);
    program->semaphores = arena_new(&program->arena, semaphore_count, sizeof *program->semaphores);
    program->cbs = arena_new(&program->arena, cb_count, sizeof *program->cbs);
    program->config_base = (uint32_t)round_up(reader->facts->l1_start, PLACE_ALIGNMENT);
    program->semaphore_base = program->config_base + program_config_bytes(program->grid);
    struct layout layout = {program->semaphore_base + NOC_L1_ALIGNMENT * PROGRAM_SEMAPHORES_MAX, DRAM_BASE};
    bool ok = true;
    for (size_t i = 0; ok && i < semaphore_count; i++) {
        ok = read_semaphore(reader, semaphores, node_at(semaphores, i));
    }
    for (size_t i = 0; ok && i < buffer_count; i++) {
        ok = read_buffer(reader, buffers, node_at(buffers, i), &layout);
    }
    for (size_t i = 0; ok && i < cb_count; i++) {
        ok = read_cb(reader, node_at(cbs, i), &layout);
    }
    return ok;
}

static bool read_settings(struct reader *reader)
{
    static const char *const modes[] = {"dedicated", "dynamic"};
    struct program *program = reader->program;
    const struct node *root = reader->source->root, *cache = node_get(root, "l1_cache");
    uint32_t dynamic = 0;
    const bool ok = reader_number(reader, node_get(root, "launches"), 1, PROGRAM_LAUNCHES_MAX, &program->launches) &&
                    (cache == NULL || node_flag(cache, &program->l1_cache, reader->error)) &&
                    reader_choice(reader, node_get(root, "noc_mode"), modes, COUNT_OF(modes), &dynamic);
    program->l1_cache &= program->grid->has_l1_cache;
    program->dynamic_noc = dynamic;
    return ok && (!dynamic || noc_count(program->grid) > 1 ||
                  node_fail(node_get(root, "noc_mode"), reader->error, "leave noc_mode out",
                            "%s has one NoC, and so no dynamic mode", chip_name(program->grid->chip)));
}

bool program_case_expand(const struct program_case *source, size_t combination, const struct chip_facts *facts,
                         struct program *program, struct error *error)
{
    struct reader reader = {source, source->combinations[combination], facts, program, NULL, error};
    *program =
        (struct program){noc_grid(facts->chip), source->folder, "", 1, .is_reproducer = source->schedule != NULL};
    for (size_t i = 0; i < source->param_count; i++) {
        program->parameters = arena_format(&program->arena, "%s%s%s = %" PRId64, program->parameters, i > 0 ? ", " : "",
                                           source->params[i].name, reader.values[i]);
    }
    if (read_settings(&reader) && read_memories(&reader) && reader_kernels(&reader) && reader_expected(&reader)) {
        return true;
    }
    return source->combination_count == 1
               ? false
               : error_fail(error, error->place, error->remedy, "%s (with %s)", error->cause, program->parameters);
}
