// The compute API's matmul_block, once for each step along the inner dimension.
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
#include "llk_unpack_AB_matmul_api.h"

template <class V>
void configure(const Args &a)
{
    configure_for_operands<V::is_fp32_dest_acc_en>(a, drive::CB_CONFIGURED_B, drive::CB_CONFIGURED_A);
}

template <class V>
void init(const Args &a)
{
    const OperandIds ids = ids_for(a, Call::Init);
    llk_unpack_AB_matmul_init(ids.a, ids.b, a.transpose, a.ct_dim, a.rt_dim, a.kt_dim);
}

template <class V>
void execute(const Args &a)
{
    const OperandIds ids = ids_for(a, Call::Execute);
    for (uint32_t k = 0; k < drive::bounded(a.kt_dim); k++) {
        llk_unpack_AB_matmul(ids.a, ids.b, a.tile_index_a + k, a.tile_index_b + k * a.ct_dim, a.ct_dim, a.rt_dim,
                             a.kt_dim);
    }
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_matmul_api.h"

template <MathFidelity fidelity, int throttle>
ONCE void init_math(const Args &a)
{
    llk_math_matmul_init<fidelity, throttle>(drive::CB_A, drive::CB_B, a.transpose, a.ct_dim, a.rt_dim);
}

template <MathFidelity fidelity, int throttle>
ONCE void compute(const Args &a)
{
    for (uint32_t k = 0; k < drive::bounded(a.kt_dim); k++) {
        llk_math_matmul<fidelity, throttle>(a.dst_index, a.ct_dim, a.rt_dim);
    }
}

template <class V>
void configure(const Args &a)
{
    configure_for_operands<V::is_fp32_dest_acc_en>(a, drive::CB_B, drive::CB_A);
}

template <class V>
void init(const Args &a)
{
    init_math<V::math_fidelity, V::throttle_level>(a);
}

template <class V>
void execute(const Args &a)
{
    drive::api_math_section<V>([&] { compute<V::math_fidelity, V::throttle_level>(a); });
}

#else

inline drive::Result result(const Args &a)
{
    const drive::Tile product = {a.face_r_dim_a, a.num_faces_r_dim_a, a.num_faces_c_dim_b};
    return {API_OUTPUT_OF(a, product), a.dst_index, a.ct_dim * a.rt_dim};
}

#include "plain_pack.h"
#endif

#include "steps.h"
