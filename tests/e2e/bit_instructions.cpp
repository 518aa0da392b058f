// For test_sfpi_code.c. An even variant runs one bit-manipulation instruction, as the assembler encodes it. The odd one
// after it follows the RISC-V manual's definition bit by bit, in base instructions.
#include <stdint.h>

template <class Bit>
static uint32_t gather(Bit bit)
{
    uint32_t result = 0;
    for (uint32_t i = 0; i < 32; i++) {
        result |= uint32_t(bit(i) & 1) << i;
    }
    return result;
}

template <class Test>
static uint32_t count_while(Test test)
{
    uint32_t count = 0;
    while (count < 32 && test(count)) {
        count++;
    }
    return count;
}

static uint32_t ones(uint32_t a)
{
    return a == 0 ? 0 : (a & 1) + ones(a >> 1);
}

#define BITS(bit) gather([=](uint32_t i) { return bit; })
#define PAIR(instruction, definition)                                                                                  \
    if (variant-- == 0) {                                                                                              \
        asm(".option push\n.option arch, +zba, +zbb, +zbkb\n" instruction "\n.option pop" : "+r"(a) : "r"(b));         \
        return a;                                                                                                      \
    }                                                                                                                  \
    if (variant-- == 0) {                                                                                              \
        return definition;                                                                                             \
    }
#define BINARY(name, definition) PAIR(name " %0, %0, %1", definition)
#define UNARY(name, definition) PAIR(name " %0, %0", definition)

static uint32_t compute(uint32_t variant, uint32_t a, uint32_t b)
{
    BINARY("sh1add", 2 * a + b)
    BINARY("sh2add", 4 * a + b)
    BINARY("sh3add", 8 * a + b)
    BINARY("andn", BITS(a >> i & !(b >> i & 1)))
    BINARY("orn", BITS(a >> i | !(b >> i & 1)))
    BINARY("xnor", BITS((a >> i & 1) == (b >> i & 1)))
    BINARY("min", int32_t(a) < int32_t(b) ? a : b)
    BINARY("max", int32_t(a) > int32_t(b) ? a : b)
    BINARY("minu", a < b ? a : b)
    BINARY("maxu", a > b ? a : b)
    BINARY("rol", BITS(a >> (i - b) % 32))
    BINARY("ror", BITS(a >> (i + b) % 32))
    BINARY("pack", BITS(i < 16 ? a >> i : b >> (i - 16)))
    BINARY("packh", BITS(i < 8 ? a >> i : i < 16 ? b >> (i - 8) : 0))
    PAIR("rori %0, %0, 0", a)
    PAIR("rori %0, %0, 19", BITS(a >> (i + 19) % 32))
    UNARY("clz", count_while([=](uint32_t i) { return !(a >> (31 - i) & 1); }))
    UNARY("ctz", count_while([=](uint32_t i) { return !(a >> i & 1); }))
    UNARY("cpop", ones(a))
    UNARY("sext.b", BITS(a >> (i < 8 ? i : 7)))
    UNARY("sext.h", BITS(a >> (i < 16 ? i : 15)))
    UNARY("zext.h", BITS(i < 16 ? a >> i : 0))
    UNARY("orc.b", BITS((a >> (i & 24) & 0xFF) != 0))
    UNARY("rev8", BITS(a >> (i ^ 24)))
    UNARY("brev8", BITS(a >> (i ^ 7)))
    __builtin_trap();
}

extern "C" void _start(uint32_t variant, const uint32_t *args)
{
    asm volatile("mv a0, %0\necall" ::"r"(compute(variant, args[0], args[1])));
}
