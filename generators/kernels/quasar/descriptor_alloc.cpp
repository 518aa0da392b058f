// descriptor_alloc.cpp: the unpack thread allocates descriptor ids for an engine and for its other unpacker, and then
// programs the engine's current one.
#include "common.h"

template <class V>
void run(const Args &a)
{
    constexpr BfdResource other = V::engine == BfdResource::Unp1 ? BfdResource::Unp0 : BfdResource::Unp1;
    for (uint32_t i = 0; i < bounded(a.other_allocations); i++) {
        bfd_alloc<other>();
    }
    for (uint32_t i = 0; i < bounded(a.allocations); i++) {
        bfd_alloc<V::engine>();
    }
    const auto descriptor =
        construct_buf_desc(DEFAULT_TENSOR_SHAPE, L1_REGION_START, to_underlying(DataFormat::Float16_b));
    _configure_buf_desc_table_(bfd_current<V::engine>(), descriptor.words[0], descriptor.words[1], descriptor.words[2]);
}
