//! The characters of GBK, which Go's standard library does not have.

use encoding_rs::GBK;

/// A line for each first byte from 0x81 to 0xFE, with the character of each second byte from 0x40
/// to 0xFE. A pair that means nothing has U+FFFD.
pub fn table() -> String {
    let mut table = String::new();
    for first in 0x81..=0xfe {
        for second in 0x40..=0xfe {
            let pair = [first, second];
            let decoded = GBK.decode_without_bom_handling_and_without_replacement(&pair);
            table += decoded.as_deref().unwrap_or("\u{fffd}");
        }
        table.push('\n');
    }
    table
}
