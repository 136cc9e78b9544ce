//! Stable sorting. The standard library makes a large copy of its sort for each kind of item and
//! key, and those copies would be a tenth of the phone app. There a small merge sort takes its place.

pub(crate) trait OrderBy<T> {
    /// The same as `sort_by_key`.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> OrderBy<T> for [T] {
    #[inline]
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        #[cfg(target_family = "wasm")]
        tiny_sort::stable::sort_by_key(self, key);
        #[cfg(not(target_family = "wasm"))]
        self.sort_by_key(key);
    }
}
