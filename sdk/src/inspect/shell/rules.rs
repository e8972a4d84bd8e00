//! Questions that most policies ask, and that are easy to get wrong.

use super::{
    Command, Unknown, Word,
    command::Dialect,
    flags::{is_switched_off, spells_parameter, spells_switch},
    programs::is_among,
    unknown::any,
};

/// The letters that GNU's and BSD's `rm` know. With any other, as in `-Force`, it does nothing.
const RM_LETTERS: &str = "dfiIPrRvWx";
/// What `find` may have before its action, and still spare nothing by name, age or size.
const UNSELECTIVE: &str = "-H -L -P -depth -mindepth -mount -print -type -xdev";

impl Command<'_> {
    /// Whether it deletes a folder with all that is in it: `rm -r`, `Remove-Item -Recurse`, `rd /s`,
    /// `del /s`, `rimraf`, or a `find -delete` that selects nothing.
    pub fn deletes_recursively(self) -> Result<bool, Unknown> {
        match self.program() {
            "rimraf" => Ok(self.operands().next().is_some()),
            "find" => Ok(self.deletes_all_it_finds()),
            // Which shell runs these is not always known, so each one's spelling counts in all.
            program if is_among(program, "rm remove-item ri rd rmdir del erase") => {
                // In `rm "$file"`, a flag would have nothing to delete.
                let has_one_operand = self.operands().count() == 1;
                let answers =
                    self.flag_candidates()
                        .map(|word| match self.asks_for_recursion(word) {
                            true => Ok(true),
                            false
                                if has_one_operand
                                    && !word.may_split
                                    && !word.as_written().starts_with('-') =>
                            {
                                Ok(false)
                            }
                            false if program != "rm" && self.entry.dialect == Dialect::Posix => {
                                Ok(false)
                            }
                            false => self.doubt_about(word),
                        });
                any(answers.chain([Ok(self.is_fed_a_whole_tree())]))
            }
            _ => Ok(false),
        }
    }

    /// Whether it is a shell that runs what a download gives it, as in `curl URL | sh`,
    /// `bash <(wget -O- URL)` or `iex (irm URL)`.
    pub fn runs_download(self) -> Result<bool, Unknown> {
        let sources = &self.entry.code_sources;
        let downloads = &self.script.downloads;
        let first = downloads.partition_point(|index| *index < sources.start);
        Ok(downloads
            .get(first)
            .is_some_and(|index| sources.contains(index)))
    }

    /// Whether it is a `git push` that may overwrite history: with a flag, or a `+` before a branch.
    pub fn force_pushes(self) -> Result<bool, Unknown> {
        if !self.is("git push")? {
            return Ok(false);
        }
        let has_plus = self
            .operands()
            .any(|operand| operand.known_start().starts_with('+'));
        any([
            Ok(has_plus),
            self.has_flag(&["-f", "--force", "--force-with-lease", "--mirror"]),
        ])
    }

    fn deletes_all_it_finds(self) -> bool {
        let mut words = self.arguments().iter().map(Word::as_written);
        let is_selective = |word: &&str| word.starts_with('-') && !is_among(word, UNSELECTIVE);
        match words.find(is_selective) {
            Some("-delete") => true,
            Some("-exec") => words.next() == Some("rm"),
            _ => false,
        }
    }

    fn asks_for_recursion(self, word: &Word) -> bool {
        let flag = word.known_start();
        let letters = flag.strip_prefix('-').unwrap_or_default();
        let is_rm_group = letters.contains(['r', 'R'])
            && letters.chars().all(|letter| RM_LETTERS.contains(letter));
        let is_long_flag = flag.len() > 2 && "--recursive".starts_with(flag);
        let is_parameter = spells_parameter(flag, "-Recurse") && !is_switched_off(word);
        is_parameter
            || if self.program() == "rm" {
                is_rm_group || is_long_flag
            } else {
                spells_switch(flag, "s")
            }
    }

    /// `Get-ChildItem -Recurse | Remove-Item` is PowerShell's `find -delete`.
    fn is_fed_a_whole_tree(self) -> bool {
        let mut sources = self.piped_from();
        let (Some(listing), None) = (sources.next(), sources.next()) else {
            return false;
        };
        let is_selective = listing.has_flag(&["-Filter", "-Include"]) != Ok(false)
            || listing.operands().count() > 1
            || listing
                .operands()
                .any(|path| path.as_written().contains("*."));
        listing.is_program("get-childitem")
            && listing.has_flag(&["-Recurse"]) == Ok(true)
            && !is_selective
    }
}
