#include "generators/calls/traits.h"

#include <string.h>

enum { TILE_SIDE = 32, FEW_TILES = 8 };

struct listing {
    const char **traits;
    struct arena *arena;
};

static void add(struct listing *listing, const char *prefix, const char *words)
{
    const char *trait =
        arena_format(listing->arena, "%s%s%s", prefix, *prefix && *words && *words != '=' ? "." : "", words);
    for (size_t i = 0; i < arrlenu(listing->traits); i++) {
        if (strcmp(listing->traits[i], trait) == 0) {
            return;
        }
    }
    arrput(listing->traits, trait);
}

static const char *last_word(const struct value *name)
{
    const char *dot = name && name->text ? strrchr(name->text, '.') : NULL;
    return dot ? dot + 1 : name && name->text ? name->text : "";
}

/* Counted from the end; 1 if there is no such size. */
static int64_t size_at(const struct value *shape, size_t back)
{
    const int64_t size = shape && back < shape->count ? shape->items[shape->count - 1 - back].integer : 1;
    return size > 0 && size <= INT32_MAX ? size : 1;
}

static const struct value *item_at(const struct value *call, size_t index)
{
    return call && index < call->count ? &call->items[index] : NULL;
}

static int64_t rows_of(const struct value *shape, bool is_tiled)
{
    double rows = (double)(is_tiled ? (size_at(shape, 1) + TILE_SIDE - 1) / TILE_SIDE * TILE_SIDE : size_at(shape, 1));
    for (size_t back = 2; shape && back < shape->count; back++) {
        rows *= (double)size_at(shape, back);
    }
    return rows < INT32_MAX ? (int64_t)rows : INT32_MAX;
}

static void add_shards(struct listing *listing, const char *prefix, const struct value *spec,
                       const struct value *tensor)
{
    const struct value *first_range = item_at(item_at(item_at(spec, 0), 0), 0), *shard = item_at(spec, 1);
    const struct value *start = item_at(first_range, 0), *end = item_at(first_range, 1);
    if (item_at(start, 1) && (start->items[0].integer != 0 || start->items[1].integer != 0)) {
        add(listing, prefix, "offset grid");
    }
    if (start && end && !value_equals(start, end)) {
        add(listing, prefix, "several shards");
    }
    if (strcmp(last_word(item_at(spec, 2)), "COL_MAJOR") == 0) {
        add(listing, prefix, "COL_MAJOR");
    }
    const struct value *shape = value_argument(tensor, "shape");
    const bool is_tiled = strcmp(last_word(value_argument(tensor, "layout")), "TILE_LAYOUT") == 0;
    const int64_t width = is_tiled ? (size_at(shape, 0) + TILE_SIDE - 1) / TILE_SIDE * TILE_SIDE : size_at(shape, 0);
    if (tensor && rows_of(shape, is_tiled) % size_at(shard, 1) != 0) {
        add(listing, prefix, "ragged shard rows");
    }
    if (tensor && width % size_at(shard, 0) != 0) {
        add(listing, prefix, "ragged shard columns");
    }
    if (size_at(shard, 0) % 8 != 0) {
        add(listing, prefix, "unaligned shard width");
    }
    if (size_at(shard, 0) * size_at(shard, 1) > (int64_t)(FEW_TILES / 2) * TILE_SIDE * TILE_SIDE) {
        add(listing, prefix, "large shards");
    }
}

static void add_memory(struct listing *listing, const char *prefix, const struct value *config,
                       const struct value *tensor)
{
    if (strcmp(last_word(config), "L1_MEMORY_CONFIG") == 0) {
        add(listing, prefix, "L1");
    }
    if (config->kind != VALUE_CALL) {
        return;
    }
    const bool is_nd = value_is_call_of(item_at(config, 1), "ttnn.NdShardSpec");
    add(listing, prefix, "sharded");
    add(listing, prefix, is_nd ? "ND_SHARDED" : last_word(item_at(config, 0)));
    if (strcmp(last_word(item_at(config, !is_nd)), "DRAM") == 0) {
        add(listing, prefix, "sharded in DRAM");
    }
    if (!is_nd && item_at(config, 2)) {
        add_shards(listing, prefix, item_at(config, 2), tensor);
    }
}

