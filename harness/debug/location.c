#include "harness/debug/location.h"

#include <dwarf.h>
#include <string.h>

enum { STACK_MAX = 32, STEPS_MAX = 1024, INDIRECTIONS_MAX = 8, OBJECT_BITS_MAX = 8 * OBJECT_BYTES_MAX };
enum { RA = 1, SP = 2, CALL_BYTES = 4 };
/* sp, gp, tp and s0 to s11. */
#define CALLEE_SAVED 0x0FFC031CU

bool object_bits(const struct object *object, size_t offset_bits, size_t size_bits, uint64_t *value)
{
    *value = 0;
    if (size_bits > 64 || offset_bits > OBJECT_BITS_MAX - size_bits) {
        return false;
    }
    for (size_t i = 0, at = offset_bits; i < size_bits; i++, at++) {
        if (!(object->known[at / 8] >> at % 8 & 1)) {
            return false;
        }
        *value |= (uint64_t)(object->bytes[at / 8] >> at % 8 & 1) << i;
    }
    return true;
}

/* Into bits that are still unknown. */
static void copy_bits(struct object *to, size_t to_bit, const struct object *from, size_t from_bit, size_t count)
{
    for (size_t i = 0; i < count && to_bit + i < OBJECT_BITS_MAX; i++) {
        const size_t at = to_bit + i;
        uint64_t bit;
        if (object_bits(from, from_bit + i, 1, &bit)) {
            to->bytes[at / 8] |= (uint8_t)(bit << at % 8);
            to->known[at / 8] |= (uint8_t)(1U << at % 8);
        }
    }
}

static void set_bytes(struct object *object, const void *bytes, size_t size)
{
    size = size < OBJECT_BYTES_MAX ? size : OBJECT_BYTES_MAX;
    memcpy(object->bytes, bytes, size);
    memset(object->known, 0xFF, size);
}

static void set_number(struct object *object, uint64_t number, size_t size_bytes)
{
    for (size_t i = 0; i < size_bytes; i++) {
        object->bytes[i] = (uint8_t)(number >> 8 * i);
        object->known[i] = 0xFF;
    }
}

/* A snapshot has the core's own RAM, and the binary its constants. L1 and the registers of devices stay unknown. */
static void read_memory(const struct activation *activation, uint32_t address, struct object *object)
{
    const struct image *image = binary_image(activation->binary);
    const uint32_t in_ram = address - GUEST_RAM_BASE, in_rom = address - GUEST_CODE_BASE;
    if (in_ram < GUEST_RAM_BYTES && activation->ram) {
        set_bytes(object, activation->ram + in_ram, GUEST_RAM_BYTES - in_ram);
    } else if (in_rom < image->rom_bytes) {
        set_bytes(object, image->rom + in_rom, image->rom_bytes - in_rom);
    }
}

/* One DWARF expression being worked out. Its stack is 32 bits wide, so the typed operations count as unknown. */
struct evaluation {
    const struct activation *activation;
    Dwarf_Attribute *attribute; /* that holds the expression; NULL for an unwinding rule */
    unsigned indirections;
    uint32_t stack[STACK_MAX];
    size_t depth;
    bool failed;
};

static void push(struct evaluation *e, uint64_t value)
{
    e->failed |= e->depth == STACK_MAX;
    if (!e->failed) {
        e->stack[e->depth++] = (uint32_t)value;
    }
}

static uint32_t peek(struct evaluation *e, uint64_t below_top)
{
    e->failed |= below_top >= e->depth;
    return e->failed ? 0 : e->stack[e->depth - 1 - below_top];
}

static uint32_t pop(struct evaluation *e)
{
    const uint32_t value = peek(e, 0);
    e->depth -= !e->failed;
    return value;
}

static uint32_t register_value(struct evaluation *e, uint64_t number)
{
    e->failed |= number >= 32 || !(e->activation->known >> number & 1);
    return e->failed ? 0 : e->activation->x[number];
}

static void push_from(struct evaluation *e, const struct object *object, uint64_t size_bytes)
{
    uint64_t value;
    e->failed |= !object_bits(object, 0, 8 * size_bytes, &value);
    push(e, value);
}

