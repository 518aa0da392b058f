// tt1xx.h: how one op follows another on Wormhole and Blackhole. A woven driver finds the functions of `joined` in
// place of lib.h's. Within a kernel they reconfigure what differs from the last op, as the compute API's calls that
// take an old and a new operand do; and they keep a Dest section open for an op that shares it.
#pragma once

#include "../tt1xx/copy.h"
#include "program.h"

#if __has_include("llk_fp32_dest_acc.h")
#include "llk_fp32_dest_acc.h"
#define SEQUENCE_HAS_WIDTH_HANDSHAKE
#endif

namespace sequence
{
using drive::Buffer;

template <bool wide, DstSync sync = DstSync::SyncHalf>
struct Dest {
    static constexpr bool is_fp32_dest_acc_en = wide;
    static constexpr DstSync dst_sync = sync;
};

// What the thread was last configured for.
inline Buffer held[2];
inline bool held_wide, section_open, section_inherited;

inline bool formats_differ(const Buffer &a, const Buffer &b)
{
    return a.l1_format != b.l1_format || a.register_format != b.register_format;
}

inline bool shapes_differ(const Buffer &a, const Buffer &b)
{
    return a.tile.face_r_dim != b.tile.face_r_dim || a.tile.num_faces() != b.tile.num_faces();
}

inline void hold(bool wide, const Buffer &first, const Buffer &second)
{
    held[0] = first;
    held[1] = second;
    held_wide = wide;
    section_inherited = step().boundary == SAME_SECTION;
}

inline void change_width([[maybe_unused]] bool wide)
{
#if defined(SEQUENCE_HAS_WIDTH_HANDSHAKE)
    constexpr ThreadId threads[] = {ThreadId::UnpackThreadId, ThreadId::MathThreadId, ThreadId::PackThreadId};
    _llk_set_fp32_dest_acc_<threads[COMPILE_FOR_TRISC]>(wide);
#elif defined(LLKFUZZ_MATH)
    _llk_math_set_fp32_dest_acc_(wide);
#elif defined(LLKFUZZ_PACK)
    _llk_pack_set_fp32_dest_acc_(wide);
#endif
}

// An op's last section stays open if the next op shares it. Which is the last shows only when another begins.
inline void begin_section(void (&wait)(), void (&done)())
{
    if (!section_inherited) {
        if (section_open) {
            done();
        }
        wait();
    }
    section_inherited = false;
}

inline void end_section(void (&done)())
{
    const uint32_t next = llkfuzz_program.step + 1;
    section_open = next < llkfuzz_program.count && llkfuzz_program.steps[next].boundary == SAME_SECTION;
    if (!section_open) {
        done();
    }
}

#if defined(LLKFUZZ_UNPACK)

template <bool wide, p_dim_stride_target target>
void reconfigure_formats(bool second, const Buffer &in)
{
    const uint32_t rows = in.tile.face_r_dim, faces = in.tile.num_faces();
    if (second) {
        _llk_unpack_reconfig_data_format_srcb_impl_<wide, target>(in.l1_format, in.register_format, in.tile_size(),
                                                                  rows, faces);
    } else {
        _llk_unpack_reconfig_data_format_srca_impl_<wide, target>(in.l1_format, in.register_format, in.tile_size(),
                                                                  rows, faces);
    }
}

template <bool wide>
void reconfigure_unpacker(bool second, const Buffer &in)
{
    const bool new_formats = formats_differ(in, held[second]), new_shape = shapes_differ(in, held[second]);
#if TREE_HAS___llk_unpack_reconfig_tile_shape_srca_
    if (new_shape && !new_formats) {
        second ? _llk_unpack_reconfig_tile_shape_srcb_(in.tile_size(), in.tile.face_r_dim, in.tile.num_faces())
               : _llk_unpack_reconfig_tile_shape_srca_(in.tile_size(), in.tile.face_r_dim, in.tile.num_faces());
        return;
    }
#endif
    if (new_shape) {
        reconfigure_formats<wide, p_dim_stride_target::FACE_ROW_MAJOR>(second, in);
    } else if (new_formats) {
        reconfigure_formats<wide, p_dim_stride_target::IGNORE>(second, in);
    }
}

template <bool wide>
[[gnu::noinline]] void enter_unpack(const Buffer &src_a, const Buffer &src_b)
{
    if (continues_kernel()) {
        if (wide != held_wide) {
            change_width(wide);
        }
        reconfigure_unpacker<wide>(false, src_a);
        reconfigure_unpacker<wide>(true, src_b);
    } else {
        drive::configure_unpack<Dest<wide>>(src_a, src_b);
    }
    hold(wide, src_a, src_b);
}

#elif defined(LLKFUZZ_MATH)

template <bool wide, DstSync sync>
[[gnu::noinline]] void enter_math(const Buffer &src_a, const Buffer &src_b)
{
    const bool new_a = src_a.math_format() != held[0].math_format();
    const bool new_b = src_b.math_format() != held[1].math_format();
    if (continues_kernel() && wide != held_wide) {
        change_width(wide);
    }
    if (!continues_kernel()) {
        drive::configure_math<Dest<wide, sync>>(src_a, src_b);
    } else if (new_a && new_b) {
        _llk_math_reconfig_data_format_<wide>(src_a.math_format(), src_b.math_format());
    } else if (new_a) {
        _llk_math_reconfig_data_format_srca_<wide>(src_a.math_format());
    } else if (new_b) {
        _llk_math_reconfig_data_format_srcb_<wide>(src_b.math_format());
    }
    hold(wide, src_a, src_b);
}

template <DstSync sync>
[[gnu::noinline]] void wait_for_section()
{
    _llk_math_wait_for_dest_available_<sync>();
}

template <bool wide, DstSync sync>
[[gnu::noinline]] void section_done()
{
    _llk_math_dest_section_done_<sync, wide>();
}

#else

inline PackMode held_mode;

template <bool wide, DstSync sync, PackMode mode>
void reconfigure_pack(const Buffer &out)
{
    const drive::Tile &tile = out.tile;
    if (wide != held_wide) {
        change_width(wide);
    }
    const bool differs = wide != held_wide || formats_differ(out, held[0]) || shapes_differ(out, held[0]) ||
                         tile.narrow() != held[0].tile.narrow();
#ifdef ARCH_WORMHOLE
    if (differs) {
        _llk_pack_reconfig_data_format_<wide>(out.register_format, out.l1_format, out.tile_size(), tile.face_r_dim,
                                              tile.num_faces(), tile.partial_face(), tile.narrow());
    }
    if (mode != PackMode::Default || held_mode != PackMode::Default) {
        _llk_init_packer_dest_offset_registers_<sync, mode>(tile.face_r_dim, tile.narrow());
    }
#else
    if (differs) {
        _llk_pack_reconfig_data_format_<wide>(out.register_format, out.l1_format, out.tile_size(), tile.columns(),
                                              tile.num_faces(), tile.partial_face());
    }
#endif
}

template <bool wide, DstSync sync, PackMode mode>
[[gnu::noinline]] void enter_pack(const Buffer &out, uint32_t relu_config)
{
    static uint32_t held_relu;
    if (continues_kernel()) {
        reconfigure_pack<wide, sync, mode>(out);
        if (relu_config != 0 || held_relu != 0) {
            _llk_pack_relu_config_(ReluConfig::from_packed(relu_config));
        }
    } else {
        drive::configure_pack<Dest<wide, sync>, mode>(out, relu_config);
    }
    held_mode = mode;
    held_relu = relu_config;
    hold(wide, out, out);
}

template <DstSync sync>
[[gnu::noinline]] void wait_for_section()
{
    _llk_packer_wait_for_math_done_();
}

template <bool wide, DstSync sync>
[[gnu::noinline]] void section_done()
{
    _llk_pack_dest_section_done_<sync, wide>();
}

#endif

#ifndef LLKFUZZ_UNPACK
template <class V, class Work>
void in_section(Work work)
{
    begin_section(wait_for_section<V::dst_sync>, section_done<V::is_fp32_dest_acc_en, V::dst_sync>);
    work();
    end_section(section_done<V::is_fp32_dest_acc_en, V::dst_sync>);
}
#endif

// The constraints make these win wherever lib.h's are found too.
namespace joined
{
#if defined(LLKFUZZ_UNPACK)

template <class V>
requires true void configure_unpack(const Buffer &src_a, const Buffer &src_b)
{
    enter_unpack<V::is_fp32_dest_acc_en>(src_a, src_b);
}

#elif defined(LLKFUZZ_MATH)

template <class V>
requires true void configure_math(const Buffer &src_a, const Buffer &src_b)
{
    enter_math<V::is_fp32_dest_acc_en, V::dst_sync>(src_a, src_b);
}

// The compute API's copy_init says which zeros a plain copy keeps, and llk_lib's init leaves that to it.
template <class V, DataCopyType type = DataCopyType::A2D, BroadcastType broadcast = BroadcastType::NONE,
          bool is_int_fpu_en = false>
requires true void init_copy(const Buffer &in)
{
    drive::init_copy<V, type, broadcast, is_int_fpu_en>(in);
#if TREE_HAS___configure_copy_zero_flag_state_
    if constexpr (broadcast == BroadcastType::NONE) {
        math::_configure_copy_zero_flag_state_(in.register_format);
    }
#endif
}

template <class V, class Work>
requires true void math_section(Work work)
{
    in_section<V>(work);
}

#else

template <class V, PackMode mode = PackMode::Default>
requires true void configure_pack(const Buffer &out, uint32_t relu_config = 0)
{
    enter_pack<V::is_fp32_dest_acc_en, V::dst_sync, mode>(out, relu_config);
}

template <class V, class Work>
requires true void pack_section(Work work)
{
    in_section<V>(work);
}

template <class V, PackMode mode = PackMode::Default>
requires true void pack_tiles(const Buffer &out, uint32_t dst_index, uint32_t count = 1)
{
    in_section<V>([&] {
        for (uint32_t tile = 0; tile < drive::bounded(count); tile++) {
            _llk_pack_<V::dst_sync, V::is_fp32_dest_acc_en, mode>(dst_index + tile, out.at(tile));
        }
    });
}

#endif
} // namespace joined
} // namespace sequence

// What opens each op's namespace.
#if defined(LLKFUZZ_UNPACK)
#define SEQUENCE_JOINED using sequence::joined::configure_unpack;
#elif defined(LLKFUZZ_MATH)
#define SEQUENCE_JOINED                                                                                                \
    using sequence::joined::configure_math, sequence::joined::init_copy, sequence::joined::math_section;
#else
#define SEQUENCE_JOINED                                                                                                \
    using sequence::joined::configure_pack, sequence::joined::pack_section, sequence::joined::pack_tiles;
#endif
#define SEQUENCE_OP_PROLOGUE                                                                                           \
    namespace drive                                                                                                    \
    {                                                                                                                  \
    using namespace ::drive;                                                                                           \
    SEQUENCE_JOINED                                                                                                    \
    }
