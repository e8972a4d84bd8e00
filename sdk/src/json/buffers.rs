//! Reuses large buffers. A fresh one costs a page fault for every 4 KiB, and allocators keep freed
//! ones for each thread, so that memory would grow with the number of threads.

use std::{
    mem,
    ops::{Deref, DerefMut},
    sync::{Mutex, MutexGuard, PoisonError},
};

const POOLED_FROM: usize = 256 << 10;
const MAX_POOLED_BYTES: usize = 96 << 20;

/// Oldest first. Each keeps its length, which tells how much of it is in memory.
static POOL: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());

/// Bytes whose memory goes back to the pool, if it came from there.
#[derive(Debug, Default)]
pub(crate) struct Buffer {
    bytes: Vec<u8>,
    is_pooled: bool,
}

impl Buffer {
    pub(crate) fn with_capacity(wanted: usize) -> Self {
        if wanted < POOLED_FROM {
            return Self {
                bytes: Vec::with_capacity(wanted),
                is_pooled: false,
            };
        }
        let capacity = wanted.next_power_of_two();
        let mut pool = pool();
        let newest_first = pool.iter().enumerate().rev();
        let fitting = newest_first.filter(|(_, bytes)| bytes.capacity() == capacity);
        let mut bytes = match fitting.min_by_key(|(_, bytes)| bytes.len().abs_diff(wanted)) {
            Some((index, _)) => pool.remove(index),
            None => Vec::with_capacity(capacity),
        };
        bytes.clear();
        Self {
            bytes,
            is_pooled: true,
        }
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if self.is_pooled && self.capacity() <= MAX_POOLED_BYTES {
            let mut pool = pool();
            pool.push(mem::take(&mut self.bytes));
            while pool.iter().map(Vec::capacity).sum::<usize>() > MAX_POOLED_BYTES {
                pool.remove(0);
            }
        }
    }
}

impl From<Vec<u8>> for Buffer {
    fn from(bytes: Vec<u8>) -> Self {
        Self {
            bytes,
            is_pooled: false,
        }
    }
}

impl Deref for Buffer {
    type Target = Vec<u8>;

    fn deref(&self) -> &Vec<u8> {
        &self.bytes
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut Vec<u8> {
        &mut self.bytes
    }
}

impl AsRef<[u8]> for Buffer {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

fn pool() -> MutexGuard<'static, Vec<Vec<u8>>> {
    POOL.lock().unwrap_or_else(PoisonError::into_inner)
}
