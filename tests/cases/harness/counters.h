// The library's counters. A cost is checked by them and never by the clock, so it holds on a busy machine.
#pragma once

#include "frame.h"

#include <d3d9_wgpu.h>

using Counters = d3d9::D3D9WGPU_STATISTICS;
using Counter = uint64_t Counters::*;  // Such as &Counters::Passes.

// Skips the case on another implementation.
inline Counters counters() {
    static auto *get = exported<decltype(d3d9::GetStatistics)>("GetStatistics");
    if (!get) skip("this implementation has no counters");
    Counters values = {};
    values.Size = sizeof values;
    OK(get(dev, &values));
    return values;
}

// How far a counter moves during `work`.
template <class Work> uint64_t growth(Counter counter, Work work) {
    const uint64_t before = counters().*counter;
    work();
    return counters().*counter - before;
}

// How far a counter moves in the mean frame, once the library has had some frames to learn the program's habits.
template <class Draws> uint64_t cost_per_frame(Counter counter, Draws draws) {
    constexpr int warm_up = 6;
    constexpr int measured = 6;
    auto run_frames = [&](int count) {
        for (int frame = 0; frame < count; frame++) {
            draws();
            read_back();
            next_frame();
        }
    };
    run_frames(warm_up);
    return growth(counter, [&] { run_frames(measured); }) / measured;
}

inline void expect_at_most(const char *what, uint64_t got, uint64_t limit, CALLER_LINE) {
    const std::string figures = std::to_string(got) + ", limit " + std::to_string(limit);
    std::printf("NOTE %s: %s\n", what, figures.c_str());
    if (got > limit) report(line, what, "came to " + figures);
}

// Whether the reason for this thread's last refusal has these words. True on an implementation that gives no reasons.
inline bool reason_has(const char *words) {
    static auto *last_reason = exported<decltype(d3d9::LastErrorReason)>("LastErrorReason");
    return !last_reason || std::strstr(last_reason(), words);
}
