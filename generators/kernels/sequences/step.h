// step.h: follows each woven driver, in its namespace, and runs it as one step of a kernel.
#pragma once

struct Op {
    template <class V>
    static void run_step()
    {
        const Args &a = *reinterpret_cast<const Args *>(sequence::step().args);
        sequence::enter(sequence::CONFIGURE);
#ifdef ARCH_QUASAR
        if (!sequence::take_part(dest_chain<V>)) {
            return;
        }
        const uint32_t sections = bounded(a.num_sections);
#else
        const uint32_t sections = 1;
#endif
        configure<V>(a);
        sequence::enter(sequence::INIT);
        if constexpr (requires { init<V>(a); }) {
            init<V>(a);
        }
        sequence::enter(sequence::EXECUTE);
        for (uint32_t section = 0; section < sections; section++) {
            execute<V>(a);
        }
        sequence::enter(sequence::UNINIT);
        if constexpr (requires { uninit<V>(a); }) {
            if (!sequence::step().skips_uninit) {
                uninit<V>(a);
            }
        }
    }
};
