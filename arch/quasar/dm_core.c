/* A data-movement core's own state, and its smaller devices. */
#include "arch/quasar/dm_core.h"

#include "arch/quasar/overlay.h"
#include "base/memory.h"

enum { CSR_HART_ID = 0xF14 };

/* In the order of harness/guest/noc/quasar/rocc.h. */
static const char *const unmodelled[] = {
    "the implicit synchronisation of dataflow buffers",
    "the address generators",
    "the local DMA engine",
    "this form of request, or the room left on a virtual channel",
    "the signals of the dispatch cores",
};

struct dm_core *dm_core_new(uint32_t hart)
{
    struct dm_core *dm_core = memory_new(1, sizeof *dm_core);
    dm_core->hart = hart;
    return dm_core;
}

void dm_core_reset(struct dm_core *dm_core)
{
    dm_core->api = API_OVERLAY;
    memset(dm_core->buffers, 0, sizeof dm_core->buffers);
    memset(dm_core->followed, 0, sizeof dm_core->followed);
    for (size_t i = 0; i < NOC_DM_CORE_COUNTS; i++) {
        ARRAY_CLEAR(dm_core->stages[i]);
    }
}

void dm_core_free(struct dm_core *dm_core)
{
    for (size_t i = 0; dm_core != NULL && i < NOC_DM_CORE_COUNTS; i++) {
        arrfree(dm_core->stages[i]);
    }
    free(dm_core);
}

static uint32_t counter_place(const struct core *core, uint32_t at)
{
    (void)core;
    return at;
}

const struct device dm_counter_device = {bus_load_stored, NULL, bus_peek_stored, counter_place};

/* The controls flush, and then discard; each by address, and then by address / 16. */
static bool drops_line(const struct core *core, uint32_t at, uint64_t value, struct noc_span *line)
{
    const uint32_t byte = (uint32_t)value << (at / CACHE_CONTROL_BYTES % 2 ? 4 : 0);
    *line = (struct noc_span){core->worker, byte - byte % DM_CORE_LINE_BYTES, DM_CORE_LINE_BYTES};
    return at % CACHE_CONTROL_BYTES == 0;
}

static enum bus_reply control_cache(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    (void)size_bytes;
    const struct system_observer *observer = &core->shared->observer;
    const enum noc_event_kind kind = at / CACHE_CONTROL_BYTES < CACHE_CONTROLS / 2 ? NOC_FLUSH : NOC_DISCARD;
    struct noc_span line;
    if (!drops_line(core, at, value, &line)) {
        return bus_unknown_register(core, true);
    }
    if (core_is_traced(core) && line.address < QUASAR_L1_BYTES) {
        observer->access(observer->context, core_data_event(core, kind, line), line, false);
    }
    return BUS_DONE;
}

const struct device cache_control_device = {.store = control_cache, .drops_line = drops_line};

/* V1's counts and locks are the firmware's, shared by a worker's cores and kept between launches. The model gives each
 * kernel its own, afresh. */
static enum bus_reply choose_api(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t api)
{
    (void)at, (void)size_bytes;
    if (api >= API_OTHER) {
        return bus_gap(core, "this map of translated addresses", OVERLAY_API);
    }
    if (api == API_MAPPED && (core->dm_core->api == API_MAPPED || core->tile->core_count > 1)) {
        return bus_gap(core, "the NoC API V1 with several kernels on a worker, or several launches", OVERLAY_API);
    }
    core->dm_core->api = (enum dm_core_api)api;
    return BUS_DONE;
}

const struct device dm_api_device = {.store = choose_api};

static enum bus_reply name_unmodelled(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t feature)
{
    (void)at, (void)size_bytes;
    return feature < COUNT_OF(unmodelled) ? bus_gap(core, unmodelled[feature], OVERLAY_UNMODELLED)
                                          : bus_unknown_register(core, true);
}

const struct device dm_unmodelled_device = {.store = name_unmodelled};

static enum bus_reply store_unknown(struct core *core, uint32_t at, uint32_t size_bytes, uint64_t value)
{
    (void)at, (void)size_bytes, (void)value;
    uint32_t stream, offset;
    return bus_gap(core,
                   noc_stream_at(core->access.word, &stream, &offset)
                       ? "circular buffers on Quasar, which has no stream registers: use a DataflowBuffer"
                       : "an access to this address",
                   core->access.word);
}

static enum bus_reply load_unknown(struct core *core, uint32_t at, uint32_t size_bytes, uint32_t *value)
{
    *value = 0;
    return store_unknown(core, at, size_bytes, 0);
}

const struct device dm_unknown_device = {load_unknown, store_unknown};

enum bus_reply dm_core_csr(void *context, uint32_t pc, uint32_t number, enum bus_csr operation, uint32_t operand,
                           uint32_t *old_value)
{
    (void)operand;
    struct core *core = context;
    core_act(core, pc, number);
    *old_value = core->dm_core->hart;
    return number == CSR_HART_ID && operation == CSR_READ ? BUS_DONE : bus_gap(core, "an unknown CSR", number);
}

void dm_core_fence(void *context)
{
    const struct core *core = context;
    const struct system_observer *observer = &core->shared->observer;
    if (observer->fences != NULL) {
        observer->fences(observer->context, core->index);
    }
}
