"""Reading and writing posts and documents."""

from stead.bench.errors import BrokenTaskError
from stead.bench.solving.caller import Caller
from stead.sandbox.records import Community, Document, Post
from stead.sandbox.session import Session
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
            return self._call(post.app, "get_feed_detail", **self.handle(post), load_all_comments=comments)
        if post.app == "instagram":
            return ""
        text = self._call("reddit", "get_reddit_post", **self.handle(post))
        return text + self._call("reddit", "get_post_comments", **self.handle(post)) if comments else text

    def comment(self, post: Post, text: str) -> None:
        if post.app == "reddit":
            self._call("reddit", "reply_to_post", post_id=post.id, content=text)
        else:
            self._call(post.app, "post_comment_to_feed", **self.handle(post), content=text)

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
