// Tells ears.cpp of sites and queues. Each kind of queue brings in only the header that the program uses already,
// since any other may take a name that the program has given to something of its own.
#include <type_traits>
#include <utility>
#if defined BFS_LAB_queue || defined BFS_LAB_priority_queue
#include <queue>
#endif
#ifdef BFS_LAB_deque
#include <deque>
#endif
#ifdef BFS_LAB_list
#include <list>
#endif
#ifdef BFS_LAB_stack
#include <stack>
#endif

namespace bfs_lab {
// In ears.cpp. A line is begun by `wants` or `begins`, if they give true.
bool wants(int site), begins(char sign, int queue, int line);
void write_number(long long), write_real(double), write_truth(bool), write_letters(const char*, std::size_t);
void end_line(), repeat_look();
int new_queue(), index_of(const void* owner);
extern int calling, caller;
constexpr int MOST_OWNERS = 256;

struct Line { int number; };  // no int turns into one, so it can follow the arguments of emplace
constexpr Line here(int number = __builtin_LINE()) { return {number}; }

#define BFS_LAB_TRAIT(name, ...) \
    template <class T, class = void> constexpr bool name = false; \
    template <class T> constexpr bool name<T, std::void_t<decltype(__VA_ARGS__)>> = true;
BFS_LAB_TRAIT(is_range, *std::declval<const T&>().begin(), std::declval<const T&>().end())
BFS_LAB_TRAIT(is_tuple, std::tuple_size<T>::value)
BFS_LAB_TRAIT(is_text, std::declval<T>().c_str(), std::declval<T>().size())
BFS_LAB_TRAIT(is_bit, std::declval<T>().flip(), bool(std::declval<T>()))
BFS_LAB_TRAIT(is_row, +std::declval<T>()[0], std::declval<T>().data())
BFS_LAB_TRAIT(is_vector, std::declval<T>().capacity(), std::declval<T>().emplace_back())

template <class T> void write_numbers(const T& item);
template <class T, std::size_t... I> void write_parts(const T& item, std::index_sequence<I...>) {
    using std::get;
    (write_numbers(get<I>(item)), ...);
}
template <class T> void write_numbers(const T& item) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
        write_number(static_cast<long long>(item));
    } else if constexpr (std::is_pointer_v<T>) {
        if constexpr (std::is_class_v<std::remove_pointer_t<T>>) if (item) write_numbers(*item);
    } else if constexpr (is_range<T> || std::is_array_v<T>) {
        int left = BFS_LAB_NUMBERS;
        for (const auto& part : item) if (left--) write_numbers(part); else break;
    } else if constexpr (is_tuple<T>) {
        write_parts(item, std::make_index_sequence<std::tuple_size<T>::value>());
    } else if constexpr (std::is_class_v<T>) {
        // A struct can't be asked for its fields, so it is read as whole numbers of its own alignment.
        using Word = std::conditional_t<alignof(T) == 1, signed char, std::conditional_t<alignof(T) == 2, short, int>>;
        alignas(T) Word words[sizeof(T) / sizeof(Word)];
        __builtin_memcpy(words, static_cast<const void*>(&item), sizeof words);
#if __GNUC__ >= 11
        if constexpr (std::is_trivially_copyable_v<T>) __builtin_clear_padding(reinterpret_cast<T*>(words));
#endif
        for (Word word : words) write_number(word);
    }
}

// Whether it could be a place: a few numbers, and no pointer.
template <class T> constexpr bool is_small();
template <class T, std::size_t... I> constexpr bool are_small(std::index_sequence<I...>) {
    return (is_small<std::decay_t<std::tuple_element_t<I, T>>>() && ...);
}
template <class T> constexpr bool is_small() {
    if constexpr (is_range<T>) return false;
    else if constexpr (is_tuple<T>) return are_small<T>(std::make_index_sequence<std::tuple_size<T>::value>());
    else if constexpr (std::is_class_v<T>) return alignof(T) <= 4 && sizeof(T) <= 64 && !std::is_empty_v<T>;
    else return std::is_arithmetic_v<T> || std::is_enum_v<T>;
}

