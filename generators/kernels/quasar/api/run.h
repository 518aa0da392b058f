// run.h: the end of a driver that calls llk_api. The driver has defined `describe` and the four steps.
#pragma once

template <class V>
void run(const Args &a)
{
    describe(a);
    configure<V>(a);
    if constexpr (requires { init<V>(a); }) {
        init<V>(a);
    }
    for (uint32_t section = 0; section < bounded(a.num_sections); section++) {
        acquire_dest();
        execute<V>(a);
        release_dest();
    }
    if constexpr (requires { uninit<V>(a); }) {
        uninit<V>(a);
    }
}
