// Two functions of GCC's library that people use, for clang's own library.
#include <cstddef>
#ifdef _LIBCPP_VERSION
#include <numeric>
namespace std {
template <class T> constexpr T yut_gcd(T a, T b) { return b == 0 ? a : yut_gcd<T>(b, a % b); }
constexpr int yut_lg(unsigned long long number) { return 63 - __builtin_clzll(number); }
}
#define __gcd yut_gcd
#define __lg yut_lg
#endif
