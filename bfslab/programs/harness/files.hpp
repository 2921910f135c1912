// Sends the files that a program opens to its working folder, as workplace.py describes.
// Like ears.hpp, it brings in no header that the program doesn't use already.
#include <cstdio>
#ifdef BFS_LAB_STREAMS
#include <fstream>
#endif

namespace bfs_lab {
inline bool begins(const char* text, const char* start) {
    return __builtin_strncmp(text, start, __builtin_strlen(start)) == 0;
}

inline const char* ours(const char* path, bool writes) {
    if (path && begins(path, "/dev/stdin")) return "input.txt";  // Windows lacks it
    if (!path || begins(path, "/dev/")) return path;
    const char* name = path;
    for (; *path; path++) if (*path == '/' || *path == '\\') name = path + 1;
    if (std::FILE* list = std::fopen(".opened", "a")) std::fprintf(list, "%s\n", name), std::fclose(list);
    // A file to write is made now, for a program that has seen the student's to be there.
    std::FILE* own = std::fopen(name, writes || begins(name, "out") ? "a" : "r");
    return own ? (std::fclose(own), name) : writes ? name : "input.txt";
}

// A std::string or a std::filesystem::path, in the kind of string that it has or gives.
template <class Name> auto text_of(const Name& name, int) -> decltype(name.string()) { return name.string(); }
template <class Name> const Name& text_of(const Name& name, long) { return name; }
template <class Name, class = decltype(&Name::c_str)> auto ours(const Name& path, bool writes) {
    auto text = text_of(path, 0);
    return decltype(text)(ours(text.c_str(), writes));
}

// Anything but a name passes unchanged, as in `vector<int> seen(n), open(n)`.
template <class Name> auto either(const Name& path, bool writes, int) -> decltype(ours(path, writes)) {
    return ours(path, writes);
}
template <class Other> Other either(const Other& other, bool, long) { return other; }
template <class Name> auto read(const Name& path) { return either(path, false, 0); }
template <class Name> auto written(const Name& path) { return either(path, true, 0); }

#ifdef BFS_LAB_STREAMS
template <class Stream, bool reads, bool writes> struct stream : Stream {
    using Mode = std::ios_base::openmode;
    static Mode usual() { return (reads ? std::ios_base::in : Mode()) | (writes ? std::ios_base::out : Mode()); }
    stream() = default;
    template <class Name> explicit stream(const Name& path, Mode mode = usual()) { open(path, mode); }
    template <class Name> void open(const Name& path, Mode mode = usual()) {
        bool only_writes = writes && (!reads || !(mode & std::ios_base::in) || (mode & std::ios_base::trunc));
        Stream::open(ours(path, only_writes), mode);
    }
};
#endif
}  // namespace bfs_lab

#define fopen(path, mode) fopen(bfs_lab::ours(path, *(mode) != 'r'), mode)
#define freopen(path, mode, file) freopen(bfs_lab::ours(path, *(mode) != 'r'), mode, file)
#ifdef _WIN32
#define fopen_s(own, path, mode) fopen_s(own, bfs_lab::ours(path, *(mode) != 'r'), mode)
#define freopen_s(own, path, mode, file) freopen_s(own, bfs_lab::ours(path, *(mode) != 'r'), mode, file)
#endif

#ifdef BFS_LAB_STREAMS
namespace std {
using bfs_lab_ifstream = bfs_lab::stream<ifstream, true, false>;
using bfs_lab_ofstream = bfs_lab::stream<ofstream, false, true>;
using bfs_lab_fstream = bfs_lab::stream<fstream, true, true>;
}  // namespace std
#define ifstream bfs_lab_ifstream
#define ofstream bfs_lab_ofstream
#define fstream bfs_lab_fstream
#endif
