// A plain copy, around which the settings that no other op touches are made and undone.
#include "copy.h"

inline drive::Buffer tiles_at(uint32_t address)
{
    return {uint32_t(DataFormat::Float16_b), uint32_t(DataFormat::Float16_b), {16, 2, 2}, address};
}

enum { NOTHING, SRCA_BANK_WAIT, SRCB_BANK_WAIT, SRCA_BANK_VALID, SRCB_BANK_VALID, ROW_BROADCAST };

#if defined(LLKFUZZ_UNPACK)

template <class V>
void configure(const Args &)
{
    drive::configure_unpack<V>(tiles_at(0x40000), tiles_at(0x40000));
    _llk_unpack_configure_stoch_rnd_<V::stoch_rnd_mode>();
}

template <class V>
void init(const Args &)
{
    drive::init_unpack_copy<false>(tiles_at(0x40000));
}

template <class V>
void execute(const Args &a)
{
    drive::unpack_tile<false>(tiles_at(0x40000));
    if (a.move_back_after != NOTHING) {
        _llk_unpack_set_srcb_dummy_valid_();
    }
}

template <class V>
void uninit(const Args &)
{
    unpacker_wrapup();
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &)
{
    drive::configure_math<V>(tiles_at(0x40000), tiles_at(0x40000));
}

template <class V>
void init(const Args &)
{
    drive::init_copy<V>(tiles_at(0x40000));
}

template <uint32_t source>
void wait_for(bool by_name)
{
#if TREE_HAS__srca_bank_wait
    if (by_name) {
        return source == Srcs::SrcA ? math::srca_bank_wait() : math::srcb_bank_wait();
    }
#endif
    math::wait_bank_valid<source>();
}

// Follows the copy's release of both banks, so that each wait has all of its work to do.
inline void move_back(uint32_t wait)
{
    if (wait == ROW_BROADCAST) {
        math::move_d2a_row_broadcast_fixed_face(ADDR_MOD_0);
    } else if (wait == SRCA_BANK_WAIT || wait == SRCA_BANK_VALID) {
        wait_for<Srcs::SrcA>(wait == SRCA_BANK_WAIT);
        TTI_MOVD2A(0, 0, ADDR_MOD_0, p_movd2a::MOV_1_ROW, 0);
    } else {
        wait_for<Srcs::SrcB>(wait == SRCB_BANK_WAIT);
        TTI_MOVD2B(0, 0, ADDR_MOD_0, p_movd2b::MOV_1_ROW, 0);
    }
    TTI_STALLWAIT(p_stall::STALL_MATH, p_stall::SRCA_VLD | p_stall::SRCB_VLD);
    math::clear_bank_valid<Srcs::SrcA>();
    math::clear_bank_valid<Srcs::SrcB>();
}

template <class V>
void execute(const Args &a)
{
    drive::math_section<V>([&] {
        drive::copy_tile<V, false>(tiles_at(0x40000), a.dest_tile_offset);
        if (a.move_back_after != NOTHING) {
            move_back(a.move_back_after);
        }
    });
}

#else

template <class V>
void configure(const Args &)
{
    drive::configure_pack<V>(tiles_at(0x80000));
}

template <class V>
void init(const Args &)
{
    drive::init_pack(tiles_at(0x80000));
}

template <class V>
void execute(const Args &a)
{
    constexpr uint32_t TILE_BYTES = 2048;
    program_packer_dest_offset_registers(a.dest_tile_offset * TILE_BYTES);
    drive::pack_tiles<V>(tiles_at(0x80000), 0);
    program_packer_dest_offset_registers(0);
}

#endif

#include "steps.h"
