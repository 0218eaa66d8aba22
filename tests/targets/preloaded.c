/* A tool for LD_PRELOAD, which reports one function and passes it on. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>

int clFinish(void *queue) {
    int (*next)(void *) = dlsym(RTLD_NEXT, "clFinish");
    fputs("the tool saw clFinish\n", stderr);
    return next(queue);
}
