//! Prints every key that each platform and device answers.

use rawcl_sys::info::function::{Device, Platform};
use rawcl_sys::*;
use std::fmt::Debug;

fn main() -> Result<(), Error> {
    // SAFETY: the handles come from OpenCL, and platforms and root devices are never released.
    unsafe {
        for platform in info::platforms()? {
            println!("Platform: {}", info::CL_PLATFORM_NAME.get(platform)?);
            Platform::read_all(platform, print);
            for device in info::devices(platform, CL_DEVICE_TYPE_ALL)? {
                println!("Device: {}", info::CL_DEVICE_NAME.get(device)?);
                Device::read_all(device, print);
            }
        }
    }
    Ok(())
}

fn print(name: &str, _constant: cl_uint, value: Result<&dyn Debug, Error>) {
    match value {
        // A list of structs gets a line for each.
        Ok(value) => println!(
            "  {name:56} {}",
            format!("{value:?}").replace("}, ", &format!("}},\n{:60}", ""))
        ),
        Err(Error::Code(_)) => {} // the driver does not know this query
        Err(fault) => println!("  {name:56} unreadable: {fault}"),
    }
}
