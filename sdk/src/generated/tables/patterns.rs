// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::schema::Pattern;

pub(crate) static NON_BLANK: Pattern = Pattern::new(
    "[^\t\n\u{b}\u{c}\r \u{85}\u{a0}\u{1680}\u{2000}-\u{200a}\u{2028}\u{2029}\u{202f}\u{205f}\u{3000}\u{feff}]",
    "text that is not blank",
);

pub(crate) static PATTERN_1: Pattern = Pattern::new(
    "^[0-9a-fA-F]{64}$",
    "text that matches ^[0-9a-fA-F]{64}$",
);

pub(crate) static PATTERN_2: Pattern = Pattern::new(
    "^[Hh][Tt][Tt][Pp][Ss]?://[^/?# ]",
    "an http or https URL",
);
