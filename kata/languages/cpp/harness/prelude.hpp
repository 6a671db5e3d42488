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

template <class N> concept Branching = requires(N node) { node.left, node.right; };
template <class N> concept WithRandom = requires(N node) { node.next, node.random; };
template <class N> concept WithNeighbors = requires(N node) { node.neighbors.size(); };
template <class N> concept WithChildren = requires(N node) { node.children.size(); };
template <class N> concept Fanning = WithNeighbors<N> || WithChildren<N>;
template <class T> concept NodePointer = requires(T node) { node->val; } && std::is_pointer_v<T>;
template <class T> concept Growable = requires(T list) { list.push_back(list.front()); };
template <class T> concept Readable = std::is_arithmetic_v<T> || NodePointer<T> || Growable<T>;

template <class N>
auto& listOf(N* node) {
  if constexpr (WithNeighbors<N>) return node->neighbors;
  else return node->children;
}

template <class N>
N*& linkOf(N* node, size_t index) {
  if constexpr (Fanning<N>) return listOf(node)[index];
  else if constexpr (Branching<N>) return index ? node->right : node->left;
  else if constexpr (WithRandom<N>) return index ? node->random : node->next;
  else return node->next;
}

template <class N>
inline constexpr NodeClass nodeClass = {
    Fanning<N>,
    [](long long value) -> void* {
      N* node;
      if constexpr (std::is_constructible_v<N, int>) node = new N(int(value));
      else node = new N();
      node->val = value;
      // A learner's own constructor may leave the links unset.
      if constexpr (!Fanning<N>) linkOf(node, 0) = linkOf(node, 1) = nullptr;
      return node;
    },
    [](void* node) -> long long { return static_cast<N*>(node)->val; },
    [](void* node) -> size_t {
      if constexpr (Fanning<N>) return listOf(static_cast<N*>(node)).size();
      else return Branching<N> || WithRandom<N> ? 2 : 1;
    },
    [](void* node, size_t index) -> void* { return linkOf(static_cast<N*>(node), index); },
    [](void* node, size_t index, void* target) {
      if constexpr (Fanning<N>) listOf(static_cast<N*>(node)).push_back(static_cast<N*>(target));
      else linkOf(static_cast<N*>(node), index) = static_cast<N*>(target);
    },
};

// Reads an argument, or a part of one.
template <class T>
T read(Json value) {
  if constexpr (std::is_same_v<T, char>) return value.letter();
  else if constexpr (std::is_integral_v<T>) return T(value.whole());
  else if constexpr (std::is_floating_point_v<T>) return value.real();
  else if constexpr (std::is_same_v<T, std::string>) return readText(value);
  else if constexpr (NodePointer<T>) {
    return static_cast<T>(readNode(value, nodeClass<std::remove_pointer_t<T>>));
  } else {
    // Of the exact size, so that the sanitizer sees a step past its end.
    T list(value.size());
    Json item = value.first();
    for (size_t i = 0; item; item = item.next()) list[i++] = read<typename T::value_type>(item);
    return list;
  }
}

template <class T>
void write(const T& value) {
  if constexpr (std::is_same_v<T, bool>) writeJson(value ? "true" : "false");
  else if constexpr (std::is_same_v<T, char>) writeLetter(value);
  else if constexpr (std::is_integral_v<T>) writeWhole(value);
  else if constexpr (std::is_floating_point_v<T>) writeReal(value);
  else if constexpr (NodePointer<T>) writeNode(value, nodeClass<std::remove_pointer_t<T>>);
  else if constexpr (std::is_convertible_v<T, std::string_view>) {
    std::string_view text = value;
    writeText(text.data(), text.size());
  } else if constexpr (requires { value.first, value.second; }) {
    writeJson("["), kata::write(value.first), writeJson(","), kata::write(value.second), writeJson("]");
  } else {
    const char* before = "[";
    for (const auto& item : value) {
      writeJson(std::exchange(before, ","));
      kata::write<typename T::value_type>(item);
    }
    writeJson(*before == '[' ? "[]" : "]");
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
    held = new Plain(kata::read<Plain>(argument(index)));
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
    if (answersWithResult()) writeJson("null");
  } else {
    const auto& result = method(KATA_ARGUMENTS);
    asm volatile("" : : "r"(&result) : "memory");  // Or the work could move past the clock.
    stopClock();
    if (answersWithResult()) kata::write(result);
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
      if (!isBuilt) values = std::tuple<Declared...>{kata::read<Declared>(argument(Index))...};
      isBuilt = !(moved[Index] || ...);
      kata::timed(method, static_cast<Passed<moved[Index], Declared>>(std::get<Index>(*values))...);
    } while (wasWarmUp());
    // An argument that was taken by value is, for the caller, as it was.
    ((answersWith(Index) ? kata::write(moved[Index] ? kata::read<Declared>(argument(Index)) : std::get<Index>(*values)) : void()), ...);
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
void call(Method method) {
  kata::callWith<Declared...>(method, std::index_sequence_for<Declared...>());
}

}  // namespace kata

// A call as a lambda that can be asked which arguments it takes.
#define KATA_CALL(...) [](auto&&... arguments) -> decltype(__VA_ARGS__) { return __VA_ARGS__; }
