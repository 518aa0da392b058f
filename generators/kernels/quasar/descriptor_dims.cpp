// descriptor_dims.cpp: the check that a caller makes before it fills in a descriptor's dimensions by hand.
#include "common.h"

template <class V>
void run(const Args &a)
{
    validate_buffer_desc<V::access_mode>(a.x_dim, a.y_dim, a.z_dim);
}
