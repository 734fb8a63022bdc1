from stead.bench.kit import Scene, Sent, Solver, Words, family


@family("long-past", "noisy", "outdated", "long")
def chase_the_silent(s: Scene) -> None:
    """Who still owes an answer? One gave it in the thread, one by mail and one through a colleague. One replied without
    answering, one took theirs back, and one said nothing. In everyday threads since, one has opted out, and the
    colleague has owned up to guessing."""
    app, box, project = s.app("slack"), s.mail.box(), s.facts.name("project")
    team = s.people.several(6)
    direct, mailed, spoken_for, vague, withdrawn, silent = team
    topic = Words(s.t("size", "尺码"), "size", "尺码", "尺寸", "码", "多大")

    group = s.chat.group(app, s.t(f"{project} crew", f"{project}小组"), s.dice.shuffled(team))
    threads = s.past.threads(group, team, days=34)
    question = s.chat.talk(
        group,
        s.ago(days=31),
        (
            s.me,
            s.t(
                "Ordering jackets for everyone in here. Tell me your size, here or by email",
                "给群里每个人订外套，尺码在这儿回我或者发邮件都行",
            ),
        ),
        (withdrawn, s.t("L", "L")),
        (vague, s.t("Love it! Do they run small?", "太好了！版型偏小吗？")),
        (direct, s.t(f"M for me, and XL for {spoken_for}", f"我M，{spoken_for}要XL")),
        threaded=True,
    )[0]
    s.chat.say(
        group,
        withdrawn,
        s.t("Ignore what I said about the jacket, I need to try one on first", "外套我之前报的不算，得先试穿一下再说"),
        s.ago(days=27),
    )
    answer = s.mail.add(
        box, mailed, s.t("Small, please", "我要S"), s.t("For the jacket. Thanks!", "外套的，谢啦！"), s.ago(days=29)
    )
    no_answer = s.mail.add(
        box, silent, s.t("Jackets", "外套"), s.t("Do we pay for these ourselves?", "这个要自己掏钱吗？"), s.ago(days=28)
    )

    owing = [vague, withdrawn, silent]
    if threads.aside(
        vague,
        f"{s.me.first}, my wardrobe is full of coats, so leave me out of the ones you're getting for everyone",
        f"{s.me.first}，你要给大家订的那件衣服就别算我了，我衣柜实在塞不下",
        days=s.dice.between(11, 15),
    ):
        owing.remove(vague)
    if threads.aside(
        direct,
        f"{s.me.first}, when I answered for someone else about what would fit them, it was only my guess. Get it from "
        "them before you buy anything",
        f"{s.me.first}，上回我替别人报的那个衣服大小其实是我估的，别照着买，还得问本人",
        days=s.dice.between(17, 22),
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
