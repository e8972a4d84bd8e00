"""Real bash is the oracle: whatever it runs has to be in our list, or the script reported as unknown.

The scripts' only programs are stubs that log their arguments, and a few launchers that can start only
those. No script holds a slash, so none can reach outside its temporary folder.
"""

import os
import random
import shlex
import shutil
import subprocess

import pytest
from tools import read_scripts

COUNT = int(os.environ.get("SCRIPTS", "1000"))
SEED = int(os.environ.get("SEED", "1"))
STUBS = ["aa", "bb", "cc"]
LAUNCHERS = ["sh", "bash", "env", "xargs", "find", "nice", "timeout"]
# One write for each call, so that the stages of a pipeline do not mix their lines.
STUB = """#!/bin/sh
line=${0##*/}
for word; do line="$line\x1f$word"; done
printf '%s\x1e' "$line" >> "$LOG"
"""
WORDS = [
    *["x", "-rf", "--k=v", "1", "a#b", "目录", "a$", "=", "==", "{}", "@", "a:b", "%", "!", "in", "do", "a=b", "]"],
    *["'a b'", "''", "'$(aa no)'", "'\\'", '"a b"', '"a\'b"', '"\\$(aa no)"', '"\\a\\""', '"a\nb"', '"$"', '" "'],
    *["a\\ b", "\\;", "\\#", "\\'", "a\\\nb", "$'a\\tb\\x41\\''", '$"a"', "a'b'\"c\"", "$v", '"${v}"', "{a,b}", "*"],
]
NAMES = ["{0}{1}", "{0}{1}", "{0}{1}", "\\{0}{1}", "'{0}'{1}", '{0}"{1}"', "{0}\\\n{1}", "$'{0}{1}'"]
REDIRECTIONS = ["> out", "2>&1", ">> out", "2>out", "&> out", "<<< x", ">| out", "3<>out", ">&2"]
SUBSTITUTIONS = [
    "$( {} )",
    '"a $( {} ) b"',
    "<( {} )",
    "${{v:-$( {} )}}",
    '"${{v:-$( {} )}}"',
    "$((1 + 0$( {} )))",
    "a$( {} )b",
]
COMPOUNDS = [
    *[
        "{}; {}",
        "{} && {}",
        "{} || {}",
        "{} | {}",
        "{}\n{}",
        "{} |\n{}",
        "( {} ); {}",
        "{{ {}; }} > out; {}",
        "{} # aa no\n{}",
    ],
    *["if {}; then {}; fi", "for v in a b; do {}; done | {}", "case a in a) {};; *) {};; esac", "{} & wait; {}"],
    *["v=$( {} ) && {}", "[[ -z $( {} ) ]] && {}", '[ -z "$( {} )" ]; {}', "export w=$( {} ); {}", "! {}; {}"],
]
DAMAGE = [*"'\"`\\#$(){};&|<>\n \t\r=![]*", "$(", "\\\n", "<<E", "\nE\n"]


