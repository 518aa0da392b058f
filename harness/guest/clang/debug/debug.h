// A header of libstdc++, which SFPI has and libc++ lacks. A convolution kernel includes it, and uses none of it.
#pragma once
