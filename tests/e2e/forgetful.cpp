// The scenes of test_mismatch.c. The first argument picks one, and the second makes it leave out a call that it needs.
// A comment names each statement that a finding should be at.
#include <cstdint>

enum : uint32_t { A, B, BLOCKS, SHORT, HALVES, HALF, INPUTS, OUT = 16, OUT_BLOCKS, OUT_SHORT, OUT_OTHER, OUT_HALF };

#ifndef COMPILE_FOR_TRISC
#include "api/dataflow/dataflow_api.h"

void kernel_main()
{
    for (uint32_t cb = 0; cb < INPUTS; cb++) {
        const InterleavedAddrGen<true> input{get_arg_val<uint32_t>(0), 2048};
        cb_reserve_back(cb, 1);
        noc_async_read(input.get_noc_addr(0), get_write_ptr(cb), get_tile_size(cb));
        noc_async_read_barrier();
        cb_push_back(cb, 1);
    }
}
#else
#include "api/compute/eltwise_binary.h"
#include "api/compute/eltwise_unary/recip.h"
#include "api/compute/eltwise_unary/sqrt.h"
#include "api/compute/pack.h"
#include "api/compute/reconfig_data_format.h"
#include "api/compute/reduce.h"
#include "api/compute/tile_move_copy.h"
#include "api/compute/tilize.h"
#include "api/compute/transpose.h"

static bool forgets;

#define FORGET(...) (forgets ? void() : void((__VA_ARGS__)))
#define SECTION(out, ...)                                                                                              \
    (tile_regs_acquire(), __VA_ARGS__, tile_regs_commit(), cb_reserve_back(out, 1), tile_regs_wait(),                  \
     pack_tile(0, out), tile_regs_release(), cb_push_back(out, 1))

static void copy_a()
{
    copy_init(A);
    SECTION(OUT, copy_tile(A, 0, 0));
}

static void no_init()
{
    FORGET(add_init(A, B));
    SECTION(OUT, add_tiles(A, B, 0, 0, 0)); // no init
}

static void other_op()
{
    copy_a();
    FORGET(add_init(A, B));
    SECTION(OUT, add_tiles(A, B, 0, 0, 0)); // other op
}

static void other_variant()
{
    add_init(A, B);
    SECTION(OUT, add_tiles(A, B, 0, 0, 0));
    FORGET(sub_init(A, B));
    SECTION(OUT, sub_tiles(A, B, 0, 0, 0)); // other variant
}

static void other_constants()
{
    copy_init(A);
    recip_tile_init();
    SECTION(OUT, copy_tile(A, 0, 0), recip_tile(0));
    FORGET(sqrt_tile_init());
    SECTION(OUT, copy_tile(A, 0, 0), sqrt_tile(0)); // other constants
}

static void still_tilizing()
{
    tilize_init(A, 1, OUT);
    cb_reserve_back(OUT, 1);
    tilize_block(A, 1, OUT);
    cb_push_back(OUT, 1);
    FORGET(tilize_uninit(A, OUT));
    pack_init(OUT);
    copy_init(B);
    SECTION(OUT, copy_tile(B, 0, 0)); // still tilizing
}

static void still_transposing()
{
    transpose_init(A);
    SECTION(OUT, transpose_tile(A, 0, 0));
    FORGET(copy_init(A));
    SECTION(OUT, copy_tile(A, 0, 0)); // still transposing
}

static void still_masking()
{
    reduce_init<PoolType::MAX, ReduceDim::REDUCE_COL>(A, B, OUT);
    SECTION(OUT, reduce_tile<PoolType::MAX, ReduceDim::REDUCE_COL>(A, B, 0, 0, 0));
    FORGET(reduce_uninit());
    copy_init(A);
    SECTION(OUT, copy_tile(A, 0, 0)); // still masking
}

static void still_accumulating()
{
    copy_init(A);
    cb_reserve_back(OUT, 1);
    for (uint32_t pass = 0; pass < 2; pass++) {
        tile_regs_acquire();
        copy_tile(A, 0, 0);
        tile_regs_commit();
        tile_regs_wait();
        pack_reconfig_l1_acc(pass);
        pack_tile<true>(0, OUT, 0);
        tile_regs_release();
    }
    cb_push_back(OUT, 1);
    FORGET(pack_reconfig_l1_acc(0));
    SECTION(OUT_OTHER, copy_tile(A, 0, 0)); // still accumulating
}

