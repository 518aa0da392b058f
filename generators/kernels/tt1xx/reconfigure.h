// reconfigure.h: what the two drivers of a reconfiguration share. The enumerations follow the names of their axes.
#pragma once

#include "buffer.h"

enum : uint32_t { SHAPE_WITH_FORMAT, SHAPE_SEPARATELY, SHAPE_KEPT, SHAPE_IF_CHANGED };
enum : uint32_t { MASK_UNUSED, MASK_CLEARED, MASK_LEFT_ON };

// What the packer is configured for at first.
inline drive::Buffer earlier_output()
{
    return {uint32_t(DataFormat::Float16_b), uint32_t(DataFormat::Float16_b), {16, 2, 2}};
}
