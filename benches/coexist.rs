//! One program that uses both this crate and opencl3, and passes handles each way.

#[path = "../tests/common/real.rs"]
#[allow(dead_code)]
mod real;

use opencl3::{context::Context, device::Device, kernel::Kernel, program::Program};
use rawcl_sys::*;
use real::*;

#[test]
fn handles_pass_between_this_crate_and_opencl3() {
    let device = Bed::on(POCL).device;
    let their_device = Device::new(device.cast());
    assert_eq!(their_device.name().unwrap(), unsafe { info::CL_DEVICE_NAME.get(device) }.unwrap());

    let context = Context::from_device(&their_device).unwrap();
    let program =
        Program::create_from_source(&context, "kernel void both(int a, int b) {}").unwrap();
    unsafe {
        assert_eq!(info::CL_CONTEXT_DEVICES.get(context.get().cast()), Ok(vec![device]));
        program::build(program.get().cast(), &[device], c"").unwrap();
        let kernel = Kernel::new(program::kernels(program.get().cast()).unwrap()[0].cast());
        assert_eq!(
            (kernel.function_name().unwrap(), kernel.num_args().unwrap()),
            ("both".into(), 2)
        );
    }
}
