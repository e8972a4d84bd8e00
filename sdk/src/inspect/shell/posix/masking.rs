//! Masks the plain text that bash's grammar would misread.

use std::sync::LazyLock;

use regex::bytes::Regex;

use crate::inspect::shell::syntax::Source;

/// Each group is to be masked. The first alternatives only step over what has to stay.
static MISREAD: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x-u)
          <<-?[\x20\t]*\\\w | \$\$
        # An escaped character. Inside single quotes, `\'` is no escape.
        | (\\[^\n'])
        # A dollar that begins no expansion, as in `s/a$/b/`.
        | (\$) (?: [\s/;|&),.:+=^~%\]}<>] | \z )
        # The placeholder of `find`, which the grammar takes for brackets.
        | [\x20] (\{\})
        # The grammar knows no `<>`, nor `<<<` after another redirection. Both pass for a `<`.
        | <(?<blank> > | << )
        # Nor does it know a pipe after `<<END 2>&1`. Joining two descriptors touches no file.
        | [\x20](?<joined> [12]?>&[12] )\b
        # It takes a subshell after `time` for an argument.
        | (?m:^|[;&]\x20?)(?<timing>time)\x20\(
        # It takes all that follows `==` for a pattern, even outside a test. `!=` is safe in both places.
        | \s(?<negated>=)=";
    Regex::new(pattern).expect("a valid regex")
});

/// Afterwards, every backtick and `$(` outside single quotes and comments begins a substitution.
pub(super) fn masked(text: &str) -> Source<'_> {
    let mut source = Source::new(text);
    let unmasked = source.masked.clone();
    for found in MISREAD.captures_iter(&unmasked) {
        for group in found.iter().skip(1).flatten() {
            let mask = match (
                ["blank", "joined", "timing"]
                    .iter()
                    .find_map(|name| found.name(name)),
                found.name("negated"),
            ) {
                (Some(_), _) => b' ',
                (_, Some(_)) => b'!',
                _ => b'.',
            };
            source.masked[group.range()].fill(mask);
        }
    }
    source
}
