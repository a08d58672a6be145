#include <assert.h>
#include <stdio.h>
#include <string.h>

int next(void);
int first(int one, int other);

int main(int count, char** words)
{
    const char* name = words[count - 1];
    /* GCC evaluates the last argument first, and Clang does not. */
    if (!strcmp(name, "order"))
        return first(next(), next()) != 2;
#ifdef __OPTIMIZE__
    if (!strcmp(name, "optimised"))
        return 1;
#endif
    assert(strcmp(name, "asserts"));
    if (!strcmp(name, "writes"))
        return !fopen("written", "w");
    if (!strcmp(name, "reads"))
        return remove("written");
    return strcmp(name, "skips") ? 0 : 77;
}
