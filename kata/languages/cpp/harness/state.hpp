// What the files of the compiled harness share.
#pragma once
#include <string>
#include <vector>
#include "harness.hpp"

namespace kata {

// Ends the process with a runtime error.
[[noreturn]] void fail(const std::string& message);

// As a JSON string. `asBytes` gives each byte a code point of its own.
std::string quoted(const char* start, size_t length, bool asBytes = false);

// Forgets the nodes of the last case.
void forgetNodes();

}  // namespace kata
