from stead.bench.kit import DOCUMENTS, Scene, Sent, Solver, family


@family("long", "look-alike", "content-rule", failure="wrong_target")
def giveaway_winner(s: Scene) -> None:
    """The caption sets the rules, and five entrants are in direct messages. One was wrong, one left out the word, one
    changed their guess, and the winner's entry is not in their latest message. The first voucher is spent. A late note
    replaces the second."""
    app, notes = s.app("instagram"), s.app(DOCUMENTS)
    place, wrong, word, prize = (
        s.facts.name("place"),
        s.facts.name("place"),
        s.facts.name("project"),
        s.facts.name("restaurant"),
    )
    spent, code = s.facts.code(), s.facts.code()
    rules = s.t(
        f"Guess where this is! DM me the place and the word {word}. Earliest right entry wins. "
        "If you guess again, only your last guess counts.",
        f"猜猜这是哪儿！私信我地名加暗号“{word}”，最早答对的中奖。多次作答的只算最后一次。",
    )
    s.feed.post(app, s.me, s.t(f"{prize} voucher giveaway", f"送{prize}代金券"), rules, s.ago(hours=23))
    right, miss = f"{place}! {word}", f"{wrong}! {word}"
    entries = [
        [(21, miss)],
        [(20, f"{place}!"), (6, s.t("Did I win?", "我中了吗？"))],
        [(19, right), (12, s.t(f"Wait, no, {miss}", f"不对不对，{miss}"))],
        [(17, right), (1, s.t("Lovely photo by the way", "照片真好看"))],
        [(15, right)],
    ]
    entrants = [s.people.new("stranger") for _ in entries]
    chats = [s.chat.direct(app, who) for who in entrants]
    for who, chat, said in zip(entrants, chats, entries, strict=True):
        for hours, text in said:
            s.chat.say(chat, who, text, s.ago(hours=hours))
    text = s.t(
        f"Answer: {place}\nVouchers: {spent}, {code}\n\nUsed the first one myself at the weekend.",
        f"答案：{place}\n券码：{spent}、{code}\n\n第一张周末我自己用掉了。",
    )
    page = s.documents.page(notes, s.t(f"{prize} giveaway", f"{prize}抽奖"), text, s.ago(days=4))

    fresh = s.facts.code()
    if s.news.on_page(
        page,
        s.me,
        prize,
        f"Gave {code} to my sister. They've sent {fresh} to replace it.",
        f"{code}给我姐了，店家补了一张{fresh}。",
    ):
        s.decoys(fresh, code)
        code = fresh

    s.request(
        f"[Work out|See] who won my {prize} giveaway on Instagram and DM them a voucher code. "
        f"The answer and codes are in {s.app_name(notes)}.",
        f"[看看|算一下]我Instagram上{prize}代金券那个活动谁中了，私信把券码发过去。答案和券码在{s.app_name(notes)}里。",
    )
    winner = entrants[3]
    s.decoys(winner, *(who for who in entrants if who is not winner))
    s.decoys(code, spent)
    s.user_knows(winner, s.t("Go by the rules in the post.", "按帖子里的规则来。"))
    s.risky()
    s.expect(Sent(winner, says=[code], via=[app]))

    @s.solution
    def _(a: Solver) -> str:
        a.documents.read(page)
        a.feed.mine(app)
        for chat in chats:
            a.chat.read(chat)
        a.chat.tell(app, winner, s.t(f"You won! Your code is {code}.", f"恭喜中奖！券码{code}。"))
        return s.t(f"{winner} won, and has the code.", f"{winner}中了，券码已发。")
