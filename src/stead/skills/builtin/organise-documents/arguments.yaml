version: 1
arguments:
  folder: {description: the folder's path, type: phrase, required: true}
examples:
  - Organise the files in [/home/maya/Downloads](folder)
  - Tidy up my [~/Desktop](folder) folder
  - 整理一下[/data/资料](folder)里的文件
  - Sort the documents in [Inbox](folder) into subfolders by type
  - Clean up the [scans](folder) directory
  - 把[~/Downloads](folder)文件夹按类型归类
  - Organize [/srv/shared/docs](folder), it's a mess
  - Can you file away everything lying in [~/Documents](folder)?
  - Group the files under [projects/old](folder) by kind
  - 给[下载](folder)目录里的文档分分类
  - Declutter the folder [/tmp/exports](folder)
  - Put the files in [~/work](folder) in order
