// transpose_dest.cpp: tiles are copied to Dest and transposed there, by way of SrcB.
#include "common.h"

template <class V>
constexpr Chain dest_chain = V::unpacker == p_unpacr::UNP_DEST ? Chain::UNPACK_FPU_PACK : Chain::FPU_PACK;

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

#if defined(LLKFUZZ_UNPACK)
#include "stages/unpack.h"

template <class V>
void configure(const Args &a)
{
    unpack_stage::configure_one<V>(a);
}

template <class V>
void init(const Args &a)
{
    unpack_stage::init_copy<V>(a, a.num_tiles);
}

template <class V>
void execute(const Args &a)
{
    unpack_stage::copy<V>(a);
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        _llk_unpack_set_srcB_dummy_valid_();
    }
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_transpose_dest.h"
#include "stages/math.h"

template <class V>
void configure(const Args &a)
{
    math_stage::configure<V>(input(a).register_format, input(a).register_format);
}

template <class V>
void execute(const Args &a)
{
    const DataFormat src = format(input(a).register_format);
    if constexpr (V::unpacker != p_unpacr::UNP_DEST) {
        _configure_default_alu_data_format_state_<false, V::is_fp32_dest_acc_en>(src, src);
        math_stage::init_copy<V, V::unpacker>(a);
        math_stage::copy(a, a.num_tiles);
    }
    _configure_mov_ops_explicit_alu_data_format_state_<V::is_fp32_dest_acc_en>(src, src);
    _llk_math_transpose_dest_init_<V::transpose_of_faces, V::is_fp32_dest_acc_en>();
    for (uint32_t tile = 0; tile < bounded(a.num_tiles); tile++) {
        _llk_math_transpose_dest_(a.dst_index + tile);
    }
    math_stage::section_done(a);
}

#else
#include "stages/pack_tiles.h"
#endif

#include "run.h"
