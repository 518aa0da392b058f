// pack.cpp: a copy through the packer's conversions, ReLU and accumulation in L1.
#include "common.h"

template <class V>
constexpr Chain dest_chain = V::unpacker == p_unpacr::UNP_DEST ? Chain::UNPACK_PACK : Chain::FPU_PACK;

template <class V>
uint32_t section_tiles(const Args &a)
{
    return a.num_tiles;
}

#if defined(LLKFUZZ_UNPACK)
#include "stages/unpack_copy.h"
#elif defined(LLKFUZZ_MATH)
#include "stages/math_copy.h"
#else
#include "stages/pack.h"

constexpr uint32_t RELU_THRESHOLD = 0x3C00; // positive in both 16-bit float formats

template <class V>
void configure(const Args &a)
{
    pack_stage::configure<V>(a, ReluConfig::from_packed(RELU_THRESHOLD << 16 | a.relu_type));
}

template <class V>
void init(const Args &a)
{
    pack_stage::init(a, a.num_tiles);
    _llk_pack_set_l1_acc_<p_pacr::PACK0>(a.l1_acc);
}

template <class V>
void execute(const Args &a)
{
    pack_stage::pack<V>(a);
}

template <class V>
void uninit(const Args &)
{
    _llk_pack_set_l1_acc_<p_pacr::PACK0>(false);
}
#endif

#include "run.h"
