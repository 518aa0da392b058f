// api_operands.h: the two operands of an llk_api op, on unpackers that may have been configured for other buffers. The
// driver first defines `operand_a` and `operand_b`, which give a Buffer for its arguments.
#pragma once

[[maybe_unused]] ONCE void describe_operands(const Args &a)
{
    drive::describe(drive::CB_A, operand_a(a), a.pages_a);
    drive::describe(drive::CB_B, operand_b(a), a.pages_b);
}

#if defined(LLKFUZZ_UNPACK)

// The operand as the unpacker was told of it: its own place and grid, with the configured formats and face rows.
inline drive::Buffer as_configured(drive::Buffer operand, const drive::Buffer &configured)
{
    operand.l1_format = configured.l1_format;
    operand.register_format = configured.register_format;
    operand.tile.face_r_dim = configured.tile.face_r_dim;
    return operand;
}

template <bool wide>
ONCE void configure_for_operands(const Args &a, uint32_t src_a, uint32_t src_b)
{
    describe_operands(a);
    drive::describe(drive::CB_CONFIGURED_A, CONFIGURED_FOR(a, _a));
    drive::describe(drive::CB_CONFIGURED_B, CONFIGURED_FOR(a, _b));
    drive::api_configure_unpack<drive::DestWidth<wide>>(src_a, src_b);
    drive::describe(drive::CB_CONFIGURED_A, as_configured(operand_a(a), CONFIGURED_FOR(a, _a)), a.pages_a);
    drive::describe(drive::CB_CONFIGURED_B, as_configured(operand_b(a), CONFIGURED_FOR(a, _b)), a.pages_b);
}

// The values of the axis operands_named_by.
enum class Call : uint32_t { Both, Init, Execute };

struct OperandIds {
    uint32_t a, b;
};

inline OperandIds ids_for(const Args &a, Call call)
{
    const bool named = Call(a.operands_named_by) == Call::Both || Call(a.operands_named_by) == call;
    return named ? OperandIds{drive::CB_A, drive::CB_B} : OperandIds{drive::CB_CONFIGURED_A, drive::CB_CONFIGURED_B};
}

#elif defined(LLKFUZZ_MATH)

template <bool wide>
ONCE void configure_for_operands(const Args &a, uint32_t src_a, uint32_t src_b)
{
    describe_operands(a);
    drive::api_configure_math<drive::DestWidth<wide>>(src_a, src_b);
}

#endif
