// run.h: the end of a driver that calls llk_lib. The driver has defined the four steps, and `dest_chain`.
#pragma once

template <class V>
void run(const Args &a)
{
    // The library numbers its Dest clients as unpack, FPU, SFPU, pack, and its threads as unpack, math, pack, SFPU.
    constexpr dest_dvalid_client clients[] = {dest_dvalid_client::UNPACK, dest_dvalid_client::FPU,
                                              dest_dvalid_client::PACK, dest_dvalid_client::SFPU};
    join_chain<clients[COMPILE_FOR_TRISC]>(dest_chain<V>);
    configure<V>(a);
    if constexpr (requires { init<V>(a); }) {
        init<V>(a);
    }
    for (uint32_t section = 0; section < bounded(a.num_sections); section++) {
        execute<V>(a);
    }
    if constexpr (requires { uninit<V>(a); }) {
        uninit<V>(a);
    }
}
