// output.h: the pack thread's steps for a driver of llk_lib that ends by packing one tile in the ordinary way. Include
// it on that thread, after defining `drive::Buffer output(const Args &)`.
#pragma once

#include "lib.h"

template <class V>
void configure(const Args &a)
{
    drive::configure_pack<V>(output(a));
}

template <class V>
void init(const Args &a)
{
    drive::init_pack(output(a));
}

template <class V>
void execute(const Args &a)
{
    drive::pack_tiles<V>(output(a), a.dst_index);
}
