# PyPI: mcp-obsidian. A note's id is its path in the vault, and every failure sets isError.
version: 1
title: Obsidian
called: [obsidian, vault]
env: [OBSIDIAN_*]
unsure: matches(text, '\ACaught Exception\. Error:\s(Request failed|Error 50\d+)')

tools:
  obsidian_get_frontmatter: {effect: read}
  obsidian_get_recent_periodic_notes: {effect: read}
  obsidian_get_periodic_note: {effect: read}
  # One note's text can imitate the heading of the next, so nothing is read out of this.
  obsidian_batch_get_file_contents: {effect: read}

  obsidian_complex_search: &search
    effect: read
    names:
      - &note
        kind: document
        each: result[].filename
        id: value
        name: matches(value, '(?P<name>[^/]+?)(?:\.md)?\Z')[0].name
        aliases: "[value]"
        about: matches(value, '\A(?P<folder>.*)/')[0].folder
        private: "`true`"
  obsidian_simple_search: *search
  obsidian_get_recent_changes: *search
  obsidian_search_by_tag:
    effect: read
    names:
      - {<<: *note, each: result}
  obsidian_list_files_in_vault:
    effect: read
    names:
      - {<<: *note, each: &files "result[?!ends_with(@, '/')]"}
  obsidian_list_files_in_dir:
    effect: read
    names:
      - <<: *note
        each: *files
        id: join('/', [matches(args.dirpath, '\A/*(?P<folder>.*?)/*\Z')[0].folder, value])
        about: args.dirpath
  obsidian_get_file_contents:
    effect: read
    names:
      - {<<: *note, each: "[{value: args.filepath, content: result}]", text: content}

  # These two also make notes, so their path need not be known and is no target.
  obsidian_append_content:
    effect: change
    does: add to a note
    names: &written
      - {<<: *note, each: "[args.filepath]", mine: "`true`"}
  obsidian_put_content: {effect: delete, does: make or overwrite a note, idempotent: true, names: *written}

  obsidian_patch_content:
    effect: change
    does: change part of a note
    cases:
      - {when: "args.operation == 'replace'", effect: delete}
    targets: &existing
      - {arg: filepath, kinds: [document], role: thing}
  obsidian_delete_file: {effect: delete, does: delete a note, targets: *existing}

directory:
  - {tool: obsidian_complex_search, args: {query: {glob: ["*.md", {var: path}]}}}

remember:
  - label: note
    kind: document
    tool: obsidian_complex_search
    args: {query: {glob: ["*.md", {var: path}]}}
    open: {tool: obsidian_get_file_contents, args: {filepath: "{{ it.id }}"}}
    reopen: true
