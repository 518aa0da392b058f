// Both unpackers are configured, each for its own operand, and the first operand is copied.
#include "copy.h"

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

template <class V>
void configure(const Args &a)
{
    drive::configure_unpack<V>(input(a), idle_input(a));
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
    drive::configure_math<V>(input(a), idle_input(a));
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
#include "output.h"
#endif

#include "steps.h"
