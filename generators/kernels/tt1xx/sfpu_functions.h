// sfpu_functions.h: functions for the SFPU's dispatchers to call on each face, written in bare instructions. Each
// loads a face of all its inputs and stores the last one unchanged, so it touches the rows that a real one would.
#pragma once

namespace ckernel::sfpu
{
template <class... Tiles>
ONCE void move_face(uint32_t out, Tiles... inputs)
{
#ifdef ARCH_WORMHOLE
    constexpr uint32_t stay = ADDR_MOD_3; // the dispatcher has selected the upper four
#else
    constexpr uint32_t stay = ADDR_MOD_7;
#endif
    constexpr uint32_t TILE_ROWS = 64, STEPS = 8;
    for (uint32_t step = 0; step < STEPS; step++) {
        for (uint32_t in : {inputs...}) {
            TT_SFPLOAD(p_sfpu::LREG0, 0, stay, in * TILE_ROWS);
        }
        TT_SFPSTORE(p_sfpu::LREG0, 0, stay, out * TILE_ROWS);
        TTI_INCRWC(0, 2, 0, 0);
    }
}

inline void unary_move()
{
    move_face(0, uint32_t{0});
}

inline void binary_move(uint32_t in0, uint32_t in1, uint32_t out)
{
    move_face(out, in0, in1);
}

inline void ternary_move(uint32_t in0, uint32_t in1, uint32_t in2, uint32_t out)
{
    move_face(out, in0, in1, in2);
}
} // namespace ckernel::sfpu
