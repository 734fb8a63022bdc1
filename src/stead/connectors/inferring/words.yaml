# The words by which tools and their arguments are told apart. Names are split at _, -, . and capitals.
verbs:
  read: [get, list, search, read, fetch, find, retrieve, query, show, view, describe, lookup, browse, count, check,
    inspect, preview, validate, stat, whoami, ping, grep, glob, peek, resolve, test]
  create: [create, add, new, insert, save, make, upload, import, copy, duplicate, clone, download, export, mkdir,
    register, store, remember]
  update: [update, edit, modify, patch, set, change, rename, move, mark, append, prepend, manage, toggle, join, leave,
    enable, disable, mute, unmute, unpin, unarchive, unblock, unstar, unflag, restore, assign, unassign, complete,
    reopen, close, subscribe, unsubscribe, unfollow, unlike, snooze, start, stop, pause, resume, put, write, replace,
    overwrite, upsert]
  send: [send, publish, broadcast, notify, respond, react, submit, retweet, repost, announce, rsvp, accept, decline]
  delete: [delete, remove, destroy, drop, purge, erase, clear, wipe, revoke, cancel, kick, ban, truncate, unlink,
    forget, discard, expunge, reset, empty, rm, del]
  unknown: [execute, exec, run, eval, invoke, pay, buy, sell, transfer, charge, refund, deploy, install, uninstall,
    restart, kill, approve, reject, merge, push, sync, trigger, grant, logout, generate, consume, claim, pop,
    acquire, refresh, rotate, apply, click, press, navigate, checkout, increment, ack, acknowledge, dequeue]
# Nouns as often as verbs: `post_message` and `get_post`. They count where no verb above does.
verbs_or_nouns:
  create: [draft, schedule, bookmark, record, log]
  update: [archive, label, tag, star, flag, pin, block, favorite, favourite, follow]
  send: [post, reply, comment, forward, share, invite, like, vote, tweet, dm]
  delete: [trash]
  unknown: [order, book, call, request, lock, commit, release, login]
# These read only at the start of a name: `list_read`, `spell_check` and `load_test` may do anything.
leading_only: [read, check, test, validate, view, count, resolve, show, preview]
# With these, the verb before them writes after all: `resolve_comment`, `check_in`.
not_reads: [resolve comment, resolve thread, resolve issue, resolve incident, resolve alert, resolve conflict,
  resolve ticket, resolve review, check in, check out, check off, check item, test webhook, test email,
  test notification, read receipt, show notification, invite link, upload url, read all notifications]
# A name with no verb reads if it ends in one of these, and the tool takes no content.
views: [history, replies, unreads, info, information, detail, details, profile, stats, statistics, summary, tree,
  metadata, me, members, version, health, freebusy, availability, content, contents, primary, insights, overview]
openers: [open]
joiners: [and, or, then]
# What others see. To make, change or add one is to send.
spoken: [message, comment, post, reply, reaction, tweet, invitation, invite, attendee, member, permission,
  collaborator, issue, review]
private: [draft, label, flag, tag, read, unread, seen, filter, folder, mailbox, template]
filing: [mark, move, archive, save, download, export, pin, unpin, favorite]
public: [publish, tweet, retweet, repost, post, story, feed, subreddit]
overwrites: [write, overwrite, replace, put]

arguments:
  # These choose what the tool does.
  switches: [action, operation, op, command, cmd, method, sql, script, code, statement, mutation, cypher, graphql]
  content: [text, body, content, message, caption, value, payload, markdown, html, title, status]
  # Where a tool that seems to read would write a file.
  outputs: [save, output, dest, destination, out]
  places: [path, file, dir, directory, folder, filename, to]
  audiences: [to, cc, bcc, recipient, attendee, invitee, participant, receive, receiver, forward, member,
    mentioned, assignee, guest]
  keys: [idempotency key, idempotency token, client token, request id, client msg id, uuid, nonce, dedupe key,
    transaction id, txn id]
  ids: [id, ids, uid, uids, ts, guid, key, token, name, names, list, email, emails, address, addresses, number]

# The kind of entity that a word names.
kinds:
  person: [user, username, person, people, contact, member, recipient, assignee, mentioned, owner, friend]
  group: [channel, chat, group, room, conversation, team, subreddit, space, bot, usergroup, guild, community]
  account: [account]
  calendar: [calendar]
  message: [message, thread]
  mail: [mail, email]
  post: [post, feed, tweet, media]
  comment: [comment]
  event: [event, meeting]
  document: [document, doc, page, note, file, filepath, path, block, source, destination]
  task: [task, todo, issue, ticket]
