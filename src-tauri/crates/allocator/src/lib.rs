//! mimalloc, with a cap that counts nothing until it is set.
//!
//! A run would spend a quarter of its time in the system's allocator, and a count that all threads share would
//! keep them from working side by side. Only the JavaScript worker needs one.

use std::alloc::{GlobalAlloc, Layout};
use std::sync::atomic::{AtomicBool, Ordering};

use cap::Cap;
use mimalloc::MiMalloc;

pub struct Allocator {
    is_capped: AtomicBool,
    capped: Cap<MiMalloc>,
}

/// The value for a program's `#[global_allocator]`.
pub const fn allocator() -> Allocator {
    // Half the range, so that a refused request cannot wrap the count around.
    Allocator { is_capped: AtomicBool::new(false), capped: Cap::new(MiMalloc, usize::MAX / 2) }
}

impl Allocator {
    /// Refuses to hand out more than this from now on. False if the cap could not be set.
    pub fn cap_at(&self, bytes: usize) -> bool {
        let is_set = self.capped.set_limit(bytes).is_ok();
        self.is_capped.store(is_set, Ordering::Relaxed);
        is_set
    }
}

macro_rules! pass_on {
    ($($method:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;)*) => {$(
        #[inline]
        unsafe fn $method(&self, $($argument: $kind),*) $(-> $result)? {
            // SAFETY: the caller's promises are passed on with its arguments.
            unsafe {
                match self.is_capped.load(Ordering::Relaxed) {
                    true => self.capped.$method($($argument),*),
                    false => MiMalloc.$method($($argument),*),
                }
            }
        }
    )*};
}

// SAFETY: both ways lead to the one mimalloc heap, so either may free what the other gave.
unsafe impl GlobalAlloc for Allocator {
    pass_on! {
        alloc(layout: Layout) -> *mut u8;
        alloc_zeroed(layout: Layout) -> *mut u8;
        realloc(block: *mut u8, layout: Layout, size: usize) -> *mut u8;
        dealloc(block: *mut u8, layout: Layout);
    }
}
