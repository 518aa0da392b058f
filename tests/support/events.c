#include "tests/support/events.h"

enum { DEST_ROWS_AT_ONCE = 8 };

static const struct field_name names[] = {
    [PACK_MODE] = {"PCK_DEST_RD_CTRL_Mode", 10, 0xF},
    [PACK_ROUNDING] = {"PCK_DEST_RD_CTRL_Rounding", 10, 0xF0},
    [SRCA_FORMAT] = {"ALU_FORMAT_SPEC_REG0_SrcA", 11, 0xF},
    [DEST_FORMAT] = {"ALU_FORMAT_SPEC_REG2_Dstacc", 11, 0xF0},
    [SRCB_FORMAT] = {"ALU_FORMAT_SPEC_REG1_SrcB", 11, 0xF00},
    [UNPACK_MODE] = {"THCON_SEC0_REG2_Haloize_mode", 12, 0xF},
    [RELU] = {"STACC_RELU_ApplyRelu", 13, 0xF},
    [PACK_STRIDE] = {"PCK0_ADDR_CTRL_XY_REG_0_Ystride", 14, 0xF},
};

struct playing {
    struct watch *watch;
    enum thread thread;
    struct origin origins[THREAD_COUNT];
    uint32_t pushes[THREAD_COUNT], calls, words[BANK_SLOTS];
    struct wait waits[THREAD_COUNT]; /* pending */
    uint32_t semaphores[8];
};

/* Kept where the leak checker sees them. */
static struct arena arena;
static struct fields *fields;
static struct watch **watches;

static void emit(struct playing *playing, struct event event)
{
    event.thread = playing->thread;
    event.push = playing->pushes[playing->thread];
    watch_see(playing->watch, &event, playing->origins[playing->thread]);
}

static void pass_gate(struct playing *playing, uint32_t opcode)
{
    playing->pushes[playing->thread]++;
    emit(playing, (struct event){EVENT_PUSH, .by_risc = true, .word = opcode << 24});
    if (playing->waits[playing->thread].blocks != 0) {
        emit(playing, (struct event){EVENT_WAIT_OVER, .wait = playing->waits[playing->thread]});
        emit(playing, (struct event){EVENT_DRAIN, .wait = playing->waits[playing->thread]});
        playing->waits[playing->thread] = (struct wait){0};
    }
    emit(playing, (struct event){EVENT_INSTRUCTION, .word = opcode << 24});
}

static void enter_function(struct playing *playing, enum thread thread)
{
    struct call_stack *call_stack = arena_new(&arena, 1, sizeof *call_stack);
    const struct place place = {"library.h", ++playing->calls, arena_format(&arena, "function_%u", playing->calls)};
    *call_stack = (struct call_stack){&call_stack->site, NULL, 1, place, place, playing->calls, playing->calls, true};
    playing->origins[thread].call_stack = call_stack;
    playing->origins[thread].call++;
}

static void begin_op(struct playing *playing, uint8_t step, bool begins_kernel)
{
    for (enum thread thread = 0; thread < THREAD_COUNT; thread++) {
        struct origin *origin = &playing->origins[thread];
        *origin = (struct origin){NULL,          origin->call, (uint8_t)thread,
                                  PHASE_EXECUTE, step,         begins_kernel ? step : origin->kernel};
        enter_function(playing, thread);
    }
    if (begins_kernel) {
        watch_begin(playing->watch, step == 0);
    }
}

static void write_config(struct playing *playing, const struct act *act)
{
    const struct field_name *field = &names[act->a];
    const uint32_t mask = act->kind == ACT_RMW ? field->mask : UINT32_MAX, old_value = playing->words[field->word];
    const enum config_route route = act->kind == ACT_RMW     ? ROUTE_RMWCIB
                                    : act->kind == ACT_WRCFG ? ROUTE_WRCFG
                                                             : ROUTE_RISC;
    playing->words[field->word] = (old_value & ~mask) | act->b << __builtin_ctz(field->mask);
    emit(playing, (struct event){EVENT_CONFIG_WRITE, .by_risc = route == ROUTE_RISC,
                                 .config = {route, 0, field->word, mask, old_value, playing->words[field->word]}});
}

