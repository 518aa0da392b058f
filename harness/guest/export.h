// export.h: for programs that are linked and never run: makes a constant the value of a symbol.
#pragma once

#include <cstdint>

#define EXPORT(name, value) asm(".globl " #name "\n.set " #name ", %0" ::"n"(std::uint32_t(value)))
