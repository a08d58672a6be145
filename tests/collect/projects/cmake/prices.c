#include <string.h>

int discount(int cents, const char* level)
{
    if (strcmp(level, "gold") == 0) {
        volatile int share = 10 / 100;
        return cents / share;
    }
    return strcmp(level, "silver") == 0 ? cents / 20 : 0;
}
