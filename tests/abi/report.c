/* Prints the value of each expression in values.h, as lib.rs prints its Rust twin. */

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "wrapper.h"

static char text[64];

static const char *show_signed(long long value) {
    snprintf(text, sizeof text, "%lld", value);
    return text;
}

static const char *show_unsigned(unsigned long long value) {
    snprintf(text, sizeof text, "%llu", value);
    return text;
}

static const char *show_real(int bits, double value) {
    unsigned long long pattern;
    memcpy(&pattern, &value, sizeof pattern);
    snprintf(text, sizeof text, isnan(value) ? "f%d NaN" : "f%d %llx", bits, pattern);
    return text;
}

static const char *show_float(float value) { return show_real(32, value); }
static const char *show_double(double value) { return show_real(64, value); }
static const char *show_string(const char *value) { return value; }

#define REPORT(value)                                                                    \
    sink(_Generic((value), float: show_float, double: show_double, char *: show_string, \
                  int: show_signed, long: show_signed, long long: show_signed,           \
                  default: show_unsigned)(value),                                        \
         context)

void report(void (*sink)(const char *, void *), void *context) {
#include "values.h"
}
