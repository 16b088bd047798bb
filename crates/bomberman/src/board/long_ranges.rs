//! The ranges that do not fit in a byte.

/// Stands in a stored cell for a range that is kept here. No bomb has a range of 0.
const LONG: u8 = 0;

/// Ranges above 255, by the index of their cell.
#[derive(Clone, Debug, Default)]
pub(super) struct LongRanges(Vec<u32>);

impl LongRanges {
    /// The byte to store for the range of the cell at `index`. Cells must come in order.
    #[inline(always)]
    pub fn shorten(&mut self, index: usize, range: u32) -> u8 {
        u8::try_from(range).unwrap_or_else(|_| {
            self.0.resize(index, 0);
            self.0.push(range);
            LONG
        })
    }

    /// The range of the cell at `index`, given the byte that it stores.
    #[inline(always)]
    pub fn restore(&self, index: usize, stored: u8) -> u32 {
        match stored {
            LONG => self.0.get(index).copied().unwrap_or(0),
            range => range.into(),
        }
    }
}
