#include "oracles/noc/expected.h"

#include "base/memory.h"
#include "oracles/noc/placement.h"

enum { WORD_BYTES = 4 };

/* In round i, page i of the source arrives in `memory` on the cores, at the offset. */
struct payloads {
    const char *cores, *memory, *offset;
    bool sent_on; /* by a core that has fetched it */
};

static void expect_payloads(const struct handshake *handshake, struct payloads payloads, struct text *text)
{
    const uint32_t stamped = payloads.sent_on && handshake->view == VIEW_CACHED ? WORD_BYTES : 0;
    if (stamped > 0) {
        text_add(text, "  - {cores: %s, count: %u, to: {%s, offset: %s}, words: [%d]}\n", payloads.cores,
                 handshake->rounds, payloads.memory, payloads.offset, HANDSHAKE_STAMP);
    }
    text_add(text,
             "  - {cores: %s, count: %u, to: {%s, offset: %s + %u}, from: {buffer: source, page: i, offset: %u}, "
             "bytes: %u}\n",
             payloads.cores, handshake->rounds, payloads.memory, payloads.offset, stamped, stamped,
             handshake->bytes - stamped);
}

#define SAY(...) arena_format(&arena, __VA_ARGS__)
#define BOX(x0, x1, y0, y1) SAY("{x: %u..%u, y: %u..%u}", x0, x1, y0, y1)
#define FETCHED(cores, memory) expect_payloads(handshake, (struct payloads){cores, memory, "0", false}, text)
#define SENT(cores, memory, offset) expect_payloads(handshake, (struct payloads){cores, memory, offset, true}, text)

void noc_expect_handshake(const struct handshake *handshake, struct text *text)
{
    struct arena arena = {0};
    const uint32_t x0 = handshake->corner.x, x1 = x0 + handshake->size.x - 1;
    const uint32_t y0 = handshake->corner.y, y1 = y0 + handshake->size.y - 1, loopback = handshake->loopback;
    const char *all = BOX(x0, x1, y0, y1), *hub = SAY("{x: %u, y: %u}", handshake->hub.x, handshake->hub.y);
    const char *others = handshake->apart ? all : SAY("[%s, %s]", BOX(x0 + 1, x1, y0, y0), BOX(x0, x1, y0 + 1, y1));
    const char *slot = SAY("i %% %u * %u", handshake->depth, handshake->bytes);
    text_add(text, "expect:\n");
    switch (handshake->protocol) {
    case PROTOCOL_MULTICAST:
        FETCHED(hub, "buffer: staging");
        SENT(loopback ? all : others, "buffer: inbox", "0");
        break;
    case PROTOCOL_MULTICAST_2D:
        FETCHED(BOX(x0, x0, y0, y1), "buffer: staging");
        SENT(BOX(x0 + !loopback, x1, y0, y1), "buffer: inbox", "0");
        FETCHED(BOX(x0, x1, y0, y0), "buffer: staging_down");
        SENT(BOX(x0, x1, y0 + !loopback, y1), "buffer: inbox_down", "0");
        break;
    case PROTOCOL_GATHER:
        FETCHED(others, "buffer: staging");
        SENT(others, SAY("buffer: inbox, x: %u, y: %u", handshake->hub.x, handshake->hub.y),
             SAY("((y - %u) * %u + x - %u - %d) * %u", y0, handshake->size.x, x0, !handshake->apart, handshake->bytes));
        break;
    case PROTOCOL_PIPELINE:
        expect_payloads(handshake, (struct payloads){hub, "cb: 0", slot, false}, text);
        SENT(others, "cb: 0", slot);
        SENT(hub, "buffer: sink, page: i", "0");
        break;
    default:
        FETCHED(all, "buffer: staging");
        SENT(all, "buffer: inbox", slot);
    }
    arena_free(&arena);
}

/* The value that the call's `index`th use leaves in its word. */
static uint32_t word_left(enum call call, uint32_t index)
{
    if (call == CALL_compare_and_swap || (call_infos[call].traits & IS_WHOLE)) {
        return call == CALL_inline_bytes_to_l1 ? CALL_WORD(index) >> 8 : index + 1;
    }
    return call_infos[call].kind == SENDS_ATOMIC ? (index + 1) * CALL_ADDEND : CALL_WORD(index);
}

