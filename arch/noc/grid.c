#include "arch/noc/grid.h"

/* N-XY-2, N-XY-3. Wormhole's translated coordinates 16 and 17 are its two columns and rows without workers. */
enum { WORMHOLE_FIRST_TRANSLATED = 16, WORMHOLE_FIRST_WORKER = 18 };
enum { BLACKHOLE_DRAM_X = 17, BLACKHOLE_DRAM_Y = 12, CHANNELS_PER_COLUMN = 4, TILES_PER_CHANNEL = 3 };
enum { STREAM_COUNT = 64 };
#define GIB (1U << 30)

static const struct noc_grid wormhole = {
    .chip = CHIP_WORMHOLE,
    .torus = {10, 12},
    .workers = {8, 9},
    .usable = {8, 8},
    .columns = {1, 2, 3, 4, 6, 7, 8, 9},
    .rows = {1, 2, 3, 4, 5, 7, 8, 9, 10, 11},
    .packet_bytes = 8192,
    .dram_alignment = 32,
    .dram_bank_bytes = GIB,
    .flit_bytes = 32,
    .dram_channel_count = 6,
    .dram_bank_count = 12,
    .dram_tiles = {{{0, 0}, {0, 1}, {0, 11}},
                   {{0, 5}, {0, 6}, {0, 7}},
                   {{5, 0}, {5, 1}, {5, 11}},
                   {{5, 2}, {5, 9}, {5, 10}},
                   {{5, 3}, {5, 4}, {5, 8}},
                   {{5, 5}, {5, 6}, {5, 7}}},
    .dram_banks = {{0, {2, 2}},
                   {0, {1, 1}, GIB},
                   {1, {0, 0}},
                   {1, {2, 2}, GIB},
                   {2, {1, 1}},
                   {2, {2, 2}, GIB},
                   {3, {0, 0}},
                   {3, {1, 1}, GIB},
                   {4, {2, 2}},
                   {4, {0, 0}, GIB},
                   {5, {0, 0}},
                   {5, {2, 2}, GIB}},
    .pcie = {0, 3},
    .buffer_stride = 0x400,
    .registers = {0x00, 0x04, 0x08, 0x0C, 0x10, 0x14, 0x18, 0x1C, 0x20, -1, 0x24, -1, 0x28, 0x2C},
    .clear_outstanding = 0x50,
    .id_logical = 0x138,
    .cb_count = 32,
    .cb_pushed = 0x10,
    .cb_popped = 0x0C,
    .stream_update = 4 * 34,
    .stream_available = 4 * 64,
};

static const struct noc_grid blackhole = {
    .chip = CHIP_BLACKHOLE,
    .torus = {17, 12},
    .workers = {14, 10},
    .usable = {13, 10},
    .columns = {1, 2, 3, 4, 5, 6, 7, 10, 11, 12, 13, 14, 15, 16},
    .rows = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11},
    .packet_bytes = NOC_PACKET_BYTES_MAX,
    .dram_alignment = 64,
    .dram_bank_bytes = 0xFF000000U,
    .flit_bytes = 64,
    .dram_channel_count = 8,
    .dram_bank_count = 8,
    .dram_tiles = {{{0, 0}, {0, 1}, {0, 11}},
                   {{0, 2}, {0, 10}, {0, 3}},
                   {{0, 9}, {0, 4}, {0, 8}},
                   {{0, 5}, {0, 7}, {0, 6}},
                   {{9, 0}, {9, 1}, {9, 11}},
                   {{9, 2}, {9, 10}, {9, 3}},
                   {{9, 9}, {9, 4}, {9, 8}},
                   {{9, 5}, {9, 7}, {9, 6}}},
    .dram_banks =
        {{0, {2, 1}}, {1, {0, 1}}, {2, {0, 1}}, {3, {0, 1}}, {4, {2, 1}}, {5, {2, 1}}, {6, {2, 1}}, {7, {2, 1}}},
    .pcie = {19, 24},
    .buffer_stride = 0x800,
    .registers = {0x00, 0x04, 0x08, 0x0C, 0x10, 0x14, 0x18, 0x1C, 0x20, 0x24, 0x28, 0x2C, 0x40, 0x44},
    .clear_outstanding = 0x60,
    .id_logical = 0x148,
    .cb_count = 64,
    .cb_pushed = 0x28,
    .cb_popped = 0x20,
    .stream_update = 4 * 270,
    .stream_available = 4 * 297,
    .has_l1_cache = true,
};

