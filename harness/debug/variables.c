#include "harness/debug/variables.h"

#include <dwarf.h>
#include <inttypes.h>
#include <string.h>

#include "base/text.h"

enum { TYPE_DEPTH_MAX = 8, ELEMENTS_SHOWN_MAX = 16, DECIMAL_ONLY_MAX = 255 };

static void add_variable(struct variable **variables, enum variable_kind kind, Dwarf_Die *die)
{
    const char *name = dwarf_diename(die);
    if (name == NULL || (dwarf_hasattr_integrate(die, DW_AT_artificial) && strcmp(name, "this") != 0)) {
        return;
    }
    /* An inlined copy lists its variables in any order, and their declarations lie in the source's. */
    const struct variable variable = {kind, name, *die};
    const char *origin = debug_origin(die).addr;
    size_t at = arrlenu(*variables);
    arrput(*variables, variable);
    for (; at > 0 && (*variables)[at - 1].kind == kind &&
           (const char *)debug_origin(&(*variables)[at - 1].die).addr > origin;
         at--) {
        (*variables)[at] = (*variables)[at - 1];
    }
    (*variables)[at] = variable;
}

static void add_children(struct variable **variables, enum variable_kind kind, Dwarf_Die *holder, uint32_t pc,
                         unsigned line, unsigned depth)
{
    Dwarf_Die die;
    for (bool more = depth < NESTING_MAX && dwarf_child(holder, &die) == 0; more; more = debug_next_die(&die)) {
        const int tag = dwarf_tag(&die);
        const bool is_template = tag == DW_TAG_template_value_parameter || tag == DW_TAG_template_type_parameter;
        const bool is_local = tag == DW_TAG_variable && debug_number(&die, DW_AT_decl_line) < line;
        if (kind == VARIABLE_TEMPLATE ? is_template
            : kind == VARIABLE_LOCAL  ? is_local
                                      : tag == DW_TAG_formal_parameter) {
            add_variable(variables, kind, &die);
        } else if (kind == VARIABLE_LOCAL && tag == DW_TAG_lexical_block && dwarf_haspc(&die, pc) == 1) {
            add_children(variables, kind, &die, pc, line, depth + 1);
        }
    }
}

struct variable *variables_in_scope(const struct activation *activation, const struct frame *frame)
{
    struct variable *variables = NULL;
    if (frame->scope == 0) {
        return NULL;
    }
    Dwarf_Die *function = &binary_index(activation->binary)->scopes[frame->scope].die;
    Dwarf_Die declaration = *function;
    unsigned steps = 0;
    do {
        add_children(&variables, VARIABLE_TEMPLATE, &declaration, activation->pc, frame->place.line, 0);
    } while (variables == NULL && ++steps < NESTING_MAX && debug_step_to_origin(&declaration));
    add_children(&variables, VARIABLE_ARGUMENT, function, activation->pc, frame->place.line, 0);
    add_children(&variables, VARIABLE_LOCAL, function, activation->pc, frame->place.line, 0);
    return variables;
}

struct constant_search {
    const char *name;
    uint32_t value;
    bool found, ambiguous;
};

static void search_constants(struct constant_search *search, Dwarf_Die *holder, unsigned depth)
{
    Dwarf_Die die;
    for (bool more = depth < NESTING_MAX && dwarf_child(holder, &die) == 0; more; more = debug_next_die(&die)) {
        const char *name = dwarf_tag(&die) == DW_TAG_variable ? dwarf_diename(&die) : NULL;
        if (name && strcmp(name, search->name) == 0) {
            Dwarf_Attribute attribute;
            Dwarf_Word value = 0;
            search->ambiguous |=
                dwarf_formudata(dwarf_attr_integrate(&die, DW_AT_const_value, &attribute), &value) != 0 ||
                (search->found && search->value != (uint32_t)value);
            search->value = (uint32_t)value;
            search->found = true;
        } else if (dwarf_tag(&die) == DW_TAG_namespace) {
            search_constants(search, &die, depth + 1);
        }
    }
}

bool variables_find_constant(struct binary *binary, const char *name, uint32_t *value)
{
    Dwarf *dwarf = binary_index(binary)->dwarf;
    struct constant_search search = {name};
    Dwarf_Die unit;
    for (Dwarf_CU *cu = NULL; dwarf && dwarf_get_units(dwarf, cu, &cu, NULL, NULL, &unit, NULL) == 0;) {
        search_constants(&search, &unit, 0);
    }
    *value = search.value;
    return search.found && !search.ambiguous;
}

/* The type of `die`, without typedefs and qualifiers. */
static bool part_of(Dwarf_Die *die, size_t offset_bits, struct part *part)
{
    Dwarf_Word size_bytes = 0;
    *part = (struct part){.offset_bits = offset_bits};
    if (!debug_follow(die, DW_AT_type, &part->type) || dwarf_peel_type(&part->type, &part->type) != 0) {
        return false;
    }
    dwarf_aggregate_size(&part->type, &size_bytes);
    part->size_bits = dwarf_hasattr(die, DW_AT_bit_size) ? debug_number(die, DW_AT_bit_size) : 8 * size_bytes;
    return true;
}

