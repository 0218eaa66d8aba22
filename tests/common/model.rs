//! A model of one query, with the ways in which real drivers answer it.

use rawcl_sys::*;
use std::cell::RefCell;
use std::ptr::null_mut;

/// What a driver does with a buffer that is too small.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum OnShort {
    #[default]
    Fail,
    FailWithAnotherCode,
    FailWithGarbage,
    SucceedWritingNothing,
    Truncate,
    TruncateAndReportBytesCopied,
    /// Beignet's way with kernel names of 20 characters. It has no other kind of value.
    TruncateAndReportRoomLeft,
}

/// What a driver does with a buffer that has room to spare.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum OnRoomy {
    #[default]
    Accept,
    Scribble,
    Refuse,
}

/// The size that a successful filling call reports.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Size {
    #[default]
    True,
    Unset,
    Echoed,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Ways {
    pub on_short: OnShort,
    pub on_roomy: OnRoomy,
    pub size: Size,
    /// The code of a size-only call that gives no size: an error, or success with a size of 0.
    pub withholds_size: Option<cl_int>,
    /// How many bytes too many the size-only call reports.
    pub overstates: usize,
}

/// Every combination under which the two-call way works.
pub fn all_ways(is_text: bool) -> Vec<Ways> {
    use OnShort::*;
    let mut shorts = vec![Fail, FailWithAnotherCode, FailWithGarbage, SucceedWritingNothing];
    shorts.extend([Truncate, TruncateAndReportBytesCopied]);
    shorts.extend(is_text.then_some(TruncateAndReportRoomLeft));
    let mut all = vec![];
    for on_short in shorts {
        for on_roomy in [OnRoomy::Accept, OnRoomy::Scribble, OnRoomy::Refuse] {
            for size in [Size::True, Size::Unset, Size::Echoed] {
                all.push(Ways { on_short, on_roomy, size, ..Ways::default() });
            }
        }
    }
    all
}

#[derive(Debug, Default)]
pub struct Query {
    pub value: Vec<u8>,
    pub ways: Ways,
    /// The size of each buffer offered; 0 for a size-only call.
    pub offers: RefCell<Vec<usize>>,
}

impl Query {
    pub fn new(value: impl Into<Vec<u8>>) -> Self {
        Self::with(Ways::default(), value)
    }

    pub fn with(ways: Ways, value: impl Into<Vec<u8>>) -> Self {
        // Room for the calls, so that recording one is no allocation.
        Self { value: value.into(), ways, offers: Vec::with_capacity(32).into() }
    }

    pub fn call(&self) -> impl Fn(usize, *mut c_void, *mut usize) -> cl_int {
        |capacity, out, size_ret| {
            self.offers.borrow_mut().push(capacity);
            assert_eq!(out.is_null(), capacity == 0);
            let (Ways { on_short, on_roomy, size, withholds_size, overstates }, full) =
                (self.ways, self.value.len());
            if out.is_null() {
                let (code, size) =
                    withholds_size.map_or((CL_SUCCESS, full + overstates), |code| (code, 0));
                return claiming(code, size)(capacity, out, size_ret);
            }
            let out = unsafe { std::slice::from_raw_parts_mut(out.cast::<u8>(), capacity) };
            let (written, reported) = match on_short {
                _ if capacity > full && on_roomy == OnRoomy::Refuse => return CL_INVALID_VALUE,
                _ if capacity >= full => (full, full),
                OnShort::Fail => return CL_INVALID_VALUE,
                OnShort::FailWithAnotherCode => return CL_OUT_OF_RESOURCES,
                OnShort::FailWithGarbage => {
                    out.fill(0);
                    return claiming(CL_INVALID_VALUE, 3)(capacity, null_mut(), size_ret);
                }
                OnShort::SucceedWritingNothing => (0, full),
                OnShort::Truncate => (capacity, full),
                OnShort::TruncateAndReportBytesCopied => (capacity, capacity),
                OnShort::TruncateAndReportRoomLeft => {
                    out[capacity - 1] = 0;
                    (capacity - 1, capacity % 21)
                }
            };
            if on_roomy == OnRoomy::Scribble && capacity > full {
                out.fill(0xEE);
            }
            out[..written].copy_from_slice(&self.value[..written]);
            match size {
                Size::True => unsafe { size_ret.write(reported) },
                Size::Echoed => unsafe { size_ret.write(capacity) },
                Size::Unset => {}
            }
            CL_SUCCESS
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
