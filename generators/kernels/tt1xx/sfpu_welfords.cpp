// A tile copied to Dest under the reinit of Welford's algorithm, and then a function dispatched as its updates are.
#include "fpu.h"

inline drive::Buffer input(const Args &a)
{
    return INPUT_OF(a, , drive::Tile::flat(16, a.num_faces));
}

#include "in_dest.h"

#if defined(LLKFUZZ_UNPACK)

template <class V>
void execute(const Args &a)
{
    drive::unpack_tile<false>(input(a));
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_welfords_sfpu.h"
#include "llk_math_welfords_sfpu_params.h"
#include "sfpu_functions.h"

template <class V>
void init(const Args &a)
{
    _llk_math_welfords_sfpu_init_();
    _llk_math_welfords_sfpu_reinit_<V::is_fp32_dest_acc_en>(a.num_faces, input(a).math_format());
}

template <class V>
void execute(const Args &a)
{
    drive::math_section<V>([&] {
        copy_to<drive::DestOf<V>, false>(a, a.dst_index);
        _llk_math_welfords_sfpu_params_(sfpu::unary_move, a.dst_index);
    });
}

template <class V>
void uninit(const Args &)
{
    _llk_math_welfords_sfpu_uninit_();
}

#else

inline drive::Result result(const Args &a)
{
    return {OUTPUT_OF(a, input(a).tile), a.dst_index};
}

#include "plain_pack.h"
#endif

#include "steps.h"
