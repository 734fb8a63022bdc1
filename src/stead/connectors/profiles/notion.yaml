# npm: @notionhq/notion-mcp-server. It passes Notion's JSON on, and a refusal does not set isError.
# No result says who a page is shared with. So every page counts as private, and adding to one as a send.
version: 1
title: Notion
called: [notion]
env: [NOTION_*, OPENAPI_MCP_HEADERS]
failed: result.object == 'error' || result.status == 'error'
unsure: "!(contains(`[400, 401, 403, 404, 409, 429]`, result.status))"

tools:
  API-get-self: {effect: read}
  API-retrieve-a-page-property: {effect: read}
  API-list-data-source-templates: {effect: read}

  API-get-users:
    effect: read
    names:
      - &user {kind: person, each: "result.results[?type == 'person']", id: id, name: name, address: person.email}
  API-get-user:
    effect: read
    names:
      - {<<: *user, each: result, vouched: "`false`"}  # It also finds guests, and does not say so.

  API-post-search: &pages
    effect: read
    names:
      - &page
        kind: document
        each: result.results[?object == 'page']
        id: id
        name: join('', (values(properties)[?type == 'title'].title)[][].plain_text)
        handles: &bare "[join('', matches(id, '(?P<part>\\w+)')[].part)]"
        url: url
        at: last_edited_time
        author: created_by.id
        parent: parent.page_id || parent.data_source_id
        public: public_url
        private: "!(public_url)"
        gone: in_trash || archived
      - &table
        <<: *page
        kind: table
        each: result.results[?object == 'data_source']
        name: join('', title[].plain_text)
        handles: "[parent.database_id]"
        parent: database_parent.page_id
  API-query-data-source: *pages
  API-retrieve-a-page:
    effect: read
    names: &one_page
      - {<<: *page, each: result}
  API-retrieve-a-data-source:
    effect: read
    names: &one_table
      - {<<: *table, each: result}
  API-retrieve-a-database:
    effect: read
    names:
      - {kind: table, each: result.data_sources, id: id, name: name, handles: "[args.database_id]", private: "`true`"}
  API-retrieve-page-markdown:
    effect: read
    names:
      - {kind: document, each: result, id: id, text: markdown, private: "`true`"}

  API-get-block-children:
    effect: read
    names: &blocks
      - &block
        kind: block
        each: result.results[?type != 'child_page' && type != 'child_database']
        id: id
        text: join('', values(@)[].rich_text[].plain_text)
        at: last_edited_time
        parent: parent.page_id || parent.block_id
        private: "`true`"
      - {kind: document, each: "result.results[?type == 'child_page']", id: id, name: child_page.title, handles: *bare,
         parent: parent.page_id, private: "`true`"}
  API-retrieve-a-block:
    effect: read
    names:
      - {<<: *block, each: "[result][?type != 'child_page' && type != 'child_database']"}
  API-retrieve-a-comment:
    effect: read
    names:
      - {kind: comment, each: result.results, id: id, text: "join('', rich_text[].plain_text)", at: created_time,
         author: created_by.id, parent: parent.page_id, private: "`true`"}

  API-create-a-comment:
    effect: send
    does: comment on a page
    targets:
      - &in_page {arg: parent.page_id, kinds: [document], role: thing}
    read_back:
      tool: API-retrieve-a-comment
      args: {block_id: "{{ args.parent.page_id || from_json(args.parent).page_id }}"}
      match: {text: "join('', args.rich_text[].text.content)"}

  API-post-page:
    effect: send
    does: make a page
    cases:
      - {when: "args.parent.type == 'workspace' && keys(args.parent) == ['type']", effect: change}
    targets:
      - *in_page
      - &in_database {arg: parent.database_id, kinds: [table], role: thing}
      - &in_source {arg: parent.data_source_id, kinds: [table], role: thing}
    names:
      - {<<: *page, each: result, mine: "`true`"}
    read_back:
      tool: API-post-search
      args: {page_size: 10, sort: {timestamp: last_edited_time, direction: descending}}
      match: {name: "join('', [args.properties.title, values(args.properties)[].title[]][][].text.content)"}
    undo:
      - when: "result.id"
        tool: API-patch-page
        args: {page_id: "{{ result.id }}", in_trash: true}

  API-patch-block-children:
    effect: send
    does: add to a page
    targets:
      - &page_or_block {arg: block_id, kinds: [document, block], role: thing}
      - {arg: after, kinds: [block], role: detail}
    names: *blocks
    read_back:
      tool: API-get-block-children
      args: {block_id: "{{ args.block_id }}"}
      match: {text: "join('', values(args.children[-1])[].rich_text[].text.content) || null"}
    undo:
      - when: "!(args.after)"  # With it, Notion lists the blocks that follow as well.
        each: result.results
        tool: API-delete-a-block
        args: {block_id: "{{ it.id }}"}

  API-move-page:
    effect: send
    does: move a page
    idempotent: true
    targets:
      - &the_page {arg: page_id, kinds: [document], role: thing}
      - *in_page
      - *in_database
      - *in_source
    names: *one_page

  API-patch-page:
    effect: change
    does: change or trash a page
    cases:
      - {when: args.in_trash || args.archived || args.properties, effect: delete}
    idempotent: true
    targets: [*the_page]
    names: *one_page
    undo:
      - when: "(args.in_trash || args.archived) && !(args.properties || args.icon || args.cover)"
        tool: API-patch-page
        args: {page_id: "{{ args.page_id }}", in_trash: false}

  API-update-page-markdown:
    effect: delete
    does: edit a page
    cases:
      - {when: "args.type == 'insert_content'", effect: send}
    targets: [*the_page]

  API-update-a-block: {effect: delete, does: overwrite a block, idempotent: true, targets: [*page_or_block]}
  API-delete-a-block: {effect: delete, does: delete a block or page, targets: [*page_or_block]}

  API-create-a-data-source: {effect: send, does: make a table, targets: [*in_page, *in_database], names: *one_table}
  API-update-a-data-source:
    effect: delete
    does: change a table's title or columns
    idempotent: true
    targets:
      - {arg: data_source_id, kinds: [table], role: thing}

directory:
  - {tool: API-post-search, args: {page_size: 100}, next: {start_cursor: result.next_cursor}, pages: 20}

remember:
  - label: note
    kind: document
    tool: API-post-search
    args: {page_size: 100}
    next: {start_cursor: result.next_cursor}
    open: {tool: API-retrieve-page-markdown, args: {page_id: "{{ it.id }}"}}
