// Limits on the process's memory, and arrays that catch a read past their end.
#pragma once

#include "drawing.h"

#ifdef _WIN32
#include <psapi.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

inline long resident_mib() {
#ifdef _WIN32
    PROCESS_MEMORY_COUNTERS memory = {};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    const long mib = memory.WorkingSetSize >> 20;
#else
    long pages = 0;
    if (FILE *statm = std::fopen("/proc/self/statm", "r")) {
        if (std::fscanf(statm, "%*d %ld", &pages) != 1) pages = 0;
        std::fclose(statm);
    }
    const long mib = pages * sysconf(_SC_PAGESIZE) >> 20;
#endif
    if (!mib) kit::die("resident memory", "cannot be read");
    return mib;
}

inline void expect_growth(long grown, long limit, int line) {
    std::printf("NOTE grew %ld MiB, limit %ld\n", grown, limit);
    if (grown > limit) report(line, "resident memory", text("grew %ld MiB, limit %ld", grown, limit));
}

// Runs step(0..count). The peak may be at most `limit` MiB above the start.
template <class Step> void expect_bounded(long limit, int count, Step step, CALLER_LINE) {
    read_back();  // Lets the driver finish starting up.
    const long start = resident_mib();
    long peak = start;
    for (int i = 0; i < count; i++) {
        step(i);
        if (i % 256 == 0) peak = std::max(peak, resident_mib());
    }
    expect_growth(peak - start, limit, line);
}

// Runs step(0..count). The lowest reading of the last fifth may be at most 16 MiB above the highest of
// the first two fifths, which lets pools warm up and lets memory be freed in batches.
template <class Step> void expect_no_leak(int count, Step step, CALLER_LINE) {
    long early = 0;
    long late = INT32_MAX;
    for (int i = 0; i < count; i++) {
        step(i);
        if (i < count * 2 / 5) early = std::max(early, resident_mib());
        if (i >= count * 4 / 5) late = std::min(late, resident_mib());
    }
    expect_growth(late - early, 16, line);
}

// A copy of `items` that ends at an unreadable page, so reading past it crashes.
template <class Items> auto fenced(const Items &items) {
    const size_t page = 65536;
    const size_t size = items.size() * sizeof items[0];
    const size_t room = (size + page - 1) / page * page;
#ifdef _WIN32
    char *base = (char *)VirtualAlloc(nullptr, room + page, MEM_RESERVE, PAGE_NOACCESS);
    VirtualAlloc(base, room, MEM_COMMIT, PAGE_READWRITE);
#else
    char *base = (char *)mmap(nullptr, room + page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(base, room, PROT_READ | PROT_WRITE);
#endif
    return (decltype(items.data()))std::memcpy(base + room - size, items.data(), size);
}
