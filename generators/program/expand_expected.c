/* Reads a case's `expect`: the bytes that its transfers must deliver. */
#include <string.h>

#include "generators/program/reader.h"

struct expecting {
    struct reader *reader;
    struct program_expected *list; /* stb_ds array */
    uint64_t bytes;
};

static const struct program_cb *find_cb(struct reader *reader, const struct node *node, uint32_t worker)
{
    const struct program *program = reader->program;
    uint32_t index = 0;
    if (!reader_number(reader, node, 0, program->grid->cb_count - 1, &index)) {
        return NULL;
    }
    for (const struct program_cb *cb = program->cbs; cb < program->cbs + program->cb_count; cb++) {
        if (cb->index == index && core_set_has(&cb->cores, worker)) {
            return cb;
        }
    }
    node_error(node, reader->error, "declare it under `cbs`", "this core has no circular buffer %u", index);
    return NULL;
}

/* These two set `*room` to how many bytes the place has. */
static bool read_on_core(struct reader *reader, const struct node *node, struct program_place *place, uint32_t *room)
{
    const struct noc_grid *grid = reader->program->grid;
    const struct node *cb_node = node_get(node, "cb");
    struct noc_xy core = reader->core != NULL ? *reader->core : (struct noc_xy){0};
    if (node_get(node, "page") != NULL || node_get(node, "shard") != NULL ||
        (reader->core == NULL && (node_get(node, "x") == NULL || node_get(node, "y") == NULL))) {
        return node_fail(node, reader->error, "give it x and y, or give the entry `cores`; and no page or shard",
                         "this place is on one core");
    }
    if (!reader_number(reader, node_get(node, "x"), 0, grid->usable.x - 1, &core.x) ||
        !reader_number(reader, node_get(node, "y"), 0, grid->usable.y - 1, &core.y)) {
        return false;
    }
    place->index = noc_worker(grid, core);
    if (place->buffer != NULL) {
        place->address = place->buffer->address;
        *room = place->buffer->size;
        return core_set_has(&place->buffer->cores, place->index) ||
               node_fail(node, reader->error, "name one of its cores", "core (%u, %u) has no buffer '%s'", core.x,
                         core.y, place->buffer->name);
    }
    if (cb_node == NULL) {
        *room = sizeof(uint32_t);
        return reader_number(reader, node_get(node, "address"), 0, UINT32_MAX - *room, &place->address);
    }
    const struct program_cb *cb = find_cb(reader, cb_node, place->index);
    if (cb != NULL) {
        place->address = cb->address;
        *room = cb->pages * cb->page_size;
    }
    return cb != NULL;
}

static bool read_in_banks(struct reader *reader, const struct node *node, struct program_place *place, uint32_t *room)
{
    const struct program_buffer *buffer = place->buffer;
    const struct program_sharding *sharding = &buffer->sharding;
    const bool by_shard = node_get(node, "shard") != NULL;
    if (node_get(node, "x") != NULL || node_get(node, "y") != NULL || by_shard == (node_get(node, "page") != NULL) ||
        (by_shard && sharding->rank == 0)) {
        return node_fail(node, reader->error, "give a page or, if it is sharded, a shard; and no x or y",
                         "'%s' is spread over banks", buffer->name);
    }
    place->kind = by_shard ? PLACE_IN_SHARD : PLACE_IN_PAGE;
    *room = buffer->page_stride * (by_shard ? program_volume(sharding->shard_shape, sharding->rank) : 1);
    return reader_number(reader, node_get(node, by_shard ? "shard" : "page"), 0,
                         (by_shard ? program_shard_count(sharding) : buffer->pages) - 1, &place->index);
}