static bool expression_of(Dwarf_Die *die, unsigned name, Dwarf_Attribute *attribute, Dwarf_Op **ops, size_t *count)
{
    return dwarf_attr(die, name, attribute) && dwarf_getlocation(attribute, ops, count) == 0 && *count > 0;
}

static uint32_t innermost_scope(const struct activation *activation)
{
    struct frame frame;
    return debug_index_frames(binary_index(activation->binary), activation->pc, &frame, 1) ? frame.scope : 0;
}

static Dwarf_Die *function_of(const struct activation *activation)
{
    struct scope *scopes = binary_index(activation->binary)->scopes;
    uint32_t scope = innermost_scope(activation);
    while (scopes[scope].parent != 0) {
        scope = scopes[scope].parent;
    }
    return scope != 0 ? &scopes[scope].die : NULL;
}

static uint32_t frame_base(struct evaluation *e)
{
    Dwarf_Die *function = function_of(e->activation);
    Dwarf_Attribute attribute;
    Dwarf_Op *ops;
    size_t count;
    if (!function || !expression_of(function, DW_AT_frame_base, &attribute, &ops, &count) || count != 1) {
        e->failed = true;
    } else if (ops->atom != DW_OP_call_frame_cfa) {
        return register_value(e, (uint64_t)ops->atom - DW_OP_reg0);
    }
    e->failed |= !e->activation->has_cfa;
    return e->activation->cfa;
}

static bool find_call_site(Dwarf_Die *holder, uint32_t return_pc, unsigned depth, Dwarf_Die *site)
{
    Dwarf_Die die;
    for (bool more = depth < NESTING_MAX && dwarf_child(holder, &die) == 0; more; more = debug_next_die(&die)) {
        Dwarf_Attribute attribute;
        Dwarf_Addr address;
        if (dwarf_formaddr(dwarf_attr(&die, DW_AT_call_return_pc, &attribute), &address) == 0 && address == return_pc) {
            *site = die;
            return true;
        }
        if (find_call_site(&die, return_pc, depth + 1, site)) {
            return true;
        }
    }
    return false;
}

/* The caller's record of the call, unless it called another function, which then jumped here with other arguments. */
static bool call_site_of(const struct activation *activation, Dwarf_Die *site)
{
    Dwarf_Die *function = function_of(activation);
    Dwarf_Die *caller = activation->caller ? function_of(activation->caller) : NULL, called;
    return function && caller && find_call_site(caller, activation->caller->pc + CALL_BYTES, 0, site) &&
           debug_follow(site, DW_AT_call_origin, &called) && debug_origin(&called).addr == debug_origin(function).addr;
}

/* `op` asks for a register as the function was entered, or for a parameter that the compiler stopped passing. */
static bool is_parameter(Dwarf_Die *parameter, Dwarf_Attribute *holder, const Dwarf_Op *op)
{
    Dwarf_Die wanted, described;
    if (op->atom == DW_OP_GNU_parameter_ref) {
        return dwarf_getlocation_die(holder, op, &wanted) == 0 &&
               debug_follow(parameter, DW_AT_call_parameter, &described) && wanted.addr == described.addr;
    }
    Dwarf_Attribute inner, attribute;
    Dwarf_Op *asked, *passed;
    size_t asked_count, passed_count;
    return dwarf_getlocation_attr(holder, op, &inner) == 0 && dwarf_getlocation(&inner, &asked, &asked_count) == 0 &&
           expression_of(parameter, DW_AT_location, &attribute, &passed, &passed_count) && asked_count == 1 &&
           passed_count == 1 && asked->atom == passed->atom && asked->number == passed->number;
}

/* The value that `ops` leave on the stack. */
static bool compute(struct evaluation *e, const Dwarf_Op *ops, size_t count, uint32_t *value);

