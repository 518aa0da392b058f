/* form.h: the ways in which one of ttnn's ops can be called, and a call drawn from one. An op's forms are the calls
 * that its descriptions give or, if they give none, the overloads of its signature. Forms borrow the descriptions and
 * the signatures, and the rest lies in the caller's arena. */
#ifndef LLKFUZZ_GENERATORS_CALLS_FORM_H
#define LLKFUZZ_GENERATORS_CALLS_FORM_H

#include "base/chip.h"
#include "generators/calls/descriptions.h"

struct parameter {
    const char *name;
    const char *type; /* "tensor", "float", "int", "scalar" for either, "bool", or "other" */
    bool is_required, needs_keyword;
};

struct overload {
    const struct parameter *parameters;
    size_t count;
};

/* What ttnn says of an op. */
struct signature {
    const char *op;
    const struct overload *overloads;
    size_t count;
    struct value dtypes, layouts; /* lists of the names that its documentation gives; they may be empty */
    bool has_golden;
};

struct call_form {
    const struct signature *signature;
    const struct description *const *shared; /* those of the op that have no call, ended by NULL */
    const struct description *description;   /* NULL if there is an overload instead */
    const struct overload *overload;
    uint32_t key; /* names it in a fuzzer's input */
};

/* Appends the op's forms to an stb_ds array. Returns why there are none, or NULL. An op with no reference is driven
 * from its signature only if it `is_named`, since ttnn checks too little of what such ops are given. */
const char *call_forms_add(const struct descriptions *descriptions, const struct signature *signature, bool is_named,
                           struct arena *arena, struct call_form **forms);

/* `*call` is VALUE_OMITTED if the choices do not fit together. False if a description is wrong. */
bool call_form_draw(const struct call_form *form, const struct descriptions *descriptions, enum chip chip,
                    struct draws *draws, struct arena *arena, struct value *call, struct error *error);

/* Draws a few calls, so that a mistake in a description shows before a job starts. */
bool call_form_try(const struct call_form *form, const struct descriptions *descriptions, struct error *error);

/* Reads back a call that was written out. */
bool call_parse(const struct node *node, struct arena *arena, struct value *call, struct error *error);

#endif
