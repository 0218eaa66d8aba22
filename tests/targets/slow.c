/* Plays a library that takes a while to load. */

#include <unistd.h>

__attribute__((constructor)) static void start(void) { usleep(200000); }

int clGetPlatformIDs(unsigned room, void *out, unsigned *count) { return -1001; }
