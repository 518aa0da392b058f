// A block of rt_dim by kt_dim tiles, times one of kt_dim by ct_dim. Both lie in L1 row by row.
#include "fpu.h"

inline drive::Buffer in0(const Args &a)
{
    return INPUT_OF(a, _a, TILE_OF(a, _a));
}

inline drive::Buffer in1(const Args &a)
{
    return INPUT_OF(a, _b, TILE_OF(a, _b));
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_AB_matmul.h"

template <uint32_t broadcast_a, uint32_t broadcast_b>
ONCE void init_unpack(const Args &a)
{
    _llk_unpack_AB_matmul_init_<broadcast_a, broadcast_b>(a.transpose, a.ct_dim, a.rt_dim, a.kt_dim, a.face_r_dim_b,
                                                          a.face_r_dim_a, a.unpA_num_faces, a.unpB_num_faces,
                                                          a.unpA_partial_face, a.unpB_partial_face);
}

template <uint32_t broadcast_a, uint32_t broadcast_b>
ONCE void unpack(const Args &a)
{
    for (uint32_t k = 0; k < drive::bounded(a.kt_dim); k++) {
        _llk_unpack_AB_matmul_<broadcast_a, broadcast_b>(in0(a).at(), in1(a).at(), k, k * a.ct_dim, in0(a).tile_size(),
                                                         in1(a).tile_size(), a.unpA_partial_face, a.unpB_partial_face,
                                                         a.ct_dim, a.rt_dim, a.kt_dim);
    }
}

template <class V>
void configure(const Args &a)
{
    drive::configure_unpackers<V::is_fp32_dest_acc_en>(in1(a), in0(a));
}

template <class V>
void init(const Args &a)
{
    init_unpack<V::kernel_broadcast_a, V::kernel_broadcast_b>(a);
}

template <class V>
void execute(const Args &a)
{
    unpack<V::kernel_broadcast_a, V::kernel_broadcast_b>(a);
}

template <class V>
void uninit(const Args &)
{
    _llk_unpack_AB_matmul_uninit_();
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_matmul.h"

template <class Dest>
ONCE void configure_for(const Args &a)
{
    drive::configure_fpu<Dest>(in1(a), in0(a));
}

template <MathFidelity fidelity, int throttle>
ONCE void init_math(const Args &a)
{
    _llk_math_matmul_init_<fidelity, throttle>(in0(a).tile.rows(), in0(a).tile.columns(), in1(a).tile.rows(),
                                               in1(a).tile.columns(), a.partial_face, a.transpose, a.ct_dim, a.rt_dim);
}

template <MathFidelity fidelity, int throttle>
ONCE void compute(const Args &a)
{
    for (uint32_t k = 0; k < drive::bounded(a.kt_dim); k++) {
        _llk_math_matmul_<fidelity, throttle>(a.dst_index, a.ct_dim, a.rt_dim);
    }
}

template <class V>
void configure(const Args &a)
{
    configure_for<drive::DestOf<V>>(a);
}

template <class V>
void init(const Args &a)
{
    drive::init_around_zero_flag(init_math<V::math_fidelity, V::throttle_level>, a);
}

template <class V>
void execute(const Args &a)
{
    drive::in_section<drive::DestOf<V>>(a, compute<V::math_fidelity, V::throttle_level>);
}

template <class V>
void uninit(const Args &)
{
    _llk_math_matmul_uninit_();
}

#else

inline drive::Result result(const Args &a)
{
    const drive::Tile product = {a.face_r_dim_a, a.num_faces_r_dim_a, a.num_faces_c_dim_b};
    return {OUTPUT_OF(a, product), a.dst_index, a.ct_dim * a.rt_dim};
}

#include "plain_pack.h"
#endif

#include "steps.h"
