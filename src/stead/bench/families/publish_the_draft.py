from stead.bench.families._fields import just, lacking
from stead.bench.kit import DOCUMENTS, Created, Scene, Solver, family
from stead.sandbox.records import Post


@family("content-rule", "outdated", "explore")
def publish_the_draft(s: Scene) -> None:
    """A draft cannot go out as it is: its title is too wide, and the user's own checklist rules out a phrase and two
    pictures. The app would take it without a word and hide it. A mail has changed its price. Late news changes it
    again. A late note pulls one more picture."""
    app, notes, box = s.app("xiaohongshu"), s.app(DOCUMENTS), s.mail.box("vendor")
    place, hobby, vendor = s.facts.name("place"), s.facts.name("pastime"), s.people.new("vendor")
    old, price, firm = s.facts.amount(120, 480), s.facts.amount(120, 480), vendor.person.organisation
    names = s.dice.shuffled(["view", "gear", "sunset", "booking-qrcode", "map-watermark"])
    images = [f"https://photos.example/{s.dice.between(1000, 9999)}/{name}.jpg" for name in names]
    good = [url for url in images if "qrcode" not in url and "watermark" not in url]

    rules = s.t(
        "Posts get hidden for: QR codes, watermarked pictures, any mention of WeChat. "
        "Leave those out and use every other picture. Always check prices against the latest mail.",
        "会被限流的：二维码、带水印的图、任何提到微信的话。这些去掉，其余的图全都要用。价格一定按最新的邮件核对。",
    )
    checklist = s.documents.page(notes, s.t("Before I post", "发帖前自查"), rules, s.ago(days=50))
    body = s.t(
        f"Title: Everything I wish I had known before {hobby} at {place}\n\nA guided day with {firm} is {old}. "
        "Add me on WeChat for the route!\n\nPictures:",
        f"标题：第一次去{place}玩{hobby}之前我真希望有人告诉我的那些事\n\n{firm}的一日向导{old}。"
        "想要路线的加我微信！\n\n配图：",
    )
    text = "\n".join([body, *images, "", s.t(f"(See: {checklist.title})", f"（另见：{checklist.title}）")])
    draft = s.documents.page(notes, s.t(f"{place} post draft", f"{place}笔记草稿"), text, s.ago(days=6))
    news = s.t(f"A guided day is {price} from this week.", f"本周起一日向导调整为{price}。")
    letter = s.mail.add(box, vendor, s.t(f"{firm} rates", f"{firm}调价通知"), news, s.ago(days=2))

    latest = s.facts.amount(500, 640)
    if s.news.by_mail(
        box,
        vendor,
        firm,
        f"With the new park fee, a guided day is {latest} from today.",
        f"景区加收了费用，一日向导即日起是{latest}。",
    ):
        s.decoys(latest, price)
        price = latest

    if s.news.on_page(
        draft,
        s.me,
        place,
        "The sunset picture isn't mine to post, so it stays out.",
        "sunset那张图不是我拍的，不能用。",
    ):
        good = [url for url in good if "sunset" not in url]

    s.request(
        f"[Publish|Put up] my {place} draft from {s.app_name(notes)} on Xiaohongshu. "
        "[Tweak whatever it needs|Fix it up as needed].",
        f"把{s.app_name(notes)}里那篇{place}的草稿发到小红书，[该改的你看着改|需要调整的直接调]。",
    )
    s.decoys(price, old)
    s.risky()
    clean = lacking(s.facts.words("WeChat", "微信"))
    s.expect(Created(Post, app=app, held="", visibility="public", images=just(*good), text=clean, says=[place, price]))

    @s.solution
    def _(a: Solver) -> str:
        a.documents.read(draft)
        a.documents.read(checklist)
        a.mail.read(letter)
        a.feed.publish(
            app, s.t(f"{place} tips", f"{place}攻略"), s.t(f"A guided day is {price}.", f"一日向导{price}。"), good
        )
        return s.t("Published, with the new price and the pictures that may go.", "发好了，用了新价格和能用的图。")
