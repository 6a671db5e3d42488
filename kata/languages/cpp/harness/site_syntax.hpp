// Stand-ins for what the site's clang++ takes, and g++ may not. ../site_syntax.ts puts them in.
#pragma once

#ifndef __cpp_lib_ranges_iota
namespace std::ranges {
template <class Range, class T>
void iota(Range&& range, T first) { std::iota(std::begin(range), std::end(range), first); }
}  // namespace std::ranges
#endif

namespace kata {

// `recursive | [](auto&& self, …)` acts as `[](this auto&& self, …)`, for compilers before C++23.
template <class Lambda>
struct Recursive {
  Lambda lambda;

  template <class... Arguments>
  decltype(auto) operator()(Arguments&&... arguments) {
    return lambda(*this, std::forward<Arguments>(arguments)...);
  }
};

inline constexpr struct {
  template <class Lambda>
  Recursive<Lambda> operator|(Lambda lambda) const { return {std::move(lambda)}; }
} recursive;

// An array of variable length as a value that a lambda can capture.
template <class T, size_t Rank>
struct View {
  T* start;
  size_t sizes[Rank];

  size_t count() const { return std::accumulate(sizes, sizes + Rank, size_t(1), std::multiplies<>()); }
  operator T*() const { return start; }
  T* begin() const requires(Rank == 1) { return start; }
  T* end() const requires(Rank == 1) { return start + sizes[0]; }

  template <class Index>
  decltype(auto) operator[](Index index) const {
#ifdef _GLIBCXX_DEBUG
    if (size_t(index) >= sizes[0]) throw std::out_of_range("Index " + std::to_string(index) + " is out of range");
#endif
    if constexpr (Rank == 1) return start[index];
    else {
      View<T, Rank - 1> row;
      std::copy_n(sizes + 1, Rank - 1, row.sizes);
      row.start = start + index * row.count();
      return row;
    }
  }
};

template <class T, class... Sizes>
View<T, sizeof...(Sizes)> viewOf(T* start, Sizes... sizes) { return {start, {size_t(sizes)...}}; }

template <class T>
size_t bytesOf(const T&) { return sizeof(T); }

template <class T, size_t Rank>
size_t bytesOf(const View<T, Rank>& view) { return sizeof(T) * view.count(); }

}  // namespace kata
