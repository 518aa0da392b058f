// Every form of the unary unpack, with the datacopy that takes its source banks.
#include "unpack_a.h"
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
    _llk_unpack_A_init_<UNPACK_A_FORM(V)>(a.transpose_of_faces, a.within_face_16x16_transpose, input(a).tile.shape(),
                                          a.unpack_src_format, a.unpack_dst_format);
}

template <class V>
void execute(const Args &a)
{
    _llk_unpack_A_<UNPACK_A_FORM(V)>(input(a).at(), a.unpack_src_format, a.unpack_dst_format);
}

template <class V>
void uninit(const Args &)
{
    _llk_unpack_A_uninit_<V::broadcast>();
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
    drive::init_copy<V, copy_type<V>, V::broadcast>(input(a));
}

template <class V>
void execute(const Args &a)
{
    drive::math_section<V>(
        [&] { drive::copy_tile<V, V::unpack_to_dest, copy_type<V>, V::broadcast>(input(a), a.dst_index); });
}

template <class V>
void uninit(const Args &)
{
    _llk_math_eltwise_unary_datacopy_uninit_<V::broadcast, V::unpack_to_dest>();
}

#else
#include "output.h"
#endif

#include "steps.h"
