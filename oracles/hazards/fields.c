#include "oracles/hazards/fields.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

#include "arch/tensix/chip.h"
#include "arch/tensix/codes.h"
#include "base/text.h"
#include "oracles/hazards/field_table.h"

/* The fields whose values decide whether others are read. */
enum gate { GATE_RELU, GATE_EDGES, GATE_MASK, GATE_OVERRIDE, GATE_COUNT };

static const struct {
    const char *pattern;
    enum gate gate;
} gate_names[] = {
    {"STACC_RELU_ApplyRelu", GATE_RELU},
    {"THCON_PACKER0_REG3_RELU_MODE", GATE_RELU},
    {"PCK_EDGE_TILE_ROW_SET_SELECT_select", GATE_EDGES},
    {"THCON_PACKER0_REG2_EDGE_MASK_SELECT_FACE?", GATE_EDGES},
    {"THCON_PACKER0_REG1_EDGE_MASK0", GATE_MASK},
    {"ALU_FORMAT_SPEC_REG_Src?_override", GATE_OVERRIDE},
    {"DISABLE_IMPLIED_SRCA_FMT_Base", GATE_OVERRIDE},
};

/* By an instruction's name. */
static const struct {
    const char *pattern;
    uint16_t does;
} instruction_kinds[] = {
    {"MVMUL*", DOES_ARITHMETIC | DOES_READ_SRCA | DOES_READ_SRCB},
    {"ELW*", DOES_ARITHMETIC | DOES_READ_SRCA | DOES_READ_SRCB},
    {"G?POOL", DOES_ARITHMETIC | DOES_READ_SRCA | DOES_READ_SRCB},
    {"MOVA2D", DOES_READ_SRCA},
    {"SHIFTXA", DOES_READ_SRCA},
    {"MOVB2?", DOES_READ_SRCB},
    {"*SRCB", DOES_READ_SRCB},
    {"SHIFTXB", DOES_READ_SRCB},
    {"MOVD2A", DOES_WRITE_SRCA},
    {"MOVD2B", DOES_WRITE_SRCB},
    {"SFPLOAD", DOES_VECTOR},
    {"SFPLOADMACRO", DOES_VECTOR},
    {"SFPSTORE", DOES_VECTOR},
    {"*TILIZE", DOES_TILIZE},
    {"*STRIDE", DOES_STRIDES},
};

/* The tree names the unpackers' descriptor only as a whole (UNPACR_Regular.md). */
static const struct field_name descriptor_parts[] = {
    {"InDataFormat", 0, 0xF}, {"Flags", 0, 0xFFF0}, {"XDim", 0, 0xFFFF0000},  {"YDim", 1, 0xFFFF},
    {"ZDim", 1, 0xFFFF0000},  {"WDim", 2, 0xFFFF},  {"Blobs", 2, 0xFFFF0000}, {"Digest", 3, UINT32_MAX},
};

struct fields {
    enum chip chip;
    const struct field **all, **by_word[BANK_SLOTS], **gates[GATE_COUNT]; /* stb_ds arrays */
    struct {
        uint32_t key;
        const struct field **value;
    } * by_reading;
    uint16_t does[256]; /* by opcode */
    struct arena arena;
};

static bool fits(const char *pattern, const char *name)
{
    return fnmatch(pattern, name, 0) == 0;
}

/* The context or descriptor that the name numbers. A tilizing UNPACR reads the shifts of several contexts as one. */
static int context_in(const char *name, int otherwise)
{
    const char *number = strstr(name, "_cntx");
    if (number && isdigit((unsigned char)number[strlen("_cntx")]) && !strstr(name, "Shift_amount")) {
        return number[strlen("_cntx")] - '0';
    }
    if (text_starts_with(name, "BUFFER_DESCRIPTOR_TABLE_REG")) {
        return (int)strtol(name + strlen("BUFFER_DESCRIPTOR_TABLE_REG"), NULL, 10);
    }
    return fits("THCON_SEC?_REG[37]_*_address", name) ? 0 : otherwise;
}

