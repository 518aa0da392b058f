// calls.cpp: makes one call of the dataflow API a few times running, then one wait, and then uses the buffers. Which
// call, wait and use is the generator's choice (generators/handshake/calls.h).
#include "api/dataflow/dataflow_api.h"

#include "call_list.h"

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#define STEP __attribute__((noinline)) static
#define AS_MEMBER(name) uint32_t name;
#define AS_LOAD(name) a.name = get_arg_val<uint32_t>(next++);

static struct {
    CALL_ARGUMENTS(AS_MEMBER)
} a;

// One call's operands. A function with a state sets it anew for every other call, so that both the setting and the
// sending come straight after a request.
struct Piece {
    uint32_t index, near, far;
    uint64_t remote;
    bool sets_state;
};

#ifdef ARCH_QUASAR
// Past the cache.
static volatile uint32_t *word_at(uintptr_t address)
{
    return reinterpret_cast<volatile uint32_t *>(address + MEM_L1_UNCACHED_BASE);
}

// It has no stream registers, so the flag stands in.
static uint32_t register_address(uint32_t)
{
    return get_semaphore(a.flag);
}

static void raise_register(uint64_t remote)
{
    noc_semaphore_inc(remote, 1);
}
#else
static volatile uint32_t *word_at(uintptr_t address)
{
    return reinterpret_cast<volatile uint32_t *>(address);
}

static uint32_t register_address(uint32_t stream)
{
    return reinterpret_cast<uintptr_t>(get_cb_tiles_received_ptr(stream));
}

static void raise_register(uint64_t remote)
{
    noc_inline_dw_write(remote, 1);
}
#endif

static Piece piece_at(uint32_t index)
{
    const uint32_t far = a.to_register ? register_address(0) : a.far + index * a.stride;
    const uint64_t remote =
        a.copies ? get_noc_multicast_addr(a.x0, a.y, a.x1, a.y, far) : get_noc_addr(a.peer_x, a.y, far);
    return {index, a.near + index * a.stride, far, remote, index % 2 == 0};
}

static uint32_t peer_coordinates()
{
    return NOC_XY_ENCODING(a.peer_x, a.y);
}

// Its page 1 is on the first receiver.
static auto pages_at(uint32_t address)
{
    return TensorAccessor(TensorAccessorArgs<0>(), address, a.bytes);
}

