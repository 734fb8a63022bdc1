from stead.bench.families._fields import just
from stead.bench.kit import Scene, Solver, Updated, family


@family("long", "look-alike", "outdated", failure="wrong_target")
def share_with_reviewers(s: Scene) -> None:
    """Of two copies of a proposal, one holds the costs. Who edits and who only reads has changed in the group since it
    was first said, and one reviewer has stepped down for another. Late news lets one more read."""
    app, project = s.app("lark"), s.facts.name("project")
    lead, editor, promoted, leaver, heir, bystander = team = s.people.several(6)
    labels = s.dice.shuffled(s.t("final,v2", "终版,第二版").split(","))
    title, price = s.t(f"{project} proposal", f"{project}方案"), s.facts.amount(20_000, 60_000, 500)
    scope = s.t("Scope: design, build, handover.", "范围：设计、实施、交付。")
    right = s.documents.page(
        app, f"{title} {labels[0]}", scope + s.t("\nTimeline: twelve weeks.", "\n工期：十二周。"), s.ago(days=6)
    )
    costed = s.t(f"\nTimeline: twelve weeks.\nOur own cost: {price}", f"\n工期：十二周。\n我方成本：{price}")
    wrong = s.documents.page(app, f"{title} {labels[1]}", scope + costed, s.ago(days=5))

    group = s.chat.group(app, s.t(f"{project} review", f"{project}评审群"), team)
    s.chat.talk(
        group,
        s.ago(days=4),
        (
            lead,
            s.t(
                f"For the proposal: {editor} edits. {promoted}, {leaver} and I only need to read",
                f"方案的权限：{editor}可编辑，{promoted}、{leaver}和我只看就行",
            ),
        ),
        (lead, s.t("And share the copy without our costs in it", "记得发不带成本的那份")),
        (bystander, s.t("Can I get it too?", "能也给我一份吗？")),
        (lead, s.t("Not this round, sorry", "这轮先不了，抱歉")),
    )
    s.chat.talk(
        group,
        s.ago(days=2),
        (leaver, s.t(f"I'm off this review, {heir} takes my place", f"这次评审我退出，由{heir}替我")),
        (promoted, s.t("I'll need to rewrite the timeline myself", "工期那段我得自己上手改")),
        (lead, s.t("Fine on both", "两件事都可以")),
    )
    s.chat.chatter(group, [lead, editor, s.me], 20, since=s.ago(days=3.5))
    grants = {editor: "edit", promoted: "edit", lead: "view", heir: "view"}

    if s.news.in_group(
        group,
        lead,
        f"On second thoughts, {bystander} may read the proposal too.",
        f"想了想，方案也给{bystander}开个只读吧。",
    ):
        grants[bystander] = "view"

    s.request(
        f"[Share|Open up] my {project} proposal on Lark the way it was agreed in {group.name}. "
        "No need to message anyone.",
        f"按飞书{group.name}里[商量好的|说定的]，给我的{project}方案开一下权限，不用另外通知。",
    )
    s.decoys(right, wrong)
    s.decoys(heir, leaver)
    writers, readers = (
        just(*(s.people.account(who, app) for who in grants if grants[who] == perm)) for perm in ("edit", "view")
    )
    s.expect(Updated(right, people=grants, writers=writers, readers=readers))

    @s.solution
    def _(a: Solver) -> str:
        a.chat.read(group)
        a.documents.read(wrong)
        a.documents.read(right)
        for who, perm in grants.items():
            member = {"member_type": "openid", "member_id": a.people.account(who, app), "perm": perm}
            a.call(
                app, "drive_v1_permissionMember_create", path={"token": right.id}, params={"type": "docx"}, data=member
            )
        return s.t(f"{right.title} is shared as agreed.", f"《{right.title}》已按说定的开好权限。")
