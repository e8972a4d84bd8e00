//! The type [`Unknown`].

/// Why the text of a script does not tell what it would do. It never quotes the script.
///
/// Ask the user, or refuse. Passed up with `?`, it becomes the answer to a failure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unknown {
    /// A part of it could not be parsed.
    #[error("a part of the command cannot be read")]
    Syntax,
    /// It is over one of the [limits](super::Script#limits).
    #[error("the command is too long or too deeply nested to read")]
    TooLarge,
    /// A program's name is worked out as it runs, as in `$TOOL build`, or an alias is defined.
    #[error("the command does not say which program it runs")]
    Program,
    /// It runs code that is not in its text, as in `eval "$code"` or `cat x | sh`.
    #[error("the command runs code that is not in its text")]
    Code,
    /// The answer depends on an argument that is worked out as it runs, as in `rm $flags x`.
    #[error("the command does not say what its arguments are")]
    Argument,
}

impl Unknown {
    /// Whether there is code that was not read, which no difference between two shells explains.
    pub(super) fn hides_code(self) -> bool {
        matches!(self, Self::Code | Self::TooLarge)
    }
}

/// Whether any answer is yes. A known yes outweighs an unknown, and an unknown outweighs a no.
pub(super) fn any(
    answers: impl IntoIterator<Item = Result<bool, Unknown>>,
) -> Result<bool, Unknown> {
    let mut so_far = Ok(false);
    for answer in answers {
        match answer {
            Ok(true) => return answer,
            Err(_) => so_far = so_far.and(answer),
            Ok(false) => {}
        }
    }
    so_far
}
