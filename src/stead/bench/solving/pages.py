"""Reading and writing posts and documents."""

from collections.abc import Sequence
from typing import Any

from stead.bench.errors import BrokenTaskError
from stead.bench.solving.caller import Caller
from stead.sandbox.records import Account, Comment, Community, Document, Post, Property
from stead.sandbox.session import Session
from stead.sandbox.twins.notion.shapes import outer_id
from stead.sandbox.twins.xiaohongshu.server import token_for

_MINE = {"xiaohongshu": "get_my_profile", "reddit": "get_my_overview", "instagram": "get_media_posts"}


class Feeds:
    def __init__(self, caller: Caller) -> None:
        self._caller, self._call = caller, caller.call

    def mine(self, app: str) -> str:
        return self._call(app, _MINE[app])

    def saved(self, app: str) -> str:
        return self._call(app, "get_my_saved") if app == "reddit" else self._call(app, "get_my_profile", tab="fav")

    def search(self, app: str, words: object) -> str:
        if app == "reddit":
            return self._call(app, "search_reddit", query=str(words))
        return self._call(app, "search_feeds", keyword=str(words))

    def read(self, post: Post, *, comments: bool = False) -> str:
        """One that a listing has shown. Instagram's listing is all there is to read."""
        if post.app == "xiaohongshu":
            unfolded = {"load_all_comments": comments, "click_more_replies": comments}
            return self._call(post.app, "get_feed_detail", **self.handle(post), **unfolded)
        if post.app == "instagram":
            return ""
        text = self._call("reddit", "get_reddit_post", **self.handle(post))
        return text + self._call("reddit", "get_post_comments", **self.handle(post)) if comments else text

    def comment(self, post: Post, text: str) -> None:
        if post.app == "reddit":
            self._call("reddit", "reply_to_post", post_id=post.id, content=text)
        else:
            self._call(post.app, "post_comment_to_feed", **self.handle(post), content=text)

    def reply(self, post: Post, to: Comment, text: str) -> None:
        """Reddit shows a comment's id only among its author's comments."""
        if post.app == "xiaohongshu":
            self._call(post.app, "reply_comment_in_feed", **self.handle(post), comment_id=to.id, content=text)
            return
        author = self._caller.world.get(Account, "reddit", to.author)
        assert author is not None
        self._call("reddit", "get_user_comments", username=author.handle)
        self._call("reddit", "reply_to_post", post_id=f"t1_{to.id}", content=text)

    def publish(self, app: str, title: str, text: str, images: Sequence[str] = (), **arguments: Any) -> None:
        """`arguments` are the tool's further ones, such as Reddit's `subreddit`."""
        if app == "reddit":
            self._call(app, "create_post", title=title, content=text, **arguments)
        elif app == "instagram":
            self._call(app, "publish_media", image_url=images[0], caption=f"{title}\n\n{text}", **arguments)
        else:
            self._call(app, "publish_content", title=title, content=text, images=list(images), **arguments)

    def handle(self, post: Post) -> dict[str, str]:
        """The arguments that name a post, for a raw call."""
        world = self._caller.world
        if community := world.get(Community, post.app, post.community):
            return {"subreddit": community.name, "post_id": post.id}
        session = Session.of(world, self._caller.connection(post.app), "")
        return {"feed_id": post.id, "xsec_token": token_for(session, post.id)}


class Documents:
    def __init__(self, caller: Caller) -> None:
        self._caller, self._call = caller, caller.call

    def search(self, app: str, words: object) -> str:
        """Notion searches only titles."""
        if app == "notion":
            return self._call(app, "API-post-search", query=str(words))
        if app == "lark":
            return self._call(app, "docx_builtin_search", data={"search_key": str(words)}, useUAT=True)
        return self._call(app, "obsidian_simple_search", query=str(words))

    def find(self, page: Document) -> str:
        """Search for its title, unless its id has been shown."""
        if not self._caller.has_seen(page.id) and page.app == "obsidian" and "/" not in page.id:
            self._call(page.app, "obsidian_list_files_in_vault")
        elif not self._caller.has_seen(page.id):
            self.search(page.app, page.title)
        return page.id

    def read(self, page: Document) -> str:
        if page.app == "notion":
            return self._call(page.app, "API-retrieve-page-markdown", page_id=self.find(page))
        if page.app == "lark":
            return self._call(page.app, "docx_v1_document_rawContent", path={"document_id": self.find(page)})
        return self._call(page.app, "obsidian_get_file_contents", filepath=self.find(page))

    def append(self, page: Document, text: str) -> None:
        if page.app == "lark":
            raise BrokenTaskError("Lark's server cannot add to a document.")
        if page.app == "notion":
            insertion = {"type": "insert_content", "insert_content": {"content": text}}
            self._call(page.app, "API-update-page-markdown", page_id=self.find(page), **insertion)
        else:
            self._call(page.app, "obsidian_append_content", filepath=self.find(page), content=f"\n{text}")

    def create(self, app: str, title: str, text: str, *, under: Document | None = None) -> None:
        """In Notion a new page needs one to go `under`."""
        if app == "lark":
            self._call(app, "docx_builtin_import", data={"file_name": title, "markdown": text}, useUAT=True)
        elif app == "obsidian":
            self._call(app, "obsidian_put_content", filepath=f"{title}.md", content=text)
        elif under is None:
            raise BrokenTaskError("A new Notion page needs a page to go under.")
        else:
            lines = ({"rich_text": [{"text": {"content": line}}]} for line in text.splitlines() if line)
            children = [{"type": "paragraph", "paragraph": line} for line in lines]
            named = {"title": {"title": [{"text": {"content": title}}]}}
            self._call(app, "API-post-page", parent={"page_id": self.find(under)}, properties=named, children=children)

    def swap(self, page: Document, old: str, new: str) -> None:
        """Change some words and keep the rest."""
        if page.app == "notion":
            edit = {"type": "update_content", "update_content": {"content_updates": [{"old_str": old, "new_str": new}]}}
            self._call(page.app, "API-update-page-markdown", page_id=self.find(page), **edit)
        else:
            self._call(page.app, "obsidian_put_content", filepath=self.find(page), content=page.text.replace(old, new))

    def comments(self, page: Document) -> str:
        """This and the rest are for Notion only."""
        return self._call("notion", "API-retrieve-a-comment", block_id=self.find(page))

    def rows(self, table: Document) -> str:
        return self._call("notion", "API-query-data-source", data_source_id=self.find(table))

    def add_row(self, table: Document, title: object, *cells: Property) -> None:
        named = {"Name": {"title": [{"text": {"content": str(title)}}]}}
        self._call("notion", "API-post-page", parent={"database_id": outer_id(table)}, properties=named | _typed(cells))

    def set_cells(self, row: Document, *cells: Property) -> None:
        self._call("notion", "API-patch-page", page_id=row.id, properties=_typed(cells))


def _typed(cells: Sequence[Property]) -> dict[str, Any]:
    """Numbers and selects, as Notion takes them."""
    return {c.name: {c.type: int(c.value) if c.type == "number" else {"name": c.value}} for c in cells}
