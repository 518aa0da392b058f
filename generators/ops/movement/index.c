#include "generators/ops/movement/movement.h"

const struct op *const ops_movement[] = {&op_datacopy, &op_api_datacopy, NULL};