static const char *family_of(const char *name, struct arena *arena)
{
    static const char *const copies[] = {"THCON_SEC?_REG[18]_*", "BUFFER_DESCRIPTOR_TABLE_REG*"};
    const char *section = strstr(name, "_SEC");
    if (fits(copies[0], name) || fits(copies[1], name)) {
        return strchr(strstr(name, "_REG") + 1, '_') + 1;
    }
    if (fits("*PACK*_SEC?_*", name)) {
        return arena_format(arena, "%.*s%s", (int)(section - name), name, section + strlen("_SEC0"));
    }
    return fits("TILE_*_MAPPING_?_*", name) ? arena_format(arena, "%.*s", (int)(strstr(name, "ING_") + 5 - name), name)
                                            : name;
}

static void add_field(struct fields *fields, struct field_name named)
{
    static const unsigned present[CHIP_COUNT] = {
        3 << UNIT_UNPACKER0 | UNITS_PACKERS | UNITS_MATH,
        3 << UNIT_UNPACKER0 | 1 << UNIT_PACKER0 | UNITS_MATH,
        UNITS_UNPACKERS | 3 << UNIT_PACKER0 | UNITS_MATH,
    };
    const struct config_layout *layout = &tensix_chip(fields->chip)->config;
    const struct field_reader *reader = field_readers;
    const struct field_rule *rule = field_rules;
    if (named.mask == 0 || named.word >= (named.per_thread ? THREAD_SLOTS : BANK_SLOTS)) {
        return;
    }
    while (!chip_in(fields->chip, reader->chips) || !fits(reader->pattern, named.name)) {
        reader++;
    }
    while (!chip_in(fields->chip, rule->chips) || !fits(rule->pattern, named.name)) {
        rule++;
    }
    struct field *field = arena_new(&fields->arena, 1, sizeof *field);
    const char *name = arena_string(&fields->arena, named.name);
    *field = (struct field){.name = name,
                            .family = family_of(name, &fields->arena),
                            .word = named.word,
                            .mask = named.mask,
                            .per_thread = named.per_thread,
                            .one_copy = layout->banks == 1 || named.word >= layout->first_global_word,
                            .units = reader->units & present[fields->chip],
                            .context = context_in(name, reader->context),
                            .rule = rule};
    arrput(fields->all, field);
    if (!field->per_thread) {
        arrput(fields->by_word[field->word], field);
    }
    for (size_t i = 0; i < COUNT_OF(gate_names); i++) {
        if (fits(gate_names[i].pattern, name)) {
            arrput(fields->gates[gate_names[i].gate], field);
        }
    }
}

struct fields *fields_new(enum chip chip, struct field_map map)
{
    struct fields *fields = memory_new(1, sizeof *fields);
    fields->chip = chip;
    for (const struct field_name *named = map.names; named < map.names + map.count; named++) {
        const bool is_descriptor = text_ends_with(named->name, "_TileDescriptor");
        for (size_t i = 0; is_descriptor && i < COUNT_OF(descriptor_parts); i++) {
            const struct field_name *part = &descriptor_parts[i];
            add_field(fields, (struct field_name){arena_format(&fields->arena, "%s.%s", named->name, part->name),
                                                  named->word + part->word, part->mask});
        }
        if (!is_descriptor) {
            add_field(fields, *named);
        }
    }
    for (uint32_t code = 0; code < COUNT_OF(fields->does); code++) {
        const struct opcode *opcode = tensix_opcode(tensix_chip(chip), code);
        for (size_t i = 0; opcode && i < COUNT_OF(instruction_kinds); i++) {
            fields->does[code] |= fits(instruction_kinds[i].pattern, opcode->name) ? instruction_kinds[i].does : 0;
        }
    }
    return fields;
}

void fields_free(struct fields *fields)
{
    if (!fields) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(fields->by_word); i++) {
        arrfree(fields->by_word[i]);
    }
    for (size_t i = 0; i < COUNT_OF(fields->gates); i++) {
        arrfree(fields->gates[i]);
    }
    for (size_t i = 0; i < hmlenu(fields->by_reading); i++) {
        arrfree(fields->by_reading[i].value);
    }
    hmfree(fields->by_reading);
    arrfree(fields->all);
    arena_free(&fields->arena);
    free(fields);
}

