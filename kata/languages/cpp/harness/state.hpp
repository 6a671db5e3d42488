// What the files of the compiled harness share.
#pragma once
#include <string>
#include <vector>
#include "harness.hpp"

namespace kata {

// A method of the plan. See `Plan` in kata/languages/compiled/plan.ts.
struct Method {
  std::string name;
  std::vector<std::string> params;
  std::string result;
};

// The call that is being made.
struct Call {
  const Method* method = nullptr;
  std::vector<Json> arguments;
};

extern Call current;

// Thrown in place of an answer that has no JSON, with words for what it is.
struct Misfit {
  std::string words;
};

// Ends the process with a runtime error.
[[noreturn]] void fail(const std::string& message);

// As a JSON string. `asBytes` gives each byte a code point of its own.
std::string quoted(const char* start, size_t length, bool asBytes = false);

// Forgets the nodes of the last call. With `copies`, the answer must be a copy of the next ones.
void resetNodes(bool copies);

}  // namespace kata