static uint32_t entry_value(struct evaluation *e, const Dwarf_Op *op)
{
    Dwarf_Die site, parameter;
    for (bool more = e->attribute && call_site_of(e->activation, &site) && dwarf_child(&site, &parameter) == 0; more;
         more = debug_next_die(&parameter)) {
        Dwarf_Attribute attribute;
        Dwarf_Op *ops;
        size_t count;
        uint32_t value;
        struct evaluation in_caller = {e->activation->caller, &attribute, e->indirections + 1};
        if (e->indirections < INDIRECTIONS_MAX && is_parameter(&parameter, e->attribute, op) &&
            expression_of(&parameter, DW_AT_call_value, &attribute, &ops, &count) &&
            compute(&in_caller, ops, count, &value)) {
            return value;
        }
    }
    e->failed = true;
    return 0;
}

static bool combine(unsigned atom, uint32_t a, uint32_t b, uint32_t *result)
{
    const int64_t signed_a = (int32_t)a, signed_b = (int32_t)b;
    const unsigned shift = b < 32 ? b : 32;
    const struct {
        unsigned atom;
        int64_t result;
    } rows[] = {
        {DW_OP_and, a & b},
        {DW_OP_or, a | b},
        {DW_OP_xor, a ^ b},
        {DW_OP_plus, signed_a + signed_b},
        {DW_OP_minus, signed_a - signed_b},
        {DW_OP_mul, signed_a * signed_b},
        {DW_OP_div, b != 0 ? signed_a / signed_b : 0},
        {DW_OP_mod, b != 0 ? a % b : 0},
        {DW_OP_shl, (uint32_t)((uint64_t)a << shift)},
        {DW_OP_shr, (int64_t)a >> shift},
        {DW_OP_shra, signed_a >> shift},
        {DW_OP_eq, a == b},
        {DW_OP_ne, a != b},
        {DW_OP_lt, signed_a < signed_b},
        {DW_OP_le, signed_a <= signed_b},
        {DW_OP_gt, signed_a > signed_b},
        {DW_OP_ge, signed_a >= signed_b},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].atom == atom) {
            *result = (uint32_t)rows[i].result;
            return b != 0 || (atom != DW_OP_div && atom != DW_OP_mod);
        }
    }
    return false;
}

/* The operations that add a value to the stack and take none. False for any other. */
static bool produce(struct evaluation *e, const Dwarf_Op *op)
{
    const unsigned atom = op->atom;
    if (atom >= DW_OP_lit0 && atom <= DW_OP_lit31) {
        push(e, atom - DW_OP_lit0);
    } else if (atom == DW_OP_addr || (atom >= DW_OP_const1u && atom <= DW_OP_consts)) {
        push(e, op->number);
    } else if (atom >= DW_OP_breg0 && atom <= DW_OP_breg31) {
        push(e, register_value(e, atom - DW_OP_breg0) + op->number);
    } else if (atom == DW_OP_bregx) {
        push(e, register_value(e, op->number) + op->number2);
    } else if (atom == DW_OP_fbreg) {
        push(e, frame_base(e) + op->number);
    } else if (atom == DW_OP_call_frame_cfa) {
        e->failed |= !e->activation->has_cfa;
        push(e, e->activation->cfa);
    } else if (atom == DW_OP_entry_value || atom == DW_OP_GNU_parameter_ref) {
        push(e, entry_value(e, op));
    } else if (atom == DW_OP_dup || atom == DW_OP_over || atom == DW_OP_pick) {
        push(e, peek(e, atom == DW_OP_pick ? op->number : atom == DW_OP_over));
    } else {
        return false;
    }
    return true;
}

static void transform(struct evaluation *e, const Dwarf_Op *op)
{
    const uint32_t top = pop(e);
    struct object memory = {0};
    uint32_t second, third = 0;
    switch (op->atom) {
    case DW_OP_drop:
        return;
    case DW_OP_not:
        push(e, ~top);
        return;
    case DW_OP_neg:
    case DW_OP_abs:
        push(e, op->atom == DW_OP_neg || top >> 31 ? 0u - top : top);
        return;
    case DW_OP_plus_uconst:
        push(e, top + op->number);
        return;
    case DW_OP_deref:
    case DW_OP_deref_size:
        read_memory(e->activation, top, &memory);
        push_from(e, &memory, op->atom == DW_OP_deref ? 4 : op->number);
        return;
    case DW_OP_swap:
        second = pop(e);
        push(e, top);
        push(e, second);
        return;
    case DW_OP_rot:
        second = pop(e);
        third = pop(e);
        push(e, top);
        push(e, third);
        push(e, second);
        return;
    default:
        second = pop(e);
        e->failed |= !combine(op->atom, second, top, &third);
        push(e, third);
    }
}

