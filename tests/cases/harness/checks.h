// Cases and checks. A case talks to the runner in lines that start with a word: FAIL, CALL, NOTE, SKIP or DONE.
#pragma once

#include "kit.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <functional>
#include <map>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#define CASE(name)                                                       \
    static void name();                                                  \
    static const bool name##_listed = cases.emplace(#name, name).second; \
    static void name()

// The call succeeds, or the case stops.
#define OK(...) must_succeed(__LINE__, #__VA_ARGS__, __VA_ARGS__)
// The call fails within 2 s, with any code.
#define REFUSED(...) (announce(__LINE__, #__VA_ARGS__), must_fail(__LINE__, #__VA_ARGS__, __VA_ARGS__))
// The call gives exactly this code.
#define RETURNS(code, ...) (announce(__LINE__, #__VA_ARGS__), must_return(__LINE__, #__VA_ARGS__, code, __VA_ARGS__))
#define INVALID(...) RETURNS(D3DERR_INVALIDCALL, __VA_ARGS__)
// Any code will do. The value is whether the call succeeded.
#define SURVIVES(...) (announce(__LINE__, #__VA_ARGS__), succeeded(__VA_ARGS__))
#define CHECK(...) ((__VA_ARGS__) ? (void)0 : report(__LINE__, #__VA_ARGS__, "is false"))
// As a helper's last parameter, this makes its failures name the line that called it.
#define CALLER_LINE int line = __builtin_LINE()

inline std::map<std::string, void (*)()> cases;
inline const char *current_case;
inline bool failed;
inline std::string context;  // Printed with each failure: the row of its table that a case has reached.
inline bool has_depth_buffer = true;  // Whether the device is opened and reset with one.
inline std::chrono::steady_clock::time_point call_started;

template <class... Args> std::string text(const char *format, Args... args) {
    char buffer[200];
    std::snprintf(buffer, sizeof buffer, format, args...);
    return buffer;
}

inline void report(int line, const std::string &what, const std::string &how) {
    const char *device = has_depth_buffer ? "" : " (no depth buffer)";
    std::printf("FAIL line %d: %s %s %s%s\n", line, what.c_str(), how.c_str(), context.c_str(), device);
    failed = true;
}

// The runner shows the last call announced before a crash.
inline void announce(int line, const char *call) {
    std::printf("CALL line %d: %s %s\n", line, call, context.c_str());
    call_started = std::chrono::steady_clock::now();
}

inline bool succeeded(HRESULT result) { return SUCCEEDED(result); }

inline void must_succeed(int line, const char *call, HRESULT result) {
    if (SUCCEEDED(result)) return;
    report(line, call, text("returned %#x", (unsigned)result));
    std::_Exit(1);
}

inline void must_fail(int line, const char *call, HRESULT result) {
    const bool was_slow = std::chrono::steady_clock::now() - call_started > std::chrono::seconds(2);
    if (SUCCEEDED(result)) report(line, call, "was accepted");
    else if (was_slow) report(line, call, "took over 2 s");
}

inline void must_return(int line, const char *call, HRESULT wanted, HRESULT result) {
    if (result != wanted) report(line, call, text("returned %#x, expected %#x", (unsigned)result, (unsigned)wanted));
}

// Ends the case at once, through exit(), so that the library's exit handlers and static destructors run.
[[noreturn]] inline void leave() {
    std::puts("DONE");
    std::exit(failed);
}

// Ends a case that has no meaning on this implementation or system.
[[noreturn]] inline void skip(const char *reason) {
    std::printf("SKIP %s\n", reason);
    leave();
}
