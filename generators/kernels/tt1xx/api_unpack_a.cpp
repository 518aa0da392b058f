// Every form of llk_unpack_A. The unpacker that does not carry the operand is configured for another buffer. After the
// init, the one that does is reconfigured, perhaps for the wrong buffer.
#include "api_copy.h"
#include "unpack_a.h"

inline void describe_input(const Args &a)
{
    drive::describe(drive::CB_A, API_INPUT_OF(a, , TILE_OF(a, ), drive::CB_A));
}

#if defined(LLKFUZZ_UNPACK)

template <class V>
constexpr bool operand_in_src_b = broadcasts_from_src_b<V> ||
                                  (V::acc_to_dest && V::binary_reuse_dest == EltwiseBinaryReuseDestType::DEST_TO_SRCA);

template <class V>
void configure(const Args &a)
{
    describe_input(a);
    drive::describe(drive::CB_CONFIGURED_A, CONFIGURED_FOR(a, ));
    drive::describe(drive::CB_B, {a.idle_format, a.idle_format, drive::Tile::flat(a.idle_face_r_dim, 2)});
    drive::api_configure_unpack<V>(operand_in_src_b<V> ? drive::CB_B : drive::CB_A,
                                   operand_in_src_b<V> ? drive::CB_A : drive::CB_B);
}

template <class V>
void init(const Args &a)
{
    constexpr auto with_shape = p_dim_stride_target::FACE_ROW_MAJOR;
    llk_unpack_A_init<UNPACK_A_FORM(V)>(a.transpose_of_faces, a.within_face_16x16_transpose, drive::CB_A);
    if constexpr (operand_in_src_b<V>) {
        llk_unpack_reconfig_data_format_srcb<V::is_fp32_dest_acc_en, with_shape>(drive::CB_CONFIGURED_A);
    } else {
        llk_unpack_reconfig_data_format_srca<V::is_fp32_dest_acc_en, with_shape>(drive::CB_CONFIGURED_A);
    }
}

template <class V>
void execute(const Args &)
{
    llk_unpack_A<UNPACK_A_FORM(V)>(drive::CB_A, 0);
}

template <class V>
void uninit(const Args &)
{
    llk_unpack_A_uninit<V::broadcast>();
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &a)
{
    describe_input(a);
    drive::api_configure_copy<V>();
}

template <class V>
void init(const Args &)
{
    llk_math_eltwise_unary_datacopy_init<copy_type<V>, V::is_fp32_dest_acc_en, V::broadcast>(drive::CB_A);
}

template <class V>
void execute(const Args &a)
{
    drive::api_math_section<V>([&] {
        llk_math_eltwise_unary_datacopy<copy_type<V>, V::is_fp32_dest_acc_en, V::broadcast, V::unpack_to_dest>(
            a.dst_index, drive::CB_A);
    });
}

template <class V>
void uninit(const Args &)
{
    llk_math_eltwise_unary_datacopy_uninit<V::broadcast, V::unpack_to_dest>();
}

#else

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_OUT, API_OUTPUT_OF(a, TILE_OF(a, )));
    drive::api_configure_pack<V>();
}

template <class V>
void execute(const Args &a)
{
    drive::api_pack_tiles<V>(a.dst_index);
}

#endif

#include "steps.h"
