// Reads lines of SCHEMA_PATH, a tab and a document, and prints whether each is valid.
import { readFileSync } from "node:fs";
import Ajv2020 from "ajv/dist/2020.js";

const compiled = new Map();
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [path, document] = line.split("\t");
  if (!compiled.has(path)) compiled.set(path, compile(path));
  console.log(compiled.get(path)(JSON.parse(document)));
}

function compile(path) {
  const isValid = new Ajv2020({ strict: true }).compile(JSON.parse(readFileSync(path, "utf8")));
  return isValid;
}
