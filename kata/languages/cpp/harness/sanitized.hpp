// Each build has a precompiled header of its own.
#include "prelude.hpp"
