/* The unpackers and packers against the circular buffers whose bytes they read and write. A unit is right if it fits
 * any one of the buffers that hold those bytes. */
#include "arch/tensix/codes.h"
#include "oracles/mismatch/state.h"

enum { LINE_BYTES = 16, LINE_EXPONENT_DATUMS = LINE_BYTES * FACE_COLUMNS };

enum fit { FIT_OTHER_FORMAT, FIT_OTHER_SHAPE, FIT_RIGHT };

typedef enum fit fit_test(const struct mismatch_oracle *oracle, const struct circular_buffer *buffer,
                          const struct work *work);

static uint32_t face_datums(const struct circular_buffer *buffer)
{
    return buffer->face_rows * FACE_COLUMNS;
}

static uint32_t tile_datums(const struct circular_buffer *buffer)
{
    return buffer->faces * face_datums(buffer);
}

static uint32_t exponent_lines(uint32_t datums)
{
    return (datums + LINE_EXPONENT_DATUMS - 1) / LINE_EXPONENT_DATUMS;
}

/* Tf32 lies in L1 as Float32 does. */
static bool has_code(const struct mismatch_oracle *oracle, const struct circular_buffer *buffer, uint32_t code)
{
    const uint32_t own = (uint32_t)formats[buffer->format].codes[oracle->chip->chip] % CODE_COUNT;
    return (own == CODE_TF32 ? CODE_FLOAT32 : own) == (code == CODE_TF32 ? CODE_FLOAT32 : code);
}

/* NULL if no buffer holds the start of the work's tile. */
static const struct circular_buffer *best_fit(const struct mismatch_oracle *oracle, const struct work *work,
                                              fit_test *test, enum fit *fit)
{
    const struct circular_buffer *best = NULL;
    for (size_t i = 0; i < oracle->run.buffer_count && (best == NULL || *fit != FIT_RIGHT); i++) {
        const struct circular_buffer *buffer = &oracle->run.buffers[i];
        if (work->tile.address - buffer->address < buffer->size_bytes) {
            const enum fit found = test(oracle, buffer, work);
            if (best == NULL || found > *fit) {
                best = buffer;
                *fit = found;
            }
        }
    }
    return best;
}

/* Whether the tile descriptor, rather than the count of datums, makes the unpacker miss the buffer's layout. */
static bool has_other_descriptor(const struct circular_buffer *buffer, const struct tile_walk *tile)
{
    const bool steps_faces = tile->first_datum >= tile->x_size;
    return (steps_faces && tile->x_size != face_datums(buffer)) ||
           (formats[buffer->format].family == FAMILY_BLOCK &&
            exponent_lines((uint32_t)tile->x_size * tile->z_size) != exponent_lines(tile_datums(buffer)));
}

static enum fit fit_unpacker(const struct mismatch_oracle *oracle, const struct circular_buffer *buffer,
                             const struct work *work)
{
    const struct tile_walk *tile = &work->tile;
    /* Thirty-two bits go to Dest as they are, whatever they are called. */
    const bool keeps_bits = work->file == FILE_DEST && formats[buffer->format].bits == 32 &&
                            code_register_bytes(work->in_format) == 4 && code_register_bytes(work->out_format) == 4;
    if (!keeps_bits && !has_code(oracle, buffer, work->in_format)) {
        return FIT_OTHER_FORMAT;
    }
    /* A tilize, and a descriptor of rows, walk something else than the faces of one tile. */
    if (tile->tilizes || tile->y_size > 1 || tile->datums <= FACE_COLUMNS) {
        return FIT_RIGHT;
    }
    const bool overruns = tile->first_datum < (uint32_t)tile->x_size * tile->z_size &&
                          tile->first_datum + tile->datums > tile_datums(buffer);
    return overruns || has_other_descriptor(buffer, tile) ? FIT_OTHER_SHAPE : FIT_RIGHT;
}

enum misreading buffers_misread(const struct mismatch_oracle *oracle, const struct work *work,
                                struct mismatch *mismatch)
{
    enum fit fit = FIT_RIGHT;
    const struct circular_buffer *buffer = best_fit(oracle, work, fit_unpacker, &fit);
    if (buffer == NULL || fit == FIT_RIGHT) {
        return READS_RIGHTLY;
    }
    const uint32_t unpacker = work->unit - UNIT_UNPACKER0;
    const struct set_up *settings = &oracle->run.settings[unpacker];
    const struct tile_walk *tile = &work->tile;
    if (fit == FIT_OTHER_FORMAT) {
        *mismatch = mismatch_here(oracle, MISMATCH_UNPACKER_FORMAT, settings[SETTING_UNPACKER_FORMAT].by,
                                  "unpacks circular buffer %u, which holds %s, with Src%c's unpacker set up for %s "
                                  "(InDataFormat)",
                                  buffer->index, formats[buffer->format].name, 'A' + unpacker,
                                  formats[code_format(work->in_format)].name);
    } else if (has_other_descriptor(buffer, tile)) {
        *mismatch = mismatch_here(oracle, MISMATCH_UNPACKER_SHAPE, settings[SETTING_UNPACKER_DESCRIPTOR].by,
                                  "unpacks circular buffer %u, whose tiles have %u faces of %u rows, with Src%c's "
                                  "unpacker set up for %u faces of %u rows (TileDescriptor)",
                                  buffer->index, buffer->faces, buffer->face_rows, 'A' + unpacker, tile->z_size,
                                  tile->x_size / FACE_COLUMNS);
    } else {
        *mismatch = mismatch_here(oracle, MISMATCH_UNPACKER_SHAPE, settings[SETTING_UNPACKER_COUNT].by,
                                  "unpacks circular buffer %u, whose tiles have %u faces of %u rows, with Src%c's "
                                  "unpacker set up to read %u rows from row %u on (its X counter and MOP)",
                                  buffer->index, buffer->faces, buffer->face_rows, 'A' + unpacker,
                                  tile->datums / FACE_COLUMNS, tile->first_datum / FACE_COLUMNS);
        return READS_BEYOND;
    }
    return READS_WRONGLY;
}

