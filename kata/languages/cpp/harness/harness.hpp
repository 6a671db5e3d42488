// What the compiled part of the harness offers to the templates in prelude.hpp. It is compiled once,
// and linked with both builds of a solution, so no container crosses here: checked ones differ.
#pragma once
#include <cstddef>
#include <string>

namespace kata {

// A place in a request, which is JSON with no spaces. Past the end of a list it is false.
struct Json {
  const char* at = nullptr;

  explicit operator bool() const { return at; }
  bool isNull() const { return !at || *at == 'n'; }
  Json first() const;
  Json next() const;
  Json item(size_t index) const;
  Json member(const char* name) const;
  size_t size() const;
  long long whole() const;
  double real() const;
  char letter() const;
  // In UTF-8, or else with one byte for each code point.
  std::string text(bool asBytes = false) const;
};

// How to make and follow the nodes of one class. The links are `next`, `next` and `random`, `left`
// and `right`, or a list.
struct NodeClass {
  bool hasList;
  void* (*make)(long long value);
  long long (*value)(void* node);
  size_t (*linkCount)(void* node);
  void* (*link)(void* node, size_t index);
  void (*setLink)(void* node, size_t index, void* target);
};

// The current call.
Json argument(size_t index);
void* readNode(Json table, const NodeClass&);
std::string readText(Json value);
bool answersWith(size_t index);
bool answersWithResult();
void startClock();
void stopClock();
// Whether that call was only a warm-up. If so, its time and its answer are forgotten.
bool wasWarmUp();

// These add to the answer.
void writeJson(const char* text);
void writeWhole(long long value);
void writeReal(double value);
void writeLetter(char value);
void writeText(const char* start, size_t length);
void writeNode(void* node, const NodeClass&);

// Generated for each problem. Method 0 is the constructor, and -1 the destructor.
void dispatch(int method);

}  // namespace kata
