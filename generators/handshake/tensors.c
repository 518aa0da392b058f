#include "generators/handshake/tensors.h"

#include <assert.h>

#include "base/memory.h"

enum {
    SLOT_ALIGNMENT = 64, /* any chip's for DRAM, so that a slot is congruent with any page (N-PKT-2) */
    SLOTS_BYTES_MAX = 512 << 10,
    L1_TENSOR_BYTES_MAX = 256 << 10,
    DRAM_TENSOR_BYTES_MAX = 512 << 20,
    SHARDED_BYTES_MAX = 128 << 10,
    PADDED_PAGES_MAX = 256,
    EXPONENT_DATUMS = 16,
    PLAIN_PAGE_SIZE = 100,
};

#define AS_FORM_INFO(name, needs, traits) {#name, needs, traits},
const struct form_info form_infos[FORM_COUNT] = {FORMS(AS_FORM_INFO)};

#define GENERATOR_AS_TRAITS(name, traits) (traits) | IS_GENERATOR,
#define ACCESSOR_AS_TRAITS(making, name, traits) (traits) | IS_ACCESSOR,
static const unsigned tensor_traits[TENSOR_COUNT] = {GENERATORS(GENERATOR_AS_TRAITS) ACCESSORS(ACCESSOR_AS_TRAITS)};

/* What a generator needs of its pages. With none of these they have any size. */
static const struct {
    bool pow2;
    uint32_t tile_datums, page_size;
} generator_pages[GENERATOR_COUNT] = {
    [GENERATOR_pow2_in_dram] = {true},
    [GENERATOR_pow2_in_l1] = {true},
    [GENERATOR_fast_pow2_in_dram] = {true},
    [GENERATOR_fast_pow2_in_l1] = {true},
    [GENERATOR_tiles_in_dram] = {.tile_datums = 1024},
    [GENERATOR_tiles_in_l1] = {.tile_datums = 1024},
    [GENERATOR_tiles_of_512] = {.tile_datums = 512},
    [GENERATOR_tiles_of_256] = {.tile_datums = 256},
    [GENERATOR_tiles_of_128] = {.tile_datums = 128},
    [GENERATOR_tiles_of_64] = {.tile_datums = 64},
    [GENERATOR_tiles_of_32] = {.tile_datums = 32},
    [GENERATOR_tiles_of_16] = {.tile_datums = 16},
    [GENERATOR_chosen_for_short_pow2] = {.page_size = CHOSEN_SHORT_POW2},
    [GENERATOR_chosen_for_long_pow2] = {.page_size = CHOSEN_LONG_POW2},
    [GENERATOR_chosen_for_odd_size] = {.page_size = CHOSEN_ODD_SIZE},
    [GENERATOR_chosen_for_any_pow2] = {true},
};

enum {
    LATE_SHAPES = ACCESSOR_LATE_SHAPE | ACCESSOR_LATE_SHARD_SHAPE,
    LATE_BUT_RANK = LATE_SHAPES | ACCESSOR_LATE_BANK_COUNT | ACCESSOR_LATE_BANKS,
};

/* An accessor's compile-time arguments, and the plainest values of those that are late. With no page size it is given
 * one at run time. */
