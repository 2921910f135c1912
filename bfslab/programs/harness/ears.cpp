// Writes what heard/events.py reads. It is apart from the program, so that it may use any header.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

#ifdef BFS_LAB_SANITIZED
extern "C" const char* __asan_default_options() { return "handle_abort=1:detect_leaks=0:print_legend=0"; }
#endif

namespace bfs_lab {
int calling = 1, caller = 0;

namespace {
constexpr int KEPT = -1, MOST_LETTERS = 20, MOST_OWNERS = 256;
std::FILE* file;
long most, first, each, count;
int times[BFS_LAB_SITES + 1], last_site = -1, numbers, queues;
unsigned ticks;
char line[512], look[sizeof line], *end, *values;

void crashed(int signal) {
    std::fflush(file);
    std::fprintf(stderr, "bfs-lab-last-site %d\n", last_site);
    std::signal(signal, SIG_DFL), std::raise(signal);
}

void catch_crashes() {
#if defined BFS_LAB_SANITIZED  // the sanitizers catch them, and flush nothing
    std::setvbuf(file, nullptr, _IONBF, 0);
#elif defined _WIN32
    for (int signal : {SIGSEGV, SIGABRT, SIGFPE, SIGILL}) std::signal(signal, crashed);
#else
    static char spare[1 << 17];  // for when the stack is full
    stack_t stack{};
    stack.ss_sp = spare, stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_handler = crashed, action.sa_flags = SA_ONSTACK;
    for (int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP}) sigaction(signal, &action, nullptr);
#endif
}

// On first use, since a global's constructor may push.
void open() {
    char* rest = std::getenv("BFS_LAB_WINDOW");
    for (long* setting : {&most, &first, &each}) *setting = std::strtol(rest, &rest, 10);
    while (*rest) times[std::strtol(rest, &rest, 10)] = KEPT;
    file = std::fopen(BFS_LAB_HEARD, "wb");
    catch_crashes();
}

void tick() {
    if (!file) open();
    if (++ticks % 65536 == 0) std::fflush(file);  // a loop that never ends may have fallen silent
}

template <class... Values> void write(const char* form, Values... given) {
    end += std::snprintf(end, 64, form, given...);
}
}  // namespace

bool wants(int site) {
    tick(), last_site = site;
    if (times[site] == KEPT ? count++ >= most : count < first || times[site] >= each) return false;
    times[site] += times[site] != KEPT;
    end = line, numbers = 0, write("@ %d", site);
    return true;
}

bool begins(char sign, int queue, int at) {
    if (tick(), count++ >= most) return false;
    end = line, numbers = 0, write("%c %d %d %d", sign, queue, at, caller), values = end;
    return true;
}

void write_number(long long number) { if (numbers++ < BFS_LAB_NUMBERS) write(" %lld", number); }
void write_real(double number) { write(" %.15g", number); }
void write_truth(bool truth) { write(" %s", truth ? "true" : "false"); }
void repeat_look() { end += std::strlen(std::strcpy(end, look)); }

void write_letters(const char* letters, std::size_t length) {
    *end++ = ' ', *end++ = '\'';
    for (std::size_t at = 0; at < length && at < MOST_LETTERS; at++) {
        *end++ = letters[at] < ' ' || letters[at] > '~' ? '?' : letters[at];
    }
    *end++ = '\'';
}

void end_line() {
    *end = 0;
    if (line[0] == '?') std::strcpy(look, values);
    *end++ = '\n';
    std::fwrite(line, 1, end - line, file);
}

int new_queue() { return queues++; }

int index_of(const void* owner) {
    static const void* owners[MOST_OWNERS];
    static int known;
    for (int index = 0; index < known; index++) if (owners[index] == owner) return index;
    known += known < MOST_OWNERS;
    owners[known - 1] = owner;
    return known - 1;
}
}  // namespace bfs_lab
