// The standard library. Where the compiler has no <bits/stdc++.h>, this file also stands in for it.
#pragma once
#if __has_include(<bits/c++config.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>

// Contest code takes these two from libstdc++. libc++ has a `__gcd` for unsigned numbers only.
namespace std {
template <class T> constexpr T kata_gcd(T a, T b) { return b == 0 ? a : std::kata_gcd<T>(b, a % b); }
constexpr int kata_lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}  // namespace std
#define __gcd kata_gcd
#define __lg kata_lg
#endif
#include <cassert>  // The newest <bits/stdc++.h> leaves it out.
