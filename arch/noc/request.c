/* From the registers of a command buffer to a request (N-REG-3 to N-REG-5), refusing what the hardware cannot do. */
#include "arch/noc/request.h"

#include "base/image.h"

enum { CTRL_VC_SHIFT = 13, TAG_TRID_SHIFT = 10, EXCLUDE_ENABLED = 1 << 22, RECTANGLE_BITS = 24 };

enum { OPCODE_INCREMENT = 1, OPCODE_SWAP_MASKED = 3, OPCODE_COMPARE = 4, OPCODE_SWAP_LOW = 6, OPCODE_SWAP = 7 };

struct decoder {
    const struct chip_facts *facts;
    const struct noc_grid *grid;
    const uint32_t *registers;
    uint32_t worker; /* by its number on its chip, as every memory here is until the end */
    struct noc_request *request;
    struct fault *fault;
};

static bool refuse(const struct decoder *decoder, const char *rule, const char *what)
{
    decoder->fault->kind = FAULT_WILD;
    decoder->fault->rule = rule;
    decoder->fault->what = what;
    return false;
}

static bool unknown(const struct decoder *decoder, const char *what)
{
    refuse(decoder, RULE_GAP, what);
    decoder->fault->kind = FAULT_GAP;
    return false;
}

static bool astray(const struct decoder *decoder, const char *what)
{
    decoder->fault->astray = true;
    return unknown(decoder, what);
}

/* `low` is NOC_TARG_LO or NOC_RET_LO. */
static uint32_t coordinates(const struct decoder *decoder, enum noc_register low)
{
    const uint32_t *registers = decoder->registers + low;
    return (decoder->grid->chip == CHIP_WORMHOLE ? registers[1] >> 4 : registers[2]) & ((1U << RECTANGLE_BITS) - 1);
}

static bool corner(const struct decoder *decoder, uint32_t bits, struct noc_xy *raw)
{
    return noc_to_raw(decoder->grid, decoder->request->transfer.noc, (struct noc_xy){bits & 63, bits >> 6 & 63}, raw);
}

static bool find_receivers(const struct decoder *decoder, enum noc_register far, uint32_t *receivers)
{
    struct noc_transfer *transfer = &decoder->request->transfer;
    struct noc_xy start = {0}, end;
    const uint32_t bits = coordinates(decoder, far);
    if (!corner(decoder, bits, &end) || (transfer->multicast && !corner(decoder, bits >> 12, &start))) {
        return refuse(decoder, "N-XY-1", "a transfer names a tile that does not exist");
    }
    decoder->request->route =
        (uint32_t)transfer->multicast << RECTANGLE_BITS | start.y << 18 | start.x << 12 | end.y << 6 | end.x;
    if (!transfer->multicast) {
        transfer->receiver_count = 1;
        receivers[0] = noc_memory_at(decoder->grid, transfer->noc, end);
        return receivers[0] != INDEX_NONE ||
               astray(decoder, "a transfer to a tile that is neither a worker nor DRAM (are its coordinates logical?)");
    }
    if (decoder->grid->has_dm_cores && (start.x > end.x || start.y > end.y)) {
        return refuse(decoder, "N-Q-1", "a multicast's rectangle starts past its end, and Quasar's do not wrap around");
    }
    bool inside = false;
    for (uint32_t i = 0, count = noc_rectangle(decoder->grid, transfer->noc, start, end, receivers); i < count; i++) {
        if (receivers[i] == decoder->worker) {
            inside = true;
        } else {
            receivers[transfer->receiver_count++] = receivers[i];
        }
    }
    if (inside && (decoder->registers[NOC_CTRL] & CTRL_INCLUDE_SENDER)) {
        receivers[transfer->receiver_count++] = decoder->worker;
    }
    return transfer->receiver_count > 0 || refuse(decoder, "N-MC-4", "a multicast has no receiver");
}

static bool decode_atomic(const struct decoder *decoder)
{
    struct noc_request *request = decoder->request;
    const uint32_t bits = decoder->registers[NOC_AT_LEN_BE], opcode = bits >> 12 & 15;
    uint32_t word = bits & 3;
    request->mask = UINT32_MAX;
    request->operation = NOC_SWAP;
    if (opcode == OPCODE_INCREMENT) {
        request->operation = NOC_INCREMENT;
        request->mask = (2U << (bits >> 2 & 31)) - 1;
    } else if (opcode == OPCODE_COMPARE) {
        request->operation = NOC_COMPARE_AND_SWAP;
        request->expected = bits >> 2 & 15;
        request->data = bits >> 6 & 15;
    } else if (opcode == OPCODE_SWAP) {
        word = bits >> 2 & 3;
    } else if (opcode == OPCODE_SWAP_MASKED) {
        const uint32_t halves = bits >> 2 & 0xFF;
        word = halves ? (uint32_t)__builtin_ctz(halves) / 2 : 0;
        request->mask = (halves >> 2 * word & 1) * 0xFFFFU | (halves >> 2 * word & 2) / 2 * 0xFFFF0000U;
        if (halves >> 2 * word > 3) {
            return unknown(decoder, "a masked swap of more than one word");
        }
    } else if (opcode != OPCODE_SWAP_LOW) {
        return unknown(decoder, "an atomic with this opcode");
    }
    if (request->far_address % 4 != 0) {
        return refuse(decoder, "N-AT-1", "an atomic's address is not a word's");
    }
    request->far_address = request->far_address - request->far_address % NOC_L1_ALIGNMENT + 4 * word;
    request->size = 4;
    return true;
}