/* N-Q-1. A channel has one tile. The requests are read as Blackhole's (arch/quasar/overlay.c). */
static const struct noc_grid quasar = {
    .chip = CHIP_QUASAR,
    .torus = {11, 8},
    .workers = {8, 4},
    .usable = {8, 4},
    .columns = {2, 3, 4, 5, 6, 7, 8, 9},
    .rows = {2, 3, 4, 5},
    .packet_bytes = 8192,
    .dram_alignment = 64,
    .dram_bank_bytes = GIB,
    .flit_bytes = 256,
    .dram_channel_count = 2,
    .dram_bank_count = 2,
    .dram_tiles = {{{2, 7}, {2, 7}, {2, 7}}, {{4, 0}, {4, 0}, {4, 0}}},
    .dram_banks = {{0}, {1}},
    .buffer_stride = 0x800, /* N-Q-4. CTRL_HI stands for the tag, and CTRL_LO for the control word */
    .registers = {0x00, 0x04, 0x08, 0x0C, 0x10, 0x14, 0x1C, 0x18, 0x28, -1, 0x34, -1, 0x60, 0x64},
    .clear_outstanding = 0x7C,
    .id_logical = 0x64,
    .cb_count = 32,
    .cb_pushed = TILES_HELD,
    .cb_popped = TILES_FREE,
    .has_dm_cores = true,
    .lock_bytes = 448,
};

const struct noc_grid *noc_grid(enum chip chip)
{
    static const struct noc_grid *const grids[CHIP_COUNT] = {
        [CHIP_WORMHOLE] = &wormhole, [CHIP_BLACKHOLE] = &blackhole, [CHIP_QUASAR] = &quasar};
    return grids[chip];
}

/* NoC 1 is NoC 0 mirrored, so this converts both ways. */
static struct noc_xy on_noc(const struct noc_grid *grid, uint32_t noc, struct noc_xy raw)
{
    return noc == 0 ? raw : (struct noc_xy){grid->torus.x - 1 - raw.x, grid->torus.y - 1 - raw.y};
}

struct noc_xy noc_worker_virtual(const struct noc_grid *grid, struct noc_xy logical)
{
    if (grid->chip == CHIP_WORMHOLE) {
        return (struct noc_xy){WORMHOLE_FIRST_WORKER + logical.x, WORMHOLE_FIRST_WORKER + logical.y};
    }
    return (struct noc_xy){grid->columns[logical.x], grid->rows[logical.y]};
}

struct noc_xy noc_dram_virtual(const struct noc_grid *grid, uint32_t bank, uint32_t noc)
{
    const uint32_t channel = grid->dram_banks[bank].channel, tile = grid->dram_banks[bank].tiles[noc];
    if (grid->chip != CHIP_BLACKHOLE) {
        return on_noc(grid, noc, grid->dram_tiles[channel][tile]);
    }
    return (struct noc_xy){BLACKHOLE_DRAM_X + channel / CHANNELS_PER_COLUMN,
                           BLACKHOLE_DRAM_Y + channel % CHANNELS_PER_COLUMN * TILES_PER_CHANNEL + tile};
}

/* One axis: `middle` is the second line without workers. Past the torus if the value means nothing. */
static uint32_t wormhole_axis(uint32_t given, const uint8_t *lines, uint32_t middle, uint32_t size, uint32_t noc)
{
    if (given < WORMHOLE_FIRST_TRANSLATED) {
        return given;
    }
    if (given - WORMHOLE_FIRST_TRANSLATED >= size) {
        return size;
    }
    const uint32_t raw = given >= WORMHOLE_FIRST_WORKER ? lines[given - WORMHOLE_FIRST_WORKER]
                                                        : (given - WORMHOLE_FIRST_TRANSLATED) * middle;
    return noc == 0 ? raw : size - 1 - raw;
}

