# The words by which the probe guesses what an argument takes and what a result lists. All are singular.
ids: [id, uid, guid, ts, key, sid]
# Words of a tool's name, or of a list's, that do not say what it holds.
fillers: [api, all, my, available, allowed, metadata, info, detail, content, data, result, item, value, record, row,
  multiple, batch, new, recent, next, unread, history, a, the, v, entry, object, response, hit, match]
prepositions: [to, from, in, for, with, by, as, of]
listing: [list, history, children, reply, inbox]
paths: [path, filepath, dir, directory]
folders: [dir, directory, folder, tree, search]
sources: [source, src, from]
destinations: [destination, dest, target, new, into]
moves: [move, archive, rename, trash]
repeatable: [set, mark, update, put, write, patch, edit]
addresses: [to, cc, bcc, recipient, email, address, attendee, invitee, forward]
phones: [phone, mobile, tel]
selves: [account, me, self, profile, identity]
times: [time, date, datetime, since, before, until, start, end, due, at]
searches: [query, q, search, keyword, term, pattern]
old: [old, find, search]
limits: [limit, size, count, max, top]
pages: [page]
offsets: [offset, skip]
cursors: [cursor, after, token, marker]
# The probe makes up no value for these, since a server may fetch or run it. Only a seed file fills them.
remote: [url, uri, href, link, endpoint, webhook, host, hostname, domain, server, ip, website, site, callback, proxy,
  remote, origin, dsn]
programs: [command, cmd, sql, script, code, statement, mutation, cypher, graphql, expression, program, shell]
fetchers: [fetch, download, browse, scrape, crawl, navigate, request, http, curl, clone, ping, connect, visit, dns]
risky: [execute, exec, run, eval, shell, pay, buy, sell, transfer, charge, refund, order, deploy, install, uninstall,
  restart, reboot, shutdown, kill, logout, login, auth]
secrets: [password, passwd, secret, token, credential, authorization, cookie, apikey, key, pat, pin, otp, ssn]
# A recording keeps these words, and those of the server's own tool definitions. It masks the rest.
plain: >-
  a about access accepted active added after all allow allowed already an and any are argument arguments as at be been
  before but by call can cannot code com could created data date deleted denied did dir directory do does done draft
  drafts each empty error errors example exist exists expected fail failed failure false field file files folder for
  found from greater has have id if in inbox input invalid is it item items junk key least length less list match
  matches may message missing more most must name net new no none not nothing null number object of ok on one only open
  or org other outside page parent path permission probe provided read received refused rejected removed request
  required result results saved sent should size status string succeeded success successfully such test text than that
  the this to too tool total trash true type unknown updated valid validation value was were with without
  cc combined label labels modified owner sender subject thread time title
