"""Writes each conformance case into the corpus of its target."""

import json
from pathlib import Path

HERE = Path(__file__).parent

for target, files in {"request": "requests/*.json", "reply": "responses/*.json", "config": "config.json"}.items():
    corpus = HERE / "corpus" / target
    corpus.mkdir(parents=True, exist_ok=True)
    cases = (case for path in (HERE / "../../spec/cases").glob(files) for case in json.loads(path.read_bytes()))
    for index, case in enumerate(cases):
        (corpus / f"case-{index}").write_text(json.dumps(case["body"], separators=(",", ":")))
