//! A model of one query, with the ways in which real drivers answer it.

use rawcl_sys::*;
use std::cell::RefCell;

/// What a driver does with a buffer that is too small.
#[derive(Clone, Copy, Debug, Default)]
pub enum OnShort {
    #[default]
    Fail,
    FailWithGarbageSize,
    SucceedWritingNothing,
    Truncate,
    TruncateAndReportBytesCopied,
}

pub const ALL_ON_SHORT: [OnShort; 5] = [
    OnShort::Fail,
    OnShort::FailWithGarbageSize,
    OnShort::SucceedWritingNothing,
    OnShort::Truncate,
    OnShort::TruncateAndReportBytesCopied,
];

#[derive(Debug, Default)]
pub struct Query {
    pub value: Vec<u8>,
    pub on_short: OnShort,
    /// Writes to the spare bytes, as Intel's runtime does.
    pub scribbles: bool,
    /// The size of each buffer offered; 0 for a size-only call.
    pub offers: RefCell<Vec<usize>>,
}

impl Query {
    pub fn new(value: impl Into<Vec<u8>>) -> Self {
        // Room for the calls, so that recording one is no allocation.
        Self { value: value.into(), offers: Vec::with_capacity(32).into(), ..Self::default() }
    }

    pub fn call(&self) -> impl Fn(usize, *mut c_void, *mut usize) -> cl_int {
        |capacity, out, size| {
            self.offers.borrow_mut().push(capacity);
            assert_eq!(out.is_null(), capacity == 0);
            let full = self.value.len();
            let (code, written, reported) = match self.on_short {
                _ if out.is_null() => (CL_SUCCESS, 0, Some(full)),
                _ if capacity >= full => (CL_SUCCESS, full, Some(full)),
                OnShort::Fail => (CL_INVALID_VALUE, 0, None),
                OnShort::FailWithGarbageSize => (CL_INVALID_VALUE, capacity, Some(3)),
                OnShort::SucceedWritingNothing => (CL_SUCCESS, 0, Some(full)),
                OnShort::Truncate => (CL_SUCCESS, capacity, Some(full)),
                OnShort::TruncateAndReportBytesCopied => (CL_SUCCESS, capacity, Some(capacity)),
            };
            if !out.is_null() {
                let out = unsafe { std::slice::from_raw_parts_mut(out.cast::<u8>(), capacity) };
                if self.scribbles {
                    out.fill(0xEE);
                }
                out[..written].copy_from_slice(&self.value[..written]);
            }
            if let Some(reported) = reported {
                unsafe { size.write(reported) };
            }
            code
        }
    }

    pub fn calls(&self) -> usize {
        self.offers.borrow().len()
    }
}

/// A driver that writes nothing, and answers every call with this code and size.
pub fn claiming(code: cl_int, size: usize) -> impl Fn(usize, *mut c_void, *mut usize) -> cl_int {
    move |_, _, size_ret| {
        unsafe { size_ret.write(size) };
        code
    }
}

/// The bytes of elements that have no padding.
pub fn bytes_of<T: info::Plain>(elements: &[T]) -> Vec<u8> {
    unsafe { std::slice::from_raw_parts(elements.as_ptr().cast(), size_of_val(elements)) }.to_vec()
}
