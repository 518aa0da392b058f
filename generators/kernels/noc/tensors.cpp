// tensors.cpp: moves pages or shards between a tensor and slots in its own L1. The generator picks the address
// generator or accessor, and the form in which it is asked (generators/handshake/tensors.h). The first compile-time
// argument says how many accessors' arguments follow, and the first common argument is the tensor's address.
#include "api/dataflow/dataflow_api.h"
#include "api/dataflow/endpoints.h"
#include "api/dataflow/noc.h"
#include "api/tensor/noc_traits.h"

#include "tensor_list.h"

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#define STEP __attribute__((noinline)) static
#define AS_MEMBER(name) uint32_t name;
#define AS_LOAD(name) a.name = get_arg_val<uint32_t>(next++);

static struct {
    TENSOR_ARGUMENTS(AS_MEMBER)
    uint32_t slots, address;
} a;

static uint32_t slot(uint32_t index)
{
    return a.slots + index * a.slot_bytes + a.offset;
}

static uint32_t slot_of(uint32_t id)
{
    return slot((id - a.first) / a.step);
}

static uint32_t end()
{
    return a.first + a.count * a.step;
}

// These are macros so that a finding names the form, and not a helper that all forms share.
#define FOR_EACH(id) for (uint32_t id = a.first; id < end(); id += a.step)
#define MOVE(remote, local)                                                                                            \
    (a.writes ? noc_async_write(local, remote, a.bytes, a.noc) : noc_async_read(remote, local, a.bytes, a.noc))
#define MOVE_OBJECT(object, local, ...)                                                                                \
    (a.writes ? Noc(a.noc).async_write(UnicastEndpoint{}, object, a.bytes, {.addr = local}, {__VA_ARGS__})             \
              : Noc(a.noc).async_read(object, UnicastEndpoint{}, a.bytes, {__VA_ARGS__}, {.addr = local}))
// Each is a template, and so is compiled only for the tensors that have what it needs.
#define FORM(name)                                                                                                     \
    template <class Tensor>                                                                                            \
    STEP void name(const Tensor &t)

FORM(page_address)
{
    FOR_EACH(id)
    {
        MOVE(t.get_noc_addr(id, a.offset, a.noc), slot_of(id));
    }
}

FORM(free_page_address)
{
    FOR_EACH(id)
    {
        MOVE(get_noc_addr(id, t, a.offset, a.noc), slot_of(id));
    }
}

FORM(whole_page)
{
    FOR_EACH(id)
    {
        a.writes ? noc_async_write_page(id, t, slot_of(id), 0, 0, a.noc)
                 : noc_async_read_page(id, t, slot_of(id), a.offset, a.noc);
    }
}

FORM(part_of_page)
{
    FOR_EACH(id)
    {
        noc_async_write_page(id, t, slot_of(id), a.bytes, a.offset, a.noc);
    }
}

FORM(whole_tile)
{
    FOR_EACH(id)
    {
        a.writes ? noc_async_write_tile(id, t, slot_of(id), a.noc)
                 : noc_async_read_tile(id, t, slot_of(id), a.offset, a.noc);
    }
}

FORM(dram_address)
{
    FOR_EACH(id)
    {
        MOVE(get_dram_noc_addr(id, t.page_size, a.address, a.offset, a.noc), slot_of(id));
    }
}

FORM(l1_address)
{
    FOR_EACH(id)
    {
        MOVE(get_l1_noc_addr(id, t.page_size, a.address, a.offset, a.noc), slot_of(id));
    }
}

template <class Tensor>
constexpr uint32_t banks = Tensor::is_dram ? NUM_DRAM_BANKS : NUM_L1_BANKS;

static uint32_t in_row(uint32_t row)
{
    return a.address + row * a.page_stride + a.offset;
}

FORM(bank_address)
{
    FOR_EACH(id)
    {
        MOVE(get_noc_addr_from_bank_id<Tensor::is_dram>(id % banks<Tensor>, in_row(id / banks<Tensor>), a.noc),
             slot_of(id));
    }
}

FORM(bank_object)
{
    constexpr auto type = Tensor::is_dram ? AllocatorBankType::DRAM : AllocatorBankType::L1;
    FOR_EACH(id)
    {
        MOVE_OBJECT(AllocatorBank<type>{}, slot_of(id), id % banks<Tensor>, in_row(id / banks<Tensor>));
    }
}

