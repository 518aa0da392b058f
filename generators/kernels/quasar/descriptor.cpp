// descriptor.cpp: each thread that owns buffer descriptors builds one and writes it to the table. Nothing reads it.
#include "common.h"

template <class V>
void run(const Args &a)
{
    const uint32_t ids[] = {a.unpack_id, 0, a.pack_id, a.sfpu_id};
    const auto descriptor = construct_buf_desc(tile_shape(a), L1_ADDRESS(a.address), a.format);
    _configure_buf_desc_table_(ids[COMPILE_FOR_TRISC], descriptor.words[0], descriptor.words[1], descriptor.words[2]);
}
