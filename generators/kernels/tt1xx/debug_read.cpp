// A copy, after which math reads a row of a register file through the debug interface. The tile must be none the worse,
// and the source banks back with the unpackers.
#include "fixed_copy.h"

#if defined(LLKFUZZ_MATH)
#include "ckernel_debug.h"

// The values of the axis array.
enum : uint32_t { DEST, SRCB, SRCA, SRCA_HELD };

inline void after_copy(const Args &a)
{
    static constexpr uint32_t ids[] = {dbg_array_id::DEST, dbg_array_id::SRCB, dbg_array_id::SRCA, dbg_array_id::SRCA};
    uint32_t row[8];
    if (a.array == SRCA_HELD) {
        TTI_SETDVALID(0b01);
        TTI_SETDVALID(0b01);
    }
    dbg_get_array_row(ids[a.array], a.row_addr, row);
}

#endif

#include "steps.h"