FORM(page_object)
{
    FOR_EACH(id)
    {
        MOVE_OBJECT(t, slot_of(id), .page_id = id, .offset_bytes = a.offset);
    }
}

template <uint32_t most, class Tensor>
static void move_with_state(const Tensor &t, uint32_t id)
{
    const Noc noc(a.noc);
    constexpr auto plain = NocOptions::DEFAULT;
    if (a.writes) {
        noc.set_async_write_state<plain, most>(t, a.bytes, {id});
        noc.async_write_with_state<plain, most>(UnicastEndpoint{}, t, a.bytes, {.addr = slot_of(id)}, {id, a.offset});
    } else {
        noc.set_async_read_state<plain, most>(t, a.bytes, {id});
        noc.async_read_with_state<plain, most>(t, UnicastEndpoint{}, a.bytes, {id, a.offset}, {.addr = slot_of(id)});
    }
}

FORM(page_object_with_state)
{
    FOR_EACH(id)
    {
        id % 2 ? move_with_state<NOC_MAX_BURST_SIZE + 1>(t, id) : move_with_state<NOC_MAX_BURST_SIZE>(t, id);
    }
}

FORM(page_view)
{
    FOR_EACH(id)
    {
        MOVE_OBJECT(PageView(t), slot_of(id), .page_id = id, .offset_bytes = a.offset);
    }
}

FORM(wrapped_address)
{
    const AbstractTensorAccessorWrapper wrapper(t);
    FOR_EACH(id)
    {
        MOVE(wrapper.get_noc_addr(id, a.offset, a.noc), slot_of(id));
    }
}

FORM(wrapped_object)
{
    const AbstractTensorAccessorWrapper wrapper(t);
    FOR_EACH(id)
    {
        MOVE_OBJECT(wrapper, slot_of(id), .page_id = id, .offset_bytes = a.offset);
    }
}

FORM(page_iterator)
{
    for (const auto &page : t.pages(a.first, end(), a.noc)) {
        MOVE(page.noc_addr() + a.offset, slot_of(page.page_id()));
    }
}

FORM(page_iterator_object)
{
    for (const auto &page : t.pages(a.first, end(), a.noc)) {
        MOVE_OBJECT(page, slot_of(page.page_id()), .offset_bytes = a.offset);
    }
}

FORM(page_iterator_in_steps)
{
    const auto pages = t.pages(a.first, end() - a.step + 1, a.noc);
    auto page = pages.begin();
    for (uint32_t i = 0; i < a.count; i++, page += a.step) {
        MOVE(page->noc_addr() + a.offset, slot_of(page->page_id()));
    }
}

// A kernel has one thread, which owns every page.
FORM(own_pages)
{
    const auto pages = [&] {
        if constexpr (Tensor::DSpec::is_interleaved) {
            return t.strided_pages(a.count, a.noc);
        } else {
            return t.strided_pages(a.noc);
        }
    }();
    for (const auto &page : pages) {
        MOVE(page.noc_addr() + a.offset, slot_of(page.page_id()));
    }
}

static std::array<uint32_t, tensor_accessor::MAX_RANK> coordinates(uint32_t id, const auto &sides, uint32_t rank)
{
    std::array<uint32_t, tensor_accessor::MAX_RANK> at{};
    for (uint32_t axis = rank; axis-- > 0; id /= sides[axis]) {
        at[axis] = id % sides[axis];
    }
    return at;
}

FORM(page_coordinates)
{
    FOR_EACH(id)
    {
        MOVE(t.get_noc_addr(coordinates(id, t.dspec().tensor_shape(), t.dspec().rank()), a.offset, a.noc), slot_of(id));
    }
}

FORM(local_pages)
{
    FOR_EACH(id)
    {
        if (t.is_local_page(id, a.noc)) {
            MOVE(t.get_noc_addr(id, a.offset, a.noc), slot_of(id));
        }
    }
}

FORM(local_addresses)
{
    FOR_EACH(id)
    {
        if (const uint64_t remote = t.get_noc_addr(id, a.offset, a.noc); t.is_local_addr(remote, a.noc)) {
            MOVE(remote, slot_of(id));
        }
    }
}

