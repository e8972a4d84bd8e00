//! Collects commands into a script, within the limits, and follows each into what it starts.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    Script, Unknown, Word, cmd,
    command::{Dialect, Entry, Input, Surroundings},
    launchers::{self, Launch},
    posix, powershell,
    programs::{self, DOWNLOADERS, is_among},
    word::spanning,
};

const MAX_SCRIPT_BYTES: usize = 2 << 20;
/// Code within code is parsed again, as for `sh -c`.
const MAX_PARSED_BYTES: usize = 2 * MAX_SCRIPT_BYTES;
const MAX_WORDS: usize = 100_000;
const MAX_DEPTH: usize = 32;
const MAX_PARSING_TIME: Duration = Duration::from_secs(2);

pub(super) struct Reader {
    pub(super) script: Script,
    pub(super) deadline: Instant,
    depth: usize,
    parsed_bytes: usize,
    words: usize,
}

impl Reader {
    pub(super) fn new(script: Script) -> Self {
        Self {
            script,
            deadline: Instant::now() + MAX_PARSING_TIME,
            depth: 0,
            parsed_bytes: 0,
            words: 0,
        }
    }

    /// The place that the next command will have.
    pub(super) fn position(&self) -> usize {
        self.script.entries.len()
    }

    /// Notes that something cannot be known. The first cause is kept, unless that is only a program's
    /// name and this is unseen code: a reading as two shells may have to overlook the former.
    pub(super) fn doubt(&mut self, cause: Unknown) {
        let kept = self.script.unknown.get_or_insert(cause);
        if *kept == Unknown::Program && cause.hides_code() {
            *kept = cause;
        }
    }

    /// Goes one level deeper, if it may. Every recursion passes through here, which bounds the stack.
    pub(super) fn descend(&mut self) -> bool {
        let may_descend = self.depth < MAX_DEPTH && self.words <= MAX_WORDS;
        if may_descend {
            self.depth += 1;
        } else {
            self.doubt(Unknown::TooLarge);
        }
        may_descend
    }

    pub(super) fn ascend(&mut self) {
        self.depth -= 1;
    }

    pub(super) fn read(&mut self, text: &str, dialect: Dialect, surroundings: &Surroundings) {
        self.parsed_bytes += text.len();
        if text.len() > MAX_SCRIPT_BYTES || self.parsed_bytes > MAX_PARSED_BYTES {
            return self.doubt(Unknown::TooLarge);
        }
        match dialect {
            Dialect::Posix => posix::read(self, text, dialect, surroundings),
            Dialect::Cmd => posix::read(self, &cmd::as_posix(text), dialect, surroundings),
            Dialect::PowerShell => powershell::read(self, text, surroundings),
        }
    }

    /// Adds a command, whose first word is its program, and then whatever it starts.
    pub(super) fn add(
        &mut self,
        mut words: Vec<Word>,
        dialect: Dialect,
        surroundings: &Surroundings,
    ) {
        self.words += words.len();
        if words.is_empty() || !self.descend() {
            return;
        }
        let name = words.remove(0);
        let program = name.known_file_name().map(programs::name);
        if program.is_none() {
            self.doubt(Unknown::Program);
        }
        // `$(curl URL)` on its own runs the download, and so counts as an `eval`.
        let is_substitution =
            dialect == Dialect::Posix && !name.has_own_text && !name.sources.is_empty();
        if program.is_some() || is_substitution {
            self.push(Entry {
                code_sources: if program.is_some() {
                    0..0
                } else {
                    name.sources
                },
                program: program.unwrap_or_else(|| "eval".to_owned()),
                arguments: words,
                dialect,
                surroundings: surroundings.clone(),
            });
        }
        self.ascend();
    }

    /// The input of a pipeline's next stage. The pipeline began at `start`, and its latest stage at `stage_start`.
    pub(super) fn piped_input(&self, outer: &Input, start: usize, stage_start: usize) -> Input {
        let text = match &self.script.entries[stage_start..] {
            [only] => spelled_out_output(only),
            _ => None,
        };
        Input {
            sources: spanning(&outer.sources, &(start..self.position())),
            text,
            is_file: false,
        }
    }

    fn push(&mut self, entry: Entry) {
        let index = self.position();
        if DOWNLOADERS.contains(&entry.program.as_str()) {
            self.script.downloads.push(index);
        }
        let launches = launchers::started_by(&entry);
        let dialect = entry.dialect;
        let surroundings = entry.surroundings.clone();
        self.script.entries.push(entry);
        for launch in launches {
            match launch {
                Launch::Program(words) => self.add(words, dialect, &surroundings),
                Launch::Code(code, dialect) => self.run_code(index, &code, dialect, &surroundings),
                Launch::Input(dialect) => self.run_input(index, dialect, &surroundings),
                Launch::Unknown(cause) => self.doubt(cause),
            }
        }
    }

    /// Code with a variable in it is read for what it shows, but the variable could add anything.
    fn run_code(
        &mut self,
        runner: usize,
        code: &Word,
        dialect: Dialect,
        surroundings: &Surroundings,
    ) {
        if code.literal().is_err() {
            self.doubt(Unknown::Code);
        }
        let sources = &mut self.script.entries[runner].code_sources;
        *sources = spanning(sources, &code.sources);
        self.read(code.as_written(), dialect, surroundings);
    }

    fn run_input(&mut self, runner: usize, dialect: Dialect, surroundings: &Surroundings) {
        let input = &surroundings.input;
        self.script.entries[runner].code_sources = input.sources.clone();
        match &input.text {
            Some(code) => {
                let inner = Surroundings {
                    input: Input::default(),
                    redirections: surroundings.redirections.clone(),
                };
                self.run_code(runner, code, dialect, &inner);
            }
            None if input.is_file => {}
            None => self.doubt(Unknown::Code),
        }
    }
}

/// What a command prints, if its own words tell.
fn spelled_out_output(entry: &Entry) -> Option<Arc<Word>> {
    let arguments = &entry.arguments;
    if entry.program == "cat" && arguments.is_empty() {
        return entry.surroundings.input.text.clone();
    }
    // Shells differ over a backslash in `echo`, and `printf` also has its formats.
    let is_plain = |word: &Word| !word.as_written().contains(['\\', '%']);
    let starts_with_flag = arguments.first()?.as_written().starts_with('-');
    let prints_its_words = is_among(&entry.program, "echo write-output")
        || (entry.program == "printf" && arguments.len() == 1);
    (prints_its_words && !starts_with_flag && arguments.iter().all(is_plain))
        .then(|| Arc::new(Word::joined(arguments)))
}
