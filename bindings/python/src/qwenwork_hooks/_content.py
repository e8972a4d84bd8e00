"""Searches a file's bytes."""


def contains(content: bytes, word: str) -> bool:
    """It also looks for UTF-16 and GBK, since editors on Chinese Windows save in those."""
    if word.encode() in content:
        return True
    little_endian = word.encode("utf-16-le")
    if word.isascii():
        # Without its last NUL, this matches in either byte order.
        return b"\0" in content and little_endian[:-1] in content
    holds_gbk = word.encode("gb18030") in content
    is_plain_text = b"\0" not in content and _decoded(content, "utf-8") is not None
    if not is_plain_text:
        return holds_gbk or little_endian in content or word.encode("utf-16-be") in content
    # A little GBK can be valid UTF-8 by chance. Real UTF-8 can also hold a word's GBK bytes by chance,
    # so the file has to read as GBK from start to end.
    return holds_gbk and word in (_decoded(content, "gb18030") or "")


def _decoded(content: bytes, encoding: str) -> str | None:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        return None
