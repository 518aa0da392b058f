/* Which init an op runs with. An op hardly says what it does: it starts the MOP, plays the replay buffer and reads the
 * SFPU's constants as the last init left them, and the hardware finds any of those as good as another. So the call
 * stack that left each is compared with the one that uses it. The library keeps an op and its init in one header, and
 * gives both the same template arguments. */
#include <string.h>

#include "base/text.h"
#include "oracles/mismatch/state.h"

/* The four sequences of LoadMacroConfig are in the slots of SFPCONFIG's numbers for them. */
enum { FIRST_MACRO_SEQUENCE = 4, FIRST_CONSTANT = 12, CONSTANTS = 7 << FIRST_CONSTANT };

enum relation {
    RELATION_UNKNOWN,
    RELATION_OWN_OP,
    RELATION_OTHER_VARIANT,
    RELATION_OTHER_OP,
    RELATION_OTHER_IF_USED, /* the init's header may have no op of its own */
};

static bool passes_through(const struct call_stack *call_stack, const char *file)
{
    for (size_t i = 0; i < call_stack->frame_count; i++) {
        if (call_stack->frames[i].file != NULL && strcmp(call_stack->frames[i].file, file) == 0) {
            return true;
        }
    }
    return false;
}

bool inits_share_api(const struct call_stack *a, const struct call_stack *b)
{
    return a->in_library && b->in_library && strcmp(a->entry.file, b->entry.file) == 0;
}

/* What follows the type's name in the outermost function of the site's header that has such a template argument. */
static const char *argument_of(const struct call_stack *call_stack, const char *type, size_t *length)
{
    for (size_t i = call_stack->frame_count; i-- > 0;) {
        const char *file = call_stack->frames[i].file, *arguments = strchr(call_stack->instances[i], '<');
        const char *named =
            file && arguments && strcmp(file, call_stack->site.file) == 0 ? strstr(arguments, type) : NULL;
        if (named != NULL) {
            *length = strcspn(named, ",>");
            return named;
        }
    }
    return NULL;
}

static bool differ_in(const struct call_stack *init, const struct call_stack *op, const char *type)
{
    size_t init_length, op_length;
    const char *of_init = argument_of(init, type, &init_length), *of_op = argument_of(op, type, &op_length);
    return of_init && of_op && (init_length != op_length || memcmp(of_init, of_op, op_length) != 0);
}

static bool is_other_variant(const struct call_stack *init, const struct call_stack *op)
{
    /* These choose the instructions of the MOP. */
    static const char *const types[] = {"EltwiseBinaryType", "EltwiseBinaryReuseDestType", "BroadcastType", "ReduceDim",
                                        "DataCopyType"};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (differ_in(init, op, types[i])) {
            return true;
        }
    }
    /* A tilize gives its mode to the packer's init alone. */
    return !inits_share_api(init, op) && differ_in(init, op, "PackMode");
}

/* These ops borrow the inits of others, and lend their own. */
static bool is_experimental(const struct call_stack *call_stack)
{
    return strstr(call_stack->site.file, "/experimental/") != NULL;
}

static enum relation relate(const struct call_stack *init, const struct call_stack *op)
{
    if (!init->in_library || !op->in_library) {
        return RELATION_UNKNOWN;
    }
    if (strcmp(init->site.file, op->site.file) == 0) {
        return is_other_variant(init, op) ? RELATION_OTHER_VARIANT : RELATION_OWN_OP;
    }
    if (passes_through(init, op->site.file) || passes_through(op, init->site.file)) {
        return RELATION_OWN_OP;
    }
    return is_experimental(op) ? RELATION_UNKNOWN : is_experimental(init) ? RELATION_OTHER_IF_USED : RELATION_OTHER_OP;
}

static enum relation relation_of(struct mismatch_oracle *oracle, const struct call_stack *init)
{
    const uint64_t key = (uint64_t)(uintptr_t)init * 0x9E3779B97F4A7C15U + (uintptr_t)oracle->run.at;
    uint32_t relation = index_map_get(&oracle->relations, key);
    if (relation == INDEX_NONE) {
        relation = relate(init, oracle->run.at);
        index_map_put(&oracle->relations, key, relation);
    }
    return (enum relation)relation;
}

static void check(struct mismatch_oracle *oracle, struct set_up *set_up, const char *what)
{
    if (set_up->by == NULL) {
        MISMATCH_REPORT(oracle, MISMATCH_NO_INIT, NULL, "uses %s, which no init in this kernel has set up", what);
        return;
    }
    const enum relation relation = relation_of(oracle, set_up->by);
    set_up->used |= relation == RELATION_OWN_OP;
    if (relation == RELATION_OTHER_VARIANT || relation == RELATION_OTHER_OP ||
        (relation == RELATION_OTHER_IF_USED && set_up->used)) {
        MISMATCH_REPORT(oracle, MISMATCH_OTHER_INIT, set_up->by, "uses %s as the init of another op left it", what);
    }
}

