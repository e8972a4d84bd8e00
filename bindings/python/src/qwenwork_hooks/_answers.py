"""The answers that every event has."""

from ._base import Answer, EventInfo, Language
from ._generated.constants import NAME_FIELD
from ._generated.table import EVENTS, UNIDENTIFIED_FAILURE, AnyRequest, EventName


def neutral_answer(subject: AnyRequest | EventName) -> Answer:
    """The answer that changes nothing."""
    return _info(subject).neutral.complete(subject, "")


def failure_answer(subject: AnyRequest | EventName | None, ref: str, language: Language = "en") -> Answer:
    """What to answer when the service fails. The reason quotes `ref`, which should find the log line.

    Pass the request if it could be read, or else its event's name, or else None.
    """
    answer = UNIDENTIFIED_FAILURE if subject is None else _info(subject).on_failure
    return answer.complete(subject, ref, language)


def _info(subject: AnyRequest | EventName) -> EventInfo:
    name: EventName = subject if isinstance(subject, str) else getattr(subject, NAME_FIELD)
    return EVENTS[name]