/* A branch that lands on no operation has left the expression. */
static size_t branch_target(const Dwarf_Op *ops, size_t count, const Dwarf_Op *branch)
{
    const Dwarf_Word offset = branch->offset + 3 + (Dwarf_Word)(int16_t)branch->number;
    size_t i = 0;
    while (i < count && ops[i].offset != offset) {
        i++;
    }
    return i;
}

static bool compute(struct evaluation *e, const Dwarf_Op *ops, size_t count, uint32_t *value)
{
    for (size_t next = 0, steps = 0; next < count && !e->failed; e->failed |= ++steps == STEPS_MAX) {
        const Dwarf_Op *op = &ops[next++];
        if (op->atom == DW_OP_skip || op->atom == DW_OP_bra) {
            next = op->atom == DW_OP_skip || pop(e) != 0 ? branch_target(ops, count, op) : next;
        } else if (op->atom != DW_OP_nop && !produce(e, op)) {
            transform(e, op);
        }
    }
    *value = pop(e);
    return !e->failed;
}

/* One piece, or a whole value that is not in pieces. Its last operation says what kind of place it has. */
static void evaluate_piece(struct evaluation e, const Dwarf_Op *ops, size_t count, struct object *object)
{
    const Dwarf_Op *last = &ops[count - 1];
    Dwarf_Block block;
    uint32_t value;
    if (last->atom == DW_OP_regx || (last->atom >= DW_OP_reg0 && last->atom <= DW_OP_reg31)) {
        value = register_value(&e, last->atom == DW_OP_regx ? last->number : (uint64_t)last->atom - DW_OP_reg0);
        set_number(object, value, e.failed ? 0 : sizeof value);
    } else if (last->atom == DW_OP_implicit_value) {
        if (dwarf_getlocation_implicit_value(e.attribute, last, &block) == 0) {
            set_bytes(object, block.data, block.length);
        }
    } else if (last->atom == DW_OP_implicit_pointer) {
        object->is_implicit_pointer = dwarf_getlocation_die(e.attribute, last, &object->target) == 0;
        object->target_offset_bytes = (uint32_t)last->number2;
    } else if (last->atom == DW_OP_stack_value) {
        /* RV64's arithmetic would need a wider stack. */
        if ((count <= 2 || !binary_image(e.activation->binary)->wide) && compute(&e, ops, count - 1, &value)) {
            set_number(object, value, sizeof value);
        }
    } else if (compute(&e, ops, count, &value)) {
        read_memory(e.activation, value, object);
    }
}

static void evaluate(struct evaluation evaluation, const Dwarf_Op *ops, size_t count, struct object *object)
{
    size_t first = 0, filled_bits = 0;
    for (size_t i = 0; i < count; i++) {
        if (ops[i].atom != DW_OP_piece && ops[i].atom != DW_OP_bit_piece) {
            continue;
        }
        const bool in_bits = ops[i].atom == DW_OP_bit_piece;
        const size_t size_bits = ops[i].number * (in_bits ? 1 : 8);
        struct object piece = {0};
        if (i > first) {
            evaluate_piece(evaluation, ops + first, i - first, &piece);
        }
        copy_bits(object, filled_bits, &piece, in_bits ? ops[i].number2 : 0, size_bits);
        filled_bits += size_bits;
        first = i + 1;
    }
    if (first == 0 && count > 0) {
        evaluate_piece(evaluation, ops, count, object);
    }
}

