// One tile times a row of ct_dim tiles, which lie stride_tiles pages apart in their buffer.
#include "api.h"
#include "fpu.h"

inline drive::Buffer buffer(uint32_t address)
{
    return {uint32_t(DataFormat::Float16_b), uint32_t(DataFormat::Float16_b), drive::FULL_TILE, address};
}

// The widest stride spans 1 MiB, so in1 lies after the others.
inline void describe_operands()
{
    drive::describe(drive::CB_A, buffer(0x40000));
    drive::describe(drive::CB_B, buffer(0x60000));
}

#if defined(LLKFUZZ_UNPACK)
#include "llk_unpack_AB_matmul_api.h"

template <class V>
void configure(const Args &a)
{
    describe_operands();
    get_local_cb_interface(drive::CB_B).fifo_page_size = a.page_size;
    drive::api_configure_unpack<V>(drive::CB_B, drive::CB_A);
}

template <class V>
void init(const Args &a)
{
    llk_unpack_AB_matmul_init(drive::CB_A, drive::CB_B, 0, a.ct_dim);
    llk_unpack_AB_matmul_set_in1_column_stride(drive::CB_B, a.stride_tiles);
}

template <class V>
void execute(const Args &a)
{
    llk_unpack_AB_matmul(drive::CB_A, drive::CB_B, 0, 0, a.ct_dim);
}

template <class V>
void uninit(const Args &)
{
    llk_unpack_AB_matmul_set_in1_column_stride(drive::CB_B, 1);
}

#elif defined(LLKFUZZ_MATH)
#include "llk_math_matmul_api.h"

template <class V>
void configure(const Args &)
{
    describe_operands();
    drive::api_configure_math<V>(drive::CB_B, drive::CB_A);
}

template <class V>
void init(const Args &a)
{
    llk_math_matmul_init<MathFidelity::LoFi>(drive::CB_A, drive::CB_B, 0, a.ct_dim);
}

template <class V>
void execute(const Args &a)
{
    drive::api_math_section<V>([&] { llk_math_matmul<MathFidelity::LoFi>(0, a.ct_dim); });
}

#else

inline drive::Result result(const Args &a)
{
    return {buffer(0x50000), 0, a.ct_dim};
}

#include "plain_pack.h"
#endif

#include "steps.h"