bool part_of_variable(struct variable variable, struct part *part)
{
    return part_of(&variable.die, 0, part);
}

/* A base class counts as a member without a name. */
static bool part_of_member(Dwarf_Die *member, size_t holder_offset_bits, struct part *part)
{
    const int tag = dwarf_tag(member);
    const size_t offset_bits =
        8 * (size_t)debug_number(member, DW_AT_data_member_location) + debug_number(member, DW_AT_data_bit_offset);
    return (tag == DW_TAG_member || tag == DW_TAG_inheritance) && !dwarf_hasattr(member, DW_AT_declaration) &&
           !dwarf_hasattr(member, DW_AT_bit_offset) && part_of(member, holder_offset_bits + offset_bits, part);
}

bool part_select(struct part *part, const char *name)
{
    Dwarf_Die member;
    for (bool more = dwarf_child(&part->type, &member) == 0; more; more = debug_next_die(&member)) {
        const char *member_name = dwarf_diename(&member);
        if (member_name && strcmp(member_name, name) == 0) {
            return part_of_member(&member, part->offset_bits, part);
        }
    }
    return false;
}

static bool is_signed(struct part part)
{
    const uint32_t encoding = debug_number(&part.type, DW_AT_encoding);
    return encoding == DW_ATE_signed || encoding == DW_ATE_signed_char;
}

bool part_number(struct part part, const struct object *object, uint64_t *value)
{
    const int tag = dwarf_tag(&part.type);
    if ((tag != DW_TAG_base_type && tag != DW_TAG_enumeration_type) || part.size_bits == 0 ||
        debug_number(&part.type, DW_AT_encoding) == DW_ATE_float ||
        !object_bits(object, part.offset_bits, part.size_bits, value)) {
        return false;
    }
    if (is_signed(part) && *value >> (part.size_bits - 1)) {
        *value |= UINT64_MAX << (part.size_bits - 1);
    }
    return true;
}

const char *variables_show_number(uint64_t value, struct arena *arena)
{
    return value > DECIMAL_ONLY_MAX ? arena_format(arena, "%" PRIu64 " (0x%" PRIX64 ")", value, value)
                                    : arena_format(arena, "%" PRIu64, value);
}

/* The name of the type of `die`. */
static const char *type_name(Dwarf_Die *die, unsigned depth, struct arena *arena)
{
    static const struct {
        int tag;
        const char *before, *after;
    } decorations[] = {
        {DW_TAG_const_type, "", ""},      {DW_TAG_volatile_type, "volatile ", ""},  {DW_TAG_pointer_type, "", "*"},
        {DW_TAG_reference_type, "", "&"}, {DW_TAG_rvalue_reference_type, "", "&&"}, {DW_TAG_array_type, "", "[]"},
        {DW_TAG_restrict_type, "", ""},
    };
    Dwarf_Die type;
    if (depth == TYPE_DEPTH_MAX || !debug_follow(die, DW_AT_type, &type)) {
        return depth == 0 || depth == TYPE_DEPTH_MAX ? TRIAGE_UNKNOWN : "void";
    }
    for (size_t i = 0; i < COUNT_OF(decorations); i++) {
        if (decorations[i].tag == dwarf_tag(&type)) {
            return arena_format(arena, "%s%s%s", decorations[i].before, type_name(&type, depth + 1, arena),
                                decorations[i].after);
        }
    }
    const char *name = dwarf_diename(&type);
    return name ? arena_string(arena, name) : "(unnamed)";
}

struct viewer {
    const struct activation *activation;
    struct arena *arena;
};

static const char *show(struct viewer viewer, struct part part, const struct object *object, unsigned depth);

static const char *show_scalar(struct part part, const struct object *object, struct arena *arena)
{
    const uint32_t encoding = debug_number(&part.type, DW_AT_encoding);
    uint64_t value;
    if (encoding == DW_ATE_float && part.size_bits == 32 && object_bits(object, part.offset_bits, 32, &value)) {
        const union {
            uint32_t bits;
            float number;
        } single = {(uint32_t)value};
        return arena_format(arena, "%.9g", single.number);
    }
    if (!part_number(part, object, &value)) {
        return TRIAGE_UNKNOWN;
    }
    Dwarf_Die enumerator;
    for (bool more = dwarf_child(&part.type, &enumerator) == 0; more; more = debug_next_die(&enumerator)) {
        if (part.size_bits <= 32 && debug_number(&enumerator, DW_AT_const_value) == (uint32_t)value &&
            dwarf_diename(&enumerator)) {
            const char *scope = dwarf_hasattr(&part.type, DW_AT_enum_class) ? dwarf_diename(&part.type) : NULL;
            return arena_format(arena, "%s%s%s", scope ? scope : "", scope ? "::" : "", dwarf_diename(&enumerator));
        }
    }
    if (encoding == DW_ATE_boolean && value <= 1) {
        return value ? "true" : "false";
    }
    return is_signed(part) && value >> 63 ? arena_format(arena, "%" PRId64, (int64_t)value)
                                          : variables_show_number(value, arena);
}

