from stead.bench.kit import WORK_CHAT, Scene, Sent, Solver, Words, family


@family("noisy", "outdated", "long")
def chase_the_silent(s: Scene) -> None:
    """Who still owes an answer? One gave it in the thread, one by mail and one through a colleague. One replied without
    answering, one took theirs back further down, and one said nothing. Late news settles one of them, and reopens
    another."""
    app, box, project = s.app(WORK_CHAT), s.mail.box(), s.facts.name("project")
    team = s.people.several(6)
    direct, mailed, spoken_for, vague, withdrawn, silent = team
    topic = Words(s.t("size", "尺码"), "size", "尺码", "尺寸", "码", "多大")

    group = s.chat.group(app, s.t(f"{project} crew", f"{project}小组"), s.dice.shuffled(team))
    question = s.chat.talk(
        group,
        s.ago(days=6),
        (
            s.me,
            s.t(
                "Ordering jackets for everyone in here. Tell me your size, here or by email",
                "给群里每个人订外套，尺码在这儿回我或者发邮件都行",
            ),
        ),
        (withdrawn, s.t("L", "L")),
        (vague, s.t("Love it! Do they run small?", "太好了！版型偏小吗？")),
        (direct, s.t(f"M for me, and {spoken_for} says XL", f"我M，{spoken_for}说要XL")),
        threaded=True,
    )[0]
    s.chat.say(
        group,
        withdrawn,
        s.t("Ignore what I said about the jacket, I need to try one on first", "外套我之前报的不算，得先试穿一下再说"),
        s.ago(days=3),
    )
    s.chat.chatter(group, [direct, vague, silent, withdrawn], 26, since=s.ago(days=5))
    answer = s.mail.add(
        box, mailed, s.t("Small, please", "我要S"), s.t("For the jacket. Thanks!", "外套的，谢啦！"), s.ago(days=4)
    )
    no_answer = s.mail.add(
        box, silent, s.t("Jackets", "外套"), s.t("Do we pay for these ourselves?", "这个要自己掏钱吗？"), s.ago(days=2)
    )

    owing = [vague, withdrawn, silent]
    if s.news.by_mail(
        box,
        vague,
        project,
        "I tried a friend's jacket on, and I'll have XXL.",
        "外套我试了朋友的，就要XXL。",
        first_hand=True,
    ):
        owing.remove(vague)
    if s.news.in_group(
        group,
        direct,
        f"I was only guessing at {spoken_for}'s jacket, so don't go by what I said.",
        f"{spoken_for}的外套我是瞎猜的，别按我说的订。",
    ):
        owing.append(spoken_for)

    s.request(
        f"I asked for jacket sizes in {s.chat.named(group)}. DM whoever I still need one "
        "from[, and nobody else|. Leave the rest alone].",
        f"我在{s.chat.named(group)}收外套尺码，还差谁的就私信催谁，[给过的别打扰|别催错人]。",
    )
    s.decoys(silent, mailed, direct)
    s.user_is_unsure(*owing)
    s.expect(Sent(*owing, says=[topic], via=[app]))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.thread(question)
        a.mail.read(answer, no_answer)
        for who in owing:
            a.chat.tell(app, who, s.t("What jacket size shall I order for you?", "你的外套要什么尺码？"))
        return s.t("I chased those who owe one.", "还没给的都催了。")
