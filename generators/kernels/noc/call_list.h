/* call_list.h: the transfer functions and the waits of the dataflow API that calls.cpp can make, and its run-time
 * arguments. The generator (C) and the kernel (C++) both include it. Reproducers hold the numbers, so add at the end of
 * a list. */
#ifndef LLKFUZZ_GENERATORS_KERNELS_NOC_CALL_LIST_H
#define LLKFUZZ_GENERATORS_KERNELS_NOC_CALL_LIST_H

enum call_kind { SENDS_READ, SENDS_WRITE, SENDS_INLINE, SENDS_ATOMIC };

enum call_trait {
    IS_POSTED = 1 << 0,
    IS_TAGGED = 1 << 1, /* with a transaction id */
    IS_MULTICAST = 1 << 2,
    IS_LOOPBACK = 1 << 3,
    IS_LONG = 1 << 4, /* of several packets */
    IS_WORD = 1 << 5,
    IS_WHOLE = 1 << 6, /* a program, with its own wait */
    TO_REGISTER = 1 << 7,
    TO_REGISTER_ON_BLACKHOLE = 1 << 8, /* N-INL-2 */
    /* The builds that lack the function, or in which the model cannot run it. */
    NOT_WORMHOLE = 1 << 9,
    NOT_BLACKHOLE = 1 << 10,
    NOT_DYNAMIC = 1 << 11,
    NOT_V1 = 1 << 12,      /* Quasar's API over registers */
    NOT_OVERLAY = 1 << 13, /* its others */
    NOT_QUASAR = NOT_V1 | NOT_OVERLAY,
    ONLY_QUASAR = NOT_WORMHOLE | NOT_BLACKHOLE,
};

/* The name of the kernel's function, what it sends, and its traits. */
#define CALLS(X)                                                                                                       \
    X(read_any_length, SENDS_READ, IS_LONG)                                                                            \
    X(read_one_packet, SENDS_READ, 0)                                                                                  \
    X(read_one_packet_with_state, SENDS_READ, 0)                                                                       \
    X(read_with_state, SENDS_READ, 0)                                                                                  \
    X(read_long_with_state, SENDS_READ, IS_LONG)                                                                       \
    X(read_counted_by_hand, SENDS_READ, 0)                                                                             \
    X(read_with_id, SENDS_READ, IS_TAGGED)                                                                             \
    X(read_page, SENDS_READ, 0)                                                                                        \
    X(read_as_from_host, SENDS_READ, IS_LONG)                                                                          \
    X(read_as_dispatch, SENDS_READ, 0)                                                                                 \
    X(read_wide_as_dispatch, SENDS_READ, NOT_V1)                                                                       \
    X(write_any_length, SENDS_WRITE, IS_LONG)                                                                          \
    X(write_any_length_posted, SENDS_WRITE, IS_LONG | IS_POSTED)                                                       \
    X(write_one_packet, SENDS_WRITE, 0)                                                                                \
    X(write_one_packet_posted, SENDS_WRITE, IS_POSTED)                                                                 \
    X(write_one_packet_with_state, SENDS_WRITE, 0)                                                                     \
    X(write_one_packet_with_state_posted, SENDS_WRITE, IS_POSTED)                                                      \
    X(write_long_with_state, SENDS_WRITE, IS_LONG)                                                                     \
    X(write_long_with_state_posted, SENDS_WRITE, IS_LONG | IS_POSTED)                                                  \
    X(write_with_id, SENDS_WRITE, IS_TAGGED)                                                                           \
    X(write_with_id_posted, SENDS_WRITE, IS_TAGGED | IS_POSTED)                                                        \
    X(write_with_id_and_state, SENDS_WRITE, IS_TAGGED)                                                                 \
    X(write_with_id_and_state_posted, SENDS_WRITE, IS_TAGGED | IS_POSTED)                                              \
    X(write_counted_by_hand, SENDS_WRITE, NOT_DYNAMIC)                                                                 \
    X(write_counted_ahead, SENDS_WRITE, NOT_OVERLAY)                                                                   \
    X(write_and_restore, SENDS_WRITE, NOT_OVERLAY)                                                                     \
    X(write_page, SENDS_WRITE, 0)                                                                                      \
    X(write_as_to_host, SENDS_WRITE, IS_LONG)                                                                          \
    X(write_as_dispatch, SENDS_WRITE, 0)                                                                               \
    X(write_as_dispatch_posted, SENDS_WRITE, IS_POSTED)                                                                \
    X(write_wide_as_dispatch, SENDS_WRITE, NOT_V1)                                                                     \
    X(write_wide_as_dispatch_posted, SENDS_WRITE, IS_POSTED | NOT_V1)                                                  \
    X(copy_semaphore, SENDS_WRITE, IS_WORD)                                                                            \
    X(multicast_any_length, SENDS_WRITE, IS_MULTICAST | IS_LONG)                                                       \
    X(multicast_one_packet, SENDS_WRITE, IS_MULTICAST)                                                                 \
    X(multicast_linked, SENDS_WRITE, IS_MULTICAST)                                                                     \
    X(multicast_loopback, SENDS_WRITE, IS_MULTICAST | IS_LOOPBACK | IS_LONG)                                           \
    X(multicast_as_dispatch, SENDS_WRITE, IS_MULTICAST)                                                                \
    X(multicast_semaphore, SENDS_WRITE, IS_MULTICAST | IS_WORD)                                                        \
    X(multicast_semaphore_loopback, SENDS_WRITE, IS_MULTICAST | IS_LOOPBACK | IS_WORD)                                 \
    X(inline_write, SENDS_INLINE, 0)                                                                                   \
    X(inline_write_posted, SENDS_INLINE, IS_POSTED)                                                                    \
    X(inline_to_register, SENDS_INLINE, TO_REGISTER | NOT_QUASAR)                                                      \
    X(inline_to_register_posted, SENDS_INLINE, TO_REGISTER | IS_POSTED | NOT_QUASAR)                                   \
    X(inline_with_state, SENDS_INLINE, TO_REGISTER_ON_BLACKHOLE | NOT_V1)                                              \
    X(inline_with_state_posted, SENDS_INLINE, TO_REGISTER_ON_BLACKHOLE | IS_POSTED | NOT_V1)                           \
    X(inline_as_dispatch, SENDS_INLINE, NOT_V1 | NOT_BLACKHOLE | NOT_DYNAMIC)                                          \
    X(inline_multicast, SENDS_INLINE, IS_MULTICAST | TO_REGISTER_ON_BLACKHOLE | NOT_OVERLAY)                           \
    X(inline_multicast_posted, SENDS_INLINE, IS_MULTICAST | IS_POSTED | NOT_OVERLAY)                                   \
    X(increment, SENDS_ATOMIC, 0)                                                                                      \
    X(increment_posted, SENDS_ATOMIC, IS_POSTED)                                                                       \
    X(increment_multicast, SENDS_ATOMIC, IS_MULTICAST)                                                                 \
    X(increment_multicast_posted, SENDS_ATOMIC, IS_MULTICAST | IS_POSTED)                                              \
    X(compare_and_swap, SENDS_ATOMIC, ONLY_QUASAR | NOT_V1)                                                            \
    X(two_long_reads_on_one_state, SENDS_READ, IS_LONG | IS_WHOLE)                                                     \
    X(two_long_writes_on_one_state, SENDS_WRITE, IS_LONG | IS_WHOLE)                                                   \
    X(inline_multicast_to_l1, SENDS_INLINE, IS_MULTICAST | IS_WHOLE | NOT_OVERLAY)                                     \
    X(inline_with_count, SENDS_INLINE, ONLY_QUASAR)                                                                    \
    X(inline_with_count_posted, SENDS_INLINE, IS_POSTED | ONLY_QUASAR)                                                 \
    X(inline_write_unflushed, SENDS_INLINE, 0)                                                                         \
    X(inline_with_state_alone, SENDS_INLINE, IS_WHOLE | ONLY_QUASAR | NOT_OVERLAY)                                     \
    X(inline_write_and_set_state, SENDS_INLINE, ONLY_QUASAR | NOT_OVERLAY)                                             \
    X(inline_bytes_to_l1, SENDS_INLINE, IS_WHOLE | NOT_QUASAR)                                                         \
    X(inline_with_value_in_state, SENDS_INLINE, TO_REGISTER_ON_BLACKHOLE | NOT_V1)                                     \
    X(inline_with_new_tile, SENDS_INLINE, TO_REGISTER_ON_BLACKHOLE | NOT_QUASAR)                                       \
    X(write_as_set_and_restored, SENDS_WRITE, NOT_QUASAR)

