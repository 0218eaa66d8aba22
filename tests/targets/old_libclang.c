/* Plays a libclang that loads and tells its version, but lacks functions that bindgen needs. */

typedef struct {
    const char *text;
    unsigned flags;
} String;

String clang_getClangVersion(void) { return (String){"clang version 3.9.1"}; }

const char *clang_getCString(String string) { return string.text; }

void clang_disposeString(String string) {}