static bool read_place(struct reader *reader, const struct node *node, uint32_t bytes, struct program_place *place)
{
    static const char *const keys[] = {"buffer", "cb", "address", "x", "y", "page", "shard", "offset", NULL};
    const struct node *buffer = node_get(node, "buffer");
    const char *name;
    uint32_t room = 0;
    if (!node_check_keys(node, keys, reader->error)) {
        return false;
    }
    if ((buffer != NULL) + (node_get(node, "cb") != NULL) + (node_get(node, "address") != NULL) != 1) {
        return node_fail(node, reader->error, "give one of buffer, cb and address", "a place must be in one memory");
    }
    if (buffer != NULL &&
        (!node_string(buffer, &name, reader->error) || (place->buffer = reader_buffer(reader, buffer, name)) == NULL)) {
        return false;
    }
    return (place->buffer != NULL && place->buffer->pages > 0 ? read_in_banks : read_on_core)(reader, node, place,
                                                                                              &room) &&
           reader_number(reader, node_get(node, "offset"), 0, INT32_MAX, &place->offset) &&
           ((uint64_t)place->offset + bytes <= room ||
            node_fail(node, reader->error, "lower the offset or the bytes, or use an entry for each page",
                      "%u bytes at offset %u pass the end of this place, which has %u", bytes, place->offset, room));
}

static bool read_once(struct expecting *expecting, const struct node *node)
{
    struct reader *reader = expecting->reader;
    const struct node *to, *from = node_get(node, "from");
    struct program_expected expected = {0};
    struct program_words words;
    if (!node_require(node, "to", &to, reader->error) ||
        !reader_words(reader, node_get(node, "words"), PROGRAM_CONTENTS_MAX, &words)) {
        return false;
    }
    if ((from != NULL) == (words.count > 0)) {
        return node_fail(node, reader->error, "give `from` with `bytes`, or `words`", "an entry needs one source");
    }
    expected.words = from == NULL ? words.words : NULL;
    expected.bytes = 4 * (uint32_t)words.count;
    if (!(from != NULL ? reader_required_number(reader, node, "bytes", 1, INT32_MAX, &expected.bytes) &&
                             read_place(reader, from, expected.bytes, &expected.from)
                       : reader_number(reader, node_get(node, "bytes"), 1, expected.bytes, &expected.bytes)) ||
        !read_place(reader, to, expected.bytes, &expected.to)) {
        return false;
    }
    arrput(expecting->list, expected);
    expecting->bytes += expected.bytes;
    return (arrlenu(expecting->list) <= PROGRAM_EXPECTED_MAX && expecting->bytes <= PROGRAM_EXPECTED_BYTES_MAX) ||
           node_fail(node, reader->error, "expect less, or split the case",
                     "the case expects more than %d deliveries, or more than %d MiB", PROGRAM_EXPECTED_MAX,
                     PROGRAM_EXPECTED_BYTES_MAX >> 20);
}

/* For each `i` below its count, on each of its cores. */
static bool read_entry(struct expecting *expecting, const struct node *node)
{
    static const char *const keys[] = {"to", "from", "words", "bytes", "cores", "count", NULL};
    struct reader *reader = expecting->reader;
    const bool has_cores = node_get(node, "cores") != NULL;
    struct core_set cores = {{!has_cores}};
    uint32_t count = 1;
    bool ok = node_check_keys(node, keys, reader->error) && (!has_cores || reader_cores(reader, node, &cores)) &&
              reader_number(reader, node_get(node, "count"), 0, PROGRAM_EXPECTED_MAX, &count);
    count = memcmp(&cores, &(struct core_set){0}, sizeof cores) != 0 ? count : 0;
    for (uint32_t i = 0; ok && i < count; i++) {
        for (uint32_t worker = 0; ok && worker < (has_cores ? NOC_WORKERS_MAX : 1); worker++) {
            if (core_set_has(&cores, worker)) {
                const struct noc_xy core = noc_worker_logical(reader->program->grid, worker);
                struct reader within = *reader;
                within.core = has_cores ? &core : NULL;
                within.repeat = &i;
                expecting->reader = &within;
                ok = read_once(expecting, node);
                expecting->reader = reader;
            }
        }
    }
    return ok;
}

bool reader_expected(struct reader *reader)
{
    struct program *program = reader->program;
    const struct node *entries = node_get(reader->source->root, "expect");
    struct expecting expecting = {reader};
    size_t count;
    bool ok = reader_length(reader, entries, PROGRAM_EXPECTED_MAX, &count);
    for (size_t i = 0; ok && i < count; i++) {
        ok = read_entry(&expecting, node_at(entries, i));
    }
    program->checks_contents = entries != NULL;
    program->expected_count = arrlenu(expecting.list);
    program->expected = arena_copy(&program->arena, expecting.list, program->expected_count, sizeof *expecting.list);
    arrfree(expecting.list);
    return ok;
}