static bool refuse_in_dram(const struct decoder *decoder)
{
    return refuse(decoder, "N-AT-1", "an atomic or an inline write goes to DRAM");
}

/* Blackhole's inline write to memory, whatever its other fields say. */
static bool refuse_inline(const struct decoder *decoder)
{
    const struct noc_request *request = decoder->request;
    decoder->fault->span = (struct noc_span){request->receivers[0], request->far_address, 4};
    if (request->receivers[0] >= NOC_FIRST_DRAM) {
        return refuse_in_dram(decoder);
    }
    return refuse(decoder, "N-INL-2", "an inline write goes to L1, which can hang Blackhole's NoC");
}

/* N-INL-1. */
static bool decode_inline(const struct decoder *decoder)
{
    struct noc_request *request = decoder->request;
    request->size = 4;
    if (request->transfer.to_register) {
        return true;
    }
    const uint32_t enables = (decoder->registers[NOC_AT_LEN_BE] | decoder->registers[NOC_AT_LEN_BE] >> 16) & 0xFFFF;
    const uint32_t first = enables ? (uint32_t)__builtin_ctz(enables) : 0;
    request->far_address = request->far_address - request->far_address % NOC_L1_ALIGNMENT + first;
    request->size = (uint32_t)__builtin_popcount(enables);
    return enables >> first == (1U << request->size) - 1 || unknown(decoder, "an inline write with holes in its bytes");
}

static bool check_span(const struct decoder *decoder, struct noc_span span, bool written)
{
    const struct noc_grid *grid = decoder->grid;
    const uint64_t end = (uint64_t)span.address + span.size;
    decoder->fault->span = span;
    if (span.memory >= NOC_FIRST_DRAM) {
        return end <= (uint64_t)grid->dram_bank_bytes * grid->dram_bank_count / grid->dram_channel_count ||
               refuse(decoder, "N-SAN-1", "a transfer runs past the end of DRAM");
    }
    if (span.address - GUEST_RAM_BASE < GUEST_RAM_BYTES || end > decoder->facts->l1_end) {
        return refuse(decoder, "N-SAN-1", "a transfer lies outside L1");
    }
    const uint32_t locks = decoder->request->transfer.kind == NOC_ATOMIC ? grid->lock_bytes : 0;
    return !written || span.address + locks >= decoder->facts->l1_start ||
           refuse(decoder, "N-FW-1", "a transfer overwrites the firmware's part of L1");
}

static bool check_register(const struct decoder *decoder, struct noc_span far)
{
    struct noc_update updates[2];
    const struct noc_transfer *transfer = &decoder->request->transfer;
    if (far.size != 4 || far.address % 4 != 0 || transfer->kind == NOC_ATOMIC) {
        return refuse(decoder, "N-PKT-2", "a register takes only plain transfers of 4 aligned bytes");
    }
    return (transfer->kind == NOC_WRITE && noc_stream_updates(decoder->grid, far.address, 0, updates) > 0) ||
           astray(decoder, "a transfer with this register");
}

static bool check_addresses(const struct decoder *decoder)
{
    const struct noc_request *request = decoder->request;
    const struct noc_transfer *transfer = &request->transfer;
    const struct noc_span near = {decoder->worker, request->near_address, request->size};
    const struct noc_span far = {request->receivers[transfer->receiver_count - 1], request->far_address, request->size};
    const bool reads = transfer->kind == NOC_READ, copies = transfer->kind != NOC_ATOMIC && !transfer->immediate;
    decoder->fault->span = far;
    if (request->size == 0) {
        return refuse(decoder, "N-SAN-1", "a transfer has no length");
    }
    if (!copies && far.memory >= NOC_FIRST_DRAM) {
        return refuse_in_dram(decoder);
    }
    if (!(transfer->to_register ? check_register(decoder, far) : check_span(decoder, far, !reads)) ||
        (copies && !check_span(decoder, near, reads))) {
        return false;
    }
    decoder->fault->span = far;
    const uint32_t modulus = reads && far.memory >= NOC_FIRST_DRAM ? decoder->grid->dram_alignment : NOC_L1_ALIGNMENT;
    if (copies && !decoder->grid->has_dm_cores && (near.address - far.address) % modulus != 0) {
        return refuse(decoder, "N-PKT-2", "a transfer's source and destination are not aligned alike");
    }
    return !copies || near.address == far.address || !noc_spans_overlap(near, far) ||
           refuse(decoder, "N-PKT-4", "a copy within one L1 overlaps itself");
}

