// A tile transposed in Dest, through llk_api.
#include "api.h"
#include "fpu.h"

inline drive::Buffer input(const Args &a)
{
    return API_INPUT_OF(a, , drive::FULL_TILE, drive::CB_A);
}

inline drive::Result result(const Args &a)
{
    return {API_OUTPUT_OF(a, drive::FULL_TILE), a.dst_index};
}

#if defined(LLKFUZZ_UNPACK)

inline void release_sources()
{
    llk_unpack_set_srcb_dummy_valid();
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_transpose_dest_api.h"

template <bool transpose_of_faces, bool is_32bit>
ONCE void transpose(uint32_t dst_index)
{
    llk_math_transpose_dest_init<transpose_of_faces, is_32bit>();
    llk_math_transpose_dest<transpose_of_faces, is_32bit>(dst_index);
}

#endif

#include "transpose_dest.h"

#include "steps.h"
