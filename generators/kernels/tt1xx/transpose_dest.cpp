// A tile transposed in Dest, through llk_lib.
#include "fpu.h"

inline drive::Buffer input(const Args &a)
{
    return INPUT_OF(a, , drive::FULL_TILE);
}

inline drive::Result result(const Args &a)
{
    return {OUTPUT_OF(a, drive::FULL_TILE), a.dst_index};
}

#if defined(LLKFUZZ_UNPACK)

inline void release_sources()
{
    _llk_unpack_set_srcb_dummy_valid_();
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_transpose_dest.h"

template <bool transpose_of_faces, bool is_32bit>
ONCE void transpose(uint32_t dst_index)
{
    _llk_math_transpose_dest_init_<transpose_of_faces, is_32bit>();
    _llk_math_transpose_dest_<transpose_of_faces, is_32bit>(dst_index);
}

#endif

#include "transpose_dest.h"

#include "steps.h"
