"""PowerShell's own parser is the oracle: each command that it finds has to be in our list, or the script unknown."""

import json
import os
import random
import re

import pytest
from tools import HERE, read_scripts, run

from services import TARGET

COUNT = int(os.environ.get("SCRIPTS", "2000"))
SEED = int(os.environ.get("SEED", "1"))
NAMES = ["aa", "Get-Bb", "cc.exe", "& 'aa'", '& "cc"', ". aa", ".\\d\\aa", "Get-`Bb", "& 'C:\\a b\\cc.exe'"]
WORDS = [
    *[
        "x",
        "-Recurse",
        "-r",
        "\u2013Force",
        "--k=v",
        "--",
        "C:\\a\\b",
        "*.txt",
        "https://a.test/b?c=1",
        "目录",
        "/s",
        "+a",
        "a#b",
    ],
    *[
        "'a b'",
        "'it''s'",
        "'$(aa no)'",
        '"a b"',
        '"a`"b"',
        '"`$(aa no)"',
        "\u201ca b\u201d",
        "a` b",
        '""',
        "@'\naa no\n'@",
    ],
    *["$v", "$env:A", '"a $v"', "-a:$true", "a,b", "1", "$v.Name", "@v", "HEAD~1", "."],
]
NESTED = ["({})", "$({})", '"a $({}) b"', "{{ {} }}", "@({})", "({}).Name", "@{{ a = {} }}", '@"\n$({})\n"@']
COMPOUNDS = [
    *["{}; {}", "{}\n{}", "{} # aa no\n{}", "<# aa no #> {}; {}", "$v = $({}); {}", "& {{ {} }}; {}", "{}\r\n{}"],
    *["if ($v -eq 1) {{ {} }} else {{ {} }}", "foreach ($v in 1..2) {{ {} }}; {}", "try {{ {} }} catch {{ {} }}"],
    *["function f($a) {{ {} }}; {}", "switch ($v) {{ 1 {{ {} }} default {{ {} }} }}"],
]
DAMAGE = [*"'\"`#$(){};&|>\n =,@-.", "$(", "`\n"]


def command(chance, depth):
    words = [chance.choice(NAMES)]
    for _ in range(chance.randrange(4)):
        is_nested = depth and chance.random() < 0.2
        words.append(chance.choice(NESTED).format(command(chance, depth - 1)) if is_nested else chance.choice(WORDS))
    return chance.choice([" ", " ", " `\n  "]).join(words) + chance.choice(["", "", "", " > out", " 2>&1", " 2>$null"])


def script(chance, depth):
    if depth and chance.random() < 0.5:
        return chance.choice(COMPOUNDS).format(script(chance, depth - 1), script(chance, depth - 1))
    return chance.choice([" | ", " && ", " |\n"]).join(command(chance, depth) for _ in range(chance.randint(1, 2)))


def damaged(chance):
    text = script(chance, 1)
    index = chance.randrange(len(text) + 1)
    return text[:index] + chance.choice(DAMAGE) + text[index + chance.randrange(2) :]


def is_listed(theirs, commands, compares_words):
    name, *arguments = theirs
    if name is None:
        return any(own.isdigit() for own, _ in commands)
    program = name.replace("\\", "/").split("/")[-1].lower().removesuffix(".exe")
    # Damage can make a name that no program has, such as `.-aa`.
    if not re.fullmatch(r"[a-z][a-z.-]*", program):
        return True
    known = (
        [word.replace("\u2013", "-") for word in arguments if word not in {None, "{}", "-a:"}] if compares_words else []
    )
    return any(own == program and all(word in words for word in known) for own, words in commands)


@pytest.mark.parametrize("is_damaged", [False, True])
def test_whatever_powershell_finds_is_listed_or_unknown(is_damaged, tmp_path):
    chance = random.Random(SEED)
    scripts = [damaged(chance) if is_damaged else script(chance, 2) for _ in range(COUNT)]
    home = TARGET / "interop/powershell"
    environment = {"HOME": str(tmp_path), "DOTNET_ROOT": str(home / "lib/dotnet"), "PATH": f"{home}/bin:{os.defpath}"}
    environment |= {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
    lines = "".join(json.dumps(text) + "\n" for text in scripts)
    parsed = run(home / "bin/pwsh", "-NoProfile", "-File", HERE / "commands.ps1", input=lines, env=environment)

    missed, valid, compared = [], 0, 0
    for text, line, ours in zip(scripts, parsed.splitlines(), read_scripts("powershell", scripts), strict=True):
        theirs = json.loads(line)
        valid += theirs["isValid"]
        if theirs["isValid"] and not ours["unknown"]:
            compared += 1
            unlisted = [
                each
                for each in theirs["commands"]
                if each[0] != "{}" and not is_listed(each, ours["commands"], not is_damaged)
            ]
            missed += [(text, unlisted[0], ours["commands"])] if unlisted else []
    print(f"{compared} of {valid} valid scripts were read in full")
    assert not missed, (
        "\n".join(map(repr, sorted(missed, key=lambda miss: len(miss[0]))[:25])) + f"\n{len(missed)} in all"
    )
    assert compared > valid * (0.5 if is_damaged else 0.85)