static const struct layout {
    unsigned late;
    uint32_t page_size, rank, shape[PROGRAM_RANK_MAX], shard_shape[PROGRAM_RANK_MAX], bank_count;
    bool contiguous;
} layouts[ACCESSOR_COUNT] = {
    [ACCESSOR_interleaved_in_dram] = {0, 200},
    [ACCESSOR_interleaved_in_l1] = {0, 72},
    [ACCESSOR_interleaved_late_size] = {ACCESSOR_LATE_PAGE_SIZE},
    [ACCESSOR_interleaved_bound] = {ACCESSOR_LATE_PAGE_SIZE},
    [ACCESSOR_rank_1] = {0, 48, 1, {23}, {3}, 3},
    [ACCESSOR_rank_2_ragged] = {0, 80, 2, {5, 7}, {2, 3}, 5},
    [ACCESSOR_rank_2_even] = {0, 1088, 2, {9, 10}, {3, 2}, 7},
    [ACCESSOR_rank_3_contiguous] = {0, 16, 3, {5, 3, 7}, {2, 2, 4}, 4, true},
    [ACCESSOR_rank_4] = {0, 40, 4, {3, 2, 5, 4}, {2, 1, 3, 3}, 12},
    [ACCESSOR_late_shape_bound] = {ACCESSOR_LATE_SHAPE, 32, 2, {7, 5}, {3, 2}, 4},
    [ACCESSOR_late_shard_shape] = {ACCESSOR_LATE_SHARD_SHAPE, 64, 2, {6, 7}, {4, 3}, 3},
    [ACCESSOR_late_banks] = {ACCESSOR_LATE_BANKS, 112, 5, {2, 3, 2, 3, 3}, {1, 2, 2, 1, 2}, 5},
    [ACCESSOR_all_late_but_rank] = {LATE_BUT_RANK, 0, 3, {3, 5, 7}, {2, 3, 2}, 5},
    [ACCESSOR_all_late_in_l1] = {LATE_BUT_RANK | ACCESSOR_LATE_RANK, 0, 2, {7, 5}, {2, 3}, 3},
    [ACCESSOR_all_late_in_dram] = {LATE_BUT_RANK | ACCESSOR_LATE_RANK, 0, 4, {2, 3, 3, 5}, {1, 2, 2, 3}, 5},
};

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static uint32_t round_up(uint32_t value, uint32_t step)
{
    return (value + step - 1) / step * step;
}

/* From 1 to `most`, starting with `plainest`. */
static uint32_t draw_around(struct choices *choices, uint32_t plainest, uint32_t most)
{
    return 1 + (least(plainest, most) - 1 + choice_draw(choices, most)) % most;
}

bool tensor_has_form(enum chip chip, uint32_t tensor, enum form form, bool writes)
{
    const struct form_info *info = &form_infos[form];
    const unsigned absent = chip == CHIP_QUASAR ? NOT_ON_QUASAR : chip == CHIP_BLACKHOLE ? NOT_ON_BLACKHOLE : 0;
    return (info->needs & ~tensor_traits[tensor]) == 0 &&
           !(info->traits & (absent | (writes ? IS_ONE_PROGRAM : ONLY_WRITES)));
}

/* Each stride is prime to every chip's counts of banks, so no bank comes twice. */
static void draw_banks(struct choices *choices, const struct noc_grid *grid, struct program_buffer *buffer)
{
    static const uint32_t strides[] = {7, 1, 11, 17, 23, 31};
    const uint32_t all = noc_bank_count(grid, buffer->in_dram), start = 1 + choice_draw(choices, all);
    const uint32_t stride = strides[choice_draw(choices, COUNT_OF(strides))];
    for (uint32_t i = 0; i < buffer->sharding.bank_count; i++) {
        const uint32_t bank = (start + i * stride) % all;
        buffer->sharding.banks[i] = (uint8_t)(buffer->in_dram ? bank : noc_l1_bank_worker(grid, bank));
    }
}

static uint32_t padded_pages(const struct program_sharding *sharding)
{
    return program_shard_count(sharding) * program_volume(sharding->shard_shape, sharding->rank);
}

