//! Lets a thread finish what mustn't be left half done, such as a click, before the process stops.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Whatever ends or suspends the process takes this first.
pub(crate) fn hold_off() -> MutexGuard<'static, ()> {
    static LOCK: Mutex<()> = Mutex::new(());
    LOCK.lock().unwrap_or_else(PoisonError::into_inner)
}
