// Reads the arguments of a learner's function, and writes its result. It comes before their macros.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <type_traits>

namespace yut {

inline int peek() { return std::ungetc(std::getchar(), stdin); }

// `yut` writes no spaces, and escapes only quotes, backslashes and control characters.
inline std::string read_text() {
    std::string text;
    std::getchar();
    for (int c; (c = std::getchar()) != '"' && c != EOF; text += char(c)) {
        if (c != '\\') continue;
        c = std::getchar();
        if (c == 'u' && std::scanf("%4x", reinterpret_cast<unsigned *>(&c)) == 1) continue;
        size_t place = std::string("bfnrt").find(char(c));
        if (place != std::string::npos) c = "\b\f\n\r\t"[place];
    }
    return text;
}

template <class T> T read() {
    if constexpr (std::is_same_v<T, std::string>) {
        return read_text();
    } else if constexpr (std::is_same_v<T, char>) {
        return read_text()[0];
    } else if constexpr (std::is_arithmetic_v<T>) {
        std::string word;
        while (peek() != ',' && peek() != ']' && peek() > ' ') word += char(std::getchar());
        if (word == "true") return T(1);
        return std::is_integral_v<T> ? T(std::atoll(word.c_str())) : T(std::atof(word.c_str()));
    } else {
        T items;
        while (std::getchar() != ']' && peek() != EOF)
            if (peek() != ']') items.insert(items.end(), read<typename T::value_type>());
        // So that the sanitizer sees an index that is just past the end.
        return T(items);
    }
}

template <class T> std::decay_t<T> argument() {
    if (peek() == EOF) std::exit(0);
    auto value = read<std::decay_t<T>>();
    std::getchar();
    return value;
}

template <class T> void write(std::string &out, const T &value) {
    char buffer[32];
    if constexpr (std::is_same_v<T, std::string>) {
        out += '"';
        for (unsigned char c : value) {
            bool is_plain = c >= ' ' && c != '"' && c != '\\';
            std::snprintf(buffer, sizeof buffer, is_plain ? "%c" : "\\u%04x", c);
            out += buffer;
        }
        out += '"';
    } else if constexpr (std::is_same_v<T, char>) {
        write(out, std::string(1, value));
    } else if constexpr (std::is_same_v<T, bool>) {
        out += value ? "true" : "false";
    } else if constexpr (std::is_integral_v<T>) {
        out += std::to_string(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        std::snprintf(buffer, sizeof buffer, "%#.16g", double(value));
        out += buffer;
    } else {
        out += '[';
        for (const auto &item : value) {
            if (out.back() != '[') out += ',';
            write<typename T::value_type>(out, item);
        }
        out += ']';
    }
}

template <class T> void reply(const T &result) {
    std::string out = "\n\x01yut:";
    write(out, result);
    std::cout.flush();
    std::puts(out.c_str());
    std::fflush(stdout);
}

}  // namespace yut
