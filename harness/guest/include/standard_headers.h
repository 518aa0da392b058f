// standard_headers.h: what tt-metal gives every kernel of the C++ library, and what llkfuzz's own guest code takes. It
// is compiled once, for all trees.

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <climits>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <limits>
#include <new>
#include <optional>
#include <string_view>
#include <sys/types.h>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

#ifdef __clang__
// The tree's table of named arguments needs a constructor for each length of name. They are instantiated here, once.
template <std::size_t size>
bool llkfuzz_instantiate(std::string_view wanted)
{
    static constexpr char name[size] = {};
    static constexpr std::pair<std::string_view, uint32_t> map[] = {{name, 0}};
    const auto &[key, value] = map[0];
    if constexpr (size > 1) {
        llkfuzz_instantiate<size - 1>(wanted);
    }
    return key == wanted;
}

inline bool llkfuzz_instantiate()
{
    return llkfuzz_instantiate<40>("");
}
#endif
