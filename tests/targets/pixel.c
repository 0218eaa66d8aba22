/* Plays the library of Pixel phones, which exports no OpenCL function. */

#include <string.h>

static int enabled;

static int get_platforms(unsigned room, void *out, unsigned *count) { return 42; }

void enableOpenCL(void) { enabled = 1; }

void *loadOpenCLPointer(const char *name) {
    return enabled && !strcmp(name, "clGetPlatformIDs") ? (void *)get_platforms : NULL;
}
