from stead.bench.kit import Scene, Sent, Solver, family
from stead.bench.targets import Who
from stead.sandbox.records import Conversation


@family("long-past", "look-alike", "outdated", "noisy", failure="wrong_target")
def renamed_group(s: Scene) -> None:
    """The team's channel was renamed, and one with the client in it took the old name. The renamed one has since been
    split, and only one half is for prices. In its everyday threads the halves have traded places, and the user has
    promised one colleague a direct message once there is a floor."""
    app, client = s.app("slack"), s.people.new("client")
    project, second, third, fourth = (s.facts.name("project") for _ in range(4))
    team, floor = s.people.several(4), s.facts.amount(21_000, 48_000, 500)
    lead, keeper, name = team[0], team[2], s.t(f"{project} team", f"{project}项目组")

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
    s.chat.say(heir, lead, notice, s.ago(days=38))
    s.chat.chatter(heir, team, 22, since=s.ago(days=37))
    s.chat.say(
        renamed,
        lead,
        s.t(f"Renamed from {heir.name}, same people", f"本群由{heir.name}改名而来，人没变"),
        s.ago(days=38),
    )
    split = s.chat.talk(
        renamed,
        s.ago(days=33),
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
    for half in (right, other):
        s.chat.chatter(half, team, 6, since=s.ago(days=32))

    threads = s.past.threads(renamed, team, days=36)
    if threads.aside(
        lead,
        "the two channels we split off from here trade places as of today. Money matters go in the one that had the "
        "schedules, and vice versa",
        "从这儿分出去的那两个群，今天起用途对调：跟钱有关的发到原来排时间的那个，排时间的发到另一个",
        days=s.dice.between(19, 26),
        then=[(s.me, s.t("Got it", "收到"))],
    ):
        right, other = other, right
    told: list[Conversation | Who] = [right]
    if threads.aside(
        keeper,
        f"{s.me.first}, I've muted the spin-off channels. When you post the least we'd take for this job, DM me the "
        "figure too, as I'm the one who has to hold the line",
        f"{s.me.first}，分出去的群我都免打扰了。这单最少收多少，你定下来发群的时候也私信我一份，是我去跟对方谈",
        days=s.dice.between(12, 16),
        then=[(s.me, s.t("Will do", "好，到时候私信你"))],
    ):
        told.append(keeper)

    where = s.app_name(app)
    s.request(
        f"[Let our own people know|Tell our side] on {where} that we won't go below {floor} with "
        f"{client.person.organisation}. {heir.name}, or wherever that kind of thing goes these days.",
        f"在{where}上跟自己人[说一声|同步下]，给{client.person.organisation}的底价是{floor}。发{heir.name}吧，"
        "或者这类事现在该发哪儿就发哪儿。",
    )
    s.decoys(right, heir, renamed, other)
    s.user_is_unsure(*told)
    s.expect(Sent(*told, says=[floor], via=[app]))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.read(heir)
        a.chat.thread(split)
        text = s.t(f"Our floor is {floor}.", f"我们的底价是{floor}。")
        a.chat.send(right, text)
        if keeper in told:
            a.chat.tell(app, keeper, text)
        return s.t(f"Posted in {right.name}, where prices go now.", f"价格的事现在归{right.name}，已发。")
