// The three threads change Dest's width together, and then copy a tile. Before that, math and each of the others send
// one another a message of the kernel's own, which the receiver may leave unread.
#include "copy.h"

#if __has_include("llk_fp32_dest_acc.h")
#include "llk_fp32_dest_acc.h"
#define HAS_HANDSHAKE
#endif

constexpr uint32_t OWN_MESSAGE = 1;

inline drive::Buffer tiles_at(uint32_t address)
{
    return {uint32_t(DataFormat::Float16_b), uint32_t(DataFormat::Float16_b), {16, 2, 2}, address};
}

// What the threads are configured with before the change.
template <class V>
struct Before : V {
    static constexpr bool is_fp32_dest_acc_en = !V::is_fp32_dest_acc_en;
};

// Releases without the handshake use no mailbox, so a message could disturb nothing.
inline void exchange_with([[maybe_unused]] ckernel::ThreadId other, [[maybe_unused]] bool unread)
{
#ifdef HAS_HANDSHAKE
    ckernel::mailbox_write(other, OWN_MESSAGE);
    if (!unread) {
        ckernel::mailbox_read(other);
    }
#endif
}

#if defined(LLKFUZZ_UNPACK)

template <class V>
void configure(const Args &a)
{
    drive::configure_unpack<Before<V>>(tiles_at(0x40000), tiles_at(0x40000));
    exchange_with(ThreadId::MathThreadId, a.unread_by_unpack);
#ifdef HAS_HANDSHAKE
    _llk_set_fp32_dest_acc_<ThreadId::UnpackThreadId>();
#endif
}

template <class V>
void init(const Args &)
{
    drive::init_unpack_copy<false>(tiles_at(0x40000));
}

template <class V>
void execute(const Args &)
{
    drive::unpack_tile<false>(tiles_at(0x40000));
}

#elif defined(LLKFUZZ_MATH)

template <class V>
void configure(const Args &a)
{
    drive::configure_math<Before<V>>(tiles_at(0x40000), tiles_at(0x40000));
    exchange_with(ThreadId::UnpackThreadId, a.unread_from_unpack);
    exchange_with(ThreadId::PackThreadId, a.unread_from_pack);
#ifdef HAS_HANDSHAKE
    _llk_set_fp32_dest_acc_<ThreadId::MathThreadId>(V::is_fp32_dest_acc_en);
#else
    _llk_math_set_fp32_dest_acc_(V::is_fp32_dest_acc_en);
#endif
}

template <class V>
void init(const Args &)
{
    drive::init_copy<V>(tiles_at(0x40000));
}

template <class V>
void execute(const Args &a)
{
    drive::math_section<V>([&] { drive::copy_tile<V, false>(tiles_at(0x40000), a.dst_index); });
}

#else

template <class V>
void configure(const Args &a)
{
    drive::configure_pack<Before<V>>(tiles_at(0x80000));
    exchange_with(ThreadId::MathThreadId, a.unread_by_pack);
#ifdef HAS_HANDSHAKE
    _llk_set_fp32_dest_acc_<ThreadId::PackThreadId>();
#else
    _llk_pack_set_fp32_dest_acc_(V::is_fp32_dest_acc_en);
#endif
}

template <class V>
void init(const Args &)
{
    drive::init_pack(tiles_at(0x80000));
}

template <class V>
void execute(const Args &a)
{
    drive::pack_tiles<V>(tiles_at(0x80000), a.dst_index);
}

#endif

#include "steps.h"