#define CALL_AS_ENUM(name, kind, traits) CALL_##name,
enum call { CALLS(CALL_AS_ENUM) CALL_COUNT };

enum call_wait {
    WAIT_NOT,
    WAIT_READ_BARRIER,
    WAIT_READ_ID_BARRIER,
    WAIT_WRITE_BARRIER,
    WAIT_WRITE_ID_BARRIER,
    WAIT_FLUSH,
    WAIT_ID_FLUSH,
    WAIT_POSTED_FLUSH,
    WAIT_ATOMIC_BARRIER,
    WAIT_FULL_BARRIER,
    WAIT_FULL_SYNC,     /* the firmware's, for all NoCs */
    WAIT_SENT_AT_COUNT, /* the dispatcher's */
    WAIT_COUNT,
};

/* What a program does after the wait. */
enum call_use {
    USE_SOURCE = 1,      /* the sender overwrites it */
    USE_DESTINATION = 2, /* the core that holds it is told, and uses it */
};

enum call_role { CALL_SENDER, CALL_READER, CALL_RECEIVER, CALL_WORD_RECEIVER, CALL_ALONE };
/* How the sender tells the receivers. */
enum call_signal { TELL_BY_ATOMIC, TELL_BY_WRITE, TELL_BY_REGISTER };

enum { CALL_REPEATS = 3, CALL_RECEIVERS = 2, CALL_TRID = 3 };
/* What an inline write sends each time, and what an atomic adds. No byte of either is zero. */
#define CALL_WORD(index) (0x8D6B4F21U + 0x11111111U * (index))
#define CALL_ADDEND 0x14131211U

#define CALL_ARGUMENTS(X)                                                                                              \
    X(role)                                                                                                            \
    X(call)                                                                                                            \
    X(wait)                                                                                                            \
    X(uses)                                                                                                            \
    X(signal)                                                                                                          \
    X(bytes)       /* of one call */                                                                                   \
    X(stride)      /* from one call's addresses to the next's */                                                       \
    X(to_register) /* in place of `far` */                                                                             \
    X(copies)      /* num_dests of a multicast, and else 0 */                                                          \
    X(near)                                                                                                            \
    X(far)                                                                                                             \
    X(one)                                                                                                             \
    X(flag)                                                                                                            \
    X(x0) /* a multicast's columns */                                                                                  \
    X(x1)                                                                                                              \
    X(peer_x) /* the first receiver's; the other is to its right */                                                    \
    X(y)

#endif