/* A shard may be larger than the tensor. Sides shrink, the outermost first, until it all fits. */
static void draw_shapes(struct choices *choices, const struct layout *layout, bool even,
                        struct program_sharding *sharding)
{
    const bool late_shape = layout->late & ACCESSOR_LATE_SHAPE, late_shard = layout->late & ACCESSOR_LATE_SHARD_SHAPE;
    sharding->rank =
        layout->late & ACCESSOR_LATE_RANK ? draw_around(choices, layout->rank, PROGRAM_RANK_MAX) : layout->rank;
    const uint32_t side_max = sharding->rank <= 2 ? 12 : sharding->rank <= 4 ? 7 : 3;
    for (uint32_t axis = 0; axis < sharding->rank; axis++) {
        const uint32_t at = axis % layout->rank, pair = late_shape || late_shard ? choice_draw(choices, 256) : 0;
        const uint32_t side = late_shape ? 1 + (layout->shape[at] - 1 + pair % 16) % side_max : layout->shape[at];
        const uint32_t shard =
            late_shard ? 1 + (layout->shard_shape[at] - 1 + pair / 16) % (side_max / 2 + 1) : layout->shard_shape[at];
        sharding->shape[axis] = even ? round_up(side, shard) : side;
        sharding->shard_shape[axis] = shard;
    }
    for (uint32_t axis = 0; late_shape && late_shard && padded_pages(sharding) > PADDED_PAGES_MAX; axis++) {
        sharding->shape[axis] = sharding->shard_shape[axis] = 1;
    }
}

/* The accessor's tensor, but for a page size that is given at run time. */
static struct program_buffer draw_layout(struct choices *choices, const struct noc_grid *grid, enum accessor accessor,
                                         bool even)
{
    const struct layout *layout = &layouts[accessor];
    struct program_buffer buffer = {.in_dram = tensor_traits[GENERATOR_COUNT + accessor] & IN_DRAM};
    struct program_sharding *sharding = &buffer.sharding;
    buffer.page_stride = noc_page_stride(grid, buffer.in_dram, layout->page_size ? layout->page_size : PLAIN_PAGE_SIZE);
    if (layout->rank == 0) {
        return buffer;
    }
    const uint32_t banks = noc_bank_count(grid, buffer.in_dram);
    draw_shapes(choices, layout, even, sharding);
    buffer.pages = program_volume(sharding->shape, sharding->rank);
    sharding->bank_count = least(layout->bank_count, banks);
    sharding->contiguous = layout->contiguous;
    if (layout->late & ACCESSOR_LATE_BANK_COUNT) {
        sharding->bank_count =
            draw_around(choices, layout->bank_count, choice_draw(choices, 4) == 3 ? banks : least(banks, 12));
        sharding->contiguous = choice_draw(choices, 3) == 2;
    }
    while (sharding->contiguous && program_shard_count(sharding) % sharding->bank_count != 0) {
        sharding->bank_count--;
    }
    draw_banks(layout->late & ACCESSOR_LATE_BANKS ? choices : &(struct choices){0}, grid, &buffer);
    return buffer;
}

/* A block format's exponents take whole 16-byte words. */
static uint32_t tile_bytes(enum format format, uint32_t datums)
{
    const uint32_t exponents = formats[format].family == FAMILY_BLOCK ? datums / EXPONENT_DATUMS : 0;
    return datums * formats[format].bits / 8 + round_up(exponents, NOC_L1_ALIGNMENT);
}

/* The formats that InterleavedAddrGenFast names. What it does with others, and with tiles that are no multiple of the
 * alignment, has forms of its own. */
static void draw_tile(struct choices *choices, uint32_t datums, struct tensor_case *description)
{
    static const enum format named[] = {FORMAT_Bfp8_b,  FORMAT_Float16_b, FORMAT_Float32, FORMAT_Bfp4_b, FORMAT_Bfp2_b,
                                        FORMAT_Float16, FORMAT_UInt8,     FORMAT_UInt16,  FORMAT_Int32,  FORMAT_UInt32,
                                        FORMAT_Bfp8,    FORMAT_Bfp4,      FORMAT_Bfp2};
    const enum chip chip = description->build->chip;
    for (uint32_t i = choice_draw(choices, COUNT_OF(named));; i++) {
        const enum format format = named[i % COUNT_OF(named)];
        const uint32_t bytes = tile_bytes(format, datums);
        const bool is_named = chip != CHIP_QUASAR || format != FORMAT_UInt16;
        if (formats[format].codes[chip] != FORMAT_ABSENT && is_named &&
            bytes == noc_page_stride(noc_grid(chip), description->buffer.in_dram, bytes)) {
            description->format = (uint32_t)formats[format].codes[chip];
            description->page_size = bytes;
            return;
        }
    }
}

