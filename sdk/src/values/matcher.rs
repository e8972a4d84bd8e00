//! Decides whether a hook group applies.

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
                // regress lets `\b` be repeated. JavaScript refuses that, as both do for `$`.
                let anchored: Vec<_> = pattern
                    .split(r"\\")
                    .map(|part| part.replace(r"\b", "$").replace(r"\B", "$"))
                    .collect();
                let regex =
                    regress::Regex::new(&anchored.join(r"\\")).and(regress::Regex::new(pattern));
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