/* The tile that takes the answer, or a read's data, is the sender in all that the dataflow API does. */
static bool check_features(const struct decoder *decoder, enum noc_register far, enum noc_register near)
{
    const struct noc_transfer *transfer = &decoder->request->transfer;
    const uint32_t control = decoder->registers[NOC_CTRL];
    struct noc_xy home;
    if ((control & (CTRL_BYTE_ENABLE | 1U << 31)) || (control & 3) == 3 ||
        (transfer->multicast && (decoder->registers[NOC_BRCST_EXCLUDE] & EXCLUDE_ENABLED))) {
        return unknown(decoder, "a request with byte enables, accumulation or an excluded region");
    }
    if (!(control & CTRL_STATIC_VC) || (transfer->kind == NOC_READ && transfer->multicast)) {
        return unknown(decoder, "a request with no static virtual channel, or a multicast read");
    }
    if (decoder->registers[far + 1] & (decoder->grid->chip == CHIP_WORMHOLE ? 0xFU : UINT32_MAX)) {
        return astray(decoder, "an address of more than 32 bits");
    }
    /* An inline write's answer always goes to its sender. Nothing published says where Quasar's others go. */
    const bool names_home =
        transfer->kind == NOC_READ || (!transfer->posted && !transfer->immediate && !decoder->grid->has_dm_cores);
    return !names_home ||
           (corner(decoder, coordinates(decoder, near), &home) &&
            noc_memory_at(decoder->grid, transfer->noc, home) == decoder->worker) ||
           unknown(decoder, transfer->kind == NOC_READ ? "a read whose data goes to another tile"
                                                       : "a request whose answer goes to another tile");
}

static bool check_request(const struct decoder *decoder, enum noc_register far, enum noc_register near,
                          uint32_t *receivers)
{
    struct noc_request *request = decoder->request;
    struct noc_transfer *transfer = &request->transfer;
    if (transfer->immediate && decoder->grid->chip == CHIP_BLACKHOLE && request->far_address < NOC_FIRST_REGISTER) {
        return find_receivers(decoder, far, receivers) && refuse_inline(decoder);
    }
    if (!check_features(decoder, far, near) || !find_receivers(decoder, far, receivers)) {
        return false;
    }
    transfer->to_register = receivers[0] < NOC_FIRST_DRAM && request->far_address >= NOC_FIRST_REGISTER &&
                            request->far_address - GUEST_RAM_BASE >= GUEST_RAM_BYTES;
    return (transfer->kind != NOC_ATOMIC || decode_atomic(decoder)) &&
           (!transfer->immediate || decode_inline(decoder)) && check_addresses(decoder);
}

bool noc_request_decode(const struct chip_facts *facts, uint32_t worker, uint32_t noc, uint32_t buffer,
                        const uint32_t registers[NOC_REGISTER_COUNT], struct noc_request *request,
                        uint32_t receivers[NOC_WORKERS_MAX], struct fault *fault)
{
    const struct decoder decoder = {facts, noc_grid(facts->chip), registers, noc_on_chip(worker), request, fault};
    const uint32_t control = registers[NOC_CTRL];
    const enum noc_transfer_kind kind = control & CTRL_WRITE    ? NOC_WRITE
                                        : control & CTRL_ATOMIC ? NOC_ATOMIC
                                                                : NOC_READ;
    const bool immediate = kind == NOC_WRITE && (control & CTRL_INLINE);
    const enum noc_register far = kind == NOC_WRITE && !immediate ? NOC_RET_LO : NOC_TARG_LO;
    const enum noc_register near = far == NOC_RET_LO ? NOC_TARG_LO : NOC_RET_LO;
    *request = (struct noc_request){
        .transfer = {.kind = kind,
                     .noc = (uint8_t)noc,
                     .vc = control >> CTRL_VC_SHIFT & 7,
                     .trid = registers[NOC_PACKET_TAG] >> TAG_TRID_SHIFT & 15,
                     .buffer = (uint8_t)buffer,
                     .posted = kind != NOC_READ && !(control & CTRL_ANSWERED),
                     .multicast = control & CTRL_MULTICAST,
                     .linked = control & CTRL_LINKED,
                     .immediate = immediate},
        .near_address = registers[near],
        .far_address = registers[far],
        .size = registers[NOC_AT_LEN_BE],
        .data = registers[NOC_AT_DATA],
        .receivers = receivers,
    };
    *fault = (struct fault){.span = {decoder.worker, request->far_address, 0}, .other = INDEX_NONE};
    const bool is_possible = check_request(&decoder, far, near, receivers);
    fault->span.memory = noc_memory(noc_chip_of(worker), fault->span.memory);
    for (uint32_t i = 0; is_possible && i < request->transfer.receiver_count; i++) {
        receivers[i] = noc_memory(noc_chip_of(worker), receivers[i]);
    }
    return is_possible;
}
