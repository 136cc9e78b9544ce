//! Decompresses gzip as `gzip -d` does: any number of members, with optional zero padding.

use std::io::{self, BufRead, Read};

use flate2::bufread::GzDecoder;

pub(super) fn is_gzip(start: &[u8]) -> bool {
    // No text starts with 0x1f, so that byte is enough if a pipe has sent nothing more yet.
    matches!(start, [0x1f] | [0x1f, 0x8b, ..])
}

/// A multi-member gzip reader. flate2's own mistakes zero padding for a damaged member.
pub(super) struct Unpacked<R> {
    member: Option<GzDecoder<R>>,
}

impl<R: BufRead> Unpacked<R> {
    pub fn new(packed: R) -> Unpacked<R> {
        Unpacked {
            member: Some(GzDecoder::new(packed)),
        }
    }
}

impl<R: BufRead> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.member {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let has_more = skip_zeros(member.get_mut())?;
            let ended = self.member.take();
            if has_more {
                self.member = ended.map(|member| GzDecoder::new(member.into_inner()));
            }
        }
        Ok(0)
    }
}

/// Skips zero bytes, and returns whether any input follows them.
fn skip_zeros(reader: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let buffered = reader.fill_buf()?;
        match buffered.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!buffered.is_empty()),
            zeros => reader.consume(zeros),
        }
    }
}
