/* Stands in for the VA-API header: the types that OpenCL's declarations name. */
#pragma once

typedef unsigned int VASurfaceID;
typedef struct VAImageFormat VAImageFormat;
