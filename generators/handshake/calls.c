#include "generators/handshake/calls.h"

#include "arch/noc/grid.h"
#include "base/memory.h"

enum { SHORT_BYTES = 64, WORD_BYTES = 4, LONG_PACKETS = 2 };

#define QUASAR_HEADERS "tt_metal/hw/inc/internal/tt-2xx/quasar/"

#define AS_INFO(name, kind, traits) {#name, kind, traits},
const struct call_info call_infos[CALL_COUNT] = {CALLS(AS_INFO)};

/* Each costs a compile, so the two NoC modes, the two RISCs and the two NoCs share two. Quasar has one for each
 * version of its NoC API. */
static const struct call_build builds[] = {
    {CHIP_WORMHOLE, NOT_WORMHOLE, "brisc", "", 0},
    {CHIP_WORMHOLE, NOT_WORMHOLE | NOT_DYNAMIC, "ncrisc", "", 1},
    {CHIP_BLACKHOLE, NOT_BLACKHOLE, "brisc", "", 0},
    {CHIP_BLACKHOLE, NOT_BLACKHOLE | NOT_DYNAMIC, "ncrisc", "", 1},
    {CHIP_QUASAR, NOT_OVERLAY, "dm2", "", 0},
    {CHIP_QUASAR, NOT_V1, "dm2", "NOC_API_V1: 1", 0, QUASAR_HEADERS "noc_nonblocking_api.h", "defined(NOC_API_V1)",
     "this tree does not let a build choose the NoC API V1"},
    {CHIP_QUASAR, NOT_OVERLAY, "dm7",
     "NOC_API_V3: 1, NOC_ATT_ENABLED: 1, NOC_ATT_CONFIG_GRENDEL_QSR1: 1, TT_TA_ADDRGEN_DISABLE: 1", 0,
     QUASAR_HEADERS "noc/att/configs/grendel_qsr1_att_config.h", "ATT_NODE_ID_OFFSET_X",
     "this tree has no NoC API V3, or one from before its address map was complete"},
};

const struct call_build *call_build_at(size_t index)
{
    return index < COUNT_OF(builds) ? &builds[index] : NULL;
}

static bool is_dynamic(const struct call_build *build)
{
    return build->left_out & NOT_DYNAMIC;
}

/* The model knows neither its longer packets nor its multicasts from inside the rectangle. */
static bool is_v1(const struct call_build *build)
{
    return build->left_out & NOT_V1;
}

bool call_build_has_tensors(const struct call_build *build)
{
    return build->chip == CHIP_QUASAR ? !is_v1(build) : is_dynamic(build);
}

bool call_exists(const struct call_case *description)
{
    const unsigned traits = call_infos[description->call].traits;
    return !(traits & description->build->left_out) && (!(traits & IS_WHOLE) || description->wait == WAIT_NOT) &&
           !(description->wait == WAIT_SENT_AT_COUNT && is_dynamic(description->build));
}

bool call_targets_register(const struct call_case *description)
{
    const unsigned traits = call_infos[description->call].traits;
    return (traits & TO_REGISTER) ||
           ((traits & TO_REGISTER_ON_BLACKHOLE) && description->build->chip == CHIP_BLACKHOLE);
}

/* Each wait comes with another length: a whole number of packets or of L1's units, or some words more or fewer. It also
 * starts at another word of a unit. */
struct call_operands call_operands(const struct call_case *description)
{
    static const uint32_t shortfalls[] = {0, 12, SHORT_BYTES, 60, 28};
    const struct call_info *info = &call_infos[description->call];
    const uint32_t shortfall = shortfalls[description->wait % COUNT_OF(shortfalls)];
    struct call_operands operands = {WORD_BYTES, info->kind == SENDS_ATOMIC ? 0 : SHORT_BYTES,
                                     !(info->traits & IS_LOOPBACK) || is_v1(description->build),
                                     WORD_BYTES * description->wait % NOC_L1_ALIGNMENT};
    if ((info->traits & IS_LONG) && !is_v1(description->build)) {
        operands.stride = LONG_PACKETS * noc_grid(description->build->chip)->packet_bytes + SHORT_BYTES;
        operands.bytes = operands.stride - shortfall;
    } else if (info->kind < SENDS_INLINE && !(info->traits & IS_WORD)) {
        operands.bytes = SHORT_BYTES - shortfall % SHORT_BYTES;
    }
    return operands;
}

