// sfpi_port.h: how the stand-in has the model do one operation. It stores the address of a request to a port that only
// the model has, and loads back a number for each result. In the request's instruction, LRegs 0, 1 and so on stand for
// its inputs and for its outputs, and the rest are the real ones. The other side is arch/tensix/data/sfpu/sfpu.h. Part
// of sfpi.h.
#pragma once

#include "sfpi_modes.h"
#include "ttinsn.h"

namespace sfpi::detail
{

#ifdef ARCH_WORMHOLE
constexpr bool IS_WORMHOLE = true;
#else
constexpr bool IS_WORMHOLE = false;
#endif

// The numbers of a variable that has no value yet, and of three constant LRegs.
using Number = unsigned;
constexpr Number UNSET = 0, ZERO = 9, ONE = 10, MINUS_ONE = 11;

// Each is an opcode with its LRegs filled in. The result is 0, and the operands count from 0 in the order given.
constexpr unsigned LOAD = 0x70000000;
constexpr unsigned LOADI = 0x71000000;
constexpr unsigned STORE = 0x72000000;
constexpr unsigned LUT = 0x73000000;
constexpr unsigned DIVP2 = 0x76000000;
constexpr unsigned EXEXP = 0x77000000;
constexpr unsigned EXMAN = 0x78000000;
constexpr unsigned IADD = 0x79000104; // the second plus the first
constexpr unsigned SHFT = 0x7A000100; // the first, by the second
constexpr unsigned SETCC = 0x7B000000;
constexpr unsigned MOV = 0x7C000000;
constexpr unsigned ABS = 0x7D000000;
constexpr unsigned AND = 0x7E000100;
constexpr unsigned OR = 0x7F000100;
constexpr unsigned NOT = 0x80000000;
constexpr unsigned LZ = 0x81000000;
constexpr unsigned SETEXP = 0x82000100; // the second, with that field from the first
constexpr unsigned SETMAN = 0x83000100;
constexpr unsigned MAD = 0x84001200; // the first times the second, plus the third
constexpr unsigned ADD = 0x85001200;
constexpr unsigned MUL = 0x86001200;
constexpr unsigned SETSGN = 0x89000100;
constexpr unsigned ENABLE_ALL = 0x8A00300A;
constexpr unsigned TRANSP = 0x8C000000;
constexpr unsigned XOR = 0x8D000100;
constexpr unsigned STOCHRND = 0x8E000000;
constexpr unsigned CAST = 0x90000000;
constexpr unsigned CONFIG = 0x91000000;
constexpr unsigned SWAP = 0x92000100;
constexpr unsigned SHFT2 = 0x94000000;
constexpr unsigned LUTFP32 = 0x95000000;
constexpr unsigned GT = 0x97000100;
constexpr unsigned MUL24 = 0x98001900;
constexpr unsigned ARECIP = 0x99000000;

// The low byte of a request's shape is its count of inputs.
constexpr unsigned OUTPUT = 1 << 8, MERGES = 1 << 16, SHARES_SLOT = 1 << 24;

struct Request {
    unsigned word, shape;
    Number inputs[8];
};

[[gnu::always_inline]] inline volatile unsigned long &port()
{
    return ::__instrn_buffer[0x100 / 4];
}

[[gnu::always_inline]] inline void send(const Request &request)
{
    asm volatile("" ::"r"(&request) : "memory");
    port() = reinterpret_cast<unsigned long>(&request);
    asm volatile("" ::: "memory");
}

[[gnu::always_inline]] inline Number receive()
{
    return port();
}

// Out of line, since a call is less for the compiler to work on.
[[gnu::noinline]] inline Number request(unsigned word, unsigned shape, Number a = UNSET, Number b = UNSET,
                                        Number c = UNSET)
{
    Request request;
    request.word = word;
    request.shape = shape;
    request.inputs[0] = a;
    request.inputs[1] = b;
    request.inputs[2] = c;
    send(request);
    return receive();
}

inline Number compute(unsigned word, Number a)
{
    return request(word, OUTPUT | 1, a);
}

inline Number compute(unsigned word, Number a, Number b)
{
    return request(word, OUTPUT | 2, a, b);
}

inline Number compute(unsigned word, Number a, Number b, Number c)
{
    return request(word, OUTPUT | 3, a, b, c);
}

[[gnu::noinline]] inline Number literal(unsigned bits)
{
    return bits == 0 ? ZERO : request(LOADI, OUTPUT, bits);
}

// `value` in the lanes that are enabled, and `old` in the others.
inline Number merge(Number old, Number value)
{
    return request(MOV | 1 << 8, MERGES | OUTPUT | 2, old, value);
}

// How many v_if and v_block are open.
inline unsigned open_blocks;

[[gnu::noinline]] inline Number assign(Number old, Number value)
{
    return open_blocks == 0 ? value : merge(old, value);
}

} // namespace sfpi::detail
