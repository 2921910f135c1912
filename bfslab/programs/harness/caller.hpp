// Calls a judge's function on standard input, and prints its result as JSON. See `Task.arguments`.
// It stands before the program, so that none of the program's macros can change it.
#include <cstdio>
#include <string>
#include <type_traits>
#include <vector>

namespace bfs_lab {
std::FILE* answers();  // in caller.cpp

// Reads only what we write.
struct Json {
    std::string text;
    bool is_plain;  // then all of it is one string
    std::size_t at = 0;

    template <class T> T next() {
        if (text[at] == ',') at++;
        T value{};
        return read(value), value;
    }
    template <class T> void read(T& number) {
        std::size_t length = 0;
        number = static_cast<T>(std::stoll(text.substr(at, 24), &length));
        at += length;
    }
    void read(char& letter) { letter = text[at] == '"' ? next<std::string>()[0] : next<int>(); }
    void read(std::string& letters) {
        if (is_plain) return void(letters = text);
        for (at++; text[at] != '"'; at++) letters += text[at] != '\\' ? text[at] : text[++at] == 'n' ? '\n' : text[at];
        at++;
    }
    template <class T> void read(std::vector<T>& items) {
        for (at++; text[at] != ']';) items.push_back(next<T>());
        at++;
    }
};

template <class T> std::string json_of(const T& number) { return std::to_string(number); }
inline std::string json_of(bool truth) { return truth ? "true" : "false"; }
inline std::string json_of(const std::string& letters) {
    std::string text = "\"";
    for (unsigned char letter : letters) {
        char code[8];
        std::snprintf(code, sizeof code, letter < ' ' || letter == '"' || letter == '\\' ? "\\u%04x" : "%c", letter);
        text += code;
    }
    return text + '"';
}
inline std::string json_of(char letter) { return json_of(std::string(1, letter)); }
template <class T> std::string json_of(const std::vector<T>& items) {
    std::string text;
    for (const T& item : items) text += (text.empty() ? "" : ", ") + json_of(item);
    return '[' + text + ']';
}

template <class... Arguments, class Function> int called(int count, Function function) {
    Json json{"", count == 0, count > 1};
    for (int letter; (letter = std::getchar()) != EOF;) json.text += char(letter);
    json.text.erase(json.text.find_last_not_of("\r\n") + 1);
    std::FILE* out = answers();
    struct Call {  // only braces fix the order in which the arguments are read
        std::string result;
        Call(Function& function, std::decay_t<Arguments>... given)
            : result(json_of(function(static_cast<Arguments&&>(given)...))) {}
    } call{function, json.next<std::decay_t<Arguments>>()...};
    std::fprintf(out, "%s\n", call.result.c_str());
    return std::fclose(out);
}

template <class Result, class... Arguments> int call(int count, Result (*function)(Arguments...)) {
    return called<Arguments...>(count, function);
}
template <class Owner, class Method> auto bound(Method method) {
    return [method](auto&&... given) { return (new Owner()->*method)(static_cast<decltype(given)>(given)...); };
}
template <class Result, class Owner, class... Arguments> int call(int count, Result (Owner::*method)(Arguments...)) {
    return called<Arguments...>(count, bound<Owner>(method));
}
template <class Result, class Owner, class... Arguments> int call(int count, Result (Owner::*method)(Arguments...) const) {
    return called<Arguments...>(count, bound<Owner>(method));
}
}  // namespace bfs_lab
