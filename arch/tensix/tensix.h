/* tensix.h: the control state of a Tensix coprocessor, and what its units share. An instruction changes that state as
 * it passes its thread's wait gate. The work that it gives a unit counts as in flight until a `tensix_sync`, or a wait
 * for that unit, has held something back. At any moment one thread is acting, through its RISC or its instruction
 * queue, and every event and fault is put down to that action. The observer is borrowed. */
#ifndef LLKFUZZ_ARCH_TENSIX_TENSIX_H
#define LLKFUZZ_ARCH_TENSIX_TENSIX_H

#include <stddef.h>

#include "arch/tensix/state.h"
#include "base/hints.h"

enum { OPCODE_COUNT = 256 };

/* How the coprocessor reaches the rest of its tile, for the thread that is acting. */
struct tensix_port {
    void *context;
    uint32_t worker; /* the tile's memory */
    /* LOADREG and STOREREG. False if the instruction must wait, or is a gap. */
    bool (*load)(void *context, uint32_t address, uint32_t *value);
    bool (*store)(void *context, uint32_t address, uint32_t value);
    /* The unpackers and packers. The bytes always lie inside L1, and each has one byte of unknown flags. */
    void (*read_l1)(void *context, uint32_t address, uint32_t size_bytes, uint8_t *bytes, uint8_t *unknown_flags);
    void (*write_l1)(void *context, uint32_t address, uint32_t size_bytes, const uint8_t *bytes,
                     const uint8_t *unknown_flags);
    void (*fault)(void *context, struct fault fault);
};

struct tensix {
    const struct tensix_chip *chip;
    struct gate_opcode {
        tensix_execute *execute;
        uint32_t held_by, unused_bits;
    } opcodes[OPCODE_COUNT];  /* what the gate needs of each `struct opcode`; zero where the chip has none */
    uint8_t format_bits[256]; /* a datum's, by register code; 0 if the code is unassigned */
    struct tensix_port port;
    const struct observer *observer;
    struct values *values; /* NULL unless the run computes them (values.h) */
    bool defers_misuse;    /* a handover that would be misuse now waits, since another thread may yet put it right */
    bool releases_wait;    /* likewise, for the releases of source banks alone */
    uint64_t effects;      /* grows whenever anything happens that another thread could notice */

    struct tensix_thread *thread;
    const struct action *action;
    bool by_risc;
    bool unannounced; /* the instruction at the gate has had no EVENT_INSTRUCTION yet */

    struct tensix_state state;
    struct outcome outcome; /* since its owner last cleared it */
};

/* It must be all zero but for its chip and port. */
void tensix_init(struct tensix *tensix);
/* To the state that the firmware leaves. */
void tensix_reset(struct tensix *tensix);
/* Notes a FAULT_UNBALANCED for whatever has been handed over and not handed back. */
void tensix_check_balance(struct tensix *tensix);

static inline void tensix_act(struct tensix *tensix, struct tensix_thread *thread, const struct action *action,
                              bool by_risc)
{
    tensix->thread = thread;
    tensix->action = action;
    tensix->by_risc = by_risc;
}

static inline struct culprit tensix_culprit(const struct tensix *tensix)
{
    return (struct culprit){tensix->thread->id, tensix->action->pc};
}

static inline bool tensix_is(const struct tensix *tensix, enum chip chip)
{
    return tensix->chip->chip == chip;
}

static inline uint32_t bits_at(uint32_t word, uint32_t shift, uint32_t count)
{
    return word >> shift & (uint32_t)((UINT64_C(1) << count) - 1);
}

static inline bool bit_at(uint32_t word, uint32_t shift)
{
    return word >> shift & 1;
}

/* Fills in who is acting, and shows the event to the observer, which must be there. */
void tensix_show(struct tensix *tensix, struct event *event);
/* Shows the instruction at the gate, unless that has been done. */
void tensix_announce(struct tensix *tensix);

static inline bool tensix_shows_set_up(const struct tensix *tensix)
{
    return RARELY(tensix->observer) && tensix->observer->wants_set_up;
}

/* The arguments initialise a struct event, and are not evaluated when nobody watches. */
#define TENSIX_EMIT(tensix, ...)                                                                                       \
    do {                                                                                                               \
        if (RARELY((tensix)->observer)) {                                                                              \
            tensix_show(tensix, &(struct event){__VA_ARGS__});                                                         \
        }                                                                                                              \
    } while (0)

/* Fills in who is acting, and tells the outcome, the observer and the tile. */
void tensix_report(struct tensix *tensix, struct fault fault);
void tensix_fault(struct tensix *tensix, enum fault_kind kind, const char *rule, const char *what);
/* As a FAULT_UNDEFINED, but any other of that kind takes its place in the outcome. */
void tensix_minor_undefined(struct tensix *tensix, const char *rule, const char *what);
void tensix_unbalanced(struct tensix *tensix, struct culprit culprit, const char *rule, const char *what);
/* Stops the thread, and is false. */
bool tensix_gap(struct tensix *tensix, const char *what) __attribute__((cold));

static inline void tensix_undefined_if(struct tensix *tensix, bool condition, const char *rule, const char *what)
{
    if (RARELY(condition)) {
        tensix_fault(tensix, FAULT_UNDEFINED, rule, what);
    }
}

/* Is false. An instruction must have changed and emitted nothing before it waits. */
static inline bool tensix_wait_for(struct tensix *tensix, const char *what)
{
    tensix->thread->waits_for = what;
    return false;
}

/* The thread's copy of a word, or of the one `index` after it. */
static inline uint32_t thread_setting(const struct tensix *tensix, struct thread_word word, uint32_t index)
{
    return word.thread_stride ? tensix->state.config[word.word + tensix->thread->id * word.thread_stride + index] : 0;
}

static inline uint32_t config_bank(const struct tensix *tensix)
{
    return thread_setting(tensix, tensix->chip->config.state_id, 0) & 1;
}

/* The bank that the thread's instructions use. */
static inline const uint32_t *config_words(const struct tensix *tensix)
{
    return &tensix->state.config[(size_t)config_bank(tensix) * tensix->chip->config.bank_words];
}

static inline uint32_t config_field(const uint32_t *config, struct config_field field)
{
    return bits_at(config[field.word], field.shift, field.bits);
}

static inline uint32_t fidelity_phase(const struct tensix *tensix)
{
    return (tensix->thread->rows.fidelity + thread_setting(tensix, tensix->chip->config.fidelity_base, 0)) % 4;
}

/* Fills in what follows from the thread's state, and shows the work to the observer. */
void tensix_show_work(struct tensix *tensix, struct work work);

/* Puts work in flight. Unless somebody watches, the rest of `work` is never even filled in. */
ALWAYS_INLINE void tensix_start(struct tensix *tensix, const struct work *work)
{
    struct tensix_thread *thread = tensix->thread;
    thread->latest_work[work->unit] = ++thread->work_serial;
    thread->in_flight |= 1U << work->unit;
    if (work->moves_data) {
        struct thread_outcome *outcome = &tensix->outcome.threads[thread->id];
        *(tensix->action->after_trap ? &outcome->worked_after_trap : &outcome->worked_before_trap) = true;
    }
    if (RARELY(tensix->observer)) {
        tensix_show_work(tensix, *work);
    }
}

#endif