enum chip fields_chip(const struct fields *fields)
{
    return fields->chip;
}

struct field_list fields_in_word(const struct fields *fields, uint32_t word)
{
    return (struct field_list){fields->by_word[word], arrlenu(fields->by_word[word])};
}

struct field_list fields_read_by(struct fields *fields, struct reading reading)
{
    const uint32_t key = (uint32_t)reading.does << 16 | (uint32_t)reading.context << 8 | reading.unit;
    const struct field **read = hmget(fields->by_reading, key);
    if (!read) {
        arrsetcap(read, 1);
        for (size_t i = 0; i < arrlenu(fields->all); i++) {
            if (field_is_read(fields->all[i], reading)) {
                arrput(read, fields->all[i]);
            }
        }
        hmput(fields->by_reading, key, read);
    }
    return (struct field_list){read, arrlenu(read)};
}

static uint32_t gate_value(const struct fields *fields, enum gate gate, uint32_t bank, const uint32_t *slots)
{
    uint32_t value = 0;
    for (size_t i = 0; i < arrlenu(fields->gates[gate]); i++) {
        const struct field *field = fields->gates[gate][i];
        value |= field_value(field, slots[field_slot(field, THREAD_MATH, bank)]);
    }
    return value;
}

static unsigned packer_does(const struct fields *fields, const struct work *work, const uint32_t *slots)
{
    enum { RELU_WITH_THRESHOLD = 2 };
    const unsigned edges = gate_value(fields, GATE_EDGES, work->bank, slots) ? DOES_EDGES | DOES_MASKING : 0;
    return edges | (gate_value(fields, GATE_MASK, work->bank, slots) ? DOES_MASKING : 0) |
           (gate_value(fields, GATE_RELU, work->bank, slots) & RELU_WITH_THRESHOLD ? DOES_THRESHOLD : 0) |
           (work->out_format == CODE_LF8 ? DOES_FP8 : 0) |
           (code_register_bytes(work->out_format) == 1 ? DOES_BYTES : 0);
}

struct reading fields_reading(const struct fields *fields, uint32_t instruction, const struct work *work,
                              const uint32_t *slots)
{
    enum { STRIDE_MASK_CHOICE = 7 << 13 };
    unsigned does = fields->does[instruction >> 24] | (work->file == FILE_DEST ? DOES_DEST : 0);
    if (UNITS_PACKERS >> work->unit & 1) {
        does |= packer_does(fields, work, slots);
    } else if (UNITS_UNPACKERS >> work->unit & 1) {
        does |= (work->in_format == CODE_INT8 ? DOES_INT8 : 0) | (work->in_format == CODE_LF8 ? DOES_FP8 : 0);
        does |= (does & DOES_STRIDES) && (instruction & STRIDE_MASK_CHOICE) ? DOES_MASKING : 0;
    } else if (work->file == FILE_DEST && gate_value(fields, GATE_OVERRIDE, work->bank, slots)) {
        does |= DOES_OVERRIDE;
    }
    return (struct reading){(uint8_t)work->unit, (uint8_t)work->bank, (uint8_t)work->context, (uint16_t)does};
}

enum thread unit_thread(enum unit unit)
{
    return UNITS_UNPACKERS >> unit & 1 ? THREAD_UNPACK : UNITS_PACKERS >> unit & 1 ? THREAD_PACK : THREAD_MATH;
}

const char *units_name(unsigned units)
{
    static const struct {
        unsigned units;
        const char *name;
    } names[] = {{0, "none"},
                 {UNITS_UNPACKERS, "unpacker"},
                 {UNITS_PACKERS, "packer"},
                 {1 << UNIT_FPU, "FPU"},
                 {1 << UNIT_SFPU, "SFPU"},
                 {UNITS_MATH, "FPU and SFPU"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if ((units & ~names[i].units) == 0) {
            return names[i].name;
        }
    }
    return "several units";
}

const char *timing_name(enum timing timing)
{
    static const char *const names[] = {"sampled", "disputed", "latched"};
    return names[timing];
}