/* Round the alignments and the packet's size, or anything short. */
static uint32_t draw_any_size(struct choices *choices, uint32_t packet)
{
    const uint32_t sizes[] = {
        PLAIN_PAGE_SIZE, 2048,           4, 16, 17, 31, 33, 48, 65, 1088, 3000, packet - 1, packet, packet + 1,
        2 * packet,      2 * packet + 36};
    const uint32_t choice = choice_draw(choices, 2 * COUNT_OF(sizes)), other = 1 + choice_draw(choices, 256);
    return choice < COUNT_OF(sizes) ? sizes[choice] : other;
}

static void draw_page_size(struct choices *choices, const struct noc_grid *grid, struct tensor_case *description)
{
    struct program_buffer *buffer = &description->buffer;
    const uint32_t index = description->tensor;
    description->page_size = description->is_accessor ? layouts[index].page_size : generator_pages[index].page_size;
    if (description->form == FORM_tiles_of_int8) {
        description->page_size = tile_bytes(FORMAT_Int8, 1024);
    } else if (description->form == FORM_tiles_off_alignment) {
        description->format = (uint32_t)formats[FORMAT_Bfp8_b].codes[grid->chip];
        description->page_size = tile_bytes(FORMAT_Bfp8_b, 256);
    } else if (!description->is_accessor && generator_pages[index].tile_datums != 0) {
        draw_tile(choices, generator_pages[index].tile_datums, description);
    } else if (!description->is_accessor && generator_pages[index].pow2) {
        description->page_shift = 1 + draw_around(choices, 2, 14);
        description->page_size = 1U << description->page_shift;
    } else if (description->page_size == 0) {
        description->page_size = draw_any_size(choices, grid->packet_bytes);
        if (buffer->sharding.rank > 0) {
            description->page_size = least(description->page_size, SHARDED_BYTES_MAX / padded_pages(&buffer->sharding));
        }
    }
    description->page_stride = buffer->page_stride = noc_page_stride(grid, buffer->in_dram, description->page_size);
}

/* Which bytes of each page or shard. An accessor's pages include their padding. */
static void draw_bytes(struct choices *choices, struct tensor_case *description)
{
    const unsigned traits = form_infos[description->form].traits;
    const struct program_sharding *sharding = &description->buffer.sharding;
    const bool of_shards = (traits & (OF_SHARDS | PAGE_BY_PAGE)) == OF_SHARDS;
    const uint32_t whole = (description->is_accessor ? description->page_stride : description->page_size) *
                           (of_shards ? program_volume(sharding->shard_shape, sharding->rank) : 1);
    const bool crosses = (traits & READS_ACROSS) && !description->writes && sharding->rank == 0;
    const uint32_t kind = choice_draw(choices, 4);
    description->offset = (kind & 1) && (crosses || !(traits & MOVES_WHOLE)) ? choice_draw(choices, whole) : 0;
    description->bytes = traits & MOVES_WHOLE ? whole : whole - description->offset;
    description->bytes -= (kind & 2) && !(traits & MOVES_WHOLE) ? choice_draw(choices, description->bytes) : 0;
    description->slot_bytes = round_up(description->offset + description->bytes, SLOT_ALIGNMENT);
}

