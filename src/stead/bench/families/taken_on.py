from stead.bench.families._fields import lacking
from stead.bench.kit import NOTES, Scene, Solver, Updated, family


@family("long-past", "noisy", "outdated")
def taken_on(s: Scene) -> None:
    """In a busy channel the user took on five jobs, each in a thread of its own, where one is also reported done.
    In threads that the user had no part in, one colleague has since done another, and the lead has dropped a third."""
    app, notes, project = s.app("slack"), s.app(NOTES), s.facts.name("project")
    team = lead, helper, *_others = s.people.several(6)
    group = s.chat.group(app, s.t(f"{project} launch", f"{project}上线"), team)
    threads, words = s.past.threads(group, team), s.facts.words
    photos, badges, domain, press, banner = jobs = [
        words("photographer", "摄影师"),
        words("lanyards", "挂绳", "lanyard"),
        words("domain", "域名"),
        words("press note", "新闻稿", "press release"),
        words("banner", "易拉宝"),
    ]

    asked = {}
    for days, job in zip((42, 38, 35, 31, 27), s.dice.shuffled(jobs), strict=True):
        call = s.t(
            f"[Who can see to|We need someone for|Any takers for] the {job}?", f"{job}[谁来负责|有人认领吗|还没人管]？"
        )
        mine = s.t("[Leave it with me|I'll take that|Mine]", "[我来|交给我吧|我认领]")
        asked[job] = s.chat.talk(group, s.ago(days=days), (lead, call), (s.me, mine), threaded=True)[0]
    s.chat.say(group, s.me, s.t("Done", "办完了"), s.ago(days=20), under=asked[domain])

    left = [photos, badges, press, banner]
    if threads.aside(
        helper,
        "my cousin shoots events and I've booked her for launch day, so there's no need to find anyone else",
        "我表姐是做活动跟拍的，上线那天我已经约好她了，不用再找人",
        days=s.dice.between(16, 22),
    ):
        left.remove(photos)
    if threads.aside(
        lead,
        "we're not telling the papers about this launch, so nothing needs writing for them",
        "这次上线不对媒体宣传了，给他们的稿子不用写",
        days=s.dice.between(10, 14),
    ):
        left.remove(press)

    page = s.documents.page(notes, s.t(f"{project} to do", f"{project}待办"), s.t("Mine:", "我的："), s.ago(days=3))
    s.request(
        f"[Add|Put] what I took on in {s.chat.named(group)} and still have to do on my page {page.title} in "
        f"{s.app_name(notes)}. Nothing else.",
        f"我在{s.chat.named(group)}里认领了、还得做的事，[加到|记到]{s.app_name(notes)}的《{page.title}》里，别的不要写。",
    )
    s.expect(Updated(page, says=[badges, banner], text=lacking(domain, photos, press)))

    @s.solution
    def _(a: Solver) -> str:
        for opening in asked.values():
            a.chat.thread(opening)
        a.documents.append(page, "\n".join(f"- [ ] {job}" for job in left))
        return s.t("They are on the page.", "已经记上了。")
