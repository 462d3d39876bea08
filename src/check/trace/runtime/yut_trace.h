/* What the probes of a traced copy call. It includes nothing, so that it cannot clash with a learner's names. */
#ifndef YUT_TRACE_H
#define YUT_TRACE_H
typedef struct { int id, parent; } yut_frame;
typedef void (*yut_writer)(const void *);
typedef __SIZE_TYPE__ yut_size;
extern int yut_is_stepping, yut_is_keying, yut_room;
yut_frame yut_enter(void);
void yut_leave(yut_frame *frame);
int yut_event(int site, int call);
/* An array has `rank` levels, and the sizes are those of it, of its first item, and so on. */
void yut_show(int variable, const void *start, yut_writer writer, int rank, yut_size, yut_size, yut_size, yut_size);
void yut_log_item(int site, int call, const void *item, yut_writer writer);
void yut_text(const char *text);
void yut_integer(long long value);
void yut_natural(unsigned long long value);
void yut_real(double value);
void yut_string(const char *start, yut_size length);
void yut_bool(const void *it);
void yut_char(const void *it);
void yut_unknown(const void *it);

#ifdef __cplusplus
#define YUT_RARE __attribute__((cold, noinline))
/* Of the overloads that fit a value, the one of the highest rank is taken. */
template <int N> struct yut_rank : yut_rank<N - 1> {};
template <> struct yut_rank<0> {};
typedef yut_rank<5> yut_best;

inline void yut_record(const void *) { yut_text("{\"@\":\"record\""); }
template <class T> void yut_field(const char *name, const T &it, int depth) {
    yut_text(",\""), yut_text(name), yut_text("\":"), yut_write(it, depth, yut_best());
}
template <class T> void yut_items(const char *open, const T &items, const char *close) {
    const char *comma = "";
    yut_text(open);
    for (const auto &item : items) {
        if (--yut_room < 0) break;
        yut_text(comma), yut_write(item, 0, yut_best()), comma = ",";
    }
    yut_text(close);
}
template <class T> void yut_write(const T &, int, yut_rank<0>) { yut_unknown(0); }
template <class T> auto yut_write(const T &it, int, yut_rank<1>) -> decltype(void((long long)(it % 2))) { yut_integer(it); }
template <class T> auto yut_write(const T &it, int, yut_rank<2>) -> decltype(void(*it.begin())) { yut_items("[", it, "]"); }
template <class T, yut_size N> void yut_write(const T (&it)[N], int, yut_rank<2>) { yut_items("[", it, "]"); }
template <class T> auto yut_write(const T &it, int, yut_rank<2>) -> decltype(void(it.first), void(it.second)) {
    yut_text("{\"@\":\"tuple\",\"items\":["), yut_write(it.first, 0, yut_best());
    yut_text(","), yut_write(it.second, 0, yut_best()), yut_text("]}");
}
/* A stack or a queue keeps its items in a protected member. */
template <class T> auto yut_write(const T &it, int, yut_rank<2>) -> decltype(void(sizeof(typename T::container_type))) {
    struct Opened : T { static const typename T::container_type &items(const T &it) { return it.*&Opened::c; } };
    yut_items("[", Opened::items(it), "]");
}
template <class T> auto yut_write(const T &it, int, yut_rank<3>) -> decltype(void(sizeof(typename T::key_type))) {
    yut_items("{\"@\":\"set\",\"items\":[", it, "]}");
}
template <class T> auto yut_write(const T &it, int, yut_rank<4>) -> decltype(void(sizeof(typename T::mapped_type))) {
    yut_items("{\"@\":\"map\",\"items\":[", it, "]}");
}
template <class T> auto yut_write(const T &it, int, yut_rank<4>) -> decltype(yut_string(it.c_str(), 0)) { yut_string(it.c_str(), it.size()); }
template <class T> auto yut_write(const T &it, int, yut_rank<4>) -> decltype(void(it.to_ullong())) {
    yut_string(it.to_string().c_str(), it.size());
}
/* Only the very type fits `yut_same`, where a plain overload would take whatever converts. */
template <class T, class U> struct yut_same {};
template <class T> struct yut_same<T, T> { typedef void type; };
#define YUT_FOR(Type, writing) \
    template <class T> typename yut_same<T, Type>::type yut_write(const T &it, int, yut_rank<4>) { writing; }
YUT_FOR(bool, yut_bool(&it))
YUT_FOR(char, yut_char(&it))
YUT_FOR(float, yut_real(it))
YUT_FOR(double, yut_real(it))
YUT_FOR(long double, yut_real(it))
YUT_FOR(unsigned long, yut_natural(it))
YUT_FOR(unsigned long long, yut_natural(it))
#ifdef __SIZEOF_INT128__
YUT_FOR(__int128, it == (long long)it ? yut_integer(it) : yut_unknown(0))
#endif

template <class T> YUT_RARE void yut_erased(const void *it) { yut_write(*(const T *)it, 0, yut_best()); }
#define YUT_WRITER(it) &yut_erased<__typeof__(it)>
template <class T> T &&yut_item(int site, int call, T &&item) {
    if (yut_is_keying) yut_log_item(site, call, &item, YUT_WRITER(item));
    return static_cast<T &&>(item);
}
#else
#define YUT_FOR(name, Type, write) static inline void name(const void *it) { write(*(const Type *)it); }
YUT_FOR(yut_of_short, short, yut_integer)
YUT_FOR(yut_of_int, int, yut_integer)
YUT_FOR(yut_of_long, long, yut_integer)
YUT_FOR(yut_of_long_long, long long, yut_integer)
YUT_FOR(yut_of_byte, unsigned char, yut_natural)
YUT_FOR(yut_of_unsigned, unsigned, yut_natural)
YUT_FOR(yut_of_unsigned_long, unsigned long, yut_natural)
YUT_FOR(yut_of_unsigned_long_long, unsigned long long, yut_natural)
YUT_FOR(yut_of_float, float, yut_real)
YUT_FOR(yut_of_double, double, yut_real)
#define YUT_WRITER(it) _Generic((it), _Bool: yut_bool, char: yut_char, short: yut_of_short, int: yut_of_int, \
    long: yut_of_long, long long: yut_of_long_long, unsigned char: yut_of_byte, unsigned: yut_of_unsigned, \
    unsigned long: yut_of_unsigned_long, unsigned long long: yut_of_unsigned_long_long, float: yut_of_float, \
    double: yut_of_double, default: yut_unknown)
#endif
#endif
