// One tile from L1 to Dest, through SrcA or directly, and back to L1.
#include "copy.h"

inline drive::Buffer input(const Args &a)
{
    return INPUT_OF(a, , TILE_OF(a, ));
}

inline drive::Buffer output(const Args &a)
{
    return OUTPUT_OF(a, TILE_OF(a, ));
}

#if defined(LLKFUZZ_UNPACK)

template <class V>
void configure(const Args &a)
{
    drive::configure_unpack<V>(input(a), input(a));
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

template <class V>
void uninit(const Args &)
{
    _llk_unpack_A_uninit_();
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &a)
{
    drive::configure_math<V>(input(a), input(a));
}

template <class V>
void init(const Args &a)
{
    drive::init_copy<V, DataCopyType::A2D, BroadcastType::NONE, V::is_int_fpu_en>(input(a));
}

template <class V>
void execute(const Args &a)
{
    drive::math_section<V>([&] { drive::copy_tile<V, V::unpack_to_dest>(input(a), a.dst_index); });
}

template <class V>
void uninit(const Args &)
{
    _llk_math_eltwise_unary_datacopy_uninit_<BroadcastType::NONE, V::unpack_to_dest>();
}

#else
#include "output.h"
#endif

#include "steps.h"