bool noc_to_raw(const struct noc_grid *grid, uint32_t noc, struct noc_xy given, struct noc_xy *raw)
{
    if (grid->chip == CHIP_WORMHOLE) {
        raw->x = wormhole_axis(given.x, grid->columns, 5, grid->torus.x, noc);
        raw->y = wormhole_axis(given.y, grid->rows, 6, grid->torus.y, noc);
        return raw->x < grid->torus.x && raw->y < grid->torus.y;
    }
    if (grid->chip == CHIP_QUASAR) {
        *raw = given;
        return given.x < grid->torus.x && given.y < grid->torus.y;
    }
    const uint32_t column = given.x - BLACKHOLE_DRAM_X, row = given.y - BLACKHOLE_DRAM_Y;
    if (column < 2 && row < CHANNELS_PER_COLUMN * TILES_PER_CHANNEL) {
        given = grid->dram_tiles[column * CHANNELS_PER_COLUMN + row / TILES_PER_CHANNEL][row % TILES_PER_CHANNEL];
    } else if (given.x == grid->pcie.x && given.y == grid->pcie.y) {
        given = (struct noc_xy){2, 0};
    }
    *raw = on_noc(grid, noc, given);
    return given.x < grid->torus.x && given.y < grid->torus.y;
}

struct noc_xy noc_worker_raw(const struct noc_grid *grid, uint32_t noc, uint32_t worker)
{
    const struct noc_xy logical = noc_worker_logical(grid, worker);
    return on_noc(grid, noc, (struct noc_xy){grid->columns[logical.x], grid->rows[logical.y]});
}

static uint32_t line_of(const uint8_t *lines, uint32_t count, uint32_t raw)
{
    uint32_t line = 0;
    while (line < count && lines[line] != raw) {
        line++;
    }
    return line;
}

uint32_t noc_memory_at(const struct noc_grid *grid, uint32_t noc, struct noc_xy raw)
{
    raw = on_noc(grid, noc, raw);
    const struct noc_xy logical = {line_of(grid->columns, grid->workers.x, raw.x),
                                   line_of(grid->rows, grid->workers.y, raw.y)};
    if (logical.x < grid->workers.x && logical.y < grid->workers.y) {
        return noc_worker(grid, logical);
    }
    for (uint32_t channel = 0; channel < grid->dram_channel_count; channel++) {
        for (uint32_t tile = 0; tile < TILES_PER_CHANNEL; tile++) {
            if (grid->dram_tiles[channel][tile].x == raw.x && grid->dram_tiles[channel][tile].y == raw.y) {
                return NOC_FIRST_DRAM + channel;
            }
        }
    }
    return INDEX_NONE;
}

/* N-MC-1. */
static bool between(uint32_t value, uint32_t start, uint32_t end)
{
    return start <= end ? value >= start && value <= end : value >= start || value <= end;
}

uint32_t noc_rectangle(const struct noc_grid *grid, uint32_t noc, struct noc_xy start, struct noc_xy end,
                       uint32_t workers[NOC_WORKERS_MAX])
{
    uint32_t count = 0;
    for (uint32_t worker = 0; worker < grid->workers.x * grid->workers.y; worker++) {
        const struct noc_xy raw = noc_worker_raw(grid, noc, worker);
        if (between(raw.x, start.x, end.x) && between(raw.y, start.y, end.y)) {
            workers[count++] = worker;
        }
    }
    return count;
}

bool noc_counter_at(uint32_t address, uint32_t *noc, uint32_t *index)
{
    *noc = (address - NOC_INTERFACE(0)) >> 16;
    *index = (address - NOC_COUNTER(*noc, 0)) / 4;
    return *noc < NOC_COUNT && *index < COUNTER_COUNT;
}

bool noc_is_barrier_count(uint32_t address)
{
    uint32_t noc, index;
    return noc_counter_at(address, &noc, &index) || noc_is_dm_core_count(address);
}

bool noc_stream_at(uint32_t address, uint32_t *stream, uint32_t *offset)
{
    *stream = (address - NOC_STREAM(0)) >> 12;
    *offset = address & 0xFFF;
    return *stream < STREAM_COUNT;
}

uint32_t noc_visible_bits(uint32_t address)
{
    uint32_t unit, index;
    if (noc_counter_at(address, &unit, &index)) {
        return index >= COUNTER_OUTSTANDING && index < COUNTER_FIRST_TARGET ? 0xFF : UINT32_MAX;
    }
    return noc_stream_at(address, &unit, &index) ? 0x1FFFF : noc_is_dm_core_count(address) ? 0xFFFF : UINT32_MAX;
}