static void add_shape(struct listing *listing, const char *prefix, const struct value *shape, const char *dtype,
                      bool is_tiled)
{
    const int64_t width = size_at(shape, 0), height = size_at(shape, 1);
    const int64_t bytes = width * (text_ends_with(dtype, "32") ? 4 : text_ends_with(dtype, "16") ? 2 : 1);
    const struct {
        bool holds;
        const char *words;
    } traits[] = {
        {width % TILE_SIDE != 0, "odd width"},
        {height % TILE_SIDE != 0, "odd height"},
        {width == 1, "one column"},
        {height == 1, "one row"},
        {width > TILE_SIDE, "wide"},
        {width > (int64_t)FEW_TILES * TILE_SIDE, "very wide"},
        {height > TILE_SIDE, "tall"},
        {rows_of(shape, false) > height, "batched"},
        {!is_tiled && bytes % 64 != 0, "rows not of 64 bytes"},
        {!is_tiled && bytes % 32 != 0, "rows not of 32 bytes"},
        {!is_tiled && bytes % 16 != 0, "rows not of 16 bytes"},
        {shape->count < 2, "rank under 2"},
        {shape->count > 4, "rank over 4"},
    };
    for (size_t i = 0; i < COUNT_OF(traits); i++) {
        if (traits[i].holds) {
            add(listing, prefix, traits[i].words);
        }
    }
}

static void add_tensor(struct listing *listing, const char *prefix, const struct value *tensor)
{
    const char *dtype = last_word(value_argument(tensor, "dtype"));
    const bool is_tiled = strcmp(last_word(value_argument(tensor, "layout")), "TILE_LAYOUT") == 0;
    add(listing, prefix, dtype);
    add(listing, prefix, is_tiled ? "tiled" : "row-major");
    if (tensor->count > 0) {
        add_shape(listing, prefix, tensor->items, dtype, is_tiled);
    }
    for (const struct value *item = tensor->items; item < tensor->items + tensor->count; item++) {
        if (item->keyword && strcmp(item->keyword, "memory_config") == 0) {
            add_memory(listing, prefix, item, tensor);
        } else if (item->keyword && (item->kind == VALUE_STRING || strcmp(item->keyword, "values") != 0)) {
            add(listing, prefix, item->kind == VALUE_STRING ? item->text : item->keyword);
        }
    }
}

static const char *class_of_number(const struct value *number, struct arena *arena)
{
    return number->kind == VALUE_REAL ? (number->real < 0   ? "=negative"
                                         : number->real > 0 ? "=positive"
                                                            : "=0")
           : number->integer < -2     ? "=negative"
           : number->integer > 2      ? "=more"
                                      : arena_format(arena, "=%d", (int)number->integer);
}

static void add_argument(struct listing *listing, const char *prefix, const struct value *value);

/* Of a list only the ends count. */
static void add_items(struct listing *listing, const char *prefix, const struct value *value)
{
    const bool has_tensors = value->kind == VALUE_LIST && value_is_call_of(item_at(value, 0), "tensor");
    for (size_t i = 0; i < value->count; i++) {
        const struct value *item = &value->items[i];
        const char *name = item->keyword               ? item->keyword
                           : value->kind == VALUE_LIST ? arena_format(listing->arena, "%d", (int)i - (int)value->count)
                                                       : arena_format(listing->arena, "%zu", i);
        if (has_tensors && i == 0) {
            add_tensor(listing, prefix, item);
        } else if (value->kind == VALUE_CALL || value->count - i <= 2) {
            add_argument(listing, arena_format(listing->arena, "%s%s%s", prefix, *prefix ? "." : "", name), item);
        }
    }
}

static void add_argument(struct listing *listing, const char *prefix, const struct value *value)
{
    if (value->keyword) {
        add(listing, prefix, "");
    }
    if (value_is_call_of(value, "tensor")) {
        add_tensor(listing, prefix, value);
    } else if (value_is_call_of(value, "ttnn.MemoryConfig") || text_ends_with(last_word(value), "_MEMORY_CONFIG")) {
        add_memory(listing, prefix, value, NULL);
    } else if (value->kind == VALUE_INTEGER || value->kind == VALUE_REAL) {
        add(listing, prefix, class_of_number(value, listing->arena));
    } else if (value->kind != VALUE_LIST) {
        add(listing, prefix,
            arena_format(listing->arena, "=%s", value->text ? last_word(value) : value_text(value, listing->arena)));
    }
    if (value->kind == VALUE_LIST || (value->kind == VALUE_CALL && !strstr(value->text, "tensor") &&
                                      !strstr(value->text, "Core") && !value_is_call_of(value, "ttnn.MemoryConfig"))) {
        add_items(listing, prefix, value);
    }
}

const char **call_traits(const struct value *call, struct arena *arena)
{
    struct listing listing = {NULL, arena};
    for (size_t i = 0; i < call->count; i++) {
        const struct value *argument = &call->items[i];
        const bool leads =
            i == 0 && value_is_call_of(argument->kind == VALUE_LIST ? item_at(argument, 0) : argument, "tensor");
        if (leads && argument->kind == VALUE_CALL) {
            add_tensor(&listing, "", argument);
        } else {
            add_argument(&listing,
                         leads               ? ""
                         : argument->keyword ? argument->keyword
                                             : arena_format(arena, "%zu", i),
                         argument);
        }
    }
    return listing.traits;
}
