/* What the probes call. It includes nothing, so that it cannot clash with a learner's names. */
#define YUT_NO_NUMBER (-(1 << 19))
#define YUT_MOST_ITEMS 64
extern int yut_looking, yut_room;
int yut_at(int site, long long value);
int yut_enter(int site);
void yut_exit(int *site);
void yut_begin(int site) __attribute__((cold));
void yut_variable(void);
void yut_text(const char *text);
void yut_integer(long long value);
void yut_record(const void *address);
void yut_ints(int dimensions, const void *start, int bytes, int row_bytes);
int yut_end(void);

#ifdef __cplusplus
#define YUT_RARE __attribute__((cold, noinline))
/* Of the overloads that fit a value, the one of the highest rank is taken. */
template <int N> struct yut_rank : yut_rank<N - 1> {};
template <> struct yut_rank<0> {};
typedef yut_rank<4> yut_best;

template <class T> long long yut_whole(const T &, yut_rank<0>) { return YUT_NO_NUMBER; }
template <class T> auto yut_whole(const T &it, yut_rank<1>) -> decltype((long long)(it % 2)) { return it; }
#define yut_number(it) yut_whole(it, yut_best())

/* `depth` counts the pointers that were followed, as linked squares have no end. */
template <class T> YUT_RARE void yut_items(const T &items, int depth) {
    int count = 0;
    yut_text("[");
    for (const auto &item : items) {
        yut_text(count ? "," : ""), yut_write(item, depth, yut_best());
        if (++count == YUT_MOST_ITEMS || yut_room < 0) break;
    }
    yut_text("]");
}
template <class T> void yut_field(const char *name, const T &it, int depth) {
    yut_text(",\""), yut_text(name), yut_text("\":"), yut_write(it, depth, yut_best());
}
template <class T> void yut_write(const T &, int, yut_rank<0>) { yut_text("null"); }
template <class T> auto yut_write(const T &it, int, yut_rank<1>) -> decltype(void((long long)(it % 2))) { yut_integer(it); }
template <class T> auto yut_write(const T &it, int depth, yut_rank<2>) -> decltype(void(*it.begin())) { yut_items(it, depth); }
template <class T, decltype(sizeof 0) N> void yut_write(const T (&it)[N], int depth, yut_rank<3>) { yut_items(it, depth); }
template <class T> auto yut_write(T *const &it, int depth, yut_rank<2>) -> decltype(void(sizeof(*it))) {
    if (!it || !__is_class(T)) yut_text("null");
    else if (depth < 2) yut_write(*it, depth + 1, yut_best());
    else yut_record(it), yut_text("}");
}
template <class T> auto yut_write(const T &it, int depth, yut_rank<2>) -> decltype(void(it.first), void(it.second)) {
    yut_record(0), yut_field("first", it.first, depth), yut_field("second", it.second, depth), yut_text("}");
}
template <class T> auto yut_write(const T &map, int depth, yut_rank<3>) -> decltype(void(sizeof(typename T::mapped_type))) {
    yut_record(0);
    for (const auto &entry : map) {
        if (yut_room < 0) break;
        yut_text(",\""), yut_integer(yut_number(entry.first)), yut_text("\":"), yut_write(entry.second, depth, yut_best());
    }
    yut_text("}");
}
template <class T> YUT_RARE void yut_show(const T &it) { yut_variable(), yut_write(it, 0, yut_best()); }
template <class T> void yut_show_four(T *it) { it ? yut_show(*(T(*)[4])it) : yut_show(it); }
#else
#define yut_number(it) _Generic(it, int: it, long: it, long long: it, short: it, unsigned: it, \
                                unsigned char: it, default: YUT_NO_NUMBER)
#define yut_dimensions(it) _Generic((it), int: 0, int *: 1, const int *: 1, int(*)[]: 2, const int(*)[]: 2, default: -1)
#define yut_row(it) sizeof(*_Generic((it), int(*)[]: (it), const int(*)[]: (it), default: (char *)0))
#define yut_is_pointer(it) __builtin_types_compatible_p(__typeof__(it), __typeof__(((void)0, (it))))
#define yut_show(it) yut_ints(yut_dimensions(it) && yut_is_pointer(it) ? -1 : yut_dimensions(it), &(it), sizeof(it), yut_row(it))
#define yut_show_four(it) yut_ints(yut_dimensions(it), (it), 4 * sizeof(*(it)), yut_row(it))
#endif
