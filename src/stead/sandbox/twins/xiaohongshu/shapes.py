"""Records in the shapes that the server lifts from the site's pages. Counts are strings there."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from stead.sandbox.apps import feed
from stead.sandbox.records import Comment, Post
from stead.sandbox.session import Session
from stead.sandbox.twins.xiaohongshu.server import token_for

Shape = dict[str, Any]
IMAGE_SIZE = {"width": 1080, "height": 1440}


def avatar(account: str) -> str:
    return f"https://avatar.xhscdn.example/{account}"


def _milliseconds(at: datetime) -> int:
    return int(at.timestamp() * 1000)


def _kind(post: Post) -> str:
    return "video" if post.video else "normal"


def _image(post: Post, index: int) -> Shape:
    url = f"https://img.xhscdn.example/{post.id}/{index}"
    return {**IMAGE_SIZE, "urlDefault": url, "urlPre": f"{url}!prv"}


class Shapes:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.tally = feed.Tally(session)

    def cards(self, posts: Iterable[Post]) -> list[Shape]:
        return [
            {
                "xsecToken": token_for(self.session, post.id),
                "id": post.id,
                "modelType": "note",
                "noteCard": {
                    "type": _kind(post),
                    "displayTitle": post.title,
                    "user": self._user(post.parent),
                    "interactInfo": self._counts(post),
                    "cover": {**_image(post, 0), "url": "", "fileId": "", "infoList": []},
                },
                "index": index,
            }
            for index, post in enumerate(posts)
        ]

    def note(self, post: Post) -> Shape:
        tags = [f"#{tag}[话题]#" for tag in post.tags]
        return {
            "noteId": post.id,
            "xsecToken": token_for(self.session, post.id),
            "title": post.title,
            "desc": f"{post.text}\n{' '.join(tags)}" if tags else post.text,
            "type": _kind(post),
            "time": _milliseconds(post.at),
            "ipLocation": post.place,
            "user": self._user(post.parent),
            "interactInfo": self._counts(post),
            "imageList": [_image(post, index) for index in range(len(post.images) or 1)],
        }

    def comment(self, comment: Comment, replies: list[Comment], shown: int) -> Shape:
        """With the first `shown` of its replies."""
        return {
            "id": comment.id,
            "noteId": comment.parent,
            "content": comment.text,
            "likeCount": str(self.tally.likes(comment)),
            "createTime": _milliseconds(comment.at),
            "ipLocation": "",
            "liked": feed.marked(self.session, "like", comment.id),
            "userInfo": self._user(comment.author),
            "subCommentCount": str(len(replies)),
            "subComments": [self.comment(reply, [], 0) for reply in replies[:shown]],
            "showTags": ["is_author"] if comment.author == _note_author(self.session, comment) else [],
        }

    def _user(self, id: str) -> Shape:
        name = feed.account(self.session, id).name
        return {"userId": id, "nickname": name, "nickName": name, "avatar": avatar(id)}

    def _counts(self, post: Post) -> Shape:
        return {
            "liked": feed.marked(self.session, "like", post.id),
            "likedCount": str(self.tally.likes(post)),
            "sharedCount": "0",
            "commentCount": str(self.tally.comments(post)),
            "collectedCount": str(self.tally.saves(post)),
            "collected": feed.marked(self.session, "save", post.id),
        }


def _note_author(session: Session, comment: Comment) -> str:
    """Who wrote the note that a comment is under."""
    post = session.get(Post, comment.parent)
    return post.parent if post else ""
