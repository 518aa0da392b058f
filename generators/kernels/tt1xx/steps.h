// steps.h: a driver's last line includes this, to run its four steps in turn. A step that the driver lacks for this
// thread does nothing: a function with a variable argument list loses to any that the driver has defined.
#pragma once

template <class V>
void configure(...)
{
}
template <class V>
void init(...)
{
}
template <class V>
void uninit(...)
{
}

template <class V>
void run(const Args &a)
{
    configure<V>(a);
    init<V>(a);
    execute<V>(a);
    uninit<V>(a);
}
