/* The language of op calls and their descriptions, the shrinker, and traits. */
#include <string.h>

#include "base/data.h"
#include "generators/calls/form.h"
#include "generators/calls/traits.h"
#include "tests/support/suite.h"

enum { DRAW_BYTES = 128 };

static struct arena arena;

/* The value as text, or else the error's place and cause. */
static const char *outcome_of(const char *source, struct value *value)
{
    struct error error = {0};
    struct syntax block;
    struct draws draws = {0};
    struct evaluation evaluation = {&arena, &error, &draws};
    const bool parses = syntax_parse(source, "here", 1, &arena, &block, &error);
    *value = parses ? evaluation_of(&evaluation, &block) : (struct value){0};
    arrfree(evaluation.variables);
    return evaluation.is_rejected             ? "given up"
           : !parses || evaluation.has_failed ? arena_format(&arena, "%s: %s", error.place, error.cause)
                                              : value_text(value, &arena);
}

static const char *const expressions[][2] = {
    {"[-7 // 2, -7 % 3, 7 / 2, 2 + 3 * 4 - 1, 1e-5]", "[-4, 2, 3.5, 13, 1e-05]"},
    {"a = [1]\na[::]", "here:2: a name or a value is missing at ':]'"},
    {"a, b = 1, [2, 3]\n[a] * 2 + b[-1:]", "[1, 1, 3]"},
    {"[i * i for i in range(5) if not i in [1, 3]]", "[0, 4, 16]"},
    {"[0 or 5, 2 and 0, 1 < 2, sum([1, 2]), prod([]), min(3, 2, 4), max(1, 2.5)]", "[5, 0, True, 3, 1, 2, 2.5]"},
    {"ttnn.f(1, omit, b=omit, c=None, d='x')", "ttnn.f(1, c=None, d=\"x\")"},
    {"x = tensor([1, 2], ttnn.int32, ttnn.L, values=[0, 1])\n[x.shape, x.dtype, x.values, x.tile == omit]",
     "[[1, 2], ttnn.int32, [0, 1], True]"},
    {"[pick(3, 4), maybe(1), between(5, 9), choice([7, 8]), shuffled([1, 2, 3])]", "[3, None, 5, 7, [1, 2, 3]]"},
    {"require(1 > 2)", "given up"},
    {"between(2, 1)", "given up"},
    {"\n\n1 // 0", "here:3: this divides by zero"},
    {"open('x')", "here:1: 'open' has no value here"},
    {"[1, 2][2]", "here:1: the index is not in the list"},
    {"range(1000000)", "here:1: this list is too long"},
    {"4611686018427387904 * 2", "here:1: the result is too large"},
};

START_TEST(expressions_mean_what_they_do_in_python)
{
    struct value value;
    ck_assert_str_eq(outcome_of(expressions[_i][0], &value), expressions[_i][1]);
}
END_TEST

static void fill(uint8_t *bytes, struct choices *from)
{
    for (size_t i = 0; i < DRAW_BYTES; i++) {
        bytes[i] = (uint8_t)choice_draw(from, 256);
    }
}

/* Returns whether the choices made a call. */
static bool draws_and_reads_back(const struct call_form *form, const struct descriptions *descriptions,
                                 struct choices *from)
{
    struct arena own = {0};
    struct error error = {0};
    uint8_t bytes[DRAW_BYTES];
    struct draws draws = {bytes, sizeof bytes};
    struct value call, again;
    fill(bytes, from);
    ck_assert_msg(call_form_draw(form, descriptions, (enum chip)(bytes[0] % 2), &draws, &own, &call, &error),
                  "%s: %s: %s", form->signature->op, error.place, error.cause);
    if (call.kind == VALUE_CALL) {
        const struct node node = {NODE_SCALAR, .scalar = value_text(&call, &own), .file = "here", .line = 1};
        ck_assert_msg(call_parse(&node, &own, &again, &error), "%s: %s", node.scalar, error.cause);
        ck_assert_str_eq(value_text(&again, &own), node.scalar);
    }
    arrfree(draws.made);
    arena_free(&own);
    return call.kind == VALUE_CALL;
}

