#include "generators/calls/form.h"

#include <string.h>
#include <xxhash.h>

enum { TRIES = 16, TRY_BYTES = 64 };

static uint64_t hash_of(const char *text, uint64_t seed)
{
    return XXH3_64bits_withSeed(text, strlen(text), seed);
}

/* A definition of that name draws a parameter that has no value of its own. */
static const char *default_of(const struct parameter *parameter, bool is_first, struct arena *arena)
{
    return strcmp(parameter->type, "other") == 0
               ? NULL
               : arena_format(arena, "%s_%s", is_first ? "first" : "any", parameter->type);
}

static bool is_assigned(const struct description *const *shared, const char *name)
{
    for (; *shared; shared++) {
        for (size_t i = 0; i < (*shared)->draw.count; i++) {
            const struct syntax *statement = &(*shared)->draw.operands[i];
            if (statement->kind == SYNTAX_ASSIGNMENT && statement->operands->text &&
                strcmp(statement->operands->text, name) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool can_drive(const struct overload *overload, const struct description *const *shared)
{
    bool can = overload->count > 0 && strcmp(overload->parameters->type, "tensor") == 0;
    for (const struct parameter *parameter = overload->parameters;
         can && parameter < overload->parameters + overload->count; parameter++) {
        can = !parameter->is_required || strcmp(parameter->type, "other") != 0 || is_assigned(shared, parameter->name);
    }
    return can;
}

const char *call_forms_add(const struct descriptions *descriptions, const struct signature *signature, bool is_named,
                           struct arena *arena, struct call_form **forms)
{
    const struct description **shared = arena_new(arena, arrlenu(descriptions->entries) + 1, sizeof(void *));
    struct call_form form = {signature, shared, .key = (uint32_t)hash_of(signature->op, 0)};
    const size_t before = arrlenu(*forms);
    const char *skip = NULL;
    for (const struct description *entry = descriptions->entries;
         entry < descriptions->entries + arrlen(descriptions->entries); entry++) {
        if (!description_has_op(entry, signature->op)) {
            continue;
        }
        skip = entry->skip ? entry->skip : skip;
        if (entry->call) {
            form.description = entry;
            arrput(*forms, form);
            form.key++;
        } else {
            *shared++ = entry;
        }
    }
    if (form.description || skip) {
        return form.description ? NULL : skip;
    }
    if (!is_named && !signature->has_golden && !descriptions_judgement(descriptions, signature->op).reference) {
        return "it has neither a description nor a golden function; name it in full to call it all the same";
    }
    for (form.overload = signature->overloads; form.overload < signature->overloads + signature->count;
         form.overload++, form.key++) {
        if (can_drive(form.overload, form.shared)) {
            arrput(*forms, form);
        }
    }
    return arrlenu(*forms) > before ? NULL : "it needs more than tensors and numbers, and has no description";
}

static struct value draw_parameter(struct evaluation *evaluation, const struct parameter *parameter, bool is_first)
{
    const char *name = evaluation_knows(evaluation, parameter->name) ? parameter->name
                       : parameter->is_required ? default_of(parameter, is_first, evaluation->arena)
                                                : NULL;
    const struct syntax use = {SYNTAX_NAME, name, .file = "the op's signature", .site = hash_of(parameter->name, 0)};
    return name ? evaluation_of(evaluation, &use) : (struct value){VALUE_OMITTED};
}

/* The first tensor is `x` to the definitions that draw the others. */
static struct value draw_overload(struct evaluation *evaluation, const struct call_form *form)
{
    const struct overload *overload = form->overload;
    struct value *arguments = arena_new(evaluation->arena, overload->count, sizeof *arguments);
    struct value call = {VALUE_CALL, .text = form->signature->op, .items = arguments};
    bool needs_keyword = false;
    for (size_t i = 0; i < overload->count; i++) {
        const struct parameter *parameter = &overload->parameters[i];
        struct value value =
            draw_parameter(evaluation, i == 0 ? &(struct parameter){"x", "tensor", true} : parameter, i == 0);
        evaluation_set(evaluation, i == 0 ? "x" : parameter->name, value);
        needs_keyword |= parameter->needs_keyword || !parameter->is_required;
        value.keyword = needs_keyword ? parameter->name : NULL;
        if (value.kind != VALUE_OMITTED) {
            arguments[call.count++] = value;
        }
    }
    return call;
}

bool call_form_draw(const struct call_form *form, const struct descriptions *descriptions, enum chip chip,
                    struct draws *draws, struct arena *arena, struct value *call, struct error *error)
{
    struct evaluation evaluation = {arena, error, draws, descriptions->definitions};
    evaluation_set(&evaluation, "op", (struct value){VALUE_NAME, .text = form->signature->op});
    evaluation_set(&evaluation, "chip", (struct value){VALUE_STRING, .text = chip_name(chip)});
    evaluation_set(&evaluation, "documented_dtypes", form->signature->dtypes);
    evaluation_set(&evaluation, "documented_layouts", form->signature->layouts);
    for (const struct description *const *shared = form->shared; *shared; shared++) {
        evaluation_of(&evaluation, &(*shared)->draw);
    }
    if (form->description) {
        evaluation_of(&evaluation, &form->description->draw);
    }
    *call = form->description ? evaluation_of(&evaluation, form->description->call) : draw_overload(&evaluation, form);
    call->kind = evaluation.has_failed ? VALUE_OMITTED : call->kind;
    arrfree(evaluation.variables);
    return !evaluation.has_failed || evaluation.is_rejected;
}

bool call_form_try(const struct call_form *form, const struct descriptions *descriptions, struct error *error)
{
    struct choices from = choices_from_seed(form->key);
    bool ok = true;
    for (unsigned turn = 0; ok && turn < TRIES; turn++) {
        uint8_t bytes[TRY_BYTES];
        for (size_t i = 0; i < sizeof bytes; i++) {
            bytes[i] = (uint8_t)choice_draw(&from, 256);
        }
        struct draws draws = {bytes, turn ? sizeof bytes : 0};
        struct arena arena = {0};
        struct value call;
        ok =
            call_form_draw(form, descriptions, turn % 2 ? CHIP_BLACKHOLE : CHIP_WORMHOLE, &draws, &arena, &call, error);
        arrfree(draws.made);
        arena_free(&arena);
    }
    return ok;
}

bool call_parse(const struct node *node, struct arena *arena, struct value *call, struct error *error)
{
    struct evaluation evaluation = {arena, error};
    struct syntax block;
    const char *source;
    if (!node_string(node, &source, error) || !syntax_parse(source, node->file, node->line, arena, &block, error)) {
        return false;
    }
    *call = evaluation_of(&evaluation, &block);
    arrfree(evaluation.variables);
    return !evaluation.has_failed &&
           ((call->kind == VALUE_CALL && text_starts_with(call->text, "ttnn.")) ||
            node_fail(node, error, "write it as ttnn.relu(tensor([32, 32], ttnn.bfloat16, ttnn.TILE_LAYOUT))",
                      "this is no call of a ttnn op"));
}
