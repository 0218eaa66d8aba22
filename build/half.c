/* The conversions of cl_half.h are static inline. These give them symbols to link to. */

#include <CL/cl_half.h>

cl_half CL_API_CALL rawcl_cl_half_from_float(cl_float value, cl_half_rounding_mode rounding_mode) {
    return cl_half_from_float(value, rounding_mode);
}

cl_half CL_API_CALL rawcl_cl_half_from_double(cl_double value, cl_half_rounding_mode rounding_mode) {
    return cl_half_from_double(value, rounding_mode);
}

cl_float CL_API_CALL rawcl_cl_half_to_float(cl_half value) {
    return cl_half_to_float(value);
}
