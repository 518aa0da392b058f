// A kernel for Tenstorrent's test harness that copies one tile, with the mistake that its run-time argument names.
#include <cstdint>

#include "ckernel.h"
#include "llk_defs.h"

std::uint32_t unp_cfg_context = 0;
std::uint32_t pack_sync_tile_dst_ptr = 0;
std::uint32_t math_sync_tile_dst_index = 0;

// In the order of test_planted.py.
enum Mistake { NONE, ASSERT, HANG, UNDEFINED, EARLY_RELEASE, UNDRAINED, SHARED_WORD, WRONG_TILE, UNKNOWN_REGISTER };

#ifdef LLK_TRISC_UNPACK
#include "llk_unpack_A.h"
#include "llk_unpack_common.h"
#include "params.h"

void run_kernel(RUNTIME_PARAMETERS params)
{
    const FormatConfig &formats = params.formats;
    const std::uint32_t mistake = params.CONFIGURE_TEST_RUN_IDX;
    _llk_unpack_hw_configure_<false>(formats.unpack_A_src, formats.unpack_B_src, formats.unpack_A_dst,
                                     formats.unpack_B_dst, FACE_R_DIM, FACE_R_DIM, mistake == ASSERT ? 3 : 4, 4);
    _llk_unpack_A_init_<>(0, 0, ckernel::DEFAULT_TENSOR_SHAPE, formats.unpack_A_src, formats.unpack_A_dst);
    if (mistake == UNDEFINED) {
        ckernel::regfile[0] = *reinterpret_cast<volatile std::uint32_t *>(TENSIX_MOP_CFG_BASE);
    } else if (mistake == UNKNOWN_REGISTER) {
        ckernel::reg_write(0xFFB12FFC, 1);
    } else if (mistake == SHARED_WORD) {
        cfg_reg_rmw_tensix<STACC_RELU_ReluThreshold_RMW>(1);
    }
    if (mistake != HANG) {
        _llk_unpack_A_<>(L1_ADDRESS(mistake == WRONG_TILE ? params.buffer_B[0] : params.buffer_A[0]),
                         formats.unpack_A_src, formats.unpack_A_dst);
    }
}
#endif

#ifdef LLK_TRISC_MATH
#include "llk_math_common.h"
#include "llk_math_eltwise_unary_datacopy.h"
#include "params.h"

void run_kernel(RUNTIME_PARAMETERS params)
{
    const FormatConfig &formats = params.formats;
    const std::uint32_t mistake = params.CONFIGURE_TEST_RUN_IDX;
    _llk_math_eltwise_unary_datacopy_init_<DataCopyType::A2D, false>(4, formats.math);
    _llk_math_pack_sync_init_<DstSync::SyncHalf, false>();
    _llk_math_hw_configure_<false>(formats.math, formats.math);
    _llk_math_wait_for_dest_available_<DstSync::SyncHalf>();
    if (mistake == EARLY_RELEASE) {
        t6_semaphore_post<>(semaphore::MATH_PACK);
    }
    _llk_math_eltwise_unary_datacopy_<DataCopyType::A2D, DstSync::SyncHalf, false>(0, formats.math, formats.math);
    if (mistake != EARLY_RELEASE) {
        _llk_math_dest_section_done_<DstSync::SyncHalf, false>();
    }
}
#endif

#ifdef LLK_TRISC_PACK
#include "llk_lib_pack_wrappers.h"
#include "llk_pack_common.h"
#include "params.h"

void run_kernel(RUNTIME_PARAMETERS params)
{
    const FormatConfig &formats = params.formats;
    _llk_pack_hw_configure_wrapper_<false, PackMode::Default>(formats.pack_src, formats.pack_dst, 1024);
    _llk_pack_init_wrapper_<PackMode::Default, false>(formats.pack_dst);
    _llk_pack_dest_init_<DstSync::SyncHalf, false>();
    _llk_packer_wait_for_math_done_();
    _llk_pack_<DstSync::SyncHalf, false, PackMode::Default>(0, L1_ADDRESS(params.buffer_Res[0]));
    if (params.CONFIGURE_TEST_RUN_IDX == UNDRAINED) {
        cfg_reg_rmw_tensix<STACC_RELU_ApplyRelu_RMW>(1);
    }
    _llk_pack_dest_section_done_<DstSync::SyncHalf, false>();
}
#endif