/* The first page has any number of bits, since the division by the count of banks is the library's own. */
static void draw_interleaved_pages(struct choices *choices, const struct noc_grid *grid,
                                   struct tensor_case *description)
{
    const unsigned traits = form_infos[description->form].traits;
    struct program_buffer *buffer = &description->buffer;
    const uint32_t banks = noc_bank_count(grid, buffer->in_dram);
    const uint32_t rows = (buffer->in_dram ? DRAM_TENSOR_BYTES_MAX : L1_TENSOR_BYTES_MAX) / buffer->page_stride;
    const uint32_t pages = (rows - 1) * banks;
    const uint32_t steps[] = {1, 5, banks - 1, banks + 1};
    const uint32_t step = steps[choice_draw(choices, COUNT_OF(steps))], bits = choice_draw(choices, 28);
    description->step = traits & IN_BANK_0 ? banks : traits & IN_A_ROW ? 1 : step;
    const uint32_t most = least(SLOTS_BYTES_MAX / description->slot_bytes, pages / description->step);
    description->count = least(most, bits == 0 ? 2 * banks + 1 : 1 + choice_draw(choices, 16));
    const uint32_t last = (description->count - 1) * description->step;
    const uint32_t starts = least(1U << bits, pages - last);
    assert(starts > 0);
    description->first = traits & FROM_THE_START ? 0 : choice_draw(choices, starts);
    description->first -= traits & IN_BANK_0 ? description->first % banks : 0;
    description->slot_count = description->count;
    /* A further row is for a read that starts within a page. */
    buffer->pages = description->first + last + 1 + banks;
}

static void draw_sharded_pages(struct choices *choices, struct tensor_case *description)
{
    const unsigned traits = form_infos[description->form].traits;
    const struct program_sharding *sharding = &description->buffer.sharding;
    const uint32_t all = traits & OF_SHARDS ? program_shard_count(sharding) : description->buffer.pages;
    const bool in_part = !(traits & FROM_THE_START) && choice_draw(choices, 3) == 2;
    description->first = in_part ? choice_draw(choices, all) : 0;
    description->step = in_part && !(traits & IN_A_ROW) ? 1 + choice_draw(choices, 3) : 1;
    description->count = (all - description->first + description->step - 1) / description->step;
    description->count -= in_part ? choice_draw(choices, description->count) : 0;
    description->slot_count = traits & PAGE_BY_PAGE ? description->buffer.pages : description->count;
    if ((traits & PAGE_BY_PAGE) && !(traits & EVERY_ONE)) {
        const uint32_t pages = program_volume(sharding->shard_shape, sharding->rank);
        description->stop = choice_draw(choices, pages + 1);
        description->hop = traits & HOPS ? 2 + choice_draw(choices, 3) : 1;
        description->skip = traits & HOPS ? 0 : choice_draw(choices, description->stop ? description->stop : pages);
    }
}

struct tensor_case tensor_draw(struct choices *choices, const struct call_build *build, uint32_t tensor, enum form form,
                               bool writes)
{
    const struct noc_grid *grid = noc_grid(build->chip);
    const unsigned traits = form_infos[form].traits;
    const bool is_accessor = tensor >= GENERATOR_COUNT;
    struct tensor_case description = {.build = build,
                                      .buffer.in_dram = tensor_traits[tensor] & IN_DRAM,
                                      .is_accessor = is_accessor,
                                      .tensor = is_accessor ? tensor - GENERATOR_COUNT : tensor,
                                      .form = form,
                                      .writes = writes,
                                      .hop = 1};
    struct choices none = {0};
    choices = traits & IS_ONE_PROGRAM ? &none : choices;
    description.noc = traits & IS_ONE_PROGRAM ? build->noc : choice_draw(choices, noc_count(grid));
    description.bytes_before = SLOT_ALIGNMENT * (1 + choice_draw(choices, 256));
    if (is_accessor) {
        description.buffer = draw_layout(choices, grid, description.tensor, traits & OF_EVEN_SHAPES);
    }
    const struct program_sharding *sharding = &description.buffer.sharding;
    const uint32_t bank = choice_draw(choices, noc_bank_count(grid, false));
    const uint32_t holders = least(sharding->bank_count, program_shard_count(sharding));
    assert(holders > 0 || !(traits & ONLY_LOCAL));
    description.core = noc_worker_logical(grid, traits & ONLY_LOCAL ? sharding->banks[bank % holders]
                                                                    : noc_l1_bank_worker(grid, bank));
    draw_page_size(choices, grid, &description);
    draw_bytes(choices, &description);
    if (sharding->rank > 0) {
        draw_sharded_pages(choices, &description);
    } else {
        draw_interleaved_pages(choices, grid, &description);
    }
    return description;
}