template <class T> void write_value(const T& value, int step) {
    if constexpr (std::is_same_v<T, bool> || is_bit<T>) write_truth(value);
    else if constexpr (std::is_same_v<T, char>) value < ' ' || step ? write_number(value + step) : write_letters(&value, 1);
    else if constexpr (std::is_integral_v<T>) write_number(static_cast<long long>(value) + step);
    else if constexpr (std::is_floating_point_v<T>) write_real(value + step);
    else if constexpr (is_text<T>) write_letters(reinterpret_cast<const char*>(value.c_str()), value.size());
    else if constexpr (is_row<T>) value.size() <= BFS_LAB_NUMBERS ? write_numbers(value) : void();
    else if constexpr (std::rank_v<T> == 1 && std::extent_v<T> - 1 < BFS_LAB_NUMBERS) {
        if constexpr (std::is_same_v<std::remove_extent_t<T>, int>) write_numbers(value);
    } else if constexpr (is_small<T>()) write_numbers(value);
}

inline void heard(int site) { if (wants(site)) end_line(); }
template <class T> T heard(int site, int step, T&& value) {
    if (wants(site)) write_value(value, step), end_line();
    return static_cast<T&&>(value);
}
inline void at(int line) { calling = line; }  // before a call
struct Frame {
    int leave, outer = caller;
    Frame(int enter, int leave) : leave(leave) { heard(enter), caller = calling; }
    ~Frame() { calling = caller, caller = outer, heard(leave); }
};

// A copy of a queue is a new one, and a queue that is moved stays the same.
struct Ears {
    int number = new_queue();
    std::size_t size = 0, taken = 0;  // what has been told, and how far a loop over it has come
    Ears() = default;
    Ears(const Ears&) {}
    Ears(Ears&& other) noexcept { swap(other); }
    Ears& operator=(Ears other) noexcept { return swap(other), *this; }
    void swap(Ears& other) noexcept { std::swap(number, other.number), std::swap(size, other.size), taken = 0; }

    template <class... T> void tell(char sign, Line line, const T&... parts) {
        if (begins(sign, number, line.number)) (write_numbers(parts), ...), end_line();
    }
    template <class Items> void catch_up(const Items& items, Line line, std::size_t newest = 0) {
        std::size_t count = items.size() - newest, index = 0;
        if (count < size) tell('x', line), size = 0;
        if (count > size) for (const auto& item : items) if (index++ >= size && index <= count) tell('=', line, item);
        size = count;
    }
};

// A vector, or a queue that is made by hand, is known by its address.
inline Ears& ears_of(const void* owner) {
    static Ears* all[MOST_OWNERS];
    Ears*& ears = all[index_of(owner)];
    return *(ears ? ears : ears = new Ears);
}
template <class T> void made(int line, const T& items) {
    if constexpr (is_vector<T>) (ears_of(&items) = Ears()).catch_up(items, {line});
}
template <class T> void grown(int line, const T& items) {
    if constexpr (is_vector<T>) {
        Ears& ears = ears_of(&items);
        ears.catch_up(items, {line}, 1), ears.tell('+', {line}, items.back()), ears.size++;
    }
}
template <class T> void shrinks(int line, const T& items, bool in_front) {
    if constexpr (is_vector<T>) if (!items.empty()) {
        Ears& ears = ears_of(&items);
        ears.catch_up(items, {line}), ears.tell(in_front ? '<' : '>', {line}, in_front ? items[0] : items.back()), ears.size--;
    }
}
// Before a loop over a layer, whose rounds are its pops.
template <class T> T& each(int line, T& items) { return made(line, items), items; }
template <class T> void next(int line, const T& items) {
    if constexpr (is_vector<T>) {
        Ears& ears = ears_of(&items);
        if (ears.taken < items.size()) ears.tell('<', {line}, items[ears.taken++]);
    }
}

