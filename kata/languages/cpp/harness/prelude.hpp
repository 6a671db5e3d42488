// Precompiled, and put before every solution: the standard library, and the part of the harness that
// depends on the solution's own types.
#include "standard.hpp"
#include "harness.hpp"
#include "site_syntax.hpp"

#if !defined(__cpp_concepts) || __cplusplus <= 202002L
#error The compiler is too old
#endif

#define KATA_ARGUMENTS static_cast<decltype(arguments)>(arguments)...

namespace kata {

template <class T> concept NodePointer = requires(T node) { node->val; } && std::is_pointer_v<T>;
template <class T> concept Growable = requires(T list) { list.push_back(list.front()); };
template <class T> concept Readable = std::is_arithmetic_v<T> || NodePointer<T> || Growable<T>;

// Visits each pointer or list of a node, whose class may be the learner's own.
template <class N, class Visit>
void forEachLink(N* node, Visit visit) {
  if constexpr (requires { node->neighbors.size(); }) visit(node->neighbors);
  else if constexpr (requires { node->children.size(); }) visit(node->children);
  else if constexpr (requires { node->left, node->right; }) visit(node->left), visit(node->right);
  else if constexpr (requires { node->random; }) visit(node->next), visit(node->random);
  else visit(node->next);
}

// The input's nodes of one class, by their numbers. See `Table` in ../../calling/tables.ts.
template <class N> inline std::vector<void*> given;

template <class N>
N* readTable() {
  std::vector<void*>& nodes = given<N>;
  readLength('{');
  size_t first = readWhole(), start = readWhole();
  nodes.resize(start);
  for (size_t left = readLength(); left > 0; left--) {
    N* node;
    int value = readWhole();
    if constexpr (std::is_constructible_v<N, int>) node = new N(value);
    else node = new N();
    node->val = value;
    nodes.push_back(node);
  }
  readLength();
  for (size_t i = start; i < nodes.size(); i++) {
    kata::forEachLink(static_cast<N*>(nodes[i]), [&](auto& link) {
      if constexpr (requires { link.size(); }) {
        link.resize(readLength());
        for (auto& item : link) item = static_cast<N*>(nodes.at(readWhole()));
      } else link = static_cast<N*>(nodes.at(readWhole()));
    });
  }
  return static_cast<N*>(nodes.at(first));
}

template <class N>
void writeTable(N* first) {
  forgetNumbers();
  if (answering.keepsNodes) for (void* node : given<N>) numberOf(node);
  writeStart("{\"start\":1,\"first\":"), writeNumber(numberOf(first)), writeStart("\"links\":[");
  for (size_t i = 1; void* node = numbered(i); i++) {
    kata::forEachLink(static_cast<N*>(node), [](auto& link) {
      if constexpr (requires { link.size(); }) {
        writeStart("[");
        for (N* item : link) writeNumber(numberOf(item));
        writeEnd("]");
      } else writeNumber(numberOf(link));
    });
  }
  writeEnd("]"), writeStart("\"values\":[");
  for (size_t i = 1; void* node = numbered(i); i++) writeNumber(static_cast<N*>(node)->val);
  writeEnd("]}");
}

// Reads an argument, or a part of one.
template <class T>
T read() {
  if constexpr (std::is_same_v<T, char>) return readText(true)[0];
  else if constexpr (std::is_integral_v<T>) return T(readWhole());
  else if constexpr (std::is_floating_point_v<T>) return readReal();
  else if constexpr (std::is_same_v<T, std::string>) return readText();
  else if constexpr (NodePointer<T>) return kata::readTable<std::remove_pointer_t<T>>();
  else {
    T list(readLength());  // Of the exact size, so that the sanitizer sees a step past its end.
    for (auto&& item : list) item = kata::read<typename T::value_type>();
    return list;
  }
}

template <class T>
T argument(size_t index) { return seekArgument(index), kata::read<T>(); }

template <class T>
void write(const T& value) {
  if constexpr (std::is_same_v<T, bool>) writeItem(value ? "true" : "false");
  else if constexpr (std::is_integral_v<T>) writeWhole(value, std::is_same_v<T, char>);
  else if constexpr (std::is_floating_point_v<T>) writeReal(value);
  else if constexpr (NodePointer<T>) kata::writeTable(value);
  else if constexpr (std::is_convertible_v<T, std::string_view>) writeText(value);
  else if constexpr (requires { value.first, value.second; }) {
    writeStart("["), kata::write(value.first), kata::write(value.second), writeEnd("]");
  } else {
    writeStart("[");
    for (const auto& item : value) kata::write<typename T::value_type>(item);
    writeEnd("]");
  }
}

// An argument of whatever type the solution asks for.
struct Deduced {
  size_t index;
  mutable void* held = nullptr;
  mutable void (*finish)(void* held, bool isAnswer) = nullptr;

