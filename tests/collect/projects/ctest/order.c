static int count;

int next(void)
{
    return ++count;
}

int first(int one, int other)
{
    return one + 0 * other;
}
