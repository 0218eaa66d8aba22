//! Reads an array into the caller's buffer, which is then the shortcut's guess.

use super::memory::count;
use super::plain::Plain;
use super::protocol::{Call, Method, Reply, UNKNOWN, ask, exact, is_whole, two_calls};
use crate::{Error, c_void, cl_int, size_t};

/// Reads an array into the caller's buffer, with no allocation. Returns the count of elements.
///
/// A buffer that is too small gives [`Error::TooLarge`] with the size needed. A list or a text
/// that leaves an element to spare takes a single call. The driver writes straight to `buffer`,
/// so `T` should be the query's own element type.
///
/// ```
#[doc = include_str!("../../doctest_setup.rs.in")]
/// let mut sizes: [size_t; 8] = [0; 8];
/// let count = info::fill(&mut sizes, |size, out, ret| {
///     clGetDeviceInfo(device, CL_DEVICE_MAX_WORK_ITEM_SIZES, size, out, ret)
/// })?;
/// assert_eq!(count, 3);
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn fill<T: Plain>(
    buffer: &mut [T],
    call: impl FnMut(size_t, *mut c_void, *mut size_t) -> cl_int,
) -> Result<usize, Error> {
    read_into(buffer, call, UNKNOWN)
}

/// Gives the count of elements.
#[inline(always)]
pub(crate) fn read_into<T: Plain>(
    buffer: &mut [T],
    mut call: impl Call,
    method: Method,
) -> Result<usize, Error> {
    let (capacity, out): (size_t, *mut c_void) = (size_of_val(buffer), buffer.as_mut_ptr().cast());
    let mut first_size: size_t = 0;
    if let Method::Dimensions = method {
        // Offered more, PoCL 7.1 copies from beyond its own array.
        let count: usize = buffer.len().min(3);
        return exact(call, count * size_of::<T>(), out).map(|()| count);
    } else if let (Method::Guess(_), 1..) = (method, capacity)
        && let Ok(size) = ask(&mut call, capacity, out)
    {
        // SAFETY: `out` is the buffer.
        if unsafe { is_whole::<T>(size, capacity, out) } {
            return Ok(size / size_of::<T>());
        }
        first_size = size;
    }
    let mut offer = Offer { call: &mut call, out, capacity, element: size_of::<T>() };
    count::<T>(offer.without_shortcut(first_size)?)
}

/// A query, and the caller's buffer for it.
struct Offer<'a> {
    call: &'a mut dyn Call,
    out: *mut c_void,
    capacity: size_t,
    element: size_t,
}

impl Offer<'_> {
    /// Takes the two-call way. Where its size-only call is at fault, `first_size` still counts:
    /// the size that the shortcut was told, or 0.
    #[cold]
    fn without_shortcut(&mut self, first_size: size_t) -> Reply {
        let (out, capacity): (*mut c_void, size_t) = (self.out, self.capacity);
        let too_large = |reported: size_t| Error::TooLarge { capacity, reported };
        let mut lend = |size: size_t| if size <= capacity { Ok(out) } else { Err(too_large(size)) };
        let reply: Reply = two_calls(self.call, self.element, &mut lend);

        if first_size > capacity && matches!(reply, Err(Error::Code(_))) {
            return Err(too_large(first_size));
        }
        let is_exact_fit: bool = first_size == capacity
            && (self.refuses_size_of_array(reply)
                || self.gives_too_small_a_size(reply) && !self.calls_any_buffer_full());
        // The calls since the first have written to the buffer, so it is filled again.
        if is_exact_fit && self.fills(capacity) { Ok(capacity) } else { reply }
    }

    /// Apple's driver refuses the size-only call for a value of a fixed size. A full buffer of bytes
    /// needs more proof, because it may be text that clvk has cut short.
    fn refuses_size_of_array(&self, reply: Reply) -> bool {
        self.element > 1 && matches!(reply, Err(Error::Code(_)))
    }

    /// Intel's size-only call says 0 for a work-group's size, ROCm's counts one of the two numbers
    /// of its free memory, and Apple's says nothing.
    fn gives_too_small_a_size(&self, reply: Reply) -> bool {
        matches!(reply, Err(Error::Code(_))) || reply.is_ok_and(|size| size < self.capacity)
    }

    /// GPGPU-Sim leaves the size unset, which makes any buffer look full.
    fn calls_any_buffer_full(&mut self) -> bool {
        self.capacity == 0 || self.fills(self.capacity - 1)
    }

    /// Whether the driver, offered `size` bytes, says that it has filled them.
    fn fills(&mut self, size: size_t) -> bool {
        ask(self.call, size, self.out) == Ok(size)
    }
}
