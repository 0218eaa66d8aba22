/* Names that vendors use and Khronos's headers lack, in the form of newer.h.
   docs/maintaining.md has the steps for adding one. */

/****
* cl_nv_device_attribute_query
****/
#ifndef CL_DEVICE_PCI_BUS_ID_NV

/* cl_device_info */
#define CL_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT_NV 0x4007
#define CL_DEVICE_PCI_BUS_ID_NV 0x4008
#define CL_DEVICE_PCI_SLOT_ID_NV 0x4009
#define CL_DEVICE_PCI_DOMAIN_ID_NV 0x400A
#endif

/****
* cl_amd_device_attribute_query
****/
#ifndef CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD
#define CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD 1

typedef struct _cl_device_topology_amd {
    cl_uint type;
    cl_uchar unused[17];
    cl_uchar bus;
    cl_uchar device;
    cl_uchar function;
} cl_device_topology_amd;
#endif

/****
* cl_APPLE_gl_sharing
****/
#ifndef CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE

/* cl_context_properties */
#define CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE 0x10000000
#endif

/****
* cl_arm_controlled_kernel_termination
****/
typedef cl_uint cl_command_termination_reason_arm;

/****
* cl_img_mem_properties
****/
typedef cl_bitfield cl_mem_alloc_flags_img;
