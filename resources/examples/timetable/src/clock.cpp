#include "clock.h"

#include <stdexcept>

int parseTime(const std::string& text)
{
    if (text.size() != 5 || text[2] != ':')
        throw std::invalid_argument("not a time: " + text);
    return std::stoi(text.substr(0, 2)) * 60 + std::stoi(text.substr(3));
}

static std::string twoDigits(int number)
{
    if (number < 10)
        return "0" + std::to_string(number);
    return std::to_string(number);
}

std::string formatTime(int minutes)
{
    minutes %= minutesPerDay;
    return twoDigits(minutes / 60) + ":" + twoDigits(minutes % 60);
}

int minutesUntil(int now, int then)
{
    if (then < now)
        return then + minutesPerDay - now;
    return then - now;
}
