// datacopy.cpp: copy_tile and pack_tile, or their block forms, on units that may have been configured for other
// formats.
#include "operands.h"

inline void describe(const Args &a)
{
    describe_input(a);
    describe_output(a, tile_shape(a));
    describe_configured(a.unpack_src_format, a.configured_dst_format, a.configured_pack_src_format, a.pack_dst_format);
}

#if defined(LLKFUZZ_UNPACK)
template <class V>
void configure(const Args &)
{
    llk_unpack_hw_configure(CONFIGURED);
}

template <class V>
void init(const Args &a)
{
    init_copy(IN, a.transpose_of_faces, a.within_face_16x16_transpose);
}

template <class V>
void execute(const Args &a)
{
    if (a.as_block) {
        llk_unpack_A_block<BroadcastType::NONE, false, EltwiseBinaryReuseDestType::NONE, UnpackToDestEn>(
            named(IN, a.other_operand), 0, a.num_tiles, a.dst_index);
    } else {
        copy_each(a, a.num_tiles);
    }
}

#elif defined(LLKFUZZ_MATH)
template <class V>
void configure(const Args &)
{
    start_math(CONFIGURED, CONFIGURED);
}

template <class V>
void init(const Args &)
{
    init_copy(IN);
}

template <class V>
void execute(const Args &a)
{
    if (a.as_block) {
        llk_math_eltwise_unary_datacopy_block<DataCopyType::A2D, DST_ACCUM_MODE, BroadcastType::NONE, UnpackToDestEn>(
            a.dst_index, a.num_tiles, IN);
    } else {
        copy_each(a, a.num_tiles);
    }
}

#else
template <class V>
void configure(const Args &)
{
    start_pack(CONFIGURED);
}

template <class V>
void init(const Args &)
{
    llk_pack_init(OUT);
}

template <class V>
void execute(const Args &a)
{
    a.as_block ? llk_pack_block(a.dst_index, named(OUT, a.other_output), a.num_tiles) : pack_each(a, a.num_tiles);
}

#endif

#include "run.h"
