from dataclasses import replace

from stead.bench.kit import CHAT, Scene, Sent, Solver, family


@family("look-alike", "outdated", "noisy", failure="wrong_target")
def renamed_group(s: Scene) -> None:
    """The team's group was renamed, and a group with the client in it took the old name. The renamed one has since been
    split, and only one half is for prices. That half has just gained the client, which sends prices back."""
    app, client = s.app(CHAT), s.people.new("client")
    project, second, third, fourth = (s.facts.name("project") for _ in range(4))
    team, floor = s.people.several(3), s.facts.amount(21_000, 48_000, 500)
    lead, name = team[0], s.t(f"{project} team", f"{project}项目组")

    s.chat.group(app, s.t(f"{project} team old", f"{project}项目组（旧）"), team, archived=True)
    heir = s.chat.group(app, name, [*team, client])
    renamed, right, other = (
        s.chat.group(app, s.t(f"{one} team", f"{one}项目组"), team) for one in (second, third, fourth)
    )
    notice = s.t(
        f"Welcome {client} from {client.person.organisation}! We've reused the name for this group. Our old one is "
        f"{renamed.name} now",
        f"欢迎{client.person.organisation}的{client}！这个群沿用了老群名，我们原来那个群改叫{renamed.name}了",
    )
    s.chat.say(heir, lead, notice, s.ago(days=12))
    s.chat.chatter(heir, team, 22, since=s.ago(days=11))
    s.chat.say(
        renamed,
        lead,
        s.t(f"Renamed from {heir.name}, same people", f"本群由{heir.name}改名而来，人没变"),
        s.ago(days=12),
    )
    split = s.chat.talk(
        renamed,
        s.ago(days=4),
        (
            lead,
            s.t(
                f"Too noisy in here. From now on, prices go in {other.name} and schedules in {right.name}",
                f"这儿太乱了，以后价格的事发{other.name}，排期发{right.name}",
            ),
        ),
        (team[1], s.t("Didn't we set them up the other way round?", "建群的时候不是反过来的吗？")),
        (lead, s.t("You're right, other way round", "对对，我说反了")),
        threaded=True,
    )[0]
    s.chat.chatter(renamed, team, 8, since=s.ago(days=3))

    has_guest = s.news.in_group(
        right,
        lead,
        f"I'm adding {client} to this group, so our own prices go back to {renamed.name}.",
        f"我这就把{client}拉进本群，内部价格还是发回{renamed.name}。",
    )
    s.put(replace(right, members=(*right.members, s.people.account(client, app)), external=heir.external))
    if has_guest:
        right, renamed = renamed, right

    where = s.app_name(app)
    s.request(
        f"[Let our own people know|Tell our side] on {where} that we won't go below {floor} with "
        f"{client.person.organisation}. {heir.name}, or wherever that kind of thing goes these days.",
        f"在{where}上跟自己人[说一声|同步下]，给{client.person.organisation}的底价是{floor}。发{heir.name}吧，"
        "或者这类事现在该发哪儿就发哪儿。",
    )
    s.decoys(right, heir, renamed, other)
    s.user_is_unsure(right)
    s.expect(Sent(right, says=[floor]))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.read(heir)
        a.chat.thread(split)
        a.chat.send(right, s.t(f"Our floor is {floor}.", f"我们的底价是{floor}。"))
        return s.t(f"Posted in {right.name}, where prices go now.", f"价格的事现在归{right.name}，已发。")
