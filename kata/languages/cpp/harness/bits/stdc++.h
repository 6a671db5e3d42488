// Found last, so only by a compiler that has no header of this name.
#include "../standard.hpp"
