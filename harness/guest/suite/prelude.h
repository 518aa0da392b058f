// prelude.h: what precedes each program of Tenstorrent's LLK test suite: their compiler stood in for.
#pragma once

#include "../compute/prelude.h"

// The suite's _start is C++ in a naked function, which only GCC takes. start.s gives it a stack.
#define naked used
