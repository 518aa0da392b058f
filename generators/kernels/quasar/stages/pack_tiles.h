// pack_tiles.h: the whole pack thread of a pipeline that packs `section_tiles` plain tiles.
#pragma once

#include "pack.h"

template <class V>
void configure(const Args &a)
{
    pack_stage::configure<V>(a);
}

template <class V>
void init(const Args &a)
{
    pack_stage::init(a, section_tiles<V>(a));
}

template <class V>
void execute(const Args &a)
{
    pack_stage::pack<V>(a);
}
