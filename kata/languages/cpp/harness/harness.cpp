// The loop of the C++ harness. kata/runners/protocol.ts describes the requests and replies. A fault
// in the solution ends the process, and the judge reads its cause from standard error.
#include "harness.hpp"
#include <fcntl.h>
#include <unistd.h>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include <unordered_map>
#include <vector>

namespace kata {
namespace {

using std::string, std::string_view;

constexpr double BATCH_MS = 100, SHORT_MS = 0.5;
constexpr size_t LONGEST_ANSWER = 16 << 20;

FILE *requests, *replies;
const char *marker, *nextWord;
std::vector<const char*> arguments;
string answer;
size_t answeredBefore;
double startedMs, spentMs;
long long warmUpsLeft;
std::vector<void*> nodes;
std::unordered_map<void*, size_t> numbers;

// Runs before the solution's own static initialisers, which may read or print. Prints and replies
// share one stream, so that they keep their order.
__attribute__((constructor(101))) void takeStreams() {
  requests = fdopen(dup(0), "r");
  replies = fdopen(dup(2), "w");
  dup2(open("/dev/null", O_RDONLY), 0);
  dup2(2, 1);
}

double nowMs(clockid_t clock = CLOCK_MONOTONIC) {
  timespec time;
  clock_gettime(clock, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

// As a JSON string. `asBytes` gives each byte a code point of its own.
string jsonOf(string_view text, bool asBytes = false) {
  string json = "\"";
  for (unsigned char byte : text) {
    const char* digits = "0123456789abcdef";
    if (byte < ' ' || (asBytes && byte > '~')) json += {'\\', 'u', '0', '0', digits[byte / 16], digits[byte % 16]};
    else if (byte == '"' || byte == '\\') json += {'\\', char(byte)};
    else json += byte;
  }
  return json + '"';
}

void reply(const string& json) {
  std::cout.flush();
  std::fflush(stdout);
  std::fprintf(replies, "%s%s\n", marker, json.c_str());
  std::fflush(replies);
}

[[noreturn]] void fail(const string& message, const char* verdict = "runtime-error") {
  reply("{\"fatal\":{\"verdict\":" + jsonOf(verdict) + ",\"message\":" + jsonOf(message) + "}}");
  _exit(1);
}

string_view takeWord() {
  const char* start = nextWord;
  nextWord = std::strchr(start, ' ') + 1;
  return {start, size_t(nextWord - start - 1)};
}

[[noreturn]] void refuse(string_view word, const string& type) {
  string given = word[0] == '[' ? "a list" : word[0] == '{' ? "a node" : string(word.substr(0, 60));
  fail("The solution takes " + type + " where the input has " + given + (word[0] == '"' ? "\"" : ""));
}

void skipValue() {
  for (size_t left = 1; left > 0; left--) {
    string_view word = takeWord();
    if (word[0] == '[' || word[0] == '{') left += std::atoll(&word[1]);
  }
}

void runCall(long long warmUps) {
  arguments.resize(readLength() - 1);
  int method = readWhole();
  for (const char*& start : arguments) start = nextWord, skipValue();
  const char* end = nextWord;
  answeredBefore = answer.size();
  warmUpsLeft = method > 0 ? warmUps : 0;
  dispatch(method);
  if (answering.shape == "void") writeItem("null");
  answer.back() = '\n';
  nextWord = end;
}

void runCase(long long warmUps) {
  double cpuBefore = nowMs(CLOCK_PROCESS_CPUTIME_ID);
  answer.clear();
  spentMs = 0;
  for (size_t calls = readLength(); calls > 0; calls--) runCall(warmUps);
  dispatch(-1);
  if (spentMs > SHORT_MS) spentMs = std::min(spentMs, nowMs(CLOCK_PROCESS_CPUTIME_ID) - cpuBefore);
  reply("{\"ms\":" + std::to_string(spentMs) + ",\"answer\":" + jsonOf(answer) + "}");
}

void runBatch() {
  static char buffer[1 << 16];
  bool capture = readWhole();
  long long warmUps = readWhole();
  std::setvbuf(stdout, capture ? nullptr : buffer, capture ? _IONBF : _IOFBF, sizeof buffer);
  std::cout << (capture ? std::unitbuf : std::nounitbuf);
  double until = nowMs() + BATCH_MS;
  for (size_t inputs = readLength(); inputs > 0 && nowMs() < until; inputs--) runCase(warmUps);
}

}  // namespace

void seekArgument(size_t index) { nextWord = arguments[index]; }

size_t readLength(char opening) {
  string_view word = takeWord();
  if (word[0] != opening) refuse(word, opening == '[' ? "a list" : "a node");
  return std::atoll(&word[1]);
}

double readReal() {
  string_view word = takeWord();
  if (word == "true" || word == "false") return word == "true";
  if (word[0] != '-' && !std::isdigit(word[0])) refuse(word, "a number");
  return std::strtod(word.data(), nullptr);
}

long long readWhole() {
  string_view word = takeWord();
  char* end;
  long long value = std::strtoll(word.data(), &end, 10);
  if (*end == ' ') return value;
  if (*end == '.') refuse(word, "a whole number");
  nextWord = word.data();
  return readReal();
}

string readText(bool isLetter) {
  string_view word = takeWord();
  string text;
  for (size_t i = word[0] == '"'; i < word.size(); i += word[i] == '%' ? 5 : 1) {
    text += word[i] == '%' ? std::stoi(string(word.substr(i + 1, 4)), nullptr, 16) : word[i];
  }
  bool fits = word[0] != '[' && word[0] != '{' && (!isLetter || text.size() == 1);
  if (!fits) refuse(word, isLetter ? "a char" : "a string");
  return text;
}

void startClock() { startedMs = nowMs(); }

void stopClock() { spentMs += nowMs() - startedMs; }

bool wasWarmUp() {
  if (warmUpsLeft-- == 0) return false;
  spentMs = 0;
  answer.resize(answeredBefore);
  return true;
}

void writeStart(string_view json) { answer += json; }

void writeEnd(string_view json) {
  if (answer.back() == ',') answer.pop_back();
  writeItem(json);
}

void writeItem(string_view json) {
  (answer += json) += ',';
  if (answer.size() > LONGEST_ANSWER) fail("The answer is over 16 MiB", "output-limit");
}

void writeNumber(long long value) { writeItem(std::to_string(value)); }

// As C++ itself would convert it.
void writeWhole(long long value, bool isLetter) {
  if (answering.shape == "boolean") writeItem(value ? "true" : "false");
  else if (isLetter && answering.shape != "number") writeText(string(1, value));
  else writeNumber(value);
}

void writeReal(double value) {
  char text[32];
  std::snprintf(text, sizeof text, "%.17g", value);
  writeItem(text);
}

void writeText(string_view text) { writeItem(jsonOf(text, answering.shape == "encoded")); }

size_t numberOf(void* node) {
  auto [entry, isNew] = numbers.try_emplace(node, nodes.size());
  if (isNew) nodes.push_back(node);
  return entry->second;
}

void* numbered(size_t number) { return number < nodes.size() ? nodes[number] : nullptr; }

void forgetNumbers() { nodes = {nullptr}, numbers = decltype(numbers){{nullptr, 0}}; }

}  // namespace kata

int main(int, char** words) {
  kata::marker = words[1];
  char* line = nullptr;
  for (size_t room = 0; getline(&line, &room, kata::requests) > 0; kata::reply("{\"done\":true}")) {
    kata::nextWord = line;
    kata::runBatch();
  }
  _exit(0);
}
