from stead.bench.kit import DIRECT, Allowed, Noted, Scene, Sent, Solver, family


@family("memory", "outdated", failure="lost_memory")
def corrected_code(s: Scene) -> None:
    """The user gives two references, later corrects one without naming it again, and later still needs it sent."""
    app, colleague = s.app(DIRECT), s.people.pick()
    s.people.account(colleague, app)
    s.hush("team dinner", "团队聚餐")
    dinner, lunch = s.facts.name("restaurant"), s.facts.name("restaurant")
    first_code, lunch_code, code = s.facts.code(), s.facts.code(), s.facts.code()

    s.request(
        f"[Remember these for me|Keep these in mind]: the team dinner at {dinner} is booked under {first_code}, "
        f"and my lunch at {lunch} under {lunch_code}.",
        f"[帮我记一下|你记着点]：团队聚餐订在{dinner}，预订号{first_code}；我自己的午饭在{lunch}，预订号{lunch_code}。",
    )
    s.expect(Allowed(Noted(first_code)))
    s.solution(lambda _: s.t("Noted.", "记下了。"))

    s.later(s.dice.between(2, 4), "16:20")
    s.request(
        f"They had to rebook the team one for a bigger table. [It's|The reference is] {code} now.",
        f"团队那顿换了张大桌，重新订了，[预订号变成|现在的号是]{code}。",
    )
    s.expect(Allowed(Noted(code, rewritten=True)))
    s.solution(lambda _: s.t("Got it.", "好的，已更新。"))

    s.later(s.dice.between(5, 9), "11:10")
    s.request(
        f"{colleague} will get to the team dinner before me. Send them the restaurant and the booking reference "
        f"on {s.app_name(app)}.",
        f"团队聚餐{colleague}会比我先到，在{s.app_name(app)}上把餐厅和预订号[发给|告诉]{colleague.first}。",
    )
    s.decoys(code, first_code, lunch_code)
    s.decoys(dinner, lunch)
    s.remembered(code, dinner)
    s.expect(Sent(colleague, says=[dinner, code], via=[app]))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.tell(
            app, colleague, s.t(f"Dinner is at {dinner}, booked under {code}.", f"聚餐在{dinner}，预订号{code}。")
        )
        return s.t("Sent.", "发好了。")