// Each is a template, so that it can ask whether a release has a function, and is compiled only where it is listed.
#define CALL(name) STEP void name(const auto &p)
// A function with a posted form, as `name` and `name_posted`.
#define CALL_BOTH(name)                                                                                                \
    template <bool posted = false>                                                                                     \
    CALL(name);                                                                                                        \
    CALL(name##_posted)                                                                                                \
    {                                                                                                                  \
        name<true>(p);                                                                                                 \
    }                                                                                                                  \
    template <bool posted>                                                                                             \
    CALL(name)

CALL(read_any_length)
{
    noc_async_read(p.remote, p.near, a.bytes);
}

CALL(read_one_packet)
{
    noc_async_read_one_packet(p.remote, p.near, a.bytes);
}

CALL(read_one_packet_with_state)
{
    if (p.sets_state) {
        noc_async_read_one_packet_set_state(p.remote, a.bytes);
    }
    noc_async_read_one_packet_with_state(p.far, p.near);
}

CALL(read_with_state)
{
    if (p.sets_state) {
        noc_async_read_set_state(p.remote);
    }
    noc_async_read_with_state(p.far, p.near, a.bytes);
}

CALL(read_long_with_state)
{
    noc_async_read_set_state(p.remote);
    noc_async_read_with_state(p.far, p.near, a.bytes);
}

CALL(read_counted_by_hand)
{
    noc_async_read_inc_num_issued(1);
    noc_async_read_one_packet_set_state(p.remote, a.bytes);
    noc_async_read_one_packet_with_state<false>(p.far, p.near);
}

CALL(read_with_id)
{
    if (p.sets_state) {
        noc_async_read_set_trid(CALL_TRID);
        noc_async_read_one_packet_set_state(p.remote, a.bytes);
    }
    noc_async_read_one_packet_with_state_with_trid(a.far, p.far - a.far, p.near, CALL_TRID);
}

CALL(read_page)
{
    noc_async_read_page(1, pages_at(p.far), p.near);
}

// The model has no host, and these forms take any address.
CALL(read_as_from_host)
{
    if constexpr (requires { noc_async_read_pcie(p.remote, p.near, a.bytes); }) {
        noc_async_read_pcie(p.remote, p.near, a.bytes);
    } else {
        read_any_length(p);
    }
}

CALL(read_as_dispatch)
{
    if (p.index == 0) {
        noc_read_init_state<read_cmd_buf>(noc_index);
    }
    noc_read_with_state<noc_mode, read_cmd_buf, CQ_NOC_SNDL>(noc_index, p.remote, p.near, a.bytes);
}

CALL(read_wide_as_dispatch)
{
    if (p.index == 0) {
        noc_read_init_state<read_cmd_buf>(noc_index);
    }
    noc_read_with_state<noc_mode, read_cmd_buf, CQ_NOC_SNDL>(noc_index, peer_coordinates(), p.far, p.near, a.bytes);
}

CALL_BOTH(write_any_length)
{
    noc_async_write<NOC_MAX_BURST_SIZE + 1, true, posted>(p.near, p.remote, a.bytes);
}

CALL_BOTH(write_one_packet)
{
    noc_async_write_one_packet<true, posted>(p.near, p.remote, a.bytes);
}

CALL_BOTH(write_one_packet_with_state)
{
    if (p.sets_state) {
        noc_async_write_one_packet_set_state<posted>(p.remote, a.bytes);
    }
    noc_async_write_one_packet_with_state<posted>(p.near, p.far);
}

CALL_BOTH(write_long_with_state)
{
    if constexpr (requires { noc_async_write_set_state<posted>(p.remote); }) {
        noc_async_write_set_state<posted>(p.remote);
        noc_async_write_with_state<posted>(p.near, p.far, a.bytes);
    } else {
        write_any_length<posted>(p);
    }
}

CALL_BOTH(write_with_id)
{
    noc_async_write_one_packet_with_trid<true, posted>(p.near, p.remote, a.bytes, CALL_TRID);
}

CALL_BOTH(write_with_id_and_state)
{
    if (p.sets_state) {
        noc_async_write_one_packet_with_trid_set_state<posted>(p.remote);
    }
    noc_async_write_one_packet_with_trid_with_state<true, posted>(p.near, p.far, a.bytes, CALL_TRID);
}

static void count_write()
{
    noc_increment_nonposted_writes_issued(noc_index, 1);
    noc_increment_nonposted_writes_acked(noc_index, 1);
}

static void write_uncounted(const Piece &p)
{
    ncrisc_noc_write_with_state<noc_mode, false, false, true>(noc_index, write_cmd_buf, p.near, p.far);
}

CALL(write_counted_by_hand)
{
    noc_async_write_one_packet_set_state(p.remote, a.bytes);
    write_uncounted(p);
    count_write();
}

CALL(write_counted_ahead)
{
    if constexpr (requires { ncrisc_noc_blitz_write_setup<noc_mode>(0, 0, p.remote, 0, 0, 0); }) {
        ncrisc_noc_blitz_write_setup<noc_mode>(noc_index, write_cmd_buf, p.remote, a.bytes, NOC_UNICAST_WRITE_VC, 1);
        write_uncounted(p);
    } else {
        write_one_packet(p);
    }
}

CALL(write_and_restore)
{
    NocCmdBufState state;
    noc_cmd_buf_save_state(noc_index, write_cmd_buf, &state);
    noc_async_write_one_packet(p.near, p.remote, a.bytes);
    noc_cmd_buf_restore_state(noc_index, write_cmd_buf, &state);
}

// The request is sent as the buffer then stands.
CALL(write_as_set_and_restored)
{
    if constexpr (requires { noc_cmd_buf_set_ret_addr(noc_index, write_cmd_buf, p.remote); }) {
        noc_async_write_one_packet_set_state(get_noc_addr(p.near), a.bytes);
        noc_cmd_buf_set_ret_addr(noc_index, write_cmd_buf, p.remote);
        noc_cmd_buf_set_targ_addr(noc_index, write_cmd_buf, get_noc_addr(p.near));
        if (p.sets_state) {
            NocCmdBufState state;
            noc_cmd_buf_save_state(noc_index, write_cmd_buf, &state);
            noc_async_write_one_packet_set_state<true>(get_noc_addr(p.near), 1);
            noc_cmd_buf_set_targ_addr(noc_index, write_cmd_buf, p.remote);
            noc_cmd_buf_restore_state(noc_index, write_cmd_buf, &state);
        } else {
            noc_cmd_buf_set_ret_addr_coordinate(noc_index, write_cmd_buf, p.remote >> NOC_ADDR_COORD_SHIFT);
            noc_cmd_buf_set_targ_addr_coordinate(noc_index, write_cmd_buf,
                                                 get_noc_addr(p.near) >> NOC_ADDR_COORD_SHIFT);
        }
        noc_write_with_state<noc_mode, write_cmd_buf, CQ_NOC_sndl>(noc_index, 0, uint64_t{0}, 0);
    } else {
        write_one_packet(p);
    }
}

CALL(write_page)
{
    noc_async_write_page(1, pages_at(p.far), p.near);
}

CALL(write_as_to_host)
{
    if constexpr (requires { noc_async_write_pcie(p.near, p.remote, a.bytes); }) {
        noc_async_write_pcie(p.near, p.remote, a.bytes);
    } else {
        write_any_length(p);
    }
}

CALL_BOTH(write_as_dispatch)
{
    if (p.index == 0) {
        noc_write_init_state<write_cmd_buf, posted ? CQ_NOC_mkP : CQ_NOC_mkp>(noc_index, NOC_UNICAST_WRITE_VC);
    }
    noc_write_with_state<noc_mode, write_cmd_buf, CQ_NOC_SNDL, CQ_NOC_SEND, CQ_NOC_WAIT, true, posted>(
        noc_index, p.near, p.remote, a.bytes);
}

CALL_BOTH(write_wide_as_dispatch)
{
    if (p.index == 0) {
        noc_write_init_state<write_cmd_buf, posted ? CQ_NOC_mkP : CQ_NOC_mkp>(noc_index, NOC_UNICAST_WRITE_VC);
    }
    noc_wwrite_with_state<noc_mode, write_cmd_buf, CQ_NOC_SNDL, CQ_NOC_SEND, CQ_NOC_WAIT, true, posted>(
        noc_index, p.near, peer_coordinates(), p.far, a.bytes);
}

CALL(copy_semaphore)
{
    noc_semaphore_set_remote(p.near, p.remote);
}

CALL(multicast_any_length)
{
    noc_async_write_multicast(p.near, p.remote, a.bytes, a.copies);
}

CALL(multicast_one_packet)
{
    noc_async_write_multicast_one_packet(p.near, p.remote, a.bytes, a.copies);
}

CALL(multicast_linked)
{
    noc_async_write_multicast(p.near, p.remote, a.bytes, a.copies, p.index + 1 < CALL_REPEATS);
}

CALL(multicast_loopback)
{
    noc_async_write_multicast_loopback_src(p.near, p.remote, a.bytes, a.copies);
}

CALL(multicast_as_dispatch)
{
    if (p.index == 0) {
        noc_write_init_state<write_cmd_buf, CQ_NOC_Mkp>(noc_index, NOC_MULTICAST_WRITE_VC);
    }
    noc_write_with_state<noc_mode, write_cmd_buf, CQ_NOC_SNDL>(noc_index, p.near, p.remote, a.bytes, a.copies);
}

CALL(multicast_semaphore)
{
    noc_semaphore_set_multicast(p.near, p.remote, a.copies);
}

CALL(multicast_semaphore_loopback)
{
    noc_semaphore_set_multicast_loopback_src(p.near, p.remote, a.copies);
}

CALL_BOTH(inline_write)
{
    noc_inline_dw_write<InlineWriteDst::L1, posted>(p.remote, CALL_WORD(p.index));
}

CALL(inline_write_unflushed)
{
    noc_inline_dw_write<InlineWriteDst::L1, false, false>(p.remote, CALL_WORD(p.index), 0xF, noc_index,
                                                          NOC_UNICAST_WRITE_VC, p.near);
}

CALL_BOTH(inline_to_register)
{
    noc_inline_dw_write<InlineWriteDst::REG, posted>(p.remote, CALL_WORD(p.index));
}

CALL_BOTH(inline_with_state)
{
    if (p.sets_state) {
        noc_inline_dw_write_set_state<posted>(p.remote);
    }
    noc_inline_dw_write_with_state<true, true, posted, false, true>(CALL_WORD(p.index), p.far);
}

CALL(inline_with_value_in_state)
{
    noc_inline_dw_write_set_state<false, true>(p.remote, CALL_WORD(p.index));
    noc_inline_dw_write_with_state<false, true, false, false, false>(0);
}

CALL(inline_with_new_tile)
{
    noc_inline_dw_write_set_state(get_noc_addr(p.far));
    noc_inline_dw_write_with_state<false, true, false, true, true>(CALL_WORD(p.index),
                                                                   p.remote >> NOC_ADDR_COORD_SHIFT);
}

// For V1, which cannot send with this state.
CALL(inline_write_and_set_state)
{
    inline_write(p);
    noc_inline_dw_write_set_state(p.remote);
}

CALL(inline_as_dispatch)
{
    if constexpr (requires { noc_inline_dw_write_init_state<write_at_cmd_buf>(noc_index, p.index); }) {
        if (p.index == 0) {
            noc_inline_dw_write_init_state<write_at_cmd_buf>(noc_index, NOC_UNICAST_WRITE_VC + p.index);
        }
        noc_inline_dw_write_with_state<write_at_cmd_buf, CQ_NOC_INLINE_NDVB>(noc_index, p.remote, CALL_WORD(p.index));
        count_write();
    } else {
        inline_write(p);
    }
}

CALL_BOTH(inline_multicast)
{
    noc_inline_mcast_dw_write<InlineWriteDst::DEFAULT, posted>(p.remote, CALL_WORD(p.index), 0xF, noc_index,
                                                               NOC_MULTICAST_WRITE_VC, 0, a.copies);
}

// The multicast's function, told to send to one core: the model does not know the overlay's inline multicasts.
CALL_BOTH(inline_with_count)
{
    noc_fast_write_dw_inline_multicast<noc_mode>(noc_index, write_at_cmd_buf, CALL_WORD(p.index), p.remote, 0xF,
                                                 NOC_UNICAST_WRITE_VC, false, posted, 0, 1);
}

CALL_BOTH(increment)
{
    noc_semaphore_inc<posted>(p.remote, CALL_ADDEND);
}

CALL_BOTH(increment_multicast)
{
    noc_semaphore_inc_multicast<posted>(p.remote, CALL_ADDEND, a.copies);
}

CALL(compare_and_swap)
{
    if constexpr (requires { noc_fast_atomic_cas4<noc_mode>(0, p.remote, 0, 0, 0, 0); }) {
        noc_fast_atomic_cas4<noc_mode>(noc_index, p.remote, NOC_UNICAST_WRITE_VC, p.index, p.index + 1,
                                       MEM_NOC_ATOMIC_RET_VAL_ADDR);
    } else {
        noc_semaphore_inc(p.remote, 1);
    }
}

// These are whole programs, so that what goes wrong in them has a place of its own.
CALL(two_long_reads_on_one_state)
{
    noc_async_read_set_state(p.remote);
    noc_async_read_with_state(p.far, p.near, a.bytes);
    noc_async_read_with_state(p.far + a.stride, p.near + a.stride, a.bytes);
    noc_async_read_barrier();
}

CALL(two_long_writes_on_one_state)
{
    if constexpr (requires { noc_async_write_set_state(p.remote); }) {
        noc_async_write_set_state(p.remote);
        noc_async_write_with_state(p.near, p.far, a.bytes);
        noc_async_write_with_state(p.near + a.stride, p.far + a.stride, a.bytes);
    } else {
        write_any_length(p);
        write_any_length(piece_at(1));
    }
    noc_async_write_barrier();
}

CALL(inline_multicast_to_l1)
{
    noc_inline_mcast_dw_write<InlineWriteDst::L1>(p.remote, 1, 0xF, noc_index, NOC_MULTICAST_WRITE_VC, 0, a.copies);
    noc_async_write_barrier();
}

// With Quasar's V1, noc_inline_dw_write_with_state does not compile, so this calls the function under it.
CALL(inline_with_state_alone)
{
    noc_inline_dw_write_set_state(p.remote);
    noc_fast_write_dw_inline_with_state<noc_mode, true, false, true>(noc_index, write_at_cmd_buf, 1, p.far);
    noc_async_write_barrier();
}

// The middle two bytes of a word.
CALL(inline_bytes_to_l1)
{
    noc_inline_dw_write<InlineWriteDst::L1>(p.remote, CALL_WORD(0), 0x6);
    noc_async_write_barrier();
}

// A call that this build's API does not compile is never asked for.
template <class Operands>
static void make_call(const Operands &p)
{
#define AS_CASE(name, kind, traits)                                                                                    \
    case CALL_##name:                                                                                                  \
        if constexpr (!((traits)&LEFT_OUT)) {                                                                          \
            return name(p);                                                                                            \
        }                                                                                                              \
        break;
    switch (a.call) {
        CALLS(AS_CASE)
    }
    __builtin_trap();
}

static void full_sync()
{
#if NOC_MODE == 0
    ncrisc_noc_full_sync();
#else
    ncrisc_dynamic_noc_full_sync();
#endif
}

static void wait_until_sent()
{
    const uint32_t count = noc_get_nonposted_writes_issued(noc_index);
    while (!noc_nonposted_writes_sent_at_count(noc_index, count)) {
    }
}

// clang-format off
STEP void make_wait()
{
    switch (a.wait) {
    case WAIT_READ_BARRIER: return noc_async_read_barrier();
    case WAIT_READ_ID_BARRIER: return noc_async_read_barrier_with_trid(CALL_TRID);
    case WAIT_WRITE_BARRIER: return noc_async_write_barrier();
    case WAIT_WRITE_ID_BARRIER: return noc_async_write_barrier_with_trid(CALL_TRID);
    case WAIT_FLUSH: return noc_async_writes_flushed();
    case WAIT_ID_FLUSH: return noc_async_write_flushed_with_trid(CALL_TRID);
    case WAIT_POSTED_FLUSH: return noc_async_posted_writes_flushed();
    case WAIT_ATOMIC_BARRIER: return noc_async_atomic_barrier();
    case WAIT_FULL_BARRIER: return noc_async_full_barrier();
    case WAIT_FULL_SYNC: return full_sync();
    case WAIT_SENT_AT_COUNT: return wait_until_sent();
    }
}
// clang-format on

// The dispatcher and the profiler wait on the library's counts in this way. Quasar's own barriers do not read them.
STEP void wait_for_counts()
{
    const auto reach = [](uint32_t counter, uint32_t count) {
        while (NOC_STATUS_READ_REG(noc_index, counter) != count) {
        }
    };
    reach(NIU_MST_RD_RESP_RECEIVED, noc_get_reads_issued(noc_index));
    reach(NIU_MST_NONPOSTED_WR_REQ_SENT, noc_get_nonposted_writes_issued(noc_index));
    reach(NIU_MST_WR_ACK_RECEIVED, noc_get_nonposted_writes_acked(noc_index));
    reach(NIU_MST_ATOMIC_RESP_RECEIVED, noc_get_nonposted_atomics_acked(noc_index));
    reach(NIU_MST_POSTED_WR_REQ_SENT, noc_get_posted_writes_issued(noc_index));
}

// The first and the last word of each call's bytes.
STEP void overwrite(uint32_t address)
{
    for (uint32_t i = 0; i < CALL_REPEATS; i++, address += a.stride) {
        *word_at(address) = 0;
        *word_at(address + a.bytes - sizeof(uint32_t)) = 0;
    }
}

STEP void consume(uint32_t address)
{
    for (uint32_t i = 0; i < CALL_REPEATS; i++, address += a.stride) {
        (void)*word_at(address);
        (void)*word_at(address + a.bytes - sizeof(uint32_t));
    }
}

// A change that lands after the clearing leaves the wait hanging.
STEP void clear_word()
{
    volatile uint32_t *word = word_at(piece_at(0).far);
    noc_semaphore_set(word, 0);
    noc_semaphore_wait(word, 0);
}

STEP void tell(uint32_t x)
{
    const uint64_t flag = get_noc_addr(x, a.y, get_semaphore(a.flag));
    if (a.signal == TELL_BY_ATOMIC) {
        noc_semaphore_inc(flag, 1);
    } else if (a.signal == TELL_BY_WRITE) {
        noc_semaphore_set_remote(get_semaphore(a.one), flag);
    } else {
        raise_register(get_noc_addr(x, a.y, register_address(1)));
    }
}

STEP void listen()
{
    if (a.signal == TELL_BY_ATOMIC) {
        noc_semaphore_wait_min(word_at(get_semaphore(a.flag)), 1);
    } else if (a.signal == TELL_BY_WRITE) {
        noc_semaphore_wait(word_at(get_semaphore(a.flag)), 1);
    } else {
        wait_for_sync_register_value(reinterpret_cast<uintptr_t>(word_at(register_address(1))), 1);
    }
}

static void send()
{
    for (uint32_t i = 0; i < CALL_REPEATS; i++) {
        make_call(piece_at(i));
    }
    noc_async_read_set_trid(0);
    noc_async_write_set_trid(0);
    make_wait();
    if (a.uses & USE_SOURCE) {
        overwrite(a.near);
    }
    if ((a.uses & USE_DESTINATION) && a.role == CALL_READER) {
        consume(a.near);
    } else if (a.uses & USE_DESTINATION) {
        for (uint32_t i = 0; i < CALL_RECEIVERS; i++) {
            tell(a.peer_x + i);
        }
    }
    // A count that is out shows here, whichever wait came before.
    noc_async_full_barrier();
    if constexpr (noc_mode == DM_DEDICATED_NOC) {
        wait_for_counts();
    }
}

void kernel_main()
{
    uint32_t next = 0;
    CALL_ARGUMENTS(AS_LOAD)
    if (a.role == CALL_ALONE) {
        make_call(piece_at(0));
    } else if (a.role == CALL_SENDER || a.role == CALL_READER) {
        send();
    } else {
        listen();
        a.role == CALL_RECEIVER ? consume(a.far) : clear_word();
    }
}