/* Where the PACR's first datum lands in the buffer's tile; negative among its exponents. */
static int64_t packed_position(const struct circular_buffer *buffer, const struct work *work)
{
    const bool is_block = formats[buffer->format].family == FAMILY_BLOCK;
    const int64_t start = work->tile.address + (is_block ? LINE_BYTES * exponent_lines(tile_datums(buffer)) : 0);
    return (work->l1_address - start) * 8 / formats[buffer->format].bits;
}

static enum fit fit_packer(const struct mismatch_oracle *oracle, const struct circular_buffer *buffer,
                           const struct work *work)
{
    if (!has_code(oracle, buffer, work->out_format)) {
        return FIT_OTHER_FORMAT;
    }
    /* Whatever packs single or scattered rows lays out something else than tiles. */
    if (work->rows < 2 || work->tile.datums != work->rows * FACE_COLUMNS) {
        return FIT_RIGHT;
    }
    /* Blackhole packs a run of whole tiles from one address. */
    const bool is_run = oracle->chip->chip == CHIP_BLACKHOLE &&
                        tile_datums(buffer) == 4 * DEST_FACE_ROWS * FACE_COLUMNS &&
                        formats[buffer->format].family != FAMILY_BLOCK;
    const int64_t position = packed_position(buffer, work);
    const int64_t first = is_run ? position % tile_datums(buffer) : position, end = first + work->tile.datums;
    const uint32_t row = work->row % DEST_FACE_ROWS;
    const bool is_in_place = first >= 0 && first % face_datums(buffer) == (int64_t)row * FACE_COLUMNS &&
                             row + work->rows <= buffer->face_rows;
    /* A smaller tile may go in the first faces of a larger one, if that leaves out nothing that was computed. */
    const uint32_t next_face = (work->row - row + DEST_FACE_ROWS) % DEST_ROW_COUNT;
    const bool cuts_face = end % face_datums(buffer) != 0 && end > face_datums(buffer);
    const bool drops_face = end % face_datums(buffer) == 0 && (oracle->run.dest.rows[next_face] & ROW_IS_FILLED);
    const bool ends_early = work->tile.ends_tile && end < tile_datums(buffer) && (cuts_face || drops_face);
    return is_in_place && end <= tile_datums(buffer) && !ends_early ? FIT_RIGHT : FIT_OTHER_SHAPE;
}

/* A kernel may mean to add to what another put there, so only a setting that has outlived such a use is wrong. */
static void check_accumulation(struct mismatch_oracle *oracle, const struct circular_buffer *buffer)
{
    struct mismatch_run *run = &oracle->run;
    struct set_up *setting = &run->settings[SETTING_ACCUMULATE];
    if (!setting->is_on) {
        run->packed_buffers |= UINT64_C(1) << buffer->index;
        return;
    }
    for (const struct circular_buffer *other = run->buffers; other < run->buffers + run->buffer_count; other++) {
        if ((run->packed_buffers >> other->index & 1) && other->address < buffer->address + buffer->size_bytes &&
            buffer->address < other->address + other->size_bytes) {
            setting->used = true;
            return;
        }
    }
    if (setting->used) {
        MISMATCH_REPORT(
            oracle, MISMATCH_ACCUMULATION, setting->by,
            "adds to what circular buffer %u holds, which nothing has packed, since the packer is still set "
            "up to accumulate in another buffer (Pack_L1_Acc)",
            buffer->index);
    }
}

void buffers_see_pack(struct mismatch_oracle *oracle, const struct work *work)
{
    enum fit fit = FIT_RIGHT;
    const struct circular_buffer *buffer = best_fit(oracle, work, fit_packer, &fit);
    if (buffer == NULL) {
        return;
    }
    if (fit == FIT_RIGHT) {
        check_accumulation(oracle, buffer);
        return;
    }
    if (fit == FIT_OTHER_FORMAT) {
        MISMATCH_REPORT(oracle, MISMATCH_PACKER_FORMAT, oracle->run.settings[SETTING_PACKER_FORMAT].by,
                        "packs to circular buffer %u, which holds %s, with the packer set up for %s (Out_data_format)",
                        buffer->index, formats[buffer->format].name, formats[code_format(work->out_format)].name);
        return;
    }
    const uint32_t row = work->row % DEST_FACE_ROWS;
    MISMATCH_REPORT(oracle, MISMATCH_PACKER_SHAPE, oracle->run.settings[SETTING_PACKER_COUNT].by,
                    "packs to circular buffer %u, whose tiles have %u faces of %u rows, with the packer set up for "
                    "another shape (its X counter, MOP and L1 offsets): it %s rows %u to %u of face %u, at row %d of "
                    "the tile's %u",
                    buffer->index, buffer->faces, buffer->face_rows, work->tile.ends_tile ? "ends with" : "writes", row,
                    row + work->rows - 1, work->row % DEST_TILE_ROWS / DEST_FACE_ROWS,
                    (int)(packed_position(buffer, work) / FACE_COLUMNS), buffer->faces * buffer->face_rows);
}
