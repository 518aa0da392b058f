// One tile from L1 to Dest, and the first of its 64 rows there back to L1.
#include "fill.h"

inline drive::Buffer input(const Args &a)
{
    return INPUT_OF(a, , drive::FULL_TILE);
}

inline drive::Buffer output(const Args &a)
{
    return OUTPUT_OF(a, drive::FULL_TILE);
}

#if defined(LLKFUZZ_UNPACK)

template <class V>
void configure(const Args &a)
{
    drive::configure_fill<V>(input(a));
}

template <class V>
void init(const Args &a)
{
    drive::init_fill(input(a));
}

template <class V>
void execute(const Args &a)
{
    drive::fill(input(a), 1);
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &a)
{
    drive::configure_fill<V>(input(a));
}

template <class V>
void init(const Args &a)
{
    drive::init_fill<V>(input(a));
}

template <class V>
void execute(const Args &a)
{
    drive::fill<V>(input(a), a.dst_index, 1);
}

#else
#include "llk_pack_rows.h"

template <class V>
void configure(const Args &a)
{
    drive::configure_pack<V>(output(a));
}

template <class V>
void init(const Args &a)
{
    _llk_pack_rows_init_(a.num_rows);
}

template <class V>
void execute(const Args &a)
{
    drive::pack_section<V>([&] { _llk_pack_rows_(a.dst_index, output(a).at()); });
}

template <class V>
void uninit(const Args &)
{
    _llk_pack_rows_uninit_();
}

#endif

#include "steps.h"
