/* machine.h: a chip's cores, on the fabric. A core runs by itself through its accesses to data, and stops in front of
 * each access to a signal and of each request, so that the caller decides when those happen. The machine reports what
 * is impossible or unknown, and judges nothing else. It owns its cores and borrows their programs. */
#ifndef LLKFUZZ_ARCH_NOC_MACHINE_H
#define LLKFUZZ_ARCH_NOC_MACHINE_H

#include "arch/noc/network.h"
#include "arch/noc/shadow.h"
#include "base/outcome.h"

enum { NOC_BUFFER_COUNT = 4, NOC_CACHE_LINES = 4, NOC_THREADS = 3 };

/* The model's own, in place of the makers' print server. */
#define NOC_PRINT_REGISTER 0xFFB3FFF0U
enum { NOC_PRINTED_WORDS_MAX = 1 << 18 };

/* An image made ready to run. It belongs to one host thread at a time. */
struct noc_code {
    const struct image *image;
    struct hart_code *decoded;
    uint32_t *live; /* for each instruction, the registers whose values may yet be used */
};

void noc_code_init(struct noc_code *code, const struct image *image);
void noc_code_free(struct noc_code *code);

/* Something that the hardware does not allow, or the model does not know. The strings are static. */
struct noc_fault {
    const char *rule; /* NULL for a gap in the model */
    const char *what, *fix;
    struct noc_span span;
    uint32_t other; /* an earlier event that has a part in it, or INDEX_NONE */
    bool hangs;     /* it jams the NoC, where others spoil data */
    bool astray;    /* the gap is a transfer's address, which is neither in a worker's L1 nor in DRAM */
    bool on_dest;   /* a coprocessor's, about the semaphore that counts the filled sections of Dest */
};

enum noc_stop {
    NOC_RUNNING,
    NOC_AT_LOAD,  /* of `word` */
    NOC_AT_STORE, /* which would make `updates` */
    NOC_AT_END,   /* of a phase: an `ecall` */
    NOC_BLOCKED,  /* by its coprocessor, which will wake it */
    NOC_AT_ASSERT,
    NOC_AT_FAULT,
};

struct noc_core {
    uint32_t worker;
    struct noc_code *code;
    struct hart *hart;
    enum noc_stop stop;
    noc_word word;
    struct noc_update updates[NOC_UPDATES_MAX];
    uint32_t update_count;
    struct noc_fault fault;
    bool cache_on;
    uint32_t *printed;                   /* stb_ds array of what it has stored to NOC_PRINT_REGISTER since the reset */
    struct noc_coprocessor *coprocessor; /* that it is a part of, or NULL */
    struct noc_shadow shadow;
    struct dm_core *dm_core; /* what a data-movement core of Quasar's has besides (arch/quasar/dm_core.h), or NULL */
    bool through_cache;      /* its latest access, or the one in front of it, goes through Quasar's cache */
    /* The rest is private. */
    bool permitted;
    struct hart *in_loop; /* for arch/noc/first_turn.c; NULL until it is needed */
    bool is_at_first_turn;
    uint32_t latest_event, clock;
    struct noc_cache_line {
        uint32_t address, filled; /* the event that loaded it, or INDEX_NONE */
    } lines[NOC_CACHE_LINES];     /* the latest used first */
};

struct noc_interface {
    struct noc_buffer {
        uint32_t registers[NOC_REGISTER_COUNT];
        uint32_t unconfirmed; /* its last request, until CMD_CTRL has been read; or INDEX_NONE */
        uint32_t writer;      /* the core that has begun to fill it, or INDEX_NONE */
    } buffers[NOC_BUFFER_COUNT];
    uint32_t open_link; /* the last request, if it was linked; or INDEX_NONE */
    uint32_t link_route;
};

/* Further questions to whoever judges a run. */
struct noc_core_listener {
    /* Whether a core that is about to load or store the word must stop first. */
    bool (*is_signal)(void *context, uint32_t core, noc_word word, bool loading);
    /* A load is served from the line that the event `filled` brought into the cache. */
    void (*cache_hit)(void *context, uint32_t event, struct noc_span span, uint32_t filled);
    /* The rest are a coprocessor's. A core's newest event follows `earlier`. */
    void (*follows)(void *context, uint32_t event, uint32_t earlier);
    /* A core has a new stop, or none. */
    void (*wake)(void *context, uint32_t core);
    /* A core does something undefined, or ends with a handshake unbalanced. It goes on. */
    void (*misuse)(void *context, uint32_t core, enum fault_kind kind, struct noc_fault fault);
    /* A core is about to apply an atomic to a word of its own L1, and `fetches` if it uses the old value. */
    void (*applies)(void *context, noc_word word, bool fetches);
    /* A core of Quasar's runs a `fence`, which puts its earlier stores in place. */
    void (*fences)(void *context, uint32_t core);
    /* May be NULL. A value with these marks is about to steer a core, as none has before in this launch. */
    void (*steers)(void *context, uint32_t core, uint8_t unknown_flags, enum shadow_use use);
};

/* Shown what coprocessors do. `begin` is asked as each is reset, with its unpack core. It gives what `see` then gets
 * with each event of that run, or NULL to see none. */
struct noc_machine;
struct event;
struct noc_tap {
    void *context;
    void *(*begin)(void *context, const struct noc_machine *machine, uint32_t first);
    void (*see)(void *tapped, const struct event *event);
};

struct noc_machine {
    struct noc_network network;
    struct noc_core_listener listener; /* shares the fabric's context */
    const struct noc_tap *tap;         /* may be NULL */
    struct chip_facts facts;
    uint32_t core_count;
    struct noc_core *cores;
    struct noc_interface (*interfaces)[NOC_COUNT]; /* for each worker */
    struct hart *spare;                            /* for looking ahead */
    uint32_t running;
    uint64_t computed_bytes;   /* through the unpackers and packers since the reset */
    struct noc_timing *timing; /* NULL unless the run is profiled */
};

/* The caller then sets the listeners, and each core's worker and code. */
void noc_machine_init(struct noc_machine *machine, const struct chip_facts *facts, uint32_t core_count, bool strict);
void noc_machine_free(struct noc_machine *machine);
void noc_machine_reset(struct noc_machine *machine);

void noc_core_start(struct noc_machine *machine, uint32_t index, const uint32_t *args, uint32_t arg_count);
/* Lets a stopped core through the access or the `ecall` in front of it, when it next runs. */
void noc_core_permit(struct noc_machine *machine, uint32_t index);
/* Returns at the next stop, when the steps are spent, or straight after a permitted access. */
void noc_core_run(struct noc_machine *machine, uint32_t index, uint32_t *steps_left);
/* Where the core is. */
uint32_t noc_core_site(struct noc_machine *machine, uint32_t index);
/* Records an event of the core's, where it is. */
uint32_t noc_core_event(struct noc_machine *machine, uint32_t index, enum noc_event_kind kind, struct noc_span span);

/* The cores of a worker share each interface's link. Their use of it is reported as accesses to this span, and that of
 * a command buffer as accesses to its first word. */
struct noc_span noc_link_span(uint32_t worker, uint32_t noc);

#endif
