/* What the probes call. It includes nothing, so that it cannot clash with a learner's names. */
#define YUT_NO_NUMBER (-(1 << 19))
typedef int yut_frame;
int yut_at(int site, long long value);
yut_frame yut_enter(int site);
void yut_exit(yut_frame *frame);
void yut_text(const char *text);
void yut_integer(long long value);
void yut_ints(int dimensions, const void *start, int bytes);
int yut_shown(void);

#ifdef __cplusplus
/* Of the overloads that fit a value, the one of the highest rank is taken. */
template <int N> struct yut_rank : yut_rank<N - 1> {};
template <> struct yut_rank<0> {};
typedef yut_rank<3> yut_best;

template <class T> long long yut_whole(const T &, yut_rank<0>) { return YUT_NO_NUMBER; }
template <class T> auto yut_whole(const T &it, yut_rank<1>) -> decltype((long long)(it % 2)) { return it; }
#define yut_number(it) yut_whole(it, yut_best())

template <class T> void yut_items(const T &items) {
    int count = 0;
    yut_text("[");
    for (const auto &item : items) {
        if (count) yut_text(", ");
        yut_write(item, yut_best());
        if (++count == 40) break;
    }
    yut_text("]");
}
template <class T> void yut_write(const T &, yut_rank<0>) { yut_text("?"); }
template <class T> auto yut_write(const T &it, yut_rank<1>) -> decltype(void((long long)(it % 2))) { yut_integer(it); }
template <class T> auto yut_write(const T &it, yut_rank<2>) -> decltype(void(it.begin())) { yut_items(it); }
template <class T, decltype(sizeof 0) N> void yut_write(const T (&it)[N], yut_rank<2>) { yut_items(it); }
template <class T> auto yut_write(T *const &it, yut_rank<2>) -> decltype(void(sizeof(*it))) {
    if (it && __is_class(T)) yut_write(*it, yut_best());
    else yut_text("?");
}
template <class T> auto yut_write(const T &it, yut_rank<2>) -> decltype(void(it.first), void(it.second)) {
    yut_text("("), yut_write(it.first, yut_best()), yut_text(", ");
    yut_write(it.second, yut_best()), yut_text(")");
}
template <class T> void yut_show(const T &it) { yut_text("\t"), yut_write(it, yut_best()); }
template <class T> void yut_show_four(T *it) { yut_show(*(T(*)[4])it); }
#else
#define yut_number(it) _Generic(it, int: it, long: it, long long: it, short: it, unsigned: it, \
                                unsigned char: it, default: YUT_NO_NUMBER)
#define yut_dimensions(it) _Generic((it), int: 0, int *: 1, int(*)[2]: 2, default: -1)
#define yut_show(it) yut_ints(yut_dimensions(it), &(it), sizeof(it))
#define yut_show_four(it) yut_ints(yut_dimensions(it), (it), 4 * sizeof(*(it)))
#endif
