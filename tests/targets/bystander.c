/* A library that has OpenCL's names and is no OpenCL: a stub that forwards, and a variable. */

int (*forward_to)(void *);

int clFinish(void *queue) { return forward_to(queue); }

void *clGetDeviceInfo;
