// The loop of the C++ harness. kata/runners/protocol.ts describes the requests and replies. A fault
// in the solution ends the process, and the judge reads its cause from standard error.
#include <fcntl.h>
#include <unistd.h>
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include "state.hpp"

namespace kata {

namespace {

using std::string;
using Clock = std::chrono::steady_clock;

constexpr double BATCH_MS = 100, SHORT_MS = 0.5;
constexpr size_t LONGEST_ANSWER = 16 << 20;

FILE* requests;
FILE* replies;
const char* marker;

// A method of the plan. See `Plan` in kata/languages/compiled/plan.ts.
struct Method {
  string name, result;
  bool takesBytes;
};

std::vector<Method> methods;
bool isClass;
long long changes;

// The call that is being made.
const Method* current;
std::vector<Json> arguments;
string answer;
bool isAnswering;
Clock::time_point started;
double spentMs;
long long warmUps, warmUpsLeft;

// Runs before the solution's own static initialisers, which may read or print. Prints and replies
// share one stream, so that they keep their order.
__attribute__((constructor(101))) void takeStreams() {
  requests = fdopen(dup(0), "r");
  replies = fdopen(dup(2), "w");
  dup2(open("/dev/null", O_RDONLY), 0);
  dup2(2, 1);
}

double msSince(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double cpuMs() {
  timespec time;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

string quote(const string& text) { return quoted(text.data(), text.size()); }

void reply(const string& json) {
  std::cout.flush();
  std::fflush(stdout);
  std::fprintf(replies, "%s%s\n", marker, json.c_str());
  std::fflush(replies);
}

[[noreturn]] void end(const char* verdict, const string& message) {
  reply("{\"fatal\":{\"verdict\":" + quote(verdict) + ",\"message\":" + quote(message) + "}}");
  _exit(1);
}

void load(Json plan) {
  for (Json entry = plan.member("methods").first(); entry; entry = entry.next()) {
    Method& method = methods.emplace_back();
    method.name = entry.member("name").text();
    method.result = entry.member("result").text();
    Json shape = entry.member("params").first();
    method.takesBytes = shape && shape.text() == "encoded";
  }
  isClass = plan.member("isClass").whole();
  changes = plan.member("changes").whole();
}

void callMethod(size_t index, Json list) {
  current = &methods[index];
  arguments.clear();
  for (Json item = list.first(); item; item = item.next()) arguments.push_back(item);
  isAnswering = index > 0 && current->result != "void";
  warmUpsLeft = index > 0 && !isClass ? warmUps : 0;
  dispatch(index);
  if (!isAnswering && (isClass || index > 0)) answer += "null";
}

void callClass(Json input) {
  Json name = input.first().first(), list = input.item(1).first();
  for (size_t call = 0; name; name = name.next(), list = list.next(), call++) {
    size_t index = call > 0;
    for (string wanted = name.text(); index > 0 && methods[index].name != wanted;) index++;
    answer += call > 0 ? "," : "[";
    callMethod(index, list);
  }
  answer += "]";
}

// Leaves the answer in `answer`, and returns the time.
double runCase(Json input, bool decodes) {
  double cpuBefore = cpuMs();
  answer.clear();
  forgetNodes();
  spentMs = 0;
  if (isClass) callClass(input);
  else {
    callMethod(0, Json{"[]"});
    callMethod(decodes ? 2 : 1, input);
  }
  dispatch(-1);
  if (spentMs <= SHORT_MS) return spentMs;
  static double cpuTickMs = 0;
  double cpuAfter = cpuMs();
  while (cpuTickMs == 0) cpuTickMs = cpuMs() - cpuAfter;
  return std::min(spentMs, cpuAfter - cpuBefore + cpuTickMs);
}

void runBatch(Json request, Json inputs) {
  static char buffer[1 << 16];
  bool capture = request.member("capture").whole();
  std::setvbuf(stdout, capture ? nullptr : buffer, capture ? _IONBF : _IOFBF, sizeof buffer);
  std::cout << (capture ? std::unitbuf : std::nounitbuf);
  warmUps = request.member("warmUps").whole();
  Json step = request.member("step");
  bool decodes = step && step.text() == "decode";
  Clock::time_point batchStart = Clock::now();
  for (Json input = inputs.first(); input; input = input.next()) {
    double ms = runCase(input, decodes);
    reply("{\"ms\":" + std::to_string(ms) + ",\"answer\":" + quote(answer) + "}");
    if (msSince(batchStart) > BATCH_MS) break;
  }
}

}  // namespace

void fail(const string& message) { end("runtime-error", message); }

Json argument(size_t index) { return arguments[index]; }

string readText(Json value) { return value.text(current->takesBytes); }

bool answersWith(size_t index) { return isAnswering && (long long)index == changes; }

bool answersWithResult() { return isAnswering && changes < 0; }

void startClock() { started = Clock::now(); }

void stopClock() { spentMs += msSince(started); }

bool wasWarmUp() {
  if (warmUpsLeft == 0) return false;
  warmUpsLeft--;
  spentMs = 0;
  answer.clear();
  return true;
}

void writeJson(const char* text) {
  if ((answer += text).size() > LONGEST_ANSWER) end("output-limit", "The answer is over 16 MiB");
}

void writeWhole(long long value) {
  // As C++ itself would convert it.
  if (current->result == "boolean") writeJson(value ? "true" : "false");
  else writeJson(std::to_string(value).c_str());
}

void writeReal(double value) {
  char text[32];
  for (int digits = 15; digits <= 17; digits++) {
    std::snprintf(text, sizeof text, "%.*g", digits, value);
    if (std::strtod(text, nullptr) == value) break;
  }
  writeJson(text);
}

void writeLetter(char value) {
  if (current->result == "number") writeWhole(value);
  else writeText(&value, 1);
}

void writeText(const char* start, size_t length) {
  const string& shape = current->result;
  writeJson((shape == "text" ? string(start, length) : quoted(start, length, shape == "encoded")).c_str());
}

}  // namespace kata

int main(int, char** words) {
  using namespace kata;
  marker = words[1];
  char* line = nullptr;
  for (size_t room = 0; getline(&line, &room, requests) > 0;) {
    Json request{line};
    if (Json inputs = request.member("inputs")) runBatch(request, inputs);
    else load(request.member("plan"));
    reply("{\"done\":true}");
  }
  _exit(0);
}
