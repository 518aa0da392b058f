// The compute API's pack_rows, on a packer that may have been configured for other formats.
#include "api_fill.h"

inline drive::Buffer input(const Args &a)
{
    return API_INPUT_OF(a, , drive::FULL_TILE, drive::CB_A);
}

inline drive::Buffer output(const Args &a)
{
    return API_OUTPUT_OF(a, drive::FULL_TILE);
}

#if defined(LLKFUZZ_UNPACK)

template <class V>
void configure(const Args &a)
{
    drive::api_configure_fill<V>(input(a));
}

template <class V>
void init(const Args &)
{
    drive::api_init_fill<V>();
}

template <class V>
void execute(const Args &)
{
    drive::api_fill<V>(1);
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &a)
{
    drive::api_configure_fill<V>(input(a));
}

template <class V>
void init(const Args &)
{
    drive::api_init_fill<V>();
}

template <class V>
void execute(const Args &a)
{
    drive::api_fill<V>(a.dst_index, 1);
}

#else
#include "llk_pack_rows_api.h"

template <class V>
void configure(const Args &a)
{
    drive::api_configure_pack_for<V>(output(a), PACK_CONFIGURED_FOR(a, output(a).tile));
}

template <class V>
void init(const Args &a)
{
    llk_pack_rows_init(a.num_rows);
}

template <class V>
void execute(const Args &a)
{
    drive::api_pack_section<V>([&] { llk_pack_rows(a.dst_index, drive::CB_OUT); });
}

template <class V>
void uninit(const Args &)
{
    llk_pack_rows_uninit();
}

#endif

#include "steps.h"
