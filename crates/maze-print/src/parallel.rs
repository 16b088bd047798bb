//! Shares work among the cores, with the same result on any number of them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// What `work` makes of each item, in the order of the items. Each thread takes the next item
/// whenever it is free, so items of unequal size leave no core idle.
pub fn map<'a, T: Sync, U: Send>(items: &'a [T], work: impl Fn(&'a T) -> U + Sync) -> Vec<U> {
    let next = AtomicUsize::new(0);
    let take_items = || {
        let take_one = || {
            let index = next.fetch_add(1, Ordering::Relaxed);
            Some((index, work(items.get(index)?)))
        };
        std::iter::from_fn(take_one).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let others: Vec<_> = (1..cores().min(items.len()))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_items).ok())
            .collect();
        let mut results = take_items();
        for other in others {
            results.extend(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    });
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
