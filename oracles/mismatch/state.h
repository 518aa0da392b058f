/* state.h: what the parts of the mismatch oracle remember and offer each other. Private to this folder. */
#ifndef LLKFUZZ_ORACLES_MISMATCH_STATE_H
#define LLKFUZZ_ORACLES_MISMATCH_STATE_H

#include "arch/tensix/chip.h"
#include "base/index_map.h"
#include "oracles/mismatch/mismatch.h"

enum { FACE_COLUMNS = 16, DEST_FACE_ROWS = 16, DEST_TILE_ROWS = 64, DEST_ROW_COUNT = 1024, SOURCE_ROW_COUNT = 64 };
enum { MOP_WORD_COUNT = 9, REPLAY_SLOT_COUNT = 32, LREG_COUNT = 16 };

enum {
    OP_MOP = 0x01,
    OP_REPLAY = 0x04,
    OP_MOVD2A = 0x08,
    OP_MOVD2B = 0x0A,
    OP_MOVB2A,
    OP_ZEROSRC = 0x11,
    OP_MOVA2D,
    OP_MOVB2D,
    OP_TRNSPSRCB = 0x16,
    OP_MVMUL = 0x26,
    OP_ELWMUL,
    OP_ELWADD,
    OP_ELWSUB = 0x30,
    OP_GMPOOL = 0x33,
    OP_GAPOOL,
    OP_SETADCXX = 0x5E,
    OP_SFPSTORE = 0x72,
    OP_SFPMOV = 0x7C,
    OP_SFPMAD = 0x84,
    OP_SFPMUL = 0x86,
    OP_SFPCONFIG = 0x91,
    OP_SFPLOADMACRO = 0x93,
};

/* What a finding can name the setter of. The first three are each unpacker's, and then the second's. */
enum setting {
    SETTING_UNPACKER_FORMAT,
    SETTING_UNPACKER_DESCRIPTOR = SETTING_UNPACKER_FORMAT + 2,
    SETTING_UNPACKER_COUNT = SETTING_UNPACKER_DESCRIPTOR + 2,
    SETTING_PACKER_COUNT = SETTING_UNPACKER_COUNT + 2,
    SETTING_TILIZE,
    SETTING_TRANSPOSE,
    SETTING_PACKER_FORMAT,
    SETTING_EDGE_MASK,
    SETTING_ACCUMULATE,
    SETTING_DEST_READ,
    SETTING_MATH_FORMAT,
    SETTING_COUNT,
};

/* Something that an init leaves for its op. */
struct set_up {
    const struct call_stack *by; /* NULL if nothing in this run has set it */
    bool used;                   /* that init's own op has run with it */
    bool is_on;                  /* for a setting: it is not as a fresh configure has it */
};

/* As the thread's RISC has pushed and stored them, which may be ahead of its queue. */
struct thread_set_up {
    struct set_up mop, slots[REPLAY_SLOT_COUNT], constants[LREG_COUNT];
    uint32_t mop_words[MOP_WORD_COUNT];
    uint32_t next_slot, left_to_record;
    bool runs_while_recording;
};

/* Each member but the last two is a set of rows. */
struct source_bank {
    uint64_t unpacked; /* since the matrix unit last released the bank */
    uint64_t stale;    /* hold what was unpacked before that */
    uint64_t misread;  /* hold what `misreading` is about */
    uint64_t beyond;   /* of those, the ones that only come from past a tile's last face */
    uint32_t format;   /* the register code of what was last unpacked */
    struct mismatch misreading;
};

/* What the rows of Dest were last given. */
enum {
    ROW_IS_JUNK = 1, /* computed from stale rows, or from beyond a tile */
    ROW_IS_WIDE = 2,
    ROW_IS_NARROW = 4,
    ROW_IS_FILLED = 8, /* by an unpacker or the matrix unit. The SFPU also runs over faces that a tile lacks */
};

struct dest_state {
    uint32_t sections;             /* that Dest is used in; 0 until the kernel has said */
    uint32_t handed[THREAD_COUNT]; /* how many the thread has committed or released */
    bool has_waited[THREAD_COUNT]; /* since then */
    uint8_t rows[DEST_ROW_COUNT];
    struct mismatch junk; /* why a row was last given ROW_IS_JUNK */
    struct dest_tile {
        bool written, pooled;
        const struct call_stack *multiplied;
    } tiles[DEST_ROW_COUNT / DEST_TILE_ROWS];
};

struct mismatch_oracle {
    const struct tensix_chip *chip;
    struct mismatch *found;     /* stb_ds array */
    struct index_map relations; /* between pairs of call stacks */
    struct setting_place {
        uint32_t word, mask;
    } places[SETTING_COUNT];
    /* All zero at the start of a run, but for the buffers. */
    struct mismatch_run {
        const struct circular_buffer *buffers;
        size_t buffer_count;
        const struct event *event; /* the one at hand */
        const struct call_stack *at;
        uint32_t instructions[THREAD_COUNT]; /* the latest to pass each gate */
        struct set_up settings[SETTING_COUNT];
        struct thread_set_up threads[THREAD_COUNT];
        uint64_t packed_buffers; /* a set: those that have been packed to without accumulating */
        struct source_bank banks[2][2];
        struct dest_state dest;
    } run;
};

static inline uint32_t field_of(uint32_t word, uint32_t shift, uint32_t bits)
{
    return word >> shift & ((1U << bits) - 1);
}

/* mismatch.c. The first describes one at the event at hand, and the second reports it. */
struct mismatch mismatch_here(const struct mismatch_oracle *oracle, enum mismatch_kind kind,
                              const struct call_stack *by, const char *format, ...) PRINTF_LIKE(4, 5);
void mismatch_add(struct mismatch_oracle *oracle, const struct mismatch *mismatch);
#define MISMATCH_REPORT(oracle, ...)                                                                                   \
    do {                                                                                                               \
        const struct mismatch reported = mismatch_here(oracle, __VA_ARGS__);                                           \
        mismatch_add(oracle, &reported);                                                                               \
    } while (0)

/* buffers.c. Unless the unpacker reads its circular buffer rightly, the first gives the reason. */
enum misreading { READS_RIGHTLY, READS_BEYOND, READS_WRONGLY };
enum misreading buffers_misread(const struct mismatch_oracle *oracle, const struct work *work,
                                struct mismatch *mismatch);
void buffers_see_pack(struct mismatch_oracle *oracle, const struct work *work);

/* inits.c */
void inits_see_push(struct mismatch_oracle *oracle, uint32_t word);
void inits_see_unpack(struct mismatch_oracle *oracle, const struct work *work);
/* Whether one header of the API has both calls. */
bool inits_share_api(const struct call_stack *a, const struct call_stack *b);

/* sources.c. The first two return the set of the instruction's rows of Dest that get junk. */
uint32_t sources_see_unpack(struct mismatch_oracle *oracle, const struct work *work);
uint32_t sources_see_math(struct mismatch_oracle *oracle, const struct work *work);
void sources_see_handover(struct mismatch_oracle *oracle, struct handover handover);

/* dest.c */
void dest_see_rows(struct mismatch_oracle *oracle, const struct work *work, uint32_t junk_rows);
void dest_see_semaphore(struct mismatch_oracle *oracle, struct handover handover);

#endif