  template <class T>
    requires Readable<std::remove_cv_t<T>>
  operator T&() const {
    using Plain = std::remove_cv_t<T>;
    held = new Plain(kata::argument<Plain>(index));
    finish = [](void* held, bool isAnswer) {
      if (isAnswer) kata::write(*static_cast<Plain*>(held));
      delete static_cast<Plain*>(held);
    };
    return *static_cast<Plain*>(held);
  }
};

template <class Method, class... Arguments>
void timed(Method method, Arguments&&... arguments) {
  startClock();
  if constexpr (std::is_void_v<decltype(method(KATA_ARGUMENTS))>) {
    method(KATA_ARGUMENTS);
    stopClock();
    if (answersWith(RESULT)) writeItem("null");
  } else {
    const auto& result = method(KATA_ARGUMENTS);
    asm volatile("" : : "r"(&result) : "memory");  // Or the work could move past the clock.
    stopClock();
    if (answersWith(RESULT)) kata::write(result);
  }
}

template <bool IsMoved, class T> using Passed = std::conditional_t<IsMoved, T&&, T&>;

// Whether a container can be moved in. A copy would make a binary search take linear time.
template <size_t Which, class Method, class... Declared, size_t... Index>
constexpr bool isMoved(std::index_sequence<Index...>) {
  return std::is_invocable_v<Method, Passed<Index == Which && std::is_class_v<Declared>, Declared>...> &&
         ((Index == Which && std::is_class_v<Declared>) || ...);
}

template <class... Declared, class Method, size_t... Index>
void callWith(Method method, std::index_sequence<Index...> all) {
  if constexpr (std::is_invocable_v<Method, Declared&...>) {
    // Never freed before the next such call, since a constructor may keep a reference.
    static std::optional<std::tuple<Declared...>> values;
    constexpr bool moved[] = {kata::isMoved<Index, Method, Declared...>(all)..., false};
    bool isBuilt = false;
    do {
      if (!isBuilt) values = std::tuple<Declared...>{kata::argument<Declared>(Index)...};
      isBuilt = !(moved[Index] || ...);
      kata::timed(method, static_cast<Passed<moved[Index], Declared>>(std::get<Index>(*values))...);
    } while (wasWarmUp());
    // An argument that was taken by value is, for the caller, as it was.
    ((answersWith(Index) ? kata::write(moved[Index] ? kata::argument<Declared>(Index) : std::get<Index>(*values)) : void()), ...);
  } else {
    static std::array<Deduced, sizeof...(Index)> values;
    for (Deduced& value : values) {
      if (value.held) value.finish(value.held, false);
    }
    values = {Deduced{Index}...};
    kata::timed(method, std::as_const(values[Index])...);
    for (Deduced& value : values) {
      if (answersWith(value.index)) value.finish(std::exchange(value.held, nullptr), true);
    }
  }
}

// Calls with the declared types if the solution takes them, and else with those that it asks for.
template <class... Declared, class Method>
void call(Answering how, Method method) {
  answering = how;
  kata::callWith<Declared...>(method, std::index_sequence_for<Declared...>());
}

}  // namespace kata

// A call as a lambda that can be asked which arguments it takes.
#define KATA_CALL(...) [](auto&&... arguments) -> decltype(__VA_ARGS__) { return __VA_ARGS__; }
