//! Gets the logs of a failed link that returned no program. PoCL shows its program only to a
//! callback, and frees it before `clLinkProgram` returns.
//!
//! The callback may come late, or under Wine never, so it can neither borrow nor own any memory.
//! Its data is only a ticket, which the caller keeps in a static slot while its call runs. A
//! callback that still finds its ticket there replaces it with the logs.

use crate::*;
use alloc::{boxed::Box, string::String, vec::Vec};
use core::ptr::{null_mut, without_provenance_mut};
use core::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::SeqCst};

pub(super) type Callback = Option<unsafe extern "system" fn(cl_program, *mut c_void)>;
type Logs = Vec<(cl_device_id, String)>;

/// Each holds null if it is free, or a ticket, or the boxed logs that have replaced the ticket.
static SLOTS: [AtomicPtr<Logs>; 64] = [const { AtomicPtr::new(null_mut()) }; 64];

/// Tickets count down from the highest address, so that none equals the address of a box.
static NEXT_TICKET: AtomicUsize = AtomicUsize::new(usize::MAX);

/// Calls `link`, and gives the logs that its callback has seen by the time that it returns.
///
/// # Safety
///
/// `link` must pass its arguments to `clLinkProgram`, and return that function's result.
#[inline]
pub(super) unsafe fn collect(link: impl FnOnce(Callback, *mut c_void) -> cl_program) -> Logs {
    let ticket: *mut Logs = without_provenance_mut(NEXT_TICKET.fetch_sub(1, SeqCst));
    let slot: &AtomicPtr<Logs> = loop {
        match SLOTS.iter().find(|it| replace(it, null_mut(), ticket)) {
            Some(slot) => break slot,
            None => info::sleep(),
        }
    };
    let program: cl_program = link(Some(deliver), ticket.cast());
    let found: *mut Logs = slot.swap(null_mut(), SeqCst);
    // SAFETY: the program is ours. Only `deliver` replaces a ticket, with a box that it gives up.
    unsafe {
        if !program.is_null() {
            clReleaseProgram(program);
        }
        if found == ticket { Vec::new() } else { *Box::from_raw(found) }
    }
}

/// The callback.
///
/// # Safety
///
/// While the ticket is in a slot, `program` must be live or, as on NVIDIA, null.
#[inline]
unsafe extern "system" fn deliver(program: cl_program, ticket: *mut c_void) {
    let slot: Option<&AtomicPtr<Logs>> = SLOTS.iter().find(|it| it.load(SeqCst) == ticket.cast());
    let Some(slot) = slot.filter(|_| !program.is_null()) else { return };
    // SAFETY: the program is live. If the caller has left meanwhile, nobody else has seen the box.
    unsafe {
        let logs: *mut Logs = Box::into_raw(Box::new(super::logs(program, &[])));
        if !replace(slot, ticket.cast(), logs) {
            drop(Box::from_raw(logs));
        }
    }
}

/// Puts `new` in a slot if that holds `old`, and says whether it did.
#[inline]
fn replace(slot: &AtomicPtr<Logs>, old: *mut Logs, new: *mut Logs) -> bool {
    slot.compare_exchange(old, new, SeqCst, SeqCst).is_ok()
}
