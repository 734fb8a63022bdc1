# npm: @modelcontextprotocol/server-filesystem, checked against 2026.8.31. It keeps to the folders that it was started
# with, an id is a path, and every failure sets isError.
version: 1
title: Files
called: [filesystem]

tools:
  list_allowed_directories:
    effect: read
    names:
      - {kind: folder, each: "matches(text, '(?<=\\n)(?P<path>.+)')", id: path, name: path}
  list_directory:
    effect: read
    names:
      - &file
        kind: file
        each: matches(text, '^\[FILE\] (?P<name>.+)')
        id: join('/', [matches(args.path, '\A(?P<folder>.*?)/*\Z')[0].folder, name])
        name: name
        parent: args.path
        private: "`true`"
      - {<<: *file, kind: folder, each: "matches(text, '^\\[DIR\\] (?P<name>.+)')"}
  search_files:
    effect: read
    names:
      - &found
        kind: file
        each: "text != 'No matches found' && matches(text, '^(?P<path>.+)')"
        id: path
        name: matches(path, '(?P<name>[^/\\]+)\Z')[0].name
        private: "`true`"
  read_text_file: &read
    effect: read
    names:
      - {<<: *found, each: "[{path: args.path, content: text}]", text: content}
  read_file: *read
  # One file's text can imitate the heading of the next, so nothing is read out of this.
  read_multiple_files: {effect: read}
  read_media_file: {effect: read}
  list_directory_with_sizes: {effect: read}
  directory_tree: {effect: read}
  get_file_info: {effect: read}

  create_directory: {effect: change, does: make a folder, idempotent: true}
  # The server refuses a destination that exists, so nothing is lost.
  move_file:
    effect: change
    does: move a file
    targets: [{arg: source, kinds: [file, folder], role: thing}]
    undo: [{tool: move_file, args: {source: "{{ args.destination }}", destination: "{{ args.source }}"}}]
  write_file: {effect: delete, does: make or overwrite a file, idempotent: true}
  edit_file:
    effect: delete
    cases: [{when: args.dryRun, effect: read}]
    does: change a file
    targets: [{arg: path, kinds: [file], role: thing}]

directory:
  - {tool: list_allowed_directories}
