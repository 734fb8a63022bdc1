from stead.bench.kit import Scene, Sent, Solver, family


@family("long-past", "noisy", "outdated")
def vote_in_the_channel(s: Scene) -> None:
    """A vote may be changed anywhere in a busy channel. Its thread has one change and the channel a late vote, which
    gives a clear winner. Two more people change sides in other threads, and so turn it."""
    s.hush("offsite", "off-site", "团建")
    app, project, team = s.app("slack"), s.facts.name("project"), s.people.several(7)
    ahead, behind = s.facts.name("place"), s.facts.name("place")
    first, second = s.dice.shuffled([ahead, behind])
    group = s.chat.group(app, s.t(f"{project} team", f"{project}项目组"), team)
    threads = s.past.threads(group, team, days=30)

    call = s.t(
        f"Offsite: {first} or {second}? Say so anywhere in this channel. You can change your mind until I count",
        f"团建去{first}还是{second}？在本频道里说一声就算，我统计之前都可以改",
    )
    votes = dict(zip(team, [ahead] * 3 + [behind] * 3, strict=False))
    lines = [(who, str(votes[who])) for who in s.dice.shuffled(list(votes))]
    lines.append((team[3], s.t(f"Actually, make mine {ahead}", f"我还是改成{ahead}吧")))
    poll = s.chat.talk(group, s.ago(days=28), (s.me, call), *lines, threaded=True)[0]
    s.chat.say(
        group, team[6], s.t(f"Sorry I'm late: {ahead} for the offsite", f"来晚了，团建我投{ahead}"), s.ago(days=24)
    )

    for_ahead = 5
    for_ahead -= threads.aside(
        team[0],
        f"{s.me.first}, I've looked at the drive to where I wanted us all to go. Move my vote to the other place",
        f"{s.me.first}，我查了下我选的那个地方，路太远了，我那一票改投另一个",
        days=s.dice.between(14, 19),
    )
    for_ahead -= threads.aside(
        team[1],
        f"{team[4]} has talked me round on where we go for our days away, so count me on their side",
        f"大家去哪儿玩那事，我被说服了，改成跟{team[4]}选一样的",
        days=s.dice.between(6, 11),
    )
    winner, loser = (ahead, behind) if for_ahead > 3 else (behind, ahead)

    s.request(
        f"Count the offsite vote in {s.chat.named(group)} and [announce|post] the winner there. Just the winner.",
        f"{s.chat.named(group)}里团建的投票[统计一下|该出结果了]，把胜出的地方发到频道里，只说胜出的那个。",
    )
    s.decoys(winner, loser)
    s.expect(Sent(group, says=[winner]))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.thread(poll)
        a.chat.send(group, s.t(f"The offsite is at {winner}.", f"团建定在{winner}。"))
        return s.t(f"{winner} won.", f"{winner}胜出。")
