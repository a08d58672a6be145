#pragma once

#include <string>

constexpr int minutesPerDay = 24 * 60;

/// Minutes since midnight, from "07:45".
int parseTime(const std::string& text);
std::string formatTime(int minutes);
/// From one time of day to the next occurrence of another.
int minutesUntil(int now, int then);
