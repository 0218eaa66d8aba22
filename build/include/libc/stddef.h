/* Stands in for the system's header, so that the generator needs no sysroot. */
#pragma once

typedef __SIZE_TYPE__ size_t;