static void see_replay(struct mismatch_oracle *oracle, struct thread_set_up *thread, uint32_t word)
{
    const uint32_t start = field_of(word, 14, 5), length = field_of(word, 4, 6) ? field_of(word, 4, 6) : 64;
    if (field_of(word, 0, 1)) {
        thread->next_slot = start;
        thread->left_to_record = length;
        thread->runs_while_recording = field_of(word, 1, 1);
        return;
    }
    const struct call_stack *checked = NULL;
    for (uint32_t i = 0; i < length; i++) {
        struct set_up *slot = &thread->slots[(start + i) % REPLAY_SLOT_COUNT];
        if (i == 0 || slot->by != checked) {
            check(oracle, slot, "the replay buffer");
            checked = slot->by;
        }
    }
}

static void see_mop(struct mismatch_oracle *oracle, struct thread_set_up *thread, uint32_t word)
{
    enum { FIRST_INSTRUCTION = 2 };
    const size_t known = arrlenu(oracle->found);
    check(oracle, &thread->mop, "the MOP");
    /* Which words of the other template are played depends on its mask. */
    for (uint32_t i = FIRST_INSTRUCTION; field_of(word, 23, 1) && arrlenu(oracle->found) == known && i < MOP_WORD_COUNT;
         i++) {
        if (thread->mop_words[i] >> 24 == OP_REPLAY && !field_of(thread->mop_words[i], 0, 1)) {
            see_replay(oracle, thread, thread->mop_words[i]);
        }
    }
}

/* The SFPU's ops borrow each other's constants, within a header of the API. Math and pack may both drive it. */
static void check_constant(struct mismatch_oracle *oracle, uint32_t slot, const char *what)
{
    const enum thread thread = oracle->run.event->thread;
    struct set_up *own = &oracle->run.threads[thread].constants[slot];
    const bool is_shared =
        oracle->run.threads[thread == THREAD_MATH ? THREAD_PACK : THREAD_MATH].constants[slot].by != NULL;
    if (!is_shared && (own->by == NULL || relation_of(oracle, own->by) == RELATION_OWN_OP ||
                       !inits_share_api(own->by, oracle->run.at))) {
        check(oracle, own, what);
    }
}

static void see_lregs_read(struct mismatch_oracle *oracle, uint32_t lregs)
{
    static const char *const names[] = {"the SFPU's constant LReg 12", "the SFPU's constant LReg 13",
                                        "the SFPU's constant LReg 14"};
    for (uint32_t left = lregs & CONSTANTS; left != 0; left &= left - 1) {
        const uint32_t lreg = (uint32_t)__builtin_ctz(left);
        check_constant(oracle, lreg, names[lreg - FIRST_CONSTANT]);
    }
}

void inits_see_push(struct mismatch_oracle *oracle, uint32_t word)
{
    struct thread_set_up *thread = &oracle->run.threads[oracle->run.event->thread];
    const uint32_t opcode = word >> 24, target = field_of(word, 4, 4);
    if (thread->left_to_record > 0 && opcode != OP_MOP) {
        thread->left_to_record--;
        thread->slots[thread->next_slot++ % REPLAY_SLOT_COUNT] = (struct set_up){oracle->run.at};
        if (!thread->runs_while_recording) {
            return;
        }
    }
    if (opcode == OP_MOP) {
        see_mop(oracle, thread, word);
    } else if (opcode == OP_REPLAY) {
        see_replay(oracle, thread, word);
    } else if (opcode == OP_SFPCONFIG) {
        thread->constants[target] = (struct set_up){oracle->run.at};
    } else if (opcode == OP_SFPLOADMACRO) {
        check_constant(oracle, FIRST_MACRO_SEQUENCE + field_of(word, 22, 2), "the SFPU's LoadMacroConfig");
    } else if (opcode == OP_SFPMOV && !field_of(word, 3, 1) && target < FIRST_CONSTANT) {
        see_lregs_read(oracle, 1U << field_of(word, 8, 4));
    } else if (opcode >= OP_SFPMAD && opcode <= OP_SFPMUL && target < FIRST_CONSTANT) {
        see_lregs_read(oracle, 1U << field_of(word, 8, 4) | 1U << field_of(word, 12, 4) | 1U << field_of(word, 16, 4));
    }
}

void inits_see_unpack(struct mismatch_oracle *oracle, const struct work *work)
{
    struct set_up *tilize = &oracle->run.settings[SETTING_TILIZE],
                  *transpose = &oracle->run.settings[SETTING_TRANSPOSE];
    if (work->unit != UNIT_UNPACKER0 || work->discards) {
        return;
    }
    if (work->tile.tilizes && tilize->by != NULL && relation_of(oracle, tilize->by) == RELATION_OTHER_OP) {
        MISMATCH_REPORT(oracle, MISMATCH_UNPACKER_MODE, tilize->by,
                        "unpacks with the unpacker still set up to tilize (Tileize_mode)");
    }
    /* A copy and a transposition are one op to the unpacker, but for this bit. */
    if (work->tile.transposes && transpose->by != NULL) {
        if (inits_share_api(transpose->by, oracle->run.at)) {
            transpose->used = true;
        } else if (transpose->used && relation_of(oracle, transpose->by) != RELATION_UNKNOWN) {
            MISMATCH_REPORT(oracle, MISMATCH_UNPACKER_MODE, transpose->by,
                            "unpacks with the unpacker still set up to transpose (Haloize_mode)");
        }
    }
}
