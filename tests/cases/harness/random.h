// Random numbers that are the same on every run and with every compiler.
#pragma once

#include <initializer_list>
#include <random>

inline std::mt19937 generator;

inline int below(int limit) { return generator() % limit; }
inline bool one_in(int chances) { return below(chances) == 0; }
template <class T> T one_of(std::initializer_list<T> choices) { return choices.begin()[below(choices.size())]; }