/* One that nothing orders after the call's own transfers (N-ORD-2, N-ORD-4, N-ORD-7), so that only the wait does. */
static enum call_signal signal_of(const struct call_info *info)
{
    if (info->kind == SENDS_ATOMIC) {
        return TELL_BY_WRITE;
    }
    return info->kind == SENDS_WRITE && (info->traits & IS_MULTICAST) ? TELL_BY_REGISTER : TELL_BY_ATOMIC;
}

#define AS_EXPRESSION(name) const char *name;
#define SAY(...) arena_format(&arena, __VA_ARGS__)

static void write_kernel(const struct call_case *description, enum call_role role, const char *columns,
                         struct text *text)
{
    const struct call_build *build = description->build;
    const struct call_info *info = &call_infos[description->call];
    const struct call_operands operands = call_operands(description);
    const uint32_t first = operands.first_receiver;
    struct arena arena = {0};
    const struct {
        CALL_ARGUMENTS(AS_EXPRESSION)
    } arguments = {
        .role = SAY("%d", role),
        .call = SAY("%d", description->call),
        .wait = SAY("%d", description->wait),
        .uses = SAY("%u", description->uses),
        .signal = SAY("%d", signal_of(info)),
        .bytes = SAY("%u", operands.bytes),
        .stride = SAY("%u", operands.stride),
        .to_register = SAY("%d", call_targets_register(description)),
        .copies = SAY("%u", info->traits & IS_MULTICAST ? CALL_RECEIVERS + 1 - first : 0),
        .near = SAY("addr(near) + %u", operands.start),
        .far = SAY("addr(far) + %u", operands.start),
        .one = "id(one)",
        .flag = "id(flag)",
        /* NoC 1 runs the other way, so its rectangles start at the high corner. */
        .x0 = SAY("noc_x(%u)", build->noc == 0 ? first : CALL_RECEIVERS),
        .x1 = SAY("noc_x(%u)", build->noc == 0 ? CALL_RECEIVERS : first),
        .peer_x = "noc_x(1)",
        .y = "noc_y(0)",
    };
    const char *separator = "";
    text_add(text,
             "  - source: llkfuzz:generators/kernels/noc/calls.cpp\n    processor: %s\n    cores: {x: %s, y: 0}\n"
             "    defines: {LEFT_OUT: %u, %s}\n    compile_args: [0, %d]\n    args: [",
             build->processor, columns, build->left_out, build->defines, SHORT_BYTES);
#define WRITE_ARGUMENT(name)                                                                                           \
    text_add(text, "%s%s", separator, arguments.name);                                                                 \
    separator = ", ";
    CALL_ARGUMENTS(WRITE_ARGUMENT)
    text_add(text, "]\n");
    arena_free(&arena);
}

void call_write(const struct call_case *description, struct text *text)
{
    const struct call_info *info = &call_infos[description->call];
    const bool counts = info->kind == SENDS_ATOMIC; /* from zero */
    const uint32_t size = CALL_REPEATS * call_operands(description).stride + SHORT_BYTES;
    _Static_assert(CALL_RECEIVERS == 2, "the case names their columns");
    text_add(text,
             "llkfuzz: 1\narch: %s\nnoc_mode: %s\nbuffers:\n"
             "  - {name: near, memory: l1, cores: {x: 0..2, y: 0}, size: %u, contents: pattern}\n"
             "  - {name: far, memory: l1, cores: {x: 0..2, y: 0}, size: %u%s}\n"
             "semaphores:\n  - {name: one, cores: {x: 0..2, y: 0}, initial: 1}\n"
             "  - {name: flag, cores: {x: 0..2, y: 0}}\nkernels:\n",
             chip_name(description->build->chip), is_dynamic(description->build) ? "dynamic" : "dedicated", size, size,
             counts ? "" : ", contents: pattern");
    const enum call_role role = info->traits & IS_WHOLE    ? CALL_ALONE
                                : info->kind == SENDS_READ ? CALL_READER
                                                           : CALL_SENDER;
    write_kernel(description, role, "0", text);
    if (role == CALL_SENDER && (description->uses & USE_DESTINATION)) {
        const bool is_word = info->kind == SENDS_ATOMIC || call_targets_register(description);
        write_kernel(description, is_word ? CALL_WORD_RECEIVER : CALL_RECEIVER, "1..2", text);
    }
}
