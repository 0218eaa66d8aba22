//! Makes threads take turns at a first enumeration. A loader or driver starts up in that call, and
//! some tell other threads meanwhile that they have nothing.
//!
//! `core` has no mutex, and a child forked while one is held could never take it.

use crate::cl_platform_id;
use alloc::boxed::Box;
use core::ptr::null_mut;
use core::sync::atomic::Ordering::{AcqRel, Acquire, Release};
use core::sync::atomic::{AtomicPtr, AtomicU32};

/// The gate of the loader or of one platform. Gates form a list that only grows.
pub(super) struct Gate {
    platform: usize,
    /// `FREE`, `OPEN` once there has been an answer, or the process in which a thread has its turn.
    state: AtomicU32,
    next: AtomicPtr<Gate>,
}

const FREE: u32 = 0;
const OPEN: u32 = u32::MAX;

/// A thread's turn at a gate, or nothing if the gate is open.
#[must_use]
pub(super) struct Turn(Option<&'static Gate>);

impl Gate {
    const fn new(platform: usize) -> Self {
        Self { platform, state: AtomicU32::new(FREE), next: AtomicPtr::new(null_mut()) }
    }

    #[inline]
    pub(super) fn loader() -> &'static Self {
        static LOADER: Gate = Gate::new(usize::MAX);
        &LOADER
    }

    #[inline]
    pub(super) fn of(platform: cl_platform_id) -> &'static Self {
        let mut gate: &Self = Self::loader();
        while gate.platform != platform.addr() {
            // SAFETY: a gate in the list is never freed.
            match unsafe { gate.next.load(Acquire).as_ref() } {
                Some(next) => gate = next,
                None => gate.append(platform),
            }
        }
        gate
    }

    /// Adds a gate after this one, unless another thread has just done so.
    #[cold]
    fn append(&self, platform: cl_platform_id) {
        let new: *mut Self = Box::into_raw(Box::new(Self::new(platform.addr())));
        if self.next.compare_exchange(null_mut(), new, AcqRel, Acquire).is_err() {
            // SAFETY: it came from a box, and no other thread has seen it.
            drop(unsafe { Box::from_raw(new) });
        }
    }

    /// Sleeps while another thread of this process has its turn. A turn that was inherited through
    /// `fork` has no thread behind it, and is taken over.
    #[inline]
    pub(super) fn enter(&'static self) -> Turn {
        loop {
            let state: u32 = self.state.load(Acquire);
            if state == OPEN {
                return Turn(None);
            }
            let process: u32 = process();
            if state == process {
                sleep();
            } else if self.state.compare_exchange(state, process, AcqRel, Acquire).is_ok() {
                return Turn(Some(self));
            }
        }
    }
}

impl Turn {
    /// Ends the turn. After an answer, no thread need take another.
    #[inline]
    pub(super) fn leave(self, has_answered: bool) {
        if let Some(gate) = self.0 {
            gate.state.store(if has_answered { OPEN } else { FREE }, Release);
        }
    }
}

/// A number that a forked child does not share.
fn process() -> u32 {
    #[cfg(unix)]
    // SAFETY: it has no preconditions.
    return unsafe { libc::getpid() }.cast_unsigned();
    #[cfg(not(unix))]
    1
}

/// Sleeps for a millisecond.
fn sleep() {
    #[cfg(unix)]
    // SAFETY: it has no preconditions.
    let _ = unsafe { libc::usleep(1000) };
    #[cfg(windows)]
    {
        #[link(name = "kernel32")]
        // SAFETY: this is its signature, and it has no preconditions.
        unsafe extern "system" {
            safe fn Sleep(milliseconds: u32);
        }
        Sleep(1);
    }
}
