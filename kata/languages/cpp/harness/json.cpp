// Reads JSON in place, and quotes text.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include "state.hpp"

namespace kata {
namespace {

const char* endOf(const char* at) {
  for (int depth = 0;; at++) {
    if (*at == '"') {
      for (at++; *at != '"'; at++) at += *at == '\\';
    } else if (*at == '[' || *at == '{') depth++;
    else if (depth == 0 && std::strchr(",:]}", *at)) return at;
    else if (*at == ']' || *at == '}') depth--;
  }
}

[[noreturn]] void refuse(Json value, const char* type) {
  std::string text(value.at, endOf(value.at));
  fail("The solution takes " + std::string(type) + " where the input has " + text.substr(0, 60));
}

}  // namespace

Json Json::first() const {
  if (*at != '[') refuse(*this, "a list");
  return {at[1] == ']' ? nullptr : at + 1};
}

Json Json::next() const {
  const char* end = endOf(at);
  return {*end == ',' || *end == ':' ? end + 1 : nullptr};
}

Json Json::item(size_t index) const {
  Json found = first();
  while (found && index-- > 0) found = found.next();
  return found;
}

Json Json::member(const char* name) const {
  if (*at != '{') refuse(*this, "a node");
  for (Json key{at + 1}; key; key = key.next().next()) {
    if (key.text() == name) return key.next();
  }
  return {};
}

size_t Json::size() const {
  size_t count = 0;
  for (Json found = first(); found; found = found.next()) count++;
  return count;
}

double Json::real() const {
  if (*at == 't' || *at == 'f') return *at == 't';
  char* end;
  double value = std::strtod(at, &end);
  if (end == at) refuse(*this, "a number");
  return value;
}

long long Json::whole() const {
  char* end;
  long long value = std::strtoll(at, &end, 10);
  if (*end == '.') refuse(*this, "a whole number");
  return end == at || *end == 'e' ? (long long)real() : value;
}

char Json::letter() const {
  std::string letters = text();
  if (letters.size() != 1) refuse(*this, "a char");
  return letters[0];
}

std::string Json::text(bool asBytes) const {
  if (*at == '[' || *at == '{') refuse(*this, "a string");
  if (*at != '"') return std::string(at, endOf(at));
  std::string text;
  for (const char* p = at + 1; *p != '"'; p++) {
    if (asBytes && (*p & 0xfe) == 0xc2) {
      text += char(p[0] << 6 | (p[1] & 0x3f));
      p++;
    } else if (*p != '\\') text += *p;
    else if (*++p == 'u') {  // The judge writes only control characters this way.
      text += char(std::stoi(std::string(p + 1, 4), nullptr, 16));
      p += 4;
    } else {
      const char* names = "bfnrt";
      const char* name = std::strchr(names, *p);
      text += name ? "\b\f\n\r\t"[name - names] : *p;
    }
  }
  return text;
}

std::string quoted(const char* start, size_t length, bool asBytes) {
  std::string json = "\"";
  for (size_t i = 0; i < length; i++) {
    unsigned char byte = start[i];
    if (byte < 0x20 || (asBytes && byte >= 0x80)) {
      char escape[7];
      std::snprintf(escape, sizeof escape, "\\u%04x", byte);
      json += escape;
    } else {
      if (byte == '"' || byte == '\\') json += '\\';
      json += char(byte);
    }
  }
  return json + '"';
}

}  // namespace kata