void location_read_variable(const struct activation *activation, Dwarf_Die *variable, struct object *object)
{
    *object = (struct object){0};
    Dwarf_Attribute attribute;
    Dwarf_Block block;
    Dwarf_Word number;
    Dwarf_Op *ops;
    size_t count;
    if (dwarf_attr_integrate(variable, DW_AT_const_value, &attribute)) {
        /* GCC writes a negative constant in the signed form, which comes back with its sign extended. */
        if (dwarf_formudata(&attribute, &number) == 0) {
            set_number(object, number, sizeof number);
        } else if (dwarf_formblock(&attribute, &block) == 0) {
            set_bytes(object, block.data, block.length);
        }
    } else if (dwarf_attr_integrate(variable, DW_AT_location, &attribute) &&
               dwarf_getlocation_addr(&attribute, activation->rule_pc, &ops, &count, 1) == 1) {
        evaluate((struct evaluation){activation, &attribute}, ops, count, object);
    }
}

void location_read_target(const struct activation *activation, const struct object *holder, size_t offset_bits,
                          struct object *object)
{
    *object = (struct object){0};
    uint64_t address;
    if (holder->is_implicit_pointer && offset_bits == 0) {
        struct object whole;
        Dwarf_Die target = holder->target;
        location_read_variable(activation, &target, &whole);
        copy_bits(object, 0, &whole, 8 * (size_t)holder->target_offset_bytes, OBJECT_BITS_MAX);
    } else if (object_bits(holder, offset_bits, 32, &address)) {
        read_memory(activation, (uint32_t)address, object);
    }
}

/* Fills in the caller's register `number`. A register that the callee may change is known only if it saved it. */
static void restore_register(const struct activation *callee, Dwarf_Frame *rules, int number, bool is_innermost,
                             struct activation *caller)
{
    Dwarf_Op storage[3], *ops;
    size_t count;
    struct object saved = {0};
    uint64_t value;
    if (dwarf_frame_register(rules, number, storage, &ops, &count) != 0) {
        return;
    }
    const bool kept = (CALLEE_SAVED >> number & 1) || (number == RA && is_innermost);
    if (number == SP) {
        set_number(&saved, callee->cfa, sizeof callee->cfa);
    } else if (count > 0) {
        evaluate((struct evaluation){callee}, ops, count, &saved);
    } else if (kept && (callee->known >> number & 1)) {
        set_number(&saved, callee->x[number], sizeof callee->x[number]);
    }
    if (object_bits(&saved, 0, 32, &value)) {
        caller->x[number] = (uint32_t)value;
        caller->known |= 1U << number;
    }
}

/* Finds the callee's CFA. False if its caller cannot be told. */
static bool step_out(struct activation *callee, bool is_innermost, struct activation *caller)
{
    *caller = (struct activation){callee->binary, callee->ram, .known = 1};
    Dwarf_CFI *cfi = dwarf_getcfi(binary_index(callee->binary)->dwarf);
    Dwarf_Frame *rules;
    if (cfi == NULL || dwarf_cfi_addrframe(cfi, callee->pc, &rules) != 0) {
        return false;
    }
    Dwarf_Op *ops;
    size_t count;
    struct evaluation evaluation = {callee};
    callee->has_cfa = dwarf_frame_cfa(rules, &ops, &count) == 0 && compute(&evaluation, ops, count, &callee->cfa);
    for (int number = 1; callee->has_cfa && number < 32; number++) {
        restore_register(callee, rules, number, is_innermost, caller);
    }
    free(rules);
    const bool found = caller->known >> RA & 1;
    caller->pc = caller->x[RA] - CALL_BYTES;
    caller->rule_pc = caller->x[RA] - 1;
    caller->known &= ~(1U << RA);
    return found;
}

size_t location_unwind(struct binary *binary, const struct core_snapshot *snapshot,
                       struct activation activations[ACTIVATIONS_MAX])
{
    activations[0] =
        (struct activation){binary, snapshot->ram, .pc = snapshot->pc, .rule_pc = snapshot->pc, .known = UINT32_MAX};
    memcpy(activations[0].x, snapshot->x, sizeof snapshot->x);
    size_t count = 1;
    struct activation caller;
    while (step_out(&activations[count - 1], count == 1, &caller) && count < ACTIVATIONS_MAX &&
           function_of(&caller) != NULL && !debug_is_assembly(function_of(&caller))) {
        activations[count] = caller;
        activations[count - 1].caller = &activations[count];
        count++;
    }
    return count;
}
