//! Reads `CL_PROGRAM_BINARIES`, whose buffer is an input: a pointer to a block for each device.

use super::function::{Function, bind};
use super::{Key, Value};
use crate::info::bytes::{memory, memory::Block, protocol};
use crate::*;
use alloc::vec::Vec;

impl Value for Vec<Vec<u8>> {
    unsafe fn read<F: Function>(key: Key<F, Self>, program: F::Args<'_>) -> Result<Self, Error> {
        // SAFETY: these are queries of the same program.
        let (sizes, devices): (Vec<size_t>, Result<cl_uint, Error>) = unsafe {
            let sizes = Key::<F, _>::new("", CL_PROGRAM_BINARY_SIZES).get(program)?;
            (sizes, Key::<F, _>::new("", CL_PROGRAM_NUM_DEVICES).get(program))
        };
        // PoCL 3.1 leaves out the devices not built for, so nothing says whose binary is whose.
        if let Ok(devices) = devices
            && devices as usize != sizes.len()
        {
            let expected: size_t = (devices as usize).saturating_mul(size_of::<size_t>());
            return Err(Error::WrongSize { expected, reported: size_of_val(&*sizes) });
        }
        let total: size_t = sizes.iter().fold(0, |total, &size| total.saturating_add(size));
        memory::check_limit(total)?;

        // Even a device with no binary gets a real block: drivers crash on null.
        let mut blocks: Vec<(Block<u8>, size_t)> = Vec::with_capacity(sizes.len());
        let mut rooms: Vec<*mut c_void> = Vec::with_capacity(sizes.len());
        for size in sizes {
            let mut block = Block::EMPTY;
            rooms.push(block.make_room(size)?);
            blocks.push((block, size));
        }
        let out = size_and_mut_ptr(&mut rooms);
        // SAFETY: the buffer has a pointer for each device, to a block of its binary's size. The
        // driver is not told those sizes, but the caller rules out a rebuild meanwhile.
        unsafe {
            if total != 0 {
                protocol::ask(&mut bind::<F>(program, key.param), out.size, out.ptr)?;
            }
            Ok(blocks.into_iter().map(|(block, size)| block.into_vec(size)).collect())
        }
    }
}
