// Codeforces still declares `gets`, which C++14 dropped.
extern "C" char* gets(char* line);
