#include "harness/program/buffer.h"

#include <string.h>

enum {
    TILE_SIDE = 32,
    FACE_SIDE = 16,
    FACE_DATUMS = 256,
    TILE_DATUMS = 1024,
    EXPONENT_BYTES = TILE_DATUMS / FACE_SIDE
};

static const struct buffer_type types[] = {
    {"bfloat16", 16, TYPE_FLOAT},  {"float32", 32, TYPE_FLOAT}, {"bfloat8_b", 8, TYPE_BLOCK},
    {"bfloat4_b", 4, TYPE_BLOCK},  {"uint8", 8, TYPE_UNSIGNED}, {"uint16", 16, TYPE_UNSIGNED},
    {"uint32", 32, TYPE_UNSIGNED}, {"int32", 32, TYPE_SIGNED},  {"int8", 8, TYPE_SIGNED},
};

const struct buffer_type *buffer_type_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (strcmp(types[i].name, name) == 0) {
            return &types[i];
        }
    }
    return NULL;
}

bool buffer_locate(const struct host_buffer *buffer, uint32_t memory, uint32_t address, struct buffer_place *place)
{
    for (const struct buffer_run *run = buffer->runs; run < buffer->runs + buffer->run_count; run++) {
        const uint32_t offset = address - run->address;
        if (run->memory == memory && offset / buffer->page_stride < run->count) {
            *place = (struct buffer_place){run->first_page + offset / buffer->page_stride * run->page_step,
                                           offset % buffer->page_stride, run->page_step != 0};
            return true;
        }
    }
    return false;
}

/* A tensor as a stack of matrices, each cut into pages. */
struct paging {
    uint64_t matrices, rows, columns;
    uint64_t pages_down, pages_across;
    uint32_t page_rows, page_columns;
};

/* False unless the pages are just those that the shape needs, with tiles of the usual size. Else ttnn has padded it in
 * some way that it does not tell. */
static bool find_paging(const struct host_buffer *buffer, struct paging *paging)
{
    const struct buffer_type *type = buffer->type;
    const uint32_t rank = buffer->rank;
    *paging = (struct paging){1, rank > 1 ? buffer->shape[rank - 2] : 1, rank > 0 ? buffer->shape[rank - 1] : 1};
    for (uint32_t i = 0; i + 2 < rank && paging->matrices <= UINT32_MAX; i++) {
        paging->matrices *= buffer->shape[i];
    }
    if (!type || paging->matrices - 1 >= UINT32_MAX || !paging->rows || !paging->columns) {
        return false;
    }
    paging->page_rows = buffer->tiled ? TILE_SIDE : 1;
    paging->page_columns = buffer->tiled ? TILE_SIDE : (uint32_t)(UINT64_C(8) * buffer->page_bytes / type->bits);
    const uint64_t bytes = (uint64_t)paging->page_rows * paging->page_columns * type->bits / 8;
    if (bytes == 0 || bytes + (type->family == TYPE_BLOCK ? EXPONENT_BYTES : 0) != buffer->page_bytes) {
        return false;
    }
    paging->pages_down = (paging->rows + paging->page_rows - 1) / paging->page_rows;
    paging->pages_across = (paging->columns + paging->page_columns - 1) / paging->page_columns;
    /* A matrix of rows may be padded to fill its shards. A shard's pages are then a whole row of pages apart. */
    const struct buffer_run *run = buffer->run_count > 0 ? buffer->runs : NULL;
    if (buffer->page_count > paging->pages_down * paging->pages_across && paging->matrices == 1 && !buffer->tiled &&
        buffer->is_sharded && run && run->count > 1 && run->page_step >= paging->pages_across &&
        buffer->page_count / run->page_step >= paging->pages_down) {
        paging->pages_across = run->page_step;
        paging->pages_down = buffer->page_count / run->page_step;
    }
    return buffer->page_count % paging->matrices == 0 &&
           buffer->page_count / paging->matrices == paging->pages_down * paging->pages_across;
}

/* A shared exponent goes with the first of its datums. False for padding. */
static bool find_element(const struct host_buffer *buffer, const struct paging *paging, struct buffer_place place,
                         uint64_t *index)
{
    const uint32_t head = buffer->type->family == TYPE_BLOCK ? EXPONENT_BYTES : 0;
    const uint64_t datum = place.offset < head ? (uint64_t)place.offset * FACE_SIDE
                                               : UINT64_C(8) * (place.offset - head) / buffer->type->bits;
    const uint64_t face = datum / FACE_DATUMS, band = place.page / paging->pages_across;
    const uint64_t row = band % paging->pages_down * paging->page_rows +
                         (buffer->tiled ? face / 2 * FACE_SIDE + datum % FACE_DATUMS / FACE_SIDE : 0);
    const uint64_t column = place.page % paging->pages_across * paging->page_columns +
                            (buffer->tiled ? face % 2 * FACE_SIDE + datum % FACE_SIDE : datum);
    *index = (band / paging->pages_down * paging->rows + row) * paging->columns + column;
    return place.offset < buffer->page_bytes && row < paging->rows && column < paging->columns;
}

