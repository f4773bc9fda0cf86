//! The records of an XLS ([MS-XLS]), and the table of texts that runs across several.

const END: usize = 0x000a;

/// Each record's kind and data, up to the end of the workbook's globals or of one sheet.
pub fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let kind = number::<2>(stream, 0).filter(|&kind| kind != END)?;
        let (data, rest) = stream.get(4..)?.split_at_checked(number::<2>(stream, 2)?)?;
        stream = rest;
        Some((kind, data))
    })
}

/// A little-endian number of `BYTES` bytes.
pub fn number<const BYTES: usize>(data: &[u8], at: usize) -> Option<usize> {
    let bytes = data.get(at..at + BYTES)?;
    Some(
        bytes
            .iter()
            .rev()
            .fold(0, |number, &byte| number << 8 | usize::from(byte)),
    )
}

pub struct SharedText {
    /// In UTF-16 units, like the runs' starts.
    pub length: usize,
    /// Where each starts, and its font.
    pub runs: Vec<(usize, usize)>,
}

/// The texts that cells share, which run on from one record into the next.
pub struct StringTable<'a, Parts> {
    pub part: &'a [u8],
    pub more: Parts,
}

impl<'a, Parts: Iterator<Item = &'a [u8]>> StringTable<'a, Parts> {
    /// Steps over the letters of one text, which calamine reads.
    pub fn next_text(&mut self) -> Option<SharedText> {
        if self.part.is_empty() {
            self.part = self.more.next()?;
        }
        let length = self.take::<2>()?;
        let mut flags = self.take::<1>()?;
        let style_runs = if flags & 8 == 0 { 0 } else { self.take::<2>()? };
        let phonetics = if flags & 4 == 0 { 0 } else { self.take::<4>()? };

        // Each record says anew whether its characters take one byte or two.
        let mut letters = length;
        while letters << (flags & 1) > self.part.len() {
            letters -= self.part.len() >> (flags & 1);
            self.part = self.more.next()?;
            flags = self.take::<1>()?;
        }
        self.part = &self.part[letters << (flags & 1)..];
        let mut runs = Vec::new();
        for _ in 0..style_runs {
            if self.part.is_empty() {
                self.part = self.more.next()?;
            }
            runs.push((self.take::<2>()?, self.take::<2>()?));
        }
        let mut bytes = phonetics;
        while bytes > self.part.len() {
            bytes -= self.part.len();
            self.part = self.more.next()?;
        }
        self.part = &self.part[bytes..];
        Some(SharedText { length, runs })
    }

    fn take<const BYTES: usize>(&mut self) -> Option<usize> {
        let value = number::<BYTES>(self.part, 0)?;
        self.part = &self.part[BYTES..];
        Some(value)
    }
}