class Scripts:
    def __init__(self, seed, has_launchers):
        self.chance = random.Random(seed)
        self.has_launchers = has_launchers

    def word(self, depth):
        if depth and self.chance.random() < 0.1:
            return self.chance.choice(["`{}`", '"`{}`"']).format(self.chance.choice(STUBS) + " tick")
        if depth and self.chance.random() < 0.2:
            return self.chance.choice(SUBSTITUTIONS).format(self.script(depth - 1))
        return self.chance.choice(WORDS)

    def command(self, depth):
        words = [self.word(depth) for _ in range(self.chance.randrange(4))]
        if self.chance.random() < 0.2:
            words.insert(self.chance.randint(0, len(words)), self.chance.choice(REDIRECTIONS))
        name = self.chance.choice(NAMES).format(*self.chance.choice(STUBS))
        return self.chance.choice([" ", " ", "\t", " \\\n  "]).join([name, *words])

    def launched(self, depth):
        code, command = shlex.quote(self.script(depth - 1)), self.command(0)
        return self.chance.choice([
            f"bash -ec {code}", f"eval {code}", f"bash <<< {code}", f"( trap {code} EXIT )", f"env -u a b=c {command}",
            f"nice -n1 timeout -k 9 9 {command}", f"command {command}", f"( exec {command} )",
            f"echo a | xargs -n1 {command}",
            "echo a | xargs -I% bb %.c", "find . -maxdepth 0 -exec cc {} \\;", f"f{depth}() {{ {command}; }}; f{depth}",
        ])  # fmt: skip

    def document(self, depth):
        opening = self.chance.choice(["E", "'E'", '"E"', "\\E", "-E"])
        lines = [
            "aa no",
            "  $(bb doc)",
            "`cc doc`",
            "\\$(aa no)",
            "it's \"",
            "a $v $(bb 'doc 2')",
            "",
            "\t${v:-$(cc doc)}",
        ]
        body = "\n".join(self.chance.choices(lines, k=3))
        tail = self.chance.choice(["", " > out", " | bb tail", " && cc tail"])
        return f"{{ {self.command(depth - 1)} <<{opening}{tail}\n{body}\nE\n}}"

    def script(self, depth):
        draw = self.chance.random() if depth else 1
        if draw < 0.4:
            return self.chance.choice(COMPOUNDS).format(self.script(depth - 1), self.script(depth - 1))
        if draw < 0.5:
            return self.document(depth)
        if draw < 0.65 and self.has_launchers:
            return self.launched(depth)
        return self.command(depth)

    def damaged(self):
        """A script with a typing mistake or two, after which bash and the grammar most often part ways."""
        script = self.script(2)
        for _ in range(self.chance.randint(1, 2)):
            index = self.chance.randrange(len(script) + 1)
            script = script[:index] + self.chance.choice(DAMAGE) + script[index + self.chance.randrange(2) :]
        return script


def what_runs(script, folder):
    # A process substitution may outlive its script, and must not write into the next one's log.
    log = folder / f"log-{hash(script)}"
    log.write_bytes(b"")
    environment = {"PATH": str(folder / "bin"), "LOG": str(log), "HOME": str(folder / "work"), "LC_ALL": "C.UTF-8"}
    subprocess.run(
        ["bash", "--norc", "-c", script], executable=shutil.which("bash"), cwd=folder / "work", env=environment,
        stdin=subprocess.DEVNULL, capture_output=True, timeout=20, check=False,
    )  # fmt: skip
    return [line.split("\x1f") for line in log.read_bytes().decode(errors="replace").split("\x1e")[:-1]]


def is_listed(ran, commands):
    """The words before the first unknown one have to agree exactly."""
    for program, words in commands:
        known = words[: words.index(None)] if None in words else words
        given = [word.replace("\r\n", "\n") for word in ran[1:]]
        if program == ran[0] and known == (given[: len(known)] if None in words else given):
            return True
    return False


@pytest.mark.parametrize("is_damaged", [False, True])
def test_whatever_bash_runs_is_listed_or_unknown(is_damaged, tmp_path):
    for name in ["bin", "work"]:
        (tmp_path / name).mkdir()
    for name in STUBS:
        (tmp_path / "bin" / name).write_text(STUB)
        (tmp_path / "bin" / name).chmod(0o755)
    for name in [] if is_damaged else LAUNCHERS:
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    maker = Scripts(SEED, has_launchers=not is_damaged)
    scripts = [maker.damaged() if is_damaged else maker.script(3) for _ in range(COUNT)]
    assert not any("/" in script for script in scripts)

    missed, compared = [], 0
    for script, reading in zip(scripts, read_scripts("posix", scripts), strict=True):
        # We take a Windows line end for a plain one, as Git Bash can.
        if not reading["unknown"] and "\r\n" not in script:
            compared += 1
            ran = [call for call in what_runs(script, tmp_path) if not is_listed(call, reading["commands"])]
            missed += [(script, ran[0], reading["commands"])] if ran else []
    print(f"{compared} of {COUNT} scripts were read in full")
    assert not missed, (
        "\n".join(map(repr, sorted(missed, key=lambda miss: len(miss[0]))[:25])) + f"\n{len(missed)} in all"
    )
    assert compared > COUNT * (0.25 if is_damaged else 0.85)