FORM(shard_address)
{
    FOR_EACH(id)
    {
        MOVE(t.get_shard_noc_addr(id, a.offset, a.noc), slot_of(id));
    }
}

FORM(shard_coordinates)
{
    FOR_EACH(id)
    {
        const auto at = coordinates(id, t.dspec().shard_grid(), t.dspec().rank());
        MOVE(t.get_shard_noc_addr(at, a.offset, a.noc), slot_of(id));
    }
}

FORM(whole_shard)
{
    FOR_EACH(id)
    {
        a.writes ? noc_async_write_shard(id, t, slot_of(id), a.noc) : noc_async_read_shard(id, t, slot_of(id), a.noc);
    }
}

FORM(shard_view)
{
    FOR_EACH(id)
    {
        MOVE_OBJECT(ShardView(t), slot_of(id), .shard_id = id, .offset_bytes = a.offset);
    }
}

FORM(local_shards)
{
    FOR_EACH(id)
    {
        if (t.is_local_shard(id, a.noc)) {
            MOVE(t.get_shard_noc_addr(id, a.offset, a.noc), slot_of(id));
        }
    }
}

FORM(shard_iterator)
{
    FOR_EACH(id)
    {
        for (const auto &page : t.shard_pages(id, a.skip, a.stop, a.noc)) {
            MOVE(page.noc_addr() + a.offset, slot(page.page_id()));
        }
    }
}

FORM(shard_iterator_in_hops)
{
    FOR_EACH(id)
    {
        const auto pages = t.shard_pages(id, 0, a.stop, a.noc);
        for (auto page = pages.begin(); page != pages.end(); page += a.hop) {
            MOVE_OBJECT(*page, slot(page->page_id()), .offset_bytes = a.offset);
        }
    }
}

FORM(own_shards)
{
    for (const auto &shard : t.strided_shard_pages(a.noc)) {
        for (const auto &page : shard) {
            MOVE(page.noc_addr() + a.offset, slot(page.page_id()));
        }
    }
}

FORM(own_ragged_shards)
{
    for (const auto &shard : t.strided_shard_pages()) {
        for (const auto &page : shard) {
            noc_async_read(page.noc_addr(), slot(page.page_id()), a.bytes);
        }
    }
}

// The function takes an L1 bank's offset from DRAM's table. Only Wormhole has other offsets than 0 within that table;
// what a read past its end gives depends on the link.
FORM(l1_address_in_any_bank)
{
    FOR_EACH(id)
    {
        noc_async_read(get_l1_noc_addr(id, t.page_size, a.address), slot_of(id), a.bytes);
    }
}

FORM(tiles_of_int8)
{
    const InterleavedAddrGenFast<true> tiles{a.address, t.page_size, DataFormat::Int8};
    FOR_EACH(id)
    {
        noc_async_read(tiles.get_noc_addr(id), slot_of(id), a.bytes);
    }
}

// With their exponents, these tiles are no multiple of DRAM's alignment. Quasar has no such format.
FORM(tiles_off_alignment)
{
    const InterleavedAddrGenFast<true, 256> tiles{a.address, t.page_size, DataFormat(a.format)};
    FOR_EACH(id)
    {
        noc_async_read(tiles.get_noc_addr(id), slot_of(id), a.bytes);
    }
}

// A form that the tensor lacks is never asked for.
template <unsigned traits, class Tensor>
[[gnu::always_inline]] static inline void use(const Tensor &t)
{
#define FORM_AS_CASE(name, needs, own)                                                                                 \
    if constexpr (((needs) & ~traits) == 0) {                                                                          \
        if (a.form == FORM_##name) {                                                                                   \
            return name(t);                                                                                            \
        }                                                                                                              \
    }
    FORMS(FORM_AS_CASE)
    __builtin_trap();
}

#define GENERATOR(name, ...)                                                                                           \
    template <unsigned traits, bool dram = (traits & IN_DRAM) != 0>                                                    \
    STEP void name()                                                                                                   \
    {                                                                                                                  \
        use<traits | IS_GENERATOR>(__VA_ARGS__);                                                                       \
    }
