/* arguments.h: the run-time arguments of the generated handshakes. The generator (C) and the kernel (C++) both include
 * it. In each list of options the first is the plainest. */
#ifndef LLKFUZZ_GENERATORS_KERNELS_NOC_ARGUMENTS_H
#define LLKFUZZ_GENERATORS_KERNELS_NOC_ARGUMENTS_H

enum handshake_role {
    PLAY_BROADCASTER,
    PLAY_LISTENER,
    PLAY_COLLECTOR,
    PLAY_CONTRIBUTOR,
    PLAY_BARRIER_MEMBER,
    PLAY_RING_MEMBER,
    PLAY_STAGE_READER,
    PLAY_STAGE_WRITER,
};

enum handshake_signal { SIGNAL_BY_WRITE, SIGNAL_BY_ATOMIC, SIGNAL_BY_INLINE_WRITE };

/* A wait on the NoC's counters. */
enum handshake_drain {
    DRAIN_NOTHING,
    DRAIN_WRITE_BARRIER,
    DRAIN_FLUSH,
    DRAIN_POSTED_FLUSH,
    DRAIN_ATOMIC_BARRIER,
    DRAIN_READ_BARRIER,
    DRAIN_WRITE_TRID_BARRIER,
    DRAIN_WRITE_TRID_FLUSH,
    DRAIN_READ_TRID_BARRIER,
};

enum handshake_link { LINK_NONE, LINK_CLOSED, LINK_LEFT_OPEN };
enum handshake_count { COUNT_EXACT, COUNT_ONE_MORE, COUNT_ONE_FEWER };
/* On Quasar the last two poll through the cache. */
enum handshake_poll { POLL_EQUAL, POLL_AT_LEAST, POLL_BY_HAND, POLL_WITHOUT_INVALIDATING };
enum handshake_exit { EXIT_FULL_BARRIER, EXIT_EACH_BARRIER, EXIT_WITHOUT_ATOMIC_BARRIER, EXIT_AFTER_FLUSH };
/* How Quasar's cores get at a payload. */
enum handshake_view { VIEW_UNCACHED, VIEW_CACHED, VIEW_WITHOUT_INVALIDATING, VIEW_WITHOUT_FLUSHING };

enum { HANDSHAKE_DEPTH_MAX = 3, HANDSHAKE_READ_TRID = 3, HANDSHAKE_WRITE_TRID = 5 };
/* What a core that works through Quasar's cache stores in a payload's first word. */
enum { HANDSHAKE_STAMP = 0x5A17C0DE };

/* What is the same on every core. `late_reset` and POLL_WITHOUT_INVALIDATING are the culprit's alone. */
#define HANDSHAKE_OPTIONS(X)                                                                                           \
    X(rounds)                                                                                                          \
    X(depth)    /* slots at a receiver */                                                                              \
    X(bytes)    /* of payload */                                                                                       \
    X(signal)   /* enum handshake_signal */                                                                            \
    X(posted)   /* the payload */                                                                                      \
    X(other_vc) /* the payload has a virtual channel of its own */                                                     \
    X(loopback)                                                                                                        \
    X(link)        /* enum handshake_link */                                                                           \
    X(after_fetch) /* enum handshake_drain, like the next two */                                                       \
    X(before_signal)                                                                                                   \
    X(before_reuse)                                                                                                    \
    X(awaited)      /* enum handshake_count: of the signals that a wait expects */                                     \
    X(destinations) /* enum handshake_count: of num_dests */                                                           \
    X(late_reset)                                                                                                      \
    X(skips_credit)                                                                                                    \
    X(poll)    /* enum handshake_poll */                                                                               \
    X(exit)    /* enum handshake_exit */                                                                               \
    X(view)    /* enum handshake_view */                                                                               \
    X(culprit) /* an `index` */

/* What each core has of its own. `to` is a rectangle, with both corners alike for one core; credits go `back`. */
#define HANDSHAKE_PLACES(X)                                                                                            \
    X(role)                                                                                                            \
    X(index)                                                                                                           \
    X(peers)                                                                                                           \
    X(source)                                                                                                          \
    X(sink)                                                                                                            \
    X(staging)                                                                                                         \
    X(inbox)                                                                                                           \
    X(one)                                                                                                             \
    X(credits)                                                                                                         \
    X(flags)                                                                                                           \
    X(to_x0)                                                                                                           \
    X(to_y0)                                                                                                           \
    X(to_x1)                                                                                                           \
    X(to_y1)                                                                                                           \
    X(back_x)                                                                                                          \
    X(back_y)                                                                                                          \
    X(next_x)                                                                                                          \
    X(next_y)

#endif
