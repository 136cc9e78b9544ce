//! Gzip as `gzip -d` reads it: any number of members, and zeros after them.

use std::io::{self, BufRead, Read};

use flate2::bufread::GzDecoder;

pub(super) fn is_gzip(start: &[u8]) -> bool {
    // No text starts with the first byte, so a pipe that has only sent that much is told right too.
    matches!(start, [0x1f] | [0x1f, 0x8b, ..])
}

/// flate2's own reader of several members takes the zeros that pad a block for a damaged member.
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

/// Whether anything follows them.
fn skip_zeros(reader: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let buffered = reader.fill_buf()?;
        match buffered.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!buffered.is_empty()),
            zeros => reader.consume(zeros),
        }
    }
}
