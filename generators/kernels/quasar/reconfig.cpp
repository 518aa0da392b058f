// reconfig.cpp: a copy whose unpacker and packer are configured for Float16_b, and then reconfigured for its formats.
#include "common.h"

template <class V>
constexpr Chain dest_chain = V::unpacker == p_unpacr::UNP_DEST ? Chain::UNPACK_PACK : Chain::FPU_PACK;

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

#if defined(LLKFUZZ_UNPACK)
#include "stages/unpack.h"

template <class V>
void reconfigure(const Args &a)
{
    _llk_unpack_reconfig_data_format_src_<V::unpacker, V::is_fp32_dest_acc_en>(input(a).l1_format,
                                                                               input(a).register_format);
    if constexpr (V::is_fp32_dest_acc_en) {
        constexpr uint32_t other = V::unpacker == p_unpacr::UNP_A ? p_unpacr::UNP_B : p_unpacr::UNP_A;
        _llk_unpack_reconfig_data_format_src_<other, V::is_fp32_dest_acc_en>(input(a).l1_format,
                                                                             input(a).register_format);
    }
}

template <class V>
void configure(const Args &a)
{
    _llk_unpack_configure_binary_<p_unpacr::UNP_A, p_unpacr::UNP_B>(DataFormat::Float16_b, DataFormat::Float16_b);
    reconfigure<V>(a);
}

// A kernel may reconfigure after an init too, and what the init set must outlast that.
template <class V>
void init(const Args &a)
{
    unpack_stage::init_copy<V, V::transpose>(a, a.num_tiles);
    if constexpr (V::transpose) {
        reconfigure<V>(a);
    }
}

template <class V>
void execute(const Args &a)
{
    unpack_stage::copy<V>(a);
}

#elif defined(LLKFUZZ_MATH)
#include "stages/math_copy.h"
#else
#include "stages/pack.h"

template <class V>
void configure(const Args &a)
{
    _llk_pack_hw_configure_<p_pacr::PACK0, V::is_fp32_dest_acc_en>(
        V::is_fp32_dest_acc_en ? DataFormat::Float32 : DataFormat::Float16_b, ReluConfig::none());
    _llk_pack_reconfig_data_format_<p_pacr::PACK0>(a.pack_src_format, a.pack_dst_format);
}

template <class V>
void init(const Args &a)
{
    pack_stage::init(a, a.num_tiles);
}

template <class V>
void execute(const Args &a)
{
    pack_stage::pack<V>(a);
}

#endif

#include "run.h"
