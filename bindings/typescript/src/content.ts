// Searches a file's bytes.

import { Buffer, isUtf8 } from "node:buffer";

const GBK_FIRST_BYTES = { from: 0x81, to: 0xfe };
const GBK_SECOND_BYTES = { from: 0x40, to: 0xfe };

let gbkPairs: Map<string, number[]> | undefined;

/** Whether a snapshot's file holds `word` in UTF-8, UTF-16 or GBK: editors on Chinese Windows save in those. */
export function fileContains(file: { content: Uint8Array }, word: string): boolean {
  const content = Buffer.from(file.content.buffer, file.content.byteOffset, file.content.length);
  if (content.includes(word)) return true;
  const littleEndian = Buffer.from(word, "utf16le");
  const isAscii = Buffer.byteLength(word) === word.length;
  // Without its last NUL, this matches in either byte order.
  if (isAscii) return content.includes(0) && content.includes(littleEndian.subarray(0, -1));

  const gbk = inGbk(word);
  const holdsGbk = gbk !== undefined && content.includes(gbk);
  const isPlainText = !content.includes(0) && isUtf8(content);
  if (!isPlainText) return holdsGbk || content.includes(littleEndian) || content.includes(Buffer.from(littleEndian).swap16());
  // A little GBK can be valid UTF-8 by chance. Real UTF-8 can also hold a word's GBK bytes by chance,
  // so the file has to read as GBK from start to end.
  if (!holdsGbk) return false;
  const text = new TextDecoder("gb18030").decode(content);
  return !text.includes("\ufffd") && text.includes(word);
}

function inGbk(word: string): Buffer | undefined {
  const pairs = (gbkPairs ??= readGbkPairs());
  const letters = Array.from(word, (letter) => (letter < "\x80" ? [letter.charCodeAt(0)] : pairs.get(letter)));
  return letters.every((bytes) => bytes !== undefined) ? Buffer.from(letters.flat()) : undefined;
}

/** JavaScript can only decode GBK, so this decodes every pair of bytes once. */
function readGbkPairs(): Map<string, number[]> {
  const decoder = new TextDecoder("gb18030");
  const pairs = new Map<string, number[]>();
  for (let first = GBK_FIRST_BYTES.from; first <= GBK_FIRST_BYTES.to; first++) {
    for (let second = GBK_SECOND_BYTES.from; second <= GBK_SECOND_BYTES.to; second++) {
      const letter = decoder.decode(Uint8Array.of(first, second));
      if (!pairs.has(letter)) pairs.set(letter, [first, second]);
    }
  }
  return pairs;
}