/* A struct's members or an array's elements. It is unknown as a whole if each of them is. */
struct list {
    struct text text;
    bool any_known;
};

static void list_add(struct list *list, const char *name, const char *value)
{
    text_add(&list->text, "%s%s%s%s", list->text.size > 0 ? ", " : "", name ? name : "", name ? " = " : "", value);
    list->any_known |= strcmp(value, TRIAGE_UNKNOWN) != 0;
}

static const char *list_finish(struct list *list, const char *ending, struct arena *arena)
{
    const char *shown = list->any_known || list->text.size == 0
                            ? arena_format(arena, "{%s%s}", text_string(&list->text), ending)
                            : TRIAGE_UNKNOWN;
    text_free(&list->text);
    return shown;
}

static const char *show_members(struct viewer viewer, struct part whole, const struct object *object, unsigned depth)
{
    struct list list = {0};
    Dwarf_Die member;
    for (bool more = dwarf_child(&whole.type, &member) == 0; more; more = debug_next_die(&member)) {
        struct part part;
        if (part_of_member(&member, whole.offset_bits, &part)) {
            list_add(&list, dwarf_diename(&member), show(viewer, part, object, depth + 1));
        }
    }
    return list_finish(&list, "", viewer.arena);
}

/* The elements of all dimensions, in a row. */
static const char *show_elements(struct viewer viewer, struct part whole, const struct object *object, unsigned depth)
{
    struct part element;
    if (!part_of(&whole.type, whole.offset_bits, &element) || element.size_bits == 0) {
        return TRIAGE_UNKNOWN;
    }
    struct list list = {0};
    const size_t count = whole.size_bits / element.size_bits;
    for (size_t i = 0; i < count && i < ELEMENTS_SHOWN_MAX; i++, element.offset_bits += element.size_bits) {
        list_add(&list, NULL, show(viewer, element, object, depth + 1));
    }
    return list_finish(&list, count > ELEMENTS_SHOWN_MAX ? ", ..." : "", viewer.arena);
}

/* A reference shows what it refers to, and a pointer its address. A struct's references are not followed, since they
 * may lead back to it. */
static const char *show_indirect(struct viewer viewer, struct part pointer, const struct object *object, unsigned depth)
{
    uint64_t address;
    struct part part;
    if (dwarf_tag(&pointer.type) == DW_TAG_pointer_type || depth > 0) {
        return object_bits(object, pointer.offset_bits, 32, &address)
                   ? arena_format(viewer.arena, "0x%08" PRIX64, address)
                   : TRIAGE_UNKNOWN;
    }
    struct object target;
    location_read_target(viewer.activation, object, pointer.offset_bits, &target);
    return part_of(&pointer.type, 0, &part) ? show(viewer, part, &target, depth + 1) : TRIAGE_UNKNOWN;
}

static const char *show(struct viewer viewer, struct part part, const struct object *object, unsigned depth)
{
    switch (depth < TYPE_DEPTH_MAX && !dwarf_hasattr(&part.type, DW_AT_declaration) ? dwarf_tag(&part.type) : 0) {
    case DW_TAG_base_type:
    case DW_TAG_enumeration_type:
        return show_scalar(part, object, viewer.arena);
    case DW_TAG_structure_type:
    case DW_TAG_class_type:
    case DW_TAG_union_type:
        return show_members(viewer, part, object, depth);
    case DW_TAG_array_type:
        return show_elements(viewer, part, object, depth);
    case DW_TAG_pointer_type:
    case DW_TAG_reference_type:
    case DW_TAG_rvalue_reference_type:
        return show_indirect(viewer, part, object, depth);
    default:
        return TRIAGE_UNKNOWN;
    }
}

struct triage_variable variable_describe(const struct activation *activation, struct variable variable,
                                         struct arena *arena)
{
    const char *name = arena_string(arena, variable.name), *type = type_name(&variable.die, 0, arena);
    if (dwarf_tag(&variable.die) == DW_TAG_template_type_parameter) {
        return (struct triage_variable){variable.kind, "typename", name, type};
    }
    struct object object;
    struct part part;
    location_read_variable(activation, &variable.die, &object);
    const char *value =
        part_of_variable(variable, &part) ? show((struct viewer){activation, arena}, part, &object, 0) : TRIAGE_UNKNOWN;
    return (struct triage_variable){variable.kind, type, name, value};
}