static void write_numbers(const char *opening, const uint32_t *numbers, size_t count, struct text *text)
{
    text_add(text, "%s", opening);
    for (size_t i = 0; i < count; i++) {
        text_add(text, "%s%u", i > 0 || !text_ends_with(opening, "[") ? ", " : "", numbers[i]);
    }
    text_add(text, "]");
}

static void write_sharding(const struct noc_grid *grid, const struct program_buffer *buffer, struct text *text)
{
    const struct program_sharding *sharding = &buffer->sharding;
    write_numbers("shape: [", sharding->shape, sharding->rank, text);
    write_numbers(", shard_shape: [", sharding->shard_shape, sharding->rank, text);
    text_add(text, ", distribution: %s, %s: [", sharding->contiguous ? "contiguous" : "round_robin",
             buffer->in_dram ? "banks" : "cores");
    for (uint32_t i = 0; i < sharding->bank_count; i++) {
        const struct noc_xy at = noc_worker_logical(grid, sharding->banks[i]);
        text_add(text, "%s", i > 0 ? ", " : "");
        if (buffer->in_dram) {
            text_add(text, "%u", sharding->banks[i]);
        } else {
            text_add(text, "{x: %u, y: %u}", at.x, at.y);
        }
    }
    text_add(text, "]");
}

/* Every accessor's compile-time arguments are always there, so that one image serves all programs. */
static void write_accessor_args(const struct noc_grid *grid, const struct tensor_case *description, struct text *text)
{
    uint32_t *compile_args = NULL, *common_args = NULL, *unused = NULL;
    arrput(compile_args, ACCESSOR_COUNT);
    for (enum accessor accessor = 0; accessor < ACCESSOR_COUNT; accessor++) {
        const struct program_buffer plainest = draw_layout(&(struct choices){0}, grid, accessor, false);
        program_accessor_args(grid, &plainest, layouts[accessor].late, &compile_args, &unused);
    }
    if (description->is_accessor) {
        program_accessor_args(grid, &description->buffer, layouts[description->tensor].late, &unused, &common_args);
    }
    write_numbers("    compile_args: [", compile_args, arrlenu(compile_args), text);
    write_numbers("\n    common_args: [addr(tensor)", common_args, arrlenu(common_args), text);
    arrfree(compile_args);
    arrfree(common_args);
    arrfree(unused);
}

void tensor_write(const struct tensor_case *description, struct text *text)
{
    const struct call_build *build = description->build;
    const struct noc_grid *grid = noc_grid(build->chip);
    const struct program_buffer *buffer = &description->buffer;
    const char *memory = buffer->in_dram ? "dram" : "l1";
    text_add(text,
             "llkfuzz: 1\narch: %s\nnoc_mode: %s\nbuffers:\n  - {name: before, memory: %s, pages: 1, page_size: %u}\n"
             "  - {name: tensor, memory: %s, contents: pattern, page_size: %u, ",
             chip_name(build->chip), noc_count(grid) > 1 ? "dynamic" : "dedicated", memory, description->bytes_before,
             memory, description->page_size);
    if (buffer->sharding.rank > 0) {
        write_sharding(grid, buffer, text);
    } else {
        text_add(text, "pages: %u", buffer->pages);
    }
    text_add(text,
             "}\n  - {name: slots, memory: l1, contents: pattern, cores: {x: %u, y: %u}, size: %u}\nkernels:\n"
             "  - source: llkfuzz:generators/kernels/noc/tensors.cpp\n    processor: %s\n    cores: {x: %u, y: %u}\n"
             "    defines: {%s}\n",
             description->core.x, description->core.y, description->slot_count * description->slot_bytes,
             build->processor, description->core.x, description->core.y, build->defines);
    write_accessor_args(grid, description, text);
    text_add(text, "\n    args: [");
#define WRITE_ARGUMENT(name) text_add(text, "%u, ", description->name);
    TENSOR_ARGUMENTS(WRITE_ARGUMENT)
    text_add(text, "addr(slots)]\n");
}
