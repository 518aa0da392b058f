// argument_declarations.h: takes the place of the tree's api/compile_time_args.h while the API is precompiled, so that
// kernels with different arguments can share that. The tree's own header follows, and defines what is declared here. If
// the two disagree, the kernel does not compile, and is then compiled without this.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

template <uint32_t index>
constexpr uint32_t get_ct_arg();
constexpr uint32_t get_named_compile_time_arg_val(std::string_view name);

#define get_compile_time_arg_val(arg_idx) get_ct_arg<arg_idx>()
