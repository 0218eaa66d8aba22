/* A program to build as not position-independent. It takes the address of clFinish, which gives it
   a stub of that name, and then calls the clFinish of the plug-in that its argument names. */

#include <dlfcn.h>

int clFinish(void *queue);

int (*volatile taken)(void *);

int main(int count, char **arguments) {
    taken = clFinish;
    int (*finish)(void *) = dlsym(dlopen(arguments[1], RTLD_NOW), "clFinish");
    return finish(0) != -36; /* CL_INVALID_COMMAND_QUEUE */
}
