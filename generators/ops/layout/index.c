#include "generators/op.h"

const struct op *const ops_layout[] = {NULL};
