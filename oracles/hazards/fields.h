/* fields.h: who reads each config field, when, and for which instructions. A static table says so by name, with a
 * source for each row, and is bound here to the field map of the tree under test. A field that no row knows counts as
 * sampled. A binding owns its fields and their names, and belongs to one host thread at a time. */
#ifndef LLKFUZZ_ORACLES_HAZARDS_FIELDS_H
#define LLKFUZZ_ORACLES_HAZARDS_FIELDS_H

#include "base/event.h"
#include "base/field_map.h"
#include "base/memory.h"

enum {
    UNITS_UNPACKERS = 1 << UNIT_UNPACKER0 | 1 << UNIT_UNPACKER1 | 1 << UNIT_UNPACKER2,
    UNITS_PACKERS = 15 << UNIT_PACKER0,
    UNITS_MATH = 1 << UNIT_FPU | 1 << UNIT_SFPU,
};

/* Every copy of every word has a slot: both banks, and then each thread's own file. */
enum { BANK_SLOTS = 384, THREAD_SLOTS = 80, SLOT_COUNT = 2 * BANK_SLOTS + THREAD_COUNT * THREAD_SLOTS };

enum timing {
    TIMING_SAMPLED,  /* read until the instruction retires, so it may change only once its unit has drained */
    TIMING_DISPUTED, /* the sources disagree, or say nothing */
    TIMING_LATCHED,  /* captured as the instruction starts */
};

/* How a stale value shows. */
enum role {
    ROLE_VALUE,       /* any difference is a leak */
    ROLE_SETTING,     /* likewise, but the library documents that it lasts until the kernel changes it */
    ROLE_ADDRESS,     /* only through the rows and bytes that it leads to */
    ROLE_DEST_OFFSET, /* likewise, and it alternates between the halves of Dest */
    ROLE_PROTOCOL,    /* alternates by design */
};

/* What an instruction does, as far as that decides which fields it reads. */
enum {
    DOES_INT8 = 1 << 0,       /* unpacks 8-bit integers */
    DOES_FP8 = 1 << 1,        /* has 8-bit floats in L1 */
    DOES_BYTES = 1 << 2,      /* packs to a format with room for exponents */
    DOES_THRESHOLD = 1 << 3,  /* packs through a ReLU that has one */
    DOES_EDGES = 1 << 4,      /* packs through masks other than the first */
    DOES_MASKING = 1 << 5,    /* packs through any mask */
    DOES_TILIZE = 1 << 6,     /* Quasar: tilizes or untilizes */
    DOES_STRIDES = 1 << 7,    /* Quasar */
    DOES_ARITHMETIC = 1 << 8, /* on the matrix unit */
    DOES_READ_SRCA = 1 << 9,
    DOES_READ_SRCB = 1 << 10,
    DOES_WRITE_SRCA = 1 << 11, /* from Dest */
    DOES_WRITE_SRCB = 1 << 12,
    DOES_DEST = 1 << 13,
    DOES_VECTOR = 1 << 14,   /* an SFPU load or store */
    DOES_OVERRIDE = 1 << 15, /* takes SrcA's format from an overriding field, or not from the unpacker */
};

struct field_rule {
    unsigned chips;
    const char *pattern; /* a glob */
    enum timing timing;
    enum role role;
    unsigned only_if; /* any of these DOES_; 0 for every instruction that moves data */
    const char *source;
    bool assumed;
    bool switched_between_moves; /* with no stall, on purpose, which leaves its timing disputed there */
    bool zero_is_a_choice;       /* whole-word writes clear it on purpose */
};

enum { ANY_CONTEXT = -1 };

struct field {
    const char *name;
    const char *family; /* the same for each packer's or descriptor's copy */
    uint32_t word, mask;
    bool per_thread, one_copy;
    unsigned units; /* that read it */
    int context;    /* of those units' instructions, or ANY_CONTEXT */
    const struct field_rule *rule;
};

/* What decides the fields that one instruction reads. */
struct reading {
    uint8_t unit, bank;
    uint8_t context;
    uint16_t does;
};

struct field_list {
    const struct field **items;
    size_t count;
};

struct fields;

struct fields *fields_new(enum chip chip, struct field_map map);
void fields_free(struct fields *fields);

enum chip fields_chip(const struct fields *fields);
/* Those of a word of the shared file. */
struct field_list fields_in_word(const struct fields *fields, uint32_t word);
struct field_list fields_read_by(struct fields *fields, struct reading reading);
/* `instruction` began `work`, and `slots` holds the config as it then was. */
struct reading fields_reading(const struct fields *fields, uint32_t instruction, const struct work *work,
                              const uint32_t *slots);

static inline bool field_is_read(const struct field *field, struct reading reading)
{
    return (field->units >> reading.unit & 1) && (field->context == ANY_CONTEXT || field->context == reading.context) &&
           (!field->rule->only_if || (field->rule->only_if & reading.does));
}

static inline uint32_t field_slot(const struct field *field, enum thread thread, uint32_t bank)
{
    return field->word + (field->per_thread ? 2 * BANK_SLOTS + thread * THREAD_SLOTS
                          : field->one_copy ? 0
                                            : bank * BANK_SLOTS);
}

static inline uint32_t field_value(const struct field *field, uint32_t word)
{
    return (word & field->mask) >> __builtin_ctz(field->mask);
}

/* The thread whose instructions the unit runs, in the library's pipelines. */
enum thread unit_thread(enum unit unit);
/* "packer", for any of the packers; "FPU and SFPU". */
const char *units_name(unsigned units);
const char *timing_name(enum timing timing);

#endif
