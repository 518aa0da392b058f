// Wormhole's attention helper: the first row of A, op each row of several tiles of B.
#include "fpu.h"

inline drive::Buffer input_at(const Args &a, uint32_t address)
{
    return {a.unpack_src_format, a.unpack_dst_format, drive::FULL_TILE, address};
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_AB.h"

template <class V>
void configure(const Args &a)
{
    drive::configure_unpack<V>(input_at(a, a.address_a), input_at(a, a.address_b));
}

template <class V>
void init(const Args &)
{
    _llk_unpack_bcastA_B_init_();
}

template <class V>
void execute(const Args &a)
{
    _llk_unpack_bcastA_B_(input_at(a, a.address_a).at(), input_at(a, a.address_b).at(), a.srca_reuse_count);
}

template <class V>
void uninit(const Args &a)
{
    _llk_unpack_bcastA_B_uninit_(a.unpack_dst_format);
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_eltwise_binary.h"

template <EltwiseBinaryType type, MathFidelity fidelity>
ONCE void init_math(const Args &a)
{
    _llk_math_eltwise_binary_init_<type, fidelity>(a.srca_reuse_count);
}

ONCE void compute(const Args &a)
{
    _llk_math_eltwise_binary_(a.dst_index);
}

template <class V>
void configure(const Args &a)
{
    drive::configure_fpu<drive::DestOf<V>>(input_at(a, a.address_a), input_at(a, a.address_b));
}

template <class V>
void init(const Args &a)
{
    drive::init_around_zero_flag(init_math<V::eltwise_binary_type, V::math_fidelity>, a);
}

template <class V>
void execute(const Args &a)
{
    drive::in_section<drive::DestOf<V>>(a, compute);
}

#else

inline drive::Result result(const Args &a)
{
    return {OUTPUT_OF(a, drive::FULL_TILE), a.dst_index, a.srca_reuse_count};
}

#include "plain_pack.h"
#endif

#include "steps.h"
