// Apart from the program, since unistd.h takes names that a program may have given to something of its own.
#include <cstdio>
#include <unistd.h>

namespace bfs_lab {
// What the function prints is no part of its answer, so from now on that goes to standard error.
std::FILE* answers() {
    std::fflush(stdout);
    std::FILE* out = fdopen(dup(1), "w");
    dup2(2, 1);
    return out;
}
}  // namespace bfs_lab
