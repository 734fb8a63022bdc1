version: 1
arguments:
  path: {description: the path of the log file or folder, type: phrase, required: true}
  to: {description: "who gets the report, if the user says", type: phrase}
examples:
  - Check [/var/log/app.log](path) for errors
  - Go through the logs in [/srv/api/logs](path) and send a report to [#ops](to)
  - 检查一下[/var/log/nginx](path)的日志有没有报错
  - Any warnings or failures in [worker.log](path)?
  - Scan [~/logs/backup.log](path) and report to [Maya](to)
  - 巡检[/data/logs](path)，把报告发给[运维群](to)
  - Run the routine log check on [/opt/shop/logs](path)
  - Inspect the server log [logs/error.log](path) and tell [the platform team](to) what you find
  - 看看[server.log](path)里有什么异常
  - How many errors are in [/tmp/build.log](path)?
  - Review the log files under [~/service](path) and mail the error report to [Hugo](to)
  - 分析日志[/var/log/db.log](path)并汇报给[周经理](to)
