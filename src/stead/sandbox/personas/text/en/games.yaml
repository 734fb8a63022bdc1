version: 1
words:
  game: Harbor Lords | Quillfeather | Moth & Lantern | Terrace | Signal Lost | Spice Road Express | Ninefold
  game_kind: co-op | deck builder | worker placement game | party game | two-player game
  game_gripe: the rulebook is a maze | setup takes forever | the first player always wins | it drags at five | the box won't close again
communities:
  TableTalk: {about: Board games and who to play them with, rules: [Search before you ask, Be kind to beginners]}
rooms:
  games: {app: [discord, telegram, instagram], server: Meeple People, name: game-night, members: [stranger, close], hours: free, talk: {games: 38}}
steps:
  - {do: post, by: a, topic: games_post, count: 30, hours: any, save: 0.15}
  - {do: post, with: friend, topic: games_post, count: 8, hours: free}
  - {do: post, app: reddit, in: TableTalk, by: a, topic: games_question, count: 18, hours: any}
  - {do: post, app: reddit, in: TableTalk, topic: games_question, count: 2, hours: free}
  - {do: note, app: [obsidian, notion], in: Games, count: 10, hours: free, private: true, title: "{game}, {date}", text: "{3-5} players, {50-170} minutes. Scored {31-120} and came [first|second|last]. Good, but {game_gripe}.\n\n#games"}
scenes:
  games:
    - "a: game night {weekday+3} at {evening}? I have room for {4-7}\nb: [in|yes], I'll bring {game}\nc?: [anything but {game#2}|can we finish before midnight this time|I'll bring {treat}]"
    - "a: so we've been playing {game} wrong for {2-11} months\nb: [does this void my win|which rule??|I prefer our version][||, {a}] {laugh}"
    - "a: {game} is {percent} off today\nb: [do I need another {game_kind}? no. ordered|tempting, but {game_gripe}]"
    - "a: found a [red cube|tiny wooden sheep|card] under my sofa. whose?\nb: [that's from my {game}|I've been using a coin for {3-9} weeks]"
    - "a: lost {game} by {1-3} points and I'm still thinking about it\nb?: [rematch {weekend_day}|you should have taken the harbor|skill issue][||, {a}]"
    - "a: need a {game_kind} my parents won't hate\nb: {game}. teaches in {5-15} minutes\nc?: [or|mine loved] {game#2}"
  games_post:
    - {title: "{game} after {5-30} plays", tags: [boardgames], text: "Still my favorite {game_kind}, even though {game_gripe}. {7-9}/10 🎲", talk: "b: Is {game} any good with two?\na>: [Better, honestly|It works, but three is best|Get {game#2} for that]"}
    - {title: "Game night", tags: [boardgames, friends], text: "{4-7} people, {game}, then {game#2} until {1-2} am. [Friendships mostly intact|I won nothing|The table was too small].", talk: "b?: [Invite me|Great picks], {game} [always ends in shouting here|is so underrated]"}
    - {title: "Shelf tour", tags: [boardgames, shelfie], text: "{24-90} games, {4-15} unplayed. If I could keep one it would be {game}.", talk: "b?: [No|Where is] {game#2}?!"}
  games_question:
    - {title: "{game} or {game#2}?", text: "Usually {3-5} players, and we like a good {game_kind}. Budget {small_sum}.", talk: "b: {game}. The other is fine, but {game_gripe}.\nc?>: Funny, I'd say the opposite. Try {game#2} at a cafe first.\na?>: Went with {game}, {thanks}."}
    - {title: "Rules question: ties in {game}", text: "We both ended on {40-110}, and page {6-22} is no help.", talk: "b: Most coins left wins. It's in the errata for {game}.\na>: [Then I lost|Then I won]. [I won't be telling anyone|Group chat is about to hear of this]."}