static void unpacker_format()
{
    FORGET(reconfig_data_format_srcb(BLOCKS));
    add_init(A, BLOCKS);
    SECTION(OUT, add_tiles(A, BLOCKS, 0, 0, 0)); // unpacker format
}

static void packer_format()
{
    FORGET(pack_reconfig_data_format(OUT_BLOCKS));
    copy_init(A);
    SECTION(OUT_BLOCKS, copy_tile(A, 0, 0)); // packer format
}

// The matrix unit takes both exponents to be as wide as SrcA's.
static void math_format()
{
    const uint32_t second = forgets ? HALVES : BLOCKS;
    reconfig_data_format(A, second);
    add_init(A, second);
    SECTION(OUT, add_tiles(A, second, 0, 0, 0)); // math format
}

static void dest_width()
{
    if (forgets) {
        MATH((cfg_reg_rmw_tensix<ALU_ACC_CTRL_Fp32_enabled_RMW>(1)));
    } else {
        enable_fp32_dest_acc();
    }
    add_init(A, B);
    SECTION(OUT, add_tiles(A, B, 0, 0, 0)); // dest width
}

static void unpacker_shape()
{
    FORGET(reconfig_tile_shape_srca(SHORT));
    pack_reconfig_data_format<true>(OUT_SHORT);
    pack_init(OUT_SHORT);
    copy_init(SHORT);
    SECTION(OUT_SHORT, copy_tile(SHORT, 0, 0)); // unpacker shape
}

static void packer_shape()
{
    reconfig_tile_shape_srca(SHORT);
    pack_reconfig_data_format(OUT_SHORT);
    FORGET(pack_init(OUT_SHORT));
    copy_init(SHORT);
    SECTION(OUT_SHORT, copy_tile(SHORT, 0, 0)); // packer shape
}

// Half a tile may be packed in a whole one's page, as attention's decode does, but a whole tile must not lose faces.
static void dropped_faces()
{
    const uint32_t input = forgets ? A : HALF;
    reconfig_tile_shape_srca(input);
    pack_init(OUT_HALF);
    copy_init(input);
    SECTION(OUT, copy_tile(input, 0, 0)); // dropped faces
}

// The init for eight rows leaves the other eight of each face as the copy before had them.
static void stale_rows()
{
    copy_a();
    copy_init(forgets ? SHORT : B);
    SECTION(OUT, copy_tile(B, 0, 0)); // stale rows
}

static void dest_index()
{
    copy_init(A);
    SECTION(OUT, copy_tile(A, 0, 0), copy_tile(A, 0, forgets ? 8 : 7)); // dest index
}

static void no_acquire()
{
    copy_a();
    copy_a();
    FORGET(tile_regs_acquire());
    copy_tile(A, 0, 0); // no acquire
    tile_regs_commit();
    tile_regs_wait();
    tile_regs_release();
}

static void no_wait()
{
    copy_init(A);
    tile_regs_acquire();
    copy_tile(A, 0, 0);
    tile_regs_commit();
    cb_reserve_back(OUT, 1);
    FORGET(tile_regs_wait());
    pack_tile(0, OUT); // no wait
    tile_regs_release();
    cb_push_back(OUT, 1);
}

// The packer's ReLU is rewritten with no wait for the pack before.
static void no_drain()
{
    copy_init(A);
    tile_regs_acquire();
    copy_tile(A, 0, 0);
    tile_regs_commit();
    cb_reserve_back(OUT, 1);
    tile_regs_wait();
    pack_tile(0, OUT);
    if (!forgets) {
        PACK(TTI_STALLWAIT(p_stall::STALL_CFG, p_stall::PACK));
    }
    PACK((cfg_reg_rmw_tensix<STACC_RELU_ApplyRelu_RMW>(1)));
    tile_regs_release();
    cb_push_back(OUT, 1);
}

void kernel_main()
{
    static void (*const scenes[])() = {no_init,         other_op,          other_variant, other_constants,
                                       still_tilizing,  still_transposing, still_masking, still_accumulating,
                                       unpacker_format, packer_format,     math_format,   dest_width,
                                       unpacker_shape,  packer_shape,      dropped_faces, stale_rows,
                                       dest_index,      no_acquire,        no_wait,       no_drain};
    forgets = get_arg_val<uint32_t>(1);
    compute_kernel_hw_startup(A, B, OUT);
    for (uint32_t cb = 0; cb < INPUTS; cb++) {
        cb_wait_front(cb, 1);
    }
    scenes[get_arg_val<uint32_t>(0)]();
}
#endif