static void hand_over(struct playing *playing, enum event_kind kind, enum handover_action action, uint32_t index,
                      bool by_risc)
{
    uint32_t value = 0;
    if (kind == EVENT_SEMAPHORE) {
        value = playing->semaphores[index] += (uint32_t)((action == HANDOVER_GIVE) - (action == HANDOVER_TAKE));
    }
    emit(playing, (struct event){kind, .by_risc = by_risc, .handover = {action, index, value}});
}

static void play_in_queue(struct playing *playing, const struct act *act)
{
    pass_gate(playing, act->kind == ACT_WORK ? act->a : 0x02);
    if (act->kind == ACT_WORK) {
        const enum register_file file = act->b == UNIT_UNPACKER0 ? FILE_SRCA : FILE_DEST;
        emit(playing, (struct event){EVENT_WORK,
                                     .work = {act->b, true, .file = file, .row = act->c, .rows = DEST_ROWS_AT_ONCE}});
    } else if (act->kind == ACT_RMW || act->kind == ACT_WRCFG) {
        write_config(playing, act);
    } else if (act->kind == ACT_WAIT) {
        playing->waits[playing->thread] = (struct wait){BLOCK_ALL, act->a, act->b};
        emit(playing, (struct event){EVENT_WAIT, .wait = playing->waits[playing->thread]});
    } else if (act->kind == ACT_POST || act->kind == ACT_GET) {
        hand_over(playing, EVENT_SEMAPHORE, act->kind == ACT_POST ? HANDOVER_GIVE : HANDOVER_TAKE, act->a, false);
    } else if (act->kind == ACT_GIVE || act->kind == ACT_RELEASE) {
        hand_over(playing, EVENT_SOURCE_BANK, act->kind == ACT_GIVE ? HANDOVER_GIVE : HANDOVER_TAKE, 0, false);
    } else if (act->kind == ACT_LOCK || act->kind == ACT_UNLOCK) {
        hand_over(playing, EVENT_MUTEX, act->kind == ACT_UNLOCK ? HANDOVER_GIVE : HANDOVER_TAKE, 0, false);
    }
}

static void play(struct playing *playing, const struct act *act)
{
    switch (act->kind) {
    case ACT_THREAD:
        playing->thread = act->a;
        break;
    case ACT_CALL:
        enter_function(playing, playing->thread);
        break;
    case ACT_OP:
        begin_op(playing, (uint8_t)(playing->origins[0].step + 1), act->b);
        break;
    case ACT_STORE:
        write_config(playing, act);
        break;
    case ACT_LOAD:
        emit(playing,
             (struct event){EVENT_CONFIG_READ, .by_risc = true, .config = {ROUTE_RISC, 0, names[act->a].word}});
        break;
    case ACT_SYNC:
        emit(playing, (struct event){EVENT_SYNC, .by_risc = true, .wait = {.conditions = UNTIL_UNITS_EMPTY}});
        break;
    case ACT_POLL:
        hand_over(playing, EVENT_SEMAPHORE, HANDOVER_READ, act->a, true);
        break;
    case ACT_SEND:
    case ACT_RECEIVE:
        hand_over(playing, EVENT_MAILBOX, act->kind == ACT_SEND ? HANDOVER_GIVE : HANDOVER_TAKE, act->a, true);
        break;
    default:
        play_in_queue(playing, act);
    }
}

struct watch *events_watch(const struct act *acts, enum act_twin twin, bool strict)
{
    fields = fields ? fields : fields_new(CHIP_WORMHOLE, (struct field_map){names, COUNT_OF(names)});
    struct playing playing = {watch_new(fields, NULL, strict), THREAD_PACK};
    arrput(watches, playing.watch);
    playing.watch->dest = arena_new(&arena, 1, sizeof *playing.watch->dest);
    begin_op(&playing, 0, true);
    for (const struct act *act = acts; act->kind != ACT_END; act++) {
        if (act->only == IN_BOTH || act->only == twin) {
            play(&playing, act);
        }
    }
    watch_end(playing.watch, 0);
    return playing.watch;
}
