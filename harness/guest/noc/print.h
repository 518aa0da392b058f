// print.h: DEVICE_PRINT, and so DPRINT, without Tenstorrent's print server. A message is stored word by word to one
// register of the model's (arch/tile/core.h), and harness/checks/noc_sync/prints.c formats it: the format's address,
// the number of arguments, and for each a letter for its type and two words. It takes no lock, and so orders nothing.
// The library's own messages stay off, as in a build that does not print.
#pragma once

#include <string_view>
#include <type_traits>

#include "api/debug/dprint.h"

namespace llkfuzz
{
static inline void print_word(uint32_t word)
{
    *reinterpret_cast<volatile uint32_t *>(0xFFB3FFF0) = word;
}

static inline void print_bits(char type, uint64_t bits)
{
    print_word(type);
    print_word(bits);
    print_word(bits >> 32);
}

template <class T>
static void print_value(T value)
{
    if constexpr (std::is_enum_v<T>) {
        print_value(std::underlying_type_t<T>(value));
    } else if constexpr (std::is_integral_v<T>) {
        print_bits(std::is_same_v<T, bool>   ? 'b'
                   : std::is_same_v<T, char> ? 'c'
                   : std::is_signed_v<T>     ? 'i'
                                             : 'u',
                   value);
    } else if constexpr (std::is_floating_point_v<T>) {
        print_bits('f', __builtin_bit_cast(uint32_t, float(value)));
    } else if constexpr (std::is_same_v<T, bf16_t>) {
        print_bits('f', uint32_t(value.val) << 16);
    } else if constexpr (std::is_same_v<T, const char *>) {
        print_bits('s', reinterpret_cast<uintptr_t>(value));
    } else if constexpr (std::is_pointer_v<T>) {
        print_bits('p', reinterpret_cast<uintptr_t>(value));
    } else {
        print_bits('?', 0);
    }
}

template <class... Values>
[[gnu::noinline]] static void print(const char *format, Values... values)
{
    print_word(reinterpret_cast<uintptr_t>(format));
    print_word(sizeof...(values));
    (print_value(values), ...);
}

consteval bool may_print(std::string_view file)
{
    return !file.starts_with("tt_metal/") || file.find("/debug/dprint_pages") != file.npos;
}
} // namespace llkfuzz

#undef CTSTR
#define CTSTR(literal) (literal)
#undef DEVICE_PRINT
#define DEVICE_PRINT(format, ...)                                                                                      \
    {                                                                                                                  \
        if constexpr (::llkfuzz::may_print(__FILE__)) {                                                                \
            ::llkfuzz::print(format __VA_OPT__(, ) __VA_ARGS__);                                                       \
        }                                                                                                              \
    }
