fact_by_user: {en: told by you, zh: 你告诉我的}
fact_by_agent: {en: "Stead's own note, not your words", zh: Stead 自己的笔记，不是你的原话}
errand_by_user: {en: you said in an errand, zh: 你在一次任务里说的}
errand_by_agent: {en: "Stead's reply in an errand", zh: Stead 在一次任务里的回复}
imported: {en: "imported from {file}", zh: "从 {file} 导入"}
speaker: {en: "by {name}", zh: "来自 {name}"}