void noc_expect_call(const struct call_case *description, struct text *text)
{
    const struct call_info *info = &call_infos[description->call];
    const struct call_operands operands = call_operands(description);
    const uint32_t count = !(info->traits & IS_WHOLE) ? CALL_REPEATS : info->kind == SENDS_INLINE ? 1 : 2;
    const uint32_t last = info->traits & IS_MULTICAST ? CALL_RECEIVERS : 1;
    const bool reads = info->kind == SENDS_READ, in_part = description->call == CALL_inline_bytes_to_l1;
    text_add(text, "expect:\n");
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t offset = operands.start + i * operands.stride;
        text_add(text, "  - {cores: {x: %u..%u, y: 0}, ", reads ? 0 : operands.first_receiver, reads ? 0 : last);
        if (call_targets_register(description)) {
            text_add(text, "to: {address: 0x%X}", NOC_STREAM(0) + noc_grid(description->build->chip)->cb_pushed);
        } else {
            text_add(text, "to: {buffer: %s, offset: %u}", reads ? "near" : "far", offset + in_part);
        }
        if (info->kind >= SENDS_INLINE) {
            text_add(text, ", words: [0x%X], bytes: %d}\n", word_left(description->call, i), in_part ? 2 : WORD_BYTES);
        } else {
            text_add(text, ", from: {buffer: %s, x: %d, offset: %u}, bytes: %u}\n", reads ? "far" : "near", reads,
                     offset, operands.bytes);
        }
    }
}

void noc_expect_cb(const struct cb_case *description, struct text *text)
{
    const uint32_t bytes = description->page_bytes;
    text_add(text,
             "expect:\n  - {cores: {x: 1, y: 0}, count: %u, to: {buffer: to, offset: i * %u},\n"
             "     from: {buffer: from, offset: i * %u}, bytes: %u}\n"
             "  - {cores: {x: 0, y: 0}, count: %u, to: {cb: %u, offset: i %% %u * %u},\n"
             "     from: {buffer: from, x: 1, offset: i * %u}, bytes: %u}\n",
             description->tensor_pages, bytes, bytes, bytes, description->tensor_pages, description->index,
             description->capacity, bytes, bytes, bytes);
}

/* `count` times, `bytes` move between the tensor's page or shard `id` and the slot. These two are expressions of i. */
struct move {
    const char *id, *slot;
    uint32_t count, offset, slot_offset, bytes;
};

static void expect_move(const struct tensor_case *description, struct move move, struct text *text)
{
    const bool by_shard = (form_infos[description->form].traits & (OF_SHARDS | PAGE_BY_PAGE)) == OF_SHARDS;
    text_add(text,
             "  - {count: %u, %s: {buffer: tensor, %s: %s, offset: %u}, "
             "%s: {buffer: slots, x: %u, y: %u, offset: %s * %u + %u}, bytes: %u}\n",
             move.count, description->writes ? "to" : "from", by_shard ? "shard" : "page", move.id, move.offset,
             description->writes ? "from" : "to", description->core.x, description->core.y, move.slot,
             description->slot_bytes, move.slot_offset, move.bytes);
}

/* For the forms that pick among the tensor's pages or shards. */
static bool is_moved(const struct tensor_case *description, uint32_t id)
{
    const unsigned traits = form_infos[description->form].traits;
    const struct noc_grid *grid = noc_grid(description->build->chip);
    if (traits & ONLY_LOCAL) {
        const struct program_place place = {traits & OF_SHARDS ? PLACE_IN_SHARD : PLACE_IN_PAGE, &description->buffer,
                                            id};
        return placement_span(grid, &place, 0).memory == noc_worker(grid, description->core);
    }
    uint32_t within;
    const uint32_t shard = placement_shard(&description->buffer.sharding, id, &within) - description->first;
    return shard % description->step == 0 && shard / description->step < description->count &&
           within >= description->skip && (description->stop == 0 || within < description->stop) &&
           within % description->hop == 0;
}

void noc_expect_tensor(const struct tensor_case *description, struct text *text)
{
    struct arena arena = {0};
    const unsigned traits = form_infos[description->form].traits;
    const uint32_t offset = description->offset, bytes = description->bytes, stride = description->page_stride;
    text_add(text, "expect:\n");
    if (traits & (PAGE_BY_PAGE | ONLY_LOCAL)) {
        for (uint32_t id = 0; id < description->slot_count; id++) {
            if (is_moved(description, id)) {
                expect_move(description, (struct move){SAY("%u", id), SAY("%u", id), 1, offset, offset, bytes}, text);
            }
        }
    } else {
        /* What passes the end of an interleaved page lies in its bank's next. */
        const uint32_t beyond = !(traits & OF_SHARDS) && offset + bytes > stride ? offset + bytes - stride : 0;
        const uint32_t banks = noc_bank_count(noc_grid(description->build->chip), description->buffer.in_dram);
        const char *id = SAY("%u + i * %u", description->first, description->step);
        expect_move(description, (struct move){id, "i", description->count, offset, offset, bytes - beyond}, text);
        if (beyond > 0) {
            expect_move(description,
                        (struct move){SAY("%s + %u", id, banks), "i", description->count, 0, stride, beyond}, text);
        }
    }
    arena_free(&arena);
}
