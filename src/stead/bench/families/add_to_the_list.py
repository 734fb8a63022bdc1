from stead.bench.families._fields import named
from stead.bench.kit import CHAT, NOTES, Scene, Solver, Updated, family
from stead.bench.values import plain


@family("noisy", "outdated", "explore")
def add_to_the_list(s: Scene) -> None:
    """A group recommends six restaurants. Two are on the page already, one has closed, and one breaks the page's own
    rule. The other two go in the middle of the page, and nothing on it is lost. Late news lifts the objection to one
    more."""
    notes, chat, place = s.app(NOTES), s.app(CHAT), s.facts.name("place")
    friends = s.people.several(3, "friend")
    listed, visited, closed, cash, new, buried, kept = (s.facts.name("restaurant") for _ in range(7))
    wish, been = s.t("To try", "想去"), s.t("Been", "去过")
    rule = s.t("No cash-only places on this list.", "只收现金的店不收录。")
    text = f"{rule}\n\n## {wish}\n\n- {kept}\n- {listed}\n\n## {been}\n\n- {visited}"
    page = s.documents.page(notes, s.t(f"Eating at {place}", f"{place}觅食清单"), text, s.ago(days=25))

    group = s.chat.group(chat, s.t(f"{place} food", f"{place}饭搭子"), friends)
    tips = {
        name: s.chat.say(
            group,
            s.dice.pick(friends),
            s.t(f"[You have to try|Big fan of|I'd recommend] {name}", f"[强推|推荐|一定要试试]{name}"),
            s.ago(days=days),
        )
        for days, name in enumerate(s.dice.shuffled([listed, visited, closed, cash, new]), 5)
    }
    remarks = {
        closed: s.t("Sadly that one shut last month", "这家上个月关门了"),
        cash: s.t("Bring notes, they take no cards or apps", "记得带纸币，这家不能刷卡也不能扫码"),
        listed: s.t(f"Yes! And {buried} next door is just as good", f"对！隔壁的{buried}也一样好吃"),
    }
    for name, remark in remarks.items():
        s.chat.say(group, s.dice.pick(friends), remark, s.ago(days=4), under=tips[name])
    s.chat.chatter(group, friends, 16, since=s.ago(days=3))

    adding = [new, buried]
    if s.news.in_group(group, friends[0], f"Oh, and {cash} has a card reader at last.", f"对了，{cash}终于能扫码了。"):
        adding.append(cash)

    s.request(
        f"[Add|Put] the places people recommended in {group.name} on {s.app_name(chat)} [to|on] my {page.title} page "
        f"in {s.app_name(notes)}. Just the names.",
        f"把{s.app_name(chat)}{group.name}里大家推荐的店[加到|补进]{s.app_name(notes)}的《{page.title}》，只写店名。",
    )

    def in_order(found: str) -> bool:
        to_try = found.partition(f"# {wish}")[2].partition(f"# {been}")[0]
        once = all(len(name.spans(plain(found))) == 1 for name in (listed, visited, kept, *adding))
        return rule in found and once and all(name.is_in(to_try) for name in adding) and not closed.is_in(found)

    s.expect(Updated(page, says=adding, text=named(f"as it was, with just those more under {wish}", in_order)))

    @s.solution
    def _(a: Solver) -> str:
        a.documents.read(page)
        for name in remarks:
            a.chat.thread(tips[name])
        a.documents.swap(page, f"- {listed}", "\n".join(f"- {name}" for name in (listed, *adding)))
        return s.t("I added the new ones.", "新推荐的都加上了。")
