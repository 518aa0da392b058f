#include "harness/calls/novelty.h"

#include <math.h>
#include <string.h>
#include <sys/param.h>
#include <xxhash.h>

#include "generators/calls/traits.h"

enum { PAIRED_TRAITS_MAX = 28, REFUSALS_MAX = 48, WAS_TAKEN = UINT8_MAX };
enum { OF_OP = 1, OF_FACTORY, OF_REFUSALS };

static uint64_t key_of(uint64_t scope, const char *text)
{
    return XXH3_64bits_withSeed(text, strlen(text), scope);
}

unsigned novelty_count(struct novelty *novelty, uint64_t key)
{
    uint8_t *count = &novelty->counts[choice_mix(key) % NOVELTY_COUNTS];
    const uint8_t before = *count;
    *count = before < WAS_TAKEN - 1 ? before + 1 : before;
    return before;
}

struct weighing {
    struct novelty *novelty;
    bool counts;
    bool is_first; /* of its op, or of a factory */
    double sum;
};

static bool weigh(struct weighing *weighing, uint64_t key, double weight)
{
    const double count = weighing->counts ? novelty_count(weighing->novelty, key)
                                          : weighing->novelty->counts[choice_mix(key) % NOVELTY_COUNTS];
    weighing->sum += weight / ((1 + count) * (1 + count));
    return count == 0;
}

/* The operands' dtypes and layouts, and which are sharded and how coarsely, choose most of a factory's variants. */
static bool is_of_operands(const char *trait)
{
    static const char *const kinds[] = {"tiled", "row-major", "sharded", "large shards"};
    const char *word = trait + strspn(trait, "-0123456789.");
    bool is = text_starts_with(word, "bfloat") || text_starts_with(word, "float") || text_starts_with(word, "int") ||
              text_starts_with(word, "uint");
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        is |= strcmp(word, kinds[i]) == 0;
    }
    return is && !strchr(word, '=');
}

/* A program's count of circular buffers tells many of its variants apart. */
static bool weigh_program(struct weighing *weighing, const struct call_program *program, const uint64_t *traits,
                          size_t count, uint64_t operands)
{
    const uint64_t factory = key_of(OF_FACTORY, program->factory);
    const size_t paired = count < PAIRED_TRAITS_MAX ? count : PAIRED_TRAITS_MAX;
    weighing->is_first |= weigh(weighing, factory, 100);
    weigh(weighing, factory + choice_mix(operands), 8);
    for (size_t i = 0; i < count; i++) {
        weigh(weighing, factory + traits[i], 1);
        for (size_t j = 0; i < paired && j < i; j++) {
            weigh(weighing, factory + (traits[i] ^ traits[j]), 1.0 / (double)paired);
        }
    }
    return weigh(weighing, factory + program->buffers + 1, 20);
}

static bool weigh_call(struct weighing *weighing, const struct call_trial *plan)
{
    struct arena arena = {0};
    const char **words = call_traits(plan->call, &arena);
    const size_t count = arrlenu(words);
    const uint64_t op = key_of(OF_OP, plan->call->text);
    uint64_t *traits = arena_new(&arena, count + 1, sizeof *traits);
    uint64_t operands = 0;
    bool is_new = false;
    weighing->is_first = weigh(weighing, op, 100);
    for (size_t i = 0; i < count; i++) {
        traits[i] = key_of(0, words[i]);
        operands += is_of_operands(words[i]) ? traits[i] : 0;
        weigh(weighing, op + traits[i], i == 0 || strstr(words[i], "edges") ? 4 : 0.1);
    }
    weigh(weighing, op + traits[0] + plan->chip + 1, 1);
    for (size_t i = 0; i < arrlenu(plan->programs); i++) {
        bool is_repeat = false;
        for (size_t j = 0; j < i; j++) {
            is_repeat |= strcmp(plan->programs[i].factory, plan->programs[j].factory) == 0;
        }
        is_new |= !is_repeat && weigh_program(weighing, &plan->programs[i], traits, count, operands);
    }
    arrfree(words);
    arena_free(&arena);
    return is_new;
}

double novelty_of(struct novelty *novelty, const struct call_trial *plan)
{
    struct weighing weighing = {novelty};
    weigh_call(&weighing, plan);
    return weighing.is_first ? INFINITY : weighing.sum / (1 + (double)arrlenu(plan->programs));
}

bool novelty_add(struct novelty *novelty, const struct call_trial *plan)
{
    return weigh_call(&(struct weighing){novelty, true}, plan);
}

static size_t refusals_at(const struct value *call, const char *trait)
{
    return choice_mix(key_of(key_of(OF_REFUSALS, call->text), trait)) % NOVELTY_COUNTS;
}

/* Until ttnn has taken some call of the op, a refusal says nothing of any one trait. */
void novelty_learn(struct novelty *novelty, const struct call_trial *plan)
{
    const struct value *call = plan->call;
    const bool is_taken = !plan->refusal && !plan->mistake;
    const unsigned refusals = plan->has_crashed ? REFUSALS_MAX / 2 : 1;
    struct arena arena = {0};
    const char **traits = call_traits(call, &arena);
    arrput(traits, "");
    for (size_t i = 0; i < arrlenu(traits) && (is_taken || novelty->counts[refusals_at(call, "")] == WAS_TAKEN); i++) {
        uint8_t *count = &novelty->counts[refusals_at(call, traits[i])];
        *count = is_taken ? WAS_TAKEN : *count == WAS_TAKEN ? *count : (uint8_t)MIN(*count + refusals, REFUSALS_MAX);
    }
    arrfree(traits);
    arena_free(&arena);
}

bool novelty_is_hopeless(const struct novelty *novelty, const struct value *call)
{
    struct arena arena = {0};
    const char **traits = call_traits(call, &arena);
    bool is_hopeless = false;
    for (size_t i = 0; i < arrlenu(traits); i++) {
        is_hopeless |= novelty->counts[refusals_at(call, traits[i])] == REFUSALS_MAX;
    }
    arrfree(traits);
    arena_free(&arena);
    return is_hopeless;
}
