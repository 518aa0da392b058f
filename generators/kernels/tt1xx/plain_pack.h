// plain_pack.h: the whole pack thread of a driver that leaves its results in Dest for an ordinary pack. The driver
// first defines `Result result(const Args &)`.
#pragma once

#ifdef DST_SYNC_MODE

template <class V>
void configure(const Args &a)
{
    drive::describe(drive::CB_OUT, result(a).buffer);
    drive::api_configure_pack<V>();
}

template <class V>
void execute(const Args &a)
{
    drive::api_pack_tiles<V>(result(a).dst_index, result(a).tiles);
}

#else

template <class V>
void configure(const Args &a)
{
    drive::configure_pack<V>(result(a).buffer);
}

template <class V>
void init(const Args &a)
{
    drive::init_pack(result(a).buffer);
}

template <class V>
void execute(const Args &a)
{
    drive::pack_tiles<V>(result(a).buffer, result(a).dst_index, result(a).tiles);
}

#endif
