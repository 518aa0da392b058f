// The compute API's add_tiles, mul_tiles and their broadcast forms.
#include "api.h"
#include "fpu.h"

inline drive::Buffer operand_a(const Args &a)
{
    return API_INPUT_OF(a, _a, TILE_OF(a, _a), drive::CB_A);
}

inline drive::Buffer operand_b(const Args &a)
{
    return API_INPUT_OF(a, _b, TILE_OF(a, _b), drive::CB_B);
}

#include "api_operands.h"

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_AB_api.h"

template <class V>
void configure(const Args &a)
{
    configure_for_operands<V::is_fp32_dest_acc_en>(a, drive::CB_CONFIGURED_A, drive::CB_CONFIGURED_B);
}

template <class V>
void init(const Args &a)
{
    const OperandIds ids = ids_for(a, Call::Init);
    llk_unpack_AB_init<V::broadcast_type>(ids.a, ids.b, Transpose(a.transpose));
}

template <class V>
void execute(const Args &a)
{
    const OperandIds ids = ids_for(a, Call::Execute);
    llk_unpack_AB<V::broadcast_type>(ids.a, ids.b, a.tile_index_a, a.tile_index_b, a.bcast_row_idx);
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_binary_api.h"

template <class V>
void configure(const Args &a)
{
    configure_for_operands<V::is_fp32_dest_acc_en>(a, drive::CB_A, drive::CB_B);
}

template <EltwiseBinaryType type, BroadcastType broadcast, MathFidelity fidelity>
ONCE void init_math(const Args &a)
{
    llk_math_eltwise_binary_init<type, broadcast, fidelity>(drive::CB_A, drive::CB_B, a.acc_to_dest);
}

template <class V>
void init(const Args &a)
{
    init_math<V::eltwise_binary_type, V::broadcast_type, V::math_fidelity>(a);
}

template <class V>
void execute(const Args &a)
{
    drive::api_math_section<V>([&] {
        if (a.math_without_operands) {
            llk_math_eltwise_binary<V::eltwise_binary_type, V::broadcast_type, V::is_fp32_dest_acc_en,
                                    V::math_fidelity>(a.dst_index, true);
        } else {
            llk_math_eltwise_binary<V::eltwise_binary_type, V::broadcast_type, V::is_fp32_dest_acc_en,
                                    V::math_fidelity>(drive::CB_A, drive::CB_B, a.dst_index, true);
        }
    });
}

#else

inline drive::Result result(const Args &a)
{
    return {API_OUTPUT_OF(a, TILE_OF(a, _a)), a.dst_index};
}

#include "plain_pack.h"
#endif

#include "steps.h"
