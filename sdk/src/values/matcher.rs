//! Decides whether a hook group applies.

use std::collections::HashSet;

/// The regex compiler recurses, so the length of its input is bounded.
const MAX_REGEX_BYTES: usize = 4096;

#[derive(Debug)]
pub(crate) enum Matcher {
    Everything,
    Names(Vec<String>),
    Regex(regress::Regex),
}

impl Matcher {
    pub(crate) fn new(pattern: &str, takes_names: bool) -> Result<Self, String> {
        let is_name_list = pattern
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "_-|".contains(letter));
        match pattern {
            "" | "*" => Ok(Self::Everything),
            _ if takes_names && is_name_list => {
                Ok(Self::Names(pattern.split('|').map(str::to_owned).collect()))
            }
            _ if pattern.len() > MAX_REGEX_BYTES => {
                Err(format!("longer than {MAX_REGEX_BYTES} bytes"))
            }
            _ => {
                let regex = regress::Regex::new(&as_node_reads_it(pattern)?);
                regex.map(Self::Regex).map_err(|error| error.to_string())
            }
        }
    }

    pub(crate) fn matches(&self, value: &str) -> bool {
        match self {
            Self::Everything => true,
            Self::Names(names) => names.iter().any(|name| name == value),
            Self::Regex(regex) => regex.find(value).is_some(),
        }
    }
}

/// regress follows a later JavaScript than Node 20, and is laxer in places. This refuses what only
/// regress takes, and rewrites what it would read differently.
fn as_node_reads_it(pattern: &str) -> Result<String, String> {
    let mut rewritten = String::new();
    let mut group_names = HashSet::new();
    let mut is_in_class = false;
    let mut letters = pattern.chars();
    while let Some(letter) = letters.next() {
        let rest = letters.as_str();
        match letter {
            // Without the flag `u`, `\u{42}` is the letter u, 42 times.
            '\\' if rest.starts_with("u{") => continue,
            '\\' => {
                if !is_in_class
                    && rest
                        .strip_prefix(['b', 'B'])
                        .is_some_and(starts_with_quantifier)
                {
                    return Err("a word boundary cannot be repeated".to_owned());
                }
                rewritten.push(letter);
                rewritten.extend(letters.next());
                continue;
            }
            '[' => is_in_class = true,
            ']' => is_in_class = false,
            '(' if !is_in_class => check_group(rest, &mut group_names)?,
            _ => {}
        }
        rewritten.push(letter);
    }
    Ok(rewritten)
}

/// `inside` is all that follows the group's opening bracket.
fn check_group<'a>(inside: &'a str, names: &mut HashSet<&'a str>) -> Result<(), String> {
    let Some(kind) = inside.strip_prefix('?') else {
        return Ok(());
    };
    if [":", "=", "!", "<=", "<!"]
        .iter()
        .any(|start| kind.starts_with(start))
    {
        return Ok(());
    }
    match kind.strip_prefix('<').and_then(|rest| rest.split_once('>')) {
        Some((name, _)) if names.insert(name) => Ok(()),
        Some(_) => Err("two groups have the same name".to_owned()),
        None => Err("a group cannot set flags".to_owned()),
    }
}

fn starts_with_quantifier(text: &str) -> bool {
    let Some((bounds, _)) = text.strip_prefix('{').and_then(|rest| rest.split_once('}')) else {
        return text.starts_with(['*', '+', '?']);
    };
    let (least, most) = bounds.split_once(',').unwrap_or((bounds, ""));
    !least.is_empty()
        && least
            .chars()
            .chain(most.chars())
            .all(|digit| digit.is_ascii_digit())
}
