//! A parallel map that yields its results in input order.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

/// Bounds the queue for back pressure: enough to keep a core busy while results are written, and
/// few enough to bound memory.
const ITEMS_AHEAD_PER_CORE: usize = 6;

/// A one-shot channel for one result. `None` means that the input has ended.
type Slot<R> = Receiver<Option<R>>;

/// Maps `work` over `input` on `cores` threads, and yields the results in input order.
///
/// Each worker takes its next item from the input itself. A separate reader thread would compete
/// with them for the cores, and hand them bytes that are in another core's cache.
///
/// The workers are never joined: one may be blocked on input when the output has closed.
pub(crate) fn map_in_order<I, R>(
    input: I,
    cores: usize,
    work: impl Fn(I::Item) -> R + Send + Sync + 'static,
) -> Box<dyn Iterator<Item = R>>
where
    I: Iterator + Send + 'static,
    R: Send + 'static,
{
    let input = Arc::new(Mutex::new(input.fuse()));
    let work = Arc::new(work);
    let (queue, slots) = sync_channel(ITEMS_AHEAD_PER_CORE * cores);
    let start_worker = |_: &usize| {
        let input = Arc::clone(&input);
        let work = Arc::clone(&work);
        let queue = queue.clone();
        let worker = move || while work_on_next(&input, &*work, &queue).is_some() {};
        thread::Builder::new().spawn(worker).is_ok()
    };
    if cores > 1 && (0..cores).filter(start_worker).count() > 0 {
        let result = |slot: Slot<R>| slot.recv().expect("a worker sends its result");
        return Box::new(slots.into_iter().map_while(result));
    }
    Box::new(std::iter::from_fn(move || {
        input.lock().ok()?.next().map(&*work)
    }))
}

/// Processes one item. Returns `None` once the input has ended or the receiver has been dropped.
fn work_on_next<I: Iterator, R>(
    input: &Mutex<I>,
    work: impl Fn(I::Item) -> R,
    queue: &SyncSender<Slot<R>>,
) -> Option<()> {
    let (done, slot) = sync_channel(1);
    // Queue the slot while holding the input's lock, so that slots are in input order.
    let item = {
        let mut input = input.lock().ok()?;
        queue.send(slot).ok()?;
        input.next()
    };
    let has_item = item.is_some();
    done.send(item.map(work)).ok()?;
    has_item.then_some(())
}
