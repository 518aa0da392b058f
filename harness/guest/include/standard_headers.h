// standard_headers.h: what nearly every guest program takes from the C++ library. It is compiled once, for all trees.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <sys/types.h>
#include <type_traits>
#include <utility>
