// Blackhole's debugging copy of a tile from L1 into Dest, through the RISC-V core's window on it.
#include "buffer.h"
#include "ckernel_debug.h"

template <class V>
void execute(const Args &a)
{
    ckernel::dbg_copy_dest_tile<ckernel::DbgDestTileOp::Write>(DataFormat(a.format), 0,
                                                               reinterpret_cast<const void *>(0x40000));
}

#include "steps.h"
