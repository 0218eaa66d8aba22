//! Makes threads take turns at a first enumeration. A loader or driver starts up in that call, and
//! some tell other threads meanwhile that they have nothing.
//!
//! A gate is no mutex, for two reasons: `core` has none, and a child process that was forked while
//! a mutex was held could never take it.

use crate::cl_platform_id;
use alloc::boxed::Box;
use core::ptr::null_mut;
use core::sync::atomic::Ordering::{AcqRel, Acquire, Release};
use core::sync::atomic::{AtomicPtr, AtomicU32};

/// The gate of the loader or of one platform. Gates form a list that only grows.
pub(super) struct Gate {
    platform: usize,
    /// One of the two constants below, or the id of the process in which a thread has its turn.
    state: AtomicU32,
    next: AtomicPtr<Gate>,
}

/// There has been no answer, and no thread is asking.
const IDLE: u32 = 0;
/// There has been an answer, so threads need no longer take turns.
const ANSWERED: u32 = u32::MAX;

impl Gate {
    #[inline]
    const fn new(platform: usize) -> Self {
        Self { platform, state: AtomicU32::new(IDLE), next: AtomicPtr::new(null_mut()) }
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
    #[inline]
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
    pub(super) fn enter(&self) {
        loop {
            let state: u32 = self.state.load(Acquire);
            if state == ANSWERED {
                return;
            }
            let process: u32 = process();
            if state == process {
                sleep();
            } else if self.state.compare_exchange(state, process, AcqRel, Acquire).is_ok() {
                return;
            }
        }
    }

    /// Ends the turn, if this thread had to take one. After an answer, no thread need take another.
    #[inline]
    pub(super) fn leave(&self, has_answered: bool) {
        if self.state.load(Acquire) != ANSWERED {
            self.state.store(if has_answered { ANSWERED } else { IDLE }, Release);
        }
    }
}

/// A number that a forked child does not share.
#[inline]
fn process() -> u32 {
    cfg_select! {
        // SAFETY: it has no preconditions.
        unix => unsafe { libc::getpid() }.cast_unsigned(),
        _ => 1,
    }
}

/// Sleeps for a millisecond.
#[inline]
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