START_TEST(every_shipped_description_draws_calls_that_read_back)
{
    struct descriptions descriptions = {0};
    struct error error = {0};
    struct choices from = choices_from_seed(1);
    ck_assert_msg(descriptions_read(&descriptions, arena_format(&arena, "%s/corpora/ops", data_folder()), &error),
                  "%s: %s", error.place, error.cause);
    for (const struct description *entry = descriptions.entries; entry <= &arrlast(descriptions.entries); entry++) {
        for (size_t i = 0; entry->call && i < node_length(entry->ops); i++) {
            char *op = arena_string(&arena, node_at(entry->ops, i)->scalar);
            for (char *star = op; (star = strchr(star, '*'));) {
                *star = 'x';
            }
            const struct signature signature = {op, .dtypes = {VALUE_LIST}, .layouts = {VALUE_LIST}};
            struct call_form *forms = NULL;
            unsigned drawn = 0;
            call_forms_add(&descriptions, &signature, true, &arena, &forms);
            for (size_t turn = 0; turn < 30 * arrlenu(forms); turn++) {
                drawn += forms[turn / 30].description == entry &&
                         draws_and_reads_back(&forms[turn / 30], &descriptions, &from);
            }
            ck_assert_msg(drawn > 0, "%s", signature.op);
            arrfree(forms);
        }
    }
    descriptions_free(&descriptions);
}
END_TEST

struct trial {
    struct call_form form;
    struct descriptions descriptions;
    struct value call;
};

/* The fault needs a third argument of at least 4, and a fifth that is not the plainest. */
static bool fails(struct trial *trial, struct draws *draws)
{
    struct value call;
    ck_assert(
        call_form_draw(&trial->form, &trial->descriptions, CHIP_WORMHOLE, draws, &arena, &call, &(struct error){0}));
    const bool is_faulty = call.items[2].integer >= 4 && call.items[4].integer != 0;
    trial->call = is_faulty ? call : trial->call;
    return is_faulty;
}

static bool still_fails(void *context, const struct draw *given, struct draw **made)
{
    struct draws draws = {.given = given};
    const bool is_faulty = fails(context, &draws);
    if (!is_faulty) {
        arrfree(draws.made);
    }
    *made = draws.made;
    return is_faulty;
}

START_TEST(a_call_shrinks_to_what_its_fault_needs)
{
    static const struct signature signature = {"ttnn.f"};
    struct trial trial = {0};
    struct call_form *forms = NULL;
    struct choices from = choices_from_seed((uint64_t)_i);
    uint8_t bytes[DRAW_BYTES];
    struct draws draws = {bytes, sizeof bytes};
    ck_assert(descriptions_read(&trial.descriptions,
                                scratch_file("f.yaml", "llkfuzz: 1\ndefine: {n: 'between(0, 99)'}\n"
                                                       "describe: [{op: ttnn.f, call: 'n, n, n, n, n, n, n'}]\n"),
                                &(struct error){0}));
    call_forms_add(&trial.descriptions, &signature, true, &arena, &forms);
    trial.form = forms[0];
    do {
        ARRAY_CLEAR(draws.made);
        fill(bytes, &from);
    } while (!fails(&trial, &draws));
    draws_shrink(&draws.made, still_fails, &trial, &(bool){false});
    ck_assert_str_eq(value_text(&trial.call, &arena), "ttnn.f(0, 0, 4, 0, 1, 0, 0)");
    arrfree(draws.made);
    arrfree(forms);
    descriptions_free(&trial.descriptions);
}
END_TEST

static bool has_trait(const char *source, const char *trait)
{
    struct value call;
    outcome_of(source, &call);
    const char **traits = call_traits(&call, &arena);
    bool has = false;
    for (size_t i = 0; i < arrlenu(traits); i++) {
        has |= strcmp(traits[i], trait) == 0;
    }
    arrfree(traits);
    return has;
}

#define SHARDED(width)                                                                                                 \
    "ttnn.f(tensor([4, " #width "], ttnn.float32, ttnn.ROW_MAJOR_LAYOUT, memory_config=ttnn.MemoryConfig("             \
    "ttnn.L.WIDTH_SHARDED, ttnn.B.L1, ttnn.ShardSpec(ttnn.C([]), [4, 8], ttnn.O.ROW_MAJOR))), keepdim=True)"

START_TEST(traits_tell_ragged_shards_and_unaligned_rows_from_their_twins)
{
    ck_assert(has_trait(SHARDED(15), "ragged shard columns") && has_trait(SHARDED(15), "rows not of 16 bytes"));
    ck_assert(!has_trait(SHARDED(16), "ragged shard columns") && !has_trait(SHARDED(16), "rows not of 64 bytes"));
    ck_assert(has_trait(SHARDED(16), "WIDTH_SHARDED") && has_trait(SHARDED(16), "keepdim=True"));
}
END_TEST

void tests_add(TCase *tests)
{
    tcase_add_loop_test(tests, expressions_mean_what_they_do_in_python, 0, COUNT_OF(expressions));
    tcase_add_test(tests, every_shipped_description_draws_calls_that_read_back);
    tcase_add_loop_test(tests, a_call_shrinks_to_what_its_fault_needs, 0, 4);
    tcase_add_test(tests, traits_tell_ragged_shards_and_unaligned_rows_from_their_twins);
}
