// semaphore_copy.cpp: tiles go through SrcA to Dest and are packed, and llk_lib's semaphore hands each section on. No
// thread joins a data-valid chain, so this driver does without run.h.
#include "common.h"

#if defined(LLKFUZZ_UNPACK)
#include "stages/unpack.h"

template <class V>
void start(const Args &a)
{
    unpack_stage::configure_one<V>(a);
    unpack_stage::init_copy<V>(a, a.num_tiles);
}

template <class V>
void section(const Args &a)
{
    unpack_stage::copy<V>(a);
}

#elif defined(LLKFUZZ_MATH)
#include "stages/math.h"

template <class V>
void start(const Args &a)
{
    _llk_math_pack_sync_init_<V::dst_sync>();
    math_stage::configure<V>(input(a).register_format, input(a).register_format);
    math_stage::init_copy<V, V::unpacker>(a);
}

template <class V>
void section(const Args &a)
{
    _llk_math_wait_for_dest_available_();
    math_stage::copy(a, a.num_tiles);
    _llk_math_dest_section_done_<V::dst_sync, V::is_fp32_dest_acc_en>();
}

#else
#include "stages/pack.h"

template <class V>
void start(const Args &a)
{
    pack_stage::configure<V>(a);
    pack_stage::init(a, a.num_tiles);
    _llk_pack_dest_init_<p_pacr::PACK0, V::dst_sync>();
}

template <class V>
void section(const Args &a)
{
    _llk_packer_wait_for_math_done_();
    _llk_pack_(a.dst_index, 0, tile_shape(a));
    _llk_pack_dest_semaphore_section_done_<p_pacr::PACK0, V::dst_sync, V::is_fp32_dest_acc_en>();
}

#endif

template <class V>
struct WithWidth : V {
    static constexpr bool is_fp32_dest_acc_en = BUILD_is_fp32_dest_acc_en;
};

template <class V>
void run(const Args &a)
{
    start<WithWidth<V>>(a);
    for (uint32_t done = 0; done < bounded(a.num_sections); done++) {
        section<WithWidth<V>>(a);
    }
}