bool buffer_knows_padding(const struct host_buffer *buffer)
{
    struct paging paging;
    return find_paging(buffer, &paging) && buffer->run_count > 0 && buffer->runs[0].page_step != 0;
}

bool buffer_has_padding(const struct host_buffer *buffer)
{
    struct paging paging;
    return buffer_knows_padding(buffer) && find_paging(buffer, &paging) &&
           (buffer->is_sharded || buffer->page_bytes < buffer->page_stride || paging.rows % paging.page_rows != 0 ||
            paging.columns % paging.page_columns != 0);
}

void buffer_find_padding(const struct host_buffer *buffer, struct noc_span span, bool *padding)
{
    struct paging paging;
    struct buffer_place place;
    uint64_t index;
    const bool is_paged = find_paging(buffer, &paging);
    for (uint32_t done = 0; done < span.size && buffer->run_count > 0;) {
        if (!buffer_locate(buffer, span.memory, span.address + done, &place)) {
            if (!buffer->is_sharded) {
                return;
            }
            padding[done++] = true;
            continue;
        }
        /* A page's last byte is of its last row and column. */
        const bool is_ragged =
            is_paged && place.is_numbered &&
            !find_element(buffer, &paging, (struct buffer_place){place.page, buffer->page_bytes - 1}, &index);
        if (!is_ragged && place.offset < buffer->page_bytes) {
            done += buffer->page_bytes - place.offset < span.size - done ? buffer->page_bytes - place.offset
                                                                         : span.size - done;
            place.offset = buffer->page_bytes;
        }
        for (; place.offset < buffer->page_stride && done < span.size; place.offset++, done++) {
            padding[done] |= !is_ragged || !find_element(buffer, &paging, place, &index);
        }
    }
}

static const char *name_list(const uint32_t *numbers, uint32_t count, struct arena *arena)
{
    const char *list = "";
    for (uint32_t i = 0; i < count; i++) {
        list = arena_format(arena, "%s%s%u", list, i > 0 ? ", " : "", numbers[i]);
    }
    return arena_format(arena, "[%s]", list);
}

const char *buffer_name_element(const struct host_buffer *buffer, struct buffer_place place, struct arena *arena)
{
    struct paging paging;
    uint64_t index;
    uint32_t coordinates[BUFFER_RANK_MAX];
    if (!place.is_numbered || !find_paging(buffer, &paging) || !find_element(buffer, &paging, place, &index)) {
        return NULL;
    }
    for (uint32_t i = buffer->rank; i-- > 0; index /= buffer->shape[i]) {
        coordinates[i] = (uint32_t)(index % buffer->shape[i]);
    }
    return name_list(coordinates, buffer->rank, arena);
}

bool buffer_find_element(const struct host_buffer *buffer, uint64_t index, struct noc_span *span)
{
    struct paging paging;
    uint64_t found;
    for (size_t i = 0; buffer_knows_padding(buffer) && find_paging(buffer, &paging) && i < buffer->run_count; i++) {
        const struct buffer_run *run = &buffer->runs[i];
        for (uint32_t at = 0; at < run->count * buffer->page_stride; at++) {
            const struct buffer_place place = {run->first_page + at / buffer->page_stride * run->page_step,
                                               at % buffer->page_stride};
            /* A byte of bfloat4_b holds two. */
            if (find_element(buffer, &paging, place, &found) && index - found < (buffer->type->bits == 4 ? 2U : 1U)) {
                *span = (struct noc_span){run->memory, run->address + at, 1};
                return true;
            }
        }
    }
    return false;
}

const char *buffer_describe(const struct host_buffer *buffer, struct arena *arena)
{
    const char *contents =
        buffer->type ? arena_format(arena, "%s %s", buffer->type->name, name_list(buffer->shape, buffer->rank, arena))
                     : arena_format(arena, "at 0x%X", buffer->address);
    return arena_format(arena, "%s%s in %s%s%s",
                        *buffer->variable ? arena_format(arena, "'%s', ", buffer->variable) : "", contents,
                        buffer->in_dram ? "DRAM" : "L1", *buffer->origin ? ", from " : "", buffer->origin);
}
