// A header of newlib, which is the C library of Tenstorrent's compiler. The tree includes it by name.
#pragma once

#include <stdint.h>
