/* movement.h: the descriptions of this folder, for its index. Static tables. */
#ifndef LLKFUZZ_GENERATORS_OPS_MOVEMENT_MOVEMENT_H
#define LLKFUZZ_GENERATORS_OPS_MOVEMENT_MOVEMENT_H

#include "generators/ops/tt1xx_axes.h"

extern const struct op op_datacopy, op_api_datacopy;

#endif
