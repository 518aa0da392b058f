// pack_tiles.h: the whole pack thread of a pipeline that packs `section_tiles` plain tiles.
#pragma once

#include "llk_pack_tile_api.h"

template <class V>
void configure(const Args &)
{
    start_pack(OUT);
}

template <class V>
void init(const Args &)
{
    llk_pack_init(OUT);
}

template <class V>
void execute(const Args &a)
{
    pack_each(a, section_tiles<V>(a));
}
