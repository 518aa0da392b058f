// Each thread is configured for other buffers and then reconfigured, and the first operand is copied.
#include "reconfigure.h"
#include "copy.h"

inline drive::Buffer earlier_input(const Args &a)
{
    return {a.configured_src_format, a.configured_dst_format,
            drive::Tile::flat(a.configured_face_r_dim, a.configured_num_faces)};
}

inline drive::Buffer input(const Args &a)
{
    return INPUT_OF(a, _a, FLAT_TILE_OF(a, _a));
}

inline drive::Buffer idle_input(const Args &a)
{
    return {a.unpack_src_format_b, a.unpack_dst_format_b, FLAT_TILE_OF(a, _b)};
}

inline drive::Buffer output(const Args &a)
{
    return OUTPUT_OF(a, FLAT_TILE_OF(a, _a));
}

#if defined(LLKFUZZ_UNPACK)

template <class V, p_dim_stride_target target>
void reconfigure_formats(const drive::Buffer &src_a, const drive::Buffer &src_b)
{
    _llk_unpack_reconfig_data_format_srca_impl_<V::is_fp32_dest_acc_en, target, V::skip_int8>(
        src_a.l1_format, src_a.register_format, src_a.tile_size(), src_a.tile.face_r_dim, src_a.tile.num_faces());
    _llk_unpack_reconfig_data_format_srcb_impl_<V::is_fp32_dest_acc_en, target, V::skip_int8>(
        src_b.l1_format, src_b.register_format, src_b.tile_size(), src_b.tile.face_r_dim, src_b.tile.num_faces());
}

template <class V>
void configure(const Args &a)
{
    drive::Buffer src_a = input(a), src_b = idle_input(a);
    drive::configure_unpack<V>(earlier_input(a), earlier_input(a));
    if (a.shape_update == SHAPE_WITH_FORMAT) {
        reconfigure_formats<V, p_dim_stride_target::FACE_ROW_MAJOR>(src_a, src_b);
        return;
    }
    if (a.shape_update == SHAPE_SEPARATELY) {
        // Only the second pair of calls is told of the new shapes.
        src_a.tile = src_b.tile = earlier_input(a).tile;
    }
    reconfigure_formats<V, p_dim_stride_target::IGNORE>(src_a, src_b);
    if (a.shape_update == SHAPE_SEPARATELY) {
        _llk_unpack_reconfig_tile_shape_srca_(input(a).tile_size(), a.face_r_dim_a, a.num_faces_a);
        _llk_unpack_reconfig_tile_shape_srcb_(idle_input(a).tile_size(), a.face_r_dim_b, a.num_faces_b);
    }
}

template <class V>
void init(const Args &a)
{
    drive::init_unpack_copy<V::unpack_to_dest>(input(a));
}

template <class V>
void execute(const Args &a)
{
    drive::unpack_tile<V::unpack_to_dest>(input(a));
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &a)
{
    const uint32_t src_a = input(a).math_format(), src_b = idle_input(a).math_format();
    drive::configure_math<V>(earlier_input(a), earlier_input(a));
    if (a.both_at_once) {
        _llk_math_reconfig_data_format_<V::is_fp32_dest_acc_en, V::skip_int8>(src_a, src_b);
    } else {
        _llk_math_reconfig_data_format_srcb_<V::is_fp32_dest_acc_en, V::skip_int8>(src_b);
        _llk_math_reconfig_data_format_srca_<V::is_fp32_dest_acc_en, V::skip_int8>(src_a);
    }
}

template <class V>
void init(const Args &a)
{
    drive::init_copy<V>(input(a));
}

template <class V>
void execute(const Args &a)
{
    drive::math_section<V>([&] { drive::copy_tile<V, V::unpack_to_dest>(input(a), a.dst_index); });
}

#else

template <class V>
void configure(const Args &a)
{
    const drive::Buffer out = output(a);
    drive::configure_pack<V>(earlier_output());
    if (a.reduce_mask != MASK_UNUSED) {
        _llk_pack_reduce_mask_config_<ReduceDim::REDUCE_ROW>();
    }
    if (a.reduce_mask == MASK_CLEARED) {
        _llk_pack_reduce_mask_clear_();
    }
#ifdef ARCH_WORMHOLE
    _llk_pack_reconfig_data_format_<V::is_fp32_dest_acc_en>(out.register_format, out.l1_format, out.tile_size(),
                                                            out.tile.face_r_dim, out.tile.num_faces(),
                                                            out.tile.partial_face(), out.tile.narrow());
#else
    _llk_pack_reconfig_data_format_<V::is_fp32_dest_acc_en>(out.register_format, out.l1_format, out.tile_size(),
                                                            out.tile.columns(), out.tile.num_faces(),
                                                            out.tile.partial_face());
#endif
}

template <class V>
void init(const Args &a)
{
    drive::init_pack(output(a));
}

template <class V>
void execute(const Args &a)
{
    drive::pack_tiles<V>(output(a), a.dst_index);
}

#endif

#include "steps.h"
