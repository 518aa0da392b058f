#include "harness/program/descriptors.h"

enum { FACE_SIDE = 16, NO_FORMAT = 255, CBS_MAX = 64 };

#define COLUMNS(X)                                                                                                     \
    X(tile_r_dim)                                                                                                      \
    X(tile_c_dim)                                                                                                      \
    X(tile_face_r_dim)                                                                                                 \
    X(tile_num_faces)                                                                                                  \
    X(num_faces_r_dim)                                                                                                 \
    X(num_faces_c_dim)                                                                                                 \
    X(partial_face)                                                                                                    \
    X(narrow_tile)                                                                                                     \
    X(tile_size)                                                                                                       \
    X(src_format)                                                                                                      \
    X(dst_format)

#define AS_ENUM(name) COLUMN_##name,
#define AS_NAME(name) #name,
enum column { COLUMNS(AS_ENUM) COLUMN_COUNT };
static const char *const column_names[] = {COLUMNS(AS_NAME)};

/* The circular buffer with this index on the kernel's cores; NULL if they have none. */
static const struct program_cb *cb_at(const struct program *program, const struct program_kernel *kernel,
                                      uint32_t index)
{
    for (const struct program_cb *cb = program->cbs; cb < program->cbs + program->cb_count; cb++) {
        for (size_t i = 0; cb->index == index && i < COUNT_OF(cb->cores.bits); i++) {
            if (cb->cores.bits[i] & kernel->cores.bits[i]) {
                return cb;
            }
        }
    }
    return NULL;
}

static bool has_short_exponent(enum format format)
{
    return format == FORMAT_Float16 || format == FORMAT_Bfp8 || format == FORMAT_Bfp4 || format == FORMAT_Bfp2 ||
           format == FORMAT_Lf8;
}

/* What Float32 becomes in a source register, which cannot hold it. */
static enum format narrowed_float(const struct program *program, const struct program_kernel *kernel)
{
    for (uint32_t index = 0; index < program->grid->cb_count; index++) {
        const struct program_cb *cb = cb_at(program, kernel, index);
        if (cb != NULL && has_short_exponent(cb->format)) {
            return FORMAT_Float16;
        }
    }
    return kernel->compute.fp32_dest_acc_en ? FORMAT_Tf32 : FORMAT_Float16_b;
}

static enum format unpacked_format(const struct compute_settings *settings, const struct program_cb *cb,
                                   enum format narrowed)
{
    return cb->format == FORMAT_Float32 && !(settings->unpack_to_dest >> cb->index & 1) ? narrowed : cb->format;
}

/* What the packer makes of Dest on the way to the buffer's format. */
static enum format packed_format(const struct compute_settings *settings, enum format format, enum format narrowed)
{
    const bool is_short = has_short_exponent(format), wide = settings->fp32_dest_acc_en;
    if (formats[format].family == FAMILY_BLOCK && !settings->bfp8_pack_precise) {
        return is_short ? FORMAT_Bfp8 : FORMAT_Bfp8_b;
    }
    if (formats[format].family == FAMILY_BLOCK) {
        return wide ? FORMAT_Float32 : is_short ? FORMAT_Float16 : FORMAT_Float16_b;
    }
    if (format == FORMAT_Fp8_e4m3 || (format == FORMAT_Float32 && !wide)) {
        return narrowed == FORMAT_Float16 ? FORMAT_Float16 : FORMAT_Float16_b;
    }
    return format == FORMAT_Float16 && wide ? FORMAT_Float16_b : format;
}

static void describe_tile(const struct program_cb *cb, uint32_t row[COLUMN_COUNT])
{
    const uint32_t datums = cb->tile_rows * cb->tile_columns;
    const uint32_t exponents = formats[cb->format].family == FAMILY_BLOCK ? datums / FACE_SIDE : 0;
    row[COLUMN_tile_r_dim] = cb->tile_rows;
    row[COLUMN_tile_c_dim] = cb->tile_columns;
    row[COLUMN_tile_face_r_dim] = cb->tile_rows < FACE_SIDE ? cb->tile_rows : FACE_SIDE;
    row[COLUMN_num_faces_r_dim] = cb->tile_rows / row[COLUMN_tile_face_r_dim];
    row[COLUMN_num_faces_c_dim] = cb->tile_columns / FACE_SIDE;
    row[COLUMN_tile_num_faces] = row[COLUMN_num_faces_r_dim] * row[COLUMN_num_faces_c_dim];
    row[COLUMN_partial_face] = cb->tile_rows < PROGRAM_TILE_SIDE;
    row[COLUMN_narrow_tile] = cb->tile_columns < PROGRAM_TILE_SIDE;
    row[COLUMN_tile_size] = datums * formats[cb->format].bits / 8 +
                            (exponents + NOC_L1_ALIGNMENT - 1) / NOC_L1_ALIGNMENT * NOC_L1_ALIGNMENT;
}

/* An unused index has no format, and whole tiles. */
static void write_tables(const struct program *program, const struct program_kernel *kernel, bool packs,
                         struct text *text)
{
    static const struct program_cb unused = {.tile_rows = PROGRAM_TILE_SIDE, .tile_columns = PROGRAM_TILE_SIDE};
    const enum format narrowed = narrowed_float(program, kernel);
    const enum chip chip = program->grid->chip;
    uint32_t rows[CBS_MAX][COLUMN_COUNT];
    for (uint32_t index = 0; index < program->grid->cb_count; index++) {
        const struct program_cb *cb = cb_at(program, kernel, index);
        uint32_t *row = rows[index];
        describe_tile(cb != NULL ? cb : &unused, row);
        row[COLUMN_src_format] = row[COLUMN_dst_format] = NO_FORMAT;
        if (cb != NULL) {
            const enum format inside = packs ? packed_format(&kernel->compute, cb->format, narrowed)
                                             : unpacked_format(&kernel->compute, cb, narrowed);
            row[packs ? COLUMN_dst_format : COLUMN_src_format] = (uint32_t)formats[cb->format].codes[chip];
            row[packs ? COLUMN_src_format : COLUMN_dst_format] = (uint32_t)formats[inside].codes[chip];
        }
    }
    for (enum column column = 0; column < COLUMN_COUNT; column++) {
        text_add(text, "constexpr uint%d_t %s_%s[%u] = {", column == COLUMN_tile_size ? 16 : 8,
                 packs ? "pack" : "unpack", column_names[column], program->grid->cb_count);
        for (uint32_t index = 0; index < program->grid->cb_count; index++) {
            text_add(text, "%u,", rows[index][column]);
        }
        text_add(text, "};\n");
    }
}

void descriptors_write(const struct program *program, const struct program_kernel *kernel, struct text *text)
{
    const struct compute_settings *settings = &kernel->compute;
    text_add(text, "#pragma once\n#include <cstdint>\n");
    write_tables(program, kernel, false, text);
    write_tables(program, kernel, true, text);
    if (processor_computes(kernel->processor)) {
        text_add(text,
                 "#include \"llk_defs.h\"\n"
                 "constexpr auto MATH_FIDELITY = ckernel::MathFidelity::%s;\n"
                 "constexpr bool APPROX = %d, DST_ACCUM_MODE = %d;\n"
                 "#define DST_SYNC_MODE DstSync::%s\n",
                 settings->math_fidelity, settings->math_approx_mode, settings->fp32_dest_acc_en,
                 settings->dst_full_sync_en ? "SyncFull" : "SyncHalf");
    }
}
