// What the compiled part of the harness offers to the templates in prelude.hpp. It is compiled once,
// and linked with both builds of a solution, so no container crosses here: checked ones differ.
#pragma once
#include <string>
#include <string_view>

namespace kata {

// These take the next words of the request. See ../../compiled/words.ts.
void seekArgument(size_t index);
size_t readLength(char opening = '[');
long long readWhole();
double readReal();
std::string readText(bool isLetter = false);

// Where the current call leaves its answer. See `Plan` in ../../calling/plan.ts.
inline struct Answering {
  std::string_view shape;  // That of the items, for a list. A pair's text is "encoded".
  int changes;
  bool keepsNodes;
} answering;
constexpr int RESULT = -1;
inline bool answersWith(int index) { return answering.shape != "void" && index == answering.changes; }

void startClock();
void stopClock();
// Whether that call was only a warm-up. If so, its time and its answer are forgotten.
bool wasWarmUp();

// These add JSON to the answer, with the commas between items.
void writeStart(std::string_view json);
void writeEnd(std::string_view json);
void writeItem(std::string_view json);
void writeNumber(long long value);
void writeWhole(long long value, bool isLetter);
void writeReal(double value);
void writeText(std::string_view text);

// A node gets the next number when it is first asked for. Null has 0, and comes after the last.
size_t numberOf(void* node);
void* numbered(size_t number);
void forgetNumbers();

// Generated for each problem. Method 0 is the constructor, and -1 the destructor.
void dispatch(int method);

}  // namespace kata
