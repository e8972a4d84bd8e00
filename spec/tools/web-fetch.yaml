# yaml-language-server: $schema=../schema/tool.json
name: WebFetch
other_names: [web_fetch]
basis: inferred
description: Fetches a page.
access: other

arguments:
  url: { type: string, required: true, role: url, description: The page's address. }
