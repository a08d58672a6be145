int discount(int cents, const char* level);

int main(int count, char** words)
{
    return discount(100, words[count - 1]) != 10;
}
