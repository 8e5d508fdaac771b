// A bundle brings a libstdc++ of its own, which may be older than the compiler that builds the agent, and the loader
// refuses a library that needs a later one. So the agent has its own copy of each helper that newer compilers call.
#include <exception>
#include <new>

#if defined(__GLIBCXX__) && !defined(QTPW_LINKED)

// Since GCC 11.
namespace std {
[[noreturn, gnu::weak]] void __throw_bad_array_new_length() {
    throw bad_array_new_length();
}
} // namespace std

// Since GCC 14.
extern "C" [[noreturn, gnu::weak, gnu::visibility("default")]] void __cxa_call_terminate(void *) noexcept {
    std::terminate();
}

#endif