#define TILES(datums)                                                                                                  \
    InterleavedAddrGenFast<dram, datums>                                                                               \
    {                                                                                                                  \
        a.address, a.page_size, DataFormat(a.format)                                                                   \
    }

GENERATOR(plain_in_dram, InterleavedAddrGen<dram>{a.address, a.page_size})
GENERATOR(plain_in_l1, InterleavedAddrGen<dram>{a.address, a.page_size})
GENERATOR(pow2_in_dram, InterleavedPow2AddrGen<dram>{a.address, a.page_shift})
GENERATOR(pow2_in_l1, InterleavedPow2AddrGen<dram>{a.address, a.page_shift})
GENERATOR(fast_pow2_in_dram, InterleavedPow2AddrGenFast<dram>{a.address, a.page_shift})
GENERATOR(fast_pow2_in_l1, InterleavedPow2AddrGenFast<dram>{a.address, a.page_shift})
GENERATOR(tiles_in_dram, TILES(1024))
GENERATOR(tiles_in_l1, TILES(1024))
GENERATOR(tiles_of_512, TILES(512))
GENERATOR(tiles_of_256, TILES(256))
GENERATOR(tiles_of_128, TILES(128))
GENERATOR(tiles_of_64, TILES(64))
GENERATOR(tiles_of_32, TILES(32))
GENERATOR(tiles_of_16, TILES(16))
GENERATOR(chosen_for_short_pow2, get_interleaved_addr_gen<dram, uint32_t{CHOSEN_SHORT_POW2}>(a.address))
GENERATOR(chosen_for_long_pow2, get_interleaved_addr_gen<dram, uint32_t{CHOSEN_LONG_POW2}>(a.address))
GENERATOR(chosen_for_odd_size, get_interleaved_addr_gen<dram, uint32_t{CHOSEN_ODD_SIZE}>(a.address))
GENERATOR(chosen_for_any_pow2, get_interleaved_addr_gen<dram, true>(a.address, a.page_size, a.page_shift))
GENERATOR(chosen_for_any_size, get_interleaved_addr_gen<dram, false>(a.address, a.page_size))

template <uint32_t index>
constexpr uint32_t args_at()
{
    if constexpr (index == 0) {
        return 1;
    } else {
        return TensorAccessorArgs<args_at<index - 1>()>::next_compile_time_args_offset();
    }
}

// Older releases' tokens hold nothing.
template <class Token>
static Token token()
{
    if constexpr (std::is_default_constructible_v<Token>) {
        return {};
    } else {
        return Token({.format = 0});
    }
}

#define FROM_ARGS(at) TensorAccessor(TensorAccessorArgs<at, 1>(), a.address)
#define WITH_SIZE(at) TensorAccessor(TensorAccessorArgs<at>(1), a.address, a.page_stride)
#define FROM_TOKEN(at) TensorAccessor(token<tensor_accessor::TensorBindingToken<at, 0>>())
#define AS_FUNCTION(making, name, traits)                                                                              \
    template <uint32_t index>                                                                                          \
    STEP void name()                                                                                                   \
    {                                                                                                                  \
        if constexpr (index < get_compile_time_arg_val(0)) {                                                           \
            use<(traits) | IS_ACCESSOR>(making(args_at<index>()));                                                     \
        }                                                                                                              \
    }
ACCESSORS(AS_FUNCTION)

void kernel_main()
{
    uint32_t next = 0;
    TENSOR_ARGUMENTS(AS_LOAD)
    a.slots = get_arg_val<uint32_t>(next);
    a.address = get_common_arg_val<uint32_t>(0);
#define GENERATOR_AS_CALL(name, traits)                                                                                \
    if (!a.is_accessor && a.tensor == GENERATOR_##name) {                                                              \
        name<(traits)>();                                                                                              \
    }
#define ACCESSOR_AS_CALL(making, name, traits)                                                                         \
    if (a.is_accessor && a.tensor == ACCESSOR_##name) {                                                                \
        name<ACCESSOR_##name>();                                                                                       \
    }
    GENERATORS(GENERATOR_AS_CALL)
    ACCESSORS(ACCESSOR_AS_CALL)
    noc_async_full_barrier(a.noc);
}