// A pop that gives nothing takes what was last looked at.
template <class... T> void own(const void* owner, char sign, const T&... parts) {
    if (sizeof...(T) || sign == 'x') ears_of(owner).tell(sign, {calling}, parts...);
    else if (begins(sign, ears_of(owner).number, calling)) repeat_look(), end_line();
}
template <class T> T given(const void* owner, char sign, T&& item) {
    return own(owner, sign, item), static_cast<T&&>(item);
}
}  // namespace bfs_lab

#define BFS_LAB_LINE bfs_lab::Line line = bfs_lab::here()
#define BFS_LAB_BASE(own, ...) \
    using Base = __VA_ARGS__; \
    using Base::Base; \
    mutable bfs_lab::Ears ears; \
    void swap(own& other) { Base::swap(other), ears.swap(other.ears); }
#define BFS_LAB_PUSH(items, push, emplace, sign) \
    void push(const T& item, BFS_LAB_LINE) { ears.catch_up(items, line), ears.tell(sign, line, item), ears.size++, Base::push(item); } \
    template <class A> void emplace(A a, BFS_LAB_LINE) { push(T(a), line); } \
    template <class A, class B> void emplace(A a, B b, BFS_LAB_LINE) { push(T(a, b), line); } \
    template <class A, class B, class C> void emplace(A a, B b, C c, BFS_LAB_LINE) { push(T(a, b, c), line); } \
    template <class A, class B, class C, class D> void emplace(A a, B b, C c, D d, BFS_LAB_LINE) { push(T(a, b, c, d), line); } \
    template <class A, class B, class C, class D, class E> void emplace(A a, B b, C c, D d, E e, BFS_LAB_LINE) { push(T(a, b, c, d, e), line); }
#define BFS_LAB_POP(items, pop, next, sign) \
    void pop(BFS_LAB_LINE) { \
        ears.catch_up(items, line); \
        if (!this->empty()) ears.tell(sign, line, Base::next()), ears.size--; \
        Base::pop(); \
    } \
    decltype(auto) next(BFS_LAB_LINE) { \
        ears.catch_up(items, line); \
        if (!this->empty()) ears.tell('?', line, Base::next()); \
        return Base::next(); \
    } \
    decltype(auto) next() const { return Base::next(); }

namespace std {
#ifdef BFS_LAB_queue
template <class T, class... More> struct heard_queue : queue<T, More...> {
    BFS_LAB_BASE(heard_queue, queue<T, More...>)
    BFS_LAB_PUSH(this->c, push, emplace, '+')
    BFS_LAB_POP(this->c, pop, front, '<')
};
#endif
#ifdef BFS_LAB_priority_queue
template <class T, class... More> struct heard_priority_queue : priority_queue<T, More...> {
    BFS_LAB_BASE(heard_priority_queue, priority_queue<T, More...>)
    BFS_LAB_PUSH(this->c, push, emplace, '+')
    BFS_LAB_POP(this->c, pop, top, '*')
};
#endif
#ifdef BFS_LAB_stack
template <class T, class... More> struct heard_stack : stack<T, More...> {
    BFS_LAB_BASE(heard_stack, stack<T, More...>)
    BFS_LAB_PUSH(this->c, push, emplace, '+')
    BFS_LAB_POP(this->c, pop, top, '>')
};
#endif
#define BFS_LAB_TWO_ENDS(kind) \
    template <class T, class... More> struct heard_##kind : kind<T, More...> { \
        BFS_LAB_BASE(heard_##kind, kind<T, More...>) \
        BFS_LAB_PUSH(*this, push_back, emplace_back, '+') \
        BFS_LAB_PUSH(*this, push_front, emplace_front, '^') \
        BFS_LAB_POP(*this, pop_front, front, '<') \
        BFS_LAB_POP(*this, pop_back, back, '>') \
    };
#ifdef BFS_LAB_deque
BFS_LAB_TWO_ENDS(deque)
#endif
#ifdef BFS_LAB_list
BFS_LAB_TWO_ENDS(list)
#endif
}  // namespace std
